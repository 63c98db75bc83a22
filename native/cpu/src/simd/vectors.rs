//! Explicit vectors, for kernels that must keep a tile of them in registers.

use super::traded;
use crate::math::Real;
use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use pulp::Simd;

/// A number that fills the lanes of a vector.
pub trait Lanewise: Pod {
    type Vector<S: Simd>: Pod + Send + Sync;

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

macro_rules! lanewise {
    ($($type:ty: $vector:ident),+) => {$(
        impl Lanewise for $type {
            type Vector<S: Simd> = S::$vector;
        }
    )+};
}

lanewise!(f32: f32s, f64: f64s, u32: u32s, u64: u64s);

/// A float whose vectors have arithmetic.
pub trait Vectored: Real + Lanewise {
    fn splat<S: Simd>(simd: S, x: Self) -> Self::Vector<S>;

    fn added<S: Simd>(simd: S, a: Self::Vector<S>, b: Self::Vector<S>) -> Self::Vector<S>;

    /// The bits that both have.
    fn masked<S: Simd>(simd: S, x: Self::Vector<S>, mask: Self::Vector<S>) -> Self::Vector<S>;

    /// As [`relu`](crate::math::relu).
    fn rectified<S: Simd>(simd: S, x: Self::Vector<S>) -> Self::Vector<S>;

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

    /// The total of each, in half the instructions that they take one by one.
    #[inline(always)]
    fn totals<S: Simd>(simd: S, [a, b, c, d]: [Self::Vector<S>; 4]) -> [Self; 4] {
        if Self::lanes::<S>() < 4 {
            let total = Self::total;
            return [total(simd, a), total(simd, b), total(simd, c), total(simd, d)];
        }
        let mut all = Self::paired::<S, 2>(
            simd,
            [Self::paired::<S, 1>(simd, [a, b]), Self::paired::<S, 1>(simd, [c, d])],
        );
        if Self::lanes::<S>() > 8 {
            all = Self::paired::<S, 8>(simd, [all; 2]);
        }
        if Self::lanes::<S>() > 4 {
            all = Self::paired::<S, 4>(simd, [all; 2]);
        }
        *cast_slice(&[all]).first_chunk().expect("it has four lanes")
    }

    /// Adds the lanes of each vector that lie `DISTANCE` apart. The first one's sums take the lower
    /// lanes of those pairs, and the second one's the higher.
    #[inline(always)]
    fn paired<S: Simd, const DISTANCE: usize>(
        simd: S,
        vectors: [Self::Vector<S>; 2],
    ) -> Self::Vector<S> {
        let [a, b] = traded::<Self, _, DISTANCE>(simd, vectors);
        Self::added(simd, a, b)
    }
}

macro_rules! vectored {
    ($($type:ty: $vector:ident, $splat:ident, $add:ident, $and:ident, $at_most:ident,
        $select:ident, $fused:ident, $total:ident, $load:ident;)+) => {$(
        impl Vectored for $type {
            #[inline(always)]
            fn splat<S: Simd>(simd: S, x: Self) -> S::$vector {
                simd.$splat(x)
            }

            #[inline(always)]
            fn added<S: Simd>(simd: S, a: S::$vector, b: S::$vector) -> S::$vector {
                simd.$add(a, b)
            }

            #[inline(always)]
            fn masked<S: Simd>(simd: S, x: S::$vector, mask: S::$vector) -> S::$vector {
                simd.$and(x, mask)
            }

            #[inline(always)]
            fn rectified<S: Simd>(simd: S, x: S::$vector) -> S::$vector {
                let zero = simd.$splat(0.0);
                simd.$select(simd.$at_most(x, zero), zero, x)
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
        }
    )+};
}

vectored! {
    f32: f32s, splat_f32s, add_f32s, and_f32s, less_than_or_equal_f32s, select_f32s,
        mul_add_e_f32s, reduce_sum_f32s, partial_load_f32s;
    f64: f64s, splat_f64s, add_f64s, and_f64s, less_than_or_equal_f64s, select_f64s,
        mul_add_e_f64s, reduce_sum_f64s, partial_load_f64s;
}
