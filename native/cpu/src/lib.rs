//! The CPU back end. Work is split by its size alone, so no result depends on the thread count.

mod elementwise;
mod kernels;
mod math;
mod memory;
mod simd;
mod threads;

use magnetite_ir::{
    Backend, Buffer, DType, Kernel, Layout, MapOp, MemoryStats, Operand, Program, Reduction,
    Result, Tensor, with_element,
};

pub struct Cpu;

impl Backend for Cpu {
    fn allocate(&self, bytes: usize) -> Result<Buffer> {
        memory::allocate(bytes)
    }

    fn memory(&self) -> MemoryStats {
        memory::stats()
    }

    fn rough_bytes(&self) -> usize {
        memory::LIVE.roughly()
    }

    fn trim(&self) {
        memory::trim();
    }

    fn copy(&self, source: &Tensor, target: &mut Buffer, window: &Layout) {
        with_bits!(source.dtype, T => kernels::copy::<T>(source, target.elements_mut(), window));
    }

    fn put_rows(&self, source: &Tensor, rows: &Tensor, target: &mut Buffer) {
        with_bits!(source.dtype, T => kernels::put_rows::<T>(source, rows, target.elements_mut()));
    }

    fn apply(&self, op: MapOp, dtype: DType, operands: &[Operand], output: &mut Buffer) {
        with_element!(dtype, T => elementwise::apply::<T>(op, operands, output.elements_mut()));
    }

    fn map(&self, program: &Program, outputs: &mut [&mut Buffer]) {
        with_element!(program.dtype, T => elementwise::map::<T>(program, outputs));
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
