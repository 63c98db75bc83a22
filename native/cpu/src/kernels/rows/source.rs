//! One task's way to a kernel's inputs and factors.

use super::block::{Block, Next};
use crate::elementwise::Lane;
use crate::kernels::terms::{Terms, Values};
use crate::simd::Ahead;
use std::array::from_fn;
use std::ops::Range;

pub struct Source<'a, T, const N: usize> {
    inputs: [Values<'a, T>; N],
    factors: [Option<Values<'a, T>>; 2],
}

impl<'a, T: Lane, const N: usize> Source<'a, T, N> {
    #[inline]
    pub fn new(inputs: [Terms<'a, T>; N], factors: &[Terms<'a, T>]) -> Self {
        let factor = |index: usize| factors.get(index).copied().map(Values::new);
        Self { inputs: inputs.map(Values::new), factors: [factor(0), factor(1)] }
    }

    /// Where `size` elements of each input lie, and the output that they make.
    pub fn next(&self, start: usize, size: usize, output: Ahead) -> Next<N> {
        Next(from_fn(|index| self.inputs[index].ahead(start, size)), output)
    }

    /// So many elements, from some columns of the rows that begin at `start`.
    pub fn block(
        &mut self,
        start: usize,
        columns: Range<usize>,
        size: usize,
        next: Next<N>,
    ) -> Block<'_, T, N> {
        let (start, mut inputs, mut factors) = (start + columns.start, [&[][..]; N], [&[][..]; 2]);
        for (input, values) in inputs.iter_mut().zip(&mut self.inputs) {
            *input = values.at(start..start + size);
        }
        for (part, all) in factors.iter_mut().zip(self.factors.iter_mut().flatten()) {
            *part = all.at(columns.clone());
        }
        Block { inputs, factors, rows: size / columns.len(), columns, next }
    }
}
