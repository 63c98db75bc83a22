//! Folds of slices, in independent lanes that become vectors.

// Counted loops unroll into registers; iterators over an array may leave it in memory.
#![allow(clippy::needless_range_loop)]

use crate::math::{self, Number};

use crate::simd::{Ahead, transposed, vectorized};
use pulp::Simd;
use std::cmp::Ordering;
use std::hint::{black_box, select_unpredictable};

/// An associative way to combine elements.
pub trait Combine<T: Number> {
    const IDENTITY: T;
    /// If it gives one of its operands, the order that the first then has to the second.
    const CHOICE: Option<Ordering>;
    fn combine(a: T, b: T) -> T;
}

macro_rules! combiners {
    ($($name:ident: $identity:ident, $combine:path, $choice:expr;)+) => {$(
        pub struct $name;

        impl<T: Number> Combine<T> for $name {
            const IDENTITY: T = T::$identity;
            const CHOICE: Option<Ordering> = $choice;

            #[inline(always)]
            fn combine(a: T, b: T) -> T {
                $combine(a, b)
            }
        }
    )+};
}

combiners! {
    Sum: ZERO, T::plus, None;
    Max: LOWEST, math::max, Some(Ordering::Greater);
    Min: HIGHEST, math::min, Some(Ordering::Less);
}

/// Enough lanes to hide an addition's latency in the widest vectors.
pub const LANES: usize = 64;

/// The most values that one lane takes in turn before partial results merge.
///
/// One running float32 total would stop counting ones at 2^24. Here a value is rounded at most
/// `DEPTH` times on each of about `log(n) / log(DEPTH)` levels.
pub const DEPTH: usize = 256;

/// A row of up to this many values is folded in one vector of eight.
const SHORT: usize = 64;

/// Combines `values` into as many of `totals`.
#[inline(always)]
pub fn accumulate<T: Number, C: Combine<T>>(totals: &mut [T], values: &[T]) {
    totals.iter_mut().zip(values).for_each(|(total, &value)| *total = C::combine(*total, value));
}

/// Deals whole rounds of `values` to the lanes. Four rounds combine first, so that the
/// lanes, which the compiler may keep in memory, are visited less often.
#[inline(always)]
pub fn deal<T: Number, C: Combine<T>>(lanes: &mut [T; LANES], values: &[T], mut ahead: Ahead) {
    let (fours, rest) = values.as_chunks::<LANES>().0.as_chunks::<4>();
    for [a, b, c, d] in fours {
        ahead.fetch::<T>(4 * LANES);
        for lane in 0..LANES {
            let (front, back) = (C::combine(a[lane], b[lane]), C::combine(c[lane], d[lane]));
            lanes[lane] = C::combine(lanes[lane], C::combine(front, back));
        }
    }
    for round in rest {
        accumulate::<T, C>(lanes, round);
    }
}

/// Merges `rows` rows, a power of two, into the first.
#[inline(always)]
pub fn merge<T: Number, C: Combine<T>>(totals: &mut [T], rows: usize) {
    let mut half = totals.len();
    for _ in 0..rows.ilog2() {
        half /= 2;
        let (low, high) = totals.split_at_mut(half);
        accumulate::<T, C>(low, &high[..half]);
    }
}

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

/// As [`longer_rows`], but eight rows share each round of the loop. The last eight overlap others.
#[inline(never)]
fn short_rows<T: Number, C: Combine<T>>(values: &[T], length: usize, totals: &mut [T]) {
    #[inline(always)]
    fn all<T: Number, C: Combine<T>>(
        simd: impl Simd,
        values: &[T],
        length: usize,
        totals: &mut [T],
    ) {
        let last = totals.len() - 8;
        for first in (0..totals.len()).step_by(8).map(|first| first.min(last)) {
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
struct Stored<'a, T> {
    all: &'a [T],
    row: &'a [T],
}

impl<'a, T> Stored<'a, T> {
    #[inline(always)]
    fn new(all: &'a [T], length: usize) -> Self {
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
fn to_eight<T: Number, C: Combine<T>>(row: &mut impl Rows<T>, length: usize) -> [T; 8] {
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

/// The fold of the lanes, and of less than a round of other values.
#[inline(always)]
pub fn finish<T: Number, C: Combine<T>>(mut lanes: [T; LANES], rest: &[T]) -> T {
    merge::<T, C>(&mut lanes, LANES);
    C::combine(lanes[0], fold::<T, C>(rest))
}

/// The fold of at most `LANES * DEPTH` values.
#[inline(always)]
pub fn fold<T: Number, C: Combine<T>>(values: &[T]) -> T {
    if values.len() < 8 {
        return values.iter().fold(C::IDENTITY, |total, &value| C::combine(total, value));
    }
    let quick =
        if size_of::<T>() > 4 { extreme::<T, C, 16>(values) } else { extreme::<T, C, 32>(values) };
    if let Some(extreme) = quick {
        return extreme;
    }
    // Seeing what follows, the compiler would choose narrower vectors for all of it.
    let mut lanes =
        black_box(to_eight::<T, C>(&mut Stored::new(values, values.len()), values.len()));
    merge::<T, C>(&mut lanes, 8);
    lanes[0]
}

/// The fold of at least `W` values, if it is a choice and they have no NaN. Sums beside the choices
/// find that sooner than a test of each value does.
#[inline(always)]
fn extreme<T: Number, C: Combine<T>, const W: usize>(values: &[T]) -> Option<T> {
    let (order, last) = (C::CHOICE?, values.last_chunk::<W>()?);
    let choose = |a: T, b: T| if if order.is_gt() { a > b } else { a < b } { a } else { b };
    let (mut lanes, mut sums) = (*last, *last);
    for round in values.as_chunks::<W>().0 {
        for lane in 0..W {
            (lanes[lane], sums[lane]) =
                (choose(lanes[lane], round[lane]), sums[lane].plus(round[lane]));
        }
    }
    // As in `fold`: the merge of wide lanes would make the compiler shuffle them in every round.
    if size_of::<T>() > 4 {
        (lanes, sums) = black_box((lanes, sums));
    }
    for level in 1..=W.ilog2() {
        for lane in 0..W >> level {
            lanes[lane] = choose(lanes[lane], lanes[lane + (W >> level)]);
        }
    }
    sums.iter().fold(true, |all, sum| all & !sum.is_unordered()).then_some(lanes[0])
}
