use super::fold::{Max, Sum, fold};
use crate::math::{Real, exponential};
use crate::simd::{Ahead, vectorized};
use crate::threads::{for_chunks, items_per_task};
use magnetite_ir::Tensor;

/// Rows go in groups of about this many elements, so that short ones still fill the vectors.
const GROUP: usize = 1024;

pub fn softmax<T: Real>(x: &Tensor, log: bool, output: &mut [T]) {
    let length = *x.layout.shape.last().expect("it has an axis");
    let group = GROUP.div_ceil(length) * length;
    for_chunks(output, items_per_task(group) * group, |start, chunk| {
        let mut peaks = [T::ZERO; GROUP];
        vectorized!(for (output, input) in
            chunk.chunks_mut(group).zip(x.elements::<T>()[start..].chunks(group))
        {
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
                let total = fold::<T, Sum>(row);
                if log {
                    let shift = exponential::log(total);
                    row.iter_mut().zip(input).for_each(|(y, &x)| *y = x - peak - shift);
                } else {
                    let scale = total.recip();
                    row.iter_mut().for_each(|y| *y = *y * scale);
                }
            }
        })
    });
}
