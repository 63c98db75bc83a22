//! What sorting asks of a vector of keys.

use crate::simd::Lanewise;
use bytemuck::cast;
use num_traits::PrimInt;
use pulp::Simd;

pub trait Key: PrimInt + Lanewise + Send + Sync {
    /// The lesser and the greater code in each lane.
    fn order<S: Simd>(simd: S, a: Self::Vector<S>, b: Self::Vector<S>) -> [Self::Vector<S>; 2];

    #[inline(always)]
    fn has_code(self) -> bool {
        true
    }

    /// What a network compares in the key's place.
    #[inline(always)]
    fn code(self) -> Self {
        self
    }

    #[inline(always)]
    fn of_code(code: Self) -> Self {
        code
    }
}

impl Key for u32 {
    #[inline(always)]
    fn order<S: Simd>(simd: S, a: S::u32s, b: S::u32s) -> [S::u32s; 2] {
        [simd.min_u32s(a, b), simd.max_u32s(a, b)]
    }
}

pub const SIGN: u64 = 1 << 63;
const LEAST_NORMAL: u64 = f64::MIN_POSITIVE.to_bits();
pub const FARTHEST: u64 = f64::INFINITY.to_bits() - LEAST_NORMAL;

/// Few processors have the lesser of two such numbers as one instruction, so their codes are floats:
/// normal ones, which no setting of the processor rounds.
impl Key for u64 {
    #[inline(always)]
    fn order<S: Simd>(simd: S, a: S::u64s, b: S::u64s) -> [S::u64s; 2] {
        [cast(simd.min_f64s(cast(a), cast(b))), cast(simd.max_f64s(cast(a), cast(b)))]
    }

    #[inline(always)]
    fn has_code(self) -> bool {
        (SIGN - FARTHEST..=SIGN + FARTHEST).contains(&self)
    }

    #[inline(always)]
    fn code(self) -> Self {
        ((self ^ SIGN).cast_signed().unsigned_abs() + LEAST_NORMAL) | !self & SIGN
    }

    #[inline(always)]
    fn of_code(code: Self) -> Self {
        let distance = (code & !SIGN) - LEAST_NORMAL;
        if code < SIGN { SIGN + distance } else { SIGN - distance }
    }
}
