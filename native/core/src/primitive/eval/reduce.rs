//! Reductions of untraced values that are not empty.

use crate::value::{self, compile};
use crate::{Spec, Value, backend};
use magnetite_cpu::Cpu;
use magnetite_ir::{Axes, Fold, MapOp, Reduction, Result, Shape};

/// Reads each stored element once, in the order of memory.
pub fn eval(x: &Value, fold: Fold, axes: &[usize], spec: &Spec) -> Result<Value> {
    // One total needs no turning back, so straightening pays even for a small view.
    let is_total = axes.len() == x.rank();
    if let Some(own) = x.unstretched() {
        let repeats =
            axes.iter().map(|&axis| x.shape()[axis] / own.shape()[axis]).product::<usize>();
        let mut once = own.widened()?.reduce(fold, axes)?;
        if fold == Fold::Sum {
            once = Value::map(MapOp::Mul, &[&once, &once.like(repeats as i64)])?;
        }
        once.into_dtype(x.dtype())?.broadcast_to(&spec.shape)
    } else if let Some(order) = if is_total { x.held_order() } else { x.memory_order() }
        && let Some(straight) = x.straightened(&order)
    {
        if is_total {
            return by_runs(&straight, fold, axes);
        }
        let axes: Axes = (0..x.rank()).filter(|&at| axes.contains(&order[at])).collect();
        by_runs(&straight, fold, &axes)?.permute(&value::inverse(&order))
    } else {
        by_runs(x, fold, axes)
    }
}

/// Folds each run of adjacent axes in turn. The first consumes `x` without storing it.
pub fn by_runs(x: &Value, fold: Fold, axes: &[usize]) -> Result<Value> {
    let mut result = x.widened()?;
    for run in axes.chunk_by(|a, b| a + 1 == *b).rev() {
        let (run, shape) = (run[0]..run[0] + run.len(), result.shape());
        let (outer, length, inner) = (
            shape.size_of(0..run.start),
            shape.size_of(run.clone()),
            shape.size_of(run.end..shape.rank()),
        );
        if length > 1 {
            let kept =
                Shape::from_fn(
                    shape.rank(),
                    |axis| if run.contains(&axis) { 1 } else { shape[axis] },
                );
            let (spec, reduction) =
                (result.spec().with_shape(kept), Reduction { fold, outer, length, inner });
            result = Value::filled(&spec, |buffer| {
                if value::is_small(result.spec()) {
                    Cpu::fold(&result.dense_tensor()?, reduction, buffer)
                } else {
                    backend(spec.device)?.reduce(&compile(&[&result])?, reduction, buffer)
                }
            })?;
        }
    }
    result.into_dtype(x.dtype())
}
