//! What changes only the shape.

use crate::compose::with_an_axis;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Result, Shape, Tuple, Value, bail, ensure, error};
use std::ops::Range;

pub fn operators() -> Vec<Operator> {
    let numbers = |x: &Value, numbers: &[usize]| {
        Value::from_fn([numbers.len()], |i| numbers[i] as i64)?.to_device(x.device())
    };
    vec![
        Operator::new("Reshape reshape", "Gives a copy with the same elements under another shape.")
            .data()
            .optional("shape", Type::Tuple, "The lengths. 0 copies one, -1 takes what is left, -2 copies all the rest, -3 merges two, and -4 splits one into the two entries that follow.")
            .flag("reverse", false, "Whether those codes match the input's axes from the last one.")
            .optional("target_shape", Type::Tuple, "An older form of `shape`, in which 0 takes what is left.")
            .flag("keep_highest", false, "Whether the input's first length replaces that of `target_shape`.")
            .example("[[1 2 3] [4 5 6]]; shape=[-1 2]")
            .run(reshape),
        Operator::new("reshape_like", "Gives `lhs` the shape of `rhs`, or gives some of its axes some lengths of `rhs`.")
            .input("lhs", "The elements.")
            .input("rhs", "An array of which only the shape matters.")
            .optional("lhs_begin", Type::Int, "The first axis to replace; 0 by default.")
            .optional("lhs_end", Type::Int, "The axis after the last one to replace. By default all are.")
            .optional("rhs_begin", Type::Int, "The first axis to take; 0 by default.")
            .optional("rhs_end", Type::Int, "The axis after the last one to take. By default all are.")
            .example("[1 2 3 4]; [[0 0] [0 0]]")
            .run(|c| {
                let (lhs, rhs) = (c.input(0).shape(), c.input(1).shape());
                let taken = &rhs[span(c, rhs, "rhs_begin", "rhs_end")?];
                c.input(0).reshape(lhs.splice(span(c, lhs, "lhs_begin", "lhs_end")?, taken))
            }),
        Operator::new("flatten Flatten", "Keeps the first axis and merges all the others into a second.")
            .data()
            .example("[[[1 2] [3 4]]]")
            .run(|c| c.input(0).reshape(&c.input(0).shape().around(0)[1..])),
        Operator::new("expand_dims", "Adds an axis of length 1.")
            .data()
            .required("axis", Type::Int, "Where it is in the result.")
            .elementwise()
            .example("[1 2]; axis=1")
            .run(|c| c.input(0).reshape(c.input(0).shape().inserting(new_axis(c.input(0).shape(), c.int("axis"))?, 1))),
        Operator::new("squeeze", "Drops axes of length 1. One axis always remains.")
            .data()
            .optional("axis", Type::Tuple, "The axes to drop. By default, all of length 1.")
            .example("[[[1] [2]]]")
            .run(squeeze),
        Operator::new("shape_array", "Gives the input's lengths, as an int64 vector.")
            .data()
            .example("[[1 2 3] [4 5 6]]")
            .run(move |c| numbers(c.input(0), c.input(0).shape())),
        Operator::new("size_array", "Gives the number of the input's elements, as int64.")
            .data()
            .example("[[1 2 3] [4 5 6]]")
            .run(move |c| numbers(c.input(0), &[c.input(0).size()])),
    ]
}

/// The place that a user's number names for one more axis.
pub fn new_axis(shape: &Shape, axis: i64) -> Result<usize> {
    shape
        .inserting(0, 1)
        .axis(axis)
        .map_err(|_| error!("axis {axis} is no place for a new axis in the shape {shape}"))
}

/// The shape for the elements of `shape` that MXNet's codes describe.
pub fn resolve(shape: &Shape, codes: &[i64]) -> Result<Shape> {
    let misfit =
        || error!("cannot fit the {} elements of {shape} into {}", shape.size(), Tuple(codes));
    let (mut sources, mut rest, mut lengths) =
        (shape.iter().map(|&length| length as i64), codes, Vec::new());
    while let Some(&code) = rest.split_off_first() {
        let mut source = || sources.next().ok_or_else(misfit);
        match code {
            0 => lengths.push(source()?),
            -2 => lengths.extend(sources.by_ref()),
            -3 => lengths.push(source()? * source()?),
            -4 => {
                let parts = rest.split_off(..2).ok_or_else(misfit)?;
                lengths.extend(
                    inferred(source()? as usize, parts)
                        .ok_or_else(misfit)?
                        .iter()
                        .map(|&n| n as i64),
                );
            }
            _ => {
                sources.next();
                lengths.push(code);
            }
        }
    }
    if lengths.iter().all(|&length| length >= 0) {
        lengths[..].try_into()
    } else {
        inferred(shape.size(), &lengths).ok_or_else(misfit)
    }
}

/// The shape of `size` elements with these lengths, of which one may be -1.
fn inferred(size: usize, lengths: &[i64]) -> Option<Shape> {
    let mut lengths = lengths.to_vec();
    let open = lengths.iter().position(|&length| length == -1).inspect(|&open| lengths[open] = 1);
    let mut shape = Shape::try_from(&lengths[..]).ok()?;
    if let Some(open) = open {
        shape[open] = size.checked_div(shape.size())?;
    }
    (shape.size() == size).then_some(shape)
}

fn reshape(call: &Call) -> Result<Value> {
    let x = call.input(0);
    let mut codes = call.tuple("shape").to_vec();
    if codes.is_empty() {
        codes = call
            .tuple("target_shape")
            .iter()
            .map(|&length| if length == 0 { -1 } else { length })
            .collect();
        let Some(first) = codes.first_mut() else { bail!("shape is required") };
        *first = if call.flag("keep_highest") { 0 } else { *first };
    } else if call.flag("reverse") {
        let backwards = |shape: &Shape| shape.iter().rev().copied().collect::<Shape>();
        codes.reverse();
        let misfit = |_| {
            error!(
                "cannot fit {} into {} from the last axis",
                x.shape(),
                Tuple(call.tuple("shape"))
            )
        };
        return x.reshape(backwards(&resolve(&backwards(x.shape()), &codes).map_err(misfit)?));
    }
    x.reshape(resolve(x.shape(), &codes)?)
}

fn span(call: &Call, shape: &Shape, begin: &str, end: &str) -> Result<Range<usize>> {
    let rank = shape.rank() as i64;
    let place = |name, open| {
        call.optional_int(name).map_or(open, |axis| if axis < 0 { axis + rank } else { axis })
    };
    let (from, to) = (place(begin, 0), place(end, rank));
    ensure!(
        0 <= from && from < to && to <= rank,
        "{begin} {from} and {end} {to} name no axes of the shape {shape}"
    );
    Ok(from as usize..to as usize)
}

fn squeeze(call: &Call) -> Result<Value> {
    let shape = call.input(0).shape();
    let named = shape.axes(call.tuple("axis"))?;
    if let Some(axis) = named.iter().find(|&&axis| shape[axis] != 1) {
        bail!("axis {axis} of the shape {shape} does not have length 1");
    }
    let stays = |&axis: &usize| shape[axis] != 1 || !named.is_empty() && !named.contains(&axis);
    with_an_axis(
        call.input(0),
        (0..shape.rank()).filter(stays).map(|axis| shape[axis]).collect::<Shape>(),
    )
}
