// A function for each `MapOp`, under its name, and the kernels that apply and copy.

// Integers wrap, which C++ promises only for unsigned ones.
template <class T> auto wrapping(T x) {
  if constexpr (is_float<T>) return x;
  else return u64(x);
}

// Gives a truncated remainder the divisor's sign.
template <class T> T floored(T rest, T divisor) {
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

inline u64 power(u64 base, i64 exponent) {
  u64 product = 1;
  for (; exponent > 0; exponent >>= 1, base *= base)
    if (exponent & 1) product *= base;
  return product;
}

// Derivative `order` of the cotangent where it has the value `c`. Each is a polynomial in `c`.
template <int TERMS = 64> f64 cotangent_derivative(f64 c, int order) {
  if (order + 2 >= TERMS) return not_a_number();
  f64 coefficients[TERMS] = {0, 1}, total = 0;
  for (int step = 0; step < order; step++) {
    f64 before = 0;
    for (int k = 0; k <= step + 2; k++) {
      f64 next = -(k - 1) * before - (k + 1) * coefficients[k + 1];
      before = coefficients[k];
      coefficients[k] = next;
    }
  }
  for (int k = order + 1; k >= 0; k--) total = total * c + coefficients[k];
  return total;
}

// By the CPU's method: reflection, then a sum that ends in Euler and Maclaurin's formula.
template <class T> T polygamma(T argument, int order) {
  constexpr f64 PI = 3.141592653589793;
  const f64 bernoulli[] = {1. / 12,       -1. / 720,     1. / 30240,
                           -1. / 1209600, 1. / 47900160, -691. / 1307674368000};
  f64 x = argument, n = order, factor = order % 2 ? 1 : -1, pole = 0, sum = 0;
  if (x <= 0) {
    f64 fraction = x - trunc(x),
        cotangent = fraction == 0 ? not_a_number() : 1 / tan(PI * fraction);
    pole = pow(PI, n + 1) * cotangent_derivative(cotangent, order);
    x = 1 - x, factor = -1;
  }
  for (; x < 12 + 2 * n; x++) sum += pow(x, -n - 1);
  sum += (order == 0 ? -log(x) : pow(x, -n) / n) + pow(x, -n - 1) / 2;
  f64 term = (n + 1) * pow(x, -n - 2), rising = n + 2;
  for (f64 coefficient : bernoulli) {
    sum += coefficient * term;
    term *= rising * (rising + 1) / (x * x);
    rising += 2;
  }
  return factor * tgamma(n + 1) * sum - pole;
}

// clang-format off
#define OP(Name, body) template <class T> T Name(T a, T b, T c) { return body; }
#define BY_KIND(Name, of_floats, of_integers) template <class T> T Name(T a, T b, T c) { \
  if constexpr (is_float<T>) return of_floats; else return of_integers; }

OP(Neg, -wrapping(a))
BY_KIND(Abs, fabs(a), a < 0 ? -u64(a) : a)
OP(Sign, a > 0 ? 1 : a < 0 ? T(-1) : Abs(a, a, a))
OP(Relu, a <= 0 ? 0 : a)
BY_KIND(Floor, floor(a), a)
BY_KIND(Ceil, ceil(a), a)
BY_KIND(Trunc, trunc(a), a)
BY_KIND(Round, round(a), a)
BY_KIND(Rint, round(a) - T(round(a) - a == T(0.5)), a)

OP(Sqrt, sqrt(a))
OP(Cbrt, cbrt(a))
OP(Exp, exp(a))
OP(Expm1, expm1(a))
OP(Log, log(a))
OP(Log1p, log1p(a))
OP(Log2, log2(a))
OP(Log10, log10(a))
OP(Sin, sin(a))
OP(Cos, cos(a))
OP(Tan, tan(a))
OP(Asin, asin(a))
OP(Acos, acos(a))
OP(Atan, atan(a))
OP(Sinh, sinh(a))
OP(Cosh, cosh(a))
OP(Tanh, tanh(a))
OP(Asinh, asinh(a))
OP(Acosh, acosh(a))
OP(Atanh, atanh(a))
OP(Sigmoid, a < 0 ? exp(a) / (1 + exp(a)) : 1 / (1 + exp(-a)))
OP(Erf, erf(a))
OP(Erfinv, erfinv(a))
OP(Gamma, tgamma(a))
OP(LogGamma, lgamma(a))

OP(Add, wrapping(a) + wrapping(b))
OP(Sub, wrapping(a) - wrapping(b))
OP(Mul, wrapping(a) * wrapping(b))
// Operators refuse a zero divisor first. The lowest integer over -1 wraps to itself.
BY_KIND(Div, a / b, b == 0 ? a : i64(b) == -1 ? -u64(a) : a / b)
BY_KIND(Mod, floored(fmod(a, b), b), b == 0 || i64(b) == -1 ? 0 : floored(T(a % b), b))
BY_KIND(Pow, pow(a, b), power(a, b))
OP(Max, a > b || a != a ? a : b)
OP(Min, a < b || a != a ? a : b)
OP(Eq, a == b)
OP(Ne, a != b)
OP(Lt, a < b)
OP(Le, a <= b)

OP(Hypot, hypot(a, b))
OP(Polygamma, polygamma(a, int(b)))
OP(Select, a != 0 ? b : c)
// clang-format on

// A thread loads for `EACH` elements before it stores any, since an output may be an input.
template <int EACH, class Expression> struct Map {
  using T = typename Expression::T;
  Expression expression;
  i64 size;
  Span<T> outputs[Expression::OUTPUTS];

  void run() const {
    i64 first = i64(blockIdx.x) * BLOCK * EACH + threadIdx.x;
    if (first >= size) return;
    T results[EACH][Expression::OUTPUTS];
#pragma unroll
    for (int k = 0; k < EACH; k++)
      expression.compute(first + k * BLOCK < size ? first + k * BLOCK : first, results[k]);
#pragma unroll
    for (int k = 0; k < EACH; k++)
#pragma unroll
      for (int output = 0; output < Expression::OUTPUTS; output++)
        if (first + k * BLOCK < size) outputs[output][first + k * BLOCK] = results[k][output];
  }
};

template <class T, int FROM, int TO> struct Copy {
  View<T, FROM> source;
  View<T, TO> target;
  i64 size;

  void run() const {
    if (thread() < size) target[thread()] = source[thread()];
  }
};
