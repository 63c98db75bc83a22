use magnetite_ir::Element;
use num_traits::Float;

/// An element that the processor adds natively. Integers wrap.
pub trait Number: Element {
    const ZERO: Self;
    const ONE: Self;
    const LOWEST: Self;
    const HIGHEST: Self;

    fn plus(self, other: Self) -> Self;

    #[inline(always)]
    fn is_unordered(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

/// The larger, or whichever is NaN.
#[inline(always)]
pub fn max<T: Number>(a: T, b: T) -> T {
    if (a > b) | a.is_unordered() { a } else { b }
}

/// The smaller, or whichever is NaN.
#[inline(always)]
pub fn min<T: Number>(a: T, b: T) -> T {
    if (a < b) | a.is_unordered() { a } else { b }
}

/// Keeps NaN.
#[inline(always)]
pub fn relu<T: Number>(x: T) -> T {
    if x <= T::ZERO { T::ZERO } else { x }
}

macro_rules! numbers {
    ($($type:ident)+: $lowest:ident, $highest:ident, $plus:ident) => {$(
        impl Number for $type {
            const ZERO: Self = 0 as Self;
            const ONE: Self = 1 as Self;
            const LOWEST: Self = Self::$lowest;
            const HIGHEST: Self = Self::$highest;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.$plus(other)
            }
        }
    )+};
}

use std::ops::Add;
numbers!(u8 i8 i32 i64: MIN, MAX, wrapping_add);
numbers!(f32 f64: NEG_INFINITY, INFINITY, add);

pub trait Real: Number + Float {
    const IS_DOUBLE: bool;
    /// Adding and then subtracting it rounds to a whole number.
    const ROUNDER: Self;

    fn of(x: f64) -> Self;
    fn wide(self) -> f64;

    /// Two to the power of a whole number in the normal range.
    fn two_to(exponent: Self) -> Self;

    /// A positive normal number as `(m, e)`, where it is `m * 2^e` and `m` is within √2 of 1.
    fn split(self) -> (Self, Self);

    /// Chooses by precision.
    #[inline(always)]
    fn either<V>(single: V, double: V) -> V {
        if Self::IS_DOUBLE { double } else { single }
    }

    /// The nearest whole number to `self * factor`, which must be below `2^22` in size.
    #[inline(always)]
    fn nearest_whole(self, factor: f64) -> Self {
        self.mul_add(Self::of(factor), Self::ROUNDER) - Self::ROUNDER
    }

    /// Keeps NaN.
    #[inline(always)]
    fn at_most(self, bound: f64) -> Self {
        if self > Self::of(bound) { Self::of(bound) } else { self }
    }

    /// Keeps NaN.
    #[inline(always)]
    fn at_least(self, bound: f64) -> Self {
        if self < Self::of(bound) { Self::of(bound) } else { self }
    }
}

macro_rules! reals {
    ($($type:ident $bits:ident),+) => {$(
        impl Real for $type {
            const IS_DOUBLE: bool = size_of::<Self>() == 8;
            const ROUNDER: Self = (3u64 << (Self::MANTISSA_DIGITS - 2)) as Self;

            #[inline(always)]
            fn of(x: f64) -> Self {
                x as Self
            }

            #[inline(always)]
            fn wide(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn two_to(exponent: Self) -> Self {
                let biased = exponent + (Self::ROUNDER + (Self::MAX_EXP - 1) as Self);
                Self::from_bits(biased.to_bits() << (Self::MANTISSA_DIGITS - 1))
            }

            #[inline(always)]
            fn split(self) -> (Self, Self) {
                const FRACTION: u32 = $type::MANTISSA_DIGITS - 1;
                let (one, low) = (Self::ONE.to_bits(), std::$type::consts::FRAC_1_SQRT_2.to_bits());
                let shifted: $bits = self.to_bits().wrapping_add(one - low);
                let biased = Self::from_bits(Self::ROUNDER.to_bits() + (shifted >> FRACTION));
                let mantissa = Self::from_bits((shifted & ((1 << FRACTION) - 1)) + low);
                (mantissa, biased - (Self::ROUNDER + (Self::MAX_EXP - 1) as Self))
            }
        }
    )+};
}

reals!(f32 u32, f64 u64);
