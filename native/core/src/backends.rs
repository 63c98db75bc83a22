//! The back ends, and what concerns more than one of them.

use crate::Spec;
use magnetite_cpu::Cpu;
use magnetite_cuda as cuda;
use magnetite_ir::{Backend, Buffer, Device, MemoryStats, Result, Tensor};

pub use cuda::count as gpu_count;
pub use magnetite_cpu::{limit_threads, try_for_chunks};

/// The back end that serves a device.
#[inline]
pub(crate) fn backend(device: Device) -> Result<&'static dyn Backend> {
    match device {
        Device::Cpu(_) => Ok(&Cpu),
        Device::Gpu(id) => Ok(cuda::gpu(id)?),
    }
}

fn in_use() -> impl Iterator<Item = &'static dyn Backend> {
    [&Cpu as &dyn Backend].into_iter().chain(cuda::opened().map(|gpu| gpu as _))
}

/// Totals over all devices.
pub fn memory() -> MemoryStats {
    in_use().map(Backend::memory).fold(MemoryStats::default(), |a, b| MemoryStats {
        bytes: a.bytes + b.bytes,
        peak_bytes: a.peak_bytes + b.peak_bytes,
        pooled_bytes: a.pooled_bytes + b.pooled_bytes,
    })
}

/// Nearly the bytes in use in main memory and on GPUs, quickly enough to ask on every call.
#[inline]
pub fn rough_bytes() -> (usize, usize) {
    (magnetite_cpu::LIVE.roughly(), cuda::LIVE.roughly())
}

/// Returns pooled memory to the system.
pub fn trim() {
    in_use().for_each(Backend::trim);
}

/// Waits until a device has done all its work.
pub(crate) fn wait(device: Device) -> Result<()> {
    match device {
        Device::Cpu(_) => Ok(()),
        Device::Gpu(id) => cuda::gpu(id)?.synchronize(),
    }
}

pub fn wait_all() -> Result<()> {
    cuda::opened().try_for_each(cuda::Gpu::synchronize)
}

/// Copies a dense tensor to a GPU from main memory, or the other way.
pub(crate) fn transfer(source: &Tensor, from: Device, target: &Spec) -> Result<Buffer> {
    let mut buffer = target.allocate()?;
    match (from, target.device) {
        (Device::Gpu(id), _) => cuda::gpu(id)?.download(source, buffer.elements_mut())?,
        (_, Device::Gpu(id)) => cuda::gpu(id)?.upload(source.bytes(), &mut buffer)?,
        _ => unreachable!("every CPU id names main memory"),
    }
    Ok(buffer)
}
