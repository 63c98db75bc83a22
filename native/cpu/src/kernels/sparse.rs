use crate::math::Real;
use crate::simd::vectorized;
use crate::threads::{for_chunks, task_length};
use magnetite_ir::Tensor;

pub fn product<T: Real>(inputs: &[Tensor], output: &mut [T]) {
    let (data, dense) = (inputs[0].elements::<T>(), inputs[3].elements::<T>());
    let (columns, starts) = (inputs[1].elements::<i64>(), inputs[2].elements::<i64>());
    let width = inputs[3].layout.shape[1];
    let work = (data.len() / (starts.len() - 1) + 1) * width.max(4);
    for_chunks(output, task_length(output.len(), width, work), |start, chunk| {
        vectorized!(for (row, span) in
            chunk.chunks_exact_mut(width).zip(starts[start / width..].windows(2))
        {
            let span = span[0] as usize..span[1] as usize;
            let entries = data[span.clone()].iter().zip(&columns[span]);
            if let [total] = row {
                *total = T::of(
                    entries.fold(0.0, |sum, (x, &at)| sum + x.wide() * dense[at as usize].wide()),
                );
                continue;
            }
            row.fill(T::ZERO);
            for (x, &at) in entries {
                let terms = row.iter_mut().zip(&dense[at as usize * width..]);
                terms.for_each(|(total, &y)| *total = x.mul_add(y, *total));
            }
        })
    });
}
