//! Lays images out so that each tap of a window reads one unbroken run.
//!
//! A tile of images is staged with its padding, and with each phase of a stride in a plane of its
//! own. The output at any column of that layout then reads each tap at a fixed offset from that
//! column, so vectors run on across rows and images. The columns that fall in margins are waste.

use crate::simd::{Grid, Move};
use crate::threads::{even_length, pieces};
use magnetite_ir::Sweep;
use smallvec::SmallVec;
use std::ops::Range;

/// The elements of a staged tile that stay in the second-level cache.
const STAGED: usize = 64 << 10;

/// The elements of a source that are staged together, and stay in the first-level cache.
const BAND: usize = 2 << 10;

/// One spatial axis. Output `o` reads the source at `o * stride` plus each tap's start.
struct Axis {
    source: usize,
    outputs: usize,
    stride: usize,
    /// Where in the source each phase starts.
    phases: SmallVec<isize, 4>,
    /// The largest shift.
    margin: usize,
    taps: SmallVec<Tap, 3>,
    /// The kernel's length, with the taps that only meet padding.
    kernel: usize,
    /// A pass writes output `o` at `o * step` plus its origin, if that is within the target.
    target: usize,
    step: usize,
}

struct Tap {
    index: usize,
    origin: usize,
    phase: usize,
    shift: usize,
}

impl Axis {
    /// Transposed, it reads the sweep's outputs, in a pass for each phase of its inputs.
    fn new(sweep: &Sweep, transposed: bool) -> Self {
        let &Sweep { input, output, kernel, stride, dilation, pad } = sweep;
        let [source, outputs, target, step, stride] = if transposed {
            [output, input.div_ceil(stride), input, stride, 1]
        } else {
            [input, output, output, 1, stride]
        };
        let start = |tap: usize| {
            let reach = (tap * dilation) as isize - pad as isize;
            if transposed {
                (-reach.div_euclid(step as isize), reach.rem_euclid(step as isize))
            } else {
                (reach, 0)
            }
        };
        let mut axis = Self {
            source,
            outputs,
            stride,
            phases: SmallVec::new(),
            margin: 0,
            taps: SmallVec::new(),
            kernel,
            target,
            step,
        };
        let useful = (0..kernel).filter(|&tap| !sweep.inside(tap).is_empty());
        let useful: SmallVec<_, 8> = useful.map(|tap| (tap, start(tap))).collect();
        axis.arrange(&useful, |start| start.rem_euclid(stride as isize));
        // Where the margin would be most of the axis, each tap has its own phase instead.
        if axis.margin > outputs {
            axis.arrange(&useful, |start| start);
        }
        axis
    }

    /// Takes each tap's index, start and origin. The starts that have one key share a phase.
    fn arrange(&mut self, taps: &[(usize, (isize, isize))], key: impl Fn(isize) -> isize) {
        let Self { phases, stride, .. } = self;
        *phases = taps.iter().map(|&(_, (start, _))| start).collect();
        phases.sort_unstable_by_key(|&start| (key(start), start));
        phases.dedup_by_key(|start| key(*start));
        let tap = |&(index, (start, origin)): &(usize, (isize, isize))| {
            let phase = phases.partition_point(|&low| key(low) < key(start));
            let shift = (start - phases[phase]) as usize / *stride;
            Tap { index, origin: origin as usize, phase, shift }
        };
        self.taps = taps.iter().map(tap).collect();
        self.margin = self.taps.iter().map(|tap| tap.shift).max().unwrap_or(0);
    }

    /// The entries of a phase from output `first` that lie in the source, and where they start there.
    #[inline(always)]
    fn within(&self, phase: isize, first: usize, extent: usize) -> (Range<usize>, usize) {
        let start = phase + (first * self.stride) as isize;
        let entry = |position: isize| {
            ((position - start).max(0) as usize).div_ceil(self.stride).min(extent)
        };
        let entries = entry(0)..entry(self.source as isize);
        (entries.clone(), (start + (entries.start * self.stride) as isize) as usize)
    }
}

/// The taps that make some of the target's elements. A plain window has one pass.
pub struct Pass {
    origin: [usize; 3],
    /// Each tap's place in the kernel, and its offset in a staged channel.
    pub taps: Vec<(usize, usize)>,
}

/// For a staged tile of these extents, whose phases lie `pitch` apart.
fn passes([depth, height, width]: &[Axis; 3], extents: [usize; 3], pitch: usize) -> Vec<Pass> {
    let mut taps = Vec::with_capacity(depth.taps.len() * height.taps.len() * width.taps.len());
    for (d, h) in depth.taps.iter().flat_map(|d| height.taps.iter().map(move |h| (d, h))) {
        for w in &width.taps {
            let phase = (d.phase * height.phases.len() + h.phase) * width.phases.len() + w.phase;
            let offset = phase * pitch + (d.shift * extents[1] + h.shift) * extents[2] + w.shift;
            let index = (d.index * height.kernel + h.index) * width.kernel + w.index;
            taps.push(([d.origin, h.origin, w.origin], (index, offset)));
        }
    }
    taps.sort_unstable();
    taps.chunk_by(|a, b| a.0 == b.0)
        .map(|own| Pass { origin: own[0].0, taps: own.iter().map(|tap| tap.1).collect() })
        .collect()
}

/// Some whole images, or a band of one along its first axis.
pub struct Tile {
    pub images: Range<usize>,
    pub first: [usize; 3],
}

pub struct Stencil {
    axes: [Axis; 3],
    pub passes: Vec<Pass>,
    images: usize,
    images_per_tile: usize,
    /// The outputs of a tile's image along each axis.
    lengths: [usize; 3],
    /// The same with the margins.
    extents: [usize; 3],
    /// The distance between two phases, which is more than any tile's columns.
    pub pitch: usize,
}

impl Stencil {
    /// A tile has room for so many channels, and so many rows of results.
    pub fn new(
        sweeps: &[Sweep],
        transposed: bool,
        images: usize,
        [channels, results]: [usize; 2],
    ) -> Self {
        let outer = 3 - sweeps.len();
        let axes: [Axis; 3] = std::array::from_fn(|axis| {
            Axis::new(sweeps.get(axis.wrapping_sub(outer)).unwrap_or(&Sweep::UNIT), transposed)
        });
        let planes = channels * axes.iter().map(|axis| axis.phases.len().max(1)).product::<usize>();
        let columns =
            (STAGED / (planes + results)).clamp(384, 4096).min(64 * STAGED / planes).max(1);
        let mut lengths = axes.each_ref().map(|axis| axis.outputs);
        let extents = |lengths: [usize; 3]| -> [usize; 3] {
            std::array::from_fn(|axis| lengths[axis] + axes[axis].margin)
        };
        let (whole, inner): (usize, usize) =
            (extents(lengths).iter().product(), extents(lengths)[outer + 1..].iter().product());
        // Much work makes at least two tiles, for two threads.
        let is_much = (planes * results).saturating_mul(images * whole) > 1 << 19;
        if whole > columns {
            lengths[outer] =
                even_length(lengths[outer], (columns / inner).max(2 * axes[outer].margin));
        } else if is_much && images == 1 {
            lengths[outer] = lengths[outer].div_ceil(2);
        }
        let most = (columns / whole).min(images.div_ceil(1 + usize::from(is_much)));
        let (extents, images_per_tile) = (extents(lengths), even_length(images, most));
        // An odd number of cache lines keeps the planes out of each other's sets.
        let pitch =
            (((images_per_tile * extents.iter().product::<usize>()).div_ceil(16) + 1) | 1) * 16;

        let passes = passes(&axes, extents, pitch);
        Self { axes, passes, images, images_per_tile, lengths, extents, pitch }
    }

    fn product(&self, of: impl Fn(&Axis) -> usize) -> usize {
        self.axes.iter().map(of).product()
    }

    /// The elements in one plane of the source, of the kernel and of the target.
    pub fn sizes(&self) -> [usize; 3] {
        [
            self.product(|axis| axis.source),
            self.product(|axis| axis.kernel),
            self.product(|axis| axis.target),
        ]
    }

    /// The elements of one staged channel.
    pub fn channel_size(&self) -> usize {
        self.pitch.saturating_mul(self.product(|axis| axis.phases.len()))
    }

    /// Whether the passes write every element of the target.
    pub fn covers_target(&self) -> bool {
        self.passes.len() == self.product(|axis| axis.step.min(axis.target))
    }

    fn bands(&self, axis: usize) -> usize {
        self.axes[axis].outputs.div_ceil(self.lengths[axis])
    }

    pub fn tiles(&self) -> usize {
        self.images.div_ceil(self.images_per_tile)
            * (0..3).map(|axis| self.bands(axis)).product::<usize>()
    }

    /// Tiles of one form are neighbours.
    pub fn tile(&self, index: usize) -> Tile {
        let sets = self.images.div_ceil(self.images_per_tile);
        let (mut band, image) = (index / sets, index % sets * self.images_per_tile);
        let first = [0, 1, 2].map(|axis| {
            let along = band % self.bands(axis);
            band /= self.bands(axis);
            along * self.lengths[axis]
        });
        Tile { images: image..self.images.min(image + self.images_per_tile), first }
    }

    /// How many columns reach the tile's last output.
    pub fn columns(&self, tile: &Tile) -> usize {
        let last = |column, axis: usize| {
            column * self.extents[axis]
                + self.lengths[axis].min(self.axes[axis].outputs - tile.first[axis])
                - 1
        };
        (0..3).fold(tile.images.len() - 1, last) + 1
    }

    /// The distance between the images of a staged tile.
    pub fn image_size(&self) -> usize {
        self.extents.iter().product()
    }

    /// What stages one channel of a tile's first image.
    pub fn inward(&self, tile: &Tile) -> Vec<Move> {
        let ([depth, height, width], [deep, high, wide]) = (&self.axes, self.extents);
        let lines = |axis: &Axis, index: usize, extent| -> SmallVec<_, 4> {
            axis.phases.iter().map(|&phase| axis.within(phase, tile.first[index], extent)).collect()
        };
        let (layers, rows, columns) =
            (lines(depth, 0, deep), lines(height, 1, high), lines(width, 2, wide));
        let (pitch, step) =
            ((height.stride * width.source).cast_signed(), width.stride.cast_signed());
        // All the phases of a few rows go together, so that the source is read in order.
        let (band, mut image) = ((BAND / width.source).max(1), Vec::new());
        for (d, (layers, first_layer)) in layers.iter().enumerate() {
            for (layer, band) in
                layers.clone().flat_map(|layer| pieces(high, band).map(move |band| (layer, band)))
            {
                let top = (first_layer + (layer - layers.start) * depth.stride) * height.source;
                for (h, (within, first_row)) in rows.iter().enumerate() {
                    let own = band.start.max(within.start)..band.end.min(within.end);
                    let phases = ((d * rows.len() + h) * columns.len()..).zip(&columns);
                    for (phase, (along, first_column)) in
                        phases.filter(|(_, line)| !own.is_empty() && !line.0.is_empty())
                    {
                        let line = top + first_row + (own.start - within.start) * height.stride;
                        let start =
                            phase * self.pitch + (layer * high + own.start) * wide + along.start;
                        image.push(Move::new(
                            Grid { start: line * width.source + first_column, pitch, step },
                            Grid { start, pitch: wide.cast_signed(), step: 1 },
                            [own.len(), along.len()],
                        ));
                    }
                }
            }
        }
        image
    }

    /// What puts a pass's columns for that image in its plane.
    pub fn outward(&self, tile: &Tile, pass: &Pass) -> Vec<Move> {
        let span = |index: usize| {
            let (axis, first) =
                (&self.axes[index], pass.origin[index] + tile.first[index] * self.axes[index].step);
            (axis.target.saturating_sub(first).div_ceil(axis.step).min(self.lengths[index]), first)
        };
        let ((layers, layer), (rows, row), (length, column)) = (span(0), span(1), span(2));
        let ([depth, height, width], [_, high, wide]) = (&self.axes, self.extents);
        let (pitch, step) = ((height.step * width.target).cast_signed(), width.step.cast_signed());
        let of_layer = |d: usize| {
            let top = (layer + d * depth.step) * height.target + row;
            Move::new(
                Grid { start: d * high * wide, pitch: wide.cast_signed(), step: 1 },
                Grid { start: top * width.target + column, pitch, step },
                [rows, length],
            )
        };
        (0..layers).filter(|_| rows * length > 0).map(of_layer).collect()
    }
}
