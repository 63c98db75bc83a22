//! Reads and writes arrays, and runs exported models.

mod file;
mod formats;
mod model;

pub use file::{load, save};
pub use formats::{Contents, Format, params};
pub use model::{Model, Role};

#[cfg(target_endian = "big")]
compile_error!("the formats are little-endian, and elements are copied as they lie in memory");
