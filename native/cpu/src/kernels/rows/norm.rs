use super::block::{Block, Facts};
use super::{RowKernel, Summary};
use crate::elementwise::halves;
use crate::kernels::fold::Sum;
use crate::math::Real;
use crate::simd::vectorized;
use magnetite_ir::f16;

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
        block.map(facts, operands, output, normalised);
    }

    fn finish_halves(&self, facts: [f32; 4], operands: [&[f16]; 3], output: &mut [f16]) -> bool {
        finish_halves(facts, self.epsilon, operands, output, normalised)
    }
}

#[inline(always)]
fn normalised<T: Real>([centre, scale, ..]: [T; 4], [x, factor, offset]: [T; 3]) -> T {
    ((x - centre) * scale).mul_add(factor, offset)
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
        block.map(facts, operands, output, slope);
    }

    fn finish_halves(&self, facts: [f32; 4], operands: [&[f16]; 3], output: &mut [f16]) -> bool {
        finish_halves(facts, self.epsilon, operands, output, slope)
    }
}

#[inline(always)]
fn slope<T: Real>([centre, scale, level, tilt]: [T; 4], [x, v, factor]: [T; 3]) -> T {
    (v * factor - level - (x - centre) * scale * (tilt * scale)) * scale
}

#[inline(always)]
fn finish_halves(
    mut facts: [f32; 4],
    epsilon: f64,
    operands: [&[f16]; 3],
    output: &mut [f16],
    function: impl Fn([f32; 4], [f32; 3]) -> f32,
) -> bool {
    to_scales(&mut facts[1..2], epsilon);
    halves::map(
        operands,
        output,
        #[inline(always)]
        move |elements| function(facts, elements),
    )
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
