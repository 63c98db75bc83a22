//! Pools whose windows lie side by side, and so need no staging: their rows fold into one, and then
//! each few columns of that.

use crate::kernels::fold::{Combine, accumulate, each_row};
use crate::math::Real;
use crate::simd::{prefetch_leading, vectorized};
use crate::threads::{even_share, for_chunks, items_per_task};
use magnetite_ir::Sweep;

/// The columns that are folded at once.
const RUN: usize = 16;
/// About so many elements of folded rows wait together for their columns to be folded.
const BATCH: usize = 512;

/// The sweeps down and across, if they are such.
pub fn sweeps(sweeps: &[Sweep]) -> Option<[Sweep; 2]> {
    let is_inside = |&Sweep { input, output, kernel, stride, dilation, pad }: &Sweep| {
        (dilation, pad) == (1, 0) && (output - 1) * stride + kernel <= input && kernel <= 8
    };
    let [down, across] = match *sweeps {
        [across] => [Sweep::UNIT, across],
        [down, across] => [down, across],
        _ => return None,
    };
    let is_apart = across.kernel > 1 && across.stride == across.kernel;
    (sweeps.iter().all(is_inside) && is_apart && across.input <= 32 * BATCH)
        .then_some([down, across])
}

pub fn pool<T: Real, C: Combine<T>>([down, across]: [Sweep; 2], x: &[T], output: &mut [T]) {
    let (width, results) = (across.output * across.kernel, across.output);
    let least = items_per_task(down.kernel * across.kernel);
    let length = even_share(output.len(), least).next_multiple_of(results);
    let rows = BATCH.div_ceil(width);
    for_chunks(output, length, |start, chunk| {
        let (mut plane, mut row) = (start / results / down.output, start / results % down.output);
        let mut folded = vec![T::ZERO; rows * width + RUN];
        for totals in chunk.chunks_mut(rows * results) {
            let size = totals.len() * across.kernel;
            [plane, row] = vectorized!({
                let (x, folded, [down, across]) = (x, &mut folded[..], [down, across]);
                let (mut plane, mut row, mut start) = (plane, row, 0);
                while start < size {
                    let top = (plane * down.input + row * down.stride) * across.input;
                    let line = &mut folded[start..][..width.next_multiple_of(RUN)];
                    fold_rows::<T, C>(&x[top..], [down.kernel, across.input], line);
                    (plane, row) =
                        if row + 1 < down.output { (plane, row + 1) } else { (plane + 1, 0) };
                    start += width;
                }
                [plane, row]
            });
            each_row::<T, C>(&folded[..size], across.kernel, totals);
        }
    })
}

/// Folds the first rows of `x` into whole runs. What lies past a row's end is of no use.
#[inline(always)]
fn fold_rows<T: Real, C: Combine<T>>(x: &[T], [rows, pitch]: [usize; 2], line: &mut [T]) {
    if x.len() < (rows - 1) * pitch + line.len() {
        line.fill(C::IDENTITY);
        return (0..rows).for_each(|row| accumulate::<T, C>(line, &x[row * pitch..]));
    }
    for (index, totals) in line.as_chunks_mut::<RUN>().0.iter_mut().enumerate() {
        let run = |row: usize| {
            let run = &x[row * pitch + index * RUN..][..RUN];
            prefetch_leading(run.as_ptr().wrapping_add(rows * pitch).cast::<[T; RUN]>());
            run
        };
        let mut held = [T::ZERO; RUN];
        held.copy_from_slice(run(0));
        for row in 1..rows {
            accumulate::<T, C>(&mut held, run(row));
        }
        *totals = held;
    }
}
