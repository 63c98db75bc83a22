// A thread for each result, for products too small or too shallow to repay a call of cuBLAS. Each
// view has the result's shape, and points to the start of a row or a column.
template <class T, int A, int B> struct SmallProduct {
  View<T, A> a;
  View<T, B> b;
  Span<T> output;
  i64 a_step, b_step, depth, size, accumulates;

  void run() const {
    if (thread() >= size) return;
    i64 row = a.position(thread()), column = b.position(thread());
    decltype(widen(T())) total = accumulates ? widen(output[thread()]) : 0;
#pragma unroll 8
    for (i64 k = 0; k < depth; k++)
      total =
          fma(widen(a.elements[row + k * a_step]), widen(b.elements[column + k * b_step]), total);
    output[thread()] = cast<T>(total);
  }
};
