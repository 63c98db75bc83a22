use super::elements::{check_length, new_array};
use crate::boundary::{context, entries, new_named, strings, values};
use crate::handles;
use jni::objects::{JByteArray, JLongArray, JObjectArray, JString};
use magnetite_io::{Contents, Format, params};
use std::io::Read;

entries! {
    "save" => fn save<'a>(env, state: i64, path: JString<'a>, format: JString<'a>, arrays: JLongArray<'a>, names: JObjectArray<'a, JString<'a>>) -> () {
        let (arrays, names) = (values(env, &context(state)?, &arrays)?, strings(env, &names)?);
        Ok(magnetite_io::save(path.try_to_string(env)?.as_ref(), Format::named(&format.try_to_string(env)?)?, &Contents { arrays, names })?)
    }

    "load" => fn load<'a>(env, state: i64, path: JString<'a>) -> JObjectArray<'a> {
        let (context, Contents { arrays, names }) = (context(state)?, magnetite_io::load(path.try_to_string(env)?.as_ref())?);
        new_named(env, handles::add_values(&context, arrays), &names)
    }

    "serialize" => fn serialize<'a>(env, state: i64, handle: i64) -> JByteArray<'a> {
        let (value, mut bytes) = (handles::read(&context(state)?, handle)?, Vec::new());
        check_length(value.as_sparse().map_or(&value, |parts| &parts.data).spec().bytes())?;
        params::write_array(&mut bytes, &value)?;
        new_array(env, bytemuck::cast_slice(&bytes))
    }

    "deserialize" => fn deserialize<'a>(env, state: i64, bytes: JByteArray<'a>) -> i64 {
        let bytes = env.convert_byte_array(bytes)?;
        Ok(handles::add_value(&context(state)?, params::read_array(&mut bytes.take(bytes.len() as u64))?))
    }
}
