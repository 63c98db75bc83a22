//! Folds of many rows, which share the work of merging their lanes.

use super::{Combine, accumulate, fold};
use crate::math::Number;
use crate::simd::{overlapping, transposed, vectorized};
use pulp::Simd;
use std::hint::{black_box, select_unpredictable};

/// A row of up to this many values is folded in one vector of eight.
const SHORT: usize = 64;

/// Combines neighbours, and then their results, until one is left.
#[inline(always)]
fn in_pairs<T: Number, C: Combine<T>, const N: usize>(mut values: [T; N]) -> T {
    for distance in (0..N.next_power_of_two().ilog2()).map(|level| 1 << level) {
        for index in (distance..N).step_by(2 * distance) {
            values[index - distance] = C::combine(values[index - distance], values[index]);
        }
    }
    values[0]
}

/// Folds each row of a length that [`fold`] takes.
pub fn each_row<T: Number, C: Combine<T>>(values: &[T], length: usize, totals: &mut [T]) {
    match length {
        2 => rows::<T, C, 2>(values, totals),
        3 => rows::<T, C, 3>(values, totals),
        4 => rows::<T, C, 4>(values, totals),
        5 => rows::<T, C, 5>(values, totals),
        6 => rows::<T, C, 6>(values, totals),
        7 => rows::<T, C, 7>(values, totals),
        8 => eights::<T, C>(values.as_chunks().0, totals),
        9..=SHORT if totals.len() >= 8 => short_rows::<T, C>(values, length, totals),
        9.. if length < 128 || C::CHOICE.is_none() => {
            vectorized!(longer_rows::<T, C>(&mut Stored::new(values, length), length, totals))
        }
        _ => vectorized!(for (total, row) in totals.iter_mut().zip(values.chunks_exact(length)) {
            *total = fold::<T, C>(row);
        }),
    }
}

/// Folds each row of `N` values. A vector takes one from each of several rows.
#[inline(never)]
fn rows<T: Number, C: Combine<T>, const N: usize>(values: &[T], totals: &mut [T]) {
    vectorized!(for (total, row) in totals.iter_mut().zip(values.as_chunks::<N>().0) {
        *total = in_pairs::<T, C, N>(*row);
    })
}

/// The same for rows of eight.
#[inline(never)]
fn eights<T: Number, C: Combine<T>>(rows: &[[T; 8]], totals: &mut [T]) {
    vectorized!(|simd| {
        let (groups, rest) = totals.as_chunks_mut::<8>();
        for (totals, rows) in groups.iter_mut().zip(rows.as_chunks::<8>().0) {
            *totals = of_square::<T, C>(simd, rows);
        }
        for (total, row) in rest.iter_mut().zip(&rows[8 * groups.len()..]) {
            *total = in_pairs::<T, C, 8>(*row);
            black_box(());
        }
    })
}

#[inline(always)]
fn of_square<T: Number, C: Combine<T>>(simd: impl Simd, rows: &[[T; 8]; 8]) -> [T; 8] {
    let (columns, mut totals) = (transposed(simd, rows.each_ref()), rows[0]);
    for lane in 0..8 {
        totals[lane] = in_pairs::<T, C, 8>(std::array::from_fn(|column| columns[column][lane]));
    }
    totals
}

/// As [`longer_rows`], but eight rows share each round of the loop.
#[inline(never)]
fn short_rows<T: Number, C: Combine<T>>(values: &[T], length: usize, totals: &mut [T]) {
    #[inline(always)]
    fn all<T: Number, C: Combine<T>>(
        simd: impl Simd,
        values: &[T],
        length: usize,
        totals: &mut [T],
    ) {
        for first in overlapping(totals.len(), 8) {
            let group = &values[first * length..][..8 * length];
            let mut rows = [Stored::new(group, length); 8];
            let mut lanes = [[T::ZERO; 8]; 8];
            for row in 0..8 {
                rows[row].turn_to(row);
                lanes[row] = rows[row].at(0);
            }
            for round in 1..length / 8 {
                for row in 0..8 {
                    accumulate::<T, C>(&mut lanes[row], &rows[row].at::<8>(8 * round));
                }
                black_box(());
            }
            if !length.is_multiple_of(8) {
                for row in 0..8 {
                    take_rest::<T, C>(&mut lanes[row], &mut rows[row], length);
                }
            }
            totals[first..][..8].copy_from_slice(&of_square::<T, C>(simd, &lanes));
        }
    }
    vectorized!(|simd| all::<T, C>(simd, values, length, totals))
}

/// Rows of values, which may be computed as they are read.
pub trait Rows<T> {
    fn turn_to(&mut self, row: usize);

    /// The values of that row from a column.
    fn at<const W: usize>(&mut self, column: usize) -> [T; W];
}

#[derive(Clone, Copy)]
pub struct Stored<'a, T> {
    all: &'a [T],
    row: &'a [T],
}

impl<'a, T> Stored<'a, T> {
    #[inline(always)]
    pub fn new(all: &'a [T], length: usize) -> Self {
        Self { all, row: &all[..length] }
    }
}

impl<T: Copy> Rows<T> for Stored<'_, T> {
    #[inline(always)]
    fn turn_to(&mut self, row: usize) {
        self.row = &self.all[row * self.row.len()..][..self.row.len()];
    }

    #[inline(always)]
    fn at<const W: usize>(&mut self, column: usize) -> [T; W] {
        *self.row[column..].first_chunk().expect("the row has them")
    }
}

/// Folds each row of at least eight values to eight lanes, and then eight such rows together.
#[inline(always)]
pub fn longer_rows<T: Number, C: Combine<T>>(
    rows: &mut impl Rows<T>,
    length: usize,
    totals: &mut [T],
) {
    let mut lanes = [[T::ZERO; 8]; 16];
    for (group, totals) in totals.chunks_mut(16).enumerate() {
        let lanes = &mut lanes[..totals.len()];
        for (index, lanes) in lanes.iter_mut().enumerate() {
            rows.turn_to(16 * group + index);
            *lanes = to_eight::<T, C>(rows, length);
        }
        eights::<T, C>(lanes, totals);
    }
}

#[inline(always)]
pub fn to_eight<T: Number, C: Combine<T>>(row: &mut impl Rows<T>, length: usize) -> [T; 8] {
    let (mut lanes, mut column) = if length <= SHORT {
        (row.at(0), 8)
    } else {
        (of_fours::<T, C>(row, length), length / 32 * 32)
    };
    while column + 8 <= length {
        accumulate::<T, C>(&mut lanes, &row.at::<8>(column));
        column += 8;
        // Keeps the compiler from vectorising across rounds.
        black_box(());
    }
    if column < length {
        take_rest::<T, C>(&mut lanes, row, length);
    }
    lanes
}

/// Combines what follows a row's whole rounds of eight.
#[inline(always)]
fn take_rest<T: Number, C: Combine<T>>(lanes: &mut [T; 8], row: &mut impl Rows<T>, length: usize) {
    let last = row.at::<8>(length - 8);
    for lane in 0..8 {
        let is_new = lane as u32 + (length % 8) as u32 >= 8;
        lanes[lane] =
            C::combine(lanes[lane], select_unpredictable(is_new, last[lane], C::IDENTITY));
    }
}

/// Folds a row's whole rounds of 32. Four vectors hide an addition's latency, and stay in registers.
#[inline(always)]
fn of_fours<T: Number, C: Combine<T>>(row: &mut impl Rows<T>, length: usize) -> [T; 8] {
    let mut lanes = row.at::<32>(0);
    for round in 1..length / 32 {
        let values = row.at::<32>(32 * round);
        for lane in 0..32 {
            lanes[lane] = C::combine(lanes[lane], values[lane]);
        }
        black_box(());
    }
    // Seeing the merge, the compiler would shuffle the lanes in every round.
    let (lanes, mut eight) = (black_box(lanes), [T::ZERO; 8]);
    for lane in 0..8 {
        eight[lane] =
            in_pairs::<T, C, 4>([lanes[lane], lanes[lane + 8], lanes[lane + 16], lanes[lane + 24]]);
    }
    eight
}
