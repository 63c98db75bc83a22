use crate::transform::Level;
use magnetite_ir::Device;
use std::sync::Arc;

/// The calling thread's settings. The bindings keep them and pass them to each call.
#[derive(Clone)]
pub struct Context {
    /// Where new arrays go.
    pub device: Device,
    pub training: bool,
    pub tape: Tape,
    /// The innermost transform that is running.
    pub level: Option<Arc<Level>>,
}

/// Each level has a tape of its own, which sits between that level and the next one in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tape {
    /// This level's tape is closed; those further out may be open.
    Closed,
    Open,
    /// No tape records.
    Paused,
}

impl Default for Context {
    fn default() -> Self {
        Self { device: Device::HOST, training: false, tape: Tape::Closed, level: None }
    }
}

impl Context {
    pub fn with_tape(&self, tape: Tape) -> Self {
        Self { tape, ..self.clone() }
    }

    /// The rank of this level's tape among tracers.
    pub(crate) fn tape_rank(&self) -> u64 {
        self.level.as_ref().map_or(0, |level| level.rank) + 1
    }

    /// Whether the tape of that rank records what is done here.
    pub(crate) fn records(&self, rank: u64) -> bool {
        match (self.tape, &self.level) {
            (Tape::Paused, _) => false,
            (Tape::Open, _) if rank == self.tape_rank() => true,
            (_, level) => level.as_ref().is_some_and(|level| level.outer.records(rank)),
        }
    }
}
