//! Shuffles: of two vectors, of eight by eight elements, and of pairs.

use bytemuck::{Pod, cast_slice_mut};
use pulp::Simd;

pub type Square<T> = [[T; 8]; 8];

/// For each lane of type `T`, the one that `source` names among those of both vectors. If the
/// compiler can tell which, it is one shuffle.
#[inline(always)]
pub fn shuffled<T: Pod, V: Pod>(
    simd: impl Simd,
    [a, b]: [V; 2],
    source: impl Fn(usize) -> usize,
) -> V {
    let (mut words, width) = ([a], size_of::<T>() / 4);
    for (word, place) in cast_slice_mut::<V, u32>(&mut words).iter_mut().enumerate() {
        *place = (source(word / width) * width + word % width) as u32;
    }
    looked_up(simd, [a, b], words[0])
}

/// For each four-byte index in `words`, that word among those of both vectors.
#[inline(always)]
fn looked_up<S: Simd, V: Pod>(_simd: S, [a, b]: [V; 2], words: V) -> V {
    // SAFETY: a value of that type exists only where the processor has vectors of its size.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use bytemuck::cast;
        use std::arch::x86_64::*;

        if is_avx_vector::<S, V>() {
            #[cfg(feature = "avx512")]
            if size_of::<V>() == 64 {
                return cast(_mm512_permutex2var_ps(cast(a), cast(words), cast(b)));
            }
            let first = _mm256_permutevar8x32_ps(cast(a), cast(words));
            let second = _mm256_permutevar8x32_ps(cast(b), cast(words));
            return cast(_mm256_blendv_ps(
                first,
                second,
                cast(_mm256_slli_epi32::<28>(cast(words))),
            ));
        }
    }
    let mut result = [words];
    for word in cast_slice_mut::<V, u32>(&mut result) {
        *word = bytemuck::cast_slice(&[a, b])[*word as usize];
    }
    result[0]
}

/// Of each two lanes that lie `DISTANCE` apart, the first vector's higher one trades places with the
/// second's lower one.
#[inline(always)]
pub fn traded<T: Pod, V: Pod, const DISTANCE: usize>(simd: impl Simd, vectors: [V; 2]) -> [V; 2] {
    let lower =
        |lane: usize| lane / DISTANCE % 2 * size_of::<V>() / size_of::<T>() + (lane & !DISTANCE);
    [
        shuffled::<T, V>(simd, vectors, lower),
        shuffled::<T, V>(simd, vectors, |lane| lower(lane) + DISTANCE),
    ]
}

/// Compilers find poor shuffles for this by themselves, so the commonest cases are spelt out.
#[inline(always)]
pub fn transposed<S: Simd, T: Pod>(_simd: S, rows: [&[T; 8]; 8]) -> Square<T> {
    #[cfg(target_arch = "x86_64")]
    if size_of::<T>() >= 4 && has_avx::<S>() {
        // SAFETY: a value of that type exists only where the processor has it.
        return unsafe { if size_of::<T>() == 4 { with_avx(rows) } else { wide_with_avx(rows) } };
    }
    let mut square = [*rows[0]; 8];
    (1..8).for_each(|row| square[row] = *rows[row]);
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
pub(super) fn has_avx<S: Simd>() -> bool {
    use std::any::TypeId;

    #[cfg(feature = "avx512")]
    if TypeId::of::<S>() == TypeId::of::<pulp::x86::V4>() {
        return true;
    }
    TypeId::of::<S>() == TypeId::of::<pulp::x86::V3>()
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn is_avx_vector<S: Simd, V>() -> bool {
    has_avx::<S>() && size_of::<V>() == size_of::<S::u8s>()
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

/// # Safety
/// As for `with_avx`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn wide_with_avx<T: Pod>(rows: [&[T; 8]; 8]) -> Square<T> {
    let mut columns = [[bytemuck::Zeroable::zeroed(); 2]; 8];
    for half in 0..2 {
        for pair in 0..4 {
            let two = |row: usize| &rows[4 * half + row][2 * pair..][..2];
            // SAFETY: by this function's contract.
            [columns[2 * pair][half], columns[2 * pair + 1][half]] =
                unsafe { unzipped([two(0), two(1), two(2), two(3)]) };
        }
    }
    bytemuck::cast(columns)
}

/// Both sides of four pairs of eight-byte elements.
///
/// # Safety
/// As for `with_avx`.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn unzipped<T: Pod>(pairs: [&[T]; 4]) -> [std::arch::x86_64::__m256d; 2] {
    use std::arch::x86_64::{_mm256_set_m128d, _mm256_unpackhi_pd, _mm256_unpacklo_pd};

    let two = |index: usize| bytemuck::pod_read_unaligned(bytemuck::cast_slice(pairs[index]));
    // SAFETY: by this function's contract.
    unsafe {
        let (even, odd) = (_mm256_set_m128d(two(2), two(0)), _mm256_set_m128d(two(3), two(1)));
        [_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)]
    }
}

/// One side of each pair. Taken as half of a wider number, it becomes a shuffle of whole vectors.
#[inline(always)]
pub fn of_pairs<S: Simd, T: Pod, const N: usize>(
    _simd: S,
    pairs: &[[T; 2]; N],
    side: usize,
) -> [T; N] {
    use bytemuck::cast;

    #[cfg(target_arch = "x86_64")]
    if size_of::<T>() == 8 && N >= 4 && has_avx::<S>() {
        let mut sides = [T::zeroed(); N];
        for (four, [a, b, c, d]) in sides.as_chunks_mut::<4>().0.iter_mut().zip(pairs.as_chunks().0)
        {
            // SAFETY: as in `transposed`.
            *four = cast(unsafe { unzipped([a, b, c, d]) }[side]);
        }
        return sides;
    }
    let (pairs, shift) =
        (*pairs, 8 * size_of::<T>() * (side ^ usize::from(cfg!(target_endian = "big"))));
    std::array::from_fn(|index| match size_of::<T>() {
        1 => cast((cast::<_, u16>(pairs[index]) >> shift) as u8),
        2 => cast((cast::<_, u32>(pairs[index]) >> shift) as u16),
        4 => cast((cast::<_, u64>(pairs[index]) >> shift) as u32),
        _ => pairs[index][side],
    })
}
