use crate::elementwise::{BLOCK, gather};
use crate::simd::copy_run;
use crate::threads::{self, GRAIN, pieces};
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
