use crate::elementwise::prefetch_ahead;
use crate::math::Real;
use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use pulp::Simd;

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

/// A float with explicit vectors, for kernels that must keep a tile of them in registers.
pub trait Vectored: Real {
    type Vector<S: Simd>: Pod;

    fn splat<S: Simd>(simd: S, x: Self) -> Self::Vector<S>;

    /// `a * b + c`
    fn fused<S: Simd>(
        simd: S,
        a: Self::Vector<S>,
        b: Self::Vector<S>,
        c: Self::Vector<S>,
    ) -> Self::Vector<S>;

    fn total<S: Simd>(simd: S, vector: Self::Vector<S>) -> Self;

    /// From fewer elements than it has lanes, and zeros.
    fn load_part<S: Simd>(simd: S, elements: &[Self]) -> Self::Vector<S>;

    fn store_part<S: Simd>(simd: S, elements: &mut [Self], vector: Self::Vector<S>);

    #[inline(always)]
    fn lanes<S: Simd>() -> usize {
        size_of::<Self::Vector<S>>() / size_of::<Self>()
    }

    /// Vector `index` of the elements, which need no alignment.
    #[inline(always)]
    fn load<S: Simd>(elements: &[Self], index: usize) -> Self::Vector<S> {
        pod_read_unaligned(cast_slice(
            &elements[index * Self::lanes::<S>()..][..Self::lanes::<S>()],
        ))
    }

    #[inline(always)]
    fn store<S: Simd>(elements: &mut [Self], index: usize, vector: Self::Vector<S>) {
        elements[index * Self::lanes::<S>()..][..Self::lanes::<S>()]
            .copy_from_slice(cast_slice(&[vector]));
    }
}

macro_rules! vectored {
    ($($type:ty: $vector:ident, $splat:ident, $fused:ident, $total:ident, $load:ident, $store:ident;)+) => {$(
        impl Vectored for $type {
            type Vector<S: Simd> = S::$vector;

            #[inline(always)]
            fn splat<S: Simd>(simd: S, x: Self) -> S::$vector {
                simd.$splat(x)
            }

            #[inline(always)]
            fn fused<S: Simd>(simd: S, a: S::$vector, b: S::$vector, c: S::$vector) -> S::$vector {
                simd.$fused(a, b, c)
            }

            #[inline(always)]
            fn total<S: Simd>(simd: S, vector: S::$vector) -> Self {
                simd.$total(vector)
            }

            #[inline(always)]
            fn load_part<S: Simd>(simd: S, elements: &[Self]) -> S::$vector {
                simd.$load(elements)
            }

            #[inline(always)]
            fn store_part<S: Simd>(simd: S, elements: &mut [Self], vector: S::$vector) {
                simd.$store(elements, vector)
            }
        }
    )+};
}

vectored! {
    f32: f32s, splat_f32s, mul_add_e_f32s, reduce_sum_f32s, partial_load_f32s, partial_store_f32s;
    f64: f64s, splat_f64s, mul_add_e_f64s, reduce_sum_f64s, partial_load_f64s, partial_store_f64s;
}

/// Copies between slices of one length. For a short one, calling `memcpy` would take longer.
#[inline(always)]
pub fn copy_run<T: Copy>(to: &mut [T], from: &[T]) {
    #[inline(always)]
    fn both_ends<T: Copy, const N: usize>(to: &mut [T], from: &[T]) {
        let last = to.len() - N;
        to[..N].copy_from_slice(&from[..N]);
        to[last..][..N].copy_from_slice(&from[last..][..N]);
    }
    match to.len() {
        1 => to[0] = from[0],
        2..4 => both_ends::<T, 2>(to, from),
        4..8 => both_ends::<T, 4>(to, from),
        8..16 => both_ends::<T, 8>(to, from),
        16..=32 => both_ends::<T, 16>(to, from),
        33..=64 => both_ends::<T, 32>(to, from),
        _ => to.copy_from_slice(from),
    }
}

/// Fills `to` with every `stride`th element.
#[inline(always)]
pub fn copy_strided<T: Copy>(to: &mut [T], from: &[T], stride: usize) {
    match stride {
        1 => copy_run(to, &from[..to.len()]),
        // A constant stride becomes shuffles. The last round overlaps the one before it.
        2 if to.len() > 8 => {
            let last = to.len() - 1;
            for round in 0..last.div_ceil(8) {
                let start = (8 * round).min(last - 8);
                prefetch_ahead(&from[2 * start]);
                let pairs: [T; 16] =
                    from[2 * start..][..16].try_into().expect("it has that length");
                to[start..][..8]
                    .copy_from_slice(&std::array::from_fn::<T, 8, _>(|index| pairs[2 * index]));
            }
            to[last] = from[2 * last];
        }
        _ => to.iter_mut().enumerate().for_each(|(index, to)| *to = from[index * stride]),
    }
}
