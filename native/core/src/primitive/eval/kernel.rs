//! Kernels on untraced values that are not empty.

use crate::primitive::Prim;
use crate::value::compile;
use crate::{Maths, Spec, Value, backend};
use magnetite_cpu::Cpu;
use magnetite_ir::{DType, Device, Kernel, MapOp, Result, Tensor, Transposes};

/// Takes a shorter way where the operands have one.
#[inline]
pub fn eval(kernel: &Kernel, operands: &[&Value], spec: Spec) -> Result<Value> {
    let x = operands[0];
    let again = |operands: &[&Value]| super::eval(&Prim::Kernel(kernel.clone()), operands);
    match *kernel {
        // Rows that repeat give results that do.
        Kernel::ArgExtreme { .. } | Kernel::ArgSort { .. } | Kernel::Softmax { .. }
            if let Some(own) =
                x.unstretched().filter(|own| own.rank() > 1 && own.shape()[0] < x.shape()[0]) =>
        {
            let row = own.broadcast_to(&x.shape().with(0, 1))?;
            again(&[&row])?.broadcast_to(&spec.shape)
        }
        // Scores are often scaled or masked first, and need not be stored for that.
        Kernel::Softmax { log }
            if x.is_expression()
                && x.dtype() == x.dtype().accumulator()
                && !spec.device.is_gpu() =>
        {
            let (program, length) = (compile(&[x])?, spec.shape[x.rank() - 1]);
            Value::filled(&spec, |buffer| Cpu::softmax(&program, length, log, buffer))
        }
        // A product with no sum is element-wise, which pays unless its rows are short. A huge one is
        // not deferred, so that a lack of memory is still this call's error.
        Kernel::MatMul(Transposes(a, b))
            if x.shape()[x.rank() - 1 - usize::from(a)] == 1
                && (spec.shape[x.rank() - 2..].contains(&1)
                    || spec.shape[x.rank() - 1] >= 32 && spec.bytes() <= 64 << 20) =>
        {
            let turned = |x: &Value, turn| if turn { x.transposed() } else { Ok(x.clone()) };
            Value::map(MapOp::Mul, &[&turned(x, a)?, &turned(operands[1], b)?])
        }
        Kernel::ScatterAdd(rows)
            if x.dtype() != x.dtype().accumulator()
                && x.shape()[0] == 1
                && x.shape()[1] < rows / 4
                && x.shape()[2] >= 16 =>
        {
            scatter_few(x, operands[1], rows)
        }
        Kernel::Factor(_) if spec.device.is_gpu() => {
            let copies =
                operands.iter().map(|x| x.to_device(Device::HOST)).collect::<Result<Vec<_>>>()?;
            again(&copies.iter().collect::<Vec<_>>())?.to_device(spec.device)
        }
        _ => run(kernel, operands, spec),
    }
}

/// A product with less set-up, if both sides are small dense matrices of a dtype that the kernel takes.
#[inline]
pub fn small_product(a: &Value, b: &Value, transposes: Transposes) -> Option<Result<Value>> {
    let shapes = [*a.shape().as_array::<2>()?, *b.shape().as_array::<2>()?];
    let (left, right) = (usize::from(transposes.0), usize::from(!transposes.1));
    if shapes[0][1 - left] == 1 || a.dtype() != a.dtype().accumulator() {
        return None;
    }
    let sides = [(a.glance_at_bytes()?, shapes[0]), (b.glance_at_bytes()?, shapes[1])];
    let spec = a.spec().with_shape([shapes[0][left], shapes[1][right]]);
    Some(Value::filled(&spec, |buffer| Cpu::multiply(spec.dtype, sides, transposes, buffer)))
}

/// Adds up a few narrow rows among themselves, so that the many others are never widened.
fn scatter_few(updates: &Value, indices: &Value, rows: usize) -> Result<Value> {
    let owners = indices.owners(rows)?;
    // An index out of range gathers 0, and so has no owner either.
    let own = (&owners + 1.0).value()?.reshape([1, rows, 1])?.gather(indices)?;
    let places = (&own - 1.0).value()?.reshape(indices.shape())?;
    updates.scatter_add(&places, indices.size())?.gather(&owners)
}

/// Widens narrow operands to a dtype that the kernel takes, and narrows its result again.
fn run(kernel: &Kernel, operands: &[&Value], mut spec: Spec) -> Result<Value> {
    let row_inputs = match kernel {
        _ if spec.device.is_gpu() => 0,
        Kernel::ArgExtreme { .. } => usize::from(spec.shape.size() == spec.shape[0]),
        _ => kernel.row_inputs(),
    };
    let working = |dtype: DType| match kernel {
        Kernel::Gather => dtype,
        Kernel::MatMul(_) if spec.device.is_gpu() => dtype,
        _ if row_inputs > 0 => dtype,
        Kernel::ArgExtreme { .. } if dtype.is_narrow_integer() => dtype,
        Kernel::Sort { .. } | Kernel::ArgSort { .. }
            if dtype.is_narrow_integer() && !spec.device.is_gpu() =>
        {
            DType::I32
        }
        Kernel::CumSum { .. } if dtype.is_float() => DType::F64,
        _ => dtype.accumulator(),
    };
    let input = |index: usize| {
        let widened;
        let mut operand = operands[index];
        if working(operand.dtype()) != operand.dtype() {
            widened = operand.cast(working(operand.dtype()))?;
            operand = &widened;
        }
        // Long factors would leave the cache if they were widened whole.
        if row_inputs > 0 && index >= row_inputs {
            return operand.narrow_tensor();
        }
        let stays_a_view = match kernel {
            Kernel::MatMul(_) => true,
            // Finding a row in a view costs as much as copying about 32 elements.
            Kernel::Gather if index == 0 && !spec.device.is_gpu() => {
                spec.shape[1].saturating_mul(spec.shape[2] + 32)
                    < operand.shape()[1] * spec.shape[2]
            }
            // A transposed operand is better copied by squares.
            _ => index < row_inputs && operand.memory_order().is_none(),
        };
        if stays_a_view { operand.tensor() } else { operand.dense_tensor() }
    };
    // A tensor is large enough that each move of one counts.
    let inputs: &[Tensor] = match operands.len() {
        1 => &[input(0)?],
        2 => &[input(0)?, input(1)?],
        3 => &[input(0)?, input(1)?, input(2)?],
        count => &(0..count).map(input).collect::<Result<Vec<_>>>()?,
    };
    let dtype = spec.dtype;
    spec.dtype = working(dtype);
    Value::filled(&spec, |buffer| backend(spec.device)?.run(kernel, inputs, buffer))?
        .into_dtype(dtype)
}
