//! Moves the lanes that are less than a pivot to the front. No compiler finds these instructions.

use bytemuck::{Pod, cast, cast_slice_mut};
use pulp::Simd;

/// For each set of lanes, as bits: the units that make up those lanes, and then the others.
const fn orders<const SETS: usize, const UNITS: usize>() -> [[u8; UNITS]; SETS] {
    let (mut orders, width) = ([[0; UNITS]; SETS], UNITS / SETS.ilog2() as usize);
    let mut set = 0;
    while set < SETS {
        let (mut places, mut unit) = ([set.count_ones() as usize * width, 0], 0);
        while unit < UNITS {
            let place = &mut places[set >> (unit / width) & 1];
            orders[set][*place] = unit as u8;
            (*place, unit) = (*place + 1, unit + 1);
        }
        set += 1;
    }
    orders
}

#[cfg(target_arch = "x86_64")]
static ORDERS: [[u8; 8]; 256] = orders();

/// A vector of `u32` or `u64` in that order, and how many of its lanes are less.
#[inline(always)]
pub fn parted<S: Simd, K: Pod + Ord, V: Pod>(_simd: S, vector: V, pivot: K) -> (V, usize) {
    #[cfg(target_arch = "x86_64")]
    if super::shuffles::is_avx_vector::<S, V>() {
        // SAFETY: a value of that type exists only where the processor has vectors of its size.
        unsafe {
            #[cfg(feature = "avx512")]
            if size_of::<V>() == 64 {
                return with_avx512(vector, pivot);
            }
            return with_avx2(vector, pivot);
        }
    }
    #[cfg(target_arch = "aarch64")]
    if size_of::<V>() == 16 {
        return with_neon(vector, pivot);
    }
    let mut vectors = [vector];
    let lanes = cast_slice_mut::<V, K>(&mut vectors);
    lanes.sort_unstable();
    let lesser = lanes.partition_point(|&lane| lane < pivot);
    (vectors[0], lesser)
}

/// # Safety
/// The processor must have AVX2.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn with_avx2<K: Pod, V: Pod>(vector: V, pivot: K) -> (V, usize) {
    use std::arch::x86_64::*;

    // SAFETY: by this function's contract.
    unsafe {
        // Only signed numbers compare.
        let is_less = if size_of::<K>() == 4 {
            let signed = _mm256_xor_si256(cast(vector), _mm256_set1_epi32(i32::MIN));
            _mm256_cmpgt_epi32(_mm256_set1_epi32(cast::<K, i32>(pivot) ^ i32::MIN), signed)
        } else {
            let signed = _mm256_xor_si256(cast(vector), _mm256_set1_epi64x(i64::MIN));
            _mm256_cmpgt_epi64(_mm256_set1_epi64x(cast::<K, i64>(pivot) ^ i64::MIN), signed)
        };
        let words = _mm256_movemask_ps(cast(is_less)) as u8;
        let order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(cast(ORDERS[usize::from(words)])));
        let lesser = words.count_ones() as usize * 4 / size_of::<K>();
        (cast(_mm256_permutevar8x32_epi32(cast(vector), order)), lesser)
    }
}

/// # Safety
/// The processor must have AVX-512.
#[cfg(all(target_arch = "x86_64", feature = "avx512"))]
#[inline(always)]
unsafe fn with_avx512<K: Pod, V: Pod>(vector: V, pivot: K) -> (V, usize) {
    use std::arch::x86_64::*;

    let keys = cast(vector);
    // SAFETY: by this function's contract.
    unsafe {
        if size_of::<K>() == 8 {
            let set = _mm512_cmplt_epu64_mask(keys, _mm512_set1_epi64(cast(pivot)));
            let order = _mm512_cvtepu8_epi64(_mm_cvtsi64_si128(cast(ORDERS[usize::from(set)])));
            return (cast(_mm512_permutexvar_epi64(order, keys)), set.count_ones() as usize);
        }
        let set = _mm512_cmplt_epu32_mask(keys, _mm512_set1_epi32(cast(pivot)));
        let backwards = _mm512_set_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let others = _mm512_permutexvar_epi32(backwards, _mm512_maskz_compress_epi32(!set, keys));
        (cast(_mm512_mask_compress_epi32(others, set, keys)), set.count_ones() as usize)
    }
}

#[cfg(target_arch = "aarch64")]
#[inline(always)]
fn with_neon<K: Pod, V: Pod>(vector: V, pivot: K) -> (V, usize) {
    use std::arch::aarch64::*;
    static ORDERS: [[u8; 16]; 16] = orders();

    // SAFETY: every such processor has NEON.
    unsafe {
        let is_less = if size_of::<K>() == 4 {
            vcltq_u32(cast(vector), vdupq_n_u32(cast(pivot)))
        } else {
            cast(vcltq_u64(cast(vector), vdupq_n_u64(cast(pivot))))
        };
        let words = vaddvq_u32(vandq_u32(is_less, cast([1u32, 2, 4, 8])));
        let lesser = words.count_ones() as usize * 4 / size_of::<K>();
        (cast(vqtbl1q_u8(cast(vector), cast(ORDERS[words as usize % 16]))), lesser)
    }
}
