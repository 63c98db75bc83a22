//! How each primitive differentiates and batches. Rules bind primitives, so they nest.

mod batching;
mod derivatives;
mod factors;
mod partials;

pub use batching::{batch, stretch};
pub use derivatives::{Needs, jvp, needs, vjp};
