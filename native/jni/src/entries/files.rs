use super::elements::{check_length, new_array};
use crate::boundary::{context, entries, longs, new_longs};
use crate::handles;
use jni::objects::{JByteArray, JLongArray, JObject, JObjectArray, JString};
use magnetite_core::Result;
use magnetite_io::params::{self, Contents};
use std::io::Read;

entries! {
    "save" => fn save<'a>(env, state: i64, path: JString<'a>, arrays: JLongArray<'a>, names: JObjectArray<'a, JString<'a>>) -> () {
        let context = context(state)?;
        let arrays = longs(env, &arrays)?.into_iter().map(|handle| handles::read(&context, handle)).collect::<Result<_>>()?;
        let name = |index| env.with_local_frame(1, |env| names.get_element(env, index)?.try_to_string(env));
        let names = (0..names.len(env)?).map(name).collect::<Result<_, _>>()?;
        Ok(magnetite_io::save(path.try_to_string(env)?.as_ref(), &Contents { arrays, names })?)
    }

    /// The handles, as a `long[]`, and then each name.
    "load" => fn load<'a>(env, state: i64, path: JString<'a>) -> JObjectArray<'a> {
        let (context, Contents { arrays, names }) = (context(state)?, magnetite_io::load(path.try_to_string(env)?.as_ref())?);
        let loaded = JObjectArray::<JObject>::new(env, 1 + names.len(), JObject::null())?;
        for (index, name) in names.iter().enumerate() {
            env.with_local_frame(1, |env| env.new_string(name).and_then(|name| loaded.set_element(env, 1 + index, name)))?;
        }
        let arrays = new_longs(env, arrays.into_iter().map(|array| handles::add_value(&context, array)))?;
        loaded.set_element(env, 0, arrays)?;
        Ok(loaded)
    }

    "serialize" => fn serialize<'a>(env, state: i64, handle: i64) -> JByteArray<'a> {
        let (value, mut bytes) = (handles::read(&context(state)?, handle)?, Vec::new());
        check_length(value.spec().bytes())?;
        params::write_array(&mut bytes, &value)?;
        new_array(env, bytemuck::cast_slice(&bytes))
    }

    "deserialize" => fn deserialize<'a>(env, state: i64, bytes: JByteArray<'a>) -> i64 {
        let bytes = env.convert_byte_array(bytes)?;
        Ok(handles::add_value(&context(state)?, params::read_array(&mut bytes.take(bytes.len() as u64))?))
    }
}
