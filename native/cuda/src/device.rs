//! Finds and opens GPUs, and moves bytes to and from them.

use crate::blas::Blas;
use crate::compiler::Kernels;
use crate::launch::Span;
use crate::memory::Pool;
use cudarc::driver::result::{self as driver, DriverError, stream::StreamKind};
use cudarc::driver::sys::{self, CUdevice_attribute::*};
use magnetite_ir::{Buffer, Device, Named, Result, Tensor, ensure, error};
use parking_lot::Mutex;
use std::sync::OnceLock;

pub struct Gpu {
    pub(crate) id: u16,
    context: sys::CUcontext,
    pub(crate) stream: sys::CUstream,
    pub(crate) kernels: Kernels,
    pub(crate) pool: Mutex<Pool>,
    pub(crate) blas: Mutex<Option<Blas>>,
}

// SAFETY: CUDA's handles belong to no thread, and its calls are thread-safe but for cuBLAS's, whose
// handle is locked.
unsafe impl Send for Gpu {}
// SAFETY: as above.
unsafe impl Sync for Gpu {}

static GPUS: OnceLock<Result<Vec<OnceLock<Gpu>>>> = OnceLock::new();

fn slots() -> Result<&'static [OnceLock<Gpu>]> {
    let find = || {
        // SAFETY: this runs the initialisers of NVIDIA's library, as any use of it must.
        let is_installed = unsafe { sys::is_culib_present() };
        ensure!(is_installed, "NVIDIA's driver (libcuda) is not installed");
        let count = driver::init().and_then(|()| driver::device::get_count()).checked()?;
        Ok((0..count).map(|_| OnceLock::new()).collect())
    };
    GPUS.get_or_init(find).as_deref().map_err(Clone::clone)
}

/// 0 without a working driver.
pub fn count() -> usize {
    slots().map_or(0, <[_]>::len)
}

/// Opens a GPU on its first use.
pub fn gpu(id: u16) -> Result<&'static Gpu> {
    let find = || {
        let slots = slots()?;
        let slot = (slots.get(usize::from(id)))
            .ok_or_else(|| error!("the number of GPUs is {}", slots.len()))?;
        match slot.get() {
            Some(gpu) => Ok(gpu),
            None => Gpu::open(id).map(|gpu| slot.get_or_init(|| gpu)),
        }
    };
    find().named(format_args!("{} is not available", Device::Gpu(id)))
}

/// The GPUs that have been used. This loads no library.
pub fn opened() -> impl Iterator<Item = &'static Gpu> {
    GPUS.get().into_iter().flatten().flatten().filter_map(OnceLock::get)
}

pub(crate) trait Checked<T> {
    fn checked(self) -> Result<T>;
}

impl<T> Checked<T> for Result<T, DriverError> {
    fn checked(self) -> Result<T> {
        self.map_err(|cause| {
            // A newer driver may give a code that the enum lacks, so its own text names it.
            let text = cause.error_string().unwrap_or(c"an unknown error");
            error!("NVIDIA's driver reports: {}", text.to_string_lossy())
        })
    }
}

impl Gpu {
    fn open(id: u16) -> Result<Self> {
        let device = driver::device::get(id.into()).checked()?;
        // SAFETY: the driver gave the device.
        let attribute = |name| unsafe { driver::device::get_attribute(device, name) }.checked();
        let kernels = Kernels::new(
            10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?
                + attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
        )?;
        // SAFETY: as above. The context is never released.
        let context = unsafe { driver::primary_ctx::retain(device) }.checked()?;
        // SAFETY: as above.
        unsafe { driver::ctx::set_current(context) }.checked()?;
        let stream = driver::stream::create(StreamKind::NonBlocking).checked()?;
        Ok(Self { id, context, stream, kernels, pool: Mutex::default(), blas: Mutex::default() })
    }

    /// Makes this the calling thread's device. Each use of the driver starts with it, because a
    /// virtual thread may have moved, and another library may have chosen another device.
    pub(crate) fn enter(&self) -> Result<()> {
        // SAFETY: the context is never released.
        unsafe { driver::ctx::set_current(self.context) }.checked()
    }

    /// Waits for all the work that has been asked for.
    pub fn synchronize(&self) -> Result<()> {
        self.enter()?;
        // SAFETY: the stream is never destroyed.
        unsafe { driver::stream::synchronize(self.stream) }.checked()
    }

    /// Fills a buffer of this device.
    pub fn upload(&self, bytes: &[u8], target: &mut Buffer) -> Result<()> {
        assert_eq!(bytes.len(), target.bytes());
        self.enter()?;
        // SAFETY: the sizes agree. From memory that is not pinned, the driver has taken the bytes
        // when it returns.
        unsafe { driver::memcpy_htod_async(Span::of(target).address, bytes, self.stream) }.checked()
    }

    /// Reads a dense tensor of this device.
    pub fn download(&self, source: &Tensor, bytes: &mut [u8]) -> Result<()> {
        let source = Span::dense(source);
        assert_eq!(bytes.len(), source.bytes);
        self.enter()?;
        // SAFETY: the sizes agree. Into memory that is not pinned, the copy is complete on return.
        unsafe { driver::memcpy_dtoh_async(bytes, source.address, self.stream) }.checked()?;
        self.synchronize()
    }

    pub(crate) fn fill(&self, target: &mut Buffer, byte: u8) -> Result<()> {
        let Span { address, bytes, .. } = Span::of(target);
        self.enter()?;
        // SAFETY: that is the buffer's own memory.
        unsafe { driver::memset_d8_async(address, byte, bytes, self.stream) }.checked()
    }
}
