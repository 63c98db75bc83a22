//! Hints for arrays that pass through the caches once. Stable Rust has them for x86 alone.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128i, _MM_HINT_T0, _mm_prefetch, _mm_sfence, _mm_stream_si128};

/// A pass over this many bytes leaves little of its output in a typical last-level cache.
pub const STREAMED_BYTES: usize = 32 << 20;

/// More than this does not stay in a typical second-level cache from one pass to the next.
pub const CACHED_BYTES: usize = 512 << 10;

/// How far ahead of a pass its lines are asked for.
pub const LEAD_BYTES: usize = 2048;

const LINE: usize = 64;

/// Asks for the line at any address.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {
    // SAFETY: a prefetch reads nothing, and never faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(_address.cast())
    }
}

/// Memory that a kernel will need next. Arithmetic asks for a little of it now and then, so that
/// the two overlap; asking for all at once only stalls.
#[derive(Clone, Copy)]
pub struct Ahead(*const u8, *const u8);

impl Ahead {
    pub const NONE: Self = Self(std::ptr::null(), std::ptr::null());
    pub fn of<T>(start: *const T, count: usize) -> Self {
        Self(start.cast(), start.wrapping_add(count).cast())
    }

    /// As much again as some elements take.
    pub fn after<T>(elements: &[T]) -> Self {
        Self::of(elements.as_ptr_range().end, elements.len())
    }

    /// The same from a little further on, for a pass over the elements themselves.
    #[inline(always)]
    pub fn leading<T>(start: *const T, count: usize) -> Self {
        Self::of(start.wrapping_byte_add(LEAD_BYTES), count)
    }

    /// Asks for as much as `count` elements take, unless it has all been asked for.
    #[inline(always)]
    pub fn fetch<T>(&mut self, count: usize) {
        if self.0 < self.1 {
            for _ in 0..(count * size_of::<T>()).div_ceil(LINE) {
                prefetch(self.0);
                self.0 = self.0.wrapping_add(LINE);
            }
        }
    }
}

/// Copies without first reading the target's lines into the cache, which saves a third of an
/// addition's traffic.
///
/// # Safety
/// As for `copy_nonoverlapping`. This thread must drop a [`Fence`] before anything uses the target.
#[inline(always)]
pub unsafe fn copy_streaming<T>(from: *const T, to: *mut T, count: usize) {
    #[cfg(target_arch = "x86_64")]
    if (count * size_of::<T>()).is_multiple_of(LINE) && to.cast::<__m128i>().is_aligned() {
        for index in 0..count * size_of::<T>() / size_of::<__m128i>() {
            // SAFETY: both lie within the runs, and the target is aligned.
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
