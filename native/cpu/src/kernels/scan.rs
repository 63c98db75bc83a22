//! Kernels that walk the middle of three axes in order.

use super::fold::{Combine, Max, Min, Sum, accumulate, fold};
use crate::math::Number;
use crate::simd::vectorized;
use crate::threads::{for_chunks, items_per_task};
use magnetite_ir::Tensor;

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
                if reverse { plane.iter_mut().rev().for_each(add) } else { plane.iter_mut().for_each(add) }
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
    for_chunks(output, items_per_task(plane) * inner, |start, chunk| {
        let planes = x.elements::<T>()[start * length..].chunks_exact(plane);
        vectorized!(for (positions, plane) in chunk.chunks_exact_mut(inner).zip(planes) {
            match positions {
                [position] => *position = find(plane, fold::<T, C>(plane)) as i64,
                _ => down_columns::<T, C>(plane, positions),
            }
        })
    });
}

/// Tests a vector's worth at a time, then looks inside the one that matched.
#[inline(always)]
fn find<T: Number>(values: &[T], wanted: T) -> usize {
    let holds =
        |group: &[T; 32]| group.iter().fold(false, |found, &value| found | same(value, wanted));
    let groups = values.as_chunks().0;
    let mut skipped = 0;
    while skipped < groups.len() && !holds(&groups[skipped]) {
        skipped += 1;
    }
    skipped * 32 + values[skipped * 32..].iter().take_while(|&&value| !same(value, wanted)).count()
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
                *position = if same(next, *extreme) { *position } else { index as i64 };
                *extreme = next;
            }
        }
    }
}
