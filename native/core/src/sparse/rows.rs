//! Work on a few rows of a large array.

use super::{SparseOp, Storage, longs, pick};
use crate::primitive::Prim;
use crate::{Maths, Value};
use magnetite_ir::{Result, Shape};

pub(super) fn take(x: &Value, rows: &Value) -> Result<Value> {
    match x.as_sparse().filter(|_| x.storage() == Storage::RowSparse) {
        Some(parts) => {
            let stored = parts.indices.to_host()?;
            let place = |row: &i64| {
                stored.elements::<i64>().binary_search(row).map_or(-1, |place| place as i64)
            };
            pick(&parts.data, &longs(rows)?.iter().map(place).collect::<Vec<_>>())?
                .to_device(x.device())
        }
        None => SparseOp::TakeRows.dense(&[x, rows]),
    }
}

pub(super) fn support(x: &Value) -> Result<Value> {
    let Some(parts) = x.as_sparse().filter(|_| x.storage() == Storage::RowSparse) else {
        return Ok(x.like(1));
    };
    let column = |rows| {
        let shape: Shape = (0..x.rank()).map(|axis| if axis == 0 { rows } else { 1 }).collect();
        x.spec().with_shape(shape)
    };
    let ones = Value::constant(column(parts.indices.size()), 1);
    Value::constant(column(x.shape()[0]), 0).patched(&parts.indices, &ones)?.broadcast_to(x.shape())
}

/// New values for `arrays`, which have the shape of `gradient`, by an element-wise `update` of it
/// and them. Rows that a row-sparse gradient does not store stay as they are, and cost nothing
/// unless a transform is tracing.
pub fn update_rows(
    gradient: &Value,
    arrays: &[Value],
    update: impl FnOnce(&Value, &[Value]) -> Result<Vec<Value>>,
) -> Result<Vec<Value>> {
    if gradient.is_traced() || arrays.iter().any(Value::is_traced) {
        let stored = gradient.bind(Prim::Sparse(SparseOp::Support))?;
        let choose =
            |(new, old): (Value, &Value)| stored.cast(old.dtype())?.select(new, old).value();
        return update(gradient, arrays)?.into_iter().zip(arrays).map(choose).collect();
    }
    let Some(parts) = gradient.as_sparse().filter(|_| gradient.storage() == Storage::RowSparse)
    else {
        return update(gradient, arrays);
    };
    let rows = parts.indices.to_device(gradient.device())?;
    let old = arrays.iter().map(|array| array.take_rows(&rows)).collect::<Result<Vec<_>>>()?;
    let new = update(&parts.data.to_device(gradient.device())?, &old)?;
    arrays.iter().zip(&new).map(|(array, new)| array.patched(&rows, new)).collect()
}
