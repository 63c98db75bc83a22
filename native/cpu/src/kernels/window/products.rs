//! The inner loops of convolution: tiles of sums that stay in registers.

// Counted loops unroll into registers; iterators over a tile may leave it in memory.
#![allow(clippy::needless_range_loop)]

use crate::kernels::finish::Finish;
use crate::simd::{Ahead, Vectored};
use pulp::{Simd, WithSimd};

/// How far past its last column a row of [`Combination`] may be read and written.
pub const OVERRUN: usize = 128;

/// Rows that are each a weighted sum of runs of `staged`, where they are too few to repay a panel.
pub struct Combination<'a, T> {
    /// For each row, a weight for each offset.
    pub weights: &'a [T],
    pub offsets: &'a [usize],
    pub staged: &'a [T],
    pub columns: usize,
    /// The rows, `pitch` apart.
    pub output: &'a mut [T],
    pub pitch: usize,
    /// With a bias for each row.
    pub finish: Finish<'a, T>,
    /// Where the first row goes afterwards.
    pub ahead: Ahead,
}

impl<T: Vectored> WithSimd for Combination<'_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) {
        let (height, mut first) = (self.weights.len() / self.offsets.len(), 0);
        while first < height {
            first += match height - first {
                2.. => self.rows::<S, 2, 4>(simd, first),
                _ => self.rows::<S, 1, 8>(simd, first),
            };
        }
    }
}

impl<T: Vectored> Combination<'_, T> {
    /// Makes `M` rows from `first`, `N` vectors at a time, and returns `M`.
    #[inline(always)]
    fn rows<S: Simd, const M: usize, const N: usize>(&mut self, simd: S, first: usize) -> usize {
        let (width, depth) = (N * T::lanes::<S>(), self.offsets.len());
        let weights: [_; M] =
            std::array::from_fn(|row| &self.weights[(first + row) * depth..][..depth]);
        for start in (0..self.columns).step_by(width) {
            self.ahead.fetch::<T>(width);
            let (mut sums, staged) = ([[T::splat(simd, T::ZERO); N]; M], &self.staged[start..]);
            for (entry, &offset) in self.offsets.iter().enumerate() {
                let run = &staged[offset..][..width];
                let x: [_; N] = std::array::from_fn(|index| T::load::<S>(run, index));
                for row in 0..M {
                    let weight = T::splat(simd, weights[row][entry]);
                    for index in 0..N {
                        sums[row][index] = T::fused(simd, weight, x[index], sums[row][index]);
                    }
                }
            }
            self.finish.from(first).apply_to_tile(simd, &mut sums);
            for row in 0..M {
                let output = &mut self.output[(first + row) * self.pitch + start..][..width];
                for index in 0..N {
                    T::store::<S>(output, index, sums[row][index]);
                }
            }
        }
        M
    }
}

/// Adds the inner product of each row with each run of `staged` to its entry in that row's totals.
pub struct Correlation<'a, T> {
    /// They lie `pitch` apart, and end in zeros.
    pub rows: &'a [T],
    pub pitch: usize,
    pub columns: usize,
    /// Each run's entry and its offset.
    pub runs: &'a [(usize, usize)],
    pub staged: &'a [T],
    pub totals: &'a mut [T],
}

impl<T: Vectored> WithSimd for Correlation<'_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) {
        let (height, mut first) = (self.rows.len() / self.pitch, 0);
        while first < height {
            first += match height - first {
                8.. if S::REGISTER_COUNT >= 32 => self.rows::<S, 8, 3>(simd, first, height),
                4.. => self.rows::<S, 4, 3>(simd, first, height),
                _ => self.rows::<S, 1, 9>(simd, first, height),
            };
        }
    }
}

impl<T: Vectored> Correlation<'_, T> {
    /// Does `M` rows from `first`, `N` runs at a time, and returns `M`.
    #[inline(always)]
    fn rows<S: Simd, const M: usize, const N: usize>(
        &mut self,
        simd: S,
        first: usize,
        height: usize,
    ) -> usize {
        let (vectors, entries) =
            (self.columns.div_ceil(T::lanes::<S>()), self.totals.len() / height);
        let length = vectors * T::lanes::<S>();
        let rows: [_; M] =
            std::array::from_fn(|row| &self.rows[(first + row) * self.pitch..][..length]);
        for group in self.runs.chunks(N) {
            // A short group repeats its last run.
            let runs: [_; N] = std::array::from_fn(|run| {
                &self.staged[group[run.min(group.len() - 1)].1..][..length]
            });
            let mut sums = [[T::splat(simd, T::ZERO); N]; M];
            for index in 0..vectors {
                let x: [_; N] = std::array::from_fn(|run| T::load::<S>(runs[run], index));
                for row in 0..M {
                    let y = T::load::<S>(rows[row], index);
                    for run in 0..N {
                        sums[row][run] = T::fused(simd, y, x[run], sums[row][run]);
                    }
                }
            }
            let mut products = [[T::ZERO; N]; M];
            let (fours, rest) = sums.as_flattened().as_chunks::<4>();
            let (totals, others) = products.as_flattened_mut().as_chunks_mut::<4>();
            for index in 0..fours.len() {
                totals[index] = T::totals(simd, fours[index]);
            }
            for index in 0..rest.len() {
                others[index] = T::total(simd, rest[index]);
            }
            for (totals, products) in
                self.totals[first * entries..].chunks_exact_mut(entries).zip(&products)
            {
                group
                    .iter()
                    .zip(products)
                    .for_each(|(&(entry, _), &product)| totals[entry] = totals[entry] + product);
            }
        }
        M
    }
}
