//! Pools and compares regions of images.

use super::reorder::image;
use crate::compose::{
    along_axis, bounded, check_shape, concat, padded, select, split, stack, take, wide,
};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{Abs, Ceil, Floor, Max, Min, Round};
use magnetite_core::{DType, Index, Maths, Pool, Result, Shape, Sweep, Value, bail, ensure};

/// Each displacement is a pass over the images.
const MOST_DISPLACEMENTS: usize = 255;

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("ROIPooling", "Cuts each region into a grid of bins and gives each bin's maximum, as (regions, channels, ...`pooled_size`). An empty bin gives 0.")
            .input("data", "Of shape (batch, channels, height, width).")
            .input("rois", "A row for each region: its image, and then left, top, right and bottom, all included.")
            .required("pooled_size", Type::Tuple, "The rows and columns of bins.")
            .required("spatial_scale", Type::Number, "Multiplies the corners, which are then rounded.")
            .example("[[[[1 2 9] [3 4 9]]]]; [[0 0 0 1 1]]; pooled_size=[2 1]; spatial_scale=1")
            .run(pool_regions),
        Operator::new("Correlation", "Compares each patch of one image with the nearby patches of another. It gives a channel for each displacement, with the mean over the patch and the channels.")
            .input("data1", "Of shape (batch, channels, height, width).")
            .input("data2", "Of the same shape.")
            .int("kernel_size", "1", "A patch's side, which is odd.")
            .int("max_displacement", "1", "The furthest displacement along each axis.")
            .int("stride1", "1", "The step between patches of the first image.")
            .int("stride2", "1", "The step between displacements.")
            .int("pad_size", "0", "The zeros added around both images.")
            .flag("is_multiply", true, "Whether to compare by products, or by absolute differences.")
            .example("[[[[1 2]]]]; [[[[3 4]]]]; max_displacement=0")
            .run(correlate),
    ]
}

fn pool_regions(call: &Call) -> Result<Value> {
    let (x, regions, size) = (call.input(0), call.input(1).shape()[0], call.shape("pooled_size")?);
    let [batch, channels, height, width] = image(x)?;
    check_shape("rois", call.input(1), &[regions, 5])?;
    let [down @ (1..), across @ (1..)] = size[..] else {
        bail!("pooled_size needs two positive entries, not {size}")
    };
    let columns = split(&wide(call.input(1))?.stop_gradient()?.reshape([regions, 5, 1])?, 1, 5)?;
    // Where the bins start and stop along one axis of (regions, down, across).
    let edges = |first: usize, axis: usize, side: usize| -> Result<[Value; 2]> {
        let corner = |column: usize| {
            (&columns[column] * call.number("spatial_scale")).apply(Round).value()?.cast(DType::F64)
        };
        let (start, bins) = (corner(first)?, size[axis - 1]);
        let length = (&corner(first + 2)? - &start + 1.0).combine(Max, 1.0).value()?;
        let bin = along_axis(&Value::iota(bins, x.device())?.cast(DType::F64)?, axis, 3)?;
        let edge = |next: f64, round| {
            let edge = ((&bin + next) * &length / bins as f64).apply(round) + &start;
            edge.combine(Max, 0.0).combine(Min, side as f64).value()?.cast(DType::I64)
        };
        Ok([edge(0.0, Floor)?, edge(1.0, Ceil)?])
    };
    let images = bounded(&columns[0], 0, batch as i64 - 1, "a region's image")?;
    let bounds = [images].into_iter().chain(edges(2, 1, height)?).chain(edges(1, 2, width)?);
    let bounds = bounds
        .map(|bound| bound.broadcast_to(&Shape::from([regions, down, across])))
        .collect::<Result<Vec<_>>>()?;
    let winners = x
        .reshape(x.shape().inserting(0, 1))?
        .box_arg_max(&stack(&bounds, 3)?.reshape([1, regions, down * across, 5])?)?;
    take(&x.reshape([x.size()])?, 0, &winners)?.reshape([regions, channels, down, across])
}

fn correlate(call: &Call) -> Result<Value> {
    let ([_, channels, height, width], kernel) =
        (image(call.input(0))?, call.count("kernel_size")?);
    check_shape("data2", call.input(1), call.input(0).shape())?;
    call.input(0).check_kind(call.input(1))?;
    let (reach, pad, stride, step) = (
        call.int("max_displacement"),
        call.int("pad_size"),
        call.count("stride1")?,
        call.count("stride2")?,
    );
    ensure!(
        kernel % 2 == 1 && reach >= 0 && pad >= 0,
        "needs an odd kernel_size, and a max_displacement and a pad_size that are not negative, not {kernel}, {reach} and {pad}"
    );
    let radius = reach / step as i64;
    ensure!(
        radius as usize <= MOST_DISPLACEMENTS / 2,
        "there may be at most {MOST_DISPLACEMENTS} displacements along an axis"
    );
    let margin = [[0; 2], [0; 2], [pad as usize; 2], [pad as usize; 2]];
    let (a, b) =
        (padded(&wide(call.input(0))?, &margin, 0)?, padded(&wide(call.input(1))?, &margin, 0)?);
    let sides = [2, 3].map(|axis| a.shape()[axis].saturating_sub(2 * reach as usize));
    ensure!(
        sides.iter().all(|&side| side >= kernel),
        "({height},{width}) with pad_size {pad} has no room for kernel_size {kernel} and max_displacement {reach}"
    );

    let displaced = |x: &Value, shifts: [i64; 2]| {
        let [rows, columns] = [0, 1].map(|i| Index::Range {
            start: Some(reach + shifts[i]),
            stop: Some(reach + shifts[i] + sides[i] as i64),
            step: 1,
        });
        select(x, &[Index::Ellipsis, rows, columns])
    };
    let (centre, shifts, mut planes) =
        (displaced(&a, [0, 0])?, (-radius..=radius).map(|shift| shift * step as i64), Vec::new());
    for shifts in shifts.clone().flat_map(|down| shifts.clone().map(move |across| [down, across])) {
        let other = displaced(&b, shifts)?;
        planes.push(
            if call.flag("is_multiply") { &centre * other } else { (&centre - other).apply(Abs) }
                .value()?
                .sum(&[1])?,
        );
    }
    let sweeps = sides.map(|input| Sweep {
        input,
        output: (input - kernel) / stride + 1,
        kernel,
        stride,
        ..Sweep::UNIT
    });
    let totals = concat(&planes, 1)?.pool(Pool::Sum, sweeps.into_iter().collect())?;
    (&totals / (kernel * kernel * channels) as f64).value()?.cast(call.input(0).dtype())
}
