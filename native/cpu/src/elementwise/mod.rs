//! Runs element-wise programs over blocks that stay in the first-level cache.

mod by_rows;
mod chain;
mod feed;
pub mod halves;
mod load;
mod machine;
mod plan;
mod table;

pub use load::{Reader, convert as convert_run, gather};
pub use machine::{Machine, Storing};
pub use plan::Plan;
pub use table::Lane;

use crate::simd::{CACHED_BYTES, STREAMED_BYTES, fetches_unasked, vectorized, with_copy};
use crate::threads::{self, GRAIN, Shared};
use by_rows::ByRows;
use magnetite_ir::{Buffer, DType, Input, MapOp, Operand, Program, Tensor, with_element};
use smallvec::SmallVec;
use std::ops::Range;

/// Elements in a register. Longer blocks spend less on dispatch; shorter ones keep every input's
/// prefetching busy.
pub const BLOCK: usize = 256;
/// The elements that make a task, if each takes much work.
pub const COSTLY_GRAIN: usize = GRAIN / 4;

#[inline]
pub fn apply<T: Lane>(op: MapOp, operands: &[Operand], output: &mut [T]) {
    // Dense operands need no register, and so no blocks.
    match *operands {
        [a @ Operand::Dense(..), .., b @ Operand::Dense(..)] | [a @ b @ Operand::Dense(..)]
            if operands.len() < 3 =>
        {
            let (a, b) = (dense(a, 0..output.len()), dense(b, 0..output.len()));
            T::apply(op, a, b, b, output)
        }
        _ => apply_by_blocks(op, operands, output),
    }
}

#[inline(always)]
fn dense<T: Lane>(operand: Operand<'_>, range: Range<usize>) -> &[T] {
    if let Operand::Dense(buffer, offset) = operand {
        &buffer.elements()[offset..][range]
    } else {
        &[]
    }
}

#[inline(never)]
fn apply_by_blocks<T: Lane>(op: MapOp, operands: &[Operand], output: &mut [T]) {
    // They are only as long as the array, since filling whole ones would cost more than the work.
    let mut registers: [SmallVec<T, BLOCK>; 3] =
        [SmallVec::new(), SmallVec::new(), SmallVec::new()];
    let period =
        |operand: &Operand| if let Operand::Repeated(.., period) = *operand { period } else { 1 };
    let length = match operands.iter().map(period).max() {
        // What repeats is written out once, since each block begins it anew.
        Some(period @ 2..) if output.len() > BLOCK => (BLOCK / period).max(1) * period,
        _ => BLOCK,
    };
    // Counting the blocks would take a division.
    let mut block = 0..0;
    while block.end < output.len() {
        block = block.end..output.len().min(block.end + length);
        for (register, operand) in registers.iter_mut().zip(operands) {
            match *operand {
                Operand::Constant(value) => register.resize(block.len(), T::from_scalar(value)),
                Operand::Repeated(buffer, offset, period) => {
                    let row = &buffer.elements()[offset..][..period];
                    register.resize(block.len(), row[0]);
                    if block.start == 0 && period > 1 {
                        repeat(row, register);
                    }
                }
                Operand::Strided(buffer, layout) => {
                    register.resize(block.len(), T::default());
                    gather(buffer.elements(), layout, block.start, register);
                }
                Operand::Dense(..) => {}
            }
        }
        let operand = |index: usize| match index.min(operands.len() - 1) {
            index if registers[index].is_empty() => dense(operands[index], block.clone()),
            index => &registers[index][..],
        };
        T::apply(op, operand(0), operand(1), operand(2), &mut output[block.clone()]);
    }
}

fn repeat<T: Copy>(row: &[T], mut target: &mut [T]) {
    with_copy!(row.len(), copy => while let Some(part) = target.split_off_mut(..row.len()) {
        copy(part, row)
    })
}

/// A tensor's elements in row-major order, converted.
pub fn convert<T: Lane>(x: &Tensor, output: &mut [T]) {
    if x.layout.is_dense() {
        return convert_bytes(x.bytes(), x.dtype, output);
    }
    if x.dtype == T::DTYPE && x.layout.shape.rank() <= 2 {
        return gather(x.buffer.elements(), &x.layout, 0, output);
    }
    Reader::new(x, &x.layout.merged()).copy(0, output);
}

pub fn convert_bytes<T: Lane>(bytes: &[u8], dtype: DType, output: &mut [T]) {
    with_element!(dtype, S => load::convert::<S, T>(bytemuck::cast_slice(bytes), output))
}

/// Whether every element of a tensor, as an int64, is in a range.
pub fn lies_within(x: &Tensor, low: i64, high: i64) -> bool {
    let layout = x.layout.merged();
    !threads::any(layout.shape.size(), |range| {
        let (mut reader, mut register) = (Reader::new(x, &layout), [0i64; BLOCK]);
        range.clone().step_by(BLOCK).any(|start| {
            let block = reader.read(start, &mut register[..BLOCK.min(range.end - start)]);
            vectorized!(block.iter().fold(false, |any, &x| any | (x < low) | (x > high)))
        })
    })
}

pub fn map<T: Lane>(program: &Program, outputs: &mut [&mut Buffer]) {
    let mut costly =
        program.steps.iter().map(|step| step.op).filter(|op| op.is_costly()).peekable();
    let is_costly = program.steps.len() > 8 || costly.peek().is_some();
    let storing = match program.size * size_of::<T>() {
        // While a function is computed, there is time to read the output's lines. A division is too short.
        _ if costly.any(|op| op != MapOp::Div) => Storing::Plain,
        _ if overflows_the_cache(program) => Storing::Streamed,
        // Asking would cut a lone step into blocks.
        _ if program.steps.len() == 1 && fetches_unasked() => Storing::Plain,
        bytes if bytes > 2 * CACHED_BYTES => Storing::Fetched,
        _ => Storing::Plain,
    };
    if storing != Storing::Streamed
        && let Some(step) = ByRows::of(program)
    {
        return step.fill(outputs[0], storing == Storing::Fetched);
    }
    let plan = Plan::new(program, if storing == Storing::Streamed { 0 } else { outputs.len() });
    let outputs: SmallVec<Shared<T>, 4> =
        outputs.iter_mut().map(|buffer| Shared::new(buffer.elements_mut())).collect();

    let least = match plan.gathered_width() {
        _ if is_costly => COSTLY_GRAIN,
        8.. => GRAIN / 4,
        1.. => GRAIN / 2,
        0 => GRAIN,
    };
    let length = threads::even_share(program.size, least).next_multiple_of(BLOCK);
    threads::for_each(program.size.div_ceil(length), &|task| {
        let range = task * length..program.size.min((task + 1) * length);
        // SAFETY: each task has its own range.
        let parts = outputs.iter().map(|output| unsafe { output.part(range.clone()) });
        let mut parts: SmallVec<_, 4> = parts.collect();
        Machine::new(&plan).fill(range.start, &mut parts, storing);
    });
}

/// An update in place does not count: it has read its target into the cache already.
fn overflows_the_cache(program: &Program) -> bool {
    let bytes = program.size * program.dtype.width();
    let read = program.inputs.iter().map(|input| match input {
        Input::Tensor(x) => Some(x.buffer.bytes().min(bytes)),
        Input::Constant(_) => Some(0),
        Input::Output(_) => None,
    });
    read.sum::<Option<usize>>()
        .is_some_and(|read| read + bytes * program.outputs.len() > STREAMED_BYTES)
}
