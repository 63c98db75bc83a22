use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A refusal, worded for the user: `operator: cause`.
///
/// The code that finds a fault states its cause. The entry point that the user called adds its own
/// name, so an operator built from others still speaks under the right one.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<str>);

impl Error {
    #[cold]
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into().into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(error.to_string())
    }
}

pub trait Named<T> {
    /// Opens an error's message with the name of what failed.
    fn named(self, name: impl fmt::Display) -> Result<T>;
}

impl<T> Named<T> for Result<T> {
    #[inline]
    fn named(self, name: impl fmt::Display) -> Result<T> {
        self.map_err(|cause| Error::new(format!("{name}: {cause}")))
    }
}

/// An [`Error`] with a formatted cause.
#[macro_export]
macro_rules! error {
    ($($cause:tt)+) => { $crate::Error::new(format!($($cause)+)) };
}

/// Returns an [`Error`] with a formatted cause.
#[macro_export]
macro_rules! bail {
    ($($cause:tt)+) => { return Err($crate::error!($($cause)+)) };
}

/// Returns an [`Error`] unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($cause:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            $crate::bail!($($cause)+)
        }
    };
}
