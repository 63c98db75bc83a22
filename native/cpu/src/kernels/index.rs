use super::fold::{Sum, accumulate};
use crate::math::Number;
use crate::threads::{for_chunks, items_per_task};
use magnetite_ir::{Element, Tensor};

pub fn gather<T: Element>(x: &Tensor, indices: &Tensor, output: &mut [T]) {
    let [_, rows, width] = x.layout.shape.around(1);
    let count = indices.layout.shape[1];
    let (elements, indices) = (x.elements::<T>(), indices.elements::<i64>());
    for_chunks(output, items_per_task(width) * width, |start, chunk| {
        let first = start / width;
        let (mut batch, mut along) = (first / count, first % count);
        for (row, &index) in chunk.chunks_exact_mut(width).zip(&indices[first..]) {
            match (row, index as usize) {
                (row, index) if index >= rows => row.fill(T::default()),
                ([only], index) => *only = elements[batch * rows + index],
                (row, index) => {
                    row.copy_from_slice(&elements[(batch * rows + index) * width..][..width])
                }
            }
            (batch, along) = if along + 1 == count { (batch + 1, 0) } else { (batch, along + 1) };
        }
    });
}

/// Each task owns some rows of the output and adds to them in the order of the indices.
pub fn scatter_add<T: Number>(updates: &Tensor, indices: &Tensor, rows: usize, output: &mut [T]) {
    let [batches, count, width] = updates.layout.shape.around(1);
    let (updates, indices) = (updates.elements::<T>(), indices.elements::<i64>());
    // Every task reads all the indices of its batches, so a batch is split only for wide rows.
    let parts = if batches == 1 && width >= 16 { 8 } else { 1 };
    let rows_per_task = items_per_task(width).next_multiple_of(rows.div_ceil(parts));
    for_chunks(output, rows_per_task * width, |start, chunk| {
        chunk.fill(T::ZERO);
        let owned = start / width..(start + chunk.len()) / width;
        for batch in owned.start / rows..owned.end.div_ceil(rows) {
            for source in batch * count..(batch + 1) * count {
                let index = indices[source] as usize;
                if index < rows && owned.contains(&(batch * rows + index)) {
                    let target = &mut chunk[(batch * rows + index) * width - start..][..width];
                    accumulate::<T, Sum>(target, &updates[source * width..][..width]);
                }
            }
        }
    });
}
