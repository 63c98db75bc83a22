//! What the `image` namespace needs.

use crate::compose::{lengths, take};
use crate::{Operator, Type};
use magnetite_core::{DType, MapOp, Maths, Result, Shape, Value, ensure};

pub fn operators() -> Vec<Operator> {
    let resize = Operator::new("_resize_image", "Resizes an image bilinearly, without aliasing.")
        .input("data", "Of shape (height, width, channels).")
        .required("width", Type::Int, "The new width.")
        .required("height", Type::Int, "The new height.");
    vec![resize.run(|c| {
        let (x, dtype) = (c.input(0), c.input(0).dtype());
        lengths(x, "the image", ["height", "width", "channels"])?;
        ensure!(x.size() > 0, "the image {} is empty", x.shape());
        let wide = x.cast(if dtype == DType::F64 { dtype } else { DType::F32 })?;
        let y = resampled(&resampled(&wide, 0, c.count("height")?)?, 1, c.count("width")?)?;
        if dtype.is_float() { y } else { y.apply(MapOp::Round).value()? }.cast(dtype)
    })]
}

/// Weighs entries by a triangle that is as wide as two old entries, or as two new ones if that is more.
fn resampled(x: &Value, axis: usize, length: usize) -> Result<Value> {
    let old = x.shape()[axis];
    let scale = old as f64 / length as f64;
    let (reach, taps) = (scale.max(1.0), 2 * scale.max(1.0).ceil() as usize + 1);
    let centre = |index: usize| ((index / taps) as f64 + 0.5) * scale - 0.5;
    let source = |index: usize| (centre(index) - reach).ceil() as i64 + (index % taps) as i64;
    let shape: Shape = [length, taps].into_iter().chain((axis + 1..x.rank()).map(|_| 1)).collect();
    let weights = Value::from_fn(shape, |index| {
        let is_inside = (0..old as i64).contains(&source(index));
        if is_inside {
            (reach - (source(index) as f64 - centre(index)).abs()).max(0.0)
        } else {
            0.0
        }
    })?;
    let weights =
        (&weights / weights.sum(&[1])?).value()?.cast(x.dtype())?.to_device(x.device())?;
    let taken = take(x, axis, &Value::from_fn([length, taps], source)?.to_device(x.device())?)?;
    (&taken * weights).value()?.sum(&[axis + 1])?.reshape(x.shape().with(axis, length))
}
