//! A stable sort by digits, for long rows.

use crate::memory::scratch;
use crate::threads::{self, Shared};
use bytemuck::Pod;
use magnetite_ir::Result;

const DIGIT: u32 = 11;
const RADIX: usize = 1 << DIGIT;
/// Each stretch of this many keys has its own counts, so that threads can share a pass.
const STRETCH: usize = 64 << 10;
/// Below this many keys for each pass, comparing is quicker.
const FEWEST: usize = 300;

/// Sorts keys that are in order already wherever the low `bits` of their `rank` are equal.
pub fn sort<K: Pod + Ord + Send + Sync>(
    keys: &mut [K],
    bits: u32,
    rank: impl Fn(K) -> u64 + Sync,
) -> Result<()> {
    if keys.len() < FEWEST * bits.div_ceil(DIGIT) as usize {
        keys.sort_unstable();
        return Ok(());
    }
    let (mut space, mut table) =
        (scratch::<K>(keys.len())?, scratch::<usize>(keys.len().div_ceil(STRETCH) * RADIX)?);
    let (mut from, mut to, mut has_moved) = (&mut *keys, space.elements_mut::<K>(), false);
    let places = table.elements_mut::<usize>().as_chunks_mut::<RADIX>().0;
    for shift in (0..bits).step_by(DIGIT as usize) {
        let digit = |key: K| (rank(key) >> shift) as usize % RADIX;
        let stretch = |index: usize| &from[index * STRETCH..from.len().min((index + 1) * STRETCH)];
        threads::for_chunks(places, 1, |index, counts| {
            let counts = &mut counts[0];
            counts.fill(0);
            stretch(index).iter().for_each(|&key| counts[digit(key)] += 1);
        });
        if places.iter().map(|counts| counts[digit(from[0])]).sum::<usize>() == from.len() {
            continue;
        }
        let mut next = 0;
        for digit in 0..RADIX {
            places
                .iter_mut()
                .for_each(|counts| (counts[digit], next) = (next, next + counts[digit]));
        }
        let target = Shared::new(to);
        threads::for_chunks(places, 1, |index, places| {
            let places = &mut places[0];
            for &key in stretch(index) {
                let place = &mut places[digit(key)];
                // SAFETY: the counts gave each stretch its own places.
                unsafe { target.pointer(*place..*place + 1).write(key) };
                *place += 1;
            }
        });
        (from, to, has_moved) = (to, from, !has_moved);
    }
    if has_moved {
        threads::for_chunks(to, STRETCH, |start, chunk| {
            chunk.copy_from_slice(&from[start..][..chunk.len()])
        });
    }
    Ok(())
}
