//! Counter-based draws: a key and a position decide each number, whichever thread makes it.

use crate::threads::{self, GRAIN, items_per_task};
use magnetite_ir::{Buffer, DType, Distribution, Family, Tensor, with_element};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand::distr::{StandardUniform, Uniform};
use rand_chacha::ChaCha8Rng;
use rand_distr::{Gamma, Poisson, StandardNormal};

/// Each stretch of this many draws has a stream of its own. Changing it changes what a seed gives.
const STREAM: usize = GRAIN / 2;

pub fn draw(
    keys: &Tensor,
    distribution: Distribution,
    count: usize,
    dtype: DType,
    output: &mut Buffer,
) {
    let keys = keys.elements();
    match distribution {
        Distribution::Bits => fill::<i64>(keys, StandardUniform, count, output.elements_mut()),
        Distribution::Between(low, high) => {
            let uniform = Uniform::new(low, high).expect("the operator checked the bounds");
            fill::<i64>(keys, uniform, count, output.elements_mut())
        }
        Distribution::Order => {
            for (row, order) in output.elements_mut().chunks_exact_mut(count).enumerate() {
                order.iter_mut().zip(0..).for_each(|(slot, position): (_, i64)| *slot = position);
                order.shuffle(&mut generator(keys, row));
            }
        }
        Distribution::Uniform => with_element!(
            dtype, T => fill::<T>(keys, StandardUniform, count, output.elements_mut()), F32 f32, F64 f64
        ),
        Distribution::Normal => with_element!(
            dtype, T => fill::<T>(keys, StandardNormal, count, output.elements_mut()), F32 f32, F64 f64
        ),
    }
}

fn fill<T: Send>(
    keys: &[i64],
    distribution: impl rand_distr::Distribution<T> + Sync,
    count: usize,
    output: &mut [T],
) {
    streams(keys, count, output, |rng, _, draws| draws.fill_with(|| distribution.sample(rng)));
}

pub fn sample(keys: &Tensor, family: Family, parameters: &Tensor, output: &mut [f64]) {
    let count = *parameters.layout.shape.last().expect("it has an axis");
    streams(keys.elements(), count, output, |rng, start, mut draws| {
        let parameters = &parameters.elements::<f64>()[start..][..draws.len()];
        for run in parameters.chunk_by(|a, b| a == b) {
            let draws = draws.split_off_mut(..run.len()).expect("the runs add up");
            match (family, run[0]) {
                (_, 0.0) => draws.fill(0.0),
                // There its spread is below a billionth of its mean, and `Poisson` gives up.
                (Family::Poisson, mean @ 1e19..) => draws.fill(mean),
                (Family::Poisson, mean) => fill_from(Poisson::new(mean).ok(), rng, draws),
                (Family::Gamma, shape) => fill_from(Gamma::new(shape, 1.0).ok(), rng, draws),
            }
        }
    });
}

fn fill_from(
    distribution: Option<impl rand_distr::Distribution<f64>>,
    rng: &mut ChaCha8Rng,
    draws: &mut [f64],
) {
    draws.fill_with(|| {
        distribution.as_ref().map_or(f64::NAN, |distribution| distribution.sample(rng))
    });
}

/// Calls `task` with each stretch of `output`, its stream and its position. A key serves `count` draws.
fn streams<T: Send>(
    keys: &[i64],
    count: usize,
    output: &mut [T],
    task: impl Fn(&mut ChaCha8Rng, usize, &mut [T]) + Sync,
) {
    threads::for_chunks(output, items_per_task(count) * count, |first, chunk| {
        for (row, draws) in (first / count..).zip(chunk.chunks_exact_mut(count)) {
            threads::for_chunks(draws, STREAM, |start, draws| {
                let mut rng = generator(keys, row);
                rng.set_stream((start / STREAM) as u64);
                task(&mut rng, row * count + start, draws);
            });
        }
    });
}

fn generator(keys: &[i64], row: usize) -> ChaCha8Rng {
    ChaCha8Rng::from_seed(bytemuck::cast([keys[2 * row].to_le(), keys[2 * row + 1].to_le(), 0, 0]))
}
