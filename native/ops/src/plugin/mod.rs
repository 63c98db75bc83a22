//! Operators from native libraries. A library is trusted to keep to `plugin/magnetite.h`, and is
//! never unloaded, since a tape may hold its functions.

mod interface;

use crate::Argument;
use interface::{Array, Call, Derivative, Function, Plugin, VERSION, text};
use magnetite_core::{Error, Foreign, Named, Result, Spec, Tuple, Value, bail, ensure, error};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::error::Error as _;
use std::ffi::{CString, c_char};
use std::path::Path;
use std::sync::Arc;

static LOADED: Mutex<BTreeMap<String, Functions>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy)]
struct Functions {
    describe: Function,
    forward: Function,
    backward: Option<Derivative>,
    tangent: Option<Derivative>,
}

/// Adds a library's operators, all or none, and gives their names.
pub fn load(path: &Path) -> Result<Vec<String>> {
    let operators = read(path).named(path.display())?;
    LOADED.lock().extend(operators.iter().cloned());
    Ok(operators.into_iter().map(|(name, _)| name).collect())
}

fn read(path: &Path) -> Result<Vec<(String, Functions)>> {
    // A bare name would be looked for among the system's libraries.
    let path = std::fs::canonicalize(path)?;
    // SAFETY: the user vouches for the library, and it stays loaded.
    let plugin: &Plugin = unsafe {
        let library = libloading::Library::new(&path)
            .map_err(|cause| error!("it cannot be loaded: {}", cause.source().unwrap_or(&cause)))?;
        let symbol = Box::leak(Box::new(library)).get::<*const Plugin>(b"magnetite_plugin\0");
        &**symbol.map_err(|_| error!("it is not a plug-in: it does not define magnetite_plugin"))?
    };
    ensure!(
        plugin.version == VERSION,
        "it was built for version {} of the interface, not {VERSION}",
        plugin.version
    );
    let operator = |index: i32| {
        // SAFETY: the header promises this many operators, with names.
        let (name, given) = unsafe {
            let given = &*plugin.operators.add(index as usize);
            (text(given.name), given)
        };
        let (Some(name), Some(describe), Some(forward)) = (name, given.describe, given.forward)
        else {
            bail!("operator {index} lacks its name, its describe or its forward")
        };
        Ok((
            name,
            Functions { describe, forward, backward: given.backward, tangent: given.tangent },
        ))
    };
    (0..plugin.operator_count).map(operator).collect()
}

pub(crate) fn call(
    name: &str,
    inputs: &[Value],
    parameters: &[(&str, &Argument)],
) -> Result<Value> {
    let Some(&functions) = LOADED.lock().get(name) else {
        bail!("no operator is registered as {name}")
    };
    let texts = parameters.iter().flat_map(|(key, value)| [key.replace('-', "_"), spelled(value)]);
    let parameters = texts
        .map(|text| CString::new(text).map_err(|_| error!("a parameter holds a zero byte")))
        .collect::<Result<_>>()?;
    let operation = Operation { name: name.into(), functions, parameters, derivative: None };
    Value::foreign(operation, &inputs.iter().collect::<Vec<_>>())
}

fn spelled(argument: &Argument) -> String {
    match argument {
        Argument::Text(text) => text.clone(),
        Argument::Nothing => "None".into(),
        Argument::List(items) => Tuple(&items.iter().map(spelled).collect::<Vec<_>>()).to_string(),
        other => other.to_string(),
    }
}

/// An operator with its parameters, or one of its derivatives.
#[derive(Clone)]
struct Operation {
    name: Arc<str>,
    functions: Functions,
    parameters: Arc<[CString]>,
    /// By which input, and whether forward. Its operands go on with the output and the seed.
    derivative: Option<(usize, bool)>,
}

impl Operation {
    /// Calls one of the library's functions.
    fn attempt(
        &self,
        inputs: &[Array],
        function: impl FnOnce(&Call) -> *const c_char,
    ) -> Result<()> {
        let parameters: Vec<_> =
            self.parameters.iter().map(|text| text.as_ptr()).chain([std::ptr::null()]).collect();
        let call = Call {
            inputs: inputs.as_ptr(),
            input_count: inputs.len() as i32,
            parameters: parameters.as_ptr(),
        };
        // SAFETY: the header promises text or null.
        unsafe { text(function(&call)) }
            .map_or(Ok(()), |complaint| Err(Error::new(complaint)))
            .named(&self.name)
    }

    fn slope(&self, forward: bool) -> Result<Derivative> {
        let (function, name) = if forward {
            (self.functions.tangent, "tangent")
        } else {
            (self.functions.backward, "backward")
        };
        function
            .ok_or_else(|| error!("the plug-in's operator {} has no {name} function", self.name))
    }
}

impl Foreign for Operation {
    fn spec(&self, operands: &[&Value]) -> Result<Spec> {
        if let Some((input, forward)) = self.derivative {
            return Ok(operands[if forward { operands.len() - 2 } else { input }].spec().clone());
        }
        let (inputs, mut output): (Vec<_>, _) = (
            operands.iter().map(|x| Array::new(x.spec())).collect(),
            Array::new(operands[0].spec()),
        );
        // SAFETY: the arguments are as the header says.
        self.attempt(&inputs, |call| unsafe { (self.functions.describe)(call, &mut output) })?;
        output.spec(operands[0].spec()).named(&self.name)
    }

    fn eval(&self, operands: &[&Value], spec: Spec) -> Result<Value> {
        let tensors = operands.iter().map(|x| x.to_host()).collect::<Result<Vec<_>>>()?;
        let arrays: Vec<_> = operands
            .iter()
            .zip(&tensors)
            .map(|(x, tensor)| Array::over(x.spec(), tensor))
            .collect();
        let fill = |bytes: &mut [u8]| {
            bytes.fill(0);
            let mut result = Array::new(&spec);
            result.data = bytes.as_mut_ptr();
            match (self.derivative, &arrays[..]) {
                (Some((input, forward)), [inputs @ .., output, seed]) => {
                    let slope = self.slope(forward)?;
                    // SAFETY: each array has the memory that its spec says, until this returns.
                    self.attempt(inputs, |call| unsafe {
                        slope(call, input as i32, output, seed, &mut result)
                    })
                }
                // SAFETY: as above.
                _ => self.attempt(&arrays, |call| unsafe {
                    (self.functions.forward)(call, &mut result)
                }),
            }
        };
        Value::from_bytes(spec.shape.clone(), spec.dtype, fill)?.to_device(spec.device)
    }

    fn derivative(
        &self,
        i: usize,
        forward: bool,
        operands: &[&Value],
        y: &Value,
        seed: &Value,
    ) -> Result<Value> {
        let (derivative, operands) = match self.derivative {
            None => ((i, forward), [operands, &[y, seed]].concat()),
            // A derivative is linear in its seed, and the two directions are each other's transpose.
            Some((input, own)) if i + 1 == operands.len() => {
                ((input, own == forward), [&operands[..i], &[seed]].concat())
            }
            Some(_) => bail!("the plug-in's operator {} has no second derivative", self.name),
        };
        self.slope(derivative.1)?;
        Value::foreign(Self { derivative: Some(derivative), ..self.clone() }, &operands)
    }
}
