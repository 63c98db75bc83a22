//! What kernels need to work in vectors.

mod aligned;
mod interleave;
mod moves;
mod parted;
mod shuffles;
mod stream;
mod vectors;

pub use aligned::Aligned;
pub(crate) use moves::with_copy;
pub use moves::{Grid, Move, both_ends, copy_run};
pub use parted::parted;
pub use shuffles::{shuffled, traded, transposed};
pub use stream::{
    Ahead, CACHED_BYTES, Fence, STREAMED_BYTES, copy_streaming, fetches_unasked, prefetch,
    prefetch_all, prefetch_leading,
};
pub use vectors::{Lanewise, Vectored};

use pulp::Simd;

/// Runs a block compiled for the widest vectors that this processor has.
///
/// The block is plain, branch-free Rust that the compiler vectorises once for each instruction
/// set, so every set gives the same bits. All that it calls in a loop must be `#[inline(always)]`.
/// With a name before it, the block gets that instruction set as a [`Simd`] value.
macro_rules! vectorized {
    (|$simd:ident| $body:expr) => {
        match pulp::Arch::new() {
            #[cfg(target_arch = "x86_64")]
            pulp::Arch::V3($simd) => pulp::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            ),
            #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
            pulp::Arch::V4($simd) => pulp::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "aarch64")]
            pulp::Arch::Neon($simd) => pulp::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $body,
            ),
            _ => {
                let $simd = pulp::Scalar;
                $body
            }
        }
    };
    ($body:expr) => {
        $crate::simd::dispatch(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorized;

/// The bound matters: a closure inferred to be `Fn` is called through a shim that the compiler may
/// leave out of line, where it loses the instruction set.
#[inline(always)]
pub fn dispatch<R>(body: impl FnOnce() -> R) -> R {
    pulp::Arch::new().dispatch(body)
}

/// The same for an instruction set that has been chosen already.
#[inline(always)]
pub fn within<R>(simd: impl Simd, body: impl FnOnce() -> R) -> R {
    simd.vectorize(body)
}

/// The size of the widest vectors that this processor has.
#[inline]
pub fn vector_bytes() -> usize {
    fn of<S: Simd>(_: S) -> usize {
        size_of::<S::u8s>()
    }
    vectorized!(|simd| of(simd))
}

/// Where runs of `length` start, if they cover `0..size` and the last overlaps the one before it.
#[inline(always)]
pub fn overlapping(size: usize, length: usize) -> impl Iterator<Item = usize> {
    (0..size.div_ceil(length)).map(move |run| (run * length).min(size.saturating_sub(length)))
}

/// A bit for each of the first 32 elements that passes a test.
#[inline(always)]
pub fn marks<T: Copy>(elements: &[T], passes: impl Fn(T) -> bool) -> u32 {
    let (elements, mut marks) = (&elements[..32], 0);
    for (place, &x) in elements.iter().enumerate() {
        marks |= u32::from(passes(x)) << place;
    }
    marks
}
