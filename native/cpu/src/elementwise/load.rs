//! Brings strided or differently typed elements into a register.

use super::{BLOCK, halves};
use crate::simd::{Grid, Move, vectorized};
use bytemuck::{cast_slice, cast_slice_mut};
use half::slice::HalfFloatSliceExt;
use magnetite_ir::{DType, Element, Layout, Runs, Tensor, bf16, with_element};

/// Reads a tensor block by block, and remembers where it is.
pub struct Reader<'a> {
    tensor: &'a Tensor,
    runs: Runs<'a>,
    /// What `read` last put in a register, if that was one grid. A broadcast gives it many times.
    held: Option<(usize, [usize; 2])>,
}

impl<'a> Reader<'a> {
    /// `layout` is the tensor's, merged.
    pub fn new(tensor: &'a Tensor, layout: &'a Layout) -> Self {
        Self { tensor, runs: layout.runs(0..0), held: None }
    }

    /// The elements from row-major position `start`, in `register` unless they already lie in order.
    /// Each call must get the same register, as the last one left it.
    #[inline(never)]
    pub fn read<'b, T: Element>(&'b mut self, start: usize, register: &'b mut [T]) -> &'b [T] {
        if self.tensor.dtype != T::DTYPE {
            self.convert(start, register);
        } else if let Some(elements) = self.in_place(start, register.len()) {
            return elements;
        } else {
            let mut ahead = self.runs.clone();
            let grid =
                ahead.next_rows().filter(|(_, [rows, length])| rows * length == register.len());
            if grid.is_some() && grid == self.held {
                self.runs = ahead;
            } else {
                self.held = grid;
                self.gather(register);
            }
        }
        register
    }

    /// The same, always in `register`.
    #[inline(never)]
    pub fn convert<T: Element>(&mut self, start: usize, register: &mut [T]) {
        with_element!(self.tensor.dtype, S => {
            match self.in_place::<S>(start, register.len()) {
                Some(elements) => convert(elements, register),
                None => {
                    let scratch = &mut [S::default(); BLOCK][..register.len()];
                    self.gather(scratch);
                    convert(scratch, register);
                }
            }
        })
    }

    /// Turns to a block, and gives it if it is one unbroken run.
    #[inline]
    fn in_place<T: Element>(&mut self, start: usize, length: usize) -> Option<&'a [T]> {
        self.runs.turn_to(start..start + length);
        let mut ahead =
            (self.runs.stride == 1 && self.runs.width >= length).then(|| self.runs.clone())?;
        let (position, _) = ahead.next().filter(|run| run.1 == length)?;
        self.runs = ahead;
        Some(&self.tensor.buffer.elements()[position..][..length])
    }

    /// Copies the block that it has turned to.
    fn gather<T: Element>(&mut self, target: &mut [T]) {
        let buffer = &self.tensor.buffer;
        crate::with_bits!(T::DTYPE, B => follow::<B>(buffer.elements(), &mut self.runs, cast_slice_mut(target)));
    }
}

/// Fills `target` with the elements that `layout` visits from row-major position `start`.
pub fn gather<T: Element>(elements: &[T], layout: &Layout, start: usize, target: &mut [T]) {
    let runs = &mut layout.runs(start..start + target.len());
    crate::with_bits!(T::DTYPE, B => follow::<B>(cast_slice(elements), runs, cast_slice_mut(target)));
}

/// The same for some runs. It is compiled once for each width of element.
#[inline(never)]
fn follow<T: Element>(elements: &[T], runs: &mut Runs, target: &mut [T]) {
    vectorized!(|simd| {
        // A copy stays in registers.
        let (mut own, mut start) = (runs.clone(), 0);
        while let Some((position, [rows, length])) = own.next_rows() {
            let from = Grid { start: position, pitch: own.row_stride, step: own.stride };
            let to = Grid { start, pitch: length.cast_signed(), step: 1 };
            Move::new(from, to, [rows, length]).make(simd, elements, target);
            start += rows * length;
        }
        *runs = own;
    })
}

pub fn convert<S: Element, T: Element>(source: &[S], target: &mut [T]) {
    match (S::DTYPE, T::DTYPE) {
        (DType::F16, DType::F32) => halves::widen(cast_slice(source), cast_slice_mut(target)),
        (DType::F32, DType::F16) => halves::narrow(cast_slice(source), cast_slice_mut(target)),
        (DType::BF16, DType::F32) => {
            vectorized!(cast_slice::<_, bf16>(source).convert_to_f32_slice(cast_slice_mut(target)))
        }
        (DType::F32, DType::BF16) => {
            vectorized!(
                cast_slice_mut::<_, bf16>(target).convert_from_f32_slice(cast_slice(source))
            )
        }
        // Only a conversion that cannot saturate runs in vectors.
        (DType::F32 | DType::F64, DType::U8 | DType::I8 | DType::I32 | DType::I64)
            if vectorized!(
                source.iter().fold(true, |all, x| all & (x.to_scalar().to_f64().abs() < 2e9))
            ) =>
        {
            vectorized!(for (to, from) in target.iter_mut().zip(source) {
                // SAFETY: the guard found every element within the range of an i32.
                let whole: i32 = unsafe { from.to_scalar().to_f64().to_int_unchecked() };
                *to = T::from_scalar(i64::from(whole).into());
            })
        }
        _ => vectorized!(for (to, from) in target.iter_mut().zip(source) {
            *to = T::from_scalar(from.to_scalar());
        }),
    }
}
