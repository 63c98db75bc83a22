//! Reductions of an expression, a stretch at a time.

use super::fold::{self, Combine, DEPTH, LANES};
use super::terms::{STRETCH, Terms, Values};
use crate::elementwise::{BLOCK, Lane, Plan};
use crate::math::Number;
use crate::simd::vectorized;
use crate::threads::{self, GRAIN, even_length, pieces};
use magnetite_ir::{Fold, Program, Reduction, Result};
use std::ops::Range;

/// The most columns that a task keeps totals for: they must stay in the first-level cache.
const WIDEST: usize = 4096;

pub fn reduce<T: Lane + Number>(
    program: &Program,
    reduction: Reduction,
    output: &mut [T],
) -> Result<()> {
    reduce_terms(Terms::of_plan(&Plan::new(program, 1)), reduction, output)
}

pub fn reduce_stored<T: Lane + Number>(
    elements: &[T],
    reduction: Reduction,
    output: &mut [T],
) -> Result<()> {
    reduce_terms(Terms::Stored(elements), reduction, output)
}

fn reduce_terms<T: Lane + Number>(
    terms: Terms<T>,
    reduction: Reduction,
    output: &mut [T],
) -> Result<()> {
    let Reduction { outer, length, inner, .. } = reduction;
    let round = if inner == 1 { LANES } else { rows_per_block(inner) };
    let rows = if length <= DEPTH * round {
        length
    } else {
        even_length(length, DEPTH * round).next_multiple_of(round)
    };
    let segments = length.div_ceil(rows);
    let fold_segments = |output: &mut [T]| match reduction.fold {
        Fold::Sum => segments_of::<T, fold::Sum>(terms, reduction, rows, output),
        Fold::Max => segments_of::<T, fold::Max>(terms, reduction, rows, output),
        Fold::Min => segments_of::<T, fold::Min>(terms, reduction, rows, output),
    };
    if segments == 1 {
        fold_segments(output);
        return Ok(());
    }
    let mut partials = crate::memory::scratch::<T>(outer * segments * inner)?;
    fold_segments(partials.elements_mut());
    reduce_stored(partials.elements(), Reduction { length: segments, ..reduction }, output)
}

/// A power of two.
fn rows_per_block(inner: usize) -> usize {
    1 << (BLOCK / inner).max(1).ilog2()
}

/// Folds each run of `rows` rows into one row of `output`.
fn segments_of<T: Lane + Number, C: Combine<T>>(
    terms: Terms<T>,
    reduction: Reduction,
    rows: usize,
    output: &mut [T],
) {
    let Reduction { length, inner, .. } = reduction;
    let segments = length.div_ceil(rows);
    // The positions that a row of the output folds.
    let span = |row: usize| {
        let (outer, first) = (row / segments, row % segments * rows);
        (outer * length + first) * inner..(outer * length + length.min(first + rows)) * inner
    };
    let work = (output.len() * rows / 16).clamp(2 * GRAIN, 16 * GRAIN);
    // One row of totals is shared too, if it is wide, but no cache line of it.
    let width = if output.len() == inner && inner >= 2 * BLOCK {
        even_length(inner.div_ceil(2), WIDEST).next_multiple_of(LANES)
    } else {
        even_length(inner, WIDEST)
    };
    let totals_per_task = (work / rows).max(1).next_multiple_of(width);
    threads::for_chunks(output, totals_per_task, |start, totals| {
        let values = &mut Values::new(terms);
        if inner == 1 && length <= STRETCH {
            values.by_rows(start, length, totals, |rows, totals| {
                fold::each_row::<T, C>(rows, length, totals)
            });
        } else if inner == 1 {
            for (index, total) in totals.iter_mut().enumerate() {
                *total = long_row::<T, C>(values, span(start + index));
            }
        } else {
            let (mut position, mut rest) = (start, totals);
            while !rest.is_empty() {
                let column = position % inner;
                let totals =
                    rest.split_off_mut(..rest.len().min(inner - column)).expect("within it");
                columns::<T, C>(values, span(position / inner), inner, column, totals);
                position += totals.len();
            }
        }
    });
}

/// Stored and computed values go the same way, so that fusing changes no bit of a total.
fn long_row<T: Lane + Number, C: Combine<T>>(values: &mut Values<T>, span: Range<usize>) -> T {
    vectorized!({
        let (rounds, mut lanes) = (span.len() / LANES * LANES, [C::IDENTITY; LANES]);
        values.deal::<C>(span.start..span.start + rounds, &mut lanes);
        fold::finish::<T, C>(lanes, values.at(span.start + rounds..span.end))
    })
}

/// Folds the rows of `span`, each `inner` wide, at the columns from `first`.
fn columns<T: Lane + Number, C: Combine<T>>(
    values: &mut Values<T>,
    span: Range<usize>,
    inner: usize,
    first: usize,
    totals: &mut [T],
) {
    // Several narrow rows count as one wide row, and merge at the end.
    let rows = rows_per_block(inner).min((span.len() / inner).next_power_of_two());
    if rows > 1 {
        let wide = &mut [C::IDENTITY; BLOCK][..rows * inner];
        down::<T, C>(values, span, wide.len(), wide);
        vectorized!(fold::merge::<T, C>(wide, rows));
        totals.copy_from_slice(&wide[..inner]);
    } else {
        totals.fill(C::IDENTITY);
        down::<T, C>(values, span.start + first..span.end, inner, totals);
    }
}

/// Combines each row that starts in `span` into the totals, in turn. The last may be cut short.
fn down<T: Lane + Number, C: Combine<T>>(
    values: &mut Values<T>,
    span: Range<usize>,
    pitch: usize,
    totals: &mut [T],
) {
    vectorized!(if totals.len() == pitch && pitch <= STRETCH / 2 {
        for stretch in pieces(span.len(), STRETCH / pitch * pitch) {
            values.accumulate::<C>(span.start + stretch.start..span.start + stretch.end, totals);
        }
    } else {
        for row in span.step_by(pitch) {
            for (start, totals) in (row..).step_by(STRETCH).zip(totals.chunks_mut(STRETCH)) {
                values.accumulate::<C>(start..start + totals.len(), totals);
            }
        }
    })
}
