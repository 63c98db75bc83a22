use super::apart;
use super::route::Route;
use super::stencil::{Pass, Stencil};
use crate::kernels::fold::{Combine, Max, Sum, accumulate};
use crate::math::Real;
use crate::memory::scratch;
use crate::simd::vectorized;
use crate::threads::{Shared, for_chunks, items_per_task, task_length, try_for_each};
use magnetite_ir::{Buffer, Element, Pool, Result, Sweep, Tensor};

/// The columns whose results stay in registers. A row may be read and written this far past its end.
const COLUMNS: usize = 32;

pub fn pool<T: Real>(kind: Pool, sweeps: &[Sweep], x: &Tensor, output: &mut Buffer) -> Result<()> {
    let (images, x) = (x.layout.shape[0], x.elements::<T>());
    if let (Pool::Max | Pool::Sum, Some(sweeps)) = (kind, apart::sweeps(sweeps)) {
        let pool = if kind == Pool::Max { apart::pool::<T, Max> } else { apart::pool::<T, Sum> };
        pool(sweeps, x, output.elements_mut());
        return Ok(());
    }
    let stencil = &Stencil::new(sweeps, kind == Pool::Spread, images, [4, 0]);
    match kind {
        Pool::Max => each_tile(stencil, x, [T::LOWEST; 2].into(), output.elements_mut(), || {
            Ok(fold::<T, Max>)
        }),
        Pool::Sum | Pool::Spread => {
            each_tile(stencil, x, [T::ZERO; 2].into(), output.elements_mut(), || Ok(fold::<T, Sum>))
        }
        Pool::ArgMax => {
            let [plane, ..] = stencil.sizes();
            let mut places = scratch::<i64>(plane)?;
            places
                .elements_mut()
                .iter_mut()
                .zip(0..)
                .for_each(|(slot, place): (_, i64)| *slot = place);
            each_tile(stencil, x, (T::LOWEST, -1), output.elements_mut(), || {
                let mut sources = scratch::<i64>(stencil.channel_size().saturating_add(COLUMNS))?;
                let (places, mut route) = (places.elements::<i64>(), Route::new(stencil, [0, 0]));
                Ok(move |tile: usize, pass: &Pass, staged: &[T], positions: &mut [i64]| {
                    // The positions are staged as the elements are, and differ only between forms.
                    if route.turn_to(tile, sources.elements_mut(), -1i64) {
                        route.stage(places, sources.elements_mut());
                    }
                    locate(pass, staged, sources.elements(), positions);
                })
            })
        }
    }
}

/// Stages each tile with the first of `fillers`, and has a function that each task makes for itself
/// fill its columns. What no window reaches gets the second.
fn each_tile<T: Real, O: Element, F: FnMut(usize, &Pass, &[T], &mut [O])>(
    stencil: &Stencil,
    x: &[T],
    fillers: (T, O),
    output: &mut [O],
    make: impl Fn() -> Result<F> + Sync,
) -> Result<()> {
    if !stencil.covers_target() {
        output.fill(fillers.1);
    }
    let ([from, _, to], output) = (stencil.sizes(), &Shared::new(output));
    let (tiles, per_task) = (
        if stencil.passes.is_empty() { 0 } else { stencil.tiles() },
        (2 * items_per_task(stencil.channel_size())).max(stencil.tiles() / 16),
    );
    try_for_each(tiles.div_ceil(per_task), |task| {
        let (mut staged, mut space, mut fill) = (
            scratch::<T>(stencil.channel_size().saturating_add(COLUMNS))?,
            scratch::<O>(stencil.pitch + COLUMNS)?,
            make()?,
        );
        let mut route = Route::new(stencil, [from, to]);
        for tile in task * per_task..tiles.min((task + 1) * per_task) {
            route.turn_to(tile, staged.elements_mut(), fillers.0);
            route.stage(x, staged.elements_mut());
            for (index, pass) in stencil.passes.iter().enumerate() {
                let columns = &mut space.elements_mut()[..route.columns.next_multiple_of(COLUMNS)];
                fill(tile, pass, staged.elements(), columns);
                // SAFETY: each tile belongs to one task.
                unsafe { route.unstage(index, columns, output, 0) }
            }
        }
        Ok(())
    })
}

fn fold<T: Real, C: Combine<T>>(_: usize, pass: &Pass, staged: &[T], totals: &mut [T]) {
    vectorized!(for (index, totals) in totals.as_chunks_mut::<COLUMNS>().0.iter_mut().enumerate() {
        let run = |offset: usize| &staged[index * COLUMNS + offset..][..COLUMNS];
        let mut held = [T::ZERO; COLUMNS];
        held.copy_from_slice(run(pass.taps[0].1));
        for &(_, offset) in &pass.taps[1..] {
            accumulate::<T, C>(&mut held, run(offset));
        }
        *totals = held;
    })
}

/// `sources` is staged as the elements are, with -1 for padding.
fn locate<T: Real>(pass: &Pass, staged: &[T], sources: &[i64], positions: &mut [i64]) {
    const HALF: usize = COLUMNS / 2;
    vectorized!(
        for (index, positions) in positions.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            let (staged, sources) = (&staged[index * HALF..], &sources[index * HALF..]);
            let (mut peaks, mut found) = ([T::LOWEST; HALF], [-1; HALF]);
            // Backwards, so that the first of equals is written last.
            for &(_, offset) in pass.taps.iter().rev() {
                let (run, sources) = (&staged[offset..][..HALF], &sources[offset..][..HALF]);
                for lane in 0..HALF {
                    let (x, source) = (run[lane], sources[lane]);
                    let wins = (x >= peaks[lane]) | x.is_nan();
                    found[lane] =
                        std::hint::select_unpredictable(wins & (source >= 0), source, found[lane]);
                    peaks[lane] = Max::combine(peaks[lane], x);
                }
            }
            *positions = found;
        }
    )
}

pub fn box_arg_max<T: Real>(images: &Tensor, boxes: &Tensor, output: &mut [i64]) {
    let ([_, count, channels, height, width], [_, regions, bins, _]) =
        (lengths(images), lengths(boxes));
    let (x, boxes) = (images.elements::<T>(), boxes.elements::<i64>().as_chunks::<5>().0);
    let task = task_length(output.len(), bins, height * width / 4 + bins);
    for_chunks(output, task, |start, chunk| {
        for (plane, positions) in (start / bins..).zip(chunk.chunks_exact_mut(bins)) {
            let (region, channel) = (plane / channels, plane % channels);
            let x = &x[region / regions * count * channels * height * width..];
            for (position, bounds) in positions.iter_mut().zip(&boxes[region * bins..]) {
                let [image, top, bottom, left, right] = bounds.map(|bound| bound as usize);
                let base = (image.min(count - 1) * channels + channel) * height * width;
                let (mut best, mut peak) = (-1, T::LOWEST);
                for row in top..bottom.min(height) {
                    let start = base + row * width;
                    for (at, &x) in x[..start + right.min(width)]
                        .iter()
                        .enumerate()
                        .skip(start + left.min(width))
                    {
                        let wins = (best < 0) | !peak.is_nan() & ((x > peak) | x.is_nan());
                        (best, peak) =
                            std::hint::select_unpredictable(wins, (at as i64, x), (best, peak));
                    }
                }
                *position = best;
            }
        }
    });
}

fn lengths<const N: usize>(x: &Tensor) -> [usize; N] {
    std::array::from_fn(|axis| x.layout.shape[axis])
}
