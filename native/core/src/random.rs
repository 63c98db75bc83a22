//! Random numbers. Each draw takes a key of its own: the seed and a count of the draws before it.

use crate::primitive::{Prim, bind};
use crate::transform::{Kind, batch};
use crate::{Context, Spec, Value};
use magnetite_ir::{DType, Device, Distribution, Family, Kernel, Result, Shape, error};
use parking_lot::Mutex;

static NEXT_KEY: Mutex<Option<[i64; 2]>> = Mutex::new(None);

pub fn seed(seed: i64) {
    *NEXT_KEY.lock() = Some([seed, 0]);
}

/// Draws of int64, or standard ones of float32 or float64.
pub fn draw(context: &Context, distribution: Distribution, spec: &Spec) -> Result<Value> {
    spec.shape.check()?;
    let key = key(context)?.to_device(spec.device)?;
    expand(&key, distribution, spec.dtype, &spec.shape)
}

/// A float64 draw for each parameter.
pub fn sample(context: &Context, family: Family, parameters: &Value) -> Result<Value> {
    let (key, flat) =
        (key(context)?.to_device(parameters.device())?, parameters.reshape([parameters.size()])?);
    bind(&Prim::Kernel(Kernel::Sample(family)), &[&key, &flat.cast(DType::F64)?])?
        .reshape(parameters.shape())
}

fn expand(key: &Value, distribution: Distribution, dtype: DType, shape: &Shape) -> Result<Value> {
    let kernel = Kernel::Random { distribution, count: shape.size(), dtype };
    bind(&Prim::Kernel(kernel), &[key])?.reshape(shape)
}

pub(crate) fn key_spec() -> Spec {
    Spec::new([2], DType::I64, Device::HOST)
}

/// Under `jit` a key is an input of the replay. Under `vmap` each member of the batch has its own.
pub(crate) fn key(context: &Context) -> Result<Value> {
    let Some(level) = &context.level else { return Value::from_slice([2], &reserve()?) };
    match &level.kind {
        Kind::Stage(recorder) => Ok(recorder.key(level)),
        Kind::Batch(size) => {
            let keys =
                expand(&key(&level.outer)?, Distribution::Bits, DType::I64, &[*size, 2].into())?;
            Ok(batch::tracer(level, keys))
        }
        Kind::Differentiate => key(&level.outer),
    }
}

fn reserve() -> Result<[i64; 2]> {
    let mut next = NEXT_KEY.lock();
    let [seed, count] = match *next {
        Some(key) => key,
        None => [
            getrandom::u64().map_err(|cause| error!("the system gave no seed: {cause}"))? as i64,
            0,
        ],
    };
    *next = Some([seed, count + 1]);
    Ok([seed, count])
}
