//! `vjp`, on which `grad` stands.

use super::record::{self, Node, Pass};
use super::{Kind, Role, Run, Tracer};
use crate::{Array, Context, Spec, Value};
use magnetite_ir::{Result, ensure};
use std::collections::HashMap;
use std::sync::Arc;

/// The nodes of a function's arguments.
pub struct Sources(Vec<(Arc<Node>, Spec)>);

/// Turns cotangents of a function's results into those of its arguments, any number of times.
pub struct Pullback {
    sources: Vec<(Arc<Node>, Spec)>,
    results: Vec<(Option<Arc<Node>>, Spec)>,
}

/// Opens the level and gives the function's arguments.
pub fn begin(context: &Context, primals: &[Array]) -> Result<(Run, Sources, Vec<Array>)> {
    let run = Run::begin(context, Kind::Differentiate)?;
    let (inside, mut sources, mut arguments) = (run.context(), Vec::new(), Vec::new());
    for primal in primals {
        let (primal, node) = (primal.read(context)?, Node::source(None));
        primal.check_float()?;
        let spec = primal.spec().clone();
        sources.push((node.clone(), spec.clone()));
        arguments.push(Array::new(
            &inside,
            Value::traced(spec, Tracer::of(run.level(), Role::Reverse { primal, node })),
        ));
    }
    Ok((run, Sources(sources), arguments))
}

/// The function's results. The first `differentiated` of them have cotangents.
pub fn end(
    run: &Run,
    sources: &Sources,
    results: &[Array],
    differentiated: usize,
) -> Result<(Pullback, Vec<Array>)> {
    let (results, level) = (run.read(results)?, run.level());
    run.commit_primals()?;
    let nodes = results
        .iter()
        .take(differentiated)
        .map(|y| (record::node_at(y, level.rank).cloned(), y.spec().clone()));
    let pullback = Pullback { sources: sources.0.clone(), results: nodes.collect() };
    Ok((
        pullback,
        results.iter().map(|y| Array::new(&level.outer, y.primal_at(level.rank).clone())).collect(),
    ))
}

impl Pullback {
    /// Unless it is retained, the graph is freed as it is walked.
    pub fn pull(
        &self,
        context: &Context,
        cotangents: &[Array],
        retain: bool,
    ) -> Result<Vec<Array>> {
        let (wanted, given) = (self.results.len(), cotangents.len());
        ensure!(wanted == given, "needs a cotangent for each of {wanted} results, but got {given}");
        let mut seeds = Vec::new();
        for ((node, spec), cotangent) in self.results.iter().zip(cotangents) {
            let cotangent = conform("cotangent", &cotangent.read(context)?, spec)?;
            seeds.extend(node.as_ref().map(|node| (node, cotangent)));
        }
        let found = record::backward(seeds, Pass { retain, recorded_on: None })?;
        let mut found: HashMap<_, _> =
            found.into_iter().map(|(node, g)| (Arc::as_ptr(&node), g)).collect();
        let mut gradient = |(node, spec): &(Arc<Node>, Spec)| {
            found
                .remove(&Arc::as_ptr(node))
                .flatten()
                .unwrap_or_else(|| Value::constant(spec.clone(), 0))
        };
        Ok(self.sources.iter().map(|source| Array::new(context, gradient(source))).collect())
    }
}

/// A tangent or cotangent, if it is like the array that it belongs to.
pub(super) fn conform(what: &str, given: &Value, spec: &Spec) -> Result<Value> {
    ensure!(
        given.shape().matches(&spec.shape)
            && (given.dtype(), given.device()) == (spec.dtype, spec.device),
        "the {what} is {}, but its array is {spec}",
        given.spec()
    );
    given.reshape(&spec.shape)
}
