//! Kernels that sum a row up, and then make its results element by element. Their inputs may have
//! any layout, and half floats are only ever wide a block at a time.

mod block;
mod norm;
mod softmax;
mod source;

pub use norm::{LayerNorm, NormSlope};
pub use softmax::{Softmax, SoftmaxSlope};

use super::fold::{DEPTH, LANES};
use super::terms::Terms;
use crate::elementwise::{Lane, Plan, convert_run, halves};
use crate::math::Real;
use crate::memory::scratch;
use crate::simd::{Ahead, Aligned};
use crate::threads::{
    self, GRAIN, even_length, even_share, for_chunks, items_per_task, try_for_chunks,
};
use block::{Block, Facts, Next, ROWS};
use bytemuck::{cast, cast_slice_mut};
use magnetite_ir::{Buffer, DType, Element, Program, Result, Tensor, bf16, f16};
use source::Source;
use std::array::from_fn;
use std::ops::Range;

/// Short rows go in blocks of about this many elements.
const BLOCK: usize = 1536;
/// A longer row is cut into pieces.
const LONG: usize = LANES * DEPTH;
const PIECE: usize = 2048;
/// So many long rows would not keep the threads evenly busy.
const FEW: usize = 7;
/// The most long rows that one thread keeps in its cache.
const GROUP: usize = 4;

pub trait RowKernel<T: Real, const N: usize>: Sync {
    /// Whether `finish` reads what `summarise` left in the output.
    fn keeps(&self) -> bool {
        false
    }

    /// Whether `summarise` reads the factors.
    fn weighs(&self) -> bool {
        false
    }

    fn summarise(&self, block: &mut Block<T, N>, facts: &mut Facts<T>, output: &mut [T]);

    /// Turns the facts of each piece of a row into those that finish it.
    fn merge(&self, pieces: &mut [Summary]);

    fn finish(&self, block: &mut Block<T, N>, facts: &mut Facts<T>, output: &mut [T]);

    /// Finishes part of a row straight from float16, if it can. The operands are its inputs, then its
    /// factors.
    fn finish_halves(&self, _facts: [f32; 4], _operands: [&[f16]; 3], _output: &mut [f16]) -> bool {
        false
    }
}

/// The facts of a piece, and its share of the row.
#[derive(Clone, Copy)]
pub struct Summary {
    facts: [f64; 4],
    share: f64,
}

/// Works along the last axis of the first `N` tensors, which have one shape. Any others are its
/// factors, of one row each. The output has the first one's dtype.
pub fn by_rows<T: Real + Lane, const N: usize>(
    kernel: &dyn RowKernel<T, N>,
    tensors: &[Tensor],
    output: &mut Buffer,
) -> Result<()> {
    let length = *tensors[0].layout.shape.last().expect("it has an axis");
    Terms::of_each(tensors, &mut |terms| {
        let (&inputs, factors) = terms.split_first_chunk().expect("the kernel has its inputs");
        let job = Job { kernel, inputs, factors, halves: dense_halves(tensors), length };
        match tensors[0].dtype {
            DType::F16 => job.run::<f16>(output.elements_mut()),
            DType::BF16 => job.run::<bf16>(output.elements_mut()),
            _ => job.run::<T>(output.elements_mut()),
        }
    })
}

/// Their elements, if `finish_halves` may take them.
fn dense_halves(tensors: &[Tensor]) -> Option<[&[f16]; 3]> {
    let suits = |x: &Tensor| x.dtype == DType::F16 && x.layout.is_dense();
    let tensors =
        tensors.as_array().filter(|all| all.iter().all(suits) && halves::has_vectors())?;
    Some(tensors.each_ref().map(Tensor::elements))
}

/// The same for a program's one output, in rows of this length.
pub fn by_computed_rows<T: Real + Lane>(
    kernel: &dyn RowKernel<T, 1>,
    program: &Program,
    length: usize,
    output: &mut [T],
) -> Result<()> {
    Job {
        kernel,
        inputs: [Terms::of_plan(&Plan::new(program, 1))],
        factors: &[],
        halves: None,
        length,
    }
    .run(output)
}

struct Job<'a, T, const N: usize> {
    kernel: &'a dyn RowKernel<T, N>,
    inputs: [Terms<'a, T>; N],
    factors: &'a [Terms<'a, T>],
    halves: Option<[&'a [f16]; 3]>,
    length: usize,
}

#[derive(PartialEq)]
enum Pass {
    Summarising,
    Finishing,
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

impl<T: Real + Lane, const N: usize> Job<'_, T, N> {
    #[inline(never)]
    fn run<H: Element>(&self, output: &mut [H]) -> Result<()> {
        let length = self.length;
        if length <= LONG {
            let size = BLOCK.div_ceil(length).min(ROWS) * length;
            let task = even_share(output.len(), GRAIN / 2).next_multiple_of(size);
            for_chunks(output, task, |start, chunk| self.short_rows(start, size, chunk));
            return Ok(());
        }
        // Rows that go together share the work of converting their factors.
        let converts = self.halves.is_none()
            && self.factors.iter().any(|factors| matches!(factors, Terms::Planned(_)));
        let count = output.len() / length;
        // Very long rows are then shared among threads, as they are if they are few.
        let is_shared = (converts || count <= FEW) && length > 4 * GRAIN;
        let rows = if self.kernel.keeps() {
            // What it keeps of one row would leave the cache meanwhile.
            1
        } else if is_shared {
            even_length(count, FEW)
        } else if converts {
            (count / 4).clamp(1, GROUP)
        } else {
            1
        };
        let together = rows * length;
        let task = if is_shared { output.len() } else { together };
        try_for_chunks(output, task, |start, chunk| {
            let mut groups = (start..).step_by(together).zip(chunk.chunks_mut(together));
            groups.try_for_each(|(start, rows)| self.long_rows(start, rows))
        })
    }

    fn short_rows<H: Element>(&self, start: usize, size: usize, output: &mut [H]) {
        let (mut source, facts) =
            (Source::new(self.inputs, self.factors), &mut [[T::ZERO; ROWS]; 4]);
        let (mut spare, mut room) = (Aligned::default(), Aligned::default());
        for (start, output) in (start..).step_by(size).zip(output.chunks_mut(size)) {
            let next = source.next(start + output.len(), output.len(), Ahead::after(output));
            let block = &mut source.block(start, 0..self.length, output.len(), next);
            if self.halves.is_some() && block.rows == 1 {
                self.kernel.summarise(block, facts, spare.of(output.len()));
                if self.finish_halves(start, 0..self.length, of_first(facts), output) {
                    continue;
                }
            }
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
        self.each_piece(&mut pieces, Pass::Summarising, |block, facts, piece, spare| {
            let output = match &mut piece.kept {
                Some(kept) => kept,
                None if keeps => cast_slice_mut(piece.output),
                None => spare.of(piece.columns.len()),
            };
            self.kernel.summarise(block, facts, output);
            piece.facts = of_first(facts);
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
        self.each_piece(&mut pieces, Pass::Finishing, |block, facts, piece, spare| {
            facts.iter_mut().zip(piece.facts).for_each(|(fact, merged)| fact[0] = merged);
            let finish = |output: &mut [T]| self.kernel.finish(block, facts, output);
            write(piece.output, piece.kept.as_deref_mut(), spare, finish);
        });
        Ok(())
    }

    /// Makes some columns of the row that begins at `row` with no float32 stored, if it can.
    fn finish_halves<H: Element>(
        &self,
        row: usize,
        columns: Range<usize>,
        facts: [T; 4],
        output: &mut [H],
    ) -> bool {
        self.halves.is_some_and(|all| {
            let operands =
                from_fn(|index| &all[index][if index < N { row } else { 0 }..][columns.clone()]);
            self.kernel.finish_halves(cast(facts), operands, cast_slice_mut(output))
        })
    }

    fn each_piece<H: Element>(
        &self,
        pieces: &mut [Piece<H, T>],
        pass: Pass,
        visit: impl Fn(&mut Block<T, N>, &mut Facts<T>, &mut Piece<H, T>, &mut Aligned<T>) + Sync,
    ) {
        let (reads_factors, writes) = match pass {
            Pass::Summarising => (self.kernel.weighs(), self.kernel.keeps()),
            Pass::Finishing => (true, true),
        };
        // Each task sets up its own conversions, so those of several rows are longer.
        let rows = pieces.len() / self.length.div_ceil(PIECE);
        let share = even_share(pieces.len(), rows.min(GROUP) * items_per_task(PIECE));
        for_chunks(pieces, share, |_, pieces| {
            let mut source =
                Source::new(self.inputs, if reads_factors { self.factors } else { &[] });
            let (facts, mut spare) = (&mut [[T::ZERO; ROWS]; 4], Aligned::default());
            let mut pieces = pieces.iter_mut().peekable();
            while let Some(piece) = pieces.next() {
                let (row, columns) = (piece.row, piece.columns.clone());
                if pass == Pass::Finishing
                    && self.finish_halves(row, columns.clone(), piece.facts, piece.output)
                {
                    continue;
                }
                let next = pieces.peek().map_or(Next::NONE, |next| {
                    let size = next.output.len();
                    let output = Ahead::of(next.output.as_ptr(), if writes { size } else { 0 });
                    source.next(next.row + next.columns.start, size, output)
                });
                let block = &mut source.block(row, columns, piece.output.len(), next);
                visit(block, facts, piece, &mut spare);
            }
        })
    }
}

/// Those of a block's first row.
fn of_first<T: Copy>(facts: &Facts<T>) -> [T; 4] {
    from_fn(|fact| facts[fact][0])
}

/// Has `make` write the output as `T`. If that is wider, it does so in `kept` or else in `spare`.
fn write<H: Element, T: Real>(
    output: &mut [H],
    kept: Option<&mut [T]>,
    spare: &mut Aligned<T>,
    make: impl FnOnce(&mut [T]),
) {
    if H::DTYPE == T::DTYPE {
        return make(cast_slice_mut(output));
    }
    let wide = kept.unwrap_or_else(|| spare.of(output.len()));
    make(wide);
    convert_run(wide, output);
}
