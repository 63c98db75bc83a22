use crate::{Operator, Type};
use magnetite_core::{Axes, Result, Tuple, Value, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("transpose", "Reorders the axes.")
            .data()
            .optional(
                "axes",
                Type::Tuple,
                "The input's axis for each of the result's. By default they are reversed.",
            )
            .example("[[1 2 3] [4 5 6]]")
            .run(|c| transpose(c.input(0), c.tuple("axes"))),
        Operator::new("_t", "Transposes a matrix.").data().run(|c| {
            ensure!(
                c.input(0).rank() == 2,
                "needs a matrix, not shape {}. Use transpose.",
                c.input(0).shape()
            );
            transpose(c.input(0), &[])
        }),
        Operator::new(
            "flatten Flatten",
            "Keeps the first axis and merges all the others into a second.",
        )
        .data()
        .example("[[[1 2] [3 4]]]")
        .run(|c| c.input(0).reshape(&c.input(0).shape().around(0)[1..])),
        Operator::new(
            "concat Concat _concatenate",
            "Joins arrays along an axis. Their other lengths must be equal.",
        )
        .required("data", Type::Arrays, "The parts.")
        .optional("num_args", Type::Int, "The number of parts.")
        .default("dim", Type::Int, "1", "The axis to join along.")
        .example("[[1] [2]]; [[3 4] [5 6]]")
        .run(|c| {
            let parts: Vec<_> = c.counted_inputs("num_args")?.iter().collect();
            Value::concat(&parts, parts[0].shape().axis(c.int("dim"))?)
        }),
    ]
}

fn transpose(x: &Value, order: &[i64]) -> Result<Value> {
    let axes: Axes =
        if order.is_empty() { (0..x.rank()).rev().collect() } else { x.shape().axes(order)? };
    ensure!(axes.len() == x.rank(), "axes {} must name each axis of {}", Tuple(order), x.shape());
    x.permute(&axes)
}
