//! Elements as unsigned numbers of the same order. Those compare without a branch.

use crate::math::Number;
use crate::simd::vectorized;
use bytemuck::Pod;
use num_traits::{Bounded, PrimInt, zero};

pub trait Ranked: Number {
    type Rank: PrimInt + Pod + Into<u64> + Send + Sync;

    /// NaN is the largest, and the zeros are equal.
    fn rank(self) -> Self::Rank;

    /// An element of that rank.
    fn of_rank(rank: Self::Rank) -> Self;
}

macro_rules! ranked {
    (floats $($float:ty: $bits:ty, $signed:ty),+; integers $($integer:ty: $unsigned:ty),+) => {
        $(impl Ranked for $float {
            type Rank = $bits;

            #[inline(always)]
            fn rank(self) -> $bits {
                let (size, infinity) = (self.abs().to_bits(), Self::INFINITY.to_bits());
                let signed = if self < 0.0 { size.wrapping_neg() } else { size.min(infinity + 1) };
                signed ^ <$signed>::MIN as $bits
            }

            #[inline(always)]
            fn of_rank(rank: $bits) -> Self {
                let signed = rank as $signed ^ <$signed>::MIN;
                let size = Self::from_bits(signed.unsigned_abs());
                if size.is_nan() { Self::NAN } else if signed < 0 { -size } else { size }
            }
        })+
        $(impl Ranked for $integer {
            type Rank = $unsigned;

            #[inline(always)]
            fn rank(self) -> $unsigned {
                (self ^ Self::MIN) as $unsigned
            }

            #[inline(always)]
            fn of_rank(rank: $unsigned) -> Self {
                rank as Self ^ Self::MIN
            }
        })+
    };
}

ranked!(floats f32: u32, i32, f64: u64, i64; integers u8: u8, i8: u8, i32: u32, i64: u64);

/// What reverses the order of ranks, or leaves it, when they are combined with it.
pub fn flip<T: Ranked>(descending: bool) -> T::Rank {
    if descending { Bounded::max_value() } else { zero() }
}

/// The least rank of at least one element, and how far above it the greatest lies.
pub fn span<T: Copy, R: PrimInt + Into<u64>>(elements: &[T], rank: impl Fn(T) -> R) -> (R, u64) {
    let (low, high) = vectorized!(elements.iter().fold(
        (R::max_value(), R::zero()),
        |(low, high), &x| (low.min(rank(x)), high.max(rank(x)))
    ));
    (low, (high - low).into())
}
