//! Sorts whole numbers by Batcher's bitonic network. It compares more often than other sorts, but
//! in vectors and with no branch.
//!
//! The keys are taken as a matrix with a vector for each row. Each column is sorted on its own, by
//! comparing whole rows. Pairs of columns then merge until the columns, one after another, are in
//! order.

// Counted loops unroll into registers; iterators over a tile may leave it in memory.
#![allow(clippy::needless_range_loop)]

use crate::memory::scratch;
use crate::simd::vectorized;
use crate::threads::{self, Shared};
use bytemuck::{Pod, Zeroable, cast, cast_slice, cast_slice_mut};
use magnetite_ir::Result;
use num_traits::PrimInt;
use pulp::{Simd, WithSimd};
use std::marker::PhantomData;
use std::ops::{Range, RangeInclusive};

/// So much stays in the first-level cache.
const NEAR_BYTES: usize = 16 << 10;
/// The rows that make a task.
const PART: usize = 1024;

pub trait Key: PrimInt + Pod + Send + Sync {
    type Row<S: Simd>: Pod + Send + Sync;

    /// The lengths that the network sorts sooner than comparisons or digits do.
    const LENGTHS: Range<usize>;

    /// The keys that it can sort.
    const RANGE: RangeInclusive<Self>;

    /// The bits whose complement reverses the order of codes.
    const TURN: Self;

    /// What the network compares in a key's place.
    fn code(self) -> Self;

    fn of_code(code: Self) -> Self;

    /// The lesser and the greater in each lane.
    fn order<S: Simd>(simd: S, a: Self::Row<S>, b: Self::Row<S>) -> [Self::Row<S>; 2];

    fn xor<S: Simd>(simd: S, a: Self::Row<S>, b: Self::Row<S>) -> Self::Row<S>;
}

impl Key for u32 {
    type Row<S: Simd> = S::u32s;
    const LENGTHS: Range<usize> = 100..1 << 22;
    const RANGE: RangeInclusive<Self> = 0..=Self::MAX;
    const TURN: Self = Self::MAX;

    #[inline(always)]
    fn code(self) -> Self {
        self
    }

    #[inline(always)]
    fn of_code(code: Self) -> Self {
        code
    }

    #[inline(always)]
    fn order<S: Simd>(simd: S, a: S::u32s, b: S::u32s) -> [S::u32s; 2] {
        [simd.min_u32s(a, b), simd.max_u32s(a, b)]
    }

    #[inline(always)]
    fn xor<S: Simd>(simd: S, a: S::u32s, b: S::u32s) -> S::u32s {
        simd.xor_u32s(a, b)
    }
}

const SIGN: u64 = 1 << 63;
const LEAST_NORMAL: u64 = f64::MIN_POSITIVE.to_bits();
const FARTHEST: u64 = f64::INFINITY.to_bits() - LEAST_NORMAL;

/// Few processors have the lesser of two such numbers as one instruction, so their codes are floats:
/// normal ones, which no setting of the processor rounds.
impl Key for u64 {
    type Row<S: Simd> = S::u64s;
    const LENGTHS: Range<usize> = 200..1 << 20;
    const RANGE: RangeInclusive<Self> = SIGN - FARTHEST..=SIGN + FARTHEST;
    const TURN: Self = SIGN;

    #[inline(always)]
    fn code(self) -> Self {
        ((self ^ SIGN).cast_signed().unsigned_abs() + LEAST_NORMAL) | !self & SIGN
    }

    #[inline(always)]
    fn of_code(code: Self) -> Self {
        let distance = (code & !SIGN) - LEAST_NORMAL;
        if code < SIGN { SIGN + distance } else { SIGN - distance }
    }

    #[inline(always)]
    fn order<S: Simd>(simd: S, a: S::u64s, b: S::u64s) -> [S::u64s; 2] {
        [cast(simd.min_f64s(cast(a), cast(b))), cast(simd.max_f64s(cast(a), cast(b)))]
    }

    #[inline(always)]
    fn xor<S: Simd>(simd: S, a: S::u64s, b: S::u64s) -> S::u64s {
        simd.xor_u64s(a, b)
    }
}

/// Runs a block compiled for the network's instruction set.
macro_rules! within {
    ($network:ident, $body:expr) => {
        $network.0.vectorize(
            #[inline(always)]
            || $body,
        )
    };
}

pub fn suits<K: Key>(keys: &[K]) -> bool {
    K::LENGTHS.contains(&keys.len())
        && vectorized!(
            keys.iter()
                .fold(true, |all, key| all & (key >= K::RANGE.start()) & (key <= K::RANGE.end()))
        )
}

/// For keys that it [`suits`].
pub fn sort<K: Key>(keys: &mut [K]) -> Result<()> {
    pulp::Arch::new().dispatch(Keys(keys))
}

struct Keys<'a, K>(&'a mut [K]);

impl<K: Key> WithSimd for Keys<'_, K> {
    type Output = Result<()>;

    fn with_simd<S: Simd>(self, simd: S) -> Result<()> {
        let (network, keys, lanes) =
            (Network::<K, S>(simd, PhantomData), self.0, Network::<K, S>::LANES);
        // Small buffers are not aligned for every vector.
        let mut space = scratch::<K>(keys.len().next_multiple_of(8 * lanes).max(64))?;
        let (copy, padding) = space.elements_mut().split_at_mut(keys.len());
        threads::for_chunks(copy, 8 * PART * lanes, |start, part| {
            within!(
                network,
                part.iter_mut().zip(&keys[start..]).for_each(|(to, key)| *to = key.code())
            )
        });
        padding.fill(K::RANGE.end().code());
        let rows = &mut space.elements_mut()[..keys.len().div_ceil(8 * lanes) * 8];
        network.sort_columns(rows);
        // The same network again, with a whole column for each key.
        let mut lows = 0;
        for size in powers_of_two(2, lanes) {
            for distance in powers_of_two(1, size / 2).rev() {
                let is_low = |lane: &usize| (lane & distance == 0) == (lane & size == 0);
                let next = (0..lanes).filter(is_low).map(|lane| 1 << lane).sum();
                network.split(rows, distance, [lows, next]);
                network.merge(rows, false);
                lows = next;
            }
        }
        unstack(cast_slice(rows), lanes, lows, keys);
        Ok(())
    }
}

fn powers_of_two(from: usize, to: usize) -> impl DoubleEndedIterator<Item = usize> {
    (from.ilog2()..=to.ilog2()).map(|power| 1 << power)
}

/// Leaves the lesser key of each lane in the first row of each pair.
macro_rules! order {
    ($simd:expr, $rows:ident: $($low:literal $high:literal),+) => {{
        $([$rows[$low], $rows[$high]] = K::order($simd, $rows[$low], $rows[$high]);)+
    }};
}

#[derive(Clone, Copy)]
struct Network<K, S>(S, PhantomData<K>);

impl<K: Key, S: Simd> Network<K, S> {
    const LANES: usize = size_of::<K::Row<S>>() / size_of::<K>();

    /// Of two runs that merge, the first goes against their merged order and the second with it.
    fn sort_columns(self, rows: &mut [K::Row<S>]) {
        let whole = rows.len().next_power_of_two();
        let descends =
            |start: usize, size: usize| ((whole - 1 - start) >> size.ilog2()).count_ones() % 2 == 1;
        threads::for_chunks(rows, PART, |start, part| {
            within!(
                self,
                for (index, eight) in part.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    let (mut held, turn) =
                        (*eight, 7 * usize::from(descends(start + 8 * index, 8)));
                    order!(self.0, held: 0 2, 1 3, 4 6, 5 7, 0 4, 1 5, 2 6, 3 7, 0 1, 2 3, 4 5, 6 7);
                    order!(self.0, held: 2 4, 3 5, 1 4, 3 6, 1 2, 3 4, 5 6);
                    for row in 0..8 {
                        eight[row ^ turn] = held[row];
                    }
                }
            );
            for size in powers_of_two(16, whole.min(PART)) {
                for (index, run) in part.chunks_mut(size).enumerate() {
                    self.merge(run, descends(start + index * size, size));
                }
            }
        });
        for size in powers_of_two(2 * PART, whole) {
            let merge =
                |start: usize, run: &mut [K::Row<S>]| self.merge(run, descends(start, size));
            // A few long runs are each shared among threads instead.
            if rows.len() >= 8 * size {
                threads::for_chunks(rows, size, merge);
            } else {
                rows.chunks_mut(size).enumerate().for_each(|(index, run)| merge(index * size, run));
            }
        }
    }

    /// Gives each column the lower or the higher half of its own keys and of those `distance` away.
    ///
    /// `lows` has a bit for each column that took a lower half last time, and one for each that does
    /// now. Those hold it complemented, and so descending, which makes them fit for `merge`.
    fn split(self, rows: &mut [K::Row<S>], distance: usize, lows: [u32; 2]) {
        let [before, after] = lows.map(|lows| {
            let mut mask = [K::Row::<S>::zeroed()];
            for (lane, key) in cast_slice_mut::<_, K>(&mut mask).iter_mut().enumerate() {
                *key = if lows >> lane & 1 == 1 { K::TURN } else { *key };
            }
            mask[0]
        });
        // Partners must meet in opposite orders.
        let are_opposed = (lows[0] ^ lows[0] >> distance) & 1 == 1;
        within!(
            self,
            match distance {
                1 => self.split_at::<1>(rows, [before, after], are_opposed),
                2 => self.split_at::<2>(rows, [before, after], are_opposed),
                4 => self.split_at::<4>(rows, [before, after], are_opposed),
                _ => self.split_at::<8>(rows, [before, after], are_opposed),
            }
        )
    }

    #[inline(always)]
    fn split_at<const DISTANCE: usize>(
        self,
        rows: &mut [K::Row<S>],
        [before, after]: [K::Row<S>; 2],
        are_opposed: bool,
    ) {
        let (simd, (front, back)) = (self.0, rows.split_at_mut(rows.len() / 2));
        for (a, b) in front.iter_mut().zip(back.iter_mut().rev()) {
            let (x, y) = (K::xor(simd, *a, before), K::xor(simd, *b, before));
            let (for_x, for_y) = if are_opposed { (x, y) } else { (y, x) };
            for (row, own, other) in [(a, x, for_x), (b, y, for_y)] {
                let other = Self::swapped::<DISTANCE>(other);
                [_, *row] = K::order(simd, K::xor(simd, own, after), K::xor(simd, other, after));
            }
        }
    }

    /// With a constant distance, it becomes one shuffle.
    #[inline(always)]
    fn swapped<const DISTANCE: usize>(row: K::Row<S>) -> K::Row<S> {
        let (from, mut to) = ([row], [row]);
        for lane in 0..Self::LANES {
            cast_slice_mut::<_, K>(&mut to)[lane] =
                cast_slice(&from)[(lane ^ DISTANCE) % Self::LANES];
        }
        to[0]
    }

    /// Sorts columns that first go against the order and then with it. They would stay so if they
    /// were padded to a power of two with keys that belong last, and those need no comparing.
    fn merge(self, mut rows: &mut [K::Row<S>], descends: bool) {
        while !rows.is_empty() {
            let (span, length) = (1 << rows.len().ilog2(), rows.len());
            if length > span {
                self.share::<2>(rows, span, length - span, descends);
            }
            self.merge_whole(rows.split_off_mut(..span).expect("it has that many"), descends);
        }
    }

    /// The same for a power of two of rows, from eight, in any rotation.
    fn merge_whole(self, rows: &mut [K::Row<S>], descends: bool) {
        let length = rows.len();
        if size_of_val(rows) > NEAR_BYTES {
            // Eight rows this far apart would compete for one set of the cache.
            self.share::<4>(rows, length / 4, length / 4, descends);
            return threads::for_chunks(rows, (length / 4).max(PART), |_, part| {
                part.chunks_exact_mut(length / 4).for_each(|run| self.merge_whole(run, descends))
            });
        }
        let (first, mut span) = (rows.as_mut_ptr(), length >> (length.ilog2() % 3));
        // SAFETY: the first call covers the rows, and each later one a run of `span` of them.
        within!(self, unsafe {
            match length.ilog2() % 3 {
                1 => self.butterflies::<2>(first, span, span, descends),
                2 => self.butterflies::<4>(first, span, span, descends),
                _ => {}
            }
            while span > 8 {
                for run in 0..length >> span.ilog2() {
                    self.butterflies::<8>(first.add(run * span), span / 8, span / 8, descends);
                }
                span /= 8;
            }
            // With a constant stride, the last level needs no addresses.
            for run in 0..length / 8 {
                if descends {
                    self.butterflies::<8>(first.add(run * 8), 1, 1, true)
                } else {
                    self.butterflies::<8>(first.add(run * 8), 1, 1, false)
                }
            }
        })
    }

    /// Shares `butterflies` from the first row among threads.
    fn share<const N: usize>(
        self,
        rows: &mut [K::Row<S>],
        stride: usize,
        count: usize,
        descends: bool,
    ) {
        assert!(count <= stride);
        let (rows, length) = (Shared::new(rows), 2 * PART / N);
        threads::for_each(count.div_ceil(length), &|task| {
            let (start, end) = (task * length, count.min((task + 1) * length));
            let first = rows.pointer(start..end + (N - 1) * stride);
            // SAFETY: `pointer` checked the bounds, and tasks differ in their remainders by `stride`.
            within!(self, unsafe { self.butterflies::<N>(first, stride, end - start, descends) })
        });
    }

    /// Merges `N` rows that lie `stride` apart, from each of `count` rows in turn.
    ///
    /// # Safety
    /// All those rows must exist, and nothing else may use them meanwhile.
    #[inline(always)]
    unsafe fn butterflies<const N: usize>(
        self,
        first: *mut K::Row<S>,
        stride: usize,
        count: usize,
        descends: bool,
    ) {
        let (start, stride) = if descends {
            ((N - 1) * stride, -stride.cast_signed())
        } else {
            (0, stride.cast_signed())
        };
        for index in start..start + count {
            let place =
                |row: usize| first.wrapping_add(index).wrapping_offset(row as isize * stride);
            let mut held = [K::Row::<S>::zeroed(); 8];
            for row in 0..N {
                // SAFETY: by this function's contract.
                held[row] = unsafe { *place(row) };
            }
            match N {
                2 => order!(self.0, held: 0 1),
                4 => order!(self.0, held: 0 2, 1 3, 0 1, 2 3),
                _ => {
                    order!(self.0, held: 0 4, 1 5, 2 6, 3 7, 0 2, 1 3, 4 6, 5 7, 0 1, 2 3, 4 5, 6 7)
                }
            }
            for row in 0..N {
                // SAFETY: as above.
                unsafe { *place(row) = held[row] };
            }
        }
    }
}

/// Writes the columns one after another, as far as `keys` goes. Those in `lows` are complemented.
fn unstack<K: Key>(matrix: &[K], lanes: usize, lows: u32, keys: &mut [K]) {
    let (height, size, keys) = (matrix.len() / lanes, keys.len(), Shared::new(keys));
    let near = NEAR_BYTES / size_of::<K>() / lanes;
    threads::for_each(height.div_ceil(near), &|task| {
        let (top, bottom) = (task * near, height.min((task + 1) * near));
        for lane in 0..lanes {
            let (is_low, rows) = (lows >> lane & 1 == 1, &matrix[top * lanes..bottom * lanes]);
            let start = lane * height + if is_low { height - bottom } else { top };
            // SAFETY: each key comes from one row, and each row belongs to one task.
            let run = unsafe { keys.part(start.min(size)..(start + bottom - top).min(size)) };
            if is_low {
                run.iter_mut()
                    .zip(rows.rchunks_exact(lanes))
                    .for_each(|(key, row)| *key = row[lane] ^ K::TURN);
            } else {
                run.iter_mut()
                    .zip(rows.chunks_exact(lanes))
                    .for_each(|(key, row)| *key = row[lane]);
            }
            vectorized!(run.iter_mut().for_each(|key| *key = K::of_code(*key)));
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};

    fn check<K: Key>(simd: impl Simd) {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for length in (1..400).chain([4095, 8192, 8193, 20_011, 140_009]) {
            let (low, high) =
                (K::RANGE.start().to_u64().unwrap(), K::RANGE.end().to_u64().unwrap());
            let middle = low.midpoint(high);
            for range in [low..=low + 1, middle - 2..=middle + 2, high - 1..=high, low..=high] {
                let key = |_| K::from(rng.random_range(range.clone())).unwrap();
                let mut keys: Vec<K> = (0..length).map(key).collect();
                let mut wanted = keys.clone();
                wanted.sort_unstable();
                Keys(&mut keys).with_simd(simd).unwrap();
                assert!(keys == wanted, "{length} keys in {range:?}");
            }
        }
    }

    #[test]
    fn vectors_of_every_width_sort_every_length() {
        check::<u32>(pulp::Scalar);
        check::<u64>(pulp::Scalar128b);
        check::<u32>(pulp::Scalar128b);
        check::<u32>(pulp::Scalar256b);
        check::<u32>(pulp::Scalar512b);
    }
}
