//! Some rows that stay in the first-level cache, and the passes that kernels make over them.

// Counted loops unroll into registers; iterators over an array may leave it in memory.
#![allow(clippy::needless_range_loop)]

use crate::kernels::fold::{Combine, Sum, each_row};
use crate::math::Real;
use crate::simd::{Ahead, vectorized};
use std::ops::Range;

/// The most rows of a block.
pub const ROWS: usize = 64;

/// Four numbers about each row, which mean what its kernel chooses.
pub type Facts<T> = [[T; ROWS]; 4];

/// Whole rows of each input, or a piece of one row.
pub struct Block<'a, T, const N: usize> {
    pub inputs: [&'a [T]; N],
    pub columns: Range<usize>,
    pub rows: usize,
    /// The next block's inputs and output.
    pub ahead: ([Ahead; N], Ahead),
}

impl<T: Real, const N: usize> Block<'_, T, N> {
    /// Asks for some of the next block.
    #[inline(always)]
    pub fn fetch(&mut self, count: usize) {
        self.ahead.0.iter_mut().chain([&mut self.ahead.1]).for_each(|next| next.fetch::<T>(count));
    }

    pub fn fold<C: Combine<T>>(&mut self, values: &[T], totals: &mut [T; ROWS]) {
        self.fetch(256);
        each_row::<T, C>(values, self.columns.len(), &mut totals[..self.rows]);
    }

    pub fn mean(&mut self, values: &[T], means: &mut [T; ROWS]) {
        self.fold::<Sum>(values, means);
        let length = T::of(self.columns.len() as f64);
        means[..self.rows].iter_mut().for_each(|mean| *mean = *mean / length);
    }

    /// Replaces each element of `output` with a function of its row's facts, of itself, and of
    /// operands that have as many rows or one.
    #[inline(never)]
    pub fn map<const K: usize>(
        &mut self,
        facts: &Facts<T>,
        operands: [&[T]; K],
        output: &mut [T],
        function: impl Fn([T; 4], T, [T; K]) -> T,
    ) {
        self.fetch(256);
        let length = self.columns.len();
        let pitches = operands.map(|operand| if operand.len() == length { 0 } else { length });
        vectorized!(for (index, row) in output.chunks_exact_mut(length).enumerate() {
            let mut own = operands;
            for k in 0..K {
                own[k] = &operands[k][index * pitches[k]..][..length];
            }
            let facts = [facts[0][index], facts[1][index], facts[2][index], facts[3][index]];
            map_row(own, row, #[inline(always)] |y, x| function(facts, y, x));
        })
    }
}

#[inline(always)]
fn map_row<T: Real, const K: usize>(
    operands: [&[T]; K],
    row: &mut [T],
    function: impl Fn(T, [T; K]) -> T,
) {
    if !(8..128).contains(&row.len()) {
        return map_run(operands, 0, row, &function);
    }
    // The compiler's own loop would leave much of such a row to single elements. The last eight
    // overlap the others, so they are made first.
    let last = row.len() - 8;
    let mut end = *row.last_chunk::<8>().expect("it has eight");
    map_run(operands, last, &mut end, &function);
    for (index, eight) in row[..last + 7].as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut made = *eight;
        map_run(operands, 8 * index, &mut made, &function);
        *eight = made;
        std::hint::black_box(());
    }
    row[last..].copy_from_slice(&end);
}

#[inline(always)]
fn map_run<T: Real, const K: usize>(
    mut operands: [&[T]; K],
    start: usize,
    run: &mut [T],
    function: &impl Fn(T, [T; K]) -> T,
) {
    for k in 0..K {
        operands[k] = &operands[k][start..][..run.len()];
    }
    for index in 0..run.len() {
        let mut elements = [T::ZERO; K];
        for k in 0..K {
            elements[k] = operands[k][index];
        }
        run[index] = function(run[index], elements);
    }
}
