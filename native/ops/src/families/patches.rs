//! An image's windows as the columns of a matrix.

use super::window::{Ending, per_axis, sweeps};
use crate::compose::{check_shape, lengths};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Result, Shape, Value, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        super::window::moving(Operator::new("im2col", "Gives (batch, channels * taps, windows): a column for each window that a convolution would visit.").input("data", "Of shape (batch, channels, ...), with 1 to 3 spatial axes."))
            .example("[[[1 2 3]]]; kernel=[2]")
            .run(|c| {
                let x = c.input(0);
                let (sources, [taps, windows]) = sources(c, x)?;
                let (batch, channels) = (x.shape()[0], x.shape()[1]);
                let planes = x.reshape([batch * channels, x.shape().around(1)[2], 1])?;
                planes.gather(&sources)?.reshape([batch, channels.saturating_mul(taps), windows])
            }),
        super::window::moving(
            Operator::new("col2im", "Adds each column back into its window: the transpose of `im2col`.")
                .input("data", "Of shape (batch, channels * taps, windows).")
                .required("output_size", Type::Tuple, "The result's length along each spatial axis."),
        )
        .example("[[[1 2] [2 3]]]; output_size=[3]; kernel=[2]")
        .run(|c| {
            let (x, sides) = (c.input(0), c.shape("output_size")?);
            let [batch, rows, _] = lengths(x, "data", ["batch", "channels * taps", "windows"])?;
            let (sources, [taps, windows]) = sources(c, &Value::constant(x.spec().with_shape(sides.splice(0..0, &[1, 1])), 0))?;
            ensure!(rows.is_multiple_of(taps), "the kernel's {taps} taps do not divide the {rows} rows");
            check_shape("data", x, &[batch, rows, windows])?;
            let planes = x.reshape([batch * rows / taps, taps * windows, 1])?.scatter_add(&sources, sides.size())?;
            planes.reshape(sides.splice(0..0, &[batch, rows / taps]))
        }),
    ]
}

/// Where in its plane each tap of each window reads, or -1 in the padding; and their numbers.
fn sources(call: &Call, images: &Value) -> Result<(Value, [usize; 2])> {
    super::window::channels_first(images, "")?;
    let sweeps =
        sweeps(call, images, &per_axis(call, "dilate", images.rank() - 2, 1)?, Ending::Valid)?;
    let shape: Shape = sweeps
        .iter()
        .map(|sweep| sweep.kernel)
        .chain(sweeps.iter().map(|sweep| sweep.output))
        .collect();
    shape.check()?;
    let counts: [usize; 2] =
        [shape[..sweeps.len()].iter().product(), shape[sweeps.len()..].iter().product()];
    let sources = Value::from_fn([1, shape.size()], |index| {
        let (mut tap, mut window, mut source, mut stride) =
            (index / counts[1], index % counts[1], 0, 1);
        for sweep in sweeps.iter().rev() {
            let at = (window % sweep.output * sweep.stride + tap % sweep.kernel * sweep.dilation)
                .wrapping_sub(sweep.pad);
            if at >= sweep.input {
                return -1;
            }
            (tap, window, source, stride) = (
                tap / sweep.kernel,
                window / sweep.output,
                source + at * stride,
                stride * sweep.input,
            );
        }
        source as i64
    })?;
    Ok((sources.to_device(images.device())?, counts))
}
