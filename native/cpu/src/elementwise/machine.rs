use super::load::load;
use super::{BLOCK, Lane};
use crate::threads::pieces;
use magnetite_ir::{Input, Layout, Program, Tensor};
use smallvec::{SmallVec, smallvec};
use std::ops::Range;

/// A program with a place chosen for each slot. Tasks share it.
pub struct Plan<'a, T> {
    program: &'a Program,
    sources: Vec<Source<'a, T>>,
    places: SmallVec<[Place; 16]>,
    registers: usize,
}

enum Source<'a, T> {
    Dense(&'a [T]),
    /// With its layout merged.
    Loaded(&'a Tensor, Layout),
    Constant(T),
    Output(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Read where it lies.
    Memory,
    Register(usize),
    Output(usize),
}

impl<'a, T: Lane> Plan<'a, T> {
    /// Steps that feed the first `stored` outputs write straight to them.
    pub fn new(program: &'a Program, stored: usize) -> Self {
        let sources = program.inputs.iter().map(|input| match input {
            Input::Tensor(x) if x.dtype == T::DTYPE && x.layout.is_dense() => {
                Source::Dense(x.elements())
            }
            Input::Tensor(x) => Source::Loaded(x, x.layout.merged()),
            Input::Constant(value) => Source::Constant(T::from_scalar(*value)),
            Input::Output(index) => Source::Output(*index),
        });
        let mut plan =
            Self { program, sources: sources.collect(), places: SmallVec::new(), registers: 0 };
        for index in 0..plan.sources.len() {
            let dense = matches!(plan.sources[index], Source::Dense(_));
            let place = if dense { Place::Memory } else { plan.new_register() };
            plan.places.push(place);
        }
        plan.place_steps(stored);
        plan
    }

    fn new_register(&mut self) -> Place {
        self.registers += 1;
        Place::Register(self.registers - 1)
    }

    /// A step never shares its place with its operands, nor with a slot that is still to be read.
    fn place_steps(&mut self, stored: usize) {
        let Program { inputs, steps, outputs, .. } = self.program;
        let mut last_reader: SmallVec<[usize; 16]> = smallvec![0; inputs.len() + steps.len()];
        for (index, step) in steps.iter().enumerate() {
            step.operands.iter().for_each(|&slot| last_reader[slot] = index);
        }
        let mut free: SmallVec<[Place; 8]> = SmallVec::new();
        for (index, step) in steps.iter().enumerate() {
            let output = outputs[..stored].iter().position(|&slot| slot == self.places.len());
            let place = output
                .map(Place::Output)
                .or_else(|| free.pop())
                .unwrap_or_else(|| self.new_register());
            self.places.push(place);
            for slot in step.operands {
                let spent =
                    slot >= inputs.len() && last_reader[slot] == index && !outputs.contains(&slot);
                if spent && !free.contains(&self.places[slot]) {
                    free.push(self.places[slot]);
                }
            }
        }
    }

    /// All of the output, if the program only reads it from memory.
    pub fn bare_input(&self) -> Option<&'a [T]> {
        match self.sources.get(self.program.outputs[0]) {
            Some(Source::Dense(elements)) => Some(elements),
            _ => None,
        }
    }
}

#[derive(Clone)]
#[repr(align(64))]
struct Register<T>([T; BLOCK]);

/// One task's registers.
pub struct Machine<'a, T> {
    plan: &'a Plan<'a, T>,
    registers: Vec<Register<T>>,
    /// Where each slot's elements for the current block are.
    slots: SmallVec<[*const T; 16]>,
}

impl<'a, T: Lane> Machine<'a, T> {
    pub fn new(plan: &'a Plan<'a, T>) -> Self {
        let mut registers = vec![Register([T::default(); BLOCK]); plan.registers];
        for (source, place) in plan.sources.iter().zip(&plan.places) {
            if let (Source::Constant(value), Place::Register(index)) = (source, place) {
                registers[*index].0.fill(*value);
            }
        }
        Self { plan, registers, slots: smallvec![std::ptr::null(); plan.places.len()] }
    }

    /// The first output at up to `BLOCK` positions, for a plan that stores none.
    #[inline(never)]
    pub fn block(&mut self, range: Range<usize>) -> &[T] {
        let length = range.len();
        self.run(range, &[]);
        // SAFETY: `run` left that many elements there, and the borrow of `self` keeps them.
        unsafe { std::slice::from_raw_parts(self.slots[self.plan.program.outputs[0]], length) }
    }

    /// Fills equally long parts of the outputs, which begin at position `start`.
    pub fn fill(&mut self, start: usize, parts: &mut [&mut [T]]) {
        let (plan, size) = (self.plan, parts[0].len());
        assert!(parts.iter().all(|part| part.len() == size));
        let mut cursors: SmallVec<[*mut T; 4]> =
            parts.iter_mut().map(|part| part.as_mut_ptr()).collect();
        let unwritten =
            |&(index, &slot): &(usize, &usize)| plan.places[slot] != Place::Output(index);
        let copies: SmallVec<[_; 4]> =
            plan.program.outputs.iter().enumerate().filter(unwritten).collect();
        for block in pieces(size, BLOCK) {
            self.run(start + block.start..start + block.end, &cursors);
            for &(index, &slot) in &copies {
                // SAFETY: the slot holds this block somewhere else, and the part has room for it.
                unsafe { cursors[index].copy_from_nonoverlapping(self.slots[slot], block.len()) }
            }
            cursors.iter_mut().for_each(|cursor| *cursor = cursor.wrapping_add(BLOCK));
        }
    }

    /// Evaluates every slot. Each of `outputs` has room for the range, and nothing else uses it.
    #[inline(always)]
    fn run(&mut self, range: Range<usize>, outputs: &[*mut T]) {
        let (plan, length, slots) = (self.plan, range.len(), &mut self.slots[..]);
        assert!(length <= BLOCK);
        let registers = self.registers.as_mut_ptr();
        let address = |place| match place {
            Place::Register(index) => registers.wrapping_add(index).cast::<T>(),
            Place::Output(index) => outputs[index],
            Place::Memory => unreachable!("only dense inputs stay in memory"),
        };
        // SAFETY: each place holds `length` elements, and the plan keeps the one that is written
        // apart from all that are read meanwhile.
        let write = |place| unsafe { std::slice::from_raw_parts_mut(address(place), length) };
        // SAFETY: as above; the pointer was set for this block, before any step that reads it.
        let read = |pointer: *const T| unsafe { std::slice::from_raw_parts(pointer, length) };

        let (input_places, step_places) = plan.places.split_at(plan.sources.len());
        for ((source, &place), slot) in plan.sources.iter().zip(input_places).zip(slots.iter_mut())
        {
            *slot = match source {
                Source::Dense(elements) => elements[range.clone()].as_ptr(),
                Source::Loaded(tensor, layout) => {
                    load(tensor, layout, range.start, write(place)).as_ptr()
                }
                Source::Constant(_) => address(place),
                Source::Output(index) => {
                    write(place).copy_from_slice(read(outputs[*index]));
                    address(place)
                }
            };
        }
        for (index, (step, &place)) in plan.program.steps.iter().zip(step_places).enumerate() {
            let [a, b, c] = step.operands;
            T::apply(step.op, read(slots[a]), read(slots[b]), read(slots[c]), write(place));
            slots[input_places.len() + index] = address(place);
        }
    }
}
