//! The primitives that follow the stored elements.

use super::convert::{empty, from_sorted};
use super::{Sparse, SparseOp, Storage, longs, pick, vector};
use crate::primitive::{Prim, bind};
use crate::{Spec, Value};
use magnetite_ir::{DType, Device, Fold, Kernel, Layout, MapOp, Result, Transposes};

/// Evaluates a primitive on untraced operands, of which at least one is sparse.
pub fn eval(prim: &Prim, operands: &[&Value]) -> Result<Value> {
    let (x, spec) = (operands[0], prim.spec(operands)?);
    let is_csr = |x: &Value| x.storage() == Storage::Csr;
    match (prim, x.as_sparse()) {
        (Prim::Map(op), _) if keeps_zeros(*op, operands)? => map(*op, operands),
        (Prim::Fill(number), _) if number.to_f64() == 0.0 => empty(spec, x.storage()),
        (Prim::Fill(number), _) => Ok(Value::constant(spec, *number)),
        (Prim::Cast(dtype), Some(parts)) => parts.with_data(spec, parts.data.cast(*dtype)?),
        (Prim::Transfer(_), Some(parts)) => parts.with_data(spec, parts.data.clone()),
        (Prim::Reduce(Fold::Sum, axes), Some(parts)) => sum(x, parts, axes, spec),
        (Prim::Permute(_), _) if is_csr(x) => transposed(x),
        (Prim::Window(window), Some(parts)) if is_csr(x) && takes_whole_rows(window, x) => {
            rows(parts, window.offset / x.shape()[1], spec)
        }
        (Prim::Kernel(Kernel::MatMul(transposes)), _) if is_csr(x) => {
            product(x, operands[1], *transposes)
        }
        (&Prim::Kernel(Kernel::MatMul(Transposes(a, b))), _) if is_csr(operands[1]) => {
            product(operands[1], x, Transposes(!b, !a))?.transposed()
        }
        _ => {
            let dense = operands.iter().map(|x| x.densified()).collect::<Result<Vec<_>>>()?;
            bind(prim, &dense.iter().collect::<Vec<_>>())
        }
    }
}

/// Whether the operands are constants or have one storage, and what none stores gives zero.
fn keeps_zeros(op: MapOp, operands: &[&Value]) -> Result<bool> {
    let mut storages = operands.iter().filter(|x| x.as_constant().is_none()).map(|x| x.storage());
    let first = storages.next();
    let one =
        |x: &&Value| Value::constant(x.spec().with_shape([1]), x.as_constant().unwrap_or(0.into()));
    let unstored: Vec<_> = operands.iter().map(one).collect();
    Ok(storages.all(|storage| Some(storage) == first)
        && Value::map(op, &unstored.iter().collect::<Vec<_>>())?.to_scalars()?[0].to_f64() == 0.0)
}

/// Works on every unit that any operand stores.
fn map(op: MapOp, operands: &[&Value]) -> Result<Value> {
    let (x, first) =
        operands.iter().find_map(|x| Some((x, x.as_sparse()?))).expect("one is sparse");
    let apply = |count: usize, data_of: &dyn Fn(&Sparse) -> Result<Value>| {
        let spec = Spec::new(x.storage().units(x.shape(), count), x.dtype(), Device::HOST);
        let data = operands.iter().map(|x| match x.as_constant() {
            Some(number) => Ok(Value::constant(spec.clone(), number)),
            None => data_of(x.as_sparse().expect("it is no constant")),
        });
        Value::map(op, &data.collect::<Result<Vec<_>>>()?.iter().collect::<Vec<_>>())
    };
    let all = || operands.iter().filter_map(|x| x.as_sparse());
    if all().all(|parts| parts.indices.identity() == first.indices.identity()) {
        return first.with_data(
            x.spec().clone(),
            apply(first.indices.size(), &|parts| Ok(parts.data.clone()))?,
        );
    }
    let mut keys = all().map(|parts| parts.keys(x.shape())).collect::<Result<Vec<_>>>()?.concat();
    // It merges runs that are already sorted.
    keys.sort();
    keys.dedup();
    let aligned = |parts: &Sparse| {
        let mut own = parts.keys(x.shape())?.into_iter().zip(0..).peekable();
        let places = keys
            .iter()
            .map(|key| own.next_if(|(own, _)| own == key).map_or(-1, |(_, place)| place));
        pick(&parts.data, &places.collect::<Vec<_>>())
    };
    from_sorted(x.spec().clone(), x.storage(), &keys, &apply(keys.len(), &aligned)?)
}

fn sum(x: &Value, parts: &Sparse, axes: &[usize], spec: Spec) -> Result<Value> {
    let add_at = |data: Value, keys: &Value, count| {
        let wide = data.cast(if data.dtype().is_float() { DType::F64 } else { DType::I64 })?;
        SparseOp::AddRows(count).dense(&[&wide, keys])?.cast(x.dtype())
    };
    let totals = match (x.storage(), axes) {
        (_, []) => return Ok(x.clone()),
        (Storage::Csr, [0]) => add_at(parts.data.clone(), &parts.indices, x.shape()[1])?,
        (Storage::Csr, [1]) => {
            let rows: Vec<_> =
                parts.keys(x.shape())?.iter().map(|key| key / x.shape()[1] as i64).collect();
            add_at(parts.data.clone(), &vector(&rows)?, x.shape()[0])?
        }
        (Storage::Csr, _) => parts.data.sum(&[0])?,
        (_, [0, ..]) => parts.data.sum(axes)?,
        _ => add_at(parts.data.sum(axes)?, &parts.indices, x.shape()[0])?,
    };
    totals.reshape(spec.shape)?.to_device(spec.device)
}

fn takes_whole_rows(window: &Layout, x: &Value) -> bool {
    let columns = x.shape()[1];
    window.is_dense()
        && window.shape.size() > 0
        && window.shape.get(1..) == Some(&[columns])
        && window.offset.is_multiple_of(columns)
}

fn rows(parts: &Sparse, first: usize, spec: Spec) -> Result<Value> {
    let indptr = parts.indptr.as_ref().expect("it is CSR");
    let starts = longs(&indptr.slice(0, first..first + spec.shape[0] + 1)?)?;
    let stored = |x: &Value| x.slice(0, starts[0] as usize..starts[starts.len() - 1] as usize);
    let indptr = Some(Value::from_fn([starts.len()], |row| starts[row] - starts[0])?);
    Ok(Value::of_sparse(
        spec,
        Sparse { data: stored(&parts.data)?, indices: stored(&parts.indices)?, indptr },
    ))
}

/// A counting sort by column.
fn transposed(x: &Value) -> Result<Value> {
    let (Some(Sparse { data, indices, indptr: Some(indptr) }), &[rows, columns]) =
        (x.as_sparse(), &x.shape()[..])
    else {
        unreachable!("it is CSR")
    };
    let (indices, indptr) = (indices.to_host()?, indptr.to_host()?);
    let (indices, mut sources, mut new_indices) =
        (indices.elements::<i64>(), vec![0; data.size()], vec![0; data.size()]);
    let starts = Value::from_bytes([columns + 1].into(), DType::I64, |bytes| {
        // Each column's end moves back to its start as its entries are placed, from the last.
        let ends: &mut [i64] = bytemuck::cast_slice_mut(bytes);
        ends.fill(0);
        indices.iter().for_each(|&column| ends[column as usize] += 1);
        (0..columns).for_each(|column| ends[column + 1] += ends[column]);
        for (row, span) in indptr.elements::<i64>().windows(2).enumerate().rev() {
            for entry in span[0]..span[1] {
                let place = &mut ends[indices[entry as usize] as usize];
                *place -= 1;
                (sources[*place as usize], new_indices[*place as usize]) = (entry, row as i64);
            }
        }
        Ok(())
    })?;
    let parts = Sparse {
        data: pick(data, &sources)?,
        indices: vector(&new_indices)?,
        indptr: Some(starts),
    };
    Ok(Value::of_sparse(x.spec().with_shape([columns, rows]), parts))
}

fn product(csr: &Value, other: &Value, transposes: Transposes) -> Result<Value> {
    let turned = |x: &Value, turn: bool| if turn { x.transposed() } else { Ok(x.clone()) };
    let (a, b) = (turned(csr, transposes.0)?, turned(&other.densified()?, transposes.1)?);
    let Some(Sparse { data, indices, indptr: Some(indptr) }) = a.as_sparse() else {
        unreachable!("it is CSR")
    };
    bind(
        &Prim::Kernel(Kernel::SparseProduct),
        &[data, indices, indptr, &b.to_device(Device::HOST)?],
    )?
    .to_device(csr.device())
}
