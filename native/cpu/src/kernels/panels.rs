//! A product whose right side is any list of runs, and whose left side is read where it lies.
//!
//! `gemm` takes only strided matrices and packs both. Here a panel of the runs is copied into the
//! first-level cache, and every row of the left side passes over it.

// Counted loops unroll into registers; iterators over a tile may leave it in memory.
#![allow(clippy::needless_range_loop)]

use crate::simd::Vectored;
use crate::threads::{even_length, pieces};
use pulp::{Simd, WithSimd};
use std::mem::MaybeUninit;
use std::ops::Range;

/// The rows of a tile.
pub const HEIGHT: usize = 6;
/// The runs of a panel, and the most vectors of each.
const DEPTH: usize = 256;
const WIDEST: usize = 4;

/// Where the runs start.
#[derive(Clone, Copy)]
pub enum Starts<'a> {
    Every(usize),
    At(&'a [usize]),
}

/// Sets each of `rows` rows of `output` to a sum of `depth` runs, weighted by a row of `weights`.
pub struct Panels<'a, T> {
    /// Elements, and their strides.
    pub weights: (&'a [T], [usize; 2]),
    pub runs: (&'a [T], Starts<'a>),
    /// Elements, and the distance between rows.
    pub output: (&'a mut [T], usize),
    pub rows: usize,
    pub depth: usize,
    pub columns: usize,
}

impl<T: Vectored> Panels<'_, T> {
    pub fn multiply(self) {
        pulp::Arch::new().dispatch(self);
    }
}

impl<T: Vectored> WithSimd for Panels<'_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) {
        let space = &mut [MaybeUninit::uninit(); DEPTH * WIDEST];
        let (lanes, widest) = (T::lanes::<S>(), if S::REGISTER_COUNT >= 32 { WIDEST } else { 2 });
        // Wide vectors would overflow the cache.
        let most = DEPTH.min((32 << 10) / (widest * size_of::<T::Vector<S>>()));
        for runs in pieces(self.depth, even_length(self.depth, most)) {
            for columns in pieces(self.columns, widest * lanes) {
                match columns.len().div_ceil(lanes) {
                    1 => self.panel::<S, 1>(simd, space, runs.clone(), columns),
                    3 if S::REGISTER_COUNT >= 32 => {
                        self.panel::<S, 3>(simd, space, runs.clone(), columns)
                    }
                    4 if S::REGISTER_COUNT >= 32 => {
                        self.panel::<S, 4>(simd, space, runs.clone(), columns)
                    }
                    _ => self.panel::<S, 2>(simd, space, runs.clone(), columns),
                }
            }
        }
    }
}

impl<T: Vectored> Panels<'_, T> {
    #[inline(always)]
    fn panel<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        space: &mut [MaybeUninit<T::Vector<S>>],
        runs: Range<usize>,
        columns: Range<usize>,
    ) {
        let (space, lanes) = (&mut space[..runs.len() * N], T::lanes::<S>());
        for (index, slots) in runs.clone().zip(space.as_chunks_mut::<N>().0) {
            let start = match self.runs.1 {
                Starts::Every(pitch) => index * pitch,
                Starts::At(starts) => starts[index],
            };
            let run = &self.runs.0[start + columns.start..];
            // What follows a short run is loaded too if it can be. It reaches no output.
            let is_long = run.len() >= N * lanes;
            for vector in 0..N {
                slots[vector].write(if is_long || vector + 1 < N {
                    T::load::<S>(run, vector)
                } else {
                    T::load_part(simd, &run[vector * lanes..])
                });
            }
        }
        // SAFETY: the loop has written every vector.
        let panel = unsafe { space.assume_init_ref() }.as_chunks::<N>().0;
        let mut row = 0;
        while row < self.rows {
            row += match self.rows - row {
                1 => self.tile::<S, 1, N>(simd, panel, row, runs.start, &columns),
                2 | 3 => self.tile::<S, 2, N>(simd, panel, row, runs.start, &columns),
                4 | 5 | 8 => self.tile::<S, 4, N>(simd, panel, row, runs.start, &columns),
                _ => self.tile::<S, HEIGHT, N>(simd, panel, row, runs.start, &columns),
            };
        }
    }

    /// Returns `M`.
    #[inline(always)]
    fn tile<S: Simd, const M: usize, const N: usize>(
        &mut self,
        simd: S,
        panel: &[[T::Vector<S>; N]],
        first: usize,
        first_run: usize,
        columns: &Range<usize>,
    ) -> usize {
        let (elements, [down, across]) = self.weights;
        let (mut weights, length) = ([&elements[..0]; M], (panel.len() - 1).strict_mul(across) + 1);
        for row in 0..M {
            weights[row] = &elements[(first + row) * down + first_run * across..][..length];
        }
        let mut sums = [[T::splat(simd, T::ZERO); N]; M];
        macro_rules! step {
            ($place:expr, $x:expr) => {
                for row in 0..M {
                    // SAFETY: each row was checked to have a weight for the panel's last run.
                    let weight = T::splat(simd, unsafe { *weights[row].get_unchecked($place) });
                    for vector in 0..N {
                        sums[row][vector] = T::fused(simd, weight, $x[vector], sums[row][vector]);
                    }
                }
            };
        }
        // Four runs share the counting, which matters most on a core that runs two threads.
        let fours = if across == 1 { panel.as_chunks::<4>().0 } else { &[] };
        for (index, [a, b, c, d]) in fours.iter().enumerate() {
            step!(4 * index, a);
            step!(4 * index + 1, b);
            step!(4 * index + 2, c);
            step!(4 * index + 3, d);
        }
        for (index, x) in panel.iter().enumerate().skip(4 * fours.len()) {
            step!(index * across, x);
        }
        let (lanes, one) = (T::lanes::<S>(), T::splat(simd, T::ONE));
        for row in 0..M {
            let output = &mut self.output.0[(first + row) * self.output.1..][columns.clone()];
            for vector in 0..N {
                let mut sum = sums[row][vector];
                if vector + 1 < N || columns.len() == N * lanes {
                    if first_run > 0 {
                        sum = T::fused(simd, one, T::load::<S>(output, vector), sum);
                    }
                    T::store::<S>(output, vector, sum);
                } else {
                    let rest = &mut output[vector * lanes..];
                    if first_run > 0 {
                        sum = T::fused(simd, one, T::load_part(simd, rest), sum);
                    }
                    T::store_part(simd, rest, sum);
                }
            }
        }
        M
    }
}
