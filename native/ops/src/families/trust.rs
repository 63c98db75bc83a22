//! The parts of optimizers that work on whole layers.

use crate::compose::{check_shape, wide};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{Lt, Max, Min};
use magnetite_core::{Maths, Result, Value};

pub fn operators() -> Vec<Operator> {
    let phase2 = |name, doc| {
        Operator::new(name, doc)
            .input("weight", "The weight.")
            .input("g", "The direction from the first half.")
            .input("r1", "The weight's norm.")
            .input("r2", "The direction's norm.")
    };
    let settings = |operator: Operator| {
        operator
            .required("lr", Type::Number, "The learning rate.")
            .number("lower_bound", "-1", "The least that `r1` counts as, unless it is negative.")
            .number("upper_bound", "-1", "The most, unless it is negative.")
    };
    vec![
        settings(phase2("lamb_update_phase2", "The second half of a step of LAMB: gives `weight` - `lr` * `r1` / `r2` * `g`. If a norm is 0, their ratio counts as 1."))
            .example("[3 4]; [1 0]; [5]; [1]; lr=0.125")
            .run(|c| lamb(c, c.input(0))),
        settings(phase2("mp_lamb_update_phase2", "As `lamb_update_phase2`, but it starts from `weight32`, which it does not change.").input("weight32", "The float32 master weight."))
            .example("[3 4]; [1 0]; [5]; [1]; [3 4]; lr=0.125")
            .run(|c| lamb(c, c.input(4))),
        Operator::new("multi_lars", "Gives each layer's learning rate under LARS. A layer whose weight or gradient is zero keeps its own.")
            .input("lrs", "Each layer's learning rate.")
            .input("weights_sum_sq", "The sum of its weight's squares.")
            .input("grads_sum_sq", "The sum of its gradient's squares.")
            .input("wds", "Its weight decay.")
            .required("eta", Type::Number, "The trust coefficient.")
            .required("eps", Type::Number, "Keeps the divisor from zero.")
            .number("rescale_grad", "1", "Multiplies the gradients first.")
            .example("[1 1]; [4 0]; [16 16]; [0 0]; eta=0.5; eps=0")
            .run(|c| {
                c.all_inputs().try_for_each(|input| check_shape("each array, like lrs,", input, c.input(0).shape()))?;
                c.all_inputs().try_for_each(|input| c.input(0).check_kind(input))?;
                let (rates, w, g) = (wide(c.input(0))?, wide(c.input(1))?.sqrt().value()?, wide(c.input(2))?.sqrt().value()?);
                let trusted = &rates * c.number("eta") * &w / (&g * c.number("rescale_grad") + &wide(c.input(3))? * &w + c.number("eps"));
                w.like(0).combine(Lt, w.combine(Min, g)).select(trusted, &rates).value()?.cast(c.input(0).dtype())
            }),
        Operator::new("reset_arrays", "Fills arrays with zeros, in place. It has no result.")
            .required("data", Type::Arrays, "The arrays.")
            .placed("num_arrays", Type::Int, "Their number.")
            .updating(|c| (0..c.inputs(0).len()).collect())
            .example("[1 2]; [3]")
            .run_many(|c| Ok(c.counted_inputs("num_arrays")?.iter().map(|x| x.like(0)).collect())),
    ]
}

fn lamb(call: &Call, start: &Value) -> Result<Value> {
    let (weight, g) = (wide(start)?, call.input(1));
    check_shape("g", g, call.input(0).shape())?;
    check_shape("weight32", start, g.shape())?;
    start.check_kind(g)?;
    let norm = |index, name| {
        check_shape(name, call.input(index), &[1])
            .and_then(|()| call.input(index).cast(weight.dtype()))
    };
    let (mut r1, r2) = (norm(2, "r1")?, norm(3, "r2")?);
    for (op, name) in [(Max, "lower_bound"), (Min, "upper_bound")] {
        if call.number(name) >= 0.0 {
            r1 = r1.combine(op, call.number(name)).value()?;
        }
    }
    let rate = r1.select(r2.select(&r1 / &r2, 1.0), 1.0) * call.number("lr");
    (&weight - &wide(g)? * rate).value()?.cast(call.input(0).dtype())
}
