use super::rank::{Ranked, flip};
use super::{network, radix};
use crate::memory::scratch;
use crate::simd::vectorized;
use crate::threads::{self, GRAIN, copy_shared, for_chunks, items_per_task, try_for_chunks};
use bytemuck::cast_slice_mut;
use magnetite_ir::{Result, Tensor};
use std::ops::Range;

/// Elements that are glanced at together.
const GROUP: usize = 64;
/// The usual size of a part of a long row.
const PART_BYTES: usize = 32 << 10;

pub fn sort<T: Ranked<Rank: network::Key>>(
    x: &Tensor,
    descending: bool,
    output: &mut [T],
) -> Result<()> {
    let (length, flip) = (x.layout.shape[1], flip::<T>(descending));
    try_for_chunks(output, items_per_task(4 * length) * length, |start, chunk| {
        let x = &x.elements::<T>()[start..][..chunk.len()];
        if is_in_order(x, flip) {
            copy_shared(chunk, x);
            return Ok(());
        }
        let ranks: &mut [T::Rank] = cast_slice_mut(chunk);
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

/// A glance rules most elements out.
fn is_in_order<T: Ranked>(x: &[T], flip: T::Rank) -> bool {
    let falls = |range: Range<usize>| {
        let pairs = x[range.start..].iter().zip(&x[range.start + 1..]).take(range.len());
        vectorized!(pairs.fold(false, |any, (a, b)| any | (a.rank() ^ flip > b.rank() ^ flip)))
    };
    !falls(0..GROUP) && !threads::any(x.len(), falls)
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
    } else if size_of_val(ranks) > 8 * PART_BYTES {
        by_quantiles(ranks)
    } else {
        sort_whole(ranks)
    }
}

fn sort_whole<K: network::Key + Into<u64>>(ranks: &mut [K]) -> Result<()> {
    if network::suits(ranks) {
        network::sort(ranks)
    } else {
        radix::sort(ranks, 8 * size_of::<K>() as u32, Into::into)
    }
}

/// The network passes over its keys many times, so a long row is first dealt into parts that stay
/// in a cache. A sample says which part each of many equal ranges of ranks belongs to.
fn by_quantiles<K: network::Key + Into<u64>>(ranks: &mut [K]) -> Result<()> {
    const RANGES: usize = 1 << 16;
    let (length, count) = (ranks.len(), (size_of_val(ranks) / PART_BYTES).min(256));
    let mut sample: Vec<u64> =
        ranks.iter().step_by((length / (16 * count)) | 1).map(|&rank| rank.into()).collect();
    sample.sort_unstable();
    let (low, span) = (sample[0], sample[sample.len() - 1] - sample[0]);
    let shift = (span | 1).ilog2().saturating_sub(RANGES.ilog2() - 1);
    let range =
        move |rank: u64| (rank.saturating_sub(low) >> shift).min(RANGES as u64 - 1) as usize;
    let mut parts = Vec::with_capacity(RANGES);
    for part in 1..count {
        parts.resize(range(sample[part * sample.len() / count]), (part - 1) as u8);
    }
    parts.resize(RANGES, (count - 1) as u8);

    let parts: &[u8; RANGES] = parts.first_chunk().expect("it was filled");
    let mut space = scratch::<K>(length)?;
    let part = move |rank: K| parts[range(rank.into())].into();
    let finish = |from: &mut [K], to: &mut [K]| {
        to.copy_from_slice(from);
        // Dealing again would not help a part that has most of the ranks.
        if to.len() > length / 2 { sort_whole(to) } else { sort_ranks(to) }
    };
    if radix::by_buckets(ranks, space.elements_mut(), part, finish)? {
        Ok(())
    } else {
        sort_whole(ranks)
    }
}
