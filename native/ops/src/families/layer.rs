use super::index::iota;
use super::unary::softsign;
use crate::convert::{floating, in_floats};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{self, Lt};
use magnetite_core::{
    DType, Distribution, Maths, Result, Shape, Transposes, Value, bail, ensure, random,
};

pub fn operators() -> Vec<Operator> {
    let softmax_operator = Operator::new(
        "softmax",
        "Turns the values along an axis into probabilities: exp(x) over its sum.",
    )
    .data()
    .optional(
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
        Operator::new("FullyConnected", "A dense layer: multiplies `data` by the transpose of `weight`, and adds `bias`.")
            .input("data", "The input, of shape (batch, ...).")
            .input("weight", "Of shape (`num_hidden`, inputs).")
            .optional("bias", Type::Array, "Of shape (`num_hidden`). Required unless `no_bias` is true.")
            .required("num_hidden", Type::Int, "The number of outputs.")
            .default("no_bias", Type::Bool, "false", "Whether there is no bias.")
            .default("flatten", Type::Bool, "true", "Whether the inputs are all axes but the first, or only the last.")
            .example("[[1 2]]; [[1 0] [1 1] [0 3]]; [10 20 30]; num_hidden=3")
            .run(fully_connected),
        Operator::new("Activation", "Applies a named function to each element. `softrelu` is log(1 + exp(x)).")
            .data()
            .required("act_type", Type::Choice(&["relu", "sigmoid", "softrelu", "softsign", "tanh"]), "The function.")
            .elementwise()
            .example("[-1 0 2]; act_type=relu")
            .run(activation),
        with_softmax_settings(softmax_operator).run(|c| softmax(c, c.inputs(1).first(), false)),
        with_softmax_settings(log_softmax_operator).run(|c| softmax(c, None, true)),
        Operator::new("Dropout", "In training, zeroes elements at random and scales up the rest to keep the mean. Otherwise it copies.")
            .data()
            .default("p", Type::Number, "0.5", "The chance that an element is dropped.")
            .default("mode", Type::Choice(&["always", "training"]), "training", "When to drop.")
            .optional("axes", Type::Tuple, "The axes along which one choice is shared.")
            .hint("cudnn_off", Type::Bool)
            .elementwise()
            .example("[1 2 3]; p=0.25")
            .run(dropout),
    ]
}

fn with_softmax_settings(operator: Operator) -> Operator {
    operator
        .default("axis", Type::Int, "-1", "The axis to normalise.")
        .default("temperature", Type::Number, "1", "Divides the input first.")
        .optional("dtype", Type::DType, "The result's dtype. By default, the input's.")
        .default(
            "use_length",
            Type::Bool,
            "false",
            "Whether `length` is given. Only `softmax` takes one.",
        )
        .example("[[0 0] [1 3]]")
}

/// Adds the bias, the third input, along an axis, unless `no_bias` says that there is none.
pub fn add_bias(call: &Call, y: Value, axis: usize) -> Result<Value> {
    let count = y.shape()[axis];
    match (call.inputs(2), call.flag("no_bias")) {
        ([], true) => Ok(y),
        ([], false) => bail!("bias is required, unless no_bias is true"),
        ([bias, ..], false) => {
            let fits = bias.shape()[..] == [count] || bias.shape()[..] == [count, 1];
            ensure!(fits, "the bias must have shape ({count}), not {}", bias.shape());
            (&y + bias.reshape(
                (axis..y.rank()).map(|a| if a == axis { count } else { 1 }).collect::<Shape>(),
            )?)
            .value()
        }
        (_, true) => bail!("got a bias, but no_bias is true"),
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

fn softmax(call: &Call, length: Option<&Value>, log: bool) -> Result<Value> {
    let x = floating(call.input(0))?;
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
    let positions = iota(x.shape()[axis], x.device())?
        .reshape(Shape::from(&vec![1; x.rank()][..]).with(axis, x.shape()[axis]))?;
    let counted = positions.combine(Lt, &length).value()?.cast(x.dtype())?;
    // A row of length 0 is filled with zeros, since one of minus infinities would give NaN.
    let filler = length.apply(MapOp::Relu).value()?.cast(x.dtype())?.select(f64::NEG_INFINITY, 0.0);
    counted
        .select(counted.select(&x, filler).value()?.softmax(axis, log)?, 0.0)
        .value()?
        .cast(dtype)
}

fn dropout(call: &Call) -> Result<Value> {
    let (x, p) = (call.input(0), call.number("p"));
    ensure!((0.0..=1.0).contains(&p), "p must be from 0 to 1, not {p}");
    let mut choices = x.spec().with_dtype(x.dtype().accumulator());
    x.shape().axes(call.tuple("axes"))?.into_iter().for_each(|axis| choices.shape[axis] = 1);
    if p == 0.0 || !(call.context.training || call.choice("mode") == "always") {
        return Ok(x.clone());
    }
    x.check_float()?;
    let dropped = random::draw(call.context, Distribution::Uniform, &choices)?.combine(Lt, p);
    in_floats(x, |x| dropped.select(0.0, x * if p < 1.0 { 1.0 / (1.0 - p) } else { 0.0 }))
}
