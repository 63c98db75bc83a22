//! Plain arithmetic between a dense array and a column, a row or a slice of columns, all read where
//! they lie. A program would write out what is broadcast, and start anew for each run of it.

use super::BLOCK;
use crate::math::Number;
use crate::simd::{prefetch_leading, vectorized};
use crate::threads::{self, GRAIN};
use magnetite_ir::{Buffer, DType, Input, MapOp, Program, Step, Tensor, with_element};

/// The elements that are computed at once. Shorter rows are better taken several at a time.
const RUN: usize = 16;
/// A shorter row is better written out several times over.
const SHORTEST_ROW: usize = 8 * RUN;

pub struct ByRows<'a> {
    op: MapOp,
    dense: &'a Tensor,
    width: usize,
    other: &'a Tensor,
    /// From one of the other's rows to the next.
    stride: usize,
    /// Whether the other has one element for each row.
    is_column: bool,
    is_other_first: bool,
}

impl<'a> ByRows<'a> {
    /// If that is all that the program does.
    #[inline]
    pub fn of(program: &'a Program) -> Option<Self> {
        let (
            [Input::Tensor(a), Input::Tensor(b)],
            &[
                Step {
                    op: op @ (MapOp::Add | MapOp::Sub | MapOp::Mul | MapOp::Div),
                    operands: [0, 1, 1],
                },
            ],
            [2],
            DType::F32 | DType::F64 | DType::I32 | DType::I64,
        ) = (&program.inputs[..], &program.steps[..], &program.outputs[..], program.dtype)
        else {
            return None;
        };
        let is_other_first = !a.layout.is_dense();
        let (dense, other) = if is_other_first { (b, a) } else { (a, b) };
        if other.layout.is_dense() || [a.dtype, b.dtype] != [program.dtype; 2] {
            return None;
        }
        let layout = other.layout.merged();
        let (&[_, width], &[stride, step @ (0 | 1)]) = (&layout.shape[..], &layout.strides[..])
        else {
            return None;
        };
        let (stride, is_column) = (stride.try_into().ok()?, step == 0);
        (dense.layout.is_dense() && width >= if is_column { RUN } else { SHORTEST_ROW })
            .then_some(Self { op, dense, width, other, stride, is_column, is_other_first })
    }

    /// If it `fetches`, it asks early for the lines of the dense array and of the output.
    pub fn fill(&self, output: &mut Buffer, fetches: bool) {
        with_element!(
            self.dense.dtype, T => match (self.op, self.is_other_first) {
                (MapOp::Add, _) => self.combine(output, fetches, T::plus),
                (MapOp::Mul, _) => self.combine(output, fetches, T::times),
                (MapOp::Sub, false) => self.combine(output, fetches, T::minus),
                (MapOp::Sub, true) => self.combine(output, fetches, |own: T, other| other.minus(own)),
                (_, false) => self.combine(output, fetches, T::over),
                (_, true) => self.combine(output, fetches, |own: T, other| other.over(own)),
            },
            F32 f32, F64 f64, I32 i32, I64 i64
        )
    }

    /// `function` takes the dense array's element first.
    fn combine<T: Number>(
        &self,
        output: &mut Buffer,
        fetches: bool,
        function: impl Fn(T, T) -> T + Copy + Sync,
    ) {
        let (dense, width) = (self.dense.elements::<T>(), self.width);
        let other = &self.other.buffer.elements::<T>()[self.other.layout.offset..];
        let length = threads::even_share(dense.len(), GRAIN).next_multiple_of(BLOCK);
        threads::for_chunks(output.elements_mut(), length, |start, chunk| {
            vectorized!({
                let (mut row, mut start, mut rest) = (start / width, start, &mut *chunk);
                while let Some(part) =
                    rest.split_off_mut(..rest.len().min((row + 1) * width - start))
                    && !part.is_empty()
                {
                    let (own, other) = (&dense[start..][..part.len()], &other[row * self.stride..]);
                    if self.is_column {
                        combine_row(own, other[0], part, fetches, function);
                    } else {
                        let other = &other[start - row * width..][..own.len()];
                        combine_row(own, other, part, fetches, function);
                    }
                    (row, start) = (row + 1, start + part.len());
                }
            })
        })
    }
}

/// A row's elements, or the one that they all equal.
trait Row<T>: Copy {
    fn run<const N: usize>(self, start: usize) -> [T; N];
}

impl<T: Number> Row<T> for T {
    #[inline(always)]
    fn run<const N: usize>(self, _: usize) -> [T; N] {
        [self; N]
    }
}

impl<T: Number> Row<T> for &[T] {
    #[inline(always)]
    fn run<const N: usize>(self, start: usize) -> [T; N] {
        *self[start..].first_chunk().expect("the row has them")
    }
}

/// The first run and the last overlap the others, which straddle no cache lines.
#[inline(always)]
fn combine_row<T: Number>(
    own: &[T],
    other: impl Row<T>,
    output: &mut [T],
    fetches: bool,
    function: impl Fn(T, T) -> T,
) {
    macro_rules! store {
        ($start:expr, $count:expr) => {{
            let (mut run, others) = (own.run::<$count>($start), other.run::<$count>($start));
            run.iter_mut().zip(others).for_each(|(x, other)| *x = function(*x, other));
            output[$start..][..$count].copy_from_slice(&run);
        }};
    }
    let Some(last) = own.len().checked_sub(RUN) else {
        return (0..own.len()).for_each(|start| store!(start, 1));
    };
    let mut start = RUN - output.as_ptr().addr() / size_of::<T>() % RUN;
    store!(0, RUN);
    while start < last {
        if fetches {
            for elements in [own, output] {
                prefetch_leading(elements.as_ptr().wrapping_add(start).cast::<[T; RUN]>());
            }
        }
        store!(start, RUN);
        start += RUN;
    }
    store!(last, RUN);
}
