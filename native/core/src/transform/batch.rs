//! `vmap`: each value stands for one member of a batch and holds them all.

use super::{Kind, Level, Role, Run, Tracer};
use crate::primitive::{Callback, Prim, Unique};
use crate::{Array, Context, Value, rules};
use magnetite_ir::{Result, bail, ensure};
use std::sync::Arc;

/// Opens the level and gives one member of each array, along its axis.
pub fn begin(context: &Context, arrays: &[Array], axes: &[i64]) -> Result<(Run, Vec<Array>)> {
    let batches = arrays.iter().zip(axes).map(|(array, &axis)| {
        let x = array.read(context)?;
        x.move_axis(x.shape().axis(axis)?, 0)
    });
    let batches = batches.collect::<Result<Vec<_>>>()?;
    let Some(size) = batches.first().map(|first| first.shape()[0]) else {
        bail!("needs an array to map over")
    };
    ensure!(size > 0, "cannot map over an axis of length 0");
    if let Some(other) = batches.iter().find(|batch| batch.shape()[0] != size) {
        bail!("the batch axes have different lengths, {size} and {}", other.shape()[0]);
    }
    let run = Run::begin(context, Kind::Batch(size))?;
    let inside = run.context();
    let members =
        batches.into_iter().map(|batch| Array::new(&inside, tracer(run.level(), batch))).collect();
    Ok((run, members))
}

/// The function's results for the whole batch, which lies along `axis`.
pub fn end(run: &Run, results: &[Array], axis: i64) -> Result<Vec<Array>> {
    let level = run.level();
    let Kind::Batch(size) = level.kind else { bail!("the level is not vmap's") };
    let batches = run.read(results)?.into_iter().map(|y| {
        let batch = rules::stretch(operand(&y, level.rank), size)?;
        Ok(Array::new(&level.outer, batch.move_axis(0, batch.shape().axis(axis)?)?))
    });
    let batches = batches.collect::<Result<_>>()?;
    commit(run)?;
    Ok(batches)
}

fn commit(run: &Run) -> Result<()> {
    run.commit(|value| {
        ensure!(
            value.role_at(run.level().rank).is_none(),
            "the function wrote a batched value to an array of shape {} that the whole batch shares. \
             Return the value instead.",
            value.shape()
        );
        Ok(value.clone())
    })
}

/// A callback on members, as one on whole batches.
fn vectorised(callback: Unique<Callback>, size: usize) -> Unique<Callback> {
    Unique(Arc::new(move |context: &Context, batches: &[Value]| {
        let run = Run::begin(context, Kind::Batch(size))?;
        let members: Vec<_> =
            batches.iter().map(|batch| tracer(run.level(), batch.clone())).collect();
        let results = callback(&run.context(), &members)?;
        commit(&run)?;
        results.iter().map(|y| rules::stretch(operand(y, run.level().rank), size)).collect()
    }))
}

pub(crate) fn tracer(level: &Arc<Level>, batch: Value) -> Value {
    Value::traced(
        batch.spec().with_shape(&batch.shape()[1..]),
        Tracer::of(level, Role::Batched(batch)),
    )
}

fn operand(x: &Value, rank: u64) -> (&Value, bool) {
    if let Some(Role::Batched(batch)) = x.role_at(rank) { (batch, true) } else { (x, false) }
}

pub(super) fn interpret(
    first: &Tracer,
    size: usize,
    prim: &Prim,
    operands: &[&Value],
) -> Result<Value> {
    let batches: Vec<_> = operands.iter().map(|x| operand(x, first.rank)).collect();
    let batch = match prim {
        Prim::Sparse(op) => return op.dense(operands),
        Prim::Custom(backward) => {
            rules::batch(&Prim::Custom(vectorised(backward.clone(), size)), &batches, size)?
        }
        _ => rules::batch(prim, &batches, size)?,
    };
    Ok(tracer(first.level.as_ref().expect("vmap has a level"), batch))
}
