use crate::Gpu;
use crate::launch::{BLOCK, Launch, Span, bits_of};
use magnetite_ir::{Buffer, Layout, Program, Result, Tensor};
use smallvec::SmallVec;

/// From here a thread takes several elements, to keep more loads in flight.
const LARGE: usize = 1 << 19;

pub fn map(gpu: &Gpu, program: &Program, outputs: &mut [&mut Buffer]) -> Result<()> {
    let outputs: SmallVec<_, 4> = outputs.iter().map(|output| Span::of(output)).collect();
    let each = if program.size < LARGE { 1 } else { 4 };
    let mut launch = Launch::new("Map", &[]);
    launch.specialized(each).program(program, &outputs).numbers([program.size]);
    for &output in &outputs {
        launch.spans([output]);
    }
    launch.run(gpu, program.size.div_ceil(each * BLOCK) * BLOCK)
}

pub fn copy(gpu: &Gpu, source: &Tensor, target: &mut Buffer, window: &Layout) -> Result<()> {
    let size = window.shape.size();
    Launch::new("Copy", &[bits_of(source.dtype)])
        .ranked_view(Span::of(&source.buffer), &source.layout)
        .ranked_view(Span::of(target), window)
        .numbers([size])
        .run(gpu, size)
}
