use super::graph::{Graph, Place};
use super::program::{Atom, Equation, Instruction, Program};
use crate::array::Cell;
use crate::primitive::Prim;
use crate::transform::{Level, Role, Tracer};
use crate::{Array, Spec, Value, random};
use magnetite_ir::Result;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;

#[derive(Default)]
pub struct Recorder(Mutex<Recording>);

#[derive(Default)]
pub struct Recording {
    /// Variable `n` is the result of instruction `n`.
    instructions: Vec<(Instruction, Spec)>,
    /// Where each input is read. A fresh random key has no place.
    places: HashMap<usize, Place>,
    /// The variable of each equation so far, so that repeated work is recorded once.
    equations: HashMap<Equation, usize>,
    /// The variable of each captured cell, by its address.
    captures: HashMap<usize, usize>,
}

fn atom(x: &Value, rank: u64) -> Atom {
    if let Some(Role::Staged(number)) = x.role_at(rank) {
        Atom::Variable(*number)
    } else {
        Atom::Constant(x.clone())
    }
}

impl Recorder {
    pub(super) fn input(&self, level: &Arc<Level>, place: Option<Place>, spec: Spec) -> Value {
        let mut recording = self.0.lock();
        let number = recording.input(place, spec);
        recording.variable(level, number)
    }

    pub fn key(&self, level: &Arc<Level>) -> Value {
        self.input(level, None, random::key_spec())
    }

    /// Stands for whatever a cell from outside holds when the graph is replayed.
    pub fn capture(&self, level: &Arc<Level>, cell: &Arc<Cell>, spec: &Spec) -> Value {
        let mut recording = self.0.lock();
        let known = recording.captures.get(&cell.address()).copied();
        let number = known.unwrap_or_else(|| {
            recording.input(Some(Place::Captured(Array::whole(cell.clone()))), spec.clone())
        });
        recording.captures.insert(cell.address(), number);
        recording.variable(level, number)
    }

    pub(super) fn record(
        &self,
        level: &Arc<Level>,
        prim: &Prim,
        operands: &[&Value],
    ) -> Result<Value> {
        let spec = prim.spec(operands)?;
        let equation = Equation {
            prim: prim.clone(),
            operands: operands.iter().map(|x| atom(x, level.rank)).collect(),
        };
        let mut recording = self.0.lock();
        let Recording { instructions, equations, .. } = &mut *recording;
        let number = *equations.entry(equation).or_insert_with_key(|equation| {
            instructions.push((Instruction::Bind(equation.clone()), spec));
            instructions.len() - 1
        });
        Ok(recording.variable(level, number))
    }

    pub fn take(&self) -> Recording {
        std::mem::take(&mut self.0.lock())
    }
}

impl Recording {
    fn input(&mut self, place: Option<Place>, spec: Spec) -> usize {
        let number = self.instructions.len();
        self.instructions
            .push((if place.is_some() { Instruction::Read } else { Instruction::Key }, spec));
        self.places.extend(place.map(|place| (number, place)));
        number
    }

    fn variable(&self, level: &Arc<Level>, number: usize) -> Value {
        Value::traced(self.instructions[number].1.clone(), Tracer::of(level, Role::Staged(number)))
    }

    pub(super) fn finish(
        mut self,
        rank: u64,
        results: &[Value],
        writes: Vec<(Place, Value)>,
    ) -> Graph {
        let (targets, written): (_, Vec<_>) = writes.into_iter().unzip();
        let program = Program::new(
            self.instructions,
            results.iter().chain(&written).map(|x| atom(x, rank)).collect(),
        );
        let sources = program.inputs().map(|variable| self.places.remove(&variable)).collect();
        Graph::new(program, sources, targets)
    }
}
