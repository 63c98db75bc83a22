//! The positions of the first few of each row in a stable order, or of all.

use super::fold::{Combine, Max, Min, accumulate};
use super::matrix::Matrix;
use super::quicksort;
use super::rank::{Ranked, flip, span};
use crate::memory::scratch;
use crate::simd::{Ahead, marks, vectorized};
use crate::threads::{for_chunks, items_per_task, task_length, try_for_chunks};
use bytemuck::Pod;
use magnetite_ir::{Result, Tensor};
use num_traits::{PrimInt, cast, one, zero};
use std::hint::black_box;

/// Elements that are turned away together.
const GROUP: usize = 32;
/// A row of up to this many is compared with itself.
const SHORT: usize = 16;
/// So many of those go together, each in a lane.
const ROWS: usize = 16;

pub fn arg_sort<T: Ranked>(
    x: &Tensor,
    descending: bool,
    count: usize,
    output: &mut [i64],
) -> Result<()> {
    if x.layout.shape[1] <= SHORT {
        by_counting::<T>(x, flip::<T>(descending), count, output);
        Ok(())
    } else if size_of::<T>() <= 4 && u32::try_from(x.layout.shape[1]).is_ok() {
        by_keys::<T, u64>(x, descending, count, output)
    } else {
        by_keys::<T, u128>(x, descending, count, output)
    }
}

/// An element's place is the number of those that come before it.
fn by_counting<T: Ranked>(x: &Tensor, flip: T::Rank, count: usize, output: &mut [i64]) {
    let (length, elements) = (x.layout.shape[1], x.elements::<T>());
    let task = items_per_task(length + SHORT / 4).next_multiple_of(ROWS);
    for_chunks(output, task * count, |start, chunk| {
        let (mut ranks, mut columns) = ([zero(); SHORT * ROWS], [[zero(); ROWS]; SHORT]);
        let (mut places, mut orders) = (columns, [[0u8; SHORT]; ROWS]);
        let blocks = elements[start / count * length..].chunks(ROWS * length);
        vectorized!(for (output, block) in chunk.chunks_mut(ROWS * count).zip(blocks.clone()) {
            let (rows, columns) = (block.len() / length, &mut columns[..length]);
            ranks.iter_mut().zip(block).for_each(|(rank, x)| *rank = x.rank() ^ flip);
            let turned = Matrix::of_rows(&ranks, [rows, length], length).transposed();
            turned.copy_to(columns.as_flattened_mut(), ROWS);
            place(columns, &mut places);
            for (position, places) in (0..).zip(&places[..length]) {
                for (order, &place) in orders.iter_mut().zip(places) {
                    order[place.into() as usize % SHORT] = position;
                }
            }
            for (output, order) in output.chunks_exact_mut(count).zip(&orders) {
                output.iter_mut().zip(order).for_each(|(slot, &position)| *slot = position.into());
            }
        })
    })
}

/// Counts, in each lane, the columns that come before each in a stable order.
#[inline(always)]
fn place<R: PrimInt>(columns: &[[R; ROWS]], places: &mut [[R; ROWS]; SHORT]) {
    for (position, &own) in columns.iter().enumerate() {
        let mut passed = [R::zero(); ROWS];
        for (&earlier, places) in columns[..position].iter().zip(&mut *places) {
            for lane in 0..ROWS {
                let passes = if own[lane] < earlier[lane] { one() } else { zero() };
                (places[lane], passed[lane]) = (places[lane] + passes, passed[lane] + passes);
            }
            // Keeps the compiler from vectorising across columns.
            black_box(());
        }
        let start: R = cast(position).expect("it is small");
        places[position] = passed.map(|passed| start - passed);
    }
}

/// Sorts keys that hold a rank above a position. No two are equal, so any sort of them is stable.
fn by_keys<T: Ranked, K: Key>(
    x: &Tensor,
    descending: bool,
    count: usize,
    output: &mut [i64],
) -> Result<()> {
    let (length, flip) = (x.layout.shape[1], flip::<T>(descending));
    let lanes = (2 * count).next_multiple_of(GROUP);
    let is_few = length >= 2 * lanes;
    let is_sorted = !is_few && count > 8;
    let (held, work) = if is_few { (lanes, length) } else { (length, 4 * length) };
    try_for_chunks(output, task_length(output.len(), count, work), |start, chunk| {
        // Small buffers are not aligned for every key.
        let mut space = if is_sorted { scratch::<u64>(held) } else { scratch::<K>(held.max(32)) }?;
        let bests = &mut vec![T::ZERO; if is_few { lanes } else { 0 }];
        let rows = x.elements::<T>()[start / count * length..].chunks_exact(length);
        for (output, row) in chunk.chunks_exact_mut(count).zip(rows) {
            if is_sorted {
                order(row, flip, space.elements_mut(), output);
                continue;
            }
            let keys = &mut space.elements_mut::<K>()[..held];
            if !is_few {
                fill(keys, row, flip);
                least_first(keys, count);
            } else if descending {
                few::<T, Max, K>(row, flip, count, bests, keys, |x, bound| x < bound);
            } else {
                few::<T, Min, K>(row, flip, count, bests, keys, |x, bound| x > bound);
            }
            output.iter_mut().zip(&*keys).for_each(|(slot, &key)| *slot = key.parts().1);
        }
        Ok(())
    })
}

/// A key has room for only the high bits of some ranks. The few that share those are then compared.
fn order<T: Ranked>(row: &[T], flip: T::Rank, keys: &mut [u64], output: &mut [i64]) {
    let rank = move |x: T| x.rank() ^ flip;
    let (bits, (low, span)) = (row.len().bit_width(), span(row, rank));
    let (shift, positions) = ((span.bit_width() + bits).saturating_sub(63), (1 << bits) - 1);
    // The middle of the range is where keys sort fastest.
    vectorized!(for (at, (key, &x)) in keys.iter_mut().zip(row).enumerate() {
        *key = (1 << 62) + ((rank(x) - low).into() >> shift << bits | at as u64);
    });
    quicksort::sort(keys);
    let is_tied = |a: &u64, b: &u64| a ^ b <= positions;
    if shift > 0
        && vectorized!(keys.iter().zip(&keys[1..]).fold(false, |any, (a, b)| any | is_tied(a, b)))
    {
        for run in keys.chunk_by_mut(is_tied).filter(|run| run.len() > 1) {
            run.sort_unstable_by_key(|&key| (rank(row[(key & positions) as usize]), key));
        }
    }
    vectorized!(
        output
            .iter_mut()
            .zip(&*keys)
            .for_each(|(slot, key)| *slot = (key & positions).cast_signed())
    )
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

impl Key for u128 {
    #[inline(always)]
    fn new(rank: u64, position: usize) -> Self {
        u128::from(rank) << 64 | position as u128
    }

    #[inline(always)]
    fn parts(self) -> (u64, i64) {
        ((self >> 64) as u64, self as i64)
    }
}

fn fill<T: Ranked, K: Key>(keys: &mut [K], row: &[T], flip: T::Rank) {
    vectorized!(for (at, (key, x)) in keys.iter_mut().zip(row).enumerate() {
        *key = K::new((x.rank() ^ flip).into(), at);
    })
}

/// Sorts the `count` least into the start, by passing each key through those that are held.
fn least_first<K: Key>(keys: &mut [K], count: usize) {
    for next in 1..keys.len() {
        let mut key = keys[next];
        if next >= count && key > keys[count - 1] {
            continue;
        }
        for held in &mut keys[..next.min(count)] {
            (*held, key) = (key.min(*held), key.max(*held));
        }
        keys[next] = key;
    }
}

/// Leaves the first `count` at the start of `keys`, which is as long as `bests`.
///
/// The row is dealt to lanes, and each keeps its best. What is worse than `count` of those is not
/// wanted, which turns nearly every group away. The rest are thinned whenever they fill their space.
fn few<T: Ranked, C: Combine<T>, K: Key>(
    row: &[T],
    flip: T::Rank,
    count: usize,
    bests: &mut [T],
    keys: &mut [K],
    is_worse: impl Fn(T, T) -> bool,
) {
    vectorized!({
        bests.fill(C::IDENTITY);
        for (index, lanes) in bests.as_chunks_mut::<GROUP>().0.iter_mut().enumerate() {
            let mut held = *lanes;
            for group in row.as_chunks::<GROUP>().0[index..].iter().step_by(keys.len() / GROUP) {
                accumulate::<T, C>(&mut held, group);
            }
            *lanes = held;
        }
    });
    fill(keys, bests, flip);
    let mut bound = bests[keys.select_nth_unstable(count - 1).1.parts().1 as usize];
    // Once `count` are held, a later equal of the worst is not wanted either.
    let (mut held, mut has_enough) = (0, false);
    let (mut next, (groups, rest)) = (Ahead::after(row), row.as_chunks::<GROUP>());
    vectorized!(for index in 0..groups.len() + usize::from(!rest.is_empty()) {
        next.fetch::<T>(GROUP);
        let (start, limit) = (index * GROUP, bound);
        let is_wanted = |x| !is_worse(x, limit);
        let mut marks = match groups.get(index) {
            Some(group) if !group.iter().fold(false, |any, &x| any | is_wanted(x)) => continue,
            Some(group) => marks(group, is_wanted),
            None => marks(&row[row.len() - GROUP..], is_wanted) >> (GROUP - rest.len()),
        };
        while marks != 0 {
            let at = start + marks.trailing_zeros() as usize;
            let (rank, limit) = (row[at].rank() ^ flip, bound.rank() ^ flip);
            keys[held] = K::new(rank.into(), at);
            held += usize::from((rank < limit) | (rank == limit) & !has_enough);
            marks &= marks - 1;
            if held == keys.len() {
                bound = row[keys.select_nth_unstable(count - 1).1.parts().1 as usize];
                (held, has_enough) = (count, true);
            }
        }
    });
    keys[..held].sort_unstable();
}
