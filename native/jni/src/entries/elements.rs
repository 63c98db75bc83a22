//! Moves elements between arrays and the JVM's primitive arrays and buffers.

use crate::boundary::{Attempt, context, entries, longs};
use crate::handles;
use jni::objects::{
    JByteArray, JDoubleArray, JFloatArray, JIntArray, JLongArray, JObject, JPrimitiveArray,
    TypeArray,
};
use jni::{Env, jni_sig, jni_str};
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
    new_array(env, for_jvm(&value, T::DTYPE)?.to_host()?.elements())
}

/// The JVM has no unsigned bytes, so uint8 goes to its bytes as it is.
fn for_jvm(value: &Value, dtype: DType) -> Result<Value> {
    if (value.dtype(), dtype) == (DType::U8, DType::I8) {
        value.cast(dtype)
    } else {
        checked_cast(value, dtype)
    }
}

fn dtype(code: i32) -> Result<DType> {
    DType::from_code(code).ok_or_else(|| error!("there is no dtype {code}"))
}

/// Passes live memory to a `Consumer<ByteBuffer>` of `org.magnetite.Buffers`, a part at a time.
fn lend(env: &mut Env, bytes: *mut [u8], consumer: &JObject) -> Result<()> {
    const PART: usize = 1 << 30;
    (0..bytes.len()).step_by(PART).try_for_each(|start| {
        env.with_local_frame(1, |env| {
            // SAFETY: the part lies within the memory, and the consumer does not keep the buffer.
            let part = unsafe {
                env.new_direct_byte_buffer(
                    bytes.cast::<u8>().add(start),
                    PART.min(bytes.len() - start),
                )?
            };
            env.call_method(
                consumer,
                jni_str!("accept"),
                jni_sig!("(Ljava/lang/Object;)V"),
                &[(&part).into()],
            )
            .map(drop)
        })
        .map_err(|cause: jni::errors::Error| error!("{cause}"))
    })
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

    "toBytes" => fn to_bytes<'a>(env, state: i64, handle: i64) -> JByteArray<'a> {
        download(env, value(state, handle)?)
    }

    /// A new array, whose memory the consumer fills.
    "produce" => fn produce<'a>(env, state: i64, code: i32, shape: JLongArray<'a>, consumer: JObject<'a>) -> i64 {
        let shape = Shape::try_from(&longs(env, &shape)?[..])?;
        let fill = |bytes: &mut [u8]| lend(env, bytes, &consumer);
        Ok(handles::add_value(&context(state)?, Value::from_bytes(shape, dtype(code)?, fill)?))
    }

    /// Shows the elements, converted, to a consumer that only reads them.
    "consume" => fn consume<'a>(env, state: i64, handle: i64, code: i32, consumer: JObject<'a>) -> () {
        let value = for_jvm(&value(state, handle)?, dtype(code)?)?;
        Ok(value.with_bytes(|bytes| lend(env, std::ptr::from_ref(bytes).cast_mut(), &consumer))?)
    }

    "toRaw" => fn to_raw<'a>(env, state: i64, handle: i64) -> JByteArray<'a> {
        Ok(value(state, handle)?.with_bytes(|bytes| new_array(env, bytemuck::cast_slice(bytes)).map_err(|failure| failure.0))?)
    }
}
