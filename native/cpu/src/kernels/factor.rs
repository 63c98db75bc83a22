use crate::math::Real;
use crate::threads::{for_chunks, task_length};
use magnetite_factor::Factorise;
use magnetite_ir::{Factor, Tensor};

pub fn factor<T: Real + Factorise>(factor: Factor, inputs: &[Tensor], output: &mut [T]) {
    let shape = &inputs[0].layout.shape;
    let [count, rows, columns] = shape.around(shape.rank() - 2);
    let size = output.len() / count;
    let task = task_length(output.len(), size, rows * rows * rows / 8 + 64);
    for_chunks(output, task, |start, chunk| {
        for (index, output) in (start / size..).zip(chunk.chunks_exact_mut(size)) {
            let a = &inputs[0].elements()[index * rows * columns..][..rows * columns];
            match factor {
                Factor::Solve { lower } => {
                    output.copy_from_slice(&inputs[1].elements()[index * size..][..size]);
                    T::solve(rows, a, lower, output);
                }
                Factor::Cholesky => T::cholesky(rows, a, output),
                Factor::Inverse => T::inverse(rows, a, output),
                Factor::Orthonormal => T::orthonormal(rows, a, output),
                Factor::Determinant => output[0] = T::of(T::determinant(rows, a).value),
                Factor::LogDeterminant => output[0] = T::of(T::determinant(rows, a).log),
                Factor::DeterminantSign => output[0] = T::of(T::determinant(rows, a).sign),
            }
        }
    });
}
