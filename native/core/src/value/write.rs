//! Replaces the value in a slot, reusing its buffer when nothing else can see it.

use super::{Body, Dense, Recipe, Value, compile};
use crate::backend;
use magnetite_ir::{Buffer, Input, Layout, Program, Result, Tensor};
use smallvec::SmallVec;
use triomphe::Arc;

/// A value that differs from another in a few rows. Written over that other, it costs only those.
#[derive(Clone)]
pub(super) struct Patch {
    pub base: Value,
    pub rows: Tensor,
    pub update: Tensor,
}

impl Value {
    /// This value with the rows of `update` in place of the distinct int64 `rows` of that width.
    /// All are untraced.
    pub(crate) fn patched(&self, rows: &Self, update: &Self) -> Result<Self> {
        if update.size() == 0 {
            return Ok(self.clone());
        }
        // A chain of patches would be computed and dropped by recursion.
        self.force()?;
        let patch = Patch {
            base: self.clone(),
            rows: rows.to_device(self.device())?.dense_tensor()?,
            update: update.to_device(self.device())?.dense_tensor()?,
        };
        Ok(Self::lazy(self.spec().clone(), Recipe::Patch(patch.into())))
    }

    pub(super) fn patch(&self) -> Option<Patch> {
        self.with_recipe(|recipe| {
            if let Recipe::Patch(patch) = recipe { Some((**patch).clone()) } else { None }
        })
    }

    /// The buffer, once this value has been copied if anything else holds it.
    fn own_buffer(&mut self) -> Result<&mut Buffer> {
        if self.sole_buffer().is_none() {
            *self = Self::stored(self.spec().clone(), self.to_buffer()?);
        }
        Ok(self.sole_buffer().expect("just made"))
    }

    /// The storage of a value that has no other holder and fills its buffer.
    fn sole_storage(&mut self) -> Option<&mut Arc<Buffer>> {
        let node = Arc::get_mut(&mut self.0)?;
        let Dense { buffer, .. } = match &mut node.body {
            Body::Stored(dense) => dense,
            Body::Lazy { dense, .. } => dense.get_mut()?,
            Body::Constant(_) | Body::Sparse(_) | Body::Traced(_) => return None,
        };
        (buffer.bytes() == node.spec.bytes()).then_some(buffer)
    }

    fn sole_buffer(&mut self) -> Option<&mut Buffer> {
        Arc::get_mut(self.sole_storage()?)
    }

    /// Becomes the value that has `update` at `window`. Both are untraced.
    pub(crate) fn assign(&mut self, window: &Layout, update: Self) -> Result<()> {
        if update.size() == 0 {
            return Ok(());
        }
        // Computed and dropped first, because its expression may hold this value.
        let source = update.tensor()?;
        drop(update);
        backend(self.device())?.copy(&source, self.own_buffer()?, window)
    }

    /// If only this slot and `program` hold the buffer, and the program reads each element at its
    /// own position, makes the program read it as its `output` instead.
    fn donate(&mut self, program: &mut Program, output: usize) -> bool {
        let Some(buffer) = self.sole_storage() else { return false };
        let (dtype, size) = (program.dtype, program.size);
        let aligned = |input: &&mut Input| {
            matches!(input, Input::Tensor(x) if Arc::ptr_eq(&x.buffer, buffer)
                && x.dtype == dtype && x.layout.is_dense() && x.layout.shape.size() == size)
        };
        let readers: SmallVec<_, 4> = program.inputs.iter_mut().filter(aligned).collect();
        let alone = Arc::strong_count(buffer) == readers.len() + 1;
        if alone {
            readers.into_iter().for_each(|input| *input = Input::Output(output));
        }
        alone
    }
}

/// Puts each untraced value, computed, in its slot, whose spec it has. Neighbours of one spec are
/// computed in one pass.
pub fn overwrite<'a>(writes: impl IntoIterator<Item = (&'a mut Value, Value)>) -> Result<()> {
    /// A multiple of the arrays that any optimizer updates together.
    const MAX_OUTPUTS: usize = 12;
    let mut group: SmallVec<(&mut Value, Value), 4> = SmallVec::new();
    for (slot, value) in writes {
        if let Some(Patch { base, rows, update }) = value.patch()
            && base.identity() == slot.identity()
        {
            drop((value, base));
            backend(slot.device())?.put_rows(&update, &rows, slot.own_buffer()?)?;
            continue;
        }
        if !value.is_expression() {
            // In row-major order, the next write can reuse its buffer.
            if value.turned().is_some() {
                value.force()?;
            }
            *slot = value;
            continue;
        }
        if group.len() == MAX_OUTPUTS
            || group.first().is_some_and(|(_, first)| first.spec() != value.spec())
        {
            compute(std::mem::take(&mut group))?;
        }
        group.push((slot, value));
    }
    if group.is_empty() { Ok(()) } else { compute(group) }
}

fn compute(group: SmallVec<(&mut Value, Value), 4>) -> Result<()> {
    let spec = group[0].1.spec().clone();
    let mut program = compile(&group.iter().map(|(_, value)| value).collect::<SmallVec<_, 4>>())?;
    // Dropping the expressions leaves the program as the only other holder of the old buffers.
    let mut slots: SmallVec<&mut Value, 4> = group.into_iter().map(|(slot, _)| slot).collect();
    let mut fresh: SmallVec<Option<Buffer>, 4> = SmallVec::new();
    for (output, slot) in slots.iter_mut().enumerate() {
        fresh.push(if slot.donate(&mut program, output) { None } else { Some(spec.allocate()?) });
    }
    let mut outputs: SmallVec<&mut Buffer, 4> = (slots.iter_mut().zip(&mut fresh))
        .map(|(slot, fresh)| fresh.as_mut().or_else(|| slot.sole_buffer()).expect("it was donated"))
        .collect();
    backend(spec.device)?.map(&program, &mut outputs)?;
    drop(outputs);
    for (slot, buffer) in slots.into_iter().zip(fresh) {
        if let Some(buffer) = buffer {
            *slot = Value::stored(spec.clone(), buffer);
        }
    }
    Ok(())
}
