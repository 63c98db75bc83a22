//! What the documentation of every language shares.

use magnetite_ops::{Parameter, Presence};

const WIDTH: usize = 88;

pub fn terms(parameter: &Parameter) -> String {
    match parameter.presence {
        Presence::Required => format!("{}; required", parameter.kind),
        Presence::Optional | Presence::Placed => format!("{}; optional", parameter.kind),
        Presence::Default(value) => format!("{}; {value} by default", parameter.kind),
    }
}

/// Breaks lines after `first`, and indents those that follow to match it.
pub fn wrap(first: &str, text: &str) -> String {
    let mut lines = vec![first.to_string()];
    for word in text.split(' ') {
        // At the start of a line, Scaladoc would take an equals sign for a heading.
        let is_full = lines.last().is_some_and(|line| line.len() + word.len() > WIDTH);
        if is_full && !word.starts_with('=') {
            lines.push(" ".repeat(first.len()));
        }
        *lines.last_mut().expect("there is one") += &format!("{word} ");
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
