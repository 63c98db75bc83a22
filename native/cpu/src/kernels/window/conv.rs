//! Convolution and its adjoints, computed directly from staged tiles.

use super::block::Block;
use super::depthwise::Depthwise;
use super::products::{Correlation, OVERRUN};
use super::route::Route;
use super::stencil::{Pass, Stencil};
use super::winograd::Winograd;
use crate::kernels::finish::Finish;
use crate::kernels::fold::{Sum, accumulate};
use crate::kernels::panels::HEIGHT;
use crate::kernels::{copy, matmul};
use crate::memory::scratch;
use crate::simd::Vectored;
use crate::threads::{self, Shared, items_per_task, pieces};
use magnetite_ir::{Buffer, ConvPart, Layout, Result, Sweep, Tensor, Transposes};

/// The filters whose weights' adjoints are summed together.
const BLOCK: usize = 8;
/// The fewest filters that repay packing their operands for a product.
const FEWEST: usize = 8;
/// The filters whose outputs are kept at once.
const ROWS: usize = 16 * HEIGHT;
/// Enough tasks to share among threads. It also bounds the partial sums of the weight's adjoint.
const TASKS: usize = 8;

/// A stencil from `channels` planes of each group of each image to `filters` planes.
struct Conv {
    stencil: Stencil,
    groups: usize,
    channels: usize,
    filters: usize,
}

/// What a pass reads of every channel.
struct Taps {
    /// Its weights, unless they are all of each filter's, in order.
    packed: Option<Buffer>,
    offsets: Vec<usize>,
}

pub fn solve<T: Vectored>(
    part: ConvPart,
    sweeps: &[Sweep],
    groups: usize,
    [a, b]: [&Tensor; 2],
    finish: Finish<T>,
    output: &mut [T],
) -> Result<()> {
    let (first, second) = (&a.layout.shape, &b.layout.shape);
    let (images, channels, filters) = match part {
        ConvPart::Output => (first[0], second[1], second[0] / groups),
        ConvPart::Input => (second[0], first[0] / groups, first[1]),
        ConvPart::Weight => (first[0], first[1] / groups, second[1] / groups),
    };
    // A window of one element may as well see each plane as one long row.
    let size = sweeps.iter().map(|sweep| sweep.input).product();
    let is_pointwise = sweeps.iter().all(Sweep::is_pointwise);
    // The weight's adjoint has no weights among its operands, and takes no shortcut.
    let (is_transposed, is_plain) =
        (part == ConvPart::Input, groups == 1 && part != ConvPart::Weight);
    let (source, weights) = if is_transposed { (b, a) } else { (a, b) };
    let is_sampled = |sweep: &Sweep| {
        sweep.kernel == 1 && sweep.pad == 0 && sweep.output == sweep.input.div_ceil(sweep.stride)
    };
    if is_plain && !is_transposed && !is_pointwise && sweeps.iter().all(is_sampled) {
        let units: Vec<_> = sweeps
            .iter()
            .map(|sweep| Sweep { input: sweep.output, output: sweep.output, ..Sweep::UNIT })
            .collect();
        return solve(
            part,
            &units,
            groups,
            [&sampled::<T>(source, sweeps)?, weights],
            finish,
            output,
        );
    }
    if is_plain && is_pointwise && channels.min(filters).max(size / 2) >= FEWEST {
        // The planes are the columns of a product already, and need no staging.
        let stack = |x: &Tensor, shape: [usize; 3]| Tensor {
            layout: Layout { offset: x.layout.offset, ..Layout::dense(shape) }
                .broadcast(&[images, shape[1], shape[2]].into()),
            ..x.clone()
        };
        let weights = stack(weights, [1, weights.layout.shape[0], weights.layout.shape[1]]);
        let source = stack(source, [images, channels, size]);
        return matmul::batched(
            &weights,
            &source,
            Transposes(is_transposed, false),
            output,
            finish,
        );
    }
    if part != ConvPart::Weight
        && [channels, filters] == [1, 1]
        && let Some(plan) = Depthwise::new(sweeps, is_transposed)
    {
        return plan.convolve(source.elements(), weights.elements(), finish, output);
    }
    if is_plain
        && let Some(plan) = Winograd::new(sweeps, is_transposed, [images, channels, filters])
        && plan.convolve(source.elements(), weights.elements(), finish, output)?
    {
        return Ok(());
    }
    let sweeps =
        if is_pointwise { &[Sweep { input: size, output: size, ..Sweep::UNIT }] } else { sweeps };
    let conv = Conv {
        stencil: Stencil::new(sweeps, is_transposed, images, [channels, filters.min(ROWS)]),
        groups,
        channels,
        filters,
    };
    let [_, taps, _] = conv.stencil.sizes();
    if part == ConvPart::Weight {
        return conv.weight(a.elements(), b.elements(), output);
    }
    let strides = if is_transposed { [taps, filters * taps] } else { [channels * taps, taps] };
    conv.slide(source.elements(), weights.elements(), strides, finish, output)
}

/// The elements that a window of one element strides over.
fn sampled<T: Vectored>(x: &Tensor, sweeps: &[Sweep]) -> Result<Tensor> {
    let layout = (2..).zip(sweeps).fold(x.layout.clone(), |layout, (axis, sweep)| {
        layout.sliced(axis, 0, sweep.output, sweep.stride.cast_signed())
    });
    let dense = Layout::dense(&layout.shape);
    let mut buffer = scratch::<T>(dense.shape.size())?;
    copy::<T>(&Tensor { layout, ..x.clone() }, buffer.elements_mut(), &dense);
    Ok(Tensor { buffer: buffer.into(), dtype: x.dtype, layout: dense })
}

impl Conv {
    fn staged_size(&self) -> usize {
        self.channels.saturating_mul(self.stencil.channel_size()).saturating_add(OVERRUN)
    }

    fn route(&self) -> Route<'_> {
        let [from, _, to] = self.stencil.sizes().map(|plane| self.groups * plane);
        Route::new(&self.stencil, [self.channels * from, self.filters * to])
    }

    fn stage<T: Vectored>(&self, route: &Route, source: &[T], group: usize, staged: &mut [T]) {
        let ([plane, ..], size) = (self.stencil.sizes(), self.stencil.channel_size());
        for channel in 0..self.channels {
            let source = &source[(group * self.channels + channel) * plane..];
            route.stage(source, &mut staged[channel * size..]);
        }
    }

    /// For each channel and each of some taps: its place among a filter's weights, if channels lie
    /// `stride` apart there, and its offset in a staged tile.
    fn runs(&self, taps: &[(usize, usize)], stride: usize) -> Vec<(usize, usize)> {
        let size = self.stencil.channel_size();
        (0..self.channels)
            .flat_map(|channel| {
                taps.iter()
                    .map(move |(tap, offset)| (channel * stride + tap, channel * size + offset))
            })
            .collect()
    }

    /// `strides` are those of filters and of channels within a group's weights.
    fn slide<T: Vectored>(
        &self,
        source: &[T],
        weights: &[T],
        strides: [usize; 2],
        finish: Finish<T>,
        output: &mut [T],
    ) -> Result<()> {
        let &Self { ref stencil, groups, filters, .. } = self;
        if !stencil.covers_target() {
            output.fill(T::ZERO);
            let planes =
                output.chunks_exact_mut(stencil.sizes()[2]).zip((0..groups * filters).cycle());
            planes.for_each(|(plane, filter)| finish.apply(filter, plane));
        }
        let passes = stencil.passes.iter().map(|pass| self.taps(pass, weights, strides));
        let passes = passes.collect::<Result<Vec<_>>>()?;
        // Moving a result takes as long as about 32 multiplications.
        let work = stencil.pitch * (weights.len() / groups + 32 * filters) / 32;
        // With few tiles, tasks divide the filters too.
        let parts = (TASKS / (groups * stencil.tiles()))
            .min(work / threads::GRAIN)
            .clamp(1, filters.div_ceil(2 * ROWS / 3));
        let share = filters.div_ceil(parts);
        let height = threads::even_length(share, ROWS);
        let (jobs, output) = (
            if passes.is_empty() { 0 } else { groups * stencil.tiles() * parts },
            &Shared::new(output),
        );
        // Setting a task up costs as much as several jobs of one channel.
        let least = items_per_task(work / parts);
        let per_task = (jobs / TASKS).clamp(least, 8 * least);
        threads::try_for_each(jobs.div_ceil(per_task), |task| {
            let (mut staged, mut rows) = (
                scratch::<T>(self.staged_size())?,
                scratch::<T>(height * (stencil.pitch + OVERRUN))?,
            );
            let mut route = if height < FEWEST { self.route() } else { self.route().packed() };
            for job in task * per_task..jobs.min((task + 1) * per_task) {
                let (tile, group, part) = (job / parts / groups, job / parts % groups, job % parts);
                route.turn_to(tile, staged.elements_mut(), T::ZERO);
                self.stage(&route, source, group, staged.elements_mut());
                let end = filters.min((part + 1) * share);
                for first in (part * share..end).step_by(height) {
                    let block = group * filters + first..group * filters + end.min(first + height);
                    for (pass, Taps { packed, offsets }) in passes.iter().enumerate() {
                        let weights = &packed.as_ref().map_or(weights, Buffer::elements)
                            [block.start * offsets.len()..block.end * offsets.len()];
                        let (staged, finish) = (staged.elements(), finish.from(block.start));
                        let part = Block {
                            filters: block.clone(),
                            pass,
                            weights,
                            offsets,
                            staged,
                            finish,
                        };
                        // SAFETY: each tile of each filter belongs to one job.
                        unsafe { part.make(stencil, &route, rows.elements_mut(), output)? }
                    }
                }
            }
            Ok(())
        })
    }

    fn taps<T: Vectored>(&self, pass: &Pass, weights: &[T], strides: [usize; 2]) -> Result<Taps> {
        let (places, offsets): (Vec<_>, _) = self.runs(&pass.taps, strides[1]).into_iter().unzip();
        let is_in_order = places.iter().copied().eq(0..strides[0]);
        let packed =
            (!is_in_order).then(|| self.packed(weights, &places, strides[0])).transpose()?;
        Ok(Taps { packed, offsets })
    }

    /// Each filter's weights at `places`, as a row. Filters lie `stride` apart within a group.
    fn packed<T: Vectored>(
        &self,
        weights: &[T],
        places: &[usize],
        stride: usize,
    ) -> Result<Buffer> {
        let (length, group_weights) = (places.len(), weights.len() / self.groups);
        let mut packed = scratch::<T>(self.groups * self.filters * length)?;
        threads::for_chunks(
            packed.elements_mut(),
            items_per_task(length) * length,
            |start, chunk| {
                for (filter, row) in (start / length..).zip(chunk.chunks_exact_mut(length)) {
                    let weights = &weights
                        [filter / self.filters * group_weights + filter % self.filters * stride..];
                    row.iter_mut().zip(places).for_each(|(slot, &place)| *slot = weights[place]);
                }
            },
        );
        Ok(packed)
    }

    /// Sums over the tiles in a few shards, whose totals are then added in order.
    fn weight<T: Vectored>(&self, x: &[T], y: &[T], w: &mut [T]) -> Result<()> {
        let &Self { ref stencil, groups, filters, .. } = self;
        w.fill(T::ZERO);
        let [pass] = &stencil.passes[..] else { return Ok(()) };
        let ([_, taps, plane], size, pitch) = (stencil.sizes(), w.len() / groups, stencil.pitch);
        let (runs, entries) = (&self.runs(&pass.taps, taps), size / filters);
        // Large weights are divided by filters, which takes no partial sums.
        let parts =
            (TASKS / groups).min(size / (2 * threads::GRAIN)).clamp(1, filters.div_ceil(4 * BLOCK));
        let per_shard = stencil
            .tiles()
            .div_ceil((TASKS / groups / parts).max(1))
            .max(items_per_task(pitch * size / 32));
        let (shards, share) =
            (stencil.tiles().div_ceil(per_shard), filters.div_ceil(parts).next_multiple_of(BLOCK));
        let mut partials = scratch::<T>((shards - 1) * w.len())?;
        let totals = [&mut *w, partials.elements_mut()].map(Shared::new);
        threads::try_for_each(shards * groups * parts, |job| {
            let (shard, group, part) = (job / parts / groups, job / parts % groups, job % parts);
            let own = group * filters + filters.min(part * share)
                ..group * filters + filters.min((part + 1) * share);
            let base = shard.saturating_sub(1) * groups * size;
            // SAFETY: each filter of each shard belongs to one job.
            let totals = unsafe {
                totals[shard.min(1)].part(base + own.start * entries..base + own.end * entries)
            };
            totals.fill(T::ZERO);
            let (mut staged, mut space) =
                (scratch::<T>(self.staged_size())?, scratch::<T>(BLOCK.min(filters) * pitch)?);
            let mut route = self.route();
            for tile in shard * per_shard..stencil.tiles().min((shard + 1) * per_shard) {
                if route.turn_to(tile, staged.elements_mut(), T::ZERO) {
                    space.elements_mut().fill(T::ZERO);
                }
                self.stage(&route, x, group, staged.elements_mut());
                for (block, totals) in
                    pieces(own.len(), BLOCK).zip(totals.chunks_mut(BLOCK * entries))
                {
                    let rows = &mut space.elements_mut::<T>()[..block.len() * pitch];
                    for (filter, row) in
                        (own.start + block.start..).zip(rows.chunks_exact_mut(pitch))
                    {
                        route.restage(&y[filter * plane..], row);
                    }
                    let (staged, columns) = (staged.elements(), route.columns);
                    pulp::Arch::new().dispatch(Correlation {
                        rows,
                        pitch,
                        columns,
                        runs,
                        staged,
                        totals,
                    });
                }
            }
            Ok(())
        })?;
        partials
            .elements()
            .chunks_exact(w.len())
            .for_each(|partial| accumulate::<T, Sum>(w, partial));
        Ok(())
    }
}
