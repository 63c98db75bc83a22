mod arrays;
mod differentiation;
mod elements;
mod files;
mod lifetimes;
mod operators;
mod optimizers;

pub use differentiation::Frame;
