//! The operators' Clojure functions.

use crate::example::Example;
use crate::prose::{terms, wrap};
use magnetite_core::Result;
use magnetite_ops::{Operator, Presence, Type, operators};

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

/// A namespace of generated functions.
#[derive(Clone, Copy, PartialEq)]
pub enum Namespace {
    Plain,
    Api,
    RandomApi,
}

impl Namespace {
    /// The function that calls an operator, if there is one.
    pub fn function(self, operator: &Operator) -> Option<String> {
        let mxnet = operator.name();
        if self == Self::RandomApi {
            let plain =
                mxnet.strip_prefix("_random_").filter(|rest| !rest.ends_with("_like")).map(name);
            return plain
                .or_else(|| mxnet.strip_prefix("_sample_").map(|rest| name(rest) + "-like"));
        }
        // Of two with one Clojure name, the lower-case one has it. In `ndarray`, two are views.
        let is_lower = |mxnet: &str| mxnet.starts_with(char::is_lowercase);
        let shadowed = !is_lower(mxnet)
            && operators()
                .iter()
                .any(|other| is_lower(other.name()) && name(other.name()) == name(mxnet));
        let taken = self == Self::Plain && ["slice", "reshape"].contains(&mxnet);
        (!mxnet.starts_with('_') && !shadowed && !taken).then(|| name(mxnet))
    }
}

/// Respells the names in backquotes.
pub fn prose(text: &str) -> String {
    let parts = text
        .split('`')
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { part.replace('_', "-") } else { part.into() });
    parts.collect::<Vec<_>>().join("`")
}

/// The call and its result, on two lines.
pub fn example(operator: &Operator, namespace: Namespace) -> Result<String> {
    let Example { inputs, settings, results } = Example::run(operator)?;
    let mut arguments: Vec<_> = inputs.iter().map(|input| format!("(nd/array {input})")).collect();
    let mut pairs = Vec::new();
    if namespace != Namespace::Plain {
        for input in operator.parameters().iter().filter(|parameter| parameter.kind.is_input()) {
            match input.kind {
                _ if arguments.is_empty() => {}
                Type::Arrays => pairs.push(format!(
                    ":{} [{}]",
                    name(input.name),
                    std::mem::take(&mut arguments).join(" ")
                )),
                _ => pairs.push(format!(":{} {}", key(input.name), arguments.remove(0))),
            }
        }
    }
    let is_choice =
        |value: &str| value.starts_with(char::is_alphabetic) && !["true", "false"].contains(&value);
    pairs.extend(settings.iter().map(|(setting, value)| {
        format!(":{} {}{value}", key(setting), if is_choice(value) { ":" } else { "" })
    }));
    arguments.extend((!pairs.is_empty()).then(|| format!("{{{}}}", pairs.join(" "))));
    let function = match (namespace, namespace.function(operator)) {
        (_, None) => format!("nd/invoke {:?}", operator.name()),
        (Namespace::Plain, Some(function)) => format!("nd/{function}"),
        (Namespace::Api, Some(function)) => format!("api/{function}"),
        (Namespace::RandomApi, Some(function)) => format!("random-api/{function}"),
    };
    let (call, read) = (
        format!("({function} {})", arguments.join(" ")),
        if operator.is_random { "shape-vec" } else { "->nd-vec" },
    );
    Ok(match &results[..] {
        [result] => format!("(nd/{read} {call})\n;=> {result}"),
        _ => format!("(mapv nd/{read} {call})\n;=> [{}]", results.join(" ")),
    })
}

/// A parameter's name as a keyword's.
pub fn key(parameter: &str) -> String {
    parameter.replace('_', "-")
}

fn docstring(operator: &Operator, namespace: Namespace) -> Result<String> {
    let parameters = operator
        .parameters()
        .iter()
        .map(|p| (key(p.name), format!("{}. {}", terms(p), prose(p.doc))));
    let out = ("out".into(), "an array; optional. Receives the result.".into());
    let rows: Vec<(String, String)> = parameters.chain([out]).collect();
    let width = rows.iter().map(|(name, _)| name.len() + 4).max().unwrap_or(0);
    let rows: Vec<_> = rows
        .iter()
        .map(|(name, text)| wrap(&format!("  {:width$}", format!("`{name}`")), text))
        .collect();
    let mut text =
        format!("{}\n\n{}", wrap("  ", &prose(&operator.doc)).trim_start(), rows.join("\n"));
    if !operator.example.is_empty() {
        text += &format!("\n\n      {}", example(operator, namespace)?.replace('\n', "\n      "));
    }
    Ok(text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The file that a namespace loads.
pub fn source(namespace: Namespace) -> Result<String> {
    let own = match namespace {
        Namespace::Plain => "ndarray",
        Namespace::Api => "ndarray-api",
        Namespace::RandomApi => "ndarray-random-api",
    };
    let mut source = format!(
        ";; Generated from the operator registry by scripts/generate. Do not edit.\n\n(in-ns 'org.apache.clojure-mxnet.{own})\n"
    );
    for (function, operator) in
        operators().iter().filter_map(|operator| Some((namespace.function(operator)?, operator)))
    {
        let required = operator
            .parameters()
            .iter()
            .filter(|p| matches!(p.presence, Presence::Required | Presence::Placed));
        let required: Vec<_> = required.map(|parameter| key(parameter.name)).collect();
        let head = match namespace {
            Namespace::Plain => format!("defoperator {function} {:?}", operator.name()),
            _ => format!("defkeyed {function} {:?} [{}]", operator.name(), required.join(" ")),
        };
        source += &format!("\n(call/{head}\n  \"{}\")\n", docstring(operator, namespace)?);
    }
    Ok(source)
}

#[test]
fn names_follow_mxnets_clojure_package() {
    let names = ["LeakyReLU", "CTCLoss", "BatchNorm_v1", "L2Normalization", "log1p"].map(name);
    assert_eq!(names, ["leaky-re-lu", "ctc-loss", "batch-norm-v1", "l2-normalization", "log1p"]);
}
