//! The operators' functions in `org.apache.clojure-mxnet.ndarray`.

use crate::example::Example;
use magnetite_core::Result;
use magnetite_ops::{Operator, Parameter, Presence, operators};

const WIDTH: usize = 88;

/// `LeakyReLU` is `leaky-re-lu`, and `broadcast_add` is `broadcast-add`.
pub fn name(mxnet: &str) -> String {
    let (letters, mut name) = (mxnet.as_bytes(), String::new());
    for (index, &letter) in letters.iter().enumerate() {
        let follows = |test: fn(&u8) -> bool| index > 0 && test(&letters[index - 1]);
        let ends_capitals = follows(u8::is_ascii_uppercase)
            && letters.get(index + 1).is_some_and(u8::is_ascii_lowercase);
        if letter.is_ascii_uppercase()
            && (follows(u8::is_ascii_lowercase) || follows(u8::is_ascii_digit) || ends_capitals)
        {
            name.push('-');
        }
        name.push(if letter == b'_' { '-' } else { letter.to_ascii_lowercase().into() });
    }
    name
}

/// The operators that have a function. Of two with one Clojure name, the lower-case one has it.
pub fn public_operators() -> Vec<&'static Operator> {
    let is_shadowed = |op: &Operator| {
        op.name().starts_with(char::is_uppercase)
            && operators().iter().any(|other| {
                other.name().starts_with(char::is_lowercase)
                    && name(other.name()) == name(op.name())
            })
    };
    operators().iter().filter(|op| !op.name().starts_with('_') && !is_shadowed(op)).collect()
}

/// Respells the names in backquotes.
pub fn prose(text: &str) -> String {
    let parts = text
        .split('`')
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { part.replace('_', "-") } else { part.into() });
    parts.collect::<Vec<_>>().join("`")
}

pub fn terms(parameter: &Parameter) -> String {
    match parameter.presence {
        Presence::Required => format!("{}; required", parameter.kind),
        Presence::Optional => format!("{}; optional", parameter.kind),
        Presence::Default(value) => format!("{}; {value} by default", parameter.kind),
    }
}

/// The call and its result, on two lines.
pub fn example(operator: &Operator) -> Result<String> {
    let Example { inputs, settings, results } = Example::run(operator)?;
    let mut arguments: Vec<_> = inputs.iter().map(|input| format!("(nd/array {input})")).collect();
    if !settings.is_empty() {
        let colon = |value: &str| if value.starts_with(char::is_alphabetic) { ":" } else { "" };
        let pairs: Vec<_> = settings
            .iter()
            .map(|(key, value)| format!(":{} {}{value}", name(key), colon(value)))
            .collect();
        arguments.push(format!("{{{}}}", pairs.join(" ")));
    }
    let call = format!("(nd/{} {})", name(operator.name()), arguments.join(" "));
    Ok(match &results[..] {
        [result] => format!("(nd/->nd-vec {call})\n;=> {result}"),
        _ => format!("(mapv nd/->nd-vec {call})\n;=> [{}]", results.join(" ")),
    })
}

/// Breaks lines after `first`, and indents those that follow to match it.
fn wrap(first: &str, text: &str) -> String {
    let mut lines = vec![first.to_string()];
    for word in text.split(' ') {
        if lines.last().is_some_and(|line| line.len() + word.len() > WIDTH) {
            lines.push(" ".repeat(first.len()));
        }
        *lines.last_mut().expect("there is one") += &format!("{word} ");
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn docstring(operator: &Operator) -> Result<String> {
    let parameters = operator
        .parameters()
        .iter()
        .map(|p| (name(p.name), format!("{}. {}", terms(p), prose(p.doc))));
    let out = ("out".into(), "an array; optional. Receives the result.".into());
    let rows: Vec<(String, String)> = parameters.chain([out]).collect();
    let width = rows.iter().map(|(name, _)| name.len() + 4).max().unwrap_or(0);
    let rows: Vec<_> = rows
        .iter()
        .map(|(name, text)| wrap(&format!("  {:width$}", format!("`{name}`")), text))
        .collect();
    let example = example(operator)?.replace('\n', "\n      ");
    let text = format!(
        "{}\n\n{}\n\n      {example}",
        wrap("  ", &prose(operator.doc)).trim_start(),
        rows.join("\n")
    );
    Ok(text.replace('\\', "\\\\").replace('"', "\\\""))
}

pub fn source(operators: &[&Operator]) -> Result<String> {
    let mut source =
        ";; Generated from the operator registry by scripts/generate. Do not edit.\n\n".to_string();
    source += "(in-ns 'org.apache.clojure-mxnet.ndarray)\n";
    for operator in operators {
        source += &format!(
            "\n(call/defoperator {} \"{}\"\n  \"{}\")\n",
            name(operator.name()),
            operator.name(),
            docstring(operator)?
        );
    }
    Ok(source)
}

#[test]
fn names_follow_mxnets_clojure_package() {
    let names = ["LeakyReLU", "CTCLoss", "BatchNorm_v1", "L2Normalization", "log1p"].map(name);
    assert_eq!(names, ["leaky-re-lu", "ctc-loss", "batch-norm-v1", "l2-normalization", "log1p"]);
}
