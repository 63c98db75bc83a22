//! Conversions that refuse to lose a number silently.

use magnetite_core::{DType, MapOp, Maths, Result, Scalar, Spec, Value, ensure};
use std::borrow::Cow;

/// `x` as `dtype`. Floats round and fractions truncate, but what an integer cannot hold is an error.
pub fn checked_cast(x: &Value, dtype: DType) -> Result<Value> {
    if x.dtype() == dtype || dtype.is_float() || dtype == DType::Bool {
        return x.cast(dtype);
    }
    if x.dtype().is_float() {
        let (x, limit) = (x.cast(DType::F64)?, (1u64 << 63) as f64);
        let held = x.combine(MapOp::Lt, limit) * x.like(-limit).combine(MapOp::Le, &x);
        held.value()?.within(
            1..=1,
            format!("{dtype} cannot hold NaN, an infinity, or a number of 2^63 or more"),
        )?;
    }
    let (low, high) = dtype.whole_range();
    x.within(low..=high, format!("{{}} does not fit in {dtype}, which holds {low} to {high}"))?
        .cast(dtype)
}

/// A constant, by the same rule.
pub fn checked_constant(spec: Spec, number: Scalar) -> Result<Value> {
    let dtype = spec.dtype;
    let truncated = if let Scalar::Float(x) = number { x.trunc().into() } else { number };
    ensure!(
        dtype.is_float() || dtype == DType::Bool || truncated.is_whole_in(dtype),
        "{number} does not fit in {dtype}"
    );
    Ok(Value::constant(spec, number))
}

/// `x` as floats: integers become float64, which keeps the fractions that a result may have.
pub(crate) fn floating(x: &Value) -> Result<Cow<'_, Value>> {
    Ok(if x.dtype().is_float() { Cow::Borrowed(x) } else { Cow::Owned(x.cast(DType::F64)?) })
}

/// A formula of several steps over floats. Half floats work in float32 and round once.
pub(crate) fn in_floats<M: Maths>(x: &Value, formula: impl FnOnce(&Value) -> M) -> Result<Value> {
    let x = floating(x)?;
    formula(&x.widened()?).value()?.cast(x.dtype())
}
