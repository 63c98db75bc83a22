//! The operators' Scala methods, with MXNet's names, types and order of arguments.

use crate::prose::{terms, wrap};
use magnetite_ops::{Operator, Parameter, Presence, Type, operators};

const HEAD: &str = "// Generated from the operator registry by scripts/generate. Do not edit.

package org.apache.mxnet
";

fn public() -> impl Iterator<Item = &'static Operator> {
    operators().iter().filter(|operator| !operator.name().starts_with('_'))
}

/// Keeps the text from closing its comment, or opening another.
fn comment(lines: impl IntoIterator<Item = String>) -> String {
    let wrapped = lines
        .into_iter()
        .map(|line| wrap("", &line.replace("*/", "* /").replace("/*", "/ *").replace('$', "\\$")));
    let text = wrapped.collect::<Vec<_>>().join("\n");
    let body: String =
        text.lines().map(|line| format!("   * {line}").trim_end().to_owned() + "\n").collect();
    format!("\n  /**\n{body}   */\n")
}

fn described(parameter: &Parameter) -> String {
    format!("{}. {}", terms(parameter), parameter.doc)
}

/// `NDArray.clip(x, 2f, 5f)` and `NDArray.sum(Map("axis" -> 1))(x)`.
pub fn untyped() -> String {
    let mut source = format!(
        "{HEAD}\n/** Each operator, with its arguments by position or its parameters in a map. */\nabstract class NDArrayBase {{"
    );
    for operator in public() {
        let name = operator.name();
        let rows =
            operator.parameters().iter().map(|p| format!("- `{}`: {}", p.name, described(p)));
        source += &comment([operator.doc.clone(), String::new()].into_iter().chain(rows));
        source += &format!("  def {name}(args: Any*): NDArrayFuncReturn = Call({name:?}, args)\n");
        source += &format!("\n  /** `{name}`, with parameters or `out` by name. */\n");
        source += &format!(
            "  def {name}(kwargs: Map[String, Any])(args: Any*): NDArrayFuncReturn =\n    Call({name:?}, args :+ kwargs)\n"
        );
    }
    source + "}\n"
}

fn identifier(name: &str) -> &str {
    if name == "var" { "vari" } else { name }
}

fn type_of(operator: &Operator, parameter: &Parameter) -> &'static str {
    let is_long = parameter.name == "workspace" || operator.name().ends_with("randint");
    match parameter.kind {
        Type::Array => "NDArray",
        Type::Arrays => "Array[NDArray]",
        Type::Number if parameter.presence == Presence::Required => "Double",
        Type::Number => "Scalar",
        Type::Int if is_long => "Long",
        Type::Int => "Int",
        Type::Bool => "Boolean",
        Type::Tuple | Type::Ends => "Shape",
        Type::Numbers => "Any",
        Type::Choice(_) | Type::Text | Type::DType | Type::Device => "String",
    }
}

fn declaration(parameter: &Parameter, name: &str, kind: &str) -> String {
    match parameter.presence {
        Presence::Placed if parameter.kind.is_input() => format!("{name}: {kind} = null"),
        Presence::Required | Presence::Placed => format!("{name}: {kind}"),
        Presence::Optional | Presence::Default(_) => format!("{name}: Option[{kind}] = None"),
    }
}

/// Inputs come first, except where MXNet had them later or not at all.
fn in_order(operator: &Operator) -> Vec<&Parameter> {
    let (name, mut parameters) =
        (operator.name(), operator.parameters().iter().enumerate().collect::<Vec<_>>());
    let on_time = match name.trim_start_matches('_') {
        name if name.starts_with("random_pdf_") => 2,
        name if name.starts_with("sample_") => 1,
        name if name.starts_with("random_") => 0,
        _ => usize::MAX,
    };
    parameters.sort_by_key(|&(index, p)| {
        p.kind.is_input() && (index >= on_time || p.presence == Presence::Optional)
    });
    parameters.into_iter().map(|(_, parameter)| parameter).collect()
}

/// `arguments` has each parameter with its name and its type here.
fn method(head: &str, doc: &str, arguments: &[(&Parameter, &str, &str)], body: &str) -> String {
    let rows = arguments
        .iter()
        .map(|(parameter, name, _)| format!("@param {name} {}", described(parameter)));
    let out = "@param out Receives the result.".to_owned();
    let list: String = arguments
        .iter()
        .map(|(p, name, kind)| format!("      {},\n", declaration(p, name, kind)))
        .collect();
    comment([doc.into(), String::new()].into_iter().chain(rows).chain([out]))
        + &format!(
            "  def {head}(\n{list}      out: Option[NDArray] = None\n  ): NDArrayFuncReturn =\n    {body}\n"
        )
}

/// The call of an operator whose parameters have these names here.
fn call(operator: &Operator, name: impl Fn(&'static str) -> &'static str) -> String {
    let (inputs, settings): (Vec<_>, Vec<_>) =
        operator.parameters().iter().partition(|p| p.kind.is_input());
    let inputs: Vec<_> = inputs.iter().map(|p| name(p.name)).collect();
    let settings: String =
        settings.iter().map(|p| format!("{:?} -> {}, ", p.name, name(p.name))).collect();
    format!("Call.typed({:?})({})({settings}\"out\" -> out)", operator.name(), inputs.join(", "))
}

/// `NDArray.api.norm(x, ord = Some(1))`.
pub fn typed() -> String {
    let mut source = format!(
        "{HEAD}\n/** Each operator with typed arguments. It is `NDArray.api`. */\nobject NDArrayAPI {{"
    );
    for operator in public() {
        let arguments: Vec<_> = in_order(operator)
            .into_iter()
            .map(|p| (p, identifier(p.name), type_of(operator, p)))
            .collect();
        source += &method(operator.name(), &operator.doc, &arguments, &call(operator, identifier));
    }
    source + "}\n"
}

/// `NDArray.random.normal(mu = Some(1f))`, whose parameters are numbers or arrays.
pub fn random() -> String {
    let mut source = format!(
        "{HEAD}\n/** The samplers. It is `NDArray.random`. A parameter of type `T` is a number or an array. */\nobject NDArrayRandomAPI {{"
    );
    let named = |name: String| operators().iter().find(|operator| operator.name() == name);
    for operator in operators() {
        let of_numbers = operator.name().strip_prefix("_random_");
        let of_arrays = operator
            .name()
            .strip_prefix("_sample_")
            .filter(|stem| named(format!("_random_{stem}")).is_none());
        let Some(stem) = of_numbers.or(of_arrays) else { continue };
        let name = |own| match (stem, own) {
            ("normal", "loc") => "mu",
            ("normal", "scale") => "sigma",
            _ => own,
        };
        let (mut body, twin) =
            (call(operator, name), of_numbers.and_then(|stem| named(format!("_sample_{stem}"))));
        if let Some(twin) = twin {
            let inputs: Vec<_> =
                twin.parameters().iter().filter(|p| p.kind.is_input()).map(|p| p.name).collect();
            body = format!(
                "if (Call.anyArray({})) {}\n    else {body}",
                inputs.join(", "),
                call(twin, name)
            );
        }
        let kind = |p: &Parameter| {
            if twin.is_some() && p.kind == Type::Number { "T" } else { type_of(operator, p) }
        };
        let arguments: Vec<_> =
            in_order(operator).into_iter().map(|p| (p, name(p.name), kind(p))).collect();
        source += &method(&format!("{stem}[T]"), &operator.doc, &arguments, &body);
    }
    source + "}\n"
}
