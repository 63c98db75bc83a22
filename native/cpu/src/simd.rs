/// Runs a block compiled for the widest vectors that this processor has.
///
/// The block is plain, branch-free Rust that the compiler vectorises once for each instruction
/// set, so every set gives the same bits. All that it calls in a loop must be `#[inline(always)]`.
macro_rules! vectorized {
    ($body:expr) => {
        pulp::Arch::new().dispatch(
            #[inline(always)]
            || $body,
        )
    };
}
pub(crate) use vectorized;
