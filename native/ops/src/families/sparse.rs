//! Sparse arrays and their parts. The bindings wrap all but the first by hand.

use super::creation::placed;
use crate::compose::bounded;
use crate::convert::checked_cast;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::sparse::{self, Sparse, Storage};
use magnetite_core::{DType, MapOp, Maths, Result, Value, bail, ensure};

pub const STORAGE: Type = Type::Choice(&["csr", "default", "row_sparse"]);

pub fn storage(call: &Call, name: &str) -> Option<Storage> {
    let chosen = call.choice(name);
    Storage::ALL.into_iter().find(|storage| storage.name() == chosen)
}

pub fn operators() -> Vec<Operator> {
    let from_parts = |name, doc| {
        Operator::new(name, doc)
            .input("data", "What is stored.")
            .input("indices", "Its columns, or its rows.")
    };
    let shaped =
        |operator: Operator| placed(operator.required("shape", Type::Tuple, "The whole shape."));
    let part = |name, choose: fn(&Sparse) -> Option<&Value>| {
        Operator::new(name, "Gives a copy of a part of a sparse array.").data().run(move |c| {
            let x = untraced(c.input(0))?;
            let Some(part) = x.as_sparse().and_then(choose) else {
                bail!("an array of {} storage has none", x.storage().name())
            };
            part.to_device(x.device())
        })
    };
    vec![
        Operator::new("cast_storage", "Gives a copy in another storage. A sparse one holds only the elements, or the rows, that are not zero.")
            .data()
            .required("stype", STORAGE, "The storage; `default` is dense. `csr` needs a matrix.")
            .example("[[0 2] [0 0]]; stype=csr")
            .run(|c| c.input(0).to_storage(storage(c, "stype").expect("it is required"))),
        Operator::new("_to_dense", "Gives a dense copy.").data().run(|c| c.input(0).to_storage(Storage::Dense)),
        shaped(from_parts("_csr_matrix", "Makes a CSR matrix.").input("indptr", "Where each row starts.")).run(|c| {
            sparse::csr_matrix(&contents(c)?, &whole(c.input(1), "an index")?, &whole(c.input(2), "an entry of indptr")?, c.shape("shape")?)
        }),
        shaped(from_parts("_row_sparse_array", "Makes a row-sparse array.")).run(|c| {
            let (data, shape) = (contents(c)?, c.shape("shape")?);
            // Rows may come flat.
            let rows = shape.splice(0..shape.rank().min(1), &[c.input(1).size()]);
            let data = if data.rank() == 1 && data.size() == rows.size() { data.reshape(rows)? } else { data };
            sparse::row_sparse(&data, &whole(c.input(1), "an index")?, shape)
        }),
        Operator::new("_retain _sparse_retain", "Keeps some rows of a row-sparse array.").data().input("indices", "The rows.").run(retain),
        part("_data", |parts| Some(&parts.data)),
        part("_indices", |parts| Some(&parts.indices)),
        part("_indptr", |parts| parts.indptr.as_ref()),
    ]
}

fn untraced(x: &Value) -> Result<&Value> {
    ensure!(
        !x.is_traced(),
        "the parts of a sparse array cannot be recorded or traced. Use cast-storage there, or detach the array."
    );
    Ok(x)
}

fn contents(call: &Call) -> Result<Value> {
    let data = untraced(call.input(0))?;
    checked_cast(data, call.dtype_or("dtype", data.dtype()))?
        .to_device(call.device_or("ctx", data.device()))
}

/// Unlike an index of `take`, a part of a structure is not truncated.
fn whole(x: &Value, what: &str) -> Result<Value> {
    let x = x.concrete()?;
    if x.dtype().is_float() {
        x.apply(MapOp::Floor)
            .combine(MapOp::Eq, x)
            .value()?
            .within(1..=1, format!("{what} is not a whole number"))?;
    }
    x.cast(DType::I64)
}

fn retain(call: &Call) -> Result<Value> {
    let (x, length) = (call.input(0), call.input(0).shape()[0]);
    ensure!(
        x.is_traced() || x.storage() == Storage::RowSparse,
        "needs a row_sparse array, not one of {} storage",
        x.storage().name()
    );
    let mut rows = bounded(&whole(call.input(1), "an index")?, 0, length as i64 - 1, "an index")?
        .to_host()?
        .elements::<i64>()
        .to_vec();
    rows.sort_unstable();
    rows.dedup();
    let rows = Value::from_slice([rows.len()], &rows)?.to_device(x.device())?;
    x.take_rows(&rows)?.add_rows(&rows, length)
}
