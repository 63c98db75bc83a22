//! The graph that reverse mode records and walks back, for `vjp` and for the tape.

use super::hook::Hooks;
use super::tape::Destination;
use super::total::Total;
use super::{Role, Tracer, custom};
use crate::primitive::{Cut, Prim, bind};
use crate::rules::{self, Needs};
use crate::{Context, Value};
use magnetite_ir::{Result, Tally, ensure};
use parking_lot::Mutex;
use smallvec::SmallVec;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use triomphe::Arc;

/// About what a node takes with its step and that step's values, apart from their elements.
const NODE_BYTES: isize = 1024;
static BYTES: Tally = Tally::zero();

/// Roughly the memory of every tape's own structure.
#[inline]
pub fn tape_bytes() -> usize {
    BYTES.roughly()
}

pub struct Node {
    /// Greater than that of any node it was computed from.
    pub order: u64,
    origin: Origin,
    pub hooks: Hooks,
}

enum Origin {
    /// An argument of `vjp`, or a leaf of the tape with the place for its gradient.
    Source(Option<Destination>),
    /// `None` once a backward pass has freed it.
    Step(Mutex<Option<Arc<Step>>>),
}

struct Step {
    prim: Prim,
    /// A value that no rule will read is replaced by a constant of its spec.
    operands: SmallVec<Value, 3>,
    result: Value,
    parents: SmallVec<Option<Arc<Node>>, 3>,
}

impl Node {
    fn new(origin: Origin) -> Arc<Self> {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        BYTES.add(NODE_BYTES);
        Self { order: NEXT.fetch_add(1, Relaxed), origin, hooks: Hooks::default() }.into()
    }

    pub fn source(destination: Option<Destination>) -> Arc<Self> {
        Self::new(Origin::Source(destination))
    }

    pub fn destination(&self) -> Option<&Destination> {
        if let Origin::Source(destination) = &self.origin { destination.as_ref() } else { None }
    }

    pub fn is_freed(&self) -> bool {
        matches!(&self.origin, Origin::Step(step) if step.lock().is_none())
    }

    /// Moves out the parents that only this node's step holds.
    fn orphan(&mut self, orphans: &mut Vec<Arc<Self>>) {
        if let Origin::Step(step) = &mut self.origin
            && let Some(mut step) = step.get_mut().take().and_then(Arc::into_unique)
        {
            orphans.extend(step.parents.iter_mut().filter_map(Option::take));
        }
    }
}

impl Drop for Node {
    /// A loop, because a chain may be too long for the stack.
    fn drop(&mut self) {
        BYTES.add(-NODE_BYTES);
        let mut orphans = Vec::new();
        self.orphan(&mut orphans);
        while let Some(parent) = orphans.pop() {
            if let Some(mut parent) = Arc::into_unique(parent) {
                parent.orphan(&mut orphans);
            }
        }
    }
}

pub fn node_at(x: &Value, rank: u64) -> Option<&Arc<Node>> {
    if let Some(Role::Reverse { node, .. }) = x.role_at(rank) { Some(node) } else { None }
}

pub fn on_tape(rank: u64, primal: Value, node: &Arc<Node>) -> Value {
    Value::traced(
        primal.spec().clone(),
        Tracer { rank, level: None, role: Role::Reverse { primal, node: node.clone() } },
    )
}

pub(super) fn interpret(tracer: &Tracer, prim: &Prim, operands: &[&Value]) -> Result<Value> {
    let primals: SmallVec<_, 3> = operands.iter().map(|x| x.primal_at(tracer.rank)).collect();
    let primal = bind(prim, &primals)?;
    if matches!((prim, &tracer.level), (Prim::Cut(Cut::History), _) | (Prim::Cut(Cut::Tape), None))
    {
        return Ok(primal);
    }
    let parents: SmallVec<_, 3> =
        operands.iter().map(|x| node_at(x, tracer.rank).cloned()).collect();
    let needs = (0..operands.len())
        .filter_map(|i| parents[i].as_ref().and(rules::needs(prim, i, primals[i], &primal)))
        .fold(Needs::NOTHING, Needs::and);
    let keep = |x: &Value, part| {
        if needs.includes(part) {
            x.expect_reuse();
        } else if x.as_constant().is_none() {
            return x.like(f64::NAN);
        }
        x.clone()
    };
    let operands = primals.iter().enumerate().map(|(i, x)| keep(x, Needs::operand(i))).collect();
    let step = Step { prim: prim.clone(), operands, result: keep(&primal, Needs::RESULT), parents };
    let node = Node::new(Origin::Step(Mutex::new(Some(step.into()))));
    Ok(Value::traced(primal.spec().clone(), tracer.with(Role::Reverse { primal, node })))
}

#[derive(Clone, Copy)]
pub struct Pass<'a> {
    /// Where hooks and custom gradients run.
    pub context: &'a Context,
    /// Whether the graph can be walked again.
    pub retain: bool,
    /// The rank of the tape on which the pass itself is recorded.
    pub recorded_on: Option<u64>,
}

/// The nodes still to visit.
#[derive(Default)]
struct Frontier(BTreeMap<u64, (Arc<Node>, Total)>);

impl Frontier {
    fn total(&mut self, node: &Arc<Node>) -> &mut Total {
        &mut self.0.entry(node.order).or_insert_with(|| (node.clone(), Total::default())).1
    }
}

/// Carries cotangents back to every source that the seeds were computed from.
pub fn backward(
    seeds: Vec<(&Arc<Node>, Value)>,
    pass: Pass,
) -> Result<Vec<(Arc<Node>, Option<Value>)>> {
    let (mut frontier, mut sources) = (Frontier::default(), Vec::new());
    for (node, cotangent) in seeds {
        frontier.total(node).add(Some(cotangent))?;
    }
    while let Some((_, (node, total))) = frontier.0.pop_last() {
        let cotangent = total.finish()?.map(|g| node.hooks.run(pass.context, g)).transpose()?;
        let Origin::Step(slot) = &node.origin else {
            sources.push((node, cotangent));
            continue;
        };
        // A step that no cotangent reaches may belong to a graph that another pass will walk.
        let step = if pass.retain || cotangent.is_none() {
            slot.lock().clone()
        } else {
            node.hooks.clear();
            slot.lock().take()
        };
        ensure!(
            step.is_some() || cotangent.is_none(),
            "an earlier backward pass freed this graph. Record it again, or retain the graph in that pass."
        );
        if let Some(step) = step {
            step.carry(&node, cotangent.as_ref(), pass, &mut frontier)?;
        }
    }
    Ok(sources)
}

impl Step {
    fn carry(
        &self,
        node: &Arc<Node>,
        cotangent: Option<&Value>,
        pass: Pass,
        frontier: &mut Frontier,
    ) -> Result<()> {
        let restore = |x: &Value, node: Option<&Arc<Node>>| match pass.recorded_on.zip(node) {
            Some((rank, node)) => on_tape(rank, x.clone(), node),
            None => x.clone(),
        };
        let result = restore(&self.result, Some(node));
        let operands: SmallVec<_, 3> = self
            .operands
            .iter()
            .zip(&self.parents)
            .map(|(x, parent)| restore(x, parent.as_ref()))
            .collect();
        let operands: SmallVec<_, 3> = operands.iter().collect();
        let custom = match (&self.prim, cotangent) {
            (Prim::Custom(backward), Some(g)) if self.parents[1..].iter().any(Option::is_some) => {
                custom::vjp(pass.context, &**backward, &operands, &result, g)?
            }
            _ => Vec::new(),
        };
        for (i, parent) in self.parents.iter().enumerate() {
            let Some(parent) = parent else { continue };
            let flowing =
                cotangent.filter(|_| rules::needs(&self.prim, i, operands[i], &result).is_some());
            let share = match (&self.prim, flowing) {
                (_, None) => None,
                (Prim::Window(window), Some(g)) => {
                    frontier.total(parent).add_within(operands[0], window, g)?;
                    continue;
                }
                (Prim::Custom(_), _) if i > 0 => Some(custom[i - 1].clone()),
                (prim, Some(g)) => Some(rules::vjp(prim, i, &operands, &result, g)?),
            };
            frontier.total(parent).add(share)?;
        }
        Ok(())
    }
}
