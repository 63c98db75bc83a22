//! Immutable values, the mutable arrays over them, and the transforms.
//!
//! Every computation is a primitive that goes through one `bind`. Plain values are evaluated there;
//! traced ones go to the transform that traces them, whose rules bind further primitives.

mod array;
pub mod backends;
mod context;
mod primitive;
pub mod random;
mod rules;
pub mod sparse;
pub mod transform;
mod value;

pub use array::{Array, Held, Index, Writes};
use backends::backend;
pub use context::{Context, Tape};
pub use magnetite_ir::*;
pub use primitive::{Callback, Foreign, Formula, Maths, Term};
pub use value::{Spec, Value};
