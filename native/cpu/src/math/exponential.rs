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

/// `(count, p)` such that `e^x = 2^n * (1 + p)`, where the count is of `n + offset`. The remainder
/// goes through a minimax fit for singles, and Taylor's series for doubles.
#[inline(always)]
fn reduce<T: Real>(x: T, offset: f64) -> (T, T) {
    const FIT: [f64; 5] = [0.49999997, 0.16666543, 0.0416672, 0.00836658, 0.0013882511];
    const SERIES: [f64; 12] = over_factorials(2, 1, 1.0);
    let ((n, count), head) = (x.nearest_whole(LOG2_E, offset), T::of(LN_2));
    let r = n.mul_add(-T::of(LN_2 - head.wide() + LN_2_TAIL), n.mul_add(-head, x));
    (count, (r * r).mul_add(polynomial(r, T::either(&FIT, &SERIES[..])), r))
}

#[inline(always)]
pub fn exp<T: Real>(x: T) -> T {
    // Two factors reach the subnormals and the last binade.
    let (count, p) = reduce(x.at_most(overflow::<T>()), 2.0 * T::BIAS);
    let [first, second] = count.powers();
    if x < T::of(T::either(-104.0, -746.0)) { T::ZERO } else { p.mul_add(first, first) * second }
}

#[inline(always)]
pub fn expm1<T: Real>(x: T) -> T {
    let (count, p) = reduce(x.at_most(overflow::<T>()).at_least(-40.0), T::BIAS - 1.0);
    let (half_scale, half) = (count.power(), T::of(0.5));
    let result =
        if half_scale == half { p } else { half_scale.mul_add(p, half_scale - half) * T::of(2.0) };
    result.copysign(x)
}

/// `expm1` of a number from 0 to well short of overflow.
#[inline(always)]
fn expm1_moderate<T: Real>(x: T) -> T {
    let (count, p) = reduce(x, T::BIAS);
    count.power().mul_add(p, count.power() - T::ONE)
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

/// `(e, l)` such that an ordinary `x` has `ln x = e * ln 2 + l`, where `l` is
/// `2 atanh((m - 1) / (m + 1))`: by a minimax fit for singles, and by its series for doubles.
#[inline(always)]
fn ordinary_log_parts<T: Real>(x: T) -> (T, T) {
    const FIT: [f64; 3] = [0.66666776, 0.39977527, 0.29872155];
    let (m, e) = x.split();
    let f = m - T::ONE;
    let s = f / (m + T::ONE);
    let z = s * s;
    let series = polynomial(z, &OVER_ODD_NUMBERS[..10]);
    (e, s.mul_add(z.mul_add(T::either(polynomial(z, &FIT), series + series), -f), f))
}

/// The same for any number.
#[inline(always)]
fn log_parts<T: Real>(x: T) -> (T, T) {
    let subnormal = x < T::min_positive_value();
    let (e, l) = ordinary_log_parts(if subnormal { x * T::of((1u64 << 60) as f64) } else { x });
    let edge = if x == T::ZERO {
        T::LOWEST
    } else if x < T::ZERO {
        T::nan()
    } else {
        x
    };
    let is_finite = (x > T::ZERO) & (x < T::HIGHEST);
    (if subnormal { e - T::of(60.0) } else { e }, if is_finite { l } else { edge })
}

/// What `log` gives for a number that [`Real::is_ordinary`], in half the work.
#[inline(always)]
pub fn ordinary_log<T: Real>(x: T) -> T {
    let (e, l) = ordinary_log_parts(x);
    e.mul_add(T::of(LN_2), l)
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
