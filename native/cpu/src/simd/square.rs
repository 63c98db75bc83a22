//! Transposes eight by eight elements.

use bytemuck::Pod;
use pulp::Simd;

pub type Square<T> = [[T; 8]; 8];

/// Compilers find poor shuffles for this by themselves, so the commonest case is spelt out.
#[inline(always)]
pub fn transposed<S: Simd, T: Pod>(_simd: S, rows: [&[T; 8]; 8]) -> Square<T> {
    #[cfg(target_arch = "x86_64")]
    if size_of::<T>() == 4 && has_avx::<S>() {
        // SAFETY: a value of that type exists only where the processor has it.
        return unsafe { with_avx(rows) };
    }
    let mut square = rows.map(|row| *row);
    // Interleaving the two halves, which vectors do well, moves one bit of a row's number to the column's.
    for _ in 0..3 {
        let before = square;
        let (front, back) = before.as_flattened().split_at(32);
        for (pair, (&a, &b)) in
            square.as_flattened_mut().as_chunks_mut().0.iter_mut().zip(front.iter().zip(back))
        {
            *pair = [a, b];
        }
    }
    square
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn has_avx<S: Simd>() -> bool {
    use std::any::TypeId;

    #[cfg(feature = "avx512")]
    if TypeId::of::<S>() == TypeId::of::<pulp::x86::V4>() {
        return true;
    }
    TypeId::of::<S>() == TypeId::of::<pulp::x86::V3>()
}

/// # Safety
/// The processor must have AVX.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn with_avx<T: Pod>(rows: [&[T; 8]; 8]) -> Square<T> {
    use bytemuck::{cast, cast_slice, pod_read_unaligned};
    use std::arch::x86_64::{
        __m256, _mm256_set_m128, _mm256_shuffle_ps, _mm256_unpackhi_ps, _mm256_unpacklo_ps,
    };

    let mut columns: [__m256; 8] = bytemuck::Zeroable::zeroed();
    for half in 0..2 {
        let four = |row: usize| pod_read_unaligned(cast_slice(&rows[row][4 * half..][..4]));
        // SAFETY: by this function's contract.
        unsafe {
            let (a, b) = (_mm256_set_m128(four(4), four(0)), _mm256_set_m128(four(5), four(1)));
            let (c, d) = (_mm256_set_m128(four(6), four(2)), _mm256_set_m128(four(7), four(3)));
            let low = (_mm256_unpacklo_ps(a, b), _mm256_unpacklo_ps(c, d));
            let high = (_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d));
            columns[4 * half] = _mm256_shuffle_ps::<0x44>(low.0, low.1);
            columns[4 * half + 1] = _mm256_shuffle_ps::<0xEE>(low.0, low.1);
            columns[4 * half + 2] = _mm256_shuffle_ps::<0x44>(high.0, high.1);
            columns[4 * half + 3] = _mm256_shuffle_ps::<0xEE>(high.0, high.1);
        }
    }
    cast(columns)
}
