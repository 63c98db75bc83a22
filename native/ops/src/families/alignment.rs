//! Connectionist temporal classification, by the forward and backward recursions in logarithms.

use super::sequence;
use crate::compose::{
    along_axis, bounded, choose, concat, lengths, padded, positions, select, stack, take_along,
    wide,
};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{self, Eq, Lt};
use magnetite_core::transform::custom::with_backward;
use magnetite_core::{Context, DType, Index, Maths, Result, Scalar, Term, Value, ensure};
use std::sync::Arc;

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
    // Past its last step, a sequence waits in its last state.
    let last = (&real.sum(&[1])? * 2.0).value()?;
    let scores = take_along(
        &wide(call.input(0))?.softmax(2, true)?,
        2,
        &states.broadcast_to(&states.shape().inserting(0, steps))?,
    )?;
    let mut scores = scores.cast(DType::F64)?.combine(MapOp::Max, NEVER).value()?;
    if let Some(frames) = frames {
        scores = choose(
            positions(&scores, 0)?.combine(Lt, along_axis(&frames, 1, 3)?),
            &scores,
            only_at(&states, &last)?,
        )?;
    }
    let total = total(&[scores, states, last])?;
    total
        .combine(Lt, NEVER / 2.0)
        .select(f64::INFINITY, 0.0 - &total)
        .value()?
        .reshape([batch])?
        .cast(call.input(0).dtype())
}

/// The logarithm of 1 where a mask holds, and of 0 elsewhere.
fn only(mask: impl Maths) -> Result<Value> {
    mask.value()?.cast(DType::F64)?.select(0.0, NEVER).value()
}

fn only_at(states: &Value, place: impl Term) -> Result<Value> {
    only(positions(states, 1)?.combine(Eq, place))?.broadcast_to(states.shape())
}

/// The chance of reaching each state at each step, from a state before the first step.
fn chances(scores: &Value, states: &Value, start: impl Term) -> Result<Value> {
    // A path skips a blank only between different labels, and never enters another sequence.
    let from = |by: f64| {
        positions(states, 1)?
            .combine(MapOp::Min, by)
            .combine(Eq, by)
            .value()?
            .broadcast_to(states.shape())
    };
    let tolls = only(&stack(
        &[from(1.0)?, (&from(2.0)? * states.combine(MapOp::Ne, shifted(states, 2, 0.0)?)).value()?],
        0,
    )?)?;
    let (count, first) = (states.size(), only_at(states, start)?);
    scores
        .reshape([scores.shape()[0], count])?
        .trellis(&tolls.reshape([2, count])?, &first.reshape([count])?)?
        .reshape(scores.shape())
}

/// From the scores `(steps, batch, states)`, the states' classes, and each sequence's last state.
fn total(inputs: &[Value; 3]) -> Result<Value> {
    let [scores, states, last] = inputs;
    let (steps, reached) = (scores.shape()[0], chances(&scores.detach()?, states, 0.0)?);
    let ending = if steps == 0 {
        only_at(states, 0.0)?
    } else {
        reached.slice(0, steps - 1..steps)?.reshape(states.shape())?
    };
    // It may end on the last blank or on the last label, if there is one.
    let total = concat(
        &[take_along(&ending, 1, last)?, take_along(&shifted(&ending, 1, NEVER)?, 1, last)?],
        1,
    )?
    .log_sum_exp(1)?;
    let inputs = [scores.clone(), states.clone(), last.clone(), reached];
    Ok(with_backward(&inputs, &[total], Arc::new(backward))?.remove(0))
}

/// A score's gradient is the share of all paths that pass through it.
fn backward(_: &Context, values: &[Value]) -> Result<Vec<Value>> {
    let [scores, states, last, reached, total, cotangent] = values else {
        unreachable!("those are the inputs and the output")
    };
    let backwards = Index::Range { start: None, stop: None, step: -1 };
    let flipped = |x: &Value| select(x, &[backwards, Index::ALL, backwards]);
    let (mirrored, start) = (
        select(states, &[Index::ALL, backwards])?,
        (states.shape()[1] as f64 - 1.0 - last).value()?,
    );
    // A second derivative must see how the chances depend on the scores.
    let reached = if scores.is_traced() { &chances(scores, states, 0.0)? } else { reached };
    let through = reached + flipped(&chances(&flipped(scores)?, &mirrored, start)?)? - scores;
    // The bound only matters where no path exists, and the cotangent is then zero.
    let shares = (through - total).combine(MapOp::Min, 1.0).apply(MapOp::Exp);
    Ok(vec![(shares * cotangent).value()?, states.like(0), last.like(0), reached.like(0)])
}
