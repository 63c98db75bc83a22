//! The JVM cannot see native memory, so this says when it should collect garbage arrays.

use crate::boundary::Attempt;
use crate::handles;
use jni::{JavaVM, jni_sig, jni_str};
use magnetite_core::{RECLAIM, backends, transform};
use std::ffi::c_void;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// What an array costs beyond its elements, on both sides of the bridge.
const BYTES_PER_HANDLE: usize = 512;
/// A GPU makes garbage so much faster, and a collection leaves it idle.
const GPU_DISCOUNT: usize = 8;
/// How much memory may become garbage, at least, between two collections.
static HEADROOM: AtomicUsize = AtomicUsize::new(MOST_HEADROOM);
const MOST_HEADROOM: usize = 320 << 20;
const LEAST_HEADROOM: usize = 56 << 20;

static LIMIT: AtomicUsize = AtomicUsize::new(MOST_HEADROOM);

#[inline]
fn weight() -> usize {
    let (host, gpus) = backends::rough_bytes();
    host + gpus / GPU_DISCOUNT + transform::tape_bytes() + handles::rough_count() * BYTES_PER_HANDLE
}

#[inline]
pub fn is_high() -> bool {
    weight() > LIMIT.load(Relaxed)
}

/// Whether so much has been freed that no deeper collection is needed.
pub fn is_relieved() -> bool {
    weight() + HEADROOM.load(Relaxed) / 2 <= LIMIT.load(Relaxed)
}

/// Sets the next limit from what is live now. It grows with that, so collections stay rare.
pub fn reset_limit(heap_bytes: usize) {
    // The JVM's own tables grow with its heap, and leave less native memory for garbage.
    let (live, headroom) =
        (weight(), MOST_HEADROOM.saturating_sub(heap_bytes / 64).max(LEAST_HEADROOM));
    HEADROOM.store(headroom, Relaxed);
    LIMIT.store(live + headroom.max(live / 2), Relaxed);
}

/// Gives the system all the memory that is only kept for reuse.
pub fn trim() {
    backends::trim();
    mimalloc::collect(true);
}

/// Kernels' helper threads are not the JVM's, so they can only trim.
fn reclaim() {
    if let Ok(vm) = JavaVM::singleton()
        && vm.is_thread_attached().unwrap_or(false)
    {
        // If it fails, so does the allocation, with the better message.
        let _: Attempt<_> = vm.attach_current_thread(|env| {
            let class = jni_str!("org/magnetite/Collector");
            Ok(env
                .call_static_method(class, jni_str!("collectFully"), jni_sig!("()V"), &[])
                .map(drop)?)
        });
    }
    trim();
}

#[unsafe(export_name = "JNI_OnLoad")]
extern "system" fn on_load(vm: *mut jni::sys::JavaVM, _: *mut c_void) -> i32 {
    // SAFETY: the JVM passes itself. This call is what sets `JavaVM::singleton`.
    unsafe { JavaVM::from_raw(vm) };
    RECLAIM.get_or_init(|| reclaim);
    jni::sys::JNI_VERSION_1_8
}
