use super::layer::{add_bias, bias};
use super::window::{Ending, channels_first, moving, per_axis, restore_channels, sweeps};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Result, Shape, Sweep, Sweeps, Tuple, Value, ensure};

pub fn operators() -> Vec<Operator> {
    let inputs = |names, doc, weight| {
        let operator = Operator::new(names, doc)
            .input("data", "The input, of shape (batch, channels, ...).")
            .input("weight", weight);
        moving(operator.placed(
            "bias",
            Type::Array,
            "Of shape (`num_filter`). Required unless `no_bias` is true.",
        ))
    };
    let settings = |operator: Operator, no_bias| {
        operator
            .required("num_filter", Type::Int, "The number of output channels.")
            .int("num_group", "1", "Splits channels and filters into this many independent parts.")
            .hint("workspace", Type::Int)
            .flag("no_bias", no_bias, "Whether there is no bias.")
            .hint("cudnn_tune", Type::Choice(&["fastest", "limited_workspace", "off"]))
            .hint("cudnn_off", Type::Bool)
            .optional("layout", Type::Choice(&["NCW", "NCHW", "NCDHW", "NHWC", "NDHWC"]), "The order of the axes of the input, the weight and the result. Channels come second by default.")
    };
    let forward = inputs(
        "Convolution Convolution_v1",
        "Slides filters over 1 to 3 spatial axes, giving (batch, `num_filter`, ...). The filters are not flipped.",
        "The filters, of shape (`num_filter`, channels / `num_group`, ...`kernel`).",
    );
    let transposed = inputs(
        "Deconvolution",
        "The transpose of `convolution`. A length n becomes (n - 1) * `stride` + (`kernel` - 1) * `dilate` + 1 - 2 * `pad` + `adj`.",
        "The filters, of shape (channels, `num_filter` / `num_group`, ...`kernel`).",
    )
    .optional("adj", Type::Tuple, "What to add to each of the result's lengths; none by default.")
    .optional("target_shape", Type::Tuple, "The result's spatial lengths, which override `pad` and `adj`.");
    vec![
        settings(forward, false)
            .example("[[[1 2 4 8]]]; [[[-1 1]]]; [0]; kernel=[2]; num_filter=1")
            .run(|c| convolution(c, false)),
        settings(transposed, true)
            .example("[[[1 2]]]; [[[1 10]]]; kernel=[2]; stride=[2]; num_filter=1")
            .run(|c| convolution(c, true)),
    ]
}

fn convolution(call: &Call, transposed: bool) -> Result<Value> {
    let (x, last) = channels_first(call.input(0), call.choice("layout"))?;
    let dilations = per_axis(call, "dilate", x.rank() - 2, 1)?;
    let sweeps = if transposed {
        widening(call, &x, &dilations)?
    } else {
        sweeps(call, &x, &dilations, Ending::Valid)?
    };
    let (channels, filters, groups) =
        (x.shape()[1], call.count("num_filter")?, call.count("num_group")?);
    ensure!(
        channels % groups == 0 && filters % groups == 0,
        "num_group {groups} must divide both the {channels} channels and the {filters} filters"
    );
    let (outer, inner) = if transposed { (channels, filters) } else { (filters, channels) };
    let taps: Shape = [outer].into_iter().chain(sweeps.iter().map(|sweep| sweep.kernel)).collect();
    let (weight, wanted) =
        (call.input(1), taps.inserting(if last { taps.rank() } else { 1 }, inner / groups));
    ensure!(
        *weight.shape() == wanted,
        "data of shape {} and these parameters need a weight of shape {wanted}, not {}",
        call.input(0).shape(),
        weight.shape()
    );
    let (weight, _) = channels_first(weight, call.choice("layout"))?;
    let y = if transposed {
        add_bias(call, x.deconv(&weight, sweeps, groups)?, 1)
    } else if let Some(bias) = bias(call, filters)? {
        x.conv_layer(&weight, &bias, sweeps, groups)
    } else {
        x.conv(&weight, sweeps, groups)
    };
    restore_channels(y?, last)
}

/// The sweeps of the convolution whose output is like `x`.
fn widening(call: &Call, x: &Value, dilations: &[usize]) -> Result<Sweeps> {
    let setting = |name, least| per_axis(call, name, x.rank() - 2, least);
    let (kernels, strides, pads, extras, targets) = (
        setting("kernel", 1)?,
        setting("stride", 1)?,
        setting("pad", 0)?,
        setting("adj", 0)?,
        setting("target_shape", 0)?,
    );
    let sweep = |axis: usize| {
        let (output, kernel, stride, dilation) =
            (x.shape()[2 + axis], kernels[axis], strides[axis], dilations[axis]);
        ensure!(output > 0, "the input {} has an empty spatial axis", x.shape());
        let full = (output - 1).saturating_mul(stride).saturating_add((kernel - 1) * dilation + 1);
        let (input, pad) = if targets.iter().any(|&target| target > 0) {
            ensure!(
                (1..=full).contains(&targets[axis]),
                "target_shape {} must be from 1 to {full} along axis {}",
                Tuple(&targets),
                axis + 2
            );
            (targets[axis], (full - targets[axis]).div_ceil(2))
        } else {
            (full.saturating_add(extras[axis]).saturating_sub(2 * pads[axis]), pads[axis])
        };
        ensure!(
            input > 0,
            "pad {} leaves nothing of the {full} entries along axis {}",
            Tuple(&pads),
            axis + 2
        );
        Ok(Sweep { input, output, kernel, stride, dilation, pad })
    };
    (0..x.rank() - 2).map(sweep).collect()
}
