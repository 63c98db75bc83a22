//! Winograd's F(4x4, 3x3): a 3x3 convolution in a quarter of the multiplications.
//!
//! A 6x6 patch of the input and a filter are each transformed to 36 points. There the convolution
//! is a product over channels for each point, and a last transform gives 4x4 outputs. The points are
//! 0, ±√½, ±√2 and infinity, which round less than the usual whole numbers.

use crate::kernels::finish::Finish;
use crate::kernels::matrix::{Matrix, Target};
use crate::kernels::panels::{Panels, Runs};
use crate::memory::scratch;
use crate::simd::{Grid, Move, Vectored, vectorized};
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
        // Patches that mostly lie past the edge save nothing.
        let used = images * target[0] * target[1];
        let pays =
            channels.min(filters) >= 16 && plan.patches() >= 12 && used >= 9 * plan.patches();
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
            let inward = self.moves(own.clone(), batch, self.filters, self.target, 0..4, 0);
            let outward: Vec<_> = inward.iter().map(Move::reversed).collect();
            let mut space = [(); 2].map(|()| vec![T::ZERO; 16 * batch]);
            for block in pieces(filters.len(), FILTERS) {
                let first = filters.start + block.start;
                for point in 0..POINTS {
                    let (rows, columns) = (block.len(), own.len().next_multiple_of(LANES));
                    let weights = &weights.elements()[first * pitch + point * self.width()..];
                    let points = &points.elements::<T>()[point * batch..];
                    Panels {
                        left: Matrix::of_rows(weights, [rows, self.channels], pitch),
                        right: Runs::Of(Matrix::of_rows(points, [self.channels, columns], row)),
                        output: Target::new(
                            &mut products.elements_mut()[point * batch..],
                            [rows, columns],
                            row,
                        ),
                        finish: Finish::default(),
                    }
                    .multiply()?;
                }
                for (filter, products) in
                    (first..first + block.len()).zip(products.elements().chunks(row))
                {
                    let lines = outputs(products, own.len(), &mut space);
                    vectorized!({
                        if !lines.iter().fold(true, |all, y| all & (y.abs() < T::HIGHEST)) {
                            is_finite.store(false, Relaxed);
                        }
                        finish.apply(filter, lines);
                    });
                    let plane = filter * self.target[0] * self.target[1];
                    // SAFETY: each patch of each filter belongs to one task.
                    unsafe { Move::all_shared(&outward, lines, output, plane) }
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

    /// What takes some rows of each patch, and four columns from `column`, out of the first of each
    /// image's `planes` planes. Each of those rows goes to a line with room for `batch` patches.
    fn moves(
        &self,
        patches: Range<usize>,
        batch: usize,
        planes: usize,
        [height, width]: [usize; 2],
        rows: Range<isize>,
        column: isize,
    ) -> Vec<Move> {
        let [down, across] = self.target.map(|length| length.div_ceil(4));
        let (mut moves, mut first) = (Vec::new(), patches.start);
        while first < patches.end {
            let (image, top, left) =
                (first / across / down, first / across % down * 4, first % across * 4);
            let count = (across - first % across).min(patches.end - first);
            let start = left as isize + column;
            let [from, to] =
                [start, start + 4 * count as isize].map(|at| at.clamp(0, width as isize));
            let highest = top.cast_signed() + rows.start;
            let [upper, lower] =
                [highest, top.cast_signed() + rows.end].map(|at| at.clamp(0, height as isize));
            if upper < lower && from < to {
                let outside = (image * planes * height + upper as usize) * width + from as usize;
                let inside = 4 * ((upper - highest) as usize * batch + first - patches.start)
                    + (from - start) as usize;
                moves.push(Move::new(
                    Grid { start: outside, pitch: width as isize, step: 1 },
                    Grid { start: inside, pitch: 4 * batch as isize, step: 1 },
                    [(lower - upper) as usize, (to - from) as usize],
                ));
            }
            first += count;
        }
        moves
    }

    /// Transforms patches into a row of `(points, batch)` for each channel.
    fn gather<T: Vectored>(
        &self,
        source: &[T],
        patches: Range<usize>,
        points: &mut [T],
        batch: usize,
    ) {
        // Neighbouring patches overlap, so their last columns have lines of their own.
        let ([top, left], size) = (self.pad.map(|pad| -pad.cast_signed()), 6 * batch);
        let halves = [left, left + 4].map(|left| {
            self.moves(patches.clone(), batch, self.channels, self.source, top..top + 6, left)
        });
        let (mut lines, mut columns) = (vec![T::ZERO; 8 * size], vec![T::ZERO; 8 * size]);
        for (channel, points) in points.chunks_exact_mut(POINTS * batch + LANES).enumerate() {
            let plane = &source[channel * self.source[0] * self.source[1]..];
            for (half, moves) in halves.iter().enumerate() {
                let lines = &mut lines[4 * size * half..][..4 * size];
                Move::all(moves, plane, lines);
                deal(lines, &mut columns[4 * size * half..][..4 * size]);
            }
            vectorized!(for first in (0..patches.len()).step_by(LANES) {
                transform(
                    of_input,
                    #[inline(always)]
                    |element| lanes(&columns[element % 6 * size + element / 6 * batch + first..]),
                    #[inline(always)]
                    |point, lanes| points[point * batch + first..][..LANES].copy_from_slice(&lanes),
                );
            })
        }
    }
}

/// Transforms one filter's products for `count` patches into four lines of outputs.
fn outputs<'a, T: Vectored>(
    products: &[T],
    count: usize,
    [columns, lines]: &'a mut [Vec<T>; 2],
) -> &'a mut [T] {
    let batch = lines.len() / 16;
    vectorized!(for first in (0..count).step_by(LANES) {
        transform(
            of_output,
            #[inline(always)]
            |point| lanes(&products[point * batch + first..]),
            #[inline(always)]
            |element, lanes| {
                columns[(element % 4 * 4 + element / 4) * batch + first..][..LANES]
                    .copy_from_slice(&lanes)
            },
        );
    });
    let (a, b, c, d) = quarters(columns);
    vectorized!(for (four, (((a, b), c), d)) in
        lines.as_chunks_mut().0.iter_mut().zip(a.iter().zip(b).zip(c).zip(d))
    {
        *four = [*a, *b, *c, *d];
    });
    lines
}

/// Deals elements in turn to the quarters of `piles`.
fn deal<T: Copy>(elements: &[T], piles: &mut [T]) {
    let (a, b, c, d) = quarters(piles);
    vectorized!(for (four, (((a, b), c), d)) in
        elements.as_chunks().0.iter().zip(a.iter_mut().zip(b).zip(c).zip(d))
    {
        [*a, *b, *c, *d] = *four;
    });
}

fn quarters<T>(all: &mut [T]) -> (&mut [T], &mut [T], &mut [T], &mut [T]) {
    let (front, back) = all.split_at_mut(all.len() / 2);
    let ((a, b), (c, d)) = (front.split_at_mut(front.len() / 2), back.split_at_mut(back.len() / 2));
    (a, b, c, d)
}

#[inline(always)]
fn lanes<T: Copy>(elements: &[T]) -> Lanes<T> {
    *elements.first_chunk().expect("batches are whole groups")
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
