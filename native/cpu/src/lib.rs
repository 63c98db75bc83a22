//! The CPU back end. Work is split by its size alone, so no result depends on the thread count.

mod elementwise;
mod kernels;
mod math;
mod memory;
mod simd;
mod threads;

use magnetite_ir::{
    Backend, Buffer, DType, Kernel, Layout, MapOp, MemoryStats, Operand, Program, Reduction,
    Result, Tensor, Transposes, with_element,
};

pub use memory::LIVE;
pub use threads::{limit_threads, try_for_chunks};

pub struct Cpu;

impl Cpu {
    /// One element-wise operation on a small array, with less set-up than a program.
    #[inline]
    pub fn apply(op: MapOp, dtype: DType, operands: &[Operand], output: &mut Buffer) {
        with_element!(dtype, T => elementwise::apply::<T>(op, operands, output.elements_mut()));
    }

    /// Whether a program of only that operation would use several threads, on so many dense elements.
    #[inline]
    pub fn would_share(op: MapOp, size: usize) -> bool {
        size >= 2 * if op.is_costly() { elementwise::COSTLY_GRAIN } else { threads::GRAIN }
    }

    /// A small array as another dtype, with less set-up than a program.
    pub fn cast(x: &Tensor, dtype: DType, output: &mut Buffer) {
        with_element!(dtype, T => elementwise::convert::<T>(x, output.elements_mut()));
    }

    /// The same for the bytes of a dense one.
    pub fn cast_dense(bytes: &[u8], from: DType, to: DType, output: &mut Buffer) {
        with_element!(to, T => elementwise::convert_bytes::<T>(bytes, from, output.elements_mut()));
    }

    /// A small dense array reduced, likewise.
    pub fn fold(x: &Tensor, reduction: Reduction, output: &mut Buffer) -> Result<()> {
        with_element!(
            x.dtype, T => kernels::reduce_stored::<T>(x.elements(), reduction, output.elements_mut()),
            F32 f32, F64 f64, I64 i64
        )
    }

    /// The product of two small dense matrices, each given as its bytes and its shape, likewise.
    #[inline]
    pub fn multiply(
        dtype: DType,
        sides: [(&[u8], [usize; 2]); 2],
        transposes: Transposes,
        output: &mut Buffer,
    ) -> Result<()> {
        with_element!(
            dtype, T => kernels::dense_product::<T>(sides, transposes, output.elements_mut()),
            F32 f32, F64 f64
        )
    }

    /// [`Kernel::Softmax`] of a float32 or float64 program's only output, which is never stored.
    pub fn softmax(program: &Program, length: usize, log: bool, output: &mut Buffer) -> Result<()> {
        kernels::softmax(program, length, log, output)
    }

    /// Whether every element, as an int64, is from `low` to `high`. It takes one pass where the
    /// extremes take two.
    pub fn lies_within(x: &Tensor, low: i64, high: i64) -> bool {
        elementwise::lies_within(x, low, high)
    }
}

impl Backend for Cpu {
    fn allocate(&self, bytes: usize) -> Result<Buffer> {
        memory::allocate(bytes)
    }

    fn memory(&self) -> MemoryStats {
        memory::stats()
    }

    fn trim(&self) {
        memory::trim();
    }

    fn copy(&self, source: &Tensor, target: &mut Buffer, window: &Layout) -> Result<()> {
        with_bits!(source.dtype, T => kernels::copy::<T>(source, target.elements_mut(), window));
        Ok(())
    }

    fn put_rows(&self, source: &Tensor, rows: &Tensor, target: &mut Buffer) -> Result<()> {
        with_bits!(source.dtype, T => kernels::put_rows::<T>(source, rows, target.elements_mut()));
        Ok(())
    }

    fn map(&self, program: &Program, outputs: &mut [&mut Buffer]) -> Result<()> {
        with_element!(program.dtype, T => elementwise::map::<T>(program, outputs));
        Ok(())
    }

    fn reduce(&self, program: &Program, reduction: Reduction, output: &mut Buffer) -> Result<()> {
        with_element!(
            program.dtype, T => kernels::reduce::<T>(program, reduction, output.elements_mut()),
            F32 f32, F64 f64, I64 i64
        )
    }

    fn run(&self, kernel: &Kernel, inputs: &[Tensor], output: &mut Buffer) -> Result<()> {
        kernels::run(kernel, inputs, output)
    }
}

/// Evaluates `body` with `T` standing for some element as wide as a dtype's: enough to move data.
macro_rules! with_bits {
    ($dtype:expr, $T:ident => $body:expr) => {
        match $dtype.width() {
            1 => {
                type $T = u8;
                $body
            }
            2 => {
                type $T = magnetite_ir::f16;
                $body
            }
            4 => {
                type $T = i32;
                $body
            }
            _ => {
                type $T = i64;
                $body
            }
        }
    };
}
use with_bits;
