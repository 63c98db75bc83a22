//! What makes arrays from parameters alone. The bindings wrap these by hand.

use crate::convert::{checked_cast, checked_constant};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{DType, Result, Scalar, Shape, Spec, Value, ensure};

pub fn placed(operator: Operator) -> Operator {
    operator.optional("ctx", Type::Device, "The device. By default, the thread's.").optional(
        "dtype",
        Type::DType,
        "The dtype. By default it is that of `out`, or float32.",
    )
}

pub fn shaped(operator: Operator) -> Operator {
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
                .number("step", "1", "The spacing.")
                .int("repeat", "1", "How many times each number comes."),
        )
        .run(arange),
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

/// The spec of a [`shaped`] operator's result.
pub fn shaped_spec(call: &Call, dtype: DType) -> Result<Spec> {
    let shape = match call.shape("shape")? {
        unset if unset.is_empty() => call.out.clone().map_or([1].into(), |out| out.shape),
        given => given,
    };
    ensure!(shape.size() > 0, "every length must be positive, but the shape is {shape}");
    let dtype = call.dtype_or("dtype", call.out.as_ref().map_or(dtype, |out| out.dtype));
    Ok(spec(call, shape).with_dtype(dtype))
}
