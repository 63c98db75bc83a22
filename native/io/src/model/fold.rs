//! In prediction a batch norm is linear, so it folds into the convolution before it.

use super::plan::{Source, Step};
use super::symbol::Symbol;
use magnetite_core::{Array, Context, Result, Value};
use parking_lot::Mutex;

pub struct Fold {
    norm: Step,
    /// Positions among the stored arrays: the weight, the norm's four vectors, and any bias.
    stored: Vec<usize>,
    /// Their values when it was last computed, and the result.
    last: Mutex<Option<(Vec<Value>, [Value; 2])>>,
}

/// Rewrites every pair that folds. `sources` has an entry for each node, and gains the new ones'.
pub fn fold(symbol: &mut Symbol, sources: &mut Vec<Option<Source>>) -> Result<Vec<Fold>> {
    let (readers, mut folds) = (symbol.readers(), Vec::new());
    for index in 0..readers.len() {
        let norm = &symbol.nodes[index];
        let [(before, 0), ref vectors @ ..] = norm.inputs[..] else { continue };
        let conv = &symbol.nodes[before];
        let fits = norm.is_batch_norm()
            && conv.is(&["Convolution", "Convolution_v1"])
            && readers[index] > 0
            && readers[before] == 1
            && vectors.len() == 4
            && conv.inputs.len() == if conv.flag("no_bias") { 2 } else { 3 }
            && !norm.flag("output_mean_var")
            && ["None", "1"].contains(&norm.setting("axis"))
            && !conv.setting("layout").ends_with('C');
        if !fits {
            continue;
        }
        let ports = [&conv.inputs[1..2], vectors, &conv.inputs[2..]].concat();
        let stored = ports.iter().map(|&(node, _)| match sources[node] {
            Some(Source::Stored(position)) => Some(position),
            _ => None,
        });
        let Some(stored) = stored.collect() else { continue };
        let norm = Step::new(norm)?;
        let added = [0, 1].map(|part| {
            sources.push(Some(Source::Folded(folds.len(), part)));
            symbol.add_variable(String::new())
        });
        symbol.nodes[before].inputs.splice(1.., added);
        symbol.nodes[before].set("no_bias", "False");
        symbol.nodes[index].turn_into("identity");
        folds.push(Fold { norm, stored, last: Mutex::default() });
    }
    Ok(folds)
}

impl Fold {
    /// The new weight and bias. They are computed again only after a write, or under a transform.
    pub fn result(&self, context: &Context, stored: &[Array]) -> Result<[Value; 2]> {
        let values = self.stored.iter().map(|&at| stored[at].read(context));
        let values = values.collect::<Result<Vec<_>>>()?;
        if values.iter().any(Value::is_traced) {
            return self.compute(context, &values);
        }
        if let Some((known, result)) = &*self.last.lock()
            && known.iter().zip(&values).all(|(known, now)| known.identity() == now.identity())
        {
            return Ok(result.clone());
        }
        let [weight, bias] = self.compute(context, &values)?;
        let result = [weight.allocated()?, bias.allocated()?];
        *self.last.lock() = Some((values, result.clone()));
        Ok(result)
    }

    /// The norm itself does the work: on the bias, and without its offsets on the weight.
    fn compute(&self, context: &Context, values: &[Value]) -> Result<[Value; 2]> {
        let [weight, gamma, beta, mean, variance, bias @ ..] = values else {
            unreachable!("`fold` found those")
        };
        let normalized = |x: &Value, beta: &Value, mean: &Value| {
            let inputs = [&x.reshape(x.shape().inserting(0, 1))?, gamma, beta, mean, variance];
            let arrays = inputs.map(|x| Array::new(context, x.clone()));
            self.norm.run(context, arrays.into())?[0].reshape(x.shape())
        };
        let none = Value::constant(beta.spec().with_dtype(weight.dtype()), 0);
        Ok([
            normalized(weight, &beta.like(0), &mean.like(0))?,
            normalized(bias.first().unwrap_or(&none), beta, mean)?,
        ])
    }
}
