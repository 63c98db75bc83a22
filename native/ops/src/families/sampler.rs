//! Each distribution in three forms: with numbers for parameters, in another array's shape, and with
//! arrays for parameters.

use super::creation::{shaped, shaped_spec};
use super::density::{DISPERSED, FAILURES, NORMAL, Parameter, RATE, UNIFORM};
use crate::registry::Call;
use crate::{Operator, Type};
use magnetite_core::MapOp::{self, Le, Lt, Min};
use magnetite_core::{
    Context, DType, Distribution, Family, Formula, Maths, Result, Spec, Value, ensure, random,
};

struct Sampler {
    /// Of its three forms.
    names: [&'static str; 3],
    of: &'static str,
    parameters: &'static [Parameter],
    defaults: &'static [&'static str],
    /// Ones where finite parameters are valid, and that in words.
    valid: (fn(&[Value]) -> Formula, &'static str),
    /// Draws of a float32 or float64 spec, from parameters of that dtype which broadcast to it.
    draw: fn(&Context, &Spec, &[Value]) -> Result<Value>,
}

const SAMPLERS: &[Sampler] = &[
    Sampler {
        names: [
            "uniform random_uniform _random_uniform",
            "_random_uniform_like",
            "sample_uniform _sample_uniform",
        ],
        of: "a uniform distribution, without its upper bound",
        parameters: UNIFORM,
        defaults: &["0", "1"],
        valid: (|p| p[0].combine(Le, &p[1]), "low at most high"),
        draw: |context, spec, p| {
            // Half the width twice, because the whole may overflow.
            let half = (&random::draw(context, Distribution::Uniform, spec)?
                * (&p[1] * 0.5 - &p[0] * 0.5))
                .value()?;
            (&half + &p[0] + &half).value()
        },
    },
    Sampler {
        names: [
            "normal random_normal _random_normal",
            "_random_normal_like",
            "sample_normal _sample_normal",
        ],
        of: "a normal distribution",
        parameters: NORMAL,
        defaults: &["0", "1"],
        valid: (|p| positive(&p[1]), "a positive standard deviation"),
        draw: |context, spec, p| {
            let standard = random::draw(context, Distribution::Normal, spec)?;
            let is = |x: &Value, number: f64| x.as_constant().is_some_and(|x| x.to_f64() == number);
            if is(&p[0], 0.0) && is(&p[1], 1.0) {
                Ok(standard)
            } else {
                (&standard * &p[1] + &p[0]).value()
            }
        },
    },
    Sampler {
        names: ["random_gamma _random_gamma", "_random_gamma_like", "sample_gamma _sample_gamma"],
        of: "a gamma distribution",
        parameters: &[("alpha", "The shape."), ("beta", "The scale.")],
        defaults: &["1", "1"],
        valid: (|p| positive(&p[0]) * positive(&p[1]), "a positive alpha and beta"),
        draw: |context, spec, p| (&family(context, Family::Gamma, spec, &p[0])? * &p[1]).value(),
    },
    Sampler {
        names: [
            "random_exponential _random_exponential",
            "_random_exponential_like",
            "sample_exponential _sample_exponential",
        ],
        of: "an exponential distribution",
        parameters: RATE,
        defaults: &["1"],
        valid: (|p| positive(&p[0]), "a positive lam"),
        draw: |context, spec, p| {
            (-(-&random::draw(context, Distribution::Uniform, spec)?).apply(MapOp::Log1p) / &p[0])
                .value()
        },
    },
    Sampler {
        names: [
            "random_poisson _random_poisson",
            "_random_poisson_like",
            "sample_poisson _sample_poisson",
        ],
        of: "a Poisson distribution",
        parameters: RATE,
        defaults: &["1"],
        valid: (|p| 1.0 - positive(-&p[0]), "a lam that is not negative"),
        draw: |context, spec, p| family(context, Family::Poisson, spec, &p[0]),
    },
    Sampler {
        names: [
            "random_negative_binomial _random_negative_binomial",
            "_random_negative_binomial_like",
            "sample_negative_binomial _sample_negative_binomial",
        ],
        of: "the number of failures before `k` successes",
        parameters: FAILURES,
        defaults: &["1", "1"],
        valid: (
            |p| positive(&p[0]) * positive(&p[1]) * p[1].combine(Le, 1.0),
            "a positive k, and a p above 0 and at most 1",
        ),
        draw: |context, spec, p| {
            family(
                context,
                Family::Poisson,
                spec,
                &family(context, Family::Gamma, spec, &p[0])? * ((1.0 - &p[1]) / &p[1]),
            )
        },
    },
    Sampler {
        names: [
            "random_generalized_negative_binomial _random_generalized_negative_binomial",
            "_random_generalized_negative_binomial_like",
            "sample_generalized_negative_binomial _sample_generalized_negative_binomial",
        ],
        of: "a negative binomial distribution with a given mean",
        parameters: DISPERSED,
        defaults: &["1", "1"],
        valid: (
            |p| 1.0 - positive(-p[0].combine(Min, &p[1])),
            "a mu and an alpha that are not negative",
        ),
        draw: |context, spec, p| {
            let spread =
                &family(context, Family::Gamma, spec, 1.0 / p[1].select(&p[1], 1.0))? * &p[1];
            family(context, Family::Poisson, spec, p[1].select(spread, 1.0) * &p[0])
        },
    },
];

fn positive(x: impl Maths) -> Formula {
    (-x.formula()).combine(Lt, 0.0)
}

fn family(context: &Context, family: Family, spec: &Spec, parameter: impl Maths) -> Result<Value> {
    random::sample(context, family, &parameter.value()?.broadcast_to(&spec.shape)?)?
        .cast(spec.dtype)
}

pub fn operators() -> Vec<Operator> {
    SAMPLERS.iter().flat_map(Sampler::operators).collect()
}

impl Sampler {
    /// The parameters when they are numbers.
    fn numbers(&self) -> &'static [Parameter] {
        if self.parameters == NORMAL {
            &[("loc", "The mean."), ("scale", "The standard deviation.")]
        } else {
            self.parameters
        }
    }

    fn operators(&'static self) -> [Operator; 3] {
        let with_numbers = |operator: Operator| {
            self.numbers()
                .iter()
                .zip(self.defaults)
                .fold(operator, |operator, ((name, doc), default)| {
                    operator.number(name, default, doc)
                })
        };
        let each = Operator::new(
            self.names[2],
            format!(
                "Draws from {} for each element of the parameters, which have one shape.",
                self.of
            ),
        );
        [
            shaped(with_numbers(Operator::new(self.names[0], format!("Draws from {}.", self.of))))
                .random_example("shape=[2 3]")
                .run(|c| self.with_numbers(c, &shaped_spec(c, DType::F32)?)),
            with_numbers(Operator::new(self.names[1], format!("Draws from {}, in the shape and dtype of an array.", self.of)).data())
                .random_example("[0 0 0]")
                .run(|c| self.with_numbers(c, c.input(0).spec())),
            (self.parameters.iter().fold(each, |operator, (name, doc)| operator.input(name, doc)))
                .optional("shape", Type::Tuple, "The axes of each one's draws, which follow those of the parameters. By default there is one draw.")
                .optional("dtype", Type::DType, "The dtype; float32 by default.")
                .random_example("[1 1]; ".repeat(self.parameters.len()) + "shape=3")
                .run(|c| self.with_arrays(c)),
        ]
    }

    fn with_numbers(&self, call: &Call, spec: &Spec) -> Result<Value> {
        let numbers: Vec<_> = self.numbers().iter().map(|(name, _)| call.scalar(name)).collect();
        let as_values = |spec: Spec| {
            numbers.iter().map(|&number| Value::constant(spec.clone(), number)).collect::<Vec<_>>()
        };
        let given: Vec<_> = numbers.iter().map(|number| number.to_string()).collect();
        let complaint =
            format!("needs finite parameters with {}, not {}", self.valid.1, given.join(" and "));
        self.check(&as_values(Spec::new([1], DType::F64, spec.device)), complaint)?;
        self.sample(
            call,
            spec,
            &as_values(spec.with_shape([1]).with_dtype(spec.dtype.accumulator())),
        )
    }

    fn with_arrays(&self, call: &Call) -> Result<Value> {
        let (shape, own) = (call.input(0).shape(), call.shape("shape")?);
        let dtype = call.dtype_or("dtype", call.out.as_ref().map_or(DType::F32, |out| out.dtype));
        let spec = Spec::new(own.splice(0..0, shape), dtype, call.input(0).device());
        let parameters = call.all_inputs().map(|parameter| {
            ensure!(
                parameter.shape() == shape,
                "the parameters' shapes {shape} and {} differ",
                parameter.shape()
            );
            parameter
                .cast(dtype.accumulator())?
                .reshape(shape.splice(shape.rank()..shape.rank(), &vec![1; own.rank()]))
        });
        let parameters = parameters.collect::<Result<Vec<_>>>()?;
        ensure!(dtype.is_float(), "dtype must be floating-point, not {dtype}");
        self.check(&parameters, format!("needs finite parameters with {}", self.valid.1))?;
        self.sample(call, &spec, &parameters)
    }

    fn check(&self, parameters: &[Value], complaint: String) -> Result<()> {
        let valid = parameters
            .iter()
            .fold(self.valid.0(parameters), |valid, x| valid * (x * 0.0).combine(MapOp::Eq, 0.0));
        valid.value()?.within(1..=1, complaint).map(drop)
    }

    fn sample(&self, call: &Call, spec: &Spec, parameters: &[Value]) -> Result<Value> {
        ensure!(spec.dtype.is_float(), "dtype must be floating-point, not {}", spec.dtype);
        let draws =
            (self.draw)(call.context, &spec.with_dtype(spec.dtype.accumulator()), parameters)?
                .cast(spec.dtype)?;
        if self.parameters != UNIFORM {
            return draws.stop_gradient();
        }
        // Rounding may have reached the upper bound.
        draws
            .combine(Lt, parameters[1].cast(spec.dtype)?)
            .select(&draws, parameters[0].cast(spec.dtype)?)
            .value()?
            .stop_gradient()
    }
}
