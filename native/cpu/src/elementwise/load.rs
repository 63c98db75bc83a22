//! Brings strided or differently typed elements into a register.

use super::BLOCK;
use crate::simd::{copy_strided, vectorized};
use bytemuck::{cast_slice, cast_slice_mut};
use half::slice::HalfFloatSliceExt;
use magnetite_ir::{DType, Element, Layout, Tensor, bf16, f16, with_element};

/// A tensor's elements from row-major position `start`, in `register` unless they already lie in
/// order. `layout` is the tensor's, merged.
pub fn load<'a, T: Element>(
    tensor: &'a Tensor,
    layout: &Layout,
    start: usize,
    register: &'a mut [T],
) -> &'a [T] {
    if tensor.dtype == T::DTYPE {
        return in_order(tensor.buffer.elements(), layout, start, register);
    }
    with_element!(tensor.dtype, S => {
        let scratch = &mut [S::default(); BLOCK][..register.len()];
        convert(in_order(tensor.buffer.elements(), layout, start, scratch), register);
    });
    register
}

fn in_order<'a, T: Element>(
    elements: &'a [T],
    layout: &Layout,
    start: usize,
    scratch: &'a mut [T],
) -> &'a [T] {
    let last = layout.shape.rank() - 1;
    if layout.strides[last] == 1 && start % layout.shape[last] + scratch.len() <= layout.shape[last]
    {
        return &elements[layout.position(start)..][..scratch.len()];
    }
    gather_bits(elements, layout, start, scratch);
    scratch
}

/// [`gather`], compiled once for each width.
pub fn gather_bits<T: Element>(elements: &[T], layout: &Layout, start: usize, target: &mut [T]) {
    crate::with_bits!(T::DTYPE, B => gather::<B>(cast_slice(elements), layout, start, cast_slice_mut(target)));
}

/// Fills `target` with the elements that `layout` visits from row-major position `start`.
#[inline(never)]
pub fn gather<T: Element>(elements: &[T], layout: &Layout, start: usize, mut target: &mut [T]) {
    let last = layout.shape.rank() - 1;
    let stride = layout.strides[last];
    if last == 1 && layout.shape[1] < SHORT {
        return down_columns(elements, layout, start, target);
    }
    vectorized!(for (position, length) in layout.runs(start..start + target.len()) {
        let run = target.split_off_mut(..length).expect("the runs add up to the target");
        match stride {
            0 => run.fill(elements[position]),
            1.. => copy_strided(run, &elements[position..], stride as usize),
            _ => {
                for (index, element) in run.iter_mut().enumerate() {
                    *element = elements[position.wrapping_add_signed(index as isize * stride)];
                }
            }
        }
    })
}

/// A row below this length costs more to find than to copy.
const SHORT: usize = 8;

/// As [`gather`], for a matrix.
fn down_columns<T: Element>(elements: &[T], layout: &Layout, start: usize, target: &mut [T]) {
    let (width, stride) = (layout.shape[1], layout.strides[0]);
    for first in 0..width.min(target.len()) {
        let mut position = layout.position(start + first);
        for element in target[first..].iter_mut().step_by(width) {
            *element = elements[position];
            position = position.wrapping_add_signed(stride);
        }
    }
}

pub fn convert<S: Element, T: Element>(source: &[S], target: &mut [T]) {
    match (S::DTYPE, T::DTYPE) {
        (DType::F16, DType::F32) => {
            cast_slice::<_, f16>(source).convert_to_f32_slice(cast_slice_mut(target))
        }
        (DType::BF16, DType::F32) => {
            cast_slice::<_, bf16>(source).convert_to_f32_slice(cast_slice_mut(target))
        }
        (DType::F32, DType::F16) => {
            cast_slice_mut::<_, f16>(target).convert_from_f32_slice(cast_slice(source))
        }
        (DType::F32, DType::BF16) => {
            cast_slice_mut::<_, bf16>(target).convert_from_f32_slice(cast_slice(source))
        }
        // Only a conversion that cannot saturate runs in vectors.
        (DType::F32 | DType::F64, DType::U8 | DType::I8 | DType::I32 | DType::I64)
            if vectorized!(
                source.iter().fold(true, |all, x| all & (x.to_scalar().to_f64().abs() < 2e9))
            ) =>
        {
            vectorized!(for (to, from) in target.iter_mut().zip(source) {
                // SAFETY: the guard found every element within the range of an i32.
                let whole: i32 = unsafe { from.to_scalar().to_f64().to_int_unchecked() };
                *to = T::from_scalar(i64::from(whole).into());
            })
        }
        _ => vectorized!(for (to, from) in target.iter_mut().zip(source) {
            *to = T::from_scalar(from.to_scalar());
        }),
    }
}
