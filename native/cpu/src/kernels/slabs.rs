//! A product of few rows or few results, as the sum of shallower ones. Threads share those, and
//! each reads a large right side in the order of its memory.

use super::finish::Finish;
use super::fold::{Sum, accumulate};
use super::matrix::{Matrix, Target};
use super::panels::{Panels, Runs};
use super::thin::{self, Thin};
use crate::memory::scratch;
use crate::simd::{CACHED_BYTES, Vectored, vectorized};
use crate::threads::{GRAIN, Shared, even_length, pieces, try_for_each};
use magnetite_ir::Result;

/// No more results than this are too few to share among threads.
const FEW: usize = 1024;
/// The most columns of a task.
const BAND: usize = 4096;
/// The elements of a streamed right side that a slab takes, unless it would then have too few rows.
const SLAB: usize = 8 << 10;
/// Enough tasks to share among threads. It also bounds the partial sums.
const TASKS: usize = 8;

/// Whether the rows of the right side are only read once, from outside the cache.
fn is_streamed<T>(a: &Matrix<T>, b: &Matrix<T>) -> bool {
    let [k, n] = b.shape;
    a.shape[0] <= thin::FEW_ROWS
        && n > 1
        && b.strides[1] == 1
        && k * n > CACHED_BYTES / size_of::<T>()
}

#[inline(always)]
pub fn suits<T>(a: &Matrix<T>, b: &Matrix<T>) -> bool {
    let ([m, k], [_, n]) = (a.shape, b.shape);
    let is_deep = k >= 4096 || k >= 2048 && k * (m + n) > 2 * GRAIN;
    m * n <= FEW && is_deep || is_streamed(a, b)
}

pub fn multiply<T: Vectored>(a: Matrix<T>, b: Matrix<T>, output: &mut [T]) -> Result<()> {
    let ([m, k], [_, n], is_streamed) = (a.shape, b.shape, is_streamed(&a, &b));
    let width = even_length(n, BAND).next_multiple_of(16).min(n);
    let bands = n.div_ceil(width);
    let least = (2 * GRAIN / (m + width)).max(if is_streamed { 64 } else { 1024 });
    // An even number of parts leaves no thread with a last one to itself.
    let depth = k.div_ceil((TASKS.div_ceil(bands).min(k.div_ceil(least)) & !1).max(1));
    let parts = k.div_ceil(depth);
    // A few cores' caches may still hold a smaller side between them.
    let is_far = is_streamed && k * n > 4 * CACHED_BYTES / size_of::<T>();
    let step = if is_far { (SLAB / width).max(16) } else { depth };
    let mut partials = scratch::<T>((parts - 1) * m * n)?;
    let totals = [&mut *output, partials.elements_mut()].map(Shared::new);
    try_for_each(parts * bands, |task| {
        let (part, left) = (task / bands, task % bands * width);
        let (own, columns) = (part * depth..k.min((part + 1) * depth), left..n.min(left + width));
        let (a, b) =
            (a.sliced(1, own.clone()), b.sliced(0, own.clone()).sliced(1, columns.clone()));
        let mut product = scratch::<T>(m * columns.len())?;
        for slab in pieces(own.len(), step) {
            let (a, b) = (a.sliced(1, slab.clone()), b.sliced(0, slab.clone()));
            // One row takes all the loads that a core can make.
            let fetches = is_far && m > 1;
            of_slab(Thin { a, b, output: product.elements_mut(), fetches })?;
            vectorized!(for (row, terms) in
                product.elements().chunks_exact(columns.len()).enumerate()
            {
                let start = (part.saturating_sub(1) * m + row) * n + left;
                // SAFETY: each band of each part belongs to one task.
                let totals = unsafe { totals[part.min(1)].part(start..start + terms.len()) };
                if slab.start == 0 {
                    totals.copy_from_slice(terms)
                } else {
                    accumulate::<T, Sum>(totals, terms)
                }
            })
        }
        Ok(())
    })?;
    partials
        .elements()
        .chunks_exact(m * n)
        .for_each(|partial| accumulate::<T, Sum>(output, partial));
    Ok(())
}

fn of_slab<T: Vectored>(product: Thin<T>) -> Result<()> {
    if thin::suits(&product.a, &product.b) {
        product.multiply();
        return Ok(());
    }
    let Thin { a, b, output, .. } = product;
    let output = Target::new(output, [a.shape[0], b.shape[1]], b.shape[1]);
    Panels { left: a, right: Runs::Of(b), output, finish: Finish::default() }.multiply()
}
