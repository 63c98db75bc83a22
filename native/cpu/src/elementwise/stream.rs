//! Hints for arrays that pass through the caches once. Stable Rust has them for x86 alone.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128i, _MM_HINT_T0, _mm_prefetch, _mm_sfence, _mm_stream_si128};

/// A pass over this many bytes leaves little of its output in a typical last-level cache.
pub const LEAST_BYTES: usize = 32 << 20;

/// Asks for the line that a pass will reach in 2 KB. One such hint beside each load keeps every input
/// in flight while only one is being read; a burst of them for each block only stalls.
#[inline(always)]
pub fn prefetch_ahead<T>(_address: *const T) {
    // SAFETY: a prefetch reads nothing, and never faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(_address.cast::<i8>().wrapping_add(2048))
    }
}

/// Copies without first reading the target's lines into the cache, which saves a third of an
/// addition's traffic.
///
/// # Safety
/// As for `copy_nonoverlapping`. This thread must drop a [`Fence`] before anything uses the target.
#[inline(always)]
pub unsafe fn copy<T>(from: *const T, to: *mut T, count: usize) {
    #[cfg(target_arch = "x86_64")]
    if count == super::BLOCK && to.cast::<__m128i>().is_aligned() {
        for index in 0..super::BLOCK * size_of::<T>() / size_of::<__m128i>() {
            // SAFETY: both lie within the block, and the target is aligned.
            unsafe {
                _mm_stream_si128(
                    to.cast::<__m128i>().add(index),
                    from.cast::<__m128i>().add(index).read_unaligned(),
                )
            }
        }
        return;
    }
    // SAFETY: by the caller's promise.
    unsafe { to.copy_from_nonoverlapping(from, count) }
}

/// Dropping it orders this thread's streaming copies before whatever follows.
pub struct Fence;

impl Drop for Fence {
    fn drop(&mut self) {
        // SAFETY: every x86-64 processor has it.
        #[cfg(target_arch = "x86_64")]
        unsafe {
            _mm_sfence()
        }
    }
}
