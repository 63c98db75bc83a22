//! Element-wise calls on large values build expressions, which compile to one pass over memory.

use super::order::map_turned;
use super::{Recipe, Spec, Value};
use crate::backend;
use magnetite_cpu::Cpu;
use magnetite_ir::{Buffer, DType, Input, MapOp, Operand, Program, Result, Shape, Step, Tensor};
use smallvec::SmallVec;
use triomphe::Arc;

/// Up to this many elements, running at once on the CPU costs less than keeping an expression.
const SMALL: usize = 4096;
/// Past this many, following a transposed operand's memory costs less than reading across it.
const TURNED: usize = 1024;
const MAX_OPS: usize = 32;
const MAX_INPUTS: usize = 8;
/// Expressions of huge values may keep fewer inputs alive, down to the three of one operation.
const INPUT_BYTES: usize = 1 << 30;

#[derive(Clone)]
pub(super) struct Expression {
    op: MapOp,
    operands: SmallVec<Value, 3>,
    /// An upper bound: a part that is used twice may count twice.
    extent: Extent,
    costly: bool,
    /// How many programs have computed it, or are known to be coming.
    uses: u8,
}

#[derive(Clone, Copy, Default)]
struct Extent {
    ops: u16,
    inputs: u16,
}

impl Extent {
    const OP: Self = Self { ops: 1, inputs: 0 };

    fn plus(self, other: Self) -> Self {
        Self { ops: self.ops + other.ops, inputs: self.inputs + other.inputs }
    }

    fn fits(self, spec: &Spec) -> bool {
        let inputs = (INPUT_BYTES / spec.bytes().max(1)).clamp(3, MAX_INPUTS);
        usize::from(self.ops) <= MAX_OPS && usize::from(self.inputs) <= inputs
    }
}

impl Value {
    fn with_expression<T>(&self, look: impl FnOnce(&mut Expression) -> T) -> Option<T> {
        self.with_recipe(|recipe| {
            if let Recipe::Map(expression) = recipe { Some(look(expression)) } else { None }
        })
    }

    pub(crate) fn is_expression(&self) -> bool {
        self.with_expression(|_| ()).is_some()
    }

    /// Says that this value will be read again later, so that it is stored if that pays.
    pub(crate) fn expect_reuse(&self) {
        let turned = self.turned();
        let value = turned.as_ref().map_or(self, |turned| &turned.straight);
        value.with_expression(|expression| expression.uses = expression.uses.max(1));
    }

    fn leaf_extent(&self) -> Extent {
        Extent { ops: 0, inputs: self.as_constant().is_none().into() }
    }

    fn estimate(&self) -> (Extent, bool) {
        self.with_expression(|e| (e.extent, e.costly)).unwrap_or((self.leaf_extent(), false))
    }

    /// The extent of the parts that are not among `seen`.
    fn measure(&self, seen: &mut SmallVec<usize, 64>) -> Extent {
        if seen.contains(&self.identity()) {
            return Extent::default();
        }
        seen.push(self.identity());
        match self.with_expression(|expression| expression.operands.clone()) {
            Some(operands) => {
                operands.iter().fold(Extent::OP, |sum, operand| sum.plus(operand.measure(seen)))
            }
            None => self.leaf_extent(),
        }
    }
}

/// Applies `op` to untraced values of one shape, dtype and device.
#[inline]
pub fn map(op: MapOp, operands: &[&Value]) -> Result<Value> {
    let spec = operands[0].spec();
    if op == MapOp::Select
        && let Some(condition) = operands[0].as_constant()
        && condition.is_whole_in(DType::Bool)
    {
        return Ok(operands[if condition.to_f64() == 0.0 { 2 } else { 1 }].clone());
    }
    if spec.shape.size() > TURNED
        && let Some(turned) = map_turned(op, operands)?
    {
        return Ok(turned);
    }
    if is_small(spec) {
        map_now(op, spec, operands)
    } else {
        defer(op, operands.iter().copied().cloned().collect())
    }
}

#[inline]
pub fn is_small(spec: &Spec) -> bool {
    spec.shape.size() <= SMALL && !spec.device.is_gpu()
}

/// The same for a small result, to which the operands may broadcast. None is sparse.
#[inline]
pub fn map_now(op: MapOp, spec: &Spec, operands: &[&Value]) -> Result<Value> {
    Value::filled(
        spec,
        #[inline(always)]
        |buffer| apply(op, spec, operands, buffer),
    )
}

#[inline(always)]
fn apply(op: MapOp, spec: &Spec, operands: &[&Value], output: &mut Buffer) -> Result<()> {
    let (mut direct, size) = ([Operand::Constant(0.into()); 3], spec.shape.size());
    let mut views: [Option<Tensor>; 3] = [None, None, None];
    for ((slot, view), operand) in direct.iter_mut().zip(&mut views).zip(operands) {
        *slot = match (operand.as_dense(), operand.as_constant()) {
            (Some(dense), _) if operand.size() == size => {
                Operand::Dense(&dense.buffer, dense.offset)
            }
            (Some(dense), _) if is_suffix(operand.shape(), &spec.shape) => {
                Operand::Repeated(&dense.buffer, dense.offset, operand.size())
            }
            (_, Some(value)) => Operand::Constant(value),
            _ => strided_operand(operand, &spec.shape, view)?,
        };
    }
    Cpu::apply(op, spec.dtype, &direct[..operands.len()], output);
    Ok(())
}

/// Computes an untraced value that no tensor holds.
pub(super) fn evaluate(value: &Value, output: &mut Buffer) -> Result<()> {
    let spec = value.spec();
    // One step that no threads would share takes less time than planning it.
    let is_plain = |e: &Expression| {
        !Cpu::would_share(e.op, spec.shape.size()) && e.operands.iter().all(Value::is_computed)
    };
    if let Some(Some(step)) = value.with_expression(|e| is_plain(e).then(|| e.clone())) {
        return apply(step.op, spec, &step.operands.iter().collect::<SmallVec<_, 3>>(), output);
    }
    backend(spec.device)?.map(&compile(&[value])?, &mut [output])
}

/// Whether broadcasting `own` to `shape` stretches only leading axes.
#[inline]
fn is_suffix(own: &Shape, shape: &Shape) -> bool {
    let mut axes = own.iter().rev().zip(shape.iter().rev()).skip_while(|(own, all)| own == all);
    axes.all(|(&own, _)| own == 1)
}

#[inline(never)]
fn strided_operand<'a>(
    x: &Value,
    shape: &Shape,
    room: &'a mut Option<Tensor>,
) -> Result<Operand<'a>> {
    let Tensor { buffer, layout, .. } = room.insert(x.tensor()?);
    if layout.shape != *shape {
        *layout = layout.broadcast(shape);
    }
    if layout.shape.rank() > 2 || shape.size() > 256 {
        *layout = layout.merged();
    }
    Ok(match (&layout.shape[..], &layout.strides[..]) {
        (&[_, period], [0, 1]) => Operand::Repeated(buffer, layout.offset, period),
        _ => Operand::Strided(buffer, layout),
    })
}

/// An untraced value's elements as `spec`'s dtype, which differs.
pub fn cast(x: &Value, spec: Spec) -> Result<Value> {
    let tensor = x.narrow_tensor()?;
    if !is_small(&spec) || tensor.dtype == spec.dtype {
        return Ok(Value::view(spec, tensor));
    }
    copy(&tensor, spec)
}

/// The same with less set-up, if they are few and lie in order.
#[inline]
pub fn cast_now(x: &Value, dtype: DType) -> Option<Result<Value>> {
    let bytes = x.glance_at_bytes()?;
    Some(Value::filled(&x.spec().with_dtype(dtype), |buffer| {
        Cpu::cast_dense(bytes, x.dtype(), dtype, buffer);
        Ok(())
    }))
}

/// A tensor's elements as `spec`'s dtype, in memory of their own.
#[inline]
pub fn copy(tensor: &Tensor, spec: Spec) -> Result<Value> {
    if !is_small(&spec) {
        let buffer = Value::view(spec.clone(), tensor.clone()).to_buffer()?;
        return Ok(Value::stored(spec, buffer));
    }
    Value::filled(&spec, |buffer| {
        Cpu::cast(tensor, spec.dtype, buffer);
        Ok(())
    })
}

/// Builds the expression, first computing its largest operands until it is within the limits.
pub(super) fn defer(op: MapOp, operands: SmallVec<Value, 3>) -> Result<Value> {
    let spec = operands[0].spec().clone();
    loop {
        let (mut extent, costly) = (operands.iter().map(|operand| operand.estimate()))
            .fold((Extent::OP, op.is_costly()), |sum, part| (sum.0.plus(part.0), sum.1 || part.1));
        if !extent.fits(&spec) {
            let seen = &mut SmallVec::new();
            extent =
                operands.iter().fold(Extent::OP, |sum, operand| sum.plus(operand.measure(seen)));
        }
        if extent.fits(&spec) {
            return Ok(Value::lazy(
                spec,
                Recipe::Map(Expression { op, operands, extent, costly, uses: 0 }),
            ));
        }
        operands
            .iter()
            .max_by_key(|operand| operand.estimate().0.ops)
            .expect("there is one")
            .force()?;
    }
}

/// One program for untraced values of one shape, dtype and device.
pub fn compile(outputs: &[&Value]) -> Result<Program> {
    let (dtype, size) = (outputs[0].dtype(), outputs[0].size());
    let program = Program {
        dtype,
        size,
        inputs: SmallVec::new(),
        steps: SmallVec::new(),
        outputs: SmallVec::new(),
    };
    let mut compiler = Compiler { program, slots: SmallVec::new() };
    for output in outputs {
        let slot = compiler.visit(output, None)?;
        compiler.program.outputs.push(slot);
    }
    let mut program = compiler.program;
    let inputs = program.inputs.len();
    let operands = program.steps.iter_mut().flat_map(|step| &mut step.operands);
    for slot in operands.chain(&mut program.outputs).filter(|slot| **slot >= FIRST_STEP) {
        *slot = *slot - FIRST_STEP + inputs;
    }
    Ok(program)
}

/// Steps are numbered from here until the number of inputs is known.
const FIRST_STEP: usize = 1 << 30;

struct Compiler {
    program: Program,
    /// The identity and the slot of each value visited.
    slots: SmallVec<(usize, usize), 16>,
}

impl Compiler {
    /// The limits on an expression bound this recursion.
    fn visit(&mut self, value: &Value, consumer_uses: Option<u8>) -> Result<usize> {
        if let Some(&(_, slot)) =
            self.slots.iter().find(|(identity, _)| *identity == value.identity())
        {
            return Ok(slot);
        }
        let inlined = value.with_expression(|expression| {
            // Uses beyond its consumer's are those of other consumers.
            let others = expression.uses.saturating_sub(consumer_uses.unwrap_or(u8::MAX));
            (others < if expression.costly { 1 } else { 2 }).then(|| {
                let before = expression.clone();
                expression.uses = expression.uses.saturating_add(1);
                before
            })
        });
        let slot = match inlined.flatten() {
            Some(expression) => self.step(&expression)?,
            None => self.input(value)?,
        };
        self.slots.push((value.identity(), slot));
        Ok(slot)
    }

    fn step(&mut self, expression: &Expression) -> Result<usize> {
        let mut operands = [0; 3];
        for (index, operand) in expression.operands.iter().enumerate() {
            let slot = self.visit(operand, Some(expression.uses))?;
            operands[index..].fill(slot);
        }
        self.program.steps.push(Step { op: expression.op, operands });
        Ok(FIRST_STEP + self.program.steps.len() - 1)
    }

    fn input(&mut self, value: &Value) -> Result<usize> {
        let view = value.with_recipe(|recipe| {
            if let Recipe::View(x) = recipe { Some((**x).clone()) } else { None }
        });
        let input = match (value.as_constant(), view) {
            (Some(constant), _) => Input::Constant(constant),
            (_, Some(tensor)) => Input::Tensor(tensor),
            _ => Input::Tensor(value.dense_tensor()?),
        };
        // Each reading of an array that is a view gives a value of its own.
        let is_same = |known: &Input| {
            matches!((known, &input), (Input::Tensor(a), Input::Tensor(b))
            if Arc::ptr_eq(&a.buffer, &b.buffer) && a.dtype == b.dtype && a.layout == b.layout)
        };
        if let Some(slot) = self.program.inputs.iter().position(is_same) {
            return Ok(slot);
        }
        self.program.inputs.push(input);
        Ok(self.program.inputs.len() - 1)
    }
}
