//! Probability densities, worked in float64 because their log-gammas cancel.

use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{Eq, Exp, Floor, Log, Log1p, LogGamma, Lt, Max};
use magnetite_core::{DType, Formula, Maths, Result, Value, ensure};
use std::f64::consts::TAU;

/// The logarithm of the density at a sample, given the parameters.
type Density = fn(&Value, &[Value]) -> Formula;

/// A parameter's name and its text.
pub type Parameter = (&'static str, &'static str);
pub const UNIFORM: &[Parameter] = &[("low", "The lower bound."), ("high", "The upper bound.")];
pub const NORMAL: &[Parameter] = &[("mu", "The mean."), ("sigma", "The standard deviation.")];
pub const RATE: &[Parameter] = &[("lam", "The rate.")];
pub const FAILURES: &[Parameter] =
    &[("k", "The number of successes that ends the trials."), ("p", "The chance of success.")];
pub const DISPERSED: &[Parameter] =
    &[("mu", "The mean."), ("alpha", "The dispersion: the variance is `mu` + `alpha` * `mu`^2.")];

/// The names, the distribution in words, its parameters, and the density.
const DENSITIES: &[(&str, &str, &[Parameter], Density)] = &[
    ("random_pdf_uniform _random_pdf_uniform", "a uniform distribution", UNIFORM, |x, p| {
        zero_where(
            x.combine(Lt, &p[0]).combine(Max, p[1].combine(Lt, x)),
            x * 0.0 - (&p[1] - &p[0]).apply(Log),
        )
    }),
    ("random_pdf_normal _random_pdf_normal", "a normal distribution", NORMAL, |x, p| {
        ((x - &p[0]) / &p[1]).square() * -0.5 - (p[1].apply(Log) + TAU.ln() / 2.0)
    }),
    (
        "random_pdf_gamma _random_pdf_gamma",
        "a gamma distribution",
        &[("alpha", "The shape."), ("beta", "The rate.")],
        |x, p| {
            let scale = &p[0] * p[1].apply(Log) - p[0].apply(LogGamma);
            zero_where(x.combine(Lt, 0.0), scale + times_log(&p[0] - 1.0, x) - x * &p[1])
        },
    ),
    (
        "random_pdf_exponential _random_pdf_exponential",
        "an exponential distribution",
        RATE,
        |x, p| zero_where(x.combine(Lt, 0.0), p[0].apply(Log) - x * &p[0]),
    ),
    ("random_pdf_poisson _random_pdf_poisson", "a Poisson distribution", RATE, |x, p| {
        counted(x, times_log(x.formula(), &p[0]) - &p[0])
    }),
    (
        "random_pdf_negative_binomial _random_pdf_negative_binomial",
        "the number of failures before `k` successes",
        FAILURES,
        |x, p| {
            counted(
                x,
                ways(x, &p[0]) + &p[0] * p[1].apply(Log) + x.select(x * (-&p[1]).apply(Log1p), 0.0),
            )
        },
    ),
    (
        "random_pdf_generalized_negative_binomial _random_pdf_generalized_negative_binomial",
        "a negative binomial distribution with a given mean",
        DISPERSED,
        |x, p| {
            let (k, odds) = (|| 1.0 / &p[1], || &p[0] * &p[1]);
            let ways = (x + k()).apply(LogGamma) - k().apply(LogGamma);
            counted(
                x,
                ways + x.select(x * odds().apply(Log), 0.0) - (x + k()) * odds().apply(Log1p),
            )
        },
    ),
];

/// The logarithm of the density is minus infinity outside the support.
fn zero_where(outside: Formula, log: Formula) -> Formula {
    outside.select(f64::NEG_INFINITY, log)
}

/// `factor * log(x)`, which is zero where both are.
fn times_log(factor: Formula, x: &Value) -> Formula {
    factor.value().map_or_else(Formula::from, |factor| {
        &factor * factor.combine(Eq, 0.0).select(x.select(x, 1.0), x).apply(Log)
    })
}

/// A mass over the factorial of its count. Only counts have any.
fn counted(x: &Value, log: Formula) -> Formula {
    zero_where(
        x.combine(Lt, 0.0).combine(Max, x.apply(Floor).combine(Lt, x)),
        log - (x + 1.0).apply(LogGamma),
    )
}

fn ways(x: &Value, k: &Value) -> Formula {
    (x + k).apply(LogGamma) - k.apply(LogGamma)
}

fn density(names: &'static str, of: &str, parameters: &[Parameter]) -> Operator {
    let doc = format!(
        "Gives the density of {of} at each sample. The parameters have one shape, with which that of the samples starts."
    );
    let operator = Operator::new(names, doc).input("sample", "The samples.");
    let operator =
        parameters.iter().fold(operator, |operator, (name, doc)| operator.input(name, doc));
    operator.default("is_log", Type::Bool, "false", "Whether to give its logarithm.")
}

pub fn operators() -> Vec<Operator> {
    let scalar = DENSITIES.iter().map(|&(names, of, parameters, log)| {
        let example = if parameters == UNIFORM {
            "[[1 3]]; [0]; [2]"
        } else {
            ["[[1 2]]; [2]", "[[1 2]]; [2]; [0.5]"][parameters.len() - 1]
        };
        density(names, of, parameters).example(example).run(move |c| {
            let (x, parameters) = aligned(c, 0)?;
            finish(c, log(&x, &parameters))
        })
    });
    let simplex = density(
        "random_pdf_dirichlet _random_pdf_dirichlet",
        "a Dirichlet distribution, over the last axis,",
        &[("alpha", "The concentrations, with that last axis too.")],
    )
    .example("[[0.5 0.5]]; [2 2]")
    .run(|c| {
        let (x, parameters) = aligned(c, 1)?;
        let (alpha, last) = (&parameters[0], &[x.rank() - 1]);
        let scale = alpha.sum(last)?.apply(LogGamma) - alpha.apply(LogGamma).value()?.sum(last)?;
        let terms = zero_where(x.combine(Lt, 0.0), times_log(alpha - 1.0, &x)).value()?;
        crate::compose::with_an_axis(
            &finish(c, scale + terms.sum(last)?)?,
            &x.shape()[..x.rank() - 1],
        )
    });
    scalar.chain([simplex]).collect()
}

/// The samples and the parameters, which broadcast against them. Both end in `shared` more axes.
fn aligned(call: &Call, shared: usize) -> Result<(Value, Vec<Value>)> {
    let (x, shape) = (call.input(0), call.input(1).shape());
    x.check_float()?;
    let (prefix, tail) = shape.split_at(shape.rank() - shared);
    let parameters = call.all_inputs().skip(1).map(|parameter| {
        x.check_kind(parameter)?;
        let fits = parameter.shape() == shape
            && shape.rank() <= x.rank()
            && x.shape().starts_with(prefix)
            && x.shape().ends_with(tail);
        ensure!(
            fits,
            "a parameter of shape {} does not fit samples of shape {}",
            parameter.shape(),
            x.shape()
        );
        parameter
            .cast(DType::F64)?
            .reshape(shape.splice(prefix.len()..prefix.len(), &vec![1; x.rank() - shape.rank()]))
    });
    Ok((x.cast(DType::F64)?, parameters.collect::<Result<_>>()?))
}

fn finish(call: &Call, log: Formula) -> Result<Value> {
    if call.flag("is_log") { log } else { log.apply(Exp) }.value()?.cast(call.input(0).dtype())
}
