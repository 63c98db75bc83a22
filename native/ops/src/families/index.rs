use super::reduce::finish;
use crate::convert::checked_constant;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{DType, Device, MapOp, Maths, Result, Scalar, Value, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("take", "Selects slices along an axis. In the result's shape, that of `indices` replaces the axis.")
            .input("a", "The input.")
            .input("indices", "Positions along the axis, of any dtype. Fractions truncate.")
            .default("axis", Type::Int, "0", "The axis to select from.")
            .default(
                "mode",
                Type::Choice(&["clip", "raise", "wrap"]),
                "clip",
                "Whether an index out of range moves to the nearest end, is an error, or wraps around.",
            )
            .example("[[1 2] [3 4] [5 6]]; [2 0]")
            .run(take),
        Operator::new("pick", "Selects one element along an axis for each position of the other axes.")
            .data()
            .input("index", "Positions along the axis, in the input's shape without that axis.")
            .default("axis", Type::Int, "-1", "The axis to select from.")
            .default("keepdims", Type::Bool, "false", "Whether the axis remains, with length 1.")
            .default(
                "mode",
                Type::Choice(&["clip", "wrap"]),
                "clip",
                "Whether an index out of range moves to the nearest end or wraps around.",
            )
            .example("[[1 2] [3 4] [5 6]]; [1 0 1]")
            .run(pick),
        Operator::new("one_hot", "Adds a last axis in which each index marks its own position.")
            .input("indices", "The positions to mark. One out of range marks nothing.")
            .required("depth", Type::Int, "The length of the new axis.")
            .default("on_value", Type::Number, "1", "The value at a marked position.")
            .default("off_value", Type::Number, "0", "The value elsewhere.")
            .default("dtype", Type::DType, "float32", "The result's dtype.")
            .example("[2 0]; depth=3")
            .run(|c| {
                let marks = marks(&c.input(0).cast(DType::I64)?, c.count("depth")?)?.cast(c.dtype_or("dtype", DType::F32))?;
                let value = |name| checked_constant(marks.spec().clone(), c.scalar(name));
                marks.select(value("on_value")?, value("off_value")?).value()
            }),
        Operator::new("_onehot_encode", "Marks each index in its row of `out`.").input("indices", "A vector.").run(|c| {
            let (indices, out) = (c.input(0), c.out.clone());
            let out = out.filter(|out| out.shape.rank() == 2 && out.shape[..1] == indices.shape()[..]);
            let out = out.ok_or_else(|| magnetite_core::error!("needs a matrix with a row for each of the {} indices", indices.shape()))?;
            marks(&in_range(indices, out.shape[1], "raise")?, out.shape[1])?.cast(out.dtype)
        }),
    ]
}

/// Int64 `0, 1, ...` below `length`.
pub fn iota(length: usize, device: Device) -> Result<Value> {
    Value::from_fn([length], |index| index as i64)?.to_device(device)
}

fn marks(indices: &Value, depth: usize) -> Result<Value> {
    let column = indices.reshape(indices.shape().inserting(indices.rank(), 1))?;
    column.combine(MapOp::Eq, iota(depth, indices.device())?).value()
}

/// Indices as int64 positions in an axis.
fn in_range(indices: &Value, length: usize, mode: &str) -> Result<Value> {
    ensure!(length > 0 || indices.size() == 0, "cannot select from an axis of length 0");
    if indices.dtype().is_float() && mode == "raise" {
        indices.combine(MapOp::Eq, indices).value()?.within(1..=1, "an index is NaN")?;
    }
    let (indices, last) = (indices.cast(DType::I64)?, length as i64 - 1);
    match mode {
        "raise" => indices
            .within(0..=last, format!("index {{}} is out of range for an axis of length {length}")),
        "wrap" => indices.combine(MapOp::Mod, Scalar::Int(last + 1)).value(),
        _ => indices.combine(MapOp::Max, 0.0).combine(MapOp::Min, Scalar::Int(last)).value(),
    }
}

fn take(call: &Call) -> Result<Value> {
    let (x, indices) = (call.input(0), call.input(1));
    let axis = x.shape().axis(call.int("axis"))?;
    let [outer, length, inner] = x.shape().around(axis);
    let rows = in_range(indices, length, call.choice("mode"))?.reshape([1, indices.size()])?;
    let taken = x
        .reshape([outer, length, inner])?
        .gather(&rows.broadcast_to(&[outer, indices.size()].into())?)?;
    taken.reshape(x.shape().splice(axis..axis + 1, indices.shape()))
}

fn pick(call: &Call) -> Result<Value> {
    let (x, index) = (call.input(0), call.input(1));
    let axis = x.shape().axis(call.int("axis"))?;
    let (kept, others, length) =
        (x.shape().with(axis, 1), x.shape().without(axis), x.shape()[axis]);
    ensure!(
        *index.shape() == kept || *index.shape() == others,
        "picking along axis {axis} of {} needs an index of shape {others}, not {}",
        x.shape(),
        index.shape()
    );
    let rows = x.move_axis(axis, x.rank() - 1)?.reshape([others.size(), length, 1])?;
    let picked =
        rows.gather(&in_range(index, length, call.choice("mode"))?.reshape([others.size(), 1])?)?;
    finish(&picked.reshape(kept)?, &[axis], call.flag("keepdims"))
}
