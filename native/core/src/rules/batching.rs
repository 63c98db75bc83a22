//! Each primitive over a leading batch axis, as primitives.

use crate::Value;
use crate::primitive::{Prim, bind};
use magnetite_ir::{ConvPart, Kernel, Result, Sweeps, Transposes};

/// An operand, and whether it has the batch axis.
pub type Operand<'a> = (&'a Value, bool);

pub fn batch(prim: &Prim, operands: &[Operand], size: usize) -> Result<Value> {
    let shifted = |axes: &[usize]| axes.iter().map(|axis| axis + 1).collect::<Vec<_>>();
    // The elements in one member of the first operand.
    let member = operands[0].0.size() / if operands[0].1 { size } else { 1 };
    let batched = match prim {
        Prim::Reshape(shape) => Prim::Reshape(shape.inserting(0, size)),
        Prim::Broadcast(shape) => Prim::Broadcast(shape.inserting(0, size)),
        Prim::Permute(axes) => Prim::Permute([0].into_iter().chain(shifted(axes)).collect()),
        Prim::Window(window) => Prim::Window(window.clone().inserting(0, size, member as isize)),
        Prim::Assign(window) => Prim::Assign(window.clone().inserting(0, size, member as isize)),
        Prim::Concat(axis) => Prim::Concat(axis + 1),
        Prim::Foreign(_) => return one_by_one(prim, operands, size),
        Prim::Sparse(_) => unreachable!("vmap composes those from others"),
        Prim::Reduce(fold, axes) => Prim::Reduce(*fold, shifted(axes).into()),
        Prim::Kernel(kernel) => match (kernel, operands) {
            // A shared operand is used once, not stretched.
            (Kernel::MatMul(Transposes(false, _)), &[(a, true), (b, false)]) if b.rank() == 2 => {
                return split(&bind(prim, &[&merge(a, 0)?, b])?, 0, size);
            }
            (Kernel::Gather, &[(x, false), (indices, true)]) => {
                return split(&x.gather(&merge(indices, 1)?)?, 1, size);
            }
            (Kernel::Gather | Kernel::ScatterAdd(_), &[x, indices]) => {
                return split(&indexed(prim, &stretch(x, size)?, indices)?, 0, size);
            }
            (Kernel::Conv { part, sweeps, groups }, _) => {
                return conv(prim, *part, sweeps, *groups, operands, size);
            }
            (
                Kernel::MatMul(_)
                | Kernel::Softmax { .. }
                | Kernel::Factor(_)
                | Kernel::Random { .. }
                | Kernel::Sample(_),
                _,
            ) => prim.clone(),
            // The others already treat their first axis as a batch.
            _ => {
                return split(
                    &bind_all(prim, operands, |_, x| merge(&stretch(x, size)?, 0))?,
                    0,
                    size,
                );
            }
        },
        Prim::Map(_)
        | Prim::Cast(_)
        | Prim::Transfer(_)
        | Prim::Fill(_)
        | Prim::Cut(_)
        | Prim::Custom(_)
        | Prim::Loss { .. }
        | Prim::Check(_) => prim.clone(),
    };
    bind_all(&batched, operands, |_, x| stretch(x, size))
}

/// Foreign code knows nothing of batches.
fn one_by_one(prim: &Prim, operands: &[Operand], size: usize) -> Result<Value> {
    let member = |index: usize| {
        let y = bind_all(prim, operands, |_, (x, batched)| {
            if batched {
                x.slice(0, index..index + 1)?.reshape(&x.shape()[1..])
            } else {
                Ok(x.clone())
            }
        })?;
        y.reshape(y.shape().inserting(0, 1))
    };
    Value::concat(&(0..size).map(member).collect::<Result<Vec<_>>>()?.iter().collect::<Vec<_>>(), 0)
}

/// The operand with a batch axis.
pub fn stretch((x, batched): Operand, size: usize) -> Result<Value> {
    if batched { Ok(x.clone()) } else { x.broadcast_to(&x.shape().inserting(0, size)) }
}

fn bind_all(
    prim: &Prim,
    operands: &[Operand],
    prepare: impl Fn(usize, Operand) -> Result<Value>,
) -> Result<Value> {
    let prepared =
        operands.iter().enumerate().map(|(i, &x)| prepare(i, x)).collect::<Result<Vec<_>>>()?;
    bind(prim, &prepared.iter().collect::<Vec<_>>())
}

/// Folds the batch into an axis of the members.
fn merge(x: &Value, axis: usize) -> Result<Value> {
    let moved = x.move_axis(0, axis)?;
    let shape = moved.shape();
    moved.reshape(shape.splice(axis..axis + 2, &[shape[axis] * shape[axis + 1]]))
}

/// Undoes [`merge`].
fn split(x: &Value, axis: usize, size: usize) -> Result<Value> {
    x.reshape(x.shape().splice(axis..axis + 1, &[size, x.shape()[axis] / size]))?.move_axis(axis, 0)
}

/// Gathers or scatters with the batch folded in. One row of indices for everything stays one.
fn indexed(prim: &Prim, x: &Value, (indices, batched): Operand) -> Result<Value> {
    if !batched && indices.shape()[0] == 1 {
        return bind(prim, &[&merge(x, 0)?, indices]);
    }
    let each = x.shape().splice(2..4, &indices.shape()[indices.rank() - 1..]);
    bind(prim, &[&merge(x, 0)?, &merge(&indices.broadcast_to(&each)?, 0)?])
}

/// With a shared weight the batch joins the images. Otherwise each member becomes its own groups.
fn conv(
    prim: &Prim,
    part: ConvPart,
    sweeps: &Sweeps,
    groups: usize,
    operands: &[Operand],
    size: usize,
) -> Result<Value> {
    let weight = match part {
        ConvPart::Input => Some(0),
        ConvPart::Output => Some(1),
        ConvPart::Weight => None,
    };
    if weight.is_some_and(|index| !operands[index].1) {
        let images = |_, (x, batched): Operand| if batched { merge(x, 0) } else { Ok(x.clone()) };
        return split(&bind_all(prim, operands, images)?, 0, size);
    }
    let grouped =
        Prim::Kernel(Kernel::Conv { part, sweeps: sweeps.clone(), groups: groups * size });
    let result = bind_all(&grouped, operands, |i, x| {
        merge(&stretch(x, size)?, usize::from(Some(i) != weight))
    })?;
    split(&result, usize::from(weight.is_some()), size)
}
