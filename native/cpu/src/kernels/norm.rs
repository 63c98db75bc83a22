use super::fold::{Sum, fold};
use crate::math::Real;
use crate::simd::{Ahead, vectorized};
use crate::threads::{for_chunks, items_per_task};
use magnetite_ir::Tensor;

pub fn layer_norm<T: Real>(inputs: &[Tensor], epsilon: f64, output: &mut [T]) {
    let [x, factors, offsets] = [0, 1, 2].map(|index| inputs[index].elements::<T>());
    let (length, count) = (factors.len(), T::of(factors.len() as f64));
    for_chunks(output, items_per_task(length) * length, |start, chunk| {
        vectorized!(for (row, x) in
            chunk.chunks_exact_mut(length).zip(x[start..].chunks_exact(length))
        {
            let mut next = [Ahead::after(x), Ahead::after(row)];
            let mut fetch =
                || next.iter_mut().for_each(|ahead| ahead.fetch::<T>(length.div_ceil(4).min(256)));
            fetch();
            let mean = fold::<T, Sum>(x) / count;
            fetch();
            row.iter_mut().zip(x).for_each(|(y, &x)| *y = (x - mean) * (x - mean));
            fetch();
            let scale = (fold::<T, Sum>(row) / count + T::of(epsilon)).sqrt().recip();
            fetch();
            for ((y, &x), (&factor, &offset)) in
                row.iter_mut().zip(x).zip(factors.iter().zip(offsets))
            {
                *y = (x - mean) * scale * factor + offset;
            }
        })
    });
}
