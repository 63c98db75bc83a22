//! Forward and reverse derivatives of the primitives.

use super::{factors, partials};
use crate::primitive::{Cut, Prim, bind};
use crate::sparse::SparseOp;
use crate::{Maths, Value};
use magnetite_ir::{
    Axes, ConvPart, Factor, Fold, Kernel, MapOp, Pool, Result, Scalar, Sweeps, Transposes, bail,
};
use smallvec::SmallVec;

/// The values that a derivative reads, beyond their shapes. A tape keeps no others.
#[derive(Clone, Copy)]
pub struct Needs(u8);

impl Needs {
    pub const NOTHING: Self = Self(0);
    pub const OPERANDS: Self = Self(0b111);
    pub const RESULT: Self = Self(0b1000);

    /// The third and those after it count as one.
    pub fn operand(index: usize) -> Self {
        Self(1 << index.min(2))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn includes(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// What the derivative of `result` by operand `i` reads, or `None` if it is zero.
pub fn needs(prim: &Prim, i: usize, operand: &Value, result: &Value) -> Option<Needs> {
    if !operand.dtype().is_float() || !result.dtype().is_float() {
        return None;
    }
    Some(match prim {
        Prim::Loss { .. } if i == 0 => Needs::operand(2),
        Prim::Fill(_)
        | Prim::Cut(Cut::Gradient | Cut::History)
        | Prim::Sparse(SparseOp::Support)
        | Prim::Loss { .. }
        | Prim::Kernel(Kernel::Sample(_) | Kernel::Factor(Factor::DeterminantSign)) => return None,
        Prim::Kernel(Kernel::Factor(_)) => Needs::operand(0).and(Needs::RESULT),
        Prim::Custom(_) | Prim::Foreign(_) => Needs::OPERANDS.and(Needs::RESULT),
        Prim::Sparse(SparseOp::TakeRows | SparseOp::AddRows(_)) => Needs::operand(1),
        Prim::Map(op) => return partials::needs(*op, i),
        Prim::Reduce(Fold::Max | Fold::Min, _) => Needs::OPERANDS.and(Needs::RESULT),
        Prim::Kernel(Kernel::Softmax { .. }) => Needs::RESULT,
        Prim::Kernel(Kernel::Pool(Pool::Max, _) | Kernel::LayerNorm { .. }) => Needs::OPERANDS,
        Prim::Kernel(
            Kernel::MatMul(_) | Kernel::Conv { .. } | Kernel::Gather | Kernel::ScatterAdd(_),
        ) => Needs::operand(1 - i),
        _ => Needs::NOTHING,
    })
}

/// The tangent of the result `y`, given at least one tangent for which [`needs`] is not `None`.
pub fn jvp(
    prim: &Prim,
    operands: &[&Value],
    y: &Value,
    tangents: &[Option<&Value>],
) -> Result<Value> {
    if matches!(prim, Prim::Assign(_) | Prim::Concat(_)) {
        // Linear in all operands together.
        let filled: Vec<_> = operands
            .iter()
            .zip(tangents)
            .map(|(x, t)| t.map_or_else(|| x.like(0), Value::clone))
            .collect();
        return bind(prim, &filled.iter().collect::<Vec<_>>());
    }
    let mut terms = tangents
        .iter()
        .enumerate()
        .filter_map(|(i, t)| Some(jvp_term(prim, i, operands, y, (*t)?)));
    let first = terms.next().expect("there is a tangent")?;
    terms.try_fold(first, |sum, term| (&sum + term?).value())
}

fn jvp_term(prim: &Prim, i: usize, operands: &[&Value], y: &Value, t: &Value) -> Result<Value> {
    let x = operands[0];
    match prim {
        Prim::Map(op) => partials::partial(*op, i, operands, y, t),
        Prim::Reduce(Fold::Max | Fold::Min, axes) => (t * shares(x, y, axes)?).value()?.sum(axes),
        // The Jacobian of softmax is symmetric.
        Prim::Kernel(Kernel::Softmax { log: false }) => y.softmax_slope(t, false),
        Prim::Kernel(Kernel::Softmax { log: true }) => {
            let (powers, t) = (y.widened()?.apply(MapOp::Exp).value()?, t.widened()?);
            (&t - (&powers * &t).value()?.sum(&[y.rank() - 1])?).value()?.cast(y.dtype())
        }
        Prim::Kernel(Kernel::Pool(Pool::Max, sweeps)) => {
            as_rows(t)?.gather(&winners(x, sweeps)?)?.reshape(y.shape())
        }
        &Prim::Kernel(Kernel::LayerNorm { epsilon }) => match i {
            0 => {
                let slope =
                    x.widened()?.norm_slope(&t.widened()?, &operands[1].like(1), epsilon)?;
                (&slope * operands[1]).value()
            }
            1 => (&standardised(operands, epsilon)? * t).value(),
            _ => t.broadcast_to(y.shape()),
        }?
        .cast(y.dtype()),
        Prim::Foreign(function) => function.derivative(i, true, operands, y, t),
        Prim::Kernel(Kernel::Factor(factor)) => factors::jvp(*factor, i, x, y, t),
        Prim::Loss { .. } => bail!(
            "its gradient is not the derivative of its result, so it has no forward mode. Use grad."
        ),
        // Linear in each operand alone.
        _ => {
            let mut operands = SmallVec::<_, 2>::from(operands);
            operands[i] = t;
            bind(prim, &operands)
        }
    }
}

/// The cotangent of operand `i`, for which [`needs`] is not `None`, given that of the result `y`.
pub fn vjp(prim: &Prim, i: usize, operands: &[&Value], y: &Value, g: &Value) -> Result<Value> {
    let x = operands[i];
    match prim {
        Prim::Map(op) => partials::partial(*op, i, operands, y, g),
        Prim::Cast(_) => g.cast(x.dtype()),
        Prim::Transfer(_) => g.to_device(x.device()),
        Prim::Reshape(_) => g.reshape(x.shape()),
        Prim::Permute(axes) => {
            let mut inverse: Axes = (0..axes.len()).collect();
            inverse.sort_by_key(|&axis| axes[axis]);
            g.permute(&inverse)
        }
        Prim::Broadcast(shape) => {
            g.sum(&(0..x.rank()).filter(|&axis| x.shape()[axis] != shape[axis]).collect::<Axes>())
        }
        Prim::Window(window) => x.like(0).assigned(window, g),
        Prim::Assign(window) if i == 0 => g.assigned(window, &operands[1].like(0)),
        Prim::Assign(window) => g.window(window),
        Prim::Concat(axis) => {
            let start = operands[..i].iter().map(|part| part.shape()[*axis]).sum();
            g.slice(*axis, start..start + x.shape()[*axis])
        }
        Prim::Reduce(Fold::Sum, _) => g.broadcast_to(x.shape()),
        Prim::Reduce(_, axes) => (g * shares(x, y, axes)?).value(),
        Prim::Loss { scaled: true } => (g * operands[2]).value(),
        Prim::Loss { scaled: false } => Ok(operands[2].clone()),
        Prim::Kernel(kernel) => kernel_vjp(kernel, i, operands, y, g),
        Prim::Foreign(function) => function.derivative(i, false, operands, y, g),
        Prim::Sparse(SparseOp::TakeRows) => g.add_rows(operands[1], x.shape()[0]),
        Prim::Sparse(SparseOp::AddRows(_)) => g.take_rows(operands[1]),
        // The other operands of `Custom` get theirs from its callback, all at once.
        Prim::Sparse(SparseOp::Store(_)) | Prim::Cut(Cut::Tape) | Prim::Custom(_) => Ok(g.clone()),
        Prim::Fill(_) | Prim::Cut(_) | Prim::Sparse(_) | Prim::Check(_) => Ok(x.like(0)),
    }
}

fn kernel_vjp(
    kernel: &Kernel,
    i: usize,
    operands: &[&Value],
    y: &Value,
    g: &Value,
) -> Result<Value> {
    let (a, b) = (operands[0], operands[operands.len() - 1]);
    let transposed = |kernel| bind(&Prim::Kernel(kernel), &[g]);
    match *kernel {
        Kernel::MatMul(Transposes(ta, tb)) => match (i, ta, tb) {
            (0, false, _) => g.matmul(b, Transposes(false, !tb)),
            (0, true, _) => b.matmul(g, Transposes(tb, true)),
            (_, _, false) => a.matmul(g, Transposes(!ta, false)),
            (_, _, true) => g.matmul(a, Transposes(true, ta)),
        },
        Kernel::Conv { part, ref sweeps, groups } => {
            // With the cotangent in the result's place, solve for the operand instead.
            let mut arrays = vec![a, b];
            arrays.insert(part as usize, g);
            let wanted = i + usize::from(i >= part as usize);
            arrays.remove(wanted);
            let part = [ConvPart::Input, ConvPart::Weight, ConvPart::Output][wanted];
            bind(&Prim::Kernel(Kernel::Conv { part, sweeps: sweeps.clone(), groups }), &arrays)
        }
        Kernel::Pool(Pool::Max, ref sweeps) => as_rows(g)?
            .scatter_add(&winners(a, sweeps)?, a.shape().around(0)[2])?
            .reshape(a.shape()),
        Kernel::Pool(Pool::Sum, ref sweeps) => {
            transposed(Kernel::Pool(Pool::Spread, sweeps.clone()))
        }
        Kernel::Pool(Pool::Spread, ref sweeps) => {
            transposed(Kernel::Pool(Pool::Sum, sweeps.clone()))
        }
        Kernel::Gather => g.scatter_add(b, a.shape()[1]),
        Kernel::ScatterAdd(_) => g.gather(b),
        Kernel::CumSum { reverse } => transposed(Kernel::CumSum { reverse: !reverse }),
        Kernel::Softmax { log } => y.softmax_slope(g, log),
        Kernel::LayerNorm { epsilon } => match i {
            0 => a.norm_slope(g, operands[1], epsilon),
            1 => (&g.widened()? * standardised(operands, epsilon)?)
                .value()?
                .sum(&[0])?
                .reshape(operands[i].shape()),
            _ => g.widened()?.sum(&[0])?.reshape(b.shape()),
        },
        Kernel::Trellis
        | Kernel::Sort { .. }
        | Kernel::ConvLayer { .. }
        | Kernel::NormSlope { .. }
        | Kernel::SoftmaxSlope { .. }
        | Kernel::SparseProduct => unreachable!("no tape records {kernel:?}"),
        Kernel::Factor(factor) => factors::vjp(factor, i, a, y, g),
        Kernel::Pool(Pool::ArgMax, _)
        | Kernel::ArgExtreme { .. }
        | Kernel::ArgSort { .. }
        | Kernel::BoxArgMax
        | Kernel::Owners(_)
        | Kernel::Sample(_)
        | Kernel::Random { .. } => Ok(a.like(0)),
    }
}

/// Each element's part in an extreme: ties share equally.
fn shares(x: &Value, extreme: &Value, axes: &[usize]) -> Result<Value> {
    let ties = x.combine(MapOp::Eq, extreme).value()?.cast(x.dtype().accumulator())?;
    (&ties / ties.sum(axes)?).value()?.cast(x.dtype())
}

/// What a layer norm has before its factors and offsets.
fn standardised(operands: &[&Value], epsilon: Scalar) -> Result<Value> {
    operands[0].widened()?.layer_norm(&operands[1].like(1), &operands[2].like(0), epsilon.to_f64())
}

/// Planes as `gather` sees them: rows of one element.
fn as_rows(planes: &Value) -> Result<Value> {
    let [_, count, size] = planes.shape().around(0);
    planes.reshape([count, size, 1])
}

/// Where in its plane each maximum came from.
fn winners(x: &Value, sweeps: &Sweeps) -> Result<Value> {
    let positions = x.pool(Pool::ArgMax, sweeps.clone())?;
    positions.reshape(&positions.shape().around(0)[1..])
}
