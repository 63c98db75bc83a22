/// Runs a block compiled for the widest vectors that this processor has.
///
/// The block is plain, branch-free Rust that the compiler vectorises once for each instruction
/// set, so every set gives the same bits. All that it calls in a loop must be `#[inline(always)]`.
macro_rules! vectorized {
    ($body:expr) => {
        $crate::simd::dispatch(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorized;

/// The bound matters: a closure inferred to be `Fn` is called through a shim that the compiler may
/// leave out of line, where it loses the instruction set.
#[inline(always)]
pub fn dispatch<R>(body: impl FnOnce() -> R) -> R {
    pulp::Arch::new().dispatch(body)
}
