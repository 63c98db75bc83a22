//! Exponentials, logarithms, and the functions that are built from them.

use super::{OVER_ODD_NUMBERS, Real, over_factorials, polynomial};
use std::f64::consts::{LN_2, LOG2_E, LOG10_E};

/// What `LN_2` lacks of the true value.
const LN_2_TAIL: f64 = 2.319_046_813_846_299_6e-17;

/// Just past where `exp` overflows.
#[inline(always)]
fn overflow<T: Real>() -> f64 {
    T::either(89.0, 710.0)
}

/// `(n, p)` such that `e^x = 2^n * (1 + p)`, by the Taylor series of the remainder.
#[inline(always)]
fn reduce<T: Real>(x: T) -> (T, T) {
    const TERMS: [f64; 12] = over_factorials(2, 1, 1.0);
    let n = x.nearest_whole(LOG2_E);
    let head = T::of(LN_2);
    let r = n.mul_add(-T::of(LN_2 - head.wide() + LN_2_TAIL), n.mul_add(-head, x));
    (n, (r * r).mul_add(polynomial(r, &TERMS[..T::either(6, 12)]), r))
}

#[inline(always)]
pub fn exp<T: Real>(x: T) -> T {
    let (n, p) = reduce(x.at_most(overflow::<T>()).at_least(T::either(-104.0, -746.0)));
    // Two factors reach the subnormals and the last binade.
    let half = n.nearest_whole(0.5);
    let scale = T::two_to(half);
    p.mul_add(scale, scale) * T::two_to(n - half)
}

#[inline(always)]
pub fn expm1<T: Real>(x: T) -> T {
    let (n, p) = reduce(x.at_most(overflow::<T>()).at_least(-40.0));
    let half_scale = T::two_to(n - T::ONE);
    let result =
        if n == T::ZERO { p } else { half_scale.mul_add(p, half_scale - T::of(0.5)) * T::of(2.0) };
    result.copysign(x)
}

/// `expm1` of a number from 0 to well short of overflow.
#[inline(always)]
fn expm1_moderate<T: Real>(x: T) -> T {
    let (n, p) = reduce(x);
    let scale = T::two_to(n);
    scale.mul_add(p, scale - T::ONE)
}

#[inline(always)]
pub fn tanh<T: Real>(x: T) -> T {
    let t = expm1_moderate((x + x).abs().at_most(40.0));
    (t / (t + T::of(2.0))).copysign(x)
}

#[inline(always)]
pub fn sigmoid<T: Real>(x: T) -> T {
    let small = exp(-x.abs());
    (if x >= T::ZERO { T::ONE } else { small }) / (T::ONE + small)
}

/// `2 sinh(|x|/2)` and `2 cosh(x/2)`. Halving keeps both finite wherever `sinh x` is.
#[inline(always)]
fn halves<T: Real>(x: T) -> (T, T) {
    let t = expm1_moderate((x.abs() * T::of(0.5)).at_most(overflow::<T>() * 0.6));
    let inverse = (t + T::ONE).recip();
    (t.mul_add(inverse, t), t + T::ONE + inverse)
}

#[inline(always)]
pub fn sinh<T: Real>(x: T) -> T {
    let (sinh, cosh) = halves(x);
    (sinh * (cosh * T::of(0.5))).copysign(x)
}

#[inline(always)]
pub fn cosh<T: Real>(x: T) -> T {
    let (sinh, _) = halves(x);
    sinh.mul_add(sinh * T::of(0.5), T::ONE)
}

/// `(e, l)` such that `ln x = e * ln 2 + l`, by the series of `2 atanh((m - 1) / (m + 1))`.
#[inline(always)]
fn log_parts<T: Real>(x: T) -> (T, T) {
    let subnormal = x < T::min_positive_value();
    let (m, e) = (if subnormal { x * T::of((1u64 << 60) as f64) } else { x }).split();
    let f = m - T::ONE;
    let s = f / (m + T::ONE);
    let z = s * s;
    let rest = (z + z) * polynomial(z, &OVER_ODD_NUMBERS[..T::either(4, 10)]);
    let edge = if x == T::ZERO {
        T::LOWEST
    } else if x < T::ZERO {
        T::nan()
    } else {
        x
    };
    let ordinary = (x > T::ZERO) & (x < T::HIGHEST);
    (
        if subnormal { e - T::of(60.0) } else { e },
        if ordinary { s.mul_add(rest - f, f) } else { edge },
    )
}

#[inline(always)]
pub fn log<T: Real>(x: T) -> T {
    let (e, l) = log_parts(x);
    e.mul_add(T::of(LN_2), l)
}

#[inline(always)]
pub fn log2<T: Real>(x: T) -> T {
    let (e, l) = log_parts(x);
    l.mul_add(T::of(LOG2_E), e)
}

#[inline(always)]
pub fn log1p<T: Real>(x: T) -> T {
    let u = T::ONE + x;
    // What rounding took from `u`, times the slope there.
    let lost = if (u > T::ZERO) & (u < T::HIGHEST) { (x - (u - T::ONE)) / u } else { T::ZERO };
    if x == T::ZERO { x } else { log(u) + lost }
}

/// Beyond this a square could overflow, and adding 1 to it changes nothing.
const HUGE: f64 = 1e18;

/// `log1p(near)`, or `log(2a)` for a huge `a`.
#[inline(always)]
fn log_of_double<T: Real>(a: T, near: T) -> T {
    let huge = a > T::of(HUGE);
    log1p(if huge { a } else { near }) + if huge { T::of(LN_2) } else { T::ZERO }
}

#[inline(always)]
pub fn asinh<T: Real>(x: T) -> T {
    let a = x.abs();
    log_of_double(a, a + a * a / (T::ONE + a.mul_add(a, T::ONE).sqrt())).copysign(x)
}

#[inline(always)]
pub fn acosh<T: Real>(x: T) -> T {
    let t = x - T::ONE;
    log_of_double(x, if t < T::ZERO { T::nan() } else { t + t.mul_add(t, t + t).sqrt() })
}

#[inline(always)]
pub fn atanh<T: Real>(x: T) -> T {
    let a = x.abs();
    (log1p((a + a) / (T::ONE - a)) * T::of(0.5)).copysign(x)
}

// The next four must be exact where the answer is a short number, such as `log10 1000`. Singles get
// that from working in doubles; doubles need the extended arithmetic of `libm`.

#[inline(always)]
pub fn log10<T: Real>(x: T) -> T {
    T::of(if T::IS_DOUBLE { libm::log10(x.wide()) } else { log(x.wide()) * LOG10_E })
}

#[inline(always)]
pub fn cbrt<T: Real>(x: T) -> T {
    let x = x.wide();
    T::of(if T::IS_DOUBLE { libm::cbrt(x) } else { exp(log(x.abs()) * (1.0 / 3.0)).copysign(x) })
}

#[inline(always)]
pub fn hypot<T: Real>(x: T, y: T) -> T {
    let (x, y) = (x.wide(), y.wide());
    if T::IS_DOUBLE {
        return T::of(libm::hypot(x, y));
    }
    if x.is_infinite() | y.is_infinite() { T::HIGHEST } else { T::of(x.mul_add(x, y * y).sqrt()) }
}

#[inline(always)]
pub fn pow<T: Real>(x: T, y: T) -> T {
    let (x, y) = (x.wide(), y.wide());
    if T::IS_DOUBLE {
        return T::of(libm::pow(x, y));
    }
    let whole = y.trunc() == y;
    let odd = whole & ((y * 0.5).trunc() != y * 0.5);
    let unit = (y == 0.0) | (x.abs() == 1.0) & (whole | (x > 0.0));
    let size = if unit { 1.0 } else { exp(y * log(x.abs())) };
    let complex = (x < 0.0) & (x > f64::NEG_INFINITY) & !whole;
    T::of(if complex {
        f64::NAN
    } else if odd {
        size.copysign(x)
    } else {
        size
    })
}
