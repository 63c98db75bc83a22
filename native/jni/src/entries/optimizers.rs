use crate::boundary::{arrays, context, entries, longs, new_named, strings, values};
use crate::{callback, handles, message};
use jni::objects::{JLongArray, JObject, JObjectArray, JString};
use magnetite_core::transform::tape;
use magnetite_core::{Result, Tape};
use magnetite_ops::optimizer::Optimizer;

entries! {
    "newOptimizer" => fn new_optimizer<'a>(env, name: JString<'a>, options: JLongArray<'a>) -> i64 {
        let (_, options) = message::decode(&longs(env, &options)?)?;
        Ok(handles::add_object(Optimizer::new(&name.try_to_string(env)?, &options)?))
    }

    /// Uses the attached gradients if `gradients` is null, and the optimizer's own rate if `schedule` is.
    "step" => fn step<'a>(env, state: i64, optimizer: i64, parameters: JLongArray<'a>, gradients: JLongArray<'a>, schedule: JObject<'a>) -> () {
        let parameters = arrays(env, &parameters)?;
        let gradients =
            if gradients.is_null() { parameters.iter().map(tape::gradient).collect::<Result<_>>()? } else { arrays(env, &gradients)? };
        let schedule = (!schedule.is_null()).then(|| callback::schedule(env, schedule)).transpose()?;
        Ok(handles::object::<Optimizer>(optimizer)?.step(&context(state)?, &parameters, &gradients, schedule)?)
    }

    "optimizerState" => fn optimizer_state<'a>(env, state: i64, optimizer: i64) -> JObjectArray<'a> {
        let context = &context(state)?;
        let (names, arrays): (Vec<_>, Vec<_>) = handles::object::<Optimizer>(optimizer)?.state(context)?.into_iter().unzip();
        new_named(env, handles::add_values(context, arrays), &names)
    }

    "restore" => fn restore<'a>(env, state: i64, optimizer: i64, arrays: JLongArray<'a>, names: JObjectArray<'a, JString<'a>>) -> () {
        let context = &context(state)?.with_tape(Tape::Paused);
        let saved = strings(env, &names)?.into_iter().zip(values(env, context, &arrays)?).collect();
        Ok(handles::object::<Optimizer>(optimizer)?.restore(context, saved)?)
    }
}
