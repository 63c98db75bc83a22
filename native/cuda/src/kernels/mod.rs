//! Chooses each kernel and its geometry. A file here goes with the `.cu` file of the same name.

mod elementwise;
mod index;
mod product;
mod random;
mod reduce;
mod sort;
mod window;

pub use elementwise::{copy, map};
pub use index::put_rows;
pub use reduce::reduce;

use crate::Gpu;
use crate::launch::Span;
use magnetite_ir::{Buffer, Kernel, Result, Tensor};

pub fn run(gpu: &Gpu, kernel: &Kernel, inputs: &[Tensor], output: &mut Buffer) -> Result<()> {
    let (x, other) = (&inputs[0], &inputs[inputs.len() - 1]);
    match *kernel {
        Kernel::MatMul(turns) => {
            let (a, b) = (product::turned(x, turns.0), product::turned(other, turns.1));
            product::multiply(gpu, a, b, Span::of(output), false)
        }
        Kernel::Conv { part, ref sweeps, groups } => {
            window::convolve(gpu, part, sweeps, groups, [x, other], output)
        }
        Kernel::Pool(kind, ref sweeps) => window::pool(gpu, kind, sweeps, x, output),
        Kernel::BoxArgMax => window::box_arg_max(gpu, x, other, output),
        Kernel::Gather => index::gather(gpu, x, other, output),
        Kernel::ScatterAdd(rows) => index::scatter_add(gpu, x, other, rows, output),
        Kernel::Owners(rows) => index::owners(gpu, x, rows, output),
        Kernel::ArgSort { descending, count } => {
            sort::sort(gpu, x, descending, Some(count), output)
        }
        Kernel::Sort { descending } => sort::sort(gpu, x, descending, None, output),
        Kernel::ArgExtreme { largest } => reduce::arg_extreme(gpu, x, largest, output),
        Kernel::CumSum { reverse } => {
            let lengths = x.layout.shape.around(1);
            reduce::cumsum(gpu, Span::dense(x), x.dtype, lengths, reverse, Span::of(output))
        }
        Kernel::Softmax { log } => reduce::softmax(gpu, x, log, output),
        Kernel::LayerNorm { epsilon } => reduce::layer_norm(gpu, inputs, epsilon.to_f64(), output),
        Kernel::Trellis => reduce::trellis(gpu, inputs, output),
        Kernel::Random { distribution, count, dtype } => {
            random::draw(gpu, x, distribution, count, dtype, output)
        }
        Kernel::Sample(family) => random::sample(gpu, x, family, other, output),
        Kernel::ConvLayer { .. }
        | Kernel::NormSlope { .. }
        | Kernel::SoftmaxSlope { .. }
        | Kernel::Factor(_)
        | Kernel::SparseProduct => {
            unreachable!("the core runs it only on the host")
        }
    }
}
