//! Plain arithmetic between rows and a column. Each of the column's elements stays in a vector for
//! its row, where a program would write it out and read it back.

use super::BLOCK;
use crate::math::Number;
use crate::simd::vectorized;
use crate::threads::{self, GRAIN};
use magnetite_ir::{Buffer, DType, Input, MapOp, Program, Step, Tensor, with_element};

/// The elements that are computed at once. Shorter rows are better taken several at a time.
const RUN: usize = 16;

pub struct WithColumn<'a> {
    op: MapOp,
    rows: &'a Tensor,
    width: usize,
    /// It has an element for each row, in order from its offset.
    column: &'a Tensor,
    is_column_first: bool,
}

impl<'a> WithColumn<'a> {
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
        let is_column_first = !a.layout.is_dense();
        let (rows, column) = if is_column_first { (b, a) } else { (a, b) };
        if column.layout.strides.last() != Some(&0) || [a.dtype, b.dtype] != [program.dtype; 2] {
            return None;
        }
        let layout = column.layout.merged();
        match (&layout.shape[..], &layout.strides[..]) {
            (&[_, width], [1, 0]) if width >= RUN && rows.layout.is_dense() => {
                Some(Self { op, rows, width, column, is_column_first })
            }
            _ => None,
        }
    }

    pub fn fill(&self, output: &mut Buffer) {
        with_element!(
            self.rows.dtype, T => match (self.op, self.is_column_first) {
                (MapOp::Add, _) => self.combine(output, T::plus),
                (MapOp::Mul, _) => self.combine(output, T::times),
                (MapOp::Sub, false) => self.combine(output, T::minus),
                (MapOp::Sub, true) => self.combine(output, |own: T, other| other.minus(own)),
                (_, false) => self.combine(output, T::over),
                (_, true) => self.combine(output, |own: T, other| other.over(own)),
            },
            F32 f32, F64 f64, I32 i32, I64 i64
        )
    }

    /// `function` takes a row's element first.
    fn combine<T: Number>(&self, output: &mut Buffer, function: impl Fn(T, T) -> T + Copy + Sync) {
        let (rows, width) = (self.rows.elements::<T>(), self.width);
        let column = &self.column.buffer.elements::<T>()[self.column.layout.offset..];
        let length = threads::even_share(rows.len(), GRAIN).next_multiple_of(BLOCK);
        threads::for_chunks(output.elements_mut(), length, |start, chunk| {
            vectorized!({
                let (mut row, mut start, mut rest) = (start / width, start, &mut *chunk);
                while let Some(part) =
                    rest.split_off_mut(..rest.len().min((row + 1) * width - start))
                    && !part.is_empty()
                {
                    combine_row(&rows[start..][..part.len()], column[row], part, function);
                    (row, start) = (row + 1, start + part.len());
                }
            })
        })
    }
}

/// The first run and the last overlap the others, which straddle no cache lines.
#[inline(always)]
fn combine_row<T: Number>(row: &[T], other: T, output: &mut [T], function: impl Fn(T, T) -> T) {
    let Some(last) = row.len().checked_sub(RUN) else {
        return output.iter_mut().zip(row).for_each(|(y, &x)| *y = function(x, other));
    };
    let mut start = 0;
    let mut next = RUN - output.as_ptr().addr() / size_of::<T>() % RUN;
    loop {
        let mut run: [T; RUN] = *row[start..].first_chunk().expect("the row has them");
        run.iter_mut().for_each(|x| *x = function(*x, other));
        output[start..][..RUN].copy_from_slice(&run);
        if start == last {
            break;
        }
        (start, next) = (next.min(last), next + RUN);
    }
}
