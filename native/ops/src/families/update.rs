//! Single steps of optimizers. Each gives the new weight, and changes its states in place.

use crate::compose::{check_shape, wide};
use crate::optimizer::{averaged, limited, with_momentum};
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::MapOp::{self, Abs, Sign};
use magnetite_core::sparse::update_rows;
use magnetite_core::{DType, Formula, Maths, Result, Value, ensure};

/// What a rule starts from, as float32 or float64.
struct Step<'a, 'b> {
    call: &'a Call<'b>,
    weight: Value,
    raw_gradient: Value,
    rate: Value,
    decay: Value,
}

/// Changes the states, and gives the result.
type Rule = fn(&Step, &mut [Value]) -> Result<Formula>;

/// An input's name and its text.
type State = (&'static str, &'static str);
const MOMENTUM: &[State] = &[("mom", "The momentum.")];
const MOMENTS: &[State] =
    &[("mean", "The running mean of the gradient."), ("var", "That of its square.")];
const SQUARES: State = ("n", "The running mean of the gradient's square.");

const KEPT: &str = "The part of the momentum that a step keeps.";
const EPSILON: &str = "Keeps the divisor from zero.";
const CLIP: &str = "Then limits the size of the gradient's elements, unless it is negative.";
const MIXED: &str =
    "It steps the float32 `weight32` in place, and gives that in the dtype of `weight`.";

/// `mp_` in a name adds a master weight.
fn step(name: &'static str, doc: &str, states: &[State], rule: Rule) -> Operator {
    let (has_master, gives_weight, count) =
        (name.starts_with("mp_"), !name.ends_with("phase1"), states.len());
    let effect = if !gives_weight {
        ""
    } else if has_master {
        MIXED
    } else {
        "It gives the new weight: pass `weight` as `out` to update that."
    };
    let places = if count > 0 { " The states change in place." } else { "" };
    let operator = Operator::new(name, format!("{doc}{places} {effect}").trim_end())
        .input("weight", "The weight.")
        .input("grad", "Its gradient.");
    let operator = states.iter().fold(operator, |operator, (name, doc)| operator.input(name, doc));
    let operator =
        if has_master { operator.input("weight32", "The master weight.") } else { operator };
    let written = count + usize::from(has_master && gives_weight);
    let example = format!(
        "[1 2]; [4 8]; {}{}",
        "[0 0]; ".repeat(count),
        if has_master { "[1 2]; " } else { "" }
    );
    let example = example
        + match name.strip_prefix("mp_").unwrap_or(name) {
            "lamb_update_phase1" => "t=1; wd=0",
            "ftml_update" => "lr=0.125; t=1",
            _ => "lr=0.125",
        };
    operator.example(example).updating(move |_| (2..2 + written).collect()).run_many(move |c| {
        let number = |name| if c.declares(name) { c.number(name) } else { 0.0 };
        let mut outputs =
            take_step(c, &c.all_inputs().cloned().collect::<Vec<_>>(), has_master, rule, |w| {
                Ok([w.like(number("lr")), w.like(number("wd"))])
            })?;
        if has_master && !gives_weight {
            outputs[0] = outputs.pop().expect("it is the master");
        }
        Ok(outputs)
    })
}

/// From a weight, its gradient, its states and perhaps its master: the result, the states, and the
/// result again for the master.
fn take_step(
    call: &Call,
    arrays: &[Value],
    has_master: bool,
    rule: Rule,
    settings: impl FnOnce(&Value) -> Result<[Value; 2]>,
) -> Result<Outputs> {
    let (weight, rest) = (&arrays[0], &arrays[2..]);
    arrays[1..]
        .iter()
        .try_for_each(|array| check_shape("each array, like the weight,", array, weight.shape()))?;
    weight.check_kind(&arrays[1])?;
    for state in rest {
        ensure!(
            !has_master || state.dtype() == DType::F32,
            "the states and the master weight must be float32, not {}",
            state.dtype()
        );
        if has_master { weight.check_device(state)? } else { weight.check_kind(state)? }
    }
    arrays[1].check_float()?;
    let update = |gradient: &Value, old: &[Value]| {
        let (states, master) = old[1..].split_at(rest.len() - usize::from(has_master));
        let start = wide(master.first().unwrap_or(&old[0]))?;
        let [rate, decay] = settings(&start)?;
        let step =
            Step { call, raw_gradient: gradient.cast(start.dtype())?, weight: start, rate, decay };
        let mut new = states.iter().map(wide).collect::<Result<Vec<_>>>()?;
        let result = rule(&step, &mut new)?.value()?;
        [&result]
            .into_iter()
            .chain(&new)
            .chain([&result])
            .zip(old)
            .map(|(value, like)| value.cast(like.dtype()))
            .collect()
    };
    let old: Vec<_> = [weight].into_iter().chain(rest).cloned().collect();
    // FTRL has no flag for it: it is always lazy.
    let is_lazy =
        call.declares("lamda1") || call.declares("lazy_update") && call.flag("lazy_update");
    Ok(if is_lazy { update_rows(&arrays[1], &old, update) } else { update(&arrays[1], &old) }?
        .into())
}

impl Step<'_, '_> {
    fn number(&self, name: &str) -> f64 {
        self.call.number(name)
    }

    fn clipped(&self, gradient: Formula) -> Result<Value> {
        let bound = self.number(if self.call.declares("clip_grad") {
            "clip_grad"
        } else {
            "clip_gradient"
        });
        limited(gradient, Some(bound).filter(|&bound| bound >= 0.0)).value()
    }

    fn gradient(&self) -> Result<Value> {
        self.clipped(&self.raw_gradient * self.number("rescale_grad"))
    }

    /// The decay joins after clipping.
    fn then_decay(&self) -> Result<Value> {
        (&self.gradient()? + &self.weight * &self.decay).value()
    }

    /// The decay joins before clipping.
    fn with_decay(&self) -> Result<Value> {
        self.clipped(&self.raw_gradient * self.number("rescale_grad") + &self.weight * &self.decay)
    }

    fn moments(&self, states: &mut [Value], gradient: &Value) -> Result<()> {
        states[0] = averaged(&states[0], gradient, self.number("beta1"))?;
        states[1] = averaged(&states[1], gradient.square(), self.number("beta2"))?;
        Ok(())
    }

    /// The part of its target that an average from zero has reached at step `t`.
    fn reached(&self, beta: &str) -> Result<f64> {
        Ok(1.0 - self.number(beta).powf(self.call.count("t")? as f64))
    }

    fn bounded(&self, weight: Formula) -> Formula {
        limited(weight, Some(self.number("clip_weights")).filter(|&bound| bound >= 0.0))
    }
}

/// Its gradient is finite for a state that is still zero.
fn root(x: impl Maths) -> Result<Value> {
    super::reduce::safe_root(&x.value()?, MapOp::Sqrt)
}

fn sgd(s: &Step, states: &mut [Value]) -> Result<Formula> {
    let [velocity] = states else { return Ok(&s.weight - &s.then_decay()? * &s.rate) };
    *velocity = with_momentum(velocity, s.number("momentum"), &s.then_decay()?, &s.rate)?;
    Ok(&s.weight + &*velocity)
}

fn nesterov(s: &Step, states: &mut [Value]) -> Result<Formula> {
    let g = s.then_decay()?;
    states[0] = with_momentum(&states[0], s.number("momentum"), &g, &s.rate)?;
    Ok(&s.weight + with_momentum(&states[0], s.number("momentum"), &g, &s.rate)?)
}

fn adam(s: &Step, states: &mut [Value]) -> Result<Formula> {
    s.moments(states, &s.with_decay()?)?;
    Ok(&s.weight - &states[0] * &s.rate / (&root(&states[1])? + s.number("epsilon")))
}

fn lamb(s: &Step, states: &mut [Value]) -> Result<Formula> {
    s.moments(states, &s.gradient()?)?;
    let [first, second] = if s.call.flag("bias_correction") {
        [s.reached("beta1")?, s.reached("beta2")?]
    } else {
        [1.0; 2]
    };
    Ok(&states[0] / first / (&root(&states[1] / second)? + s.number("epsilon"))
        + &s.weight * &s.decay)
}

fn ftml(s: &Step, states: &mut [Value]) -> Result<Formula> {
    let (g, beta1) = (s.with_decay()?, s.number("beta1"));
    states[1] = averaged(&states[1], g.square(), s.number("beta2"))?;
    let d = ((&root(&states[1] / s.reached("beta2")?)? + s.number("epsilon"))
        * (s.reached("beta1")? / s.number("lr")))
    .value()?;
    states[2] =
        (&averaged(&states[2], &g, beta1)? - (&d - &states[0] * beta1) * &s.weight).value()?;
    states[0] = d;
    Ok(-&states[2] / &states[0])
}

fn ftrl(s: &Step, states: &mut [Value]) -> Result<Formula> {
    let (g, l1) = (s.gradient()?, s.number("lamda1"));
    let n = (&states[1] + g.square()).value()?;
    let z = (&states[0] + &g - (&root(&n)? - root(&states[1])?) * &s.weight / &s.rate).value()?;
    let weight = (z.apply(Sign) * l1 - &z) / ((&root(&n)? + s.number("beta")) / &s.rate + &s.decay);
    let weight = z.apply(Abs).combine(MapOp::Le, l1).select(0.0, weight);
    (states[0], states[1]) = (z, n);
    Ok(weight)
}

fn rms(s: &Step, states: &mut [Value]) -> Result<Formula> {
    let (g, keep) = (s.with_decay()?, s.number("gamma1"));
    states[0] = averaged(&states[0], g.square(), keep)?;
    let [n, mean, velocity] = states else {
        return Ok(s.bounded(&s.weight - &g * &s.rate / (&states[0] + s.number("epsilon")).sqrt()));
    };
    *mean = averaged(mean, &g, keep)?;
    let scaled = (&g / (&*n - mean.square() + s.number("epsilon")).sqrt()).value()?;
    *velocity = with_momentum(velocity, s.number("gamma2"), &scaled, &s.rate)?;
    Ok(s.bounded(&s.weight + &*velocity))
}

fn signed(s: &Step, states: &mut [Value]) -> Result<Formula> {
    let [velocity] = states else {
        return Ok(&s.weight - (s.raw_gradient.apply(Sign) + &s.weight * &s.decay) * &s.rate);
    };
    *velocity = averaged(velocity, -&s.then_decay()?, s.number("momentum"))?;
    Ok(&s.weight + (velocity.apply(Sign) - &s.weight * s.number("wd_lh")) * &s.rate)
}

/// The parameters that most steps share, in their order.
trait Settings {
    fn rate(self) -> Self;
    fn momentum(self) -> Self;
    fn betas(self, first: &'static str, epsilon: &'static str) -> Self;
    fn scaling(self, clip: &'static str) -> Self;
    fn decay(self) -> Self;
    fn lazy(self) -> Self;
}

impl Settings for Operator {
    fn rate(self) -> Self {
        self.required("lr", Type::Number, "The learning rate.")
    }

    fn momentum(self) -> Self {
        self.number("momentum", "0", KEPT)
    }

    fn betas(self, first: &'static str, epsilon: &'static str) -> Self {
        self.number("beta1", first, "The part of the gradient's mean that a step keeps.")
            .number("beta2", "0.999", "The same for its square's.")
            .number("epsilon", epsilon, EPSILON)
    }

    fn scaling(self, clip: &'static str) -> Self {
        self.number("rescale_grad", "1", "Multiplies the gradient first.").number(clip, "-1", CLIP)
    }

    fn decay(self) -> Self {
        self.number("wd", "0", "The weight decay.").scaling("clip_gradient")
    }

    fn lazy(self) -> Self {
        self.flag(
            "lazy_update",
            true,
            "Whether a row-sparse gradient leaves alone the rows that it does not store.",
        )
    }
}

pub fn operators() -> Vec<Operator> {
    const T: &str = "The step's number, from 1.";
    const WEIGHTS: &str = "Limits the size of the new weight's elements, unless it is negative.";
    let mut all = vec![
        step("adam_update", "A step of Adam, without bias correction.", MOMENTS, adam)
            .rate()
            .betas("0.9", "1e-8")
            .decay()
            .lazy(),
        step(
            "ftml_update",
            "A step of Follow the Moving Leader.",
            &[("d", "The last divisor."), ("v", SQUARES.1), ("z", "The running linear term.")],
            ftml,
        )
        .rate()
        .betas("0.6", "1e-8")
        .required("t", Type::Int, T)
        .number("wd", "0", "The weight decay.")
        .scaling("clip_grad"),
        step(
            "ftrl_update",
            "A step of Follow the Regularised Leader.",
            &[("z", "The running linear term."), ("n", "The sum of the gradient's squares.")],
            ftrl,
        )
        .rate()
        .number("lamda1", "0.01", "The weight of the L1 penalty.")
        .number("beta", "1", EPSILON)
        .decay(),
        step("rmsprop_update", "A step of RMSProp.", &[SQUARES], rms)
            .rate()
            .number("gamma1", "0.95", "The part of the running mean that a step keeps.")
            .number("epsilon", "1e-8", EPSILON)
            .decay()
            .number("clip_weights", "-1", WEIGHTS),
        step(
            "rmspropalex_update",
            "A step of centred RMSProp, with momentum.",
            &[SQUARES, ("g", MOMENTS[0].1), ("delta", MOMENTUM[0].1)],
            rms,
        )
        .rate()
        .number("gamma1", "0.95", "The part of the running means that a step keeps.")
        .number("gamma2", "0.9", KEPT)
        .number("epsilon", "1e-8", EPSILON)
        .decay()
        .number("clip_weights", "-1", WEIGHTS),
        step("signsgd_update", "A step against the gradient's sign.", &[], signed).rate().decay(),
        step("signum_update", "A step along the momentum's sign.", MOMENTUM, signed)
            .rate()
            .momentum()
            .decay()
            .number("wd_lh", "0", "A weight decay that bypasses the momentum."),
    ];
    for [plain, momentum, nag, phase1] in [
        ["sgd_update", "sgd_mom_update", "nag_mom_update", "lamb_update_phase1"],
        ["mp_sgd_update", "mp_sgd_mom_update", "mp_nag_mom_update", "mp_lamb_update_phase1"],
    ] {
        all.extend([
            step(plain, "A step of gradient descent.", &[], sgd).rate().decay().lazy(),
            step(momentum, "A step of gradient descent with momentum.", MOMENTUM, sgd)
                .rate()
                .momentum()
                .decay()
                .lazy(),
            step(nag, "A step of gradient descent with Nesterov's momentum.", MOMENTUM, nesterov)
                .rate()
                .momentum()
                .decay(),
            step(
                phase1,
                "The first half of a step of LAMB: it gives the direction, for the second half.",
                MOMENTS,
                lamb,
            )
            .betas("0.9", "1e-6")
            .required("t", Type::Int, T)
            .flag("bias_correction", true, "Whether to allow for the means having started at zero.")
            .required("wd", Type::Number, "The weight decay.")
            .scaling("clip_gradient"),
        ]);
    }
    all.extend(BATCHED.split(' ').map(batched));
    all
}

const BATCHED: &str = "multi_sgd_update multi_sgd_mom_update multi_mp_sgd_update multi_mp_sgd_mom_update preloaded_multi_sgd_update preloaded_multi_sgd_mom_update preloaded_multi_mp_sgd_update preloaded_multi_mp_sgd_mom_update";

/// A step of gradient descent for several weights. Its name says what it has.
fn batched(name: &'static str) -> Operator {
    let [preloaded, has_master, has_momentum] =
        ["preloaded_", "_mp_", "_mom_"].map(|part| name.contains(part));
    let stride = 2 + usize::from(has_master) + usize::from(has_momentum);
    let either = |condition, text| if condition { text } else { "" };
    let (momentum, master) =
        (either(has_momentum, ", its momentum"), either(has_master, ", its float32 master weight"));
    let tail =
        either(preloaded, " Last come a vector of learning rates and a vector of weight decays.");
    let doc = format!(
        "A step of gradient descent for several weights. It gives the new weights, and changes any states in place. For each weight in turn, `data` has itself, its gradient{momentum}{master}.{tail}"
    );
    let settings = if preloaded { "[0.125]; [0]" } else { "lrs=[0.125]; wds=[0]" };
    let example = format!(
        "[1 2]; [4 8]; {}{}{settings}",
        either(has_momentum, "[0 0]; "),
        either(has_master, "[1 2]; ")
    );

    let mut operator =
        Operator::new(name, doc).required("data", Type::Arrays, "The arrays.").example(example);
    if !preloaded {
        operator = operator
            .required("lrs", Type::Numbers, "Each weight's learning rate.")
            .required("wds", Type::Numbers, "Each weight's decay.");
    }
    let weights =
        move |c: &Call| c.inputs(0).len().saturating_sub(2 * usize::from(preloaded)) / stride;
    (if has_momentum { operator.momentum() } else { operator })
        .scaling("clip_gradient")
        .optional("num_weights", Type::Int, "The number of weights.")
        .updating(move |c| {
            (0..weights(c) * stride).filter(|position| position % stride >= 2).collect()
        })
        .run_many(move |c| {
            let (count, stated) =
                (weights(c), c.optional_int("num_weights").unwrap_or(weights(c) as i64));
            let (arrays, tail) = c.inputs(0).split_at(count * stride);
            let fits =
                stated == count as i64 && count > 0 && tail.len() == 2 * usize::from(preloaded);
            ensure!(
                fits,
                "got {} arrays for {stated} weights, of which each has {stride}",
                c.inputs(0).len()
            );
            let lengths = if preloaded {
                [tail[0].size(), tail[1].size()]
            } else {
                [c.list("lrs").len(), c.list("wds").len()]
            };
            ensure!(
                lengths == [count; 2],
                "{count} weights need as many rates and decays, not {} and {}",
                lengths[0],
                lengths[1]
            );
            let (mut results, mut states) = (Outputs::new(), Outputs::new());
            for (index, arrays) in arrays.chunks(stride).enumerate() {
                let setting = |w: &Value, which: usize| match tail.get(which) {
                    Some(all) => all.reshape([count])?.slice(0, index..index + 1)?.cast(w.dtype()),
                    None => Ok(
                        w.like(c.list(["lrs", "wds"][which])[index].expect("numbers have no gap"))
                    ),
                };
                let mut outputs = take_step(c, arrays, has_master, sgd, |w| {
                    Ok([setting(w, 0)?, setting(w, 1)?])
                })?;
                states.extend(outputs.drain(1..));
                results.extend(outputs);
            }
            results.extend(states);
            Ok(results)
        })
}
