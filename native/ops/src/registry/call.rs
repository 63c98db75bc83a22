use super::parameter::{Argument, Parameter, Presence, Setting, Type, same_name};
use magnetite_core::{
    Array, Context, DType, Device, Result, Scalar, Shape, Spec, Value, Writes, bail, ensure, error,
};
use smallvec::SmallVec;

/// Parameters in positional order, inputs first.
#[derive(Clone, Default)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    defaults: Vec<Option<Setting>>,
    /// How many of them are inputs.
    inputs: usize,
    /// A bit for each that is required.
    required: u32,
    /// Whether it takes keys that it does not declare.
    pub(super) is_open: bool,
}

/// A signature's settings for one call. Asking for an undeclared name or the wrong type is a bug.
pub struct Call<'a> {
    pub context: &'a Context,
    /// What the array that will receive the first result is, if the caller gave one.
    pub out: Option<Spec>,
    /// What it holds, for an operator that reads it.
    pub earlier: Option<Value>,
    /// The keys that an open signature does not declare, with their values.
    pub extras: Vec<(&'a str, &'a Argument)>,
    /// Where each input came from: its parameter, its place there, and its array.
    sources: SmallVec<(usize, usize, &'a Array), 3>,
    /// A bit for each parameter that was given as nothing.
    nothings: u32,
    /// And for each that was given otherwise.
    given: u32,
    signature: &'a Signature,
    /// The arrays of each input, which come first among the parameters.
    inputs: SmallVec<SmallVec<Value, 1>, 3>,
    /// The other parameters that were given, by position.
    settings: SmallVec<(usize, Setting), 3>,
}

impl Signature {
    pub fn add(&mut self, name: &'static str, kind: Type, presence: Presence, doc: &'static str) {
        let position = self.parameters.len();
        assert!(
            position < 32 && (!kind.is_input() || position == self.inputs),
            "{name} is misplaced"
        );
        self.inputs += usize::from(kind.is_input());
        self.required |= u32::from(presence == Presence::Required) << position;
        self.parameters.push(Parameter { name, kind, presence, doc });
        self.defaults.push(match presence {
            Presence::Default(text) => {
                Some(kind.parse(&Argument::Text(text.into())).expect("a default has its type"))
            }
            Presence::Required | Presence::Optional | Presence::Placed => None,
        });
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.parameters.iter().position(|parameter| same_name(key, parameter.name))
    }

    #[inline(always)]
    pub(super) fn empty_call<'a>(&'a self, context: &'a Context) -> Call<'a> {
        let mut call = Call {
            context,
            out: None,
            nothings: 0,
            given: 0,
            earlier: None,
            extras: Vec::new(),
            sources: SmallVec::new(),
            signature: self,
            inputs: SmallVec::new(),
            settings: SmallVec::new(),
        };
        (0..self.inputs).for_each(|_| call.inputs.push(SmallVec::new()));
        call
    }

    /// Arrays come first; then parameters by position, as keys and values in turn, or in a map.
    pub fn bind<'a>(&'a self, context: &'a Context, arguments: &'a [Argument]) -> Result<Call<'a>> {
        let mut call = self.empty_call(context);
        self.complete(&mut call, arguments).map(|()| call)
    }

    /// The same into an empty call, which is too large to return cheaply.
    pub(super) fn complete<'a>(
        &self,
        call: &mut Call<'a>,
        mut arguments: &'a [Argument],
    ) -> Result<()> {
        let mut next = self.inputs;
        while let Some(argument) = arguments.split_off_first() {
            match argument {
                Argument::Map(entries) => entries
                    .as_chunks()
                    .0
                    .iter()
                    .try_for_each(|[key, value]| call.set_by_key(key, value))?,
                Argument::Text(text) if !arguments.is_empty() && self.is_key(text, next) => {
                    call.set_by_key(
                        argument,
                        arguments.split_off_first().expect("it is not empty"),
                    )?;
                }
                _ if argument.holds_arrays() && next == self.inputs => {
                    call.push_inputs(argument)?
                }
                // It stands for an optional input that is left out.
                Argument::Nothing if next == self.inputs && call.skip_input() => {}
                _ if next < self.parameters.len() => {
                    call.set(next, argument)?;
                    next += 1;
                }
                _ => bail!("there is no parameter for the extra argument {argument}"),
            }
        }
        call.check_complete()
    }

    /// Text that has a value after it is a key, unless it only makes sense as the next parameter.
    fn is_key(&self, text: &str, next: usize) -> bool {
        let fits =
            |parameter: &Parameter| parameter.kind.parse(&Argument::Text(text.into())).is_some();
        self.position(text).is_some()
            || text.starts_with(char::is_alphabetic)
                && text != "None"
                && (self.is_open || !self.parameters.get(next).is_some_and(fits))
    }
}

impl<'a> Call<'a> {
    /// Completes an empty call with these inputs in order.
    #[inline]
    pub(super) fn bind_inputs(&mut self, a: Value, b: Option<Value>) -> Result<()> {
        self.push_input(a)?;
        b.map(|b| self.push_input(b)).transpose()?;
        self.check_complete()
    }

    fn set(&mut self, index: usize, argument: &'a Argument) -> Result<()> {
        let parameter = &self.signature.parameters[index];
        ensure!(self.given & 1 << index == 0, "{} is given twice", parameter.name);
        if argument.is_nothing() {
            self.nothings |= 1 << index;
            return Ok(());
        }
        if parameter.kind.is_input() {
            self.inputs[index] = parameter.read(self.context, argument)?;
            let arrays = argument.items().iter().filter_map(Argument::array).enumerate();
            self.sources.extend(arrays.map(|(place, array)| (index, place, array)));
        } else {
            self.settings.push((index, parameter.understand(argument)?));
        }
        self.given |= 1 << index;
        Ok(())
    }

    fn set_by_key(&mut self, key: &'a Argument, value: &'a Argument) -> Result<()> {
        let key = key.text().ok_or_else(|| error!("a parameter's name must be text, not {key}"))?;
        let names = self.signature.parameters.iter().filter(|p| !p.kind.is_input()).map(|p| p.name);
        let index = self.signature.position(key);
        if index.is_none() && self.signature.is_open {
            self.extras.push((key, value));
            return Ok(());
        }
        self.set(
            index.ok_or_else(|| {
                error!("there is no parameter {key}.{}", super::suggest(key, names))
            })?,
            value,
        )
    }

    /// The first input that can take another array.
    fn open_input(&self) -> Option<usize> {
        let inputs = &self.signature.parameters[..self.signature.inputs];
        (0..inputs.len())
            .find(|&index| self.given & 1 << index == 0 || inputs[index].kind == Type::Arrays)
    }

    /// Returns the parameter that took it.
    #[inline]
    pub(super) fn push_input(&mut self, input: Value) -> Result<usize> {
        let Some(index) = self.open_input() else {
            let count = self.signature.inputs;
            bail!("got an array of shape {} beyond the {count} that it takes", input.shape());
        };
        self.inputs[index].push(input);
        self.given |= 1 << index;
        Ok(index)
    }

    fn push_inputs(&mut self, argument: &'a Argument) -> Result<()> {
        match argument {
            Argument::Array(array) => {
                let index = self.push_input(array.read(self.context)?)?;
                self.sources.push((index, self.inputs(index).len() - 1, array));
                Ok(())
            }
            Argument::List(items) => items.iter().try_for_each(|item| self.push_inputs(item)),
            _ => bail!("a list of arrays also holds {argument}"),
        }
    }

    fn skip_input(&mut self) -> bool {
        let index = self
            .open_input()
            .filter(|&index| self.signature.parameters[index].presence != Presence::Required);
        index.inspect(|&index| self.given |= 1 << index).is_some()
    }

    #[inline]
    fn check_complete(&self) -> Result<()> {
        let first_missing = (self.signature.required & !self.given).trailing_zeros();
        match self.signature.parameters.get(first_missing as usize) {
            Some(Parameter { name, kind, .. }) => bail!("{name} is required: {kind}"),
            None => Ok(()),
        }
    }

    /// Reads again the inputs that share memory with a target, now that those are locked, so that no
    /// other thread's write comes between the reading and the writing.
    pub(super) fn read_again(&mut self, writes: &Writes) -> Result<()> {
        for &(index, place, array) in &self.sources {
            if let Some(value) = writes.read_locked(array) {
                self.inputs[index][place] = value?;
            }
        }
        Ok(())
    }

    /// As [`Value::release`]. Reading a small view makes a value that only the call holds.
    #[inline]
    pub(super) fn release_inputs(&mut self) {
        self.inputs.iter_mut().filter_map(SmallVec::pop).for_each(Value::release);
    }

    /// Reads each input of rank 0 as `(1)`.
    pub(super) fn raise_scalars(&mut self) -> Result<()> {
        for inputs in &mut self.inputs {
            for input in inputs.iter_mut().filter(|input| input.rank() == 0) {
                *input = input.reshape([1])?;
            }
        }
        Ok(())
    }

    /// Inlined, it compares a literal name as a few numbers.
    #[inline(always)]
    fn setting(&self, name: &str) -> Option<&Setting> {
        let mut index = self.signature.inputs;
        while self.signature.parameters[index].name != name {
            index += 1;
        }
        self.setting_at(index)
    }

    #[inline]
    fn setting_at(&self, index: usize) -> Option<&Setting> {
        if self.given & 1 << index == 0 {
            return self.signature.defaults[index].as_ref();
        }
        self.settings.iter().find(|(own, _)| *own == index).map(|(_, setting)| setting)
    }

    /// The arrays given for the input at that position.
    #[inline]
    pub fn inputs(&self, index: usize) -> &[Value] {
        self.inputs.get(index).map_or(&[], |inputs| inputs)
    }

    #[inline]
    pub fn input(&self, index: usize) -> &Value {
        &self.inputs(index)[0]
    }

    /// The arrays of the first input, checked against a parameter that may state their count.
    pub fn counted_inputs(&self, count: &str) -> Result<&[Value]> {
        let inputs = self.inputs(0);
        let stated = self.optional_int(count).unwrap_or(inputs.len() as i64);
        ensure!(
            stated == inputs.len() as i64,
            "{count} is {stated}, but there are {} arrays",
            inputs.len()
        );
        Ok(inputs)
    }

    #[inline(always)]
    pub fn optional_scalar(&self, name: &str) -> Option<Scalar> {
        if let Setting::Number(number) = self.setting(name)? { Some(*number) } else { None }
    }

    pub fn scalar(&self, name: &str) -> Scalar {
        self.optional_scalar(name).expect("it is a number that is always set")
    }

    pub fn number(&self, name: &str) -> f64 {
        self.scalar(name).to_f64()
    }

    #[inline(always)]
    pub fn optional_int(&self, name: &str) -> Option<i64> {
        self.optional_scalar(name)?.to_whole()
    }

    /// For a parameter whose default differs from giving it as nothing.
    pub fn int_unless_nothing(&self, name: &str) -> Option<i64> {
        let index = self.signature.position(name).expect("it is declared");
        self.optional_int(name).filter(|_| self.nothings & 1 << index == 0)
    }

    #[inline(always)]
    pub fn int(&self, name: &str) -> i64 {
        self.optional_int(name).expect("it is a whole number that is always set")
    }

    /// A whole number that must be at least 1.
    pub fn count(&self, name: &str) -> Result<usize> {
        let count = self.int(name);
        ensure!(count > 0, "{name} must be positive, not {count}");
        Ok(count as usize)
    }

    #[inline(always)]
    pub fn flag(&self, name: &str) -> bool {
        self.int(name) != 0
    }

    /// Empty if it is not set.
    #[inline(always)]
    pub fn tuple(&self, name: &str) -> &[i64] {
        if let Some(Setting::Tuple(items)) = self.setting(name) { items } else { &[] }
    }

    /// Empty if it is not set.
    pub fn list(&self, name: &str) -> &[Option<Scalar>] {
        if let Some(Setting::List(items)) = self.setting(name) { items } else { &[] }
    }

    /// Whether the operator has such a parameter. Operators that share a body may differ in that.
    pub fn declares(&self, name: &str) -> bool {
        self.signature.position(name).is_some()
    }

    /// Every input in order, whichever parameter took it.
    pub fn all_inputs(&self) -> impl Iterator<Item = &Value> {
        self.inputs.iter().flatten()
    }

    /// The arrays behind [`all_inputs`](Self::all_inputs).
    pub(super) fn sources(&self) -> Vec<&'a Array> {
        let mut sources = self.sources.clone();
        sources.sort_unstable_by_key(|&(index, place, _)| (index, place));
        sources.into_iter().map(|(.., array)| array).collect()
    }

    pub fn shape(&self, name: &str) -> Result<Shape> {
        self.tuple(name).try_into()
    }

    /// Empty if it is not set.
    #[inline(always)]
    pub fn choice(&self, name: &str) -> &'static str {
        if let Some(Setting::Choice(choice)) = self.setting(name) { choice } else { "" }
    }

    pub fn text(&self, name: &str) -> &str {
        if let Some(Setting::Text(text)) = self.setting(name) { text } else { "" }
    }

    #[inline(always)]
    pub fn dtype_or(&self, name: &str, otherwise: DType) -> DType {
        if let Some(Setting::DType(dtype)) = self.setting(name) { *dtype } else { otherwise }
    }

    pub fn device_or(&self, name: &str, otherwise: Device) -> Device {
        if let Some(Setting::Device(device)) = self.setting(name) { *device } else { otherwise }
    }
}
