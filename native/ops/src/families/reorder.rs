//! What moves elements to other places.

use crate::compose::{embed, lengths};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Axes, Layout, Result, Tuple, Value, ensure};

pub fn operators() -> Vec<Operator> {
    let blocks = |name, doc| {
        Operator::new(name, doc)
            .input("data", "Of shape (batch, channels, height, width).")
            .required("block_size", Type::Int, "A block's side.")
    };
    vec![
        Operator::new("transpose", "Reorders the axes.")
            .data()
            .optional("axes", Type::Tuple, "The input's axis for each of the result's. By default they are reversed.")
            .example("[[1 2 3] [4 5 6]]")
            .run(|c| transpose(c.input(0), c.tuple("axes"))),
        Operator::new("_t", "Transposes a matrix.").data().run(|c| {
            ensure!(c.input(0).rank() == 2, "needs a matrix, not shape {}. Use transpose.", c.input(0).shape());
            c.input(0).transposed()
        }),
        Operator::new("SwapAxis swapaxes", "Exchanges two axes.")
            .data()
            .int("dim1", "0", "One axis.")
            .int("dim2", "0", "The other.")
            .example("[[1 2 3]]; dim2=1")
            .run(|c| swap(c.input(0), c.input(0).shape().axis(c.int("dim1"))?, c.input(0).shape().axis(c.int("dim2"))?)),
        Operator::new("reverse flip", "Reverses the order along some axes.")
            .data()
            .required("axis", Type::Tuple, "The axes.")
            .example("[[1 2] [3 4]]; axis=1")
            .run(|c| {
                let shape = c.input(0).shape();
                let flip = |layout: Layout, axis: usize| layout.sliced(axis, shape[axis].saturating_sub(1), shape[axis], -1);
                c.input(0).window(&shape.axes(c.tuple("axis"))?.into_iter().fold(Layout::dense(shape), flip))
            }),
        blocks("depth_to_space", "Spreads channels over square blocks of pixels. It undoes `space_to_depth`.")
            .example("[[[[1]] [[2]] [[3]] [[4]]]]; block_size=2")
            .run(|c| {
                let ([n, depth, h, w], b) = (image(c.input(0))?, c.count("block_size")?);
                let area = b.saturating_mul(b);
                ensure!(depth % area == 0, "block_size {b} squared must divide the {depth} channels");
                let blocks = c.input(0).reshape([n, b, b, depth / area, h, w])?;
                blocks.permute(&[0, 3, 4, 1, 5, 2])?.reshape([n, depth / area, h * b, w * b])
            }),
        blocks("space_to_depth", "Gathers each square block of pixels into channels.")
            .example("[[[[1 2] [3 4]]]]; block_size=2")
            .run(|c| {
                let ([n, depth, h, w], b) = (image(c.input(0))?, c.count("block_size")?);
                ensure!(h % b == 0 && w % b == 0, "block_size {b} must divide the height {h} and the width {w}");
                let blocks = c.input(0).reshape([n, depth, h / b, b, w / b, b])?;
                blocks.permute(&[0, 3, 5, 1, 2, 4])?.reshape([n, depth * b * b, h / b, w / b])
            }),
        Operator::new("diag", "Puts a vector on a diagonal of a matrix of zeros. Of any other input, it gives a diagonal as the last axis.")
            .data()
            .int("k", "0", "How far the diagonal lies above the main one.")
            .int("axis1", "0", "The axis of the rows.")
            .int("axis2", "1", "The axis of the columns.")
            .example("[[1 2] [3 4]]")
            .run(diag),
    ]
}

pub fn image(x: &Value) -> Result<[usize; 4]> {
    lengths(x, "data", ["batch", "channels", "height", "width"])
}

fn transpose(x: &Value, order: &[i64]) -> Result<Value> {
    let axes: Axes =
        if order.is_empty() { (0..x.rank()).rev().collect() } else { x.shape().axes(order)? };
    ensure!(axes.len() == x.rank(), "axes {} must name each axis of {}", Tuple(order), x.shape());
    x.permute(&axes)
}

pub fn swap(x: &Value, a: usize, b: usize) -> Result<Value> {
    let mut axes: Axes = (0..x.rank()).collect();
    axes.swap(a, b);
    x.permute(&axes)
}

/// The layout's diagonal that lies `offset` above the main one, as its last axis.
pub fn diagonal(layout: Layout, [rows, columns]: [usize; 2], offset: i64) -> Layout {
    let skipped = [offset.min(0), offset.max(0)].map(|skip| skip.unsigned_abs() as usize);
    let count = layout.shape[rows]
        .saturating_sub(skipped[0])
        .min(layout.shape[columns].saturating_sub(skipped[1]));
    let (stride, last) = (layout.strides[rows] + layout.strides[columns], layout.shape.rank() - 2);
    let corner = layout.sliced(rows, skipped[0], count, 1).sliced(columns, skipped[1], count, 1);
    corner.without(rows.max(columns)).without(rows.min(columns)).inserting(last, count, stride)
}

/// Square matrices with the last axis of `x` as a diagonal.
pub fn from_diagonal(x: &Value, offset: i64) -> Result<Value> {
    let last = x.rank() - 1;
    let side = x.shape()[last].saturating_add(offset.unsigned_abs() as usize);
    embed(x, x.shape().splice(last..last + 1, &[side, side]), 0, |whole| {
        diagonal(whole, [last, last + 1], offset)
    })
}

fn diag(call: &Call) -> Result<Value> {
    let x = call.input(0);
    if x.rank() == 1 {
        return from_diagonal(x, call.int("k"));
    }
    let axes = x.shape().axes(&[call.int("axis1"), call.int("axis2")])?;
    x.window(&diagonal(Layout::dense(x.shape()), [axes[0], axes[1]], call.int("k")))
}
