use super::fold::{Sum, fold};
use crate::math::Real;
use crate::simd::{Ahead, vectorized};
use crate::threads::{for_chunks, items_per_task};
use magnetite_ir::Tensor;

#[inline(always)]
fn mean<T: Real>(row: &[T]) -> T {
    fold::<T, Sum>(row) / T::of(row.len() as f64)
}

/// A row's mean, and the factor that standardises it. Meanwhile it asks for what follows both rows.
#[inline(always)]
fn moments<T: Real>(x: &[T], epsilon: f64, spare: &mut [T]) -> (T, T) {
    let (mut next, part) = ([Ahead::after(x), Ahead::after(spare)], x.len().div_ceil(4).min(256));
    let mut fetch = || next.iter_mut().for_each(|ahead| ahead.fetch::<T>(part));
    fetch();
    let centre = mean(x);
    fetch();
    spare.iter_mut().zip(x).for_each(|(y, &x)| *y = (x - centre) * (x - centre));
    fetch();
    let scale = (mean(spare) + T::of(epsilon)).sqrt().recip();
    fetch();
    (centre, scale)
}

pub fn layer_norm<T: Real>(inputs: &[Tensor], epsilon: f64, output: &mut [T]) {
    let [x, factors, offsets] = [0, 1, 2].map(|index| inputs[index].elements::<T>());
    let length = factors.len();
    for_chunks(output, items_per_task(length) * length, |start, chunk| {
        vectorized!(for (row, x) in
            chunk.chunks_exact_mut(length).zip(x[start..].chunks_exact(length))
        {
            let (centre, scale) = moments(x, epsilon, row);
            for ((y, &x), (&factor, &offset)) in
                row.iter_mut().zip(x).zip(factors.iter().zip(offsets))
            {
                *y = (x - centre) * scale * factor + offset;
            }
        })
    });
}

pub fn slope<T: Real>(x: &Tensor, direction: &Tensor, epsilon: f64, output: &mut [T]) {
    let length = x.layout.shape[1];
    for_chunks(output, items_per_task(length) * length, |start, chunk| {
        let [x, direction] =
            [x, direction].map(|all| all.elements::<T>()[start..].chunks_exact(length));
        vectorized!(for (row, (x, v)) in chunk.chunks_exact_mut(length).zip(x.zip(direction)) {
            let (centre, scale) = moments(x, epsilon, row);
            row.iter_mut().zip(x).zip(v).for_each(|((y, &x), &v)| *y = (x - centre) * scale * v);
            let (level, tilt) = (mean(v), mean(row));
            for ((y, &x), &v) in row.iter_mut().zip(x).zip(v) {
                *y = (v - level - (x - centre) * scale * tilt) * scale;
            }
        })
    });
}
