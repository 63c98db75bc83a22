//! Steps of plain arithmetic that each feed only the next. Their running value stays in the
//! processor's registers, which saves a store, a load and a dispatch for every step.

use super::BLOCK;
use crate::simd::prefetch_leading;
use magnetite_ir::{MapOp, Step};
use pulp::Simd;

/// What a step does to the running value, with one other operand: a block, or a constant.
#[derive(Clone, Copy)]
pub enum Link {
    Add,
    Sub,
    SubFrom,
    Mul,
    Div,
    DivInto,
    AddConstant,
    SubConstant,
    SubFromConstant,
    MulConstant,
    Square,
    /// Only asks for the lines that its operand will soon reach, which keeps every input in
    /// flight while one is being read.
    Prefetch,
}

impl Link {
    /// The step as a link after the slot `running`, with its other operand's slot.
    pub fn after(
        running: usize,
        step: &Step,
        is_constant: impl Fn(usize) -> bool,
    ) -> Option<(Self, usize)> {
        let [a, b, _] = step.operands;
        let other = if a == running { b } else { a };
        let [with_block, with_constant] = match (step.op, a == running, b == running) {
            (MapOp::Mul, true, true) => [Self::Square; 2],
            (_, first, second) if first == second => return None,
            (MapOp::Add, ..) => [Self::Add, Self::AddConstant],
            (MapOp::Mul, ..) => [Self::Mul, Self::MulConstant],
            (MapOp::Sub, true, _) => [Self::Sub, Self::SubConstant],
            (MapOp::Sub, ..) => [Self::SubFrom, Self::SubFromConstant],
            (MapOp::Div, true, _) => [Self::Div; 2],
            (MapOp::Div, ..) => [Self::DivInto; 2],
            _ => return None,
        };
        Some((if is_constant(other) { with_constant } else { with_block }, other))
    }
}

/// An element that may have chains.
pub trait Chained: Sized {
    const HAS_CHAINS: bool = false;

    /// Takes a whole block from slot `first` through the links, to `out`.
    ///
    /// # Safety
    /// Each slot that is named must exist. They and `out` must point to `BLOCK` elements, and any two of them must be
    /// the same block or not overlap.
    unsafe fn chain<S: Simd>(
        _simd: S,
        _slots: &[*mut Self],
        _first: usize,
        _links: &[(Link, usize)],
        _out: *mut Self,
    ) {
        unreachable!("it has no chains")
    }
}

macro_rules! chained {
    ($($type:ty: $rounds:ident, $vector:ident, $add:ident, $sub:ident, $mul:ident, $div:ident;)+) => {$(
        impl Chained for $type {
            const HAS_CHAINS: bool = true;

            #[inline(always)]
            unsafe fn chain<S: Simd>(simd: S, slots: &[*mut Self], first: usize, links: &[(Link, usize)], out: *mut Self) {
                // SAFETY: by this function's contract.
                unsafe {
                    // Half of the registers hold vectors.
                    match S::REGISTER_COUNT {
                        32.. => $rounds::<S, 16>(simd, slots, first, links, out),
                        _ => $rounds::<S, 8>(simd, slots, first, links, out),
                    }
                }
            }
        }

        /// # Safety
        /// As for [`Chained::chain`].
        #[inline(always)]
        unsafe fn $rounds<S: Simd, const HELD: usize>(simd: S, slots: &[*mut $type], first: usize, links: &[(Link, usize)], out: *mut $type) {
            for round in 0..BLOCK * size_of::<$type>() / size_of::<[S::$vector; HELD]>() {
                let start = round * HELD;
                // SAFETY: the slot exists, and the vectors from `start` lie within its block.
                let vectors = |slot: usize| unsafe { slots.get_unchecked(slot).cast::<S::$vector>().add(start) };
                // SAFETY: as above.
                let load = |vectors: *mut S::$vector, index: usize| unsafe { vectors.add(index).read_unaligned() };
                let mut held: [_; HELD] = std::array::from_fn(|index| load(vectors(first), index));
                for &(link, slot) in links {
                    let other = vectors(slot);
                    macro_rules! each {
                        ($x:ident, $index:ident => $body:expr) => {
                            for $index in 0..HELD {
                                let $x = held[$index];
                                held[$index] = $body;
                            }
                        };
                    }
                    match link {
                        Link::Add => each!(x, i => simd.$add(x, load(other, i))),
                        Link::Sub => each!(x, i => simd.$sub(x, load(other, i))),
                        Link::SubFrom => each!(x, i => simd.$sub(load(other, i), x)),
                        Link::Mul => each!(x, i => simd.$mul(x, load(other, i))),
                        Link::Div => each!(x, i => simd.$div(x, load(other, i))),
                        Link::DivInto => each!(x, i => simd.$div(load(other, i), x)),
                        Link::AddConstant => each!(x, i => simd.$add(x, load(other, 0))),
                        Link::SubConstant => each!(x, i => simd.$sub(x, load(other, 0))),
                        Link::SubFromConstant => each!(x, i => simd.$sub(load(other, 0), x)),
                        Link::MulConstant => each!(x, i => simd.$mul(x, load(other, 0))),
                        Link::Square => each!(x, i => simd.$mul(x, x)),
                        Link::Prefetch => prefetch_leading(other.cast::<[S::$vector; HELD]>()),
                    }
                }
                for index in 0..HELD {
                    // SAFETY: as for `load`. Every read of these positions came first.
                    unsafe { out.cast::<S::$vector>().add(start + index).write_unaligned(held[index]) }
                }
            }
        }
    )+};
}

chained! {
    f32: in_singles, f32s, add_f32s, sub_f32s, mul_f32s, div_f32s;
    f64: in_doubles, f64s, add_f64s, sub_f64s, mul_f64s, div_f64s;
}

impl Chained for magnetite_ir::f16 {}
impl Chained for magnetite_ir::bf16 {}
impl Chained for magnetite_ir::Bool {}
impl Chained for u8 {}
impl Chained for i8 {}
impl Chained for i32 {}
impl Chained for i64 {}
