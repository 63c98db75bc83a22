//! Batches of row-major products on cuBLAS, which is column-major.

use crate::device::Gpu;
use crate::launch::Span;
use cudarc::cublas::result::{self as cublas, CublasError};
use cudarc::cublas::sys::{self, cublasComputeType_t::*, cublasOperation_t::*, cudaDataType::*};
use magnetite_ir::{DType, Error, Layout, Result, Tensor, ensure, error};
use std::ffi::c_void;

pub struct Blas {
    handle: sys::cublasHandle_t,
    /// How float32 is multiplied.
    single: sys::cublasComputeType_t,
}

fn failed(cause: CublasError) -> Error {
    error!("cuBLAS reports: {:?}", cause.0)
}

impl Blas {
    fn open(gpu: &Gpu) -> Result<Self> {
        // SAFETY: this runs the initialisers of NVIDIA's library, and calls no symbol of it.
        let is_installed = unsafe {
            sys::is_culib_present()
                && sys::culib().get::<fn()>("cublasGemmStridedBatchedEx_64").is_ok()
        };
        ensure!(is_installed, "cuBLAS (libcublas) of CUDA 12 or 13 is not on the library path");
        let handle = cublas::create_handle().map_err(failed)?;
        let exact_totals = sys::cublasMath_t::CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
        // SAFETY: neither the handle nor the stream is ever destroyed.
        unsafe {
            cublas::set_stream(handle, gpu.stream.cast()).map_err(failed)?;
            sys::cublasSetMathMode(handle, exact_totals).result().map_err(failed)?;
        }
        let rounds = std::env::var_os("MAGNETITE_TF32").is_some_and(|value| value == "1");
        Ok(Self {
            handle,
            single: if rounds { CUBLAS_COMPUTE_32F_FAST_TF32 } else { CUBLAS_COMPUTE_32F },
        })
    }
}

/// Matrices whose strides cuBLAS takes.
pub struct Operand<'a> {
    span: Span<'a>,
    operation: sys::cublasOperation_t,
    leading: i64,
    batch_stride: i64,
}

impl<'a> Operand<'a> {
    pub fn of(x: &'a Tensor) -> Option<Self> {
        let (Layout { shape, strides, offset }, row) = (&x.layout, x.layout.shape.rank() - 2);
        // The distance between lines, if each is unbroken and none overlaps the next.
        let leading = |lines: usize, along: usize| {
            let gap = if shape[lines] == 1 { shape[along] as isize } else { strides[lines] };
            ((shape[along] == 1 || strides[along] == 1) && gap >= shape[along] as isize)
                .then_some(gap)
        };
        let (operation, leading) = (leading(row, row + 1).map(|gap| (CUBLAS_OP_N, gap)))
            .or_else(|| leading(row + 1, row).map(|gap| (CUBLAS_OP_T, gap)))?;
        let batch = x.layout.clone().without(row + 1).without(row).merged();
        let batch_stride = match batch.shape[..] {
            [1] => 0,
            [_] if batch.strides[0] >= 0 => batch.strides[0],
            _ => return None,
        };
        let span = Span::of(&x.buffer).part(x.dtype, *offset, 1);
        Some(Self { span, operation, leading: leading as i64, batch_stride: batch_stride as i64 })
    }
}

/// Sets, or adds to, the dense `output`. Read by columns, that is the transpose: so `b` comes first.
pub fn multiply(
    gpu: &Gpu,
    [a, b]: [Operand; 2],
    output: Span,
    dtype: DType,
    sizes: [usize; 4],
    accumulates: bool,
) -> Result<()> {
    let [batch, rows, depth, columns] = sizes.map(|size| size as i64);
    gpu.enter()?;
    let mut slot = gpu.blas.lock();
    let blas = match &mut *slot {
        Some(blas) => blas,
        empty => empty.insert(Blas::open(gpu)?),
    };
    let doubles = [1.0, f64::from(accumulates)];
    let singles = doubles.map(|factor| factor as f32);
    let [alpha, beta]: [*const c_void; 2] = [0, 1].map(|index| match dtype {
        DType::F64 => (&raw const doubles[index]).cast(),
        _ => (&raw const singles[index]).cast(),
    });
    let (element, compute) = match dtype {
        DType::F64 => (CUDA_R_64F, CUBLAS_COMPUTE_64F),
        DType::F16 => (CUDA_R_16F, CUBLAS_COMPUTE_32F),
        DType::BF16 => (CUDA_R_16BF, CUBLAS_COMPUTE_32F),
        _ => (CUDA_R_32F, blas.single),
    };
    // SAFETY: each operand's strides are its tensor's, and the factors have the computation's type.
    #[rustfmt::skip]
    let status = unsafe {
        sys::cublasGemmStridedBatchedEx_64(
            blas.handle, b.operation, a.operation, columns, rows, depth, alpha,
            b.span.address as _, element, b.leading, b.batch_stride,
            a.span.address as _, element, a.leading, a.batch_stride, beta,
            output.address as _, element, columns, rows * columns,
            batch, compute, sys::cublasGemmAlgo_t::CUBLAS_GEMM_DFALT,
        )
    };
    status.result().map_err(failed)
}
