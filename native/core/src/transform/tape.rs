//! MXNet's imperative differentiation: attach a gradient, record, go backward.

use super::record::{self, Node, Pass};
use crate::array::Cell;
use crate::{Array, Context, Maths, Tape, Value};
use magnetite_ir::{Result, ensure, error};
use std::sync::{Arc, Weak};

/// A cell's attached gradient.
#[derive(Clone)]
pub(crate) struct Leaf {
    node: triomphe::Arc<Node>,
    pub gradient: Arc<Cell>,
}

/// Where a backward pass leaves a leaf's gradient.
pub struct Destination {
    /// Weak, because a gradient that is itself recorded leads back to its leaf.
    gradient: Weak<Cell>,
    accumulate: bool,
}

impl Leaf {
    /// It has the hooks of the leaf that it stands for, if there is one.
    pub fn new(gradient: Arc<Cell>, accumulate: bool, like: Option<&Self>) -> Self {
        gradient.lock().is_gradient = true;
        let node =
            Node::source(Some(Destination { gradient: Arc::downgrade(&gradient), accumulate }));
        like.inspect(|like| node.hooks.copy_from(&like.node.hooks));
        Self { node, gradient }
    }

    /// Numbers that are equal for two leaves only if they do the same with a gradient.
    pub fn signature(&self) -> [i64; 3] {
        let hooks = self.node.hooks.count() as i64;
        [self.accumulates().into(), hooks, if hooks > 0 { self.node.order as i64 } else { 0 }]
    }

    pub fn accumulates(&self) -> bool {
        self.node.destination().is_some_and(|destination| destination.accumulate)
    }

    /// Its cell's value as the open tape sees it. After a recorded write the value descends from
    /// the leaf, and stays so until that graph is freed.
    pub fn watch(&self, value: Value, rank: u64) -> Value {
        match record::node_at(&value, rank) {
            Some(node) if !node.is_freed() => value,
            _ => record::on_tape(rank, value.primal_at(rank).clone(), &self.node),
        }
    }
}

/// Makes an array a leaf, with a gradient of zeros. Its history is forgotten.
pub fn attach(context: &Context, array: &Array, accumulate: bool) -> Result<()> {
    let (whole, closed) = (Array::whole(array.cell().clone()), context.with_tape(Tape::Closed));
    let value = whole.read(&closed)?;
    value.check_float()?;
    let old = array.cell().leaf();
    let gradient = old
        .as_ref()
        .map_or_else(|| array.cell().sibling(value.like(0)), |leaf| leaf.gradient.clone());
    Array::whole(gradient.clone()).write(&closed, value.like(0))?;
    array.cell().attach(Leaf::new(gradient, accumulate, old.as_ref()), closed.tape_rank());
    Ok(())
}

/// The attached gradient: an array that each backward pass updates.
pub fn gradient(array: &Array) -> Result<Array> {
    let leaf = array
        .cell()
        .leaf()
        .ok_or_else(|| error!("the array has no gradient. Attach one before recording."))?;
    Ok(array.over(leaf.gradient))
}

/// Whether `attach` was called on it.
pub fn is_attached(array: &Array) -> bool {
    array.cell().leaf().is_some()
}

/// Updates the gradient of every leaf that `outputs` were computed from. Cotangents default to ones.
pub fn backward(
    context: &Context,
    outputs: &[Array],
    cotangents: &[Array],
    retain: bool,
    create_graph: bool,
) -> Result<()> {
    ensure!(
        cotangents.is_empty() || cotangents.len() == outputs.len(),
        "needs a cotangent for each of {} outputs, but got {}",
        outputs.len(),
        cotangents.len()
    );
    let (open, rank) = (context.with_tape(Tape::Open), context.tape_rank());
    let context = context.with_tape(if create_graph { Tape::Open } else { Tape::Closed });
    let outputs = outputs.iter().map(|output| output.read(&open)).collect::<Result<Vec<_>>>()?;
    let mut seeds = Vec::new();
    for (index, output) in outputs.iter().enumerate() {
        let node = record::node_at(output, rank).ok_or_else(|| {
            error!("the output was not recorded. Compute it inside `record`, from an array with a gradient attached.")
        })?;
        let cotangent = cotangents
            .get(index)
            .map_or_else(|| Ok(output.like(1)), |given| given.read(&context))?;
        seeds.push((node, super::reverse::conform("cotangent", &cotangent, output.spec())?));
    }
    for (source, cotangent) in record::backward(
        seeds,
        Pass { context: &context, retain, recorded_on: create_graph.then_some(rank) },
    )? {
        let Some(destination) = source.destination() else { continue };
        let Some(gradient) = destination.gradient.upgrade().map(Array::whole) else { continue };
        let cotangent = cotangent.unwrap_or_else(|| Value::constant(gradient.spec(), 0));
        if destination.accumulate {
            gradient.update(&context, |total| (total + cotangent).value())?;
        } else {
            gradient.write(&context, cotangent)?;
        }
    }
    Ok(())
}
