//! Some rows that stay in the first-level cache, and the passes that kernels make over them.

// Counted loops unroll into registers; iterators over an array may leave it in memory.
#![allow(clippy::needless_range_loop)]

use crate::kernels::fold::{Combine, Rows, Sum, accumulate, each_row, longer_rows};
use crate::math::Real;
use crate::simd::{Ahead, Aligned, Move, copy_run, vectorized};
use std::array::from_fn;
use std::ops::Range;

/// The most rows of a block.
pub const ROWS: usize = 64;

/// Four numbers about each row, which mean what its kernel chooses.
pub type Facts<T> = [[T; ROWS]; 4];

/// Rows shorter than this would leave vectors idle.
const NARROW: usize = 12;

/// Whole rows of each input, or a piece of one row. Narrow rows are held column after column, and so
/// is their output.
pub struct Block<'a, T, const N: usize> {
    pub inputs: [&'a [T]; N],
    /// Those of its columns, for a kernel that has any.
    pub factors: [&'a [T]; 2],
    pub columns: Range<usize>,
    pub rows: usize,
    pub next: Next<N>,
}

/// The next block's inputs and output.
#[derive(Clone, Copy)]
pub struct Next<const N: usize>(pub [Ahead; N], pub Ahead);

impl<const N: usize> Next<N> {
    pub const NONE: Self = Self([Ahead::NONE; N], Ahead::NONE);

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
        let (length, totals) = (self.columns.len(), &mut totals[..self.rows]);
        if length >= NARROW {
            return each_row::<T, C>(values, length, totals);
        }
        vectorized!({
            totals.fill(C::IDENTITY);
            for column in 0..length {
                accumulate::<T, C>(totals, &values[column * self.rows..]);
            }
        })
    }

    /// Lends `work` a block that is held row after row, and its output, as its width requires.
    pub fn arrange(
        &mut self,
        room: &mut Aligned<T>,
        output: &mut [T],
        work: impl FnOnce(&mut Block<T, N>, &mut [T]),
    ) {
        let (rows, length, size) = (self.rows, self.columns.len(), output.len());
        if length >= NARROW || rows == 1 {
            return work(self, output);
        }
        let (turned, room) = room.of((N + 1) * size).split_at_mut(size);
        let mut inputs = self.inputs;
        for (input, room) in inputs.iter_mut().zip(room.chunks_exact_mut(size)) {
            Move::all(&[Move::transposing([rows, length])], input, room);
            *input = room;
        }
        work(&mut Block { inputs, columns: 0..length, ..*self }, turned);
        Move::all(&[Move::transposing([length, rows])], turned, output);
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
            if length >= NARROW {
                longer_rows::<T, Sum>(&mut terms, length, totals);
            } else {
                terms.by_columns(self.rows, totals, 0, T::plus);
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
            if length >= NARROW {
                for row in 0..self.rows {
                    terms.turn_to(row);
                    update_row(&mut output[row * length..][..length], &mut terms, &combine);
                }
            } else {
                terms.by_columns(self.rows, output, self.rows, &combine);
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

impl<T: Real, F: Fn([T; 4], [T; K]) -> T, const K: usize, const N: usize> Terms<'_, T, F, K, N> {
    /// Combines each column of narrow rows into `targets`, `pitch` further on than the last.
    #[inline(always)]
    fn by_columns(
        &self,
        rows: usize,
        targets: &mut [T],
        pitch: usize,
        combine: impl Fn(T, T) -> T,
    ) {
        assert!(rows <= ROWS);
        let mut repeated = [[T::ZERO; ROWS]; K];
        for column in 0..self.length {
            let mut operands = self.operands;
            for (operand, repeated) in operands.iter_mut().zip(&mut repeated) {
                if operand.len() == self.length {
                    *repeated = [operand[column]; ROWS];
                    *operand = repeated;
                } else {
                    *operand = &operand[column * rows..];
                }
                *operand = &operand[..rows];
            }
            let targets = &mut targets[column * pitch..][..rows];
            for row in 0..rows {
                let (facts, elements) =
                    (from_fn(|fact| self.facts[fact][row]), from_fn(|k| operands[k][row]));
                targets[row] = combine(targets[row], (self.function)(facts, elements));
            }
        }
    }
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
    let last = row.len() - 8;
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
