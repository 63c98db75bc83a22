//! One operation between long rows and a column, which is written out once for each row.

use super::{BLOCK, Lane};
use crate::simd::{Room, vectorized};
use crate::threads;
use magnetite_ir::{Input, MapOp, Program, Step};

/// Shorter rows are better taken several at a time.
const SHORTEST: usize = BLOCK / 2;
/// The most of a row that is computed at once.
const PIECE: usize = 4 * BLOCK;

pub struct WithColumn<'a, T> {
    op: MapOp,
    rows: &'a [T],
    width: usize,
    /// An element for each row.
    column: &'a [T],
    is_column_first: bool,
}

impl<'a, T: Lane> WithColumn<'a, T> {
    /// If that is all that the program does.
    pub fn of(program: &'a Program) -> Option<Self> {
        let ([Input::Tensor(a), Input::Tensor(b)], &[Step { op, operands: [0, 1, 1] }], [2]) =
            (&program.inputs[..], &program.steps[..], &program.outputs[..])
        else {
            return None;
        };
        let is_column_first = !a.layout.is_dense();
        let (rows, column) = if is_column_first { (b, a) } else { (a, b) };
        if column.layout.strides.last() != Some(&0) || [a.dtype, b.dtype] != [T::DTYPE; 2] {
            return None;
        }
        let layout = column.layout.merged();
        match (&layout.shape[..], &layout.strides[..]) {
            (&[_, width], [1, 0]) if width >= SHORTEST && rows.layout.is_dense() => {
                let column = &column.buffer.elements()[layout.offset..];
                Some(Self { op, rows: rows.elements(), width, column, is_column_first })
            }
            _ => None,
        }
    }

    /// A task takes at least about `least` elements.
    pub fn fill(&self, output: &mut [T], least: usize) {
        let length = threads::even_share(output.len(), least).next_multiple_of(BLOCK);
        threads::for_chunks(output, length, |mut start, mut rest| {
            let (mut room, mut row) = (Room::default(), start / self.width);
            let register = room.of(self.width.next_multiple_of(64).min(PIECE));
            while let Some(part) =
                rest.split_off_mut(..rest.len().min((row + 1) * self.width - start))
                && !part.is_empty()
            {
                let element = self.column[row];
                vectorized!(register.fill(element));
                for piece in part.chunks_mut(PIECE) {
                    let (own, column) =
                        (&self.rows[start..][..piece.len()], &register[..piece.len()]);
                    let (a, b) = if self.is_column_first { (column, own) } else { (own, column) };
                    T::apply(self.op, a, b, b, piece);
                    start += piece.len();
                }
                row += 1;
            }
        })
    }
}
