use super::chain::Link;
use super::feed::GATHERED;
use super::load::Reader;
use super::{BLOCK, Lane};
use crate::simd::fetches_unasked;
use crate::threads::pieces;
use magnetite_ir::{Input, Layout, Program, Tensor};
use smallvec::SmallVec;
use std::ops::Range;

/// Longer rows hold most blocks whole, which are then read where they lie.
const LONGEST_PERIOD: usize = 8 * BLOCK;

/// A smaller input is likely to be in the second-level cache, and is not worth asking for early.
const NEAR_BYTES: usize = 128 << 10;

/// A program with a place chosen for each slot. Tasks share it.
pub struct Plan<'a, T> {
    pub program: &'a Program,
    pub sources: Vec<Source<'a, T>>,
    pub places: SmallVec<Place, 16>,
    pub registers: usize,
    /// Whether to ask early for the lines of dense inputs.
    pub fetches: bool,
    /// Every step, in order.
    pub stages: SmallVec<Stage, 8>,
    pub links: SmallVec<(Link, usize), 8>,
    /// The outputs that a step writes straight to, and the others, each with its slot.
    pub stored: SmallVec<(usize, usize), 4>,
    pub copied: SmallVec<(usize, usize), 4>,
}

pub enum Source<'a, T> {
    Dense(&'a [T]),
    /// With its layout merged.
    Loaded(&'a Tensor, Layout),
    /// The same for a broadcast of short rows, which is gathered several blocks at a time.
    Stretched(&'a Tensor, Layout),
    /// A broadcast that repeats itself with this period, written out for at least a block longer.
    Repeating(Vec<T>, usize),
    /// Long unbroken rows, with their layout merged.
    Rows(&'a [T], Layout),
    /// An element for each long row, and the length of those.
    Column(&'a [T], usize),
    Constant(T),
    Output(usize),
}

impl<'a, T: Lane> Source<'a, T> {
    /// One step that is stored at once `is_free` of blocks.
    fn strided(x: &'a Tensor, is_free: bool) -> Self {
        let (layout, size) = (x.layout.merged(), x.layout.shape.size());
        let period = size / layout.shape[0].max(1);
        if is_free && x.dtype == T::DTYPE {
            match layout.strides[..] {
                [_, 1] if period > LONGEST_PERIOD => {
                    return Self::Rows(x.buffer.elements(), layout);
                }
                [1, 0] if period >= BLOCK => {
                    return Self::Column(&x.buffer.elements()[layout.offset..], period);
                }
                _ => {}
            }
        }
        // Several short periods count as one, so that no block passes two.
        let period = BLOCK.next_multiple_of(period.max(1));
        let length = (period + if is_free { (size / 64).clamp(BLOCK, 4 * BLOCK) } else { BLOCK })
            .next_multiple_of(BLOCK);
        if layout.strides[0] != 0 || period > LONGEST_PERIOD || size < 4 * length {
            let is_stretched = layout.strides.contains(&0)
                && matches!(
                    (&layout.shape[..], &layout.strides[..]),
                    ([_, .., ..BLOCK], [.., 1]) | ([_, .., ..GATHERED], [.., 0])
                );
            return if is_stretched { Self::Stretched(x, layout) } else { Self::Loaded(x, layout) };
        }
        let (mut reader, register) = (Reader::new(x, &layout), &mut [T::default(); BLOCK]);
        let mut elements = Vec::with_capacity(length);
        for block in pieces(length, BLOCK) {
            elements.extend_from_slice(reader.read(block.start, &mut register[..block.len()]));
        }
        Self::Repeating(elements, period)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Read where it lies.
    Memory,
    Register(usize),
    Output(usize),
}

pub enum Stage {
    Step(usize),
    /// Takes one slot through some of the plan's links, to another.
    Chain {
        first: usize,
        links: Range<usize>,
        last: usize,
    },
}

impl<'a, T: Lane> Plan<'a, T> {
    /// Steps that feed the first `stored` outputs write straight to them.
    pub fn new(program: &'a Program, stored: usize) -> Self {
        let is_free = stored > 0
            && program.steps.len() == 1
            && program.inputs.iter().all(|x| matches!(x, Input::Tensor(_)));
        let sources = program.inputs.iter().map(|input| match input {
            Input::Tensor(x) if x.dtype == T::DTYPE && x.layout.is_dense() => {
                Source::Dense(x.elements())
            }
            Input::Tensor(x) => Source::strided(x, is_free),
            Input::Constant(value) => Source::Constant(T::from_scalar(*value)),
            Input::Output(index) => Source::Output(*index),
        });
        // Where lines come unasked, asking only holds up the stores of a pass that does little else.
        let is_hindered = stored == 0 && program.steps.len() == 1 && fetches_unasked();
        let mut plan = Self {
            program,
            sources: sources.collect(),
            places: SmallVec::new(),
            registers: 0,
            fetches: program.size * size_of::<T>() > NEAR_BYTES && !is_hindered,
            stages: SmallVec::new(),
            links: SmallVec::new(),
            stored: SmallVec::new(),
            copied: SmallVec::new(),
        };
        for index in 0..plan.sources.len() {
            let place = match plan.sources[index] {
                Source::Loaded(..) | Source::Constant(_) | Source::Output(_) => plan.new_register(),
                _ => Place::Memory,
            };
            plan.places.push(place);
        }
        let last_readers = last_readers(program);
        plan.place_steps(stored, &last_readers);
        plan.chain_steps(&last_readers);
        (plan.stored, plan.copied) = (program.outputs.iter().copied().enumerate())
            .partition(|&(index, slot)| plan.places[slot] == Place::Output(index));
        plan
    }

    /// The bytes of each position that come from strided memory.
    pub fn gathered_width(&self) -> usize {
        let width = |source: &Source<T>| match source {
            Source::Loaded(x, layout)
                if layout.strides.last().is_some_and(|step| step.abs() > 1) =>
            {
                x.dtype.width()
            }
            _ => 0,
        };
        self.sources.iter().map(width).sum()
    }

    fn new_register(&mut self) -> Place {
        self.registers += 1;
        Place::Register(self.registers - 1)
    }

    /// A step never shares its place with its operands, nor with a slot that is still to be read.
    fn place_steps(&mut self, stored: usize, last_readers: &[usize]) {
        let Program { inputs, steps, outputs, .. } = self.program;
        let mut free: SmallVec<Place, 8> = SmallVec::new();
        for (index, step) in steps.iter().enumerate() {
            let output = outputs[..stored].iter().position(|&slot| slot == self.places.len());
            let place = output
                .map(Place::Output)
                .or_else(|| free.pop())
                .unwrap_or_else(|| self.new_register());
            self.places.push(place);
            for slot in step.operands {
                let spent = slot >= inputs.len() && last_readers[slot] == index;
                if spent && !free.contains(&self.places[slot]) {
                    free.push(self.places[slot]);
                }
            }
        }
    }

    fn chain_steps(&mut self, last_readers: &[usize]) {
        let Program { inputs, steps, .. } = self.program;
        let is_constant = |slot: usize| matches!(inputs.get(slot), Some(Input::Constant(_)));
        let is_far = |slot: &usize| self.fetches && matches!(self.sources[*slot], Source::Dense(_));
        let mut unfetched: SmallVec<usize, 8> = (0..inputs.len()).filter(is_far).collect();
        for (index, step) in steps.iter().enumerate() {
            let (slot, first) = (inputs.len() + index, step.operands[0]);
            let after = |running| Link::after(running, step, is_constant).filter(|_| T::HAS_CHAINS);
            if let Some(&Stage::Chain { last, .. }) = self.stages.last()
                && last_readers[last] == index
                && let Some(link) = after(last)
            {
                self.links.push(link);
            } else if let Some(link) = after(first) {
                self.stages.push(Stage::Chain { first, links: self.links.len()..0, last: slot });
                self.links.push(link);
            } else {
                self.stages.push(Stage::Step(index));
            }
            if let Some(Stage::Chain { links, last, .. }) = self.stages.last_mut() {
                let read = unfetched.extract_if(.., |input| step.operands.contains(input));
                self.links.extend(read.map(|input| (Link::Prefetch, input)));
                (links.end, *last) = (self.links.len(), slot);
            }
        }
    }

    /// Whether any block lies in one piece in each source.
    pub fn takes_any_block(&self) -> bool {
        !self.sources.iter().any(|source| matches!(source, Source::Rows(..) | Source::Column(..)))
    }

    /// How many elements a program of one step may compute at once from a position. Between places in
    /// memory it needs no blocks.
    #[inline(always)]
    pub fn reach(&self, start: usize) -> usize {
        let reach = |source: &Source<T>| match source {
            // Whole cache lines keep the stores aligned.
            Source::Repeating(elements, period) => (elements.len() - start % period) / 64 * 64,
            Source::Stretched(..) => BLOCK,
            Source::Rows(_, layout) => layout.shape[1] - start % layout.shape[1],
            Source::Column(_, width) => GATHERED.min(width - start % width),
            _ => usize::MAX,
        };
        self.sources
            .iter()
            .map(reach)
            .fold(if self.registers > 0 { BLOCK } else { usize::MAX }, usize::min)
    }

    /// All of the output, if the program only reads it from memory.
    pub fn bare_input(&self) -> Option<&'a [T]> {
        match self.sources.get(self.program.outputs[0]) {
            Some(Source::Dense(elements)) => Some(elements),
            _ => None,
        }
    }
}

/// The last step that reads each slot. An output is read after them all.
fn last_readers(Program { inputs, steps, outputs, .. }: &Program) -> SmallVec<usize, 16> {
    let mut readers: SmallVec<_, _> = smallvec::from_elem(0, inputs.len() + steps.len());
    for (index, step) in steps.iter().enumerate() {
        step.operands.iter().for_each(|&slot| readers[slot] = index);
    }
    outputs.iter().for_each(|&slot| readers[slot] = usize::MAX);
    readers
}
