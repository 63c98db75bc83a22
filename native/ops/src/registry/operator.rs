use super::{Argument, Call, Parameter, Presence, Signature, Type};
use magnetite_core::{Array, Context, Result, Value, Writes, ensure};
use smallvec::{SmallVec, smallvec};
use std::sync::Arc;

pub type Outputs = SmallVec<[Value; 2]>;

type Body = Arc<dyn Fn(&Call) -> Result<Outputs> + Send + Sync>;

#[derive(Clone)]
pub struct Operator {
    /// Its MXNet name, then its aliases. A name that starts with `_` has no function of its own.
    names: Vec<&'static str>,
    /// Which of the names this entry answers to.
    name: usize,
    pub family: &'static str,
    pub doc: &'static str,
    /// Inputs as nested vectors, then `name=value` pairs, all separated by `;`.
    pub example: &'static str,
    signature: Signature,
    /// Whether it can have more than one result.
    pub several: bool,
    keeps_rank_zero: bool,
    reads_out: bool,
    body: Option<Body>,
}

impl Operator {
    /// `names` are separated by spaces.
    pub(crate) fn new(names: &'static str, doc: &'static str) -> Self {
        let (names, signature) = (names.split(' ').collect(), Signature::default());
        Self {
            names,
            name: 0,
            family: "",
            doc,
            example: "",
            signature,
            several: false,
            keeps_rank_zero: false,
            reads_out: false,
            body: None,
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

    /// Its result depends on what `out` held.
    pub(crate) fn reading_out(self) -> Self {
        Self { reads_out: true, ..self }
    }

    pub(crate) fn example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    pub(crate) fn run(self, body: impl Fn(&Call) -> Result<Value> + Send + Sync + 'static) -> Self {
        Self { several: false, ..self.run_many(move |call| Ok(smallvec![body(call)?])) }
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

    fn compute(&self, mut call: Call) -> Result<Outputs> {
        if !self.keeps_rank_zero {
            call.raise_scalars()?;
        }
        self.body.as_ref().expect("it was declared with a body")(&call)
    }

    /// Runs it on inputs alone.
    pub fn apply(
        &self,
        context: &Context,
        inputs: impl IntoIterator<Item = Value>,
    ) -> Result<Outputs> {
        self.compute(self.signature.bind_inputs(context, inputs)?)
    }

    /// The results, or none if they were written to `out`.
    pub fn invoke(
        &self,
        context: &Context,
        arguments: &[Argument],
        out: &[Array],
    ) -> Result<Outputs> {
        let call = self.signature.bind(context, arguments)?;
        if out.is_empty() {
            return self.compute(call);
        }
        let writes = Writes::lock(context, &out.iter().collect::<SmallVec<[_; 2]>>())?;
        let outputs = self.compute(call.writing(&writes, self.reads_out)?)?;
        ensure!(
            out.len() == outputs.len(),
            "out holds {} arrays, but there are {} results",
            out.len(),
            outputs.len()
        );
        writes.commit(outputs)?;
        Ok(Outputs::new())
    }
}
