//! Convolution and pooling, on one layout.

mod conv;
mod pool;
mod products;
mod stencil;
mod winograd;

pub use conv::solve;
pub use pool::{box_arg_max, pool};

use crate::simd::copy_run;
use crate::threads::Shared;
use stencil::{Pass, Stencil, Tile};

/// Writes what a pass made in a tile's columns to one channel of the target, which starts at `base`.
///
/// # Safety
/// No other task may write that tile of that channel.
#[inline(always)]
unsafe fn unstage<T: Copy>(
    stencil: &Stencil,
    tile: &Tile,
    pass: &Pass,
    columns: &[T],
    target: &Shared<T>,
    [base, image_stride]: [usize; 2],
) {
    let step = stencil.step();
    stencil.rows(
        tile,
        pass,
        image_stride,
        #[inline(always)]
        |row, position| {
            // SAFETY: the span lies within one row of the tile, and one task makes all of a tile's passes.
            let span = unsafe {
                target.part(base + position..base + position + (row.len() - 1) * step + 1)
            };
            if step == 1 {
                copy_run(span, &columns[row]);
            } else {
                columns[row]
                    .iter()
                    .enumerate()
                    .for_each(|(index, &value)| span[index * step] = value);
            }
        },
    );
}
