//! Functions that see, and may replace, the gradient of an array.

use super::record;
use super::reverse::conform;
use crate::{Array, Callback, Context, Tape, Value};
use magnetite_ir::{Layout, Result, bail};
use parking_lot::Mutex;
use std::sync::Arc;

pub struct Hook {
    /// It gives one value to replace the gradient, or none. It is `None` once removed.
    callback: Mutex<Option<Arc<Callback>>>,
    /// The part of the gradient that it sees.
    window: Layout,
}

/// A node's hooks, in the order in which they run.
#[derive(Default)]
pub(crate) struct Hooks(Mutex<Vec<Arc<Hook>>>);

pub fn register(context: &Context, array: &Array, callback: Arc<Callback>) -> Result<Arc<Hook>> {
    let whole = Array::whole(array.cell().clone()).read(&context.with_tape(Tape::Open))?;
    let Some(node) = whole.tracer().and_then(|tracer| record::node_at(&whole, tracer.rank)) else {
        bail!(
            "the array is not being recorded. Attach a gradient to it, or compute it inside `record` or `grad`."
        )
    };
    let hook = Arc::new(Hook { callback: Mutex::new(Some(callback)), window: array.layout() });
    let mut hooks = node.hooks.0.lock();
    hooks.retain(|hook| hook.callback.lock().is_some());
    hooks.push(hook.clone());
    Ok(hook)
}

impl Hook {
    pub fn remove(&self) {
        *self.callback.lock() = None;
    }
}

impl Hooks {
    pub fn copy_from(&self, other: &Self) {
        let hooks = other.0.lock().clone();
        *self.0.lock() = hooks;
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }

    /// How many have not been removed.
    pub fn count(&self) -> usize {
        self.0.lock().iter().filter(|hook| hook.callback.lock().is_some()).count()
    }

    pub fn run(&self, context: &Context, mut gradient: Value) -> Result<Value> {
        let hooks = self.0.lock().clone();
        for hook in hooks {
            let Some(callback) = hook.callback.lock().clone() else { continue };
            let part = gradient.window(&hook.window)?;
            if let [replacement] = &callback(context, std::slice::from_ref(&part))?[..] {
                let replacement = conform("result of a hook", replacement, part.spec())?;
                let is_whole = part.size() == gradient.size() && hook.window.is_dense();
                gradient = if is_whole {
                    replacement.reshape(gradient.shape())?
                } else {
                    gradient.assigned(&hook.window, &replacement)?
                };
            }
        }
        Ok(gradient)
    }
}
