//! Arithmetic and comparisons between arrays and numbers, with broadcasting.

use magnetite_core::{
    DType, Element, MapOp, Maths, Result, Scalar, Value, bail, ensure, with_element,
};

/// The Java half numbers these in the same order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    Pow,
    Max,
    Min,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

use Arithmetic::*;

#[derive(Clone)]
pub enum Side {
    Array(Value),
    Number(Scalar),
}

impl Arithmetic {
    pub const ALL: [Self; 14] = [Add, Sub, Mul, Div, Mod, Pow, Max, Min, Eq, Ne, Lt, Le, Gt, Ge];

    fn compares(self) -> bool {
        matches!(self, Eq | Ne | Lt | Le | Gt | Ge)
    }

    #[inline]
    pub fn apply(self, left: &Side, right: &Side) -> Result<Value> {
        match (left, right) {
            (Side::Array(a), Side::Array(b)) => self.arrays(a, b),
            (Side::Array(x), Side::Number(number)) => self.with_number(x, *number, false),
            (Side::Number(number), Side::Array(x)) => self.with_number(x, *number, true),
            (Side::Number(a), Side::Number(b)) => {
                bail!("needs an array on one side, but got {a} and {b}")
            }
        }
    }

    #[inline]
    pub fn arrays(self, a: &Value, b: &Value) -> Result<Value> {
        if !a.dtype().is_float() {
            a.check_kind(b)?;
            self.check_integers(b)?;
        }
        let op = match self {
            Add => MapOp::Add,
            Sub => MapOp::Sub,
            Mul => MapOp::Mul,
            Div => MapOp::Div,
            Mod => MapOp::Mod,
            Pow => MapOp::Pow,
            Max => MapOp::Max,
            Min => MapOp::Min,
            Eq => MapOp::Eq,
            Ne => MapOp::Ne,
            Lt | Gt => MapOp::Lt,
            Le | Ge => MapOp::Le,
        };
        Value::map(op, &if matches!(self, Gt | Ge) { [b, a] } else { [a, b] })
    }

    fn check_integers(self, right: &Value) -> Result<()> {
        let undefined = right.dtype() == DType::Bool && matches!(self, Sub | Div | Mod | Pow);
        ensure!(!undefined, "is not defined for bool arrays. Cast them first.");
        // One element speaks for a constant.
        let right = right
            .as_constant()
            .map_or_else(|| right.clone(), |n| Value::constant(right.spec().with_shape([1]), n));
        match self {
            Div | Mod => right
                .combine(MapOp::Eq, 0.0)
                .value()?
                .within(0..=0, "integer division by zero")
                .map(drop),
            Pow => right
                .within(
                    0..=i64::MAX,
                    "cannot raise integers to the power {}. Cast them to floats first.",
                )
                .map(drop),
            _ => Ok(()),
        }
    }

    /// Works in the array's dtype if that holds the number, and otherwise in one that does.
    pub fn with_number(self, x: &Value, number: Scalar, number_first: bool) -> Result<Value> {
        let dtype = x.dtype();
        let working = match dtype {
            _ if dtype == DType::F32 || dtype.is_float() && self.compares() => dtype,
            // Half floats work in float32 anyway, so only a number that they would round needs more.
            _ if dtype.is_float()
                && with_element!(dtype, T => T::from_scalar(number).to_scalar().to_f64() == number.to_f64()) =>
            {
                dtype
            }
            _ if dtype.is_float() => dtype.accumulator(),
            _ if number.is_whole_in(dtype) && dtype != DType::Bool => dtype,
            _ if number.to_whole().is_some() => DType::I64,
            _ => DType::F64,
        };
        let converted;
        let x = if working == dtype {
            x
        } else {
            converted = x.cast(working)?;
            &converted
        };
        let constant = x.like(number);
        let result = match self {
            _ if number_first => self.arrays(&constant, x)?,
            Pow if number.to_whole() == Some(2) => Mul.arrays(x, x)?,
            _ => self.arrays(x, &constant)?,
        };
        if working != dtype && (dtype.is_float() || self.compares()) {
            result.cast(dtype)
        } else {
            Ok(result)
        }
    }
}

/// Whether two values have one shape and exactly the same numbers, whatever their dtypes.
pub fn equal(a: &Value, b: &Value) -> Result<bool> {
    if a.shape() != b.shape() {
        return Ok(false);
    }
    let (a, b) = (a.concrete()?, b.concrete()?.to_device(a.device())?);
    // Each must survive the other's dtype: neither direction alone rules out rounding.
    let differences = |dtype| {
        a.cast(dtype)?
            .combine(MapOp::Ne, b.cast(dtype)?)
            .value()?
            .cast(DType::I64)?
            .sum(&(0..a.rank()).collect::<Vec<_>>())
    };
    let mut dtypes = vec![a.dtype(), b.dtype()];
    dtypes.dedup();
    for dtype in dtypes {
        if differences(dtype)?.to_scalars()? != [0.into()] {
            return Ok(false);
        }
    }
    Ok(true)
}
