//! Small square windows that slide over one plane each and keep its size.
//!
//! These have too little arithmetic to repay a layout with margins. A band of rows is taken as one
//! run, and what a tap reads past the end of a row is masked.

// Counted loops unroll into registers; iterators over a tile may leave it in memory.
#![allow(clippy::needless_range_loop)]

use crate::kernels::finish::Finish;
use crate::memory::scratch;
use crate::simd::{Vectored, copy_run, prefetch, vectorized};
use crate::threads::{self, even_length, items_per_task};
use bytemuck::cast_slice_mut;
use magnetite_ir::{Result, Sweep};
use pulp::Simd;

/// About the elements of a band. With its masks it stays in the first-level cache.
const BAND: usize = 1024;
/// The most lanes of a vector.
const LANES: usize = 16;

pub struct Depthwise {
    side: usize,
    height: usize,
    width: usize,
    /// It is the convolution's transpose: the same, with the weights turned over.
    is_transposed: bool,
}

impl Depthwise {
    /// For groups of one channel and one filter, unless it does not apply.
    pub fn new(sweeps: &[Sweep], is_transposed: bool) -> Option<Self> {
        let [down, across]: &[Sweep; 2] = sweeps.try_into().ok()?;
        let (side, height, width) = (down.kernel, down.input, across.input);
        let fits = |s: &Sweep| {
            (s.kernel, s.stride, s.dilation, s.pad, s.output) == (side, 1, 1, side / 2, s.input)
        };
        (matches!(side, 3 | 5) && sweeps.iter().all(fits) && height * width >= LANES)
            .then_some(Self { side, height, width, is_transposed })
    }

    pub fn convolve<T: Vectored>(
        &self,
        source: &[T],
        weights: &[T],
        finish: Finish<T>,
        output: &mut [T],
    ) -> Result<()> {
        if self.side == 3 {
            self.planes::<T, 3>(source, weights, finish, output)
        } else {
            self.planes::<T, 5>(source, weights, finish, output)
        }
    }

    fn planes<T: Vectored, const K: usize>(
        &self,
        source: &[T],
        weights: &[T],
        finish: Finish<T>,
        output: &mut [T],
    ) -> Result<()> {
        let &Self { height, width, .. } = self;
        let (plane, length) = (height * width, even_length(height, BAND.div_ceil(width)) * width);
        // How far before and after an output its taps lie.
        let reach = K / 2 * (width + 1);
        let mut masks = scratch::<T>(K * length)?;
        for (tap, mask) in masks.elements_mut::<T>().chunks_exact_mut(length).enumerate() {
            cast_slice_mut(mask).fill(u8::MAX);
            for column in
                (0..width).filter(|column| !(K / 2..width + K / 2).contains(&(column + tap)))
            {
                mask[column..].iter_mut().step_by(width).for_each(|bits| *bits = T::ZERO);
            }
        }
        let kernels = weights.as_chunks::<K>().0.as_chunks::<K>().0;
        let per_task = items_per_task(2 * plane)
            .max((output.len() / plane / 16).min(8 * items_per_task(plane)));
        threads::try_for_chunks(output, per_task * plane, |start, chunk| {
            let mut staged = scratch::<T>(length + 2 * reach)?;
            let (staged, mut filter) = (staged.elements_mut::<T>(), start / plane % kernels.len());
            staged.fill(T::ZERO);
            vectorized!(|simd| for (output, source) in
                chunk.chunks_exact_mut(plane).zip(source[start..].chunks_exact(plane))
            {
                let mut kernel = kernels[filter];
                if self.is_transposed {
                    kernel.as_flattened_mut().reverse();
                }
                let mut first = 0;
                while first < plane {
                    // The last band overlaps the one before it.
                    first = first.min(plane - length);
                    let (before, after) = (
                        reach.saturating_sub(first),
                        (first + length + reach).saturating_sub(plane),
                    );
                    let (front, rest) = staged.split_at_mut(before);
                    let (middle, back) = rest.split_at_mut(rest.len() - after);
                    copy_run(middle, &source[first + before - reach..][..middle.len()]);
                    // A band that is a whole plane leaves the zeros in place.
                    if length < plane {
                        front.fill(T::ZERO);
                        back.fill(T::ZERO);
                    }
                    let band = Band {
                        staged,
                        masks: masks.elements(),
                        width,
                        kernel,
                        finish: finish.from(filter),
                        next: source.as_ptr().wrapping_add(first + length + reach),
                    };
                    band.sum(simd, &mut output[first..][..length]);
                    first += length;
                }
                filter = if filter + 1 == kernels.len() { 0 } else { filter + 1 };
            });
            Ok(())
        })
    }
}

struct Band<'a, T, const K: usize> {
    /// From the first tap of the first output on.
    staged: &'a [T],
    /// For each column of the kernel and each output, every bit if that column meets the plane.
    masks: &'a [T],
    width: usize,
    kernel: [[T; K]; K],
    finish: Finish<'a, T>,
    /// What will be staged next.
    next: *const T,
}

impl<T: Vectored, const K: usize> Band<'_, T, K> {
    #[inline(always)]
    fn sum<S: Simd>(&self, simd: S, output: &mut [T]) {
        let (length, lanes, zero) = (output.len(), T::lanes::<S>(), T::splat(simd, T::ZERO));
        assert!(
            length >= lanes
                && self.masks.len() == K * length
                && self.staged.len() == length + (K - 1) * (self.width + 1)
        );
        let mut weights = [[zero; K]; K];
        for row in 0..K {
            for column in 0..K {
                weights[row][column] = T::splat(simd, self.kernel[row][column]);
            }
        }
        for index in 0..length.div_ceil(lanes) {
            // The last vector overlaps the one before it.
            let at = (index * lanes).min(length - lanes);
            prefetch(self.next.wrapping_add(at));
            prefetch(output.as_ptr().wrapping_add(length + at));
            // SAFETY: the lengths were checked for the last vector's last tap and mask.
            let load = |elements: &[T], offset: usize| unsafe {
                elements.as_ptr().add(at + offset).cast::<T::Vector<S>>().read_unaligned()
            };
            let mut sums = [zero; K];
            for column in 0..K {
                for row in 0..K {
                    sums[column] = T::fused(
                        simd,
                        weights[row][column],
                        load(self.staged, row * self.width + column),
                        sums[column],
                    );
                }
            }
            let mut total = [[sums[K / 2]]];
            for column in 0..K {
                if column != K / 2 {
                    total[0][0] = T::added(
                        simd,
                        total[0][0],
                        T::masked(simd, sums[column], load(self.masks, column * length)),
                    );
                }
            }
            self.finish.apply_to_tile(simd, &mut total);
            T::store::<S>(&mut output[at..], 0, total[0][0]);
        }
    }
}
