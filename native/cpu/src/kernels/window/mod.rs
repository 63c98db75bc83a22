//! Convolution and pooling, on one layout.

mod apart;
mod block;
mod conv;
mod depthwise;
mod pool;
mod products;
mod route;
mod stencil;
mod winograd;

pub use conv::solve;
pub use pool::{box_arg_max, pool};
