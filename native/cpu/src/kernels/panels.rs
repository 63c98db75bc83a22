//! The product of matrices that are large enough to repay a copy.
//!
//! A block of the right side is copied into narrow panels, which stay in the second-level cache. A
//! few rows of the left side then pass over each panel, with a tile of sums in registers. If there
//! are few such passes, the first may make the copy as it goes.

// Counted loops unroll into registers; iterators over a tile may leave it in memory.
#![allow(clippy::needless_range_loop)]

use super::finish::Finish;
use super::matrix::{Matrix, Target};
use crate::memory::scratch;
use crate::simd::{CACHED_BYTES, Vectored, copy_run, prefetch, prefetch_all, within};
use crate::threads::{even_length, pieces};
use magnetite_ir::Result;
use pulp::{Simd, WithSimd};
use std::ops::Range;

/// The rows of a tile, and the most vectors in each.
pub const HEIGHT: usize = 6;
const WIDEST: usize = 4;
/// The most rows of a panel.
const DEPTH: usize = 256;
const BLOCK_BYTES: usize = 256 << 10;
/// The rows of a left side that are copied together, unless they are unbroken already.
const BAND: usize = 8 * HEIGHT;
/// For so few rows, a copy of the right side by itself would take much of the time.
const FEW_ROWS: usize = 4 * HEIGHT;

/// The right side.
#[derive(Clone, Copy)]
pub enum Runs<'a, T> {
    Of(Matrix<'a, T>),
    /// Elements, where each row starts among them, and which of a row's are its columns. A panel's
    /// width past those is read too.
    At(&'a [T], &'a [usize], &'a Lines),
}

/// Runs of one length, one after another.
#[derive(Default)]
pub struct Lines {
    pub starts: Vec<usize>,
    pub length: usize,
}

pub struct Panels<'a, T> {
    pub left: Matrix<'a, T>,
    pub right: Runs<'a, T>,
    pub output: Target<'a, T>,
    /// With a bias for each row.
    pub finish: Finish<'a, T>,
}

impl<T: Vectored> Panels<'_, T> {
    pub fn multiply(self) -> Result<()> {
        pulp::Arch::new().dispatch(self)
    }
}

/// The vectors in a row of a whole panel: as many as the registers allow.
const fn vectors<S: Simd>() -> usize {
    if S::REGISTER_COUNT >= 32 { WIDEST } else { 2 }
}

/// Some rows and columns of the right side.
struct Block {
    runs: Range<usize>,
    columns: Range<usize>,
}

impl<T: Vectored> WithSimd for Panels<'_, T> {
    type Output = Result<()>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Result<()> {
        let ([rows, columns], inner) = (self.output.shape, self.left.shape[1]);
        assert!(rows == self.left.shape[0]);
        let (depth, width) = (even_length(inner, DEPTH), vectors::<S>() * T::lanes::<S>());
        let count = even_length(
            columns.div_ceil(width),
            BLOCK_BYTES / (depth.max(64) * width * size_of::<T>()),
        );
        // One row more keeps the panels out of each other's sets in the cache.
        let (size, pitch) = ((depth + 1) * width, depth.next_multiple_of(16) + 16);
        let is_direct = self.left.strides[1] == 1;
        let mut space =
            scratch::<T>(count * size + HEIGHT * width + if is_direct { 0 } else { BAND * pitch })?;
        let (panels, rest) = space.elements_mut().split_at_mut(count * size);
        let (spare, band) = rest.split_at_mut(HEIGHT * width);
        for columns in pieces(columns, count * width) {
            for runs in pieces(inner, depth) {
                let block = Block { runs, columns: columns.clone() };
                let mut unpacked = self.pack(simd, &block, panels, size);
                for rows in pieces(rows, if is_direct { rows } else { BAND }) {
                    let mut left = self.left.sliced(0, rows.clone()).sliced(1, block.runs.clone());
                    if !is_direct {
                        left.copy_to(band, pitch);
                        left = Matrix::of_rows(band, left.shape, pitch);
                    }
                    let mut row = 0;
                    while row < rows.len() {
                        let pass = Pass {
                            product: &self,
                            block: &block,
                            panels,
                            unpacked: unpacked.take(),
                            size,
                            spare,
                            left: left.sliced(0, row..rows.len()),
                            row: rows.start + row,
                        };
                        row += match rows.len() - row {
                            1 => pass.over_panels::<S, 1>(simd),
                            2 | 3 => pass.over_panels::<S, 2>(simd),
                            4 | 5 | 8 => pass.over_panels::<S, 4>(simd),
                            _ => pass.over_panels::<S, HEIGHT>(simd),
                        };
                    }
                }
            }
        }
        Ok(())
    }
}

impl<'a, T: Vectored> Panels<'a, T> {
    /// Copies a block to panels that start `size` apart. The rows of the last are only as many
    /// vectors wide as they need. If it leaves the whole panels to the first pass, it returns the block.
    #[inline(always)]
    fn pack<S: Simd>(
        &self,
        simd: S,
        block: &Block,
        panels: &mut [T],
        size: usize,
    ) -> Option<Matrix<'a, T>> {
        let (Block { runs, columns }, lanes) = (block, T::lanes::<S>());
        let width = vectors::<S>() * lanes;
        let (whole, last_pitch) =
            (columns.len() / width, (columns.len() % width).next_multiple_of(lanes));
        // Stale numbers in the spare lanes could be slow to multiply.
        if !columns.len().is_multiple_of(lanes) {
            for place in 1..=runs.len() {
                T::store::<S>(
                    &mut panels[whole * size + place * last_pitch - lanes..],
                    0,
                    T::splat(simd, T::ZERO),
                );
            }
        }
        let right = match self.right {
            Runs::Of(right) => right.sliced(0, runs.clone()).sliced(1, columns.clone()),
            Runs::At(elements, starts, lines) => {
                for (own, panel) in pieces(columns.len(), width).zip(panels.chunks_mut(size)) {
                    let own = columns.start + own.start..columns.start + own.end;
                    let pitch = own.len().next_multiple_of(lanes);
                    let rows = &starts[runs.clone()];
                    match lines.length {
                        ..=8 if width > 8 => lines.pack(elements, rows, own, panel, [pitch, 8]),
                        ..=16 if width > 16 => lines.pack(elements, rows, own, panel, [pitch, 16]),
                        ..=32 if width > 32 => lines.pack(elements, rows, own, panel, [pitch, 32]),
                        _ => lines.pack(elements, rows, own, panel, [pitch, width]),
                    }
                }
                return None;
            }
        };
        if right.strides[1] != 1 {
            for (own, panel) in pieces(columns.len(), width).zip(panels.chunks_mut(size)) {
                let pitch = own.len().next_multiple_of(lanes);
                right.sliced(1, own).copy_to(panel, pitch);
            }
            return None;
        }
        // Further apart, rows come sooner one after another than a panel's width at a time.
        let is_near = runs.len() * right.strides[0].unsigned_abs() <= CACHED_BYTES / size_of::<T>();
        let is_left = is_near && self.left.shape[0] <= FEW_ROWS;
        assert!(runs.len() * width <= size && whole * size <= panels.len());
        for place in 0..runs.len() {
            let run = &right.from([place, 0])[..columns.len()];
            let later = right.from([(place + 4).min(runs.len() - 1), 0]).as_ptr();
            for panel in 0..if is_left { 0 } else { whole } {
                prefetch(later.wrapping_add(panel * width));
                // SAFETY: the run has that many whole panels, and they were checked to have room.
                unsafe {
                    let to = panels.as_mut_ptr().add(panel * size + place * width);
                    to.copy_from_nonoverlapping(run.as_ptr().add(panel * width), width);
                }
            }
            if let rest @ [_, ..] = &run[whole * width..] {
                copy_run(&mut panels[whole * size + place * last_pitch..][..rest.len()], rest);
            }
        }
        is_left.then_some(right)
    }
}

impl Lines {
    /// Copies some columns of rows to a panel, which has a row to spare. Each part of a line goes at
    /// one width, and the next part or the next row overwrites the excess.
    #[inline(always)]
    fn pack<T: Copy>(
        &self,
        elements: &[T],
        rows: &[usize],
        columns: Range<usize>,
        panel: &mut [T],
        [pitch, width]: [usize; 2],
    ) {
        let (first, skipped) = (columns.start / self.length, columns.start % self.length);
        let (from, later) = (
            self.starts[first] + skipped,
            &self.starts[first + 1..columns.end.div_ceil(self.length)],
        );
        let second = self.length - skipped;
        let read = later.iter().copied().fold(from, usize::max).strict_add(width);
        let written =
            width + later.len().checked_sub(1).map_or(0, |last| second + last * self.length);
        for (place, &row) in rows.iter().enumerate() {
            let (source, to) =
                (elements[row..][..read].as_ptr(), panel[place * pitch..][..written].as_mut_ptr());
            // SAFETY: the farthest parts end at `read` and at `written`.
            unsafe {
                to.copy_from_nonoverlapping(source.add(from), width);
                for (index, &start) in later.iter().enumerate() {
                    to.add(second + index * self.length)
                        .copy_from_nonoverlapping(source.add(start), width);
                }
            }
        }
    }
}

/// The passage of a few rows over a block.
struct Pass<'a, T> {
    product: &'a Panels<'a, T>,
    block: &'a Block,
    panels: &'a mut [T],
    /// The block, if its whole panels are still to be copied.
    unpacked: Option<Matrix<'a, T>>,
    size: usize,
    /// Room for a tile.
    spare: &'a mut [T],
    /// The left side's unbroken rows from this `row` on, as far as they meet the block.
    left: Matrix<'a, T>,
    row: usize,
}

impl<T: Vectored> Pass<'_, T> {
    /// Does `M` rows, and returns `M`.
    #[inline(always)]
    fn over_panels<S: Simd, const M: usize>(self, simd: S) -> usize {
        let (Panels { output, finish, .. }, Block { runs, columns }) = (self.product, self.block);
        let (lanes, width) = (T::lanes::<S>(), vectors::<S>() * T::lanes::<S>());
        let (first, down) = (self.left.sliced(0, 0..M).pointer(), self.left.strides[0]);
        let is_last = runs.end == self.product.left.shape[1];
        let mut tile = Tile::<T, M> {
            weights: std::array::from_fn(|row| first.wrapping_offset(row as isize * down)),
            panel: std::ptr::null_mut(),
            source: (std::ptr::null(), 0),
            depth: runs.len(),
            output: (std::ptr::null_mut(), 0),
            adds: runs.start > 0,
            finish: if is_last { finish.from(self.row) } else { Finish::default() },
        };
        let (mut unfetched, share) =
            (0, runs.len().div_ceil(columns.len().div_ceil(width)).min(64));
        let unpacked = self.unpacked.map(|block| (block.pointer(), block.strides[0]));
        for (own, panel) in
            pieces(columns.len(), width).zip(self.panels.chunks_exact_mut(self.size))
        {
            let target =
                output.first.wrapping_add(self.row * output.pitch + columns.start + own.start);
            // The next rows arrive meanwhile.
            let wanted = (unfetched + share).min(runs.len());
            while unfetched < wanted {
                (0..M).for_each(|row| {
                    prefetch(
                        tile.weights[row]
                            .wrapping_offset(M as isize * down)
                            .wrapping_add(unfetched),
                    )
                });
                unfetched += 64 / size_of::<T>();
            }
            (tile.panel, tile.output) = (panel.as_mut_ptr(), (target, output.pitch));
            // SAFETY: the rows of both sides were checked, the panel has a row for each weight, and
            // the tile lies within the output or within `spare`.
            unsafe {
                if let Some((first, pitch)) = unpacked
                    && own.len() == width
                {
                    tile.source = (first.add(own.start), pitch);
                    tile.make::<S, true>(simd, vectors::<S>());
                    continue;
                }
                if own.len().is_multiple_of(lanes) {
                    tile.make::<S, false>(simd, own.len() / lanes);
                    continue;
                }
                // Masked stores are slow on some processors.
                let spare = &mut self.spare[..M * width];
                let row = |row: usize| {
                    std::slice::from_raw_parts_mut(target.add(row * output.pitch), own.len())
                };
                for index in 0..if tile.adds { M } else { 0 } {
                    copy_run(&mut spare[index * width..][..own.len()], row(index));
                }
                tile.output = (spare.as_mut_ptr(), width);
                tile.make::<S, false>(simd, own.len().div_ceil(lanes));
                for index in 0..M {
                    copy_run(row(index), &spare[index * width..][..own.len()]);
                }
            }
        }
        M
    }
}

struct Tile<'a, T, const M: usize> {
    weights: [*const T; M],
    panel: *mut T,
    /// What a tile that packs copies to its panel: the first element, and the distance between rows.
    source: (*const T, isize),
    depth: usize,
    /// The first element, and the distance between rows.
    output: (*mut T, usize),
    /// Whether the output has the sums of earlier blocks.
    adds: bool,
    finish: Finish<'a, T>,
}

impl<T: Vectored, const M: usize> Tile<'_, T, M> {
    /// Each form is a function of its own, which has all the registers.
    ///
    /// # Safety
    /// There must be `depth` weights in each row and as many rows in the panel, and `count` vectors in
    /// each row of that and of the output, which nothing else may use meanwhile. If it `PACKS`, the
    /// source must be as large as the panel.
    #[inline(always)]
    unsafe fn make<S: Simd, const PACKS: bool>(&self, simd: S, count: usize) {
        #[inline(never)]
        unsafe fn apart<S: Simd, T: Vectored, const M: usize, const N: usize, const PACKS: bool>(
            simd: S,
            tile: &Tile<T, M>,
        ) {
            // SAFETY: by the contract of `make`.
            within(
                simd,
                #[inline(always)]
                || unsafe { tile.sum::<S, N, PACKS>(simd) },
            )
        }
        // SAFETY: by this function's contract.
        unsafe {
            match count {
                1 => apart::<S, T, M, 1, PACKS>(simd, self),
                3 if vectors::<S>() == 4 => apart::<S, T, M, 3, PACKS>(simd, self),
                4 if vectors::<S>() == 4 => apart::<S, T, M, 4, PACKS>(simd, self),
                _ => apart::<S, T, M, 2, PACKS>(simd, self),
            }
        }
    }

    /// # Safety
    /// As for `make`, with a count of `N`.
    #[inline(always)]
    unsafe fn sum<S: Simd, const N: usize, const PACKS: bool>(&self, simd: S) {
        let output = |row: usize| {
            self.output.0.wrapping_add(row * self.output.1).cast::<[T::Vector<S>; N]>()
        };
        let fetch = |row: usize| prefetch_all(output(row).wrapping_byte_add(60));
        // Asking for all the output's lines at once would stall, so the first steps take turns.
        let turns = if self.depth >= 8 * M { 2 * M } else { 0 };
        (turns / 2..M).for_each(fetch);
        let (mut sums, panel) =
            ([[T::splat(simd, T::ZERO); N]; M], self.panel.cast::<[T::Vector<S>; N]>());
        let (mut source, pitch) = (
            self.source.0.cast::<[T::Vector<S>; N]>(),
            self.source.1 * size_of::<T>().cast_signed(),
        );
        macro_rules! step {
            ($index:expr) => {
                // SAFETY: the index is below the depth.
                unsafe {
                    let x = if PACKS {
                        source.read_unaligned()
                    } else {
                        panel.add($index).read_unaligned()
                    };
                    if PACKS {
                        panel.add($index).write_unaligned(x);
                        prefetch_all(source.wrapping_add(2));
                        source = source.wrapping_byte_offset(pitch);
                    }
                    for row in 0..M {
                        let weight = T::splat(simd, *self.weights[row].add($index));
                        for vector in 0..N {
                            sums[row][vector] =
                                T::fused(simd, weight, x[vector], sums[row][vector]);
                        }
                    }
                }
            };
        }
        // Four steps share the counting, which matters most on a core that runs two threads.
        for four in 0..self.depth / 4 {
            if four < turns && four % 2 == 0 {
                fetch(four / 2);
            }
            step!(4 * four);
            step!(4 * four + 1);
            step!(4 * four + 2);
            step!(4 * four + 3);
        }
        for index in self.depth / 4 * 4..self.depth {
            step!(index);
        }
        if self.adds {
            for row in 0..M {
                // SAFETY: by this function's contract.
                let earlier = unsafe { output(row).read_unaligned() };
                for vector in 0..N {
                    sums[row][vector] = T::added(simd, earlier[vector], sums[row][vector]);
                }
            }
        }
        self.finish.apply_to_tile(simd, &mut sums);
        for row in 0..M {
            // SAFETY: as above.
            unsafe { output(row).write_unaligned(sums[row]) };
        }
    }
}

#[test]
fn vectors_of_every_width_multiply_every_shape() {
    fn check(simd: impl Simd, [m, k, n]: [usize; 3], is_turned: bool) {
        // Small whole numbers, whose sums are exact.
        let numbers =
            |count: usize| (0..count).map(|at| (at * at % 7) as f32 - 2.0).collect::<Vec<_>>();
        let (a, b, biases, mut output) =
            (numbers(m * k), numbers(k * n), numbers(m), vec![9.5; m * (n + 1)]);
        let [left, right] =
            [(&a, m, k), (&b, k, n)].map(|(elements, rows, columns)| match is_turned {
                true => Matrix::of_rows(elements, [columns, rows], rows).transposed(),
                false => Matrix::of_rows(elements, [rows, columns], columns),
            });
        let finish = Finish { biases: &biases, is_rectified: true };
        let target = Target::new(&mut output, [m, n], n + 1);
        Panels { left, right: Runs::Of(right), output: target, finish }.with_simd(simd).unwrap();
        for (row, got) in output.chunks(n + 1).enumerate() {
            let sum = |column| {
                (0..k).map(|at| left.from([row, at])[0] * right.from([at, column])[0]).sum::<f32>()
            };
            let wanted = (0..n).map(|column| (sum(column) + biases[row]).max(0.0));
            assert!(wanted.chain([9.5]).eq(got.iter().copied()), "{m} by {k} by {n}");
        }
    }
    let shapes = (1..70).map(|n| [n % 15 + 1, n % 11 + 1, n]).chain([
        [53, 261, 300],
        [9, 200, 700],
        [23, 261, 300],
    ]);
    for (shape, is_turned) in shapes.flat_map(|shape| [(shape, false), (shape, true)]) {
        check(pulp::Scalar, shape, is_turned);
        check(pulp::Scalar128b, shape, is_turned);
        check(pulp::Scalar512b, shape, is_turned);
    }
}
