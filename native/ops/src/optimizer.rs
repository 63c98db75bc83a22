//! Optimizers. Each parameter's update is one fused pass, in place.

use crate::registry::{Argument, Call, Presence, Signature, Type};
use magnetite_core::{
    Array, Context, DType, Device, MapOp, Maths, Result, Spec, Tape, Value, Writes, bail, ensure,
};
use std::sync::{Mutex, PoisonError};

pub struct Optimizer {
    rule: Rule,
    /// The rate for a step that is given none.
    learning_rate: f64,
    weight_decay: f64,
    rescale: f64,
    clip: Option<f64>,
    /// The steps taken. It is an array so that `jit` replays the count.
    steps: Array,
    /// The rule's arrays for each parameter, by position.
    states: Mutex<Vec<(Spec, Vec<Array>)>>,
}

#[derive(Clone, Copy)]
enum Rule {
    Sgd { momentum: f64 },
    Adam { beta1: f64, beta2: f64, epsilon: f64 },
}

/// What a step's number does to a rule's rate and its epsilon.
struct Corrections {
    rate: Value,
    epsilon: Value,
}

fn fraction(call: &Call, name: &str) -> Result<f64> {
    let value = call.number(name);
    ensure!((0.0..1.0).contains(&value), "{name} must be at least 0 and below 1, not {value}");
    Ok(value)
}

fn not_negative(name: &str, value: f64) -> Result<f64> {
    ensure!(
        value >= 0.0 && value.is_finite(),
        "{name} must be finite and not negative, not {value}"
    );
    Ok(value)
}

impl Optimizer {
    pub fn new(name: &str, options: &[Argument]) -> Result<Self> {
        let own: &[_] = match name {
            "sgd" => &[("learning_rate", "0.01"), ("momentum", "0")],
            "adam" => &[
                ("learning_rate", "0.001"),
                ("beta1", "0.9"),
                ("beta2", "0.999"),
                ("epsilon", "1e-8"),
            ],
            _ => bail!("there is no such optimizer"),
        };
        let (mut signature, root) = (Signature::default(), Context::default());
        for (option, default) in own.iter().chain(&[("wd", "0"), ("rescale_grad", "1")]) {
            signature.add(option, Type::Number, Presence::Default(default), "");
        }
        signature.add("clip_gradient", Type::Number, Presence::Optional, "");
        let call = signature.bind(&root, options)?;
        let amount = |name| not_negative(name, call.number(name));
        Ok(Self {
            rule: match name {
                "sgd" => Rule::Sgd { momentum: fraction(&call, "momentum")? },
                _ => Rule::Adam {
                    beta1: fraction(&call, "beta1")?,
                    beta2: fraction(&call, "beta2")?,
                    epsilon: amount("epsilon")?,
                },
            },
            learning_rate: amount("learning_rate")?,
            weight_decay: amount("wd")?,
            rescale: call.number("rescale_grad"),
            clip: call
                .optional_scalar("clip_gradient")
                .map(|bound| bound.to_f64())
                .filter(|&bound| bound > 0.0),
            steps: Array::new(&root, Value::constant(Spec::new([], DType::F64, Device::HOST), 0)),
            states: Mutex::default(),
        })
    }

    /// Updates every parameter, or none if any does not fit its gradient or its state.
    pub fn step(
        &self,
        context: &Context,
        parameters: &[Array],
        gradients: &[Array],
        rate: Option<f64>,
    ) -> Result<()> {
        let context = &context.with_tape(Tape::Paused);
        let rate = not_negative("learning_rate", rate.unwrap_or(self.learning_rate))?;
        ensure!(
            parameters.len() == gradients.len(),
            "got {} parameters but {} gradients",
            parameters.len(),
            gradients.len()
        );
        let gradients =
            gradients.iter().map(|gradient| gradient.read(context)).collect::<Result<Vec<_>>>()?;
        let mut states = self.states.lock().unwrap_or_else(PoisonError::into_inner);
        for (index, (parameter, gradient)) in parameters.iter().zip(&gradients).enumerate() {
            let spec = parameter.spec();
            gradient.check_float()?;
            ensure!(parameter.is_writable(), "parameter {index} is read-only");
            ensure!(
                spec == *gradient.spec(),
                "parameter {index} is {spec}, but its gradient is {}",
                gradient.spec()
            );
            if let Some((known, _)) = states.get(index) {
                ensure!(
                    spec == *known,
                    "parameter {index} is {spec}, but was {known} in earlier steps"
                );
            }
        }
        for spec in parameters.iter().skip(states.len()).map(Array::spec) {
            let zeros = || {
                Array::new(
                    &Context::default(),
                    Value::constant(spec.with_dtype(spec.dtype.accumulator()), 0),
                )
            };
            let arrays = std::iter::repeat_with(zeros).take(self.rule.states()).collect();
            states.push((spec, arrays));
        }

        self.steps.update(context, |steps| (steps + 1.0).value())?;
        let corrections = self.rule.corrections(&self.steps.read(context)?, rate)?;
        for ((parameter, gradient), (_, state)) in
            parameters.iter().zip(gradients).zip(states.iter())
        {
            let targets: Vec<_> = [parameter].into_iter().chain(state).collect();
            let writes = Writes::lock(context, &targets)?;
            let old =
                (0..targets.len()).map(|index| writes.read(index)).collect::<Result<Vec<_>>>()?;
            writes.commit(self.update(old, gradient, &corrections)?)?;
        }
        Ok(())
    }

    /// The new weight and states, from the old ones.
    fn update(
        &self,
        old: Vec<Value>,
        gradient: Value,
        corrections: &Corrections,
    ) -> Result<Vec<Value>> {
        let dtype = gradient.dtype();
        let (w, mut g) =
            (old[0].cast(dtype.accumulator())?, gradient.cast(dtype.accumulator())?.formula());
        if self.rescale != 1.0 {
            g = g * self.rescale;
        }
        if let Some(bound) = self.clip {
            g = g.combine(MapOp::Max, -bound).combine(MapOp::Min, bound);
        }
        if self.weight_decay != 0.0 {
            g = g + &w * self.weight_decay;
        }
        let (g, rate) = (g.value()?, spread(&corrections.rate, &w)?);
        let (weight, states) = match self.rule {
            Rule::Sgd { momentum: 0.0 } => (&w - &g * rate, vec![]),
            Rule::Sgd { momentum } => {
                let velocity = (&old[1] * momentum - &g * rate).value()?;
                (&w + &velocity, vec![velocity])
            }
            Rule::Adam { beta1, beta2, .. } => {
                let mean = (&old[1] * beta1 + &g * (1.0 - beta1)).value()?;
                let variance = (&old[2] * beta2 + g.square() * (1.0 - beta2)).value()?;
                (
                    &w - &mean * rate / (variance.sqrt() + spread(&corrections.epsilon, &w)?),
                    vec![mean, variance],
                )
            }
        };
        Ok([weight.value()?.cast(dtype)?].into_iter().chain(states).collect())
    }
}

/// One number as an operand beside `like`: a constant, unless `jit` is tracing it.
fn spread(number: &Value, like: &Value) -> Result<Value> {
    if number.is_traced() {
        number.cast(like.dtype())?.to_device(like.device())
    } else {
        Ok(like.like(number.to_scalars()?[0]))
    }
}

impl Rule {
    fn states(self) -> usize {
        match self {
            Self::Sgd { momentum } => usize::from(momentum != 0.0),
            Self::Adam { .. } => 2,
        }
    }

    fn corrections(self, step: &Value, rate: f64) -> Result<Corrections> {
        let Self::Adam { beta1, beta2, epsilon } = self else {
            return Ok(Corrections { rate: step.like(rate), epsilon: step.like(0) });
        };
        // The averages start at zero, so they have reached only this part of their targets.
        let reached = |beta: f64| 1.0 - step.like(beta).combine(MapOp::Pow, step);
        let root = reached(beta2).sqrt().value()?;
        Ok(Corrections {
            rate: (&root * rate / reached(beta1)).value()?,
            epsilon: (&root * epsilon).value()?,
        })
    }
}
