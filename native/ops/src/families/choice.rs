//! Random whole numbers and random orders.

use super::creation::{shaped, shaped_spec};
use crate::compose::{choose, padded, take, take_along, with_an_axis};
use crate::convert::checked_cast;
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::MapOp::{self, Le, Lt};
use magnetite_core::{
    DType, Device, Distribution, Maths, Result, Scalar, Spec, Value, bail, ensure, random,
};
use std::collections::HashSet;

pub fn operators() -> Vec<Operator> {
    let whole = Operator::new(
        "random_randint _random_randint",
        "Draws whole numbers, each as likely as any other. They are int32 by default.",
    )
    .required("low", Type::Int, "The lowest.")
    .required("high", Type::Int, "The upper bound, which is never drawn.");
    vec![
        shaped(whole).random_example("low=0; high=6; shape=[2 3]").run(|c| {
            let (low, high, spec) = (c.int("low"), c.int("high"), shaped_spec(c, DType::I32)?);
            let (least, most) = spec.dtype.whole_range();
            ensure!(low < high, "low {low} must be below high {high}");
            ensure!(least <= low && high - 1 <= most, "{} cannot hold every number from {low} up to {high}", spec.dtype);
            random::draw(c.context, Distribution::Between(low, high), &spec.with_dtype(DType::I64))?.cast(spec.dtype)
        }),
        Operator::new("shuffle", "Gives the entries of the first axis in a random order.").data().random_example("[1 2 3]").run(|c| {
            let x = c.input(0);
            take(x, 0, &random::draw(c.context, Distribution::Order, &Spec::new([x.shape()[0]], DType::I64, x.device()))?)
        }),
        Operator::new("sample_multinomial _sample_multinomial", "Draws classes from each distribution along the last axis.")
            .input("data", "The chances. They are divided by their sum.")
            .optional("shape", Type::Tuple, "The axes of each distribution's draws, in place of the last axis. By default there is one draw.")
            .flag("get_prob", false, "Whether to give the logarithm of each draw's chance too, which has a gradient.")
            .default("dtype", Type::DType, "int32", "The dtype of the classes.")
            .random_example("[[0.2 0.8] [0.5 0.5]]; shape=3")
            .run_many(multinomial),
        Operator::new("_sample_unique_zipfian", "Draws rows of distinct int64 classes, in which k has the chance log((k + 2) / (k + 1)) / log(`range_max` + 1), and gives each row's number of tries too.")
            .required("range_max", Type::Int, "The number of classes.")
            .required("shape", Type::Tuple, "The rows, and the classes in each.")
            .random_example("range_max=100; shape=[2 3]")
            .run_many(zipfian),
    ]
}

fn multinomial(call: &Call) -> Result<Outputs> {
    let (x, each, dtype) =
        (call.input(0), call.shape("shape")?, call.dtype_or("dtype", DType::I32));
    let [rows, classes, _] = x.shape().around(x.rank() - 1);
    x.check_float()?;
    ensure!(
        classes > 0 && classes as i64 - 1 <= dtype.whole_range().1,
        "cannot draw {dtype} from {classes} classes"
    );
    let chances = x.cast(DType::F64)?.reshape([rows, classes])?;
    let running = chances.stop_gradient()?.cumsum(1)?;
    let totals = running.slice(1, classes - 1..classes)?;
    let valid = chances.like(0).combine(Le, &chances)
        * totals.like(0).combine(Lt, &totals)
        * totals.combine(Lt, f64::INFINITY);
    valid.value()?.within(
        1..=1,
        "chances must not be negative or NaN, and each row's sum must be positive and finite",
    )?;

    // A binary search for the number of running totals that the draw has passed.
    let draws = (&random::draw(
        call.context,
        Distribution::Uniform,
        &chances.spec().with_shape([rows, each.size()]),
    )? * &totals)
        .value()?;
    let (mut passed, width) =
        (Value::constant(draws.spec().with_dtype(DType::I64), 0), classes.next_power_of_two());
    let bounds =
        padded(&running.slice(1, 0..classes - 1)?, &[[0, 0], [1, width - classes]], f64::INFINITY)?;
    for bit in (0..width.ilog2()).rev() {
        let next = (&passed + Scalar::Int(1 << bit)).value()?;
        passed = choose(take_along(&bounds, 1, &next)?.combine(Le, &draws), &next, passed)?
            .allocated()?;
    }
    let shape = x.shape().splice(x.rank() - 1..x.rank(), &each);
    let mut outputs: Outputs = [with_an_axis(&checked_cast(&passed, dtype)?, &shape)?].into();
    if call.flag("get_prob") {
        let log = (&take_along(&chances, 1, &passed)? / totals).apply(MapOp::Log);
        outputs.push(with_an_axis(&log.value()?.cast(x.dtype())?, shape)?);
    }
    Ok(outputs)
}

/// The number of tries depends on the draws, so this reads them, and cannot run under `jit` or `vmap`.
fn zipfian(call: &Call) -> Result<Outputs> {
    let (range, shape) = (call.count("range_max")?, call.shape("shape")?);
    let [rows, count] = shape[..] else { bail!("shape needs two entries, not {shape}") };
    ensure!(count <= range, "cannot draw {count} distinct classes from {range}");
    // Refuses a shape that memory cannot hold before anything grows.
    Value::constant(Spec::new(&shape, DType::I64, Device::HOST), 0).allocated()?;
    let (mut classes, mut tries, mut pending) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..rows {
        let (mut seen, mut tried) = (HashSet::with_capacity(count), 0i64);
        while seen.len() < count {
            let Some(draw) = pending.pop() else {
                let shares = random::draw(
                    call.context,
                    Distribution::Uniform,
                    &Spec::new([1024], DType::F64, Device::HOST),
                )?;
                pending =
                    (&shares * (range as f64).ln_1p()).apply(MapOp::Expm1).value()?.to_scalars()?;
                continue;
            };
            let class = (draw.to_f64() as i64).min(range as i64 - 1);
            classes.extend(seen.insert(class).then_some(class));
            tried += 1;
        }
        tries.push(tried);
    }
    [Value::from_slice(shape, &classes)?, Value::from_slice([rows], &tries)?]
        .iter()
        .map(|y| y.to_device(call.context.device))
        .collect()
}
