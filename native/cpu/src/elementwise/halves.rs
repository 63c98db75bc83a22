//! Runs of half floats. On x86, `half` would make a call for every eight elements.

use half::f16;
use half::slice::HalfFloatSliceExt;
use magnetite_ir::MapOp;

/// Returns the result of a call in the widest vectors that suit the processor and a length, if any do.
macro_rules! in_vectors {
    ($length:expr, $function:ident$arguments:tt) => {
        #[cfg(all(target_arch = "x86_64", feature = "avx512"))]
        if $length >= 64 && is_x86_feature_detected!("avx512f") {
            // SAFETY: the processor has that feature.
            return unsafe { x86::sixteens::$function$arguments };
        }
        #[cfg(target_arch = "x86_64")]
        if $length >= 8 && has_vectors() {
            // SAFETY: the processor has their features.
            return unsafe { x86::eights::$function$arguments };
        }
    };
}

/// Whether the processor can convert in the course of other work.
#[inline(always)]
pub fn has_vectors() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("f16c") && is_x86_feature_detected!("fma");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

pub fn widen(halves: &[f16], singles: &mut [f32]) {
    in_vectors!(halves.len(), widen(halves, singles));
    halves.convert_to_f32_slice(singles);
}

pub fn narrow(singles: &[f32], halves: &mut [f16]) {
    in_vectors!(singles.len(), narrow(singles, halves));
    halves.convert_from_f32_slice(singles);
}

/// Sets each element to a function of the operands' without storing any float32, if the processor can.
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
#[inline(always)]
pub fn map<const K: usize>(
    operands: [&[f16]; K],
    out: &mut [f16],
    function: impl Fn([f32; K]) -> f32,
) -> bool {
    in_vectors!(out.len(), map(operands, out, function));
    false
}

/// The same for plain arithmetic.
pub fn combine(op: MapOp, a: &[f16], b: &[f16], out: &mut [f16]) -> bool {
    match op {
        MapOp::Add => map([a, b], out, |[a, b]| a + b),
        MapOp::Sub => map([a, b], out, |[a, b]| a - b),
        MapOp::Mul => map([a, b], out, |[a, b]| a * b),
        MapOp::Div => map([a, b], out, |[a, b]| a / b),
        _ => false,
    }
}

/// Combines rows into as many totals without storing any float32, if the processor can.
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
#[inline(always)]
pub fn accumulate(totals: &mut [f32], halves: &[f16], combine: impl Fn(f32, f32) -> f32) -> bool {
    #[cfg(target_arch = "x86_64")]
    if has_vectors() {
        for row in halves.chunks(totals.len()) {
            // SAFETY: the processor has its features.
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
    if has_vectors() {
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
    use std::arch::x86_64::*;
    use std::array::from_fn;

    /// Defines a module of work on runs of at least one vector of `W` lanes.
    macro_rules! runs {
        ($name:ident, $feature:literal, $W:literal, $widen:ident, $narrow:ident) => {
            pub mod $name {
                use super::*;

                #[inline]
                #[target_feature(enable = $feature)]
                pub fn widen(halves: &[f16], singles: &mut [f32]) {
                    by_vectors::<$W, 1, _, _>([halves], singles, |[x]| cast($widen(cast(x))));
                }

                #[target_feature(enable = $feature)]
                pub fn narrow(singles: &[f32], halves: &mut [f16]) {
                    by_vectors::<$W, 1, _, _>([singles], halves, |[x]| {
                        cast($narrow::<_MM_FROUND_TO_NEAREST_INT>(cast(x)))
                    });
                }

                #[target_feature(enable = $feature)]
                pub fn map<const K: usize>(
                    operands: [&[f16]; K],
                    out: &mut [f16],
                    function: impl Fn([f32; K]) -> f32,
                ) -> bool {
                    by_vectors::<$W, K, _, _>(operands, out, |halves| {
                        let singles: [[f32; $W]; K] = from_fn(|k| cast($widen(cast(halves[k]))));
                        let wide: [_; $W] = from_fn(|lane| function(from_fn(|k| singles[k][lane])));
                        cast($narrow::<_MM_FROUND_TO_NEAREST_INT>(cast(wide)))
                    });
                    true
                }
            }
        };
    }

    runs!(eights, "f16c,fma", 8, _mm256_cvtph_ps, _mm256_cvtps_ph);
    #[cfg(feature = "avx512")]
    runs!(sixteens, "avx512f", 16, _mm512_cvtph_ps, _mm512_cvtps_ph);

    #[target_feature(enable = "f16c,fma")]
    pub fn accumulate(totals: &mut [f32], halves: &[f16], combine: impl Fn(f32, f32) -> f32) {
        let (eights, rest) = halves.as_chunks::<8>();
        let (groups, others) = totals[..halves.len()].as_chunks_mut::<8>();
        for (totals, &halves) in groups.iter_mut().zip(eights) {
            let singles: [f32; 8] = cast(_mm256_cvtph_ps(cast(halves)));
            *totals = from_fn(|lane| combine(totals[lane], singles[lane]));
        }
        for (total, half) in others.iter_mut().zip(rest) {
            *total = combine(*total, half.to_f32());
        }
    }

    #[target_feature(enable = "f16c,fma")]
    pub fn each_widened<const N: usize>(blocks: &[[f16; N]], mut work: impl FnMut(&[f32; N])) {
        let mut singles = [0.0; N];
        for block in blocks {
            Ahead::leading(block.as_ptr(), N).fetch::<f16>(N);
            eights::widen(block, &mut singles);
            work(&singles);
        }
    }

    /// Sets each vector to a function of the operands'. The last overlaps the one before it.
    #[inline(always)]
    fn by_vectors<const W: usize, const N: usize, S: Copy, T>(
        operands: [&[S]; N],
        output: &mut [T],
        function: impl Fn([[S; W]; N]) -> [T; W],
    ) {
        let length = output.len();
        let operands: [_; N] = from_fn(|index| &operands[index][..length]);
        let (rounds, rest) = output.as_chunks_mut::<W>().0.as_chunks_mut::<4>();
        let vectors: [_; N] = from_fn(|index| operands[index].as_chunks().0.as_chunks::<4>());
        for (round, targets) in rounds.iter_mut().enumerate() {
            for (place, target) in targets.iter_mut().enumerate() {
                *target = function(from_fn(|index| vectors[index].0[round][place]));
            }
        }
        for (place, target) in rest.iter_mut().enumerate() {
            *target = function(from_fn(|index| vectors[index].1[place]));
        }
        if !length.is_multiple_of(W)
            && let Some(target) = output.last_chunk_mut()
        {
            *target =
                function(from_fn(|index| *operands[index].last_chunk().expect("it is as long")));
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
