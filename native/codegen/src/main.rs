//! Writes the files that derive from the registry. Run it from the repository's root; with
//! `--check` it only fails if one is stale.

mod clojure;
mod example;
mod prose;
mod reference;
mod scala;

use clojure::Namespace;
use magnetite_core::{Result, ensure};
use std::process::ExitCode;

fn generate(check: bool) -> Result<()> {
    let source = |file| format!("clojure/src/org/apache/clojure_mxnet/{file}.clj");
    let class = |name| format!("scala/src/main/scala/org/apache/mxnet/generated/{name}.scala");
    let files = [
        (source("ndarray/operators"), clojure::source(Namespace::Plain)?),
        (source("ndarray_api/operators"), clojure::source(Namespace::Api)?),
        (source("ndarray_api/random"), clojure::source(Namespace::RandomApi)?),
        (class("NDArrayBase"), scala::untyped()),
        (class("NDArrayAPI"), scala::typed()),
        (class("NDArrayRandomAPI"), scala::random()),
        ("docs/operators.md".into(), reference::page()?),
    ];
    for (path, text) in files {
        if check {
            ensure!(
                std::fs::read_to_string(&path)? == text,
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
