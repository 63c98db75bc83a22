//! The transforms, each an interpreter of `bind`.
//!
//! A transform's `begin` opens a level and wraps the arguments in its tracers. The caller runs the
//! user's function in that level, and `end` unwraps the results. Native code calls back only for
//! hooks and custom gradients.

pub mod batch;
pub mod custom;
pub mod forward;
pub mod hook;
pub mod jit;
mod level;
mod record;
pub mod reverse;
pub mod tape;
mod total;
mod tracer;

pub(crate) use level::Kind;
pub use level::{Level, Run};
pub(crate) use record::Node;
pub use record::tape_bytes;
pub(crate) use tracer::{Role, Tracer};
