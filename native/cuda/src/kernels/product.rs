use super::copy;
use crate::Gpu;
use crate::blas::{self, Operand};
use crate::launch::{Launch, Span, type_of};
use magnetite_ir::{Backend, Layout, Result, Tensor};

/// With its last two axes swapped, if `turn` says so.
pub fn turned(x: &Tensor, turn: bool) -> Tensor {
    let (mut x, row) = (x.clone(), x.layout.shape.rank() - 2);
    if turn {
        x.layout.shape.swap(row, row + 1);
        x.layout.strides.swap(row, row + 1);
    }
    x
}

/// `(.., m, k)` by `(.., k, n)`, of any layout.
pub fn multiply(gpu: &Gpu, a: Tensor, b: Tensor, output: Span, accumulates: bool) -> Result<()> {
    let row = a.layout.shape.rank() - 2;
    let ([batch, rows, depth], columns) = (a.layout.shape.around(row), b.layout.shape[row + 1]);
    let size = batch * rows * columns;
    // The first are over sooner than cuBLAS can start. The others would leave its tiles empty.
    if depth <= 128 && size * depth <= 1 << 20 || depth <= 64 && rows.min(depth) == 1 {
        let starts =
            |x: &Tensor, axis, length| x.layout.clone().without(axis).inserting(axis, length, 0);
        return Launch::new("SmallProduct", &[type_of(a.dtype)])
            .ranked_view(Span::of(&a.buffer), &starts(&a, row + 1, columns))
            .ranked_view(Span::of(&b.buffer), &starts(&b, row, rows))
            .spans([output])
            .word(a.layout.strides[row + 1] as u64)
            .word(b.layout.strides[row] as u64)
            .numbers([depth, size, accumulates.into()])
            .run(gpu, size);
    }
    let (a, b) = (regular(gpu, a)?, regular(gpu, b)?);
    let operands = [&a, &b].map(|x| Operand::of(x).expect("it is regular"));
    blas::multiply(gpu, operands, output, a.dtype, [batch, rows, depth, columns], accumulates)
}

/// The tensor, or a dense copy if cuBLAS cannot take its strides.
fn regular(gpu: &Gpu, x: Tensor) -> Result<Tensor> {
    if Operand::of(&x).is_some() {
        return Ok(x);
    }
    let layout = Layout::dense(&x.layout.shape);
    let mut buffer = gpu.allocate(layout.shape.size() * x.dtype.width())?;
    copy(gpu, &x, &mut buffer, &layout)?;
    Ok(Tensor { buffer: buffer.into(), dtype: x.dtype, layout })
}
