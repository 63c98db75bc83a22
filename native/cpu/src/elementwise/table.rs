//! The body of each element-wise operation.

use super::chain::Chained;
use super::halves;
use super::load::convert;
use crate::math::{Number, Real, exponential as e, max, min, relu, special, trigonometric as t};
use crate::simd::{Aligned, vectorized};
use crate::threads::pieces;
use bytemuck::{cast_slice, cast_slice_mut};
use magnetite_ir::{Bool, DType, Element, MapOp, MapOp::*, bf16, f16};
use num_traits::{PrimInt, WrappingNeg};
use std::cell::RefCell;

/// An element that a program can compute with.
pub trait Lane: Element + Chained {
    /// Applies `op`. Operands that it does not take are ignored.
    fn apply(op: MapOp, a: &[Self], b: &[Self], c: &[Self], out: &mut [Self]);
}

/// Sets each element of `out` to a function of the operands' elements at that position.
macro_rules! each {
    ($out:ident, $($operand:ident),+ => $body:expr) => {
        vectorized!({
            // Cut to one length, no index needs a check, which would leave a scalar last round.
            let (length, out) = ($out.len(), &mut *$out);
            $(let $operand = &$operand[..length];)+
            let out = &mut out[..length];
            #[allow(clippy::needless_range_loop)]
            for index in 0..length {
                $(let $operand = $operand[index];)+
                out[index] = $body;
            }
        })
    };
}

#[inline(always)]
fn truth<T: Number>(holds: bool) -> T {
    if holds { T::ONE } else { T::ZERO }
}

#[inline(always)]
fn any_number<T: Number>(op: MapOp, a: &[T], b: &[T], c: &[T], out: &mut [T]) {
    match op {
        Add => each!(out, a, b => a.plus(b)),
        Sub => each!(out, a, b => a.minus(b)),
        Mul => each!(out, a, b => a.times(b)),
        Div => each!(out, a, b => a.over(b)),
        Max => each!(out, a, b => max(a, b)),
        Min => each!(out, a, b => min(a, b)),
        Relu => each!(out, a => relu(a)),
        Eq => each!(out, a, b => truth(a == b)),
        Ne => each!(out, a, b => truth(a != b)),
        Lt => each!(out, a, b => truth(a < b)),
        Le => each!(out, a, b => truth(a <= b)),
        Select => each!(out, a, b, c => if a != T::ZERO { b } else { c }),
        _ => unreachable!("{op:?} is never applied to {}", T::DTYPE),
    }
}

#[inline(always)]
fn real<T: Real>(op: MapOp, a: &[T], b: &[T], c: &[T], out: &mut [T]) {
    macro_rules! periodic {
        ($name:ident) => {{
            each!(out, a => t::$name(a));
            if vectorized!(a.iter().fold(false, |far, &a| far | t::is_far(a))) {
                for (result, a) in out.iter_mut().zip(a).filter(|(_, a)| t::is_far(**a)) {
                    *result = T::of(libm::$name(a.wide()));
                }
            }
        }};
    }
    match op {
        Neg => each!(out, a => -a),
        Abs => each!(out, a => a.abs()),
        Sign => {
            each!(out, a => if a > T::ZERO { T::ONE } else if a < T::ZERO { -T::ONE } else { a.abs() })
        }
        Floor => each!(out, a => a.floor()),
        Ceil => each!(out, a => a.ceil()),
        Trunc => each!(out, a => a.trunc()),
        Round => each!(out, a => a.round()),
        Rint => each!(out, a => a.round() - truth(a.round() - a == T::of(0.5))),
        Sqrt => each!(out, a => a.sqrt()),
        Cbrt => each!(out, a => e::cbrt(a)),
        Exp => each!(out, a => e::exp(a)),
        Expm1 => each!(out, a => e::expm1(a)),
        Log if vectorized!(a.iter().fold(true, |all, a| all & a.is_ordinary())) => {
            each!(out, a => e::ordinary_log(a))
        }
        Log => each!(out, a => e::log(a)),
        Log1p => each!(out, a => e::log1p(a)),
        Log2 => each!(out, a => e::log2(a)),
        Log10 => each!(out, a => e::log10(a)),
        Sin => periodic!(sin),
        Cos => periodic!(cos),
        Tan => periodic!(tan),
        Asin => each!(out, a => t::asin(a)),
        Acos => each!(out, a => t::acos(a)),
        Atan => each!(out, a => t::atan(a)),
        Sinh => each!(out, a => e::sinh(a)),
        Cosh => each!(out, a => e::cosh(a)),
        Tanh => each!(out, a => e::tanh(a)),
        Asinh => each!(out, a => e::asinh(a)),
        Acosh => each!(out, a => e::acosh(a)),
        Atanh => each!(out, a => e::atanh(a)),
        Sigmoid => each!(out, a => e::sigmoid(a)),
        Erf => each!(out, a => special::erf(a)),
        Erfinv => each!(out, a => special::erfinv(a)),
        Gamma => each!(out, a => special::gamma(a)),
        LogGamma => each!(out, a => special::log_gamma(a)),
        Mod => each!(out, a, b => floored(a % b, b)),
        Pow => each!(out, a, b => e::pow(a, b)),
        Hypot => each!(out, a, b => e::hypot(a, b)),
        Polygamma if b.iter().all(|order| order.is_zero()) => each!(out, a => special::digamma(a)),
        Polygamma => each!(out, a, b => T::of(special::polygamma(a.wide(), b.wide()))),
        _ => any_number(op, a, b, c, out),
    }
}

/// Gives a truncated remainder the divisor's sign.
#[inline(always)]
fn floored<T: Number>(remainder: T, divisor: T) -> T {
    let opposed = remainder != T::ZERO && (remainder < T::ZERO) != (divisor < T::ZERO);
    if opposed { remainder.plus(divisor) } else { remainder }
}

trait Integer: Number + PrimInt + WrappingNeg {}
impl<T: Number + PrimInt + WrappingNeg> Integer for T {}

/// Operators refuse a zero divisor and a negative exponent before they get here.
#[inline(always)]
fn integer<T: Integer>(op: MapOp, a: &[T], b: &[T], c: &[T], out: &mut [T]) {
    match op {
        Floor | Ceil | Trunc | Round | Rint => out.copy_from_slice(a),
        Neg => each!(out, a => a.wrapping_neg()),
        Abs => each!(out, a => if a < T::ZERO { a.wrapping_neg() } else { a }),
        Sign => each!(out, a => truth::<T>(a > T::ZERO).minus(truth(a < T::ZERO))),
        Mod => each!(out, a, b => a.checked_div(&b).map_or(T::ZERO, |q| floored(a - q * b, b))),
        Pow => each!(out, a, b => power(a, b)),
        _ => any_number(op, a, b, c, out),
    }
}

fn power<T: Integer>(mut base: T, mut exponent: T) -> T {
    let mut product = T::ONE;
    while exponent > T::ZERO {
        if exponent & T::ONE == T::ONE {
            product = product.times(base);
        }
        (base, exponent) = (base.times(base), exponent >> 1);
    }
    product
}

/// Computes in float32 and rounds after each operation, as separate operations would.
fn half<T: Element>(op: MapOp, a: &[T], b: &[T], c: &[T], out: &mut [T]) {
    if T::DTYPE == DType::F16
        && halves::combine(op, cast_slice(a), cast_slice(b), cast_slice_mut(out))
    {
        return;
    }
    // Clearing them for each call would take a third of the time.
    thread_local!(static REGISTERS: RefCell<Aligned<f32>> = RefCell::default());
    REGISTERS.with_borrow_mut(|registers| {
        let registers = registers.of(4 * HALF_BLOCK).as_chunks_mut().0;
        let registers = registers.first_chunk_mut().expect("there are four");
        for block in pieces(out.len(), HALF_BLOCK) {
            let operands = [a, b, c].map(|operand| &operand[block.clone()]);
            half_block(op, operands, registers, &mut out[block]);
        }
    })
}

/// Four registers of so many floats leave half of the first-level cache to the arrays.
const HALF_BLOCK: usize = 1024;

#[inline(always)]
fn half_block<T: Element>(
    op: MapOp,
    [a, b, c]: [&[T]; 3],
    registers: &mut [[f32; HALF_BLOCK]; 4],
    out: &mut [T],
) {
    let [x, y, z, result] = registers.each_mut().map(|register| &mut register[..out.len()]);
    convert(a, x);
    // An operation with fewer operands repeats its last.
    let y = if std::ptr::eq(a, b) {
        &*x
    } else {
        convert(b, y);
        y
    };
    let z = if std::ptr::eq(b, c) {
        y
    } else {
        convert(c, z);
        z
    };
    f32::apply(op, x, y, z, result);
    convert(result, out);
}

/// Operators apply to truth values only what keeps them 0 or 1.
fn boolean(op: MapOp, a: &[Bool], b: &[Bool], c: &[Bool], out: &mut [Bool]) {
    let op = if op == Add { Max } else { op };
    u8::apply(op, cast_slice(a), cast_slice(b), cast_slice(c), cast_slice_mut(out));
}

macro_rules! lanes {
    ($($table:ident: $($type:ty),+;)+) => {$($(
        impl Lane for $type {
            #[inline(never)]
            fn apply(op: MapOp, a: &[Self], b: &[Self], c: &[Self], out: &mut [Self]) {
                $table(op, a, b, c, out);
            }
        }
    )+)+};
}

lanes! {
    real: f32, f64;
    integer: u8, i8, i32, i64;
    half: f16, bf16;
    boolean: Bool;
}
