//! The operator reference.

use crate::clojure::{example, name, prose, terms};
use magnetite_core::Result;
use magnetite_ops::Operator;

const HEAD: &str = "<!-- Generated from the operator registry by scripts/generate. Do not edit. -->

# Operators

Each is a function of `org.apache.clojure-mxnet.ndarray`, and `(nd/invoke \"Name\" ...)` calls it by
its MXNet name. Arguments are listed in positional order. Every operator also takes `:out`;
[Arrays](arrays.md#calling-operators) has the calling rules.
";

pub fn page(operators: &[&Operator]) -> Result<String> {
    let mut page = HEAD.to_string();
    for family in operators.chunk_by(|a, b| a.family == b.family) {
        page += &format!("\n## {}\n", family[0].family);
        for entries in family.chunk_by(|a, b| a.doc == b.doc) {
            let names: Vec<_> =
                entries.iter().map(|entry| format!("`{}`", name(entry.name()))).collect();
            let operator = entries[0];
            page += &format!("\n### {}\n\n{}\n\n", names.join(", "), prose(operator.doc));
            for parameter in operator.parameters() {
                page += &format!(
                    "- `{}`: {}. {}\n",
                    name(parameter.name),
                    terms(parameter),
                    prose(parameter.doc)
                );
            }
            page += &format!("\n```clojure\n{}\n```\n", example(operator)?);
        }
    }
    Ok(page)
}
