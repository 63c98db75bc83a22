//! What makes arrays from parameters alone. The bindings wrap these by hand.

use crate::convert::{checked_cast, checked_constant};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{
    DType, Distribution, Element, MapOp, Maths, Result, Scalar, Shape, Spec, Value, ensure, random,
    with_element,
};

pub fn placed(operator: Operator) -> Operator {
    operator.optional("ctx", Type::Device, "The device. By default, the thread's.").optional(
        "dtype",
        Type::DType,
        "The dtype; float32 by default.",
    )
}

fn shaped(operator: Operator) -> Operator {
    placed(operator.optional(
        "shape",
        Type::Tuple,
        "The shape. By default it is that of `out`, or (1).",
    ))
}

pub fn operators() -> Vec<Operator> {
    let filled =
        |names, doc| placed(Operator::new(names, doc).required("shape", Type::Tuple, "The shape."));
    let fill = |c: &Call, value| checked_constant(spec(c, c.shape("shape")?), value)?.allocated();
    vec![
        filled("_zeros _empty", "Makes an array of zeros.").run(move |c| fill(c, 0.into())),
        filled("_ones", "Makes an array of ones.").run(move |c| fill(c, 1.into())),
        filled("_full", "Makes an array of one number.")
            .required("value", Type::Number, "The number.")
            .run(move |c| fill(c, c.scalar("value"))),
        placed(
            Operator::new("_arange", "Makes a vector of evenly spaced numbers.")
                .required("start", Type::Number, "The first number.")
                .required("stop", Type::Number, "The end, which is left out.")
                .default("step", Type::Number, "1", "The spacing.")
                .default("repeat", Type::Int, "1", "How many times each number comes."),
        )
        .run(arange),
        shaped(
            Operator::new("_random_uniform", "Draws from a uniform distribution.")
                .default("low", Type::Number, "0", "The lowest value.")
                .default("high", Type::Number, "1", "The upper bound, which is never drawn."),
        )
        .run(uniform),
        shaped(
            Operator::new("_random_normal", "Draws from a normal distribution.")
                .default("loc", Type::Number, "0", "The mean.")
                .default("scale", Type::Number, "1", "The standard deviation."),
        )
        .run(|c| {
            let (loc, scale) = (c.number("loc"), c.number("scale"));
            ensure!(scale > 0.0, "scale must be positive, not {scale}");
            let (draws, dtype) = draw(c, Distribution::Normal)?;
            (&draws * scale + loc).value()?.cast(dtype)
        }),
    ]
}

/// What is not given comes from `out`, if there is one.
pub fn spec(call: &Call, shape: Shape) -> Spec {
    let out = call.out.clone();
    let (dtype, device) =
        out.map_or((DType::F32, call.context.device), |out| (out.dtype, out.device));
    Spec::new(shape, call.dtype_or("dtype", dtype), call.device_or("ctx", device))
}

fn arange(call: &Call) -> Result<Value> {
    let ([start, stop, step], repeat) =
        (["start", "stop", "step"].map(|name| call.scalar(name)), call.count("repeat")?);
    let steps = (stop.to_f64() - start.to_f64()) / step.to_f64();
    ensure!(steps.is_finite(), "cannot count from {start} to {stop} in steps of {step}");
    let shape = |count: usize| Shape::from([count.saturating_mul(repeat)]);
    let exact = match [start, stop, step].map(Scalar::to_whole) {
        [Some(start), Some(stop), Some(step)] => {
            let distance =
                ((i128::from(stop) - i128::from(start)) * i128::from(step.signum())).max(0) as u64;
            let count = distance.div_ceil(step.unsigned_abs()) as usize;
            Value::from_fn(shape(count), |index| {
                start.wrapping_add(step.wrapping_mul((index / repeat) as i64))
            })?
        }
        _ => Value::from_fn(shape(steps.ceil() as usize), |index| {
            start.to_f64() + step.to_f64() * (index / repeat) as f64
        })?,
    };
    let spec = spec(call, exact.shape().clone());
    checked_cast(&exact, spec.dtype)?.to_device(spec.device)?.allocated()
}

/// Standard draws in a dtype wide enough to work in, and the dtype that was asked for.
fn draw(call: &Call, distribution: Distribution) -> Result<(Value, DType)> {
    let shape = match call.shape("shape")? {
        unset if unset.is_empty() => call.out.clone().map_or([1].into(), |out| out.shape),
        given => given,
    };
    let spec = spec(call, shape);
    ensure!(
        spec.shape.size() > 0,
        "every length must be positive, but the shape is {}",
        spec.shape
    );
    ensure!(spec.dtype.is_float(), "dtype must be floating-point, not {}", spec.dtype);
    Ok((
        random::draw(call.context, distribution, &spec.with_dtype(spec.dtype.accumulator()))?,
        spec.dtype,
    ))
}

fn uniform(call: &Call) -> Result<Value> {
    let (low, high) = (call.number("low"), call.number("high"));
    ensure!(
        low <= high && low.is_finite() && high.is_finite(),
        "needs finite bounds with low at most high, not {low} and {high}"
    );
    let (draws, dtype) = draw(call, Distribution::Uniform)?;
    // Half the width twice, because the whole may overflow. Rounding may still reach `high`.
    let half = (&draws * (high / 2.0 - low / 2.0)).value()?;
    let values = (&half + low + &half).value()?.cast(dtype)?;
    values.combine(MapOp::Min, just_below(high, dtype).max(low)).value()
}

/// The largest number of a float dtype that is below `bound`.
fn just_below(bound: f64, dtype: DType) -> f64 {
    let round = |x: f64| with_element!(dtype, T => T::from_scalar(x.into()).to_scalar().to_f64());
    let (ceiling, mut gap) = (bound.min(round(bound)), bound - bound.next_down());
    while round(bound - gap) >= ceiling && gap.is_finite() {
        gap *= 2.0;
    }
    round(bound - gap)
}
