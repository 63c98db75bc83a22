//! Each optimizer's options, and its update of one parameter.

use crate::registry::{Argument, Presence, Signature, Type};
use magnetite_core::{Context, Formula, MapOp, Maths, Result, Value, bail, ensure};

#[derive(Clone, Copy)]
pub struct Settings {
    pub rule: Rule,
    pub learning_rate: f64,
    pub is_lazy: bool,
    decay: f64,
    rescale: f64,
    clip: Option<f64>,
}

#[derive(Clone, Copy)]
pub enum Rule {
    Sgd {
        momentum: f64,
        looks_ahead: bool,
    },
    /// `decoupled` keeps the weight decay out of the averages.
    Adam {
        beta1: f64,
        beta2: f64,
        epsilon: f64,
        decoupled: bool,
    },
    RmsProp {
        rho: f64,
        momentum: f64,
        epsilon: f64,
        centered: bool,
    },
    AdaGrad {
        epsilon: f64,
    },
    AdaDelta {
        rho: f64,
        epsilon: f64,
    },
}

/// What one step multiplies by. Each is one number, which `jit` may be tracing.
pub struct Factors {
    rate: Value,
    /// Adam's rate and epsilon, with its bias correction.
    corrected: Option<[Value; 2]>,
}

pub fn not_negative(name: &str, value: f64) -> Result<f64> {
    ensure!(
        value >= 0.0 && value.is_finite(),
        "{name} must be finite and not negative, not {value}"
    );
    Ok(value)
}

fn signature(name: &str) -> Result<Signature> {
    let own = match name {
        "sgd" => "learning_rate=0.01 momentum=0 wd=0",
        "nag" => "learning_rate=0.01 momentum=0.9 wd=0",
        "adam" => "learning_rate=0.001 beta1=0.9 beta2=0.999 epsilon=1e-8 wd=0",
        "adamw" => "learning_rate=0.001 beta1=0.9 beta2=0.999 epsilon=1e-8 wd=0.01",
        "rms-prop" => "learning_rate=0.001 rho=0.9 momentum=0 epsilon=1e-8 centered=false wd=0",
        "ada-grad" => "learning_rate=0.01 epsilon=1e-7 wd=0",
        "ada-delta" => "learning_rate=1 rho=0.9 epsilon=1e-5 wd=0",
        _ => bail!("there is no such optimizer"),
    };
    let (mut signature, shared) =
        (Signature::default(), ["rescale_grad=1", "clip_gradient=0", "lazy_update=true"]);
    for (option, default) in own.split(' ').chain(shared).filter_map(|entry| entry.split_once('='))
    {
        let kind = if default.parse::<bool>().is_ok() { Type::Bool } else { Type::Number };
        signature.add(option, kind, Presence::Default(default), "");
    }
    Ok(signature)
}

impl Settings {
    pub fn new(name: &str, options: &[Argument]) -> Result<Self> {
        let (signature, root) = (signature(name)?, Context::default());
        let call = signature.bind(&root, options)?;
        let amount = |name| not_negative(name, call.number(name));
        let fraction = |name| {
            let value = call.number(name);
            ensure!(
                (0.0..1.0).contains(&value),
                "{name} must be at least 0 and below 1, not {value}"
            );
            Ok(value)
        };
        let rule = match name {
            "sgd" | "nag" => {
                Rule::Sgd { momentum: fraction("momentum")?, looks_ahead: name == "nag" }
            }
            "adam" | "adamw" => Rule::Adam {
                beta1: fraction("beta1")?,
                beta2: fraction("beta2")?,
                epsilon: amount("epsilon")?,
                decoupled: name == "adamw",
            },
            "rms-prop" => Rule::RmsProp {
                rho: fraction("rho")?,
                momentum: fraction("momentum")?,
                epsilon: amount("epsilon")?,
                centered: call.flag("centered"),
            },
            "ada-grad" => Rule::AdaGrad { epsilon: amount("epsilon")? },
            _ => Rule::AdaDelta { rho: fraction("rho")?, epsilon: amount("epsilon")? },
        };
        Ok(Self {
            rule,
            learning_rate: amount("learning_rate")?,
            is_lazy: call.flag("lazy_update"),
            decay: amount("wd")?,
            rescale: call.number("rescale_grad"),
            clip: Some(call.number("clip_gradient")).filter(|&bound| bound > 0.0),
        })
    }

    /// For the step with this number, from 1.
    pub fn factors(&self, step: &Value, rate: Value) -> Result<Factors> {
        let Rule::Adam { beta1, beta2, epsilon, .. } = self.rule else {
            return Ok(Factors { rate, corrected: None });
        };
        // The averages start at zero, so they have reached only this part of their targets.
        let reached = |beta: f64| 1.0 - step.like(beta).combine(MapOp::Pow, step);
        let root = reached(beta2).sqrt().value()?;
        Ok(Factors {
            corrected: Some([
                (&root * &rate / reached(beta1)).value()?,
                (&root * epsilon).value()?,
            ]),
            rate,
        })
    }

    /// The new weight and states, from the old ones.
    pub fn update(&self, gradient: &Value, old: &[Value], factors: &Factors) -> Result<Vec<Value>> {
        let (dtype, mut new) = (gradient.dtype(), old.to_vec());
        let (mut w, mut g) =
            (old[0].cast(dtype.accumulator())?, gradient.cast(dtype.accumulator())?.formula());
        let rate = spread(&factors.rate, &w)?;
        if self.rescale != 1.0 {
            g = g * self.rescale;
        }
        g = limited(g, self.clip);
        match self.rule {
            _ if self.decay == 0.0 => {}
            Rule::Adam { decoupled: true, .. } => {
                w = (&w * spread(&(1.0 - &factors.rate * self.decay).value()?, &w)?).value()?
            }
            _ => g = g + &w * self.decay,
        }
        let corrected = factors
            .corrected
            .iter()
            .flatten()
            .map(|factor| spread(factor, &w))
            .collect::<Result<Vec<_>>>()?;
        new[0] = self
            .rule
            .apply(&w, &g.value()?, &rate, &corrected, &mut new[1..])?
            .value()?
            .cast(dtype)?;
        Ok(new)
    }
}

impl Rule {
    /// The names of a parameter's states.
    pub fn states(self) -> Vec<&'static str> {
        let all: &[_] = match self {
            Self::Sgd { momentum, .. } => &[("velocity", momentum != 0.0)],
            Self::Adam { .. } => &[("mean", true), ("squares", true)],
            Self::RmsProp { momentum, centered, .. } => {
                &[("squares", true), ("mean", centered), ("velocity", momentum != 0.0)]
            }
            Self::AdaGrad { .. } => &[("history", true)],
            Self::AdaDelta { .. } => &[("squares", true), ("moves", true)],
        };
        all.iter().filter_map(|&(name, kept)| kept.then_some(name)).collect()
    }

    /// Changes the states, and gives the new weight.
    fn apply(
        self,
        w: &Value,
        g: &Value,
        rate: &Value,
        corrected: &[Value],
        states: &mut [Value],
    ) -> Result<Formula> {
        let descend =
            |direction: &Value, momentum: f64, looks_ahead: bool, states: &mut [Value]| {
                let [.., velocity] = states else { return Ok(w - direction * rate) };
                *velocity = with_momentum(velocity, momentum, direction, rate)?;
                Ok(w + if looks_ahead {
                    with_momentum(velocity, momentum, direction, rate)?
                } else {
                    velocity.clone()
                })
            };
        match self {
            Self::Sgd { momentum, looks_ahead } => descend(g, momentum, looks_ahead, states),
            Self::Adam { beta1, beta2, .. } => {
                (states[0], states[1]) =
                    (averaged(&states[0], g, beta1)?, averaged(&states[1], g.square(), beta2)?);
                Ok(w - &states[0] * &corrected[0] / (states[1].sqrt() + &corrected[1]))
            }
            Self::RmsProp { rho, momentum, epsilon, centered } => {
                states[0] = averaged(&states[0], g.square(), rho)?;
                let mut variance = states[0].formula();
                if centered {
                    states[1] = averaged(&states[1], g, rho)?;
                    // Rounding may leave the difference below zero.
                    variance = (variance - states[1].square()).apply(MapOp::Relu);
                }
                descend(
                    &(g / (variance.sqrt() + epsilon)).value()?,
                    momentum,
                    false,
                    &mut states[1 + usize::from(centered)..],
                )
            }
            Self::AdaGrad { epsilon } => {
                states[0] = (&states[0] + g.square()).value()?;
                Ok(w - g * rate / (states[0].sqrt() + epsilon))
            }
            Self::AdaDelta { rho, epsilon } => {
                states[0] = averaged(&states[0], g.square(), rho)?;
                let change =
                    (g * ((&states[1] + epsilon) / (&states[0] + epsilon)).sqrt()).value()?;
                states[1] = averaged(&states[1], change.square(), rho)?;
                Ok(w - &change * rate)
            }
        }
    }
}

/// Limits the size of each element, if there is a bound.
pub fn limited(x: Formula, bound: Option<f64>) -> Formula {
    match bound {
        Some(bound) => x.combine(MapOp::Max, -bound).combine(MapOp::Min, bound),
        None => x,
    }
}

/// A running mean that keeps a part of its old value.
pub fn averaged(old: &Value, new: impl Maths, keep: f64) -> Result<Value> {
    (old * keep + new.formula() * (1.0 - keep)).value()
}

pub fn with_momentum(velocity: &Value, keep: f64, gradient: &Value, rate: &Value) -> Result<Value> {
    (velocity * keep - gradient * rate).value()
}

/// One number as an operand beside `like`: a constant, unless `jit` is tracing it.
fn spread(number: &Value, like: &Value) -> Result<Value> {
    if number.is_traced() {
        number.cast(like.dtype())?.to_device(like.device())
    } else {
        Ok(like.like(number.to_scalars()?[0]))
    }
}
