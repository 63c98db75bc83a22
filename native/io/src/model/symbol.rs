//! MXNet's symbol JSON, of any version, as nodes that our operators can run.

use magnetite_core::{Result, ensure, error};
use serde::Deserialize;
use std::collections::BTreeMap;

/// A node's position, and one of its outputs.
pub type Port = (usize, usize);

type Settings = BTreeMap<String, String>;

#[derive(Clone)]
pub struct Node {
    pub name: String,
    /// A variable has none.
    pub operator: Option<String>,
    pub settings: Settings,
    /// Variables, or earlier nodes.
    pub inputs: Vec<Port>,
}

#[derive(Clone)]
pub struct Symbol {
    pub nodes: Vec<Node>,
    pub heads: Vec<Port>,
}

#[derive(Deserialize)]
struct SavedSymbol {
    nodes: Vec<SavedNode>,
    heads: Vec<Vec<usize>>,
    #[serde(default)]
    attrs: SavedFacts,
}

#[derive(Default, Deserialize)]
struct SavedFacts {
    mxnet_version: Option<(String, u64)>,
}

#[derive(Deserialize)]
struct SavedNode {
    op: String,
    name: String,
    inputs: Vec<Vec<usize>>,
    /// Before 0.9, when `attr` held only the user's notes.
    param: Option<Settings>,
    #[serde(alias = "attr", default)]
    attrs: Settings,
}

/// The endings of keys that are not an operator's parameters.
const NOTES: [&str; 7] =
    ["__", "ctx", "ctx_group", "lr_mult", "wd_mult", "force_mirroring", "mirror_stage"];

impl Symbol {
    pub fn parse(json: &str) -> Result<Self> {
        let saved: SavedSymbol = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|cause| error!("it is not an MXNet symbol: {cause}"))?;
        let ports = |saved: &[Vec<usize>], before: usize| -> Result<Vec<Port>> {
            let port = |entry: &Vec<usize>| match entry[..] {
                [node, output, ..] if node < before => Ok((node, output)),
                _ => Err(error!("{entry:.8?} does not name an output of the first {before} nodes")),
            };
            saved.iter().map(port).collect()
        };
        let mut symbol = Self { heads: ports(&saved.heads, saved.nodes.len())?, nodes: Vec::new() };
        ensure!(!symbol.heads.is_empty(), "it has no outputs");
        for SavedNode { op, name, inputs, param, attrs } in saved.nodes {
            let (operator, mut settings) = ((op != "null").then_some(op), param.unwrap_or(attrs));
            settings.retain(|key, _| !NOTES.iter().any(|note| key.ends_with(note)));
            let inputs = ports(&inputs, symbol.nodes.len())?;
            symbol.nodes.push(Node { name, operator, settings, inputs });
        }
        for index in 0..symbol.nodes.len() {
            symbol.add_states(index);
            symbol.nodes[index]
                .translate(saved.attrs.mxnet_version.as_ref().map_or(0, |version| version.1));
        }
        Ok(symbol)
    }

    pub fn add_variable(&mut self, name: String) -> Port {
        self.nodes.push(Node {
            name,
            operator: None,
            settings: Settings::new(),
            inputs: Vec::new(),
        });
        (self.nodes.len() - 1, 0)
    }

    /// Before 0.9, a batch norm's moving statistics were not listed.
    fn add_states(&mut self, index: usize) {
        if self.nodes[index].is_batch_norm() && self.nodes[index].inputs.len() == 3 {
            for state in ["moving_mean", "moving_var"] {
                let port = self.add_variable(format!("{}_{state}", self.nodes[index].name));
                self.nodes[index].inputs.push(port);
            }
        }
    }

    /// How many times the heads, and the nodes that they need, read each node.
    pub fn readers(&self) -> Vec<usize> {
        let mut readers = vec![0; self.nodes.len()];
        self.heads.iter().for_each(|&(node, _)| readers[node] += 1);
        for (index, node) in self.nodes.iter().enumerate().rev() {
            if readers[index] > 0 && node.operator.is_some() {
                node.inputs.iter().for_each(|&(input, _)| readers[input] += 1);
            }
        }
        readers
    }
}

impl Node {
    pub fn is(&self, operators: &[&str]) -> bool {
        self.operator.as_deref().is_some_and(|own| operators.contains(&own))
    }

    pub fn is_batch_norm(&self) -> bool {
        self.is(&["BatchNorm", "BatchNorm_v1"])
    }

    pub fn setting(&self, key: &str) -> &str {
        self.settings.get(key).map_or("None", String::as_str)
    }

    pub fn flag(&self, key: &str) -> bool {
        ["1", "True", "true"].contains(&self.setting(key))
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.settings.insert(key.into(), value.into());
    }

    /// Makes it another operator, of its first input alone.
    pub fn turn_into(&mut self, operator: &str) {
        self.operator = Some(operator.into());
        self.settings.clear();
        self.inputs.truncate(1);
    }

    fn translate(&mut self, version: u64) {
        match self.operator.clone().unwrap_or_default().as_str() {
            // A model is a plain function, so a loss layer needs no label and has its true derivative.
            "SoftmaxOutput" | "Softmax"
                if self.flag("preserve_shape") && !self.flag("multi_output") =>
            {
                self.turn_into("softmax")
            }
            "SoftmaxOutput" | "Softmax" => {
                let mode = if self.flag("multi_output") { "channel" } else { "instance" };
                self.turn_into("SoftmaxActivation");
                self.set("mode", mode);
            }
            "LogisticRegressionOutput" => self.turn_into("sigmoid"),
            "LinearRegressionOutput"
            | "MAERegressionOutput"
            | "SVMOutput"
            | "MakeLoss"
            | "_CrossDeviceCopy" => self.turn_into("identity"),
            "CuDNNBatchNorm" => self.operator = Some("BatchNorm".into()),
            "argmax" | "argmin" if version < 905 && self.setting("axis") == "-1" => {
                self.set("axis", "None")
            }
            // A length of 0 is one that MXNet inferred from the batch. Ours is 1, and broadcasts.
            "_zeros" | "_ones" | "_full" => {
                let lengths = self.setting("shape").split(['(', ')', '[', ']', ',', ' ', 'L']);
                let known: Vec<_> =
                    lengths.map(|length| if length == "0" { "1" } else { length }).collect();
                self.set("shape", &known.join(" "));
            }
            "_arange" => {
                self.settings.remove("infer_range");
                if self.setting("stop") == "None" {
                    let stop = self.settings.insert("start".into(), "0".into());
                    self.set("stop", &stop.unwrap_or_default());
                }
            }
            name if let Some(arithmetic) = name.strip_prefix("elemwise_") => {
                self.operator = Some(format!("broadcast_{arithmetic}"))
            }
            _ => {}
        }
    }
}
