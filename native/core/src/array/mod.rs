//! What users hold: a window on a cell. Views share the cell.

mod cell;
mod held;
mod index;
mod print;
mod writes;

pub(crate) use cell::Cell;
pub use held::Held;
pub use index::Index;
pub use writes::Writes;

use crate::backends;
use crate::primitive::check_reshape;
use crate::sparse::Storage;
use crate::{Context, Spec, Value};
use magnetite_ir::{Layout, Result, Shape, ensure};
use std::sync::Arc;

#[derive(Clone)]
pub struct Array {
    cell: Arc<Cell>,
    /// Positions in the row-major order of the cell's value. `None` is all of it, as it is.
    window: Option<Arc<Layout>>,
    writable: bool,
}

impl Array {
    #[inline]
    pub fn new(context: &Context, value: Value) -> Self {
        Self::whole(Cell::new(context.level.clone(), value))
    }

    #[inline]
    pub(crate) fn whole(cell: Arc<Cell>) -> Self {
        Self { cell, window: None, writable: true }
    }

    pub(crate) fn cell(&self) -> &Arc<Cell> {
        &self.cell
    }

    /// This array's window on another cell of the same shape.
    pub(crate) fn over(&self, cell: Arc<Cell>) -> Self {
        Self { cell, window: self.window.clone(), writable: true }
    }

    pub(crate) fn shares_cell(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cell, &other.cell)
    }

    /// Whether both are the same window on the same cell.
    pub(crate) fn is(&self, other: &Self) -> bool {
        self.shares_cell(other) && self.window == other.window
    }

    pub fn is_writable(&self) -> bool {
        self.writable
    }

    pub fn read_only(self) -> Self {
        Self { writable: false, ..self }
    }

    pub fn spec(&self) -> Spec {
        self.spec_within(self.cell.lock().value.spec())
    }

    fn spec_within(&self, whole: &Spec) -> Spec {
        whole.with_shape(self.window.as_ref().map_or(&whole.shape, |window| &window.shape))
    }

    /// The value that it has now. No later write changes that value.
    #[inline]
    pub fn read(&self, context: &Context) -> Result<Value> {
        let whole = self.cell.load(&self.cell.lock(), context)?;
        self.part_of(whole)
    }

    #[inline]
    fn part_of(&self, whole: Value) -> Result<Value> {
        match &self.window {
            None => Ok(whole),
            Some(window) => whole.window(window),
        }
    }

    /// Computes whatever is deferred in its cell, and waits for its device.
    pub fn wait(&self) -> Result<()> {
        let value = self.cell.lock().value.clone();
        value.concrete().map_or(Ok(()), Value::force_as_held)?;
        backends::wait(value.device())
    }

    pub fn write(&self, context: &Context, value: Value) -> Result<()> {
        Writes::lock(context, &[self])?.commit([value])
    }

    /// Writes a function of its value, atomically. `update` must not touch any array.
    pub fn update(
        &self,
        context: &Context,
        update: impl FnOnce(&Value) -> Result<Value>,
    ) -> Result<()> {
        let targets = [self];
        let writes = Writes::lock(context, &targets)?;
        let value = update(&writes.read(0)?)?;
        writes.commit([value])
    }

    pub(crate) fn layout(&self) -> Layout {
        (self.window.as_deref().cloned())
            .unwrap_or_else(|| Layout::dense(self.cell.lock().value.shape()))
    }

    fn with_layout(&self, layout: Layout) -> Result<Self> {
        let content = self.cell.lock();
        let storage = content.value.storage();
        ensure!(
            storage == Storage::Dense || content.is_gradient,
            "a {} array has no views. Make it dense, or copy a part with slice-axis.",
            storage.name()
        );
        Ok(Self { cell: self.cell.clone(), window: Some(layout.into()), writable: self.writable })
    }

    /// A view is dense.
    pub fn storage(&self) -> Storage {
        if self.window.is_some() { Storage::Dense } else { self.cell.lock().value.storage() }
    }

    pub fn view(&self, index: &[Index]) -> Result<Self> {
        self.with_layout(Index::select(self.layout(), index)?)
    }

    /// A view, or a read-only copy where strides cannot express the shape.
    pub fn reshape(&self, context: &Context, shape: &Shape) -> Result<Self> {
        let layout = self.layout();
        check_reshape(&layout.shape, shape)?;
        match layout.reshaped(shape) {
            Some(layout) => self.with_layout(layout),
            None => Ok(Self::new(context, self.read(context)?.reshape(shape)?).read_only()),
        }
    }
}
