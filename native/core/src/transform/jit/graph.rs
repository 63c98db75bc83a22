//! A program, with the arrays that it reads and writes.

use super::program::Program;
use crate::{Array, Context, Value, Writes, random};
use magnetite_ir::{Result, ensure, error};
use parking_lot::ReentrantMutex;
use std::fmt;
use std::sync::Arc;

pub struct Graph {
    /// Its outputs are the results, then a value for each target.
    pub(super) program: Arc<Program>,
    /// For each input. A fresh random key has no place.
    sources: Vec<Option<Place>>,
    targets: Vec<Place>,
    /// The user's code must not run under the locks of arrays, which it may want. Replays of a
    /// program that calls it take turns here instead.
    turn: Option<ReentrantMutex<()>>,
}

pub enum Place {
    Argument(usize),
    Captured(Array),
}

impl Place {
    fn array<'a>(&'a self, arguments: &'a [Array]) -> Result<&'a Array> {
        match self {
            Self::Argument(index) => {
                arguments.get(*index).ok_or_else(|| error!("argument {index} is missing"))
            }
            Self::Captured(array) => Ok(array),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Argument(index) => write!(f, "argument {index}"),
            Self::Captured(_) => f.write_str("a captured array"),
        }
    }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let inputs = self
            .sources
            .iter()
            .map(|place| place.as_ref().map_or("a random key".into(), Place::to_string));
        let (steps, outputs) = self.program.listing(inputs);
        let (results, written) = outputs.split_at(outputs.len() - self.targets.len());
        f.write_str(&steps)?;
        written
            .iter()
            .zip(&self.targets)
            .try_for_each(|(name, place)| writeln!(f, "write {name} to {place}"))?;
        write!(f, "return {}", results.join(" "))
    }
}

impl Graph {
    pub(super) fn new(program: Program, sources: Vec<Option<Place>>, targets: Vec<Place>) -> Self {
        let turn = (!targets.is_empty() && program.calls_out()).then(ReentrantMutex::default);
        Self { program: program.into(), sources, targets, turn }
    }

    /// Runs it on arguments of the signature that it was recorded for.
    pub fn replay(&self, context: &Context, arguments: &[Array]) -> Result<Vec<Array>> {
        self.replay_by(context, arguments, |inputs| self.program.run(inputs))
    }

    /// Reads the inputs, has `run` compute the outputs, and writes.
    pub(super) fn replay_by(
        &self,
        context: &Context,
        arguments: &[Array],
        run: impl FnOnce(Vec<Value>) -> Result<Vec<Value>>,
    ) -> Result<Vec<Array>> {
        let arguments = super::reachable(arguments);
        let targets =
            self.targets.iter().map(|place| place.array(&arguments)).collect::<Result<Vec<_>>>()?;
        self.check_aliasing(&arguments, &targets)?;
        let turn = self.turn.as_ref().map(ReentrantMutex::lock);
        let read = |source: &Option<Place>| match source {
            Some(place) => place.array(&arguments)?.read(context),
            None => random::key(context),
        };
        let mut inputs = self.sources.iter().map(read).collect::<Result<Vec<_>>>()?;
        let lock = || Writes::lock(context, &targets);
        let writes = turn.is_none().then(lock).transpose()?;
        if let Some(writes) = writes.as_ref().filter(|_| !targets.is_empty()) {
            // What it writes is read again under its lock, so that the whole replay is one update.
            for (input, place) in inputs.iter_mut().zip(&self.sources) {
                if let Some(place) = place
                    && let Some(value) = writes.read_locked(place.array(&arguments)?)
                {
                    *input = value?;
                }
            }
        }
        let mut results = run(inputs)?;
        let written = results.split_off(results.len() - targets.len());
        writes.map_or_else(lock, Ok)?.commit(written)?;
        Ok(results.into_iter().map(|value| Array::new(context, value)).collect())
    }

    /// The recording took its arrays to be separate. If one that it writes is reached in a second
    /// way, that way would miss the write.
    fn check_aliasing(&self, arguments: &[Array], targets: &[&Array]) -> Result<()> {
        if targets.is_empty() || arguments.is_empty() {
            return Ok(());
        }
        for read in self.sources.iter().flatten() {
            let array = read.array(arguments)?;
            for (place, target) in
                self.targets.iter().zip(targets).filter(|(_, target)| target.shares_cell(array))
            {
                let same_way = match (read, place) {
                    (Place::Argument(a), Place::Argument(b)) => a == b,
                    (a, b) => matches!((a, b), (Place::Captured(_), Place::Captured(_))),
                };
                ensure!(
                    same_way,
                    "the function writes to an array of shape {} that shares memory with another of its \
                     arguments or captured arrays. Reach it in one way only.",
                    target.spec().shape
                );
            }
        }
        Ok(())
    }
}
