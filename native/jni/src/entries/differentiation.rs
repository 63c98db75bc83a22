//! The tape and the transforms.
//!
//! A `begin` gives the handle of a frame and then the function's arguments. Freeing the frame ends
//! its level.

use crate::boundary::{Attempt, arrays, context, entries, longs, new_handles, new_longs, values};
use crate::callback::{Bundle, callback};
use crate::handles;
use jni::Env;
use jni::objects::{JLongArray, JObject, JString};
use magnetite_core::transform::{Level, Run, batch, custom, forward, hook, jit, reverse, tape};
use magnetite_core::{Array, Result, error};
use std::any::Any;
use std::sync::Arc;

pub struct Frame {
    run: Run,
    /// What the transform's `end` needs from its `begin`.
    memo: Box<dyn Any + Send + Sync>,
}

impl Frame {
    fn open<'a>(
        env: &mut Env<'a>,
        run: Run,
        memo: impl Any + Send + Sync,
        arguments: Vec<Array>,
    ) -> Attempt<JLongArray<'a>> {
        new_handles(env, Some(handles::add_object(Self { run, memo: Box::new(memo) })), arguments)
    }

    /// The level of the frame in a slot, or one that a callback has put there.
    pub fn level_at(slot: u32) -> Result<Arc<Level>> {
        handles::object_at::<Self>(slot)
            .map(|frame| frame.run.level().clone())
            .or_else(|_| handles::object_at(slot))
    }

    fn memo<T: Any>(&self) -> Result<&T> {
        self.memo.downcast_ref().ok_or_else(|| error!("the frame is another transform's"))
    }
}

entries! {
    "attachGradient" quick => fn attach(_, state: i64, handle: i64, accumulate: bool) -> () {
        tape::attach(&context(state)?, &handles::array(handle)?, accumulate)
    }

    "gradient" quick => fn gradient(_, handle: i64) -> i64 {
        Ok(handles::add(tape::gradient(&handles::array(handle)?)?))
    }

    "backward" => fn backward<'a>(env, state: i64, outputs: JLongArray<'a>, cotangents: JLongArray<'a>, retain: bool, create: bool) -> () {
        Ok(tape::backward(&context(state)?, &arrays(env, &outputs)?, &arrays(env, &cotangents)?, retain, create)?)
    }

    "beginVjp" => fn begin_vjp<'a>(env, state: i64, primals: JLongArray<'a>) -> JLongArray<'a> {
        let (run, sources, arguments) = reverse::begin(&context(state)?, &arrays(env, &primals)?)?;
        Frame::open(env, run, sources, arguments)
    }

    /// The pullback, then the results.
    "endVjp" => fn end_vjp<'a>(env, frame: i64, results: JLongArray<'a>, differentiated: i32) -> JLongArray<'a> {
        let frame = handles::object::<Frame>(frame)?;
        let (pullback, results) = reverse::end(&frame.run, frame.memo()?, &arrays(env, &results)?, differentiated as usize)?;
        new_handles(env, Some(handles::add_object(pullback)), results)
    }

    "pull" => fn pull<'a>(env, state: i64, pullback: i64, cotangents: JLongArray<'a>, retain: bool) -> JLongArray<'a> {
        let gradients = handles::object::<reverse::Pullback>(pullback)?.pull(&context(state)?, &arrays(env, &cotangents)?, retain)?;
        new_handles(env, None, gradients)
    }

    "beginJvp" => fn begin_jvp<'a>(env, state: i64, primals: JLongArray<'a>, tangents: JLongArray<'a>) -> JLongArray<'a> {
        let (run, arguments) = forward::begin(&context(state)?, &arrays(env, &primals)?, &arrays(env, &tangents)?)?;
        Frame::open(env, run, (), arguments)
    }

    "endJvp" => fn end_jvp<'a>(env, frame: i64, results: JLongArray<'a>) -> JLongArray<'a> {
        let results = forward::end(&handles::object::<Frame>(frame)?.run, &arrays(env, &results)?)?;
        new_handles(env, None, results)
    }

    "beginVmap" => fn begin_vmap<'a>(env, state: i64, batches: JLongArray<'a>, axes: JLongArray<'a>) -> JLongArray<'a> {
        let (run, arguments) = batch::begin(&context(state)?, &arrays(env, &batches)?, &longs(env, &axes)?)?;
        Frame::open(env, run, (), arguments)
    }

    "endVmap" => fn end_vmap<'a>(env, frame: i64, results: JLongArray<'a>, axis: i64) -> JLongArray<'a> {
        let results = batch::end(&handles::object::<Frame>(frame)?.run, &arrays(env, &results)?, axis)?;
        new_handles(env, None, results)
    }

    "signature" => fn signature<'a>(env, arguments: JLongArray<'a>) -> JLongArray<'a> {
        let signature = jit::signature(&arrays(env, &arguments)?);
        new_longs(env, signature)
    }

    "beginJit" => fn begin_jit<'a>(env, state: i64, arguments: JLongArray<'a>) -> JLongArray<'a> {
        let (run, parameters, arguments) = jit::begin(&context(state)?, &arrays(env, &arguments)?)?;
        Frame::open(env, run, parameters, arguments)
    }

    "endJit" => fn end_jit<'a>(env, frame: i64, results: JLongArray<'a>) -> i64 {
        let frame = handles::object::<Frame>(frame)?;
        Ok(handles::add_object(jit::end(&frame.run, frame.memo()?, &arrays(env, &results)?)?))
    }

    "replay" => fn replay<'a>(env, state: i64, graph: i64, arguments: JLongArray<'a>) -> JLongArray<'a> {
        let results = handles::object::<jit::Graph>(graph)?.replay(&context(state)?, &arrays(env, &arguments)?)?;
        new_handles(env, None, results)
    }

    "checkpoint" => fn checkpoint<'a>(env, state: i64, graph: i64, arguments: JLongArray<'a>) -> JLongArray<'a> {
        let results = handles::object::<jit::Graph>(graph)?.checkpoint(&context(state)?, &arrays(env, &arguments)?)?;
        new_handles(env, None, results)
    }

    "listing" => fn listing<'a>(env, graph: i64) -> JString<'a> {
        Ok(env.new_string(handles::object::<jit::Graph>(graph)?.to_string())?)
    }

    "withBackward" => fn with_backward<'a>(env, state: i64, inputs: JLongArray<'a>, outputs: JLongArray<'a>, backward: JObject<'a>) -> JLongArray<'a> {
        let context = &context(state)?;
        let results = custom::with_backward(&values(env, context, &inputs)?, &values(env, context, &outputs)?, callback(env, backward)?)?;
        new_longs(env, handles::add_values(context, results))
    }

    "addHook" => fn add_hook<'a>(env, state: i64, array: i64, function: JObject<'a>) -> i64 {
        Ok(handles::add_object(hook::register(&context(state)?, &handles::array(array)?, callback(env, function)?)?))
    }

    "removeHook" quick => fn remove_hook(_, handle: i64) -> () {
        handles::object::<Arc<hook::Hook>>(handle).map(|hook| hook.remove())
    }

    "bundle" => fn bundle<'a>(env, state: i64, results: JLongArray<'a>) -> i64 {
        Ok(handles::add_object(Bundle(values(env, &context(state)?, &results)?)))
    }
}
