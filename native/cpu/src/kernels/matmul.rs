//! Matrix products: `gemm` does each tile, and our threads share the tiles.

use crate::math::Real;
use crate::threads::{self, Shared};
use magnetite_ir::{Layout, Tensor, Transposes};
use std::ops::Range;

/// The multiplications that make a task worth handing over.
const GRAIN: usize = 1 << 19;

#[derive(Clone, Copy)]
pub struct Matrix<'a, T> {
    elements: &'a [T],
    offset: usize,
    shape: [usize; 2],
    strides: [isize; 2],
}

impl<'a, T> Matrix<'a, T> {
    pub fn row_major(elements: &'a [T], shape: [usize; 2], row_stride: usize) -> Self {
        Self { elements, offset: 0, shape, strides: [row_stride as isize, 1] }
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
    fn pointer(&self) -> *const T {
        let [down, across] =
            [0, 1].map(|axis| (self.shape[axis] as isize - 1) * self.strides[axis]);
        let corners =
            [0, down, across, down + across].map(|step| self.offset.wrapping_add_signed(step));
        assert!(corners.iter().all(|&corner| corner < self.elements.len()));
        self.elements.as_ptr().wrapping_add(self.offset)
    }
}

/// Where a product goes: rows that begin `row_stride` apart, from `start`.
pub struct Target<'a, T> {
    pub output: &'a Shared<'a, T>,
    pub start: usize,
    pub row_stride: usize,
    /// Whether to add to what is there.
    pub accumulate: bool,
}

/// Multiplies matrices that are not empty.
///
/// # Safety
/// Nothing else may use the target's elements meanwhile.
pub unsafe fn multiply_shared<T: Real>(a: Matrix<T>, b: Matrix<T>, target: Target<T>) {
    let ([m, k], [inner, n]) = (a.shape, b.shape);
    let Target { output, start, row_stride, accumulate } = target;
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
            accumulate,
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

/// Multiplies into a dense matrix.
pub fn multiply<T: Real>(a: Matrix<T>, b: Matrix<T>, output: &mut [T], accumulate: bool) {
    let target =
        Target { output: &Shared::new(output), start: 0, row_stride: b.shape[1], accumulate };
    // SAFETY: the whole output is borrowed here.
    unsafe { multiply_shared(a, b, target) }
}

/// The matrices of a tensor's last two axes.
struct Stack<'a, T> {
    first: Matrix<'a, T>,
    batch: Layout,
}

impl<'a, T: Real> Stack<'a, T> {
    fn new(x: &'a Tensor, transposed: bool) -> Self {
        let Layout { shape, strides, offset } = &x.layout;
        let row = shape.rank() - 2;
        let (elements, offset) = (x.buffer.elements(), *offset);
        let first = Matrix {
            elements,
            offset,
            shape: [shape[row], shape[row + 1]],
            strides: [strides[row], strides[row + 1]],
        };
        let batch = Layout { shape: shape[..row].into(), strides: strides[..row].into(), offset };
        Self { first: if transposed { first.transposed() } else { first }, batch }
    }

    fn get(&self, index: usize) -> Matrix<'a, T> {
        Matrix { offset: self.batch.position(index), ..self.first }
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

pub fn batched<T: Real>(a: &Tensor, b: &Tensor, transposes: Transposes, output: &mut [T]) {
    let (a, b) = (Stack::<T>::new(a, transposes.0), Stack::<T>::new(b, transposes.1));
    let ([m, k], [_, n], batches) = (a.first.shape, b.first.shape, a.batch.shape.size());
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
            let target = Target {
                output,
                start: (batch * m + row) * n + column,
                row_stride: n,
                accumulate: false,
            };
            // SAFETY: tiles do not overlap, and each belongs to one task.
            unsafe { multiply_shared(a, b, target) }
        }
    });
}
