//! Functions that bring their own backward pass.

use super::reverse::{conform, pull_back};
use crate::primitive::{Callback, Prim, Unique, bind};
use crate::{Context, Maths, Spec, Value};
use magnetite_ir::{DType, Result, ensure};
use std::sync::Arc;

/// The `outputs` of a function of the detached `inputs`, with `backward` as their derivative by
/// those. It takes the inputs, the outputs and a cotangent for each output, and gives a cotangent
/// for each input. Whatever else the function read is differentiated as usual.
pub fn with_backward(
    inputs: &[Value],
    outputs: &[Value],
    backward: Arc<Callback>,
) -> Result<Vec<Value>> {
    let (floats, others): (Vec<_>, Vec<_>) = outputs.iter().partition(|y| y.dtype().is_float());
    if floats.is_empty() || !inputs.iter().any(Value::is_traced) {
        return Ok(outputs.to_vec());
    }
    let (packing, count) =
        (Packing(outputs.iter().map(|y| y.spec().clone()).collect()), inputs.len());
    let (packed, unpacking) = (Packing::pack(&floats)?, packing.clone());
    let rule = move |context: &Context, values: &[Value]| {
        let (inputs, [others @ .., y, g]) = values.split_at(count) else {
            unreachable!("`Prim::Custom` gives those")
        };
        let zeros: Vec<_> = others.iter().map(|y| y.like(0)).collect();
        let found = backward(
            context,
            &[inputs, &packing.unpack(y, others)?, &packing.unpack(g, &zeros)?].concat(),
        )?;
        ensure!(
            found.len() == count,
            "the backward function gave {} gradients for {count} inputs",
            found.len()
        );
        let gradients = inputs.iter().zip(found).enumerate().map(|(index, (x, gradient))| {
            if x.dtype().is_float() {
                conform(&format!("gradient of input {index}"), &gradient, x.spec())
            } else {
                Ok(x.like(0))
            }
        });
        gradients.chain(zeros.into_iter().map(Ok)).collect()
    };
    let operands: Vec<_> =
        [&packed].into_iter().chain(inputs).chain(others.iter().copied()).collect();
    let y = bind(&Prim::Custom(Unique(Arc::new(rule))), &operands)?;
    unpacking.unpack(&y, &others.into_iter().cloned().collect::<Vec<_>>())
}

/// A primitive has one result, so several float outputs travel as one vector. These are the specs of all.
#[derive(Clone)]
struct Packing(Vec<Spec>);

impl Packing {
    fn pack(floats: &[&Value]) -> Result<Value> {
        let [first, _, ..] = floats else { return Ok(floats[0].clone()) };
        let dtype =
            if floats.iter().any(|y| y.dtype() == DType::F64) { DType::F64 } else { DType::F32 };
        let flat =
            floats.iter().map(|y| y.reshape([y.size()])?.cast(dtype)?.to_device(first.device()));
        Value::concat(&flat.collect::<Result<Vec<_>>>()?.iter().collect::<Vec<_>>(), 0)
    }

    /// `others` are the outputs that are not floats.
    fn unpack(&self, packed: &Value, others: &[Value]) -> Result<Vec<Value>> {
        let (alone, mut others, mut end) = (self.0.len() == others.len() + 1, others.iter(), 0);
        let output = |spec: &Spec| match spec.dtype.is_float() {
            false => Ok(others.next().expect("they were counted").clone()),
            true if alone => Ok(packed.clone()),
            true => {
                end += spec.shape.size();
                let flat = packed.slice(0, end - spec.shape.size()..end)?;
                flat.reshape(&spec.shape)?.cast(spec.dtype)?.to_device(spec.device)
            }
        };
        self.0.iter().map(output).collect()
    }
}

/// The cotangents of the operands of [`Prim::Custom`] after its first.
pub(super) fn vjp(
    context: &Context,
    backward: &Callback,
    operands: &[&Value],
    y: &Value,
    g: &Value,
) -> Result<Vec<Value>> {
    backward(context, &operands[1..].iter().copied().chain([y, g]).cloned().collect::<Vec<_>>())
}

/// The backward function is linear in its cotangent, so pulling back through it transposes it.
pub(super) fn jvp(
    context: &Context,
    backward: &Callback,
    operands: &[&Value],
    y: &Value,
    tangents: &[Option<&Value>],
) -> Result<Value> {
    if tangents[1..].iter().all(Option::is_none) {
        return Ok(tangents[0].expect("there is a tangent").clone());
    }
    let linear = |inside: &Context, g: &[Value]| vjp(inside, backward, operands, y, &g[0]);
    let tangent = pull_back(context, &[y.like(0)], &[true], linear, &tangents[1..])?.remove(0);
    tangents[0].map_or(Ok(tangent.clone()), |own| (own + tangent).value())
}
