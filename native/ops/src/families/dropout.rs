use crate::convert::in_floats;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Distribution, MapOp, Maths, Result, Value, ensure, random};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("Dropout", "In training, zeroes elements at random and scales up the rest to keep the mean. Otherwise it copies.")
            .data()
            .number("p", "0.5", "The chance that an element is dropped.")
            .default("mode", Type::Choice(&["always", "training"]), "training", "When to drop.")
            .optional("axes", Type::Tuple, "The axes along which one choice is shared.")
            .hint("cudnn_off", Type::Bool)
            .elementwise()
            .example("[1 2 3]; p=0.25")
            .run(|c| drop_some(c, c.input(0), c.tuple("axes"), c.context.training || c.choice("mode") == "always")),
    ]
}

/// Drops with the chance that the parameter `p` gives, if `active`.
pub fn drop_some(call: &Call, x: &Value, shared_axes: &[i64], active: bool) -> Result<Value> {
    let p = call.number("p");
    ensure!((0.0..=1.0).contains(&p), "p must be from 0 to 1, not {p}");
    let mut choices = x.spec().with_dtype(x.dtype().accumulator());
    x.shape().axes(shared_axes)?.into_iter().for_each(|axis| choices.shape[axis] = 1);
    if p == 0.0 || !active {
        return Ok(x.clone());
    }
    x.check_float()?;
    let dropped =
        random::draw(call.context, Distribution::Uniform, &choices)?.combine(MapOp::Lt, p);
    in_floats(x, |x| dropped.select(0.0, x * if p < 1.0 { 1.0 / (1.0 - p) } else { 0.0 }))
}
