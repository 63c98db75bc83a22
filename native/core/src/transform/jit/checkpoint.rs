//! `checkpoint`: a tape keeps only the inputs of a recording, random keys among them, and the
//! backward pass runs it again without its writes.

use super::Graph;
use crate::transform::custom::with_backward;
use crate::transform::reverse::pull_back;
use crate::{Array, Context, Value};
use magnetite_ir::Result;
use std::sync::Arc;

impl Graph {
    pub fn checkpoint(&self, context: &Context, arguments: &[Array]) -> Result<Vec<Array>> {
        self.replay_by(context, arguments, |inputs| {
            let mut outputs =
                self.program.run(inputs.iter().map(Value::detach).collect::<Result<_>>()?)?;
            let chosen = self.program.differentiable_outputs();
            let (program, marks) = (self.program.clone(), chosen.clone());
            let wanted: Vec<_> = inputs.iter().map(Value::is_traced).collect();
            let backward = move |context: &Context, values: &[Value]| {
                let (inputs, rest) = values.split_at(wanted.len());
                let mut given = rest[rest.len() / 2..].iter();
                let cotangents: Vec<_> =
                    marks.iter().map(|&mark| mark.then(|| given.next()).flatten()).collect();
                pull_back(
                    context,
                    inputs,
                    &wanted,
                    |_, inputs| program.run(inputs.to_vec()),
                    &cotangents,
                )
            };
            let slots: Vec<_> =
                outputs.iter_mut().zip(chosen).filter_map(|(y, mark)| mark.then_some(y)).collect();
            let plain: Vec<Value> = slots.iter().map(|y| (**y).clone()).collect();
            slots
                .into_iter()
                .zip(with_backward(&inputs, &plain, Arc::new(backward))?)
                .for_each(|(slot, y)| *slot = y);
            Ok(outputs)
        })
    }
}
