use crate::elementwise::{BLOCK, gather};
use crate::simd::{copy_run, vectorized};
use crate::threads::{self, GRAIN, pieces};
use magnetite_ir::{Element, Layout, Tensor};

/// The side of a tile: one cache line of float32.
const TILE: usize = 16;
/// The rows and the columns of a block.
const BAND: usize = 128;
const SPAN: usize = 64;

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
        && width >= TILE / 2
        && stride.unsigned_abs() >= TILE
        && layout.strides[last - 1].unsigned_abs() < TILE
    {
        let rows = threads::items_per_task(width).next_multiple_of(BAND);
        threads::for_chunks(target, rows * width, |start, chunk| {
            let mut block = vec![
                [T::default(); SPAN + TILE];
                BAND.min((chunk.len() / width).next_multiple_of(TILE))
            ];
            for (index, band) in chunk.chunks_mut(BAND * width).enumerate() {
                transpose(elements, &layout, start + index * BAND * width, band, &mut block);
            }
        });
    } else {
        threads::for_chunks(target, 2 * GRAIN, |start, chunk| {
            gather(elements, &layout, start, chunk)
        });
    }
}

/// Fills up to `BAND` rows whose elements lie far apart. They pass through a block that stays in
/// the cache, so that both the reads and the writes are long runs.
fn transpose<T: Element>(
    elements: &[T],
    layout: &Layout,
    start: usize,
    band: &mut [T],
    block: &mut [[T; SPAN + TILE]],
) {
    let last = layout.shape.rank() - 1;
    let (width, stride) = (layout.shape[last], layout.strides[last]);
    let (height, mut starts) = (band.len() / width, [0; BAND]);
    starts
        .iter_mut()
        .zip(layout.runs(start..start + band.len()))
        .for_each(|(slot, (position, _))| *slot = position);
    let starts = &starts[..height];
    let adjacent = starts.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let ([mut tile, mut spare], mut strip) =
        ([[T::default(); TILE * TILE]; 2], [[T::default(); BAND]; TILE]);
    vectorized!(for span in pieces(width, SPAN) {
        for columns in pieces(span.len(), TILE) {
            for (column, values) in columns.clone().zip(&mut strip) {
                let at =
                    |row: usize| row.wrapping_add_signed((span.start + column) as isize * stride);
                match elements[at(starts[0])..].first_chunk() {
                    Some(run) if adjacent && height == BAND => *values = *run,
                    _ if adjacent => {
                        copy_run(&mut values[..height], &elements[at(starts[0])..][..height])
                    }
                    _ => values
                        .iter_mut()
                        .zip(starts)
                        .for_each(|(value, &row)| *value = elements[at(row)]),
                }
            }
            for (group, block) in
                block.as_chunks_mut::<TILE>().0.iter_mut().take(height.div_ceil(TILE)).enumerate()
            {
                for (values, column) in tile.as_chunks_mut::<TILE>().0.iter_mut().zip(&strip) {
                    values.copy_from_slice(&column[group * TILE..][..TILE]);
                }
                for _ in 0..TILE.ilog2() / 2 {
                    riffle(&tile, &mut spare);
                    riffle(&spare, &mut tile);
                }
                for (values, row) in tile.as_chunks::<TILE>().0.iter().zip(block) {
                    row[columns.start..][..TILE].copy_from_slice(values);
                }
            }
        }
        for (row, target) in block.iter().zip(band.chunks_exact_mut(width)) {
            copy_run(&mut target[span.clone()], &row[..span.len()]);
        }
    })
}

/// Interleaves the two halves, which vectors do well. Doing it `log2(TILE)` times transposes a tile.
#[inline(always)]
fn riffle<T: Copy>(tile: &[T; TILE * TILE], riffled: &mut [T; TILE * TILE]) {
    for index in 0..TILE * TILE / 2 {
        (riffled[2 * index], riffled[2 * index + 1]) = (tile[index], tile[index + TILE * TILE / 2]);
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
                copy_run(&mut target[position..][..length], run);
            } else {
                for (index, &value) in run.iter().enumerate() {
                    target[position.wrapping_add_signed(index as isize * stride)] = value;
                }
            }
        }
    }
}
