//! Brings strided or differently typed elements into a register.

use super::{BLOCK, halves};
use crate::simd::{Ahead, Grid, Move, vectorized};
use bytemuck::{cast_slice, cast_slice_mut};
use half::slice::HalfFloatSliceExt;
use magnetite_ir::{DType, Element, Layout, Runs, Tensor, bf16, with_element};
use smallvec::SmallVec;

/// Where some rows start, and their number and length.
type Rows = (usize, [usize; 2]);

/// Reads a tensor block by block, and remembers where it is.
pub struct Reader<'a> {
    tensor: &'a Tensor,
    runs: Runs<'a>,
    /// What `read` last put in a register, if that was all of it. A broadcast gives it many times.
    held: Option<Rows>,
}

impl<'a> Reader<'a> {
    /// `layout` is the tensor's, merged.
    pub fn new(tensor: &'a Tensor, layout: &'a Layout) -> Self {
        Self { tensor, runs: layout.runs(0..0), held: None }
    }

    /// All the elements, if they lie in order and need no conversion.
    #[inline(always)]
    pub fn dense<T: Element>(&self) -> Option<&'a [T]> {
        (self.tensor.dtype == T::DTYPE && self.runs.layout.is_dense())
            .then(|| self.tensor.elements())
    }

    /// Where some elements from a row-major position lie, if they do in order. They need not exist.
    #[inline(always)]
    pub fn ahead(&self, start: usize, count: usize) -> Ahead {
        let (layout, width) = (self.runs.layout, self.tensor.dtype.width());
        let first = self
            .tensor
            .buffer
            .elements::<u8>()
            .as_ptr()
            .wrapping_add((layout.offset + start) * width);
        Ahead::of(first, if layout.is_dense() { count * width } else { 0 })
    }

    /// The elements from row-major position `start`, in `register` unless they already lie in order.
    /// Each call must get the same register, as the last one left it.
    #[inline(never)]
    pub fn read<'b, T: Element>(&'b mut self, start: usize, register: &'b mut [T]) -> &'b [T] {
        if self.tensor.dtype != T::DTYPE {
            self.copy(start, register);
            return register;
        }
        let first = self.turn_to(start, register.len());
        if let Some(elements) = self.in_place(first, register.len()) {
            return elements;
        }
        let whole = Some(first).filter(|(_, [rows, length])| rows * length == register.len());
        if whole.is_none() || whole != self.held {
            self.gather(first, register);
        }
        self.held = whole;
        register
    }

    /// The same, always in `target`, which may have any length but 0.
    #[inline(never)]
    pub fn copy<T: Element>(&mut self, start: usize, target: &mut [T]) {
        if self.tensor.dtype == T::DTYPE {
            let first = self.turn_to(start, target.len());
            return self.gather(first, target);
        }
        with_element!(self.tensor.dtype, S => {
            let mut scratch = SmallVec::<S, BLOCK>::new();
            for (index, target) in target.chunks_mut(4 * BLOCK).enumerate() {
                let first = self.turn_to(start + index * 4 * BLOCK, target.len());
                match self.in_place::<S>(first, target.len()) {
                    Some(elements) => convert(elements, target),
                    None => {
                        scratch.resize(target.len(), S::default());
                        self.gather(first, &mut scratch[..]);
                        convert(&scratch, target);
                    }
                }
            }
        })
    }

    /// Gives the first rows from there.
    #[inline(always)]
    fn turn_to(&mut self, start: usize, length: usize) -> Rows {
        self.runs.turn_to(start..start + length);
        self.runs.next_rows().expect("a block is not empty")
    }

    /// All of a block, if its first rows are that, as one unbroken run.
    #[inline(always)]
    fn in_place<T: Element>(&self, (position, shape): Rows, length: usize) -> Option<&'a [T]> {
        (self.runs.stride == 1 && shape[1] == length)
            .then(|| &self.tensor.buffer.elements()[position..][..length])
    }

    /// Copies the block that it has turned to.
    #[inline(always)]
    fn gather<T: Element>(&mut self, first: Rows, target: &mut [T]) {
        let buffer = &self.tensor.buffer;
        crate::with_bits!(T::DTYPE, B => follow::<B>(buffer.elements(), first, &mut self.runs, cast_slice_mut(target)));
    }
}

/// Fills `target` with the elements that `layout` visits from row-major position `start`.
pub fn gather<T: Element>(elements: &[T], layout: &Layout, start: usize, target: &mut [T]) {
    let runs = &mut layout.runs(start..start + target.len());
    if let Some(first) = runs.next_rows() {
        crate::with_bits!(T::DTYPE, B => follow::<B>(cast_slice(elements), first, runs, cast_slice_mut(target)));
    }
}

/// The same for some rows and the runs after them. It is compiled once for each width of element.
#[inline(never)]
fn follow<T: Element>(elements: &[T], first: Rows, runs: &mut Runs, target: &mut [T]) {
    vectorized!(|simd| {
        let (mut next, mut start) = (Some(first), 0);
        while let Some((position, [rows, length])) = next {
            let from = Grid { start: position, pitch: runs.row_stride, step: runs.stride };
            let to = Grid { start, pitch: length.cast_signed(), step: 1 };
            Move::new(from, to, [rows, length]).make(simd, elements, target);
            (next, start) = (runs.next_rows(), start + rows * length);
        }
    })
}

pub fn convert<S: Element, T: Element>(source: &[S], target: &mut [T]) {
    match (S::DTYPE, T::DTYPE) {
        (from, to) if from == to => target.copy_from_slice(cast_slice(source)),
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
