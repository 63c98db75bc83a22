//! Sorts whole numbers in place and in vectors: by partitions, until a network takes what is left.

mod key;
mod network;
mod partition;

pub use key::Key;

use crate::threads;
use partition::partition;
use pulp::{Simd, WithSimd};
use std::ops::Range;

/// Fewer keys than this are sorted before another thread could join in.
const SHARED: usize = 8192;
/// A long sort is cut into at least so many parts, which threads share.
const PARTS: usize = 32;

pub fn sort<K: Key>(keys: &mut [K]) {
    if keys.len() <= 12 { keys.sort_unstable() } else { pulp::Arch::new().dispatch(Keys(keys)) }
}

struct Keys<'a, K>(&'a mut [K]);

impl<K: Key> WithSimd for Keys<'_, K> {
    type Output = ();

    fn with_simd<S: Simd>(self, simd: S) {
        if self.0.len() <= SHARED {
            return sort_alone(simd, self.0);
        }
        let longest = SHARED.max(self.0.len() / PARTS);
        // A task takes a part and leaves two, until the parts are short or have had their turns.
        let mut parts = vec![self.0];
        for turns_left in (0..3 * PARTS.ilog2()).rev() {
            let mut pairs: Vec<[&mut [K]; 2]> =
                parts.into_iter().map(|part| [part, &mut []]).collect();
            threads::for_chunks(&mut pairs, 1, |_, pair| {
                let part = std::mem::take(&mut pair[0][0]);
                if part.len() <= longest || turns_left == 0 {
                    return sort_alone(simd, part);
                }
                let settled = divide(simd, part);
                let (front, back) = part.split_at_mut(settled.end);
                pair[0] = [&mut front[..settled.start], back];
            });
            parts = pairs.into_iter().flatten().filter(|part| !part.is_empty()).collect();
            if parts.is_empty() {
                break;
            }
        }
    }
}

fn sort_alone<S: Simd, K: Key>(simd: S, keys: &mut [K]) {
    sort_range(simd, keys, 0..keys.len(), 2 * (keys.len() | 1).ilog2())
}

/// No key before the range is greater than any in it, and none after it is less.
fn sort_range<S: Simd, K: Key>(simd: S, keys: &mut [K], mut range: Range<usize>, depth: u32) {
    for depth in (0..depth).rev() {
        if range.len() <= network::ROWS * K::lanes::<S>() {
            return network::sort(simd, keys, range);
        }
        let settled = divide(simd, &mut keys[range.clone()]);
        sort_range(simd, keys, range.start..range.start + settled.start, depth);
        range.start += settled.end;
    }
    // So many poor pivots would take quadratic time.
    keys[range].sort_unstable()
}

/// Leaves the lesser keys before a range and the greater after it. Those in it, if any, are equal.
fn divide<S: Simd, K: Key>(simd: S, keys: &mut [K]) -> Range<usize> {
    let pivot = pivot(keys);
    match partition(simd, keys, pivot) {
        0 if pivot == K::max_value() => 0..keys.len(),
        0 => 0..partition(simd, keys, pivot + K::one()),
        lesser => lesser..lesser,
    }
}

/// The median of a sample, or for fewer keys the median of three medians.
fn pivot<K: Key>(keys: &[K]) -> K {
    let median = |[a, b, c]: [K; 3]| a.min(b).max(a.max(b).min(c));
    if keys.len() > SHARED {
        *sample::<K, 81>(keys).select_nth_unstable(40).1
    } else {
        let [a, b, c, d, e, f, g, h, i] = sample(keys);
        median([median([a, b, c]), median([d, e, f]), median([g, h, i])])
    }
}

/// An odd step meets every place of a short period.
fn sample<K: Key, const N: usize>(keys: &[K]) -> [K; N] {
    let step = (keys.len() / N - 1) | 1;
    std::array::from_fn(|index| keys[step / 2 + index * step])
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};

    fn check<K: Key>(simd: impl Simd) {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let high = K::max_value().to_u64().unwrap();
        for length in (0..600).chain([4095, 8193, 20_011, 250_009]) {
            for range in
                [0..=1, high / 2 - 2..=high / 2 + 2, high - 1..=high, high..=high, 0..=high]
            {
                let key = |_| K::from(rng.random_range(range.clone())).unwrap();
                let mut keys: Vec<K> = (0..length).map(key).collect();
                let mut wanted = keys.clone();
                wanted.sort_unstable();
                for order in ["random", "reversed"] {
                    Keys(&mut keys).with_simd(simd);
                    assert!(keys == wanted, "{length} {order} keys in {range:?}");
                    keys.reverse();
                }
            }
        }
    }

    fn check_both(simd: impl Simd) {
        check::<u32>(simd);
        check::<u64>(simd);
    }

    #[test]
    fn every_instruction_set_sorts_every_length() {
        check_both(pulp::Scalar);
        crate::simd::vectorized!(|simd| check_both(simd));
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = pulp::x86::V3::try_new() {
            check_both(avx2)
        }
    }

    #[test]
    fn keys_sort_on_either_side_of_where_codes_end() {
        use key::{FARTHEST, SIGN};
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(2);
        for beyond in [[0, 0], [1, 0], [0, 1]] {
            let [low, high] = [SIGN - FARTHEST - beyond[0], SIGN + FARTHEST + beyond[1]];
            let choices = [low, low + 1, SIGN - 1, SIGN, SIGN + 1, high - 1, high];
            let mut keys: Vec<_> = (0..300).map(|_| choices[rng.random_range(0..7)]).collect();
            let mut wanted = keys.clone();
            wanted.sort_unstable();
            sort(&mut keys);
            assert_eq!(keys, wanted);
        }
    }

    #[test]
    fn a_range_that_has_had_its_turns_is_still_sorted() {
        let mut keys: Vec<u32> = (0..1000).rev().collect();
        sort_range(pulp::Scalar, &mut keys, 0..1000, 2);
        assert!(keys.into_iter().eq(0..1000));
    }
}
