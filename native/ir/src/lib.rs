//! The vocabulary that the core and every back end share.

mod backend;
mod buffer;
mod device;
mod dtype;
mod element;
mod error;
mod layout;
mod map;
mod memory;
mod per_axis;
mod scalar;
mod shape;
mod window;

pub use backend::{
    Backend, ConvPart, Distribution, Factor, Family, Fold, Kernel, MemoryStats, Pool, Reduction,
    Transposes,
};
pub use buffer::{Buffer, Tensor};
pub use device::Device;
pub use dtype::DType;
pub use element::{Bool, Element};
pub use error::{Error, Named, Result};
pub use half::{bf16, f16};
pub use layout::{Layout, Runs};
pub use map::{Input, MapOp, Operand, Program, Step};
pub use memory::{RECLAIM, Tally};
pub use scalar::Scalar;
pub use shape::{Axes, MAX_RANK, Shape, Tuple};
pub use window::{Sweep, Sweeps};
