use super::feed::Feed;
use super::load::Reader;
use super::plan::{Place, Plan, Source, Stage};
use super::{BLOCK, Lane};
use crate::simd::{Ahead, Fence, copy_streaming, vectorized};
use pulp::{Simd, WithSimd};
use smallvec::SmallVec;
use std::ops::Range;

#[derive(Clone)]
#[repr(align(64))]
struct Register<T>([T; BLOCK]);

/// How results reach their outputs.
#[derive(Clone, Copy, PartialEq)]
pub enum Storing {
    Plain,
    /// Their lines are asked for early.
    Fetched,
    /// They are copied past the caches, unless the plan stores them.
    Streamed,
}

/// One task's registers.
pub struct Machine<'a, T> {
    plan: &'a Plan<'a, T>,
    /// Only `slots` and `feeds` address them.
    _registers: Vec<Register<T>>,
    /// The slots of the sources that are not constant, and how each is found.
    feeds: SmallVec<(usize, Feed<'a, T>), 4>,
    /// Where each slot's elements for the current block are. Only those of steps are written through.
    slots: SmallVec<*mut T, 16>,
}

impl<'a, T: Lane> Machine<'a, T> {
    pub fn new(plan: &'a Plan<'a, T>) -> Self {
        let mut registers = vec![Register([T::default(); BLOCK]); plan.registers];
        for (source, place) in plan.sources.iter().zip(&plan.places) {
            if let (Source::Constant(value), Place::Register(index)) = (source, place) {
                registers[*index].0.fill(*value);
            }
        }
        let first = registers.as_mut_ptr();
        let slots: SmallVec<_, _> = (plan.places.iter())
            .map(|place| match place {
                Place::Register(index) => first.wrapping_add(*index).cast(),
                Place::Memory | Place::Output(_) => std::ptr::null_mut(),
            })
            .collect();
        let feeds = (plan.sources.iter().enumerate())
            .filter_map(|(slot, source)| Some((slot, Feed::of(source, slots[slot])?)))
            .collect();
        Self { plan, _registers: registers, feeds, slots }
    }

    /// The reader of its one input, if it only converts or copies that.
    #[inline(always)]
    pub fn lone_reader(&mut self) -> Option<&mut Reader<'a>> {
        match (&mut self.feeds[..], &self.plan.program.outputs[..]) {
            ([(0, Feed::Loaded(reader, _) | Feed::Stretched { reader, .. })], [0]) => Some(reader),
            _ => None,
        }
    }

    /// Where some elements of its first input lie, if they do in order. They need not exist.
    #[inline(always)]
    pub fn ahead(&self, start: usize, count: usize) -> Ahead {
        match self.feeds.first() {
            Some((_, Feed::Dense(elements))) => {
                Ahead::of(elements.as_ptr().wrapping_add(start), count)
            }
            Some((_, Feed::Loaded(reader, _))) => reader.ahead(start, count),
            _ => Ahead::NONE,
        }
    }

    /// Fills equally long parts of the outputs, which begin at position `start`.
    #[inline(never)]
    pub fn fill(&mut self, start: usize, parts: &mut [&mut [T]], storing: Storing) {
        let (plan, size) = (self.plan, parts[0].len());
        assert!(
            parts.len() == plan.program.outputs.len()
                && parts.iter().all(|part| part.len() == size)
        );
        // A conversion or a copy needs no register.
        if let (Some(reader), 1..) = (self.lone_reader(), size) {
            return reader.copy(start, parts[0]);
        }
        let outputs: SmallVec<_, 4> = parts.iter_mut().map(|part| part.as_mut_ptr()).collect();
        let _fence = if storing == Storing::Streamed { Some(Fence) } else { None };
        let pass = Pass { range: start..start + size, outputs: &outputs, storing };
        if T::HAS_CHAINS {
            pulp::Arch::new().dispatch(Run(self, pass));
        } else {
            Run(self, pass).with_simd(pulp::Scalar);
        }
    }
}

/// Some positions, and where each output has room for them.
struct Pass<'a, T> {
    range: Range<usize>,
    outputs: &'a [*mut T],
    storing: Storing,
}

struct Run<'a, 'b, T>(&'b mut Machine<'a, T>, Pass<'b, T>);

impl<T: Lane> WithSimd for Run<'_, '_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Run(Machine { plan, feeds, slots, .. }, pass) = self;
        let (feeds, slots, outputs) = (&mut feeds[..], &mut slots[..], pass.outputs);
        let (stages, links) = (&plan.stages[..], &plan.links[..]);
        let (stored, copied) = (&plan.stored[..], &plan.copied[..]);
        let is_fetched = pass.storing == Storing::Fetched && plan.takes_any_block();
        let (mut start, is_blocked) =
            (pass.range.start, is_fetched || plan.program.steps.len() > 1);
        while start < pass.range.end {
            let length =
                if is_blocked { BLOCK } else { plan.reach(start) }.min(pass.range.end - start);
            let output = |index: usize| outputs[index].wrapping_add(start - pass.range.start);
            for &(index, slot) in stored {
                slots[slot] = output(index);
                if is_fetched {
                    Ahead::leading(slots[slot], BLOCK).fetch::<T>(BLOCK);
                }
            }
            for (slot, feed) in &mut *feeds {
                // SAFETY: nothing else addresses a source's register meanwhile, and an output has
                // room for the block apart from any register.
                let block = unsafe { feed.block(start..start + length, pass.range.end, output) };
                // Chains ask for what they read.
                if !T::HAS_CHAINS && plan.fetches && matches!(feed, Feed::Dense(_)) {
                    Ahead::leading(block, BLOCK).fetch::<T>(BLOCK);
                }
                slots[*slot] = block.cast_mut();
            }
            // SAFETY: every slot now has this block, where the plan says.
            unsafe {
                if length != BLOCK {
                    (0..plan.program.steps.len())
                        .for_each(|index| step(plan, slots, index, length));
                } else {
                    for stage in stages {
                        match stage {
                            Stage::Step(index) => step(plan, slots, *index, BLOCK),
                            Stage::Chain { first, links: own, last } => {
                                T::chain(simd, slots, *first, &links[own.clone()], slots[*last])
                            }
                        }
                    }
                }
            }
            for &(index, slot) in copied {
                // SAFETY: the slot holds this block somewhere else, and the output has room for it.
                // Nothing reads the output again before the fence.
                unsafe {
                    let (from, to) = (slots[slot], output(index));
                    if pass.storing != Storing::Streamed {
                        to.copy_from_nonoverlapping(from, length)
                    } else if T::HAS_CHAINS {
                        copy_streaming(simd, from, to, length)
                    } else {
                        // This loop has no instruction set of its own.
                        vectorized!(|simd| copy_streaming(simd, from, to, length))
                    }
                }
            }
            start += length;
        }
    }
}

/// # Safety
/// Each slot that the step names must point to `length` elements, placed as the plan says.
#[inline(always)]
unsafe fn step<T: Lane>(plan: &Plan<T>, slots: &[*mut T], index: usize, length: usize) {
    let step = &plan.program.steps[index];
    // SAFETY: the plan keeps the place that is written apart from those that are read.
    let ([a, b, c], out) = unsafe {
        (
            step.operands.map(|slot| std::slice::from_raw_parts(slots[slot], length)),
            std::slice::from_raw_parts_mut(slots[plan.sources.len() + index], length),
        )
    };
    T::apply(step.op, a, b, c, out);
}
