//! `jvp`: each value carries its tangent.

use super::{Kind, Role, Run, Tracer, custom};
use crate::primitive::{Prim, bind};
use crate::{Array, Context, Value, rules};
use magnetite_ir::{Result, ensure};
use smallvec::SmallVec;

/// Opens the level and gives the function's arguments.
pub fn begin(
    context: &Context,
    primals: &[Array],
    tangents: &[Array],
) -> Result<(Run, Vec<Array>)> {
    ensure!(
        primals.len() == tangents.len(),
        "got {} primals but {} tangents",
        primals.len(),
        tangents.len()
    );
    let run = Run::begin(context, Kind::Differentiate)?;
    let inside = run.context();
    let arguments = primals.iter().zip(tangents).map(|(primal, tangent)| {
        let primal = primal.read(context)?;
        let tangent = super::reverse::conform("tangent", &tangent.read(context)?, primal.spec())?;
        let spec = primal.spec().clone();
        Ok(Array::new(
            &inside,
            Value::traced(spec, Tracer::of(run.level(), Role::Forward { primal, tangent })),
        ))
    });
    let arguments = arguments.collect::<Result<_>>()?;
    Ok((run, arguments))
}

/// The function's results, then their tangents.
pub fn end(run: &Run, results: &[Array]) -> Result<Vec<Array>> {
    let (results, level) = (run.read(results)?, run.level());
    run.commit_primals()?;
    let primals = results.iter().map(|y| y.primal_at(level.rank).clone());
    let tangents =
        results.iter().map(|y| tangent(y, level.rank).map_or_else(|| y.like(0), Value::clone));
    Ok(primals.chain(tangents).map(|value| Array::new(&level.outer, value)).collect())
}

fn tangent(x: &Value, rank: u64) -> Option<&Value> {
    if let Some(Role::Forward { tangent, .. }) = x.role_at(rank) { Some(tangent) } else { None }
}

pub(super) fn interpret(tracer: &Tracer, prim: &Prim, operands: &[&Value]) -> Result<Value> {
    let primals: SmallVec<_, 3> = operands.iter().map(|x| x.primal_at(tracer.rank)).collect();
    let primal = bind(prim, &primals)?;
    let tangents: SmallVec<_, 3> = (operands.iter().enumerate())
        .map(|(i, x)| {
            tangent(x, tracer.rank).filter(|_| rules::needs(prim, i, x, &primal).is_some())
        })
        .collect();
    if tangents.iter().all(Option::is_none) {
        return Ok(primal);
    }
    let tangent = match (prim, &tracer.level) {
        (Prim::Custom(backward), Some(level)) => {
            custom::jvp(&level.outer, &**backward, &primals, &primal, &tangents)?
        }
        _ => rules::jvp(prim, &primals, &primal, &tangents)?,
    };
    Ok(Value::traced(primal.spec().clone(), tracer.with(Role::Forward { primal, tangent })))
}
