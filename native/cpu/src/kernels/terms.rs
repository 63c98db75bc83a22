//! What a fold or a kernel of rows reads: stored elements, or an expression that is computed
//! a stretch at a time.

use super::fold::{self, Combine, LANES};
use crate::elementwise::{self, BLOCK, Lane, Machine, Plan, Storing, halves};
use crate::math::Number;
use crate::simd::{Ahead, Aligned, CACHED_BYTES};
use crate::threads::pieces;
use bytemuck::{cast, cast_slice, cast_slice_mut};
use magnetite_ir::{DType, Program, Tensor, f16};
use smallvec::SmallVec;
use std::ops::Range;

/// How much of an expression is computed at once.
pub const STRETCH: usize = 8 * BLOCK;
/// So few elements are copied whole sooner than a plan is made for them.
const UNPLANNED: usize = 4 * STRETCH;

#[derive(Clone, Copy)]
pub enum Terms<'a, T> {
    Stored(&'a [T]),
    Planned(&'a Plan<'a, T>),
}

impl<'a, T: Lane> Terms<'a, T> {
    /// A plan's one output.
    pub fn of_plan(plan: &'a Plan<'a, T>) -> Self {
        plan.bare_input().map_or(Self::Planned(plan), Self::Stored)
    }

    /// Lends a tensor's elements in row-major order, converted.
    #[inline]
    pub fn of<R>(x: &Tensor, read: impl FnOnce(Terms<T>) -> R) -> R {
        if x.dtype == T::DTYPE && x.layout.is_dense() {
            read(Terms::Stored(x.elements()))
        } else if let size @ ..=UNPLANNED = x.layout.shape.size() {
            let mut all: SmallVec<T, 64> = smallvec::from_elem(T::default(), size);
            elementwise::convert(x, &mut all);
            read(Terms::Stored(&all))
        } else {
            let program = Program { dtype: T::DTYPE, ..Program::reading(x.clone()) };
            read(Terms::Planned(&Plan::new(&program, 1)))
        }
    }

    /// Lends those of up to three tensors.
    pub fn of_each<R>(tensors: &[Tensor], read: &mut dyn FnMut(&[Terms<T>]) -> R) -> R {
        let [first, rest @ ..] = tensors else { return read(&[]) };
        Terms::of(first, |terms| {
            Terms::of_each(rest, &mut |later| {
                let mut all = [terms; 3];
                all[1..=later.len()].copy_from_slice(later);
                read(&all[..=later.len()])
            })
        })
    }
}

/// One task's way to the terms.
pub enum Values<'a, T> {
    Stored(&'a [T]),
    /// With the terms that it was last asked for, and their range.
    Computed(Box<Machine<'a, T>>, Aligned<T>, Range<usize>),
}

impl<'a, T: Lane> Values<'a, T> {
    #[inline]
    pub fn new(terms: Terms<'a, T>) -> Self {
        match terms {
            Terms::Stored(elements) => Self::Stored(elements),
            Terms::Planned(plan) => {
                Self::Computed(Machine::new(plan).into(), Aligned::default(), 0..0)
            }
        }
    }

    /// Where some of them come from, if that is one run. They need not exist.
    #[inline(always)]
    pub fn ahead(&self, start: usize, count: usize) -> Ahead {
        match self {
            Self::Stored(elements) => Ahead::of(elements.as_ptr().wrapping_add(start), count),
            Self::Computed(machine, ..) => machine.ahead(start, count),
        }
    }

    /// Unless they are stored, they should be few enough to stay in a cache.
    #[inline(always)]
    pub fn at(&mut self, range: Range<usize>) -> &[T] {
        let halves = self.halves();
        match self {
            Self::Stored(elements) => &elements[range],
            Self::Computed(machine, room, held) => {
                let room = room.of(range.len());
                if *held != range {
                    match halves {
                        Some(all) => halves::widen(&all[range.clone()], cast_slice_mut(room)),
                        None => machine.fill(range.start, &mut [room], Storing::Plain),
                    }
                    *held = range;
                }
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
        if let Some(all) = self.halves()
            && halves::accumulate(cast_slice_mut(totals), &all[range.clone()], combine)
        {
            return;
        }
        for row in self.at(range).chunks(totals.len()) {
            fold::accumulate::<T, C>(totals, row);
        }
    }

    /// Deals the whole rounds of any range to the lanes.
    #[inline(always)]
    pub fn deal<C: Combine<T>>(&mut self, mut range: Range<usize>, lanes: &mut [T; LANES])
    where
        T: Number,
    {
        if let Some(all) = self.halves() {
            let (blocks, rest) = all[range.clone()].as_chunks::<{ 4 * LANES }>();
            if halves::each_widened(
                blocks,
                #[inline(always)]
                |block| fold::deal::<T, C>(lanes, cast_slice(block), Ahead::NONE),
            ) {
                range.start = range.end - rest.len();
            }
        }
        let is_far = matches!(self, Self::Stored(all) if size_of_val(*all) > 2 * CACHED_BYTES);
        for stretch in pieces(range.len(), STRETCH) {
            let values = self.at(range.start + stretch.start..range.start + stretch.end);
            let ahead =
                if is_far { Ahead::leading(values.as_ptr(), values.len()) } else { Ahead::NONE };
            fold::deal::<T, C>(lanes, values, ahead);
        }
    }

    /// All the terms, if they are dense float16 read as float32.
    #[inline(always)]
    fn halves(&mut self) -> Option<&'a [f16]> {
        match self {
            Self::Computed(machine, ..) if T::DTYPE == DType::F32 => machine.lone_reader()?.dense(),
            _ => None,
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
