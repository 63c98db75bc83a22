mod arg_extreme;
mod arg_sort;
mod copy;
mod cumsum;
mod factor;
mod finish;
mod fold;
mod index;
mod matmul;
mod matrix;
mod panels;
mod quicksort;
mod random;
mod rank;
mod reduce;
mod rejection;
mod rows;
mod slabs;
mod sort;
mod sparse;
mod terms;
mod thin;
mod trellis;
mod window;

pub use copy::copy;
pub use index::put_rows;
pub use matmul::dense_product;
pub use reduce::{reduce, reduce_stored};

use crate::with_bits;
use finish::Finish;
use magnetite_ir::{Buffer, ConvPart, Kernel, Program, Result, Tensor, with_element};
use rows::{LayerNorm, NormSlope, Softmax, SoftmaxSlope, by_computed_rows, by_rows};

pub fn run(kernel: &Kernel, inputs: &[Tensor], output: &mut Buffer) -> Result<()> {
    let x = &inputs[0];
    macro_rules! floats {
        ($T:ident => $body:expr) => { with_element!(x.dtype.accumulator(), $T => $body, F32 f32, F64 f64) };
    }
    macro_rules! accumulators {
        ($T:ident => $body:expr) => { with_element!(x.dtype, $T => $body, F32 f32, F64 f64, I64 i64) };
    }
    macro_rules! sortable {
        ($T:ident => $body:expr) => { with_element!(x.dtype, $T => $body, F32 f32, F64 f64, I32 i32, I64 i64) };
    }
    match *kernel {
        Kernel::MatMul(transposes) => {
            floats!(T => matmul::batched::<T>(x, &inputs[1], transposes, output.elements_mut(), Finish::default()))?;
        }
        Kernel::Conv { part, ref sweeps, groups } => {
            let operands = [x, &inputs[1]];
            floats!(T => window::solve::<T>(part, sweeps, groups, operands, Finish::default(), output.elements_mut()))?;
        }
        Kernel::ConvLayer { ref sweeps, groups, is_rectified } => floats!(T => {
            let finish = Finish { biases: inputs[2].elements::<T>(), is_rectified };
            window::solve(ConvPart::Output, sweeps, groups, [x, &inputs[1]], finish, output.elements_mut())
        })?,
        Kernel::Pool(kind, ref sweeps) => floats!(T => window::pool::<T>(kind, sweeps, x, output))?,
        Kernel::Gather => {
            with_bits!(x.dtype, T => index::gather::<T>(x, &inputs[1], output.elements_mut()))
        }
        Kernel::ScatterAdd(rows) => {
            accumulators!(T => index::scatter_add::<T>(x, &inputs[1], rows, output.elements_mut()));
        }
        Kernel::LayerNorm { epsilon } => {
            floats!(T => by_rows::<T, 1>(&LayerNorm { epsilon: epsilon.to_f64() }, inputs, output))?
        }
        Kernel::NormSlope { epsilon } => {
            floats!(T => by_rows::<T, 2>(&NormSlope { epsilon: epsilon.to_f64() }, inputs, output))?
        }
        Kernel::Sort { descending } => {
            sortable!(T => sort::sort::<T>(x, descending, output.elements_mut()))
        }
        Kernel::Trellis => trellis::trellis(inputs, output.elements_mut()),
        Kernel::Owners(rows) => index::owners(x, rows, output.elements_mut()),
        Kernel::ArgSort { descending, count } => {
            sortable!(T => arg_sort::arg_sort::<T>(x, descending, count, output.elements_mut()))?
        }
        Kernel::BoxArgMax => {
            floats!(T => window::box_arg_max::<T>(x, &inputs[1], output.elements_mut()))
        }
        Kernel::Factor(kind) => {
            floats!(T => factor::factor::<T>(kind, inputs, output.elements_mut()))
        }
        Kernel::SparseProduct => floats!(T => sparse::product::<T>(inputs, output.elements_mut())),
        Kernel::Sample(family) => random::sample(x, family, &inputs[1], output.elements_mut()),
        Kernel::ArgExtreme { largest } => {
            let dtype = if x.dtype.is_narrow_integer() { x.dtype } else { x.dtype.accumulator() };
            with_element!(
                dtype, T => arg_extreme::arg_extreme::<T>(x, largest, output.elements_mut()),
                F32 f32, F64 f64, U8 u8, I8 i8, I32 i32, I64 i64
            );
        }
        Kernel::CumSum { reverse } => with_element!(
            x.dtype, T => cumsum::cumsum::<T>(x, reverse, output.elements_mut()), F64 f64, I64 i64
        ),
        Kernel::Random { distribution, count, dtype } => {
            random::draw(x, distribution, count, dtype, output)
        }
        Kernel::Softmax { log } => floats!(T => by_rows::<T, 1>(&Softmax { log }, inputs, output))?,
        Kernel::SoftmaxSlope { log } => {
            floats!(T => by_rows::<T, 2>(&SoftmaxSlope { log }, inputs, output))?
        }
    }
    Ok(())
}

pub fn softmax(program: &Program, length: usize, log: bool, output: &mut Buffer) -> Result<()> {
    with_element!(
        program.dtype, T => by_computed_rows::<T>(&Softmax { log }, program, length, output.elements_mut()),
        F32 f32, F64 f64
    )
}
