//! Counter-based draws: a key and a position decide each number, whichever thread makes it.
//! The CUDA back end follows the same recipe.

use super::rank::Ranked;
use super::rejection::Tries;
use crate::math::Real;
use crate::math::exponential::ordinary_log;
use crate::math::trigonometric::{cos, sin};
use crate::simd::vectorized;
use crate::threads::{self, task_length};
use chacha20::ChaCha8;
use chacha20::cipher::{KeyIvInit, StreamCipher};
use magnetite_ir::{Buffer, DType, Distribution, Family, Tensor, with_element};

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
        Distribution::Bits => fill(keys, count, output.elements_mut(), |[bits], _| bits),
        // A fraction of 128 bits, so that no number is likelier by more than 2^-64.
        Distribution::Between(low, high) => {
            fill(keys, count, output.elements_mut(), |bits: [u64; 2], _| {
                let [upper, lower] =
                    bits.map(|bits| u128::from(bits) * u128::from(high.abs_diff(low)));
                low.wrapping_add(((upper + (lower >> 64)) >> 64) as i64)
            })
        }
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

/// Draws are made from random bits this many at a time, in vectors.
const ROUND: usize = 256;

fn floats<T: Real + Ranked>(
    keys: &[i64],
    count: usize,
    output: &mut [T],
    convert: fn(&[T::Rank; ROUND], &mut [T; ROUND]),
) {
    streams(keys, count, output, |stream, _, draws| {
        let mut bits = [num_traits::zero(); ROUND];
        for draws in draws.chunks_mut(ROUND) {
            stream.write_keystream(bytemuck::cast_slice_mut::<T::Rank, _>(&mut bits));
            if let Some(round) = draws.as_mut_array() {
                convert(&bits, round);
            } else {
                let mut round = [T::ZERO; ROUND];
                convert(&bits, &mut round);
                draws.copy_from_slice(&round[..draws.len()]);
            }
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

/// `draw` takes some words of the stream, and a position in `output`.
fn fill<T: Send, const WORDS: usize>(
    keys: &[i64],
    count: usize,
    output: &mut [T],
    draw: impl Fn([u64; WORDS], usize) -> T + Sync,
) {
    streams(keys, count, output, |stream, start, draws| {
        let mut bits = [[0u64; WORDS]; ROUND];
        for (start, draws) in (start..).step_by(ROUND).zip(draws.chunks_mut(ROUND)) {
            stream
                .write_keystream(bytemuck::cast_slice_mut(bits[..draws.len()].as_flattened_mut()));
            for (position, (slot, &bits)) in (start..).zip(draws.iter_mut().zip(&bits)) {
                *slot = draw(bits, position);
            }
        }
    });
}

pub fn sample(keys: &Tensor, family: Family, parameters: &Tensor, output: &mut [f64]) {
    let count = *parameters.layout.shape.last().expect("it has an axis");
    let parameters = parameters.elements::<f64>();
    fill(keys.elements(), count, output, |[seed], position| {
        let mut tries = Tries(seed);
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
    task: impl Fn(&mut ChaCha8, usize, &mut [T]) + Sync,
) {
    threads::for_chunks(output, task_length(output.len(), count, count), |first, chunk| {
        for (row, draws) in (first / count..).zip(chunk.chunks_exact_mut(count)) {
            threads::for_chunks(draws, STREAM, |start, draws| {
                task(&mut stream(&keys[2 * row..], start / STREAM), row * count + start, draws);
            });
        }
    });
}

/// The stream with this number, under the first two words of `keys`.
fn stream(keys: &[i64], number: usize) -> ChaCha8 {
    let key: [u8; 32] = bytemuck::cast([keys[0].to_le(), keys[1].to_le(), 0, 0]);
    let mut nonce = [0; 12];
    nonce[4..].copy_from_slice(&(number as u64).to_le_bytes());
    ChaCha8::new(&key.into(), &nonce.into())
}

#[test]
fn bits_are_those_of_another_chacha8() {
    use rand::{Rng, SeedableRng};

    let (keys, mut bits) = ([-3, 5], vec![0; 2 * STREAM + 301]);
    fill(&keys, bits.len(), &mut bits, |[bits], _| bits);
    for (number, bits) in (0..).zip(bits.chunks(STREAM)) {
        let mut other = rand_chacha::ChaCha8Rng::from_seed(bytemuck::cast([keys, [0; 2]]));
        other.set_stream(number);
        assert!(bits.iter().all(|&word| word == other.next_u64()), "stream {number}");
    }
}
