//! The operator reference.

use crate::clojure::{Namespace, example, key, prose};
use crate::prose::terms;
use magnetite_core::Result;
use magnetite_ops::{Operator, operators};

const HEAD: &str = "<!-- Generated from the operator registry by scripts/generate. Do not edit. -->

# Operators

Each is a function of `org.apache.clojure-mxnet.ndarray`, and `(nd/invoke \"Name\" ...)` calls it by
its MXNet name; one whose heading is in quotes has only that name. Arguments
are listed in positional order. Every operator also takes `:out`;
[Arrays](arrays.md#calling-operators) has the calling rules.
";

pub fn page() -> Result<String> {
    let operators: Vec<&Operator> = operators()
        .iter()
        .filter(|operator| !(operator.example.is_empty() && operator.name().starts_with('_')))
        .collect();
    let mut page = HEAD.to_string();
    for family in operators.chunk_by(|a, b| a.family == b.family) {
        page += &format!("\n## {}\n", family[0].family);
        for entries in family.chunk_by(|a, b| a.doc == b.doc) {
            let mut names: Vec<_> = entries
                .iter()
                .filter_map(|entry| Namespace::Plain.function(entry))
                .map(|name| format!("`{name}`"))
                .collect();
            let operator = entries
                .iter()
                .find(|entry| Namespace::Plain.function(entry).is_some())
                .unwrap_or(&entries[0]);
            if names.is_empty() {
                names.push(format!("`\"{}\"`", operator.name()));
            }
            page += &format!("\n### {}\n\n{}\n\n", names.join(", "), prose(&operator.doc));
            for parameter in operator.parameters() {
                page += &format!(
                    "- `{}`: {}. {}\n",
                    key(parameter.name),
                    terms(parameter),
                    prose(parameter.doc)
                );
            }
            if !operator.example.is_empty() {
                page += &format!("\n```clojure\n{}\n```\n", example(operator, Namespace::Plain)?);
            }
        }
    }
    Ok(page)
}
