// What kernels are made of. A kernel is a struct of 8-byte words, which `Launch` fills in order.

constexpr int BLOCK = 256;

inline i64 thread() { return i64(blockIdx.x) * BLOCK + threadIdx.x; }

template <class T> struct Span {
  T *elements;
  i64 bytes;

  T &operator[](i64 index) const {
    check_bounds(index, bytes / sizeof(T));
    return elements[index];
  }

  i64 size() const { return bytes / sizeof(T); }
  template <class Other> Span<Other> as() const { return {(Other *)elements, bytes}; }
};

// A GPU divides slowly, so this multiplies by (2^64 - 1) / length, which is at most 1 too low.
struct Length {
  i64 length;
  u64 inverse;

  // Takes the last coordinate off a row-major index.
  i64 take(i64 &index) const {
    i64 quotient = __umul64hi(index, inverse), rest = index - quotient * length;
    index = quotient + (rest >= length);
    return rest >= length ? rest - length : rest;
  }
};

// Elements under strides. Rank 0 stands for dense ones.
template <class T, int RANK> struct View {
  Span<T> elements;
  i64 offset;
  struct {
    Length length;
    i64 stride;
  } axes[RANK];

  i64 position(i64 index) const {
    i64 position = offset;
#pragma unroll
    for (int axis = RANK - 1; axis > 0; axis--)
      position += axes[axis].length.take(index) * axes[axis].stride;
    return position + index * axes[0].stride;
  }

  T &operator[](i64 index) const { return elements[position(index)]; }
};

template <class T> struct View<T, 0> {
  Span<T> elements;
  i64 offset;

  i64 position(i64 index) const { return offset + index; }
  T &operator[](i64 index) const { return elements[offset + index]; }
};

template <class T> struct alignas(8) Constant {
  T value;

  T operator[](i64) const { return value; }
};

// Divides a block into teams that each do one task. Both numbers are powers of two.
struct Teams {
  i64 size_bits;
  // How far apart a team's threads are.
  i64 gap_bits;

  int size() const { return 1 << size_bits; }
  int member() const { return threadIdx.x >> gap_bits & (size() - 1); }

  i64 task() const {
    int group = threadIdx.x >> (gap_bits + size_bits), along = threadIdx.x & ((1 << gap_bits) - 1);
    return i64(blockIdx.x) * (BLOCK >> size_bits) + (group << gap_bits) + along;
  }

  // Gives each member what the team's states fold to. The whole block must call it.
  template <class Fold> typename Fold::State join(typename Fold::State own) const {
    __shared__ typename Fold::State states[BLOCK];
    if (size_bits == 0) return own;
    states[threadIdx.x] = own;
    __syncthreads();
    for (int half = size() / 2; half > 0; half /= 2) {
      if (member() < half)
        states[threadIdx.x] = own = Fold::join(own, states[threadIdx.x + (half << gap_bits)]);
      __syncthreads();
    }
    own = states[threadIdx.x - (member() << gap_bits)];
    __syncthreads();
    return own;
  }
};
