//! The small results that each thread released last. A new one moves into such a value, which saves
//! making and freeing its three parts.

use super::{Body, Node, Spec, Value};
use magnetite_cpu::LIVE;
use magnetite_ir::{Buffer, Result};
use std::cell::RefCell;
use std::collections::VecDeque;
use thread_local::ThreadLocal;
use triomphe::Arc;

const MOST_BYTES: usize = 8 << 10;
const KEPT: usize = 16;

/// Values that nothing else holds, with the size of their buffers, which do not count as live.
#[derive(Default)]
#[repr(align(128))]
struct Spares(RefCell<VecDeque<(usize, Value)>>);

/// A thread that ends leaves its own to the next that starts. It could not free them, since it may
/// have lost its share of the tally by then.
static SPARES: ThreadLocal<Spares> = ThreadLocal::new();

impl Spares {
    /// The newest of this size: the likeliest to be in cache.
    #[inline]
    fn take(&self, bytes: usize) -> Option<Value> {
        let mut spares = self.0.borrow_mut();
        let index = spares.iter().rposition(|spare| spare.0 == bytes)?;
        spares.swap_remove_back(index).map(revived)
    }

    #[inline]
    fn keep(&self, bytes: usize, value: Value) {
        let mut spares = self.0.borrow_mut();
        if spares.len() == KEPT {
            spares.pop_front().map(revived);
        }
        LIVE.add(-bytes.cast_signed());
        spares.push_back((bytes, value));
    }
}

#[inline]
fn revived((bytes, value): (usize, Value)) -> Value {
    LIVE.add(bytes.cast_signed());
    value
}

impl Value {
    /// A new dense value. `fill` sets every element.
    #[inline]
    pub(crate) fn filled(
        spec: &Spec,
        fill: impl FnOnce(&mut Buffer) -> Result<()>,
    ) -> Result<Self> {
        let bytes = spec.bytes();
        let spare = is_kept(spec, bytes).then(|| SPARES.get()?.take(bytes));
        let mut value = match spare.flatten() {
            Some(value) => value,
            None => Self::stored(spec.clone(), spec.allocate()?),
        };
        let (own, buffer) = value.parts().expect("nothing else holds it");
        *own = spec.clone();
        fill(buffer).map(|()| value)
    }

    /// Drops it, or keeps its memory for this thread's next result.
    #[inline]
    pub fn release(mut self) {
        let bytes = self.parts().map(|(_, buffer)| buffer.bytes());
        if let Some(bytes) = bytes.filter(|&bytes| is_kept(self.spec(), bytes)) {
            SPARES.get_or_default().keep(bytes, self);
        }
    }

    /// Its spec and the buffer that its elements begin, if nothing else holds either.
    #[inline]
    fn parts(&mut self) -> Option<(&mut Spec, &mut Buffer)> {
        match Arc::get_mut(&mut self.0)? {
            Node { spec, body: Body::Stored(dense) } if dense.offset == 0 => {
                Some((spec, Arc::get_mut(&mut dense.buffer)?))
            }
            _ => None,
        }
    }
}

#[inline]
fn is_kept(spec: &Spec, bytes: usize) -> bool {
    bytes <= MOST_BYTES && !spec.device.is_gpu()
}

#[test]
fn only_memory_that_nothing_else_holds_is_used_again() {
    use crate::Maths;

    let address = |x: &Value| x.to_host().unwrap().buffer.address();
    let x = Value::from_slice([2, 3], &[1f32, 2., 3., 4., 5., 6.]).unwrap();
    let doubled = || (&x + &x).value().unwrap();
    let (shared, viewed, lone) = (doubled(), doubled(), doubled());
    let (clone, view, freed) = (shared.clone(), viewed.reshape([6]).unwrap(), address(&lone));
    [lone, shared, viewed].into_iter().for_each(Value::release);

    let y = Value::from_slice([3], &[7i64, 8, 9]).unwrap();
    let squares = (&y * &y).value().unwrap();
    assert_eq!((address(&squares), squares.spec()), (freed, y.spec()));
    assert_eq!(squares.glance(), Some(&[49i64, 64, 81][..]));
    for kept in [clone, view] {
        assert_eq!(kept.glance(), Some(&[2f32, 4., 6., 8., 10., 12.][..]));
    }
}

#[test]
fn a_thread_may_end_with_spares() {
    let run = || {
        let x = Value::from_slice([2], &[1f32, 2.]).unwrap();
        x.clone().into_dtype(magnetite_ir::DType::F64).unwrap().release();
        x.release();
    };
    assert!((0..3).all(|_| std::thread::spawn(run).join().is_ok()));
}
