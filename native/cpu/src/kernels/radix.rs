//! A stable sort by digits, for long rows.

use crate::memory::scratch;
use crate::simd::prefetch;
use crate::threads::{self, Shared};
use bytemuck::Pod;
use magnetite_ir::{Buffer, Result};

const DIGIT: u32 = 11;
const RADIX: usize = 1 << DIGIT;
/// Each stretch of up to this many keys has its own counts, so that threads can share a pass.
const STRETCH: usize = 64 << 10;
/// Below this many keys for each pass, comparing is quicker.
const FEWEST: usize = 300;

/// Sorts keys that are in order already wherever the low `bits` of their `rank` are equal.
pub fn sort<K: Pod + Ord + Send + Sync>(
    keys: &mut [K],
    bits: u32,
    rank: impl Fn(K) -> u64 + Sync + Copy,
) -> Result<()> {
    if is_short(keys, bits) {
        keys.sort_unstable();
        return Ok(());
    }
    let mut space = scratch::<K>(keys.len())?;
    let space = space.elements_mut();
    if keys.len() <= STRETCH {
        return from_lowest(keys, space, false, bits, rank);
    }
    // The highest digit that differs goes first. Each of its buckets then stays in one thread's cache.
    for shift in (0..bits).rev().step_by(DIGIT as usize).map(|top| (top + 1).saturating_sub(DIGIT))
    {
        let finish = |from: &mut [K], to: &mut [K]| from_lowest(from, to, true, shift, rank);
        if by_buckets(keys, space, move |key| rank(key) >> shift, finish)? {
            break;
        }
    }
    Ok(())
}

/// Deals the keys into `space` by a digit, unless they all have the same. Threads then `finish`
/// each bucket into its part of the keys.
fn by_buckets<K: Pod + Send + Sync>(
    keys: &mut [K],
    space: &mut [K],
    digit: impl Fn(K) -> u64 + Sync + Copy,
    finish: impl Fn(&mut [K], &mut [K]) -> Result<()> + Sync,
) -> Result<bool> {
    let Some(table) = pass(keys, space, digit)? else { return Ok(false) };
    let ends = &table.elements::<usize>()[(keys.len().div_ceil(STRETCH) - 1) * RADIX..];
    let (keys, space) = (Shared::new(keys), Shared::new(space));
    threads::try_for_each(RADIX, |digit| {
        let bucket = digit.checked_sub(1).map_or(0, |lower| ends[lower])..ends[digit];
        // SAFETY: buckets do not overlap, and each belongs to one task.
        let (from, to) = unsafe { (space.part(bucket.clone()), keys.part(bucket)) };
        if from.is_empty() { Ok(()) } else { finish(from, to) }
    })?;
    Ok(true)
}

fn is_short<K>(keys: &[K], bits: u32) -> bool {
    keys.len() <= FEWEST * bits.div_ceil(DIGIT) as usize
}

/// Leaves the keys of `from` sorted: in `to` if they `must_move`, and otherwise where they were.
fn from_lowest<'a, K: Pod + Ord + Send + Sync>(
    mut from: &'a mut [K],
    mut to: &'a mut [K],
    mut must_move: bool,
    bits: u32,
    rank: impl Fn(K) -> u64 + Sync + Copy,
) -> Result<()> {
    if is_short(from, bits) {
        from.sort_unstable();
    } else {
        for shift in (0..bits).step_by(DIGIT as usize) {
            if pass(from, to, move |key| rank(key) >> shift)?.is_some() {
                (from, to, must_move) = (to, from, !must_move);
            }
        }
    }
    if must_move {
        to.copy_from_slice(from);
    }
    Ok(())
}

/// Moves the keys in the order of one digit, unless they all have the same. Gives where each
/// stretch's keys of each digit end.
fn pass<K: Pod + Send + Sync>(
    from: &[K],
    to: &mut [K],
    digit: impl Fn(K) -> u64 + Sync + Copy,
) -> Result<Option<Buffer>> {
    let mut table = scratch::<usize>(from.len().div_ceil(STRETCH) * RADIX)?;
    let places = table.elements_mut::<usize>().as_chunks_mut::<RADIX>().0;
    let digit = move |key: K| digit(key) as usize % RADIX;
    let length = threads::even_length(from.len(), STRETCH);
    let stretch = |index: usize| &from[index * length..from.len().min((index + 1) * length)];
    threads::for_chunks(places, 1, |index, counts| {
        let counts = &mut counts[0];
        counts.fill(0);
        with_digits(stretch(index), digit, |_, digit| counts[digit] += 1);
    });
    if places.iter().map(|counts| counts[digit(from[0])]).sum::<usize>() == from.len() {
        return Ok(None);
    }
    let mut next = 0;
    for digit in 0..RADIX {
        places.iter_mut().for_each(|counts| (counts[digit], next) = (next, next + counts[digit]));
    }
    let target = Shared::new(to);
    threads::for_chunks(places, 1, |index, places| {
        let (places, target) = (&mut places[0], &target);
        with_digits(stretch(index), digit, move |key, digit| {
            let place = places[digit];
            places[digit] += 1;
            let to = target.pointer(place..place + 1);
            // There are more buckets than the processor follows by itself.
            prefetch(to.wrapping_byte_add(64));
            // SAFETY: the counts gave each stretch its own places.
            unsafe { to.write(key) };
        });
    });
    Ok(Some(table))
}

/// Finds several digits before it visits any. Many hosts let no load pass a store whose address is
/// still unknown, and each key would then wait for the whole of the one before it.
#[inline(always)]
fn with_digits<K: Copy>(keys: &[K], digit: impl Fn(K) -> usize, mut visit: impl FnMut(K, usize)) {
    let (groups, rest) = keys.as_chunks::<8>();
    for group in groups {
        let digits: [usize; 8] = std::array::from_fn(|index| digit(group[index]));
        group.iter().zip(digits).for_each(|(&key, digit)| visit(key, digit));
    }
    rest.iter().for_each(|&key| visit(key, digit(key)));
}
