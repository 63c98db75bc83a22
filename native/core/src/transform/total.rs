//! Adds up the shares of a cotangent.

use crate::{Maths, Value};
use magnetite_ir::{Layout, Result};

/// A node's cotangent so far.
#[derive(Default)]
pub struct Total {
    /// `None` is zero.
    whole: Option<Value>,
    /// What is still to be added, since the next share may be for the same window.
    part: Option<Part>,
}

struct Part {
    zeros: Value,
    window: Layout,
    cotangent: Value,
}

impl Total {
    pub fn add(&mut self, cotangent: Option<Value>) -> Result<()> {
        self.whole = match (self.whole.take(), cotangent) {
            (Some(whole), Some(cotangent)) => Some((&whole + cotangent).value()?),
            (whole, cotangent) => whole.or(cotangent),
        };
        Ok(())
    }

    /// Adds the cotangent of a window of `x`.
    pub fn add_within(&mut self, x: &Value, window: &Layout, cotangent: &Value) -> Result<()> {
        if let Some(part) = self.part.as_mut().filter(|part| part.window == *window) {
            part.cotangent = (&part.cotangent + cotangent).value()?;
            return Ok(());
        }
        self.add_part()?;
        self.part =
            Some(Part { zeros: x.like(0), window: window.clone(), cotangent: cotangent.clone() });
        Ok(())
    }

    /// Works in place, if it can. Were each slice's cotangent as large as what it was cut from, a
    /// loop over slices would take quadratic time.
    fn add_part(&mut self) -> Result<()> {
        let Some(Part { zeros, window, cotangent }) = self.part.take() else { return Ok(()) };
        match &mut self.whole {
            Some(whole) if !whole.is_traced() && !cotangent.is_traced() => {
                let sum = (&cotangent + whole.window(&window)?).value()?;
                whole.assign(&window, sum)
            }
            _ => self.add(Some(zeros.assigned(&window, &cotangent)?)),
        }
    }

    pub fn finish(mut self) -> Result<Option<Value>> {
        self.add_part().map(|()| self.whole)
    }
}
