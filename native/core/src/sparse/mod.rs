//! CSR and row-sparse storage. It is only a way to hold a value: every primitive takes one, and
//! makes it dense unless it has a way to follow the stored elements. The parts are in main memory.

mod algebra;
mod convert;
mod rows;

pub(crate) use algebra::eval;
pub use convert::{csr_matrix, row_sparse};
pub use rows::update_rows;

use crate::primitive::{Prim, bind};
use crate::{Spec, Value};
use magnetite_ir::{Device, Result, Shape, ensure};

/// The discriminants are MXNet's, which `.params` files store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Storage {
    Dense = 0,
    RowSparse = 1,
    Csr = 2,
}

impl Storage {
    pub const ALL: [Self; 3] = [Self::Dense, Self::RowSparse, Self::Csr];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dense => "default",
            Self::RowSparse => "row_sparse",
            Self::Csr => "csr",
        }
    }

    /// The shape of `count` units of an array, each of which is stored or not: elements, or rows.
    fn units(self, shape: &Shape, count: usize) -> Shape {
        if self == Self::Csr { [count].into() } else { shape.with(0, count) }
    }
}

#[derive(Clone)]
pub struct Sparse {
    /// The stored elements of a CSR matrix, or the stored rows.
    pub data: Value,
    /// Int64 columns, which ascend within a row; or ascending rows.
    pub indices: Value,
    /// Where each row of a CSR matrix starts, and where the last ends.
    pub indptr: Option<Value>,
}

/// The primitives that exist for the sake of storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SparseOp {
    Store(Storage),
    /// Rows at an int64 vector of indices within range. Its cotangent is row-sparse.
    TakeRows,
    /// Its transpose: adds rows into this many rows of zeros.
    AddRows(usize),
    /// Zeros in the rows that a row-sparse operand does not store, and ones elsewhere.
    Support,
}

impl SparseOp {
    pub(crate) fn shape(self, operands: &[&Value]) -> Shape {
        match self {
            Self::Store(_) | Self::Support => operands[0].shape().clone(),
            Self::TakeRows => operands[0].shape().with(0, operands[1].size()),
            Self::AddRows(rows) => operands[0].shape().with(0, rows),
        }
    }

    pub(crate) fn eval(self, operands: &[&Value]) -> Result<Value> {
        let (x, spec) = (operands[0], operands[0].spec().with_shape(self.shape(operands)));
        match self {
            Self::Store(storage) => convert::store(x, storage),
            Self::TakeRows => rows::take(x, operands[1]),
            Self::AddRows(_) => {
                convert::from_entries(spec, Storage::RowSparse, &longs(operands[1])?, x)
            }
            Self::Support => rows::support(x),
        }
    }

    /// The same without sparse storage, for `vmap`.
    pub(crate) fn dense(self, operands: &[&Value]) -> Result<Value> {
        let (x, shape) = (operands[0], self.shape(operands));
        let indices = || operands[1].reshape([1, operands[1].size()]);
        match self {
            Self::Store(_) => Ok(x.clone()),
            Self::Support => Ok(x.like(1)),
            Self::TakeRows => x.reshape(x.shape().around(0))?.gather(&indices()?)?.reshape(shape),
            Self::AddRows(rows) => {
                x.reshape(x.shape().around(0))?.scatter_add(&indices()?, rows)?.reshape(shape)
            }
        }
    }
}

impl Value {
    /// Dense wherever `jit` or `vmap` stands in for the value.
    #[inline]
    pub fn storage(&self) -> Storage {
        match self.beneath_derivatives().as_sparse() {
            None => Storage::Dense,
            Some(Sparse { indptr: None, .. }) => Storage::RowSparse,
            Some(_) => Storage::Csr,
        }
    }

    pub fn to_storage(&self, storage: Storage) -> Result<Self> {
        let rank = self.rank();
        ensure!(
            storage != Storage::Csr || rank == 2,
            "csr storage needs a matrix, not shape {}",
            self.shape()
        );
        ensure!(storage == Storage::Dense || rank > 0, "sparse storage needs an axis");
        self.bind(Prim::Sparse(SparseOp::Store(storage)))
    }

    /// See [`SparseOp::TakeRows`].
    pub fn take_rows(&self, rows: &Self) -> Result<Self> {
        self.check_device(rows)?;
        bind(&Prim::Sparse(SparseOp::TakeRows), &[self, rows])
    }

    /// See [`SparseOp::AddRows`].
    pub fn add_rows(&self, rows: &Self, count: usize) -> Result<Self> {
        bind(&Prim::Sparse(SparseOp::AddRows(count)), &[self, rows])
    }
}

impl Sparse {
    /// The ascending position of each stored unit among all, in a matrix of that many columns.
    fn keys(&self, shape: &Shape) -> Result<Vec<i64>> {
        let mut keys = longs(&self.indices)?;
        if let Some(indptr) = &self.indptr {
            for (row, span) in indptr.to_host()?.elements::<i64>().windows(2).enumerate() {
                keys[span[0] as usize..span[1] as usize]
                    .iter_mut()
                    .for_each(|key| *key += (row * shape[1]) as i64);
            }
        }
        Ok(keys)
    }

    /// The same units with other contents.
    fn with_data(&self, spec: Spec, data: Value) -> Result<Value> {
        Ok(Value::of_sparse(spec, Self { data: data.allocated()?, ..self.clone() }))
    }
}

fn longs(x: &Value) -> Result<Vec<i64>> {
    Ok(x.to_host()?.elements().to_vec())
}

fn vector(longs: &[i64]) -> Result<Value> {
    Value::from_slice([longs.len()], longs)
}

/// Units of `data` at positions, in main memory. One out of range gives zeros.
fn pick(data: &Value, positions: &[i64]) -> Result<Value> {
    SparseOp::TakeRows.dense(&[&data.to_device(Device::HOST)?, &vector(positions)?])
}
