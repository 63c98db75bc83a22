//! A symbol as a list of calls.

use super::symbol::{Node, Port, Symbol};
use magnetite_core::{Array, Context, Named, Result, Value, error};
use magnetite_ops::{Argument, Operator, Outputs, find, operators};

/// Where a variable's array comes from.
#[derive(Clone, Copy)]
pub enum Source {
    Input(usize),
    Stored(usize),
    /// A fold, and which of its two results.
    Folded(usize, usize),
}

/// A symbol saves some operators with an underscore that their functions lack.
pub fn operator(name: &str) -> Option<&'static Operator> {
    let id = find(name).or_else(|_| find(name.strip_prefix('_').unwrap_or(name))).ok()?;
    Some(&operators()[id])
}

pub struct Step {
    label: String,
    operator: &'static Operator,
    settings: Argument,
    inputs: Vec<Port>,
}

impl Step {
    pub fn new(node: &Node) -> Result<Self> {
        let name = node.operator.as_deref().unwrap_or_default();
        let texts = node.settings.iter().flat_map(<[_; 2]>::from).cloned();
        Ok(Self {
            label: format!("{} ({name})", node.name),
            operator: operator(name).ok_or_else(|| error!("there is no operator {name}"))?,
            settings: Argument::Map(texts.map(Argument::Text).collect()),
            inputs: node.inputs.clone(),
        })
    }

    pub fn run(&self, context: &Context, mut inputs: Vec<Array>) -> Result<Outputs> {
        if self.operator.name() == "RNN" {
            stretch_states(context, &mut inputs).named(&self.label)?;
        }
        let arguments = inputs.into_iter().map(Argument::Array).chain([self.settings.clone()]);
        self.operator.invoke(context, &arguments.collect::<Vec<_>>(), &[]).named(&self.label)
    }
}

/// First states whose batch MXNet would have inferred have a batch of one.
fn stretch_states(context: &Context, inputs: &mut [Array]) -> Result<()> {
    let Some(batch) = inputs.first().and_then(|data| data.spec().shape.get(1).copied()) else {
        return Ok(());
    };
    for state in inputs.iter_mut().skip(2) {
        if let [layers, 1, width] = state.spec().shape[..] {
            *state = Array::new(
                context,
                state.read(context)?.broadcast_to(&[layers, batch, width].into())?,
            );
        }
    }
    Ok(())
}

pub struct Plan {
    /// The variables that it reads, each with its node.
    pub variables: Vec<(usize, Source)>,
    steps: Vec<(usize, Step)>,
    heads: Vec<Port>,
    nodes: usize,
}

impl Plan {
    pub fn new(symbol: &Symbol, sources: &[Option<Source>]) -> Result<Self> {
        let (mut variables, mut steps) = (Vec::new(), Vec::new());
        for (index, _) in
            symbol.readers().into_iter().enumerate().filter(|&(_, readers)| readers > 0)
        {
            match sources[index] {
                Some(source) => variables.push((index, source)),
                None => steps.push((index, Step::new(&symbol.nodes[index])?)),
            }
        }
        Ok(Self { variables, steps, heads: symbol.heads.clone(), nodes: symbol.nodes.len() })
    }

    /// Takes an array for each variable.
    pub fn run(&self, context: &Context, arrays: Vec<Array>) -> Result<Vec<Value>> {
        let mut outputs = vec![Vec::new(); self.nodes];
        self.variables.iter().zip(arrays).for_each(|(&(node, _), array)| outputs[node].push(array));
        let gather = |outputs: &[Vec<Array>], ports: &[Port]| -> Result<Vec<Array>> {
            let array = |&(node, output): &Port| {
                outputs[node]
                    .get(output)
                    .cloned()
                    .ok_or_else(|| error!("node {node} has no output {output}"))
            };
            ports.iter().map(array).collect()
        };
        for (node, step) in &self.steps {
            let results = step.run(context, gather(&outputs, &step.inputs)?)?;
            outputs[*node] = results.into_iter().map(|value| Array::new(context, value)).collect();
        }
        gather(&outputs, &self.heads)?.iter().map(|array| array.read(context)).collect()
    }
}
