//! Scalar functions, written without branches or calls so that loops over them vectorise.
//!
//! The tests hold each to a bound in units of the last place, against `libm`.

pub mod exponential;
mod number;
pub mod special;
#[cfg(test)]
mod tests;
pub mod trigonometric;

pub use number::{Number, Real, max, min, relu};

/// `coefficients[0] + coefficients[1] * x + ...`
#[inline(always)]
fn polynomial<T: Real>(x: T, coefficients: &[f64]) -> T {
    let last = coefficients.len() - 1;
    let mut sum = T::of(coefficients[last]);
    for index in (0..last).rev() {
        sum = sum.mul_add(x, T::of(coefficients[index]));
    }
    sum
}

/// The coefficients `sign^k / (first + step * k)!` of a Taylor series.
const fn over_factorials<const N: usize>(first: usize, step: usize, sign: f64) -> [f64; N] {
    let mut terms = [0.0; N];
    let (mut k, mut n, mut term) = (0, 1, 1.0);
    while k < N {
        while n <= first + step * k {
            term /= n as f64;
            n += 1;
        }
        terms[k] = term;
        term *= sign;
        k += 1;
    }
    terms
}

/// `1/3, 1/5, 1/7, ...`: the series of `atanh` and `atan` after their first term.
const OVER_ODD_NUMBERS: [f64; 20] = {
    let mut terms = [0.0; 20];
    let mut k = 0;
    while k < terms.len() {
        terms[k] = 1.0 / (2 * k + 3) as f64;
        k += 1;
    }
    terms
};
