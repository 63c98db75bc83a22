//! Derivatives of factorisations. `a` is the matrix and `y` the result.

use crate::{Maths, Value};
use magnetite_ir::{DType, Factor, Fold, MapOp, Result};

pub fn jvp(factor: Factor, i: usize, a: &Value, y: &Value, t: &Value) -> Result<Value> {
    match factor {
        Factor::Solve { lower } if i == 1 => a.solve(lower, t),
        Factor::Solve { lower } => (-&a.solve(lower, &t.triangle(lower)?.times(y)?)?).value(),
        Factor::Cholesky => y.times(&lower_half(&sandwich(y, true, &symmetric(t)?)?)?),
        Factor::Inverse => (-&y.times(t)?.times(y)?).value(),
        Factor::Orthonormal => {
            let x = a.times_transposed(y)?.solve(true, t)?;
            let c = x.times_transposed(y)?;
            let upper = c.triangle(false)?;
            (&x + (&upper - upper.transposed()? - c).value()?.times(y)?).value()
        }
        _ => (t * determinant_slope(factor, a, y)?).value()?.sum(&[a.rank() - 2, a.rank() - 1]),
    }
}

pub fn vjp(factor: Factor, i: usize, a: &Value, y: &Value, g: &Value) -> Result<Value> {
    match factor {
        Factor::Solve { lower } => {
            let right = a.transposed()?.solve(!lower, g)?;
            if i == 1 { Ok(right) } else { (-&right.times_transposed(y)?.triangle(lower)?).value() }
        }
        Factor::Cholesky => {
            let y = y.transposed()?;
            symmetric(&sandwich(&y, false, &lower_half(&y.times(g)?)?)?)
        }
        Factor::Inverse => (-&y.transposed()?.times(g)?.times_transposed(y)?).value(),
        Factor::Orthonormal => {
            let c = g.times_transposed(y)?;
            let turn = (&(&c - c.transposed()?).value()?.triangle(false)? - c).value()?;
            y.times_transposed(a)?.solve(false, &(g + turn.times(y)?).value()?)
        }
        _ => (g * determinant_slope(factor, a, y)?).value(),
    }
}

fn determinant_slope(form: Factor, a: &Value, y: &Value) -> Result<Value> {
    if form != Factor::Determinant || a.size() == 0 {
        return a.factor(Factor::Inverse)?.transposed();
    }
    // A singular matrix has no inverse, but one a few roundings away has nearly its cofactors.
    let wide = a.cast(DType::F64)?;
    let size = wide
        .stop_gradient()?
        .apply(MapOp::Abs)
        .value()?
        .reduce(Fold::Max, &[a.rank() - 2, a.rank() - 1])?;
    let nudge = y.cast(DType::F64)?.select(0.0, &size * (4.0 * f64::EPSILON) + 1e-100);
    let near = (&wide + nudge * wide.pattern(MapOp::Eq)?).value()?;
    (&near.factor(form)? * near.factor(Factor::Inverse)?.transposed()?).value()?.cast(a.dtype())
}

fn symmetric(x: &Value) -> Result<Value> {
    ((x + x.transposed()?) * 0.5).value()
}

/// The lower triangle, with half of the diagonal.
fn lower_half(x: &Value) -> Result<Value> {
    (x * (&x.pattern(MapOp::Le)? + x.pattern(MapOp::Lt)?) * 0.5).value()
}

/// `T⁻¹ x T⁻ᵀ`, for a triangle `T`.
fn sandwich(triangle: &Value, lower: bool, x: &Value) -> Result<Value> {
    triangle.solve(lower, &triangle.solve(lower, x)?.transposed()?)?.transposed()
}
