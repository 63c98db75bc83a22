use super::rank::{Ranked, highest};
use super::{network, radix};
use crate::memory::scratch;
use crate::simd::vectorized;
use crate::threads::{GRAIN, for_chunks, items_per_task, try_for_chunks};
use bytemuck::{Pod, cast_slice_mut};
use magnetite_ir::{Result, Tensor};
use num_traits::{Bounded, zero};

/// Elements that are turned away together when only the first few of a row are wanted.
const GROUP: usize = 64;

/// What reverses the order of ranks, or leaves it, when they are combined with it.
fn flip<T: Ranked>(descending: bool) -> T::Rank {
    if descending { Bounded::max_value() } else { zero() }
}

pub fn sort<T: Ranked<Rank: network::Key>>(
    x: &Tensor,
    descending: bool,
    output: &mut [T],
) -> Result<()> {
    let (length, flip) = (x.layout.shape[1], flip::<T>(descending));
    try_for_chunks(output, items_per_task(4 * length) * length, |start, chunk| {
        let (x, ranks): (_, &mut [T::Rank]) =
            (&x.elements::<T>()[start..][..chunk.len()], cast_slice_mut(chunk));
        for_chunks(ranks, 4 * GRAIN, |start, ranks| {
            vectorized!(
                ranks.iter_mut().zip(&x[start..]).for_each(|(rank, x)| *rank = x.rank() ^ flip)
            )
        });
        for (row, x) in ranks.chunks_exact_mut(length).zip(x.chunks_exact(length)) {
            sort_ranks(row)?;
            // The zeros have one rank, and get their signs back in their order.
            let (first, has_zeros) = (
                row.partition_point(|&rank| rank < T::ZERO.rank() ^ flip),
                row.binary_search(&(T::ZERO.rank() ^ flip)).is_ok(),
            );
            for_chunks(row, 4 * GRAIN, |_, ranks| {
                vectorized!(
                    ranks
                        .iter_mut()
                        .for_each(|rank| *rank = bytemuck::cast(T::of_rank(*rank ^ flip)))
                )
            });
            let mut zeros = cast_slice_mut::<_, T>(&mut row[first..]).iter_mut();
            for group in x.chunks(GROUP).filter(|group| {
                has_zeros && group.iter().fold(false, |any, &x| any | (x == T::ZERO))
            }) {
                group
                    .iter()
                    .filter(|&&x| x == T::ZERO)
                    .zip(&mut zeros)
                    .for_each(|(&x, slot)| *slot = x);
            }
        }
        Ok(())
    })
}

fn sort_ranks<K: network::Key + Into<u64>>(ranks: &mut [K]) -> Result<()> {
    let span = |ranks: &[K]| {
        let (low, high) = vectorized!(
            ranks
                .iter()
                .fold((ranks[0], ranks[0]), |(low, high), &rank| (low.min(rank), high.max(rank)))
        );
        (low, (high - low).into())
    };
    // Whole numbers often have far fewer values than elements. A glance rules most others out.
    let is_narrow = |(_, span): &(K, u64)| *span < (ranks.len() / 4).min(1 << 16) as u64;
    if ranks.len() >= GROUP
        && is_narrow(&span(&ranks[..GROUP]))
        && let Some((low, span)) = Some(span(ranks)).filter(is_narrow)
    {
        let mut counts = vec![0usize; span as usize + 1];
        ranks.iter().for_each(|&rank| counts[(rank - low).into() as usize] += 1);
        let (mut rest, mut rank) = (ranks, low);
        for count in counts {
            rest.split_off_mut(..count).expect("they were counted").fill(rank);
            rank = rank.saturating_add(K::one());
        }
        Ok(())
    } else if K::LENGTHS.contains(&ranks.len()) {
        network::sort(ranks)
    } else {
        radix::sort(ranks, 8 * size_of::<K>() as u32, Into::into)
    }
}

/// Sorts keys that hold a rank above a position. No two are equal, so any sort of them is stable.
pub fn arg_sort<T: Ranked>(
    x: &Tensor,
    descending: bool,
    count: usize,
    output: &mut [i64],
) -> Result<()> {
    if size_of::<T>() <= 4 && u32::try_from(x.layout.shape[1]).is_ok() {
        first_of::<T, u64>(x, flip::<T>(descending), count, output)
    } else {
        first_of::<T, [u64; 2]>(x, flip::<T>(descending), count, output)
    }
}

trait Key: Pod + Ord + Send + Sync {
    fn new(rank: u64, position: usize) -> Self;
    fn parts(self) -> (u64, i64);
}

impl Key for u64 {
    #[inline(always)]
    fn new(rank: u64, position: usize) -> Self {
        rank << 32 | position as u64
    }

    #[inline(always)]
    fn parts(self) -> (u64, i64) {
        (self >> 32, i64::from(self as u32))
    }
}

impl Key for [u64; 2] {
    #[inline(always)]
    fn new(rank: u64, position: usize) -> Self {
        [rank, position as u64]
    }

    #[inline(always)]
    fn parts(self) -> (u64, i64) {
        (self[0], self[1] as i64)
    }
}

/// Keeps the best candidates so far, and thins them whenever they fill their space. When few are
/// wanted, nearly every group is turned away by one comparison.
fn first_of<T: Ranked, K: Key>(
    x: &Tensor,
    flip: T::Rank,
    count: usize,
    output: &mut [i64],
) -> Result<()> {
    let length = x.layout.shape[1];
    let (room, key) =
        (if length <= 4 * count { length } else { length.min(2 * count + 8) }, |x: T, at| {
            K::new((x.rank() ^ flip).into(), at)
        });
    try_for_chunks(
        output,
        items_per_task(if room < length { length } else { 4 * length }) * count,
        |start, chunk| {
            let mut space = scratch::<K>(room)?;
            let keys: &mut [K] = space.elements_mut();
            let rows = x.elements::<T>()[start / count * length..].chunks_exact(length);
            for (output, row) in chunk.chunks_exact_mut(count).zip(rows) {
                vectorized!(
                    keys.iter_mut()
                        .zip(row)
                        .enumerate()
                        .for_each(|(at, (slot, &x))| *slot = key(x, at))
                );
                if room == length {
                    radix::sort(keys, 8 * size_of::<T>() as u32, |key| key.parts().0)?;
                } else {
                    let (mut worst, mut held) = (*keys.select_nth_unstable(count - 1).1, count);
                    vectorized!(for start in (room..length).step_by(GROUP) {
                        let best = |group: &[T]| !highest(group, |x| !(x.rank() ^ flip));
                        if row[start..]
                            .first_chunk::<GROUP>()
                            .is_some_and(|group| best(group).into() >= worst.parts().0)
                        {
                            continue;
                        }
                        let group = &row[start..length.min(start + GROUP)];
                        let beats = |(place, x): (usize, &T)| {
                            u64::from((x.rank() ^ flip).into() < worst.parts().0) << place
                        };
                        let mut better =
                            group.iter().enumerate().map(beats).fold(0, |all, one| all | one);
                        while better != 0 {
                            let at = start + better.trailing_zeros() as usize;
                            (keys[held], held, better) =
                                (key(row[at], at), held + 1, better & (better - 1));
                            if held == room {
                                (worst, held) = (*keys.select_nth_unstable(count - 1).1, count);
                            }
                        }
                    });
                    keys[..held].sort_unstable();
                }
                output.iter_mut().zip(&*keys).for_each(|(slot, &key)| *slot = key.parts().1);
            }
            Ok(())
        },
    )
}
