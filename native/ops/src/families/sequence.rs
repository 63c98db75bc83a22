//! Operators on padded batches of sequences.

use super::reorder::swap;
use crate::compose::{along_axis, bounded, check_shape, choose, positions, take, with_an_axis};
use crate::convert::checked_constant;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{MapOp, Maths, Result, Scalar, Value, bail, ensure};

fn sequences(name: &'static str, doc: &'static str) -> Operator {
    Operator::new(name, doc)
        .input("data", "Of shape (steps, batch, ...), or (batch, steps, ...) if `axis` is 1.")
        .placed("sequence_length", Type::Array, "The number of real steps in each sequence.")
        .flag(
            "use_sequence_length",
            false,
            "Whether `sequence_length` is given. If not, every step is real.",
        )
        .example("[[1 2] [3 4] [5 6]]; [2 3]; use_sequence_length=true")
}

pub fn operators() -> Vec<Operator> {
    const AXIS: &str = "The axis of the steps: 0 or 1.";
    vec![
        sequences("SequenceLast", "Gives the last real step of each sequence.")
            .int("axis", "0", AXIS)
            .run(|c| {
                let (x, lengths) = steps_first(c, 1)?;
                with_an_axis(&at_steps(&x, &(&lengths - 1.0).value()?)?, &x.shape()[1..])
            }),
        sequences("SequenceMask", "Replaces what follows the real steps of each sequence.")
            .number("value", "0", "What replaces it.")
            .int("axis", "0", AXIS)
            .run(|c| {
                let (x, lengths) = steps_first(c, 0)?;
                let real = positions(&x, 0)?.combine(MapOp::Lt, along_axis(&lengths, 1, x.rank())?);
                let real = swap(&real.value()?, 0, c.int("axis") as usize)?;
                choose(
                    &real,
                    c.input(0),
                    checked_constant(c.input(0).spec().clone(), c.scalar("value"))?,
                )
            }),
        sequences("SequenceReverse", "Reverses the real steps of each sequence.")
            .int("axis", "0", AXIS)
            .run(|c| {
                let (x, lengths) = steps_first(c, 0)?;
                swap(&reversed(&x, &lengths)?, 0, c.int("axis") as usize)
            }),
    ]
}

/// Int64 lengths of `batch` sequences: those of an optional input that a flag announces, or `steps`.
pub fn lengths(
    given: Option<&Value>,
    [name, flag]: [&str; 2],
    call: &Call,
    [least, steps, batch]: [usize; 3],
) -> Result<Option<Value>> {
    match (given, call.flag(flag)) {
        (None, false) => Ok(None),
        (None, true) => bail!("{flag} is true, but there is no {name}"),
        (Some(_), false) => bail!("got {name}, but {flag} is false"),
        (Some(given), true) => {
            check_shape(name, given, &[batch])?;
            bounded(given, least as i64, steps as i64, &format!("an entry of {name}")).map(Some)
        }
    }
}

/// The data as `(steps, batch, ..)`, and each sequence's length.
fn steps_first(call: &Call, least: usize) -> Result<(Value, Value)> {
    let (x, axis) = (call.input(0), call.int("axis"));
    ensure!(x.rank() >= 2, "data needs an axis of steps and a batch axis, not shape {}", x.shape());
    ensure!(axis == 0 || axis == 1, "axis must be 0 or 1, not {axis}");
    let x = swap(x, 0, axis as usize)?;
    let (steps, batch) = (x.shape()[0], x.shape()[1]);
    ensure!(steps >= least, "the sequences of {} have no step", call.input(0).shape());
    let given = lengths(
        call.inputs(1).first(),
        ["sequence_length", "use_sequence_length"],
        call,
        [least, steps, batch],
    )?;
    let whole = Value::iota(batch, x.device())?.like(steps as i64);
    Ok((x, given.unwrap_or(whole)))
}

/// What each sequence of `(steps, batch, ..)` has at int64 steps `(.., batch)`.
fn at_steps(x: &Value, steps: &Value) -> Result<Value> {
    let batch = x.shape()[1];
    let rows = (steps * Scalar::Int(batch as i64) + Value::iota(batch, x.device())?).value()?;
    take(&x.reshape(x.shape().splice(0..2, &[x.shape()[0] * batch]))?, 0, &rows)
}

/// Reverses the first `lengths` steps of each sequence of `(steps, batch, ..)`.
pub fn reversed(x: &Value, lengths: &Value) -> Result<Value> {
    let step = along_axis(&Value::iota(x.shape()[0], x.device())?, 0, 2)?;
    at_steps(x, &step.combine(MapOp::Lt, lengths).select(lengths - 1.0 - &step, &step).value()?)
}
