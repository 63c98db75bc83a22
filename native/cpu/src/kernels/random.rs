//! Counter-based draws: a key and a position decide each number, whichever thread makes it.

use crate::threads::{self, GRAIN, items_per_task};
use magnetite_ir::{Buffer, DType, Distribution, Tensor, with_element};
use rand::SeedableRng;
use rand::distr::StandardUniform;
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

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
    threads::for_chunks(output, items_per_task(count) * count, |start, chunk| {
        for (draws, key) in
            chunk.chunks_exact_mut(count).zip(keys[start / count * 2..].chunks_exact(2))
        {
            let seed = bytemuck::cast([key[0].to_le(), key[1].to_le(), 0, 0]);
            threads::for_chunks(draws, STREAM, |start, draws| {
                let mut rng = ChaCha8Rng::from_seed(seed);
                rng.set_stream((start / STREAM) as u64);
                draws.fill_with(|| distribution.sample(&mut rng));
            });
        }
    });
}
