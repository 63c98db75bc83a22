use super::spans::{Walk, extents};
use crate::math::{Real, max};
use crate::memory::scratch;
use crate::simd::vectorized;
use crate::threads::{for_chunks, items_per_task, try_for_chunks};
use magnetite_ir::{Buffer, Pool, Result, Sweep, Tensor};

pub fn pool<T: Real>(kind: Pool, sweeps: &[Sweep], x: &[T], output: &mut Buffer) -> Result<()> {
    let [inputs, _, outputs] = extents(sweeps);
    let walk = &Walk::new(sweeps, 0..outputs);
    let sizes = [inputs, outputs];
    match kind {
        Pool::Max => {
            planes(x, output.elements_mut(), sizes, |x, y, _| fold(walk, x, y, T::LOWEST, max))
        }
        Pool::Sum => {
            planes(x, output.elements_mut(), sizes, |x, y, _| fold(walk, x, y, T::ZERO, T::plus))
        }
        Pool::ArgMax => planes(x, output.elements_mut(), sizes, |x, positions, peaks| {
            fold(walk, x, peaks, T::LOWEST, max);
            positions.fill(-1);
            // Backwards, so that the first of equals is written last.
            for span in walk.spans.iter().rev() {
                for index in 0..span.length {
                    let (output, input) = (span.output + index, span.input + index * walk.stride);
                    let chosen = (x[input] == peaks[output]) | x[input].is_nan();
                    positions[output] =
                        std::hint::select_unpredictable(chosen, input as i64, positions[output]);
                }
            }
        }),
        Pool::Spread => planes(x, output.elements_mut(), [outputs, inputs], |y, x, _| {
            x.fill(T::ZERO);
            vectorized!(for span in &walk.spans {
                walk.spread(span, x, y);
            });
        }),
    }
}

/// Calls `task` with each plane of `x`, its plane of `output`, and working space as large as that.
fn planes<T: Real, O: Send>(
    x: &[T],
    output: &mut [O],
    [from, to]: [usize; 2],
    task: impl Fn(&[T], &mut [O], &mut [T]) + Sync,
) -> Result<()> {
    try_for_chunks(output, items_per_task(from.max(to)) * to, |start, chunk| {
        let mut space = scratch::<T>(to)?;
        for (output, x) in chunk.chunks_exact_mut(to).zip(x[start / to * from..].chunks_exact(from))
        {
            task(x, output, space.elements_mut());
        }
        Ok(())
    })
}

#[inline(always)]
fn fold<T: Real>(walk: &Walk, x: &[T], y: &mut [T], identity: T, combine: impl Fn(T, T) -> T) {
    y.fill(identity);
    vectorized!(for span in &walk.spans {
        walk.read(span, x, y, |total, value| *total = combine(*total, value));
    });
}

pub fn box_arg_max<T: Real>(images: &Tensor, boxes: &Tensor, output: &mut [i64]) {
    let ([_, count, channels, height, width], [_, regions, bins, _]) =
        (lengths(images), lengths(boxes));
    let (x, boxes) = (images.elements::<T>(), boxes.elements::<i64>().as_chunks::<5>().0);
    for_chunks(output, items_per_task(height * width / 4 + bins) * bins, |start, chunk| {
        for (plane, positions) in (start / bins..).zip(chunk.chunks_exact_mut(bins)) {
            let (region, channel) = (plane / channels, plane % channels);
            let x = &x[region / regions * count * channels * height * width..];
            for (position, bounds) in positions.iter_mut().zip(&boxes[region * bins..]) {
                let [image, top, bottom, left, right] = bounds.map(|bound| bound as usize);
                let base = (image.min(count - 1) * channels + channel) * height * width;
                let (mut best, mut peak) = (-1, T::LOWEST);
                for row in top..bottom.min(height) {
                    for at in
                        base + row * width + left.min(width)..base + row * width + right.min(width)
                    {
                        let wins = (best < 0) | !peak.is_nan() & ((x[at] > peak) | x[at].is_nan());
                        (best, peak) =
                            std::hint::select_unpredictable(wins, (at as i64, x[at]), (best, peak));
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
