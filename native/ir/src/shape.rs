use crate::per_axis::{FEW, PerAxis};
use crate::{Result, bail, ensure};
use smallvec::SmallVec;
use std::fmt;
use std::ops::Range;

pub const MAX_RANK: usize = 32;

/// Far beyond any memory, and low enough that no count of bytes or offset can overflow.
const MAX_ELEMENTS: usize = 1 << 56;

pub type Axes = SmallVec<usize, 4>;

/// The length of each axis.
pub type Shape = PerAxis<usize>;

/// It wraps, since a shape is measured before it is checked.
#[inline(always)]
fn product(lengths: &[usize]) -> usize {
    lengths.iter().fold(1, |product, &length| product.wrapping_mul(length))
}

impl Shape {
    /// The number of elements.
    #[inline]
    pub fn size(&self) -> usize {
        self.many.as_deref().map_or_else(|| product(&self.few), product)
    }

    /// That along some adjacent axes.
    #[inline(always)]
    pub fn size_of(&self, axes: Range<usize>) -> usize {
        match &self.many {
            None => (0..FEW).fold(1, |size: usize, axis| {
                size.wrapping_mul(if axes.contains(&axis) { self.few[axis] } else { 1 })
            }),
            Some(many) => product(&many[axes]),
        }
    }

    /// Refuses a shape beyond the limits of rank and size.
    #[inline]
    pub fn check(&self) -> Result<()> {
        let is_modest =
            self.many.is_none() && self.few.iter().fold(0, |any, length| any | length) < 1 << 14;
        if is_modest { Ok(()) } else { self.check_fully() }
    }

    #[inline(never)]
    fn check_fully(&self) -> Result<()> {
        ensure!(
            self.rank() <= MAX_RANK,
            "{} axes are more than the limit of {MAX_RANK}",
            self.rank()
        );
        // Zeros count as ones, because strides multiply the other lengths regardless.
        let extent = self.iter().fold(1usize, |size, &length| size.saturating_mul(length.max(1)));
        ensure!(extent <= MAX_ELEMENTS, "the shape {self} has more than 2^56 elements");
        Ok(())
    }

    /// The axis that a user's number names; a negative one counts from the end.
    pub fn axis(&self, axis: i64) -> Result<usize> {
        let rank = self.rank() as i64;
        ensure!((-rank..rank).contains(&axis), "axis {axis} is out of range for the shape {self}");
        Ok(axis.rem_euclid(rank) as usize)
    }

    /// The distinct axes that a user's numbers name, in their order.
    pub fn axes(&self, axes: &[i64]) -> Result<Axes> {
        let mut found = Axes::new();
        for &axis in axes {
            let axis = self.axis(axis)?;
            ensure!(!found.contains(&axis), "{} names axis {axis} twice", Tuple(axes));
            found.push(axis);
        }
        Ok(found)
    }

    /// The element counts before, along and after an axis.
    #[inline]
    pub fn around(&self, axis: usize) -> [usize; 3] {
        [self.size_of(0..axis), self[axis], self.size_of(axis + 1..self.rank())]
    }

    /// Whether the two are equal once rank 0 is read as `(1)`.
    pub fn matches(&self, other: &Self) -> bool {
        self == other || matches!((&self[..], &other[..]), ([], [1]) | ([1], []))
    }

    /// The shape to which both stretch, with their last axes aligned.
    pub fn broadcast(&self, other: &Self) -> Result<Self> {
        let (long, short) = if self.rank() >= other.rank() { (self, other) } else { (other, self) };
        let mut common = long.clone();
        for (length, &other_length) in common.iter_mut().rev().zip(short.iter().rev()) {
            if *length == 1 {
                *length = other_length;
            } else if other_length != 1 && other_length != *length {
                bail!(
                    "cannot broadcast {self} with {other}: \
                     the lengths {length} and {other_length} differ and neither is 1"
                );
            }
        }
        Ok(common)
    }
}

impl Default for Shape {
    fn default() -> Self {
        [].into()
    }
}

impl From<&[usize]> for Shape {
    #[inline]
    fn from(lengths: &[usize]) -> Self {
        Self::from_fn(lengths.len(), |axis| lengths[axis])
    }
}

impl From<&Shape> for Shape {
    #[inline]
    fn from(shape: &Shape) -> Self {
        shape.clone()
    }
}

impl<const N: usize> From<[usize; N]> for Shape {
    fn from(lengths: [usize; N]) -> Self {
        Self::from(&lengths[..])
    }
}

impl TryFrom<&[i64]> for Shape {
    type Error = crate::Error;

    fn try_from(lengths: &[i64]) -> Result<Self> {
        ensure!(
            lengths.iter().all(|&n| n >= 0),
            "the shape {} has a negative length",
            Tuple(lengths)
        );
        let shape: Self = lengths.iter().map(|&n| n as usize).collect();
        shape.check()?;
        Ok(shape)
    }
}

impl FromIterator<usize> for Shape {
    fn from_iter<I: IntoIterator<Item = usize>>(lengths: I) -> Self {
        Self::from(&lengths.into_iter().collect::<Axes>()[..])
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Tuple(self).fmt(f)
    }
}

/// Prints numbers as a shape prints: `(1,2,3)`.
pub struct Tuple<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for Tuple<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<String> = self.0.iter().map(T::to_string).collect();
        write!(f, "({})", items.join(","))
    }
}
