//! MXNet's operators, composed from primitives, and the registry that declares each one once.

pub mod arithmetic;
mod compose;
pub mod convert;
mod families;
pub mod optimizer;
pub mod plugin;
mod registry;

pub use families::resolve;
pub use registry::{Argument, Operator, Outputs, Parameter, Presence, Type, find, operators};
