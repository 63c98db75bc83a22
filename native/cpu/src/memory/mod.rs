//! Allocation, with a pool: fresh pages cost many times more than the kernel that fills them.

mod recent;
mod room;

use magnetite_ir::{Buffer, Device, MemoryStats, RECLAIM, Result, Tally, error};
use parking_lot::Mutex;
use room::Room;
use std::alloc;
use std::collections::VecDeque;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Below this, a block is not worth the pool's lock.
const SMALLEST_POOLED: usize = 8 << 10;
/// The pool may hold this much, or as much as the live buffers do.
const POOL_BYTES: usize = 512 << 20;
const POOL_BLOCKS: usize = 1024;
/// How far the pool and the live buffers together may exceed the most that has been live, beyond an
/// eighth. Without this, garbage of ever new sizes would fill the pool with blocks that nothing
/// takes.
const POOL_SLACK: usize = 16 << 20;

pub static LIVE: Tally = Tally::zero();
static ROOM: Room = Room::new();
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
    let block = match reuse(capacity).or_else(|| fresh(bytes)) {
        Some(block) => block,
        None => after_reclaiming(bytes)?,
    };
    let live = LIVE.add(bytes as isize);
    if live > PEAK.load(Relaxed) {
        PEAK.fetch_max(live, Relaxed);
    }
    let address = std::mem::ManuallyDrop::new(block).address;
    // SAFETY: the block was initialised, is at least this long, and `release` rebuilds it.
    Ok(unsafe { Buffer::new(address, bytes, Device::HOST, release) })
}

/// The most recently freed block of this capacity: the likeliest to be in cache.
fn reuse(capacity: usize) -> Option<Block> {
    if capacity < SMALLEST_POOLED {
        return recent::take(capacity);
    }
    let mut pool = POOL.lock();
    let index = pool.iter().rposition(|block| block.capacity == capacity)?;
    POOLED.fetch_sub(capacity, Relaxed);
    pool.remove(index)
}

#[inline]
fn fresh(bytes: usize) -> Option<Block> {
    if bytes >= SMALLEST_POOLED {
        shrink_pool(
            (PEAK.load(Relaxed) / 8 * 9 + POOL_SLACK).saturating_sub(LIVE.roughly() + bytes),
        );
        if !ROOM.grants(bytes, room::available) {
            return None;
        }
    }
    Block::fresh(capacity(bytes))
}

#[cold]
fn after_reclaiming(bytes: usize) -> Result<Block> {
    RECLAIM.get().map_or_else(trim, |reclaim| reclaim());
    fresh(bytes).ok_or_else(|| {
        let (live, free) = (LIVE.exactly(), room::available());
        error!(
            "out of memory: cannot allocate {bytes} bytes. Arrays hold {live}, and {free} are free."
        )
    })
}

/// # Safety
/// The arguments must be those that `allocate` gave a buffer, which is not used again.
unsafe fn release(address: NonNull<u8>, bytes: usize, _: Device) {
    let most = capacity(LIVE.add(-(bytes as isize)).max(POOL_BYTES));
    let block = Block { address, capacity: capacity(bytes) };
    if (SMALLEST_POOLED..=most).contains(&block.capacity) {
        let mut pool = POOL.lock();
        POOLED.fetch_add(block.capacity, Relaxed);
        pool.push_back(block);
        drop(pool);
        shrink_pool(most);
    } else {
        recent::keep(block);
    }
}

/// Frees the oldest blocks.
fn shrink_pool(bytes: usize) {
    let mut pool = POOL.lock();
    while POOLED.load(Relaxed) > bytes || pool.len() > POOL_BLOCKS {
        POOLED.fetch_sub(pool.pop_front().map_or(0, |oldest| oldest.capacity), Relaxed);
    }
}

pub fn trim() {
    shrink_pool(0);
}

pub fn stats() -> MemoryStats {
    let bytes = LIVE.exactly();
    MemoryStats {
        bytes,
        peak_bytes: PEAK.fetch_max(bytes, Relaxed).max(bytes),
        pooled_bytes: POOLED.load(Relaxed),
    }
}

/// Working space for `count` elements.
pub fn scratch<T>(count: usize) -> Result<Buffer> {
    allocate(count.saturating_mul(size_of::<T>()).min(1 << 60))
}
