//! Linear algebra on stacks of matrices, which lie in the last two axes.

use super::reorder::{diagonal, from_diagonal, swap};
use crate::Operator;
use crate::compose::{check_shape, take, with_an_axis};
use crate::registry::Call;
use magnetite_core::MapOp::{Eq, Log};
use magnetite_core::{Factor, Layout, Maths, Result, Transposes, Value, ensure};

const ALPHA: &str = "Multiplies the product.";
const OFFSET: &str = "How far the diagonal lies above the main one.";

fn of_matrices(name: &'static str, doc: &'static str) -> Operator {
    Operator::new(name, doc)
        .input("A", "A matrix, or a stack of them in the last two axes.")
        .example("[[4 2] [2 2]]")
}

pub fn operators() -> Vec<Operator> {
    products().into_iter().chain(factorisations()).chain(parts()).collect()
}

fn products() -> Vec<Operator> {
    const RIGHT: &str = "The other matrices, in a stack of the same shape.";
    const AXIS: &str = "The axis of the rows. The columns stay last.";
    let scaled = |operator: Operator| {
        operator
            .flag("transpose_a", false, "Whether to transpose `A` first.")
            .flag("transpose_b", false, "Whether to transpose `B` first.")
            .number("alpha", "1", ALPHA)
    };
    let triangular = |name, doc, apply: fn(&Value, bool, &Value) -> Result<Value>| {
        of_matrices(name, doc)
            .input("B", RIGHT)
            .flag("transpose", false, "Whether to transpose the triangle first.")
            .flag("rightside", false, "Whether the triangle stands on the right of `B`.")
            .flag("lower", true, "Whether the triangle is the lower one. The other is not read.")
            .number("alpha", "1", ALPHA)
            .example("[[2 0] [1 1]]; [[2] [3]]")
            .run(move |c| {
                // From the right, it is the transpose of the same from the left.
                let (right, turned) =
                    (c.flag("rightside"), c.flag("transpose") != c.flag("rightside"));
                let flip =
                    |x: &Value, flip: bool| if flip { x.transposed() } else { Ok(x.clone()) };
                let (a, b) = (flip(square(c)?, turned)?, flip(matrices(c.input(1))?, right)?);
                let fits = a.shape()[..a.rank() - 1] == b.shape()[..b.rank() - 1];
                ensure!(
                    fits,
                    "A of shape {} does not fit B of shape {}",
                    a.shape(),
                    c.input(1).shape()
                );
                times_alpha(c, flip(&apply(&a, c.flag("lower") != turned, &b)?, right)?)
            })
    };
    vec![
        scaled(
            of_matrices("linalg_gemm", "Gives `alpha` * `A` `B` + `beta` * `C`.")
                .input("B", RIGHT)
                .input("C", "Matrices in the product's shape."),
        )
        .number("beta", "1", "Multiplies `C`.")
        .int("axis", "-2", AXIS)
        .example("[[1 2]]; [[3] [4]]; [[100]]")
        .run(|c| {
            let product = general(c)?;
            check_shape("C", c.input(2), product.shape())?;
            (&product + c.input(2) * c.number("beta")).value()
        }),
        scaled(of_matrices("linalg_gemm2", "Gives `alpha` * `A` `B`.").input("B", RIGHT))
            .int("axis", "-2", AXIS)
            .example("[[1 2]]; [[3] [4]]")
            .run(general),
        of_matrices("linalg_syrk", "Multiplies a matrix by its own transpose.")
            .flag("transpose", false, "Whether the transpose stands on the left.")
            .number("alpha", "1", ALPHA)
            .run(|c| {
                times_alpha(
                    c,
                    matrices(c.input(0))?.matmul(
                        c.input(0),
                        Transposes(c.flag("transpose"), !c.flag("transpose")),
                    )?,
                )
            }),
        triangular("linalg_trmm", "Multiplies `B` by a triangle of `A`.", |a, lower, b| {
            a.triangle(lower)?.times(b)
        }),
        triangular(
            "linalg_trsm",
            "Multiplies `B` by the inverse of a triangle of `A`, which must not be singular.",
            solve,
        ),
    ]
}

fn factorisations() -> Vec<Operator> {
    let number = |c: &Call, factor| per_matrix(&square(c)?.factor(factor)?, 2);
    vec![
        of_matrices("linalg_potrf", "Gives the lower Cholesky factor of a positive definite matrix, of which it reads the lower triangle.").run(|c| {
            finite(square(c)?.factor(Factor::Cholesky)?, "a matrix is not positive definite")
        }),
        of_matrices("linalg_potri", "Gives the inverse of the matrix whose lower Cholesky factor is `A`.").example("[[2 0] [1 1]]").run(|c| {
            let inverse = solve(square(c)?, true, &c.input(0).pattern(Eq)?.broadcast_to(c.input(0).shape())?)?;
            inverse.matmul(&inverse, Transposes(true, false))
        }),
        of_matrices("linalg_inverse", "Gives the inverse of a matrix, which must not be singular.").run(|c| {
            finite(square(c)?.factor(Factor::Inverse)?, "a matrix is singular, or is not finite")
        }),
        of_matrices("linalg_det", "Gives the determinant.").run(move |c| number(c, Factor::Determinant)),
        of_matrices("linalg_slogdet", "Gives two arrays: the determinant's sign, and the logarithm of its absolute value.")
            .example("[[0 1] [1 0]]")
            .run_many(move |c| Ok([number(c, Factor::DeterminantSign)?, number(c, Factor::LogDeterminant)?].into())),
        of_matrices("linalg_gelqf", "Gives Q and then L, where `A` = L Q, the rows of Q are orthonormal, and L is lower triangular. `A` must not be tall.")
            .example("[[0 2]]")
            .run_many(|c| {
                let a = matrices(c.input(0))?;
                ensure!(a.shape()[a.rank() - 2] <= a.shape()[a.rank() - 1], "the matrices of {} have more rows than columns", a.shape());
                let q = a.factor(Factor::Orthonormal)?;
                let l = a.times_transposed(&q)?.triangle(true)?;
                Ok([q, l].into())
            }),
    ]
}

fn parts() -> Vec<Operator> {
    let triangle = |operator: Operator| {
        operator
            .int("offset", "0", "How far the triangle's longest diagonal lies above the main one. Unless it is 0, its sign picks the side.")
            .flag("lower", true, "Whether the triangle is the lower one.")
    };
    let of_vectors = |name, doc| {
        Operator::new(name, doc)
            .input("A", "A vector, or a stack of them in the last axis.")
            .example("[1 2 3]")
    };
    vec![
        of_matrices("linalg_sumlogdiag", "Sums the logarithms of the diagonal.")
            .example("[[1 5] [7 1]]")
            .run(|c| {
                c.input(0).check_float()?;
                per_matrix(
                    &diagonal_of(square(c)?, 0)?
                        .apply(Log)
                        .value()?
                        .sum(&[c.input(0).rank() - 2])?,
                    1,
                )
            }),
        of_matrices("linalg_extractdiag", "Gives a diagonal.")
            .int("offset", "0", OFFSET)
            .run(|c| diagonal_of(square(c)?, c.int("offset"))),
        of_vectors("linalg_makediag", "Puts a vector on a diagonal of a matrix of zeros.")
            .int("offset", "0", OFFSET)
            .run(|c| from_diagonal(c.input(0), c.int("offset"))),
        triangle(of_matrices(
            "linalg_extracttrian",
            "Gives a triangle's elements as a vector: a lower one row by row, and an upper one column by column.",
        ))
        .run(|c| {
            let (a, row) = (square(c)?, c.input(0).rank() - 2);
            let side = a.shape()[row];
            take(
                &a.reshape(a.shape().splice(row..row + 2, &[side * side]))?,
                row,
                &places(c, side)?,
            )
        }),
        triangle(of_vectors(
            "linalg_maketrian",
            "Fills a triangle of a matrix of zeros from a vector, in the order of `linalg_extracttrian`.",
        ))
        .run(|c| {
            let (x, last) = (c.input(0), c.input(0).rank() - 1);
            let count = x.shape()[last];
            let length = (2 * count).isqrt();
            ensure!(length * (length + 1) / 2 == count, "{count} elements do not fill a triangle");
            let side = length.saturating_add(c.int("offset").unsigned_abs() as usize);
            let shape = x.shape().splice(last..last + 1, &[side, side]);
            shape.check()?;
            take(x, last, &places(c, side)?.reshape([1, count])?.owners(side * side)?)?
                .reshape(shape)
        }),
    ]
}

fn matrices(x: &Value) -> Result<&Value> {
    ensure!(x.rank() >= 2, "needs matrices, not shape {}", x.shape());
    Ok(x)
}

fn square<'a>(call: &'a Call) -> Result<&'a Value> {
    let a = call.input(0);
    ensure!(
        matches!(a.shape()[..], [.., rows, columns] if rows == columns),
        "needs square matrices, not shape {}",
        a.shape()
    );
    Ok(a)
}

/// Drops the last `axes`, which have length 1.
fn per_matrix(y: &Value, axes: usize) -> Result<Value> {
    with_an_axis(y, &y.shape()[..y.rank() - axes])
}

fn times_alpha(call: &Call, y: Value) -> Result<Value> {
    if call.number("alpha") == 1.0 { Ok(y) } else { (&y * call.number("alpha")).value() }
}

fn finite(y: Value, complaint: &str) -> Result<Value> {
    (&y * 0.0).combine(Eq, 0.0).value()?.within(1..=1, complaint)?;
    Ok(y)
}

fn solve(a: &Value, lower: bool, b: &Value) -> Result<Value> {
    diagonal_of(a, 0)?
        .combine(Eq, 0.0)
        .value()?
        .within(0..=0, "a triangle is singular: its diagonal has a zero")?;
    a.solve(lower, b)
}

fn diagonal_of(a: &Value, offset: i64) -> Result<Value> {
    a.window(&diagonal(Layout::dense(a.shape()), [a.rank() - 2, a.rank() - 1], offset))
}

fn general(call: &Call) -> Result<Value> {
    let (a, b) = (matrices(call.input(0))?, call.input(1));
    let (axis, row) = (a.shape().axis(call.int("axis"))?, a.rank() - 2);
    ensure!(axis <= row, "axis {axis} is that of the columns of {}", a.shape());
    let misfit = format!(
        "cannot multiply {} by {}: their stacks or their inner lengths differ",
        a.shape(),
        b.shape()
    );
    ensure!(a.rank() == b.rank(), "{misfit}");
    let (a, b, transposes) = (
        swap(a, axis, row)?,
        swap(b, axis, row)?,
        Transposes(call.flag("transpose_a"), call.flag("transpose_b")),
    );
    let inner =
        [a.shape()[row + usize::from(!transposes.0)], b.shape()[row + usize::from(transposes.1)]];
    ensure!(a.shape()[..row] == b.shape()[..row] && inner[0] == inner[1], "{misfit}");
    times_alpha(call, swap(&a.matmul(&b, transposes)?, axis, row)?)
}

/// The row-major positions of the call's triangle in a matrix of that side.
fn places(call: &Call, side: usize) -> Result<Value> {
    let offset = call.int("offset");
    let (skip, lower) =
        (offset.unsigned_abs() as usize, offset < 0 || offset == 0 && call.flag("lower"));
    let length = side.saturating_sub(skip);
    // The upper triangle's order is the lower one's, transposed.
    let place = move |row: usize, column: usize| {
        if lower { row * side + column } else { column * side + row }
    };
    let mut all =
        (0..length).flat_map(|row| (0..=row).map(move |column| place(row + skip, column)));
    Value::from_fn([length * (length + 1) / 2], |_| all.next().expect("they were counted") as i64)?
        .to_device(call.input(0).device())
}
