//! Declares operators, and turns a caller's arguments into their parameters.

mod call;
mod operator;
mod parameter;

pub use call::{Call, Signature};
pub use operator::{Operator, Outputs};
pub use parameter::{Argument, Parameter, Presence, Type};

use magnetite_core::{Result, error};
use std::sync::LazyLock;

/// Every operator, an alias after the one that it stands for. An operator's id is its index.
#[inline]
pub fn operators() -> &'static [Operator] {
    static ALL: LazyLock<Vec<Operator>> = LazyLock::new(|| {
        let families = crate::families::ALL.iter();
        let declared = families.flat_map(|(family, parts)| {
            parts.iter().flat_map(|declare| declare()).map(move |op| (family, op))
        });
        declared.flat_map(|(family, op)| op.register(family)).collect()
    });
    &ALL
}

/// The id of the operator with this MXNet name.
pub fn find(name: &str) -> Result<usize> {
    let names = operators().iter().map(Operator::name);
    names
        .clone()
        .position(|known| known == name)
        .ok_or_else(|| error!("there is no operator {name}.{}", suggest(name, names)))
}

/// A sentence that offers the nearest name.
fn suggest<'a>(given: &str, names: impl Iterator<Item = &'a str>) -> String {
    let given: String = given.chars().take(64).collect();
    let nearest = names.min_by_key(|name| strsim::damerau_levenshtein(&given, name));
    nearest.map_or_else(String::new, |name| format!(" Did you mean {name}?"))
}
