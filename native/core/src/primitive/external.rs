//! Code from outside the core that a primitive may hold.

use super::{Prim, bind};
use crate::{Context, Spec, Value};
use magnetite_ir::Result;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// A function that computes by binding primitives, so that every transform sees its work.
pub type Callback = dyn Fn(&Context, &[Value]) -> Result<Vec<Value>> + Send + Sync;

/// A function that computes on elements, out of any transform's sight.
pub trait Foreign: Send + Sync {
    fn spec(&self, operands: &[&Value]) -> Result<Spec>;

    /// The operands are untraced.
    fn eval(&self, operands: &[&Value], spec: Spec) -> Result<Value>;

    /// Carries a tangent of operand `i` `forward` to the result `y`, or a cotangent back.
    fn derivative(
        &self,
        i: usize,
        forward: bool,
        operands: &[&Value],
        y: &Value,
        seed: &Value,
    ) -> Result<Value>;
}

impl Value {
    pub fn foreign(function: impl Foreign + 'static, operands: &[&Self]) -> Result<Self> {
        bind(&Prim::Foreign(Unique(Arc::new(function))), operands)
    }
}

/// Equal only to its own clones.
pub struct Unique<T: ?Sized>(pub Arc<T>);

impl<T: ?Sized> Clone for Unique<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> std::ops::Deref for Unique<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: ?Sized> PartialEq for Unique<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Eq for Unique<T> {}

impl<T: ?Sized> Hash for Unique<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).addr().hash(state);
    }
}

impl<T: ?Sized> fmt::Debug for Unique<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
