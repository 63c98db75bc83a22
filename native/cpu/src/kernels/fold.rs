//! Folds of slices, in independent lanes that become vectors.

use crate::math::{self, Number};
use std::cmp::Ordering;
use crate::simd::{Ahead, marks, transposed, vectorized};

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

/// Fewer values than this do not repay merging those lanes.
pub const SHORT: usize = 2 * LANES;

/// The most values that one lane takes in turn before partial results merge.
///
/// One running float32 total would stop counting ones at 2^24. Here a value is rounded at most
/// `DEPTH` times on each of about `log(n) / log(DEPTH)` levels.
pub const DEPTH: usize = 256;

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

/// Folds each row of some length. Short ones are taken several at a time.
pub fn each_row<T: Number, C: Combine<T>>(values: &[T], length: usize, totals: &mut [T]) {
    match length {
        2 => rows::<T, C, 2>(values, totals),
        3 => rows::<T, C, 3>(values, totals),
        4 => rows::<T, C, 4>(values, totals),
        5 => rows::<T, C, 5>(values, totals),
        6 => rows::<T, C, 6>(values, totals),
        7 => rows::<T, C, 7>(values, totals),
        8 => eights::<T, C>(values.as_chunks().0, totals),
        9..SHORT => {
            let mut lanes = [[T::ZERO; 8]; 32];
            for (totals, values) in totals.chunks_mut(32).zip(values.chunks(32 * length)) {
                to_eights::<T, C>(values, length, &mut lanes);
                eights::<T, C>(&lanes[..totals.len()], totals);
            }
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
            let columns = transposed(simd, rows.each_ref());
            for lane in 0..8 {
                totals[lane] =
                    in_pairs::<T, C, 8>(std::array::from_fn(|column| columns[column][lane]));
            }
        }
        for (total, row) in rest.iter_mut().zip(&rows[8 * groups.len()..]) {
            *total = in_pairs::<T, C, 8>(*row);
            std::hint::black_box(());
        }
    })
}

/// For each row of at least eight values, eight lanes that fold to what it does.
#[inline(never)]
fn to_eights<T: Number, C: Combine<T>>(values: &[T], length: usize, eights: &mut [[T; 8]]) {
    vectorized!(for (lanes, row) in eights.iter_mut().zip(values.chunks_exact(length)) {
        *lanes = to_eight::<T, C>(row);
    })
}

#[inline(always)]
fn to_eight<T: Number, C: Combine<T>>(values: &[T]) -> [T; 8] {
    let (rounds, rest) = values.as_chunks::<8>();
    let (mut lanes, last) = (rounds[0], values.last_chunk::<8>().expect("it has a round"));
    for round in &rounds[1..] {
        accumulate::<T, C>(&mut lanes, round);
        // Keeps the compiler from vectorising across rounds, which are few.
        std::hint::black_box(());
    }
    if !rest.is_empty() {
        for lane in 0..8 {
            let is_new = lane as u32 + rest.len() as u32 >= 8;
            lanes[lane] = C::combine(
                lanes[lane],
                std::hint::select_unpredictable(is_new, last[lane], C::IDENTITY),
            );
        }
    }
    lanes
}

#[inline(always)]
fn fold_short<T: Number, C: Combine<T>>(values: &[T]) -> T {
    if values.len() < 8 {
        return values.iter().fold(C::IDENTITY, |total, &value| C::combine(total, value));
    }
    let mut lanes = to_eight::<T, C>(values);
    merge::<T, C>(&mut lanes, 8);
    lanes[0]
}

/// The fold of the lanes, and of less than a round of other values.
#[inline(always)]
pub fn finish<T: Number, C: Combine<T>>(mut lanes: [T; LANES], rest: &[T]) -> T {
    merge::<T, C>(&mut lanes, LANES);
    C::combine(lanes[0], fold_short::<T, C>(rest))
}

/// The fold of a slice of any length.
#[inline(always)]
pub fn fold<T: Number, C: Combine<T>>(values: &[T]) -> T {
    if let Some(extreme) = extreme::<T, C>(values) {
        return extreme;
    }
    // Merging all the lanes takes longer where they do not fit in registers.
    let fewest = if size_of::<T>() > 4 { 3 * SHORT } else { SHORT };
    if values.len() < fewest { fold_short::<T, C>(values) } else { fold_long::<T, C>(values) }
}

/// The fold of at least 32 values, if it is a choice and they have no NaN. Sums beside the choices
/// find that sooner than a test of each value does.
#[inline(always)]
fn extreme<T: Number, C: Combine<T>>(values: &[T]) -> Option<T> {
    let (order, last) = (C::CHOICE?, values.last_chunk::<32>()?);
    let choose = |a: T, b: T| if if order.is_gt() { a > b } else { a < b } { a } else { b };
    let (mut lanes, mut sums) = (*last, *last);
    for round in values.as_chunks::<32>().0 {
        for lane in 0..32 {
            (lanes[lane], sums[lane]) = (choose(lanes[lane], round[lane]), sums[lane].plus(round[lane]));
        }
    }
    for half in [16, 8, 4, 2, 1] {
        for lane in 0..half {
            lanes[lane] = choose(lanes[lane], lanes[lane + half]);
        }
    }
    (marks(&sums, T::is_unordered) == 0).then_some(lanes[0])
}

fn fold_long<T: Number, C: Combine<T>>(values: &[T]) -> T {
    if values.len() > DEPTH * LANES {
        let (front, back) = values.split_at((values.len() / 2).next_multiple_of(LANES));
        return C::combine(fold_long::<T, C>(front), fold_long::<T, C>(back));
    }
    let (rounds, rest) = values.split_at(values.len() / LANES * LANES);
    vectorized!({
        let mut lanes = [C::IDENTITY; LANES];
        deal::<T, C>(&mut lanes, rounds, Ahead::NONE);
        finish::<T, C>(lanes, rest)
    })
}
