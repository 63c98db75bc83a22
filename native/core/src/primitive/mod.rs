//! The few operations from which all others are composed.

mod build;
mod composite;
mod display;
mod eval;
mod external;
mod formula;
mod matrices;

pub(crate) use build::check_reshape;
pub use external::{Callback, Foreign, Unique};
pub use formula::{Formula, Maths, Term};

use crate::sparse::SparseOp;
use crate::{Spec, Value};
use magnetite_ir::{
    Axes, ConvPart, DType, Device, Factor, Fold, Kernel, Layout, MapOp, Pool, Result, Scalar,
    Shape, Sweep,
};
use std::sync::Arc;

/// Each takes values whose shapes and dtypes its builder has checked, and gives one value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Prim {
    /// On operands of one shape.
    Map(MapOp),
    Cast(DType),
    Transfer(Device),
    /// A constant in the image of the operand.
    Fill(Scalar),
    /// Its operand, with less of its derivatives.
    Cut(Cut),
    /// Gives the first operand. The callback takes the others, the result and its cotangent, and
    /// gives the cotangents of those others.
    Custom(Unique<Callback>),
    Foreign(Unique<dyn Foreign>),
    Sparse(SparseOp),
    /// Gives the second operand, and makes the third the cotangent of the first: as it is, or
    /// `scaled` by the result's. All three have one shape.
    Loss {
        scaled: bool,
    },
    /// Its int64 operand, or an error if an element is out of bounds.
    Check(Arc<Bounds>),
    Reshape(Shape),
    Permute(Axes),
    /// To a shape of the same rank, if the operand is traced.
    Broadcast(Shape),
    /// The operand's elements at distinct positions of its row-major order.
    Window(Layout),
    /// The first operand, with the second in place of that window.
    Assign(Layout),
    Concat(usize),
    /// Over ascending axes, which remain with length 1.
    Reduce(Fold, Axes),
    Kernel(Kernel),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cut {
    /// The result is still recorded, but no derivative passes.
    Gradient,
    /// The result is not recorded at all.
    History,
    /// The result is on no tape. Transforms still differentiate it.
    Tape,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    low: i64,
    high: i64,
    /// The error, with `{}` for the offending value.
    complaint: String,
}

/// Applies a primitive. The innermost transform that traces any operand interprets it.
#[inline]
pub fn bind(prim: &Prim, operands: &[&Value]) -> Result<Value> {
    match operands.iter().filter_map(|operand| operand.tracer()).max_by_key(|tracer| tracer.rank) {
        None => eval::eval(prim, operands),
        Some(innermost) => innermost.interpret(prim, operands),
    }
}

impl Prim {
    /// What the result will be.
    #[inline]
    pub fn spec(&self, operands: &[&Value]) -> Result<Spec> {
        let mut spec = operands[0].spec().clone();
        match self {
            Self::Map(_)
            | Self::Fill(_)
            | Self::Cut(_)
            | Self::Custom(_)
            | Self::Loss { .. }
            | Self::Check(_)
            | Self::Assign(_) => {}
            Self::Foreign(function) => spec = function.spec(operands)?,
            Self::Sparse(op) => spec.shape = op.shape(operands),
            Self::Cast(dtype) => spec.dtype = *dtype,
            Self::Transfer(device) => spec.device = *device,
            Self::Reshape(shape) | Self::Broadcast(shape) => spec.shape = shape.clone(),
            Self::Permute(axes) => {
                spec.shape = Shape::from_fn(axes.len(), |axis| spec.shape[axes[axis]])
            }
            Self::Window(window) => spec.shape = window.shape.clone(),
            Self::Concat(axis) => {
                spec.shape[*axis] =
                    operands.iter().fold(0usize, |sum, x| sum.saturating_add(x.shape()[*axis]));
            }
            Self::Reduce(_, axes) => axes.iter().for_each(|&axis| spec.shape[axis] = 1),
            Self::Kernel(kernel) => (spec.shape, spec.dtype) = kernel_result(kernel, operands),
        }
        spec.shape.check()?;
        Ok(spec)
    }
}

fn kernel_result(kernel: &Kernel, operands: &[&Value]) -> (Shape, DType) {
    let (a, b, dtype) =
        (operands[0].shape(), operands[operands.len() - 1].shape(), operands[0].dtype());
    let planes = |leading: &[usize], sweeps: &[Sweep], side: fn(&Sweep) -> usize| -> Shape {
        leading.iter().copied().chain(sweeps.iter().map(side)).collect()
    };
    match kernel {
        Kernel::MatMul(transposes) => {
            let row = a.rank() - 2;
            let sides = [a[row + usize::from(transposes.0)], b[row + usize::from(!transposes.1)]];
            (a.splice(row..row + 2, &sides), dtype)
        }
        Kernel::Conv { part: ConvPart::Output, sweeps, .. } | Kernel::ConvLayer { sweeps, .. } => {
            (planes(&[a[0], b[0]], sweeps, |sweep| sweep.output), dtype)
        }
        Kernel::Conv { part: ConvPart::Input, sweeps, groups } => {
            (planes(&[b[0], a[1] * groups], sweeps, |sweep| sweep.input), dtype)
        }
        Kernel::Conv { part: ConvPart::Weight, sweeps, groups } => {
            (planes(&[b[1], a[1] / groups], sweeps, |sweep| sweep.kernel), dtype)
        }
        Kernel::Pool(Pool::Spread, sweeps) => (planes(&a[..1], sweeps, |sweep| sweep.input), dtype),
        Kernel::Pool(kind, sweeps) => (
            planes(&a[..1], sweeps, |sweep| sweep.output),
            if *kind == Pool::ArgMax { DType::I64 } else { dtype },
        ),
        Kernel::SparseProduct => ([operands[2].size() - 1, b[1]].into(), dtype),
        Kernel::Gather => (a.with(1, b[1]), dtype),
        Kernel::ScatterAdd(rows) => (a.with(1, *rows), dtype),
        Kernel::Owners(rows) => (a.with(1, *rows), dtype),
        Kernel::ArgSort { count, .. } => (a.with(1, *count), DType::I64),
        Kernel::BoxArgMax => ([a[0], b[1], a[2], b[2]].into(), DType::I64),
        Kernel::Factor(Factor::Determinant | Factor::LogDeterminant | Factor::DeterminantSign) => {
            (a.splice(a.rank() - 2..a.rank(), &[1, 1]), dtype)
        }
        Kernel::Factor(_) => (b.clone(), dtype),
        Kernel::Sample(_) => (b.clone(), DType::F64),
        Kernel::ArgExtreme { .. } => (a.with(1, 1), DType::I64),
        Kernel::Trellis
        | Kernel::Sort { .. }
        | Kernel::LayerNorm { .. }
        | Kernel::NormSlope { .. }
        | Kernel::SoftmaxSlope { .. }
        | Kernel::CumSum { .. }
        | Kernel::Softmax { .. } => (a.clone(), dtype),
        Kernel::Random { count, dtype, .. } => (a.with(a.rank() - 1, *count), *dtype),
    }
}
