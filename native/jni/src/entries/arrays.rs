use crate::boundary::{context, entries, longs, new_longs};
use crate::handles;
use jni::objects::{JLongArray, JString};
use magnetite_core::backends;
use magnetite_core::sparse::Storage;
use magnetite_core::{Index, Result, Shape};

/// Four longs: a kind, a start, a stop and a step, as `org.magnetite.Views` writes them.
fn index(&[kind, start, stop, step]: &[i64; 4]) -> Index {
    let end = |position| (position != i64::MIN).then_some(position);
    match kind {
        0 => Index::At(start),
        1 => Index::Range { start: end(start), stop: end(stop), step },
        2 => Index::New,
        _ => Index::Ellipsis,
    }
}

/// By MXNet's codes, except that for an empty array 0 is just 0.
fn resolve(shape: &Shape, lengths: &[i64]) -> Result<Shape> {
    if shape.size() == 0 && lengths.contains(&0) {
        lengths.try_into()
    } else {
        magnetite_ops::resolve(shape, lengths)
    }
}

entries! {
    /// The dtype, the device, whether it is writable, and then the lengths.
    "describe" => fn describe<'a>(env, handle: i64) -> JLongArray<'a> {
        let array = handles::array(handle)?;
        let (spec, writable) = (array.spec(), array.is_writable());
        let facts = [spec.dtype as i64, spec.device.code().into(), writable.into()];
        new_longs(env, facts.into_iter().chain(spec.shape.iter().map(|&length| length as i64)))
    }

    "view" => fn view<'a>(env, handle: i64, entries: JLongArray<'a>) -> i64 {
        let entries: Vec<_> = longs(env, &entries)?.as_chunks().0.iter().map(index).collect();
        Ok(handles::add(handles::array(handle)?.view(&entries)?))
    }

    /// The same by the first `count` of two entries.
    "viewBriefly" quick => fn view_briefly(_, handle: i64, count: i32, a: i64, b: i64, c: i64, d: i64, e: i64, f: i64, g: i64, h: i64) -> i64 {
        let entries = [index(&[a, b, c, d]), index(&[e, f, g, h])];
        Ok(handles::add(handles::array(handle)?.view(&entries[..count.clamp(0, 2) as usize])?))
    }

    "reshape" => fn reshape<'a>(env, state: i64, handle: i64, lengths: JLongArray<'a>) -> i64 {
        let array = handles::array(handle)?;
        let shape = resolve(&array.spec().shape, &longs(env, &lengths)?)?;
        Ok(handles::add(array.reshape(&context(state)?, &shape)?))
    }

    "storage" => fn storage<'a>(env, handle: i64) -> JString<'a> {
        Ok(env.new_string(handles::array(handle)?.storage().name())?)
    }

    "isSparse" quick => fn is_sparse(_, handle: i64) -> bool {
        Ok(handles::array(handle)?.storage() != Storage::Dense)
    }

    "waitToRead" quick => fn wait_to_read(_, handle: i64) -> () {
        handles::array(handle)?.wait()
    }

    "waitAll" quick => fn wait_all(_) -> () {
        backends::wait_all()
    }

    "gpuCount" quick => fn gpu_count(_) -> i32 {
        Ok(backends::gpu_count() as i32)
    }

    "equal" quick => fn equal(_, state: i64, a: i64, b: i64) -> bool {
        let context = &context(state)?.with_tape(magnetite_core::Tape::Paused);
        // What has no values to compare equals only itself.
        let [a, b] = [a, b].map(|handle| handles::read(context, handle).ok().filter(|x| x.concrete().is_ok()));
        a.zip(b).map_or(Ok(false), |(a, b)| magnetite_ops::arithmetic::equal(&a, &b))
    }

    "render" => fn render<'a>(env, state: i64, handle: i64) -> JString<'a> {
        let context = context(state)?;
        let text = handles::array(handle).map_or("<NDArray, disposed>".into(), |array| array.render(&context));
        Ok(env.new_string(text)?)
    }
}
