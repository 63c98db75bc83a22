//! Transposes with a side too short for a square, such as the channels of an image. The compiler
//! finds their shuffles once it knows that side.

// Counted loops become vectors.
#![allow(clippy::needless_range_loop)]

use super::vectorized;
use std::array::from_fn;
use std::slice::{from_raw_parts, from_raw_parts_mut};

/// Deals `count` groups of `N` to as many rows, `pitch` apart.
///
/// # Safety
/// The groups and the rows must lie in memory, and apart. Nothing else may use the rows meanwhile.
#[inline(never)]
pub unsafe fn deal<T: Copy, const N: usize>(
    from: *const T,
    to: *mut T,
    pitch: isize,
    count: usize,
) {
    vectorized!({
        // SAFETY: by this function's contract.
        let (groups, rows): (&[[T; N]], [_; N]) = unsafe {
            let row = |row: usize| from_raw_parts_mut(to.offset(row.cast_signed() * pitch), count);
            (from_raw_parts(from.cast(), count), from_fn(row))
        };
        for (index, &group) in groups.iter().enumerate() {
            for row in 0..N {
                rows[row][index] = group[row];
            }
        }
    })
}

/// The opposite.
///
/// # Safety
/// As for `deal`, but nothing else may use the groups.
#[inline(never)]
pub unsafe fn zip<T: Copy, const N: usize>(from: *const T, pitch: isize, to: *mut T, count: usize) {
    vectorized!({
        // SAFETY: by this function's contract.
        let (groups, rows): (&mut [[T; N]], [_; N]) = unsafe {
            let row = |row: usize| from_raw_parts(from.offset(row.cast_signed() * pitch), count);
            (from_raw_parts_mut(to.cast(), count), from_fn(row))
        };
        for (index, group) in groups.iter_mut().enumerate() {
            *group = from_fn(|row| rows[row][index]);
        }
    })
}
