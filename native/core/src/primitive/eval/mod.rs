//! What each primitive does to untraced values.

mod kernel;
mod reduce;

use super::{Bounds, Prim};
use crate::{Spec, Value, backend, backends, sparse, value};
use magnetite_cpu::Cpu;
use magnetite_ir::{
    Device, Element, Error, Factor, Fold, Kernel, Layout, Result, Scalar, Tensor, with_element,
};
use smallvec::SmallVec;

#[inline]
pub fn eval(prim: &Prim, operands: &[&Value]) -> Result<Value> {
    match prim {
        Prim::Cut(_) | Prim::Custom(_) => Ok(operands[0].clone()),
        Prim::Reshape(shape) if let Some(reshaped) = operands[0].dense_as(shape) => Ok(reshaped),
        Prim::Cast(dtype) if let Some(cast) = value::cast_now(operands[0], *dtype) => cast,
        // Each read of a view comes here, and needs none of the checks below.
        Prim::Window(layout) if operands[0].is_computed() && layout.shape.size() > 0 => {
            window(operands[0], layout, operands[0].spec().with_shape(&layout.shape))
        }
        &Prim::Kernel(Kernel::MatMul(transposes))
            if let Some(product) = kernel::small_product(operands[0], operands[1], transposes) =>
        {
            product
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
        Prim::Concat(axis) => Value::filled(&spec, |buffer| {
            let (whole, mut start) = (Layout::dense(&spec.shape), 0);
            for part in operands.iter().filter(|part| part.size() > 0) {
                let length = part.shape()[*axis];
                backend.copy(
                    &part.tensor()?,
                    buffer,
                    &whole.clone().sliced(*axis, start, length, 1),
                )?;
                start += length;
            }
            Ok(())
        }),
        _ if operands.iter().any(|operand| operand.size() == 0) => {
            Ok(Value::constant(spec, of_nothing(prim)))
        }
        Prim::Reduce(fold, axes) => reduce::eval(x, *fold, axes, &spec),
        Prim::Kernel(kernel) => kernel::eval(kernel, operands, spec),
    }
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
            && let [Scalar::Int(extreme)] = reduce::by_runs(x, fold, &all)?.to_scalars()?[..]
            && !(bounds.low..=bounds.high).contains(&extreme)
        {
            return Err(Error::new(bounds.complaint.replace("{}", &extreme.to_string())));
        }
    }
    Ok(x.clone())
}
