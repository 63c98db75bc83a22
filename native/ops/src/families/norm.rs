use super::reduce::mean;
use crate::compose::{along_axis, check_shape, wide};
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::{Axes, MapOp, Maths, Pool, Result, Sweep, Value, ensure};

const CHANNELS: &str = "Of shape (batch, channels, ...).";
const EPS: &str = "Added to the variance.";

fn scaled(
    name: &'static str,
    doc: &'static str,
    data: &'static str,
    each: [&'static str; 2],
) -> Operator {
    Operator::new(name, doc).input("data", data).input("gamma", each[0]).input("beta", each[1])
}

pub fn operators() -> Vec<Operator> {
    let by_channel = ["A factor for each channel.", "An offset for each channel."];
    let moments = "Whether to give the mean and the standard deviation too.";
    let batch = |name,
                 doc,
                 moving: fn(Operator, &'static str, Type, &'static str) -> Operator,
                 third| {
        let operator = moving(
            scaled(name, doc, CHANNELS, by_channel),
            "moving_mean",
            Type::Array,
            "Each channel's mean so far. Training updates it in place.",
        );
        moving(
            operator,
            "moving_var",
            Type::Array,
            "Each channel's biased variance so far. Training updates it in place.",
        )
        .number("eps", "0.001", EPS)
        .number("momentum", "0.9", "The part of the moving statistics that a training step keeps.")
        .flag("fix_gamma", true, "Whether to overwrite `gamma` with ones, and give it no gradient.")
        .flag(
            "use_global_stats",
            false,
            "Whether training uses the moving statistics too, and leaves them alone.",
        )
        .flag("output_mean_var", false, third)
        .updating(batch_states)
        .example("[[5] [9]]; [1]; [0]; [1]; [4]; eps=0")
    };
    vec![
        batch("BatchNorm", "Standardises each channel, then scales and shifts it. Training uses the batch's mean and variance, and prediction the moving ones.", Operator::required, "Whether to give the mean and 1 over the standard deviation too.")
            .int("axis", "1", "The axis of the channels.")
            .hint("cudnn_off", Type::Bool)
            .hint("min_calib_range", Type::Number)
            .hint("max_calib_range", Type::Number)
            .run_many(|c| batch_norm(c, c.int("axis"), false)),
        batch("BatchNorm_v1", "An older `batch_norm`. Without moving statistics, it predicts with a mean of 0 and a variance of 1.", Operator::optional, "Whether to give the mean and the variance too.")
            .run_many(|c| batch_norm(c, 1, true)),
        scaled("LayerNorm", "Standardises along one axis, then scales and shifts.", "The input.", ["A factor for each entry of the axis.", "An offset for each."])
            .int("axis", "-1", "The axis.")
            .number("eps", "1e-5", EPS)
            .flag("output_mean_var", false, moments)
            .example("[[1 3] [0 8]]; [1 2]; [0 10]; eps=0")
            .run_many(|c| {
                let axis = c.input(0).shape().axis(c.int("axis"))?;
                if axis + 1 == c.input(0).rank() && !c.flag("output_mean_var") {
                    let x = wide(c.input(0))?;
                    return Ok([c.input(0).layer_norm(&per_entry(c, 1, &x, axis)?, &per_entry(c, 2, &x, axis)?, c.number("eps"))?].into());
                }
                norm(c, c.input(0), &[axis], axis, |moment| Ok(moment.clone()))
            }),
        scaled("GroupNorm", "Standardises each group of channels of each member of the batch, then scales and shifts it.", CHANNELS, ["A factor for each group.", "An offset for each group."])
            .int("num_groups", "1", "The number of groups, which must divide that of the channels.")
            .number("eps", "1e-5", EPS)
            .flag("output_mean_var", false, moments)
            .example("[[[1] [3] [0] [8]]]; [1 2]; [0 10]; num_groups=2; eps=0")
            .run_many(|c| grouped(c, c.count("num_groups")?)),
        scaled("InstanceNorm", "Standardises each channel of each member of the batch, then scales and shifts it.", CHANNELS, by_channel)
            .number("eps", "0.001", EPS)
            .example("[[[1 3] [0 8]]]; [1 2]; [0 10]; eps=0")
            .run(|c| Ok(grouped(c, channels(c.input(0))?[1])?.remove(0))),
        Operator::new("L2Normalization", "Divides by the root of a sum of squares.")
            .input("data", CHANNELS)
            .number("eps", "1e-10", "Added to the sum.")
            .default("mode", Type::Choice(&["channel", "instance", "spatial"]), "instance", "Whether the sum runs over the channels, over all axes but the first, or over those after the channels.")
            .example("[[3 4]]")
            .run(|c| {
                let x = wide(c.input(0))?.reshape(channels(c.input(0))?)?;
                let axes: &[usize] = match c.choice("mode") {
                    "channel" => &[1],
                    "spatial" => &[2],
                    _ => &[1, 2],
                };
                like_input(c, &x / (&x.square().value()?.sum(axes)? + c.number("eps")).sqrt())
            }),
        Operator::new("LRN", "Local response normalisation: divides x by (`knorm` + `alpha` * m)^`beta`, where m is the sum of squares over nearby channels, over `nsize`.")
            .input("data", CHANNELS)
            .number("alpha", "0.0001", "The factor.")
            .number("beta", "0.75", "The power.")
            .number("knorm", "2", "The offset.")
            .required("nsize", Type::Int, "The odd number of channels in the window.")
            .example("[[[1] [3]]]; alpha=1; beta=1; knorm=1; nsize=1")
            .run(local_response),
    ]
}

/// The batch, the channels, and the elements in each channel.
fn channels(x: &Value) -> Result<[usize; 3]> {
    ensure!(x.rank() >= 2, "data needs a batch axis and a channel axis, not shape {}", x.shape());
    Ok(x.shape().around(1))
}

fn like_input(call: &Call, y: impl Maths) -> Result<Value> {
    y.value()?.cast(call.input(0).dtype())?.reshape(call.input(0).shape())
}

/// An input with a number for each entry of an axis of the widened `x`, shaped to broadcast.
fn per_entry(call: &Call, index: usize, x: &Value, axis: usize) -> Result<Value> {
    let vector = call.input(index);
    check_shape(
        ["", "gamma", "beta", "moving_mean", "moving_var"][index],
        vector,
        &[x.shape()[axis]],
    )?;
    if vector.dtype() != x.dtype() {
        call.input(0).check_kind(vector)?;
    }
    along_axis(&vector.cast(x.dtype())?, axis, x.rank())
}

/// In two passes, because a mean far from zero would swamp a mean of squares.
fn moments(x: &Value, axes: &[usize]) -> Result<(Value, Value)> {
    let centre = mean(x, axes)?;
    let variance = mean(&(x - &centre).square().value()?, axes)?;
    Ok((centre, variance))
}

/// Standardises over `axes`, with gamma and beta along `axis`.
fn norm(
    call: &Call,
    x: &Value,
    axes: &[usize],
    axis: usize,
    shaped: impl Fn(&Value) -> Result<Value>,
) -> Result<Outputs> {
    let x = wide(x)?;
    let (gamma, beta, (centre, variance)) =
        (per_entry(call, 1, &x, axis)?, per_entry(call, 2, &x, axis)?, moments(&x, axes)?);
    let spread = (&variance + call.number("eps")).sqrt().value()?;
    let mut outputs: Outputs =
        [like_input(call, (&x - &centre) * (1.0 / &spread) * gamma + beta)?].into();
    if call.declares("output_mean_var") && call.flag("output_mean_var") {
        for moment in [centre, spread] {
            outputs.push(shaped(&moment)?.cast(call.input(0).dtype())?);
        }
    }
    Ok(outputs)
}

fn grouped(call: &Call, groups: usize) -> Result<Outputs> {
    let [batch, channels, size] = channels(call.input(0))?;
    ensure!(
        channels.is_multiple_of(groups),
        "num_groups {groups} does not divide the {channels} channels"
    );
    let x = call.input(0).reshape([batch, groups, channels / groups.max(1) * size])?;
    norm(call, &x, &[2], 1, |moment| moment.reshape([batch, groups]))
}

fn uses_the_batch(call: &Call) -> bool {
    call.context.training && !call.flag("use_global_stats")
}

fn batch_states(call: &Call) -> Vec<usize> {
    let moves = uses_the_batch(call) && call.all_inputs().count() == 5;
    [(1, call.flag("fix_gamma")), (3, moves), (4, moves)]
        .into_iter()
        .filter_map(|(position, written)| written.then_some(position))
        .collect()
}

fn batch_norm(call: &Call, axis: i64, gives_variance: bool) -> Result<Outputs> {
    let (x, axis) = (wide(call.input(0))?, call.input(0).shape().axis(axis)?);
    let vector = |index| per_entry(call, index, &x, axis);
    let (gamma, beta) = (vector(1)?, vector(2)?);
    let moving = match call.all_inputs().count() {
        5 => [vector(3)?, vector(4)?],
        count => {
            ensure!(count == 3, "needs both moving_mean and moving_var, or neither");
            [beta.like(0), beta.like(1)]
        }
    };
    let others: Axes = (0..x.rank()).filter(|&other| other != axis).collect();
    let used = if uses_the_batch(call) {
        ensure!(x.size() > 0 || beta.size() == 0, "cannot train on the empty batch {}", x.shape());
        moments(&x, &others)?.into()
    } else {
        [moving[0].stop_gradient()?, moving[1].stop_gradient()?]
    };
    let gamma = if call.flag("fix_gamma") { gamma.fill(1)? } else { gamma };
    let inverse = (1.0 / (&used[1] + call.number("eps")).sqrt()).value()?;
    let flat = |y: &Value| y.reshape([y.size()]);

    let mut outputs: Outputs =
        [like_input(call, (&x - &used[0]) * (&inverse * &gamma) + beta)?].into();
    if call.flag("output_mean_var") {
        outputs.extend([flat(&used[0])?, flat(if gives_variance { &used[1] } else { &inverse })?]);
    }
    for position in batch_states(call) {
        let keep = call.number("momentum");
        let state = match position {
            1 => gamma.like(1),
            _ => (&flat(&moving[position - 3])? * keep
                + &flat(&used[position - 3])? * (1.0 - keep))
                .value()?,
        };
        outputs.push(flat(&state)?.cast(call.input(position).dtype())?);
    }
    Ok(outputs)
}

fn local_response(call: &Call) -> Result<Value> {
    let (window, [batch, channels, size]) = (call.count("nsize")?, channels(call.input(0))?);
    ensure!(window % 2 == 1, "nsize must be odd, not {window}");
    let x = wide(call.input(0))?.reshape([batch, channels, size])?;
    let kernel = window.min(2 * channels + 1);
    let sweeps = [
        Sweep { input: channels, output: channels, kernel, pad: kernel / 2, ..Sweep::UNIT },
        Sweep { input: size, output: size, ..Sweep::UNIT },
    ]
    .into();
    let base = &x.square().value()?.pool(Pool::Sum, sweeps)?
        * (call.number("alpha") / window as f64)
        + call.number("knorm");
    like_input(call, &x * base.combine(MapOp::Pow, -call.number("beta")))
}
