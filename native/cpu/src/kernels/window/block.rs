//! One pass of some filters over a staged tile.

use super::products::{Combination, OVERRUN};
use super::route::Route;
use super::stencil::Stencil;
use crate::kernels::finish::Finish;
use crate::kernels::matrix::{Matrix, Target};
use crate::kernels::panels::{Panels, Runs};
use crate::simd::{Grid, Move, Vectored};
use crate::threads::Shared;
use magnetite_ir::Result;
use std::ops::Range;

pub struct Block<'a, T> {
    pub filters: Range<usize>,
    pub pass: usize,
    /// For each filter, a weight for each offset.
    pub weights: &'a [T],
    pub offsets: &'a [usize],
    pub staged: &'a [T],
    pub finish: Finish<'a, T>,
}

impl<T: Vectored> Block<'_, T> {
    /// Writes the route's tile of each filter, by way of `rows` unless that is one run.
    ///
    /// # Safety
    /// No other task may write this tile of these filters.
    pub unsafe fn make(
        self,
        stencil: &Stencil,
        route: &Route,
        rows: &mut [T],
        output: &Shared<T>,
    ) -> Result<()> {
        let Self { filters, pass, weights, offsets, staged, finish } = self;
        let ([_, _, plane], pitch) = (stencil.sizes(), stencil.pitch + OVERRUN);
        if let Some(lines) = route.lines(pass) {
            let left = Matrix::of_rows(weights, [filters.len(), offsets.len()], offsets.len());
            let right = Runs::At(staged, offsets, lines);
            let shape = [filters.len(), lines.starts.len() * lines.length];
            let mut runs = route.target_runs(pass);
            if let Some(run) = runs.take_if(|runs| runs.len() == 1).and_then(Iterator::last) {
                // SAFETY: by this function's contract.
                let output = unsafe {
                    Target::within(output, filters.start * plane + run.start, shape, plane)
                };
                return Panels { left, right, output, finish }.multiply();
            } else if shape[1] > 0 {
                Panels { left, right, output: Target::new(rows, shape, pitch), finish }
                    .multiply()?;
            }
            // An image's small planes are neighbours, and so go in one move.
            if let Some(runs) = runs {
                let grid =
                    |start, pitch: usize| Grid { start, pitch: pitch.cast_signed(), step: 1 };
                for (image, run) in runs.enumerate() {
                    let all = Move::new(
                        grid(image * run.len(), pitch),
                        grid(run.start, plane),
                        [filters.len(), run.len()],
                    );
                    // SAFETY: by this function's contract.
                    unsafe { Move::all_shared(&[all], rows, output, filters.start * plane) }
                }
                return Ok(());
            }
        } else {
            let ahead =
                route.target_ahead(output.pointer(0..0).wrapping_add(filters.start * plane));
            let columns = route.columns;
            pulp::Arch::new().dispatch(Combination::<T> {
                weights,
                offsets,
                staged,
                columns,
                output: rows,
                pitch,
                finish,
                ahead,
            });
        }
        for (filter, row) in filters.zip(rows.chunks(pitch)) {
            // SAFETY: by this function's contract.
            unsafe { route.unstage(pass, row, output, filter * plane) }
        }
        Ok(())
    }
}
