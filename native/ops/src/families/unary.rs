use crate::arithmetic::Arithmetic;
use crate::convert::{floating, in_floats};
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::MapOp::{self, *};
use magnetite_core::{DType, Formula, Maths, Result, Scalar, Value, ensure};
use std::f64::consts::PI;

const SIGNED: &str = "[-1.5 0 2.5]";
const POSITIVE: &str = "[1 4 10]";
const UNIT: &str = "[-0.5 0 0.5]";

/// Functions that keep any dtype.
const EXACT: &[(&str, MapOp, &str)] = &[
    ("abs", Abs, "Gives the absolute value of each element."),
    ("sign", Sign, "Gives -1, 0 or 1 by the sign of each element. NaN stays NaN."),
    ("relu", Relu, "Replaces each negative element with 0."),
    ("floor", Floor, "Rounds each element down."),
    ("ceil", Ceil, "Rounds each element up."),
    ("trunc fix", Trunc, "Rounds each element towards zero."),
    ("round", Round, "Rounds each element to the nearest whole number. Halves go away from zero."),
    ("rint", Rint, "Rounds each element to the nearest whole number. Halves go down."),
];

/// Functions whose results are floats, with an input for the example.
const FLOATING: &[(&str, MapOp, &str, &str)] = &[
    ("sqrt", Sqrt, POSITIVE, "Gives the square root of each element."),
    ("cbrt", Cbrt, "[-8 1 27]", "Gives the cube root of each element."),
    ("exp", Exp, SIGNED, "Raises e to the power of each element."),
    ("expm1", Expm1, UNIT, "Gives exp(x) - 1 for each element, accurately near 0."),
    ("log", Log, POSITIVE, "Gives the natural logarithm of each element."),
    ("log1p", Log1p, UNIT, "Gives log(1 + x) for each element, accurately near 0."),
    ("log2", Log2, POSITIVE, "Gives the base-2 logarithm of each element."),
    ("log10", Log10, POSITIVE, "Gives the base-10 logarithm of each element."),
    ("sin", Sin, SIGNED, "Gives the sine of each angle, in radians."),
    ("cos", Cos, SIGNED, "Gives the cosine of each angle, in radians."),
    ("tan", Tan, UNIT, "Gives the tangent of each angle, in radians."),
    ("arcsin", Asin, UNIT, "Gives the angle from -pi/2 to pi/2 whose sine is each element."),
    ("arccos", Acos, UNIT, "Gives the angle from 0 to pi whose cosine is each element."),
    ("arctan", Atan, SIGNED, "Gives the angle from -pi/2 to pi/2 whose tangent is each element."),
    ("sinh", Sinh, SIGNED, "Gives the hyperbolic sine of each element."),
    ("cosh", Cosh, SIGNED, "Gives the hyperbolic cosine of each element."),
    ("tanh", Tanh, SIGNED, "Gives the hyperbolic tangent of each element."),
    ("arcsinh", Asinh, SIGNED, "Gives the inverse hyperbolic sine of each element."),
    ("arccosh", Acosh, POSITIVE, "Gives the inverse hyperbolic cosine of each element."),
    ("arctanh", Atanh, UNIT, "Gives the inverse hyperbolic tangent of each element."),
    ("sigmoid", Sigmoid, SIGNED, "Gives 1 / (1 + exp(-x)) for each element."),
    ("erf", Erf, UNIT, "Gives Gauss's error function of each element."),
    ("erfinv", Erfinv, UNIT, "Gives the inverse of the error function at each element."),
    ("gamma", Gamma, POSITIVE, "Gives the gamma function of each element: (n - 1)! for a whole n."),
    ("gammaln", LogGamma, POSITIVE, "Gives log(abs(gamma(x))) for each element, without overflow."),
];

type Composite = fn(&Value) -> Formula;

const COMPOSITE: &[(&str, Composite, &str, &str)] = &[
    ("reciprocal", |x| 1.0 / x, POSITIVE, "Gives 1 / x for each element."),
    ("rsqrt", |x| 1.0 / x.sqrt(), POSITIVE, "Gives 1 / sqrt(x) for each element."),
    ("rcbrt", |x| 1.0 / x.apply(Cbrt), "[-8 1 64]", "Gives 1 / cbrt(x) for each element."),
    ("degrees", |x| x * (180.0 / PI), SIGNED, "Converts each angle from radians to degrees."),
    ("radians", |x| x * (PI / 180.0), "[0 90 180]", "Converts each angle from degrees to radians."),
    ("softsign", softsign, "[-1 0 3]", "Gives x / (1 + abs(x)) for each element."),
];

fn unary(names: &'static str, doc: &'static str, example: &'static str) -> Operator {
    Operator::new(names, doc).data().elementwise().example(example)
}

pub fn operators() -> Vec<Operator> {
    let exact = EXACT.iter().map(|&(names, op, doc)| {
        unary(names, doc, SIGNED).run_unary(move |x| Value::map(op, &[x]))
    });
    let floats = FLOATING.iter().map(|&(names, op, example, doc)| {
        unary(names, doc, example).run_unary(move |x| Value::map(op, &[&*floating(x)?]))
    });
    let composite = COMPOSITE.iter().map(|&(names, formula, example, doc)| {
        unary(names, doc, example).run_unary(move |x| in_floats(x, formula))
    });
    exact.chain(floats).chain(composite).chain(others()).chain(casts()).collect()
}

fn others() -> Vec<Operator> {
    vec![
        unary("negative", "Changes the sign of each element.", SIGNED).run(|c| {
            ensure!(c.input(0).dtype() != DType::Bool, "is not defined for bool arrays. Use logical_not.");
            (-c.input(0)).value()
        }),
        unary("square", "Multiplies each element by itself.", SIGNED).run(|c| c.input(0).square().value()),
        unary("logical_not", "Gives 1 where an element is 0, and 0 elsewhere.", SIGNED)
            .run(|c| c.input(0).combine(Eq, 0.0).value()),
        unary("clip", "Limits each element to the range from `a_min` to `a_max`.", "[1 4 9]; a_min=2; a_max=5")
            .required("a_min", Type::Number, "The lowest value kept.")
            .required("a_max", Type::Number, "The highest value kept.")
            .run(|c| clip(c.input(0), c.scalar("a_min"), c.scalar("a_max"))),
        unary("hard_sigmoid", "Gives `alpha` * x + `beta` for each element, limited to the range 0 to 1.", "[-5 0 1]")
            .number("alpha", "0.2", "The slope.")
            .number("beta", "0.5", "The value at 0.")
            .run(|c| in_floats(c.input(0), |x| (x * c.number("alpha") + c.number("beta")).combine(Max, 0.0).combine(Min, 1.0))),
        unary(
            "smooth_l1",
            "Huber's loss of each element: (s * x)^2 / 2 where abs(x) < 1 / s^2, and abs(x) - 0.5 / s^2 elsewhere.",
            "[-3 0.5 2]",
        )
        .number("scalar", "1", "The s of the formula. A larger one narrows the rounded part.")
        .run(|c| {
            let s2 = c.number("scalar").powi(2);
            in_floats(c.input(0), |x| x.apply(Abs).combine(Le, 1.0 / s2).select(x.square() * (0.5 * s2), x.apply(Abs) - 0.5 / s2))
        }),
        unary("identity _copy", "Gives a copy of the input.", SIGNED).run(|c| c.input(0).value()),
        unary("BlockGrad stop_gradient", "Gives a copy of the input through which no gradient flows.", SIGNED)
            .run(|c| c.input(0).stop_gradient()),
        unary("zeros_like", "Gives zeros in the input's shape and dtype.", SIGNED).run(|c| c.input(0).allocated_like(0)),
        unary("ones_like", "Gives ones in the input's shape and dtype.", SIGNED).run(|c| c.input(0).allocated_like(1)),
    ]
}

fn casts() -> Vec<Operator> {
    let cast = |c: &Call| c.input(0).cast(c.dtype_or("dtype", DType::F32));
    vec![
        unary(
            "Cast cast _as_type",
            "Converts each element to another dtype. Fractions truncate, and integers that do not fit wrap around.",
            "[-1.5 0.9 2.5]; dtype=int32",
        )
        .required("dtype", Type::DType, "The result's dtype.")
        .run(cast),
        unary(
            "amp_cast",
            "Converts among float32 and the half floats, for mixed precision. Other dtypes are unchanged.",
            "[0.1 1 2]; dtype=float16",
        )
        .required("dtype", Type::DType, "The result's dtype.")
        .run(move |c| if c.input(0).dtype().accumulator() == DType::F32 { cast(c) } else { c.input(0).value() }),
        Operator::new(
            "amp_multicast",
            "Converts floating-point arrays to the widest dtype among them, and gives them all. Others are unchanged.",
        )
        .required("data", Type::Arrays, "The inputs.")
        .placed("num_outputs", Type::Int, "The number of inputs.")
        .flag("cast_narrow", false, "Whether to choose the narrowest dtype instead.")
        .elementwise()
        .example("[1 2]; [3]")
        .run_many(multicast),
    ]
}

pub fn softsign(x: &Value) -> Formula {
    x / (x.apply(Abs) + 1.0)
}

fn clip(x: &Value, low: Scalar, high: Scalar) -> Result<Value> {
    // A bound beyond an integer dtype limits nothing, and must not widen the result.
    let (least, most) = x.dtype().whole_range();
    let floats = x.dtype().is_float();
    let low = if !floats && low.to_f64() < least as f64 { least.into() } else { low };
    let high = if !floats && high.to_f64() > most as f64 { most.into() } else { high };
    Arithmetic::Min.with_number(&Arithmetic::Max.with_number(x, low, false)?, high, false)
}

fn multicast(call: &Call) -> Result<Outputs> {
    let inputs = call.counted_inputs("num_outputs")?;
    let floats = inputs.iter().map(Value::dtype).filter(|dtype| dtype.is_float());
    let common = if call.flag("cast_narrow") {
        floats.min_by_key(|d| d.width())
    } else {
        floats.max_by_key(|d| d.width())
    };
    inputs
        .iter()
        .map(|x| x.cast(common.filter(|_| x.dtype().is_float()).unwrap_or(x.dtype())))
        .collect()
}
