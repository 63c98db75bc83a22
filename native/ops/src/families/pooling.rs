use super::reduce::safe_root;
use super::window::{Ending, channels_first, restore_channels, sweeps};
use crate::compose::{padded, take_along, wide};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Axes, MapOp, Maths, Pool, Result, Shape, Sweep, Sweeps, Value, bail, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("Pooling", "Summarises each window of each channel, over 1 to 3 spatial axes.")
            .input("data", "The input, of shape (batch, channels, ...).")
            .optional("kernel", Type::Tuple, "The window's length along each spatial axis. Required unless `global_pool` is true.")
            .default("pool_type", Type::Choice(&["avg", "lp", "max", "sum"]), "max", "The summary. `lp` is the p-th root of the sum of p-th powers.")
            .flag("global_pool", false, "Whether one window covers the whole channel.")
            .hint("cudnn_off", Type::Bool)
            .default(
                "pooling_convention",
                Type::Choice(&["full", "same", "valid"]),
                "valid",
                "`valid` drops a partial last window, `full` keeps it, and `same` has a window for every stride.",
            )
            .optional("stride", Type::Tuple, "The step along each axis; 1 by default.")
            .optional("pad", Type::Tuple, "The padding at both ends of each axis; none by default.")
            .optional("p_value", Type::Int, "The p of `lp`: 1, 2 or 3.")
            .flag("count_include_pad", true, "Whether padding counts in an average's divisor.")
            .optional(
                "layout",
                Type::Choice(&["NCW", "NCHW", "NCDHW", "NWC", "NHWC", "NDHWC"]),
                "The order of the axes. Channels come second by default.",
            )
            .example("[[[1 4 3 2]]]; kernel=[2]; stride=[2]")
            .run(pooling),
        Operator::new("Pooling_v1", "An older `pooling`, whose padding is zeros even for `max`, and whose `avg` divides by the whole window.")
            .input("data", "The input, of shape (batch, channels, ...).")
            .optional("kernel", Type::Tuple, "The window's length along each spatial axis. Required unless `global_pool` is true.")
            .default("pool_type", Type::Choice(&["avg", "max", "sum"]), "max", "The summary.")
            .flag("global_pool", false, "Whether one window covers the whole channel.")
            .default("pooling_convention", Type::Choice(&["full", "valid"]), "valid", "Whether to keep a partial last window, or drop it.")
            .optional("stride", Type::Tuple, "The step along each axis; 1 by default.")
            .optional("pad", Type::Tuple, "The zeros at both ends of each axis; none by default.")
            .example("[[[-1 -2]]]; kernel=[2]; pad=[1]")
            .run(older_pooling),
    ]
}

fn windows(call: &Call, x: &Value) -> Result<Sweeps> {
    if call.flag("global_pool") {
        ensure!(!x.shape()[2..].contains(&0), "the input {} has an empty spatial axis", x.shape());
        return Ok(x.shape()[2..]
            .iter()
            .map(|&side| Sweep { input: side, kernel: side, ..Sweep::UNIT })
            .collect());
    }
    let ending = match call.choice("pooling_convention") {
        "full" => Ending::Full,
        "same" => Ending::Same,
        _ => Ending::Valid,
    };
    sweeps(call, x, &[1; 3], ending)
}

fn older_pooling(call: &Call) -> Result<Value> {
    let (x, _) = channels_first(&wide(call.input(0))?, "")?;
    let sweeps = windows(call, &x)?;
    let pooled = match call.choice("pool_type") {
        "max" => {
            let margins: Vec<_> = [0, 0]
                .into_iter()
                .chain(sweeps.iter().map(|sweep| sweep.pad))
                .map(|pad| [pad; 2])
                .collect();
            let inside = sweeps.iter().map(|&sweep| Sweep {
                input: sweep.input + 2 * sweep.pad,
                pad: 0,
                ..sweep
            });
            padded(&x, &margins, 0)?.pool(Pool::Max, inside.collect())?
        }
        "sum" => x.pool(Pool::Sum, sweeps)?,
        _ => (&x.pool(Pool::Sum, sweeps.clone())?
            / sweeps.iter().map(|sweep| sweep.kernel as f64).product::<f64>())
        .value()?,
    };
    pooled.cast(call.input(0).dtype())
}

fn pooling(call: &Call) -> Result<Value> {
    call.input(0).check_float()?;
    let (x, last) = channels_first(call.input(0), call.choice("layout"))?;
    let sweeps = windows(call, &x)?;
    let total = |x: &Value| {
        if call.flag("global_pool") {
            x.sum(&(2..x.rank()).collect::<Axes>())
        } else {
            x.pool(Pool::Sum, sweeps.clone())
        }
    };
    let wide = x.widened()?;
    let pooled = match (call.choice("pool_type"), call.optional_int("p_value")) {
        ("max", _) if call.flag("global_pool") => {
            let planes = wide.reshape(x.shape().around(1))?;
            take_along(&planes, 2, &planes.arg_extreme(2, true)?)?
                .reshape(x.shape().splice(2..x.rank(), &vec![1; sweeps.len()]))?
        }
        ("max", _) => wide.pool(Pool::Max, sweeps.clone())?,
        ("sum", _) | ("lp", Some(1)) => total(&wide)?,
        ("lp", Some(2)) => safe_root(&total(&wide.square().value()?)?, MapOp::Sqrt)?,
        ("lp", Some(3)) => safe_root(&total(&(wide.square() * &wide).value()?)?, MapOp::Cbrt)?,
        ("lp", _) => bail!("pool_type lp needs a p_value of 1, 2 or 3"),
        _ => {
            let totals = total(&wide)?;
            (&totals
                / divisors(&sweeps, call.flag("count_include_pad"))?
                    .cast(wide.dtype())?
                    .to_device(x.device())?)
            .value()?
        }
    };
    restore_channels(pooled.cast(x.dtype())?, last)
}

/// The entries in each window, once it is clipped to the input or to the padded input.
fn divisors(sweeps: &[Sweep], with_padding: bool) -> Result<Value> {
    Value::from_fn(sweeps.iter().map(|sweep| sweep.output).collect::<Shape>(), |mut index| {
        let entries = sweeps.iter().rev().map(|sweep| {
            let start = index % sweep.output * sweep.stride;
            index /= sweep.output;
            let margin = if with_padding { 0 } else { sweep.pad };
            (start + sweep.kernel)
                .min(sweep.input + 2 * sweep.pad - margin)
                .saturating_sub(start.max(margin)) as f64
        });
        entries.product::<f64>().max(1.0)
    })
}
