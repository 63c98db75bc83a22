use crate::arithmetic::Arithmetic::{self, *};
use crate::convert::{checked_cast, floating};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{MapOp, Maths, Result, Shape, Value, ensure};

const BROADCAST: &[(&str, Arithmetic, &str)] = &[
    ("broadcast_add broadcast_plus", Add, "Adds two arrays, with broadcasting."),
    ("broadcast_sub broadcast_minus", Sub, "Subtracts `rhs` from `lhs`, with broadcasting."),
    ("broadcast_mul", Mul, "Multiplies two arrays element by element, with broadcasting."),
    ("broadcast_div", Div, "Divides `lhs` by `rhs`, with broadcasting. Integers truncate."),
    (
        "broadcast_mod",
        Mod,
        "Gives the remainder of `lhs` over `rhs`, with the sign of `rhs` and with broadcasting.",
    ),
    ("broadcast_power", Pow, "Raises `lhs` to the power `rhs`, with broadcasting."),
    (
        "broadcast_maximum",
        Max,
        "Gives the larger of each pair of elements, with broadcasting. NaN wins.",
    ),
    (
        "broadcast_minimum",
        Min,
        "Gives the smaller of each pair of elements, with broadcasting. NaN wins.",
    ),
    ("broadcast_equal", Eq, "Gives 1 where `lhs` equals `rhs` and 0 elsewhere, with broadcasting."),
    (
        "broadcast_not_equal",
        Ne,
        "Gives 1 where `lhs` differs from `rhs` and 0 elsewhere, with broadcasting.",
    ),
    ("broadcast_greater", Gt, "Gives 1 where `lhs` > `rhs` and 0 elsewhere, with broadcasting."),
    (
        "broadcast_greater_equal",
        Ge,
        "Gives 1 where `lhs` >= `rhs` and 0 elsewhere, with broadcasting.",
    ),
    ("broadcast_lesser", Lt, "Gives 1 where `lhs` < `rhs` and 0 elsewhere, with broadcasting."),
    (
        "broadcast_lesser_equal",
        Le,
        "Gives 1 where `lhs` <= `rhs` and 0 elsewhere, with broadcasting.",
    ),
];

/// Each combines truth values that are 0 or 1.
const LOGICAL: &[(&str, MapOp, &str)] = &[
    (
        "broadcast_logical_and",
        MapOp::Min,
        "Gives 1 where neither element is 0 and 0 elsewhere, with broadcasting.",
    ),
    (
        "broadcast_logical_or",
        MapOp::Max,
        "Gives 0 where both elements are 0 and 1 elsewhere, with broadcasting.",
    ),
    (
        "broadcast_logical_xor",
        MapOp::Ne,
        "Gives 1 where just one element is 0 and 0 elsewhere, with broadcasting.",
    ),
];

const SAME_SHAPE: &[(&str, Arithmetic, &str)] = &[
    ("elemwise_add", Add, "Adds two arrays of one shape."),
    ("elemwise_sub", Sub, "Subtracts `rhs` from `lhs`, which have one shape."),
    ("elemwise_mul", Mul, "Multiplies two arrays of one shape, element by element."),
    ("elemwise_div", Div, "Divides `lhs` by `rhs`, which have one shape. Integers truncate."),
];

fn binary(names: &'static str, doc: &'static str, example: &'static str) -> Operator {
    let operator = Operator::new(names, doc).elementwise().example(example);
    operator.input("lhs", "The left operand.").input("rhs", "The right operand, of the same dtype.")
}

pub fn operators() -> Vec<Operator> {
    let broadcast = BROADCAST.iter().map(|&(names, op, doc)| {
        binary(names, doc, "[[1 2] [5 8]]; [4 2]").run(move |c| op.arrays(c.input(0), c.input(1)))
    });
    let logical = LOGICAL.iter().map(|&(names, op, doc)| {
        binary(names, doc, "[[0] [3]]; [0 2]")
            .run(move |c| self::logical(op, c.input(0), c.input(1)))
    });
    let same_shape = SAME_SHAPE.iter().map(|&(names, op, doc)| {
        binary(names, doc, "[1 8]; [4 2]").run(move |c| on_one_shape(op, c.input(0), c.input(1)))
    });
    let others = [
        binary(
            "broadcast_hypot",
            "Gives sqrt(`lhs`^2 + `rhs`^2) without overflow, with broadcasting.",
            "[3 5]; [4 12]",
        )
        .run(|c| hypot(c.input(0), c.input(1))),
        Operator::new("add_n ElementWiseSum", "Adds any number of arrays of one shape.")
            .required("args", Type::Arrays, "The terms.")
            .elementwise()
            .example("[1 2]; [10 20]; [100 200]")
            .run(|c| {
                c.inputs(0)[1..]
                    .iter()
                    .try_fold(c.input(0).clone(), |sum, term| on_one_shape(Add, &sum, term))
            }),
        Operator::new(
            "where",
            "Takes from `x` where `condition` is not 0, and from `y` elsewhere.",
        )
        .input(
            "condition",
            "Of any dtype, with the shape of `x`; or a vector that chooses whole rows.",
        )
        .input("x", "The elements for where the condition holds.")
        .input("y", "The elements for where it does not, of the same shape and dtype.")
        .elementwise()
        .example("[1 0 1]; [1 2 3]; [10 20 30]")
        .run(choose),
    ];
    broadcast.chain(logical).chain(same_shape).chain(others).collect()
}

pub fn logical(op: MapOp, a: &Value, b: &Value) -> Result<Value> {
    a.combine(MapOp::Ne, 0.0).combine(op, b.combine(MapOp::Ne, 0.0)).value()
}

pub fn hypot(a: &Value, b: &Value) -> Result<Value> {
    a.check_kind(b)?;
    checked_cast(&Value::map(MapOp::Hypot, &[&*floating(a)?, &*floating(b)?])?, a.dtype())
}

fn check_one_shape(a: &Value, b: &Value) -> Result<()> {
    ensure!(
        a.shape().matches(b.shape()),
        "the shapes {} and {} differ, and this operator does not broadcast",
        a.shape(),
        b.shape()
    );
    Ok(())
}

fn on_one_shape(op: Arithmetic, a: &Value, b: &Value) -> Result<Value> {
    check_one_shape(a, b)?;
    op.arrays(a, b)
}

fn choose(call: &Call) -> Result<Value> {
    let (mut condition, x, y) = (call.input(0).clone(), call.input(1), call.input(2));
    check_one_shape(x, y)?;
    if !condition.shape().matches(x.shape()) {
        let by_rows = condition.rank() == 1 && x.shape().first() == condition.shape().first();
        ensure!(
            by_rows,
            "the condition's shape {} is neither the arrays' {} nor their number of rows",
            condition.shape(),
            x.shape()
        );
        condition = condition.reshape(
            (0..x.rank()).map(|axis| if axis == 0 { x.shape()[0] } else { 1 }).collect::<Shape>(),
        )?;
    }
    if condition.dtype() != x.dtype() {
        condition = condition.combine(MapOp::Ne, 0.0).value()?.cast(x.dtype())?;
    }
    condition.select(x, y).value()
}
