use crate::DType;
use std::fmt;
use std::hash::{Hash, Hasher};

/// A number of any dtype, held exactly. Two are equal when their bits are.
#[derive(Clone, Copy, Debug)]
pub enum Scalar {
    Int(i64),
    Float(f64),
}

impl Scalar {
    #[inline(always)]
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Int(n) => n as f64,
            Self::Float(x) => x,
        }
    }

    /// The value, if it is a whole number that an int64 holds.
    pub fn to_whole(self) -> Option<i64> {
        const LIMIT: f64 = (1u64 << 63) as f64;
        match self {
            Self::Int(n) => Some(n),
            Self::Float(x) => {
                (x.fract() == 0.0 && (-LIMIT..LIMIT).contains(&x)).then_some(x as i64)
            }
        }
    }

    /// Whether this is a whole number that `dtype` holds.
    pub fn is_whole_in(self, dtype: DType) -> bool {
        let (low, high) = dtype.whole_range();
        self.to_whole().is_some_and(|n| (low..=high).contains(&n))
    }

    fn bits(self) -> (bool, u64) {
        match self {
            Self::Int(n) => (false, n as u64),
            Self::Float(x) => (true, x.to_bits()),
        }
    }
}

impl PartialEq for Scalar {
    fn eq(&self, other: &Self) -> bool {
        self.bits() == other.bits()
    }
}

impl Eq for Scalar {}

impl Hash for Scalar {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

impl From<f64> for Scalar {
    fn from(x: f64) -> Self {
        Self::Float(x)
    }
}

impl From<i64> for Scalar {
    #[inline(always)]
    fn from(n: i64) -> Self {
        Self::Int(n)
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(n) => write!(f, "{n}"),
            Self::Float(x) => write!(f, "{x:?}"),
        }
    }
}
