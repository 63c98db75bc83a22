use super::Array;
use super::cell::Content;
use crate::value::overwrite;
use crate::{Context, Spec, Tape, Value};
use magnetite_ir::{Result, ensure};
use parking_lot::MutexGuard;
use smallvec::SmallVec;

/// Holds the locks of some arrays from reading them until they are written.
///
/// Read every other operand first: a second lock taken meanwhile could deadlock.
pub struct Writes<'a> {
    context: &'a Context,
    /// Each target, with the index of its cell's guard.
    targets: SmallVec<(&'a Array, usize), 4>,
    guards: SmallVec<MutexGuard<'a, Content>, 4>,
}

impl<'a> Writes<'a> {
    /// Locks in the order of addresses, as every other writer does.
    pub fn lock(context: &'a Context, targets: &[&'a Array]) -> Result<Self> {
        ensure!(
            targets.iter().all(|target| target.writable),
            "the array is read-only. Write to a copy of it."
        );
        let mut cells: SmallVec<_, 4> = targets.iter().map(|target| &target.cell).collect();
        cells.sort_unstable_by_key(|cell| cell.address());
        cells.dedup_by_key(|cell| cell.address());
        let guard =
            |target: &Array| cells.partition_point(|cell| cell.address() < target.cell.address());
        let targets = targets.iter().map(|&target| (target, guard(target))).collect();
        Ok(Self { context, targets, guards: cells.iter().map(|cell| cell.lock()).collect() })
    }

    pub fn read(&self, index: usize) -> Result<Value> {
        let (target, guard) = self.targets[index];
        target.part_of(target.cell.load(&self.guards[guard], self.context)?)
    }

    /// The value of any array, if its cell is among those that are locked.
    pub fn read_locked(&self, array: &Array) -> Option<Result<Value>> {
        let &(_, guard) = self.targets.iter().find(|(target, _)| target.shares_cell(array))?;
        Some(
            array
                .cell
                .load(&self.guards[guard], self.context)
                .and_then(|whole| array.part_of(whole)),
        )
    }

    pub fn spec(&self, index: usize) -> Spec {
        let (target, guard) = self.targets[index];
        target.spec_within(self.guards[guard].value.spec())
    }

    /// Writes a value to each target. If any is unlike its target, none is written.
    pub fn commit(mut self, values: impl IntoIterator<Item = Value>) -> Result<()> {
        let values = (0..self.targets.len()).zip(values).map(|(index, value)| {
            let spec = self.spec(index);
            let fits = value.shape().matches(&spec.shape)
                && (value.dtype(), value.device()) == (spec.dtype, spec.device);
            ensure!(fits, "cannot write a result of {} to an array of {spec}", value.spec());
            let content = &self.guards[self.targets[index].1];
            let (value, storage) = (value.reshape(spec.shape)?, content.value.storage());
            if content.is_gradient || value.storage() == storage {
                Ok(value)
            } else {
                value.to_storage(storage)
            }
        });
        let values = values.collect::<Result<SmallVec<_, 4>>>()?;

        let (context, distinct) = (self.context, self.guards.len() == self.targets.len());
        let mut together: SmallVec<(usize, Value), 4> = SmallVec::new();
        for (&(target, guard), value) in self.targets.iter().zip(values) {
            let content = &mut *self.guards[guard];
            let level = target.cell.foreign_to(context);
            let watched = content.leaf.is_some() && context.tape == Tape::Open;
            let plain = level.is_none() && !value.is_traced() && !content.value.is_traced();
            let part = target
                .window
                .as_deref()
                .filter(|w| !w.is_dense() || w.shape.size() < content.value.size());
            let value = match part {
                Some(window) if plain && !watched => {
                    content.value.assign(window, value)?;
                    continue;
                }
                Some(window) => target.cell.load(content, context)?.assigned(window, &value)?,
                None => value.reshape(content.value.shape())?,
            };
            match level {
                Some(level) => level.write(&target.cell, value),
                None if plain && distinct && !value.is_traced() => together.push((guard, value)),
                None => content.value = value,
            }
        }
        let mut slots: SmallVec<_, 4> =
            self.guards.iter_mut().map(|content| Some(&mut content.value)).collect();
        overwrite(
            together
                .into_iter()
                .map(|(guard, value)| (slots[guard].take().expect("cells are distinct"), value)),
        )
    }
}
