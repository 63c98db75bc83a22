//! What puts given elements in an array. The bindings wrap these by hand.

use super::creation::{placed, spec};
use crate::convert::{checked_cast, checked_constant};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{DType, Result, Spec, Value, ensure, error};

pub fn operators() -> Vec<Operator> {
    vec![
        placed(
            Operator::new("_array", "Makes an array of elements from the JVM.").data().optional(
                "shape",
                Type::Tuple,
                "The shape. By default, that of the elements.",
            ),
        )
        .run(|c| {
            let shape = if c.tuple("shape").is_empty() {
                c.input(0).shape().clone()
            } else {
                c.shape("shape")?
            };
            from_jvm(&c.input(0).reshape(&shape)?, &spec(c, shape))?.allocated()
        }),
        Operator::new("_set _assoc_at", "Converts one of its arguments for `out`.")
            .optional("array", Type::Array, "An array to broadcast.")
            .optional(
                "elements",
                Type::Array,
                "Elements from the JVM: flat, or in the shape of `out`.",
            )
            .optional("value", Type::Number, "One number throughout.")
            .elementwise()
            .run(set),
        Operator::new("_copy_to", "Converts an array for a device, or for `out`.")
            .data()
            .optional("ctx", Type::Device, "The device.")
            .elementwise()
            .run(|c| match &c.out {
                None => c.input(0).to_device(c.device_or("ctx", c.context.device)),
                Some(out) => convert(c.input(0), out),
            }),
    ]
}

fn convert(x: &Value, spec: &Spec) -> Result<Value> {
    checked_cast(x, spec.dtype)?.to_device(spec.device)
}

/// The JVM has no unsigned bytes, so its bytes stand for uint8 as they are.
fn from_jvm(elements: &Value, spec: &Spec) -> Result<Value> {
    let raw = (elements.dtype(), spec.dtype) == (DType::I8, DType::U8);
    convert(&if raw { elements.cast(DType::U8)? } else { elements.clone() }, spec)
}

fn set(call: &Call) -> Result<Value> {
    let spec = call.out.clone().ok_or_else(|| error!("needs an array to write to"))?;
    match (call.inputs(0), call.inputs(1), call.optional_scalar("value")) {
        ([array], ..) => {
            // As in NumPy, leading axes of length 1 may be left over.
            let spare = array
                .shape()
                .iter()
                .take(array.rank().saturating_sub(spec.shape.rank()))
                .take_while(|&&n| n == 1);
            convert(array, &spec)?
                .reshape(&array.shape()[spare.count()..])?
                .broadcast_to(&spec.shape)
        }
        (_, [elements], _) => {
            let shape = elements.shape();
            ensure!(
                shape.rank() <= 1 || *shape == spec.shape,
                "cannot write elements of shape {shape} to {}",
                spec.shape
            );
            from_jvm(&elements.reshape(&spec.shape)?, &spec)
        }
        (.., value) => checked_constant(
            spec,
            value.ok_or_else(|| error!("needs an array, a number or a vector"))?,
        ),
    }
}
