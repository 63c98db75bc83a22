use super::reduce::along;
use crate::compose::{as_indices, take_along};
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::{DType, MapOp, Maths, Result, Value, ensure};

fn ordering(name: &'static str, doc: &str) -> Operator {
    Operator::new(name, format!("{doc} NaN is the largest, and equals keep their order."))
        .data()
        .int(
            "axis",
            "-1",
            "The axis to order along. If it is given as nothing, the array is flattened.",
        )
}

pub fn operators() -> Vec<Operator> {
    const RISING: &str = "Whether the smallest comes first.";
    const DTYPE: &str =
        "The dtype of indices. By default it is float32, or int64 if that could not hold them all.";
    vec![
        ordering("sort", "Sorts along an axis.").flag("is_ascend", true, RISING).example("[3 1 2]").run(|c| {
            let (x, axis) = along(c.input(0), c.int_unless_nothing("axis"))?;
            x.sort(axis, !c.flag("is_ascend"))
        }),
        ordering("argsort", "Gives the indices that would sort along an axis.")
            .flag("is_ascend", true, RISING)
            .optional("dtype", Type::DType, DTYPE)
            .example("[3 1 2]")
            .run(|c| {
                let (x, axis, order) = order(c, 0)?;
                indices(c, &order, x.shape()[axis])
            }),
        ordering("topk", "Finds the `k` largest elements along an axis, in order.")
            .int("k", "1", "How many. Less than 1 means all.")
            .default("ret_typ", Type::Choice(&["both", "indices", "mask", "value"]), "indices", "What to give. `both` is the values and then the indices; `mask` has the input's shape, with ones at their places.")
            .flag("is_ascend", false, "Whether to find the smallest instead.")
            .optional("dtype", Type::DType, DTYPE)
            .example("[3 1 5]; k=2; ret_typ=both")
            .run_many(top),
    ]
}

/// The array, its axis, and the positions of the first `count` along that, or of all for 0.
fn order(call: &Call, count: usize) -> Result<(Value, usize, Value)> {
    let (x, axis) = along(call.input(0), call.int_unless_nothing("axis"))?;
    let length = x.shape()[axis];
    ensure!(
        count <= length,
        "k is {count}, but there are {length} elements along axis {axis} of {}",
        x.shape()
    );
    let order =
        x.arg_sort(axis, !call.flag("is_ascend"), if count == 0 { length } else { count })?;
    Ok((x, axis, order))
}

fn indices(call: &Call, order: &Value, length: usize) -> Result<Value> {
    let indices =
        as_indices(order.clone(), length.saturating_sub(1), call.dtype_or("dtype", DType::F32))?;
    let wanted = call.dtype_or("dtype", indices.dtype());
    ensure!(
        indices.dtype() == wanted,
        "{wanted} cannot hold every index of an axis of length {length}"
    );
    Ok(indices)
}

fn top(call: &Call) -> Result<Outputs> {
    let (x, axis, order) = order(call, call.int("k").max(0) as usize)?;
    let (length, last) = (x.shape()[axis], x.rank() - 1);
    Ok(match call.choice("ret_typ") {
        "value" => [take_along(&x, axis, &order)?].into(),
        "indices" => [indices(call, &order, length)?].into(),
        "both" => [take_along(&x, axis, &order)?, indices(call, &order, length)?].into(),
        _ => {
            let others = x.shape().without(axis);
            let owners = order
                .move_axis(axis, last)?
                .reshape([others.size(), order.shape()[axis]])?
                .owners(length)?;
            let mask = owners.combine(MapOp::Ne, -1.0).value()?.cast(x.dtype())?;
            [mask
                .reshape(others.inserting(last, length))?
                .move_axis(last, axis)?
                .reshape(call.input(0).shape())?]
            .into()
        }
    })
}
