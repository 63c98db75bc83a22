//! Reductions of an expression, block by block.

use super::fold::{self, Combine, DEPTH, LANES, accumulate};
use crate::elementwise::{BLOCK, Lane, Machine, Plan};
use crate::math::Number;
use crate::simd::{copy_run, vectorized};
use crate::threads::{self, GRAIN, pieces};
use magnetite_ir::{Fold, Layout, Program, Reduction, Result, Tensor};
use std::ops::Range;

/// The most columns that a task keeps totals for: they must stay in the first-level cache.
const WIDEST: usize = 4096;

pub fn reduce<T: Lane + Number>(
    program: &Program,
    reduction: Reduction,
    output: &mut [T],
) -> Result<()> {
    let Reduction { outer, length, inner, .. } = reduction;
    let rows = DEPTH * if inner == 1 { LANES } else { rows_per_block(inner) };
    let segments = length.div_ceil(rows);
    let plan = Plan::new(program, 0);
    let fold_segments = |output: &mut [T]| match reduction.fold {
        Fold::Sum => segments_of::<T, fold::Sum>(&plan, reduction, rows, output),
        Fold::Max => segments_of::<T, fold::Max>(&plan, reduction, rows, output),
        Fold::Min => segments_of::<T, fold::Min>(&plan, reduction, rows, output),
    };
    if segments == 1 {
        fold_segments(output);
        return Ok(());
    }
    let size = outer * segments * inner;
    let mut partials = crate::memory::scratch::<T>(size)?;
    fold_segments(partials.elements_mut());
    let partials =
        Tensor { buffer: partials.into(), dtype: T::DTYPE, layout: Layout::dense([size]) };
    reduce(&Program::reading(partials), Reduction { length: segments, ..reduction }, output)
}

/// A power of two.
fn rows_per_block(inner: usize) -> usize {
    1 << (BLOCK / inner).max(1).ilog2()
}

/// Folds each run of `rows` rows into one row of `output`.
fn segments_of<T: Lane + Number, C: Combine<T>>(
    plan: &Plan<T>,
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
    let work = (output.len() * rows.min(length) / 16).clamp(2 * GRAIN, 16 * GRAIN);
    let totals_per_task = (work / rows.min(length)).max(1).next_multiple_of(inner.min(WIDEST));
    threads::for_chunks(output, totals_per_task, |start, totals| {
        let machine = &mut Machine::new(plan);
        if inner == 1 && length <= BLOCK {
            short_rows::<T, C>(machine, start * length, length, totals);
        } else if inner == 1 {
            for (index, total) in totals.iter_mut().enumerate() {
                *total = match plan.bare_input() {
                    Some(values) => fold::fold::<T, C>(&values[span(start + index)]),
                    None => long_row::<T, C>(machine, span(start + index)),
                };
            }
        } else {
            let (mut position, mut rest) = (start, totals);
            while !rest.is_empty() {
                let column = position % inner;
                let totals =
                    rest.split_off_mut(..rest.len().min(inner - column)).expect("within it");
                columns::<T, C>(machine, span(position / inner), inner, column, totals);
                position += totals.len();
            }
        }
    });
}

fn short_rows<T: Lane + Number, C: Combine<T>>(
    machine: &mut Machine<T>,
    mut start: usize,
    length: usize,
    totals: &mut [T],
) {
    // Each row first folds to a vector or to half. Neighbours then combine across a group of rows.
    let (rows_per_block, first_width) =
        (BLOCK / length, if length > 8 { 8 } else { length.div_ceil(2) });
    let [wide, spare] = &mut [[T::ZERO; BLOCK]; 2];
    let group = BLOCK / first_width / rows_per_block * rows_per_block;
    vectorized!(for totals in totals.chunks_mut(group) {
        let (mut values, mut spare, mut width) = (&mut *wide, &mut *spare, first_width);
        for rows in pieces(totals.len(), rows_per_block) {
            let block = machine.block(start..start + rows.len() * length);
            start += block.len();
            if length > 8 {
                for (index, lanes) in values.as_chunks_mut().0[rows].iter_mut().enumerate() {
                    *lanes = fold::to_eight::<T, C>(&block[index * length..][..length]);
                }
            } else if length.is_multiple_of(2) {
                pairs::<T, C>(block, &mut values[rows.start * width..]);
            } else {
                fold_rows::<T, C>(block, length, &mut totals[rows]);
            }
        }
        if length > 8 || length.is_multiple_of(2) {
            while width % 2 == 0 {
                pairs::<T, C>(&values[..totals.len() * width], spare);
                (values, spare, width) = (spare, values, width / 2);
            }
            fold_rows::<T, C>(values, width, totals);
        }
    })
}

/// In line, where its two slices trade places, the loop would stay scalar.
#[inline(never)]
fn pairs<T: Number, C: Combine<T>>(values: &[T], halved: &mut [T]) {
    let pairs = values.as_chunks().0;
    vectorized!(
        halved.iter_mut().zip(pairs).for_each(|(total, &[a, b])| *total = C::combine(a, b))
    );
}

#[inline(always)]
fn fold_rows<T: Number, C: Combine<T>>(values: &[T], length: usize, totals: &mut [T]) {
    if length == 1 {
        return copy_run(totals, &values[..totals.len()]);
    }
    for (total, row) in totals.iter_mut().zip(values.chunks_exact(length)) {
        *total = fold::fold::<T, C>(row);
    }
}

/// Combines in the order of `fold::fold`, so that fusing an expression changes no bit of its total.
fn long_row<T: Lane + Number, C: Combine<T>>(machine: &mut Machine<T>, span: Range<usize>) -> T {
    vectorized!({
        let rounds = span.len() / LANES * LANES;
        if rounds < 2 * LANES {
            return fold::fold::<T, C>(machine.block(span));
        }
        let mut lanes = [C::IDENTITY; LANES];
        for block in pieces(rounds, BLOCK) {
            fold::deal::<T, C, LANES>(
                &mut lanes,
                machine.block(span.start + block.start..span.start + block.end),
            );
        }
        fold::merge::<T, C>(&mut lanes, LANES);
        let rest = span.start + rounds..span.end;
        C::combine(
            lanes[0],
            if rest.is_empty() { C::IDENTITY } else { fold::fold::<T, C>(machine.block(rest)) },
        )
    })
}

/// Folds the rows of `span`, each `inner` wide, at the columns from `first`.
fn columns<T: Lane + Number, C: Combine<T>>(
    machine: &mut Machine<T>,
    span: Range<usize>,
    inner: usize,
    first: usize,
    totals: &mut [T],
) {
    // Several narrow rows count as one wide row, and merge at the end.
    let rows = rows_per_block(inner).min((span.len() / inner).next_power_of_two());
    vectorized!(if rows > 1 {
        let wide = &mut [C::IDENTITY; BLOCK][..rows * inner];
        for block in pieces(span.len(), wide.len()) {
            accumulate::<T, C>(
                wide,
                machine.block(span.start + block.start..span.start + block.end),
            );
        }
        fold::merge::<T, C>(wide, rows);
        totals.copy_from_slice(&wide[..inner]);
    } else {
        totals.fill(C::IDENTITY);
        for row in span.step_by(inner) {
            for (index, totals) in totals.chunks_mut(BLOCK).enumerate() {
                let start = row + first + index * BLOCK;
                accumulate::<T, C>(totals, machine.block(start..start + totals.len()));
            }
        }
    })
}
