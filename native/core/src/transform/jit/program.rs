//! A recorded function of values. Running it binds each primitive again, so it fuses as eager code
//! does, and any transform around the run sees every step.

use crate::primitive::{Cut, Prim, bind};
use crate::{Spec, Value};
use magnetite_ir::{Kernel, MapOp, Result, Scalar};
use smallvec::SmallVec;
use std::collections::{HashMap, HashSet};
use std::fmt::Write;
use std::hash::{Hash, Hasher};

pub struct Program {
    steps: Vec<Step>,
    variables: usize,
    outputs: Vec<Atom>,
}

struct Step {
    variable: usize,
    instruction: Instruction,
    spec: Spec,
    /// The variables that it is the last to use.
    spent: SmallVec<usize, 2>,
}

pub enum Instruction {
    /// An input from an array.
    Read,
    /// An input that is a fresh random key.
    Key,
    Bind(Equation),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Equation {
    pub prim: Prim,
    pub operands: Vec<Atom>,
}

#[derive(Clone)]
pub enum Atom {
    Variable(usize),
    Constant(Value),
}

#[derive(PartialEq, Hash)]
enum AtomKey<'a> {
    Variable(usize),
    Number(Scalar, &'a Spec),
    Identity(usize),
}

impl Atom {
    fn key(&self) -> AtomKey<'_> {
        match self {
            Self::Variable(number) => AtomKey::Variable(*number),
            Self::Constant(x) => x
                .as_constant()
                .map_or(AtomKey::Identity(x.identity()), |n| AtomKey::Number(n, x.spec())),
        }
    }

    fn variable(&self) -> Option<usize> {
        if let Self::Variable(number) = self { Some(*number) } else { None }
    }

    fn get<'a>(&'a self, variables: &'a [Option<Value>]) -> &'a Value {
        match self {
            Self::Variable(number) => variables[*number].as_ref().expect("it is live"),
            Self::Constant(value) => value,
        }
    }
}

impl PartialEq for Atom {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Atom {}

impl Hash for Atom {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl Instruction {
    fn equation(&self) -> Option<&Equation> {
        if let Self::Bind(equation) = self { Some(equation) } else { None }
    }
}

/// Moves each `Relu` into the layer before it, if nothing else reads that layer.
fn fuse_activations(instructions: &mut [(Instruction, Spec)], outputs: &[Atom]) {
    let mut readers = vec![0usize; instructions.len()];
    let equations = instructions.iter().filter_map(|(instruction, _)| instruction.equation());
    let atoms = equations.flat_map(|equation| &equation.operands).chain(outputs);
    atoms.filter_map(Atom::variable).for_each(|variable| readers[variable] += 1);
    for index in 0..instructions.len() {
        if let Some(Equation { prim: Prim::Map(MapOp::Relu), operands }) =
            instructions[index].0.equation()
            && let Some(source) = operands[0].variable().filter(|&source| readers[source] == 1)
            && let Some(mut layer) = instructions[source].0.equation().cloned()
            && let Prim::Kernel(Kernel::ConvLayer { is_rectified, .. }) = &mut layer.prim
        {
            *is_rectified = true;
            instructions[index].0 = Instruction::Bind(layer);
        }
    }
}

impl Program {
    /// Drops what no output needs. Checks stay, and so do keys, which move the random stream on.
    pub fn new(mut instructions: Vec<(Instruction, Spec)>, outputs: Vec<Atom>) -> Self {
        fuse_activations(&mut instructions, &outputs);
        let (variables, mut steps) = (instructions.len(), Vec::new());
        let mut live: HashSet<usize> = outputs.iter().filter_map(Atom::variable).collect();
        for (variable, (instruction, spec)) in instructions.into_iter().enumerate().rev() {
            let has_effect = matches!(
                instruction,
                Instruction::Key | Instruction::Bind(Equation { prim: Prim::Check(_), .. })
            );
            if has_effect || live.contains(&variable) {
                let operands =
                    instruction.equation().into_iter().flat_map(|equation| &equation.operands);
                let spent =
                    operands.filter_map(Atom::variable).filter(|&used| live.insert(used)).collect();
                steps.push(Step { variable, instruction, spec, spent });
            }
        }
        steps.reverse();
        Self { steps, variables, outputs }
    }

    /// The variable of each input, in order.
    pub fn inputs(&self) -> impl Iterator<Item = usize> {
        self.steps
            .iter()
            .filter(|step| step.instruction.equation().is_none())
            .map(|step| step.variable)
    }

    /// Whether running it may run the user's code.
    pub fn calls_out(&self) -> bool {
        let mut equations = self.steps.iter().filter_map(|step| step.instruction.equation());
        equations.any(|equation| matches!(equation.prim, Prim::Custom(_) | Prim::Foreign(_)))
    }

    /// For each output, whether it is neither a constant nor cut from its derivatives.
    pub fn differentiable_outputs(&self) -> Vec<bool> {
        let is_cut = |step: &&Step| {
            matches!(
                step.instruction,
                Instruction::Bind(Equation { prim: Prim::Cut(Cut::Tape), .. })
            )
        };
        let cut: HashSet<_> = self.steps.iter().filter(is_cut).map(|step| step.variable).collect();
        self.outputs
            .iter()
            .map(|atom| atom.variable().is_some_and(|variable| !cut.contains(&variable)))
            .collect()
    }

    pub fn run(&self, inputs: Vec<Value>) -> Result<Vec<Value>> {
        let (mut variables, mut inputs) = (vec![None; self.variables], inputs.into_iter());
        for step in &self.steps {
            variables[step.variable] = match step.instruction.equation() {
                None => inputs.next(),
                Some(Equation { prim, operands }) => Some(bind(
                    prim,
                    &operands.iter().map(|atom| atom.get(&variables)).collect::<SmallVec<_, 3>>(),
                )?),
            };
            step.spent.iter().for_each(|&spent| variables[spent] = None);
        }
        Ok(self.outputs.iter().map(|atom| atom.get(&variables).clone()).collect())
    }

    /// A line for each step, with these words for the inputs; and the name of each output.
    pub fn listing(&self, mut inputs: impl Iterator<Item = String>) -> (String, Vec<String>) {
        let numbers: HashMap<_, _> = self.steps.iter().map(|step| step.variable).zip(0..).collect();
        let name = |atom: &Atom| match atom {
            Atom::Variable(variable) => format!("%{}", numbers[variable]),
            Atom::Constant(x) => x
                .as_constant()
                .map_or_else(|| format!("constant{}", x.shape()), |number| number.to_string()),
        };
        let mut text = String::new();
        for (number, step) in self.steps.iter().enumerate() {
            let source = match step.instruction.equation() {
                None => inputs.next().unwrap_or_default(),
                Some(Equation { prim, operands }) => {
                    operands.iter().fold(prim.to_string(), |line, atom| line + " " + &name(atom))
                }
            };
            let _ = writeln!(text, "%{number} = {source} : {}{}", step.spec.dtype, step.spec.shape);
        }
        (text, self.outputs.iter().map(name).collect())
    }
}
