//! A caching allocator: the driver's own is slow, and waits for the device.

use crate::device::{Checked, Gpu, gpu};
use cudarc::driver::{result as driver, sys};
use magnetite_ir::{Buffer, Device, MemoryStats, RECLAIM, Result, Tally, error};
use rustc_hash::FxHashMap;
use std::num::NonZero;
use std::ptr::NonNull;

/// The bytes in use on all GPUs.
pub static LIVE: Tally = Tally::zero();
/// How far the pool may exceed the most that has been live.
const SLACK: usize = 256 << 20;

#[derive(Default)]
pub struct Pool {
    /// Addresses by capacity.
    free: FxHashMap<usize, Vec<sys::CUdeviceptr>>,
    stats: MemoryStats,
}

impl Pool {
    pub fn stats(&self) -> MemoryStats {
        self.stats
    }

    fn take(&mut self, bytes: usize) -> Option<sys::CUdeviceptr> {
        let address = self.free.get_mut(&capacity(bytes))?.pop()?;
        self.stats.pooled_bytes -= capacity(bytes);
        self.count(bytes);
        Some(address)
    }

    fn count(&mut self, bytes: usize) {
        self.stats.bytes += bytes;
        self.stats.peak_bytes = self.stats.peak_bytes.max(self.stats.bytes);
    }
}

/// Sizes round up to one of eight steps between powers of two, so that near sizes share.
fn capacity(bytes: usize) -> usize {
    bytes.max(1).next_multiple_of(1 << (bytes.max(4096).ilog2() - 3))
}

pub fn allocate(gpu: &Gpu, bytes: usize) -> Result<Buffer> {
    let reused = gpu.pool.lock().take(bytes);
    let address = reused.map_or_else(|| fresh(gpu, bytes), Ok)?;
    LIVE.add(bytes as isize);
    let address = NonZero::new(address as usize).expect("the driver gives no null pointer");
    // SAFETY: the block is at least this long, and `release` takes it back.
    Ok(unsafe {
        Buffer::new(NonNull::without_provenance(address), bytes, Device::Gpu(gpu.id), release)
    })
}

#[cold]
fn fresh(gpu: &Gpu, bytes: usize) -> Result<sys::CUdeviceptr> {
    let stats = gpu.pool.lock().stats;
    if stats.pooled_bytes > stats.peak_bytes + SLACK {
        trim(gpu);
    }
    // Collecting garbage costs the most, so it comes last.
    let reliefs: [&dyn Fn(); 3] =
        [&|| (), &|| trim(gpu), &|| RECLAIM.get().into_iter().for_each(|reclaim| reclaim())];
    for relieve in reliefs {
        relieve();
        gpu.enter()?;
        // SAFETY: the host never reads this memory, and a kernel sets it before any reads it.
        match unsafe { driver::malloc_sync(capacity(bytes)) } {
            Err(cause) if cause.0 == sys::CUresult::CUDA_ERROR_OUT_OF_MEMORY => {}
            other => return other.checked().inspect(|_| gpu.pool.lock().count(bytes)),
        }
    }
    let (live, (free, _)) = (gpu.pool.lock().stats.bytes, driver::mem_get_info().checked()?);
    Err(error!(
        "out of memory on {}: cannot allocate {bytes} bytes. Arrays hold {live}, and {free} are free.",
        Device::Gpu(gpu.id)
    ))
}

fn release(address: NonNull<u8>, bytes: usize, device: Device) {
    let Device::Gpu(id) = device else { unreachable!("`allocate` named a GPU") };
    LIVE.add(-(bytes as isize));
    let mut pool = gpu(id).expect("it is open").pool.lock();
    pool.free.entry(capacity(bytes)).or_default().push(address.addr().get() as u64);
    pool.stats.bytes -= bytes;
    pool.stats.pooled_bytes += capacity(bytes);
}

/// A device that has failed keeps its memory; its next use reports why.
pub fn trim(gpu: &Gpu) {
    let mut pool = gpu.pool.lock();
    if pool.stats.pooled_bytes > 0 && gpu.synchronize().is_ok() {
        for address in pool.free.drain().flat_map(|(_, addresses)| addresses) {
            // SAFETY: no buffer has the block, and the work that used it has finished.
            let _ = unsafe { driver::free_sync(address) };
        }
        pool.stats.pooled_bytes = 0;
    }
}
