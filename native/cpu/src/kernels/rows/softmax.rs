use super::block::{Block, Facts};
use super::{RowKernel, Summary};
use crate::kernels::fold::{Max, Sum};
use crate::math::{Real, exponential};
use crate::simd::{overlapping, vectorized};

/// Enough powers at once to keep a processor busy.
const RUN: usize = 64;

/// Its facts are a row's peak, and the total of its powers below that.
pub struct Softmax {
    pub log: bool,
}

impl<T: Real> RowKernel<T, 1> for Softmax {
    fn keeps(&self) -> bool {
        !self.log
    }

    fn summarise(&self, block: &mut Block<T, 1>, facts: &mut Facts<T>, output: &mut [T]) {
        block.fold::<Max>(block.inputs[0], &mut facts[0]);
        // A piece may be masked out altogether, and its powers are zeros then.
        facts[0][..block.rows]
            .iter_mut()
            .for_each(|peak| *peak = peak.at_least(T::min_value().wide()));
        if block.columns.len() < 4 * RUN {
            block.map(facts, block.inputs, output, |[peak, ..], [x]| x - peak);
            exponentiate(block, output);
        } else {
            exponentiate_rows(block, &facts[0], output);
        }
        block.fold::<Sum>(output, &mut facts[1]);
    }

    fn merge(&self, pieces: &mut [Summary]) {
        let peak = pieces.iter().map(|piece| piece.facts[0]).fold(f64::MIN, f64::max);
        let totals = pieces
            .iter()
            .map(|&Summary { facts: [own, total, ..], .. }| total * (own - peak).exp());
        let total: f64 = totals.sum();
        for Summary { facts: [own_peak, own_total, ..], .. } in pieces {
            // The powers that were kept are below the piece's own peak.
            let base = if self.log { peak } else { *own_peak };
            (*own_peak, *own_total) = (base, total * (peak - base).exp());
        }
    }

    fn finish(&self, block: &mut Block<T, 1>, facts: &mut Facts<T>, output: &mut [T]) {
        let totals = facts[1][..block.rows].iter_mut();
        if self.log {
            vectorized!(totals.for_each(|total| *total = exponential::log(*total)));
            block.map(facts, block.inputs, output, |[peak, shift, ..], [x]| x - peak - shift);
        } else {
            totals.for_each(|total| *total = total.recip());
            block.update(facts, [], output, |[_, scale, ..], []| scale, T::mul);
        }
    }
}

/// Its one fact is the sum of a row's cotangents, which are weighted by its results unless `log`.
pub struct SoftmaxSlope {
    pub log: bool,
}

impl<T: Real> RowKernel<T, 2> for SoftmaxSlope {
    fn summarise(&self, block: &mut Block<T, 2>, facts: &mut Facts<T>, _: &mut [T]) {
        if self.log {
            block.fold::<Sum>(block.inputs[1], &mut facts[0]);
        } else {
            block.sum((facts, 0), block.inputs, |_, [y, g]| y * g);
        }
    }

    fn merge(&self, pieces: &mut [Summary]) {
        let total = pieces.iter().map(|piece| piece.facts[0]).sum();
        pieces.iter_mut().for_each(|piece| piece.facts[0] = total);
    }

    fn finish(&self, block: &mut Block<T, 2>, facts: &mut Facts<T>, output: &mut [T]) {
        let [y, g] = block.inputs;
        if self.log {
            output.copy_from_slice(y);
            exponentiate(block, output);
            block.update(facts, [], output, |[total, ..], []| total, T::mul);
            vectorized!(output.iter_mut().zip(g).for_each(|(part, &g)| *part = g - *part));
        } else {
            block.map(facts, [y, g], output, |[total, ..], [y, g]| y * (g - total));
        }
    }
}

/// All of a block's rows at once, so that short ones still fill the vectors.
fn exponentiate<T: Real, const N: usize>(block: &mut Block<T, N>, values: &mut [T]) {
    vectorized!(for part in values.chunks_mut(128) {
        block.next.fetch::<T>(64);
        part.iter_mut().for_each(|y| *y = exponential::exp(*y));
    })
}

/// The powers of long rows below their peaks, in one pass.
fn exponentiate_rows<T: Real>(block: &mut Block<T, 1>, peaks: &[T], output: &mut [T]) {
    let (length, x) = (block.columns.len(), block.inputs[0]);
    block.next = vectorized!({
        let mut next = block.next;
        for ((x, y), &peak) in
            x.chunks_exact(length).zip(output.chunks_exact_mut(length)).zip(peaks)
        {
            for start in overlapping(length, RUN) {
                next.fetch::<T>(RUN);
                let run: [T; RUN] = *x[start..].first_chunk().expect("the row has them");
                y[start..][..RUN]
                    .iter_mut()
                    .zip(run)
                    .for_each(|(y, x)| *y = exponential::exp(x - peak));
            }
        }
        next
    })
}
