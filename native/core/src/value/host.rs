//! Moves elements between values and main memory.

use super::{Spec, Value};
use magnetite_cpu::Cpu;
use magnetite_ir::{DType, Device, Element, Result, Scalar, Shape, Tensor, with_element};

impl Value {
    /// A value in main memory whose bytes, in the machine's order, `fill` sets.
    pub fn from_bytes(
        shape: Shape,
        dtype: DType,
        fill: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<Self> {
        shape.check()?;
        let spec = Spec::new(shape, dtype, Device::HOST);
        let mut buffer = spec.allocate()?;
        fill(buffer.elements_mut())?;
        if dtype == DType::Bool {
            buffer.elements_mut().iter_mut().for_each(|byte: &mut u8| *byte = (*byte != 0).into());
        }
        Ok(Self::stored(spec, buffer))
    }

    /// A value in main memory whose elements, in row-major order, `element` gives.
    pub fn from_fn<T: Element>(
        shape: impl Into<Shape>,
        mut element: impl FnMut(usize) -> T,
    ) -> Result<Self> {
        Self::from_bytes(shape.into(), T::DTYPE, |bytes| {
            bytemuck::cast_slice_mut(bytes)
                .iter_mut()
                .enumerate()
                .for_each(|(index, x)| *x = element(index));
            Ok(())
        })
    }

    pub fn from_slice<T: Element>(shape: impl Into<Shape>, elements: &[T]) -> Result<Self> {
        Self::from_fn(shape, |index| elements[index])
    }

    /// Int64 `0, 1, ...` below `length`.
    pub fn iota(length: usize, device: Device) -> Result<Self> {
        Self::from_fn([length], |index| index as i64)?.to_device(device)
    }

    /// The elements, dense in main memory. Refused where `jit` or `vmap` stands in for them.
    pub fn to_host(&self) -> Result<Tensor> {
        self.concrete()?.to_device(Device::HOST)?.dense_tensor()
    }

    /// Lends the bytes of the elements, in the machine's order.
    pub fn with_bytes<T>(&self, read: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        read(self.to_host()?.bytes())
    }

    /// Whether these int64 elements are at hand in main memory, and all from 0 to `last`.
    #[inline]
    pub fn is_known_up_to(&self, last: i64) -> bool {
        if let Some(few) = self.glance::<i64>() {
            // One out of range sets a sign bit, which any processor can test in vectors.
            return few.iter().fold(0, |any, &x| any | x | last.wrapping_sub(x)) >= 0;
        }
        self.is_computed() && self.tensor().is_ok_and(|x| Cpu::lies_within(&x, 0, last))
    }

    /// The elements, if they are few, of this type, and at hand in main memory.
    pub(super) fn glance<T: Element>(&self) -> Option<&[T]> {
        self.glance_at_bytes().filter(|_| self.dtype() == T::DTYPE).map(bytemuck::cast_slice)
    }

    #[inline]
    pub(crate) fn glance_at_bytes(&self) -> Option<&[u8]> {
        let dense = self.as_dense().filter(|_| self.size() > 0 && super::is_small(self.spec()))?;
        Some(&dense.buffer.elements()[dense.offset * self.dtype().width()..][..self.spec().bytes()])
    }

    pub fn to_scalars(&self) -> Result<Vec<Scalar>> {
        let tensor = self.to_host()?;
        Ok(
            with_element!(self.dtype(), T => tensor.elements::<T>().iter().map(|x| x.to_scalar()).collect()),
        )
    }
}
