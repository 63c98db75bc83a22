use super::fold::{Sum, accumulate};
use crate::elementwise;
use crate::math::Number;
use crate::simd::{Ahead, CACHED_BYTES, copy_run, vectorized, with_copy};
use crate::threads::{GRAIN, copy_shared, for_chunks, items_per_task, task_length};
use magnetite_ir::{Element, Layout, Tensor};

const SHARED_ROW: usize = 8 * GRAIN;

/// One row of indices may serve every batch.
fn batch_stride(indices: &Tensor) -> usize {
    if indices.layout.shape[0] == 1 { 0 } else { indices.layout.shape[1] }
}

/// The distances between batches and between rows, if the rows are unbroken and in rising order.
#[inline]
fn pitches(layout: &Layout, [batches, rows, width]: [usize; 3]) -> Option<[usize; 2]> {
    if layout.is_dense() {
        return Some([rows * width, width]);
    }
    let strides = layout.reshaped(&[batches, rows, width].into())?.strides;
    (strides[2] == 1).then_some([strides[0].try_into().ok()?, strides[1].try_into().ok()?])
}

pub fn gather<T: Element>(x: &Tensor, indices: &Tensor, output: &mut [T]) {
    let [batches, rows, width] = x.layout.shape.around(1);
    let (count, stride) = (indices.layout.shape[1], batch_stride(indices));
    let indices = indices.elements::<i64>();
    let elements = x.buffer.elements();
    let Some([apart, pitch]) = pitches(&x.layout, [batches, rows, width]) else {
        let layout = x.layout.merged();
        return for_chunks(output, task_length(output.len(), width, width), |start, chunk| {
            for (at, row) in (start / width..).zip(chunk.chunks_exact_mut(width)) {
                match indices[at / count * stride + at % count] as usize {
                    index if index < rows => elementwise::gather(
                        elements,
                        &layout,
                        (at / count * rows + index) * width,
                        row,
                    ),
                    _ => row.fill(T::default()),
                }
            }
        });
    };
    // The elements of a row come several at a time, and threads share each of the longest.
    let task = if width > SHARED_ROW {
        output.len()
    } else {
        task_length(output.len(), width, width.div_ceil(4))
    };
    for_chunks(output, task, |start, chunk| {
        let (mut batch, mut along, mut rest) =
            (start / width / count, start / width % count, chunk);
        while !rest.is_empty() {
            let output =
                rest.split_off_mut(..rest.len().min((count - along) * width)).expect("within it");
            let (elements, indices) = (
                &elements[x.layout.offset + batch * apart..][..(rows - 1) * pitch + width],
                &indices[batch * stride + along..],
            );
            match [width, pitch] {
                [1, 1] => gather_arrays::<T, 1>(elements, indices, output),
                [2, 2] => gather_arrays::<T, 2>(elements, indices, output),
                [3, 3] => gather_arrays::<T, 3>(elements, indices, output),
                [4, 4] => gather_arrays::<T, 4>(elements, indices, output),
                [8, 8] => gather_arrays::<T, 8>(elements, indices, output),
                _ => gather_rows(elements, [rows, width, pitch], indices, output),
            }
            (batch, along) = (batch + 1, 0);
        }
    });
}

/// Dense rows of a common width move as single values.
#[inline(never)]
fn gather_arrays<T: Element, const W: usize>(elements: &[T], indices: &[i64], output: &mut [T]) {
    let rows = elements.as_chunks::<W>().0;
    for (row, &index) in output.as_chunks_mut().0.iter_mut().zip(indices) {
        if let Some(found) = rows.get(index as usize) {
            *row = *found;
        } else {
            std::hint::cold_path();
            *row = [T::default(); W];
        }
    }
}

#[inline(always)]
fn gather_rows<T: Element>(
    elements: &[T],
    [rows, width, pitch]: [usize; 3],
    indices: &[i64],
    output: &mut [T],
) {
    let bytes = width * size_of::<T>();
    // The processor starts on many short rows at once by itself, but cannot guess where long ones are.
    if bytes <= 64 || size_of_val(elements) <= CACHED_BYTES / 2 {
        return vectorized!(
            with_copy!(width, copy => near_rows(elements, [rows, width, pitch], indices, output, copy))
        );
    }
    let lead = (1024 / bytes).max(1);
    vectorized!(
        for (at, (row, &index)) in output.chunks_exact_mut(width).zip(indices).enumerate() {
            if let Some(&later) = indices.get(at + lead) {
                let later = elements.as_ptr().wrapping_add((later as usize).wrapping_mul(pitch));
                Ahead::of(later, width).fetch::<T>(width.min(256));
            }
            match index as usize {
                index if index >= rows => row.fill(T::default()),
                index if width > SHARED_ROW => copy_shared(row, &elements[index * pitch..]),
                index => copy_run(row, &elements[index * pitch..][..width]),
            }
        }
    )
}

/// As arguments these stay in registers. A closure would load them again after each store.
#[inline(always)]
fn near_rows<T: Element>(
    elements: &[T],
    [rows, width, pitch]: [usize; 3],
    indices: &[i64],
    output: &mut [T],
    copy: impl Fn(&mut [T], &[T]),
) {
    for (row, &index) in output.chunks_exact_mut(width).zip(indices) {
        match index as usize {
            index if index < rows => copy(row, &elements[index * pitch..][..width]),
            _ => row.fill(T::default()),
        }
    }
}

/// Each task owns some rows of the output and adds to them in the order of the indices.
pub fn scatter_add<T: Number>(updates: &Tensor, indices: &Tensor, rows: usize, output: &mut [T]) {
    let [batches, count, width] = updates.layout.shape.around(1);
    let stride = batch_stride(indices);
    let (updates, indices) = (updates.elements::<T>(), indices.elements::<i64>());
    // Every task reads all the indices of its batches, so a batch is split only for wide rows.
    let parts = if batches == 1 && width >= 16 { 8 } else { 1 };
    let rows_per_task = items_per_task(width).next_multiple_of(rows.div_ceil(parts));
    for_chunks(output, rows_per_task * width, |start, chunk| {
        chunk.fill(T::ZERO);
        let owned = start / width..(start + chunk.len()) / width;
        for batch in owned.start / rows..owned.end.div_ceil(rows) {
            // Rows of one element are never divided within a batch.
            if width == 1 {
                let totals = &mut chunk[batch * rows - start..][..rows];
                for (&index, &update) in
                    indices[batch * stride..].iter().zip(&updates[batch * count..][..count])
                {
                    totals
                        .get_mut(index as usize)
                        .into_iter()
                        .for_each(|total| *total = total.plus(update));
                }
                continue;
            }
            for along in 0..count {
                let (source, index) =
                    (batch * count + along, indices[batch * stride + along] as usize);
                if index < rows && owned.contains(&(batch * rows + index)) {
                    let target = &mut chunk[(batch * rows + index) * width - start..][..width];
                    accumulate::<T, Sum>(target, &updates[source * width..][..width]);
                }
            }
        }
    });
}

pub fn owners(indices: &Tensor, rows: usize, output: &mut [i64]) {
    let count = indices.layout.shape[1];
    for_chunks(output, task_length(output.len(), rows, rows + count), |start, chunk| {
        chunk.fill(-1);
        let batches = indices.elements::<i64>()[start / rows * count..].chunks_exact(count);
        for (owners, indices) in chunk.chunks_exact_mut(rows).zip(batches) {
            for (position, &index) in indices.iter().enumerate() {
                if let Some(owner) = owners.get_mut(index as usize) {
                    *owner = position as i64;
                }
            }
        }
    });
}

pub fn put_rows<T: Element>(source: &Tensor, rows: &Tensor, target: &mut [T]) {
    let [_, _, width] = source.layout.shape.around(0);
    for (elements, &row) in source.elements::<T>().chunks_exact(width).zip(rows.elements::<i64>()) {
        target[row as usize * width..][..width].copy_from_slice(elements);
    }
}
