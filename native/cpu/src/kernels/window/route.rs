//! Moves elements between planes and staged tiles. Small planes take longer to address than to
//! copy, so the rows are listed once, for every channel of every tile of one form.

use super::stencil::{Stencil, Tile};
use crate::kernels::panels::Lines;
use crate::simd::{Ahead, Move};
use crate::threads::Shared;
use bytemuck::Pod;
use std::ops::Range;

/// Moves of fewer elements than this take longer to start than to make one by one.
const SHORT: usize = 20;

#[derive(Default)]
struct Copies {
    moves: Vec<Move>,
    /// Their elements, if they are short.
    pairs: Vec<[usize; 2]>,
}

impl From<Vec<Move>> for Copies {
    fn from(moves: Vec<Move>) -> Self {
        let mut pairs = Vec::new();
        if moves.iter().all(|one| one.size() < SHORT) {
            pairs.reserve(SHORT * moves.len());
            moves.iter().for_each(|one| one.list(&mut pairs));
        }
        Self { moves, pairs }
    }
}

impl Copies {
    /// # Safety
    /// As for [`Move::all_shared`].
    #[inline(always)]
    unsafe fn make<T: Pod>(&self, from: &[T], to: &Shared<T>, base: usize) {
        // SAFETY: by this function's contract, and `pointer` checks each place.
        unsafe {
            if self.pairs.is_empty() {
                return Move::all_shared(&self.moves, from, to, base);
            }
            for &[source, target] in &self.pairs {
                to.pointer(base + target..base + target + 1).write(from[source]);
            }
        }
    }
}

/// One task's way to and from its current tile.
pub struct Route<'a> {
    stencil: &'a Stencil,
    /// The distances between images, in the source and in the target.
    strides: [usize; 2],
    /// The tile's number, and the tile.
    current: Option<(usize, Tile)>,
    /// For each of its images: where that starts in the source, in the tile and in the target.
    images: Vec<[usize; 3]>,
    inward: Copies,
    /// For each pass.
    outward: Vec<Copies>,
    /// For each pass, the columns that are not margins, if results come for those alone.
    lines: Option<Vec<Lines>>,
    /// How many columns reach the tile's last output.
    pub columns: usize,
}

impl<'a> Route<'a> {
    pub fn new(stencil: &'a Stencil, strides: [usize; 2]) -> Self {
        let (images, inward, outward) = Default::default();
        Self { stencil, strides, current: None, images, inward, outward, lines: None, columns: 0 }
    }

    /// The same, for results without margins.
    pub fn packed(self) -> Self {
        Self { lines: Some(Vec::new()), ..self }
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
            self.inward = stencil.inward(&tile).into();
            let mut outward: Vec<_> =
                stencil.passes.iter().map(|pass| stencil.outward(&tile, pass)).collect();
            if let Some(lines) = &mut self.lines {
                let places = (0..tile.images.len()).map(|image| image * stencil.image_size());
                *lines = outward.iter_mut().map(|moves| pack(moves, places.clone())).collect();
            }
            self.outward = outward.into_iter().map(Copies::from).collect();
            self.columns = stencil.columns(&tile);
        }
        let ([from, to], size) = (self.strides, stencil.image_size());
        self.images.clear();
        self.images.extend(
            tile.images
                .clone()
                .enumerate()
                .map(|(place, image)| [image * from, place * size, image * to]),
        );
        self.current = Some((index, tile));
        is_new
    }

    /// Stages the channel whose first plane begins `source`.
    pub fn stage<T: Pod>(&self, source: &[T], staged: &mut [T]) {
        let staged = &Shared::new(staged);
        for &[from, place, _] in &self.images {
            // SAFETY: the borrow excludes every other use.
            unsafe { self.inward.make(&source[from..], staged, place) }
        }
    }

    /// What the tile has of its first image in the channel that starts at `target`.
    pub fn target_ahead<T>(&self, target: *const T) -> Ahead {
        let span = self.outward[0].moves.first().map_or(0..0, Move::target_span);
        Ahead::of(target.wrapping_add(self.images[0][2] + span.start), span.len())
    }

    /// The columns that a pass makes results for, if the route is packed.
    pub fn lines(&self, pass: usize) -> Option<&Lines> {
        Some(&self.lines.as_ref()?[pass])
    }

    /// Where in a channel those results go for each image, if that is one run.
    pub fn target_runs(&self, pass: usize) -> Option<impl ExactSizeIterator<Item = Range<usize>>> {
        let [one] = &self.outward[pass].moves[..] else { return None };
        let Range { start, end } = one.target_span();
        (end - start == one.size())
            .then(|| self.images.iter().map(move |[.., to]| to + start..to + end))
    }

    /// Writes what a pass made in the tile's columns to the channel that starts at `base`.
    ///
    /// # Safety
    /// No other task may write this tile of that channel.
    pub unsafe fn unstage<T: Pod>(
        &self,
        pass: usize,
        columns: &[T],
        target: &Shared<T>,
        base: usize,
    ) {
        let packed =
            self.lines(pass).map(|lines| lines.starts.len() * lines.length / self.images.len());
        for (image, &[_, place, to]) in self.images.iter().enumerate() {
            let place = packed.map_or(place, |size| image * size);
            // SAFETY: the moves stay within the tile, and one task makes all of a tile's passes.
            unsafe { self.outward[pass].make(&columns[place..], target, base + to) }
        }
    }

    /// The opposite of `unstage`, for a stencil that is not transposed.
    pub fn restage<T: Pod>(&self, target: &[T], columns: &mut [T]) {
        for back in self.outward[0].moves.iter().map(Move::reversed) {
            for &[_, place, to] in &self.images {
                Move::all(&[back], &target[to..], &mut columns[place..]);
            }
        }
    }
}

/// The rows that moves read in the images at some places. It changes them to read rows that follow
/// one another.
fn pack(moves: &mut [Move], places: impl Iterator<Item = usize>) -> Lines {
    let mut lines = Lines::default();
    for place in places {
        for (starts, length) in moves.iter().map(|one| one.source_rows()) {
            lines.starts.extend(starts.map(|start| place + start));
            lines.length = length;
        }
    }
    for (index, one) in moves.iter_mut().enumerate() {
        *one = one.packed_at(index * one.size());
    }
    lines
}
