//! The methods that check their arguments and bind a primitive.

use super::{Bounds, Cut, Prim, bind};
use crate::{Value, value};
use magnetite_ir::{
    Axes, ConvPart, DType, Device, Fold, Kernel, Layout, MapOp, Pool, Result, Scalar, Shape,
    Sweeps, Transposes, ensure,
};
use std::ops::{Range, RangeInclusive};

impl Value {
    pub(crate) fn bind(&self, prim: Prim) -> Result<Self> {
        bind(&prim, &[self])
    }

    #[inline]
    pub fn check_device(&self, other: &Self) -> Result<()> {
        let (ours, theirs) = (self.device(), other.device());
        ensure!(
            ours == theirs,
            "the arrays are on different devices, {ours} and {theirs}. Copy one to the other's."
        );
        Ok(())
    }

    #[inline]
    pub fn check_kind(&self, other: &Self) -> Result<()> {
        let (ours, theirs) = (self.dtype(), other.dtype());
        ensure!(
            ours == theirs,
            "the arrays have different dtypes, {ours} and {theirs}. Cast one to the other's."
        );
        self.check_device(other)
    }

    pub fn check_float(&self) -> Result<()> {
        ensure!(
            self.dtype().is_float(),
            "needs a floating-point array, not {}. Cast it first.",
            self.dtype()
        );
        Ok(())
    }

    /// Applies `op` with broadcasting. The dtype must be one that `op` takes.
    #[inline]
    pub fn map(op: MapOp, operands: &[&Self]) -> Result<Self> {
        let (first, rest) = (operands[0], &operands[1..]);
        rest.iter().try_for_each(|other| first.check_kind(other))?;
        if rest.iter().all(|other| other.shape() == first.shape()) {
            return bind(&Prim::Map(op), operands);
        }
        Self::map_stretched(op, operands)
    }

    fn map_stretched(op: MapOp, operands: &[&Self]) -> Result<Self> {
        let (first, mut spec) = (operands[0], operands[0].spec().clone());
        for other in &operands[1..] {
            spec.shape = spec.shape.broadcast(other.shape())?;
        }
        spec.shape.check()?;
        // No transform needs to see these broadcasts, so they need no values of their own.
        if value::is_small(&spec) && operands.iter().all(|x| x.is_computed()) {
            return value::map_now(op, &spec, operands);
        }
        let shape = spec.shape;
        let mut stretched = [None, None, None];
        let mut all = [first; 3];
        for ((slot, operand), &x) in stretched.iter_mut().zip(&mut all).zip(operands) {
            *operand = if *x.shape() == shape { x } else { slot.insert(x.broadcast_to(&shape)?) };
        }
        bind(&Prim::Map(op), &all[..operands.len()])
    }

    #[inline]
    pub fn cast(&self, dtype: DType) -> Result<Self> {
        if dtype == self.dtype() { Ok(self.clone()) } else { self.bind(Prim::Cast(dtype)) }
    }

    /// As the dtype that its sums are kept in.
    pub fn widened(&self) -> Result<Self> {
        self.cast(self.dtype().accumulator())
    }

    pub fn to_device(&self, device: Device) -> Result<Self> {
        if device == self.device() { Ok(self.clone()) } else { self.bind(Prim::Transfer(device)) }
    }

    /// A constant like this value that, unlike [`like`](Self::like), stays on the tape.
    pub fn fill(&self, value: impl Into<Scalar>) -> Result<Self> {
        self.bind(Prim::Fill(value.into()))
    }

    pub fn stop_gradient(&self) -> Result<Self> {
        self.bind(Prim::Cut(Cut::Gradient))
    }

    /// As [`stop_gradient`](Self::stop_gradient), but nothing is recorded.
    pub fn detach(&self) -> Result<Self> {
        self.bind(Prim::Cut(Cut::History))
    }

    /// `output`, as a loss layer over this value, whose cotangent will be `gradient`: times the
    /// output's own cotangent only if `scaled`.
    pub fn loss(&self, output: &Self, gradient: &Self, scaled: bool) -> Result<Self> {
        let like_this = |x: &Self| x.cast(self.dtype())?.broadcast_to(self.shape());
        bind(&Prim::Loss { scaled }, &[self, &like_this(output)?, &like_this(gradient)?])
    }

    /// This value as int64, or the error `complaint`, where `{}` is an element out of `range`.
    /// Unlike reading the elements, it works under `jit` and `vmap`.
    pub fn within(&self, range: RangeInclusive<i64>, complaint: impl Into<String>) -> Result<Self> {
        let bounds =
            Bounds { low: *range.start(), high: *range.end(), complaint: complaint.into() };
        self.cast(DType::I64)?.bind(Prim::Check(bounds.into()))
    }

    #[inline]
    pub fn reshape(&self, shape: impl Into<Shape>) -> Result<Self> {
        let shape = shape.into();
        if shape == *self.shape() {
            return Ok(self.clone());
        }
        check_reshape(self.shape(), &shape)?;
        self.dense_as(&shape).map_or_else(|| self.bind(Prim::Reshape(shape)), Ok)
    }

    /// Axis `i` of the result is axis `axes[i]`, of which there is each once.
    pub fn permute(&self, axes: &[usize]) -> Result<Self> {
        if axes.is_sorted() { Ok(self.clone()) } else { self.bind(Prim::Permute(axes.into())) }
    }

    pub fn move_axis(&self, from: usize, to: usize) -> Result<Self> {
        if from == to {
            return Ok(self.clone());
        }
        let mut axes: Axes = (0..self.rank()).filter(|&axis| axis != from).collect();
        axes.insert(to, from);
        self.permute(&axes)
    }

    pub fn broadcast_to(&self, shape: &Shape) -> Result<Self> {
        if shape == self.shape() {
            return Ok(self.clone());
        }
        let fits = self.shape().broadcast(shape).is_ok_and(|common| common == *shape);
        ensure!(fits, "cannot broadcast {} to {shape}", self.shape());
        // Only the rules need the ranks to be equal.
        let added = if self.is_traced() { shape.rank() - self.rank() } else { 0 };
        let padded = Shape::from_fn(added + self.rank(), |axis| {
            axis.checked_sub(added).map_or(1, |axis| self.shape()[axis])
        });
        self.reshape(padded)?.bind(Prim::Broadcast(shape.clone()))
    }

    /// The elements at a window of distinct positions within this value's row-major order.
    pub fn window(&self, window: &Layout) -> Result<Self> {
        if window.shape.size() == self.size() && window.is_dense() {
            return self.reshape(&window.shape);
        }
        self.bind(Prim::Window(window.clone()))
    }

    /// A range that lies within an axis.
    pub fn slice(&self, axis: usize, range: Range<usize>) -> Result<Self> {
        self.window(&Layout::dense(self.shape()).sliced(axis, range.start, range.len(), 1))
    }

    /// This value with `update`, broadcast, in place of a window.
    pub fn assigned(&self, window: &Layout, update: &Self) -> Result<Self> {
        self.check_kind(update)?;
        bind(&Prim::Assign(window.clone()), &[self, &update.broadcast_to(&window.shape)?])
    }

    /// Joins at least one value along an axis that the first has.
    pub fn concat(parts: &[&Self], axis: usize) -> Result<Self> {
        let first = parts[0];
        for part in parts {
            first.check_kind(part)?;
            ensure!(
                part.rank() == first.rank()
                    && part.shape().without(axis) == first.shape().without(axis),
                "cannot join {} and {} along axis {axis}: their other lengths differ",
                first.shape(),
                part.shape()
            );
        }
        bind(&Prim::Concat(axis), parts)
    }

    /// Folds distinct axes, which remain with length 1.
    pub fn reduce(&self, fold: Fold, axes: &[usize]) -> Result<Self> {
        let empty = axes.iter().any(|&axis| self.shape()[axis] == 0);
        ensure!(fold == Fold::Sum || !empty, "an empty axis of {} has no extreme", self.shape());
        let mut axes = Axes::from(axes);
        axes.sort_unstable();
        self.bind(Prim::Reduce(fold, axes))
    }

    pub fn sum(&self, axes: &[usize]) -> Result<Self> {
        self.reduce(Fold::Sum, axes)
    }

    /// Runs a kernel that works along axis 1.
    fn along(&self, axis: usize, kernel: Kernel) -> Result<Self> {
        if axis == 1 {
            return self.bind(Prim::Kernel(kernel));
        }
        let result = self.reshape(self.shape().around(axis))?.bind(Prim::Kernel(kernel))?;
        let shape = self.shape().with(axis, result.shape()[1]);
        result.into_shape(shape)
    }

    pub fn cumsum(&self, axis: usize) -> Result<Self> {
        self.along(axis, Kernel::CumSum { reverse: false })
    }

    /// Int64 positions along an axis, which remains with length 1.
    pub fn arg_extreme(&self, axis: usize, largest: bool) -> Result<Self> {
        ensure!(self.shape()[axis] > 0, "an empty axis of {} has no extreme", self.shape());
        self.along(axis, Kernel::ArgExtreme { largest })
    }

    /// The int64 positions of the first `count` along an axis, in a stable order with NaN largest.
    pub fn arg_sort(&self, axis: usize, descending: bool, count: usize) -> Result<Self> {
        self.by_rows(axis, Kernel::ArgSort { descending, count }, &[])
    }

    /// See [`Kernel::Owners`].
    pub fn owners(&self, rows: usize) -> Result<Self> {
        self.bind(Prim::Kernel(Kernel::Owners(rows)))
    }

    /// See [`Kernel::BoxArgMax`].
    pub fn box_arg_max(&self, boxes: &Self) -> Result<Self> {
        self.check_device(boxes)?;
        self.check_float()?;
        bind(&Prim::Kernel(Kernel::BoxArgMax), &[self, boxes])
    }

    pub fn softmax(&self, axis: usize, log: bool) -> Result<Self> {
        self.check_float()?;
        if axis + 1 == self.rank() {
            return self.bind(Prim::Kernel(Kernel::Softmax { log }));
        }
        self.composite_softmax(axis, log)
    }

    /// Serves the axes that the fused kernel does not, and is that kernel's test.
    fn composite_softmax(&self, axis: usize, log: bool) -> Result<Self> {
        use crate::Maths;
        if self.size() == 0 {
            return Ok(self.clone());
        }
        let x = self.widened()?;
        let shifted = (&x - x.stop_gradient()?.reduce(Fold::Max, &[axis])?).value()?;
        let powers = shifted.apply(MapOp::Exp).value()?;
        let total = powers.sum(&[axis])?;
        if log { &shifted - total.apply(MapOp::Log) } else { &powers / total }
            .value()?
            .cast(self.dtype())
    }

    /// The product of stacks of matrices whose lengths fit.
    pub fn matmul(&self, other: &Self, transposes: Transposes) -> Result<Self> {
        self.check_kind(other)?;
        self.check_float()?;
        bind(&Prim::Kernel(Kernel::MatMul(transposes)), &[self, other])
    }

    /// Convolves an input and a weight whose lengths fit the sweeps and the groups.
    pub fn conv(&self, weight: &Self, sweeps: Sweeps, groups: usize) -> Result<Self> {
        self.check_kind(weight)?;
        self.check_float()?;
        bind(
            &Prim::Kernel(Kernel::Conv { part: ConvPart::Output, sweeps, groups }),
            &[self, weight],
        )
    }

    /// The input of the convolution whose output this is like, by the transpose of that convolution.
    pub fn deconv(&self, weight: &Self, sweeps: Sweeps, groups: usize) -> Result<Self> {
        self.check_kind(weight)?;
        self.check_float()?;
        bind(&Prim::Kernel(Kernel::Conv { part: ConvPart::Input, sweeps, groups }), &[weight, self])
    }

    /// Pools the last axes, one for each sweep.
    pub fn pool(&self, kind: Pool, sweeps: Sweeps) -> Result<Self> {
        self.check_float()?;
        let leading = &self.shape()[..self.rank() - sweeps.len()];
        let planes =
            self.reshape(self.shape().splice(0..leading.len(), &[leading.iter().product()]))?;
        let pooled = planes.bind(Prim::Kernel(Kernel::Pool(kind, sweeps)))?;
        let shape = pooled.shape().splice(0..1, leading);
        pooled.into_shape(shape)
    }

    /// Rows of `(batch, n, width)` at int64 indices `(batch or 1, m)`. One out of range gives zeros.
    pub fn gather(&self, indices: &Self) -> Result<Self> {
        self.check_device(indices)?;
        bind(&Prim::Kernel(Kernel::Gather), &[self, indices])
    }

    /// Adds the rows of `(batch, m, width)` into `rows` rows of zeros, at int64 indices `(batch or 1, m)`.
    pub fn scatter_add(&self, indices: &Self, rows: usize) -> Result<Self> {
        self.check_device(indices)?;
        bind(&Prim::Kernel(Kernel::ScatterAdd(rows)), &[self, indices])
    }
}

#[inline]
pub fn check_reshape(from: &Shape, to: &Shape) -> Result<()> {
    to.check()?;
    ensure!(
        from.size() == to.size(),
        "cannot fit the {} elements of {from} into {to}, which has {}",
        from.size(),
        to.size()
    );
    Ok(())
}
