//! The methods for stacks of matrices, which lie in the last two axes.

use super::{Prim, bind};
use crate::{Maths, Value};
use magnetite_ir::{DType, Factor, Kernel, MapOp, Result, Transposes};

impl Value {
    pub fn transposed(&self) -> Result<Self> {
        self.move_axis(self.rank() - 2, self.rank() - 1)
    }

    pub fn times(&self, other: &Self) -> Result<Self> {
        self.matmul(other, Transposes(false, false))
    }

    pub fn times_transposed(&self, other: &Self) -> Result<Self> {
        self.matmul(other, Transposes(false, true))
    }

    /// One matrix of this kind with ones where `op` holds between the column and the row.
    pub fn pattern(&self, op: MapOp) -> Result<Self> {
        let count =
            |axis| Self::iota(self.shape()[self.rank() - axis], self.device())?.cast(DType::F64);
        let rows = count(2)?;
        count(1)?.combine(op, rows.reshape([rows.size(), 1])?).value()?.cast(self.dtype())
    }

    /// One triangle and the diagonal, with zeros in the rest.
    pub fn triangle(&self, lower: bool) -> Result<Self> {
        if lower {
            self.pattern(MapOp::Le)?.select(self, 0.0)
        } else {
            self.pattern(MapOp::Lt)?.select(0.0, self)
        }
        .value()
    }

    /// The shapes must be as the factor says.
    pub fn factor(&self, factor: Factor) -> Result<Self> {
        self.check_float()?;
        bind(&Prim::Kernel(Kernel::Factor(factor)), &[self])
    }

    /// The inverse of one triangle of this, times `right`.
    pub fn solve(&self, lower: bool, right: &Self) -> Result<Self> {
        self.check_kind(right)?;
        self.check_float()?;
        bind(&Prim::Kernel(Kernel::Factor(Factor::Solve { lower })), &[self, right])
    }
}
