//! Moves the keys that are less than a pivot to the front, a vector at a time.

use super::Key;
use super::network::ROWS;
use crate::simd::{parted, within};
use bytemuck::{cast_slice, pod_read_unaligned};
use pulp::Simd;
use std::hint::select_unpredictable;

/// The vectors that are read from one end at once.
const BATCH: usize = ROWS / 4;

/// Takes more keys than a network does, and gives how many are less.
///
/// Some are set aside, which leaves room at the ends. Each batch is read from the end with less room,
/// and is held for a turn, so that the next read need not wait for it.
#[inline(never)]
pub fn partition<S: Simd, K: Key>(simd: S, keys: &mut [K], pivot: K) -> usize {
    within(
        simd,
        #[inline(always)]
        move || {
            let (lanes, batch) = (K::lanes::<S>(), BATCH * K::lanes::<S>());
            let (mut unread, mut gap) = (2 * batch + keys.len() % batch..keys.len(), 0..keys.len());
            let [mut held, aside @ ..]: [[K::Vector<S>; BATCH]; 3] =
                pod_read_unaligned(cast_slice(&keys[..3 * batch]));
            let aside: &[K] = &cast_slice(&aside)[..unread.start - batch];
            let first = keys.as_mut_ptr();
            // Each end gets the whole vector, and keeps the keys that belong there.
            let put = std::convert::identity(
                #[inline(always)]
                |gap: &mut std::ops::Range<usize>, row| {
                    let (row, lesser) = parted(simd, row, pivot);
                    // SAFETY: at each call below, both ends have room for a vector, apart or just the same.
                    unsafe {
                        first.add(gap.start).cast::<K::Vector<S>>().write_unaligned(row);
                        first.add(gap.end - lanes).cast::<K::Vector<S>>().write_unaligned(row);
                    }
                    *gap = gap.start + lesser..gap.end + lesser - lanes;
                },
            );
            while !unread.is_empty() {
                let is_front = unread.start - gap.start <= gap.end - unread.end;
                let start = select_unpredictable(is_front, unread.start, unread.end - batch);
                let shift = select_unpredictable(is_front, batch, 0);
                unread = unread.start + shift..unread.end + shift - batch;
                // SAFETY: whole batches are unread. The ends have room for two between them, so each
                // has room for one once this is read.
                let rows =
                    unsafe { first.add(start).cast::<[K::Vector<S>; BATCH]>().read_unaligned() };
                for row in std::mem::replace(&mut held, rows) {
                    put(&mut gap, row);
                }
            }
            // The gap is now as long as what is held and set aside. Whole vectors fill its last part exactly.
            let (odd, rest) = aside.split_at(aside.len() % lanes);
            for &key in odd {
                // SAFETY: the gap is not empty.
                unsafe { (*first.add(gap.start), *first.add(gap.end - 1)) = (key, key) };
                let lesser = usize::from(key < pivot);
                gap = gap.start + lesser..gap.end + lesser - 1;
            }
            for row in held {
                put(&mut gap, row);
            }
            for row in rest.chunks_exact(lanes) {
                put(&mut gap, K::load::<S>(row, 0));
            }
            gap.start
        },
    )
}
