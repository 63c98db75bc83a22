//! Sorts whole numbers that hold an element's rank above its position. They compare without a
//! branch, and no two are equal, so an unstable sort gives the stable order.

use crate::memory::scratch;
use crate::threads::{items_per_task, try_for_chunks};
use bytemuck::Pod;
use magnetite_ir::{DType, Element, Result, Tensor};

/// An element as a number of the same order, in which NaN is the largest and the zeros are equal.
pub trait Ranked: Element {
    fn rank(self) -> u64;
}

macro_rules! ranked {
    ($($type:ty: $bits:ty, $signed:ty;)+) => {$(
        impl Ranked for $type {
            #[inline(always)]
            fn rank(self) -> u64 {
                let bits = (self + 0.0).to_bits();
                let flipped = bits ^ ((bits as $signed >> (<$bits>::BITS - 1)) as $bits | !(<$bits>::MAX >> 1));
                (if self.is_nan() { <$bits>::MAX } else { flipped }).into()
            }
        }
    )+};
}

ranked! {
    f32: u32, i32;
    f64: u64, i64;
}

impl Ranked for i64 {
    #[inline(always)]
    fn rank(self) -> u64 {
        self as u64 ^ 1 << 63
    }
}

pub fn arg_sort<T: Ranked>(
    x: &Tensor,
    descending: bool,
    count: usize,
    output: &mut [i64],
) -> Result<()> {
    let rank = |x: T| if descending { !x.rank() } else { x.rank() };
    if T::DTYPE == DType::F32 && u32::try_from(x.layout.shape[1]).is_ok() {
        first_of(x, count, output, |x, at| rank(x) << 32 | at as u64, |key| i64::from(key as u32))
    } else {
        first_of(x, count, output, |x, at| [rank(x), at as u64], |key| key[1] as i64)
    }
}

/// Keeps the best candidates so far, and thins them whenever they fill their space. When few are
/// wanted, nearly every element is turned away by one comparison.
fn first_of<T: Element, K: Pod + Ord>(
    x: &Tensor,
    count: usize,
    output: &mut [i64],
    key: impl Fn(T, usize) -> K + Sync,
    position: impl Fn(K) -> i64 + Sync,
) -> Result<()> {
    let length = x.layout.shape[1];
    let room = length.min(2 * count + 32);
    try_for_chunks(output, items_per_task(4 * length) * count, |start, chunk| {
        let mut space = scratch::<K>(room)?;
        let keys: &mut [K] = space.elements_mut();
        let rows = x.elements::<T>()[start / count * length..].chunks_exact(length);
        for (output, row) in chunk.chunks_exact_mut(count).zip(rows) {
            keys.iter_mut().zip(row).enumerate().for_each(|(at, (slot, &x))| *slot = key(x, at));
            let mut held = room;
            if room < length {
                let mut worst = *keys.select_nth_unstable(count - 1).1;
                held = count;
                for (at, &x) in row.iter().enumerate().skip(room) {
                    if key(x, at) < worst {
                        keys[held] = key(x, at);
                        held += 1;
                        if held == room {
                            (worst, held) = (*keys.select_nth_unstable(count - 1).1, count);
                        }
                    }
                }
            }
            keys[..held].sort_unstable();
            output.iter_mut().zip(&*keys).for_each(|(slot, &key)| *slot = position(key));
        }
        Ok(())
    })
}
