use crate::boundary::{arrays, context, entries, new_handles, new_longs, new_named, strings};
use crate::handles;
use jni::objects::{JLongArray, JObjectArray, JString};
use magnetite_io::Model;

entries! {
    /// Its handle and the role of each stored array; then the names of its inputs.
    "newModel" => fn new_model<'a>(env, json: JString<'a>, stored: JObjectArray<'a, JString<'a>>) -> JObjectArray<'a> {
        let model = Model::new(&json.try_to_string(env)?, &strings(env, &stored)?)?;
        let (roles, inputs) = (model.roles.clone(), model.inputs.clone());
        let roles = roles.into_iter().map(|role| role as i64);
        new_named(env, [handles::add_object(model)].into_iter().chain(roles), &inputs)
    }

    "prepareModel" => fn prepare_model<'a>(env, state: i64, model: i64, inputs: JLongArray<'a>, stored: JLongArray<'a>) -> JLongArray<'a> {
        let arguments = handles::object::<Model>(model)?.prepare(&context(state)?, &arrays(env, &inputs)?, &arrays(env, &stored)?)?;
        new_handles(env, None, arguments)
    }

    "runModel" => fn run_model<'a>(env, state: i64, model: i64, arguments: JLongArray<'a>) -> JLongArray<'a> {
        let context = &context(state)?;
        let outputs = handles::object::<Model>(model)?.run(context, &arrays(env, &arguments)?)?;
        new_longs(env, handles::add_values(context, outputs))
    }
}
