use magnetite_core::{Array, Context, DType, Device, Error, Result, Scalar, Value, ensure, error};
use smallvec::SmallVec;
use std::fmt;

/// What a caller passes, before anything is known of its meaning.
#[derive(Clone)]
pub enum Argument {
    Nothing,
    Array(Array),
    /// Booleans are 0 and 1.
    Number(Scalar),
    Text(String),
    List(Vec<Self>),
    /// Keys and values in turn.
    Map(Vec<Self>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Array,
    /// One or more.
    Arrays,
    Number,
    Int,
    Bool,
    Tuple,
    /// A tuple in which an entry may be left open.
    Ends,
    Numbers,
    Choice(&'static [&'static str]),
    Text,
    DType,
    Device,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Presence {
    Required,
    Optional,
    /// Optional here, but MXNet requires it, so it has a place among the required arguments.
    Placed,
    /// As a caller would write it.
    Default(&'static str),
}

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: Type,
    pub presence: Presence,
    pub doc: &'static str,
}

/// An argument that is not an input, understood.
#[derive(Clone)]
pub enum Setting {
    Number(Scalar),
    List(SmallVec<Option<Scalar>, 2>),
    Tuple(SmallVec<i64, 4>),
    Choice(&'static str),
    Text(String),
    DType(DType),
    Device(Device),
}

impl Argument {
    /// MXNet's own spelling of an absent value counts as one.
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing) || matches!(self, Self::Text(text) if text == "None")
    }

    pub fn holds_arrays(&self) -> bool {
        matches!(self, Self::Array(_))
            || matches!(self, Self::List(items) if matches!(items[..], [Self::Array(_), ..]))
    }

    pub fn array(&self) -> Option<&Array> {
        if let Self::Array(array) = self { Some(array) } else { None }
    }

    /// A list's items; anything else is one item.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    fn number(&self) -> Option<Scalar> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => match text.trim() {
                "true" | "True" => Some(1.into()),
                "false" | "False" => Some(0.into()),
                text => {
                    text.parse().map(Scalar::Int).or_else(|_| text.parse().map(Scalar::Float)).ok()
                }
            },
            _ => None,
        }
    }

    fn whole(&self) -> Option<i64> {
        self.number()?.to_whole()
    }

    /// A list of numbers and gaps.
    fn list(&self) -> Option<SmallVec<Option<Scalar>, 2>> {
        let entry =
            |item: &Self| if item.is_nothing() { Some(None) } else { item.number().map(Some) };
        match self {
            Self::Text(text) => {
                let items =
                    // Python 2 wrote `(3L, 3L)`.
 text.split([',', ' ', '(', ')', '[', ']', 'L']).filter(|item| !item.is_empty());
                items.map(|item| entry(&Self::Text(item.into()))).collect()
            }
            _ => self.items().iter().map(entry).collect(),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    fn device(&self) -> Option<Device> {
        let (kind, id) = self.text()?.strip_suffix(')')?.split_once('(')?;
        let id = id.parse().ok().filter(|&id| id < 1 << 15)?;
        [("cpu", Device::Cpu(id)), ("gpu", Device::Gpu(id))]
            .into_iter()
            .find(|(name, _)| *name == kind)
            .map(|found| found.1)
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("nothing"),
            Self::Array(array) => write!(f, "an array of shape {}", array.spec().shape),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => write!(f, "{text:?}"),
            Self::List(items) if items.len() > 8 => write!(f, "a list of {} items", items.len()),
            Self::List(items) => {
                write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Self::Map(_) => f.write_str("a map"),
        }
    }
}

/// Whether two names are equal once `-` is read as `_`.
pub fn same_name(given: &str, declared: &str) -> bool {
    given.len() == declared.len()
        && given.bytes().zip(declared.bytes()).all(|(a, b)| a == b || (a, b) == (b'-', b'_'))
}

impl Type {
    pub fn is_input(self) -> bool {
        matches!(self, Self::Array | Self::Arrays)
    }

    /// Understands an argument that is not an array.
    pub(super) fn parse(self, argument: &Argument) -> Option<Setting> {
        Some(match self {
            Self::Array | Self::Arrays => return None,
            Self::Number => Setting::Number(argument.number()?),
            Self::Int => Setting::Number(argument.whole()?.into()),
            Self::Bool => Setting::Number(argument.whole().filter(|n| (0..=1).contains(n))?.into()),
            Self::Tuple => Setting::Tuple(
                argument
                    .list()?
                    .into_iter()
                    .map(|entry| entry?.to_whole())
                    .collect::<Option<_>>()?,
            ),
            Self::Ends => Setting::List(
                argument
                    .list()
                    .filter(|list| list.iter().flatten().all(|end| end.to_whole().is_some()))?,
            ),
            Self::Numbers => Setting::List(argument.list().filter(|list| !list.contains(&None))?),
            Self::Choice(choices) => Setting::Choice(
                choices
                    .iter()
                    .find(|choice| argument.text().is_some_and(|text| same_name(text, choice)))?,
            ),
            Self::DType => Setting::DType(
                DType::ALL.into_iter().find(|dtype| argument.text() == Some(dtype.name()))?,
            ),
            Self::Text => Setting::Text(argument.text()?.into()),
            Self::Device => Setting::Device(argument.device()?),
        })
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Array => "an array",
            Self::Arrays => "one or more arrays",
            Self::Number => "a number",
            Self::Int => "a whole number",
            Self::Bool => "true or false",
            Self::Tuple => "a list of whole numbers",
            Self::Ends => "a list of whole numbers or gaps",
            Self::Numbers => "a list of numbers",
            Self::Choice(choices) => return write!(f, "one of {}", choices.join(", ")),
            Self::Text => "text",
            Self::DType => "a dtype",
            Self::Device => "a context",
        })
    }
}

impl Parameter {
    #[cold]
    fn refusal(&self, argument: &Argument) -> Error {
        let dtypes = if self.kind == Type::DType {
            format!(" ({})", DType::ALL.map(DType::name).join(", "))
        } else {
            String::new()
        };
        error!("{} must be {}{dtypes}, not {argument}", self.name, self.kind)
    }

    #[inline]
    pub(super) fn understand(&self, argument: &Argument) -> Result<Setting> {
        self.kind.parse(argument).ok_or_else(|| self.refusal(argument))
    }

    /// The same for an input.
    pub(super) fn read(
        &self,
        context: &Context,
        argument: &Argument,
    ) -> Result<SmallVec<Value, 1>> {
        let items = if self.kind == Type::Arrays {
            argument.items()
        } else {
            std::slice::from_ref(argument)
        };
        ensure!(!items.is_empty(), "{} needs at least one array", self.name);
        items
            .iter()
            .map(|item| item.array().ok_or_else(|| self.refusal(argument))?.read(context))
            .collect()
    }
}
