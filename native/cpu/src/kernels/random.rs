//! Counter-based draws: a key and a position decide each number, whichever thread makes it.

use super::rank::Ranked;
use crate::math::Real;
use crate::math::exponential::log;
use crate::math::trigonometric::{cos, sin};
use crate::simd::vectorized;
use crate::threads::{self, GRAIN, items_per_task};
use magnetite_ir::{Buffer, DType, Distribution, Family, Tensor, with_element};
use rand::distr::{StandardUniform, Uniform};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::{Gamma, Poisson};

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
        Distribution::Uniform => {
            with_element!(dtype, T => floats::<T>(keys, count, output.elements_mut(), uniform), F32 f32, F64 f64)
        }
        Distribution::Normal => {
            with_element!(dtype, T => floats::<T>(keys, count, output.elements_mut(), normal), F32 f32, F64 f64)
        }
    }
}

/// Floats are made from random bits this many at a time, in vectors.
const ROUND: usize = 256;

fn floats<T: Real + Ranked>(
    keys: &[i64],
    count: usize,
    output: &mut [T],
    convert: fn(&[T::Rank; ROUND], &mut [T; ROUND]),
) {
    streams(keys, count, output, |rng, _, draws| {
        let (mut bits, mut round) = ([num_traits::zero(); ROUND], [T::ZERO; ROUND]);
        for draws in draws.chunks_mut(ROUND) {
            rng.fill_bytes(bytemuck::cast_slice_mut::<T::Rank, _>(&mut bits));
            convert(&bits, &mut round);
            draws.copy_from_slice(&round[..draws.len()]);
        }
    });
}

/// The top bits, as many as a float holds, as a fraction.
#[inline(always)]
fn fraction<T: Real + Ranked>(bits: T::Rank) -> T {
    let top: u64 = (bits >> T::either(8, 11)).into();
    T::either(T::of(f64::from(top as i32 as f32)), T::of(top as i64 as f64))
        * (T::epsilon() * T::of(0.5))
}

fn uniform<T: Real + Ranked>(bits: &[T::Rank; ROUND], draws: &mut [T; ROUND]) {
    vectorized!(draws.iter_mut().zip(bits).for_each(|(draw, &bits)| *draw = fraction(bits)))
}

/// Box and Muller's pairs. The angle's spare bits refine the radius, which reaches 6.7 in float32.
fn normal<T: Real + Ranked>(bits: &[T::Rank; ROUND], draws: &mut [T; ROUND]) {
    const HALF: usize = ROUND / 2;
    vectorized!(for index in 0..HALF {
        let (unit, spare) =
            (T::epsilon() * T::of(0.5), fraction::<T>(bits[index + HALF] << T::either(24, 53)));
        let radius = (log(fraction::<T>(bits[index])
            + (spare + T::of(T::either(0.5 / 256.0, 0.5 / 2048.0))) * unit)
            * T::of(-2.0))
        .sqrt();
        let angle = (fraction::<T>(bits[index + HALF]) - T::of(0.5)) * T::of(std::f64::consts::TAU);
        (draws[index], draws[index + HALF]) = (radius * cos(angle), radius * sin(angle));
    })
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
