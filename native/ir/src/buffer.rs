use crate::{DType, Device, Element, Layout};
use std::ptr::NonNull;
use triomphe::Arc;

/// Memory that a back end allocated and will take back.
#[derive(Debug)]
pub struct Buffer {
    address: NonNull<u8>,
    bytes: usize,
    device: Device,
    release: unsafe fn(NonNull<u8>, usize, Device),
}

// SAFETY: a buffer owns its memory as a `Box<[u8]>` does, and writes need `&mut`.
unsafe impl Send for Buffer {}
// SAFETY: as above.
unsafe impl Sync for Buffer {}

impl Buffer {
    /// # Safety
    /// `address` must own `bytes` bytes of the device's memory, initialised if that is main memory,
    /// until `release` is called with all three. That must be sound once, on any thread.
    pub unsafe fn new(
        address: NonNull<u8>,
        bytes: usize,
        device: Device,
        release: unsafe fn(NonNull<u8>, usize, Device),
    ) -> Self {
        Self { address, bytes, device, release }
    }

    pub fn address(&self) -> usize {
        self.address.addr().get()
    }

    #[inline]
    fn in_main_memory(&self) -> *mut u8 {
        assert!(!self.device.is_gpu(), "the host cannot read a GPU's memory");
        self.address.as_ptr()
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    #[inline]
    pub fn elements<T: bytemuck::Pod>(&self) -> &[T] {
        // SAFETY: by the contract of `new`.
        bytemuck::cast_slice(unsafe {
            std::slice::from_raw_parts(self.in_main_memory(), self.bytes)
        })
    }

    #[inline]
    pub fn elements_mut<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        // SAFETY: by the contract of `new`; `&mut self` excludes every other access.
        bytemuck::cast_slice_mut(unsafe {
            std::slice::from_raw_parts_mut(self.in_main_memory(), self.bytes)
        })
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: by the contract of `new`.
        unsafe { (self.release)(self.address, self.bytes, self.device) }
    }
}

/// Elements as a kernel sees them.
#[derive(Clone, Debug)]
pub struct Tensor {
    pub buffer: Arc<Buffer>,
    pub dtype: DType,
    pub layout: Layout,
}

impl Tensor {
    /// The bytes of a tensor whose layout is dense.
    pub fn bytes(&self) -> &[u8] {
        let width = self.dtype.width();
        &self.buffer.elements()[self.layout.offset * width..][..self.layout.shape.size() * width]
    }

    /// Its elements.
    pub fn elements<T: Element>(&self) -> &[T] {
        debug_assert!(self.layout.is_dense());
        &self.buffer.elements()[self.layout.offset..][..self.layout.shape.size()]
    }
}
