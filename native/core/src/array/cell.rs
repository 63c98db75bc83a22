//! The only thing that changes: a locked slot that holds a value.

use crate::transform::tape::Leaf;
use crate::transform::{Kind, Level};
use crate::{Context, Tape, Value};
use magnetite_ir::Result;
use parking_lot::{Mutex, MutexGuard};
use std::sync::Arc;

pub struct Cell {
    /// The transform inside which it was made.
    birthplace: Option<Arc<Level>>,
    content: Mutex<Content>,
}

pub struct Content {
    /// Always of the same spec.
    pub value: Value,
    pub leaf: Option<Leaf>,
    /// A gradient takes the storage of what is written to it. Any other cell keeps its own.
    pub is_gradient: bool,
}

impl Cell {
    #[inline]
    pub fn new(birthplace: Option<Arc<Level>>, value: Value) -> Arc<Self> {
        Self { birthplace, content: Mutex::new(Content { value, leaf: None, is_gradient: false }) }
            .into()
    }

    /// A new cell that belongs where this one does.
    pub fn sibling(&self, value: Value) -> Arc<Self> {
        Self::new(self.birthplace.clone(), value)
    }

    /// Distinct among live cells.
    pub fn address(&self) -> usize {
        std::ptr::from_ref(self).addr()
    }

    #[inline]
    pub fn lock(&self) -> MutexGuard<'_, Content> {
        self.content.lock()
    }

    #[inline]
    pub fn try_lock(&self) -> Option<MutexGuard<'_, Content>> {
        self.content.try_lock()
    }

    pub fn leaf(&self) -> Option<Leaf> {
        self.lock().leaf.clone()
    }

    /// Makes it a leaf, and forgets its history on the tape of that rank.
    pub fn attach(&self, leaf: Leaf, tape_rank: u64) {
        let mut content = self.lock();
        content.value = content.value.primal_at(tape_rank).clone();
        content.leaf = Some(leaf);
    }

    /// The running transform, if this cell is from outside it.
    #[inline]
    pub fn foreign_to<'a>(&self, context: &'a Context) -> Option<&'a Arc<Level>> {
        let mut birthplaces = self.birthplace.iter().flat_map(|birthplace| birthplace.outwards());
        context
            .level
            .as_ref()
            .filter(|level| !birthplaces.any(|birthplace| birthplace.rank == level.rank))
    }

    /// The value as it appears in `context`.
    #[inline]
    pub fn load(self: &Arc<Self>, content: &Content, context: &Context) -> Result<Value> {
        let value = match self.foreign_to(context) {
            None => content.value.clone(),
            Some(level) => self.load_through(level, content)?,
        };
        let value = value.settled(context)?;
        Ok(match &content.leaf {
            Some(leaf) if context.tape == Tape::Open => leaf.watch(value, context.tape_rank()),
            _ => value,
        })
    }

    fn load_through(self: &Arc<Self>, level: &Arc<Level>, content: &Content) -> Result<Value> {
        match (level.written(self), &level.kind) {
            (Some(value), _) => Ok(value),
            (None, Kind::Stage(recorder)) => {
                Ok(recorder.capture(level, self, content.value.spec()))
            }
            (None, _) => self.load(content, &level.outer),
        }
    }
}
