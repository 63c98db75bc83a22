//! The CUDA back end. NVIDIA's libraries are loaded when a GPU is first asked for, and each kernel
//! is compiled when it is first needed.
//!
//! A device has one stream, which every thread shares. So work runs in the order of its calls, and
//! a freed buffer can be reused at once.

mod blas;
mod compiler;
mod device;
mod expression;
mod kernels;
mod launch;
mod memory;

pub use device::{Gpu, count, gpu, opened};
pub use memory::LIVE;

use magnetite_ir::{
    Backend, Buffer, Kernel, Layout, MemoryStats, Program, Reduction, Result, Tensor,
};

impl Backend for Gpu {
    fn allocate(&self, bytes: usize) -> Result<Buffer> {
        memory::allocate(self, bytes)
    }

    fn memory(&self) -> MemoryStats {
        self.pool.lock().stats()
    }

    fn trim(&self) {
        memory::trim(self);
    }

    fn copy(&self, source: &Tensor, target: &mut Buffer, window: &Layout) -> Result<()> {
        kernels::copy(self, source, target, window)
    }

    fn put_rows(&self, source: &Tensor, rows: &Tensor, target: &mut Buffer) -> Result<()> {
        kernels::put_rows(self, source, rows, target)
    }

    fn map(&self, program: &Program, outputs: &mut [&mut Buffer]) -> Result<()> {
        kernels::map(self, program, outputs)
    }

    fn reduce(&self, program: &Program, reduction: Reduction, output: &mut Buffer) -> Result<()> {
        kernels::reduce(self, program, reduction, output)
    }

    fn run(&self, kernel: &Kernel, inputs: &[Tensor], output: &mut Buffer) -> Result<()> {
        kernels::run(self, kernel, inputs, output)
    }
}
