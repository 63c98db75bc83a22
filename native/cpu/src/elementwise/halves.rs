//! Runs of half floats. On x86, `half` would make a call for every eight elements.

use half::f16;
use half::slice::HalfFloatSliceExt;
use magnetite_ir::MapOp;

pub fn widen(halves: &[f16], singles: &mut [f32]) {
    #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
    if halves.len() >= 64 && is_x86_feature_detected!("avx512f") {
        // SAFETY: the processor has that feature.
        return unsafe { x86::widen_by_sixteens(halves, singles) };
    }
    #[cfg(target_arch = "x86_64")]
    if halves.len() >= 8 && is_x86_feature_detected!("f16c") {
        // SAFETY: the processor has that feature.
        return unsafe { x86::widen(halves, singles) };
    }
    halves.convert_to_f32_slice(singles);
}

pub fn narrow(singles: &[f32], halves: &mut [f16]) {
    #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
    if singles.len() >= 64 && is_x86_feature_detected!("avx512f") {
        // SAFETY: as above.
        return unsafe { x86::narrow_by_sixteens(singles, halves) };
    }
    #[cfg(target_arch = "x86_64")]
    if singles.len() >= 8 && is_x86_feature_detected!("f16c") {
        // SAFETY: as above.
        return unsafe { x86::narrow(singles, halves) };
    }
    halves.convert_from_f32_slice(singles);
}

/// Does plain arithmetic without storing any float32, if the processor can.
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn combine(op: MapOp, a: &[f16], b: &[f16], out: &mut [f16]) -> bool {
    #[cfg(target_arch = "x86_64")]
    if out.len() >= 8 && is_x86_feature_detected!("f16c") {
        // SAFETY: as above.
        return unsafe { x86::combine(op, a, b, out) };
    }
    false
}

/// Combines rows into as many totals without storing any float32, if the processor can.
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
#[inline(always)]
pub fn accumulate(totals: &mut [f32], halves: &[f16], combine: impl Fn(f32, f32) -> f32) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("f16c") {
        for row in halves.chunks(totals.len()) {
            // SAFETY: as above.
            unsafe { x86::accumulate(totals, row, &combine) };
        }
        return true;
    }
    false
}

/// Lends each block widened, if the processor can do that between the steps of the work on them.
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
#[inline(always)]
pub fn each_widened<const N: usize>(blocks: &[[f16; N]], work: impl FnMut(&[f32; N])) -> bool {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("f16c") {
        // SAFETY: as above.
        unsafe { x86::each_widened(blocks, work) };
        return true;
    }
    false
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use crate::simd::Ahead;
    use bytemuck::cast;
    use half::f16;
    use magnetite_ir::MapOp;
    use std::arch::x86_64::*;

    #[target_feature(enable = "f16c")]
    pub fn widen(halves: &[f16], singles: &mut [f32]) {
        by_vectors::<8, _, _>(halves, singles, |x| cast(_mm256_cvtph_ps(cast(x))));
    }

    #[target_feature(enable = "f16c")]
    pub fn narrow(singles: &[f32], halves: &mut [f16]) {
        by_vectors::<8, _, _>(singles, halves, |x| {
            cast(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(cast(x)))
        });
    }

    #[cfg(feature = "avx512")]
    #[target_feature(enable = "avx512f")]
    pub fn widen_by_sixteens(halves: &[f16], singles: &mut [f32]) {
        by_vectors::<16, _, _>(halves, singles, |x| cast(_mm512_cvtph_ps(cast(x))));
    }

    #[cfg(feature = "avx512")]
    #[target_feature(enable = "avx512f")]
    pub fn narrow_by_sixteens(singles: &[f32], halves: &mut [f16]) {
        by_vectors::<16, _, _>(singles, halves, |x| {
            cast(_mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(cast(x)))
        });
    }

    #[target_feature(enable = "f16c")]
    pub fn combine(op: MapOp, a: &[f16], b: &[f16], out: &mut [f16]) -> bool {
        let last = out.len() - 8;
        macro_rules! each {
            ($instruction:ident) => {{
                let mut run = |start: usize, end: usize| {
                    let [a, b] = [a, b].map(|x| x[start..end].as_chunks::<8>().0);
                    for ((y, &a), &b) in
                        out[start..end].as_chunks_mut::<8>().0.iter_mut().zip(a).zip(b)
                    {
                        let wide = $instruction(_mm256_cvtph_ps(cast(a)), _mm256_cvtph_ps(cast(b)));
                        *y = cast(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(wide));
                    }
                };
                // The last eight overlap those before them.
                run(0, last + 7);
                run(last, last + 8);
            }};
        }
        match op {
            MapOp::Add => each!(_mm256_add_ps),
            MapOp::Sub => each!(_mm256_sub_ps),
            MapOp::Mul => each!(_mm256_mul_ps),
            MapOp::Div => each!(_mm256_div_ps),
            _ => return false,
        }
        true
    }

    #[target_feature(enable = "f16c")]
    pub fn accumulate(totals: &mut [f32], halves: &[f16], combine: impl Fn(f32, f32) -> f32) {
        let (eights, rest) = halves.as_chunks::<8>();
        let (groups, others) = totals[..halves.len()].as_chunks_mut::<8>();
        for (totals, &halves) in groups.iter_mut().zip(eights) {
            let singles: [f32; 8] = cast(_mm256_cvtph_ps(cast(halves)));
            *totals = std::array::from_fn(|lane| combine(totals[lane], singles[lane]));
        }
        for (total, half) in others.iter_mut().zip(rest) {
            *total = combine(*total, half.to_f32());
        }
    }

    #[target_feature(enable = "f16c")]
    pub fn each_widened<const N: usize>(blocks: &[[f16; N]], mut work: impl FnMut(&[f32; N])) {
        let mut singles = [0.0; N];
        for block in blocks {
            Ahead::leading(block.as_ptr(), N).fetch::<f16>(N);
            by_vectors::<8, _, _>(block, &mut singles, |x| cast(_mm256_cvtph_ps(cast(x))));
            work(&singles);
        }
    }

    /// The last vector overlaps the one before it.
    #[inline(always)]
    fn by_vectors<const W: usize, S: Copy, T>(
        from: &[S],
        to: &mut [T],
        convert: impl Fn([S; W]) -> [T; W],
    ) {
        let (targets, fours) = (to.as_chunks_mut().0, from.as_chunks().0.as_chunks::<4>());
        let (rounds, rest) = targets.as_chunks_mut::<4>();
        for (to, &[a, b, c, d]) in rounds.iter_mut().zip(fours.0) {
            *to = [convert(a), convert(b), convert(c), convert(d)];
        }
        for (to, from) in rest.iter_mut().zip(fours.1) {
            *to = convert(*from);
        }
        if !to.len().is_multiple_of(W)
            && let Some((to, from)) = to.last_chunk_mut().zip(from.last_chunk())
        {
            *to = convert(*from);
        }
    }
}

#[test]
fn runs_convert_as_single_elements_do() {
    let all: Vec<_> = (0..=u16::MAX).map(f16::from_bits).filter(|x| !x.is_nan()).collect();
    for halves in all.chunks(13).chain(all.chunks(77)) {
        let (mut singles, mut rounded) = (vec![0.0; halves.len()], halves.to_vec());
        widen(halves, &mut singles);
        assert!(singles.iter().zip(halves).all(|(x, half)| x.to_bits() == half.to_f32().to_bits()));
        // Half of the way to the next.
        singles
            .iter_mut()
            .for_each(|x| *x = f32::from_bits(x.to_bits() + (u32::from(x.is_finite()) << 12)));
        narrow(&singles, &mut rounded);
        assert!(singles.iter().map(|&x| f16::from_f32(x)).eq(rounded));
    }
}

#[test]
fn arithmetic_rounds_as_single_elements_do() {
    use super::Lane;
    let a: Vec<_> = (0..=u16::MAX).map(f16::from_bits).filter(|x| !x.is_nan()).collect();
    let b: Vec<_> = (0..a.len()).map(|index| a[index * 7919 % a.len()]).collect();
    type OfSingles = fn(f32, f32) -> f32;
    let operations: [(_, OfSingles); 5] = [
        (MapOp::Add, |a, b| a + b),
        (MapOp::Sub, |a, b| a - b),
        (MapOp::Mul, |a, b| a * b),
        (MapOp::Div, |a, b| a / b),
        (MapOp::Lt, |a, b| (a < b).into()),
    ];
    for (op, of_singles) in operations {
        let mut got = a.clone();
        f16::apply(op, &a, &b, &b, &mut got);
        for ((a, b), got) in a.iter().zip(&b).zip(got) {
            let wanted = f16::from_f32(of_singles(a.to_f32(), b.to_f32()));
            assert!(
                got.to_bits() == wanted.to_bits() || got.is_nan() && wanted.is_nan(),
                "{op:?} {a} {b}"
            );
        }
    }
}
