use crate::{Buffer, DType, Layout, Scalar, Tensor};
use smallvec::SmallVec;

/// An element-wise operation. Its operands and its result have one dtype; truth is 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MapOp {
    // Of one number of any dtype.
    Neg,
    Abs,
    Sign,
    Relu,
    Floor,
    Ceil,
    Trunc,
    /// Halves go away from zero.
    Round,
    /// Halves go down.
    Rint,

    // Of one float.
    Sqrt,
    Cbrt,
    Exp,
    Expm1,
    Log,
    Log1p,
    Log2,
    Log10,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Sigmoid,
    Erf,
    Erfinv,
    Gamma,
    LogGamma,

    // Of two numbers of any dtype.
    Add,
    Sub,
    Mul,
    /// Truncates integers.
    Div,
    /// Takes the divisor's sign.
    Mod,
    Pow,
    /// Keeps NaN, as `Min` does.
    Max,
    Min,
    Eq,
    Ne,
    Lt,
    Le,

    // Of two floats.
    Hypot,
    /// The derivative of the digamma function whose order is the second operand.
    Polygamma,

    /// The second operand where the first is not zero, else the third.
    Select,
}

impl MapOp {
    /// Whether computing it again takes longer than reading it from memory.
    pub fn is_costly(self) -> bool {
        use MapOp::*;
        !matches!(
            self,
            Neg | Abs
                | Sign
                | Relu
                | Floor
                | Ceil
                | Trunc
                | Round
                | Rint
                | Add
                | Sub
                | Mul
                | Max
                | Min
                | Eq
                | Ne
                | Lt
                | Le
                | Select
        )
    }
}

/// A fused element-wise expression.
///
/// Its slots are numbered: the inputs first, then the result of each step.
#[derive(Debug)]
pub struct Program {
    pub dtype: DType,
    /// The number of elements in every slot.
    pub size: usize,
    pub inputs: SmallVec<Input, 4>,
    pub steps: SmallVec<Step, 8>,
    /// The slot that each output receives.
    pub outputs: SmallVec<usize, 4>,
}

impl Program {
    /// It gives the tensor as it is.
    pub fn reading(x: Tensor) -> Self {
        let (dtype, size) = (x.dtype, x.layout.shape.size());
        Self {
            dtype,
            size,
            inputs: [Input::Tensor(x)].into(),
            steps: SmallVec::new(),
            outputs: [0].into(),
        }
    }
}

#[derive(Debug)]
pub enum Input {
    /// Read in row-major order, and converted if its dtype is not the program's.
    Tensor(Tensor),
    Constant(Scalar),
    /// What an output buffer held before the program ran.
    Output(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub op: MapOp,
    /// Slots. An operation with fewer than three operands repeats its last.
    pub operands: [usize; 3],
}

/// An operand of a single operation that needs no program.
#[derive(Clone, Copy)]
pub enum Operand<'a> {
    /// Consecutive elements from an offset.
    Dense(&'a Buffer, usize),
    /// So many of those, over and over. Of two such counts, one divides the other.
    Repeated(&'a Buffer, usize, usize),
    /// Of the operation's dtype, and read in row-major order.
    Strided(&'a Buffer, &'a Layout),
    Constant(Scalar),
}
