//! Folds of slices, in independent lanes that become vectors.

use crate::math::{self, Number};
use crate::simd::vectorized;

/// An associative way to combine elements.
pub trait Combine<T: Number> {
    const IDENTITY: T;
    fn combine(a: T, b: T) -> T;
}

macro_rules! combiners {
    ($($name:ident: $identity:ident, $combine:path;)+) => {$(
        pub struct $name;

        impl<T: Number> Combine<T> for $name {
            const IDENTITY: T = T::$identity;

            #[inline(always)]
            fn combine(a: T, b: T) -> T {
                $combine(a, b)
            }
        }
    )+};
}

combiners! {
    Sum: ZERO, T::plus;
    Max: LOWEST, math::max;
    Min: HIGHEST, math::min;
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

/// Deals whole rounds of `values` to the lanes. Four rounds combine first, so that the lanes, which
/// the compiler may keep in memory, are visited less often.
#[inline(always)]
pub fn deal<T: Number, C: Combine<T>, const N: usize>(lanes: &mut [T; N], values: &[T]) {
    let (fours, rest) = values.as_chunks::<N>().0.as_chunks::<4>();
    for [a, b, c, d] in fours {
        for lane in 0..N {
            let four = C::combine(C::combine(a[lane], b[lane]), C::combine(c[lane], d[lane]));
            lanes[lane] = C::combine(lanes[lane], four);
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

#[inline(always)]
fn in_lanes<T: Number, C: Combine<T>, const N: usize>(values: &[T]) -> T {
    let (rounds, rest) = values.split_at(values.len() / N * N);
    let mut lanes = [C::IDENTITY; N];
    deal::<T, C, N>(&mut lanes, rounds);
    merge::<T, C>(&mut lanes, N);
    rest.iter().fold(lanes[0], |total, &value| C::combine(total, value))
}

/// Eight lanes that fold to what at least as many values do.
#[inline(always)]
pub fn to_eight<T: Number, C: Combine<T>>(values: &[T]) -> [T; 8] {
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

/// The fold of a slice of any length.
#[inline(always)]
pub fn fold<T: Number, C: Combine<T>>(values: &[T]) -> T {
    if values.len() < 2 * LANES { in_lanes::<T, C, 8>(values) } else { fold_long::<T, C>(values) }
}

fn fold_long<T: Number, C: Combine<T>>(values: &[T]) -> T {
    if values.len() > DEPTH * LANES {
        let (front, back) = values.split_at((values.len() / 2).next_multiple_of(LANES));
        return C::combine(fold_long::<T, C>(front), fold_long::<T, C>(back));
    }
    let (rounds, rest) = values.split_at(values.len() / LANES * LANES);
    vectorized!(C::combine(in_lanes::<T, C, LANES>(rounds), in_lanes::<T, C, 8>(rest)))
}
