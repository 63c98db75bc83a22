use magnetite_ir::{Backend, Device, Result, bail};

/// The back end that serves a device.
#[inline]
pub fn backend(device: Device) -> Result<&'static dyn Backend> {
    match device {
        Device::Cpu(_) => Ok(&magnetite_cpu::Cpu),
        Device::Gpu(_) => bail!("{device} is not available: this build runs on the CPU only"),
    }
}
