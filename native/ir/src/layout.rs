use crate::Shape;
use crate::per_axis::PerAxis;
use smallvec::SmallVec;
use std::ops::Range;

type Strides = PerAxis<isize>;

/// Maps each index of a shape to a position in a flat sequence of elements.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub shape: Shape,
    pub strides: Strides,
    pub offset: usize,
}

impl Layout {
    /// Row-major order with no gaps.
    #[inline(always)]
    pub fn dense(shape: impl Into<Shape>) -> Self {
        let shape = shape.into();
        let rank = shape.rank();
        let strides = Strides::from_fn(
            rank,
            #[inline(always)]
            |axis| shape.size_of(axis + 1..rank) as isize,
        );
        Self { shape, strides, offset: 0 }
    }

    #[inline]
    pub fn is_dense(&self) -> bool {
        let mut expected = 1isize;
        let is_in_order = self.axes().rev().all(|(length, stride)| {
            let fits = length == 1 || stride == expected;
            expected = expected.wrapping_mul(length as isize);
            fits
        });
        is_in_order || self.shape.size() == 0
    }

    /// Whether it is a broadcast along some axis.
    #[inline]
    pub fn repeats(&self) -> bool {
        self.axes().any(|(length, stride)| length > 1 && stride == 0)
    }

    #[inline]
    fn axes(&self) -> impl DoubleEndedIterator<Item = (usize, isize)> {
        self.shape.iter().copied().zip(self.strides.iter().copied())
    }

    #[inline(always)]
    fn of(rank: usize, offset: usize, axis: impl Fn(usize) -> (usize, isize)) -> Self {
        Self {
            shape: Shape::from_fn(rank, |index| axis(index).0),
            strides: Strides::from_fn(rank, |index| axis(index).1),
            offset,
        }
    }

    pub fn permuted(&self, axes: &[usize]) -> Self {
        Self::of(axes.len(), self.offset, |axis| (self.shape[axes[axis]], self.strides[axes[axis]]))
    }

    /// Stretches axes of length 1, and adds leading ones, to reach `shape`.
    pub fn broadcast(&self, shape: &Shape) -> Self {
        let own = |axis: usize| {
            (axis + self.shape.rank()).checked_sub(shape.rank()).filter(|&own| self.shape[own] != 1)
        };
        Self::of(shape.rank(), self.offset, |axis| {
            (shape[axis], own(axis).map_or(0, |own| self.strides[own]))
        })
    }

    /// Keeps `count` entries of an axis: `start`, `start + step` and so on.
    pub fn sliced(mut self, axis: usize, start: usize, count: usize, step: isize) -> Self {
        if count > 0 && self.shape.size() > 0 {
            self.offset = self.offset.wrapping_add_signed(start as isize * self.strides[axis]);
        }
        if count > 1 {
            self.strides[axis] *= step;
        }
        self.shape[axis] = count;
        self
    }

    pub fn inserting(mut self, axis: usize, length: usize, stride: isize) -> Self {
        self.shape = self.shape.inserting(axis, length);
        self.strides = self.strides.inserting(axis, stride);
        self
    }

    pub fn without(mut self, axis: usize) -> Self {
        self.shape = self.shape.without(axis);
        self.strides = self.strides.without(axis);
        self
    }

    /// The same positions in the same order, under as few axes as can express them.
    pub fn merged(&self) -> Self {
        let mut axes: SmallVec<(usize, isize), 4> = SmallVec::new();
        for (length, stride) in self.axes().filter(|&(length, _)| length != 1) {
            match axes.last_mut() {
                Some(outer) if outer.1 == stride * length as isize => {
                    *outer = (outer.0 * length, stride)
                }
                _ => axes.push((length, stride)),
            }
        }
        if axes.is_empty() {
            axes.push((1, 1));
        }
        Self::of(axes.len(), self.offset, |axis| axes[axis])
    }

    /// The same positions in the same order under another shape, if strides can express that.
    pub fn reshaped(&self, shape: &Shape) -> Option<Self> {
        let mut layout = Self { offset: self.offset, ..Self::dense(shape) };
        if self.is_dense() {
            return Some(layout);
        }
        // Each new axis, from the last, takes its length out of one merged axis.
        let merged = self.merged();
        let mut sources = merged.axes().rev();
        let (mut left, mut stride) = (1, 1);
        for axis in (0..shape.rank()).rev().filter(|&axis| shape[axis] != 1) {
            if left == 1 {
                (left, stride) = sources.next()?;
            }
            if left % shape[axis] != 0 {
                return None;
            }
            layout.strides[axis] = stride;
            left /= shape[axis];
            stride *= shape[axis] as isize;
        }
        Some(layout)
    }

    /// The position of the element that comes `index`th in row-major order.
    #[inline]
    pub fn position(&self, mut index: usize) -> usize {
        self.axes().rev().fold(self.offset, |position, (length, stride)| {
            let along = index % length;
            index /= length;
            position.wrapping_add_signed(along as isize * stride)
        })
    }

    /// Splits a row-major range of elements into stretches of the last axis.
    #[inline]
    pub fn runs(&self, range: Range<usize>) -> Runs<'_> {
        let axis = |from_end: usize| self.axes().nth_back(from_end).unwrap_or((1, 0));
        let ((width, stride), (_, row_stride)) = (axis(0), axis(1));
        Runs { layout: self, width, stride, row_stride, range, along: width, row: 0, rows_left: 0 }
    }
}

/// Yields the position and the length of each stretch. See [`Layout::runs`].
#[derive(Clone)]
pub struct Runs<'a> {
    pub layout: &'a Layout,
    pub width: usize,
    /// The distance between the elements of a stretch.
    pub stride: isize,
    /// The distance between the rows that [`Self::next_rows`] gives together.
    pub row_stride: isize,
    range: Range<usize>,
    /// How much of `row` lies behind.
    along: usize,
    row: usize,
    /// The rows that follow `row` at a fixed stride. They are found without dividing.
    rows_left: usize,
}

impl Runs<'_> {
    /// Turns to another range. That costs nothing if it starts where the last one ended.
    #[inline(always)]
    pub fn turn_to(&mut self, range: Range<usize>) {
        if range.start != self.range.start {
            (self.along, self.rows_left) = (self.width, 0);
        }
        self.range = range;
    }

    /// The next stretch with the whole rows that follow it at a fixed stride: its position, and
    /// their number and length.
    #[inline(always)]
    pub fn next_rows(&mut self) -> Option<(usize, [usize; 2])> {
        let (position, length) = self.next()?;
        let has_more = length == self.width && self.range.len() >= length;
        // Some processors take as long to divide as to copy the rows.
        let more = self.rows_left.min(match has_more {
            false => 0,
            true if length.is_power_of_two() => self.range.len() >> length.trailing_zeros(),
            true => self.range.len() / length,
        });
        self.row = self.row.wrapping_add_signed(more as isize * self.row_stride);
        self.rows_left -= more;
        self.range.start += more * length;
        Some((position, [1 + more, length]))
    }
}

impl Layout {
    /// For the `index`th element: where its row starts, its place there, and how many rows follow
    /// at a fixed stride.
    fn find_row(&self, index: usize) -> [usize; 3] {
        let (mut axes, mut rest) = (self.axes().rev(), index);
        let mut take = |length: usize| {
            let along;
            // Some processors divide slowly, even where the quotient is 0.
            (rest, along) = if rest < length { (0, rest) } else { (rest / length, rest % length) };
            along
        };
        let along = axes.next().map_or(0, |(width, _)| take(width));
        let (height, stride) = axes.next().unwrap_or((1, 0));
        let down = take(height);
        let row = axes.fold(down as isize * stride, |row, (length, stride)| {
            row + take(length) as isize * stride
        });
        [self.offset.wrapping_add_signed(row), along, height - 1 - down]
    }
}

impl Iterator for Runs<'_> {
    type Item = (usize, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, usize)> {
        if self.range.is_empty() {
            return None;
        }
        if self.along == self.width {
            if self.rows_left == 0 {
                [self.row, self.along, self.rows_left] = self.layout.find_row(self.range.start);
            } else {
                self.row = self.row.wrapping_add_signed(self.row_stride);
                (self.along, self.rows_left) = (0, self.rows_left - 1);
            }
        }
        let position = self.row.wrapping_add_signed(self.along as isize * self.stride);
        let length = self.range.len().min(self.width - self.along);
        self.along += length;
        self.range.start += length;
        Some((position, length))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn positions(layout: &Layout) -> Vec<usize> {
        (0..layout.shape.size()).map(|index| layout.position(index)).collect()
    }

    fn samples() -> [Layout; 4] {
        let whole = Layout::dense([2, 3, 4]);
        [
            whole.permuted(&[2, 0, 1]),
            whole.clone().sliced(2, 3, 2, -2),
            whole.clone().sliced(1, 1, 2, 1),
            Layout::dense([3, 1]).broadcast(&[2, 3, 2].into()),
        ]
    }

    #[test]
    fn runs_visit_any_range_in_row_major_order() {
        for layout in samples() {
            let (all, merged) = (positions(&layout), layout.merged());
            let stride = *merged.strides.last().unwrap();
            for start in 0..all.len() {
                let visited: Vec<_> = (merged.runs(start..all.len()))
                    .flat_map(|(at, n)| {
                        (0..n as isize).map(move |i| at.wrapping_add_signed(i * stride))
                    })
                    .collect();
                assert_eq!(visited, all[start..]);
            }
        }
    }

    #[test]
    fn reshaping_keeps_the_order_or_declines() {
        let [transposed, reversed, rows, _] = samples();
        for (layout, shape) in
            [(&transposed, [2, 2, 6]), (&reversed, [6, 1, 2]), (&rows, [2, 4, 2])]
        {
            assert_eq!(positions(&layout.reshaped(&shape.into()).unwrap()), positions(layout));
        }
        assert_eq!(transposed.reshaped(&[24].into()), None);
        assert_eq!(rows.reshaped(&[4, 4].into()).map(|l| positions(&l)), None);
    }
}
