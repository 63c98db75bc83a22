//! Work on a transposed view follows its memory, and gives a result that is transposed likewise.

use super::fusion::defer;
use super::{Recipe, Value, is_small};
use magnetite_ir::{Axes, Layout, MapOp, Result, Shape, Tensor};
use smallvec::SmallVec;

/// A value as another, whose axis `i` is its axis `order[i]`. That other holds no `Turned`.
#[derive(Clone)]
pub(super) struct Turned {
    pub straight: Value,
    pub order: Axes,
}

impl Turned {
    pub fn tensor(&self) -> Result<Tensor> {
        let straight = self.straight.dense_tensor()?;
        Ok(Tensor { layout: straight.layout.permuted(&inverse(&self.order)), ..straight })
    }
}

/// The permutation that undoes one.
pub fn inverse(order: &[usize]) -> Axes {
    let mut back = Axes::from(order);
    order.iter().enumerate().for_each(|(place, &axis)| back[axis] = place);
    back
}

impl Value {
    pub(super) fn turned(&self) -> Option<Turned> {
        self.with_recipe(|recipe| {
            if let Recipe::Turned(turned) = recipe { Some((**turned).clone()) } else { None }
        })
    }

    /// For a large transposed value, its axes in the order that reads memory straight through.
    pub(crate) fn memory_order(&self) -> Option<Axes> {
        if is_small(self.spec()) { None } else { self.held_order() }
    }

    /// The same at any size.
    pub(crate) fn held_order(&self) -> Option<Axes> {
        self.with_recipe(|recipe| match recipe {
            Recipe::Turned(turned) => Some(turned.order.clone()),
            Recipe::View(tensor) if !tensor.layout.is_dense() && !tensor.layout.repeats() => {
                let mut order = Axes::new();
                (0..self.rank()).for_each(|axis| order.push(axis));
                order.sort_by_key(|&axis| -tensor.layout.strides[axis]);
                tensor.layout.permuted(&order).is_dense().then_some(order)
            }
            _ => None,
        })
    }

    /// The untraced value under those axes, with nothing computed, if that reads its memory straight
    /// through or only repeats it.
    pub(crate) fn straightened(&self, axes: &[usize]) -> Option<Self> {
        let spec =
            || self.spec().with_shape(Shape::from_fn(axes.len(), |axis| self.shape()[axes[axis]]));
        if let Some(constant) = self.as_constant() {
            return Some(Self::constant(spec(), constant));
        }
        self.with_recipe(|recipe| match recipe {
            Recipe::Turned(turned) if turned.order[..] == *axes => Some(turned.straight.clone()),
            Recipe::View(x) => {
                let layout = x.layout.permuted(axes);
                (layout.is_dense() || layout.repeats()).then(|| {
                    Self::view(spec(), Tensor { buffer: x.buffer.clone(), dtype: x.dtype, layout })
                })
            }
            _ => None,
        })
    }

    /// As [`fill`](Self::fill), with memory of its own in this value's order.
    pub fn allocated_like(&self, value: i64) -> Result<Self> {
        match self.memory_order().filter(|_| !self.device().is_gpu()) {
            Some(order) => self.like(value).permute(&order)?.allocated()?.permute(&inverse(&order)),
            None => self.fill(value)?.allocated(),
        }
    }

    /// For a large broadcast, the same with each axis that it repeats along cut to length 1.
    pub(crate) fn unstretched(&self) -> Option<Self> {
        if is_small(self.spec()) {
            return None;
        }
        self.with_recipe(|recipe| {
            let Recipe::View(x) = recipe else { return None };
            let Layout { shape, strides, .. } = &x.layout;
            x.layout.repeats().then(|| {
                let own =
                    Shape::from_fn(
                        shape.rank(),
                        |axis| if strides[axis] == 0 { 1 } else { shape[axis] },
                    );
                let layout = Layout { shape: own.clone(), ..x.layout.clone() };
                Self::view(self.spec().with_shape(own), Tensor { layout, ..(**x).clone() })
            })
        })
    }

    /// Whether it is transposed, and better copied by blocks than read among other operands: it is
    /// a result, or its neighbours lie in different cache lines.
    fn is_read_across(&self) -> bool {
        let is_far = |recipe: &mut Recipe| match recipe {
            Recipe::View(x) => x.layout.merged().strides.last().map(|&stride| stride >= 16),
            _ => Some(true),
        };
        self.memory_order().is_some() && self.with_recipe(is_far) == Some(true)
    }

    /// Computes whatever is deferred, in the order that it is held in.
    pub(crate) fn force_as_held(&self) -> Result<()> {
        self.turned().map_or_else(|| self.force(), |turned| turned.straight.force())
    }
}

/// Applies `op` in the order of its operands' memory, if they are transposed alike or broadcast.
pub(super) fn map_turned(op: MapOp, operands: &[&Value]) -> Result<Option<Value>> {
    let spec = operands[0].spec();
    let order = operands.iter().find_map(|x| x.held_order());
    let Some(order) = order.filter(|_| !spec.device.is_gpu()) else { return Ok(None) };
    let mut parts = SmallVec::<_, 3>::new();
    for operand in operands {
        let Some(part) = operand.straightened(&order) else {
            operands.iter().filter(|x| x.is_read_across()).try_for_each(|x| x.force())?;
            return Ok(None);
        };
        parts.push(part);
    }
    let straight = defer(op, parts)?;
    Ok(Some(Value::lazy(spec.clone(), Recipe::Turned(Turned { straight, order }.into()))))
}
