//! Prints a fused program as C++. Constants and strides are fields, so one kernel serves them all.

use crate::launch::{Launch, Span, type_of};
use magnetite_ir::{DType, Element, Input, Layout, Program, Step, with_element};
use smallvec::SmallVec;
use std::fmt;

/// All about a program that its kernel depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Expression {
    dtype: DType,
    /// The dtype and the rank of each view. A constant has none.
    inputs: SmallVec<Option<(DType, u8)>, 8>,
    steps: SmallVec<Step, 4>,
    outputs: SmallVec<usize, 4>,
}

impl<'a> Launch<'a> {
    /// The program's type becomes the template's next argument, and its inputs the next fields.
    pub fn program(&mut self, program: &'a Program, outputs: &[Span<'a>]) -> &mut Self {
        let dtype = program.dtype;
        let inputs = program.inputs.iter().map(|input| match input {
            Input::Tensor(x) => Some((x.dtype, self.view(Span::of(&x.buffer), &x.layout) as u8)),
            Input::Output(index) => {
                Some((dtype, self.view(outputs[*index], &Layout::dense([program.size])) as u8))
            }
            Input::Constant(number) => {
                let mut word = [0; 8];
                with_element!(dtype, T => {
                    word[..dtype.width()].copy_from_slice(bytemuck::bytes_of(&T::from_scalar(*number)));
                });
                self.word(u64::from_ne_bytes(word));
                None
            }
        });
        let (inputs, steps) = (inputs.collect(), program.steps.iter().copied().collect());
        self.defining(Expression { dtype, inputs, steps, outputs: program.outputs.clone() })
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "struct Expression {{\n  using T = {};", type_of(self.dtype))?;
        writeln!(f, "  static constexpr int OUTPUTS = {};", self.outputs.len())?;
        for (slot, input) in self.inputs.iter().enumerate() {
            match *input {
                Some((dtype, rank)) => writeln!(f, "  View<{}, {rank}> x{slot};", type_of(dtype))?,
                None => writeln!(f, "  Constant<T> x{slot};")?,
            }
        }
        writeln!(f, "  void compute(i64 index, T *results) const {{")?;
        for slot in 0..self.inputs.len() {
            writeln!(f, "    auto v{slot} = rounded<T>(x{slot}[index]);")?;
        }
        for (slot, Step { op, operands: [a, b, c] }) in (self.inputs.len()..).zip(&self.steps) {
            writeln!(f, "    auto v{slot} = rounded<T>({op:?}(v{a}, v{b}, v{c}));")?;
        }
        for (output, slot) in self.outputs.iter().enumerate() {
            writeln!(f, "    results[{output}] = cast<T>(v{slot});")?;
        }
        writeln!(f, "  }}")?;
        writeln!(
            f,
            "  T operator[](i64 index) const {{ T y[OUTPUTS]; compute(index, y); return y[0]; }}"
        )?;
        writeln!(f, "}};")
    }
}
