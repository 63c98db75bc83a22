use crate::compose::as_indices;
use crate::convert::{checked_cast, floating};
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::MapOp::{self, Abs, Eq, Lt};
use magnetite_core::{Axes, DType, Fold, Maths, Result, Value, bail, ensure};

/// Reduces axes, which remain with length 1.
type Reducer = fn(&Value, &[usize]) -> Result<Value>;

const FOLDS: &[(&str, Reducer, &str)] = &[
    (
        "sum sum_axis",
        sum,
        "Adds the elements along some axes. An integer sum that does not fit is an error.",
    ),
    ("mean", mean, "Averages the elements along some axes. Integers truncate."),
    (
        "prod",
        product,
        "Multiplies the elements along some axes. An integer product that does not fit is an error.",
    ),
    (
        "nansum",
        |x, axes| sum(&without_nan(x, 0.0)?, axes),
        "Adds the elements along some axes, leaving out NaN.",
    ),
    (
        "nanprod",
        |x, axes| product(&without_nan(x, 1.0)?, axes),
        "Multiplies the elements along some axes, leaving out NaN.",
    ),
    (
        "max max_axis",
        |x, axes| x.reduce(Fold::Max, axes),
        "Gives the largest element along some axes. Ties share the gradient.",
    ),
    (
        "min min_axis",
        |x, axes| x.reduce(Fold::Min, axes),
        "Gives the smallest element along some axes. Ties share the gradient.",
    ),
];

const AXES: &str = "The axes to reduce. By default all are, and the result has shape (1).";
const ROWS: &str = "[[1 5 3] [4 2 6]]; axis=1";

fn keepdims(operator: Operator) -> Operator {
    operator.flag("keepdims", false, "Whether reduced axes remain, with length 1.")
}

pub fn operators() -> Vec<Operator> {
    let folds = FOLDS.iter().map(|&(names, reducer, doc)| {
        keepdims(Operator::new(names, doc).data().optional("axis", Type::Tuple, AXES))
            .flag("exclude", false, "Whether to reduce every axis but those named.")
            .example(ROWS)
            .run(move |c| {
                let axes = axes(c, "axis", c.flag("exclude"))?;
                finish(reducer(c.input(0), &axes)?, &axes, c.flag("keepdims"))
            })
    });
    folds.chain(positions()).chain(statistics()).chain(checks()).collect()
}

fn positions() -> Vec<Operator> {
    let position = |name, doc, largest| {
        let axis = "The axis to search. By default the array is flattened.";
        keepdims(Operator::new(name, doc).data().optional("axis", Type::Int, axis))
            .example(ROWS)
            .run(move |c| {
                arg_extreme(c.input(0), c.optional_int("axis"), c.flag("keepdims"), largest)
            })
    };
    vec![
        position(
            "argmax",
            "Gives the index of the first largest element, or of the first NaN, along an axis. \
             It has the input's dtype, or int64 if that could not hold every index.",
            true,
        ),
        position(
            "argmin",
            "Gives the index of the first smallest element, or of the first NaN, along an axis. \
             It has the input's dtype, or int64 if that could not hold every index.",
            false,
        ),
        Operator::new(
            "argmax_channel",
            "Gives the index of the first largest element along axis 1.",
        )
        .data()
        .example("[[1 5 3] [4 2 6]]")
        .run(|c| arg_extreme(c.input(0), Some(1), false, true)),
    ]
}

fn statistics() -> Vec<Operator> {
    let norm_operator = Operator::new("norm", "Gives the length of the vectors along some axes.")
        .data()
        .int("ord", "2", "1 for the sum of absolute values; 2 for the root of the sum of squares.")
        .optional("axis", Type::Tuple, AXES)
        .optional(
            "out_dtype",
            Type::DType,
            "The result's dtype. By default it is the input's, or float64 for integers.",
        );
    let moments_operator = Operator::new(
        "moments",
        "Gives two arrays: the mean and the biased variance along some axes.",
    );
    vec![
        keepdims(norm_operator).example("[[3 4] [5 12]]; axis=1").run(norm),
        keepdims(moments_operator.data().optional("axes", Type::Tuple, AXES)).example("[[1 3] [2 8]]; axes=1").run_many(moments),
        Operator::new("cumsum", "Gives the running totals along an axis. An integer total that does not fit is an error.")
            .input("a", "The input.")
            .optional("axis", Type::Int, "The axis to run along. By default the array is flattened.")
            .optional("dtype", Type::DType, "What each element becomes before it is added. By default, the input's.")
            .example(ROWS)
            .run(|c| {
                let x = c.input(0).cast(c.dtype_or("dtype", c.input(0).dtype()))?;
                let (x, axis) = along(&x, c.optional_int("axis"))?;
                exactly(&x, |x| x.cumsum(axis))
            }),
        Operator::new("multi_sum_sq", "Gives a float32 vector with each array's sum of squares.")
            .required("data", Type::Arrays, "The inputs.")
            .placed("num_arrays", Type::Int, "The number of inputs.")
            .example("[1 2]; [3 4]")
            .run(|c| {
                per_array(c.counted_inputs("num_arrays")?, |x| {
                    let x = floating(x)?;
                    x.widened()?.square().value()
                })
            }),
    ]
}

fn checks() -> Vec<Operator> {
    const INIT: &str = "If false, the result is also 0 when `out` already holds 0.";
    vec![
        Operator::new(
            "all_finite",
            "Gives float32 1 if no element is NaN or infinite, and otherwise 0.",
        )
        .data()
        .flag("init_output", true, INIT)
        .reading_out()
        .example("[1 2]")
        .run(|c| all_finite(c, c.inputs(0))),
        Operator::new(
            "multi_all_finite",
            "Gives float32 1 if no array holds NaN or an infinity, and otherwise 0.",
        )
        .required("data", Type::Arrays, "The inputs.")
        .optional("num_arrays", Type::Int, "The number of inputs.")
        .flag("init_output", true, INIT)
        .reading_out()
        .example("[1 2]; [3]")
        .run(|c| all_finite(c, c.counted_inputs("num_arrays")?)),
    ]
}

fn axes(call: &Call, name: &str, exclude: bool) -> Result<Axes> {
    let shape = call.input(0).shape();
    let named = shape.axes(call.tuple(name))?;
    Ok((0..shape.rank())
        .filter(|axis| named.is_empty() || named.contains(axis) != exclude)
        .collect())
}

/// Drops the reduced axes unless they are kept. As in MXNet, one axis always remains.
pub fn finish(reduced: Value, axes: &[usize], keep: bool) -> Result<Value> {
    let shape = match *axes {
        _ if keep => return Ok(reduced),
        _ if axes.len() == reduced.rank() => [1].into(),
        [axis] => reduced.shape().without(axis),
        _ => (0..reduced.rank())
            .filter(|axis| !axes.contains(axis))
            .map(|axis| reduced.shape()[axis])
            .collect(),
    };
    reduced.into_shape(shape)
}

/// The array and one of its axes; without an axis, the flattened array.
pub fn along(x: &Value, axis: Option<i64>) -> Result<(Value, usize)> {
    Ok(match axis {
        Some(axis) => (x.clone(), x.shape().axis(axis)?),
        None => (x.reshape([x.size()])?, 0),
    })
}

fn without_nan(x: &Value, instead: f64) -> Result<Value> {
    x.combine(Eq, x).select(x, instead).value()
}

/// Totals in a wide dtype. Integers must fit their own again, and booleans become counts.
///
/// A total that wraps in int64 is still exact if the true one fits. The same total in float64 is
/// near the true one, and so is far from the wrapped one if it does not.
fn exactly(x: &Value, total: impl Fn(&Value) -> Result<Value>) -> Result<Value> {
    let wide = total(&x.widened()?)?;
    if !x.dtype().is_float() {
        // Zero times an overflow is NaN in floats, and rightly zero in integers.
        let gap = (&total(&x.cast(DType::F64)?)? - wide.cast(DType::F64)?).apply(Abs).value()?;
        gap.like((1u64 << 62) as f64)
            .combine(Lt, gap)
            .value()?
            .within(0..=0, "the result does not fit in int64")?;
    }
    if x.dtype() == DType::Bool { Ok(wide) } else { checked_cast(&wide, x.dtype()) }
}

fn sum(x: &Value, axes: &[usize]) -> Result<Value> {
    exactly(x, |x| x.sum(axes))
}

fn count(x: &Value, axes: &[usize]) -> usize {
    axes.iter().map(|&axis| x.shape()[axis]).product()
}

pub fn mean(x: &Value, axes: &[usize]) -> Result<Value> {
    let x = if x.dtype() == DType::Bool { &*floating(x)? } else { x };
    let (wide, n) = (x.widened()?, count(x, axes) as f64);
    if x.dtype().is_float() {
        return (&wide.sum(axes)? / n).value()?.cast(x.dtype());
    }
    ensure!(n > 0.0, "an empty axis of {} has no integer mean", x.shape());
    // Quotients and remainders are summed apart, so that no total overflows.
    let quotients = (&wide / n).value()?;
    let remainder = (&wide - &quotients * n).value()?.sum(axes)?;
    let rest = remainder.combine(MapOp::Mod, n).value()?;
    let floor = (&quotients.sum(axes)? + (&remainder - &rest) / n).value()?;
    (&floor + floor.combine(Lt, 0.0) * rest.apply(MapOp::Sign)).value()?.cast(x.dtype())
}

/// Multiplies halves until one entry is left. Its derivatives then need no division, and so are
/// right at zero.
fn product(x: &Value, axes: &[usize]) -> Result<Value> {
    exactly(x, |x| {
        let mut x = x.clone();
        for &axis in axes {
            if x.shape()[axis] == 0 {
                x = x.sum(&[axis])?.fill(1)?;
            }
            let mut odd_ones = Vec::new();
            while let length @ 2.. = x.shape()[axis] {
                if length % 2 == 1 {
                    odd_ones.push(x.slice(axis, length - 1..length)?);
                }
                x = (&x.slice(axis, 0..length / 2)? * x.slice(axis, length / 2..length / 2 * 2)?)
                    .value()?;
            }
            x = odd_ones.into_iter().try_fold(x, |x, factor| (&x * factor).value())?;
        }
        Ok(x)
    })
}

fn arg_extreme(x: &Value, axis: Option<i64>, keep: bool, largest: bool) -> Result<Value> {
    let (searched, along) = along(x, axis)?;
    let positions =
        as_indices(searched.arg_extreme(along, largest)?, searched.shape()[along] - 1, x.dtype())?;
    if keep && axis.is_none() {
        positions.reshape(&vec![1; x.rank()][..])
    } else {
        finish(positions, &[along], keep)
    }
}

/// A root whose gradient at zero is zero, not NaN.
pub fn safe_root(total: &Value, root: MapOp) -> Result<Value> {
    total.select(total.select(total, 1.0).apply(root), 0.0).value()
}

fn norm(call: &Call) -> Result<Value> {
    let (x, axes) = (floating(call.input(0))?, axes(call, "axis", false)?);
    let length = match call.int("ord") {
        1 => x.widened()?.apply(Abs).value()?.sum(&axes)?,
        // The squares of narrower floats cannot overflow float64.
        2 if x.dtype() != DType::F64 || x.size() == 0 => {
            safe_root(&x.cast(DType::F64)?.square().value()?.sum(&axes)?, MapOp::Sqrt)?
        }
        2 => {
            // Scaling by a power of two rounds nothing.
            let peak = x.stop_gradient()?.apply(Abs).value()?.reduce(Fold::Max, &axes)?;
            let exponent = peak
                .apply(MapOp::Log2)
                .apply(MapOp::Floor)
                .combine(MapOp::Max, -1000.0)
                .combine(MapOp::Min, 1000.0);
            let scale = peak.like(2).combine(MapOp::Pow, exponent).value()?;
            (&safe_root(&(&*x / &scale).square().value()?.sum(&axes)?, MapOp::Sqrt)? * scale)
                .value()?
        }
        other => bail!("ord must be 1 or 2, not {other}"),
    };
    finish(
        checked_cast(&length, call.dtype_or("out_dtype", x.dtype()))?,
        &axes,
        call.flag("keepdims"),
    )
}

fn moments(call: &Call) -> Result<Outputs> {
    let (x, axes) = (floating(call.input(0))?, axes(call, "axes", false)?);
    let wide = x.widened()?;
    let centre = mean(&wide, &axes)?;
    let variance = mean(&(&wide - &centre).square().value()?, &axes)?;
    let finish = |moment: Value| finish(moment.cast(x.dtype())?, &axes, call.flag("keepdims"));
    Ok([finish(centre)?, finish(variance)?].into())
}

/// A float32 vector with the sum of each array's terms.
fn per_array(inputs: &[Value], terms: impl Fn(&Value) -> Result<Value>) -> Result<Value> {
    let total = |x: &Value| terms(&x.reshape([x.size()])?)?.sum(&[0])?.cast(DType::F32);
    Value::concat(
        &inputs.iter().map(total).collect::<Result<Vec<_>>>()?.iter().collect::<Vec<_>>(),
        0,
    )
}

fn all_finite(call: &Call, inputs: &[Value]) -> Result<Value> {
    // Zero times a finite number is zero; times anything else, NaN.
    let finite = per_array(inputs, |x| (x * 0.0).value())?.sum(&[0])?.combine(Eq, 0.0);
    match &call.earlier {
        Some(earlier) if !call.flag("init_output") => finite * earlier.combine(MapOp::Ne, 0.0),
        _ => finite,
    }
    .value()
}
