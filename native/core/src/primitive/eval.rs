//! What each primitive does to untraced values.

use super::{Bounds, Prim};
use crate::value::{self, compile};
use crate::{Maths, Spec, Value, backend, backends, sparse};
use magnetite_cpu::Cpu;
use magnetite_ir::{
    Axes, DType, Device, Element, Error, Factor, Fold, Kernel, Layout, MapOp, Reduction, Result,
    Scalar, Shape, Tensor, Transposes, with_element,
};
use smallvec::SmallVec;

#[inline]
pub fn eval(prim: &Prim, operands: &[&Value]) -> Result<Value> {
    match prim {
        Prim::Cut(_) | Prim::Custom(_) => Ok(operands[0].clone()),
        Prim::Reshape(shape) if let Some(reshaped) = operands[0].dense_as(shape) => Ok(reshaped),
        Prim::Cast(dtype) if let Some(buffer) = value::cast_now(operands[0], *dtype) => {
            Ok(Value::stored(operands[0].spec().with_dtype(*dtype), buffer?))
        }
        Prim::Sparse(op) => op.eval(operands),
        _ if operands.iter().any(|x| x.as_sparse().is_some()) => sparse::eval(prim, operands),
        Prim::Map(op) => value::map(*op, operands),
        _ => eval_other(prim, operands),
    }
}

fn eval_other(prim: &Prim, operands: &[&Value]) -> Result<Value> {
    let (x, spec) = (operands[0], prim.spec(operands)?);
    let backend = backend(spec.device)?;
    if spec.shape.size() == 0 {
        return Ok(Value::constant(spec, 0));
    }
    let rearranges = matches!(
        prim,
        Prim::Cast(_)
            | Prim::Transfer(_)
            | Prim::Reshape(_)
            | Prim::Permute(_)
            | Prim::Broadcast(_)
            | Prim::Window(_)
    );
    if rearranges && let Some(constant) = x.as_constant() {
        return Ok(Value::constant(
            spec,
            with_element!(x.dtype(), T => T::from_scalar(constant).to_scalar()),
        ));
    }
    let restride = |layout: &dyn Fn(&Layout) -> Option<Layout>| -> Result<Value> {
        let mut tensor = x.narrow_tensor()?;
        tensor.layout = match layout(&tensor.layout) {
            Some(layout) => layout,
            None => {
                tensor = x.dense_tensor()?;
                layout(&tensor.layout).expect("a dense layout takes any shape")
            }
        };
        rearranged(tensor, spec.clone())
    };
    match prim {
        Prim::Map(_) | Prim::Cut(_) | Prim::Custom(_) | Prim::Sparse(_) => eval(prim, operands),
        Prim::Fill(constant) => Ok(Value::constant(spec, *constant)),
        Prim::Foreign(function) => function.eval(operands, spec),
        Prim::Loss { .. } => Ok(operands[1].clone()),
        Prim::Check(bounds) => check(x, bounds),
        &Prim::Transfer(to) if to.is_gpu() && x.device().is_gpu() => {
            x.to_device(Device::HOST)?.to_device(to)
        }
        Prim::Transfer(to) if to.is_gpu() || x.device().is_gpu() => {
            let buffer = backends::transfer(&x.dense_tensor()?, x.device(), &spec)?;
            Ok(Value::stored(spec, buffer))
        }
        // Rounding would otherwise wait for the whole broadcast to be written out.
        &Prim::Cast(dtype)
            if !dtype.holds(x.dtype())
                && let Some(own) = x.unstretched() =>
        {
            own.cast(dtype)?.broadcast_to(&spec.shape)
        }
        Prim::Cast(_) => value::cast(x, spec),
        // Every CPU id names main memory, so a transfer among them moves nothing.
        Prim::Transfer(_) => Ok(Value::view(spec, x.narrow_tensor()?)),
        Prim::Reshape(shape) => restride(&|layout| layout.reshaped(shape)),
        Prim::Permute(axes) if let Some(straight) = x.straightened(axes) => Ok(straight),
        Prim::Permute(axes) => restride(&|layout| Some(layout.permuted(axes))),
        Prim::Broadcast(shape) => restride(&|layout| Some(layout.broadcast(shape))),
        Prim::Window(layout) => window(x, layout, spec),
        Prim::Assign(window) => {
            let mut result = x.clone();
            result.assign(window, operands[1].clone())?;
            Ok(result)
        }
        Prim::Concat(_) if operands.len() == 1 => Ok(x.clone()),
        Prim::Concat(axis) => {
            let (mut buffer, whole, mut start) = (spec.allocate()?, Layout::dense(&spec.shape), 0);
            for part in operands.iter().filter(|part| part.size() > 0) {
                let length = part.shape()[*axis];
                backend.copy(
                    &part.tensor()?,
                    &mut buffer,
                    &whole.clone().sliced(*axis, start, length, 1),
                )?;
                start += length;
            }
            Ok(Value::stored(spec, buffer))
        }
        _ if operands.iter().any(|operand| operand.size() == 0) => {
            Ok(Value::constant(spec, of_nothing(prim)))
        }
        Prim::Reduce(fold, axes) if let Some(own) = x.unstretched() => {
            let repeats =
                axes.iter().map(|&axis| x.shape()[axis] / own.shape()[axis]).product::<usize>();
            let mut once = own.widened()?.reduce(*fold, axes)?;
            if *fold == Fold::Sum {
                once = Value::map(MapOp::Mul, &[&once, &once.like(repeats as i64)])?;
            }
            once.into_dtype(x.dtype())?.broadcast_to(&spec.shape)
        }
        // One total needs no turning back, so even a small view is read in the order of its memory.
        Prim::Reduce(fold, axes)
            if axes.len() == x.rank()
                && let Some(order) = x.held_order() =>
        {
            reduce(&x.permute(&order)?, *fold, axes)
        }
        Prim::Reduce(fold, axes) => match x.memory_order() {
            Some(order) => {
                let axes: Axes = (0..x.rank()).filter(|&at| axes.contains(&order[at])).collect();
                reduce(&x.permute(&order)?, *fold, &axes)?.permute(&value::inverse(&order))
            }
            None => reduce(x, *fold, axes),
        },
        // Rows that repeat give results that do.
        Prim::Kernel(
            Kernel::ArgExtreme { .. } | Kernel::ArgSort { .. } | Kernel::Softmax { .. },
        ) if let Some(own) =
            x.unstretched().filter(|own| own.rank() > 1 && own.shape()[0] < x.shape()[0]) =>
        {
            let row = own.broadcast_to(&x.shape().with(0, 1))?;
            eval(prim, &[&row])?.broadcast_to(&spec.shape)
        }
        // Scores are often scaled or masked first, and need not be stored for that.
        &Prim::Kernel(Kernel::Softmax { log })
            if x.is_expression()
                && x.dtype() == x.dtype().accumulator()
                && !spec.device.is_gpu() =>
        {
            let (program, mut buffer) = (compile(&[x])?, spec.allocate()?);
            Cpu::softmax(&program, spec.shape[x.rank() - 1], log, &mut buffer)?;
            Ok(Value::stored(spec, buffer))
        }
        // A product with no sum is element-wise, which pays unless its rows are short. A huge one is
        // not deferred, so that a lack of memory is still this call's error.
        &Prim::Kernel(Kernel::MatMul(Transposes(a, b)))
            if x.shape()[x.rank() - 1 - usize::from(a)] == 1
                && (spec.shape[x.rank() - 2..].contains(&1)
                    || spec.shape[x.rank() - 1] >= 32 && spec.bytes() <= 64 << 20) =>
        {
            let turned = |x: &Value, turn| if turn { x.transposed() } else { Ok(x.clone()) };
            Value::map(MapOp::Mul, &[&turned(x, a)?, &turned(operands[1], b)?])
        }
        &Prim::Kernel(Kernel::ScatterAdd(rows))
            if x.dtype() != x.dtype().accumulator()
                && x.shape()[0] == 1
                && x.shape()[1] < rows / 4
                && x.shape()[2] >= 16 =>
        {
            scatter_few(x, operands[1], rows)
        }
        Prim::Kernel(Kernel::Factor(_)) if spec.device.is_gpu() => {
            let copies =
                operands.iter().map(|x| x.to_device(Device::HOST)).collect::<Result<Vec<_>>>()?;
            eval(prim, &copies.iter().collect::<Vec<_>>())?.to_device(spec.device)
        }
        Prim::Kernel(kernel) => run(kernel, operands, spec),
    }
}

/// Adds up a few narrow rows among themselves, so that the many others are never widened.
fn scatter_few(updates: &Value, indices: &Value, rows: usize) -> Result<Value> {
    let owners = indices.owners(rows)?;
    // An index out of range gathers 0, and so has no owner either.
    let own = (&owners + 1.0).value()?.reshape([1, rows, 1])?.gather(indices)?;
    let places = (&own - 1.0).value()?.reshape(indices.shape())?;
    updates.scatter_add(&places, indices.size())?.gather(&owners)
}

/// What a reduction or a kernel gives for an empty operand. Most are sums.
fn of_nothing(prim: &Prim) -> i64 {
    match prim {
        Prim::Kernel(Kernel::Owners(_) | Kernel::BoxArgMax) => -1,
        Prim::Kernel(Kernel::Factor(Factor::Determinant | Factor::DeterminantSign)) => 1,
        _ => 0,
    }
}

/// A small part of a buffer is copied. Were it shared, it would keep the whole alive, and the next
/// write to its source would have to copy the whole.
fn window(x: &Value, window: &Layout, spec: Spec) -> Result<Value> {
    let whole = x.dense_tensor()?;
    let is_small = spec.bytes() * 4 < whole.buffer.bytes();
    let layout = Layout { offset: window.offset + whole.layout.offset, ..window.clone() };
    let part = Tensor { layout, ..whole };
    if is_small { value::copy(&part, spec) } else { rearranged(part, spec) }
}

/// Copying a few elements now costs less than keeping a recipe.
#[inline]
fn rearranged(tensor: Tensor, spec: Spec) -> Result<Value> {
    if spec.shape.size() <= 256 && !spec.device.is_gpu() && !tensor.layout.is_dense() {
        return value::copy(&tensor, spec);
    }
    Ok(Value::view(spec, tensor))
}

fn check(x: &Value, bounds: &Bounds) -> Result<Value> {
    if !x.device().is_gpu()
        && x.as_constant().is_none()
        && Cpu::lies_within(&x.narrow_tensor()?, bounds.low, bounds.high)
    {
        return Ok(x.clone());
    }
    let all: SmallVec<usize, 4> = (0..x.rank()).collect();
    for (fold, bound, unbounded) in
        [(Fold::Max, bounds.high, i64::MAX), (Fold::Min, bounds.low, i64::MIN)]
    {
        if bound != unbounded
            && let [Scalar::Int(extreme)] = reduce(x, fold, &all)?.to_scalars()?[..]
            && !(bounds.low..=bounds.high).contains(&extreme)
        {
            return Err(Error::new(bounds.complaint.replace("{}", &extreme.to_string())));
        }
    }
    Ok(x.clone())
}

/// Folds each run of adjacent axes in turn. The first consumes `x` without storing it.
fn reduce(x: &Value, fold: Fold, axes: &[usize]) -> Result<Value> {
    let mut result = x.widened()?;
    for run in axes.chunk_by(|a, b| a + 1 == *b).rev() {
        let (run, shape) = (run[0]..run[0] + run.len(), result.shape());
        let (outer, length, inner) = (
            shape.size_of(0..run.start),
            shape.size_of(run.clone()),
            shape.size_of(run.end..shape.rank()),
        );
        if length > 1 {
            let kept =
                Shape::from_fn(
                    shape.rank(),
                    |axis| if run.contains(&axis) { 1 } else { shape[axis] },
                );
            let (spec, reduction) =
                (result.spec().with_shape(kept), Reduction { fold, outer, length, inner });
            let mut buffer = spec.allocate()?;
            if value::is_small(result.spec()) {
                Cpu::fold(&result.dense_tensor()?, reduction, &mut buffer)
            } else {
                backend(spec.device)?.reduce(&compile(&[&result])?, reduction, &mut buffer)
            }?;
            result = Value::stored(spec, buffer);
        }
    }
    result.into_dtype(x.dtype())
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
        count => &(0..count).map(input).collect::<Result<Vec<_>>>()?,
    };
    let dtype = spec.dtype;
    spec.dtype = working(dtype);
    let mut buffer = spec.allocate()?;
    backend(spec.device)?.run(kernel, inputs, &mut buffer)?;
    Value::stored(spec, buffer).into_dtype(dtype)
}
