use crate::{Buffer, DType, Layout, MapOp, Program, Result, Scalar, Sweeps, Tensor};

/// What a device must do. The core has checked every shape and dtype, and calls no kernel whose
/// output is empty. Outputs are dense, and a kernel sets every element of them.
pub trait Backend: Sync {
    /// Memory with arbitrary contents.
    fn allocate(&self, bytes: usize) -> Result<Buffer>;

    fn memory(&self) -> MemoryStats;

    /// Returns pooled memory to the system.
    fn trim(&self);

    /// Copies `source` to the distinct positions that `window`, of the same shape, has in `target`.
    fn copy(&self, source: &Tensor, target: &mut Buffer, window: &Layout) -> Result<()>;

    /// Copies the rows of a dense `source` to the distinct int64 `rows` of `target`.
    fn put_rows(&self, source: &Tensor, rows: &Tensor, target: &mut Buffer) -> Result<()>;

    fn map(&self, program: &Program, outputs: &mut [&mut Buffer]) -> Result<()>;

    /// Folds a program's only output, without storing it.
    fn reduce(&self, program: &Program, reduction: Reduction, output: &mut Buffer) -> Result<()>;

    /// Inputs are dense unless the kernel says otherwise.
    fn run(&self, kernel: &Kernel, inputs: &[Tensor], output: &mut Buffer) -> Result<()>;
}

#[derive(Clone, Copy, Debug, Default)]
pub struct MemoryStats {
    pub bytes: usize,
    pub peak_bytes: usize,
    pub pooled_bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fold {
    Sum,
    Max,
    Min,
}

impl Fold {
    pub fn op(self) -> MapOp {
        match self {
            Self::Sum => MapOp::Add,
            Self::Max => MapOp::Max,
            Self::Min => MapOp::Min,
        }
    }
}

/// Folds the middle axis, which is not empty, of `(outer, length, inner)`.
#[derive(Clone, Copy, Debug)]
pub struct Reduction {
    pub fold: Fold,
    pub outer: usize,
    pub length: usize,
    pub inner: usize,
}

/// A primitive with a kernel of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kernel {
    /// `(.., m, k)` by `(.., k, n)`, after transposing the last two axes of the flagged operands.
    /// Takes float32 or float64 of any layout, and on a GPU the half floats too.
    MatMul(Transposes),
    /// A CSR matrix, as its elements, their int64 columns and its int64 row starts, by a dense one.
    /// Takes float32 or float64.
    SparseProduct,
    /// One of the three arrays of a convolution, from the other two in their order. Takes float32
    /// or float64.
    Conv { part: ConvPart, sweeps: Sweeps, groups: usize },
    /// A convolution's output, plus a bias for each filter, and then perhaps through `Relu`. Takes
    /// float32 or float64 on a CPU, and has a composite form.
    ConvLayer { sweeps: Sweeps, groups: usize, is_rectified: bool },
    /// Works on each plane of `(planes, ..spatial)`. Takes float32 or float64.
    Pool(Pool, Sweeps),
    /// Rows of `(batch, n, width)` at int64 indices `(batch or 1, m)`, giving `(batch, m, width)`.
    /// An index out of range gives zeros. On a CPU, the rows may have any layout.
    Gather,
    /// The transpose of `Gather`: adds rows into this many rows of zeros.
    ScatterAdd(usize),
    /// For each of this many rows, the last position in int64 `(batch, m)` that names it, or -1.
    Owners(usize),
    /// The int64 positions of the first `count` of each row of `(rows, n)` in a stable order, in
    /// which NaN is the largest.
    ArgSort { descending: bool, count: usize },
    /// The rows of `(rows, n)` in that order. It has a composite form.
    Sort { descending: bool },
    /// Standardises the rows of `(rows, n)`, then applies a factor and an offset of `(n)`, which have
    /// the accumulator's dtype or, on a CPU, any that it holds. It has a composite form.
    LayerNorm { epsilon: Scalar },
    /// The Jacobian of that standardising at `(rows, n)`, which is symmetric, times as many other rows
    /// that are first scaled by such a factor. It runs on a CPU, and has a composite form.
    NormSlope { epsilon: Scalar },
    /// Sums over paths, in logarithms. From float64 scores `(steps, n)`, tolls `(2, n)` and a first
    /// row `(n)`: each entry is its score plus the log-sum-exp of the entry above it and of the two
    /// before that one, which pay their tolls. It has a composite form.
    Trellis,
    /// For images `(batch, n, channels, height, width)` and int64 boxes `(batch, r, bins, 5)`, each an
    /// image and its rows and columns from and up to: where among a batch's images each box has its
    /// first maximum, or -1 if it is empty. Gives `(batch, r, channels, bins)`.
    BoxArgMax,
    /// Of each matrix in the last two axes. Takes float32 or float64.
    Factor(Factor),
    /// For keys `(.., 2)`, a draw for each float64 parameter of `(.., count)`. A bad one gives NaN.
    Sample(Family),
    /// The int64 position of the first NaN, or else the first extreme, along axis 1. If that runs
    /// along rows, a CPU takes any strides and dtype.
    ArgExtreme { largest: bool },
    /// Running totals along axis 1.
    CumSum { reverse: bool },
    /// `count` draws for each int64 key of `(.., 2)`.
    Random { distribution: Distribution, count: usize, dtype: DType },
    /// Along the last axis. Takes float32 or float64, or on the CPU half floats too.
    Softmax { log: bool },
    /// The cotangent of its operand, from its result and that one's cotangent. It runs on a CPU, and
    /// has a composite form.
    SoftmaxSlope { log: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transposes(pub bool, pub bool);

/// A convolution relates an input `(batch, channels, ..)`, a weight `(filters, channels / groups, ..)`
/// and an output `(batch, filters, ..)`. Solving for the input or the weight gives its adjoints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConvPart {
    Input,
    Weight,
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pool {
    /// Padding takes no part. NaN wins.
    Max,
    /// The int64 position in the plane that `Max` chooses first, or -1 for a window of padding.
    ArgMax,
    Sum,
    /// The transpose of `Sum`.
    Spread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Distribution {
    /// Any int64.
    Bits,
    /// An int64 from the first up to, but not including, the second.
    Between(i64, i64),

    /// Each int64 below the count, once.
    Order,
    /// From 0 up to, but not including, 1.
    Uniform,
    Normal,
}

/// A distribution with one parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Of that shape, and of scale 1.
    Gamma,
    Poisson,
}

/// What is computed from a matrix, which is square unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Factor {
    /// The inverse of one triangle, times a second operand.
    Solve {
        lower: bool,
    },
    /// The lower factor, from the lower triangle; NaN unless the matrix is positive definite.
    Cholesky,
    /// Not finite for a singular matrix.
    Inverse,
    /// The orthonormal rows `Q` of `L Q`, with Householder's signs, for a matrix that is not tall.
    Orthonormal,
    /// This and the two below give a 1 by 1 matrix.
    Determinant,
    /// Of the absolute value.
    LogDeterminant,
    DeterminantSign,
}

impl Kernel {
    /// How many of its first inputs a CPU reads along their rows, under any strides and as any float.
    pub fn row_inputs(&self) -> usize {
        match self {
            Self::Softmax { .. } | Self::LayerNorm { .. } => 1,
            Self::SoftmaxSlope { .. } | Self::NormSlope { .. } => 2,
            _ => 0,
        }
    }
}
