//! What MXNet writes in an exported model for Python's `x + y` and `x * 2`.

use crate::arithmetic::Arithmetic::{self, *};
use crate::{Operator, Type};
use magnetite_core::{MapOp, Maths, Result, Value};

type Function = fn(&Value, &Value) -> Result<Value>;

/// The names for two arrays, for an array and a number, and for a number and an array.
const ARITHMETIC: &[(Arithmetic, [&str; 3])] = &[
    (Add, ["_plus _add _Plus _grad_add", "_plus_scalar _PlusScalar", ""]),
    (Sub, ["_minus _sub _Minus", "_minus_scalar _MinusScalar", "_rminus_scalar _RMinusScalar"]),
    (Mul, ["_mul _Mul", "_mul_scalar _MulScalar", ""]),
    (Div, ["_div _Div", "_div_scalar _DivScalar", "_rdiv_scalar _RDivScalar"]),
    (Mod, ["_mod _Mod", "_mod_scalar _ModScalar", "_rmod_scalar _RModScalar"]),
    (Pow, ["_power _Power", "_power_scalar _PowerScalar", "_rpower_scalar _RPowerScalar"]),
    (Max, ["_maximum _Maximum", "_maximum_scalar _MaximumScalar", ""]),
    (Min, ["_minimum _Minimum", "_minimum_scalar _MinimumScalar", ""]),
    (Eq, ["_equal _Equal", "_equal_scalar _EqualScalar", ""]),
    (Ne, ["_not_equal _Not_Equal", "_not_equal_scalar _NotEqualScalar", ""]),
    (Gt, ["_greater _Greater", "_greater_scalar _GreaterScalar", ""]),
    (Ge, ["_greater_equal _Greater_Equal", "_greater_equal_scalar _GreaterEqualScalar", ""]),
    (Lt, ["_lesser _Lesser", "_lesser_scalar _LesserScalar", ""]),
    (Le, ["_lesser_equal _Lesser_Equal", "_lesser_equal_scalar _LesserEqualScalar", ""]),
];

const OTHERS: &[(Function, [&str; 2])] = &[
    (super::binary::hypot, ["_hypot _Hypot", "_hypot_scalar _HypotScalar"]),
    (|a, b| super::binary::logical(MapOp::Min, a, b), ["_logical_and", "_logical_and_scalar"]),
    (|a, b| super::binary::logical(MapOp::Max, a, b), ["_logical_or", "_logical_or_scalar"]),
    (|a, b| super::binary::logical(MapOp::Ne, a, b), ["_logical_xor", "_logical_xor_scalar"]),
];

fn of_two(names: &'static str) -> Operator {
    let operator = Operator::new(names, "Combines two arrays.").elementwise();
    operator.input("lhs", "The left operand.").input("rhs", "The right operand.")
}

fn with_number(names: &'static str) -> Operator {
    let operator = Operator::new(names, "Combines an array with a number.").elementwise().data();
    operator.number("scalar", "1", "The number.").hint("is_int", Type::Bool)
}

pub fn operators() -> Vec<Operator> {
    let mut all = Vec::new();
    for &(op, [arrays, number_last, number_first]) in ARITHMETIC {
        all.push(of_two(arrays).run(move |c| op.arrays(c.input(0), c.input(1))));
        for (names, first) in [(number_last, false), (number_first, true)] {
            let operator = with_number(names)
                .run(move |c| op.with_number(c.input(0), c.scalar("scalar"), first));
            all.extend((!names.is_empty()).then_some(operator));
        }
    }
    for &(function, [arrays, number]) in OTHERS {
        all.push(of_two(arrays).run(move |c| function(c.input(0), c.input(1))));
        all.push(
            with_number(number)
                .run(move |c| function(c.input(0), &c.input(0).like(c.scalar("scalar")))),
        );
    }
    let by_width =
        Operator::new("_contrib_div_sqrt_dim", "Divides by the root of the last length.").data();
    all.push(by_width.run(|c| {
        let x = crate::convert::floating(c.input(0))?;
        (&*x / (x.shape()[x.rank() - 1] as f64).sqrt()).value()
    }));
    all
}
