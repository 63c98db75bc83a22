//! Convolution and its adjoints, as matrix products with patches that are unfolded a cache-sized
//! tile at a time.

use super::fold::{Sum, accumulate};
use super::matmul::{Matrix, Target, multiply, multiply_shared};
use super::spans::{Walk, extents};
use crate::math::Real;
use crate::memory::scratch;
use crate::simd::vectorized;
use crate::threads::{self, Shared, pieces};
use magnetite_ir::{ConvPart, Result, Sweep, Tensor};

/// The elements in a tile of patches: it stays in the second-level cache.
const TILE: usize = 64 << 10;
/// The most partial sums of the weight's adjoint.
const SHARDS: usize = 8;

/// Sizes of one group of one image.
struct Conv {
    groups: usize,
    channels: usize,
    filters: usize,
    /// Elements in a plane of the input, of the kernel and of the output.
    inputs: usize,
    taps: usize,
    outputs: usize,
    tiles: Vec<Walk>,
    /// Whether the input is its own matrix of patches.
    pointwise: bool,
}

pub fn solve<T: Real>(
    part: ConvPart,
    sweeps: &[Sweep],
    groups: usize,
    a: &Tensor,
    b: &Tensor,
    output: &mut [T],
) -> Result<()> {
    let (first, second) = (&a.layout.shape, &b.layout.shape);
    let (channels, filters) = match part {
        ConvPart::Output => (second[1], second[0] / groups),
        ConvPart::Input => (first[1], first[0] / groups),
        ConvPart::Weight => (first[1] / groups, second[1] / groups),
    };
    let [inputs, taps, outputs] = extents(sweeps);
    let widest = (TILE / (channels * taps)).max(128);
    let width = outputs.div_ceil(outputs.div_ceil(widest)).next_multiple_of(64);
    let tiles = pieces(outputs, width).map(|range| Walk::new(sweeps, range)).collect();
    let pointwise = sweeps.iter().all(|sweep| (sweep.kernel, sweep.stride, sweep.pad) == (1, 1, 0));
    let conv = Conv { groups, channels, filters, inputs, taps, outputs, tiles, pointwise };
    match part {
        ConvPart::Output => conv.output(a.elements(), b.elements(), output),
        ConvPart::Input => conv.input(a.elements(), b.elements(), output),
        ConvPart::Weight => conv.weight(a.elements(), b.elements(), output),
    }
}

// An `image` below numbers one group of one member of the batch.
impl Conv {
    fn depth(&self) -> usize {
        self.channels * self.taps
    }

    fn tile_size(&self) -> usize {
        self.depth() * self.tiles[0].outputs.len()
    }

    fn weights<'a, T>(&self, w: &'a [T], image: usize) -> Matrix<'a, T> {
        let start = image % self.groups * self.filters * self.depth();
        Matrix::row_major(&w[start..], [self.filters, self.depth()], self.depth())
    }

    fn results<'a, T>(&self, y: &'a [T], image: usize, tile: &Walk) -> Matrix<'a, T> {
        let start = image * self.filters * self.outputs + tile.outputs.start;
        Matrix::row_major(&y[start..], [self.filters, tile.outputs.len()], self.outputs)
    }

    /// A row for each channel and tap, and a column for each of the tile's outputs.
    fn patches<'a, T: Real>(
        &self,
        x: &'a [T],
        image: usize,
        tile: &Walk,
        space: &'a mut [T],
    ) -> Matrix<'a, T> {
        let (x, width) = (&x[image * self.channels * self.inputs..], tile.outputs.len());
        if self.pointwise {
            return Matrix::row_major(
                &x[tile.outputs.start..],
                [self.channels, width],
                self.inputs,
            );
        }
        let space = &mut space[..self.depth() * width];
        vectorized!(for (rows, plane) in
            space.chunks_exact_mut(self.taps * width).zip(x.chunks_exact(self.inputs))
        {
            rows.fill(T::ZERO);
            for span in &tile.spans {
                tile.read(span, plane, &mut rows[span.tap * width..], |patch, value| {
                    *patch = value
                });
            }
        });
        Matrix::row_major(space, [self.depth(), width], width)
    }

    fn output<T: Real>(&self, x: &[T], w: &[T], y: &mut [T]) -> Result<()> {
        let count = y.len() / (self.filters * self.outputs) * self.tiles.len();
        let per_task = threads::items_per_task(self.tile_size());
        let output = &Shared::new(y);
        threads::try_for_each(count.div_ceil(per_task), |task| {
            let mut space = scratch::<T>(self.tile_size())?;
            for index in task * per_task..count.min((task + 1) * per_task) {
                let (image, tile) =
                    (index / self.tiles.len(), &self.tiles[index % self.tiles.len()]);
                let patches = self.patches(x, image, tile, space.elements_mut());
                let start = image * self.filters * self.outputs + tile.outputs.start;
                let target = Target { output, start, row_stride: self.outputs, accumulate: false };
                // SAFETY: each tile of each image belongs to one task.
                unsafe { multiply_shared(self.weights(w, image), patches, target) }
            }
            Ok(())
        })
    }

    fn input<T: Real>(&self, w: &[T], y: &[T], x: &mut [T]) -> Result<()> {
        let size = self.channels * self.inputs;
        let per_task = threads::items_per_task(self.depth() * self.outputs);
        threads::try_for_chunks(x, per_task * size, |start, chunk| {
            let mut space = scratch::<T>(self.tile_size())?;
            let patches = space.elements_mut();
            chunk.fill(T::ZERO);
            for (image, x) in (start / size..).zip(chunk.chunks_exact_mut(size)) {
                for tile in &self.tiles {
                    let width = tile.outputs.len();
                    multiply(
                        self.weights(w, image).transposed(),
                        self.results(y, image, tile),
                        patches,
                        false,
                    );
                    let planes = x.chunks_exact_mut(self.inputs);
                    vectorized!(for (plane, rows) in
                        planes.zip(patches.chunks_exact(self.taps * width))
                    {
                        for span in &tile.spans {
                            tile.spread(span, plane, &rows[span.tap * width..]);
                        }
                    });
                }
            }
            Ok(())
        })
    }

    /// Sums over the batch in a few shards, whose totals are then added in order.
    fn weight<T: Real>(&self, x: &[T], y: &[T], w: &mut [T]) -> Result<()> {
        let size = self.filters * self.depth();
        let count = y.len() / (self.groups * self.filters * self.outputs) * self.tiles.len();
        let per_shard = count
            .div_ceil(SHARDS.div_ceil(self.groups))
            .max(threads::items_per_task(self.tile_size()));
        let mut partials = scratch::<T>(count.div_ceil(per_shard) * w.len())?;
        threads::try_for_chunks(partials.elements_mut(), size, |start, total| {
            let (first, group) = (start / w.len() * per_shard, start / size % self.groups);
            let mut space = scratch::<T>(self.tile_size())?;
            for index in first..count.min(first + per_shard) {
                let image = index / self.tiles.len() * self.groups + group;
                let tile = &self.tiles[index % self.tiles.len()];
                let patches = self.patches(x, image, tile, space.elements_mut());
                multiply(self.results(y, image, tile), patches.transposed(), total, index > first);
            }
            Ok(())
        })?;
        w.fill(T::ZERO);
        partials
            .elements()
            .chunks_exact(w.len())
            .for_each(|partial| accumulate::<T, Sum>(w, partial));
        Ok(())
    }
}
