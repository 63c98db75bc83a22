//! Products that are too small, or too thin, to repay packing their operands.

use super::matrix::Matrix;
use crate::simd::{
    Ahead, CACHED_BYTES, Vectored, copy_run, overlapping, prefetch_leading, vector_bytes,
};
use pulp::{Simd, WithSimd};
use std::hint::black_box;
use std::slice::from_raw_parts;

/// For so few rows, reading the right side again for every four costs less than packing it.
pub const FEW_ROWS: usize = 8;

/// The most rows of a narrow right side that are held as vectors.
const SHALLOW: usize = 32;

/// A product into dense rows, straight from operands whose strides suit one of two forms.
pub struct Thin<'a, T> {
    pub a: Matrix<'a, T>,
    pub b: Matrix<'a, T>,
    /// It may go on past the product, with elements that may be overwritten.
    pub output: &'a mut [T],
    /// Whether to ask for as many rows again of `b`, which come next.
    pub fetches: bool,
}

/// The first elements of both sides, whose corners have been checked.
#[derive(Clone, Copy)]
struct Sides<T> {
    a: *const T,
    b: *const T,
    /// So many rows of `b`, if they are shorter than a vector, have a vector's room.
    roomy: usize,
}

/// Whether rows of `a` and columns of `b` are unbroken, so that each result is an inner product.
fn has_runs<T>(a: &Matrix<T>, b: &Matrix<T>) -> bool {
    a.strides[1] == 1 && b.strides[0] == 1
}

/// Whether a product of such matrices is better done here.
pub fn suits<T>(a: &Matrix<T>, b: &Matrix<T>) -> bool {
    let ([m, k], [_, n]) = (a.shape, b.shape);
    if n > 1 && b.strides[1] == 1 {
        // The widest vectors leave packing the least time to repay itself.
        let is_small = m.min(k) <= 8
            || m <= 256 && (n <= 8 || m * k * n <= 1 << 14 || n >= 16 && vector_bytes() >= 64);
        let is_narrow = n < 16 && (m <= 16 || k <= SHALLOW);
        // Nor does it for some more rows, while the right side is narrow and stays near.
        let is_near = |vectors: usize| {
            k * n * size_of::<T>() <= CACHED_BYTES / 2
                && n * size_of::<T>() <= vectors * vector_bytes()
        };
        m <= FEW_ROWS
            || is_narrow
            || k * n <= 64 * 64 && is_small
            || m <= 16 && is_near(16)
            || m <= 24 && is_near(8)
    } else {
        has_runs(a, b) && (n <= 4 || m * n <= 64 || m <= 4 && (k >= 8 || n <= 64))
    }
}

impl<T: Vectored> WithSimd for &mut Thin<'_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let ([m, k], [_, n], lanes) = (self.a.shape, self.b.shape, T::lanes::<S>());
        if m >= 32 && k <= SHALLOW && n <= lanes && (n > 1 || k < lanes) {
            let done = self.short_rows(simd);
            self.a = self.a.sliced(0, done..m);
            self.output = &mut std::mem::take(&mut self.output)[done * n..];
        }
        let m = self.a.shape[0];
        if has_runs(&self.a, &self.b) && (n == 1 || self.b.strides[1] != 1) {
            return self.inner_products(simd);
        }
        assert!(k == self.b.shape[0] && (n == 1 || self.b.strides[1] == 1));
        match k {
            _ if n < 8 * lanes => {}
            1 => return self.shallow_rows::<S, 1>(simd),
            2 => return self.shallow_rows::<S, 2>(simd),
            3 => return self.shallow_rows::<S, 3>(simd),
            _ => {}
        }
        // A whole vector loads sooner than a part, and its other lanes are never stored.
        let (room, pitch) = (self.b.from([0, 0]).len(), self.b.strides[0]);
        let mut roomy = if n < lanes && pitch > 0 { k } else { 0 };
        while roomy > 0 && (roomy - 1) * pitch.cast_unsigned() + lanes > room {
            roomy -= 1;
        }
        let sides = Sides { a: self.a.pointer(), b: self.b.pointer(), roomy };
        // A last tile overlaps the one before it, unless it would mostly repeat that one.
        let mut row = 0;
        while row < m {
            let height =
                if m - row > 1 && (m >= 3 || n < 4 * lanes || self.fetches) { 4 } else { 1 };
            let (top, mut column) = (row.min(m.saturating_sub(height)), 0);
            while column < n {
                let left = column.min(n.saturating_sub(lanes));
                column = left
                    + match (height, (n - left).div_ceil(lanes)) {
                        (4, _) if n < lanes => {
                            self.tile::<S, 4, 1, false>(simd, sides, [top, left])
                        }
                        _ if n < lanes => self.tile::<S, 1, 1, false>(simd, sides, [top, left]),
                        (4, 4..) if S::REGISTER_COUNT >= 32 => {
                            self.tile::<S, 4, 4, true>(simd, sides, [top, left])
                        }
                        (4, 3) if S::REGISTER_COUNT >= 32 => {
                            self.tile::<S, 4, 3, true>(simd, sides, [top, left])
                        }
                        (4, 2..) => self.tile::<S, 4, 2, true>(simd, sides, [top, left]),
                        (4, _) => self.tile::<S, 4, 1, true>(simd, sides, [top, left]),
                        (_, 5..) => self.tile::<S, 1, 8, true>(simd, sides, [top, left]),
                        (_, 3..) => self.tile::<S, 1, 4, true>(simd, sides, [top, left]),
                        _ => self.tile::<S, 1, 2, true>(simd, sides, [top, left]),
                    };
            }
            row = top + height;
        }
    }
}

impl<T: Vectored> Thin<'_, T> {
    /// It passes by reference, since copying what was just written stalls the processor.
    #[inline(always)]
    pub fn multiply(mut self) {
        pulp::Arch::new().dispatch(&mut self)
    }

    /// Makes rows of at most a vector, from at most `SHALLOW` rows of `b`, which are loaded once.
    /// Returns how many: it stops where a whole vector would pass the output's end.
    #[inline(always)]
    fn short_rows<S: Simd>(&mut self, simd: S) -> usize {
        let ([m, k], [_, n], [down, across]) = (self.a.shape, self.b.shape, self.a.strides);
        let mut terms = [T::splat(simd, T::ZERO); SHALLOW];
        self.b.copy_to(bytemuck::cast_slice_mut(&mut terms), T::lanes::<S>());
        let count = m.saturating_sub(T::lanes::<S>().div_ceil(n)) / 4 * 4;
        let (a, output) = (self.a.pointer(), self.output[..m * n].as_mut_ptr());
        for top in (0..count).step_by(4) {
            let rows: [_; 4] =
                std::array::from_fn(|row| a.wrapping_offset((top + row).cast_signed() * down));
            let mut sums = [T::splat(simd, T::ZERO); 4];
            for (inner, &x) in (0..).zip(&terms[..k]) {
                for (sum, row) in sums.iter_mut().zip(rows) {
                    // SAFETY: `pointer` checked the matrix's corners.
                    let factor = T::splat(simd, unsafe { *row.offset(inner * across) });
                    *sum = T::fused(simd, factor, x, *sum);
                }
            }
            for (row, sum) in (top..).zip(sums) {
                // SAFETY: the rows after `count` are a vector's room. The next rows overwrite the excess.
                unsafe { output.add(row * n).cast::<T::Vector<S>>().write_unaligned(sum) }
            }
        }
        count
    }

    /// Makes long rows one after another, from `K` rows of `b`. A tile of so few terms would spend
    /// most of its time on starting.
    #[inline(always)]
    fn shallow_rows<S: Simd, const K: usize>(&mut self, simd: S) {
        let ([m, _], [_, n], lanes) = (self.a.shape, self.b.shape, T::lanes::<S>());
        let terms: [_; K] = std::array::from_fn(|inner| &self.b.from([inner, 0])[..n]);
        for (row, output) in (0..m).zip(self.output.chunks_exact_mut(n)) {
            let factors: [_; K] = std::array::from_fn(|inner| self.a.from([row, inner])[0]);
            // The last vector overlaps the one before it.
            for (start, count) in [(0, n / lanes), (n - lanes, 1)] {
                let terms: [_; K] = std::array::from_fn(|inner| &terms[inner][start..]);
                for index in 0..count {
                    let mut sum = T::splat(simd, T::ZERO);
                    for (&factor, term) in factors.iter().zip(terms) {
                        sum =
                            T::fused(simd, T::splat(simd, factor), T::load::<S>(term, index), sum);
                    }
                    T::store::<S>(&mut output[start..], index, sum);
                }
            }
        }
    }

    /// Makes `M` rows of `N` vectors as sums of rows of `b`, and returns the columns done. Unless
    /// they are `WHOLE`, the one vector may pass the edge.
    #[inline(always)]
    fn tile<S: Simd, const M: usize, const N: usize, const WHOLE: bool>(
        &mut self,
        simd: S,
        Sides { a, b, roomy }: Sides<T>,
        [row, column]: [usize; 2],
    ) -> usize {
        let [k, n] = self.b.shape;
        let lanes = T::lanes::<S>();
        let width = (N * lanes).min(n - column);
        // Last vectors overlap, since a tile of fewer sums would wait on them. Only one row has any to spare.
        assert!(!WHOLE || width >= lanes && (M == 1 || width > (N - 1) * lanes));
        let starts: [_; N] = std::array::from_fn(|index| {
            if WHOLE && (M == 1 || index == N - 1) {
                (index * lanes).min(width - lanes)
            } else {
                index * lanes
            }
        });
        let mut sums = [[T::splat(simd, T::ZERO); N]; M];

        let ([down, across], pitch) = (self.a.strides, self.b.strides[0]);
        assert!(column + width <= n);
        // With too few rows, the last is repeated.
        let rows: [_; M] = std::array::from_fn(|index| (row + index).min(self.a.shape[0] - 1));
        // Seeing what these share, the compiler would step each of them, and not one offset.
        let factors = black_box(rows.map(|row| a.wrapping_offset(row.cast_signed() * down)));
        // Each use is a loop with no choice in it. A closure would be left out of line.
        macro_rules! add_terms {
            ($range:expr, $is_whole:literal, $fetches:literal) => {
                for inner in $range.map(usize::cast_signed) {
                    let length = if $is_whole && !WHOLE { lanes } else { width };
                    let start = b.wrapping_offset(inner * pitch).wrapping_add(column);
                    // SAFETY: `pointer` checked the matrix's corners, and the run lies between them
                    // or is `roomy`.
                    let run = unsafe { from_raw_parts(start, length) };
                    if $fetches {
                        Ahead::of(start.wrapping_offset(k.cast_signed() * pitch), width)
                            .fetch::<T>(N * lanes);
                    }
                    let x: [_; N] = std::array::from_fn(|index| match $is_whole {
                        true => T::load::<S>(&run[starts[index]..], 0),
                        false => T::load_part(simd, run),
                    });
                    for (row, sums) in factors.into_iter().zip(&mut sums) {
                        // SAFETY: as above.
                        let factor = unsafe { *row.offset(inner * across) };
                        for index in 0..N {
                            sums[index] =
                                T::fused(simd, T::splat(simd, factor), x[index], sums[index]);
                        }
                    }
                }
            };
        }
        if !WHOLE {
            // The last rows are left out whether roomy or not, so that no sum depends on that.
            let first = if M == 1 { roomy.min(k.saturating_sub(16)) / 4 * 4 } else { 0 };
            if first > 0 {
                // SAFETY: as above.
                sums[0][0] = unsafe { in_four_sums(simd, (factors[0], across), (b, pitch), first) };
            }
            add_terms!(first..roomy, true, false);
            add_terms!(roomy..k, false, false);
        } else if self.fetches {
            add_terms!(0..k, true, true);
        } else {
            add_terms!(0..k, true, false);
        }
        for (row, sums) in rows.into_iter().zip(&sums) {
            let output = &mut self.output[row * n + column..];
            // What passes a row's end, the next rows overwrite. Masked stores are slow on some processors.
            if WHOLE || output.len() >= lanes {
                (0..N)
                    .for_each(|index| T::store::<S>(&mut output[starts[index]..], 0, sums[index]));
            } else {
                copy_run(&mut output[..width], &bytemuck::cast_slice(&[sums[0]])[..width])
            }
        }
        width
    }

    /// Four rows of the longer side at a time meet each of the shorter.
    #[inline(always)]
    fn inner_products<S: Simd>(&mut self, simd: S) {
        let ([m, k], [_, n], lanes) = (self.a.shape, self.b.shape, T::lanes::<S>());
        let (long, short, steps) = if m >= n {
            (self.a, self.b.transposed(), [n, 1])
        } else {
            (self.b.transposed(), self.a, [1, n])
        };
        let count = long.shape[0];
        assert!(long.shape[1] == k && long.strides[1] == 1);
        // With too few rows, the last is repeated.
        let (places, start): ([_; 4], _) =
            (std::array::from_fn(|index| index.min(count - 1)), long.pointer());
        for first in overlapping(count, 4) {
            // SAFETY: `pointer` checked the matrix's corners, and these are rows of it.
            let runs = places.map(
                #[inline(always)]
                |place| unsafe {
                    from_raw_parts(start.offset((first + place).cast_signed() * long.strides[0]), k)
                },
            );
            for other in 0..short.shape[0] {
                let (shared, mut sums) =
                    (&short.from([other, 0])[..k], [T::splat(simd, T::ZERO); 4]);
                for index in 0..k / lanes {
                    let x = T::load::<S>(shared, index);
                    for (sum, run) in sums.iter_mut().zip(runs) {
                        *sum = T::fused(simd, x, T::load::<S>(run, index), *sum);
                    }
                }
                if let rest @ 1.. = k % lanes {
                    let x = T::load_part(simd, &shared[k - rest..]);
                    for (sum, run) in sums.iter_mut().zip(runs) {
                        *sum = T::fused(simd, x, T::load_part(simd, &run[k - rest..]), *sum);
                    }
                }
                let (totals, output) = (
                    T::totals(simd, sums),
                    &mut self.output[first * steps[0] + other * steps[1]..],
                );
                if steps[0] == 1 && count >= 4 {
                    output[..4].copy_from_slice(&totals);
                } else {
                    (0..4).for_each(|index| output[places[index] * steps[0]] = totals[index]);
                }
            }
        }
    }
}

/// The sum of `count` products, a multiple of four, of an element and a vector. Each side is where
/// it starts and its stride. One running sum would wait on itself.
///
/// # Safety
/// Those elements and vectors must lie in memory.
#[inline(always)]
unsafe fn in_four_sums<T: Vectored, S: Simd>(
    simd: S,
    (a, step): (*const T, isize),
    (b, pitch): (*const T, isize),
    count: usize,
) -> T::Vector<S> {
    let mut sums = [T::splat(simd, T::ZERO); 4];
    for first in (0..count.cast_signed()).step_by(4) {
        prefetch_leading(a.wrapping_offset(first * step));
        prefetch_leading(b.wrapping_offset(first * pitch).cast::<[T; 16]>());
        for (inner, sum) in (first..).zip(&mut sums) {
            // SAFETY: by this function's contract.
            let (factor, x) = unsafe {
                (
                    *a.offset(inner * step),
                    b.offset(inner * pitch).cast::<T::Vector<S>>().read_unaligned(),
                )
            };
            *sum = T::fused(simd, T::splat(simd, factor), x, *sum);
        }
    }
    T::added(simd, T::added(simd, sums[0], sums[1]), T::added(simd, sums[2], sums[3]))
}
