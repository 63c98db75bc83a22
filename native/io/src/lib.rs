//! Reads and writes arrays.

mod file;
pub mod params;

pub use file::{load, save};

#[cfg(target_endian = "big")]
compile_error!("the formats are little-endian, and elements are copied as they lie in memory");
