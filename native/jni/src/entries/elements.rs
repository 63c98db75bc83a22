//! Moves elements between arrays and the JVM's primitive arrays.

use crate::boundary::{Attempt, context, entries, longs};
use crate::handles;
use jni::Env;
use jni::objects::{
    JByteArray, JDoubleArray, JFloatArray, JIntArray, JLongArray, JPrimitiveArray, TypeArray,
};
use magnetite_core::{DType, Element, Result, Shape, Tape, Value, ensure, error};
use magnetite_ops::convert::checked_cast;

fn upload<T: Element + TypeArray>(
    env: &Env,
    state: i64,
    source: &JPrimitiveArray<T>,
    shape: &JLongArray,
) -> Attempt<i64> {
    let shape = Shape::try_from(&longs(env, shape)?[..])?;
    let copy = |bytes: &mut [u8]| {
        source
            .get_region(env, 0, bytemuck::cast_slice_mut(bytes))
            .map_err(|cause| error!("{cause}"))
    };
    Ok(handles::add_value(&context(state)?, Value::from_bytes(shape, T::DTYPE, copy)?))
}

pub fn check_length(length: usize) -> Result<()> {
    const LONGEST: usize = i32::MAX as usize - 8;
    ensure!(
        length <= LONGEST,
        "{length} elements are more than a JVM array holds ({LONGEST}). Read it in slices."
    );
    Ok(())
}

pub fn new_array<'a, T: TypeArray>(
    env: &mut Env<'a>,
    elements: &[T],
) -> Attempt<JPrimitiveArray<'a, T>> {
    check_length(elements.len())?;
    let array = JPrimitiveArray::new(env, elements.len())?;
    array.set_region(env, 0, elements)?;
    Ok(array)
}

fn value(state: i64, handle: i64) -> Result<Value> {
    let value = handles::read(&context(state)?.with_tape(Tape::Paused), handle)?;
    check_length(value.size())?;
    value.concrete().cloned()
}

fn download<'a, T: Element + TypeArray>(
    env: &mut Env<'a>,
    value: Value,
) -> Attempt<JPrimitiveArray<'a, T>> {
    new_array(env, checked_cast(&value, T::DTYPE)?.to_host()?.elements())
}

macro_rules! transfers {
    ($($upload_java:literal $upload:ident, $download_java:literal $download:ident: $array:ident;)+) => {entries! {$(
        $upload_java => fn $upload<'a>(env, state: i64, source: $array<'a>, shape: JLongArray<'a>) -> i64 {
            upload(env, state, &source, &shape)
        }

        $download_java => fn $download<'a>(env, state: i64, handle: i64) -> $array<'a> {
            download(env, value(state, handle)?)
        }
    )+}};
}

transfers! {
    "fromFloats" from_floats, "toFloats" to_floats: JFloatArray;
    "fromDoubles" from_doubles, "toDoubles" to_doubles: JDoubleArray;
    "fromInts" from_ints, "toInts" to_ints: JIntArray;
    "fromLongs" from_longs, "toLongs" to_longs: JLongArray;
}

entries! {
    "fromBytes" => fn from_bytes<'a>(env, state: i64, source: JByteArray<'a>, shape: JLongArray<'a>) -> i64 {
        upload(env, state, &source, &shape)
    }

    /// The JVM has no unsigned bytes, so uint8 goes as it is.
    "toBytes" => fn to_bytes<'a>(env, state: i64, handle: i64) -> JByteArray<'a> {
        let value = value(state, handle)?;
        download(env, if value.dtype() == DType::U8 { value.cast(DType::I8)? } else { value })
    }

    "toRaw" => fn to_raw<'a>(env, state: i64, handle: i64) -> JByteArray<'a> {
        Ok(value(state, handle)?.with_bytes(|bytes| new_array(env, bytemuck::cast_slice(bytes)).map_err(|failure| failure.0))?)
    }
}
