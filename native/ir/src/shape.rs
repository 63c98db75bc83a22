use crate::{Result, bail, ensure};
use smallvec::SmallVec;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

pub const MAX_RANK: usize = 32;

/// Far beyond any memory, and low enough that no count of bytes or offset can overflow.
const MAX_ELEMENTS: usize = 1 << 56;

pub type Axes = SmallVec<usize, 4>;

/// Builds an entry for each axis. For a few, this takes no loop of unknown length and no `memcpy`,
/// which would cost a small call more than its arithmetic does.
#[inline(always)]
pub(crate) fn per_axis<T: Copy + Default>(
    rank: usize,
    mut entry: impl FnMut(usize) -> T,
) -> SmallVec<T, 4> {
    if rank > 4 {
        return (0..rank).map(entry).collect();
    }
    let mut few = [T::default(); 4];
    for (axis, slot) in few.iter_mut().enumerate() {
        if axis < rank {
            *slot = entry(axis);
        }
    }
    SmallVec::inline_with_length(few, rank)
}

/// `SmallVec` clones element by element.
#[inline(always)]
pub(crate) fn copied<T: Copy>(entries: &SmallVec<T, 4>) -> SmallVec<T, 4> {
    if entries.spilled() {
        return entries.clone();
    }
    // SAFETY: it owns no memory, and its elements are `Copy`.
    unsafe { std::ptr::read(entries) }
}

/// Most arrays have too few axes to repay entering a loop.
#[inline(always)]
pub(crate) fn product(lengths: &[usize]) -> usize {
    #[inline(never)]
    fn of_many(lengths: &[usize]) -> usize {
        lengths.iter().fold(1, |product, &length| product.wrapping_mul(length))
    }
    match *lengths {
        [] => 1,
        [a] => a,
        [a, b] => a.wrapping_mul(b),
        [a, b, c] => a.wrapping_mul(b).wrapping_mul(c),
        _ => of_many(lengths),
    }
}

/// The length of each axis.
#[derive(Debug, Default, Eq)]
pub struct Shape(Axes);

impl PartialEq for Shape {
    // Slices would call `memcmp`.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.rank() == other.rank() && self.iter().zip(other.iter()).all(|(a, b)| a == b)
    }
}

impl Hash for Shape {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl Shape {
    #[inline(always)]
    pub fn from_fn(rank: usize, length: impl FnMut(usize) -> usize) -> Self {
        Self(per_axis(rank, length))
    }

    /// The number of elements.
    #[inline]
    pub fn size(&self) -> usize {
        product(self)
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.0.len()
    }

    /// Refuses a shape beyond the limits of rank and size.
    #[inline]
    pub fn check(&self) -> Result<()> {
        let is_modest = self.rank() <= 3 && self.iter().take(3).all(|&length| length < 1 << 18);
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
        [product(&self[..axis]), self[axis], product(&self[axis + 1..])]
    }

    /// This shape with `lengths` in place of a range of axes.
    #[inline]
    pub fn splice(&self, axes: std::ops::Range<usize>, lengths: &[usize]) -> Self {
        let (before, after) = (&self[..axes.start], &self[axes.end..]);
        Self::from_fn(before.len() + lengths.len() + after.len(), |axis| {
            match axis.checked_sub(before.len()) {
                None => before[axis],
                Some(axis) => {
                    if axis < lengths.len() {
                        lengths[axis]
                    } else {
                        after[axis - lengths.len()]
                    }
                }
            }
        })
    }

    pub fn with(&self, axis: usize, length: usize) -> Self {
        self.splice(axis..axis + 1, &[length])
    }

    pub fn without(&self, axis: usize) -> Self {
        self.splice(axis..axis + 1, &[])
    }

    pub fn inserting(&self, axis: usize, length: usize) -> Self {
        self.splice(axis..axis, &[length])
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

impl Clone for Shape {
    #[inline]
    fn clone(&self) -> Self {
        Self(copied(&self.0))
    }
}

impl Deref for Shape {
    type Target = [usize];

    #[inline]
    fn deref(&self) -> &[usize] {
        &self.0
    }
}

impl DerefMut for Shape {
    fn deref_mut(&mut self) -> &mut [usize] {
        &mut self.0
    }
}

impl From<&[usize]> for Shape {
    #[inline]
    fn from(lengths: &[usize]) -> Self {
        Self::from_fn(lengths.len(), |axis| lengths[axis])
    }
}

impl From<&Shape> for Shape {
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
        Self(lengths.into_iter().collect())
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
