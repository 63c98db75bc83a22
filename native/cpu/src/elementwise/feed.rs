//! How one task finds each block of a source.

use super::load::Reader;
use super::plan::Source;
use super::{BLOCK, Lane};
use crate::simd::{Aligned, vectorized};
use magnetite_ir::Layout;
use std::ops::Range;

/// The elements of a broadcast that are gathered together. Finding short rows takes as long as
/// copying a block of them.
pub const GATHERED: usize = 4 * BLOCK;

/// A pointer here is to a register of the source's own.
pub enum Feed<'a, T> {
    Dense(&'a [T]),
    Repeating {
        elements: &'a [T],
        period: usize,
        /// Where the round of the last block began. Some processors divide slowly.
        round: usize,
    },
    Rows(&'a [T], &'a Layout),
    Column {
        elements: &'a [T],
        width: usize,
        room: Aligned<T>,
        /// The row after the one whose element fills the room.
        next: usize,
    },
    Loaded(Reader<'a>, *mut T),
    Stretched {
        reader: Reader<'a>,
        room: Aligned<T>,
        /// The positions that it last read, and where those are.
        read: (Range<usize>, *const T),
    },
    Output(usize, *mut T),
}

impl<'a, T: Lane> Feed<'a, T> {
    /// A constant needs none.
    pub fn of(source: &'a Source<'a, T>, register: *mut T) -> Option<Self> {
        Some(match source {
            Source::Constant(_) => return None,
            Source::Dense(elements) => Self::Dense(elements),
            &Source::Repeating(ref elements, period) => {
                Self::Repeating { elements, period, round: 0 }
            }
            Source::Rows(elements, layout) => Self::Rows(elements, layout),
            &Source::Column(elements, width) => {
                Self::Column { elements, width, room: Aligned::default(), next: 0 }
            }
            Source::Loaded(x, layout) => Self::Loaded(Reader::new(x, layout), register),
            Source::Stretched(x, layout) => Self::Stretched {
                reader: Reader::new(x, layout),
                room: Aligned::default(),
                read: (0..0, std::ptr::null()),
            },
            Source::Output(output) => Self::Output(*output, register),
        })
    }

    /// The elements at some positions, which last until the next call. Those that follow, up to
    /// `end`, come next.
    ///
    /// # Safety
    /// Nothing else may use its register meanwhile. That and each `output` must have room for the
    /// block, apart from one another.
    #[inline(always)]
    pub unsafe fn block(
        &mut self,
        block: Range<usize>,
        end: usize,
        output: impl Fn(usize) -> *mut T,
    ) -> *const T {
        let (start, length) = (block.start, block.len());
        match self {
            Self::Dense(elements) => elements[block].as_ptr(),
            Self::Repeating { elements, period, round } => {
                *round = match start.wrapping_sub(*round) {
                    past if past < *period => *round,
                    past if past < 2 * *period => *round + *period,
                    _ => start - start % *period,
                };
                elements[start - *round..][..length].as_ptr()
            }
            Self::Rows(elements, layout) => elements[layout.position(start)..][..length].as_ptr(),
            Self::Column { elements, width, room, next } => {
                let (room, end) =
                    (room.of(GATHERED.min(width.next_multiple_of(64))), *next * *width);
                if start >= end || start + *width < end {
                    let row = if start == end { *next } else { start / *width };
                    vectorized!(room.fill(elements[row]));
                    *next = row + 1;
                }
                room[..length].as_ptr()
            }
            Self::Loaded(reader, register) => {
                // SAFETY: by this function's contract.
                let register = unsafe { std::slice::from_raw_parts_mut(*register, length) };
                reader.read(start, register).as_ptr()
            }
            Self::Stretched { reader, room, read } => {
                if start < read.0.start || block.end > read.0.end {
                    let room = &mut room.of(GATHERED)[..GATHERED.min(end - start)];
                    let elements = reader.read(start, room);
                    *read = (start..start + elements.len(), elements.as_ptr());
                }
                assert!(block.end <= read.0.end);
                read.1.wrapping_add(start - read.0.start)
            }
            Self::Output(index, register) => {
                // SAFETY: by this function's contract.
                unsafe { register.copy_from_nonoverlapping(output(*index), length) };
                *register
            }
        }
    }
}
