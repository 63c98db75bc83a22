//! The types of `plugin/magnetite.h`, which documents them.

use magnetite_core::{DType, MAX_RANK, Result, Shape, Spec, Tensor, bail, error};
use std::ffi::{CStr, c_char};

pub const VERSION: i32 = 1;

#[repr(C)]
pub struct Array {
    pub data: *mut u8,
    dtype: i32,
    rank: i32,
    shape: [i64; MAX_RANK],
}

#[repr(C)]
pub struct Call {
    pub inputs: *const Array,
    pub input_count: i32,
    pub parameters: *const *const c_char,
}

pub type Function = unsafe extern "C" fn(&Call, &mut Array) -> *const c_char;
pub type Derivative = unsafe extern "C" fn(&Call, i32, &Array, &Array, &mut Array) -> *const c_char;

#[repr(C)]
pub struct Operator {
    pub name: *const c_char,
    pub describe: Option<Function>,
    pub forward: Option<Function>,
    pub backward: Option<Derivative>,
    pub tangent: Option<Derivative>,
}

#[repr(C)]
pub struct Plugin {
    pub version: i32,
    pub operator_count: i32,
    pub operators: *const Operator,
}

impl Array {
    /// With no elements.
    pub fn new(spec: &Spec) -> Self {
        let shape =
            std::array::from_fn(|axis| spec.shape.get(axis).map_or(0, |&length| length as i64));
        Self {
            data: std::ptr::null_mut(),
            dtype: spec.dtype as i32,
            rank: spec.shape.rank() as i32,
            shape,
        }
    }

    /// For reading a dense tensor, which must outlive it.
    pub fn over(spec: &Spec, tensor: &Tensor) -> Self {
        let bytes = &tensor.buffer.elements::<u8>()[tensor.layout.offset * spec.dtype.width()..];
        Self { data: bytes.as_ptr().cast_mut(), ..Self::new(spec) }
    }

    pub fn spec(&self, like: &Spec) -> Result<Spec> {
        let dtype = DType::from_code(self.dtype)
            .ok_or_else(|| error!("it described the unknown dtype {}", self.dtype))?;
        let Some(lengths) = self.shape.get(..self.rank as usize) else {
            bail!("it described {} axes", self.rank)
        };
        Ok(Spec::new(Shape::try_from(lengths)?, dtype, like.device))
    }
}

/// # Safety
/// `text` must be null, or end with a zero byte.
pub unsafe fn text(text: *const c_char) -> Option<String> {
    // SAFETY: by the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into())
}
