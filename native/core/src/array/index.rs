use magnetite_ir::{Layout, Result, ensure};

/// What to take from one axis, as in NumPy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Index {
    /// One entry, without the axis.
    At(i64),
    /// Its ends are clamped to the axis.
    Range { start: Option<i64>, stop: Option<i64>, step: i64 },
    /// Adds an axis of length 1.
    New,
    /// All of the axes that the other entries leave.
    Ellipsis,
}

impl Index {
    pub const ALL: Self = Self::Range { start: None, stop: None, step: 1 };

    /// The part of a layout that an index names.
    pub fn select(mut layout: Layout, index: &[Self]) -> Result<Layout> {
        let shape = layout.shape.clone();
        let named =
            index.iter().filter(|entry| matches!(entry, Self::At(_) | Self::Range { .. })).count();
        ensure!(
            named <= shape.rank(),
            "the index has {named} entries, but the shape {shape} has {} axes",
            shape.rank()
        );
        ensure!(
            index.iter().filter(|entry| **entry == Self::Ellipsis).count() <= 1,
            "the index has more than one ellipsis"
        );
        // The next axis of the result, and of the original.
        let (mut axis, mut source) = (0, 0);
        for entry in index {
            match *entry {
                Self::At(at) => {
                    let length = shape[source] as i64;
                    ensure!(
                        (-length..length).contains(&at),
                        "index {at} is out of range for axis {source} of the shape {shape}"
                    );
                    layout =
                        layout.sliced(axis, at.rem_euclid(length) as usize, 1, 1).without(axis);
                    source += 1;
                }
                Self::Range { start, stop, step } => {
                    let (start, count) = clamp(start, stop, step, shape[source] as i64)?;
                    layout = layout.sliced(axis, start, count, step as isize);
                    (axis, source) = (axis + 1, source + 1);
                }
                Self::New => {
                    layout = layout.inserting(axis, 1, 0);
                    layout.shape.check()?;
                    axis += 1;
                }
                Self::Ellipsis => {
                    (axis, source) = (axis + shape.rank() - named, source + shape.rank() - named)
                }
            }
        }
        Ok(layout)
    }
}

/// The first entry of a range and the number of its entries.
fn clamp(start: Option<i64>, stop: Option<i64>, step: i64, length: i64) -> Result<(usize, usize)> {
    ensure!(step != 0, "a range's step cannot be 0");
    let (from, to) = if step > 0 { (0, length) } else { (length - 1, -1) };
    let place = |end: Option<i64>, open| {
        end.map_or(open, |end| {
            (if end < 0 { end + length } else { end }).clamp(from.min(to), from.max(to))
        })
    };
    let (start, stop) = (place(start, from), place(stop, to));
    let distance = ((stop - start) * step.signum()).max(0) as u64;
    Ok((start.max(0) as usize, distance.div_ceil(step.unsigned_abs()) as usize))
}
