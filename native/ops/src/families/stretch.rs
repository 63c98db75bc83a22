//! What repeats elements, or adds a margin.

use crate::compose::{padded, take};
use crate::convert::checked_constant;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Result, Shape, Tuple, Value, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("broadcast_to", "Repeats the input along its axes of length 1.")
            .data()
            .optional("shape", Type::Tuple, "The result's shape. 0 keeps a length.")
            .example("[[1] [2]]; shape=[0 3]")
            .run(|c| {
                let (x, mut shape) = (c.input(0), c.shape("shape")?);
                for (length, own) in shape.iter_mut().rev().zip(x.shape().iter().rev()).filter(|(length, _)| **length == 0) {
                    *length = *own;
                }
                x.broadcast_to(&shape)
            }),
        Operator::new("broadcast_axis broadcast_axes", "Repeats the input along some axes of length 1.")
            .data()
            .optional("axis", Type::Tuple, "The axes.")
            .optional("size", Type::Tuple, "The new length of each.")
            .example("[[1] [2]]; axis=1; size=2")
            .run(|c| stretched(c.input(0), c.tuple("axis"), &c.shape("size")?)),
        Operator::new("broadcast_like", "Repeats `lhs` along its axes of length 1, to the lengths of `rhs`.")
            .input("lhs", "The elements.")
            .input("rhs", "An array of which only the shape matters.")
            .optional("lhs_axes", Type::Tuple, "The axes to stretch. By default all are.")
            .optional("rhs_axes", Type::Tuple, "For each of those, the axis whose length it takes.")
            .example("[[1] [2]]; [[0 0] [0 0]]")
            .run(|c| match (c.input(1).shape(), c.tuple("lhs_axes"), c.tuple("rhs_axes")) {
                (shape, [], []) => c.input(0).broadcast_to(shape),
                (shape, own, other) => {
                    let sizes = other.iter().map(|&axis| Ok(shape[shape.axis(axis)?]));
                    stretched(c.input(0), own, &sizes.collect::<Result<_>>()?)
                }
            }),
        Operator::new("tile", "Repeats the whole input along each axis.")
            .data()
            .required("reps", Type::Tuple, "How many times along each of the last axes. More entries add leading axes.")
            .example("[[1 2]]; reps=[2 2]")
            .run(tile),
        Operator::new("repeat", "Repeats each element along an axis.")
            .data()
            .required("repeats", Type::Int, "How many times each comes.")
            .optional("axis", Type::Int, "The axis. By default the array is flattened.")
            .example("[1 2]; repeats=2")
            .run(|c| {
                let (x, axis) = super::reduce::along(c.input(0), c.optional_int("axis"))?;
                ensure!(c.int("repeats") >= 0, "repeats must not be negative, but is {}", c.int("repeats"));
                repeated(&x, axis, c.int("repeats") as usize, 1)
            }),
        Operator::new("pad Pad", "Adds a margin at both ends of each axis.")
            .data()
            .required("mode", Type::Choice(&["constant", "edge", "reflect"]), "Whether it holds one number, the nearest element, or the mirror image without the edge.")
            .required("pad_width", Type::Tuple, "For each axis in turn, the widths before and after it.")
            .number("constant_value", "0", "The number for `constant`.")
            .example("[1 2 3]; mode=reflect; pad_width=[2 1]")
            .run(pad),
    ]
}

fn stretched(x: &Value, axes: &[i64], sizes: &Shape) -> Result<Value> {
    ensure!(
        axes.len() == sizes.rank(),
        "the axes {} need as many lengths, not {sizes}",
        Tuple(axes)
    );
    let mut shape = x.shape().clone();
    x.shape()
        .axes(axes)?
        .into_iter()
        .zip(sizes.iter())
        .for_each(|(axis, &size)| shape[axis] = size);
    x.broadcast_to(&shape)
}

/// Repeats along an axis: all of it if `side` is 0, or each of its entries if that is 1.
pub fn repeated(x: &Value, axis: usize, times: usize, side: usize) -> Result<Value> {
    let parts = Shape::from(x.shape().around(axis));
    let spread =
        x.reshape(parts.inserting(1 + side, 1))?.broadcast_to(&parts.inserting(1 + side, times))?;
    spread.reshape(x.shape().with(axis, x.shape()[axis].saturating_mul(times)))
}

fn tile(call: &Call) -> Result<Value> {
    let (x, times) = (call.input(0), call.shape("reps")?);
    let rank = x.rank().max(times.rank());
    let x = x.reshape(x.shape().splice(0..0, &vec![1; rank - x.rank()]))?;
    (0..rank)
        .rev()
        .zip(times.iter().rev())
        .try_fold(x, |x, (axis, &times)| repeated(&x, axis, times, 0))
}

fn pad(call: &Call) -> Result<Value> {
    let (x, given, mode) = (call.input(0), call.tuple("pad_width"), call.choice("mode"));
    ensure!(
        given.len() == 2 * x.rank() && given.iter().all(|&width| width >= 0),
        "pad_width {} needs two entries, not negative, for each axis of {}",
        Tuple(given),
        x.shape()
    );
    let widths: Vec<_> =
        given.as_chunks::<2>().0.iter().map(|pair| pair.map(|width| width as usize)).collect();
    if mode == "constant" {
        checked_constant(x.spec().clone(), call.scalar("constant_value"))?;
        return padded(x, &widths, call.scalar("constant_value"));
    }
    let mut result = x.clone();
    for (axis, &[before, after]) in
        widths.iter().enumerate().rev().filter(|(_, widths)| **widths != [0, 0])
    {
        let last = x.shape()[axis] as i64 - 1;
        let reach = if mode == "reflect" { before.max(after) as i64 } else { 0 };
        ensure!(
            reach <= last,
            "axis {axis} of {} is too short for a margin of {} in mode {mode}",
            x.shape(),
            before.max(after)
        );
        let sources = Value::from_fn([x.shape()[axis].saturating_add(before + after)], |index| {
            let at = index as i64 - before as i64;
            if mode == "edge" { at.clamp(0, last) } else { last - (last - at.abs()).abs() }
        })?;
        result = take(&result, axis, &sources.to_device(x.device())?)?;
    }
    Ok(result)
}
