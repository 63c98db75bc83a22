use super::fold::{Max, Sum, fold};
use super::rows::by_rows;
use crate::math::{Real, exponential};
use crate::simd::{Ahead, vectorized};
use crate::threads::{GRAIN, Shared, for_chunks};
use magnetite_ir::{Buffer, Result, Tensor};

/// Rows go in groups of about this many elements, so that short ones still fill the vectors.
const GROUP: usize = 1024;

/// A longer row leaves the cache between passes.
const LONG: usize = 32 << 10;

pub fn softmax<T: Real>(x: &Tensor, log: bool, output: &mut Buffer) -> Result<()> {
    let length = *x.layout.shape.last().expect("it has an axis");
    if length > LONG {
        return by_rows(x, length, output, |x: &[T], row| of_long_row(x, log, row));
    }
    let group = GROUP.div_ceil(length) * length;
    by_rows(x, group, output, |x: &[T], chunk| {
        let mut peaks = [T::ZERO; GROUP];
        vectorized!(for (output, input) in chunk.chunks_mut(group).zip(x.chunks(group)) {
            let inputs = input.chunks_exact(length);
            for ((row, input), peak) in
                output.chunks_exact_mut(length).zip(inputs.clone()).zip(&mut peaks)
            {
                *peak = fold::<T, Max>(input);
                row.iter_mut().zip(input).for_each(|(y, &x)| *y = x - *peak);
            }
            let mut next = [Ahead::after(input), Ahead::after(output)];
            for part in output.chunks_mut(128) {
                next.iter_mut().for_each(|ahead| ahead.fetch::<T>(128));
                part.iter_mut().for_each(|y| *y = exponential::exp(*y));
            }
            for ((row, input), &peak) in output.chunks_exact_mut(length).zip(inputs).zip(&peaks) {
                normalise(input, [peak, fold::<T, Sum>(row)], log, row);
            }
        })
    })
}

/// Takes three passes where a short row takes five, and shares them among threads.
fn of_long_row<T: Real>(x: &[T], log: bool, output: &mut [T]) {
    let mut folds = vec![T::ZERO; x.len().div_ceil(GRAIN)];
    let piece = |index: usize| index * GRAIN..x.len().min((index + 1) * GRAIN);
    for_chunks(&mut folds, 1, |index, peak| peak[0] = fold::<T, Max>(&x[piece(index)]));
    let (peak, shared) = (fold::<T, Max>(&folds), Shared::new(output));
    for_chunks(&mut folds, 1, |index, total| {
        // SAFETY: each piece belongs to one task.
        let powers = unsafe { shared.part(piece(index)) };
        vectorized!(
            powers
                .iter_mut()
                .zip(&x[piece(index)])
                .for_each(|(y, &x)| *y = exponential::exp(x - peak))
        );
        total[0] = fold::<T, Sum>(powers);
    });
    let total = fold::<T, Sum>(&folds);
    for_chunks(output, GRAIN, |start, part| {
        vectorized!(normalise(&x[start..], [peak, total], log, part))
    });
}

/// Turns the powers of a row into its results.
#[inline(always)]
fn normalise<T: Real>(x: &[T], [peak, total]: [T; 2], log: bool, powers: &mut [T]) {
    if log {
        let shift = exponential::log(total);
        powers.iter_mut().zip(x).for_each(|(y, &x)| *y = x - peak - shift);
    } else {
        let scale = total.recip();
        powers.iter_mut().for_each(|y| *y = *y * scale);
    }
}
