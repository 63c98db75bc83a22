use magnetite_ir::Element;
use num_traits::Float;

/// An element that the processor adds natively. Integers wrap.
pub trait Number: Element {
    const ZERO: Self;
    const ONE: Self;
    const LOWEST: Self;
    const HIGHEST: Self;
    /// NaN, where there is one.
    const UNORDERED: Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn over(self, other: Self) -> Self;

    #[inline(always)]
    fn is_unordered(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

/// The larger, or NaN. One choice between the operands would become a masked store where a result
/// replaces `a`, which is ten times as slow on some processors.
#[inline(always)]
pub fn max<T: Number>(a: T, b: T) -> T {
    let larger = if a > b { a } else { b };
    if a.is_unordered() { T::UNORDERED } else { larger }
}

/// The smaller, or NaN.
#[inline(always)]
pub fn min<T: Number>(a: T, b: T) -> T {
    let smaller = if a < b { a } else { b };
    if a.is_unordered() { T::UNORDERED } else { smaller }
}

/// Keeps NaN.
#[inline(always)]
pub fn relu<T: Number>(x: T) -> T {
    if x <= T::ZERO { T::ZERO } else { x }
}

macro_rules! operations {
    ($a:ident, $b:ident; $($name:ident: $result:expr),+) => {$(
        #[inline(always)]
        fn $name(self, $b: Self) -> Self {
            let $a = self;
            $result
        }
    )+};
}

macro_rules! numbers {
    ($($type:ident)+: $lowest:ident, $highest:ident, $unordered:ident; $operations:tt) => {$(
        impl Number for $type {
            const ZERO: Self = 0 as Self;
            const ONE: Self = 1 as Self;
            const LOWEST: Self = Self::$lowest;
            const HIGHEST: Self = Self::$highest;
            const UNORDERED: Self = Self::$unordered;

            operations! $operations
        }
    )+};
}

numbers!(u8 i8 i32 i64: MIN, MAX, MAX; {
    a, b;
    plus: a.wrapping_add(b), minus: a.wrapping_sub(b), times: a.wrapping_mul(b),
    // The lowest number over -1 wraps to itself.
    over: a.checked_div(b).unwrap_or(a)
});
numbers!(f32 f64: NEG_INFINITY, INFINITY, NAN; {
    a, b;
    plus: a + b, minus: a - b, times: a * b, over: a / b
});

pub trait Real: Number + Float {
    const IS_DOUBLE: bool;
    /// Adding it rounds a number below `2^22` in size to a whole one, which the sum then has in its
    /// last bits. Such a sum is called a count here.
    const ROUNDER: Self;
    /// What the bits of an exponent exceed it by.
    const BIAS: f64;

    fn of(x: f64) -> Self;
    fn wide(self) -> f64;

    /// The power of two whose exponent's bits are this count.
    fn power(self) -> Self;

    /// Two powers of two that share this count between them.
    fn powers(self) -> [Self; 2];

    /// Whether this count is odd.
    fn is_odd(self) -> bool;

    /// `x`, negated if half of this count is odd.
    fn half_turns(self, x: Self) -> Self;

    /// Whether it is finite, and no less than the least normal number.
    fn is_ordinary(self) -> bool;

    /// A positive normal number as `(m, e)`, where it is `m * 2^e` and `m` is within √2 of 1.
    fn split(self) -> (Self, Self);

    /// Chooses by precision.
    #[inline(always)]
    fn either<V>(single: V, double: V) -> V {
        if Self::IS_DOUBLE { double } else { single }
    }

    /// The nearest whole number to `self * factor`, and the count of `offset` more than that.
    #[inline(always)]
    fn nearest_whole(self, factor: f64, offset: f64) -> (Self, Self) {
        let rounder = Self::ROUNDER + Self::of(offset);
        let count = self.mul_add(Self::of(factor), rounder);
        (count - rounder, count)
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
            const BIAS: f64 = (Self::MAX_EXP - 1) as f64;

            #[inline(always)]
            fn of(x: f64) -> Self {
                x as Self
            }

            #[inline(always)]
            fn wide(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn power(self) -> Self {
                Self::from_bits(self.to_bits() << (Self::MANTISSA_DIGITS - 1))
            }

            #[inline(always)]
            fn powers(self) -> [Self; 2] {
                let half = Self::from_bits(self.to_bits() >> 1).power();
                [half, Self::from_bits(self.power().to_bits().wrapping_sub(half.to_bits()))]
            }

            #[inline(always)]
            fn is_odd(self) -> bool {
                (self.to_bits() << ($bits::BITS - 1)).cast_signed() < 0
            }

            #[inline(always)]
            fn half_turns(self, x: Self) -> Self {
                Self::from_bits(x.to_bits() ^ (self.to_bits() >> 1) << ($bits::BITS - 1))
            }

            #[inline(always)]
            fn is_ordinary(self) -> bool {
                (Self::MIN_POSITIVE.to_bits()..Self::INFINITY.to_bits()).contains(&self.to_bits())
            }

            #[inline(always)]
            fn split(self) -> (Self, Self) {
                const FRACTION: u32 = $type::MANTISSA_DIGITS - 1;
                let (one, low) = (Self::ONE.to_bits(), std::$type::consts::FRAC_1_SQRT_2.to_bits());
                let shifted: $bits = self.to_bits().wrapping_add(one - low);
                let biased = Self::from_bits(Self::ROUNDER.to_bits() + (shifted >> FRACTION));
                let mantissa = Self::from_bits((shifted & ((1 << FRACTION) - 1)) + low);
                (mantissa, biased - (Self::ROUNDER + Self::BIAS as Self))
            }
        }
    )+};
}

reals!(f32 u32, f64 u64);
