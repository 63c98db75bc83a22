use crate::math::exponential::{exp, log};
use crate::math::{max, min};
use crate::simd::vectorized;
use magnetite_ir::Tensor;

pub fn trellis(inputs: &[Tensor], output: &mut [f64]) {
    let [scores, tolls, first] = [0, 1, 2].map(|index| inputs[index].elements::<f64>());
    let (count, mut above) = (first.len(), [&[f64::NEG_INFINITY; 2], first].concat());
    vectorized!(for (row, scores) in output.chunks_exact_mut(count).zip(scores.chunks_exact(count))
    {
        let sources =
            above[2..].iter().zip(&above[1..]).zip(&above).zip(tolls.iter().zip(&tolls[count..]));
        for ((entry, score), (((&stay, step), skip), (step_toll, skip_toll))) in
            row.iter_mut().zip(scores).zip(sources)
        {
            let (step, skip) = (step + step_toll, skip + skip_toll);
            // The largest of the three terms is 1.
            let (high, low) = (max(step, skip), min(step, skip));
            let (peak, other) = (max(stay, high), min(stay, high));
            *entry = log(1.0 + exp(other - peak) + exp(low - peak)) + peak + score;
        }
        above[2..].copy_from_slice(row);
    })
}
