//! Lets element-wise maths read as maths: `g * (1.0 - y * y)`.

use crate::Value;
use magnetite_ir::{Error, MapOp, Result, Scalar};
use std::ops::{Add, Div, Mul, Neg, Sub};

/// A value, or the first error met on the way to it.
pub struct Formula(Result<Value>);

/// What can stand beside a value in a formula.
pub trait Term {
    fn beside(self, other: &Value) -> Result<Value>;
}

/// What a formula can start from.
pub trait Maths: Sized {
    fn value(self) -> Result<Value>;

    fn apply(self, op: MapOp) -> Formula {
        Formula(self.value().and_then(|x| Value::map(op, &[&x])))
    }

    fn combine(self, op: MapOp, other: impl Term) -> Formula {
        Formula(self.value().and_then(|x| Value::map(op, &[&x, &other.beside(&x)?])))
    }

    /// `yes` where this is not zero, and `no` elsewhere.
    fn select(self, yes: impl Term, no: impl Term) -> Formula {
        Formula(
            self.value()
                .and_then(|x| Value::map(MapOp::Select, &[&x, &yes.beside(&x)?, &no.beside(&x)?])),
        )
    }

    fn square(self) -> Formula {
        Formula(self.value().and_then(|x| Value::map(MapOp::Mul, &[&x, &x])))
    }

    fn sqrt(self) -> Formula {
        self.apply(MapOp::Sqrt)
    }

    fn formula(self) -> Formula {
        Formula(self.value())
    }
}

impl From<Error> for Formula {
    fn from(error: Error) -> Self {
        Self(Err(error))
    }
}

impl Maths for &Value {
    fn value(self) -> Result<Value> {
        Ok(self.clone())
    }
}

impl Maths for Formula {
    fn value(self) -> Result<Value> {
        self.0
    }
}

impl<T: Maths> Term for T {
    fn beside(self, _: &Value) -> Result<Value> {
        self.value()
    }
}

impl Term for Value {
    fn beside(self, _: &Value) -> Result<Value> {
        Ok(self)
    }
}

impl Term for f64 {
    fn beside(self, other: &Value) -> Result<Value> {
        Ok(other.like(self))
    }
}

impl Term for Scalar {
    fn beside(self, other: &Value) -> Result<Value> {
        Ok(other.like(self))
    }
}

macro_rules! operators {
    ($($start:ty),+) => {$(
        operators!($start: Add add, Sub sub, Mul mul, Div div);

        impl Neg for $start {
            type Output = Formula;

            fn neg(self) -> Formula {
                self.apply(MapOp::Neg)
            }
        }
    )+};
    ($start:ty: $($op:ident $method:ident),+) => {$(
        impl<T: Term> $op<T> for $start {
            type Output = Formula;

            fn $method(self, other: T) -> Formula {
                self.combine(MapOp::$op, other)
            }
        }

        impl $op<$start> for f64 {
            type Output = Formula;

            fn $method(self, other: $start) -> Formula {
                Formula(other.value().and_then(|x| Value::map(MapOp::$op, &[&x.like(self), &x])))
            }
        }
    )+};
}

operators!(&Value, Formula);
