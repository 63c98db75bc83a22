use super::{Level, Node, batch, forward, jit, record};
use crate::primitive::{Cut, Prim};
use crate::{Context, Tape, Value};
use magnetite_ir::{Kernel, Result, bail};
use std::sync::Arc;

/// A transform's stand-in for a value. What it wraps has a lower rank.
#[derive(Clone)]
pub struct Tracer {
    /// Higher for a transform that began later, and so further in.
    pub rank: u64,
    /// `None` for a tape, which has no end.
    pub level: Option<Arc<Level>>,
    pub role: Role,
}

#[derive(Clone)]
pub enum Role {
    Forward {
        primal: Value,
        tangent: Value,
    },
    Reverse {
        primal: Value,
        node: triomphe::Arc<Node>,
    },
    /// The whole batch, along the first axis.
    Batched(Value),
    /// A variable of the graph being recorded.
    Staged(usize),
}

impl Tracer {
    pub fn of(level: &Arc<Level>, role: Role) -> Self {
        Self { rank: level.rank, level: Some(level.clone()), role }
    }

    /// Another tracer of the same transform.
    pub fn with(&self, role: Role) -> Self {
        Self { rank: self.rank, level: self.level.clone(), role }
    }

    pub fn interpret(&self, prim: &Prim, operands: &[&Value]) -> Result<Value> {
        let has_rule = match self.role {
            Role::Forward { .. } | Role::Reverse { .. } => {
                matches!(prim, Prim::Kernel(Kernel::LayerNorm { .. }))
            }
            Role::Batched(_) => false,
            Role::Staged(_) => true,
        };
        if !has_rule && let Some(result) = prim.composite(operands) {
            return result;
        }
        match &self.role {
            Role::Forward { .. } => forward::interpret(self, prim, operands),
            Role::Reverse { .. } => record::interpret(self, prim, operands),
            Role::Batched(batch) => batch::interpret(self, batch.shape()[0], prim, operands),
            Role::Staged(_) => jit::interpret(self, prim, operands),
        }
    }
}

impl Value {
    /// What this value is to the transform of that rank, if that is the one that traces it.
    pub(crate) fn role_at(&self, rank: u64) -> Option<&Role> {
        self.tracer().filter(|tracer| tracer.rank == rank).map(|tracer| &tracer.role)
    }

    /// This value without the derivative that the transform of that rank carries with it.
    pub(crate) fn primal_at(&self, rank: u64) -> &Self {
        match self.role_at(rank) {
            Some(Role::Forward { primal, .. } | Role::Reverse { primal, .. }) => primal,
            _ => self,
        }
    }

    #[inline]
    pub(crate) fn beneath_derivatives(&self) -> &Self {
        let mut value = self;
        while let Some(Role::Forward { primal, .. } | Role::Reverse { primal, .. }) =
            value.tracer().map(|tracer| &tracer.role)
        {
            value = primal;
        }
        value
    }

    /// The untraced value beneath any derivatives.
    pub fn concrete(&self) -> Result<&Self> {
        let value = self.beneath_derivatives();
        match value.tracer().map(|tracer| &tracer.role) {
            None => Ok(value),
            Some(Role::Batched(_)) => bail!(
                "inside vmap an array stands for a whole batch, so its values cannot be read. \
                 Return it from the function and read it outside."
            ),
            Some(_) => bail!(
                "inside jit an array has no values yet. Return it from the function and read it \
                 outside, and choose between arrays with `where`."
            ),
        }
    }

    /// This value with no history on any tape.
    pub fn untaped(self, context: &Context) -> Result<Self> {
        self.settled(&context.with_tape(Tape::Paused))
    }

    /// This value without the tapes that do not record in `context` and the transforms that ended.
    #[inline]
    pub(crate) fn settled(self, context: &Context) -> Result<Self> {
        if self.is_traced() { self.settle(context) } else { Ok(self) }
    }

    fn settle(&self, context: &Context) -> Result<Self> {
        let Some(tracer) = self.tracer() else { return Ok(self.clone()) };
        let active = tracer
            .level
            .as_ref()
            .map_or_else(|| context.records(tracer.rank), |level| !level.has_ended());
        let mut changed = false;
        let mut inner = |x: &Self| {
            x.settle(context).inspect(|settled| changed |= settled.identity() != x.identity())
        };
        let role = match &tracer.role {
            Role::Forward { primal, .. } | Role::Reverse { primal, .. } if !active => {
                return primal.settle(context);
            }
            role if !active => bail!(
                "the array was made inside {} and has escaped from it. Return it from the function instead.",
                if matches!(role, Role::Batched(_)) { "vmap" } else { "jit" }
            ),
            Role::Forward { primal, tangent } => {
                Role::Forward { primal: inner(primal)?, tangent: inner(tangent)? }
            }
            Role::Reverse { primal, node } => {
                Role::Reverse { primal: inner(primal)?, node: node.clone() }
            }
            Role::Batched(batch) => Role::Batched(inner(batch)?),
            // A tape may be open around a replay.
            Role::Staged(_) if context.tape == Tape::Paused => {
                return self.bind(Prim::Cut(Cut::Tape));
            }
            Role::Staged(variable) => Role::Staged(*variable),
        };
        Ok(if changed {
            Self::traced(self.spec().clone(), tracer.with(role))
        } else {
            self.clone()
        })
    }
}
