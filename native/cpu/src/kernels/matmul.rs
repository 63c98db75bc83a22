//! Matrix products: chooses a kernel by the shapes and the strides, and shares tiles among threads.

use super::finish::Finish;
use super::matrix::{Matrix, Target};
use super::panels::{Panels, Runs};
use super::slabs;
use super::thin::{Thin, suits};
use crate::math::Real;
use crate::memory::scratch;
use crate::simd::{CACHED_BYTES, Vectored, vectorized};
use crate::threads::{self, Shared};
use magnetite_ir::{Layout, Result, Tensor, Transposes};

/// The multiplications that make a task worth handing over.
const GRAIN: usize = 1 << 19;
/// The multiplications that take as long as storing a result.
const STORING: usize = 12;
/// And as turning to another matrix.
const STARTING: usize = 2048;

/// The matrices of a tensor's last two axes.
struct Stack<'a, T> {
    first: Matrix<'a, T>,
    /// Where the others lie, if there may be any.
    layout: Option<&'a Layout>,
}

impl<'a, T: Real> Stack<'a, T> {
    #[inline(always)]
    fn new(x: &'a Tensor, transposed: bool) -> Self {
        let (Layout { shape, strides, offset }, row) = (&x.layout, x.layout.shape.rank() - 2);
        let first = Matrix {
            elements: x.buffer.elements(),
            offset: *offset,
            shape: [shape[row], shape[row + 1]],
            strides: [strides[row], strides[row + 1]],
        };
        Self { layout: Some(&x.layout), ..Self::single(first, transposed) }
    }

    #[inline(always)]
    fn single(mut first: Matrix<'a, T>, transposed: bool) -> Self {
        // An axis of length 1 is unbroken, whatever its stride.
        first.strides =
            [0, 1].map(|axis| if first.shape[axis] == 1 { 1 } else { first.strides[axis] });
        Self { first: if transposed { first.transposed() } else { first }, layout: None }
    }

    #[inline(always)]
    fn get(&self, index: usize) -> Matrix<'a, T> {
        let Matrix { offset, shape: [rows, columns], .. } = self.first;
        let Some(layout) = self.layout.filter(|_| index > 0) else { return self.first };
        let offset = match layout.strides[..] {
            [pitch, _, _] => offset.wrapping_add_signed(index.cast_signed() * pitch),
            _ => layout.position(index * rows * columns),
        };
        Matrix { offset, ..self.first }
    }

    fn transposed(self) -> Self {
        Self { first: self.first.transposed(), ..self }
    }
}

/// Cuts a product into tiles while that pays; several each let a quick thread relieve a slow one.
/// Each copies its columns of the right side, and its rows of the left unless they are unbroken.
/// No sum depends on the cuts.
fn tile(batches: usize, [m, k, n]: [usize; 3], has_unbroken_rows: bool) -> [usize; 2] {
    let (mut tile, mut tasks) = ([m, n], batches);
    // A shallow product mostly writes, and threads should not share the lines of its rows.
    let least = [256, (8192 / k).max(if has_unbroken_rows { 64 } else { 256 })];
    while (tile[0] * tile[1].max(16)).saturating_mul(k + STORING) >= 2 * GRAIN
        && tasks < 4 * threads::count()
    {
        // Fewer columns would have the left side read again too often.
        let is_tall = tile[1] <= 256 && tile[0] >= 2 * least[0];
        let axis =
            usize::from(!is_tall && tile[1] > 32 && tile[1] * least[0] >= tile[0] * least[1]);
        if tile[axis] < if tasks == 1 { 33 } else { 2 * least[axis] } {
            break;
        }
        tile[axis] = tile[axis].div_ceil(2).next_multiple_of(16);
        tasks *= 2;
    }
    tile
}

/// Shares whole rows of the output among threads, or parts of its one row.
fn thin<T: Vectored>(a: &Stack<T>, b: &Stack<T>, output: &mut [T]) {
    let ([m, k], [_, n]) = (a.first.shape, b.first.shape);
    // These are limited by memory, not by arithmetic.
    let (work, is_single) = (GRAIN / 8 * m.min(n).min(8), output.len() == m * n);
    if is_single && output.len() * k <= work {
        return Thin { a: a.first, b: b.first, output, fetches: false }.multiply();
    }
    let mut results = (work / k).max(1);
    if !is_single {
        let cached = CACHED_BYTES / 8 / size_of::<T>() / (m * k + k * n + m * n);
        let least = cached.min(GRAIN / 4 / (m * k * n.max(16) + STARTING)).max(1);
        results = results.min(threads::even_share(output.len() / (m * n), least) * m * n);
    }
    let length = if m == 1 && n > results {
        results.next_multiple_of(128)
    } else {
        results.next_multiple_of(4 * n)
    };
    threads::for_chunks(output, length, |start, mut chunk| {
        let (mut batch, mut row, mut column) = (start / (m * n), start / n % m, start % n);
        while !chunk.is_empty() {
            let rows =
                if chunk.len() >= m * n { m - row } else { (chunk.len() / n).clamp(1, m - row) };
            let columns = chunk.len().min(n - column);
            let (a, b) = (
                a.get(batch).sliced(0, row..row + rows),
                b.get(batch).sliced(1, column..column + columns),
            );
            Thin { a, b, output: chunk, fetches: false }.multiply();
            chunk = &mut chunk[rows * columns..];
            // Only a chunk's last part stops within a matrix.
            (batch, row, column) = (batch + 1, 0, 0);
        }
    });
}

/// Shares tiles of the output among threads.
fn in_tiles<T: Vectored>(
    a: &Stack<T>,
    b: &Stack<T>,
    output: &mut [T],
    finish: Finish<T>,
) -> Result<()> {
    let ([m, k], [_, n]) = (a.first.shape, b.first.shape);
    let batches = output.len() / (m * n);
    let [height, width] = tile(batches, [m, k, n], a.first.strides[1] == 1);
    let (down, across) = (m.div_ceil(height), n.div_ceil(width));
    let tiles = batches * down * across;
    let tiles_per_task = (GRAIN / (height * width).saturating_mul(k + STORING).max(4096)).max(1);
    let output = &Shared::new(output);
    threads::try_for_each(tiles.div_ceil(tiles_per_task), |task| {
        for index in task * tiles_per_task..tiles.min((task + 1) * tiles_per_task) {
            let (batch, row, column) =
                (index / (down * across), index / across % down * height, index % across * width);
            let left = a.get(batch).sliced(0, row..m.min(row + height));
            let right = b.get(batch).sliced(1, column..n.min(column + width));
            let (start, shape) = ((batch * m + row) * n + column, [left.shape[0], right.shape[1]]);
            // SAFETY: tiles do not overlap, and each belongs to one task.
            let output = unsafe { Target::within(output, start, shape, n) };
            Panels { left, right: Runs::Of(right), output, finish: finish.from(row) }.multiply()?;
        }
        Ok(())
    })
}

/// The finish numbers the rows of each matrix from 0.
pub fn batched<T: Vectored>(
    a: &Tensor,
    b: &Tensor,
    transposes: Transposes,
    output: &mut [T],
    finish: Finish<T>,
) -> Result<()> {
    multiply(Stack::new(a, transposes.0), Stack::new(b, transposes.1), output, finish)
}

/// Takes the bytes and the shape of each side.
pub fn dense_product<T: Vectored>(
    sides: [(&[u8], [usize; 2]); 2],
    transposes: Transposes,
    output: &mut [T],
) -> Result<()> {
    let [a, b] =
        sides.map(|(bytes, shape)| Matrix::of_rows(bytemuck::cast_slice(bytes), shape, shape[1]));
    multiply(
        Stack::single(a, transposes.0),
        Stack::single(b, transposes.1),
        output,
        Finish::default(),
    )
}

fn multiply<T: Vectored>(
    a: Stack<T>,
    b: Stack<T>,
    output: &mut [T],
    finish: Finish<T>,
) -> Result<()> {
    // It may come to borrow `columns`.
    let mut b = b;
    let ([m, k], [_, n]) = (a.first.shape, b.first.shape);
    let is_single = output.len() == m * n;
    // So few columns would leave most lanes empty. Made unbroken, they meet the rows as inner products.
    let mut columns;
    if is_single
        && n <= 4
        && m >= 4 * n
        && k >= 16 * n
        && a.first.strides[1] == 1
        && b.first.strides[0] != 1
    {
        columns = scratch::<T>(k * n)?;
        b.first.transposed().copy_to(columns.elements_mut(), k);
        b.first = Matrix::of_rows(columns.elements(), [n, k], k).transposed();
    }
    let turns = (n == 1 || n <= 4 && is_single)
        && (m >= 64 && a.first.strides[0] == 1 || !suits(&a.first, &b.first))
        && suits(&b.first.transposed(), &a.first.transposed());
    let (a, b) = if turns { (b.transposed(), a.transposed()) } else { (a, b) };
    let has_slabs = is_single && k > 32 && slabs::suits(&a.first, &b.first);
    if !has_slabs && !suits(&a.first, &b.first) {
        return in_tiles(&a, &b, output, finish);
    }
    let unpacked = |output: &mut [T]| {
        if has_slabs {
            return slabs::multiply(a.first, b.first, output);
        }
        thin(&a, &b, output);
        Ok(())
    };
    // A column has the elements of its transpose.
    if turns && n > 1 {
        let mut turned = scratch::<T>(m * n)?;
        unpacked(turned.elements_mut())?;
        Matrix::of_rows(turned.elements(), [n, m], m).transposed().copy_to(output, n);
    } else {
        unpacked(output)?;
    }
    if !finish.biases.is_empty() {
        vectorized!(
            (0..m)
                .cycle()
                .zip(output.chunks_exact_mut(n))
                .for_each(|(row, part)| finish.apply(row, part))
        );
    }
    Ok(())
}
