//! What a fold reads: stored elements, or an expression that is computed a stretch at a time.

use super::fold::{self, Combine};
use crate::elementwise::{self, BLOCK, Lane, Machine, Plan, accumulate_halves};
use crate::math::Number;
use crate::simd::{Ahead, CACHED_BYTES};
use bytemuck::{cast, cast_slice_mut};
use magnetite_ir::{DType, Program, Tensor};
use smallvec::SmallVec;
use std::ops::Range;

/// How much of an expression is computed at once.
pub const STRETCH: usize = 8 * BLOCK;

#[derive(Clone, Copy)]
pub enum Terms<'a, T> {
    Stored(&'a [T]),
    Planned(&'a Plan<'a, T>),
}

impl<T: Lane> Terms<'_, T> {
    /// Lends a tensor's elements in row-major order, converted.
    #[inline]
    pub fn of(x: &Tensor, read: impl FnOnce(Terms<T>)) {
        if x.dtype == T::DTYPE && x.layout.is_dense() {
            read(Terms::Stored(x.elements()))
        } else if let size @ ..=STRETCH = x.layout.shape.size() {
            let mut all: SmallVec<T, 64> = smallvec::from_elem(T::default(), size);
            elementwise::convert(x, &mut all);
            read(Terms::Stored(&all))
        } else {
            let program = Program { dtype: T::DTYPE, ..Program::reading(x.clone()) };
            read(Terms::Planned(&Plan::new(&program, 1)))
        }
    }
}

/// One task's way to the terms.
pub enum Values<'a, T> {
    Stored(&'a [T]),
    /// With room for a stretch.
    Computed(Box<Machine<'a, T>>, Vec<T>),
}

impl<'a, T: Lane> Values<'a, T> {
    #[inline]
    pub fn new(terms: Terms<'a, T>) -> Self {
        match terms {
            Terms::Stored(elements) => Self::Stored(elements),
            Terms::Planned(plan) => {
                let room = vec![T::default(); STRETCH.min(plan.program.size) + 64];
                Self::Computed(Machine::new(plan).into(), room)
            }
        }
    }

    /// At most a stretch, unless they are stored.
    #[inline(always)]
    pub fn at(&mut self, range: Range<usize>) -> &[T] {
        match self {
            Self::Stored(elements) => &elements[range],
            Self::Computed(machine, room) => {
                let first = room.as_ptr().align_offset(64);
                let room = &mut room[first..][..range.len()];
                machine.fill(range.start, &mut [room], false);
                room
            }
        }
    }

    /// Combines the rows of such a range into as many totals, in turn. The last may be cut short.
    #[inline(always)]
    pub fn accumulate<C: Combine<T>>(&mut self, range: Range<usize>, totals: &mut [T])
    where
        T: Number,
    {
        let combine = |a: f32, b: f32| cast(C::combine(cast(a), cast(b)));
        if let (Self::Computed(machine, _), DType::F32) = (&mut *self, T::DTYPE)
            && let Some(halves) = machine.lone_reader().and_then(|reader| reader.dense())
            && accumulate_halves(cast_slice_mut(totals), &halves[range.clone()], combine)
        {
            return;
        }
        for row in self.at(range).chunks(totals.len()) {
            fold::accumulate::<T, C>(totals, row);
        }
    }

    /// The memory to ask for while the terms of a range are folded.
    #[inline(always)]
    pub fn ahead_of(&mut self, range: Range<usize>) -> Ahead {
        match self {
            Self::Stored(all) if size_of_val(*all) > 2 * CACHED_BYTES => {
                Ahead::leading(all[range.start..].as_ptr(), range.len())
            }
            Self::Stored(_) => Ahead::NONE,
            Self::Computed(machine, _) => machine
                .lone_reader()
                .map_or(Ahead::NONE, |reader| reader.ahead(range.end, range.len())),
        }
    }

    /// Lends whole rows from row `first`, each of at most a stretch, with their results.
    #[inline(always)]
    pub fn by_rows<R>(
        &mut self,
        first: usize,
        length: usize,
        results: &mut [R],
        work: impl Fn(&[T], &mut [R]),
    ) {
        let count = if let Self::Stored(_) = self { results.len() } else { STRETCH / length };
        for (index, results) in results.chunks_mut(count).enumerate() {
            let start = (first + index * count) * length;
            work(self.at(start..start + results.len() * length), results);
        }
    }
}
