use crate::{Buffer, DType, Layout, MapOp, Operand, Program, Result, Sweeps, Tensor};

/// What a device must do. The core has checked every shape and dtype, and calls no kernel whose
/// output is empty. Outputs are dense, and a kernel sets every element of them.
pub trait Backend: Sync {
    /// Memory with arbitrary contents.
    fn allocate(&self, bytes: usize) -> Result<Buffer>;

    fn memory(&self) -> MemoryStats;

    /// Nearly the bytes in use, quickly enough to ask on every call.
    fn rough_bytes(&self) -> usize;

    /// Returns pooled memory to the system.
    fn trim(&self);

    /// Copies `source` to the distinct positions that `window`, of the same shape, has in `target`.
    fn copy(&self, source: &Tensor, target: &mut Buffer, window: &Layout);

    /// One element-wise operation on a small array, with less set-up than a program.
    fn apply(&self, op: MapOp, dtype: DType, operands: &[Operand], output: &mut Buffer);

    fn map(&self, program: &Program, outputs: &mut [&mut Buffer]);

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
    /// Takes float32 or float64 of any layout.
    MatMul(Transposes),
    /// One of the three arrays of a convolution, from the other two in their order. Takes float32
    /// or float64.
    Conv { part: ConvPart, sweeps: Sweeps, groups: usize },
    /// Works on each plane of `(planes, ..spatial)`. Takes float32 or float64.
    Pool(Pool, Sweeps),
    /// Rows of `(batch, n, width)` at int64 indices `(batch, m)`, giving `(batch, m, width)`.
    /// An index out of range gives zeros.
    Gather,
    /// The transpose of `Gather`: adds rows into this many rows of zeros.
    ScatterAdd(usize),
    /// The int64 position of the first NaN, or else the first extreme, along the middle of three axes.
    ArgExtreme { largest: bool },
    /// Running totals along the middle of three axes.
    CumSum { reverse: bool },
    /// `count` draws for each int64 key of `(.., 2)`.
    Random { distribution: Distribution, count: usize, dtype: DType },
    /// Along the last axis. Takes float32 or float64.
    Softmax { log: bool },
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
    /// From 0 up to, but not including, 1.
    Uniform,
    Normal,
}
