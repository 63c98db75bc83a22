//! Kernels that walk the middle of three axes in order.

use super::fold::{Combine, Max, Min, Sum, accumulate, fold};
use super::rank::{Ranked, highest};
use crate::math::Number;
use crate::simd::vectorized;
use crate::threads::{for_chunks, items_per_task};
use magnetite_ir::{DType, Tensor};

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

pub fn arg_extreme<T: Ranked>(x: &Tensor, largest: bool, output: &mut [i64]) {
    if largest {
        first_extreme::<T, Max>(x, output, T::rank)
    } else {
        first_extreme::<T, Min>(x, output, |x| if x.is_unordered() { x.rank() } else { !x.rank() })
    }
}

#[inline(always)]
fn same<T: Number>(a: T, b: T) -> bool {
    (a == b) | (a.is_unordered() & b.is_unordered())
}

/// `merit` is highest for the element that `C` chooses.
fn first_extreme<T: Ranked, C: Combine<T>>(
    x: &Tensor,
    output: &mut [i64],
    merit: impl Fn(T) -> T::Rank + Copy + Sync,
) {
    let [_, length, inner] = x.layout.shape.around(1);
    let plane = length * inner;
    for_chunks(output, items_per_task(plane) * inner, |start, chunk| {
        let planes = x.elements::<T>()[start * length..].chunks_exact(plane);
        vectorized!(for (positions, plane) in chunk.chunks_exact_mut(inner).zip(planes) {
            match positions {
                [position] => *position = find::<T, C>(plane, merit) as i64,
                _ => down_columns::<T, C>(plane, positions),
            }
        })
    });
}

/// Finds the best block, and then looks inside it.
#[inline(always)]
fn find<T: Ranked, C: Combine<T>>(values: &[T], merit: impl Fn(T) -> T::Rank + Copy) -> usize {
    const BLOCK: usize = 256;
    let (mut start, mut best) = (0, merit(values[0]));
    if values.len() < 16 {
        for (next, &x) in values.iter().enumerate().skip(1) {
            (start, best) =
                std::hint::select_unpredictable(merit(x) > best, (next, merit(x)), (start, best));
            // Vectors would take longer to set up.
            std::hint::black_box(());
        }
        return start;
    }
    for next in (0..values.len()).step_by(BLOCK) {
        let high = match values[next..].first_chunk::<BLOCK>() {
            // Few processors have a maximum of 64-bit integers.
            _ if T::DTYPE == DType::F64 => {
                merit(fold::<T, C>(&values[next..values.len().min(next + BLOCK)]))
            }
            Some(block) => highest(block, merit),
            // The last block overlaps the one before it, so that it too has a constant length.
            None if let Some(block) = values.last_chunk::<BLOCK>() => highest(block, merit),
            None => highest(values, merit),
        };
        (start, best) = std::hint::select_unpredictable(high > best, (next, high), (start, best));
    }
    let holds = |group: &[T; 16]| group.iter().fold(false, |found, &x| found | (merit(x) == best));
    while values[start..].first_chunk().is_some_and(|group| !holds(group)) {
        start += 16;
    }
    start + values[start..].iter().take_while(|&&x| merit(x) != best).count()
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
