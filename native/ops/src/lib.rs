//! MXNet's operators, composed from primitives, and the registry that declares each one once.

pub mod arithmetic;
pub mod convert;
mod families;
pub mod optimizer;
mod registry;

pub use registry::{Argument, Operator, Outputs, Parameter, Presence, Type, find, operators};
