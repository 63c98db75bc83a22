use super::sparse::{STORAGE, storage};
use crate::compose::{check_shape, lengths, with_an_axis};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::sparse::Storage;
use magnetite_core::{Maths, Result, Shape, Transposes, Value, bail, ensure};

fn product(name: &'static str, doc: &'static str, transposed: [&'static str; 2]) -> Operator {
    Operator::new(name, doc)
        .input("lhs", "The left factor, of floats.")
        .input("rhs", "The right factor, of the same dtype.")
        .flag("transpose_a", false, transposed[0])
        .flag("transpose_b", false, transposed[1])
        .optional("forward_stype", STORAGE, "The result's storage. By default it is dense, but row-sparse if `lhs` is a CSR matrix that is transposed.")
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
        Operator::new("khatri_rao", "Gives, column by column, the Kronecker product of matrices.")
            .required("args", Type::Arrays, "Matrices with equally many columns.")
            .example("[[1 2] [3 4]]; [[1 1] [10 10]]")
            .run(|c| {
                let [_, columns] = lengths(c.input(0), "each input", ["rows", "columns"])?;
                c.inputs(0)[1..].iter().try_fold(c.input(0).clone(), |left, right| {
                    check_shape("each input", right, &[right.shape()[0], columns])?;
                    let pairs = (&left.reshape(left.shape().inserting(1, 1))? * right).value()?;
                    pairs.reshape([pairs.shape()[0] * pairs.shape()[1], columns])
                })
            }),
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
    let usual =
        (transposes.0 && call.input(0).storage() == Storage::Csr).then_some(Storage::RowSparse);
    if let ([m, k], [j, n]) = (&call.input(0).shape()[..], &rhs.shape()[..]) {
        let (right, other) = if transposes.1 { (n, j) } else { (j, n) };
        check_inner(call, if transposes.0 { *m } else { *k }, *right, *other)?;
        return stored(call, call.input(0).matmul(rhs, transposes)?, usual);
    }
    let (a, left, rows) = as_matrix(call.input(0), transposes.0)?;
    let (b, right, columns) = as_matrix(rhs, !transposes.1)?;
    check_inner(call, left, right, rhs.shape()[if transposes.1 { 0 } else { rhs.rank() - 1 }])?;

    stored(call, with_an_axis(&a.matmul(&b, transposes)?, columns.splice(0..0, &rows))?, usual)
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
    stored(call, call.input(0).matmul(call.input(1), transposes)?, None)
}

fn stored(call: &Call, y: Value, usual: Option<Storage>) -> Result<Value> {
    match storage(call, "forward_stype").or(usual) {
        Some(storage) => y.to_storage(storage),
        None => Ok(y),
    }
}
