//! Kernels that sum a row up, and then make its results element by element. Their inputs may have
//! any layout, and half floats are only ever wide a block at a time.

mod block;
mod norm;
mod softmax;

pub use norm::{LayerNorm, NormSlope};
pub use softmax::{Softmax, SoftmaxSlope};

use super::fold::{DEPTH, LANES};
use super::terms::{Terms, Values};
use crate::elementwise::{Lane, Plan, convert_run};
use crate::math::Real;
use crate::memory::scratch;
use crate::simd::{Ahead, Aligned};
use crate::threads::{self, GRAIN, even_share, for_chunks, items_per_task, try_for_chunks};
use block::{Block, Facts, Next, ROWS};
use bytemuck::cast_slice_mut;
use magnetite_ir::{Buffer, DType, Element, Program, Result, Tensor, bf16, f16};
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

/// Works along the last axis of a tensor. The output has its dtype.
pub fn by_rows<T: Real + Lane>(
    kernel: &dyn RowKernel<T, 1>,
    x: &Tensor,
    output: &mut Buffer,
) -> Result<()> {
    Terms::of(x, |terms| Job::like(x, kernel, [terms]).run_as(x.dtype, output))
}

/// The same for two tensors of one shape.
pub fn by_both_rows<T: Real + Lane>(
    kernel: &dyn RowKernel<T, 2>,
    [x, y]: [&Tensor; 2],
    output: &mut Buffer,
) -> Result<()> {
    Terms::of(x, |first| {
        Terms::of(y, |second| Job::like(x, kernel, [first, second]).run_as(x.dtype, output))
    })
}

/// The same for a program's one output, in rows of this length.
pub fn by_computed_rows<T: Real + Lane>(
    kernel: &dyn RowKernel<T, 1>,
    program: &Program,
    length: usize,
    output: &mut [T],
) -> Result<()> {
    Job { kernel, inputs: [Terms::of_plan(&Plan::new(program, 1))], length }.run(output)
}

struct Job<'a, T, const N: usize> {
    kernel: &'a dyn RowKernel<T, N>,
    inputs: [Terms<'a, T>; N],
    length: usize,
}

struct Piece<'a, H, T> {
    /// Where its row begins.
    row: usize,
    columns: Range<usize>,
    output: &'a mut [H],
    /// Room for what the kernel keeps, unless the output serves.
    kept: Option<&'a mut [T]>,
    facts: [T; 4],
}

impl<'a, T: Real + Lane, const N: usize> Job<'a, T, N> {
    fn like(x: &Tensor, kernel: &'a dyn RowKernel<T, N>, inputs: [Terms<'a, T>; N]) -> Self {
        Self { kernel, inputs, length: *x.layout.shape.last().expect("it has an axis") }
    }

    fn run_as(&self, dtype: DType, output: &mut Buffer) -> Result<()> {
        match dtype {
            DType::F16 => self.run::<f16>(output.elements_mut()),
            DType::BF16 => self.run::<bf16>(output.elements_mut()),
            _ => self.run::<T>(output.elements_mut()),
        }
    }

    #[inline(never)]
    fn run<H: Element>(&self, output: &mut [H]) -> Result<()> {
        let length = self.length;
        if length <= LONG {
            let size = BLOCK.div_ceil(length).min(ROWS) * length;
            let task = even_share(output.len(), GRAIN / 2).next_multiple_of(size);
            for_chunks(output, task, |start, chunk| self.short_rows(start, size, chunk));
            return Ok(());
        }
        // A few very long rows are shared among threads instead, and all at once unless what the
        // kernel keeps of one would leave the cache meanwhile.
        let is_shared = output.len() < 8 * length && length > 4 * GRAIN;
        let task = if is_shared { output.len() } else { items_per_task(length) * length };
        let together = if is_shared && !self.kernel.keeps() { task } else { length };
        try_for_chunks(output, task, |start, chunk| {
            let mut groups = (start..).step_by(together).zip(chunk.chunks_exact_mut(together));
            groups.try_for_each(|(start, rows)| self.long_rows(start, rows))
        })
    }

    fn short_rows<H: Element>(&self, start: usize, size: usize, output: &mut [H]) {
        let (mut source, facts) = (Source(self.inputs.map(Values::new)), &mut [[T::ZERO; ROWS]; 4]);
        let (mut spare, mut room) = (Vec::new(), Aligned::default());
        for (start, output) in (start..).step_by(size).zip(output.chunks_mut(size)) {
            let block = &mut source.block(start, 0..self.length, output);
            write(output, None, &mut spare, |output| {
                block.arrange(&mut room, output, |block, output| {
                    self.kernel.summarise(block, facts, output);
                    self.kernel.finish(block, facts, output);
                })
            });
        }
    }

    fn long_rows<H: Element>(&self, start: usize, rows: &mut [H]) -> Result<()> {
        let (keeps, is_narrow) = (self.kernel.keeps(), H::DTYPE != T::DTYPE);
        let mut room = scratch::<T>(if keeps && is_narrow { rows.len() } else { 0 })?;
        let (mut kept, count) = (room.elements_mut().chunks_mut(PIECE), rows.len() / self.length);
        let mut rows: Vec<_> =
            rows.chunks_mut(self.length).map(|row| row.chunks_mut(PIECE)).collect();
        // The pieces of the same columns are neighbours, and so share a kernel's factors.
        let mut pieces = Vec::new();
        for columns in threads::pieces(self.length, PIECE) {
            for (row, outputs) in (start..).step_by(self.length).zip(&mut rows) {
                let output = outputs.next().expect("the row has these columns");
                pieces.push(Piece {
                    row,
                    columns: columns.clone(),
                    output,
                    kept: kept.next(),
                    facts: [T::ZERO; 4],
                });
            }
        }
        self.each_piece(&mut pieces, |block, facts, piece, spare| {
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
        for row in 0..count {
            let mut summaries: Vec<_> = pieces[row..].iter().step_by(count).map(summary).collect();
            self.kernel.merge(&mut summaries);
            for (piece, merged) in pieces[row..].iter_mut().step_by(count).zip(summaries) {
                piece.facts = merged.facts.map(T::of);
            }
        }
        self.each_piece(&mut pieces, |block, facts, piece, spare| {
            facts.iter_mut().zip(piece.facts).for_each(|(fact, merged)| fact[0] = merged);
            let finish = |output: &mut [T]| self.kernel.finish(block, facts, output);
            write(piece.output, piece.kept.as_deref_mut(), spare, finish);
        });
        Ok(())
    }

    fn each_piece<H: Element>(
        &self,
        pieces: &mut [Piece<H, T>],
        visit: impl Fn(&mut Block<T, N>, &mut Facts<T>, &mut Piece<H, T>, &mut Vec<T>) + Sync,
    ) {
        for_chunks(pieces, (pieces.len() / 8).max(2 * items_per_task(PIECE)), |_, pieces| {
            let (mut source, facts) =
                (Source(self.inputs.map(Values::new)), &mut [[T::ZERO; ROWS]; 4]);
            let mut spare = Vec::new();
            for piece in pieces {
                let block = &mut source.block(piece.row, piece.columns.clone(), piece.output);
                visit(block, facts, piece, &mut spare);
            }
        })
    }
}

/// One task's way to the inputs.
struct Source<'a, T, const N: usize>([Values<'a, T>; N]);

impl<T: Real + Lane, const N: usize> Source<'_, T, N> {
    /// What makes `output`, from some columns of the rows that begin at `start`.
    fn block<H>(&mut self, start: usize, columns: Range<usize>, output: &[H]) -> Block<'_, T, N> {
        let (start, size) = (start + columns.start, output.len());
        let (mut inputs, mut next) = ([&[][..]; N], Next([Ahead::NONE; N], Ahead::after(output)));
        for (index, values) in self.0.iter_mut().enumerate() {
            next.0[index] = values.ahead(start + size, size);
            inputs[index] = values.at(start..start + size);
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
