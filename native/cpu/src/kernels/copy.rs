use crate::elementwise::{BLOCK, gather};
use crate::threads::{self, GRAIN, pieces};
use magnetite_ir::{Element, Layout, Tensor};

/// The side of a tile: one cache line of float32.
const TILE: usize = 16;

pub fn copy<T: Element>(source: &Tensor, target: &mut [T], window: &Layout) {
    let (elements, layout) = (source.buffer.elements(), source.layout.merged());
    let size = window.shape.size();
    if !window.is_dense() {
        return scatter(elements, &layout, target, &window.merged());
    }
    let target = &mut target[window.offset..][..size];
    let last = layout.shape.rank() - 1;
    let (width, stride) = (layout.shape[last], layout.strides[last]);
    if last > 0 && width >= TILE / 2 && stride.unsigned_abs() >= TILE && layout.strides[last - 1].unsigned_abs() < TILE {
        let rows = threads::items_per_task(width).next_multiple_of(TILE);
        threads::for_chunks(target, rows * width, |start, chunk| {
            for (index, band) in chunk.chunks_mut(TILE * width).enumerate() {
                transpose(elements, &layout, start + index * TILE * width, band);
            }
        });
    } else {
        threads::for_chunks(target, 2 * GRAIN, |start, chunk| {
            gather(elements, &layout, start, chunk)
        });
    }
}

/// Fills up to `TILE` rows whose elements lie far apart, a tile at a time, so that each cache line
/// is read once.
fn transpose<T: Element>(elements: &[T], layout: &Layout, start: usize, band: &mut [T]) {
    let last = layout.shape.rank() - 1;
    let (width, stride) = (layout.shape[last], layout.strides[last]);
    let height = band.len() / width;
    let rows: [usize; TILE] =
        std::array::from_fn(|row| layout.position(start + row.min(height - 1) * width));
    let adjacent = rows.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let mut tile = [[T::default(); TILE]; TILE];
    for columns in pieces(width, TILE) {
        for (column, values) in columns.clone().zip(&mut tile) {
            let at = |row: usize| row.wrapping_add_signed(column as isize * stride);
            if adjacent {
                values.copy_from_slice(&elements[at(rows[0])..][..TILE]);
            } else {
                *values = rows.map(|row| elements[at(row)]);
            }
        }
        for (row, target) in (0..TILE).zip(band.chunks_exact_mut(width)) {
            target[columns.clone()]
                .iter_mut()
                .zip(&tile)
                .for_each(|(to, values)| *to = values[row]);
        }
    }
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
                target[position..][..length].copy_from_slice(run);
            } else {
                for (index, &value) in run.iter().enumerate() {
                    target[position.wrapping_add_signed(index as isize * stride)] = value;
                }
            }
        }
    }
}
