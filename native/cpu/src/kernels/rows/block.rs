//! Some rows that stay in the first-level cache, and the passes that kernels make over them.

// Counted loops unroll into registers; iterators over an array may leave it in memory.
#![allow(clippy::needless_range_loop)]

use crate::kernels::fold::{Combine, Rows, Sum, each_row, longer_rows};
use crate::math::Real;
use crate::simd::{Ahead, copy_run, vectorized};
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
    pub next: Next<N>,
}

/// The next block's inputs and output.
#[derive(Clone, Copy)]
pub struct Next<const N: usize>(pub [Ahead; N], pub Ahead);

impl<const N: usize> Next<N> {
    #[inline(always)]
    pub fn fetch<T>(&mut self, count: usize) {
        for input in 0..N {
            self.0[input].fetch::<T>(count);
        }
        self.1.fetch::<T>(count);
    }
}

impl<T: Real, const N: usize> Block<'_, T, N> {
    pub fn fold<C: Combine<T>>(&self, values: &[T], totals: &mut [T; ROWS]) {
        each_row::<T, C>(values, self.columns.len(), &mut totals[..self.rows]);
    }

    /// Sets a fact of each row to the sum of a function of its facts and of the operands' elements.
    /// An operand has as many rows as the block, or one.
    #[inline(never)]
    pub fn sum<const K: usize>(
        &mut self,
        (facts, fact): (&mut Facts<T>, usize),
        operands: [&[T]; K],
        function: impl Fn([T; 4], [T; K]) -> T,
    ) {
        let (length, totals) = (self.columns.len(), &mut [T::ZERO; ROWS][..self.rows]);
        self.next = vectorized!({
            let mut terms = self.terms(facts, operands, &function);
            if length >= 8 {
                longer_rows::<T, Sum>(&mut terms, length, totals);
            } else {
                for (row, total) in totals.iter_mut().enumerate() {
                    terms.turn_to(row);
                    *total =
                        (0..length).fold(T::ZERO, |sum, column| sum + terms.at::<1>(column)[0]);
                }
            }
            terms.next
        });
        copy_run(&mut facts[fact][..self.rows], totals);
    }

    /// Sets the output to such a function.
    pub fn map<const K: usize>(
        &mut self,
        facts: &Facts<T>,
        operands: [&[T]; K],
        output: &mut [T],
        function: impl Fn([T; 4], [T; K]) -> T,
    ) {
        self.update(facts, operands, output, function, |_, term| term)
    }

    /// Combines the output with such a function.
    #[inline(never)]
    pub fn update<const K: usize>(
        &mut self,
        facts: &Facts<T>,
        operands: [&[T]; K],
        output: &mut [T],
        function: impl Fn([T; 4], [T; K]) -> T,
        combine: impl Fn(T, T) -> T,
    ) {
        let length = self.columns.len();
        self.next = vectorized!({
            let mut terms = self.terms(facts, operands, &function);
            for row in 0..self.rows {
                terms.turn_to(row);
                update_row(&mut output[row * length..][..length], &mut terms, &combine);
            }
            terms.next
        })
    }

    #[inline(always)]
    fn terms<'a, F, const K: usize>(
        &self,
        facts: &'a Facts<T>,
        operands: [&'a [T]; K],
        function: &'a F,
    ) -> Terms<'a, T, F, K, N> {
        let (length, row) = (self.columns.len(), ([T::ZERO; 4], operands));
        Terms { facts, operands, function, length, row, next: self.next }
    }
}

/// A function of a block's elements. One pass over it asks for about half of the next block.
struct Terms<'a, T, F, const K: usize, const N: usize> {
    facts: &'a Facts<T>,
    operands: [&'a [T]; K],
    function: &'a F,
    length: usize,
    /// The facts and the operands of the current row.
    row: ([T; 4], [&'a [T]; K]),
    next: Next<N>,
}

impl<T: Real, F: Fn([T; 4], [T; K]) -> T, const K: usize, const N: usize> Rows<T>
    for Terms<'_, T, F, K, N>
{
    #[inline(always)]
    fn turn_to(&mut self, row: usize) {
        self.next.fetch::<T>(16);
        for fact in 0..4 {
            self.row.0[fact] = self.facts[fact][row];
        }
        for k in 0..K {
            let start = if self.operands[k].len() == self.length { 0 } else { row * self.length };
            self.row.1[k] = &self.operands[k][start..][..self.length];
        }
    }

    #[inline(always)]
    fn at<const W: usize>(&mut self, column: usize) -> [T; W] {
        if W >= 32 {
            self.next.fetch::<T>(W / 2);
        }
        let ((facts, mut operands), mut terms) = (self.row, [T::ZERO; W]);
        for k in 0..K {
            operands[k] = &operands[k][column..][..W];
        }
        for lane in 0..W {
            let mut elements = [T::ZERO; K];
            for k in 0..K {
                elements[k] = operands[k][lane];
            }
            terms[lane] = (self.function)(facts, elements);
        }
        terms
    }
}

/// The compiler's own loop would leave much of a short row to single elements.
#[inline(always)]
fn update_row<T: Real>(row: &mut [T], terms: &mut impl Rows<T>, combine: &impl Fn(T, T) -> T) {
    macro_rules! made {
        ($width:literal, $column:expr) => {{
            let (old, mut new) = (&row[$column..][..$width], terms.at::<$width>($column));
            for lane in 0..$width {
                new[lane] = combine(old[lane], new[lane]);
            }
            new
        }};
    }
    let Some(last) = row.len().checked_sub(8) else {
        for column in 0..row.len() {
            [row[column]] = made!(1, column);
        }
        return;
    };
    // The last eight overlap the others, so they are made before those are stored.
    let (end, mut column) = (made!(8, last), 0);
    while column + 32 <= row.len() {
        let part = made!(32, column);
        row[column..][..32].copy_from_slice(&part);
        column += 32;
    }
    while column < last {
        let part = made!(8, column);
        row[column..][..8].copy_from_slice(&part);
        column += 8;
        // Keeps the compiler from vectorising across these, which are few.
        std::hint::black_box(());
    }
    row[last..].copy_from_slice(&end);
}
