use super::load::load;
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
    registers: Vec<Register<T>>,
    /// Where each slot's elements for the current block are. Only those of steps are written through.
    slots: SmallVec<*mut T, 16>,
    /// Where the current block of each output is. Nothing else uses it.
    outputs: SmallVec<*mut T, 4>,
}

impl<'a, T: Lane> Machine<'a, T> {
    pub fn new(plan: &'a Plan<'a, T>) -> Self {
        let mut registers = vec![Register([T::default(); BLOCK]); plan.registers];
        for (source, place) in plan.sources.iter().zip(&plan.places) {
            if let (Source::Constant(value), Place::Register(index)) = (source, place) {
                registers[*index].0.fill(*value);
            }
        }
        let mut machine =
            Self { plan, registers, slots: SmallVec::new(), outputs: SmallVec::new() };
        machine.slots = plan.places.iter().map(|&place| machine.register(place)).collect();
        machine
    }

    /// Null for a place that is not a register.
    #[inline(always)]
    fn register(&mut self, place: Place) -> *mut T {
        match place {
            Place::Register(index) => self.registers.as_mut_ptr().wrapping_add(index).cast(),
            Place::Memory | Place::Output(_) => std::ptr::null_mut(),
        }
    }

    /// The first output at up to `BLOCK` positions, for a plan that stores none.
    #[inline(never)]
    pub fn block(&mut self, range: Range<usize>) -> &[T] {
        let (length, slot) = (range.len(), self.plan.program.outputs[0]);
        assert!(length <= BLOCK && !matches!(self.plan.places[slot], Place::Output(_)));
        self.run(range);
        // SAFETY: `run` left that many elements there, and the borrow of `self` keeps them.
        unsafe { std::slice::from_raw_parts(self.slots[slot], length) }
    }

    /// Fills equally long parts of the outputs, which begin at position `start`. Those that the plan
    /// does not store are copied, past the caches if `streaming`.
    pub fn fill(&mut self, start: usize, parts: &mut [&mut [T]], streaming: bool) {
        let (plan, size) = (self.plan, parts[0].len());
        assert!(
            parts.len() == plan.program.outputs.len()
                && parts.iter().all(|part| part.len() == size)
        );
        self.outputs = parts.iter_mut().map(|part| part.as_mut_ptr()).collect();
        let (stored, copied): (SmallVec<_, 4>, SmallVec<_, 4>) =
            (plan.program.outputs.iter().enumerate())
                .partition(|&(index, &slot)| plan.places[slot] == Place::Output(index));
        let _fence = if streaming { Some(stream::Fence) } else { None };
        for block in pieces(size, BLOCK) {
            for &(index, &slot) in &stored {
                self.slots[slot] = self.outputs[index];
            }
            self.run(start + block.start..start + block.end);
            for &(index, &slot) in &copied {
                let (from, to) = (self.slots[slot], self.outputs[index]);
                // SAFETY: the slot holds this block somewhere else, and the part has room for it.
                // Nothing reads the part again before the fence.
                unsafe {
                    if streaming {
                        stream::copy(from, to, block.len())
                    } else {
                        to.copy_from_nonoverlapping(from, block.len())
                    }
                }
            }
            self.outputs.iter_mut().for_each(|output| *output = output.wrapping_add(BLOCK));
        }
    }

    /// Evaluates the outputs' slots at up to `BLOCK` positions.
    #[inline(always)]
    fn run(&mut self, range: Range<usize>) {
        let (plan, length) = (self.plan, range.len());
        for (index, source) in plan.sources.iter().enumerate() {
            let mut register = || {
                // SAFETY: it has a register of its own, which nothing else addresses meanwhile.
                unsafe { std::slice::from_raw_parts_mut(self.register(plan.places[index]), length) }
            };
            self.slots[index] = match source {
                Source::Constant(_) => continue,
                Source::Dense(elements) => elements[range.clone()].as_ptr().cast_mut(),
                Source::Loaded(tensor, layout) => {
                    load(tensor, layout, range.start, register()).as_ptr().cast_mut()
                }
                Source::Output(output) => {
                    let register = register().as_mut_ptr();
                    // SAFETY: the output has room for the block, apart from any register.
                    unsafe { register.copy_from_nonoverlapping(self.outputs[*output], length) };
                    register
                }
            };
        }
        let block = Block { plan, slots: &self.slots, length };
        if T::HAS_CHAINS && length == BLOCK && !plan.links.is_empty() {
            pulp::Arch::new().dispatch(block);
        } else {
            (0..plan.program.steps.len()).for_each(|index| block.step(index));
        }
    }
}

/// Slots that each point to `length` elements, placed as the plan says.
struct Block<'a, T> {
    plan: &'a Plan<'a, T>,
    slots: &'a [*mut T],
    length: usize,
}

impl<T: Lane> Block<'_, T> {
    #[inline(always)]
    fn step(&self, index: usize) {
        let step = &self.plan.program.steps[index];
        // SAFETY: the plan keeps the place that is written apart from those that are read.
        let ([a, b, c], out) = unsafe {
            (
                step.operands.map(|slot| std::slice::from_raw_parts(self.slots[slot], self.length)),
                std::slice::from_raw_parts_mut(
                    self.slots[self.plan.sources.len() + index],
                    self.length,
                ),
            )
        };
        T::apply(step.op, a, b, c, out);
    }
}

impl<T: Lane> WithSimd for Block<'_, T> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        assert_eq!(self.length, BLOCK);
        for stage in &self.plan.stages {
            match stage {
                Stage::Step(index) => self.step(*index),
                // SAFETY: the block is whole, and two places are the same or apart.
                Stage::Chain { first, links, last } => unsafe {
                    T::chain(
                        simd,
                        self.slots,
                        *first,
                        &self.plan.links[links.clone()],
                        self.slots[*last],
                    )
                },
            }
        }
    }
}
