use super::{OVER_ODD_NUMBERS, Real, over_factorials, polynomial};
use std::f64::consts::{FRAC_2_PI, FRAC_PI_2, FRAC_PI_4, SQRT_2};

/// Whether [`sin`], [`cos`] and [`tan`] would lose digits in finding the angle's quadrant.
#[inline(always)]
pub fn is_far<T: Real>(x: T) -> bool {
    x.abs() > T::of(T::either(1e5, 1e9))
}

/// The nearest count of quarter turns, and the sine and cosine of the angle that remains.
#[inline(always)]
fn reduce<T: Real>(x: T) -> (T, T, T) {
    const SINE: [f64; 8] = over_factorials(3, 2, -1.0);
    const COSINE: [f64; 9] = over_factorials(2, 2, -1.0);
    // Minimax fits, for singles.
    const FITS: ([f64; 3], [f64; 4]) = (
        [0.16666654, -0.008332131, 0.00019510838],
        [0.5, -0.041666616, 0.001388659, -2.4375071e-05],
    );
    // What `FRAC_PI_2` lacks of the true value, and what that lacks.
    const TAILS: [f64; 2] = [6.123_233_995_736_766e-17, -1.497_384_904_859_169_8e-33];
    let head = T::of(FRAC_PI_2);
    let middle = T::of(FRAC_PI_2 - head.wide() + TAILS[0]);
    let tail = T::of(FRAC_PI_2 - head.wide() - middle.wide() + TAILS[0] + TAILS[1]);

    let (n, count) = x.nearest_whole(FRAC_2_PI, 0.0);
    let r = n.mul_add(-tail, n.mul_add(-middle, n.mul_add(-head, x)));
    let z = r * r;
    let sine = (-r * z).mul_add(polynomial(z, T::either(&FITS.0, &SINE[..])), r);
    (
        count,
        if x == T::ZERO { x } else { sine },
        (-z).mul_add(polynomial(z, T::either(&FITS.1, &COSINE[..])), T::ONE),
    )
}

/// The sine after a count of quarter turns more.
#[inline(always)]
fn turned<T: Real>(count: T, sine: T, cosine: T) -> T {
    count.half_turns(if count.is_odd() { cosine } else { sine })
}

#[inline(always)]
pub fn sin<T: Real>(x: T) -> T {
    let (count, sine, cosine) = reduce(x);
    turned(count, sine, cosine)
}

#[inline(always)]
pub fn cos<T: Real>(x: T) -> T {
    let (count, sine, cosine) = reduce(x);
    turned(count + T::ONE, sine, cosine)
}

#[inline(always)]
pub fn tan<T: Real>(x: T) -> T {
    let (count, sine, cosine) = reduce(x);
    let (above, below) = if count.is_odd() { (-cosine, sine) } else { (sine, cosine) };
    above / below
}

/// Turns by a multiple of π/4 to within π/8 of zero, then sums the series.
#[inline(always)]
pub fn atan<T: Real>(x: T) -> T {
    let a = x.abs();
    let (base, above, below) = if a > T::of(SQRT_2 + 1.0) {
        (T::of(FRAC_PI_2), -T::ONE, a)
    } else if a > T::of(SQRT_2 - 1.0) {
        (T::of(FRAC_PI_4), a - T::ONE, a + T::ONE)
    } else {
        (T::ZERO, a, T::ONE)
    };
    let t = above / below;
    let z = -t * t;
    (base + (t * z).mul_add(polynomial(z, &OVER_ODD_NUMBERS[..T::either(8, 20)]), t)).copysign(x)
}

#[inline(always)]
pub fn asin<T: Real>(x: T) -> T {
    atan(x / x.mul_add(-x, T::ONE).sqrt())
}

#[inline(always)]
pub fn acos<T: Real>(x: T) -> T {
    atan(((T::ONE - x) / (T::ONE + x)).sqrt()) * T::of(2.0)
}
