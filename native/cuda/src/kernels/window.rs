use super::product::{multiply, turned};
use super::reduce;
use crate::Gpu;
use crate::launch::{Launch, Span, type_of};
use magnetite_ir::{
    Backend, Buffer, ConvPart, DType, Fold, Layout, Pool, Program, Reduction, Result, Sweep, Tensor,
};

/// A convolution takes as many images at a time as need about this much working space.
const WORKSPACE: usize = 256 << 20;

/// The elements of a plane on each side, and of the kernel.
fn sizes(sweeps: &[Sweep]) -> [usize; 3] {
    let product = |length: fn(&Sweep) -> usize| sweeps.iter().map(length).product();
    [product(|sweep| sweep.input), product(|sweep| sweep.output), product(|sweep| sweep.kernel)]
}

/// A launch that has its `Window`.
fn windowed<'a>(template: &'static str, types: &[&'static str], sweeps: &[Sweep]) -> Launch<'a> {
    let mut launch = Launch::new(template, types);
    for &Sweep { input, output, kernel, stride, dilation, pad } in sweeps {
        launch.lengths([input, output, stride]).numbers([kernel, dilation, pad]);
    }
    launch.specialized(sweeps.len()).numbers(sizes(sweeps));
    launch
}

fn spread(
    gpu: &Gpu,
    sweeps: &[Sweep],
    dtype: DType,
    spans: [Span; 2],
    shares_plane: bool,
) -> Result<()> {
    let size = spans[1].bytes / dtype.width();
    windowed("Spread", &[type_of(dtype)], sweeps)
        .spans(spans)
        .numbers([size, shares_plane.into()])
        .run(gpu, size)
}

pub fn pool(
    gpu: &Gpu,
    kind: Pool,
    sweeps: &[Sweep],
    x: &Tensor,
    output: &mut Buffer,
) -> Result<()> {
    let (spans, size) = ([Span::dense(x), Span::of(output)], x.layout.shape[0] * sizes(sweeps)[1]);
    let fold = match kind {
        Pool::Max => "Highest",
        Pool::ArgMax => "FirstHighest",
        Pool::Sum => "Total",
        Pool::Spread => return spread(gpu, sweeps, x.dtype, spans, true),
    };
    windowed("Pool", &[fold, type_of(x.dtype)], sweeps).spans(spans).numbers([size]).run(gpu, size)
}

/// Each part is a product for each image and group, with the input unfolded into patches.
pub fn convolve(
    gpu: &Gpu,
    part: ConvPart,
    sweeps: &[Sweep],
    groups: usize,
    [a, b]: [&Tensor; 2],
    output: &mut Buffer,
) -> Result<()> {
    let ([inputs, outputs, taps], dtype) = (sizes(sweeps), a.dtype);
    let (first, second) = (&a.layout.shape, &b.layout.shape);
    let (batch, channels, filters) = match part {
        ConvPart::Output => (first[0], first[1], second[0]),
        ConvPart::Input => (second[0], first[1] * groups, first[0]),
        ConvPart::Weight => (first[0], first[1], second[1]),
    };
    let (rows, depth) = (filters / groups, channels / groups * taps);
    let per_image =
        channels * taps * outputs + if part == ConvPart::Weight { filters * depth } else { 0 };
    let step = (WORKSPACE / dtype.width() / per_image).clamp(1, batch);
    let scratch = |shape: [usize; 4]| -> Result<Tensor> {
        let layout = Layout::dense(shape);
        Ok(Tensor {
            buffer: gpu.allocate(layout.shape.size() * dtype.width())?.into(),
            dtype,
            layout,
        })
    };
    // The weight's gradient from each image of a step, added up over the steps.
    let shares =
        (part == ConvPart::Weight).then(|| scratch([step, groups, rows, depth])).transpose()?;
    let is_pointwise = sweeps.iter().all(Sweep::is_pointwise);

    for start in (0..batch).step_by(step) {
        let count = step.min(batch - start);
        let matrices = |x: &Tensor, first: usize, count, [rows, columns]: [usize; 2]| {
            let offset = x.layout.offset + first * groups * rows * columns;
            Tensor {
                layout: Layout { offset, ..Layout::dense([count, groups, rows, columns]) },
                ..x.clone()
            }
        };
        let weights = |w: &Tensor| {
            let w = matrices(w, 0, 1, [rows, depth]);
            Tensor { layout: w.layout.broadcast(&w.layout.shape.with(0, count)), ..w }
        };
        let patches = |x: &Tensor| {
            let x = matrices(x, start, count, [channels / groups, inputs]);
            if is_pointwise {
                return Ok(x);
            }
            let (patches, size) =
                (scratch([count, groups, depth, outputs])?, count * channels * outputs);
            let mut launch = windowed("Unfold", &[type_of(dtype)], sweeps);
            launch
                .spans([Span::dense(&x), Span::dense(&patches)])
                .numbers([size])
                .run(gpu, size)?;
            drop(launch);
            Result::<_>::Ok(patches)
        };
        let target = |each: usize| Span::of(output).part(dtype, start * each, count * each);
        let cotangents = || matrices(b, start, count, [rows, outputs]);
        match (part, &shares) {
            (_, Some(shares)) => {
                multiply(
                    gpu,
                    cotangents(),
                    turned(&patches(a)?, true),
                    Span::dense(shares),
                    start > 0,
                )?;
            }
            (ConvPart::Output, _) => {
                multiply(gpu, weights(b), patches(a)?, target(filters * outputs), false)?
            }
            _ => {
                let patches = scratch([count, groups, depth, outputs])?;
                multiply(
                    gpu,
                    turned(&weights(a), true),
                    cotangents(),
                    Span::dense(&patches),
                    false,
                )?;
                spread(
                    gpu,
                    sweeps,
                    dtype,
                    [Span::dense(&patches), target(channels * inputs)],
                    false,
                )?;
            }
        }
    }
    let Some(shares) = shares else { return Ok(()) };
    let reduction = Reduction { fold: Fold::Sum, outer: 1, length: step, inner: filters * depth };
    reduce(gpu, &Program::reading(shares), reduction, output)
}

pub fn box_arg_max(gpu: &Gpu, x: &Tensor, boxes: &Tensor, output: &mut Buffer) -> Result<()> {
    let (images, bounds) = (&x.layout.shape, &boxes.layout.shape);
    Launch::new("BoxArgMax", &[type_of(x.dtype)])
        .spans([Span::dense(x), Span::dense(boxes), Span::of(output)])
        .lengths([bounds[1], images[2], bounds[2]])
        .numbers([images[1], images[3], images[4]])
        .run(gpu, output.bytes() / size_of::<i64>())
}
