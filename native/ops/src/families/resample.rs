//! Reads images at other places than their pixels.

use super::reorder::image;
use super::stretch::repeated;
use crate::compose::{along_axis, check_shape, concat, lengths, split, wide};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{self, Le, Lt};
use magnetite_core::{DType, Maths, Result, Sweep, Value, bail, ensure};

const IMAGES: &str = "Of shape (batch, channels, height, width).";
const TARGET: &str = "The height and width of the result.";

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("UpSampling", "Enlarges images by a whole factor.")
            .required("data", Type::Arrays, "For `nearest`, images of shape (batch, channels, height, width), each brought to the size of the first one's result. For `bilinear`, images and the filters of a depthwise deconvolution, of shape (channels, 1, k, k) with k = 2 * `scale` - `scale` % 2.")
            .required("scale", Type::Int, "The factor.")
            .int("num_filter", "0", "The number of channels, or 0.")
            .required("sample_type", Type::Choice(&["bilinear", "nearest"]), "The method.")
            .default("multi_input_mode", Type::Choice(&["concat", "sum"]), "concat", "Whether several inputs are joined along the channels or added.")
            .placed("num_args", Type::Int, "The number of inputs.")
            .hint("workspace", Type::Int)
            .example("[[[[1 2]]]]; scale=2; sample_type=nearest")
            .run(|c| if c.choice("sample_type") == "nearest" { nearest(c) } else { interpolate(c) }),
        Operator::new("BilinearSampler", "Reads images at a grid of points, by bilinear interpolation. Outside an image it reads zeros.")
            .input("data", IMAGES)
            .input("grid", "Of shape (batch, 2, rows, columns): each point's x and y, from -1 at the first pixel to 1 at the last.")
            .hint("cudnn_off", Type::Bool)
            .example("[[[[0 4] [8 12]]]]; [[[[0]] [[-1]]]]")
            .run(|c| c.input(0).check_kind(c.input(1)).and_then(|()| sample(c.input(0), &wide(c.input(1))?))),
        Operator::new("GridGenerator", "Makes a grid for `bilinear_sampler`.")
            .input("data", "For `affine`, 2 by 3 matrices as (batch, 6). For `warp`, each pixel's shift in x and y as (batch, 2, height, width).")
            .required("transform_type", Type::Choice(&["affine", "warp"]), "The kind of input.")
            .default("target_shape", Type::Tuple, "(0,0)", "The height and width of an affine grid.")
            .example("[[1 0 0 0 1 0]]; transform_type=affine; target_shape=[2 2]")
            .run(|c| if c.choice("transform_type") == "affine" { affine(c, c.input(0)) } else { warp(c.input(0)) }?.cast(c.input(0).dtype())),
        Operator::new("SpatialTransformer", "Resamples images under affine maps: `grid_generator`, and then `bilinear_sampler`.")
            .input("data", IMAGES)
            .input("loc", "2 by 3 matrices, as (batch, 6).")
            .default("target_shape", Type::Tuple, "(0,0)", TARGET)
            .required("transform_type", Type::Choice(&["affine"]), "The kind of map.")
            .required("sampler_type", Type::Choice(&["bilinear"]), "The interpolation.")
            .hint("cudnn_off", Type::Bool)
            .example("[[[[1 2] [3 4]]]]; [[-1 0 0 0 1 0]]; target_shape=[2 2]; transform_type=affine; sampler_type=bilinear")
            .run(|c| c.input(0).check_kind(c.input(1)).and_then(|()| sample(c.input(0), &affine(c, c.input(1))?))),
    ]
}

fn nearest(call: &Call) -> Result<Value> {
    let (scale, [.., height, width]) = (call.count("scale")?, image(call.input(0))?);
    let (height, width) = (height.saturating_mul(scale), width.saturating_mul(scale));
    let parts = call.counted_inputs("num_args")?.iter().map(|x| {
        let [.., rows, columns] = image(x)?;
        let factor = height / rows.max(1);
        ensure!(
            (rows * factor, columns.saturating_mul(factor)) == (height, width),
            "no whole factor brings {} to ({height},{width})",
            x.shape()
        );
        repeated(&repeated(x, 3, factor, 1)?, 2, factor, 1)
    });
    let parts = parts.collect::<Result<Vec<_>>>()?;
    if call.choice("multi_input_mode") == "concat" && parts.len() > 1 {
        return concat(&parts, 1);
    }
    parts[1..].iter().try_fold(parts[0].clone(), |sum, part| {
        check_shape("each enlarged input", part, sum.shape()).and_then(|()| (&sum + part).value())
    })
}

fn interpolate(call: &Call) -> Result<Value> {
    let [x, weight] = call.inputs(0) else {
        bail!("bilinear needs two arrays, the images and the filters, not {}", call.inputs(0).len())
    };
    let (scale, [_, channels, height, width]) = (call.count("scale")?, image(x)?);
    let kernel = 2 * scale - scale % 2;
    ensure!(
        channels > 0 && [0, channels as i64].contains(&call.int("num_filter")),
        "num_filter {} does not fit {channels} channels",
        call.int("num_filter")
    );
    check_shape("the filters", weight, &[channels, 1, kernel, kernel])?;
    let sweep = |output: usize| Sweep {
        input: output.saturating_mul(scale),
        output,
        kernel,
        stride: scale,
        dilation: 1,
        pad: scale / 2,
    };
    x.deconv(weight, [height, width].map(sweep).into_iter().collect(), channels)
}

fn affine(call: &Call, matrices: &Value) -> Result<Value> {
    let (batch, target, theta) =
        (matrices.shape()[0], call.shape("target_shape")?, wide(matrices)?);
    check_shape("the affine maps", matrices, &[batch, 6])?;
    let [height @ (1..), width @ (1..)] = target[..] else {
        bail!("target_shape needs a positive height and width, not {target}")
    };
    let even = |index: usize, side: usize| {
        if side == 1 { 0.0 } else { 2.0 * index as f64 / (side - 1) as f64 - 1.0 }
    };
    let points = Value::from_fn([3, target.size()], |i| {
        [even(i % width, width), even(i / width % height, height), 1.0][i / target.size()]
    })?;
    theta
        .reshape([2 * batch, 3])?
        .times(&points.cast(theta.dtype())?.to_device(theta.device())?)?
        .reshape([batch, 2, height, width])
}

/// The x and the y of `(batch, 2, rows, columns)`.
fn coordinates(name: &str, points: &Value) -> Result<Vec<Value>> {
    let [batch, _, rows, columns] = lengths(points, name, ["batch", "2", "rows", "columns"])?;
    check_shape(name, points, &[batch, 2, rows, columns])?;
    split(points, 1, 2)
}

fn warp(flow: &Value) -> Result<Value> {
    let parts = coordinates("data", &wide(flow)?)?.into_iter().zip([3, 2]).map(|(shift, axis)| {
        let side = flow.shape()[axis];
        let own = along_axis(&Value::iota(side, flow.device())?.cast(shift.dtype())?, axis, 4)?;
        ((&shift + own) / ((side as f64 - 1.0) / 2.0) - 1.0).value()
    });
    concat(&parts.collect::<Result<Vec<_>>>()?, 1)
}

fn sample(images: &Value, grid: &Value) -> Result<Value> {
    let ([batch, channels, height, width], points) = (image(images)?, coordinates("grid", grid)?);
    let (rows, columns) = (grid.shape()[2], grid.shape()[3]);
    check_shape("grid", grid, &[batch, 2, rows, columns])?;
    // Along one axis: the two nearest lines of pixels, negative outside, each with its weight.
    let neighbours = |point: &Value, side: usize| -> Result<[(Value, Value); 2]> {
        let at = ((point + 1.0) * ((side as f64 - 1.0) / 2.0)).value()?.reshape([
            batch,
            rows * columns,
            1,
        ])?;
        let low = at.apply(MapOp::Floor).value()?;
        let line = |line: Value| {
            (line.like(0).combine(Le, &line) * line.combine(Lt, side as f64))
                .select(&line, -1.0)
                .value()?
                .cast(DType::I64)
        };
        Ok([
            (line(low.clone())?, (1.0 - (&at - &low)).value()?),
            (line((&low + 1.0).value()?)?, (&at - &low).value()?),
        ])
    };
    let pixels = wide(images)?.reshape([batch, channels, height * width])?.transposed()?;
    let (across, mut terms) = (neighbours(&points[0], width)?, Vec::new());
    for (y, y_weight) in neighbours(&points[1], height)? {
        for (x, x_weight) in &across {
            let place = y
                .combine(MapOp::Min, x)
                .combine(Lt, 0.0)
                .select(-1.0, &y * width as f64 + x)
                .value()?;
            terms.push(
                &pixels.gather(&place.reshape([batch, rows * columns])?)? * (&y_weight * x_weight),
            );
        }
    }
    let total =
        terms.into_iter().reduce(|sum, term| sum + term).expect("there are four").value()?;
    total.transposed()?.reshape([batch, channels, rows, columns])?.cast(images.dtype())
}
