//! The position of the first extreme along the middle of three axes.

use super::fold::{Combine, Max, Min, each_row, fold};
use super::terms::{STRETCH, Terms, Values};
use crate::elementwise::Lane;
use crate::math::Number;
use crate::simd::{marks, transposed, vectorized};
use crate::threads::{GRAIN, even_share, for_chunks, task_length};
use magnetite_ir::Tensor;
use pulp::Simd;
use smallvec::SmallVec;
use std::array::from_fn;
use std::cmp::Ordering;
use std::hint::select_unpredictable;
use std::ops::Range;

/// The elements of a row that are compared at once.
const GROUP: usize = 32;

/// Along rows, `x` may have any strides and any dtype that `T` holds.
pub fn arg_extreme<T: Lane + Number>(x: &Tensor, largest: bool, output: &mut [i64]) {
    let [_, length, inner] = x.layout.shape.around(1);
    Terms::of(x, |terms| {
        if largest {
            first_extreme::<T, Max>(terms, [length, inner], output)
        } else {
            first_extreme::<T, Min>(terms, [length, inner], output)
        }
    })
}

#[inline(always)]
fn same<T: Number>(a: T, b: T) -> bool {
    (a == b) | (a.is_unordered() & b.is_unordered())
}

fn first_extreme<T: Lane + Number, C: Combine<T>>(
    terms: Terms<T>,
    [length, inner]: [usize; 2],
    output: &mut [i64],
) {
    let plane = length * inner;
    // Long rows take little more time than reading them.
    let work = if inner == 1 && length >= GROUP { plane / 4 + GROUP } else { plane };
    for_chunks(output, task_length(output.len(), inner, work), |start, chunk| {
        let values = &mut Values::new(terms);
        if inner > 1 {
            let planes = values.at(start * length..(start + chunk.len()) * length);
            vectorized!(for (positions, plane) in
                chunk.chunks_exact_mut(inner).zip(planes.chunks_exact(plane))
            {
                down_columns::<T, C>(plane, positions)
            })
        } else if length <= STRETCH {
            values
                .by_rows(start, length, chunk, |rows, places| of_rows::<T, C>(rows, length, places))
        } else {
            for (row, position) in (start..).zip(chunk) {
                *position = of_long_row::<T, C>(terms, values, row * length..(row + 1) * length);
            }
        }
    });
}

fn of_rows<T: Number, C: Combine<T>>(values: &[T], length: usize, positions: &mut [i64]) {
    if length >= GROUP {
        vectorized!(for (position, row) in positions.iter_mut().zip(values.chunks_exact(length)) {
            *position = place_of(row, fold::<T, C>(row)) as i64;
        })
    } else if values.len() > 2 * GROUP {
        vectorized!(|simd| of_short_rows::<T, C>(simd, values, length, positions))
    } else {
        for (row, position) in positions.iter_mut().enumerate() {
            *position = first_of_few::<T, C>(&values[row * length..][..length]);
        }
    }
}

fn first_of_few<T: Number, C: Combine<T>>(values: &[T]) -> i64 {
    let (mut best, mut position, mut has_nan) = (values[0], 0, false);
    for (index, &x) in (0..).zip(values) {
        let is_better = if C::CHOICE == Some(Ordering::Greater) { x > best } else { x < best };
        position = select_unpredictable(is_better, index, position);
        (best, has_nan) = (if is_better { x } else { best }, has_nan | x.is_unordered());
    }
    if has_nan { first_nan(values) as i64 } else { position }
}

#[inline(always)]
fn first_nan<T: Number>(values: &[T]) -> usize {
    values.iter().take_while(|x| !x.is_unordered()).count()
}

/// Finds the best stretch, and then looks inside it.
fn of_long_row<T: Lane + Number, C: Combine<T>>(
    terms: Terms<T>,
    values: &mut Values<T>,
    row: Range<usize>,
) -> i64 {
    // The last overlaps the one before it, if it would be less than a group.
    let stretch = |index: usize| {
        let start = row.start + index * STRETCH;
        start.min(row.end - GROUP)..row.end.min(start + STRETCH)
    };
    let search = |values: &mut Values<T>, first: usize, bests: &mut [T]| {
        for (index, best) in (first..).zip(bests.chunks_mut(1)) {
            each_row::<T, C>(values.at(stretch(index)), stretch(index).len(), best);
        }
    };
    let mut bests: SmallVec<T, 16> = smallvec::from_elem(T::ZERO, row.len().div_ceil(STRETCH));
    match even_share(row.len(), 2 * GRAIN).div_ceil(STRETCH) {
        share if bests.len() <= share => search(values, 0, &mut bests),
        share => for_chunks(&mut bests, share, |first, bests| {
            search(&mut Values::new(terms), first, bests)
        }),
    }
    let index = first_of_few::<T, C>(&bests) as usize;
    let place = vectorized!(place_of(values.at(stretch(index)), bests[index]));
    (stretch(index).start - row.start + place) as i64
}

/// Where a value first comes among at least a group, which have it.
#[inline(always)]
fn place_of<T: Number>(values: &[T], wanted: T) -> usize {
    if wanted.is_unordered() {
        return first_nan(values);
    }
    let mut start = 0;
    loop {
        // The last group overlaps the one before it.
        start = start.min(values.len() - GROUP);
        let marks = marks(&values[start..], |x| x == wanted);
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
