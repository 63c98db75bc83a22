use crate::elementwise::{BLOCK, gather};
use crate::simd::{Grid, Move};
use crate::threads::{self, GRAIN, Shared};
use magnetite_ir::{Element, Layout, Tensor};

/// The rows of a transpose that are written together.
const BAND: usize = 128;

pub fn copy<T: Element>(source: &Tensor, target: &mut [T], window: &Layout) {
    let (elements, layout) = (source.buffer.elements(), source.layout.merged());
    let size = window.shape.size();
    if !window.is_dense() {
        return scatter(elements, &layout, target, &window.merged());
    }
    let target = &mut target[window.offset..][..size];
    let (width, strides) = (layout.shape[layout.shape.rank() - 1], &layout.strides[..]);
    let length = match strides {
        [.., 1, _] => threads::items_per_task(width).next_multiple_of(BAND) * width,
        _ => 2 * GRAIN,
    };
    threads::for_chunks(target, length, |start, chunk| gather(elements, &layout, start, chunk));
}

fn scatter<T: Element>(elements: &[T], layout: &Layout, target: &mut [T], window: &Layout) {
    let (size, target) = (window.shape.size(), &Shared::new(target));
    threads::for_each(size.div_ceil(GRAIN), &|task| {
        let mut scratch = [T::default(); BLOCK];
        for start in (task * GRAIN..size.min((task + 1) * GRAIN)).step_by(BLOCK) {
            let values = &mut scratch[..BLOCK.min(size - start)];
            gather(elements, layout, start, values);
            let (mut runs, mut done) = (window.runs(start..start + values.len()), 0);
            while let Some((position, [rows, length])) = runs.next_rows() {
                let from = Grid { start: done, pitch: length.cast_signed(), step: 1 };
                let to = Grid { start: position, pitch: runs.row_stride, step: runs.stride };
                // SAFETY: a window's positions are distinct, and each belongs to one task.
                unsafe {
                    Move::all_shared(&[Move::new(from, to, [rows, length])], values, target, 0)
                };
                done += rows * length;
            }
        }
    });
}
