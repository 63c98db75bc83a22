use crate::elementwise::{BLOCK, gather};
use crate::simd::{
    Fence, STREAMED_BYTES, copy_run, copy_streaming, prefetch, transposed, vectorized,
};
use crate::threads::{self, GRAIN, pieces};
use magnetite_ir::{Element, Layout, Tensor};
use std::array::from_fn;

/// The columns that are written together: one cache line of float32.
const TILE: usize = 16;
/// The rows that are written together.
const BAND: usize = 256;

pub fn copy<T: Element>(source: &Tensor, target: &mut [T], window: &Layout) {
    let (elements, layout) = (source.buffer.elements(), source.layout.merged());
    let size = window.shape.size();
    if !window.is_dense() {
        return scatter(elements, &layout, target, &window.merged());
    }
    let target = &mut target[window.offset..][..size];
    let last = layout.shape.rank() - 1;
    let (width, stride) = (layout.shape[last], layout.strides[last]);
    if last > 0
        && width >= 8
        && layout.shape[last - 1] >= 8
        && layout.strides[last - 1] == 1
        && stride > 1
    {
        let (height, is_streaming) =
            (layout.shape[last - 1], 2 * size_of_val(target) > STREAMED_BYTES / 2);
        let rows =
            threads::items_per_task(width).max(BAND.min(size / width / 4)).next_multiple_of(16);
        threads::for_chunks(target, rows * width, |mut start, mut chunk| {
            while !chunk.is_empty() {
                let rows = (chunk.len() / width).min(height - start / width % height).min(BAND);
                let band = chunk.split_off_mut(..rows * width).expect("it has that many");
                if rows < 8 {
                    gather(elements, &layout, start, band);
                } else {
                    transpose(
                        &elements[layout.position(start)..],
                        stride.cast_unsigned(),
                        band,
                        width,
                        is_streaming,
                    );
                }
                start += rows * width;
            }
        });
    } else {
        threads::for_chunks(target, 2 * GRAIN, |start, chunk| {
            gather(elements, &layout, start, chunk)
        });
    }
}

/// Fills at least eight rows of at least eight elements, whose columns are runs that start `stride`
/// apart. The last squares overlap those before them.
fn transpose<T: Element>(
    source: &[T],
    stride: usize,
    band: &mut [T],
    width: usize,
    is_streaming: bool,
) {
    let (height, _fence) = (band.len() / width, is_streaming.then(|| Fence));
    assert!((width - 1).strict_mul(stride) + height <= source.len() && height.min(width) >= 8);
    let (source, band) = (source.as_ptr(), band.as_mut_ptr());
    // SAFETY: every square lies within the rows and the columns, whose last was checked.
    vectorized!(|simd| unsafe {
        for left in (0..width).step_by(TILE) {
            let lefts = [left.min(width - 8), (left + 8).min(width - 8)];
            for top in (0..height).step_by(8) {
                let (half, top) = (top / 8 % 2, top.min(height - 8));
                for column in 0..8 {
                    prefetch(source.wrapping_add((left + TILE + 8 * half + column) * stride + top));
                }
                let runs = |left: usize| {
                    from_fn(|column| &*source.add((left + column) * stride + top).cast::<[T; 8]>())
                };
                let squares = [transposed(simd, runs(lefts[0])), transposed(simd, runs(lefts[1]))];
                for row in 0..8 {
                    let (to, line) =
                        (band.add((top + row) * width), [squares[0][row], squares[1][row]]);
                    if is_streaming
                        && left + TILE <= width
                        && to.add(left).addr().is_multiple_of(64)
                    {
                        copy_streaming(line.as_ptr().cast(), to.add(left), TILE);
                    } else {
                        prefetch(to.wrapping_add(left + 2 * TILE));
                        *to.add(lefts[0]).cast() = line[0];
                        *to.add(lefts[1]).cast() = line[1];
                    }
                }
            }
        }
    })
}

fn scatter<T: Element>(elements: &[T], layout: &Layout, target: &mut [T], window: &Layout) {
    let stride = window.strides[window.shape.rank() - 1];
    let mut scratch = [T::default(); BLOCK];
    for block in pieces(window.shape.size(), BLOCK) {
        let values = &mut scratch[..block.len()];
        gather(elements, layout, block.start, values);
        let mut values = &*values;
        for (position, length) in window.runs(block) {
            let run = values.split_off(..length).expect("the runs add up to the block");
            if stride == 1 {
                copy_run(&mut target[position..][..length], run);
            } else {
                for (index, &value) in run.iter().enumerate() {
                    target[position.wrapping_add_signed(index as isize * stride)] = value;
                }
            }
        }
    }
}
