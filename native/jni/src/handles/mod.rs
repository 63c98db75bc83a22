//! What the JVM holds is an index and a generation in this table, never a pointer. A stale or
//! made-up handle is therefore an error, not a fault.

mod vacancies;

pub use vacancies::rough_count;

use crate::pressure;
use magnetite_core::transform::Level;
use magnetite_core::{Array, Context, Held, Result, Value, error};
use std::any::Any;
use std::sync::{Arc, OnceLock};

/// Set in a new handle when it is time for the JVM to collect garbage arrays.
const PRESSURE: i64 = 1 << 62;
/// Set in a new handle whose array has nothing deferred.
const COMPUTED: i64 = 1 << 31;
/// A slot is retired here, so that no handle comes twice.
const LAST_GENERATION: u32 = (1 << 30) - 1;

/// Nothing waits or computes under a slot's lock, so it can spin, which takes one locked instruction
/// where a lock that parks takes two.
type Mutex<T> = spin::mutex::SpinMutex<T, spin::Yield>;

enum Entry {
    Array(Held),
    Object(Arc<dyn Any + Send + Sync>),
}

#[derive(Default)]
struct Slot {
    generation: u32,
    entry: Option<Entry>,
}

/// Chunk `n` has `2^n` slots, so the table grows without moving any.
static CHUNKS: [OnceLock<Box<[Mutex<Slot>]>>; 33] = [const { OnceLock::new() }; 33];

#[inline]
fn place(index: u32) -> (usize, usize) {
    let number = u64::from(index) + 1;
    (number.ilog2() as usize, (number - (1 << number.ilog2())) as usize)
}

#[inline]
fn slot(index: u32) -> Option<&'static Mutex<Slot>> {
    let (chunk, offset) = place(index);
    Some(&CHUNKS[chunk].get()?[offset])
}

#[inline]
fn insert(entry: Entry) -> i64 {
    let (index, pressure) = (vacancies::take(), if pressure::is_high() { PRESSURE } else { 0 });
    let (chunk, offset) = place(index);
    let mut slot = CHUNKS[chunk]
        .get_or_init(|| (0..1usize << chunk).map(|_| Mutex::default()).collect())[offset]
        .lock();
    slot.generation += 1;
    slot.entry = Some(entry);
    i64::from(slot.generation) << 32 | i64::from(index) | pressure
}

#[inline]
pub fn add(array: Array) -> i64 {
    insert(Entry::Array(array.into()))
}

#[inline]
pub fn add_value(context: &Context, value: Value) -> i64 {
    let computed = if value.is_computed() { COMPUTED } else { 0 };
    insert(Entry::Array(Held::new(context, value))) | computed
}

pub fn add_values(
    context: &Context,
    values: impl IntoIterator<Item = Value>,
) -> impl Iterator<Item = i64> {
    values.into_iter().map(|value| add_value(context, value))
}

pub fn add_object(object: impl Any + Send + Sync) -> i64 {
    insert(Entry::Object(Arc::new(object)))
}

/// A handle that native code keeps for itself, and so has no signal in it.
pub fn add_level(level: Arc<Level>) -> i64 {
    insert(Entry::Object(level)) & !PRESSURE
}

/// Does nothing with a handle that names nothing.
#[inline]
pub fn free(handle: i64) {
    let Some(mut slot) = slot(handle as u32).map(Mutex::lock) else { return };
    let generation = slot.generation;
    let entry = slot.entry.take_if(|_| i64::from(generation) == handle >> 32);
    drop(slot);
    if entry.is_some() && generation < LAST_GENERATION {
        vacancies::give_back(handle as u32);
    }
    if let Some(Entry::Array(array)) = entry {
        array.release();
    }
}

/// Lends the array under its slot's lock.
#[inline]
fn with_array<T>(handle: i64, look: impl FnOnce(&mut Held) -> T) -> Result<T> {
    match slot(handle as u32).map(Mutex::lock).as_deref_mut() {
        Some(Slot { generation, entry: Some(Entry::Array(array)) })
            if i64::from(*generation) == handle >> 32 =>
        {
            Ok(look(array))
        }
        _ => Err(error!("the array has been disposed")),
    }
}

pub fn array(handle: i64) -> Result<Array> {
    with_array(handle, Held::array)
}

#[inline]
pub fn read(context: &Context, handle: i64) -> Result<Value> {
    with_array(handle, |array| array.try_read(context))?
        .unwrap_or_else(|| array(handle)?.read(context))
}

fn find<T: Any + Send + Sync>(index: u32, accepts: impl FnOnce(u32) -> bool) -> Result<Arc<T>> {
    let found = match slot(index).map(Mutex::lock).as_deref() {
        Some(Slot { generation, entry: Some(Entry::Object(object)) }) if accepts(*generation) => {
            object.clone().downcast().ok()
        }
        _ => None,
    };
    found.ok_or_else(|| error!("the object has been disposed"))
}

pub fn object<T: Any + Send + Sync>(handle: i64) -> Result<Arc<T>> {
    find(handle as u32, |generation| i64::from(generation) == handle >> 32)
}

/// For an object that the calling thread itself keeps alive.
pub fn object_at<T: Any + Send + Sync>(index: u32) -> Result<Arc<T>> {
    find(index, |_| true)
}

pub fn count_arrays() -> usize {
    (0..vacancies::issued())
        .filter_map(slot)
        .filter(|slot| matches!(slot.lock().entry, Some(Entry::Array(_))))
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_live_handle_names_an_array() {
        let fresh =
            || add_value(&Context::default(), Value::from_slice([1], &[1f32]).unwrap()) & !COMPUTED;
        let stale = fresh();
        free(stale);
        let live = fresh();
        assert_eq!(stale as u32, live as u32, "the slot is reused");
        for wrong in [stale, 0, -1, i64::MAX, i64::MIN, live + 1] {
            assert!(array(wrong).is_err());
            free(wrong);
        }
        assert!(array(live).is_ok() && object::<u8>(live).is_err());
    }
}
