//! Fused kernels as other primitives. A transform that has no rule for one sees these forms.

use super::{Prim, bind};
use crate::{Maths, Value};
use magnetite_ir::{DType, Fold, Kernel, MapOp, Result, Scalar, Shape, Sweeps};
use smallvec::SmallVec;

impl Prim {
    /// The same result from other primitives, if it has such a form.
    #[inline]
    pub(crate) fn composite(&self, operands: &[&Value]) -> Option<Result<Value>> {
        match *self {
            Self::Kernel(Kernel::Sort { descending }) => Some(sort(operands[0], descending)),
            Self::Kernel(Kernel::LayerNorm { epsilon }) => {
                Some(layer_norm(operands, epsilon.to_f64()))
            }
            Self::Kernel(Kernel::NormSlope { epsilon }) => {
                Some(norm_slope(operands, epsilon.to_f64()))
            }
            Self::Kernel(Kernel::SoftmaxSlope { log }) => Some(softmax_slope(operands, log)),
            Self::Kernel(Kernel::ConvLayer { ref sweeps, groups, is_rectified }) => {
                let y = conv_layer(operands, sweeps.clone(), groups);
                Some(if is_rectified { y.and_then(|y| y.apply(MapOp::Relu).value()) } else { y })
            }
            Self::Kernel(Kernel::Trellis) => Some(trellis(operands[0], operands[1], operands[2])),
            _ => None,
        }
    }
}

fn sort(x: &Value, descending: bool) -> Result<Value> {
    let order = x.arg_sort(1, descending, x.shape()[1])?;
    x.reshape(x.shape().inserting(2, 1))?.gather(&order)?.reshape(x.shape())
}

fn row_means(x: impl Maths) -> Result<Value> {
    let x = x.value()?;
    (&x.sum(&[1])? / x.shape()[1] as f64).value()
}

/// The standardised rows, and the factor of each.
fn standardised(x: &Value, epsilon: f64) -> Result<(Value, Value)> {
    let centred = (x - row_means(x)?).value()?;
    let scale = (1.0 / (&row_means(centred.square())? + epsilon).sqrt()).value()?;
    Ok(((&centred * &scale).value()?, scale))
}

fn layer_norm(operands: &[&Value], epsilon: f64) -> Result<Value> {
    let (x, _) = standardised(&operands[0].widened()?, epsilon)?;
    (&x * operands[1] + operands[2]).value()?.cast(operands[0].dtype())
}

fn norm_slope(operands: &[&Value], epsilon: f64) -> Result<Value> {
    let (x, scale) = standardised(&operands[0].widened()?, epsilon)?;
    let v = &(&operands[1].widened()? * operands[2]).value()?;
    ((v - row_means(v)? - &x * row_means(&x * v)?) * scale).value()?.cast(operands[0].dtype())
}

fn softmax_slope(operands: &[&Value], log: bool) -> Result<Value> {
    let (y, g) = (&operands[0].widened()?, &operands[1].widened()?);
    let last = &[y.rank() - 1];
    if log {
        g - y.apply(MapOp::Exp) * g.sum(last)?
    } else {
        y * (g - (g * y).value()?.sum(last)?)
    }
    .value()?
    .cast(operands[0].dtype())
}

fn conv_layer(operands: &[&Value], sweeps: Sweeps, groups: usize) -> Result<Value> {
    let (y, biases) = (operands[0].conv(operands[1], sweeps, groups)?, operands[2]);
    let along_filters =
        Shape::from_fn(y.rank() - 1, |axis| if axis == 0 { biases.size() } else { 1 });
    (&y + biases.reshape(along_filters)?).value()
}

fn trellis(scores: &Value, tolls: &Value, first: &Value) -> Result<Value> {
    let (count, mut rows) = (first.size(), vec![first.reshape([1, first.size()])?]);
    let edge = Value::constant(first.spec().with_shape([1, 2]), f64::NEG_INFINITY);
    for step in 0..scores.shape()[0] {
        let above = Value::concat(&[&edge, &rows[step]], 1)?;
        let moves = (tolls
            + Value::concat(&[&above.slice(1, 1..count + 1)?, &above.slice(1, 0..count)?], 0)?)
        .value()?;
        let ways = Value::concat(&[&rows[step], &moves], 0)?;
        rows.push((&ways.log_sum_exp(0)? + scores.slice(0, step..step + 1)?).value()?);
    }
    Value::concat(&rows.iter().collect::<Vec<_>>(), 0)?.slice(0, 1..rows.len())
}

/// For a kernel that only a CPU has.
fn on_host_or_composite(kernel: Kernel, operands: &[&Value]) -> Result<Value> {
    let (prim, is_gpu) = (Prim::Kernel(kernel), operands[0].device().is_gpu());
    is_gpu.then(|| prim.composite(operands)).flatten().unwrap_or_else(|| bind(&prim, operands))
}

impl Value {
    /// Along an axis, which remains with length 1.
    pub fn log_sum_exp(&self, axis: usize) -> Result<Self> {
        let peak = self.detach()?.reduce(Fold::Max, &[axis])?;
        ((self - &peak).apply(MapOp::Exp).value()?.sum(&[axis])?.apply(MapOp::Log) + peak).value()
    }

    /// [`conv`](Self::conv), plus a vector with a bias for each filter.
    pub fn conv_layer(
        &self,
        weight: &Self,
        biases: &Self,
        sweeps: Sweeps,
        groups: usize,
    ) -> Result<Self> {
        let operands = [self, weight, biases];
        operands.iter().try_for_each(|other| self.check_kind(other))?;
        let has_kernel = matches!(self.dtype(), DType::F32 | DType::F64) && !self.device().is_gpu();
        if !has_kernel || self.size() == 0 {
            return conv_layer(&operands, sweeps, groups);
        }
        bind(&Prim::Kernel(Kernel::ConvLayer { sweeps, groups, is_rectified: false }), &operands)
    }

    /// See [`Kernel::NormSlope`].
    pub(crate) fn norm_slope(
        &self,
        direction: &Self,
        factors: &Self,
        epsilon: Scalar,
    ) -> Result<Self> {
        on_host_or_composite(Kernel::NormSlope { epsilon }, &[self, direction, factors])
    }

    /// See [`Kernel::SoftmaxSlope`].
    pub(crate) fn softmax_slope(&self, cotangent: &Self, log: bool) -> Result<Self> {
        on_host_or_composite(Kernel::SoftmaxSlope { log }, &[self, cotangent])
    }

    /// See [`Kernel::Trellis`].
    pub fn trellis(&self, tolls: &Self, first: &Self) -> Result<Self> {
        bind(&Prim::Kernel(Kernel::Trellis), &[self, tolls, first])
    }

    /// Runs a kernel on an axis as the rows of a matrix.
    pub(super) fn by_rows(&self, axis: usize, kernel: Kernel, others: &[&Self]) -> Result<Self> {
        let (last, outer) = (self.rank() - 1, self.shape().without(axis));
        let rows = self.move_axis(axis, last)?.reshape([outer.size(), self.shape()[axis]])?;
        let operands: SmallVec<_, 3> = [&rows].into_iter().chain(others.iter().copied()).collect();
        let result = bind(&Prim::Kernel(kernel), &operands)?;
        let shape = outer.inserting(last, result.shape()[1]);
        result.into_shape(shape)?.move_axis(last, axis)
    }

    /// In the order of [`arg_sort`](Self::arg_sort).
    pub fn sort(&self, axis: usize, descending: bool) -> Result<Self> {
        match self.unstretched() {
            Some(own) => own.sort(axis, descending)?.broadcast_to(self.shape()),
            None => self.by_rows(axis, Kernel::Sort { descending }, &[]),
        }
    }

    /// Along the last axis of floats, with vectors of that length in their accumulator's dtype.
    pub fn layer_norm(&self, factors: &Self, offsets: &Self, epsilon: f64) -> Result<Self> {
        self.check_device(factors)?;
        factors.check_kind(offsets)?;
        let kernel = Kernel::LayerNorm { epsilon: epsilon.into() };
        self.by_rows(self.rank() - 1, kernel, &[factors, offsets])
    }
}
