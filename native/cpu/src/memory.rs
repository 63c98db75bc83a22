//! Allocation, with a pool: fresh pages cost many times more than the kernel that fills them.

use magnetite_ir::{Buffer, MemoryStats, Result, ensure, error};
use parking_lot::Mutex;
use std::alloc;
use std::collections::VecDeque;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use sysinfo::System;

/// Below this, the allocator's own free lists are as quick as the pool.
const SMALLEST_POOLED: usize = 8 << 10;
const POOL_BYTES: usize = 512 << 20;
const POOL_BLOCKS: usize = 1024;
/// From this size a fresh block is checked against free memory, because the system would grant it
/// regardless and kill the process when it is touched.
const SMALLEST_CHECKED: usize = 64 << 20;

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);
/// Free blocks, oldest first.
static POOL: Mutex<VecDeque<Block>> = Mutex::new(VecDeque::new());
/// Their bytes. It changes only under their lock.
static POOLED: AtomicUsize = AtomicUsize::new(0);

/// Initialised memory from the global allocator.
struct Block {
    address: NonNull<u8>,
    capacity: usize,
}

// SAFETY: a block is the only owner of its memory.
unsafe impl Send for Block {}

impl Block {
    fn layout(capacity: usize) -> alloc::Layout {
        // A cache line, so that no vector straddles two; tiny arrays are not worth the padding.
        let alignment = if capacity < 256 { 8 } else { 64 };
        alloc::Layout::from_size_align(capacity, alignment).expect("shapes limit the size")
    }

    fn fresh(capacity: usize) -> Option<Self> {
        // SAFETY: `capacity` never gives zero.
        let address = unsafe { alloc::alloc_zeroed(Self::layout(capacity)) };
        Some(Self { address: NonNull::new(address)?, capacity })
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: `fresh` allocated it with this layout.
        unsafe { alloc::dealloc(self.address.as_ptr(), Self::layout(self.capacity)) }
    }
}

/// Pooled sizes round up to one of eight steps between powers of two, so that near sizes share.
fn capacity(bytes: usize) -> usize {
    if bytes < SMALLEST_POOLED {
        bytes.max(1)
    } else {
        bytes.next_multiple_of(1 << (bytes.ilog2() - 3))
    }
}

pub fn allocate(bytes: usize) -> Result<Buffer> {
    let capacity = capacity(bytes);
    let block = match reuse(capacity) {
        Some(block) => block,
        None => {
            make_room(bytes)?;
            Block::fresh(capacity)
                .ok_or_else(|| error!("out of memory: cannot allocate {bytes} bytes"))?
        }
    };
    let live = LIVE.fetch_add(bytes, Relaxed) + bytes;
    if live > PEAK.load(Relaxed) {
        PEAK.fetch_max(live, Relaxed);
    }
    let address = std::mem::ManuallyDrop::new(block).address;
    // SAFETY: the block was initialised, is at least this long, and `release` rebuilds it.
    Ok(unsafe { Buffer::new(address, bytes, release) })
}

/// The most recently freed block of this capacity: the likeliest to be in cache.
fn reuse(capacity: usize) -> Option<Block> {
    if capacity < SMALLEST_POOLED {
        return None;
    }
    let mut pool = POOL.lock();
    let index = pool.iter().rposition(|block| block.capacity == capacity)?;
    POOLED.fetch_sub(capacity, Relaxed);
    pool.remove(index)
}

fn make_room(bytes: usize) -> Result<()> {
    if bytes >= SMALLEST_CHECKED && bytes > available() {
        trim();
        let free = available();
        ensure!(bytes <= free, "out of memory: cannot allocate {bytes} bytes with {free} free");
    }
    Ok(())
}

fn available() -> usize {
    let Ok(mut system) = System::new() else { return usize::MAX };
    system.refresh_memory();
    let container =
        system.cgroup_limits().map(|group| group.total_memory.saturating_sub(group.rss));
    (system.available_memory() + system.free_swap()).min(container.unwrap_or(u64::MAX)) as usize
}

/// # Safety
/// The arguments must be those that `allocate` gave a buffer, which is not used again.
unsafe fn release(address: NonNull<u8>, bytes: usize) {
    LIVE.fetch_sub(bytes, Relaxed);
    let block = Block { address, capacity: capacity(bytes) };
    if (SMALLEST_POOLED..=POOL_BYTES).contains(&block.capacity) {
        let mut pool = POOL.lock();
        POOLED.fetch_add(block.capacity, Relaxed);
        pool.push_back(block);
        while POOLED.load(Relaxed) > POOL_BYTES || pool.len() > POOL_BLOCKS {
            POOLED.fetch_sub(pool.pop_front().map_or(0, |oldest| oldest.capacity), Relaxed);
        }
    }
}

pub fn trim() {
    let mut pool = POOL.lock();
    pool.clear();
    POOLED.store(0, Relaxed);
}

pub fn stats() -> MemoryStats {
    MemoryStats {
        bytes: LIVE.load(Relaxed),
        peak_bytes: PEAK.load(Relaxed),
        pooled_bytes: POOLED.load(Relaxed),
    }
}

/// Working space for `count` elements.
pub fn scratch<T>(count: usize) -> Result<Buffer> {
    allocate(count.saturating_mul(size_of::<T>()).min(1 << 60))
}
