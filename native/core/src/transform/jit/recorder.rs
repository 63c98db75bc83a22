use super::graph::{Atom, Equation, Graph, Instruction, Place};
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

/// Variable `n` is the result of instruction `n`.
#[derive(Default)]
pub struct Recording {
    instructions: Vec<Instruction>,
    /// The variable of each equation so far, so that repeated work is recorded once.
    equations: HashMap<Equation, usize>,
    /// The variable of each captured cell, by its address.
    captures: HashMap<usize, usize>,
}

fn variable(level: &Arc<Level>, number: usize, spec: Spec) -> Value {
    Value::traced(spec, Tracer::of(level, Role::Staged(number)))
}

fn atom(x: &Value, rank: u64) -> Atom {
    if let Some(Role::Staged(number)) = x.role_at(rank) {
        Atom::Variable(*number)
    } else {
        Atom::Constant(x.clone())
    }
}

fn push(instructions: &mut Vec<Instruction>, instruction: Instruction) -> usize {
    instructions.push(instruction);
    instructions.len() - 1
}

impl Recorder {
    pub(super) fn input(&self, level: &Arc<Level>, place: Place, spec: Spec) -> Value {
        variable(level, push(&mut self.0.lock().instructions, Instruction::Read(place)), spec)
    }

    pub fn key(&self, level: &Arc<Level>) -> Value {
        variable(level, push(&mut self.0.lock().instructions, Instruction::Key), random::key_spec())
    }

    /// Stands for whatever a cell from outside holds when the graph is replayed.
    pub fn capture(&self, level: &Arc<Level>, cell: &Arc<Cell>, spec: &Spec) -> Value {
        let Recording { instructions, captures, .. } = &mut *self.0.lock();
        let read =
            || push(instructions, Instruction::Read(Place::Captured(Array::whole(cell.clone()))));
        variable(level, *captures.entry(cell.address()).or_insert_with(read), spec.clone())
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
        let Recording { instructions, equations, .. } = &mut *self.0.lock();
        let bind = |equation: &Equation| push(instructions, Instruction::Bind(equation.clone()));
        Ok(variable(level, *equations.entry(equation).or_insert_with_key(bind), spec))
    }

    pub fn take(&self) -> Recording {
        std::mem::take(&mut self.0.lock())
    }
}

impl Recording {
    pub(super) fn finish(self, rank: u64, results: &[Value], writes: Vec<(Place, Value)>) -> Graph {
        let (targets, written): (_, Vec<_>) = writes.into_iter().unzip();
        Graph::new(
            self.instructions,
            results.iter().chain(&written).map(|x| atom(x, rank)).collect(),
            targets,
        )
    }
}
