//! Copies of short rows. Calling `memcpy` for each would take longer than the copy, and so would
//! choosing anew for each how to go about it.

use super::interleave::{deal, zip};
use super::shuffles::of_pairs;
use super::{prefetch, transposed, vectorized};
use crate::threads::Shared;
use bytemuck::Pod;
use pulp::Simd;
use std::array::from_fn;
use std::convert::identity;
use std::ops::Range;

/// Where the elements of some rows lie.
#[derive(Clone, Copy)]
pub struct Grid {
    pub start: usize,
    /// From a row to the next.
    pub pitch: isize,
    /// From an element to the next.
    pub step: isize,
}

impl Grid {
    /// The positions from the lowest to the highest.
    #[inline(always)]
    fn span(self, [rows, length]: [usize; 2]) -> Range<usize> {
        let [down, across] = [(rows, self.pitch), (length, self.step)]
            .map(|(count, stride)| (count.cast_signed() - 1).strict_mul(stride));
        let start = self.start.cast_signed();
        (start + down.min(0) + across.min(0)).cast_unsigned()
            ..(start + down.max(0) + across.max(0) + 1).cast_unsigned()
    }
}

/// A copy of at least one row of at least one element.
#[derive(Clone, Copy)]
pub struct Move {
    from: Grid,
    to: Grid,
    shape: [usize; 2],
    /// The least lengths of a source and of a target.
    ends: [usize; 2],
}

impl Move {
    #[inline(always)]
    pub fn new(from: Grid, to: Grid, shape: [usize; 2]) -> Self {
        let [source, target] = [from.span(shape), to.span(shape)];
        assert!(!shape.contains(&0) && !source.is_empty() && !target.is_empty());
        Self { from, to, shape, ends: [source.end, target.end] }
    }

    /// From a dense matrix of this shape to its dense transpose.
    #[inline]
    pub fn transposing([rows, length]: [usize; 2]) -> Self {
        let from = Grid { start: 0, pitch: 1, step: length.cast_signed() };
        Self::new(from, Grid { start: 0, pitch: rows.cast_signed(), step: 1 }, [length, rows])
    }

    pub fn target_span(&self) -> Range<usize> {
        self.to.span(self.shape)
    }

    /// Where each row of the source starts, and their length.
    pub fn source_rows(self) -> (impl Iterator<Item = usize>, usize) {
        let ([rows, length], Grid { start, pitch, .. }) = (self.shape, self.from);
        ((0..rows.cast_signed()).map(move |row| start.wrapping_add_signed(row * pitch)), length)
    }

    /// The same, from rows that follow one another from `start`.
    pub fn packed_at(&self, start: usize) -> Self {
        Self::new(Grid { start, pitch: self.shape[1].cast_signed(), step: 1 }, self.to, self.shape)
    }

    pub fn size(&self) -> usize {
        self.shape[0] * self.shape[1]
    }

    /// Appends where each element comes from and goes.
    pub fn list(&self, pairs: &mut Vec<[usize; 2]>) {
        let [rows, length] = self.shape.map(usize::cast_signed);
        for row in 0..rows {
            let at = |grid: Grid, along: isize| {
                grid.start.wrapping_add_signed(row * grid.pitch + along * grid.step)
            };
            pairs.extend((0..length).map(|along| [at(self.from, along), at(self.to, along)]));
        }
    }

    pub fn reversed(&self) -> Self {
        Self::new(self.to, self.from, self.shape)
    }

    #[inline(always)]
    pub fn all<T: Pod>(moves: &[Self], from: &[T], to: &mut [T]) {
        // SAFETY: the borrow excludes every other use.
        unsafe { Self::all_shared(moves, from, &Shared::new(to), 0) }
    }

    /// Makes each move, to the part of `to` from `base` on.
    ///
    /// # Safety
    /// Nothing else may use the elements that they write meanwhile.
    #[inline(never)]
    pub unsafe fn all_shared<T: Pod>(moves: &[Self], from: &[T], to: &Shared<T>, base: usize) {
        vectorized!(|simd| for one in moves {
            // SAFETY: by this function's contract.
            unsafe { one.make_shared(simd, from, to, base) }
        })
    }

    /// For code that is `vectorized` already.
    #[inline(always)]
    pub fn make<T: Pod>(&self, simd: impl Simd, from: &[T], to: &mut [T]) {
        // SAFETY: the borrow excludes every other use.
        unsafe { self.make_shared(simd, from, &Shared::new(to), 0) }
    }

    /// # Safety
    /// As for `all_shared`.
    #[inline(always)]
    unsafe fn make_shared<T: Pod>(&self, simd: impl Simd, from: &[T], to: &Shared<T>, base: usize) {
        let [rows, length] = self.shape;
        let from = from[..self.ends[0]].as_ptr().wrapping_add(self.from.start);
        let to = to.pointer(base..base.strict_add(self.ends[1])).wrapping_add(self.to.start);
        macro_rules! by_length {
            ($step:literal) => {
                match length {
                    ..=4 => self.in_pieces::<T, $step, 2>(simd, from, to),
                    5..=8 => self.in_pieces::<T, $step, 4>(simd, from, to),
                    9..=16 => self.in_pieces::<T, $step, 8>(simd, from, to),
                    _ => self.in_pieces::<T, $step, 16>(simd, from, to),
                }
            };
        }
        // SAFETY: each way stays within the spans of the grids, which were just checked.
        unsafe {
            match (self.from.step, self.to.step, length) {
                (step @ 5.., 1, 2..=4)
                    if self.from.pitch == 1 && self.to.pitch == length as isize && rows >= 32 =>
                {
                    [zip::<T, 2>, zip::<T, 3>, zip::<T, 4>][length - 2](from, step, to, rows)
                }
                (0, 1, 3..) => by_length!(0),
                (1, 1, 257..) => (0..rows.cast_signed()).for_each(|row| {
                    to.offset(row * self.to.pitch)
                        .copy_from_nonoverlapping(from.offset(row * self.from.pitch), length)
                }),
                (1, 1, 3..) => by_length!(1),
                (2, 1, 3..) => by_length!(2),
                (_, 1, 8..) if self.from.pitch == 1 && rows >= 8 => self.in_squares(simd, from, to),
                (step @ (3 | 4), 1, 32..) if self.from.pitch == 1 && rows == step as usize => {
                    let by = if rows == 3 { deal::<T, 3> } else { deal::<T, 4> };
                    by(from, to, self.to.pitch, length)
                }
                _ => {
                    let mut axes = [
                        (rows, self.from.pitch, self.to.pitch),
                        (length, self.from.step, self.to.step),
                    ];
                    if length < rows.min(8) {
                        axes.reverse();
                    }
                    let [outer, inner] = axes;
                    for line in 0..outer.0.cast_signed() {
                        let (from, to) = (from.offset(line * outer.1), to.offset(line * outer.2));
                        for index in 0..inner.0.cast_signed() {
                            *to.offset(index * inner.2) = *from.offset(index * inner.1);
                        }
                    }
                }
            }
        }
    }

    /// Transposes two squares at a time, which write whole cache lines. The last ones overlap those
    /// before them.
    ///
    /// # Safety
    /// As for `in_pieces`, but with at least eight rows and columns, and unbroken columns in the source.
    #[inline(always)]
    unsafe fn in_squares<T: Pod>(&self, simd: impl Simd, from: *const T, to: *mut T) {
        let ([rows, length], step) = (self.shape.map(usize::cast_signed), self.from.step);
        for left in (0..length).step_by(16) {
            for top in (0..rows).step_by(8) {
                let (later, top) = (left + 16 + top % 16, top.min(rows - 8));
                (later..length.min(later + 8)).for_each(|column| {
                    prefetch(from.wrapping_offset(column.wrapping_mul(step) + top))
                });
                (top..top + 8)
                    .for_each(|row| prefetch(to.wrapping_offset(row * self.to.pitch + left + 32)));
                for left in [left, left + 8] {
                    if left >= length {
                        break;
                    }
                    let left = left.min(length - 8);
                    // SAFETY: the square lies within the grids.
                    unsafe {
                        let square = transposed(
                            simd,
                            from_fn(|column| {
                                &*from
                                    .offset((left + column as isize) * step + top)
                                    .cast::<[T; 8]>()
                            }),
                        );
                        for row in 0..8 {
                            *to.offset((top + row) * self.to.pitch + left).cast() =
                                square[row as usize];
                        }
                    }
                }
            }
        }
    }

    /// Copies each row `N` elements at a time. The last piece overlaps the one before it.
    ///
    /// # Safety
    /// The grids must lie in memory from these first elements, and apart. Rows must be longer than `N`, with steps of `STEP` and 1.
    #[inline(always)]
    unsafe fn in_pieces<T: Pod, const STEP: usize, const N: usize>(
        &self,
        simd: impl Simd,
        from: *const T,
        to: *mut T,
    ) {
        let ([rows, length], gap) = (self.shape, STEP.saturating_sub(1));
        for row in 0..rows.cast_signed() {
            // SAFETY: a piece reads the gaps after its elements; the last, those before them.
            unsafe {
                let (from, to) =
                    (from.offset(row * self.from.pitch), to.offset(row * self.to.pitch));
                // Left out of line, it would lose the instruction set.
                let piece = identity(
                    #[inline(always)]
                    |start: usize, before: usize| {
                        let from = from.add(start * STEP - before);
                        for line in 0..size_of::<[[T; STEP]; N]>() / 64 {
                            prefetch(from.wrapping_byte_add(8192 + 64 * line));
                        }
                        to.add(start).cast::<[T; N]>().write(match STEP {
                            0 => [*from; N],
                            1 => *from.cast(),
                            _ => of_pairs(simd, &*from.cast(), before),
                        });
                    },
                );
                piece(0, 0);
                let mut start = N;
                while N == 16 && start + N < length {
                    piece(start, 0);
                    start += N;
                }
                piece(length - N, gap);
            }
            // Keeps the compiler from unrolling rows, which are few.
            std::hint::black_box(());
        }
    }
}

/// Evaluates `body` with `copy` as the quickest way to copy between slices of a length.
macro_rules! with_copy {
    ($length:expr, $copy:ident => $body:expr) => {
        $crate::simd::with_copy!($length, $copy => $body; 1 => 1, 2..4 => 2, 4..8 => 4, 8..16 => 8, 16..=32 => 16, 33..=64 => 32)
    };
    ($length:expr, $copy:ident => $body:expr; $($lengths:pat => $piece:literal),+) => {
        match $length {
            $($lengths => {
                let $copy = $crate::simd::both_ends::<_, $piece>;
                $body
            })+
            _ => {
                let $copy = <[_]>::copy_from_slice;
                $body
            }
        }
    };
}
pub(crate) use with_copy;

/// Copies from `N` to twice as many elements.
#[inline(always)]
pub fn both_ends<T: Copy, const N: usize>(to: &mut [T], from: &[T]) {
    let last = to.len() - N;
    to[..N].copy_from_slice(&from[..N]);
    to[last..][..N].copy_from_slice(&from[last..][..N]);
    // Keeps the compiler from merging the copies of several lengths into one call.
    std::hint::black_box(());
}

/// Copies between slices of one length.
#[inline(always)]
pub fn copy_run<T: Copy>(to: &mut [T], from: &[T]) {
    with_copy!(to.len(), copy => copy(to, from))
}

#[test]
fn a_transpose_of_any_sides_moves_every_element() {
    let source: Vec<i32> = (0..5000).collect();
    for (short, long) in (1..20).flat_map(|short| [7, 31, 32, 33, 250].map(|long| (short, long))) {
        for [rows, length] in [[short, long], [long, short]] {
            let mut got = vec![-1; rows * length];
            Move::all(&[Move::transposing([rows, length])], &source, &mut got);
            let wanted = (0..rows * length).map(|at| source[at % rows * length + at / rows]);
            assert!(wanted.eq(got), "{rows} by {length}");
        }
    }
}

#[test]
fn a_move_writes_its_grid_and_nothing_else() {
    let source: Vec<isize> = (0..4000).collect();
    for (length, rows) in (1..70).chain([300]).flat_map(|length| [(length, 1), (length, 3)]) {
        for (step, spread) in [(0, 1), (1, 1), (2, 1), (3, 1), (-1, 1), (1, 2)] {
            let from = Grid { start: 2000, pitch: -700, step };
            let to = Grid { start: 1, pitch: 700, step: spread };
            let (mut got, mut wanted) = ([-1; 2100], [-1; 2100]);
            Move::all(&[Move::new(from, to, [rows, length])], &source, &mut got);
            for index in 0..(rows * length) as isize {
                let (row, along) = (index / length as isize, index % length as isize);
                wanted[(1 + row * 700 + along * spread) as usize] = 2000 - row * 700 + along * step;
            }
            assert_eq!(got, wanted, "{rows} by {length}, with steps of {step} and {spread}");
        }
    }
}
