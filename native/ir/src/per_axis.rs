use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut, Range};

/// Something for each axis. A few are held in place and padded with ones, so that small calls
/// copy, compare and multiply them with no loop.
#[derive(Clone, Eq)]
pub struct PerAxis<T> {
    rank: usize,
    pub(crate) few: [T; FEW],
    /// All of them, if there are more.
    pub(crate) many: Option<Box<[T]>>,
}

pub(crate) const FEW: usize = 4;

impl<T: Copy + From<u8>> PerAxis<T> {
    #[inline(always)]
    pub fn from_fn(rank: usize, mut entry: impl FnMut(usize) -> T) -> Self {
        let mut few = [T::from(1); FEW];
        if rank > FEW {
            return Self { rank, few, many: Some((0..rank).map(entry).collect()) };
        }
        for (axis, slot) in few.iter_mut().enumerate() {
            if axis < rank {
                *slot = entry(axis);
            }
        }
        Self { rank, few, many: None }
    }

    #[inline]
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// These entries with others in place of a range of axes.
    #[inline]
    pub fn splice(&self, axes: Range<usize>, entries: &[T]) -> Self {
        let (before, after) = (&self[..axes.start], &self[axes.end..]);
        Self::from_fn(before.len() + entries.len() + after.len(), |axis| {
            match axis.checked_sub(before.len()) {
                None => before[axis],
                Some(axis) if axis < entries.len() => entries[axis],
                Some(axis) => after[axis - entries.len()],
            }
        })
    }

    #[inline]
    pub fn with(&self, axis: usize, entry: T) -> Self {
        let mut changed = self.clone();
        changed[axis] = entry;
        changed
    }

    #[inline]
    pub fn without(&self, axis: usize) -> Self {
        self.splice(axis..axis + 1, &[])
    }

    #[inline]
    pub fn inserting(&self, axis: usize, entry: T) -> Self {
        self.splice(axis..axis, &[entry])
    }
}

impl<T: PartialEq> PartialEq for PerAxis<T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.rank == other.rank && self.few == other.few && self.many == other.many
    }
}

impl<T: Hash> Hash for PerAxis<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self[..].hash(state);
    }
}

impl<T: fmt::Debug> fmt::Debug for PerAxis<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

impl<T> Deref for PerAxis<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        self.few.get(..self.rank).unwrap_or_else(|| self.many.as_deref().unwrap_or_default())
    }
}

impl<T> DerefMut for PerAxis<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        self.few
            .get_mut(..self.rank)
            .unwrap_or_else(|| self.many.as_deref_mut().unwrap_or_default())
    }
}

#[test]
fn entries_are_the_same_whether_few_or_many() {
    for rank in 1..2 * FEW {
        let entries = PerAxis::from_fn(rank, |axis| axis + 2);
        for axis in 0..rank {
            let fewer = entries.without(axis);
            assert!(fewer.iter().copied().eq((2..rank + 2).filter(|&entry| entry != axis + 2)));
            assert_eq!(fewer.inserting(axis, axis + 2), entries);
            assert_ne!(fewer.inserting(rank - 1, 1), fewer);
            assert_eq!(entries.with(axis, 1).size(), fewer.size());
            assert_eq!(entries.around(axis).iter().product::<usize>(), entries.size());
        }
    }
}
