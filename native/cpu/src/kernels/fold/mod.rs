//! Folds of slices, in independent lanes that become vectors.

// Counted loops unroll into registers; iterators over an array may leave it in memory.
#![allow(clippy::needless_range_loop)]

mod rows;

pub use rows::{Rows, each_row, longer_rows};

use crate::math::{self, Number};
use crate::simd::Ahead;
use rows::{Stored, to_eight};
use std::cmp::Ordering;
use std::hint::black_box;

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
