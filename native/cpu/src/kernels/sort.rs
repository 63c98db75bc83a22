use super::quicksort;
use super::rank::{Ranked, flip, span};
use crate::simd::vectorized;
use crate::threads::{self, GRAIN, copy_shared, for_chunks, task_length};
use bytemuck::cast_slice_mut;
use magnetite_ir::Tensor;
use std::ops::Range;

/// Elements that are glanced at together.
const GROUP: usize = 64;

pub fn sort<T: Ranked<Rank: quicksort::Key>>(x: &Tensor, descending: bool, output: &mut [T]) {
    let (length, flip) = (x.layout.shape[1], flip::<T>(descending));
    for_chunks(output, task_length(output.len(), length, 4 * length), |start, chunk| {
        let x = &x.elements::<T>()[start..][..chunk.len()];
        if is_in_order(x, flip) {
            return copy_shared(chunk, x);
        }
        let ranks: &mut [T::Rank] = cast_slice_mut(chunk);
        for_chunks(ranks, 4 * GRAIN, |start, ranks| {
            vectorized!(
                ranks.iter_mut().zip(&x[start..]).for_each(|(rank, x)| *rank = x.rank() ^ flip)
            )
        });
        for (row, x) in ranks.chunks_exact_mut(length).zip(x.chunks_exact(length)) {
            sort_ranks(row);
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

fn sort_ranks<K: quicksort::Key + Into<u64>>(ranks: &mut [K]) {
    let span = |ranks: &[K]| span(ranks, |rank| rank);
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
    } else {
        quicksort::sort(ranks)
    }
}
