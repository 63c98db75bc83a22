// A merge sort. Blocks sort runs in shared memory. Then each pass merges pairs of runs: an entry
// finds its own place by a search of the other run.

// Positions make entries distinct, so the order is stable. Padding is all ones.
template <class Word> struct alignas(2 * sizeof(Word)) Entry {
  Word rank, position;

  static Entry padding() { return {~Word(0), ~Word(0)}; }
  bool operator<(Entry b) const {
    return rank < b.rank || (rank == b.rank && position < b.position);
  }
};

// An unsigned number of the same order. NaN is the largest, and the zeros are equal.
template <class Word, class T> Word rank_of(T x) {
  constexpr Word SIGN = ~(~Word(0) >> 1);
  if constexpr (!is_float<T>) {
    return Word(x) ^ SIGN;
  } else {
    Word size = sizeof(Word) == 4 ? bit_cast<u32>(fabs(f32(x))) : bit_cast<u64>(fabs(f64(x)));
    return x != x ? ~Word(0) : x < 0 ? SIGN - size : SIGN + size;
  }
}

// Batcher's bitonic network, on runs whose length is a power of two. It keeps the start of each.
template <class Word, class T, int TILE> struct SortRuns {
  Span<T> x;
  Span<Entry<Word>> output;
  Length runs;
  i64 length, run_bits, kept, descending;

  void run() const {
    __shared__ Entry<Word> tile[TILE];
    int run_length = 1 << run_bits;
    i64 first = i64(blockIdx.x) * TILE;
    for (int k = threadIdx.x; k < TILE; k += BLOCK) {
      i64 row = (first + k) >> run_bits;
      i64 position = (runs.take(row) << run_bits) + (k & (run_length - 1));
      tile[k] = Entry<Word>::padding();
      if (position < length && row * length < x.size()) {
        Word rank = rank_of<Word>(x[row * length + position]);
        tile[k] = {descending ? ~rank : rank, Word(position)};
      }
    }
    __syncthreads();
    for (int span = 2; span <= run_length; span *= 2) {
      for (int gap = span / 2; gap > 0; gap /= 2) {
        for (int pair = threadIdx.x; pair < TILE / 2; pair += BLOCK) {
          int low = 2 * pair - (pair & (gap - 1));
          int high = gap == span / 2 ? low ^ (span - 1) : low + gap;
          Entry<Word> a = tile[low], b = tile[high];
          if (b < a) tile[low] = b, tile[high] = a;
        }
        __syncthreads();
      }
    }
    for (int k = threadIdx.x; k < TILE; k += BLOCK) {
      i64 along = k & (run_length - 1), place = ((first + k) >> run_bits) * kept + along;
      if (along < kept && place < output.size()) output[place] = tile[k];
    }
  }
};

// From (rows, runs, length) to (rows, pairs, kept). A last run with no partner meets padding.
template <class Word> struct MergeRuns {
  Span<Entry<Word>> input, output;
  Length pairs, length;
  i64 runs, kept, tasks;

  Entry<Word> entry(i64 row, i64 run, i64 along) const {
    return run < runs ? input[(row * runs + run) * length.length + along] : Entry<Word>::padding();
  }

  void run() const {
    if (thread() >= tasks) return;
    i64 row = thread(), along = length.take(row), side = row & 1;
    row >>= 1;
    i64 pair = pairs.take(row), low = 0, high = length.length;
    Entry<Word> own = entry(row, 2 * pair + side, along);
    while (low < high) {
      i64 middle = (low + high) / 2;
      Entry<Word> other = entry(row, 2 * pair + 1 - side, middle);
      if (side ? !(own < other) : other < own) low = middle + 1;
      else high = middle;
    }
    if (along + low < kept) output[(row * pairs.length + pair) * kept + along + low] = own;
  }
};

// The first `count` of each row's one run, as positions or as the elements there.
template <class Word, class T> struct ReadRun {
  Span<T> x;
  Span<Entry<Word>> entries;
  Span<T> output;
  Length count;
  i64 length, kept, tasks, as_positions;

  void run() const {
    if (thread() >= tasks) return;
    i64 row = thread(), along = count.take(row), position = entries[row * kept + along].position;
    if (as_positions) output.template as<i64>()[thread()] = position;
    else output[thread()] = x[row * length + position];
  }
};
