mod arrays;
mod differentiation;
mod elements;
mod files;
mod lifetimes;
mod operators;

pub use differentiation::Frame;
