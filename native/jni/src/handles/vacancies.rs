//! The table's free slots. Threads take and return them in batches, and so rarely meet.

use parking_lot::Mutex;
use std::cell::RefCell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use thread_local::ThreadLocal;

const BATCH: u32 = 64;

/// A thread that ends leaves its own to the next that starts.
static OWN: ThreadLocal<Own> = ThreadLocal::new();
static SHARED: Mutex<Vec<u32>> = Mutex::new(Vec::new());
// These two change only under that lock.
static ISSUED: AtomicU32 = AtomicU32::new(0);
static TAKEN: AtomicU32 = AtomicU32::new(0);

#[derive(Default)]
#[repr(align(128))]
struct Own(RefCell<Vec<u32>>);

#[inline]
pub fn take() -> u32 {
    let mut own = OWN.get_or_default().0.borrow_mut();
    if own.is_empty() {
        let mut shared = SHARED.lock();
        TAKEN.fetch_add(BATCH, Relaxed);
        match shared.len().checked_sub(BATCH as usize) {
            Some(rest) => own.extend(shared.drain(rest..)),
            None => {
                let first = ISSUED.fetch_add(BATCH, Relaxed);
                own.extend((first..first + BATCH).rev());
            }
        }
    }
    own.pop().expect("it was refilled")
}

#[inline]
pub fn give_back(index: u32) {
    let mut own = OWN.get_or_default().0.borrow_mut();
    own.push(index);
    if own.len() == 2 * BATCH as usize {
        let mut shared = SHARED.lock();
        TAKEN.fetch_sub(BATCH, Relaxed);
        shared.extend(own.drain(..BATCH as usize));
    }
}

/// The slots that have ever been used are among this many first ones.
pub fn issued() -> u32 {
    ISSUED.load(Relaxed)
}

/// The slots in use, and a few that threads hold ready.
#[inline]
pub fn rough_count() -> usize {
    TAKEN.load(Relaxed) as usize
}
