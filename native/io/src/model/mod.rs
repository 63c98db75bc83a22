//! An exported network, as a function of its inputs and of the arrays that were stored with it.

mod fold;
mod plan;
mod symbol;

use fold::Fold;
use magnetite_core::{Array, Context, Result, Value, ensure};
use plan::{Plan, Source};
use std::collections::{BTreeSet, HashMap};
use symbol::Symbol;

/// What a stored array is to the model. The Java half numbers these in the same order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Unused,
    Parameter,
    /// Training updates it in place.
    State,
}

pub struct Model {
    /// The variables that no stored array fills.
    pub inputs: Vec<String>,
    pub roles: Vec<Role>,
    training: Plan,
    predicting: Plan,
    folds: Vec<Fold>,
}

impl Model {
    /// From symbol JSON and the names of the stored arrays.
    pub fn new(json: &str, stored: &[String]) -> Result<Self> {
        let mut symbol = Symbol::parse(json)?;
        let readers = symbol.readers();
        let live = || {
            symbol
                .nodes
                .iter()
                .zip(&readers)
                .filter(|(_, readers)| **readers > 0)
                .map(|(node, _)| node)
        };
        let used: BTreeSet<_> = live().filter_map(|node| node.operator.as_deref()).collect();
        let unknown: Vec<_> =
            used.into_iter().filter(|name| plan::operator(name).is_none()).collect();
        ensure!(
            unknown.is_empty(),
            "it uses operators that Magnetite lacks: {}",
            unknown.join(", ")
        );

        let mut named: HashMap<&str, Source> =
            stored.iter().enumerate().map(|(at, name)| (&name[..], Source::Stored(at))).collect();
        let variables = live().filter(|node| node.operator.is_none()).map(|node| &node.name);
        let inputs = in_order(variables.filter(|name| !named.contains_key(&name[..])));
        named.extend(inputs.iter().enumerate().map(|(at, name)| (&name[..], Source::Input(at))));
        let source = |node: &symbol::Node| {
            named.get(&node.name[..]).copied().filter(|_| node.operator.is_none())
        };
        let mut sources: Vec<_> = symbol.nodes.iter().map(source).collect();

        let (training, mut roles) =
            (Plan::new(&symbol, &sources)?, vec![Role::Unused; stored.len()]);
        let parameters = training.variables.iter().map(|&(node, _)| (node, Role::Parameter));
        let states =
            live().filter(|node| node.is_batch_norm()).flat_map(|node| node.inputs.iter().skip(3));
        for (node, role) in parameters.chain(states.map(|&(node, _)| (node, Role::State))) {
            if let Some(Source::Stored(at)) = sources[node] {
                roles[at] = role;
            }
        }
        ensure!(
            stored.is_empty() || roles.iter().any(|&role| role != Role::Unused),
            "it uses none of the {} saved arrays, such as {}. Use the file that was exported with it.",
            stored.len(),
            stored[0]
        );
        let folds = fold::fold(&mut symbol, &mut sources)?;
        Ok(Self { inputs, roles, training, predicting: Plan::new(&symbol, &sources)?, folds })
    }

    fn plan(&self, context: &Context) -> &Plan {
        if context.training { &self.training } else { &self.predicting }
    }

    /// The arguments of [`run`](Self::run). This part stays outside `jit`, so that folds are kept.
    pub fn prepare(
        &self,
        context: &Context,
        inputs: &[Array],
        stored: &[Array],
    ) -> Result<Vec<Array>> {
        ensure!(stored.len() == self.roles.len(), "needs {} stored arrays", self.roles.len());
        ensure!(
            inputs.len() == self.inputs.len(),
            "got {} arrays, but needs one for each variable that its file lacks: {}",
            inputs.len(),
            self.inputs.join(", ")
        );
        let argument = |&(_, source): &(usize, Source)| match source {
            Source::Input(at) => Ok(inputs[at].clone()),
            Source::Stored(at) => Ok(stored[at].clone()),
            Source::Folded(at, part) => {
                Ok(Array::new(context, self.folds[at].result(context, stored)?[part].clone()))
            }
        };
        self.plan(context).variables.iter().map(argument).collect()
    }

    pub fn run(&self, context: &Context, arguments: &[Array]) -> Result<Vec<Value>> {
        let device = arguments.first().map_or(context.device, |first| first.spec().device);
        let (context, plan) = (&Context { device, ..context.clone() }, self.plan(context));
        // Operators get copies of all but the states: a norm with `fix_gamma` writes to its gamma.
        let guarded =
            plan.variables.iter().zip(arguments).map(|(&(_, source), array)| match source {
                Source::Stored(at) if self.roles[at] == Role::State => Ok(array.clone()),
                _ => Ok(Array::new(context, array.read(context)?)),
            });
        plan.run(context, guarded.collect::<Result<_>>()?)
    }
}

/// Distinct names in the file's order, or by their numbers if Gluon named them `data0`, `data1` and so on.
fn in_order<'a>(names: impl Iterator<Item = &'a String>) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let mut names: Vec<_> = names.filter(|name| seen.insert(*name)).cloned().collect();
    names.sort_by_key(|name| match name.strip_prefix("data").map(str::parse::<usize>) {
        Some(Ok(number)) => Some(number),
        _ => None,
    });
    names
}
