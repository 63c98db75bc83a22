use crate::Gpu;
use crate::launch::{Launch, Span, bits_of, type_of};
use magnetite_ir::{Backend, Buffer, DType, Distribution, Family, Result, Tensor};

/// Adds a `Generator` and the output, with that many threads for each key. Returns the threads.
fn start<'a>(
    launch: &mut Launch<'a>,
    keys: &'a Tensor,
    count: usize,
    tasks: usize,
    output: &'a Buffer,
) -> usize {
    launch.spans([Span::dense(keys)]).numbers([count]).lengths([tasks]).spans([Span::of(output)]);
    keys.layout.shape.size() / 2 * tasks
}

pub fn draw(
    gpu: &Gpu,
    keys: &Tensor,
    distribution: Distribution,
    count: usize,
    dtype: DType,
    output: &mut Buffer,
) -> Result<()> {
    let (types, per_block) = ([type_of(dtype), bits_of(dtype)], 64 / dtype.width());
    let floats = |template, tasks| {
        let mut launch = Launch::new(template, &types);
        let threads = start(&mut launch, keys, count, tasks, output);
        launch.run(gpu, threads)
    };
    let whole = |draw, low: i64, span| {
        let mut launch = Launch::new("Draws", &[draw, "i64"]);
        let threads = start(&mut launch, keys, count, count, output);
        launch.word(low as u64).word(span).run(gpu, threads)
    };
    match distribution {
        Distribution::Uniform => floats("Uniform", count.div_ceil(per_block)),
        Distribution::Normal => floats("Normal", count.div_ceil(256) * 128 / per_block),
        Distribution::Bits => whole("Whole<1>", 0, 0),
        Distribution::Between(low, high) => whole("Whole<2>", low, high.abs_diff(low)),
        Distribution::Order => order(gpu, keys, count, output),
    }
}

fn order(gpu: &Gpu, keys: &Tensor, count: usize, output: &Buffer) -> Result<()> {
    let scratch = || gpu.allocate(output.bytes());
    let (mut bits, mut heads, links) = (scratch()?, scratch()?, scratch()?);
    draw(gpu, keys, Distribution::Bits, count, DType::I64, &mut bits)?;
    gpu.fill(&mut heads, u8::MAX)?;
    [false, true].into_iter().try_for_each(|is_listed| {
        Launch::new("Order", &["i64"])
            .spans([&bits, &heads, &links, output].map(Span::of))
            .lengths([count])
            .word(is_listed.into())
            .run(gpu, output.bytes() / size_of::<i64>())
    })
}

pub fn sample(
    gpu: &Gpu,
    keys: &Tensor,
    family: Family,
    parameters: &Tensor,
    output: &mut Buffer,
) -> Result<()> {
    let count = *parameters.layout.shape.last().expect("it has an axis");
    let draw = match family {
        Family::Gamma => "Sample<true>",
        Family::Poisson => "Sample<false>",
    };
    let mut launch = Launch::new("Draws", &[draw, "f64"]);
    let threads = start(&mut launch, keys, count, count, output);
    launch.spans([Span::dense(parameters)]).run(gpu, threads)
}
