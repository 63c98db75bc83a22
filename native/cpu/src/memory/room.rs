//! The system grants memory that it does not have, and kills the process when that is touched. So
//! fresh memory is checked against what is really free.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Asking the system is slow, so this much is taken between two checks.
const STRIDE: usize = 32 << 20;
/// Left free for the next stride, and for the JVM to report the error.
const MARGIN: usize = 2 * STRIDE;

/// The bytes that have been granted since the last check that passed.
pub struct Room(AtomicUsize);

impl Room {
    pub const fn new() -> Self {
        Self(AtomicUsize::new(0))
    }

    pub fn grants(&self, bytes: usize, available: impl FnOnce() -> usize) -> bool {
        if self.0.fetch_add(bytes.min(STRIDE), Relaxed) + bytes < STRIDE {
            return true;
        }
        let fits = bytes + MARGIN <= available();
        if fits {
            self.0.store(0, Relaxed);
        }
        fits
    }
}

/// The bytes that the machine, and this process's container, can still give.
#[cfg(not(target_os = "macos"))]
pub fn available() -> usize {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    let (Ok(mut system), Ok(own)) = (System::new(), sysinfo::get_current_pid()) else {
        return usize::MAX;
    };
    system.refresh_memory();
    let only_own = ProcessesToUpdate::Some(&[own]);
    system.refresh_processes_specifics(
        only_own,
        false,
        ProcessRefreshKind::nothing().without_tasks(),
    );
    let limits = system.process(own).and_then(|process| process.cgroup_limits());
    // Its own `free_memory` counts cached files as used.
    let container = limits.map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
    (system.available_memory() + system.free_swap()).min(container) as usize
}

/// The machine's memory that arrays do not hold. macOS makes room by compressing the rest.
#[cfg(target_os = "macos")]
pub fn available() -> usize {
    // SAFETY: `sysconf` takes any name, and touches no memory.
    let total = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) * libc::sysconf(libc::_SC_PAGESIZE) };
    (total as usize).saturating_sub(super::LIVE.roughly())
}

#[test]
fn small_requests_cannot_add_up_to_more_than_is_free() {
    for size in [8 << 10, 1 << 20, 31 << 20, 100 << 20] {
        let (room, limit, mut used) = (Room::new(), 1 << 30, 0);
        while room.grants(size, || limit - used) {
            used += size;
        }
        assert!((limit - MARGIN - size..=limit - STRIDE).contains(&used), "{size}: {used}");
        assert!(room.grants(size, || limit));
    }
}
