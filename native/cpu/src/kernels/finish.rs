use crate::math::relu;
use crate::simd::Vectored;
use pulp::Simd;

/// What follows a product in a layer. It is done while the sums are at hand.
#[derive(Clone, Copy, Default)]
pub struct Finish<'a, T> {
    /// One for each row, or none if there is nothing to do.
    pub biases: &'a [T],
    pub is_rectified: bool,
}

impl<T: Vectored> Finish<'_, T> {
    /// The same, with the rows numbered from this one.
    #[inline(always)]
    pub fn from(self, first: usize) -> Self {
        Self { biases: self.biases.get(first..).unwrap_or_default(), ..self }
    }

    #[inline(always)]
    pub fn apply(&self, row: usize, outputs: &mut [T]) {
        match self.biases.get(row) {
            Some(&bias) if self.is_rectified => {
                outputs.iter_mut().for_each(|y| *y = relu(*y + bias))
            }
            Some(&bias) => outputs.iter_mut().for_each(|y| *y = *y + bias),
            None => {}
        }
    }

    /// The same for the first rows, in registers.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    pub fn apply_to_tile<S: Simd, const M: usize, const N: usize>(
        &self,
        simd: S,
        tile: &mut [[T::Vector<S>; N]; M],
    ) {
        let Some(biases) = self.biases.first_chunk::<M>() else { return };
        for row in 0..M {
            for index in 0..N {
                tile[row][index] = T::added(simd, tile[row][index], T::splat(simd, biases[row]));
            }
        }
        if self.is_rectified {
            for row in 0..M {
                for index in 0..N {
                    tile[row][index] = T::rectified(simd, tile[row][index]);
                }
            }
        }
    }
}
