use super::{Argument, Call, Parameter, Presence, Signature, Type};
use magnetite_core::{Array, Context, Result, Value, Writes, ensure};
use smallvec::SmallVec;
use std::sync::Arc;

pub type Outputs = SmallVec<Value, 2>;

type Body = Arc<dyn Fn(&Call) -> Result<Outputs> + Send + Sync>;

type UnaryBody = Arc<dyn Fn(&Value) -> Result<Value> + Send + Sync>;

type States = Arc<dyn Fn(&Call) -> Vec<usize> + Send + Sync>;

/// What the body does when it is given inputs alone. It saves setting up a call.
#[derive(Clone)]
enum Shortcut {
    Unary(UnaryBody),
    Binary(fn(&Value, &Value) -> Result<Value>),
}

#[derive(Clone)]
pub struct Operator {
    /// Its MXNet name, then its aliases. A name that starts with `_` has no function of its own.
    names: Vec<&'static str>,
    /// Which of the names this entry answers to.
    name: usize,
    pub family: &'static str,
    pub doc: String,
    /// Inputs as nested vectors, then `name=value` pairs, all separated by `;`.
    pub example: String,
    /// Whether the example's result differs each time.
    pub is_random: bool,
    signature: Signature,
    /// Whether it can have more than one result.
    pub several: bool,
    keeps_rank_zero: bool,
    reads_out: bool,
    states: Option<States>,
    body: Option<Body>,
    shortcut: Option<Shortcut>,
}

impl Operator {
    /// `names` are separated by spaces.
    pub(crate) fn new(names: &'static str, doc: impl Into<String>) -> Self {
        let (names, signature) = (names.split(' ').collect(), Signature::default());
        Self {
            names,
            name: 0,
            family: "",
            doc: doc.into(),
            example: String::new(),
            is_random: false,
            signature,
            several: false,
            keeps_rank_zero: false,
            reads_out: false,
            states: None,
            body: None,
            shortcut: None,
        }
    }

    pub(crate) fn required(mut self, name: &'static str, kind: Type, doc: &'static str) -> Self {
        self.signature.add(name, kind, Presence::Required, doc);
        self
    }

    pub(crate) fn optional(mut self, name: &'static str, kind: Type, doc: &'static str) -> Self {
        self.signature.add(name, kind, Presence::Optional, doc);
        self
    }

    pub(crate) fn placed(mut self, name: &'static str, kind: Type, doc: &'static str) -> Self {
        self.signature.add(name, kind, Presence::Placed, doc);
        self
    }

    pub(crate) fn default(
        mut self,
        name: &'static str,
        kind: Type,
        default: &'static str,
        doc: &'static str,
    ) -> Self {
        self.signature.add(name, kind, Presence::Default(default), doc);
        self
    }

    pub(crate) fn input(self, name: &'static str, doc: &'static str) -> Self {
        self.required(name, Type::Array, doc)
    }

    pub(crate) fn number(
        self,
        name: &'static str,
        default: &'static str,
        doc: &'static str,
    ) -> Self {
        self.default(name, Type::Number, default, doc)
    }

    pub(crate) fn int(self, name: &'static str, default: &'static str, doc: &'static str) -> Self {
        self.default(name, Type::Int, default, doc)
    }

    pub(crate) fn flag(self, name: &'static str, default: bool, doc: &'static str) -> Self {
        self.default(name, Type::Bool, if default { "true" } else { "false" }, doc)
    }

    pub(crate) fn data(self) -> Self {
        self.input("data", "The input.")
    }

    /// One of MXNet's tuning hints.
    pub(crate) fn hint(self, name: &'static str, kind: Type) -> Self {
        self.optional(name, kind, "Accepted for compatibility; it has no effect.")
    }

    /// Its inputs keep rank 0, where other operators read that as `(1)`.
    pub(crate) fn elementwise(self) -> Self {
        Self { keeps_rank_zero: true, ..self }
    }

    /// It takes keys that it does not declare.
    pub(crate) fn open(mut self) -> Self {
        self.signature.is_open = true;
        self
    }

    /// Its result depends on what `out` held.
    pub(crate) fn reading_out(self) -> Self {
        Self { reads_out: true, ..self }
    }

    /// It changes the inputs at these positions among all that it was given. Its body gives their
    /// new values after its results.
    pub(crate) fn updating(
        self,
        states: impl Fn(&Call) -> Vec<usize> + Send + Sync + 'static,
    ) -> Self {
        Self { states: Some(Arc::new(states)), ..self }
    }

    pub(crate) fn example(self, example: impl Into<String>) -> Self {
        Self { example: example.into(), ..self }
    }

    pub(crate) fn random_example(self, example: impl Into<String>) -> Self {
        Self { is_random: true, ..self.example(example) }
    }

    pub(crate) fn run(self, body: impl Fn(&Call) -> Result<Value> + Send + Sync + 'static) -> Self {
        Self { several: false, ..self.run_many(move |call| Ok([body(call)?].into())) }
    }

    /// The same for a body that needs only its one input.
    pub(crate) fn run_unary(
        self,
        body: impl Fn(&Value) -> Result<Value> + Copy + Send + Sync + 'static,
    ) -> Self {
        Self {
            shortcut: Some(Shortcut::Unary(Arc::new(body))),
            ..self.run(move |call| body(call.input(0)))
        }
    }

    /// What its body does with two inputs when every other parameter has its default.
    pub(crate) fn by_default(self, body: fn(&Value, &Value) -> Result<Value>) -> Self {
        Self { shortcut: Some(Shortcut::Binary(body)), ..self }
    }

    pub(crate) fn run_many(
        self,
        body: impl Fn(&Call) -> Result<Outputs> + Send + Sync + 'static,
    ) -> Self {
        Self { body: Some(Arc::new(body)), several: true, ..self }
    }

    /// An entry for each of its names.
    pub(super) fn register(self, family: &'static str) -> impl Iterator<Item = Self> {
        (0..self.names.len()).map(move |name| Self { name, family, ..self.clone() })
    }

    pub fn name(&self) -> &'static str {
        self.names[self.name]
    }

    pub fn parameters(&self) -> &[Parameter] {
        &self.signature.parameters
    }

    #[inline]
    fn compute(&self, call: &mut Call) -> Result<Outputs> {
        if !self.keeps_rank_zero {
            call.raise_scalars()?;
        }
        self.body.as_ref().expect("it was declared with a body")(call)
    }

    /// Its first result for one input or two, and nothing else.
    #[inline]
    pub fn apply(&self, context: &Context, a: Value, b: Option<Value>) -> Result<Value> {
        let is_ready = |x: &Value| self.keeps_rank_zero || x.rank() > 0;
        match (&self.shortcut, &b) {
            (Some(Shortcut::Unary(body)), None) if is_ready(&a) => body(&a),
            (Some(Shortcut::Binary(body)), Some(b)) if is_ready(&a) && is_ready(b) => body(&a, b),
            _ => {
                let call = &mut self.signature.empty_call(context);
                call.bind_inputs(a, b)?;
                self.first_result(call)
            }
        }
    }

    /// The same for one input and any other arguments.
    #[inline]
    pub fn apply_with(&self, context: &Context, a: Value, arguments: &[Argument]) -> Result<Value> {
        let mut call = self.signature.empty_call(context);
        call.push_input(a)?;
        self.signature.complete(&mut call, arguments)?;
        self.first_result(&mut call)
    }

    #[inline]
    fn first_result(&self, call: &mut Call) -> Result<Value> {
        let result = self.compute(call)?.swap_remove(0);
        call.release_inputs();
        Ok(result)
    }

    /// The results, or none if they were written to `out`.
    pub fn invoke(
        &self,
        context: &Context,
        arguments: &[Argument],
        out: &[Array],
    ) -> Result<Outputs> {
        let mut call = self.signature.empty_call(context);
        self.signature.complete(&mut call, arguments)?;
        let states = self.states.as_ref().map_or(Vec::new(), |states| states(&call));
        if out.is_empty() && states.is_empty() {
            return self.compute(&mut call);
        }
        self.compute_into(call, out, &states)
    }

    #[inline(never)]
    fn compute_into(&self, mut call: Call, out: &[Array], states: &[usize]) -> Result<Outputs> {
        let context = call.context;
        let sources = if states.is_empty() { Vec::new() } else { call.sources() };
        let targets: SmallVec<_, 4> =
            out.iter().chain(states.iter().map(|&position| sources[position])).collect();
        let writes = Writes::lock(context, &targets)?;
        call.read_again(&writes)?;
        if !out.is_empty() {
            call.out = Some(writes.spec(0));
            call.earlier = self.reads_out.then(|| writes.read(0)).transpose()?;
        }
        let mut outputs = self.compute(&mut call)?;
        // While its inputs live, their buffers cannot be reused.
        drop(call);
        let count = outputs.len() - states.len();
        ensure!(
            out.is_empty() || out.len() == count,
            "out holds {} arrays, but there are {count} results",
            out.len()
        );
        // A state on the tape would chain each step's graph to all the earlier ones.
        let states = outputs
            .drain(count..)
            .map(|state| state.untaped(context))
            .collect::<Result<Outputs>>()?;
        let written = if out.is_empty() { Outputs::new() } else { std::mem::take(&mut outputs) };
        writes.commit(written.into_iter().chain(states))?;
        Ok(outputs)
    }
}
