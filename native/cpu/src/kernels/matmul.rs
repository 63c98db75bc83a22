//! Matrix products: chooses a kernel by the shapes and the strides, and shares tiles among threads.

use super::panels::{Panels, Starts};
use super::thin::{Thin, suits};
use crate::math::Real;
use crate::simd::Vectored;
use crate::threads::{self, Shared};
use magnetite_ir::{Layout, Tensor, Transposes};
use std::ops::Range;

/// The multiplications that make a task worth handing over.
const GRAIN: usize = 1 << 19;
/// Above this many elements on the right, `gemm`'s packing of both sides pays.
const LARGEST_IN_PANELS: usize = 1 << 14;

/// Takes the number of a row within its matrix, and a part of that row which is complete.
pub type Finisher<'a, T> = &'a (dyn Fn(usize, &mut [T]) + Sync);

#[derive(Clone, Copy)]
pub struct Matrix<'a, T> {
    elements: &'a [T],
    offset: usize,
    pub shape: [usize; 2],
    pub strides: [isize; 2],
}

impl<'a, T> Matrix<'a, T> {
    /// The elements from one of the matrix's on.
    #[inline(always)]
    pub fn from(&self, [row, column]: [usize; 2]) -> &'a [T] {
        &self.elements[self.offset.wrapping_add_signed(
            row as isize * self.strides[0] + column as isize * self.strides[1],
        )..]
    }

    pub fn transposed(mut self) -> Self {
        self.shape.reverse();
        self.strides.reverse();
        self
    }

    fn sliced(mut self, axis: usize, range: Range<usize>) -> Self {
        self.offset = self.offset.wrapping_add_signed(range.start as isize * self.strides[axis]);
        self.shape[axis] = range.len();
        self
    }

    /// The first element's address, once every corner is known to lie in the slice.
    #[inline(always)]
    pub fn pointer(&self) -> *const T {
        let [down, across] =
            [0, 1].map(|axis| (self.shape[axis] as isize - 1) * self.strides[axis]);
        let corners =
            [0, down, across, down + across].map(|step| self.offset.wrapping_add_signed(step));
        assert!(corners.iter().all(|&corner| corner < self.elements.len()));
        self.elements.as_ptr().wrapping_add(self.offset)
    }
}

/// Where a product goes: rows that begin `row_stride` apart, from `start`.
struct Target<'a, T> {
    output: &'a Shared<'a, T>,
    start: usize,
    row_stride: usize,
}

/// Multiplies matrices that are not empty.
///
/// # Safety
/// Nothing else may use the target's elements meanwhile.
unsafe fn multiply_shared<T: Real>(a: Matrix<T>, b: Matrix<T>, target: Target<T>) {
    let ([m, k], [inner, n]) = (a.shape, b.shape);
    let Target { output, start, row_stride } = target;
    assert!(k == inner && n <= row_stride);
    let output = output.pointer(start..start + (m - 1) * row_stride + n);
    // SAFETY: all three matrices were checked to be in bounds; the caller keeps the target apart.
    unsafe {
        gemm::gemm(
            m,
            n,
            k,
            output,
            1,
            row_stride as isize,
            false,
            a.pointer(),
            a.strides[1],
            a.strides[0],
            b.pointer(),
            b.strides[1],
            b.strides[0],
            T::ONE,
            T::ONE,
            false,
            false,
            false,
            gemm::Parallelism::None,
        );
    }
}

/// The matrices of a tensor's last two axes.
struct Stack<'a, T> {
    first: Matrix<'a, T>,
    layout: &'a Layout,
}

impl<'a, T: Real> Stack<'a, T> {
    #[inline(always)]
    fn new(x: &'a Tensor, transposed: bool) -> Self {
        let Layout { shape, strides, offset } = &x.layout;
        let (row, elements, offset) = (shape.rank() - 2, x.buffer.elements(), *offset);
        // An axis of length 1 is unbroken, whatever its stride.
        let stride = |axis: usize| if shape[axis] == 1 { 1 } else { strides[axis] };
        let first = Matrix {
            elements,
            offset,
            shape: [shape[row], shape[row + 1]],
            strides: [stride(row), stride(row + 1)],
        };
        Self { first: if transposed { first.transposed() } else { first }, layout: &x.layout }
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Matrix<'a, T> {
        let start = index * self.first.shape[0] * self.first.shape[1];
        if index == 0 {
            self.first
        } else {
            Matrix { offset: self.layout.position(start), ..self.first }
        }
    }

    fn transposed(self) -> Self {
        Self { first: self.first.transposed(), ..self }
    }
}

/// Halves the longer side of a product while that pays. Each tile packs its own operands, so past
/// the first cut tiles stay large.
fn tile(batches: usize, [m, k, n]: [usize; 3]) -> [usize; 2] {
    let (mut tile, mut tasks) = ([m, n], batches);
    loop {
        let longer = usize::from(tile[1] > tile[0]);
        let shortest = if tasks == 1 { 32 } else { 512 };
        if tile[longer] <= shortest
            || tasks >= 64
            || (tile[0] * tile[1].max(16)).saturating_mul(k) < 2 * GRAIN
        {
            return tile;
        }
        tile[longer] = tile[longer].div_ceil(2).next_multiple_of(16);
        tasks *= 2;
    }
}

/// Shares whole rows of the output among threads, or parts of its one row.
fn thin<T: Vectored>(a: &Stack<T>, b: &Stack<T>, output: &mut [T]) {
    let ([m, k], [_, n]) = (a.first.shape, b.first.shape);
    // These are limited by memory, not by arithmetic.
    let work = GRAIN / 8 * m.min(n).min(8);
    if output.len() == m * n && output.len() * k <= work {
        return pulp::Arch::new().dispatch(Thin { a: a.first, b: b.first, output });
    }
    let results = (work / k).max(1);
    let length = if m == 1 && n > results {
        results.next_multiple_of(128)
    } else {
        results.next_multiple_of(4 * n)
    };
    threads::for_chunks(output, length, |mut start, mut chunk| {
        while !chunk.is_empty() {
            let (batch, row, column) = (start / (m * n), start / n % m, start % n);
            let (rows, columns) =
                ((chunk.len() / n).clamp(1, m - row), chunk.len().min(n - column));
            let output = chunk.split_off_mut(..rows * columns).expect("it has that many");
            let (a, b) = (
                a.get(batch).sliced(0, row..row + rows),
                b.get(batch).sliced(1, column..column + columns),
            );
            pulp::Arch::new().dispatch(Thin { a, b, output });
            start += rows * columns;
        }
    });
}

/// Shares whole rows of the output among threads. Each task copies all of `b`, so they are tall.
fn in_panels<T: Vectored>(
    a: &Stack<T>,
    b: &Stack<T>,
    output: &mut [T],
    finish: Option<Finisher<T>>,
) {
    let ([m, depth], [_, columns]) = (a.first.shape, b.first.shape);
    let tallest = if output.len() * depth < 2 * GRAIN {
        m
    } else {
        (output.len() / columns).div_ceil(2).clamp(16, 256)
    };
    let height = threads::even_length(m, tallest);
    let rows = if height == m { (GRAIN / (m * depth * columns)).max(1) * m } else { height };
    threads::for_chunks(output, rows * columns, |start, mut chunk| {
        let mut first = start / columns;
        while !chunk.is_empty() {
            let (a, b, rows) =
                (a.get(first / m), b.get(first / m), (m - first % m).min(chunk.len() / columns));
            let output = chunk.split_off_mut(..rows * columns).expect("it has that many");
            Panels {
                weights: (a.from([first % m, 0]), a.strides.map(isize::cast_unsigned)),
                runs: (b.from([0, 0]), Starts::Every(b.strides[0] as usize)),
                output: (output, columns),
                rows,
                depth,
                columns,
            }
            .multiply();
            if let Some(finish) = finish {
                (first % m..)
                    .zip(output.chunks_exact_mut(columns))
                    .for_each(|(row, part)| finish(row, part));
            }
            first += rows;
        }
    });
}

pub fn batched<T: Vectored>(
    a: &Tensor,
    b: &Tensor,
    transposes: Transposes,
    output: &mut [T],
    finish: Option<Finisher<T>>,
) {
    let (a, b) = (Stack::<T>::new(a, transposes.0), Stack::<T>::new(b, transposes.1));
    let ([m, k], [_, n]) = (a.first.shape, b.first.shape);
    let go_forward = a.first.strides.iter().chain(&b.first.strides).all(|&stride| stride >= 0);
    if go_forward && b.first.strides[1] == 1 && m > 8 && n >= 16 && k * n <= LARGEST_IN_PANELS {
        return in_panels(&a, &b, output, finish);
    }
    if suits(&a.first, &b.first) {
        thin(&a, &b, output);
    } else if n == 1 && suits(&b.first.transposed(), &a.first.transposed()) {
        // A column has the elements of its transpose.
        thin(&b.transposed(), &a.transposed(), output);
    } else {
        return in_tiles(&a, &b, output, finish);
    }
    if let Some(finish) = finish {
        (0..m).cycle().zip(output.chunks_exact_mut(n)).for_each(|(row, part)| finish(row, part));
    }
}

/// Shares tiles of the output among threads, each a product for `gemm`.
fn in_tiles<T: Real>(a: &Stack<T>, b: &Stack<T>, output: &mut [T], finish: Option<Finisher<T>>) {
    let ([m, k], [_, n]) = (a.first.shape, b.first.shape);
    let batches = output.len() / (m * n);
    let [height, width] = tile(batches, [m, k, n]);
    let (down, across) = (m.div_ceil(height), n.div_ceil(width));
    let tiles = batches * down * across;
    let tiles_per_task = (GRAIN / (height * width).saturating_mul(k).max(4096)).max(1);
    let output = &Shared::new(output);
    threads::for_each(tiles.div_ceil(tiles_per_task), &|task| {
        for index in task * tiles_per_task..tiles.min((task + 1) * tiles_per_task) {
            let (batch, row, column) =
                (index / (down * across), index / across % down * height, index % across * width);
            let a = a.get(batch).sliced(0, row..m.min(row + height));
            let b = b.get(batch).sliced(1, column..n.min(column + width));
            let start = (batch * m + row) * n + column;
            // SAFETY: tiles do not overlap, and each belongs to one task.
            unsafe { multiply_shared(a, b, Target { output, start, row_stride: n }) }
            let Some(finish) = finish else { continue };
            for (down, start) in (0..a.shape[0]).zip((start..).step_by(n)) {
                // SAFETY: as above.
                finish(row + down, unsafe { output.part(start..start + b.shape[1]) });
            }
        }
    });
}
