//! The error and gamma functions. Only the single-precision `erf` vectorises.

use super::exponential::exp;
use super::{Real, polynomial};
use std::f64::consts::{FRAC_2_SQRT_PI, PI};

#[inline(always)]
pub fn erf<T: Real>(x: T) -> T {
    // Weighted least-squares fits, each within 2e-9 before rounding: `erf(x) / x` in `x²` up to 1,
    // and `ln erfc(x)` in `x - 1` from 1 to 4.
    const NEAR: [f64; 7] = [
        FRAC_2_SQRT_PI,
        -0.37612626,
        0.112835824,
        -0.026853692,
        0.005188099,
        -0.0008008189,
        7.847259e-5,
    ];
    const FAR: [f64; 8] = [
        -1.8496056,
        -2.6389673,
        -0.8431109,
        -0.041544203,
        0.010004365,
        -0.00196865,
        0.0002691205,
        -1.8173361e-5,
    ];
    if T::IS_DOUBLE {
        return T::of(libm::erf(x.wide()));
    }
    let a = x.abs().at_most(4.0);
    let (near, far) = (a * polynomial(a * a, &NEAR), T::ONE - exp(polynomial(a - T::ONE, &FAR)));
    (if a < T::ONE { near } else { far }).copysign(x)
}

/// Winitzki's estimate, good to 2e-3, then Halley's method, which triples the digits each time.
pub fn erfinv(y: f64) -> f64 {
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
