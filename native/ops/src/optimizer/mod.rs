//! Optimizers. Each parameter's update is one fused pass, in place.

mod rules;

pub(crate) use rules::{averaged, limited, with_momentum};

use crate::Argument;
use magnetite_core::sparse::update_rows;
use magnetite_core::{
    Array, Context, DType, Device, Foreign, Maths, Result, Spec, Tape, Value, Writes, bail, ensure,
    error,
};
use parking_lot::Mutex;
use rules::{Settings, not_negative};
use std::collections::BTreeMap;

pub struct Optimizer {
    settings: Settings,
    /// The steps taken. It is an array so that `jit` replays the count.
    steps: Array,
    /// The rule's arrays for each parameter, by position.
    states: Mutex<Vec<Vec<Array>>>,
}

/// The learning rate after so many steps. It is a primitive so that `jit` asks it at each replay.
pub struct Schedule(pub Box<dyn Fn(i64) -> Result<f64> + Send + Sync>);

impl Foreign for Schedule {
    fn spec(&self, operands: &[&Value]) -> Result<Spec> {
        Ok(operands[0].spec().clone())
    }

    fn eval(&self, operands: &[&Value], spec: Spec) -> Result<Value> {
        let step = operands[0].to_scalars()?[0].to_f64() as i64;
        Ok(Value::constant(
            spec,
            not_negative(&format!("the learning rate after {step} steps"), self.0(step)?)?,
        ))
    }

    fn derivative(
        &self,
        _: usize,
        _: bool,
        _: &[&Value],
        _: &Value,
        seed: &Value,
    ) -> Result<Value> {
        Ok(seed.like(0))
    }
}

/// An array that belongs to no transform.
fn zeros(spec: Spec) -> Array {
    Array::new(&Context::default(), Value::constant(spec, 0))
}

impl Optimizer {
    pub fn new(name: &str, options: &[Argument]) -> Result<Self> {
        let steps = zeros(Spec::new([], DType::F64, Device::HOST));
        Ok(Self { settings: Settings::new(name, options)?, steps, states: Mutex::default() })
    }

    /// Updates every parameter, or none if any does not fit its gradient or its state.
    pub fn step(
        &self,
        context: &Context,
        parameters: &[Array],
        gradients: &[Array],
        schedule: Option<Schedule>,
    ) -> Result<()> {
        let context = &context.with_tape(Tape::Paused);
        ensure!(
            parameters.len() == gradients.len(),
            "got {} parameters but {} gradients",
            parameters.len(),
            gradients.len()
        );
        let gradients =
            gradients.iter().map(|gradient| gradient.read(context)).collect::<Result<Vec<_>>>()?;
        let taken = self.steps.read(context)?;
        let rate = match schedule {
            Some(schedule) => Value::foreign(schedule, &[&taken])?,
            None => taken.like(self.settings.learning_rate),
        };
        let mut states = self.states.lock();
        for (index, (parameter, gradient)) in parameters.iter().zip(&gradients).enumerate() {
            let spec = parameter.spec();
            gradient.check_float()?;
            ensure!(parameter.is_writable(), "parameter {index} is read-only");
            ensure!(
                spec == *gradient.spec(),
                "parameter {index} is {spec}, but its gradient is {}",
                gradient.spec()
            );
            if let Some(known) = states.get(index).and_then(|state| state.first()).map(Array::spec)
            {
                let fits =
                    spec.shape.matches(&known.shape) && spec.dtype.accumulator() == known.dtype;
                ensure!(
                    fits,
                    "parameter {index} is {spec}, but its state from earlier steps is {known}"
                );
            }
        }
        for spec in parameters.iter().skip(states.len()).map(Array::spec) {
            states.push(
                self.settings
                    .rule
                    .states()
                    .iter()
                    .map(|_| zeros(spec.with_dtype(spec.dtype.accumulator())))
                    .collect(),
            );
        }

        self.steps.update(context, |steps| (steps + 1.0).value())?;
        let factors = self.settings.factors(&self.steps.read(context)?, rate)?;
        for ((parameter, gradient), state) in
            parameters.iter().zip(gradients).zip(states.iter_mut())
        {
            for array in state.iter_mut().filter(|array| array.spec().device != gradient.device()) {
                // It was restored from a file, or its parameter has moved.
                *array = Array::new(
                    &Context::default(),
                    array.read(&Context::default())?.to_device(gradient.device())?,
                );
            }
            let targets: Vec<_> = [parameter].into_iter().chain(&*state).collect();
            let writes = Writes::lock(context, &targets)?;
            let old = (0..targets.len())
                .map(|index| writes.read(index)?.reshape(gradient.shape()))
                .collect::<Result<Vec<_>>>()?;
            let update =
                |gradient: &Value, old: &[Value]| self.settings.update(gradient, old, &factors);
            let new = if self.settings.is_lazy {
                update_rows(&gradient, &old, update)
            } else {
                update(&gradient, &old)
            }?;
            // While they live, the old buffers cannot be reused.
            drop((old, gradient));
            writes.commit(new)?;
        }
        Ok(())
    }

    /// The count, as `steps`, and each parameter's states, with names such as `0.mean`.
    pub fn state(&self, context: &Context) -> Result<Vec<(String, Value)>> {
        let (context, states) = (&context.with_tape(Tape::Paused), self.states.lock());
        let mut named = vec![("steps".into(), self.steps.read(context)?.reshape([1])?)];
        for (index, state) in states.iter().enumerate() {
            for (name, array) in self.settings.rule.states().iter().zip(state) {
                named.push((format!("{index}.{name}"), array.read(context)?));
            }
        }
        Ok(named)
    }

    /// Takes on what [`state`](Self::state) gave, whole or not at all. Arrays that exist are written
    /// in place, since a `jit` recording may hold them.
    pub fn restore(&self, context: &Context, mut saved: BTreeMap<String, Value>) -> Result<()> {
        ensure!(context.level.is_none(), "cannot restore inside a transform");
        let (context, names) = (&context.with_tape(Tape::Paused), self.settings.rule.states());
        let count = saved.len().saturating_sub(1).div_ceil(names.len().max(1)) * names.len().min(1);
        let mut take = |name: &str| {
            saved
                .remove(name)
                .ok_or_else(|| error!("the state lacks {name}. Is it another optimizer's?"))
        };
        let (mut states, steps) = (self.states.lock(), take("steps")?);
        let is_count =
            steps.size() == 1 && steps.to_scalars()?[0].to_whole().is_some_and(|count| count >= 0);
        ensure!(is_count, "steps must be one whole number that is not negative");
        let (mut restored, mut values) =
            (states.clone(), vec![steps.cast(DType::F64)?.to_device(Device::HOST)?]);
        for index in 0..count {
            let state = names
                .iter()
                .map(|name| take(&format!("{index}.{name}")))
                .collect::<Result<Vec<_>>>()?;
            if index == restored.len() {
                restored.push(names.iter().map(|_| zeros(state[0].spec().clone())).collect());
            }
            for (value, array) in state.iter().zip(&restored[index]) {
                values.push(value.to_device(array.spec().device)?);
            }
        }
        if let Some(extra) = saved.keys().next() {
            bail!("the state has {extra}, which this optimizer does not keep");
        }
        let targets: Vec<_> = [&self.steps].into_iter().chain(restored.iter().flatten()).collect();
        // A parameter that had taken no step by then starts again.
        values.extend(
            targets[values.len()..]
                .iter()
                .map(|array| Value::constant(array.spec(), 0))
                .collect::<Vec<_>>(),
        );
        Writes::lock(context, &targets)?.commit(values)?;
        *states = restored;
        Ok(())
    }
}
