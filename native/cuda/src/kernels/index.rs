use crate::Gpu;
use crate::launch::{Launch, Span, bits_of, type_of};
use magnetite_ir::{Buffer, Result, Tensor};

/// Runs a kernel that starts with `Indices`, on a thread for each of `(batch, count, width)`.
fn run<'a, const N: usize>(
    gpu: &Gpu,
    mut launch: Launch<'a>,
    indices: &'a Tensor,
    [batch, count, width]: [usize; 3],
    rows: usize,
    spans: [Span<'a>; N],
) -> Result<()> {
    let size = batch * count * width;
    // One row of indices may serve every batch.
    let batch_stride = if indices.layout.shape.size() == count { 0 } else { count };
    launch.spans([Span::dense(indices)]).lengths([count, width]);
    launch.numbers([rows, batch_stride, size]).spans(spans).run(gpu, size)
}

pub fn gather(gpu: &Gpu, x: &Tensor, indices: &Tensor, output: &mut Buffer) -> Result<()> {
    let ([batch, rows, width], count) = (x.layout.shape.around(1), indices.layout.shape[1]);
    let launch = Launch::new("Gather", &[bits_of(x.dtype)]);
    run(gpu, launch, indices, [batch, count, width], rows, [Span::dense(x), Span::of(output)])
}

pub fn put_rows(gpu: &Gpu, x: &Tensor, indices: &Tensor, target: &mut Buffer) -> Result<()> {
    let lengths @ [_, _, width] = x.layout.shape.around(0);
    let rows = target.bytes() / x.dtype.width() / width;
    let launch = Launch::new("PutRows", &[bits_of(x.dtype)]);
    run(gpu, launch, indices, lengths, rows, [Span::dense(x), Span::of(target)])
}

pub fn scatter_add(
    gpu: &Gpu,
    x: &Tensor,
    indices: &Tensor,
    rows: usize,
    output: &mut Buffer,
) -> Result<()> {
    gpu.fill(output, 0)?;
    let launch = Launch::new("ScatterAdd", &[type_of(x.dtype)]);
    run(gpu, launch, indices, x.layout.shape.around(1), rows, [Span::dense(x), Span::of(output)])
}

pub fn owners(gpu: &Gpu, indices: &Tensor, rows: usize, output: &mut Buffer) -> Result<()> {
    gpu.fill(output, u8::MAX)?;
    let launch = Launch::new("Owners", &["i64"]);
    run(gpu, launch, indices, indices.layout.shape.around(1), rows, [Span::of(output)])
}
