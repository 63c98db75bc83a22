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
        .run(|c| {
            let (lhs, transposes) = (c.input(0), transposes(c));
            let usual = (transposes.0 && lhs.storage() == Storage::Csr).then_some(Storage::RowSparse);
            stored(c, dot(lhs, c.input(1), transposes)?, usual)
        })
        .by_default(|lhs, rhs| dot(lhs, rhs, Transposes(false, false))),
        product(
            "batch_dot",
            "Multiplies stacks of matrices: (..., m, k) by (..., k, n) gives (..., m, n).",
            ["Whether to transpose each matrix of `lhs` first.", "Whether to transpose each matrix of `rhs` first."],
        )
        .example("[[[1 2]] [[3 4]]]; [[[1] [1]] [[2] [2]]]")
        .run(|c| stored(c, batch_dot(c.input(0), c.input(1), transposes(c))?, None))
        .by_default(|lhs, rhs| batch_dot(lhs, rhs, Transposes(false, false))),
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
#[inline]
fn check_inner(
    sides: [&Value; 2],
    transposes: Transposes,
    [left, right, other]: [usize; 3],
) -> Result<()> {
    if left == right {
        return Ok(());
    }
    let fix = if left == other {
        format!(" Set transpose_b to {} to match them.", !transposes.1)
    } else {
        String::new()
    };
    let [lhs, rhs] = sides.map(Value::shape);
    bail!("cannot multiply {lhs} by {rhs}: inner lengths {left} and {right} differ.{fix}")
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

fn dot(lhs: &Value, rhs: &Value, transposes: Transposes) -> Result<Value> {
    if let (&[m, k], &[j, n]) = (&lhs.shape()[..], &rhs.shape()[..]) {
        let (right, other) = if transposes.1 { (n, j) } else { (j, n) };
        check_inner([lhs, rhs], transposes, [if transposes.0 { m } else { k }, right, other])?;
        return lhs.matmul(rhs, transposes);
    }
    let (a, left, rows) = as_matrix(lhs, transposes.0)?;
    let (b, right, columns) = as_matrix(rhs, !transposes.1)?;
    let other = rhs.shape()[if transposes.1 { 0 } else { rhs.rank() - 1 }];
    check_inner([lhs, rhs], transposes, [left, right, other])?;
    with_an_axis(&a.matmul(&b, transposes)?, columns.splice(0..0, &rows))
}

fn batch_dot(lhs: &Value, rhs: &Value, transposes: Transposes) -> Result<Value> {
    let (a, b) = (lhs.shape(), rhs.shape());
    let row = a.rank().saturating_sub(2);
    ensure!(
        a.rank() >= 3 && a.rank() == b.rank() && a[..row] == b[..row],
        "cannot multiply {a} by {b}: both need the same batch axes, at least one, before their two matrix axes"
    );
    let (ta, tb) = (usize::from(transposes.0), usize::from(transposes.1));
    check_inner([lhs, rhs], transposes, [a[row + 1 - ta], b[row + tb], b[row + 1 - tb]])?;
    lhs.matmul(rhs, transposes)
}

fn stored(call: &Call, y: Value, usual: Option<Storage>) -> Result<Value> {
    match storage(call, "forward_stype").or(usual) {
        Some(storage) => y.to_storage(storage),
        None => Ok(y),
    }
}
