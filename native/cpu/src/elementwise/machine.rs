use super::load::Reader;
use super::plan::{Place, Plan, Source, Stage};
use super::{BLOCK, Lane, stream};
use crate::threads::pieces;
use pulp::{Simd, WithSimd};
use smallvec::SmallVec;
use std::ops::Range;

#[derive(Clone)]
#[repr(align(64))]
struct Register<T>([T; BLOCK]);

/// One task's registers.
pub struct Machine<'a, T> {
    plan: &'a Plan<'a, T>,
    /// Only `slots` and `feeds` address them.
    _registers: Vec<Register<T>>,
    /// The slots of the sources that are not constant, and how each is found.
    feeds: SmallVec<(usize, Feed<'a, T>), 4>,
    /// Where each slot's elements for the current block are. Only those of steps are written through.
    slots: SmallVec<*mut T, 16>,
    /// Where the current block of each output is. Nothing else uses it.
    outputs: SmallVec<*mut T, 4>,
}

/// A pointer here is to a register of the source's own.
enum Feed<'a, T> {
    Dense(&'a [T]),
    Repeating(&'a [T], usize),
    Loaded(Reader<'a>, *mut T),
    Output(usize, *mut T),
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
        let mut feeds = SmallVec::new();
        for (slot, source) in plan.sources.iter().enumerate() {
            let feed = match source {
                Source::Constant(_) => continue,
                Source::Dense(elements) => Feed::Dense(elements),
                Source::Repeating(elements, period) => Feed::Repeating(elements, *period),
                Source::Loaded(x, layout) => Feed::Loaded(Reader::new(x, layout), slots[slot]),
                Source::Output(output) => Feed::Output(*output, slots[slot]),
            };
            feeds.push((slot, feed));
        }
        Self { plan, _registers: registers, feeds, slots, outputs: SmallVec::new() }
    }

    /// The first output at up to `BLOCK` positions, for a plan that stores none.
    #[inline(always)]
    pub fn block(&mut self, range: Range<usize>) -> &[T] {
        if let Some(elements) = self.plan.bare_input() {
            return &elements[range];
        }
        let (length, slot) = (range.len(), self.plan.program.outputs[0]);
        assert!(length <= BLOCK && !matches!(self.plan.places[slot], Place::Output(_)));
        self.run(Pass { range, stored: &[], copied: &[], is_streaming: false });
        // SAFETY: `run` left that many elements there, and the borrow of `self` keeps them.
        unsafe { std::slice::from_raw_parts(self.slots[slot], length) }
    }

    /// Fills equally long parts of the outputs, which begin at position `start`. Those that the plan
    /// does not store are copied, past the caches if `is_streaming`.
    pub fn fill(&mut self, start: usize, parts: &mut [&mut [T]], is_streaming: bool) {
        let (plan, size) = (self.plan, parts[0].len());
        assert!(
            parts.len() == plan.program.outputs.len()
                && parts.iter().all(|part| part.len() == size)
        );
        self.outputs = parts.iter_mut().map(|part| part.as_mut_ptr()).collect();
        let (stored, copied): (SmallVec<_, 4>, SmallVec<_, 4>) =
            (plan.program.outputs.iter().copied().enumerate())
                .partition(|&(index, slot)| plan.places[slot] == Place::Output(index));
        let _fence = if is_streaming { Some(stream::Fence) } else { None };
        self.run(Pass {
            range: start..start + size,
            stored: &stored,
            copied: &copied,
            is_streaming,
        });
    }

    #[inline(never)]
    fn run(&mut self, pass: Pass) {
        if T::HAS_CHAINS {
            pulp::Arch::new().dispatch(Run(self, pass));
        } else {
            Run(self, pass).with_simd(pulp::Scalar);
        }
    }
}

/// Some positions, and the outputs that have room for them, each with its slot.
struct Pass<'a> {
    range: Range<usize>,
    stored: &'a [(usize, usize)],
    copied: &'a [(usize, usize)],
    is_streaming: bool,
}

struct Run<'a, 'b, T>(&'b mut Machine<'a, T>, Pass<'b>);

impl<T: Lane> WithSimd for Run<'_, '_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Run(Machine { plan, feeds, slots, outputs, .. }, pass) = self;
        let (feeds, slots, outputs) = (&mut feeds[..], &mut slots[..], &outputs[..]);
        let (stages, links) = (&plan.stages[..], &plan.links[..]);
        for block in pieces(pass.range.len(), BLOCK) {
            let (start, length) = (pass.range.start + block.start, block.len());
            let output = |index: usize| outputs[index].wrapping_add(block.start);
            for &(index, slot) in pass.stored {
                slots[slot] = output(index);
            }
            for (slot, feed) in &mut *feeds {
                // SAFETY: nothing else addresses a source's register meanwhile, and an output has
                // room for the block apart from any register.
                slots[*slot] = unsafe {
                    match feed {
                        Feed::Dense(elements) => elements[start..][..length].as_ptr(),
                        Feed::Repeating(elements, period) => {
                            elements[start % *period..][..length].as_ptr()
                        }
                        Feed::Loaded(reader, register) => reader
                            .read(start, std::slice::from_raw_parts_mut(*register, length))
                            .as_ptr(),
                        Feed::Output(index, register) => {
                            register.copy_from_nonoverlapping(output(*index), length);
                            *register
                        }
                    }
                }
                .cast_mut();
            }
            if length < BLOCK {
                (0..plan.program.steps.len()).for_each(|index| step(plan, slots, index, length));
            } else {
                for stage in stages {
                    match stage {
                        Stage::Step(index) => step(plan, slots, *index, BLOCK),
                        // SAFETY: the block is whole, and two places are the same or apart.
                        Stage::Chain { first, links: own, last } => unsafe {
                            T::chain(simd, slots, *first, &links[own.clone()], slots[*last])
                        },
                    }
                }
            }
            for &(index, slot) in pass.copied {
                // SAFETY: the slot holds this block somewhere else, and the output has room for it.
                // Nothing reads the output again before the fence.
                unsafe {
                    if pass.is_streaming {
                        stream::copy(slots[slot], output(index), length)
                    } else {
                        output(index).copy_from_nonoverlapping(slots[slot], length)
                    }
                }
            }
        }
    }
}

/// Each slot that the step names must point to `length` elements, placed as the plan says.
#[inline(always)]
fn step<T: Lane>(plan: &Plan<T>, slots: &[*mut T], index: usize, length: usize) {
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
