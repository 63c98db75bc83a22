//! Connectionist temporal classification, by the forward recursion in logarithms.

use super::sequence;
use crate::compose::{
    along_axis, bounded, choose, lengths, padded, positions, stack, concat, split, take, take_along, wide,
};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{self, Eq, Lt};
use magnetite_core::{DType, Fold, Maths, Result, Scalar, Value, ensure};

/// Stands for the logarithm of zero, whose differences would be NaN.
const NEVER: f64 = -1e30;

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("CTCLoss ctc_loss", "Gives, for each sequence, minus the logarithm of the chance that its steps spell its labels once repeats and blanks are dropped. It is infinite if they cannot.")
            .input("data", "Scores before a softmax, of shape (steps, batch, classes).")
            .input("label", "Of shape (batch, longest). Without `label_lengths`, a row is padded with 0, or with -1 if the blank is last.")
            .placed("data_lengths", Type::Array, "The number of real steps in each sequence.")
            .placed("label_lengths", Type::Array, "The number of real labels in each.")
            .flag("use_data_lengths", false, "Whether `data_lengths` is given.")
            .flag("use_label_lengths", false, "Whether `label_lengths` is given.")
            .default("blank_label", Type::Choice(&["first", "last"]), "first", "Which class is the blank.")
            .example("[[[0 0]]]; [[1]]")
            .run(loss),
    ]
}

/// The logarithm of the sum of the exponentials along the first axis.
fn log_sum(terms: &Value) -> Result<Value> {
    let peak = terms.detach()?.reduce(Fold::Max, &[0])?;
    ((terms - &peak).apply(MapOp::Exp).value()?.sum(&[0])?.apply(MapOp::Log) + peak).value()
}

/// Each row moved `by` places to the right.
fn shifted(x: &Value, by: usize, filler: f64) -> Result<Value> {
    padded(x, &[[0, 0], [by, 0]], filler)?.slice(1, 0..x.shape()[1])
}

fn loss(call: &Call) -> Result<Value> {
    let [steps, batch, classes] = lengths(call.input(0), "data", ["steps", "batch", "classes"])?;
    let [rows, longest] = lengths(call.input(1), "label", ["batch", "longest"])?;
    ensure!(
        rows == batch && classes > 0,
        "the label {} does not fit data {}",
        call.input(1).shape(),
        call.input(0).shape()
    );
    // Lengths of labels may have come in the place of the others.
    let mut given = call.inputs(2).iter().chain(call.inputs(3));
    let frames = if call.flag("use_data_lengths") { given.next() } else { None };
    let frames =
        sequence::lengths(frames, ["data_lengths", "use_data_lengths"], call, [0, steps, batch])?;
    let counts = sequence::lengths(
        given.next(),
        ["label_lengths", "use_label_lengths"],
        call,
        [0, longest, batch],
    )?;
    ensure!(given.next().is_none(), "got data_lengths, but use_data_lengths is false");

    let (label, first) =
        (call.input(1).cast(DType::I64)?, i64::from(call.choice("blank_label") == "first"));
    let (blank, padding) =
        (if first == 1 { 0 } else { classes as i64 - 1 }, Scalar::Int(first - 1));
    let real = match counts {
        Some(counts) => positions(&label, 1)?.combine(Lt, along_axis(&counts, 0, 2)?),
        None => label.combine(Eq, padding).value()?.cumsum(1)?.combine(Eq, 0.0),
    }
    .value()?;
    let label = bounded(
        &real.select(&label, Scalar::Int(first)).value()?,
        first,
        (classes as i64 - 2 + first).max(first),
        "a label",
    )?;
    // The states are the labels with a blank before, between and after them.
    let pairs = stack(&[label.like(blank), label], 2)?.reshape([batch, 2 * longest])?;
    let states = padded(&pairs, &[[0, 0], [0, 1]], blank)?;
    let may_skip = states.combine(MapOp::Ne, shifted(&states, 2, blank as f64)?).value()?;

    let x = wide(call.input(0))?;
    let scores = take_along(
        &x.softmax(2, true)?,
        2,
        &states.broadcast_to(&states.shape().inserting(0, steps))?,
    )?;
    let (count, zeros) = (states.size(), Value::constant(x.spec().with_shape(states.shape()), 0));
    // A state follows itself, the one before, or the one before that. A way that is shut has a toll.
    let places = Value::iota(count, x.device())?.reshape(states.shape())?;
    let sources = stack(&[shifted(&places, 2, -1.0)?, shifted(&places, 1, -1.0)?, places.clone()], 0)?;
    let open = stack(&[may_skip, places.like(1), places.like(1)], 0)?;
    let tolls = choose(&open * sources.combine(MapOp::Ne, -1.0), &zeros, NEVER)?.reshape([3, count])?;
    let mut chances = vec![choose(positions(&states, 1)?.combine(Eq, 0.0), &zeros, NEVER)?.reshape([1, count])?];
    let sources = sources.reshape([3 * count])?;
    for scores in split(&scores.reshape([steps, count])?, 0, steps)? {
        let ways = take(&chances[chances.len() - 1], 1, &sources)?.reshape([3, count])?;
        chances.push((&log_sum(&(&ways + &tolls).value()?)? + scores).combine(MapOp::Max, NEVER).value()?);
    }
    let chances = match frames {
        Some(frames) => sequence::at_steps(&concat(&chances, 0)?.reshape(states.shape().inserting(0, steps + 1))?, &frames)?,
        None => chances[steps].reshape(states.shape())?,
    };
    // It may end on the last blank or on the last label, if there is one.
    let end = (&real.sum(&[1])? * 2.0).value()?;
    let total = log_sum(&stack(&[take_along(&chances, 1, &end)?, take_along(&shifted(&chances, 1, NEVER)?, 1, &end)?], 0)?)?;
total
        .combine(Lt, NEVER / 2.0)
        .select(f64::INFINITY, 0.0 - &total)
        .value()?
        .reshape([batch])?
        .cast(call.input(0).dtype())
}
