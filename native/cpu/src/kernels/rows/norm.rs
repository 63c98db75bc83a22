use super::block::{Block, Facts};
use super::{RowKernel, Summary};
use crate::math::Real;

/// Its facts are a row's mean and variance.
pub struct LayerNorm<'a, T> {
    pub factors: &'a [T],
    pub offsets: &'a [T],
    pub epsilon: f64,
}

impl<T: Real> RowKernel<T, 1> for LayerNorm<'_, T> {
    fn summarise(&self, block: &mut Block<T, 1>, facts: &mut Facts<T>, output: &mut [T]) {
        moments(block, facts, output);
    }

    fn merge(&self, pieces: &mut [Summary]) {
        merge_moments(pieces);
    }

    fn finish(&self, block: &mut Block<T, 1>, facts: &mut Facts<T>, output: &mut [T]) {
        to_scales(&mut facts[1][..block.rows], self.epsilon);
        let [factors, offsets] = [self.factors, self.offsets].map(|all| &all[block.columns.clone()]);
        let operands = [block.inputs[0], factors, offsets];
        block.map(facts, operands, output, |[centre, scale, ..], _, [x, factor, offset]| {
            (x - centre) * scale * factor + offset
        });
    }
}

/// Its further facts are the mean of the scaled direction, and that one's covariance with the row.
pub struct NormSlope<'a, T> {
    pub factors: &'a [T],
    pub epsilon: f64,
}

impl<T: Real> RowKernel<T, 2> for NormSlope<'_, T> {
    fn summarise(&self, block: &mut Block<T, 2>, facts: &mut Facts<T>, output: &mut [T]) {
        let ([x, direction], factors) = (block.inputs, &self.factors[block.columns.clone()]);
        moments(block, facts, output);
        block.map(facts, [direction, factors], output, |_, _, [v, factor]| v * factor);
        block.mean(output, &mut facts[2]);
        block.map(facts, [x], output, |[centre, ..], v, [x]| (x - centre) * v);
        block.mean(output, &mut facts[3]);
    }

    fn merge(&self, pieces: &mut [Summary]) {
        merge_moments(pieces);
    }

    fn finish(&self, block: &mut Block<T, 2>, facts: &mut Facts<T>, output: &mut [T]) {
        to_scales(&mut facts[1][..block.rows], self.epsilon);
        let operands = [block.inputs[0], block.inputs[1], &self.factors[block.columns.clone()]];
        block.map(facts, operands, output, |[centre, scale, level, tilt], _, [x, v, factor]| {
            (v * factor - level - (x - centre) * scale * (tilt * scale)) * scale
        });
    }
}

fn moments<T: Real, const N: usize>(block: &mut Block<T, N>, facts: &mut Facts<T>, spare: &mut [T]) {
    let x = block.inputs[0];
    block.mean(x, &mut facts[0]);
    block.map(facts, [x], spare, |[centre, ..], _, [x]| (x - centre) * (x - centre));
    block.mean(spare, &mut facts[1]);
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
    variances.iter_mut().for_each(|x| *x = (*x + T::of(epsilon)).sqrt().recip());
}
