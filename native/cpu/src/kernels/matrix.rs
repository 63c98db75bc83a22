//! Strided matrices, as the kernels of products read and write them.

use crate::simd::{Grid, Move};
use crate::threads::Shared;
use std::marker::PhantomData;
use std::ops::Range;

/// It is not empty.
#[derive(Clone, Copy)]
pub struct Matrix<'a, T> {
    pub elements: &'a [T],
    pub offset: usize,
    pub shape: [usize; 2],
    pub strides: [isize; 2],
}

impl<'a, T: Copy> Matrix<'a, T> {
    /// Unbroken rows that start `pitch` apart.
    #[inline(always)]
    pub fn of_rows(elements: &'a [T], shape: [usize; 2], pitch: usize) -> Self {
        Self { elements, offset: 0, shape, strides: [pitch.cast_signed(), 1] }
    }

    /// The elements from one of the matrix's on.
    #[inline(always)]
    pub fn from(&self, [row, column]: [usize; 2]) -> &'a [T] {
        &self.elements[self.offset.wrapping_add_signed(
            row as isize * self.strides[0] + column as isize * self.strides[1],
        )..]
    }

    #[inline(always)]
    pub fn transposed(mut self) -> Self {
        self.shape.reverse();
        self.strides.reverse();
        self
    }

    #[inline(always)]
    pub fn sliced(mut self, axis: usize, range: Range<usize>) -> Self {
        self.offset = self.offset.wrapping_add_signed(range.start as isize * self.strides[axis]);
        self.shape[axis] = range.len();
        self
    }

    /// The first element's address, once every corner is known to lie in the slice.
    #[inline(always)]
    pub fn pointer(&self) -> *const T {
        let [down, across] =
            [0, 1].map(|axis| (self.shape[axis] as isize - 1) * self.strides[axis]);
        let corners =
            [0, down, across, down + across].map(|step| self.offset.wrapping_add_signed(step));
        assert!(corners.iter().all(|&corner| corner < self.elements.len()));
        self.elements.as_ptr().wrapping_add(self.offset)
    }

    /// Copies it to unbroken rows that start `pitch` apart.
    pub fn copy_to(&self, target: &mut [T], pitch: usize)
    where
        T: bytemuck::Pod,
    {
        let from = Grid { start: self.offset, pitch: self.strides[0], step: self.strides[1] };
        let to = Grid { start: 0, pitch: pitch.cast_signed(), step: 1 };
        Move::all(&[Move::new(from, to, self.shape)], self.elements, target);
    }
}

/// Unbroken rows to write to. What lies between them may belong to other tasks.
pub struct Target<'a, T> {
    pub first: *mut T,
    pub shape: [usize; 2],
    pub pitch: usize,
    borrow: PhantomData<&'a mut [T]>,
}

impl<'a, T> Target<'a, T> {
    pub fn new(elements: &'a mut [T], shape: [usize; 2], pitch: usize) -> Self {
        // SAFETY: the borrow excludes every other use.
        unsafe { Self::within(&Shared::new(elements), 0, shape, pitch) }
    }

    /// # Safety
    /// Nothing else may use the rows' elements while the result lives.
    pub unsafe fn within(
        all: &Shared<'a, T>,
        start: usize,
        shape: [usize; 2],
        pitch: usize,
    ) -> Self {
        assert!(shape[1] <= pitch);
        let first = all.pointer(start..start + (shape[0] - 1) * pitch + shape[1]);
        Self { first, shape, pitch, borrow: PhantomData }
    }
}
