//! `vjp`, on which `grad` stands.

use super::record::{self, Node, Pass};
use super::{Kind, Role, Run, Tracer};
use crate::{Array, Context, Spec, Value};
use magnetite_ir::{Result, ensure};
use std::collections::HashMap;
use triomphe::Arc;

/// The nodes of a function's arguments.
#[derive(Clone)]
pub struct Sources(Vec<(Arc<Node>, Spec)>);

/// Turns cotangents of a function's results into those of its arguments, any number of times.
pub struct Pullback {
    sources: Sources,
    results: Vec<(Option<Arc<Node>>, Spec)>,
}

/// Opens the level and gives the function's arguments.
pub fn begin(context: &Context, primals: &[Array]) -> Result<(Run, Sources, Vec<Array>)> {
    let primals = primals.iter().map(|primal| primal.read(context)).collect::<Result<Vec<_>>>()?;
    primals.iter().try_for_each(Value::check_float)?;
    let run = Run::begin(context, Kind::Differentiate)?;
    let (sources, arguments) = Sources::trace(&run, &primals, |_| true);
    let arguments = arguments.into_iter().map(|x| Array::new(&run.context(), x)).collect();
    Ok((run, sources, arguments))
}

impl Sources {
    /// A node for each value, and the values with those that are `wanted` traced.
    fn trace(run: &Run, primals: &[Value], wanted: impl Fn(usize) -> bool) -> (Self, Vec<Value>) {
        let (sources, arguments) = (primals.iter().enumerate())
            .map(|(index, x)| {
                let node = Node::source(None);
                let tracer = Tracer::of(
                    run.level(),
                    Role::Reverse { primal: x.clone(), node: node.clone() },
                );
                (
                    (node, x.spec().clone()),
                    if wanted(index) { Value::traced(x.spec().clone(), tracer) } else { x.clone() },
                )
            })
            .unzip();
        (Self(sources), arguments)
    }

    /// The cotangent of each, given those of some nodes.
    fn cotangents(&self, seeds: Vec<(&Arc<Node>, Value)>, pass: Pass) -> Result<Vec<Value>> {
        let mut found: HashMap<_, _> = record::backward(seeds, pass)?
            .into_iter()
            .map(|(node, g)| (Arc::as_ptr(&node), g))
            .collect();
        let gradient = |(node, spec): &(Arc<Node>, Spec)| {
            found
                .remove(&Arc::as_ptr(node))
                .flatten()
                .unwrap_or_else(|| Value::constant(spec.clone(), 0))
        };
        Ok(self.0.iter().map(gradient).collect())
    }
}

/// Runs `f`, and carries the cotangents of its results back to the `wanted` ones among `primals`.
pub(super) fn pull_back(
    context: &Context,
    primals: &[Value],
    wanted: &[bool],
    f: impl FnOnce(&Context, &[Value]) -> Result<Vec<Value>>,
    cotangents: &[Option<&Value>],
) -> Result<Vec<Value>> {
    let run = Run::begin(context, Kind::Differentiate)?;
    let (sources, arguments) = Sources::trace(&run, primals, |index| wanted[index]);
    let results = f(&run.context(), &arguments)?;
    run.commit_primals()?;
    let nodes: Vec<_> =
        results.into_iter().map(|y| record::node_at(&y, run.level().rank).cloned()).collect();
    let seeds =
        nodes.iter().zip(cotangents).filter_map(|(node, g)| Some((node.as_ref()?, (*g)?.clone())));
    sources.cotangents(seeds.collect(), Pass { context, retain: false, recorded_on: None })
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
    let pullback = Pullback { sources: sources.clone(), results: nodes.collect() };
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
        let gradients =
            self.sources.cotangents(seeds, Pass { context, retain, recorded_on: None })?;
        Ok(gradients.into_iter().map(|gradient| Array::new(context, gradient)).collect())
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
