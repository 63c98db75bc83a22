//! Moves elements between planes and staged tiles. Small planes take longer to address than to
//! copy, so the rows are listed once, for every channel of every tile of one form.

use super::stencil::{Stencil, Stretch, Tile};
use crate::simd::{copy_run, copy_strided};
use crate::threads::Shared;

/// One task's way to and from its current tile.
pub struct Route<'a> {
    stencil: &'a Stencil,
    /// The distances between images, in the source and in the target.
    strides: [usize; 2],
    /// The tile's number, and the tile.
    current: Option<(usize, Tile)>,
    /// Where its first image starts, in the source and in the target.
    starts: [usize; 2],
    inward: Vec<Stretch>,
    /// For each pass.
    outward: Vec<Vec<Stretch>>,
    /// How many columns reach the tile's last output.
    pub columns: usize,
}

impl<'a> Route<'a> {
    pub fn new(stencil: &'a Stencil, strides: [usize; 2]) -> Self {
        let (inward, outward) = Default::default();
        Self { stencil, strides, current: None, starts: [0; 2], inward, outward, columns: 0 }
    }

    /// Turns to a tile, and returns whether its form is new. If so, its margins lie elsewhere, and
    /// `staged` is filled anew.
    pub fn turn_to<T: Copy>(&mut self, index: usize, staged: &mut [T], filler: T) -> bool {
        if self.current.as_ref().is_some_and(|(current, _)| *current == index) {
            return false;
        }
        let (stencil, tile) = (self.stencil, self.stencil.tile(index));
        let form = |tile: &Tile| (tile.first, tile.images.len());
        let is_new = self.current.as_ref().is_none_or(|(_, last)| form(last) != form(&tile));
        if is_new {
            staged.fill(filler);
            self.inward = stencil.inward(&tile, self.strides[0]);
            let passes = stencil.passes.iter();
            self.outward =
                passes.map(|pass| stencil.outward(&tile, pass, self.strides[1])).collect();
            self.columns = stencil.columns(&tile);
        }
        self.starts = self.strides.map(|stride| tile.images.start * stride);
        self.current = Some((index, tile));
        is_new
    }

    /// Stages the channel whose first plane begins `source`.
    #[inline(always)]
    pub fn stage<T: Copy>(&self, source: &[T], staged: &mut [T]) {
        let (source, [stride, _]) = (&source[self.starts[0]..], self.stencil.steps());
        for &Stretch { inside, outside, length } in &self.inward {
            copy_strided(&mut staged[inside..][..length], &source[outside..], stride);
        }
    }

    /// Writes what a pass made in the tile's columns to the channel that starts at `base`.
    ///
    /// # Safety
    /// No other task may write this tile of that channel.
    #[inline(always)]
    pub unsafe fn unstage<T: Copy>(
        &self,
        pass: usize,
        columns: &[T],
        target: &Shared<T>,
        base: usize,
    ) {
        let (base, [_, step]) = (base + self.starts[1], self.stencil.steps());
        for &Stretch { inside, outside, length } in &self.outward[pass] {
            let (row, start) = (&columns[inside..][..length], base + outside);
            // SAFETY: the span lies within one row of the tile, and one task makes all of a tile's passes.
            let span = unsafe { target.part(start..start + (length - 1) * step + 1) };
            if step == 1 {
                copy_run(span, row);
            } else {
                row.iter().enumerate().for_each(|(index, &value)| span[index * step] = value);
            }
        }
    }

    /// The opposite of `unstage`, for a stencil that is not transposed.
    #[inline(always)]
    pub fn restage<T: Copy>(&self, target: &[T], columns: &mut [T]) {
        let target = &target[self.starts[1]..];
        for &Stretch { inside, outside, length } in &self.outward[0] {
            copy_run(&mut columns[inside..][..length], &target[outside..][..length]);
        }
    }
}
