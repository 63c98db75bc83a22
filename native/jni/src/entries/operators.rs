use crate::boundary::{context, entries, longs, new_longs, new_named};
use crate::{handles, message};
use jni::objects::{JLongArray, JObjectArray, JString};
use magnetite_core::{Context, Result, error, random};
use magnetite_ops::arithmetic::{Arithmetic, Side};
use magnetite_ops::{Operator, operators};

#[inline]
fn operator(id: i32) -> Result<&'static Operator> {
    operators().get(id as usize).ok_or_else(|| error!("there is no operator {id}"))
}

#[inline]
fn arithmetic_of(code: i32) -> Result<Arithmetic> {
    Arithmetic::ALL
        .get(code as usize)
        .copied()
        .ok_or_else(|| error!("there is no arithmetic {code}"))
}

#[inline]
fn side(context: &Context, tag: i32, word: i64) -> Result<Side> {
    Ok(match tag.into() {
        tag @ (message::INT | message::FLOAT) => Side::Number(message::number(tag, word)),
        _ => Side::Array(handles::read(context, word)?),
    })
}

entries! {
    /// The id; its complement if the operator can have several results.
    "findOperator" => fn find<'a>(env, name: JString<'a>) -> i32 {
        let id = magnetite_ops::find(&name.try_to_string(env)?)?;
        Ok(if operators()[id].several { !(id as i32) } else { id as i32 })
    }

    /// An operator of one result, on one input, or on two unless `b` is 0.
    "call" quick => fn call(_, state: i64, id: i32, a: i64, b: i64) -> i64 {
        let context = &context(state)?;
        let (a, b) = (handles::read(context, a)?, (b != 0).then(|| handles::read(context, b)).transpose()?);
        Ok(handles::add_value(context, operator(id)?.apply(context, a, b)?))
    }

    /// An operator of one result, on one input and the first `count` of two arguments of one word.
    "callWith" quick => fn call_with(_, state: i64, id: i32, a: i64, count: i32, b_tag: i32, b: i64, c_tag: i32, c: i64) -> i64 {
        let context = &context(state)?;
        let arguments = [message::plain(b_tag.into(), b)?, message::plain(c_tag.into(), c)?];
        let arguments = &arguments[..if count == 1 { 1 } else { 2 }];
        Ok(handles::add_value(context, operator(id)?.apply_with(context, handles::read(context, a)?, arguments)?))
    }

    "invoke" => fn invoke<'a>(env, state: i64, id: i32, words: JLongArray<'a>) -> JLongArray<'a> {
        let (context, (out, arguments)) = (&context(state)?, message::decode(&longs(env, &words)?)?);
        let outputs = operator(id)?.invoke(context, &arguments, &out)?;
        new_longs(env, handles::add_values(context, outputs))
    }

    "arithmetic" quick => fn arithmetic(_, state: i64, code: i32, a_tag: i32, a: i64, b_tag: i32, b: i64) -> i64 {
        let context = &context(state)?;
        let result = arithmetic_of(code)?.apply(&side(context, a_tag, a)?, &side(context, b_tag, b)?)?;
        Ok(handles::add_value(context, result))
    }

    "update" quick => fn update(_, state: i64, code: i32, target: i64, tag: i32, word: i64) -> () {
        let context = &context(state)?;
        let (arithmetic, right) = (arithmetic_of(code)?, side(context, tag, word)?);
        handles::array(target)?.update(context, move |x| arithmetic.apply(&Side::Array(x.clone()), &right))
    }

    /// No handles, and then the names of its operators.
    "loadPlugin" => fn load_plugin<'a>(env, path: JString<'a>) -> JObjectArray<'a> {
        let names = magnetite_ops::plugin::load(path.try_to_string(env)?.as_ref())?;
        new_named(env, [], &names)
    }

    "seed" quick => fn seed(_, seed: i64) -> () {
        random::seed(seed);
        Ok(())
    }

    "limitThreads" quick => fn limit_threads(_, most: i32) -> () {
        magnetite_core::backends::limit_threads(most.max(1) as usize);
        Ok(())
    }
}
