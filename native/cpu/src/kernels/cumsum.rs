use super::fold::{Sum, accumulate};
use crate::math::Number;
use crate::threads::{for_chunks, task_length};
use magnetite_ir::Tensor;

pub fn cumsum<T: Number>(x: &Tensor, reverse: bool, output: &mut [T]) {
    let [_, length, inner] = x.layout.shape.around(1);
    let plane = length * inner;
    for_chunks(output, task_length(output.len(), plane, plane), |start, chunk| {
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
