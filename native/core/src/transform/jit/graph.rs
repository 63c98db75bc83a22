//! A recorded function. Replaying binds each primitive again, so it fuses as eager code does, and
//! any transform around the replay sees every step.

use crate::primitive::{Prim, bind};
use crate::{Array, Context, Spec, Value, Writes, random};
use magnetite_ir::{Result, Scalar, ensure, error};
use smallvec::SmallVec;
use std::collections::HashSet;
use std::hash::{Hash, Hasher};

pub struct Graph {
    /// The live instructions, each with the variable that it sets and those that it uses last.
    steps: Vec<(usize, Instruction, SmallVec<[usize; 2]>)>,
    variables: usize,
    /// The results, then a value for each target.
    outputs: Vec<Atom>,
    targets: Vec<Place>,
}

pub enum Instruction {
    Read(Place),
    /// Reserves a fresh random key.
    Key,
    Bind(Equation),
}

pub enum Place {
    Argument(usize),
    Captured(Array),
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

impl Graph {
    /// Drops what no output needs. Checks stay, and so do keys, which move the random stream on.
    pub(super) fn new(
        instructions: Vec<Instruction>,
        outputs: Vec<Atom>,
        targets: Vec<Place>,
    ) -> Self {
        let (variables, mut steps) = (instructions.len(), Vec::new());
        let mut live: HashSet<usize> = outputs.iter().filter_map(Atom::variable).collect();
        for (variable, instruction) in instructions.into_iter().enumerate().rev() {
            let has_effect = matches!(
                instruction,
                Instruction::Key | Instruction::Bind(Equation { prim: Prim::Check(_), .. })
            );
            if has_effect || live.contains(&variable) {
                let operands = if let Instruction::Bind(equation) = &instruction {
                    &equation.operands[..]
                } else {
                    &[]
                };
                let last_uses = operands
                    .iter()
                    .filter_map(Atom::variable)
                    .filter(|&used| live.insert(used))
                    .collect();
                steps.push((variable, instruction, last_uses));
            }
        }
        steps.reverse();
        Self { steps, variables, outputs, targets }
    }

    /// Each place that it reads, with the variable for its value.
    fn reads(&self) -> impl Iterator<Item = (usize, &Place)> {
        self.steps.iter().filter_map(|(variable, step, _)| {
            if let Instruction::Read(place) = step { Some((*variable, place)) } else { None }
        })
    }

    /// Runs it on arguments of the signature that it was recorded for.
    pub fn replay(&self, context: &Context, arguments: &[Array]) -> Result<Vec<Array>> {
        let arguments = super::reachable(arguments);
        let targets =
            self.targets.iter().map(|place| place.array(&arguments)).collect::<Result<Vec<_>>>()?;
        self.check_aliasing(&arguments, &targets)?;
        let mut variables = vec![None; self.variables];
        for (variable, place) in self.reads() {
            variables[variable] = Some(place.array(&arguments)?.read(context)?);
        }
        // What it writes is read again under its lock, so that the whole replay is one update.
        let writes = Writes::lock(context, &targets)?;
        for (variable, instruction, last_uses) in &self.steps {
            variables[*variable] = Some(match instruction {
                Instruction::Read(place) => match writes.read_locked(place.array(&arguments)?) {
                    Some(value) => value?,
                    None => continue,
                },
                Instruction::Key => random::key(context)?,
                Instruction::Bind(Equation { prim, operands }) => bind(
                    prim,
                    &operands.iter().map(|atom| atom.get(&variables)).collect::<SmallVec<[_; 3]>>(),
                )?,
            });
            last_uses.iter().for_each(|&spent| variables[spent] = None);
        }
        let mut results: Vec<_> =
            self.outputs.iter().map(|atom| atom.get(&variables).clone()).collect();
        drop(variables);
        let written = results.split_off(results.len() - targets.len());
        writes.commit(written)?;
        Ok(results.into_iter().map(|value| Array::new(context, value)).collect())
    }

    /// The recording took its arrays to be separate. If one that it writes is reached in a second
    /// way, that way would miss the write.
    fn check_aliasing(&self, arguments: &[Array], targets: &[&Array]) -> Result<()> {
        if targets.is_empty() || arguments.is_empty() {
            return Ok(());
        }
        for (_, read) in self.reads() {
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
