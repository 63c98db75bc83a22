use super::block::{Block, Facts};
use super::{RowKernel, Summary};
use crate::kernels::fold::Sum;
use crate::math::Real;
use crate::simd::vectorized;

/// Its facts are a row's mean and variance. Its second factors are offsets.
pub struct LayerNorm {
    pub epsilon: f64,
}

impl<T: Real> RowKernel<T, 1> for LayerNorm {
    fn summarise(&self, block: &mut Block<T, 1>, facts: &mut Facts<T>, _: &mut [T]) {
        moments(block, facts);
    }

    fn merge(&self, pieces: &mut [Summary]) {
        merge_moments(pieces);
    }

    fn finish(&self, block: &mut Block<T, 1>, facts: &mut Facts<T>, output: &mut [T]) {
        to_scales(&mut facts[1][..block.rows], self.epsilon);
        let [factors, offsets] = block.factors;
        let operands = [block.inputs[0], factors, offsets];
        block.map(facts, operands, output, |[centre, scale, ..], [x, factor, offset]| {
            ((x - centre) * scale).mul_add(factor, offset)
        });
    }
}

/// Its further facts are the mean of the scaled direction, and that one's covariance with the row.
pub struct NormSlope {
    pub epsilon: f64,
}

impl<T: Real> RowKernel<T, 2> for NormSlope {
    fn weighs(&self) -> bool {
        true
    }

    fn summarise(&self, block: &mut Block<T, 2>, facts: &mut Facts<T>, _: &mut [T]) {
        let ([x, direction], factors) = (block.inputs, block.factors[0]);
        moments(block, facts);
        block.sum((facts, 2), [direction, factors], |_, [v, factor]| v * factor);
        block.sum((facts, 3), [x, direction, factors], |[centre, ..], [x, v, factor]| {
            (x - centre) * (v * factor)
        });
        facts[2..].iter_mut().for_each(|sums| to_means(block, sums));
    }

    fn merge(&self, pieces: &mut [Summary]) {
        merge_moments(pieces);
    }

    fn finish(&self, block: &mut Block<T, 2>, facts: &mut Facts<T>, output: &mut [T]) {
        to_scales(&mut facts[1][..block.rows], self.epsilon);
        let operands = [block.inputs[0], block.inputs[1], block.factors[0]];
        block.map(facts, operands, output, |[centre, scale, level, tilt], [x, v, factor]| {
            (v * factor - level - (x - centre) * scale * (tilt * scale)) * scale
        });
    }
}

fn moments<T: Real, const N: usize>(block: &mut Block<T, N>, facts: &mut Facts<T>) {
    let x = block.inputs[0];
    block.fold::<Sum>(x, &mut facts[0]);
    to_means(block, &mut facts[0]);
    block.sum((facts, 1), [x], |[centre, ..], [x]| (x - centre) * (x - centre));
    to_means(block, &mut facts[1]);
}

fn to_means<T: Real, const N: usize>(block: &Block<T, N>, sums: &mut [T]) {
    let length = T::of(block.columns.len() as f64);
    vectorized!(sums[..block.rows].iter_mut().for_each(|sum| *sum = *sum / length));
}

/// Moves each piece's moments to the row's mean, and averages them.
fn merge_moments(pieces: &mut [Summary]) {
    let mean = |of: &dyn Fn([f64; 4]) -> f64| -> f64 {
        pieces.iter().map(|piece| piece.share * of(piece.facts)).sum()
    };
    let centre = mean(&|[own, ..]| own);
    let merged = [
        centre,
        mean(&|[own, variance, ..]| variance + (own - centre).powi(2)),
        mean(&|[_, _, level, _]| level),
        mean(&|[own, _, level, covariance]| covariance + (own - centre) * level),
    ];
    pieces.iter_mut().for_each(|piece| piece.facts = merged);
}

/// Turns variances into the factors that standardise.
fn to_scales<T: Real>(variances: &mut [T], epsilon: f64) {
    vectorized!(variances.iter_mut().for_each(|x| *x = (*x + T::of(epsilon)).sqrt().recip()));
}
