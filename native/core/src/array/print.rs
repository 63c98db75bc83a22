//! An array as aligned rows and a line that describes it.

use super::Array;
use crate::sparse::Storage;
use crate::transform::tape;
use crate::{Context, Tape, Value};
use magnetite_ir::{DType, Element, Result, Scalar, Shape, with_element};

/// Past this many elements, long axes show only their ends.
const THRESHOLD: usize = 1000;
/// Past this many, a sparse array is not made dense to show its rows.
const SPARSE_THRESHOLD: usize = 1 << 20;
const EDGE: usize = 3;

impl Array {
    /// Never fails: an array whose values cannot be had prints as its description.
    pub fn render(&self, context: &Context) -> String {
        let spec = self.spec();
        let lengths: Vec<_> = spec.shape.iter().map(usize::to_string).collect();
        let shape = if lengths.is_empty() { "scalar".into() } else { lengths.join("x") };
        let dtype =
            if spec.dtype == DType::F32 { String::new() } else { format!(" {}", spec.dtype) };
        let mark = if tape::is_attached(self) { " with gradient" } else { "" };
        let is_dense = self.storage() == Storage::Dense;
        let storage = if is_dense { String::new() } else { format!(" {}", self.storage().name()) };
        let description = format!("NDArray {shape} @{}{dtype}{storage}{mark}", spec.device);
        if !is_dense && spec.shape.size() > SPARSE_THRESHOLD {
            return format!("<{description}>");
        }
        match self.rows(&context.with_tape(Tape::Paused)) {
            Ok(rows) => format!("{rows}\n<{description}>"),
            Err(_) if context.level.is_some() => format!("<{description}, traced>"),
            Err(cause) => format!("<{description}: {cause}>"),
        }
    }

    fn rows(&self, context: &Context) -> Result<String> {
        let layout = self.layout();
        if layout.shape.size() == 0 {
            return Ok("[]".into());
        }
        let whole = Self::whole(self.cell.clone()).read(context)?;
        let whole = whole.concrete()?;
        let shown = shown(&layout.shape);
        // Only the elements that are shown are read.
        let positions = Value::from_fn([1, shown.size()], |mut index| {
            (0..shown.rank()).rev().fold(layout.offset as i64, |position, axis| {
                let (along, count) = (index % shown[axis], shown[axis]);
                index /= count;
                let skipped =
                    if along < count.div_ceil(2) { 0 } else { layout.shape[axis] - count };
                position + (along + skipped) as i64 * layout.strides[axis] as i64
            })
        })?;
        let elements =
            whole.reshape([1, whole.size(), 1])?.gather(&positions.to_device(whole.device())?)?;
        let texts: Vec<_> =
            elements.to_scalars()?.into_iter().map(|x| number(x, whole.dtype())).collect();
        Ok(nest(&align(&texts), &shown, &layout.shape, 0))
    }
}

/// How many entries of each axis to show. With many axes, the outer ones give way first.
fn shown(shape: &Shape) -> Shape {
    let mut shown = shape.clone();
    if shape.size() > THRESHOLD {
        shown.iter_mut().for_each(|length| *length = (*length).min(2 * EDGE));
    }
    for axis in 0..shape.rank() {
        if shown.size() > 2 * THRESHOLD {
            shown[axis] = 1;
        }
    }
    shown
}

/// The fewest digits that identify the number in its dtype.
fn number(x: Scalar, dtype: DType) -> String {
    match x {
        Scalar::Int(n) if dtype == DType::Bool => (n != 0).to_string(),
        Scalar::Float(value) if value.is_finite() => {
            let round =
                |digits: usize| format!("{value:.digits$e}").parse().ok().map(Scalar::Float);
            let is_same = |rounded: &Scalar| with_element!(dtype, T => T::from_scalar(*rounded).to_scalar() == x);
            let whole = x.is_whole_in(DType::F32);
            (0..17).filter_map(round).find(is_same).filter(|_| !whole).unwrap_or(x).to_string()
        }
        _ => x.to_string(),
    }
}

/// Pads numbers so that their decimal points line up.
fn align(texts: &[String]) -> Vec<String> {
    let parts: Vec<_> =
        texts.iter().map(|text| text.split_at(text.find('.').unwrap_or(text.len()))).collect();
    let (left, right) =
        parts.iter().fold((0, 0), |(l, r), (whole, rest)| (whole.len().max(l), rest.len().max(r)));
    parts.iter().map(|(whole, rest)| format!("{whole:>left$}{rest:<right$}")).collect()
}

fn nest(texts: &[String], shown: &Shape, shape: &Shape, axis: usize) -> String {
    if axis == shape.rank() {
        return texts[0].clone();
    }
    let mut items: Vec<_> = texts
        .chunks(texts.len() / shown[axis])
        .map(|part| nest(part, shown, shape, axis + 1))
        .collect();
    if shown[axis] < shape[axis] {
        items.insert(shown[axis].div_ceil(2), "...".into());
    }
    let inner_axes = shape.rank() - 1 - axis;
    let separator = if inner_axes == 0 {
        " ".into()
    } else {
        "\n".repeat(inner_axes.min(2)) + &" ".repeat(axis + 1)
    };
    format!("[{}]", items.join(&separator))
}
