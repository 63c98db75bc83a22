//! Makes sparse values, and changes their storage.

use super::{Sparse, SparseOp, Storage, longs, pick, vector};
use crate::{Maths, Spec, Value};
use magnetite_ir::{Bool, DType, Device, Fold, MapOp, Named, Result, Shape, bail, ensure};

/// From untraced parts, whose indices are int64. Columns may be in any order, and repeats add up.
pub fn csr_matrix(data: &Value, indices: &Value, indptr: &Value, shape: Shape) -> Result<Value> {
    let [rows, columns] = shape[..] else { bail!("the shape must have two axes, not {shape}") };
    let (mut keys, starts) =
        (checked_indices(data, indices, Storage::Csr, &shape, columns)?, longs(indptr)?);
    ensure!(
        indptr.shape()[..] == [rows + 1],
        "{rows} rows need an indptr of shape ({}), not {}",
        rows + 1,
        indptr.shape()
    );
    ensure!(
        starts[0] == 0 && starts.is_sorted() && starts[rows] == keys.len() as i64,
        "indptr must rise from 0 to the {} stored elements without falling, but goes from {} to {}",
        keys.len(),
        starts[0],
        starts[rows]
    );
    keys = Sparse { data: data.clone(), indices: indices.clone(), indptr: Some(indptr.clone()) }
        .keys(&shape)?;
    from_entries(data.spec().with_shape(shape), Storage::Csr, &keys, data)
}

/// As [`csr_matrix`].
pub fn row_sparse(data: &Value, indices: &Value, shape: Shape) -> Result<Value> {
    ensure!(shape.rank() > 0, "the shape needs an axis");
    let keys = checked_indices(data, indices, Storage::RowSparse, &shape, shape[0])?;
    from_entries(data.spec().with_shape(shape), Storage::RowSparse, &keys, data)
}

fn checked_indices(
    data: &Value,
    indices: &Value,
    storage: Storage,
    shape: &Shape,
    length: usize,
) -> Result<Vec<i64>> {
    let (keys, wanted) = (longs(indices)?, storage.units(shape, indices.size()));
    ensure!(indices.rank() == 1, "indices must be a vector, not of shape {}", indices.shape());
    ensure!(
        *data.shape() == wanted,
        "{} indices need data of shape {wanted}, not {}",
        keys.len(),
        data.shape()
    );
    if let Some(wrong) = keys.iter().find(|&&key| key as usize >= length) {
        bail!("index {wrong} is out of range for an axis of length {length}");
    }
    Ok(keys)
}

/// From a unit of `data` for each key, in any order. Those with one key add up.
pub(super) fn from_entries(
    spec: Spec,
    storage: Storage,
    keys: &[i64],
    data: &Value,
) -> Result<Value> {
    if keys.is_sorted_by(|a, b| a < b) {
        return from_sorted(spec, storage, keys, data);
    }
    let mut entries: Vec<_> = keys.iter().copied().zip(0usize..).collect();
    entries.sort_unstable();
    let (mut distinct, mut slots) = (Vec::new(), vec![0; keys.len()]);
    for (key, position) in entries {
        distinct.extend((distinct.last() != Some(&key)).then_some(key));
        slots[position] = distinct.len() as i64 - 1;
    }
    let totals = SparseOp::AddRows(distinct.len())
        .dense(&[&data.to_device(Device::HOST)?, &vector(&slots)?])?;
    from_sorted(spec, storage, &distinct, &totals)
}

pub(super) fn from_sorted(
    spec: Spec,
    storage: Storage,
    keys: &[i64],
    data: &Value,
) -> Result<Value> {
    let data = data.densified()?.to_device(Device::HOST)?.allocated()?;
    if storage == Storage::RowSparse {
        return Ok(Value::of_sparse(spec, Sparse { data, indices: vector(keys)?, indptr: None }));
    }
    let (columns, mut passed) = (spec.shape[1] as i64, 0);
    let indptr = Value::from_fn([spec.shape[0] + 1], |row| {
        passed += keys[passed..].iter().take_while(|&&key| key < row as i64 * columns).count();
        passed as i64
    })?;
    let indices = Value::from_fn([keys.len()], |entry| keys[entry] % columns)?;
    Ok(Value::of_sparse(spec, Sparse { data, indices, indptr: Some(indptr) }))
}

pub(super) fn empty(spec: Spec, storage: Storage) -> Result<Value> {
    let data = Value::constant(spec.with_shape(storage.units(&spec.shape, 0)), 0);
    from_sorted(spec, storage, &[], &data)
}

pub(super) fn store(x: &Value, storage: Storage) -> Result<Value> {
    let spec = x.spec().clone();
    match (x.as_sparse(), storage) {
        _ if x.storage() == storage => Ok(x.clone()),
        (_, Storage::Dense) => x.densified(),
        _ if x.size() == 0 || x.as_constant().is_some_and(|number| number.to_f64() == 0.0) => {
            empty(spec, storage)
        }
        (None, _) => {
            let (keys, data) = non_zero(x, storage)?;
            from_sorted(spec, storage, &keys, &data)
        }
        (Some(parts), Storage::Csr) => {
            let (rows, columns) = (longs(&parts.indices)?, spec.shape[1] as i64);
            let (mut keys, data) = non_zero(&parts.data, storage)?;
            keys.iter_mut()
                .for_each(|key| *key = rows[(*key / columns) as usize] * columns + *key % columns);
            from_sorted(spec, storage, &keys, &data)
        }
        (Some(parts), _) => {
            let (columns, mut keys, mut rows) =
                (spec.shape[1] as i64, parts.keys(&spec.shape)?, Vec::new());
            for key in &mut keys {
                rows.extend(Some(*key / columns).filter(|row| rows.last() != Some(row)));
                *key = (rows.len() as i64 - 1) * columns + *key % columns;
            }
            let zeros =
                Value::constant(parts.data.spec().with_shape(spec.shape.with(0, rows.len())), 0);
            from_sorted(spec, storage, &rows, &zeros.patched(&vector(&keys)?, &parts.data)?)
        }
    }
}

/// The keys and the contents of a dense value's units that are not zero.
fn non_zero(x: &Value, storage: Storage) -> Result<(Vec<i64>, Value)> {
    let units = if storage == Storage::Csr { x.reshape([x.size()])? } else { x.clone() };
    let marks = units.reshape(units.shape().around(0))?.combine(MapOp::Ne, 0.0).value()?;
    let marks = marks.reduce(Fold::Max, &[2])?.cast(DType::Bool)?.to_host()?;
    let keys: Vec<i64> = (0..)
        .zip(marks.elements::<Bool>())
        .filter_map(|(key, mark)| (mark.0 != 0).then_some(key))
        .collect();
    let data = pick(&units, &keys)?;
    Ok((keys, data))
}

impl Value {
    /// An untraced value in dense storage.
    pub(crate) fn densified(&self) -> Result<Self> {
        let Some(parts) = self.as_sparse() else { return Ok(self.clone()) };
        let dense =
            self.like(0).patched(&vector(&parts.keys(self.shape())?)?, &parts.data)?.allocated();
        dense.named(format_args!(
            "needs the {} array of shape {} to be dense",
            self.storage().name(),
            self.shape()
        ))
    }
}
