use crate::{DType, Scalar};
use bytemuck::{Pod, Zeroable};
use half::{bf16, f16};

/// The Rust type of a [`DType`]'s elements.
pub trait Element: Pod + Default + PartialOrd + Send + Sync {
    const DTYPE: DType;

    /// The exact value.
    fn to_scalar(self) -> Scalar;

    /// Rounds to a float; truncates and wraps to an integer.
    fn from_scalar(value: Scalar) -> Self;
}

/// A truth value, stored as a byte that is 0 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Pod, Zeroable)]
#[repr(transparent)]
pub struct Bool(pub u8);

macro_rules! elements {
    ($($type:ty: $dtype:ident, $kind:ident($exact:expr), $from_int:expr, $from_float:expr;)+) => {$(
        impl Element for $type {
            const DTYPE: DType = DType::$dtype;

            #[inline(always)]
            fn to_scalar(self) -> Scalar {
                Scalar::$kind($exact(self))
            }

            #[inline(always)]
            fn from_scalar(value: Scalar) -> Self {
                match value {
                    Scalar::Int(n) => $from_int(n),
                    Scalar::Float(x) => $from_float(x),
                }
            }
        }
    )+};
}

elements! {
    f32: F32, Float(f64::from), |n| n as f32, |x| x as f32;
    f64: F64, Float(f64::from), |n| n as f64, |x| x;
    f16: F16, Float(f16::to_f64), |n| f16::from_f32(n as f32), |x| f16::from_f32(to_odd(x));
    bf16: BF16, Float(bf16::to_f64), |n| bf16::from_f32(to_odd(n as f64)), |x| bf16::from_f32(to_odd(x));
    u8: U8, Int(i64::from), |n| n as u8, |x| x as i64 as u8;
    i8: I8, Int(i64::from), |n| n as i8, |x| x as i64 as i8;
    i32: I32, Int(i64::from), |n| n as i32, |x| x as i64 as i32;
    i64: I64, Int(i64::from), |n| n, |x| x as i64;
    Bool: Bool, Int(|b: Bool| i64::from(b.0)), |n| Bool((n != 0).into()), |x| Bool((x != 0.0).into());
}

/// Rounds an inexact value to the neighbour whose last bit is set, so that rounding it again, to a
/// half float, cannot meet a false tie.
#[inline(always)]
fn to_odd(x: f64) -> f32 {
    let nearest = x as f32;
    if f64::from(nearest) == x || x.is_nan() {
        return nearest;
    }
    let truncated = nearest.to_bits() - u32::from(f64::from(nearest).abs() > x.abs());
    f32::from_bits(truncated | 1)
}

/// Evaluates `body` with `T` standing for the [`Element`] of a dtype.
#[macro_export]
macro_rules! with_element {
    ($dtype:expr, $T:ident => $body:expr) => {
        $crate::with_element!($dtype, $T => $body, F32 f32, F64 f64, F16 $crate::f16,
            BF16 $crate::bf16, U8 u8, I8 i8, I32 i32, I64 i64, Bool $crate::Bool)
    };
    ($dtype:expr, $T:ident => $body:expr, $($name:ident $type:ty),+) => {
        match $dtype {
            $($crate::DType::$name => { type $T = $type; $body })+
            #[allow(unreachable_patterns)]
            other => unreachable!("this kernel is never given {other}"),
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubles_round_to_halves_once() {
        let round = |x| f16::from_scalar(Scalar::Float(x)).to_f64();
        assert_eq!(round(2049.0), 2048.0);
        assert_eq!(round(2049.0 + 1e-9), 2050.0);
        assert_eq!(round(2051.0 - 1e-9), 2050.0);
        assert_eq!(round(-1e300), f64::NEG_INFINITY);
        assert_eq!(round(1e-300), 0.0);
    }
}
