//! Indexing by several axes at once.

use crate::compose::{as_indices, bounded, check_shape, stack, take, unstack, with_an_axis};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{DType, MapOp, Maths, Result, Scalar, Shape, Value, ensure};

const INDICES: &str =
    "Coordinates along the first axes, a row for each axis. A negative one counts from the end.";
const SHAPE: &str = "The lengths of the axes. The first may be -1, for no limit.";

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("gather_nd", "Selects the parts at some coordinates.")
            .data()
            .input("indices", INDICES)
            .example("[[1 2] [3 4]]; [[1 0] [0 1]]")
            .run(|c| {
                let x = c.input(0);
                let (flat, axes) = flatten(c.input(1), x.shape(), true)?;
                let rows = x.reshape(x.shape().splice(0..axes, &[x.shape()[..axes].iter().product()]))?;
                let taken = take(&rows, 0, &flat)?;
                with_an_axis(&taken, taken.shape())
            }),
        Operator::new("scatter_nd", "Puts parts at some coordinates of an array of zeros. Of two at one place, the later wins.")
            .input("data", "The parts, as `gather_nd` would give them.")
            .input("indices", INDICES)
            .required("shape", Type::Tuple, "The result's shape.")
            .example("[5 6]; [[1 0] [0 1]]; shape=[2 2]")
            .run(scatter),
        Operator::new("ravel_multi_index", "Turns coordinates into positions in row-major order.")
            .input("data", "The coordinates, a row for each axis.")
            .required("shape", Type::Tuple, SHAPE)
            .example("[[1 0] [2 1]]; shape=[2 3]")
            .run(|c| {
                let (shape, open) = extent(c)?;
                let (flat, axes) = flatten(c.input(0), &shape, false)?;
                ensure!(axes == shape.rank(), "got coordinates along {axes} axes, but the shape has {}", shape.rank());
                let dtype = c.input(0).dtype();
                if open {
                    let (_, most) = dtype.whole_range();
                    flat.within(0..=most, format!("{dtype} cannot hold the position {{}}"))?;
                }
                with_an_axis(&as_indices(flat.clone(), if open { 0 } else { shape.size().saturating_sub(1) }, dtype)?, flat.shape())
            }),
        Operator::new("unravel_index", "Turns positions in row-major order into coordinates, a row for each axis.")
            .input("data", "The positions.")
            .required("shape", Type::Tuple, SHAPE)
            .example("[5 1]; shape=[2 3]")
            .run(|c| {
                let (shape, _) = extent(c)?;
                // Doubles divide in vectors, and exactly enough below 2^52.
                let is_small = shape.size() <= 1 << 52 || DType::I32.holds(c.input(0).dtype());
                let working = if is_small { DType::F64 } else { DType::I64 };
                let positions = bounded(c.input(0), 0, shape.size() as i64 - 1, "a position")?;
                let (mut rest, mut coordinates) = (positions.cast(working)?, Vec::new());
                for length in shape[1..].iter().rev().map(|&length| Scalar::Int(length as i64)) {
                    let quotient = (&rest / length).apply(MapOp::Floor).value()?.allocated()?;
                    coordinates.insert(0, (&rest - &quotient * length).value()?);
                    rest = quotient;
                }
                coordinates.insert(0, rest);
                let narrowed = coordinates.iter().map(|along| along.cast(c.input(0).dtype()));
                stack(&narrowed.collect::<Result<Vec<_>>>()?, 0)
            }),
    ]
}

/// The shape, and whether its first length was left open. It is then the longest that may be.
fn extent(call: &Call) -> Result<(Shape, bool)> {
    if let [-1, rest @ ..] = call.tuple("shape") {
        let rest = Shape::try_from(rest)?;
        return Ok((rest.inserting(0, (1 << 56) / rest.size().max(1)), true));
    }
    ensure!(!call.tuple("shape").is_empty(), "shape needs an entry");
    Ok((call.shape("shape")?, false))
}

/// Int64 row-major positions among the first axes of `shape`, and the number of those axes.
fn flatten(indices: &Value, shape: &Shape, from_the_end: bool) -> Result<(Value, usize)> {
    let axes = indices.shape()[0];
    ensure!(
        (1..=shape.rank()).contains(&axes),
        "got coordinates along {axes} axes, but the shape {shape} has {}",
        shape.rank()
    );
    let mut flat: Option<Value> = None;
    for (axis, row) in unstack(indices)?.iter().enumerate() {
        let length = shape[axis] as i64;
        let row = bounded(
            row,
            if from_the_end { -length } else { 0 },
            length - 1,
            &format!("an index along axis {axis}"),
        )?;
        let row = if from_the_end {
            &row + row.combine(MapOp::Lt, 0.0) * Scalar::Int(length)
        } else {
            row.formula()
        };
        flat = Some(
            if let Some(flat) = flat { &flat * Scalar::Int(length) + row } else { row }.value()?,
        );
    }
    Ok((flat.expect("there is an axis"), axes))
}

fn scatter(call: &Call) -> Result<Value> {
    let (x, shape) = (call.input(0), call.shape("shape")?);
    let (flat, axes) = flatten(call.input(1), &shape, true)?;
    let parts = shape.splice(0..axes, flat.shape());
    check_shape("data", x, if parts.is_empty() { &[1] } else { &parts })?;
    let owners = flat.reshape([1, flat.size()])?.owners(shape[..axes].iter().product())?;
    x.reshape([1, flat.size(), shape[axes..].iter().product()])?.gather(&owners)?.reshape(shape)
}
