use super::jit::Recorder;
use crate::array::Cell;
use crate::{Array, Context, Tape, Value, Writes};
use indexmap::IndexMap;
use magnetite_ir::{Result, ensure};
use parking_lot::Mutex;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Rules recurse once a level, and this many fit a JVM thread's stack.
const MAX_DEPTH: usize = 32;

/// One run of one transform.
pub struct Level {
    /// Even. The odd number after it ranks this level's tape.
    pub(crate) rank: u64,
    pub(crate) kind: Kind,
    /// The context in which it began.
    pub(crate) outer: Context,
    ended: AtomicBool,
    /// What the function has written to cells from outside, by their addresses. They change when it ends.
    overlay: Mutex<IndexMap<usize, (Arc<Cell>, Value)>>,
}

pub(crate) enum Kind {
    Differentiate,
    /// Over this many members.
    Batch(usize),
    Stage(Recorder),
}

impl Level {
    pub(crate) fn has_ended(&self) -> bool {
        self.ended.load(Relaxed)
    }

    /// This level and those around it.
    pub(crate) fn outwards(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |level| level.outer.level.as_deref())
    }

    pub(crate) fn written(&self, cell: &Cell) -> Option<Value> {
        self.overlay.lock().get(&cell.address()).map(|(_, value)| value.clone())
    }

    pub(crate) fn write(&self, cell: &Arc<Cell>, value: Value) {
        self.overlay.lock().insert(cell.address(), (cell.clone(), value));
    }
}

/// Keeps a level open. Dropping it ends the level and discards the writes not yet committed.
pub struct Run(Arc<Level>);

impl Run {
    pub(crate) fn begin(outer: &Context, kind: Kind) -> Result<Self> {
        static NEXT_RANK: AtomicU64 = AtomicU64::new(2);
        let depth = outer.level.as_ref().map_or(0, |level| level.outwards().count());
        ensure!(depth < MAX_DEPTH, "transforms nest at most {MAX_DEPTH} deep");
        let rank = NEXT_RANK.fetch_add(2, Relaxed);
        Ok(Self(
            Level {
                rank,
                kind,
                outer: outer.clone(),
                ended: false.into(),
                overlay: Mutex::default(),
            }
            .into(),
        ))
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.0
    }

    /// The context in which the function runs.
    pub fn context(&self) -> Context {
        Context { tape: Tape::Closed, level: Some(self.0.clone()), ..self.0.outer }
    }

    pub(crate) fn read(&self, arrays: &[Array]) -> Result<Vec<Value>> {
        let context = self.context();
        arrays.iter().map(|array| array.read(&context)).collect()
    }

    /// Takes the writes to cells from outside.
    pub(crate) fn take_writes(&self) -> Result<Vec<(Array, Value)>> {
        let (context, overlay) = (self.context(), std::mem::take(&mut *self.0.overlay.lock()));
        overlay
            .into_values()
            .map(|(cell, value)| Ok((Array::whole(cell), value.settled(&context)?)))
            .collect()
    }

    /// Makes those writes in the outer context, as what `lower` leaves of each value.
    pub(crate) fn commit(&self, lower: impl Fn(&Value) -> Result<Value>) -> Result<()> {
        let (arrays, values): (Vec<_>, Vec<_>) = self.take_writes()?.into_iter().unzip();
        let values = values.iter().map(lower).collect::<Result<Vec<_>>>()?;
        Writes::lock(&self.0.outer, &arrays.iter().collect::<Vec<_>>())?.commit(values)
    }

    pub(crate) fn commit_primals(&self) -> Result<()> {
        self.commit(|value| Ok(value.primal_at(self.0.rank).clone()))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.0.ended.store(true, Relaxed);
        // These hold tracers, which hold the level.
        let _writes = std::mem::take(&mut *self.0.overlay.lock());
        if let Kind::Stage(recorder) = &self.0.kind {
            recorder.take();
        }
    }
}
