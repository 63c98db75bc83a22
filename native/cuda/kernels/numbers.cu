// Elements and conversions, which follow those of the CPU bit for bit. NVRTC comes with no headers.

using u8 = unsigned char;
using i8 = signed char;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned;
using i64 = long long;
using u64 = unsigned long long;
using f32 = float;
using f64 = double;

struct f16 {
  u16 bits;
};

struct bf16 {
  u16 bits;
};

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
template <class T> constexpr bool is_float = same<T, f32> || same<T, f64>;
template <class T> constexpr bool is_half = same<T, f16> || same<T, bf16>;

template <class To, class From> To bit_cast(From from) {
  To to;
  memcpy(&to, &from, sizeof to);
  return to;
}

// The tests compile this text for the host too, with their own versions of these.
#ifdef __CUDACC_RTC__
inline f32 from_half(u16 bits) {
  f32 x;
  asm("cvt.f32.f16 %0, %1;" : "=f"(x) : "h"(bits));
  return x;
}

inline u16 to_half(f32 x) {
  u16 bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(x));
  return bits;
}

inline void check_bounds(i64, i64) {}
#endif

inline f64 infinity() { return bit_cast<f64>(0x7ffull << 52); }
inline f64 not_a_number() { return bit_cast<f64>(0xfffull << 51); }

// An element in the type that computes with it.
template <class T> T widen(T x) { return x; }
inline u8 widen(bool x) { return x; }
inline f32 widen(f16 x) { return from_half(x.bits); }
inline f32 widen(bf16 x) { return bit_cast<f32>(u32(x.bits) << 16); }

// Rounds to the neighbour whose last bit is set, so that a second rounding meets no false tie.
template <class T> f32 to_odd(T x) {
  f32 nearest = f32(x);
  if (f64(nearest) == f64(x) || x != x) return nearest;
  return bit_cast<f32>((bit_cast<u32>(nearest) - (fabs(f64(nearest)) > fabs(f64(x)))) | 1);
}

// Rounds to a float; truncates and wraps to an integer.
template <class To, class From> To cast(From from) {
  auto x = widen(from);
  if constexpr (same<To, From>) {
    return from;
  } else if constexpr (same<To, f16>) {
    return {to_half(to_odd(x))};
  } else if constexpr (same<To, bf16>) {
    u32 bits = bit_cast<u32>(to_odd(x));
    return {u16(x != x ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16)};
  } else if constexpr (is_float<To> || same<To, bool> || !is_float<decltype(x)>) {
    return To(x);
  } else {
    constexpr i64 HIGHEST = ~0ull >> 1;
    return To(x != x ? 0 : x >= 0x1p63f ? HIGHEST : x <= -0x1p63f ? ~HIGHEST : i64(x));
  }
}

// A number as `T` would store it, ready to compute with.
template <class T, class From> auto rounded(From x) { return widen(cast<T>(x)); }
