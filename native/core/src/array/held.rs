//! Most results are only ever read, and so never need a cell.

use super::Array;
use crate::{Context, Value};
use magnetite_ir::Result;

/// An array with one holder, which makes its cell when something first needs that.
pub struct Held(State);

enum State {
    /// Made outside any transform.
    Bare(Value),
    Whole(Array),
}

impl From<Array> for Held {
    #[inline]
    fn from(array: Array) -> Self {
        Self(State::Whole(array))
    }
}

impl Held {
    #[inline]
    pub fn new(context: &Context, value: Value) -> Self {
        match context.level {
            None => Self(State::Bare(value)),
            Some(_) => Array::new(context, value).into(),
        }
    }

    /// As [`Value::release`].
    #[inline]
    pub fn release(self) {
        if let State::Bare(value) = self.0 {
            value.release();
        }
    }

    pub fn array(&mut self) -> Array {
        match &self.0 {
            State::Whole(array) => array.clone(),
            State::Bare(value) => {
                let array = Array::new(&Context::default(), value.clone());
                self.0 = State::Whole(array.clone());
                array
            }
        }
    }

    /// What reading the array gives, if that takes no waiting and no work.
    #[inline]
    pub fn try_read(&self, context: &Context) -> Option<Result<Value>> {
        match &self.0 {
            _ if context.level.is_some() => None,
            State::Bare(value) => Some(value.clone().settled(context)),
            State::Whole(Array { cell, window: None, .. }) => {
                Some(cell.load(&*cell.try_lock()?, context))
            }
            State::Whole(_) => None,
        }
    }
}
