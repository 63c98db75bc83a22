use super::unary::softsign;
use crate::compose::along_axis;
use crate::convert::{floating, in_floats};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{self, Lt};
use magnetite_core::{Distribution, Formula, Maths, Result, Term, Value, bail, ensure, random};
use std::f64::consts::FRAC_1_SQRT_2;

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("Activation", "Applies a named function to each element. `softrelu` is log(1 + exp(x)).")
            .data()
            .required("act_type", Type::Choice(&["relu", "sigmoid", "softrelu", "softsign", "tanh"]), "The function.")
            .elementwise()
            .example("[-1 0 2]; act_type=relu")
            .run(activation),
        Operator::new("LeakyReLU", "Applies a relative of `relu`. Below 0, `leaky` is `slope` * x, `elu` is `slope` * (exp(x) - 1), and `prelu` is `gamma` * x. `rrelu` has a random slope in training, and otherwise the mean of its bounds. `selu` is the self-normalising `elu`, and `gelu` is x times the normal distribution function.")
            .data()
            .placed("gamma", Type::Array, "The slopes of `prelu`: one for each entry of axis 1, or an array that broadcasts from the first axis.")
            .default("act_type", Type::Choice(&["elu", "gelu", "leaky", "prelu", "rrelu", "selu"]), "leaky", "The function.")
            .number("slope", "0.25", "The factor of `leaky` and `elu`.")
            .number("lower_bound", "0.125", "The lowest slope of `rrelu`.")
            .number("upper_bound", "0.334", "The highest.")
            .elementwise()
            .example("[-2 0 2]")
            .run(leaky),
    ]
}

fn activation(call: &Call) -> Result<Value> {
    let x = call.input(0);
    match call.choice("act_type") {
        "relu" => x.apply(MapOp::Relu).value(),
        "sigmoid" => floating(x)?.apply(MapOp::Sigmoid).value(),
        "tanh" => floating(x)?.apply(MapOp::Tanh).value(),
        "softsign" => in_floats(x, softsign),
        // Past 40 the logarithm only undoes the exponential, which could overflow.
        _ => in_floats(x, |x| {
            x.combine(Lt, 40.0)
                .select(x.combine(MapOp::Min, 40.0).apply(MapOp::Exp).apply(MapOp::Log1p), x)
        }),
    }
}

/// `x` above zero, and `below` elsewhere.
fn rectified(x: &Value, below: impl Term) -> Formula {
    x.like(0).combine(Lt, x).select(x, below)
}

fn elu(x: &Value, factor: f64) -> Formula {
    rectified(x, x.combine(MapOp::Min, 0.0).apply(MapOp::Expm1) * factor)
}

fn leaky(call: &Call) -> Result<Value> {
    let (x, slope) = (floating(call.input(0))?, call.number("slope"));
    let working = x.spec().with_dtype(x.dtype().accumulator());
    match (call.choice("act_type"), call.inputs(1)) {
        ("prelu", [gamma]) => {
            call.input(0).check_kind(gamma)?;
            let slopes = prelu_slopes(&x, gamma)?.cast(working.dtype)?;
            in_floats(&x, |x| rectified(x, x * slopes))
        }
        ("prelu", _) => bail!("prelu needs gamma"),
        (other, [_]) => bail!("got gamma, but act_type is {other}, not prelu"),
        ("leaky", _) => in_floats(&x, |x| rectified(x, x * slope)),
        ("elu", _) => in_floats(&x, |x| elu(x, slope)),
        ("selu", _) => in_floats(&x, |x| elu(x, 1.673_263_242_354_377_2) * 1.050_700_987_355_480_5),
        ("gelu", _) => in_floats(&x, |x| x * 0.5 * ((x * FRAC_1_SQRT_2).apply(MapOp::Erf) + 1.0)),
        _ => {
            let (low, high) = (call.number("lower_bound"), call.number("upper_bound"));
            ensure!(low <= high, "lower_bound {low} is above upper_bound {high}");
            let share = if call.context.training {
                random::draw(call.context, Distribution::Uniform, &working)?
            } else {
                Value::constant(working, 0.5)
            };
            in_floats(&x, |x| rectified(x, x * (&share * (high - low) + low)))
        }
    }
}

fn prelu_slopes(x: &Value, gamma: &Value) -> Result<Value> {
    let slopes = match (gamma.rank(), x.rank()) {
        (1, rank @ 2..) => along_axis(gamma, 1, rank)?,
        (own, rank) => {
            gamma.reshape(gamma.shape().splice(own..own, &vec![1; rank.saturating_sub(own)]))?
        }
    };
    let fits = x.shape().broadcast(slopes.shape()).is_ok_and(|shape| shape.matches(x.shape()));
    ensure!(fits, "gamma of shape {} does not fit data of shape {}", gamma.shape(), x.shape());
    Ok(slopes)
}
