//! `jit`: records a function's primitives once, and replays them in one call.

mod checkpoint;
mod graph;
mod program;
mod recorder;

pub use graph::Graph;
pub(crate) use recorder::Recorder;

use super::tape::{self, Leaf};
use super::{Kind, Run, Tracer};
use crate::primitive::Prim;
use crate::{Array, Context, Spec, Value};
use graph::Place;
use magnetite_ir::{Result, bail};

/// The stand-ins that the function was given, with their first values, to see which it writes.
pub struct Parameters(Vec<(Array, Value)>);

/// All about its array arguments that a recording depends on, as a key for the caller's cache: each
/// one's spec, how its gradient is attached, and the first argument that is the same array.
pub fn signature(arguments: &[Array]) -> Vec<i64> {
    let mut key = Vec::new();
    for array in arguments {
        let Spec { shape, dtype, device } = array.spec();
        key.extend([dtype as i64, device.code().into(), first_alias(arguments, array) as i64]);
        key.extend(array.cell().leaf().map_or([-1; 3], |leaf| leaf.signature()));
        key.extend(shape.inserting(0, shape.rank()).iter().map(|&length| length as i64));
    }
    key
}

fn first_alias(arguments: &[Array], array: &Array) -> usize {
    arguments.iter().position(|other| other.is(array)).expect("it is among them")
}

/// The arguments, then the gradients attached to them: all that the function can reach through them.
fn reachable(arguments: &[Array]) -> Vec<Array> {
    arguments
        .iter()
        .cloned()
        .chain(arguments.iter().filter_map(|array| tape::gradient(array).ok()))
        .collect()
}

/// Opens the level and gives the function's arguments.
pub fn begin(context: &Context, arguments: &[Array]) -> Result<(Run, Parameters, Vec<Array>)> {
    let run = Run::begin(context, Kind::Stage(Recorder::default()))?;
    let (inside, recorder, reachable) = (run.context(), recorder(&run)?, reachable(arguments));
    let mut parameters: Vec<(Array, Value)> = Vec::new();
    for (index, array) in reachable.iter().enumerate() {
        parameters.push(parameters.get(first_alias(&reachable, array)).cloned().unwrap_or_else(
            || {
                let value = recorder.input(run.level(), Some(Place::Argument(index)), array.spec());
                (Array::new(&inside, value.clone()), value)
            },
        ));
    }
    let (stand_ins, gradients) = parameters.split_at(arguments.len());
    let attached = arguments
        .iter()
        .zip(stand_ins)
        .filter_map(|(x, (stand_in, _))| Some((x.cell().leaf()?, stand_in)));
    for ((leaf, stand_in), (gradient, _)) in attached.zip(gradients) {
        stand_in.cell().attach(
            Leaf::new(gradient.cell().clone(), leaf.accumulates(), Some(&leaf)),
            inside.tape_rank(),
        );
    }
    let stand_ins = stand_ins.iter().map(|(array, _)| array.clone()).collect();
    Ok((run, Parameters(parameters), stand_ins))
}

/// The recording. Nothing has been computed or written until it is replayed.
pub fn end(run: &Run, parameters: &Parameters, results: &[Array]) -> Result<Graph> {
    let (results, inside) = (run.read(results)?, run.context());
    let mut writes = Vec::new();
    for (index, (array, first)) in parameters.0.iter().enumerate() {
        let last = array.read(&inside)?;
        let repeated = parameters.0[..index].iter().any(|(earlier, _)| earlier.is(array));
        if last.identity() != first.identity() && !repeated {
            writes.push((Place::Argument(index), last));
        }
    }
    writes.extend(
        run.take_writes()?.into_iter().map(|(array, value)| (Place::Captured(array), value)),
    );
    Ok(recorder(run)?.take().finish(run.level().rank, &results, writes))
}

fn recorder(run: &Run) -> Result<&Recorder> {
    let Kind::Stage(recorder) = &run.level().kind else { bail!("the level is not jit's") };
    Ok(recorder)
}

pub(super) fn interpret(tracer: &Tracer, prim: &Prim, operands: &[&Value]) -> Result<Value> {
    let level = tracer.level.as_ref().expect("jit has a level");
    let Kind::Stage(recorder) = &level.kind else { unreachable!("only jit stages") };
    recorder.record(level, prim, operands)
}
