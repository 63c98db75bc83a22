//! Hints for arrays that pass through the caches once. Stable Rust has them for x86 alone.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

/// A pass over this many bytes leaves little of its output in a typical last-level cache.
pub const STREAMED_BYTES: usize = 32 << 20;

/// More than this does not stay in a typical second-level cache from one pass to the next.
pub const CACHED_BYTES: usize = 512 << 10;

/// How far ahead of a pass its lines are asked for.
const LEAD_BYTES: usize = 2048;

const LINE: usize = 64;

/// Whether a plain pass gets lines from the last-level cache as soon as one with hints would. It does
/// on AMD's processors.
pub fn fetches_unasked() -> bool {
    #[cfg(target_arch = "x86_64")]
    {
        static IS_AMD: std::sync::LazyLock<bool> =
            std::sync::LazyLock::new(|| __cpuid(0).ebx.to_le_bytes() == *b"Auth");
        *IS_AMD
    }
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Asks for the line at any address.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {
    // SAFETY: a prefetch reads nothing, and never faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(_address.cast())
    }
}

/// Asks for as much as a `T` takes, from any address.
#[inline(always)]
pub fn prefetch_all<T>(address: *const T) {
    for byte in (0..size_of::<T>()).step_by(LINE) {
        prefetch(address.wrapping_byte_add(byte));
    }
}

/// The same a little further on.
#[inline(always)]
pub fn prefetch_leading<T>(address: *const T) {
    prefetch_all(address.wrapping_byte_add(LEAD_BYTES));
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
pub unsafe fn copy_streaming<S: pulp::Simd, T>(_simd: S, from: *const T, to: *mut T, count: usize) {
    #[cfg(target_arch = "x86_64")]
    if (count * size_of::<T>()).is_multiple_of(LINE) && to.addr().is_multiple_of(LINE) {
        // Fewer, wider stores leave the processor free to compute while they drain.
        let width = if super::shuffles::has_avx::<S>() { size_of::<S::u8s>() } else { 16 };
        for index in 0..count * size_of::<T>() / width {
            // SAFETY: both lie within the runs, the target is aligned, and the processor has such vectors.
            unsafe {
                let (from, to) = (from.byte_add(index * width), to.byte_add(index * width));
                match width {
                    64 => _mm512_stream_si512(to.cast(), _mm512_loadu_si512(from.cast())),
                    32 => _mm256_stream_si256(to.cast(), _mm256_loadu_si256(from.cast())),
                    _ => _mm_stream_si128(to.cast(), _mm_loadu_si128(from.cast())),
                }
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
