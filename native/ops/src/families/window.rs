//! The parameters that convolution and pooling share.

use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Result, Sweep, Sweeps, Tuple, Value, ensure};
use smallvec::SmallVec;

/// No real window comes near it, and below it no product of two lengths overflows.
const LONGEST: i64 = 1 << 24;

/// Declares how a dilated window moves.
pub fn moving(operator: Operator) -> Operator {
    operator
        .required("kernel", Type::Tuple, "The window's length along each spatial axis.")
        .optional("stride", Type::Tuple, "The step along each axis; 1 by default.")
        .optional(
            "dilate",
            Type::Tuple,
            "The distance between its taps along each axis; 1 by default.",
        )
        .optional("pad", Type::Tuple, "The padding at both ends of each axis; none by default.")
}

/// The input as `(batch, channels, ..spatial)`, and whether its channels came last.
pub fn channels_first(x: &Value, layout: &str) -> Result<(Value, bool)> {
    ensure!(
        (3..=5).contains(&x.rank()),
        "needs a batch axis, a channel axis and 1 to 3 others, not shape {}",
        x.shape()
    );
    ensure!(
        layout.is_empty() || layout.len() == x.rank(),
        "the layout {layout} does not fit the shape {}",
        x.shape()
    );
    let last = layout.ends_with('C');
    Ok((if last { x.move_axis(x.rank() - 1, 1)? } else { x.clone() }, last))
}

pub fn restore_channels(y: Value, last: bool) -> Result<Value> {
    if last { y.move_axis(1, y.rank() - 1) } else { Ok(y) }
}

/// A parameter with an entry for each spatial axis. Unset, each is the least that it may be.
pub fn per_axis(call: &Call, name: &str, rank: usize, least: i64) -> Result<SmallVec<usize, 3>> {
    let given = call.tuple(name);
    if given.is_empty() && name != "kernel" {
        return Ok(smallvec::from_elem(least as usize, rank));
    }
    ensure!(
        given.len() == rank,
        "{name} {} needs an entry for each of the input's {rank} spatial axes",
        Tuple(given)
    );
    ensure!(
        given.iter().all(|n| (least..=LONGEST).contains(n)),
        "{name} {} must have entries from {least} to 2^24",
        Tuple(given)
    );
    Ok(given.iter().map(|&n| n as usize).collect())
}

/// How the last window may lie.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// Within the padded input.
    Valid,
    /// Past it, so that no input is left out.
    Full,
    /// Wherever a stride starts inside the input.
    Same,
}

/// The window's movement over `(batch, channels, ..spatial)`.
pub fn sweeps(call: &Call, x: &Value, dilations: &[usize], ending: Ending) -> Result<Sweeps> {
    let sides = &x.shape()[2..];
    let [kernels, strides, pads] = [("kernel", 1), ("stride", 1), ("pad", 0)]
        .map(|(name, least)| per_axis(call, name, sides.len(), least));
    let (kernels, strides, pads) = (kernels?, strides?, pads?);
    let sweep = |axis: usize| {
        let (input, kernel, stride, dilation, pad) =
            (sides[axis], kernels[axis], strides[axis], dilations[axis], pads[axis]);
        let (padded, reach) = (input + 2 * pad, (kernel - 1) * dilation + 1);
        ensure!(
            input > 0 && (reach <= padded || ending == Ending::Same),
            "the kernel {} spans {reach} along axis {}, where the input {} has {input}, or {padded} with padding",
            Tuple(&kernels),
            axis + 2,
            x.shape()
        );
        let output = match ending {
            Ending::Valid => (padded - reach) / stride + 1,
            Ending::Full => (padded - reach).div_ceil(stride) + 1,
            Ending::Same => padded.div_ceil(stride),
        };
        Ok(Sweep { input, output, kernel, stride, dilation, pad })
    };
    (0..sides.len()).map(sweep).collect()
}
