use crate::math::{Real, relu};

/// What follows a convolution in a layer. It is done to each row while that is in the cache.
#[derive(Clone, Copy, Default)]
pub struct Finish<'a, T> {
    /// One for each filter, or none if there is nothing to do.
    pub biases: &'a [T],
    pub is_rectified: bool,
}

impl<T: Real> Finish<'_, T> {
    #[inline(always)]
    pub fn apply(&self, filter: usize, outputs: &mut [T]) {
        match self.biases.get(filter) {
            Some(&bias) if self.is_rectified => {
                outputs.iter_mut().for_each(|y| *y = relu(*y + bias))
            }
            Some(&bias) => outputs.iter_mut().for_each(|y| *y = *y + bias),
            None => {}
        }
    }

    /// The same, with the filters numbered from this one.
    pub fn from(self, first: usize) -> Self {
        Self { biases: self.biases.get(first..).unwrap_or_default(), ..self }
    }
}
