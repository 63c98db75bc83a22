//! Shares out the rows of a kernel that makes each from one row of its input.

use crate::elementwise::convert_run;
use crate::math::Real;
use crate::memory::scratch;
use crate::threads::{for_chunks, items_per_task, try_for_chunks};
use magnetite_ir::{Buffer, Result, Tensor, with_element};

/// Gives `kernel` whole groups of that many elements, and then what is left. Half floats become `T`
/// and back while they are in the cache.
pub fn by_rows<T: Real>(
    x: &Tensor,
    group: usize,
    output: &mut Buffer,
    kernel: impl Fn(&[T], &mut [T]) + Sync,
) -> Result<()> {
    let length = items_per_task(group) * group;
    if x.dtype == T::DTYPE {
        for_chunks(output.elements_mut(), length, |start, chunk| {
            kernel(&x.elements()[start..][..chunk.len()], chunk)
        });
        return Ok(());
    }
    with_element!(x.dtype, H => try_for_chunks(output.elements_mut::<H>(), length, |start, chunk| {
        let mut space = scratch::<[T; 2]>(chunk.len())?;
        let (input, output) = space.elements_mut().split_at_mut(chunk.len());
        convert_run(&x.elements::<H>()[start..][..chunk.len()], input);
        kernel(input, output);
        convert_run::<T, H>(output, chunk);
        Ok(())
    }), F16 magnetite_ir::f16, BF16 magnetite_ir::bf16)
}
