//! Writes the files that derive from the registry. Run it from the repository's root; with
//! `--check` it only fails if one is stale.

mod clojure;
mod example;
mod reference;

use magnetite_core::{Result, ensure};
use std::process::ExitCode;

fn generate(check: bool) -> Result<()> {
    let operators = clojure::public_operators();
    let files = [
        (
            "clojure/src/org/apache/clojure_mxnet/ndarray/operators.clj",
            clojure::source(&operators)?,
        ),
        ("docs/operators.md", reference::page(&operators)?),
    ];
    for (path, text) in files {
        if check {
            ensure!(
                std::fs::read_to_string(path)? == text,
                "{path} is stale. Run scripts/generate."
            );
        } else {
            std::fs::write(path, text)?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    match generate(std::env::args().any(|argument| argument == "--check")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
