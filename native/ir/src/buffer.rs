use crate::{DType, Element, Layout};
use std::ptr::NonNull;
use std::sync::Arc;

/// Initialised memory that a back end allocated and will take back.
#[derive(Debug)]
pub struct Buffer {
    address: NonNull<u8>,
    bytes: usize,
    release: unsafe fn(NonNull<u8>, usize),
}

// SAFETY: a buffer owns its memory as a `Box<[u8]>` does, and writes need `&mut`.
unsafe impl Send for Buffer {}
// SAFETY: as above.
unsafe impl Sync for Buffer {}

impl Buffer {
    /// # Safety
    /// `address` must own `bytes` initialised bytes of main memory until `release` is called with
    /// both, which must be sound once, on any thread.
    pub unsafe fn new(
        address: NonNull<u8>,
        bytes: usize,
        release: unsafe fn(NonNull<u8>, usize),
    ) -> Self {
        Self { address, bytes, release }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    #[inline]
    pub fn elements<T: bytemuck::Pod>(&self) -> &[T] {
        // SAFETY: by the contract of `new`.
        bytemuck::cast_slice(unsafe {
            std::slice::from_raw_parts(self.address.as_ptr(), self.bytes)
        })
    }

    #[inline]
    pub fn elements_mut<T: bytemuck::Pod>(&mut self) -> &mut [T] {
        // SAFETY: by the contract of `new`; `&mut self` excludes every other access.
        bytemuck::cast_slice_mut(unsafe {
            std::slice::from_raw_parts_mut(self.address.as_ptr(), self.bytes)
        })
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: by the contract of `new`.
        unsafe { (self.release)(self.address, self.bytes) }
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
    /// The elements of a tensor whose layout is dense.
    pub fn elements<T: Element>(&self) -> &[T] {
        debug_assert!(self.layout.is_dense());
        &self.buffer.elements()[self.layout.offset..][..self.layout.shape.size()]
    }
}
