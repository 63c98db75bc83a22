//! What every entry point does: decode the thread's state, and turn failures into exceptions.

use crate::entries::Frame;
use crate::handles;
use jni::objects::{JLongArray, JObject, JObjectArray, JString};
use jni::strings::JNIString;
use jni::{Env, EnvUnowned, jni_str};
use magnetite_core::{Array, Context, Device, Error, Result, Tape, Value};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Declares entry points. One marked `quick` passes only primitives, and so skips attaching an `Env`.
macro_rules! entries {
    ($($(#[$doc:meta])* $java:literal $($quick:ident)? => fn $name:ident $(<$life:lifetime>)?
        ($env:pat $(, $argument:ident: $type:ty)*) -> $result:ty $body:block)+) => {$(
        $(#[$doc])*
        #[unsafe(export_name = concat!("Java_org_magnetite_Native_", $java))]
        extern "system" fn $name $(<$life>)? (
            mut env: jni::EnvUnowned $(<$life>)?, _: jni::sys::jclass $(, $argument: $type)*
        ) -> $result {
            $crate::boundary::entries!(@run $($quick)? (env, $env, $body))
        }
    )+};
    (@run quick ($unowned:ident, $env:pat, $body:block)) => {
        $crate::boundary::guard(&mut $unowned, |_| $body)
    };
    (@run ($unowned:ident, $env:pat, $body:block)) => {
        $crate::boundary::guard(&mut $unowned, |unowned| $crate::boundary::attached(unowned, |$env| $body))
    };
}
pub(crate) use entries;

/// Lets `?` take the errors of both JNI and the core.
pub struct Failure(pub Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<jni::errors::Error> for Failure {
    fn from(error: jni::errors::Error) -> Self {
        Self(Error::new(error.to_string()))
    }
}

pub type Attempt<T> = Result<T, Failure>;

/// On failure an exception is pending, and the JVM ignores the result.
#[inline]
pub fn guard<'a, T: Default>(
    env: &mut EnvUnowned<'a>,
    body: impl FnOnce(&mut EnvUnowned<'a>) -> Result<T>,
) -> T {
    let outcome = catch_unwind(AssertUnwindSafe(|| body(env)))
        .unwrap_or_else(|panic| Err(from_panic(&*panic)));
    outcome.unwrap_or_else(|error| {
        throw(env, &error);
        T::default()
    })
}

pub fn attached<'a, T>(
    env: &mut EnvUnowned<'a>,
    body: impl FnOnce(&mut Env<'a>) -> Attempt<T>,
) -> Result<T> {
    match env.with_env(body).into_outcome() {
        jni::Outcome::Ok(result) => Ok(result),
        jni::Outcome::Err(Failure(error)) => Err(error),
        jni::Outcome::Panic(panic) => Err(from_panic(&*panic)),
    }
}

fn from_panic(panic: &(dyn Any + Send)) -> Error {
    let message = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or_else(|| panic.downcast_ref::<&str>().copied());
    Error::new(format!("internal error, please report it: {}", message.unwrap_or("unknown cause")))
}

#[cold]
fn throw(env: &mut EnvUnowned, error: &Error) {
    // Throwing reports itself as an error, and fails only if another exception is already pending.
    let _ = attached(env, |env| {
        Ok(env.throw_new(
            jni_str!("org/apache/mxnet/MXNetError"),
            JNIString::new(error.to_string()),
        )?)
    });
}

/// Decodes the bits that `org.magnetite.ThreadState` keeps.
#[inline]
pub fn context(state: i64) -> Result<Context> {
    let level = match (state >> 32) as u32 {
        0 => None,
        slot => Some(Frame::level_at(slot - 1)?),
    };
    let tape = [Tape::Closed, Tape::Open, Tape::Paused, Tape::Paused][state as usize & 3];
    Ok(Context {
        device: Device::from_code((state >> 16) as u16),
        training: state & 4 != 0,
        tape,
        level,
    })
}

/// Encodes them, with the handle of the context's level.
pub fn state(context: &Context, level: Option<i64>) -> i64 {
    let slot = level.map_or(0, |handle| i64::from(handle as u32) + 1);
    slot << 32
        | i64::from(context.device.code()) << 16
        | i64::from(context.training) << 2
        | context.tape as i64
}

pub fn values(env: &Env, context: &Context, handles: &JLongArray) -> Attempt<Vec<Value>> {
    Ok(longs(env, handles)?
        .into_iter()
        .map(|handle| handles::read(context, handle))
        .collect::<Result<_>>()?)
}

pub fn strings(env: &mut Env, array: &JObjectArray<JString>) -> Attempt<Vec<String>> {
    let length = array.len(env)?;
    let string =
        |index| env.with_local_frame(1, |env| array.get_element(env, index)?.try_to_string(env));
    Ok((0..length).map(string).collect::<Result<_, _>>()?)
}

/// Numbers, such as the handles of new arrays, as a `long[]`; and then each name.
pub fn new_named<'a>(
    env: &mut Env<'a>,
    longs: impl IntoIterator<Item = i64>,
    names: &[String],
) -> Attempt<JObjectArray<'a>> {
    let all = JObjectArray::<JObject>::new(env, 1 + names.len(), JObject::null())?;
    for (index, name) in names.iter().enumerate() {
        env.with_local_frame(1, |env| {
            env.new_string(name).and_then(|name| all.set_element(env, 1 + index, name))
        })?;
    }
    let longs = new_longs(env, longs)?;
    all.set_element(env, 0, longs)?;
    Ok(all)
}

pub fn longs(env: &Env, array: &JLongArray) -> Attempt<Vec<i64>> {
    let mut longs = vec![0; array.len(env)?];
    array.get_region(env, 0, &mut longs)?;
    Ok(longs)
}

pub fn arrays(env: &Env, handles: &JLongArray) -> Attempt<Vec<Array>> {
    Ok(longs(env, handles)?.into_iter().map(handles::array).collect::<Result<_>>()?)
}

pub fn new_longs<'a>(
    env: &mut Env<'a>,
    longs: impl IntoIterator<Item = i64>,
) -> Attempt<JLongArray<'a>> {
    let longs: smallvec::SmallVec<i64, 8> = longs.into_iter().collect();
    let array = JLongArray::new(env, longs.len())?;
    array.set_region(env, 0, &longs)?;
    Ok(array)
}

/// Handles for new arrays, after that of an object that goes with them.
pub fn new_handles<'a>(
    env: &mut Env<'a>,
    object: Option<i64>,
    arrays: Vec<Array>,
) -> Attempt<JLongArray<'a>> {
    new_longs(env, object.into_iter().chain(arrays.into_iter().map(handles::add)))
}
