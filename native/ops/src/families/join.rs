use super::shape::new_axis;
use crate::compose::{concat, split, stack, with_an_axis};
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::{Result, ensure};

/// Each result is an object of the JVM.
const MOST_PARTS: usize = 1 << 24;

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new(
            "concat Concat _concatenate _rnn_param_concat",
            "Joins arrays along an axis. Their other lengths must be equal.",
        )
        .required("data", Type::Arrays, "The parts.")
        .placed("num_args", Type::Int, "The number of parts.")
        .int("dim", "1", "The axis to join along.")
        .example("[[1] [2]]; [[3 4] [5 6]]")
        .run(|c| concat(c.counted_inputs("num_args")?, c.input(0).shape().axis(c.int("dim"))?)),
        Operator::new("stack", "Joins arrays of one shape along a new axis.")
            .required("data", Type::Arrays, "The parts.")
            .int("axis", "0", "Where the new axis is in the result.")
            .placed("num_args", Type::Int, "The number of parts.")
            .elementwise()
            .example("[1 2]; [3 4]; axis=1")
            .run(|c| {
                stack(c.counted_inputs("num_args")?, new_axis(c.input(0).shape(), c.int("axis"))?)
            }),
        Operator::new("split SliceChannel", "Cuts an axis into equal parts, and gives them all.")
            .data()
            .required(
                "num_outputs",
                Type::Int,
                "The number of parts, which must divide the length.",
            )
            .int("axis", "1", "The axis to cut.")
            .flag(
                "squeeze_axis",
                false,
                "Whether to drop that axis. Each part must then have length 1.",
            )
            .example("[[1 2] [3 4]]; num_outputs=2")
            .run_many(parts),
    ]
}

fn parts(call: &Call) -> Result<Outputs> {
    let (x, count, squeeze) =
        (call.input(0), call.count("num_outputs")?, call.flag("squeeze_axis"));
    let axis = x.shape().axis(call.int("axis"))?;
    let length = x.shape()[axis];
    ensure!(count <= MOST_PARTS, "num_outputs {count} is more than the limit of {MOST_PARTS}");
    ensure!(
        length % count == 0,
        "num_outputs {count} does not divide the length of axis {axis} of {}",
        x.shape()
    );
    ensure!(
        !squeeze || length == count,
        "squeeze_axis needs parts of length 1, not {}",
        length / count
    );
    let finish =
        |part| if squeeze { with_an_axis(&part, x.shape().without(axis)) } else { Ok(part) };
    split(x, axis, count)?.into_iter().map(finish).collect()
}
