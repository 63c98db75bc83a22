//! Sorts a few vectors of keys by Batcher's bitonic network, with no branch.
//!
//! The vectors are the rows of a matrix. Each column is sorted on its own, by comparing whole rows.
//! Columns then merge until, one after another, they are in order.

// Counted loops unroll into registers; iterators over a tile may leave it in memory.
#![allow(clippy::needless_range_loop)]

use super::Key;
use crate::simd::{shuffled, traded, within};
use bytemuck::{Zeroable, cast_slice_mut};
use pulp::Simd;
use std::ops::Range;

/// The most vectors.
pub const ROWS: usize = 16;

/// The keys around the range are in order with those in it, and so may serve to fill the vectors.
pub fn sort<S: Simd, K: Key>(simd: S, keys: &mut [K], range: Range<usize>) {
    match range.len().div_ceil(K::lanes::<S>()) {
        0 => {}
        1..=4 => sort_window::<S, K, 4>(simd, keys, range.start),
        5..=8 => sort_window::<S, K, 8>(simd, keys, range.start),
        _ => sort_window::<S, K, ROWS>(simd, keys, range.start),
    }
}

#[inline(never)]
fn sort_window<S: Simd, K: Key, const R: usize>(simd: S, keys: &mut [K], start: usize) {
    let size = R * K::lanes::<S>();
    let Some(last) = keys.len().checked_sub(size) else {
        let mut rows = [K::Vector::<S>::zeroed(); R];
        let padded = cast_slice_mut(&mut rows);
        padded.fill(keys.iter().copied().fold(K::zero(), K::max));
        padded[..keys.len()].copy_from_slice(keys);
        sort_window::<S, K, R>(simd, padded, 0);
        return keys.copy_from_slice(&padded[..keys.len()]);
    };
    let window = &mut keys[start.min(last)..][..size];
    within(
        simd,
        #[inline(always)]
        move || {
            let window = &mut window[..R * K::lanes::<S>()];
            if !window.iter().fold(true, |all, key| all & key.has_code()) {
                return window.sort_unstable();
            }
            window.iter_mut().for_each(|key| *key = key.code());
            let mut tile = Tile::<S, K, R>(simd, [K::Vector::<S>::zeroed(); R]);
            for row in 0..R {
                tile.1[row] = K::load::<S>(window, row);
            }
            tile.sort();
            for row in 0..R {
                K::store::<S>(window, row, tile.1[row]);
            }
            window.iter_mut().for_each(|key| *key = K::of_code(*key));
        },
    )
}

/// At least four rows.
struct Tile<S: Simd, K: Key, const R: usize>(S, [K::Vector<S>; R]);

impl<S: Simd, K: Key, const R: usize> Tile<S, K, R> {
    #[inline(always)]
    fn sort(&mut self) {
        // Two runs merge by a comparison of mirror images, and then at each lesser distance.
        self.compare_rows::<1>();
        self.compare_rows::<3>();
        self.merge_rows::<2>();
        self.compare_rows::<7>();
        self.merge_rows::<4>();
        self.compare_rows::<15>();
        self.merge_rows::<8>();
        self.merge_columns::<1>();
        self.merge_columns::<2>();
        self.merge_columns::<4>();
        self.merge_columns::<8>();
        self.interleave();
        self.interleave();
        if R > 4 {
            self.interleave();
        }
        if R > 8 {
            self.interleave();
        }
    }

    /// Orders the rows whose numbers differ in these bits.
    #[inline(always)]
    fn compare_rows<const BITS: usize>(&mut self) {
        let Self(simd, rows) = self;
        for row in 0..R {
            if BITS < R && row < row ^ BITS {
                [rows[row], rows[row ^ BITS]] = K::order(*simd, rows[row], rows[row ^ BITS]);
            }
        }
    }

    /// Finishes the merge of two runs of `RUN` rows each.
    #[inline(always)]
    fn merge_rows<const RUN: usize>(&mut self) {
        if RUN >= R {
            return;
        }
        if RUN > 4 {
            self.compare_rows::<4>();
        }
        if RUN > 2 {
            self.compare_rows::<2>();
        }
        self.compare_rows::<1>();
    }

    /// Merges two runs of `RUN` columns each.
    #[inline(always)]
    fn merge_columns<const RUN: usize>(&mut self) {
        let (Self(simd, rows), lanes) = (&mut *self, K::lanes::<S>());
        if RUN >= lanes {
            return;
        }
        let mirrored = |lane: usize| lane ^ (2 * RUN - 1);
        let side = |lane: usize| lane / RUN % 2 * lanes;
        for row in 0..R / 2 {
            let partner = shuffled::<K, _>(*simd, [rows[R - 1 - row]; 2], mirrored);
            let both = K::order(*simd, rows[row], partner);
            rows[row] = shuffled::<K, _>(*simd, both, |lane| side(lane) + lane);
            rows[R - 1 - row] = shuffled::<K, _>(*simd, both, |lane| side(lane) + mirrored(lane));
        }
        if RUN > 4 {
            self.compare_columns::<4>();
        }
        if RUN > 2 {
            self.compare_columns::<2>();
        }
        if RUN > 1 {
            self.compare_columns::<1>();
        }
        self.compare_rows::<8>();
        self.compare_rows::<4>();
        self.compare_rows::<2>();
        self.compare_rows::<1>();
    }

    /// Two rows trade lanes, so that each comparison serves both.
    #[inline(always)]
    fn compare_columns<const DISTANCE: usize>(&mut self) {
        for pair in self.1.as_chunks_mut::<2>().0 {
            let [a, b] = traded::<K, _, DISTANCE>(self.0, *pair);
            *pair = traded::<K, _, DISTANCE>(self.0, K::order(self.0, a, b));
        }
    }

    /// Done once for each bit of a row's number, it lays the columns one after another.
    #[inline(always)]
    fn interleave(&mut self) {
        let (before, lanes) = (self.1, K::lanes::<S>());
        for row in 0..R / 2 {
            let halves = [before[row], before[R / 2 + row]];
            let source = |place: usize| place % 2 * lanes + place / 2;
            self.1[2 * row] = shuffled::<K, _>(self.0, halves, source);
            self.1[2 * row + 1] = shuffled::<K, _>(self.0, halves, |lane| source(lanes + lane));
        }
    }
}
