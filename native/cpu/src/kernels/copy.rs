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
    if let (&[..=BAND, _], [1, _]) = (&layout.shape[..], strides) {
        return by_columns(elements, &layout, target);
    }
    let length = match strides {
        [.., 1, _] => threads::items_per_task(width).next_multiple_of(BAND) * width,
        _ => 2 * GRAIN,
    };
    threads::for_chunks(target, length, |start, chunk| gather(elements, &layout, start, chunk));
}

/// A transpose into few rows. Each task reads its stretch of memory once, for all of them.
fn by_columns<T: Element>(elements: &[T], layout: &Layout, target: &mut [T]) {
    let ([rows, width], step) = ([layout.shape[0], layout.shape[1]], layout.strides[1]);
    let (columns, target) =
        (threads::items_per_task(rows).next_multiple_of(64), &Shared::new(target));
    threads::for_each(width.div_ceil(columns), &|task| {
        let left = task * columns;
        let start = layout.offset.wrapping_add_signed(left.cast_signed() * step);
        let to = Grid { start: left, pitch: width.cast_signed(), step: 1 };
        let band = Move::new(Grid { start, pitch: 1, step }, to, [rows, columns.min(width - left)]);
        // SAFETY: each column belongs to one task.
        unsafe { Move::all_shared(&[band], elements, target, 0) }
    });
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
