//! The library that the JVM loads. `org.magnetite.Native` declares its entry points.

mod boundary;
mod callback;
mod entries;
mod handles;
mod message;
mod pressure;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
