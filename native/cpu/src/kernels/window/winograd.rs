//! Winograd's F(4x4, 3x3): a 3x3 convolution in a quarter of the multiplications.
//!
//! A 6x6 patch of the input and a filter are each transformed to 36 points. There the convolution
//! is a product over channels for each point, and a last transform gives 4x4 outputs. The points are
//! 0, ±√½, ±√2 and infinity, which round less than the usual whole numbers.

use super::Finish;
use crate::kernels::panels::{Panels, Starts};
use crate::memory::scratch;
use crate::simd::{Vectored, vectorized};
use crate::threads::{self, Shared, items_per_task, pieces};
use magnetite_ir::{Buffer, Result, Sweep};
use std::array::from_fn;
use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

const POINTS: usize = 36;
/// The patches, or the channels of a filter, that are transformed together.
const LANES: usize = 16;
/// The most patches that are multiplied together.
const BATCH: usize = 64;
/// The filters whose products are kept at once.
const FILTERS: usize = 96;

type Lanes<T> = [T; LANES];

pub struct Winograd {
    images: usize,
    channels: usize,
    filters: usize,
    source: [usize; 2],
    target: [usize; 2],
    pad: [usize; 2],
    /// It is the convolution's transpose: the same, with the weights turned over.
    is_transposed: bool,
}

impl Winograd {
    /// Unless it does not apply, or the transforms would cost more than they save.
    pub fn new(
        sweeps: &[Sweep],
        is_transposed: bool,
        [images, channels, filters]: [usize; 3],
    ) -> Option<Self> {
        let sweeps: &[Sweep; 2] = sweeps.try_into().ok()?;
        let fits = |s: &Sweep| (s.kernel, s.stride, s.dilation) == (3, 1, 1) && s.pad <= 2;
        let (inputs, outputs) = (sweeps.map(|s| s.input), sweeps.map(|s| s.output));
        let (source, target) = if is_transposed { (outputs, inputs) } else { (inputs, outputs) };
        let pad = sweeps.map(|s| if is_transposed { 2usize.saturating_sub(s.pad) } else { s.pad });
        let plan = Self { images, channels, filters, source, target, pad, is_transposed };
        let pays =
            channels.min(filters) >= 16 && target[0].min(target[1]) >= 3 && plan.patches() >= 12;
        (sweeps.iter().all(fits) && pays).then_some(plan)
    }

    fn patches(&self) -> usize {
        self.images * self.target[0].div_ceil(4) * self.target[1].div_ceil(4)
    }

    /// Returns whether every result is finite. If not, the transforms have spread an infinity or a
    /// NaN to outputs that do not depend on it.
    pub fn convolve<T: Vectored>(
        &self,
        source: &[T],
        weights: &[T],
        finish: Finish<T>,
        output: &mut [T],
    ) -> Result<bool> {
        let (weights, pitch) = self.transformed(weights)?;
        let patches = self.patches();
        let batch =
            patches.div_ceil(patches.div_ceil(BATCH).next_multiple_of(2)).next_multiple_of(LANES);
        // With a single batch, tasks divide the filters.
        let (batches, parts) = (patches.div_ceil(batch), if patches <= batch { 2 } else { 1 });
        let (share, row) = (self.filters.div_ceil(parts), POINTS * batch + LANES);
        let (output, is_finite) = (&Shared::new(output), AtomicBool::new(true));
        threads::try_for_each(batches * parts, |task| {
            let own = task / parts * batch..patches.min((task / parts + 1) * batch);
            let filters = task % parts * share..self.filters.min((task % parts + 1) * share);
            let (mut points, mut products) =
                (scratch::<T>(self.channels * row)?, scratch::<T>(FILTERS * row)?);
            self.gather(source, own.clone(), points.elements_mut(), batch);
            let places = self.places::<4, 16>(own.clone(), self.filters, self.target, [0, 0]);
            for block in pieces(filters.len(), FILTERS) {
                let first = filters.start + block.start;
                for point in 0..POINTS {
                    Panels {
                        weights: (
                            &weights.elements()[first * pitch + point * self.width()..],
                            [pitch, 1],
                        ),
                        runs: (&points.elements::<T>()[point * batch..], Starts::Every(row)),
                        output: (&mut products.elements_mut()[point * batch..], row),
                        rows: block.len(),
                        depth: self.channels,
                        columns: own.len().next_multiple_of(LANES),
                    }
                    .multiply();
                }
                for (filter, products) in
                    (first..first + block.len()).zip(products.elements().chunks(row))
                {
                    // SAFETY: each patch of each filter belongs to one task.
                    if !unsafe { self.scatter(products, batch, &places, filter, finish, output) } {
                        is_finite.store(false, Relaxed);
                    }
                }
            }
            Ok(())
        })?;
        Ok(is_finite.into_inner())
    }

    fn width(&self) -> usize {
        self.channels.next_multiple_of(LANES)
    }

    /// The weights as `(filters, points, width)`, and the distance between filters.
    fn transformed<T: Vectored>(&self, weights: &[T]) -> Result<(Buffer, usize)> {
        let pitch = POINTS * self.width() + LANES;
        let (filter_stride, channel_stride) =
            if self.is_transposed { (1, self.filters) } else { (self.channels, 1) };
        let (mut points, weights) =
            (scratch::<T>(self.filters * pitch)?, weights.as_chunks::<9>().0);
        threads::for_chunks(
            points.elements_mut(),
            items_per_task(pitch) * pitch,
            |start, chunk| {
                vectorized!(for (filter, points) in
                    (start / pitch..).zip(chunk.chunks_exact_mut(pitch))
                {
                    for channels in pieces(self.channels, LANES) {
                        let mut taps = [[T::ZERO; LANES]; 9];
                        for (lane, channel) in (0..LANES).zip(channels.clone()) {
                            let kernel =
                                &weights[filter * filter_stride + channel * channel_stride];
                            (0..9).for_each(|tap| taps[tap][lane] = kernel[tap]);
                        }
                        if self.is_transposed {
                            taps.reverse();
                        }
                        transform(
                            of_filter,
                            #[inline(always)]
                            |tap| taps[tap],
                            #[inline(always)]
                            |point, lanes| {
                                points[point * self.width() + channels.start..][..LANES]
                                    .copy_from_slice(&lanes)
                            },
                        );
                    }
                })
            },
        );
        Ok((points, pitch))
    }

    /// For each group of patches and each of their `AREA` elements: its position in the first of
    /// `planes` planes of its image, or else one that is out of range.
    fn places<const SIDE: usize, const AREA: usize>(
        &self,
        patches: Range<usize>,
        planes: usize,
        [height, width]: [usize; 2],
        pad: [usize; 2],
    ) -> Vec<[Lanes<usize>; AREA]> {
        let [down, across] = self.target.map(|length| length.div_ceil(4));
        let mut groups = vec![[[usize::MAX; LANES]; AREA]; patches.len().div_ceil(LANES)];
        for (index, patch) in patches.enumerate() {
            let (image, top, left) =
                (patch / across / down, patch / across % down * 4, patch % across * 4);
            for (element, lanes) in groups[index / LANES].iter_mut().enumerate() {
                let (row, column) = (
                    (top + element / SIDE).wrapping_sub(pad[0]),
                    (left + element % SIDE).wrapping_sub(pad[1]),
                );
                if row < height && column < width {
                    lanes[index % LANES] = (image * planes * height + row) * width + column;
                }
            }
        }
        groups
    }

    /// Transforms patches into a row of `(points, batch)` for each channel.
    fn gather<T: Vectored>(
        &self,
        source: &[T],
        patches: Range<usize>,
        points: &mut [T],
        batch: usize,
    ) {
        let places = self.places::<6, POINTS>(patches, self.channels, self.source, self.pad);
        let mut patch = [[T::ZERO; LANES]; POINTS];
        vectorized!(for (channel, points) in
            points.chunks_exact_mut(POINTS * batch + LANES).enumerate()
        {
            let plane = &source[channel * self.source[0] * self.source[1]..];
            for (group, places) in places.iter().enumerate() {
                for (x, &place) in patch.as_flattened_mut().iter_mut().zip(places.as_flattened()) {
                    *x = *std::hint::select_unpredictable(
                        place < plane.len(),
                        &plane[place.min(plane.len() - 1)],
                        &T::ZERO,
                    );
                }
                transform(
                    of_input,
                    #[inline(always)]
                    |element| patch[element],
                    #[inline(always)]
                    |point, lanes| {
                        points[point * batch + group * LANES..][..LANES].copy_from_slice(&lanes)
                    },
                );
            }
        })
    }

    /// Transforms one filter's products into its outputs, and returns whether they are finite.
    ///
    /// # Safety
    /// No other task may use those places of that filter.
    unsafe fn scatter<T: Vectored>(
        &self,
        products: &[T],
        batch: usize,
        places: &[[Lanes<usize>; 16]],
        filter: usize,
        finish: Finish<T>,
        output: &Shared<T>,
    ) -> bool {
        let (start, mut patch, mut is_finite) =
            (filter * self.target[0] * self.target[1], [[T::ZERO; LANES]; 16], true);
        vectorized!(for (group, places) in places.iter().enumerate() {
            transform(
                of_output,
                #[inline(always)]
                |point| {
                    products[point * batch + group * LANES..][..LANES]
                        .try_into()
                        .expect("it has that length")
                },
                #[inline(always)]
                |element, lanes| patch[element] = lanes,
            );
            is_finite &=
                patch.as_flattened().iter().fold(true, |all, y| all & (y.abs() < T::HIGHEST));
            finish.apply(filter, patch.as_flattened_mut());
            for (&y, &place) in patch.as_flattened().iter().zip(places.as_flattened()) {
                if place != usize::MAX {
                    // SAFETY: by this function's contract.
                    unsafe { output.part(start + place..start + place + 1)[0] = y };
                }
            }
        });
        is_finite
    }
}

/// Applies `line` down the columns of a square and then along its rows, in every lane.
#[inline(always)]
fn transform<T: Vectored, const FROM: usize, const TO: usize>(
    line: impl Fn([T; FROM]) -> [T; TO],
    read: impl Fn(usize) -> Lanes<T>,
    mut write: impl FnMut(usize, Lanes<T>),
) {
    let (mut half, mut inputs) = ([[[T::ZERO; LANES]; TO]; FROM], [[T::ZERO; LANES]; FROM]);
    for (column, half) in half.iter_mut().enumerate() {
        for (row, input) in inputs.iter_mut().enumerate() {
            *input = read(row * FROM + column);
        }
        *half = in_lanes(&line, &inputs);
    }
    for row in 0..TO {
        for (input, half) in inputs.iter_mut().zip(&half) {
            *input = half[row];
        }
        for (column, lanes) in in_lanes(&line, &inputs).iter().enumerate() {
            write(row * TO + column, *lanes);
        }
    }
}

#[inline(always)]
fn in_lanes<T: Vectored, const FROM: usize, const TO: usize>(
    line: &impl Fn([T; FROM]) -> [T; TO],
    inputs: &[Lanes<T>; FROM],
) -> [Lanes<T>; TO] {
    let mut outputs = [[T::ZERO; LANES]; TO];
    for lane in 0..LANES {
        let results = line(from_fn(|index| inputs[index][lane]));
        for index in 0..TO {
            outputs[index][lane] = results[index];
        }
    }
    outputs
}

#[inline(always)]
fn of_filter<T: Vectored>([a, b, c]: [T; 3]) -> [T; 6] {
    let (near, far) =
        (a * T::of(-2.0 / 3.0) - c * T::of(1.0 / 3.0), a * T::of(1.0 / 6.0) + c * T::of(1.0 / 3.0));
    let (near_odd, far_odd) = (b * T::of(-SQRT_2 / 3.0), b * T::of(SQRT_2 / 6.0));
    [a, near + near_odd, near - near_odd, far + far_odd, far - far_odd, c]
}

#[inline(always)]
fn of_input<T: Vectored>([a, b, c, d, e, f]: [T; 6]) -> [T; 6] {
    let (near, near_odd) = (e - (c + c), (d - (b + b)) * T::of(FRAC_1_SQRT_2));
    let (far, far_odd) = (e - c * T::of(0.5), (d - b * T::of(0.5)) * T::of(SQRT_2));
    let [first, last] = [a + e - c * T::of(2.5), b + f - d * T::of(2.5)];
    [first, near + near_odd, near - near_odd, far + far_odd, far - far_odd, last]
}

#[inline(always)]
fn of_output<T: Vectored>([a, b, c, d, e, f]: [T; 6]) -> [T; 4] {
    let (near, near_odd, far, far_odd) =
        (b + c, (b - c) * T::of(FRAC_1_SQRT_2), d + e, (d - e) * T::of(SQRT_2));
    let half = T::of(0.5);
    [
        a + near + far,
        near_odd + far_odd,
        near * half + (far + far),
        near_odd * half + (far_odd + far_odd) + f,
    ]
}
