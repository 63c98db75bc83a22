//! Kernels that sum a row up, and then make its results element by element. Their inputs may have
//! any layout, and half floats are only ever wide a block at a time.

mod block;
mod norm;
mod softmax;

pub use norm::{LayerNorm, NormSlope};
pub use softmax::{Softmax, SoftmaxSlope};

use super::fold::{DEPTH, LANES};
use crate::elementwise::{Reader, convert_run};
use crate::math::Real;
use crate::memory::scratch;
use crate::simd::Ahead;
use crate::threads::{GRAIN, for_chunks, items_per_task, try_for_chunks};
use block::{Block, Facts, Next, ROWS};
use bytemuck::cast_slice_mut;
use magnetite_ir::{Buffer, DType, Element, Layout, Result, Tensor, bf16, f16};
use std::ops::Range;

/// Short rows go in blocks of about this many elements.
const BLOCK: usize = 1536;
/// A longer row is cut into pieces.
const LONG: usize = LANES * DEPTH;
const PIECE: usize = 2048;

pub trait RowKernel<T: Real, const N: usize>: Sync {
    /// Whether `finish` reads what `summarise` left in the output.
    fn keeps(&self) -> bool {
        false
    }

    fn summarise(&self, block: &mut Block<T, N>, facts: &mut Facts<T>, output: &mut [T]);

    /// Turns the facts of each piece of a row into those that finish it.
    fn merge(&self, pieces: &mut [Summary]);

    fn finish(&self, block: &mut Block<T, N>, facts: &mut Facts<T>, output: &mut [T]);
}

/// The facts of a piece, and its share of the row.
#[derive(Clone, Copy)]
pub struct Summary {
    facts: [f64; 4],
    share: f64,
}

/// Works along the last axis of the first `N` inputs. The output has the dtype of the first.
pub fn by_rows<T: Real, const N: usize>(
    kernel: &dyn RowKernel<T, N>,
    inputs: &[Tensor],
    output: &mut Buffer,
) -> Result<()> {
    let job = Job {
        kernel,
        inputs: std::array::from_fn(|index| (&inputs[index], inputs[index].layout.merged())),
        length: *inputs[0].layout.shape.last().expect("it has an axis"),
    };
    match inputs[0].dtype {
        DType::F16 => job.run::<f16>(output.elements_mut()),
        DType::BF16 => job.run::<bf16>(output.elements_mut()),
        _ => job.run::<T>(output.elements_mut()),
    }
}

struct Job<'a, T, const N: usize> {
    kernel: &'a dyn RowKernel<T, N>,
    /// Each with its layout merged.
    inputs: [(&'a Tensor, Layout); N],
    length: usize,
}

struct Piece<'a, H, T> {
    columns: Range<usize>,
    output: &'a mut [H],
    /// Room for what the kernel keeps, unless the output serves.
    kept: Option<&'a mut [T]>,
    facts: [T; 4],
}

impl<T: Real, const N: usize> Job<'_, T, N> {
    fn run<H: Element>(&self, output: &mut [H]) -> Result<()> {
        let length = self.length;
        if length <= LONG {
            let size = BLOCK.div_ceil(length).min(ROWS) * length;
            for_chunks(output, items_per_task(size) * size, |start, chunk| {
                self.short_rows(start, size, chunk)
            });
            return Ok(());
        }
        // A few very long rows are each shared among threads instead.
        let is_shared = output.len() < 8 * length && length > 4 * GRAIN;
        let task = if is_shared { output.len() } else { items_per_task(length) * length };
        try_for_chunks(output, task, |start, chunk| {
            let mut rows = (start..).step_by(length).zip(chunk.chunks_exact_mut(length));
            rows.try_for_each(|(start, row)| self.long_row(start, row))
        })
    }

    fn short_rows<H: Element>(&self, start: usize, size: usize, output: &mut [H]) {
        let (mut source, facts) = (Source::new(&self.inputs), &mut [[T::ZERO; ROWS]; 4]);
        let mut spare = Vec::new();
        for (start, output) in (start..).step_by(size).zip(output.chunks_mut(size)) {
            let block = &mut source.block(start, 0..self.length, output);
            write(output, None, &mut spare, |output| {
                self.kernel.summarise(block, facts, output);
                self.kernel.finish(block, facts, output);
            });
        }
    }

    fn long_row<H: Element>(&self, start: usize, row: &mut [H]) -> Result<()> {
        let (keeps, is_narrow) = (self.kernel.keeps(), H::DTYPE != T::DTYPE);
        let mut room = scratch::<T>(if keeps && is_narrow { row.len() } else { 0 })?;
        let mut kept = room.elements_mut().chunks_mut(PIECE);
        let mut pieces: Vec<_> = ((0..).step_by(PIECE).zip(row.chunks_mut(PIECE)))
            .map(|(first, output)| {
                let columns = first..first + output.len();
                Piece { columns, output, kept: kept.next(), facts: [T::ZERO; 4] }
            })
            .collect();
        self.each_piece(start, &mut pieces, |block, facts, piece, spare| {
            let output = match &mut piece.kept {
                Some(kept) => kept,
                None if keeps => cast_slice_mut(piece.output),
                None => with_room(spare, piece.columns.len()),
            };
            self.kernel.summarise(block, facts, output);
            piece.facts = [0, 1, 2, 3].map(|fact| facts[fact][0]);
        });
        let summary = |piece: &Piece<H, T>| Summary {
            facts: piece.facts.map(T::wide),
            share: piece.columns.len() as f64 / self.length as f64,
        };
        let mut summaries: Vec<_> = pieces.iter().map(summary).collect();
        self.kernel.merge(&mut summaries);
        self.each_piece(start, &mut pieces, |block, facts, piece, spare| {
            let merged = summaries[piece.columns.start / PIECE].facts;
            facts.iter_mut().zip(merged).for_each(|(fact, merged)| fact[0] = T::of(merged));
            let finish = |output: &mut [T]| self.kernel.finish(block, facts, output);
            write(piece.output, piece.kept.as_deref_mut(), spare, finish);
        });
        Ok(())
    }

    /// Shares out the pieces of the row that begins at `start`.
    fn each_piece<H: Element>(
        &self,
        start: usize,
        pieces: &mut [Piece<H, T>],
        visit: impl Fn(&mut Block<T, N>, &mut Facts<T>, &mut Piece<H, T>, &mut Vec<T>) + Sync,
    ) {
        for_chunks(pieces, 2 * items_per_task(PIECE), |_, pieces| {
            let (mut source, facts) = (Source::new(&self.inputs), &mut [[T::ZERO; ROWS]; 4]);
            let mut spare = Vec::new();
            for piece in pieces {
                let block = &mut source.block(start, piece.columns.clone(), piece.output);
                visit(block, facts, piece, &mut spare);
            }
        })
    }
}

/// One task's way to the inputs: a reader and a register for each.
struct Source<'a, T, const N: usize>([(Reader<'a>, Vec<T>); N]);

impl<'a, T: Real, const N: usize> Source<'a, T, N> {
    fn new(inputs: &'a [(&Tensor, Layout); N]) -> Self {
        Self(inputs.each_ref().map(|(x, layout)| (Reader::new(x, layout), Vec::new())))
    }

    /// What makes `output`, from some columns of the rows that begin at `start`.
    fn block<H>(&mut self, start: usize, columns: Range<usize>, output: &[H]) -> Block<'_, T, N> {
        let (start, size) = (start + columns.start, output.len());
        let (mut inputs, mut next) = ([&[][..]; N], Next([Ahead::NONE; N], Ahead::after(output)));
        for (index, (reader, register)) in self.0.iter_mut().enumerate() {
            next.0[index] = reader.ahead(start + size, size);
            inputs[index] = match reader.dense() {
                Some(elements) => &elements[start..][..size],
                None => reader.read(start, with_room(register, size)),
            };
        }
        Block { inputs, rows: size / columns.len(), columns, next }
    }
}

fn with_room<T: Real>(spare: &mut Vec<T>, size: usize) -> &mut [T] {
    spare.resize(size, T::ZERO);
    spare
}

/// Has `make` write the output as `T`. If that is wider, it does so in `kept` or else in `spare`.
fn write<H: Element, T: Real>(
    output: &mut [H],
    kept: Option<&mut [T]>,
    spare: &mut Vec<T>,
    make: impl FnOnce(&mut [T]),
) {
    if H::DTYPE == T::DTYPE {
        return make(cast_slice_mut(output));
    }
    let wide = kept.unwrap_or_else(|| with_room(spare, output.len()));
    make(wide);
    convert_run(wide, output);
}
