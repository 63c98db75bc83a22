// The CPU's random numbers, from the same bits by the same formulas.

template <class Word> struct Bits {
  Word words[64 / sizeof(Word)];
};

// ChaCha8, with a stream for each `STREAM` draws of a row.
struct Generator {
  static constexpr i64 STREAM = 8192;
  Span<u64> keys;
  // The draws of a row, and the threads that make them.
  i64 count;
  Length tasks;

  // The block that holds the bits of a draw, where each takes that many bytes.
  template <class Word> Bits<Word> block(i64 row, i64 draw, int bytes) const {
    u64 counter = draw % STREAM * bytes / 64;
    const u64 start[8] = {
        0x3320646e61707865, 0x6b20657479622d32, keys[2 * row], keys[2 * row + 1], 0, 0, counter,
        u64(draw / STREAM)};
    Bits<u32> input, state;
    memcpy(&input, start, sizeof input);
    state = input;
    auto mix = [&x = state.words](int a, int b, int c, int bits) {
      x[a] += x[b];
      x[c] ^= x[a];
      x[c] = x[c] << bits | x[c] >> (32 - bits);
    };
#pragma unroll
    for (int step = 0; step < 32; step++) {
      // Columns, then diagonals.
      int a = step % 4, slant = step / 4 % 2;
      int b = 4 + (a + slant) % 4, c = 8 + (a + 2 * slant) % 4, d = 12 + (a + 3 * slant) % 4;
      mix(a, b, d, 16), mix(c, d, b, 12), mix(a, b, d, 8), mix(c, d, b, 7);
    }
#pragma unroll
    for (int k = 0; k < 16; k++) state.words[k] += input.words[k];
    return bit_cast<Bits<Word>>(state);
  }
};

// The top bits, as many as a float holds, as a fraction.
inline f32 fraction(u32 bits) { return f32(bits >> 8) * 0x1p-24f; }
inline f64 fraction(u64 bits) { return f64(bits >> 11) * 0x1p-53; }

// A thread turns one block into draws.
template <class T, class Word> struct Uniform {
  Generator generator;
  Span<T> output;

  void run() const {
    constexpr int EACH = 64 / sizeof(T);
    i64 row = thread(), first = generator.tasks.take(row) * EACH, count = generator.count;
    if (row * count >= output.size()) return;
    auto bits = generator.block<Word>(row, first, sizeof(T));
#pragma unroll
    for (int k = 0; k < EACH; k++)
      if (first + k < count) output[row * count + first + k] = fraction(bits.words[k]);
  }
};

// Box and Muller's pairs. Of each 256 words, the first half are radii and the second angles.
template <class T, class Word> struct Normal {
  Generator generator;
  Span<T> output;

  void run() const {
    constexpr int EACH = 64 / sizeof(T), HALF = 128, DIGITS = sizeof(T) == 4 ? 24 : 53;
    constexpr T UNIT = T(1) / (1ll << DIGITS), MIDDLE = T(0.5) / (1 << (8 * sizeof(T) - DIGITS));
    i64 row = thread(), pair = generator.tasks.take(row) * EACH, count = generator.count;
    i64 first = pair / HALF * 2 * HALF + pair % HALF;
    if (row * count >= output.size()) return;
    auto radii = generator.block<Word>(row, first, sizeof(T));
    auto angles = generator.block<Word>(row, first + HALF, sizeof(T));
    for (int k = 0; k < EACH && first + k < count; k++) {
      T spare = fraction(Word(angles.words[k] << DIGITS));
      T radius = sqrt(log(fraction(radii.words[k]) + (spare + MIDDLE) * UNIT) * -2);
      T angle = (fraction(angles.words[k]) - T(0.5)) * T(6.283185307179586);
      output[row * count + first + k] = radius * cos(angle);
      if (first + k + HALF < count) output[row * count + first + k + HALF] = radius * sin(angle);
    }
  }
};

// A thread makes one draw, from `WORDS` 64-bit words of its own.
template <class Draw, class T> struct Draws {
  Generator generator;
  Span<T> output;
  Draw draw;

  void run() const {
    if (thread() >= output.size()) return;
    i64 row = thread(), along = generator.tasks.take(row);
    auto bits = generator.block<u64>(row, along, 8 * Draw::WORDS);
    output[thread()] = draw(bits.words + along * Draw::WORDS % 8);
  }
};

// Any int64 from one word, or from two a 128-bit fraction of a span.
template <int COUNT> struct Whole {
  static constexpr int WORDS = COUNT;
  u64 low, span;

  i64 operator()(const u64 *bits) const {
    if constexpr (WORDS == 1) return bits[0];
    u64 rest = bits[0] * span;
    return low + __umul64hi(bits[0], span) + (rest + __umul64hi(bits[1], span) < rest);
  }
};

// The CPU shuffles in order: each number takes a place, whose holder moves to the number's own. So
// a place ends with the last number that took it, or else with what its own number displaced. The
// first pass lists who takes each place, and the second follows that rule.
template <class T> struct Order {
  Span<u64> bits, heads, links;
  Span<T> output;
  Length count;
  i64 is_listed;

  void run() const {
    if (thread() >= output.size()) return;
    i64 row = thread(), place = count.take(row), first = thread() - place, before = count.length;
    auto taken_by = [&](i64 number) { return __umul64hi(bits[first + number], number + 1); };
    if (!is_listed) {
      links[thread()] = atomicExch(&heads[first + taken_by(place)], u64(place));
      return;
    }
    i64 last = -1;
    for (; last < 0; before = place, place = taken_by(place))
      for (i64 number = heads[first + place]; number >= 0; number = links[first + number])
        if (number < before && number > last) last = number;
    output[thread()] = last;
  }
};

// SplitMix64, for a draw that may need many tries.
struct Tries {
  u64 state;

  // Between 0 and 1, and neither.
  f64 uniform() {
    u64 z = state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (f64((z ^ z >> 31) >> 12) + 0.5) * 0x1p-52;
  }

  f64 normal() {
    while (true) {
      f64 x = 2 * uniform() - 1, y = 2 * uniform() - 1, square = x * x + y * y;
      if (square < 1) return x * sqrt(-2 * log(square) / square);
    }
  }

  f64 gamma(f64 shape) {
    f64 scale = shape < 1 ? pow(uniform(), 1 / shape) : 1;
    f64 d = (shape < 1 ? shape + 1 : shape) - 1. / 3, c = 1 / (3 * sqrt(d));
    while (true) {
      f64 x = normal(), root = 1 + c * x, v = root * root * root, u = uniform(), square = x * x;
      if (v > 0 && (u < 1 - 0.0331 * square * square || log(u) < square / 2 + d * (1 - v + log(v))))
        return d * v * scale;
    }
  }

  f64 poisson(f64 mean) {
    if (mean < 10) {
      f64 count = 0, term = exp(-mean);
      for (f64 rest = uniform() - term; rest > 0 && term > 0; rest -= term) term *= mean / ++count;
      return count;
    }
    if (mean > 1e9) {
      f64 z = normal();
      return round(mean + sqrt(mean) * z + (z * z - 1) / 6);
    }
    f64 b = 0.931 + 2.53 * sqrt(mean), a = -0.059 + 0.02483 * b;
    while (true) {
      f64 u = uniform() - 0.5, v = uniform(), edge = 0.5 - fabs(u);
      f64 count = floor((2 * a / edge + b) * u + mean + 0.43);
      if (edge >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) return count;
      f64 height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (edge * edge) + b);
      if (count >= 0 && log(height) <= count * log(mean) - mean - lgamma(count + 1)) return count;
    }
  }
};

template <bool IS_GAMMA> struct Sample {
  static constexpr int WORDS = 1;
  Span<f64> parameters;

  f64 operator()(const u64 *bits) const {
    f64 x = parameters[thread()];
    if (!(x >= 0)) return not_a_number();
    if (x == 0 || x == infinity()) return fabs(x);
    return IS_GAMMA ? Tries{bits[0]}.gamma(x) : Tries{bits[0]}.poisson(x);
  }
};
