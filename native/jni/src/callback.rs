//! Calls functions of the JVM, through `org.magnetite.Callbacks`. That keeps what one throws, and
//! throws it again in place of the error that then reaches the entry point.

use crate::boundary::{Attempt, new_longs, state};
use crate::handles;
use jni::objects::JObject;
use jni::{Env, JavaVM, jni_sig, jni_str};
use magnetite_core::{Callback, Context, Result, Value, ensure};
use magnetite_ops::optimizer::Schedule;
use std::sync::Arc;

/// What a callback returned. It is read while the JVM still holds the arrays.
pub struct Bundle(pub Vec<Value>);

fn with_env<T>(body: impl FnOnce(&mut Env) -> Attempt<T>) -> Result<T> {
    let attempt = || JavaVM::singleton()?.attach_current_thread(body);
    attempt().map_err(|failure| failure.0)
}

/// From a `UnaryOperator<List<NDArray>>`.
pub fn callback(env: &Env, function: JObject) -> Attempt<Arc<Callback>> {
    let function = env.new_global_ref(function)?;
    Ok(Arc::new(move |context: &Context, values: &[Value]| {
        let level = context.level.clone().map(handles::add_level);
        let bundle = with_env(|env| {
            let arguments = new_longs(
                env,
                values.iter().map(|value| handles::add_value(context, value.clone())),
            )?;
            let arguments =
                [function.as_obj().into(), state(context, level).into(), (&arguments).into()];
            let signature = jni_sig!("(Ljava/util/function/UnaryOperator;J[J)J");
            Ok(env
                .call_static_method(
                    jni_str!("org/magnetite/Callbacks"),
                    jni_str!("call"),
                    signature,
                    &arguments,
                )?
                .j()?)
        });
        level.into_iter().for_each(handles::free);
        let bundle = bundle?;
        ensure!(bundle != 0, "a callback failed");
        let results = handles::object::<Bundle>(bundle).map(|bundle| bundle.0.clone());
        handles::free(bundle);
        results
    }))
}

/// From a `LongToDoubleFunction`.
pub fn schedule(env: &Env, function: JObject) -> Attempt<Schedule> {
    let function = env.new_global_ref(function)?;
    Ok(Schedule(Box::new(move |step| {
        with_env(|env| {
            let (signature, arguments) = (
                jni_sig!("(Ljava/util/function/LongToDoubleFunction;J)D"),
                [function.as_obj().into(), step.into()],
            );
            Ok(env
                .call_static_method(
                    jni_str!("org/magnetite/Callbacks"),
                    jni_str!("rate"),
                    signature,
                    &arguments,
                )?
                .d()?)
        })
    })))
}
