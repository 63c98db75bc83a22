use super::reduce::finish;
use crate::compose::{self, bounded, check_shape, choose, lengths, take_along};
use crate::convert::checked_constant;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::sparse::Storage;
use magnetite_core::{DType, MapOp, Maths, Result, Scalar, Value, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("take", "Selects slices along an axis. In the result's shape, that of `indices` replaces the axis.")
            .input("a", "The input.")
            .input("indices", "Positions along the axis, of any dtype. Fractions truncate.")
            .int("axis", "0", "The axis to select from.")
            .default(
                "mode",
                Type::Choice(&["clip", "raise", "wrap"]),
                "clip",
                "Whether an index out of range moves to the nearest end, is an error, or wraps around.",
            )
            .example("[[1 2] [3 4] [5 6]]; [2 0]")
            .run(take),
        Operator::new("pick choose_element_0index", "Selects one element along an axis for each position of the other axes.")
            .data()
            .input("index", "Positions along the axis, in the input's shape without that axis.")
            .int("axis", "-1", "The axis to select from.")
            .flag("keepdims", false, "Whether the axis remains, with length 1.")
            .default(
                "mode",
                Type::Choice(&["clip", "wrap"]),
                "clip",
                "Whether an index out of range moves to the nearest end or wraps around.",
            )
            .example("[[1 2] [3 4] [5 6]]; [1 0 1]")
            .run(pick),
        Operator::new("batch_take", "Selects one element from each row of a matrix.")
            .input("a", "The matrix.")
            .input("indices", "A column for each row.")
            .example("[[1 2] [3 4]]; [1 0]")
            .run(|c| {
                let columns = columns(c, 1, "indices")?;
                take_along(c.input(0), 1, &columns.reshape([columns.size(), 1])?)?.reshape(columns.shape())
            }),
        Operator::new("fill_element_0index", "Gives a copy of a matrix with one element of each row replaced.")
            .input("lhs", "The matrix.")
            .input("mhs", "A new value for each row.")
            .input("rhs", "A column for each row.")
            .example("[[1 2] [3 4]]; [8 9]; [1 0]")
            .run(|c| {
                let columns = columns(c, 2, "rhs")?;
                check_shape("mhs", c.input(1), columns.shape())?;
                choose(&marks(&columns, c.input(0).shape()[1])?, &c.input(1).reshape([columns.size(), 1])?, c.input(0))
            }),
        Operator::new("Embedding", "Gives a row of `weight` for each index. An index out of range moves to the nearest end.")
            .input("data", "The indices, of any dtype.")
            .input("weight", "Of shape (`input_dim`, `output_dim`).")
            .required("input_dim", Type::Int, "The number of rows.")
            .required("output_dim", Type::Int, "Their width.")
            .optional("dtype", Type::DType, "The weight's dtype, to be checked.")
            .flag("sparse_grad", false, "Whether the weight's gradient is row-sparse, and so costs only the rows that were used.")
            .example("[2 0]; [[1 2] [3 4] [5 6]]; input_dim=3; output_dim=2")
            .run(|c| {
                let (weight, rows) = (c.input(1), c.count("input_dim")?);
                check_shape("weight", weight, &[rows, c.count("output_dim")?])?;
                let dtype = c.dtype_or("dtype", weight.dtype());
                ensure!(dtype == weight.dtype(), "dtype is {dtype}, but the weight is {}", weight.dtype());
                let indices = in_range(c.input(0), rows, "clip")?;
                if !c.flag("sparse_grad") && weight.storage() == Storage::Dense {
                    return compose::take(weight, 0, &indices);
                }
                weight.take_rows(&indices.reshape([indices.size()])?)?.reshape(weight.shape().splice(0..1, indices.shape()))
            }),
        Operator::new("one_hot", "Adds a last axis in which each index marks its own position.")
            .input("indices", "The positions to mark. One out of range marks nothing.")
            .required("depth", Type::Int, "The length of the new axis.")
            .number("on_value", "1", "The value at a marked position.")
            .number("off_value", "0", "The value elsewhere.")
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

/// Float32 ones where a new last axis meets the int64 indices.
pub fn marks(indices: &Value, depth: usize) -> Result<Value> {
    let count = indices.size();
    let ones = Value::constant(indices.spec().with_dtype(DType::F32).with_shape([count, 1, 1]), 1);
    let marked = ones.scatter_add(&indices.reshape([count, 1])?, depth)?;
    marked.reshape(indices.shape().inserting(indices.rank(), depth))
}

/// Indices as int64 positions in an axis.
fn in_range(indices: &Value, length: usize, mode: &str) -> Result<Value> {
    ensure!(length > 0 || indices.size() == 0, "cannot select from an axis of length 0");
    if indices.dtype().is_float() && mode == "raise" {
        indices.combine(MapOp::Eq, indices).value()?.within(1..=1, "an index is NaN")?;
    }
    let (indices, last) = (indices.cast(DType::I64)?, length as i64 - 1);
    if indices.is_known_up_to(last) {
        return Ok(indices);
    }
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
    compose::take(x, axis, &in_range(indices, x.shape()[axis], call.choice("mode"))?)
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
    let picked =
        take_along(x, axis, &in_range(index, length, call.choice("mode"))?.reshape(kept)?)?;
    finish(picked, &[axis], call.flag("keepdims"))
}

/// The input at `position` as an int64 column for each row of the first input.
fn columns(call: &Call, position: usize, name: &str) -> Result<Value> {
    let [rows, columns] = lengths(call.input(0), "the first input", ["rows", "columns"])?;
    check_shape(name, call.input(position), &[rows])?;
    bounded(call.input(position), 0, columns as i64 - 1, "an index")
}
