//! A value never changes, though the way that it is held may: from a recipe to a dense buffer.

mod fusion;
mod host;
mod order;
mod spares;
mod write;

pub(crate) use fusion::{cast, cast_now, compile, copy, is_small, map, map_now};
pub(crate) use order::inverse;
pub(crate) use write::overwrite;

use crate::backend;
use crate::primitive::check_reshape;
use crate::sparse::Sparse;
use crate::transform::Tracer;
use fusion::Expression;
use magnetite_ir::{Buffer, DType, Device, Layout, Result, Scalar, Shape, Tensor};
use order::Turned;
use parking_lot::Mutex;
use std::fmt;
use std::sync::OnceLock;
use triomphe::Arc;
use write::Patch;

/// All that is known of a value without computing it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    pub shape: Shape,
    pub dtype: DType,
    pub device: Device,
}

impl Spec {
    #[inline]
    pub fn new(shape: impl Into<Shape>, dtype: DType, device: Device) -> Self {
        Self { shape: shape.into(), dtype, device }
    }

    #[inline]
    pub fn with_shape(&self, shape: impl Into<Shape>) -> Self {
        Self::new(shape, self.dtype, self.device)
    }

    #[inline]
    pub fn with_dtype(&self, dtype: DType) -> Self {
        Self::new(&self.shape, dtype, self.device)
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.shape.size() * self.dtype.width()
    }

    #[inline]
    pub(crate) fn allocate(&self) -> Result<Buffer> {
        backend(self.device)?.allocate(self.bytes())
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} on {}", self.dtype, self.shape, self.device)
    }
}

#[derive(Clone)]
pub struct Value(Arc<Node>);

struct Node {
    spec: Spec,
    body: Body,
}

enum Body {
    Stored(Dense),
    /// Held as a recipe until something needs it dense. The recipe is then dropped.
    Lazy {
        dense: OnceLock<Dense>,
        recipe: Mutex<Option<Recipe>>,
    },
    Constant(Scalar),
    Sparse(Box<Sparse>),
    Traced(Tracer),
}

/// Row-major elements from an offset.
#[derive(Clone)]
struct Dense {
    buffer: Arc<Buffer>,
    offset: usize,
}

#[derive(Clone)]
enum Recipe {
    /// Elements under other strides, or of another dtype.
    View(Box<Tensor>),
    Map(Expression),
    Turned(Box<Turned>),
    Patch(Box<Patch>),
}

impl Value {
    #[inline]
    fn new(spec: Spec, body: Body) -> Self {
        Self(Arc::new(Node { spec, body }))
    }

    fn lazy(spec: Spec, recipe: Recipe) -> Self {
        Self::new(spec, Body::Lazy { dense: OnceLock::new(), recipe: Mutex::new(Some(recipe)) })
    }

    #[inline]
    pub(crate) fn stored(spec: Spec, buffer: Buffer) -> Self {
        Self::new(spec, Body::Stored(Dense { buffer: buffer.into(), offset: 0 }))
    }

    /// The tensor's elements as `spec`'s dtype.
    pub(crate) fn view(spec: Spec, tensor: Tensor) -> Self {
        if tensor.dtype == spec.dtype && tensor.layout.is_dense() {
            return Self::new(
                spec,
                Body::Stored(Dense { buffer: tensor.buffer, offset: tensor.layout.offset }),
            );
        }
        Self::lazy(spec, Recipe::View(tensor.into()))
    }

    /// The same elements under another shape, if they lie in order already.
    #[inline]
    pub(crate) fn dense_as(&self, shape: &Shape) -> Option<Self> {
        let dense = self.as_dense()?.clone();
        Some(Self::new(self.spec().with_shape(shape), Body::Stored(dense)))
    }

    /// As `reshape`, but with no new value if nothing else holds this one.
    #[inline]
    pub fn into_shape(mut self, shape: Shape) -> Result<Self> {
        match Arc::get_mut(&mut self.0) {
            Some(Node { spec, body: Body::Stored(_) }) => {
                check_reshape(&spec.shape, &shape)?;
                spec.shape = shape;
                Ok(self)
            }
            _ => self.reshape(shape),
        }
    }

    /// As `cast`, and then [`release`](Self::release).
    #[inline]
    pub fn into_dtype(self, dtype: DType) -> Result<Self> {
        if dtype == self.dtype() {
            return Ok(self);
        }
        let cast = self.cast(dtype);
        self.release();
        cast
    }

    /// One number throughout, in no memory.
    pub fn constant(spec: Spec, value: impl Into<Scalar>) -> Self {
        Self::new(spec, Body::Constant(value.into()))
    }

    pub(crate) fn of_sparse(spec: Spec, parts: Sparse) -> Self {
        Self::new(spec, Body::Sparse(parts.into()))
    }

    pub(crate) fn traced(spec: Spec, tracer: Tracer) -> Self {
        Self::new(spec, Body::Traced(tracer))
    }

    /// A constant of this value's shape, dtype and device.
    pub fn like(&self, value: impl Into<Scalar>) -> Self {
        Self::constant(self.spec().clone(), value)
    }

    #[inline]
    pub fn spec(&self) -> &Spec {
        &self.0.spec
    }

    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.spec().shape
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.shape().rank()
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.shape().size()
    }

    #[inline]
    pub fn dtype(&self) -> DType {
        self.spec().dtype
    }

    #[inline]
    pub fn device(&self) -> Device {
        self.spec().device
    }

    /// Equal for the clones of one value, and for no other value that lives meanwhile.
    pub fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    #[inline]
    pub(crate) fn tracer(&self) -> Option<&Tracer> {
        if let Body::Traced(tracer) = &self.0.body { Some(tracer) } else { None }
    }

    #[inline]
    pub fn is_traced(&self) -> bool {
        self.tracer().is_some()
    }

    #[inline]
    pub fn as_constant(&self) -> Option<Scalar> {
        if let Body::Constant(value) = self.0.body { Some(value) } else { None }
    }

    #[inline]
    pub fn as_sparse(&self) -> Option<&Sparse> {
        if let Body::Sparse(parts) = &self.0.body { Some(parts) } else { None }
    }

    #[inline]
    fn as_dense(&self) -> Option<&Dense> {
        match &self.0.body {
            Body::Stored(dense) => Some(dense),
            Body::Lazy { dense, .. } => dense.get(),
            Body::Constant(_) | Body::Sparse(_) | Body::Traced(_) => None,
        }
    }

    /// Whether there is nothing to wait for.
    #[inline]
    pub fn is_computed(&self) -> bool {
        self.as_dense().is_some() && !self.device().is_gpu()
    }

    /// Looks at the recipe, unless the value has none.
    fn with_recipe<T>(&self, look: impl FnOnce(&mut Recipe) -> Option<T>) -> Option<T> {
        match &self.0.body {
            Body::Lazy { dense, recipe } if dense.get().is_none() => {
                recipe.lock().as_mut().and_then(look)
            }
            _ => None,
        }
    }

    /// Computes whatever is deferred.
    #[inline]
    pub fn force(&self) -> Result<()> {
        if self.as_dense().is_some() { Ok(()) } else { self.compute() }
    }

    fn compute(&self) -> Result<()> {
        match &self.0.body {
            // Two threads may both compute it; neither waits under a lock.
            Body::Lazy { dense, recipe } if dense.get().is_none() => {
                let _ = dense.set(Dense { buffer: self.to_buffer()?.into(), offset: 0 });
                let _inputs = recipe.lock().take();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The elements of an untraced value, in a new buffer.
    pub(crate) fn to_buffer(&self) -> Result<Buffer> {
        if let Some(Patch { base, rows, update }) = self.patch() {
            let mut buffer = base.to_buffer()?;
            backend(self.device())?.put_rows(&update, &rows, &mut buffer)?;
            return Ok(buffer);
        }
        if self.as_sparse().is_some() {
            return self.densified()?.to_buffer();
        }
        let mut buffer = self.spec().allocate()?;
        if self.size() > 0 {
            match self.strided()? {
                Some(tensor) => {
                    backend(self.device())?.copy(&tensor, &mut buffer, &Layout::dense(self.shape()))
                }
                None => fusion::evaluate(self, &mut buffer),
            }?;
        }
        Ok(buffer)
    }

    /// The tensor that holds the elements, if one does, or would in another order.
    fn strided(&self) -> Result<Option<Tensor>> {
        if let Some(turned) = self.turned() {
            return turned.tensor().map(Some);
        }
        let view = self.with_recipe(|recipe| match recipe {
            Recipe::View(tensor) if tensor.dtype == self.dtype() => Some((**tensor).clone()),
            _ => None,
        });
        Ok(view.or_else(|| self.as_dense().map(|dense| self.tensor_of(dense.clone()))))
    }

    #[inline(always)]
    fn tensor_of(&self, Dense { buffer, offset }: Dense) -> Tensor {
        Tensor {
            buffer,
            dtype: self.dtype(),
            layout: Layout { offset, ..Layout::dense(self.shape()) },
        }
    }

    /// The elements of an untraced value, under any strides.
    #[inline(always)]
    pub(crate) fn tensor(&self) -> Result<Tensor> {
        match self.as_dense() {
            Some(dense) => Ok(self.tensor_of(dense.clone())),
            None => self.strided()?.map_or_else(|| self.dense_tensor(), Ok),
        }
    }

    /// The same, or the narrower elements that it is an exact conversion of.
    #[inline(always)]
    pub(crate) fn narrow_tensor(&self) -> Result<Tensor> {
        let source = self.with_recipe(|recipe| match recipe {
            Recipe::View(tensor) if self.dtype().holds(tensor.dtype) => Some((**tensor).clone()),
            _ => None,
        });
        source.map_or_else(|| self.tensor(), Ok)
    }

    /// The elements of an untraced value, in row-major order.
    #[inline(always)]
    pub(crate) fn dense_tensor(&self) -> Result<Tensor> {
        Ok(self.tensor_of(self.dense()?))
    }

    #[inline]
    fn dense(&self) -> Result<Dense> {
        self.force()?;
        match self.as_dense() {
            Some(dense) => Ok(dense.clone()),
            None => Ok(Dense { buffer: self.to_buffer()?.into(), offset: 0 }),
        }
    }

    /// The same value with memory of its own now, so that a lack of it is this call's error.
    pub fn allocated(&self) -> Result<Self> {
        if self.is_traced() || self.as_sparse().is_some() {
            return Ok(self.clone());
        }
        Ok(Self::view(self.spec().clone(), self.dense_tensor()?))
    }
}
