//! Working space whose vectors straddle no cache line.

#[derive(Default)]
pub struct Aligned<T>(Vec<T>);

impl<T: Copy + Default> Aligned<T> {
    /// The same elements each time, unless it has to grow.
    #[inline(always)]
    pub fn of(&mut self, length: usize) -> &mut [T] {
        if self.0.len() < length + 64 {
            self.0 = vec![T::default(); length + 64];
        }
        let first = self.0.as_ptr().align_offset(64);
        &mut self.0[first..][..length]
    }
}
