use crate::Gpu;
use crate::launch::{BLOCK, Launch, Span, type_of};
use magnetite_ir::{Backend, Buffer, DType, Fold, Program, Reduction, Result, Tensor};

/// About as many threads as keep a large GPU busy.
const BUSY: usize = 1 << 18;
/// The threads that read memory together.
const WARP: usize = 32;

/// How the threads of a block share the middle axis of `(outer, length, inner)`.
struct Teams {
    size: usize,
    gap: usize,
}

impl Teams {
    fn new([outer, length, inner]: [usize; 3]) -> Self {
        // Neighbouring threads read neighbouring elements: along the axis, or else across it.
        let across = inner.min(WARP).next_power_of_two();
        let wanted = (BUSY / (outer * inner)).max(WARP / across).min(length.div_ceil(4));
        let size = wanted.next_power_of_two().min(BLOCK / across);
        Self { size, gap: across }
    }

    fn fields(&self) -> [usize; 2] {
        [self.size, self.gap].map(|count| count.ilog2() as usize)
    }
}

/// A fold of the C++ side, on a dtype.
#[derive(Clone, Copy)]
struct Folding {
    name: &'static str,
    dtype: DType,
    state_bytes: usize,
}

impl Folding {
    /// Completes a launch that has its source. No thread adds more than 64 elements in a row, which
    /// bounds the rounding of a sum; longer axes go in segments, whose states are folded in turn.
    fn run(self, gpu: &Gpu, launch: &Launch, lengths: [usize; 3], output: &Buffer) -> Result<()> {
        let ([outer, length, inner], teams) = (lengths, Teams::new(lengths));
        let is_short = length <= 32 * teams.size;
        let segment =
            teams.size * if is_short || outer * length * inner >= 64 * BUSY { 64 } else { 16 };
        let segments = length.div_ceil(segment);
        let tasks = outer * segments * inner;
        let states = (segments > 1).then(|| gpu.allocate(tasks * self.state_bytes)).transpose()?;
        let mut launch = launch.clone();
        launch.spans([Span::of(states.as_ref().unwrap_or(output))]).numbers(teams.fields());
        launch
            .lengths([segments, inner])
            .numbers([length, segment, tasks])
            .run(gpu, tasks * teams.size)?;
        let Some(states) = &states else { return Ok(()) };
        let mut again = Launch::new("ReduceStates", &[self.name, type_of(self.dtype)]);
        self.run(gpu, again.spans([Span::of(states)]), [outer, segments, inner], output)
    }
}

pub fn reduce(
    gpu: &Gpu,
    program: &Program,
    reduction: Reduction,
    output: &mut Buffer,
) -> Result<()> {
    let Reduction { fold, outer, length, inner } = reduction;
    let name = match fold {
        Fold::Sum => "Total",
        Fold::Max => "Highest",
        Fold::Min => "Lowest",
    };
    let folding = Folding { name, dtype: program.dtype, state_bytes: program.dtype.width() };
    let mut launch = Launch::new("Reduce", &[name]);
    folding.run(gpu, launch.program(program, &[]), [outer, length, inner], output)
}

pub fn arg_extreme(gpu: &Gpu, x: &Tensor, largest: bool, output: &mut Buffer) -> Result<()> {
    let name = if largest { "FirstHighest" } else { "FirstLowest" };
    let (folding, program) =
        (Folding { name, dtype: x.dtype, state_bytes: 16 }, Program::reading(x.clone()));
    let mut launch = Launch::new("Reduce", &[name]);
    folding.run(gpu, launch.program(&program, &[]), x.layout.shape.around(1), output)
}

pub fn cumsum(
    gpu: &Gpu,
    x: Span,
    dtype: DType,
    lengths: [usize; 3],
    reverse: bool,
    output: Span,
) -> Result<()> {
    let [outer, length, inner] = lengths;
    let segment = if outer * inner >= BUSY { length } else { 32 };
    let segments = length.div_ceil(segment);
    let tasks = outer * segments * inner;
    let scan = |earlier: Span, output: Span, only_totals: bool| {
        Launch::new("Scan", &[type_of(dtype)])
            .spans([x, earlier, output])
            .lengths([segments, inner])
            .numbers([length, segment, tasks, reverse.into(), only_totals.into()])
            .run(gpu, tasks)
    };
    if segments == 1 {
        return scan(x, output, false);
    }
    let totals = gpu.allocate(tasks * dtype.width())?;
    let totals = Span::of(&totals);
    scan(x, totals, true)?;
    cumsum(gpu, totals, dtype, [outer, segments, inner], false, totals)?;
    scan(totals, output, false)
}

/// A launch that has its `Rows`, and its threads.
fn rows<'a>(template: &'static str, x: &'a Tensor, output: &'a Buffer) -> (Launch<'a>, usize) {
    let lengths @ [count, length, _] = x.layout.shape.around(x.layout.shape.rank() - 1);
    let (mut launch, teams) = (Launch::new(template, &[type_of(x.dtype)]), Teams::new(lengths));
    launch.spans([Span::dense(x), Span::of(output)]).numbers(teams.fields()).numbers([length]);
    (launch, count * teams.size)
}

pub fn softmax(gpu: &Gpu, x: &Tensor, log: bool, output: &mut Buffer) -> Result<()> {
    let (mut launch, threads) = rows("Softmax", x, output);
    launch.word(log.into()).run(gpu, threads)
}

pub fn layer_norm(gpu: &Gpu, inputs: &[Tensor], epsilon: f64, output: &mut Buffer) -> Result<()> {
    let (mut launch, threads) = rows("LayerNorm", &inputs[0], output);
    launch
        .spans([&inputs[1], &inputs[2]].map(Span::dense))
        .word(epsilon.to_bits())
        .run(gpu, threads)
}

pub fn trellis(gpu: &Gpu, inputs: &[Tensor], output: &mut Buffer) -> Result<()> {
    let [scores, tolls, mut above] = [0, 1, 2].map(|index| Span::dense(&inputs[index]));
    let [_, steps, size] = inputs[0].layout.shape.around(0);
    for step in 0..steps {
        let [scores, row] =
            [scores, Span::of(output)].map(|all| all.part(DType::F64, step * size, size));
        Launch::new("Trellis", &["f64"])
            .spans([scores, tolls, above, row])
            .numbers([size])
            .run(gpu, size)?;
        above = row;
    }
    Ok(())
}
