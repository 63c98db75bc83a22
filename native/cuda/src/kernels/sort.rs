use crate::Gpu;
use crate::launch::{BLOCK, Launch, Span, type_of};
use magnetite_ir::{Backend, Buffer, DType, Result, Tensor};

/// The entries that a block sorts.
const TILE: usize = 1024;

/// Sorts the rows of a matrix, or gives the positions of the first `count` of each.
pub fn sort(
    gpu: &Gpu,
    x: &Tensor,
    descending: bool,
    count: Option<usize>,
    output: &mut Buffer,
) -> Result<()> {
    let [rows, length, _] = x.layout.shape.around(1);
    let is_narrow = x.dtype == DType::F32 && length < u32::MAX as usize;
    let (word, entry_bytes) = if is_narrow { ("u32", 8) } else { ("u64", 16) };
    let (types, wanted) = ([word, type_of(x.dtype)], count.unwrap_or(length));

    let run_length = length.next_power_of_two().min(TILE);
    let (mut runs, mut kept) = (length.div_ceil(run_length), run_length.min(wanted));
    let mut entries = gpu.allocate(rows * runs * kept * entry_bytes)?;
    Launch::new("SortRuns", &types)
        .specialized(TILE)
        .spans([Span::dense(x), Span::of(&entries)])
        .lengths([runs])
        .numbers([length, run_length.ilog2() as usize, kept, descending.into()])
        .run(gpu, (rows * runs * run_length).div_ceil(TILE) * BLOCK)?;

    while runs > 1 {
        let (pairs, merged) = (runs.div_ceil(2), wanted.min(2 * kept));
        let (next, tasks) =
            (gpu.allocate(rows * pairs * merged * entry_bytes)?, rows * pairs * 2 * kept);
        Launch::new("MergeRuns", &[word])
            .spans([Span::of(&entries), Span::of(&next)])
            .lengths([pairs, kept])
            .numbers([runs, merged, tasks])
            .run(gpu, tasks)?;
        (entries, runs, kept) = (next, pairs, merged);
    }

    Launch::new("ReadRun", &types)
        .spans([Span::dense(x), Span::of(&entries), Span::of(output)])
        .lengths([wanted])
        .numbers([length, kept, rows * wanted, count.is_some().into()])
        .run(gpu, rows * wanted)
}
