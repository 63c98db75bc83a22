//! An operator's example, in no language, with the results that the operator really gives.

use magnetite_core::{Array, Context, DType, Named, Result, Scalar, Value, error};
use magnetite_ops::{Argument, Operator};

pub struct Example<'a> {
    /// Nested vectors.
    pub inputs: Vec<&'a str>,
    pub settings: Vec<(&'a str, &'a str)>,
    /// Nested vectors; for a random operator, their shapes.
    pub results: Vec<String>,
}

impl<'a> Example<'a> {
    pub fn run(operator: &'a Operator) -> Result<Self> {
        let (context, parts) = (Context::default(), operator.example.split("; "));
        let inputs: Vec<_> = parts.clone().filter(|part| !part.contains('=')).collect();
        let settings: Vec<_> = parts.filter_map(|part| part.split_once('=')).collect();
        let arrays =
            inputs.iter().map(|text| Ok(Argument::Array(Array::new(&context, parse(text)?))));
        let texts = settings
            .iter()
            .flat_map(|&(key, value)| [key, value])
            .map(|text| Ok(Argument::Text(text.into())));
        let outputs = operator
            .invoke(&context, &arrays.chain(texts).collect::<Result<Vec<_>>>()?, &[])
            .named(operator.name())?;
        let results = outputs
            .iter()
            .map(|output| {
                let lengths: Vec<_> =
                    output.shape().iter().map(|&length| Scalar::Int(length as i64)).collect();
                Ok(if operator.is_random {
                    nest(&lengths, &[lengths.len()])
                } else {
                    // Only int64 is read as whole numbers.
                    let read = if output.dtype() == DType::I64 {
                        output.clone()
                    } else {
                        output.cast(DType::F64)?
                    };
                    nest(&read.to_scalars()?, output.shape())
                })
            })
            .collect::<Result<_>>()?;
        Ok(Self { inputs, settings, results })
    }
}

fn parse(text: &str) -> Result<Value> {
    let numbers = text.split(['[', ']', ' ']).filter(|word| !word.is_empty());
    let numbers = numbers
        .map(str::parse)
        .collect::<Result<Vec<f32>, _>>()
        .map_err(|cause| error!("{text}: {cause}"))?;
    // How many vectors there are at each depth, and last, how many numbers.
    let (mut counts, mut depth) = (vec![0; text.len() - text.trim_start_matches('[').len()], 0);
    for bracket in text.matches(['[', ']']) {
        if bracket == "[" {
            counts[depth] += 1;
        }
        depth = if bracket == "[" { depth + 1 } else { depth - 1 };
    }
    counts.push(numbers.len());
    Value::from_slice(
        &counts.windows(2).map(|pair| pair[1] / pair[0]).collect::<Vec<_>>()[..],
        &numbers,
    )
}

fn nest(elements: &[Scalar], shape: &[usize]) -> String {
    let Some((length, inner)) = shape.split_first() else {
        return match elements[0] {
            Scalar::Int(n) => n.to_string(),
            Scalar::Float(x) => format!("{:?}", x as f32),
        };
    };
    format!(
        "[{}]",
        elements
            .chunks(elements.len() / length)
            .map(|part| nest(part, inner))
            .collect::<Vec<_>>()
            .join(" ")
    )
}
