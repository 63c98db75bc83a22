// Rows at indices. An index out of range touches no memory.

// Relates (batch, count, width) to (batch, rows, width).
struct Indices {
  Span<i64> indices;
  Length count, width;
  i64 rows, batch_stride, size;

  // The position in the second of this thread's element of the first, or -1.
  i64 partner() const {
    i64 batch = thread(), column = width.take(batch), along = count.take(batch);
    i64 row = indices[batch * batch_stride + along];
    return u64(row) < u64(rows) ? (batch * rows + row) * width.length + column : -1;
  }
};

template <class T> struct Gather {
  Indices indices;
  Span<T> x, output;

  void run() const {
    if (thread() >= indices.size) return;
    i64 position = indices.partner();
    output[thread()] = position < 0 ? 0 : x[position];
  }
};

template <class T> struct PutRows {
  Indices indices;
  Span<T> x, output;

  void run() const {
    i64 position = thread() < indices.size ? indices.partner() : -1;
    if (position >= 0) output[position] = x[thread()];
  }
};

template <class T> struct ScatterAdd {
  Indices indices;
  Span<T> x, output;

  void run() const {
    i64 position = thread() < indices.size ? indices.partner() : -1;
    if (position < 0) return;
    if constexpr (is_float<T>) atomicAdd(&output[position], x[thread()]);
    else atomicAdd((u64 *)&output[position], u64(x[thread()]));
  }
};

template <class T> struct Owners {
  Indices indices;
  Span<T> output;

  void run() const {
    i64 batch = thread(), position = batch < indices.size ? indices.partner() : -1;
    if (position >= 0) atomicMax(&output[position], indices.count.take(batch));
  }
};
