//! Compositions of primitives that several families of operators use.

use magnetite_core::{
    DType, Index, Layout, MapOp, Maths, Result, Scalar, Shape, Term, Value, ensure,
};

/// As in MXNet, a result has at least one axis.
pub fn with_an_axis(x: &Value, shape: impl Into<Shape>) -> Result<Value> {
    let shape = shape.into();
    x.reshape(if shape.is_empty() { [1].into() } else { shape })
}

/// A vector, shaped to broadcast along one axis of `rank`.
pub fn along_axis(vector: &Value, axis: usize, rank: usize) -> Result<Value> {
    vector.reshape(
        (axis..rank).map(|other| if other == axis { vector.size() } else { 1 }).collect::<Shape>(),
    )
}

/// Int64 positions along an axis of `x`, shaped to broadcast against it.
pub fn positions(x: &Value, axis: usize) -> Result<Value> {
    along_axis(&Value::iota(x.shape()[axis], x.device())?, axis, x.rank())
}

/// `yes` where a mask of zeros and ones, of any dtype, has ones.
pub fn choose(mask: impl Maths, yes: &Value, no: impl Term) -> Result<Value> {
    mask.value()?.cast(yes.dtype())?.select(yes, no).value()
}

/// Half floats as float32. Anything but floats is refused.
pub fn wide(x: &Value) -> Result<Value> {
    x.check_float()?;
    x.widened()
}

pub fn check_shape(name: &str, x: &Value, shape: &[usize]) -> Result<()> {
    ensure!(
        x.shape()[..] == *shape,
        "{name} must have shape {}, not {}",
        Shape::from(shape),
        x.shape()
    );
    Ok(())
}

/// The lengths of an input that must have these axes.
pub fn lengths<const N: usize>(x: &Value, name: &str, axes: [&str; N]) -> Result<[usize; N]> {
    ensure!(x.rank() == N, "{name} must have shape ({}), not {}", axes.join(", "), x.shape());
    Ok(std::array::from_fn(|axis| x.shape()[axis]))
}

pub fn select(x: &Value, index: &[Index]) -> Result<Value> {
    x.window(&Index::select(Layout::dense(x.shape()), index)?)
}

/// `x` at a window of an array of `filler`.
pub fn embed(
    x: &Value,
    shape: Shape,
    filler: impl Into<Scalar>,
    window: impl FnOnce(Layout) -> Layout,
) -> Result<Value> {
    shape.check()?;
    Value::constant(x.spec().with_shape(&shape), filler).assigned(&window(Layout::dense(shape)), x)
}

/// Adds as many entries of `filler` before and after each axis as `widths` says.
pub fn padded(x: &Value, widths: &[[usize; 2]], filler: impl Into<Scalar>) -> Result<Value> {
    let shape = x
        .shape()
        .iter()
        .zip(widths)
        .map(|(length, [before, after])| length.saturating_add(before + after));
    embed(x, shape.collect(), filler, |whole| {
        (0..x.rank())
            .fold(whole, |window, axis| window.sliced(axis, widths[axis][0], x.shape()[axis], 1))
    })
}

/// The slices along an axis at int64 indices, whose shape replaces the axis. One out of range gives zeros.
pub fn take(x: &Value, axis: usize, indices: &Value) -> Result<Value> {
    let taken =
        x.reshape(x.shape().around(axis))?.gather(&indices.reshape([1, indices.size()])?)?;
    taken.into_shape(x.shape().splice(axis..axis + 1, indices.shape()))
}

/// The elements along an axis at int64 indices, which have the other lengths of `x`.
pub fn take_along(x: &Value, axis: usize, indices: &Value) -> Result<Value> {
    let ([outer, length, inner], count) = (x.shape().around(axis), indices.shape()[axis]);
    let mut places = indices.reshape([outer, count, inner])?;
    if inner > 1 {
        places = (&places * Scalar::Int(inner as i64) + Value::iota(inner, x.device())?).value()?;
    }
    let rows = x.reshape([outer, length * inner, 1])?;
    rows.gather(&places.reshape([outer, count * inner])?)?.into_shape(indices.shape().clone())
}

/// Int64 positions up to `largest` as `dtype`, or as they are if that could not hold them all.
pub fn as_indices(positions: Value, largest: usize, dtype: DType) -> Result<Value> {
    if largest as i64 <= dtype.whole_range().1 {
        positions.into_dtype(dtype)
    } else {
        Ok(positions)
    }
}

/// Numbers as int64 from `low` to `high`, or an error about this `what`.
pub fn bounded(x: &Value, low: i64, high: i64, what: &str) -> Result<Value> {
    if x.dtype().is_float() {
        x.combine(MapOp::Eq, x).value()?.within(1..=1, format!("{what} is NaN"))?;
    }
    x.within(low..=high, format!("{what} is {{}}, but must be from {low} to {high}"))
}

pub fn concat(parts: &[Value], axis: usize) -> Result<Value> {
    Value::concat(&parts.iter().collect::<Vec<_>>(), axis)
}

/// Joins values of one shape along a new axis.
pub fn stack(parts: &[Value], axis: usize) -> Result<Value> {
    let raised = parts.iter().map(|part| {
        ensure!(
            part.shape() == parts[0].shape(),
            "the shapes {} and {} differ",
            parts[0].shape(),
            part.shape()
        );
        part.reshape(part.shape().inserting(axis, 1))
    });
    concat(&raised.collect::<Result<Vec<_>>>()?, axis)
}

/// Cuts an axis into `count` equal parts, a few at a time. The gradient of a slice is as large as what
/// it was cut from, so cutting each from the whole would take quadratic time.
pub fn split(x: &Value, axis: usize, count: usize) -> Result<Vec<Value>> {
    if count <= 1 {
        return Ok(vec![x.clone(); count]);
    }
    let (length, group, mut parts) = (x.shape()[axis] / count, count.div_ceil(4), Vec::new());
    for first in (0..count).step_by(group) {
        let end = count.min(first + group);
        parts.extend(split(&x.slice(axis, first * length..end * length)?, axis, end - first)?);
    }
    Ok(parts)
}

/// The entries of the first axis, without that axis.
pub fn unstack(x: &Value) -> Result<Vec<Value>> {
    split(x, 0, x.shape()[0])?.iter().map(|part| part.reshape(&x.shape()[1..])).collect()
}
