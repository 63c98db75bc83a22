//! Convolution and pooling, on one layout.

mod conv;
mod finish;
mod pool;
mod products;
mod route;
mod stencil;
mod winograd;

pub use conv::solve;
pub use finish::Finish;
pub use pool::{box_arg_max, pool};
