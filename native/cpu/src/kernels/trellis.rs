use crate::math::exponential::{exp, log};
use crate::math::{max, min};
use crate::simd::vectorized;
use magnetite_ir::Tensor;

/// Each function has a loop of its own, since the processor cannot overlap rounds that are long.
pub fn trellis(inputs: &[Tensor], output: &mut [f64]) {
    let [scores, tolls, first] = [0, 1, 2].map(|index| inputs[index].elements::<f64>());
    let (count, mut above) = (first.len(), [&[f64::NEG_INFINITY; 2], first].concat());
    let mut lesser = vec![0.0; 2 * count];
    vectorized!(for (row, scores) in output.chunks_exact_mut(count).zip(scores.chunks_exact(count))
    {
        let sources =
            above[2..].iter().zip(&above[1..]).zip(&above).zip(tolls.iter().zip(&tolls[count..]));
        let (seconds, thirds) = lesser.split_at_mut(count);
        for (((peak, second), third), (((&stay, step), skip), (step_toll, skip_toll))) in
            row.iter_mut().zip(seconds).zip(thirds).zip(sources)
        {
            let (step, skip) = (step + step_toll, skip + skip_toll);
            let (high, low) = (max(step, skip), min(step, skip));
            *peak = max(stay, high);
            (*second, *third) = (min(stay, high) - *peak, low - *peak);
        }
        // The largest of the three terms is 1. One far below it adds nothing, but would be subnormal.
        lesser.iter_mut().for_each(|term| *term = exp(max(*term, -50.0)));
        let terms = lesser.iter().zip(&lesser[count..]);
        for ((entry, score), (second, third)) in row.iter_mut().zip(scores).zip(terms) {
            *entry = log(1.0 + second + third) + *entry + score;
        }
        above[2..].copy_from_slice(row);
    })
}
