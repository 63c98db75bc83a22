use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Result, Shape, Transposes, Value, bail, ensure};

fn product(name: &'static str, doc: &'static str, transposed: [&'static str; 2]) -> Operator {
    Operator::new(name, doc)
        .input("lhs", "The left factor, of floats.")
        .input("rhs", "The right factor, of the same dtype.")
        .default("transpose_a", Type::Bool, "false", transposed[0])
        .default("transpose_b", Type::Bool, "false", transposed[1])
        .optional(
            "forward_stype",
            Type::Choice(&["default"]),
            "The result's storage, which is dense.",
        )
}

pub fn operators() -> Vec<Operator> {
    vec![
        product(
            "dot",
            "Multiplies matrices. In general it sums products over the last axis of `lhs` and the first of `rhs`; \
             two vectors give shape (1).",
            ["Whether to sum over the first axis of `lhs` instead.", "Whether to sum over the last axis of `rhs` instead."],
        )
        .example("[[1 2] [3 4]]; [[5 6] [7 8]]")
        .run(dot),
        product(
            "batch_dot",
            "Multiplies stacks of matrices: (..., m, k) by (..., k, n) gives (..., m, n).",
            ["Whether to transpose each matrix of `lhs` first.", "Whether to transpose each matrix of `rhs` first."],
        )
        .example("[[[1 2]] [[3 4]]]; [[[1] [1]] [[2] [2]]]")
        .run(batch_dot),
    ]
}

fn transposes(call: &Call) -> Transposes {
    Transposes(call.flag("transpose_a"), call.flag("transpose_b"))
}

/// `other` is the length that the right factor would offer under the opposite `transpose_b`.
fn check_inner(call: &Call, left: usize, right: usize, other: usize) -> Result<()> {
    if left == right {
        return Ok(());
    }
    let fix = if left == other {
        format!(" Set transpose_b to {} to match them.", !call.flag("transpose_b"))
    } else {
        String::new()
    };
    bail!(
        "cannot multiply {} by {}: inner lengths {left} and {right} differ.{fix}",
        call.input(0).shape(),
        call.input(1).shape()
    )
}

/// An array as a matrix with its first or its last axis alone, that axis's length, and the others.
fn as_matrix(x: &Value, first: bool) -> Result<(Value, usize, Shape)> {
    let axis = if first { 0 } else { x.rank() - 1 };
    let (length, rest) = (x.shape()[axis], x.shape().without(axis));
    Ok((
        x.reshape(if first { [length, rest.size()] } else { [rest.size(), length] })?,
        length,
        rest,
    ))
}

fn dot(call: &Call) -> Result<Value> {
    let (transposes, rhs) = (transposes(call), call.input(1));
    let (a, left, rows) = as_matrix(call.input(0), transposes.0)?;
    let (b, right, columns) = as_matrix(rhs, !transposes.1)?;
    check_inner(call, left, right, rhs.shape()[if transposes.1 { 0 } else { rhs.rank() - 1 }])?;
    let shape = columns.splice(0..0, &rows);
    a.matmul(&b, transposes)?.reshape(if shape.is_empty() { [1].into() } else { shape })
}

fn batch_dot(call: &Call) -> Result<Value> {
    let (a, b, transposes) = (call.input(0).shape(), call.input(1).shape(), transposes(call));
    let row = a.rank().saturating_sub(2);
    ensure!(
        a.rank() >= 3 && a.rank() == b.rank() && a[..row] == b[..row],
        "cannot multiply {a} by {b}: both need the same batch axes, at least one, before their two matrix axes"
    );
    let (ta, tb) = (usize::from(transposes.0), usize::from(transposes.1));
    check_inner(call, a[row + 1 - ta], b[row + tb], b[row + 1 - tb])?;
    call.input(0).matmul(call.input(1), transposes)
}
