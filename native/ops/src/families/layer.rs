use crate::compose::{along_axis, positions};
use crate::convert::floating;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{self, Lt};
use magnetite_core::{DType, Maths, Result, Shape, Transposes, Value, bail, ensure};

pub fn operators() -> Vec<Operator> {
    let softmax_operator = Operator::new(
        "softmax",
        "Turns the values along an axis into probabilities: exp(x) over its sum.",
    )
    .data()
    .placed(
        "length",
        Type::Array,
        "How many entries count, in the input's shape without the axis. The rest give 0.",
    );
    let log_softmax_operator = Operator::new(
        "log_softmax",
        "Gives the logarithm of `softmax`, without its loss of small values.",
    )
    .data();
    vec![
        Operator::new(
            "FullyConnected",
            "A dense layer: multiplies `data` by the transpose of `weight`, and adds `bias`.",
        )
        .input("data", "The input, of shape (batch, ...).")
        .input("weight", "Of shape (`num_hidden`, inputs).")
        .placed("bias", Type::Array, "Of shape (`num_hidden`). Required unless `no_bias` is true.")
        .required("num_hidden", Type::Int, "The number of outputs.")
        .flag("no_bias", false, "Whether there is no bias.")
        .flag("flatten", true, "Whether the inputs are all axes but the first, or only the last.")
        .example("[[1 2]]; [[1 0] [1 1] [0 3]]; [10 20 30]; num_hidden=3")
        .run(fully_connected),
        with_softmax_settings(softmax_operator)
            .run(|c| softmax(c, c.input(0), c.inputs(1).first(), false)),
        with_softmax_settings(log_softmax_operator).run(|c| softmax(c, c.input(0), None, true)),
        with_softmax_settings(
            Operator::new("softmin", "Gives the `softmax` of minus the input.").data(),
        )
        .run(|c| softmax(c, &(-&*floating(c.input(0))?).value()?, None, false)),
        Operator::new("SoftmaxActivation", "An older `softmax`.")
            .data()
            .default(
                "mode",
                Type::Choice(&["channel", "instance"]),
                "instance",
                "Whether it runs along axis 1 or along the last axis.",
            )
            .example("[[0 0]]")
            .run(|c| {
                c.input(0).softmax(
                    c.input(0).shape().axis(if c.choice("mode") == "channel" { 1 } else { -1 })?,
                    false,
                )
            }),
    ]
}

fn with_softmax_settings(operator: Operator) -> Operator {
    operator
        .int("axis", "-1", "The axis to normalise.")
        .number("temperature", "1", "Divides the input first.")
        .optional("dtype", Type::DType, "The result's dtype. By default, the input's.")
        .flag("use_length", false, "Whether `length` is given. Only `softmax` takes one.")
        .example("[[0 0] [1 3]]")
}

/// Adds the bias, the third input, along an axis, unless `no_bias` says that there is none.
pub fn bias(call: &Call, count: usize) -> Result<Option<Value>> {
    match (call.inputs(2), call.flag("no_bias")) {
        ([], true) => Ok(None),
        ([], false) => bail!("bias is required, unless no_bias is true"),
        ([bias, ..], false) => {
            let fits = bias.shape()[..] == [count] || bias.shape()[..] == [count, 1];
            ensure!(fits, "the bias must have shape ({count}), not {}", bias.shape());
            bias.reshape([count]).map(Some)
        }
        (_, true) => bail!("got a bias, but no_bias is true"),
    }
}

pub fn add_bias(call: &Call, y: Value, axis: usize) -> Result<Value> {
    match bias(call, y.shape()[axis])? {
        Some(bias) => (&y + along_axis(&bias, axis, y.rank())?).value(),
        None => Ok(y),
    }
}

fn fully_connected(call: &Call) -> Result<Value> {
    let (x, weight, hidden) = (call.input(0), call.input(1), call.count("num_hidden")?);
    let (leading, trailing) =
        x.shape().split_at(if call.flag("flatten") { 1 } else { x.rank() - 1 });
    let (leading, width) = (Shape::from(leading), trailing.iter().product());
    ensure!(
        weight.shape()[..] == [hidden, width],
        "data of shape {} and num_hidden {hidden} need a weight of shape ({hidden},{width}), not {}",
        x.shape(),
        weight.shape()
    );
    let y = x.reshape([leading.size(), width])?.matmul(weight, Transposes(false, true))?;
    add_bias(call, y.reshape(leading.inserting(leading.rank(), hidden))?, leading.rank())
}

fn softmax(call: &Call, x: &Value, length: Option<&Value>, log: bool) -> Result<Value> {
    let x = floating(x)?;
    let (axis, dtype, temperature) = (
        x.shape().axis(call.int("axis"))?,
        call.dtype_or("dtype", x.dtype()),
        call.number("temperature"),
    );
    ensure!(dtype.is_float(), "dtype must be floating-point, not {dtype}");
    ensure!(temperature != 0.0, "temperature cannot be 0");
    ensure!(
        length.is_some() || !call.flag("use_length"),
        "use_length is true, but there is no length"
    );
    if dtype == x.dtype() && temperature == 1.0 && length.is_none() {
        return x.softmax(axis, log);
    }
    let mut x = x.cast(if dtype == DType::F64 { dtype } else { x.dtype().accumulator() })?;
    if temperature != 1.0 {
        x = (&x / temperature).value()?;
    }
    let Some(length) = length else { return x.softmax(axis, log)?.cast(dtype) };

    let others = x.shape().without(axis);
    ensure!(
        length.shape().matches(&others),
        "the length must have shape {others}, not {}",
        length.shape()
    );
    let length = length.cast(DType::I64)?.reshape(x.shape().with(axis, 1))?;
    let counted = positions(&x, axis)?.combine(Lt, &length).value()?.cast(x.dtype())?;
    // A row of length 0 is filled with zeros, since one of minus infinities would give NaN.
    let filler = length.apply(MapOp::Relu).value()?.cast(x.dtype())?.select(f64::NEG_INFINITY, 0.0);
    counted
        .select(counted.select(&x, filler).value()?.softmax(axis, log)?, 0.0)
        .value()?
        .cast(dtype)
}
