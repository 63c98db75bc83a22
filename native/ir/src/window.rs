use smallvec::SmallVec;
use std::ops::Range;

/// One [`Sweep`] for each spatial axis: one to three.
pub type Sweeps = SmallVec<Sweep, 3>;

/// How a convolution's or a pool's window moves along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sweep {
    pub input: usize,
    pub output: usize,
    pub kernel: usize,
    pub stride: usize,
    pub dilation: usize,
    /// The padding before the input. Whatever the last window needs follows it.
    pub pad: usize,
}

impl Sweep {
    /// An axis of length 1.
    pub const UNIT: Self = Self { input: 1, output: 1, kernel: 1, stride: 1, dilation: 1, pad: 0 };

    /// Whether each output reads only the input at its own position.
    pub fn is_pointwise(&self) -> bool {
        (self.kernel, self.stride, self.pad, self.output) == (1, 1, 0, self.input)
    }

    /// The outputs for which a tap of the kernel falls inside the input.
    pub fn inside(&self, tap: usize) -> Range<usize> {
        let first_at = |position: usize| {
            position.saturating_sub(tap * self.dilation).div_ceil(self.stride).min(self.output)
        };
        first_at(self.pad)..first_at(self.pad + self.input)
    }
}
