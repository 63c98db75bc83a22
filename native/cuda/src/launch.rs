//! Names a kernel and fills in its fields. `kernels/addressing.cu` has the other side of each type.

use crate::device::{Checked, Gpu};
use crate::expression::Expression;
use cudarc::driver::result as driver;
use magnetite_ir::{Buffer, DType, Layout, Result, Tensor, error};
use smallvec::SmallVec;
use std::fmt;
use std::marker::PhantomData;

/// The threads of a block.
pub const BLOCK: usize = 256;

/// A C++ template and its arguments.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Name {
    pub template: &'static str,
    pub parameters: SmallVec<Parameter, 4>,
    /// What the parameter `Expression` stands for.
    pub expression: Option<Expression>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Parameter {
    Type(&'static str),
    Number(usize),
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Type(name) => f.write_str(name),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

pub fn type_of(dtype: DType) -> &'static str {
    match dtype {
        DType::F32 => "f32",
        DType::F64 => "f64",
        DType::F16 => "f16",
        DType::BF16 => "bf16",
        DType::U8 => "u8",
        DType::I8 => "i8",
        DType::I32 => "i32",
        DType::I64 => "i64",
        DType::Bool => "bool",
    }
}

/// An unsigned type as wide as a dtype: enough to move data.
pub fn bits_of(dtype: DType) -> &'static str {
    ["u8", "u16", "u32", "u64"][dtype.width().ilog2() as usize]
}

/// Bytes on a device.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub address: u64,
    pub bytes: usize,
    buffer: PhantomData<&'a Buffer>,
}

impl<'a> Span<'a> {
    pub fn of(buffer: &'a Buffer) -> Self {
        Self { address: buffer.address() as u64, bytes: buffer.bytes(), buffer: PhantomData }
    }

    pub fn dense(x: &'a Tensor) -> Self {
        Self::of(&x.buffer).part(x.dtype, x.layout.offset, x.layout.shape.size())
    }

    pub fn part(self, dtype: DType, start: usize, count: usize) -> Self {
        let (skipped, bytes) = (start * dtype.width(), count * dtype.width());
        assert!(skipped + bytes <= self.bytes);
        Self { address: self.address + skipped as u64, bytes, ..self }
    }
}

#[derive(Clone)]
pub struct Launch<'a> {
    name: Name,
    words: SmallVec<u64, 32>,
    /// No buffer can be freed, and so reused, before the kernel is in the stream.
    spans: PhantomData<Span<'a>>,
}

impl<'a> Launch<'a> {
    pub fn new(template: &'static str, types: &[&'static str]) -> Self {
        let parameters = types.iter().copied().map(Parameter::Type).collect();
        let name = Name { template, parameters, expression: None };
        Self { name, words: SmallVec::new(), spans: PhantomData }
    }

    /// Adds a number to the template's arguments.
    pub fn specialized(&mut self, number: usize) -> &mut Self {
        self.name.parameters.push(Parameter::Number(number));
        self
    }

    /// Adds a type to them.
    pub fn defining(&mut self, expression: Expression) -> &mut Self {
        self.name.parameters.push(Parameter::Type("Expression"));
        self.name.expression = Some(expression);
        self
    }

    pub fn word(&mut self, word: u64) -> &mut Self {
        self.words.push(word);
        self
    }

    pub fn numbers<const N: usize>(&mut self, numbers: [usize; N]) -> &mut Self {
        self.words.extend(numbers.map(|number| number as u64));
        self
    }

    /// Lengths that the kernel divides by.
    pub fn lengths<const N: usize>(&mut self, lengths: [usize; N]) -> &mut Self {
        for length in lengths {
            self.word(length as u64).word(u64::MAX / length as u64);
        }
        self
    }

    pub fn spans<const N: usize>(&mut self, spans: [Span<'a>; N]) -> &mut Self {
        for span in spans {
            self.word(span.address).word(span.bytes as u64);
        }
        self
    }

    /// Returns the `RANK` of that `View`.
    pub fn view(&mut self, elements: Span<'a>, layout: &Layout) -> usize {
        self.spans([elements]).numbers([layout.offset]);
        if layout.is_dense() {
            return 0;
        }
        let merged = layout.merged();
        for (&length, &stride) in merged.shape.iter().zip(merged.strides.iter()) {
            self.lengths([length]).word(stride as u64);
        }
        merged.shape.rank()
    }

    /// A view whose rank is the template's next argument.
    pub fn ranked_view(&mut self, elements: Span<'a>, layout: &Layout) -> &mut Self {
        let rank = self.view(elements, layout);
        self.specialized(rank)
    }

    /// Puts at least that many threads in the stream.
    pub fn run(&mut self, gpu: &Gpu, threads: usize) -> Result<()> {
        let blocks = i32::try_from(threads.div_ceil(BLOCK))
            .map_err(|_| error!("{threads} threads are more than a GPU can start"))?;
        if blocks == 0 {
            return Ok(());
        }
        gpu.enter()?;
        let function = gpu.kernels.get(&self.name, self.words.len())?;
        let (grid, block) = ((blocks as u32, 1, 1), (BLOCK as u32, 1, 1));
        let arguments = &mut [self.words.as_mut_ptr().cast()];
        // SAFETY: the compiler checked that the kernel's one parameter is as long as the words, which
        // the driver copies. The kernel touches only its spans, and the tests check that.
        unsafe { driver::launch_kernel(function, grid, block, 0, gpu.stream, arguments) }.checked()
    }
}
