use super::layer::add_bias;
use super::window::{Ending, channels_first, per_axis, restore_channels, sweeps};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Result, Shape, Value, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("Convolution", "Slides filters over 1 to 3 spatial axes, giving (batch, `num_filter`, ...). The filters are not flipped.")
            .input("data", "The input, of shape (batch, channels, ...).")
            .input("weight", "The filters, of shape (`num_filter`, channels / `num_group`, ...`kernel`).")
            .optional("bias", Type::Array, "Of shape (`num_filter`). Required unless `no_bias` is true.")
            .required("kernel", Type::Tuple, "A filter's length along each spatial axis.")
            .optional("stride", Type::Tuple, "The step along each axis; 1 by default.")
            .optional("dilate", Type::Tuple, "The distance between a filter's taps along each axis; 1 by default.")
            .optional("pad", Type::Tuple, "The zeros added at both ends of each axis; none by default.")
            .required("num_filter", Type::Int, "The number of output channels.")
            .default("num_group", Type::Int, "1", "Splits channels and filters into this many independent parts.")
            .hint("workspace", Type::Int)
            .default("no_bias", Type::Bool, "false", "Whether there is no bias.")
            .hint("cudnn_tune", Type::Choice(&["fastest", "limited_workspace", "off"]))
            .hint("cudnn_off", Type::Bool)
            .optional(
                "layout",
                Type::Choice(&["NCW", "NCHW", "NCDHW", "NHWC", "NDHWC"]),
                "The order of the axes of the input, the weight and the result. Channels come second by default.",
            )
            .example("[[[1 2 4 8]]]; [[[-1 1]]]; [0]; kernel=[2]; num_filter=1")
            .run(convolution),
    ]
}

fn convolution(call: &Call) -> Result<Value> {
    let (x, last) = channels_first(call.input(0), call.choice("layout"))?;
    let sweeps = sweeps(call, &x, &per_axis(call, "dilate", x.rank() - 2, 1)?, Ending::Valid)?;
    let (channels, filters, groups) =
        (x.shape()[1], call.count("num_filter")?, call.count("num_group")?);
    ensure!(
        channels % groups == 0 && filters % groups == 0,
        "num_group {groups} must divide both the {channels} channels and the {filters} filters"
    );
    let taps: Shape =
        [filters].into_iter().chain(sweeps.iter().map(|sweep| sweep.kernel)).collect();
    let (weight, wanted) =
        (call.input(1), taps.inserting(if last { taps.rank() } else { 1 }, channels / groups));
    ensure!(
        *weight.shape() == wanted,
        "data of shape {} and these parameters need a weight of shape {wanted}, not {}",
        call.input(0).shape(),
        weight.shape()
    );
    let (weight, _) = channels_first(weight, call.choice("layout"))?;
    restore_channels(add_bias(call, x.conv(&weight, sweeps, groups)?, 1)?, last)
}
