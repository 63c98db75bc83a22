//! Element-wise derivatives. The Jacobian is diagonal, so one rule serves both modes.

use super::Needs;
use crate::{Maths, Value};
use magnetite_ir::MapOp::{self, *};
use magnetite_ir::Result;
use std::f64::consts::{FRAC_2_SQRT_PI, LN_2, LN_10};

/// What [`partial`] reads for operand `i`, or `None` if that derivative is zero.
pub fn needs(op: MapOp, i: usize) -> Option<Needs> {
    Some(match (op, i) {
        (Sign | Floor | Ceil | Trunc | Round | Rint | Eq | Ne | Lt | Le, _)
        | (Select, 0)
        | (Polygamma, 1) => {
            return None;
        }
        (Neg | Add | Sub, _) | (Mod, 0) => Needs::NOTHING,
        (Relu | Sqrt | Cbrt | Exp | Tan | Tanh | Sigmoid | Erfinv, _) => Needs::RESULT,
        (Mul, _) => Needs::operand(1 - i),
        (Div, 0) => Needs::operand(1),
        (Div, _) => Needs::operand(1).and(Needs::RESULT),
        (Select, _) => Needs::operand(0),
        (Gamma, _) | (Pow, 1) => Needs::operand(0).and(Needs::RESULT),
        (Hypot, _) => Needs::operand(i).and(Needs::RESULT),
        _ => Needs::OPERANDS,
    })
}

/// `g` times the derivative of the result `y` by operand `i`, where that is not zero.
pub fn partial(op: MapOp, i: usize, operands: &[&Value], y: &Value, g: &Value) -> Result<Value> {
    let (x, other) = (operands[0], operands[operands.len() - 1]);
    match (op, i) {
        (Add, _) | (Sub | Mod, 0) => g.formula(),
        (Neg | Sub, _) => -g,
        (Abs, _) => g * x.apply(Sign),
        (Relu, _) => y.select(g, 0.0),
        (Sqrt, _) => g / (y + y),
        (Cbrt, _) => g / (y.square() * 3.0),
        (Exp, _) => g * y,
        (Expm1, _) => g * x.apply(Exp),
        (Log, _) => g / x,
        (Log1p, _) => g / (x + 1.0),
        (Log2, _) => g / (x * LN_2),
        (Log10, _) => g / (x * LN_10),
        (Sin, _) => g * x.apply(Cos),
        (Cos, _) => -g * x.apply(Sin),
        (Tan, _) => g * (y.square() + 1.0),
        (Asin, _) => g / ((1.0 - x) * (1.0 + x)).sqrt(),
        (Acos, _) => -g / ((1.0 - x) * (1.0 + x)).sqrt(),
        (Atan, _) => g / (x.square() + 1.0),
        (Sinh, _) => g * x.apply(Cosh),
        (Cosh, _) => g * x.apply(Sinh),
        (Tanh, _) => g * (1.0 - y.square()),
        (Asinh, _) => g / x.combine(Hypot, 1.0),
        (Acosh, _) => g / ((x - 1.0).sqrt() * (x + 1.0).sqrt()),
        (Atanh, _) => g / ((1.0 - x) * (1.0 + x)),
        (Sigmoid, _) => g * y * (1.0 - y),
        (Erf, _) => g * (-x.square()).apply(Exp) * FRAC_2_SQRT_PI,
        (Erfinv, _) => g * y.square().apply(Exp) / FRAC_2_SQRT_PI,
        (Gamma, _) => g * y * x.combine(Polygamma, 0.0),
        (LogGamma, _) => g * x.combine(Polygamma, 0.0),
        (Polygamma, _) => g * x.combine(Polygamma, other + 1.0),
        (Mul, _) => g * operands[1 - i],
        (Div, 0) => g / other,
        (Div, _) => -(g / other) * y,
        (Mod, _) => -g * (x / other).apply(Floor),
        // `x^0` is flat in `x`, and `0^b` in `b`; the plain formulas give NaN there.
        (Pow, 0) => {
            g * other
                * x.combine(Ne, 0.0)
                    .combine(Max, other.combine(Ne, 0.0))
                    .select(x, 1.0)
                    .combine(Pow, other - 1.0)
        }
        (Pow, _) => g * y * x.select(x, 1.0).apply(Log),
        (Hypot, _) => g * (operands[i] / y.select(y, 1.0)),
        // A tie goes to the first operand, so `clip` passes the gradient at its bounds.
        (Max, 0) => x.combine(Lt, other).select(0.0, g),
        (Max, _) => x.combine(Lt, other).select(g, 0.0),
        (Min, 0) => other.combine(Lt, x).select(0.0, g),
        (Min, _) => other.combine(Lt, x).select(g, 0.0),
        (Select, 1) => x.select(g, 0.0),
        (Select, _) => x.select(0.0, g),
        (Sign | Floor | Ceil | Trunc | Round | Rint | Eq | Ne | Lt | Le, _) => return Ok(g.like(0)),
    }
    .value()
}
