// What NVRTC has built in, for the host's compiler. It includes no library, to compile quickly.
#include "machine.h"

static Machine *machine;

#define __global__
#define __launch_bounds__(threads)
#define __shared__ static
#define __syncthreads machine->barrier
#define blockIdx machine->block
#define threadIdx machine->thread
#define memcpy __builtin_memcpy

#define MATH(name)                                                                                 \
  template <class T, class... More> T name(T x, More... more) {                                    \
    if constexpr (sizeof(T) == 4) return __builtin_##name##f(x, more...);                          \
    else return __builtin_##name(x, more...);                                                      \
  }

// clang-format off
MATH(fabs) MATH(floor) MATH(ceil) MATH(trunc) MATH(round) MATH(fmod) MATH(fma)
MATH(sqrt) MATH(cbrt) MATH(hypot) MATH(pow) MATH(exp) MATH(expm1)
MATH(log) MATH(log1p) MATH(log2) MATH(log10) MATH(erf) MATH(tgamma) MATH(lgamma)
MATH(sin) MATH(cos) MATH(tan) MATH(asin) MATH(acos) MATH(atan)
MATH(sinh) MATH(cosh) MATH(tanh) MATH(asinh) MATH(acosh) MATH(atanh)
    // clang-format on

    // By bisection.
    template <class T>
    T erfinv(T y) {
  if (!(fabs(y) < 1) || y == 0) return fabs(y) > 1 ? __builtin_nan("") : y / (1 - fabs(y));
  long double low = 0, high = 8;
  for (int step = 0; step < 90; step++)
    (__builtin_erfl((low + high) / 2) < fabs(y) ? low : high) = (low + high) / 2;
  return y < 0 ? -low : low;
}

inline unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
  return (unsigned __int128)a * b >> 64;
}

template <class T> void atomicAdd(T *total, T x) { *total += x; }
template <class T> T atomicExch(T *slot, T x) { return __atomic_exchange_n(slot, x, 0); }
template <class T> void atomicMax(T *peak, T x) { *peak = *peak > x ? *peak : x; }

inline float from_half(unsigned short bits) { return __builtin_bit_cast(_Float16, bits); }
inline unsigned short to_half(float x) { return __builtin_bit_cast(unsigned short, _Float16(x)); }

extern "C" int dprintf(int, const char *, ...);

inline void check_bounds(long long index, long long size) {
  if (index >= 0 && index < size) return;
  dprintf(2, "stand-in: a kernel reached element %lld of %lld\n", index, size);
  __builtin_abort();
}
