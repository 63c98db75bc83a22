use std::fmt;

/// An element type. The discriminants are MXNet's, which `.params` files store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DType {
    F32 = 0,
    F64 = 1,
    F16 = 2,
    U8 = 3,
    I32 = 4,
    I8 = 5,
    I64 = 6,
    Bool = 7,
    BF16 = 12,
}

use DType::*;

impl DType {
    pub const ALL: [Self; 9] = [F32, F64, F16, BF16, U8, I8, I32, I64, Bool];

    pub fn from_code(code: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|&dtype| dtype as i32 == code)
    }

    pub fn name(self) -> &'static str {
        match self {
            F32 => "float32",
            F64 => "float64",
            F16 => "float16",
            BF16 => "bfloat16",
            U8 => "uint8",
            I8 => "int8",
            I32 => "int32",
            I64 => "int64",
            Bool => "bool",
        }
    }

    /// Bytes in one element.
    pub fn width(self) -> usize {
        match self {
            U8 | I8 | Bool => 1,
            F16 | BF16 => 2,
            F32 | I32 => 4,
            F64 | I64 => 8,
        }
    }

    /// Whether it is an integer of less than 64 bits.
    #[inline]
    pub fn is_narrow_integer(self) -> bool {
        matches!(self, Self::U8 | Self::I8 | Self::I32)
    }

    pub fn is_float(self) -> bool {
        matches!(self, F32 | F64 | F16 | BF16)
    }

    /// The type in which totals of this one are kept.
    pub fn accumulator(self) -> Self {
        match self {
            F32 | F16 | BF16 => F32,
            F64 => F64,
            U8 | I8 | I32 | I64 | Bool => I64,
        }
    }

    /// Whether it has every value of `other`.
    pub fn holds(self, other: Self) -> bool {
        let ((low, high), (other_low, other_high)) = (self.whole_range(), other.whole_range());
        if other.is_float() {
            self == other || self.is_float() && self.width() > other.width()
        } else {
            low <= other_low && other_high <= high
        }
    }

    /// The bounds between which this type holds every whole number.
    pub fn whole_range(self) -> (i64, i64) {
        let significand = |bits: u32| (-(1 << bits), 1 << bits);
        match self {
            F32 => significand(24),
            F64 => significand(53),
            F16 => significand(11),
            BF16 => significand(8),
            U8 => (0, 255),
            I8 => (-128, 127),
            I32 => (i32::MIN.into(), i32::MAX.into()),
            I64 => (i64::MIN, i64::MAX),
            Bool => (0, 1),
        }
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
