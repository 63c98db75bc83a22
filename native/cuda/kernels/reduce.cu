// Folds, and the kernels that work along an axis.

// A fold whose state is an element.
template <class T> struct Plain {
  using State = T;
  static T of(T x, i64) { return x; }
  static T result(T x) { return x; }
};

template <class T> struct Total : Plain<T> {
  static T none() { return 0; }
  static T join(T a, T b) { return Add(a, b, b); }
};

template <class T> struct Highest : Plain<T> {
  static T none() { return cast<T>(-infinity()); }
  static T join(T a, T b) { return Max(a, b, b); }
};

template <class T> struct Lowest : Plain<T> {
  static T none() { return cast<T>(infinity()); }
  static T join(T a, T b) { return Min(a, b, b); }
};

// The position of the first NaN, or else of the first extreme.
template <class T, bool LARGEST> struct First {
  struct State {
    T value;
    i64 position;
  };

  static State none() { return {0, -1}; }
  static State of(T x, i64 position) { return {x, position}; }
  static State of(State partial, i64) { return partial; }
  static i64 result(State best) { return best.position; }
  static bool beats(T a, T b) { return b == b && (a != a || (LARGEST ? a > b : a < b)); }

  static State join(State a, State b) {
    if (a.position < 0 || b.position < 0) return a.position < 0 ? b : a;
    bool keeps = a.position < b.position ? !beats(b.value, a.value) : beats(a.value, b.value);
    return keeps ? a : b;
  }
};

template <class T> using FirstHighest = First<T, true>;
template <class T> using FirstLowest = First<T, false>;

// A team folds one segment of the middle axis of (outer, length, inner). With several segments it
// writes states, for another pass.
template <class Fold, class Source> struct Reduction {
  Source source;
  Span<u8> output;
  Teams teams;
  Length segments, inner;
  i64 length, segment_length, tasks;

  void run() const {
    i64 task = teams.task(), outer = task;
    i64 column = inner.take(outer), first = segments.take(outer) * segment_length;
    i64 end = task >= tasks ? 0 : first + segment_length < length ? first + segment_length : length;
    auto state = Fold::none();
#pragma unroll 4
    for (i64 k = first + teams.member(); k < end; k += teams.size())
      state = Fold::join(state, Fold::of(source[(outer * length + k) * inner.length + column], k));
    state = teams.join<Fold>(state);
    if (task >= tasks || teams.member() > 0) return;
    if (segments.length > 1) output.as<decltype(state)>()[task] = state;
    else output.as<decltype(Fold::result(state))>()[task] = Fold::result(state);
  }
};

template <template <class> class Fold, class Expression>
using Reduce = Reduction<Fold<typename Expression::T>, Expression>;

template <template <class> class Fold, class T>
using ReduceStates = Reduction<Fold<T>, Span<typename Fold<T>::State>>;

// A thread walks one segment of the middle axis. It either writes the segment's total, or starts
// from the running total of the segments before it and writes every sum.
template <class T> struct Scan {
  Span<T> x, earlier, output;
  Length segments, inner;
  i64 length, segment_length, tasks, reverse, only_totals;

  void run() const {
    i64 task = thread(), outer = task;
    if (task >= tasks) return;
    i64 column = inner.take(outer), first = segments.take(outer) * segment_length;
    T total = only_totals || first == 0 ? 0 : earlier[task - inner.length];
    for (i64 k = first; k < first + segment_length && k < length; k++) {
      i64 position = (outer * length + (reverse ? length - 1 - k : k)) * inner.length + column;
      total = Total<T>::join(total, x[position]);
      if (!only_totals) output[position] = total;
    }
    if (only_totals) output[task] = total;
  }
};

// A team for each row.
template <class T> struct Rows {
  Span<T> x, output;
  Teams teams;
  i64 length;

  template <class F> void each(F visit) const {
    i64 first = teams.task() * length, end = first < x.size() ? length : 0;
#pragma unroll 4
    for (i64 k = teams.member(); k < end; k += teams.size()) visit(first + k, k);
  }

  // A thread's share may be long, so it keeps its total in a double.
  template <class F> T total(F term) const {
    f64 sum = 0;
    each([&](i64 at, i64) { sum += term(x[at]); });
    return teams.join<Total<T>>(sum);
  }
};

template <class T> struct Softmax {
  Rows<T> rows;
  i64 logarithm;

  void run() const {
    T peak = Highest<T>::none();
    rows.each([&](i64 at, i64) { peak = Highest<T>::join(peak, rows.x[at]); });
    peak = rows.teams.template join<Highest<T>>(peak);
    T total = rows.total([&](T x) { return exp(x - peak); });
    T shift = log(total), scale = 1 / total;
    rows.each([&](i64 at, i64) {
      rows.output[at] = logarithm ? rows.x[at] - peak - shift : exp(rows.x[at] - peak) * scale;
    });
  }
};

template <class T> struct LayerNorm {
  Rows<T> rows;
  Span<T> factors, offsets;
  f64 epsilon;

  void run() const {
    T mean = rows.total([](T x) { return x; }) / rows.length;
    T variance = rows.total([&](T x) { return (x - mean) * (x - mean); }) / rows.length;
    T scale = 1 / sqrt(variance + T(epsilon));
    rows.each([&](i64 at, i64 k) {
      rows.output[at] = (rows.x[at] - mean) * scale * factors[k] + offsets[k];
    });
  }
};

// One row of a trellis.
template <class T> struct Trellis {
  Span<T> scores, tolls, above, row;
  i64 size;

  void run() const {
    i64 k = thread();
    if (k >= size) return;
    T stay = above[k], step = (k < 1 ? -infinity() : above[k - 1]) + tolls[k];
    T skip = (k < 2 ? -infinity() : above[k - 2]) + tolls[size + k];
    T peak = Highest<T>::join(stay, Highest<T>::join(step, skip));
    row[k] = log(exp(stay - peak) + exp(step - peak) + exp(skip - peak)) + peak + scores[k];
  }
};
