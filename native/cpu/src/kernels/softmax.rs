use super::fold::{Sum, fold};
use super::rank::{Ranked, highest};
use crate::math::{Real, exponential};
use crate::simd::vectorized;
use crate::threads::{for_chunks, items_per_task};
use magnetite_ir::Tensor;

/// Rows go in groups of about this many elements, so that short ones still fill the vectors.
const GROUP: usize = 1024;

pub fn softmax<T: Real + Ranked>(x: &Tensor, log: bool, output: &mut [T]) {
    let length = *x.layout.shape.last().expect("it has an axis");
    let group = GROUP.div_ceil(length) * length;
    for_chunks(output, items_per_task(2 * group) * group, |start, chunk| {
        let mut peaks = [T::ZERO; GROUP];
        vectorized!(for (output, input) in
            chunk.chunks_mut(group).zip(x.elements::<T>()[start..].chunks(group))
        {
            let inputs = input.chunks_exact(length);
            for ((row, input), peak) in
                output.chunks_exact_mut(length).zip(inputs.clone()).zip(&mut peaks)
            {
                *peak = T::of_rank(highest(input, T::rank));
                row.iter_mut().zip(input).for_each(|(y, &x)| *y = x - *peak);
            }
            for y in output.iter_mut() {
                *y = exponential::exp(*y);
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
