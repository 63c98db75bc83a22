mod arrays;
mod differentiation;
mod elements;
mod files;
mod lifetimes;
mod models;
mod operators;
mod optimizers;

pub use differentiation::Frame;
