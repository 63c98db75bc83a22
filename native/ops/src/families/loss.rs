//! Losses. An output layer gives a prediction, and defines its own gradient from the label.

use super::index::marks;
use super::reduce::mean;
use crate::compose::{bounded, check_shape, lengths, take_along, wide};
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::MapOp::{self, Lt};
use magnetite_core::{Axes, DType, Formula, Maths, Result, Value, ensure};

const SCALE: &str = "Multiplies the gradient.";
const NORMALIZATION: Type = Type::Choice(&["batch", "null", "valid"]);

fn output_layer(names: &'static str, gives: &str, gradient: &str) -> Operator {
    Operator::new(names, format!("An output layer that gives {gives}. Whatever its cotangent, its gradient is {gradient}.")).data()
}

pub fn operators() -> Vec<Operator> {
    let regression = |name,
                      gives,
                      gradient,
                      link: fn(&Value) -> Formula,
                      slope: fn(Formula) -> Formula| {
        output_layer(name, gives, gradient)
            .input("label", "The targets, one for each element.")
            .number("grad_scale", "1", "Multiplies the gradient, which is also divided by the number of elements in a row.")
            .example("[0 0]; [1 0]")
            .run(move |c| {
                let (x, label) = (wide(c.input(0))?, c.input(1));
                ensure!(label.size() == x.size() && label.shape()[0] == x.shape()[0], "the label {} does not fit data {}", label.shape(), x.shape());
                let y = link(&x).value()?;
                let gradient = slope(&y - label.cast(x.dtype())?.reshape(x.shape())?) * (c.number("grad_scale") / x.shape().around(0)[2] as f64);
                c.input(0).loss(&y, &gradient.value()?, false)
            })
    };
    vec![
        output_layer("SoftmaxOutput Softmax", "the softmax of each row", "that of the cross-entropy with the label")
            .input("label", "Each row's class, or a distribution in the input's shape.")
            .number("grad_scale", "1", SCALE)
            .number("ignore_label", "-1", "The label of rows that get no gradient.")
            .flag("multi_output", false, "Whether the classes lie along axis 1, with a label for each position. The gradient is then averaged over those.")
            .flag("use_ignore", false, "Whether `ignore_label` counts.")
            .flag("preserve_shape", false, "Whether the classes lie along the last axis. Without either flag, all axes after the first are classes.")
            .default("normalization", NORMALIZATION, "null", "Whether to divide the gradient by the batch's size, by nothing, or by the labels that are not ignored.")
            .flag("out_grad", false, "Whether the cotangent multiplies the gradient after all.")
            .number("smooth_alpha", "0", "The share of the label that is spread over the other classes.")
            .example("[[0 0]]; [1]")
            .run(softmax_output),
        regression("LinearRegressionOutput", "its input", "x - label", |x| x.formula(), |error| error),
        regression("LogisticRegressionOutput", "the sigmoid of its input", "sigmoid(x) - label", |x| x.apply(MapOp::Sigmoid), |error| error),
        regression("MAERegressionOutput", "its input", "sign(x - label)", |x| x.formula(), |error| error.apply(MapOp::Sign)),
        output_layer("SVMOutput", "its input", "that of a hinge loss of each class against the rest")
            .input("label", "Each row's class.")
            .number("margin", "1", "The margin.")
            .number("regularization_coefficient", "1", SCALE)
            .flag("use_linear", false, "Whether the hinge is plain, not squared.")
            .example("[[2 -1]]; [0]")
            .run(hinge),
        output_layer("MakeLoss", "its input", "`grad_scale`")
            .number("grad_scale", "1", "The gradient.")
            .number("valid_thresh", "0", "What an element must exceed to be valid.")
            .default("normalization", NORMALIZATION, "null", "Whether to divide the gradient by the batch's size, by nothing, or by the number of valid elements.")
            .example("[1 2]")
            .run(|c| {
                let x = wide(c.input(0))?;
                let valid = || x.like(c.number("valid_thresh")).combine(Lt, &x).value();
                let gradient = c.number("grad_scale") / &divisor(c, &x, x.shape()[0], valid)?;
                c.input(0).loss(&x, &gradient.value()?, false)
            }),
        output_layer("make_loss", "its input", "ones").example("[1 2]").run(|c| c.input(0).loss(c.input(0), &c.input(0).like(1), false)),
        Operator::new("IdentityAttachKLSparseReg", "Gives its input, and adds to the gradient that of a penalty on units whose mean activation differs from a target.")
            .input("data", "Activations from 0 to 1, of shape (batch, ...).")
            .optional("moving_avg", Type::Array, "Each unit's mean so far. Training updates it in place. Without it, the batch's mean serves.")
            .number("sparseness_target", "0.1", "The target.")
            .number("penalty", "0.001", "The penalty's weight.")
            .number("momentum", "0.9", "The part of the moving mean that a training step keeps.")
            .updating(|c| if c.context.training && !c.inputs(1).is_empty() { vec![1] } else { vec![] })
            .example("[[0.5 0.25]]")
            .run_many(sparseness),
        Operator::new("softmax_cross_entropy", "Gives the sum over the rows of -log(softmax(row)[label]).")
            .input("data", "Of shape (batch, classes).")
            .input("label", "Each row's class.")
            .example("[[100 0]]; [1]")
            .run(|c| {
                let [batch, classes] = lengths(c.input(0), "data", ["batch", "classes"])?;
                let picked = take_along(&wide(c.input(0))?.softmax(1, true)?, 1, &classes_of(c, batch, classes)?.reshape([batch, 1])?)?;
                (0.0 - &picked.sum(&[0])?).value()?.reshape([1])?.cast(c.input(0).dtype())
            }),
    ]
}

/// The label as int64, with a class for each row.
fn classes_of(call: &Call, rows: usize, classes: usize) -> Result<Value> {
    check_shape("label", call.input(1), &[rows])?;
    bounded(call.input(1), 0, classes as i64 - 1, "a label")
}

/// What `normalization` divides by, as one number like `x`. `valid` gives ones for what counts.
fn divisor(
    call: &Call,
    x: &Value,
    batch: usize,
    valid: impl FnOnce() -> Result<Value>,
) -> Result<Value> {
    let constant = |number: usize| Value::constant(x.spec().with_shape([1]), number as f64);
    match call.choice("normalization") {
        "batch" => Ok(constant(batch)),
        "valid" => {
            let valid = valid()?;
            valid
                .sum(&(0..valid.rank()).collect::<Axes>())?
                .reshape([1])?
                .combine(MapOp::Max, 1.0)
                .value()
        }
        _ => Ok(constant(1)),
    }
}

fn softmax_output(call: &Call) -> Result<Value> {
    let (data, label) = (call.input(0), call.input(1));
    let [rows, classes, places] = match (call.flag("multi_output"), call.flag("preserve_shape")) {
        (true, _) => data.shape().around(data.shape().axis(1)?),
        (_, true) => data.shape().around(data.rank() - 1),
        _ => [data.shape()[0], data.shape().around(0)[2], 1],
    };
    let x = wide(data)?.reshape([rows, classes, places])?;
    let y = if places == 1 {
        x.reshape([rows, classes])?.softmax(1, false)?.reshape(x.shape())?
    } else {
        x.softmax(1, false)?
    };
    let layer = |gradient: Formula| {
        let gradient = (gradient * call.number("grad_scale")).value()?;
        data.loss(
            &y.reshape(data.shape())?,
            &gradient.reshape(data.shape())?,
            call.flag("out_grad"),
        )
    };
    if label.shape() == data.shape() {
        return layer(&y - label.cast(x.dtype())?.reshape(x.shape())?);
    }
    if label.size() != rows * places {
        // MXNet predicts with a label of this shape too, though it has no gradient then.
        let tolerated =
            !call.context.training && label.shape()[..] == data.shape()[..data.rank() - 1];
        ensure!(
            tolerated,
            "the label {} does not fit data {}, which has {} rows of {classes} classes",
            label.shape(),
            data.shape(),
            rows * places
        );
        return layer(y.like(f64::NAN).formula());
    }
    if !data.is_traced() {
        return y.reshape(data.shape())?.cast(data.dtype());
    }
    let label = label.cast(DType::F64)?.reshape([rows, 1, places])?;
    let counts = if call.flag("use_ignore") {
        label.combine(MapOp::Ne, call.number("ignore_label")).value()?
    } else {
        label.like(1)
    };
    let label = bounded(&counts.select(&label, 0.0).value()?, 0, classes as i64 - 1, "a label")?;
    let (counts, smooth) = (counts.cast(x.dtype())?, call.number("smooth_alpha"));
    let hot =
        crate::compose::positions(&x, 1)?.combine(MapOp::Eq, label).value()?.cast(x.dtype())?;
    let target =
        hot.select(1.0 - smooth, if smooth == 0.0 { 0.0 } else { smooth / (classes as f64 - 1.0) });
    let positions = if call.choice("normalization") == "valid" { 1 } else { places };
    layer(
        (&y - target)
            * (&counts / (&divisor(call, &x, rows, || Ok(counts.clone()))? * positions as f64)),
    )
}

fn hinge(call: &Call) -> Result<Value> {
    let [_, rows, classes] = call.input(0).shape().around(0);
    let x = wide(call.input(0))?.reshape([rows, classes])?;
    check_shape("label", call.input(1), &[rows])?;
    if !x.is_traced() {
        return Ok(call.input(0).clone());
    }
    let side = marks(&classes_of(call, rows, classes)?, classes)?
        .cast(x.dtype())?
        .select(1.0, -1.0)
        .value()?;
    let shortfall = (call.number("margin") - &side * &x).apply(MapOp::Relu);
    let slope =
        if call.flag("use_linear") { shortfall.apply(MapOp::Sign) } else { shortfall * 2.0 };
    let gradient = (slope * side * -call.number("regularization_coefficient")).value()?;
    call.input(0).loss(call.input(0), &gradient.reshape(call.input(0).shape())?, false)
}

fn sparseness(call: &Call) -> Result<Outputs> {
    let (data, target, keep) =
        (call.input(0), call.number("sparseness_target"), call.number("momentum"));
    let [_, rows, units] = data.shape().around(0);
    let mut average = mean(&wide(data)?.reshape([rows, units])?, &[0])?.reshape([units])?;
    let mut states = Outputs::new();
    if let [moving] = call.inputs(1) {
        check_shape("moving_avg", moving, &[units])?;
        data.check_kind(moving)?;
        average = (&wide(moving)? * keep + &average * (1.0 - keep)).value()?;
        states.extend(call.context.training.then_some(average.cast(data.dtype())?));
    }
    let slope = (((1.0 - target) / (1.0 - &average) - target / &average) * call.number("penalty"))
        .value()?;
    let mut outputs: Outputs = [(data
        + data.loss(&data.like(-0.0), &slope.reshape(&data.shape()[1..])?, false)?)
    .value()?]
    .into();
    outputs.extend(states);
    Ok(outputs)
}
