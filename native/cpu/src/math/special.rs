//! The error and gamma functions. They vectorise in single precision.

use super::exponential::{exp, log};
use super::trigonometric::{sin, tan};
use super::{Real, polynomial};
use std::f64::consts::{FRAC_2_SQRT_PI, PI};

#[inline(always)]
pub fn erf<T: Real>(x: T) -> T {
    // It is `a / (a + h)`, where `h` vanishes as `a = |x|` grows. These are a minimax fit of `h`, as
    // `ABOVE(a) / (1 + a * BELOW(a))` up to 4.
    const ABOVE: [f64; 7] =
        [0.8862269, -1.4329062, 0.973346, -0.35534078, 0.07348535, -0.008156908, 0.00037941872];
    const BELOW: [f64; 6] =
        [-0.48848253, 0.21376699, 0.0031975992, 0.00361061, 0.00054770533, 0.0014924842];
    if T::IS_DOUBLE {
        return T::of(libm::erf(x.wide()));
    }
    let a = x.abs().at_most(4.0);
    let (part, slope) = ((a * a).mul_add(polynomial(a, &BELOW), a), polynomial(a, &ABOVE[1..]));
    let (rest, whole) =
        (a.mul_add(slope, T::of(ABOVE[0])), a.mul_add(slope, part) + T::of(ABOVE[0]));
    // The smaller share has the smaller error.
    let share = (if rest < part { rest } else { part }) / whole;
    (if rest < part { T::ONE - share } else { share }).copysign(x)
}

#[inline(always)]
pub fn erfinv<T: Real>(y: T) -> T {
    // Chebyshev interpolants of `erfinv(y) / y` in `w = -ln(1 - y²)`: in `w - 2.5` below 5, and in
    // `√w - 3` from there.
    const NEAR: [f64; 11] = [
        1.5014094,
        0.24664029,
        -0.00417732,
        -0.0012527485,
        0.00021825771,
        -4.9596979e-06,
        -3.4234089e-06,
        4.6541891e-07,
        1.5983178e-08,
        -8.7391302e-09,
        4.6727494e-10,
    ];
    const FAR: [f64; 11] = [
        2.8329768,
        1.0016753,
        0.0094453095,
        -0.0076434309,
        0.0056877119,
        -0.0035634795,
        0.0014742649,
        -0.0001274395,
        -0.00027429003,
        0.00016571522,
        -3.2635321e-05,
    ];
    if T::IS_DOUBLE {
        return T::of(refined_erfinv(y.wide()));
    }
    let w = -log((T::ONE - y) * (T::ONE + y));
    let (near, far) = (polynomial(w - T::of(2.5), &NEAR), polynomial(w.sqrt() - T::of(3.0), &FAR));
    y * if w < T::of(5.0) {
        near
    } else if w < T::HIGHEST {
        far
    } else {
        w
    }
}

/// Winitzki's estimate, good to 2e-3, then Halley's method, which triples the digits each time.
fn refined_erfinv(y: f64) -> f64 {
    const SHAPE: f64 = 0.147;
    let a = y.abs();
    if a >= 1.0 {
        return if a == 1.0 { y * f64::INFINITY } else { f64::NAN };
    }
    let log = libm::log1p(-a * a);
    let middle = 2.0 / (PI * SHAPE) + log / 2.0;
    let mut x = ((middle * middle - log / SHAPE).sqrt() - middle).sqrt();
    for _ in 0..3 {
        // Near 1, only the complement still has digits.
        let miss = if a < 0.5 { libm::erf(x) - a } else { (1.0 - a) - libm::erfc(x) };
        let step = miss / (FRAC_2_SQRT_PI * exp(-x * x));
        x -= step / (1.0 + x * step);
    }
    x.copysign(y)
}

/// A single's gamma function as a double's: `(l, p)` such that it is `e^l / p` at `x`, or at `1 - x`
/// if `x` is negative. Stirling's series is taken from 8 on, and `p` is the steps up to there.
#[inline(always)]
fn stirling(x: f64) -> (f64, f64) {
    const SERIES: [f64; 7] = [
        1.0 / 12.0,
        -1.0 / 360.0,
        1.0 / 1260.0,
        -1.0 / 1680.0,
        1.0 / 1188.0,
        -691.0 / 360360.0,
        1.0 / 156.0,
    ];
    const LOG_ROOT_TAU: f64 = 0.918_938_533_204_672_8;
    let a = (if x < 0.0 { 1.0 - x } else { x }).at_most(1e300);
    let steps = (1..8).fold(a, |product, step| product * (a + f64::from(step)));
    let (z, steps) = if a < 8.0 { (a + 8.0, steps) } else { (a, 1.0) };
    let inverse = z.recip();
    (
        (z - 0.5) * log(z) - z + LOG_ROOT_TAU + inverse * polynomial(inverse * inverse, &SERIES),
        steps,
    )
}

/// `πx`, less whole turns.
#[inline(always)]
fn angle(x: f64) -> f64 {
    PI * (x - 2.0 * (0.5 * x).round_ties_even())
}

#[inline(always)]
pub fn gamma<T: Real>(x: T) -> T {
    let x = x.wide();
    if T::IS_DOUBLE {
        return T::of(libm::tgamma(x));
    }
    let (exponent, steps) = stirling(x);
    let value = exp(exponent) / steps;
    let reflected = if x == x.floor() { f64::NAN } else { PI / (sin(angle(x)) * value) };
    T::of(if x < 0.0 { reflected } else { value })
}

/// Of the gamma function's absolute value.
#[inline(always)]
pub fn log_gamma<T: Real>(x: T) -> T {
    let x = x.wide();
    if T::IS_DOUBLE {
        return T::of(libm::lgamma(x));
    }
    let (exponent, steps) = stirling(x);
    let value = exponent - log((if x < 0.0 { steps * PI / sin(angle(x)) } else { steps }).abs());
    let reflected = if x == x.floor() { f64::INFINITY } else { -value };
    T::of(if x < 0.0 {
        reflected
    } else if (x == 1.0) | (x == 2.0) {
        0.0
    } else {
        value
    })
}

/// The derivative of `log_gamma`, by the same steps.
#[inline(always)]
pub fn digamma<T: Real>(x: T) -> T {
    const SERIES: [f64; 7] = [
        1.0 / 12.0,
        -1.0 / 120.0,
        1.0 / 252.0,
        -1.0 / 240.0,
        1.0 / 132.0,
        -691.0 / 32760.0,
        1.0 / 12.0,
    ];
    let x = x.wide();
    if T::IS_DOUBLE {
        return T::of(polygamma(x, 0.0));
    }
    let a = if x <= 0.0 { 1.0 - x } else { x };
    let (slope, steps) = (1..8).fold((1.0, a), |(slope, product), step| {
        let factor = a + f64::from(step);
        (factor.mul_add(slope, product), factor * product)
    });
    let (z, lower) = if a < 8.0 { (a + 8.0, slope / steps) } else { (a, 0.0) };
    let inverse = z.recip();
    let value =
        log(z) - inverse * inverse.mul_add(polynomial(inverse * inverse, &SERIES), 0.5) - lower;
    let reflected = if x == x.floor() { f64::NAN } else { value - PI / tan(angle(x)) };
    T::of(if x <= 0.0 { reflected } else { value })
}

/// Derivative `order` of the digamma function.
pub fn polygamma(x: f64, order: f64) -> f64 {
    /// `B(2k) / (2k)!` for the Bernoulli numbers `B`.
    const BERNOULLI: [f64; 6] = [
        1.0 / 12.0,
        -1.0 / 720.0,
        1.0 / 30240.0,
        -1.0 / 1209600.0,
        1.0 / 47900160.0,
        -691.0 / 1307674368000.0,
    ];
    let n = order as i32;
    let sign = if n % 2 == 0 { 1.0 } else { -1.0 };
    if x <= 0.0 {
        let cotangent = if x.fract() == 0.0 { f64::NAN } else { libm::tan(PI * x.fract()).recip() };
        return sign * polygamma(1.0 - x, order)
            - PI.powi(n + 1) * cotangent_derivative(cotangent, n);
    }
    // The sum of `1 / (x + k)^(n + 1)`: term by term until Euler and Maclaurin's formula is exact.
    let (mut x, mut sum) = (x, 0.0);
    while x < 12.0 + 2.0 * order {
        sum += x.powi(-n - 1);
        x += 1.0;
    }
    sum += if n == 0 { -libm::log(x) } else { x.powi(-n) / order } + x.powi(-n - 1) / 2.0;
    let (mut term, mut factor) = ((order + 1.0) * x.powi(-n - 2), order + 2.0);
    for coefficient in BERNOULLI {
        sum += coefficient * term;
        term *= factor * (factor + 1.0) / (x * x);
        factor += 2.0;
    }
    -sign * libm::tgamma(order + 1.0) * sum
}

/// Derivative `order` of the cotangent where it has the value `c`. Each is a polynomial in `c`.
fn cotangent_derivative(c: f64, order: i32) -> f64 {
    let mut coefficients = vec![0.0, 1.0];
    for _ in 0..order {
        let mut next = vec![0.0; coefficients.len() + 1];
        for (power, coefficient) in coefficients.iter().enumerate().skip(1) {
            next[power - 1] -= power as f64 * coefficient;
            next[power + 1] -= power as f64 * coefficient;
        }
        coefficients = next;
    }
    polynomial(c, &coefficients)
}
