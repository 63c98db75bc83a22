//! The tape, the transforms and the optimizers.
//!
//! A `begin` gives the handle of a frame and then the function's arguments. Freeing the frame ends
//! its level.

use crate::boundary::{Attempt, arrays, context, entries, longs, new_handles, new_longs};
use crate::{handles, message};
use jni::Env;
use jni::objects::{JLongArray, JString};
use magnetite_core::transform::{Run, batch, forward, jit, reverse, tape};
use magnetite_core::{Array, Result, error};
use magnetite_ops::optimizer::Optimizer;
use std::any::Any;

pub struct Frame {
    pub run: Run,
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

    "newOptimizer" => fn new_optimizer<'a>(env, name: JString<'a>, options: JLongArray<'a>) -> i64 {
        let (_, options) = message::decode(&longs(env, &options)?)?;
        Ok(handles::add_object(Optimizer::new(&name.try_to_string(env)?, &options)?))
    }

    /// Uses the attached gradients if `gradients` is null, and the optimizer's own rate unless `scheduled`.
    "step" => fn step<'a>(
        env, state: i64, optimizer: i64, parameters: JLongArray<'a>, gradients: JLongArray<'a>, scheduled: bool, rate: f64
    ) -> () {
        let parameters = arrays(env, &parameters)?;
        let gradients =
            if gradients.is_null() { parameters.iter().map(tape::gradient).collect::<Result<_>>()? } else { arrays(env, &gradients)? };
        Ok(handles::object::<Optimizer>(optimizer)?.step(&context(state)?, &parameters, &gradients, scheduled.then_some(rate))?)
    }
}
