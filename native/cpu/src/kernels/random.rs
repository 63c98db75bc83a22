//! Counter-based draws: a key and a position decide each number, whichever thread makes it.
//! The CUDA back end follows the same recipe.

use super::rank::Ranked;
use super::rejection::Tries;
use crate::math::Real;
use crate::math::exponential::ordinary_log;
use crate::math::trigonometric::{cos, sin};
use crate::simd::vectorized;
use crate::threads::{self, items_per_task};
use magnetite_ir::{Buffer, DType, Distribution, Family, Tensor, with_element};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Each stretch of this many draws has a stream of its own. Changing it changes what a seed gives.
const STREAM: usize = 8192;

pub fn draw(
    tensor: &Tensor,
    distribution: Distribution,
    count: usize,
    dtype: DType,
    output: &mut Buffer,
) {
    let keys = tensor.elements();
    match distribution {
        Distribution::Bits => fill(keys, count, output.elements_mut(), |rng, _| rng.next_u64()),
        // A fraction of 128 bits, so that no number is likelier by more than 2^-64.
        Distribution::Between(low, high) => fill(keys, count, output.elements_mut(), |rng, _| {
            let [upper, lower] =
                [(); 2].map(|()| u128::from(rng.next_u64()) * u128::from(high.abs_diff(low)));
            low.wrapping_add(((upper + (lower >> 64)) >> 64) as i64)
        }),
        // Fisher and Yates's shuffle, inside out: each number takes a place among those so far.
        Distribution::Order => {
            draw(tensor, Distribution::Bits, count, dtype, output);
            for order in output.elements_mut::<u64>().chunks_exact_mut(count) {
                for number in 0..count {
                    let place = ((u128::from(order[number]) * (number as u128 + 1)) >> 64) as usize;
                    order[number] = order[place];
                    order[place] = number as u64;
                }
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
        let radius = (ordinary_log(
            fraction::<T>(bits[index])
                + (spare + T::of(T::either(0.5 / 256.0, 0.5 / 2048.0))) * unit,
        ) * T::of(-2.0))
        .sqrt();
        let angle = (fraction::<T>(bits[index + HALF]) - T::of(0.5)) * T::of(std::f64::consts::TAU);
        (draws[index], draws[index + HALF]) = (radius * cos(angle), radius * sin(angle));
    })
}

/// `draw` takes the stream and a position in `output`.
fn fill<T: Send>(
    keys: &[i64],
    count: usize,
    output: &mut [T],
    draw: impl Fn(&mut ChaCha8Rng, usize) -> T + Sync,
) {
    streams(keys, count, output, |rng, start, draws| {
        (start..).zip(draws).for_each(|(position, slot)| *slot = draw(rng, position));
    });
}

pub fn sample(keys: &Tensor, family: Family, parameters: &Tensor, output: &mut [f64]) {
    let count = *parameters.layout.shape.last().expect("it has an axis");
    let parameters = parameters.elements::<f64>();
    fill(keys.elements(), count, output, |rng, position| {
        let mut tries = Tries(rng.next_u64());
        match (family, parameters[position]) {
            (_, limit @ (0.0 | f64::INFINITY)) => limit.abs(),
            (Family::Gamma, shape @ 0.0..) => tries.gamma(shape),
            (Family::Poisson, mean @ 0.0..) => tries.poisson(mean),
            _ => f64::NAN,
        }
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
