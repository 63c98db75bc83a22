//! Steps of plain arithmetic that each feed only the next. Their running value stays in the
//! processor's registers, which saves a store, a load and a dispatch for every step.

use super::{BLOCK, stream};
use magnetite_ir::{MapOp, Step};
use pulp::Simd;

/// What a step does to the running value, with one other operand.
#[derive(Clone, Copy)]
pub enum Link {
    Add,
    Sub,
    SubFrom,
    Mul,
    Div,
    DivInto,
    Square,
}

impl Link {
    /// The step as a link after the slot `running`, with its other operand's slot.
    pub fn after(running: usize, step: &Step) -> Option<(Self, usize)> {
        let [a, b, _] = step.operands;
        let link = match (step.op, a == running, b == running) {
            (MapOp::Mul, true, true) => return Some((Self::Square, running)),
            (_, first, second) if first == second => return None,
            (MapOp::Add, ..) => Self::Add,
            (MapOp::Mul, ..) => Self::Mul,
            (MapOp::Sub, true, _) => Self::Sub,
            (MapOp::Sub, ..) => Self::SubFrom,
            (MapOp::Div, true, _) => Self::Div,
            (MapOp::Div, ..) => Self::DivInto,
            _ => return None,
        };
        Some((link, if a == running { b } else { a }))
    }
}

/// An element that may have chains.
pub trait Chained: Sized {
    const HAS_CHAINS: bool = false;

    /// Takes a whole block from slot `first` through the links, to `out`.
    ///
    /// # Safety
    /// `out` and each slot that is named must point to `BLOCK` elements, and any two of them must be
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

/// Vectors that are held at once: half of the registers of AVX2.
const HELD: usize = 8;

macro_rules! chained {
    ($($type:ty: $vector:ident, $add:ident, $sub:ident, $mul:ident, $div:ident;)+) => {$(
        impl Chained for $type {
            const HAS_CHAINS: bool = true;

            #[inline(always)]
            unsafe fn chain<S: Simd>(simd: S, slots: &[*mut Self], first: usize, links: &[(Link, usize)], out: *mut Self) {
                for start in (0..BLOCK * size_of::<Self>() / size_of::<S::$vector>()).step_by(HELD) {
                    let load = |block: *mut Self, index: usize| {
                        let vector = block.cast::<S::$vector>().wrapping_add(start + index);
                        if (index * size_of::<S::$vector>()).is_multiple_of(64) {
                            stream::prefetch_ahead(vector);
                        }
                        // SAFETY: the vectors from `start` lie within a block.
                        unsafe { vector.read_unaligned() }
                    };
                    let mut held: [_; HELD] = std::array::from_fn(|index| load(slots[first], index));
                    for &(link, slot) in links {
                        let other = slots[slot];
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
                            Link::Square => each!(x, i => simd.$mul(x, x)),
                        }
                    }
                    for index in 0..HELD {
                        // SAFETY: as for `load`. Every read of these positions came first.
                        unsafe { out.cast::<S::$vector>().add(start + index).write_unaligned(held[index]) }
                    }
                }
            }
        }
    )+};
}

chained! {
    f32: f32s, add_f32s, sub_f32s, mul_f32s, div_f32s;
    f64: f64s, add_f64s, sub_f64s, mul_f64s, div_f64s;
}

impl Chained for magnetite_ir::f16 {}
impl Chained for magnetite_ir::bf16 {}
impl Chained for magnetite_ir::Bool {}
impl Chained for u8 {}
impl Chained for i8 {}
impl Chained for i32 {}
impl Chained for i64 {}
