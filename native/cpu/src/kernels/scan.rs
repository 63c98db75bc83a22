//! Kernels that walk the middle of three axes in order.

use super::fold::{Combine, Max, Min, Sum, accumulate, fold};
use crate::math::Number;
use crate::simd::{marks, transposed, vectorized};
use crate::threads::{for_chunks, items_per_task};
use magnetite_ir::Tensor;
use pulp::Simd;
use smallvec::SmallVec;
use std::array::from_fn;
use std::hint::select_unpredictable;

/// The elements of a row that are compared at once.
const GROUP: usize = 32;

pub fn cumsum<T: Number>(x: &Tensor, reverse: bool, output: &mut [T]) {
    let [_, length, inner] = x.layout.shape.around(1);
    let plane = length * inner;
    for_chunks(output, items_per_task(plane) * plane, |start, chunk| {
        chunk.copy_from_slice(&x.elements()[start..][..chunk.len()]);
        for plane in chunk.chunks_exact_mut(plane) {
            if inner == 1 {
                // The total stays in a register.
                let mut total = T::ZERO;
                let add = |x: &mut T| (total, *x) = (total.plus(*x), total.plus(*x));
                if reverse {
                    plane.iter_mut().rev().for_each(add)
                } else {
                    plane.iter_mut().for_each(add)
                }
                continue;
            }
            let rows = plane.chunks_exact_mut(inner);
            if reverse {
                rows.rev().reduce(carry)
            } else {
                rows.reduce(carry)
            };
        }
    });
}

fn carry<'a, T: Number>(before: &'a mut [T], row: &'a mut [T]) -> &'a mut [T] {
    accumulate::<T, Sum>(row, before);
    row
}

pub fn arg_extreme<T: Number>(x: &Tensor, largest: bool, output: &mut [i64]) {
    if largest { first_extreme::<T, Max>(x, output) } else { first_extreme::<T, Min>(x, output) }
}

#[inline(always)]
fn same<T: Number>(a: T, b: T) -> bool {
    (a == b) | (a.is_unordered() & b.is_unordered())
}

fn first_extreme<T: Number, C: Combine<T>>(x: &Tensor, output: &mut [i64]) {
    let [_, length, inner] = x.layout.shape.around(1);
    let plane = length * inner;
    // Long rows take little more time than reading them.
    let work = if inner == 1 && length >= GROUP { plane / 4 + GROUP } else { plane };
    for_chunks(output, items_per_task(work) * inner, |start, chunk| {
        let values = &x.elements::<T>()[start * length..];
        if inner == 1 && length < GROUP {
            if chunk.len() * length <= GROUP {
                let rows = values.chunks_exact(length).map(first_of_few::<T, C>);
                return chunk.iter_mut().zip(rows).for_each(|(position, found)| *position = found);
            }
            return vectorized!(|simd| of_short_rows::<T, C>(simd, values, length, chunk));
        }
        let planes = values.chunks_exact(plane);
        vectorized!(for (positions, plane) in chunk.chunks_exact_mut(inner).zip(planes) {
            match positions {
                [position] => *position = find::<T, C>(plane) as i64,
                _ => down_columns::<T, C>(plane, positions),
            }
        })
    });
}

fn first_of_few<T: Number, C: Combine<T>>(values: &[T]) -> i64 {
    let (mut best, mut position) = (values[0], 0);
    for (index, &x) in (1..).zip(&values[1..]) {
        let next = C::combine(best, x);
        (best, position) = (next, if same(next, best) { position } else { index });
    }
    position
}

/// Finds the best block, and then looks inside it.
#[inline(always)]
fn find<T: Number, C: Combine<T>>(values: &[T]) -> usize {
    const BLOCK: usize = 2048;
    let (mut start, best) = if values.len() <= BLOCK {
        (0, fold::<T, C>(values))
    } else {
        let mut bests: SmallVec<T, 16> = smallvec::from_elem(T::ZERO, values.len().div_ceil(BLOCK));
        for_chunks(&mut bests, 4 * items_per_task(BLOCK), |first, bests| {
            vectorized!(for (best, block) in
                bests.iter_mut().zip(values[first * BLOCK..].chunks(BLOCK))
            {
                *best = fold::<T, C>(block);
            })
        });
        let block = first_of_few::<T, C>(&bests) as usize;
        (block * BLOCK, bests[block])
    };
    if best.is_unordered() {
        return start + values[start..].iter().take_while(|x| !x.is_unordered()).count();
    }
    loop {
        // The last group overlaps the one before it.
        start = start.min(values.len() - GROUP);
        let marks = marks(&values[start..], |x| x == best);
        if marks != 0 {
            return start + marks.trailing_zeros() as usize;
        }
        start += GROUP;
    }
}

/// Rows are turned into columns eight at a time.
#[inline(always)]
fn of_short_rows<T: Number, C: Combine<T>>(
    simd: impl Simd,
    values: &[T],
    length: usize,
    positions: &mut [i64],
) {
    let mut padded = [T::ZERO; 9 * GROUP];
    for (group, positions) in positions.chunks_mut(8).enumerate() {
        // Each row is read to a multiple of eight.
        let mut rows = &values[8 * group * length..];
        if rows.len() < 8 * length + 8 {
            padded[..rows.len()].copy_from_slice(rows);
            rows = &padded;
        }
        let (mut extremes, mut places) = ([C::IDENTITY; 8], [0u32; 8]);
        for left in (0..length).step_by(8) {
            let square = transposed(
                simd,
                from_fn(|row| rows[row * length + left..].first_chunk().expect("it is padded")),
            );
            for (place, column) in (left..length).zip(&square) {
                for lane in 0..8 {
                    let next = C::combine(extremes[lane], column[lane]);
                    places[lane] = select_unpredictable(
                        same(next, extremes[lane]),
                        places[lane],
                        place as u32,
                    );
                    extremes[lane] = next;
                }
            }
        }
        positions.iter_mut().zip(places).for_each(|(position, place)| *position = place.into());
    }
}

#[inline(always)]
fn down_columns<T: Number, C: Combine<T>>(plane: &[T], positions: &mut [i64]) {
    const BAND: usize = 256;
    let width = positions.len();
    positions.fill(0);
    for (band, positions) in positions.chunks_mut(BAND).enumerate() {
        let mut extremes = [C::IDENTITY; BAND];
        for (index, row) in plane.chunks_exact(width).enumerate() {
            for ((position, extreme), &value) in
                positions.iter_mut().zip(&mut extremes).zip(&row[band * BAND..])
            {
                let next = C::combine(*extreme, value);
                // Places only rise. A plain choice would become a slow masked store.
                *position = (*position).max(if same(next, *extreme) { 0 } else { index as i64 });
                *extreme = next;
            }
        }
    }
}
