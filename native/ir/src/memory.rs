//! Counting memory, and asking for more.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use thread_local::ThreadLocal;

/// What a back end calls before it refuses an allocation: the host frees the arrays that nobody
/// can reach. It takes no cell's lock.
pub static RECLAIM: OnceLock<fn()> = OnceLock::new();

/// A count of bytes that many threads change. Each keeps small changes to itself, so that making a
/// small array takes no locked instruction and shares no cache line.
pub struct Tally {
    reported: AtomicIsize,
    unreported: ThreadLocal<Share>,
}

#[derive(Default)]
#[repr(align(128))]
struct Share(AtomicIsize);

impl Tally {
    const BATCH: usize = 64 << 10;

    pub const fn zero() -> Self {
        Self { reported: AtomicIsize::new(0), unreported: ThreadLocal::new() }
    }

    /// Returns the total, less what other threads have not reported.
    #[inline]
    pub fn add(&self, bytes: isize) -> usize {
        let Share(own) = self.unreported.get_or_default();
        let mut change = own.load(Relaxed) + bytes;
        if change.unsigned_abs() >= Self::BATCH {
            self.reported.fetch_add(std::mem::take(&mut change), Relaxed);
        }
        own.store(change, Relaxed);
        (self.reported.load(Relaxed) + change).max(0) as usize
    }

    /// Within 64 KB for each thread.
    #[inline]
    pub fn roughly(&self) -> usize {
        self.reported.load(Relaxed).max(0) as usize
    }

    /// Exact while no thread changes it.
    pub fn exactly(&self) -> usize {
        let unreported: isize = self.unreported.iter().map(|share| share.0.load(Relaxed)).sum();
        (self.reported.load(Relaxed) + unreported).max(0) as usize
    }
}
