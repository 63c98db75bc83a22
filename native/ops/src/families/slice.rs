use super::reorder::image;
use crate::compose::select;
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::{Index, Result, Tuple, Value, bail, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("slice crop", "Gives a copy of a range of each of the first axes. A negative end counts from the back, a gap is open, and all are clamped.")
            .data()
            .required("begin", Type::Ends, "Where each range starts.")
            .required("end", Type::Ends, "Where each stops, which is left out.")
            .optional("step", Type::Ends, "The step of each, which may be negative; 1 by default.")
            .example("[[1 2 3] [4 5 6]]; begin=[1 0]; end=[2 3]; step=[1 2]")
            .run(slice),
        Operator::new("slice_axis", "Gives a copy of a range of one axis. A negative end counts from the back.")
            .data()
            .required("axis", Type::Int, "The axis.")
            .required("begin", Type::Int, "Where the range starts.")
            .placed("end", Type::Int, "Where it stops, which is left out. By default, at the end.")
            .example("[[1 2 3] [4 5 6]]; axis=1; begin=1")
            .run(|c| {
                let (x, axis) = (c.input(0), c.input(0).shape().axis(c.int("axis"))?);
                let length = x.shape()[axis] as i64;
                let given = [c.int("begin"), c.optional_int("end").unwrap_or(length)];
                let [begin, end] = given.map(|at| if at < 0 { at + length } else { at });
                ensure!(0 <= begin && begin <= end && end <= length, "{} is no range of axis {axis} of {}", Tuple(&given), x.shape());
                x.slice(axis, begin as usize..end as usize)
            }),
        Operator::new("slice_like", "Gives a copy of the start of each axis, as long as another array's.")
            .data()
            .input("shape_like", "An array of which only the shape matters.")
            .optional("axes", Type::Tuple, "The axes to shorten. By default all are.")
            .example("[[1 2 3] [4 5 6]]; [[0 0]]")
            .run(slice_like),
        Operator::new("Crop", "Cuts a rectangle out of each image.")
            .required("data", Type::Arrays, "Images of shape (batch, channels, height, width), and perhaps others whose size to take.")
            .placed("num_args", Type::Int, "The number of inputs.")
            .default("offset", Type::Tuple, "(0,0)", "The rectangle's top and left.")
            .default("h_w", Type::Tuple, "(0,0)", "Its height and width, if there is one input.")
            .flag("center_crop", false, "Whether it lies in the middle instead.")
            .example("[[[[1 2] [3 4]]]]; offset=[1 0]; h_w=[1 2]")
            .run(crop),
    ]
}

fn slice(call: &Call) -> Result<Value> {
    let [begin, end, step] = ["begin", "end", "step"].map(|name| call.list(name));
    ensure!(
        end.len() == begin.len() && (step.is_empty() || step.len() == begin.len()),
        "begin, end and step must be equally long, not {}, {} and {}",
        begin.len(),
        end.len(),
        step.len()
    );
    let range = |axis| {
        let [start, stop, step] = [begin, end, step].map(|list| {
            list.get(axis).copied().flatten().and_then(|n: magnetite_core::Scalar| n.to_whole())
        });
        Index::Range { start, stop, step: step.unwrap_or(1) }
    };
    select(call.input(0), &(0..begin.len()).map(range).collect::<Vec<_>>())
}

fn slice_like(call: &Call) -> Result<Value> {
    let (x, like) = (call.input(0), call.input(1).shape());
    let named = x.shape().axes(call.tuple("axes"))?;
    let mut index = vec![Index::ALL; x.rank()];
    for axis in (0..x.rank()).filter(|axis| named.is_empty() || named.contains(axis)) {
        let fits = like.get(axis).is_some_and(|&length| length <= x.shape()[axis])
            && (!named.is_empty() || like.rank() == x.rank());
        ensure!(fits, "cannot shorten axis {axis} of {} to that of {like}", x.shape());
        index[axis] = Index::Range { start: None, stop: Some(like[axis] as i64), step: 1 };
    }
    select(x, &index)
}

fn crop(call: &Call) -> Result<Value> {
    let (mut x, [.., height, width]) = (call.input(0).clone(), image(call.input(0))?);
    let size = match call.counted_inputs("num_args")? {
        [_] => call.shape("h_w")?,
        [_, like] => image(like)?[2..].into(),
        more => bail!("takes one or two arrays, not {}", more.len()),
    };
    let offset = call.shape("offset")?;
    ensure!(
        size.rank() == 2 && offset.rank() == 2,
        "h_w {size} and offset {offset} need two entries each"
    );
    for (side, length) in [height, width].into_iter().enumerate() {
        let start = if call.flag("center_crop") {
            length.saturating_sub(size[side]) / 2
        } else {
            offset[side]
        };
        ensure!(
            size[side] > 0 && start + size[side] <= length,
            "{size} at offset {offset} is no part of an image of ({height},{width})"
        );
        x = x.slice(2 + side, start..start + size[side])?;
    }
    Ok(x)
}
