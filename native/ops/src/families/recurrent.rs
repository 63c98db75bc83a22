use super::dropout::drop_some;
use super::sequence::{self, reversed};
use crate::compose::{
    along_axis, check_shape, choose, concat, lengths, select, split, stack, unstack, wide,
};
use crate::registry::Call;
use crate::{Operator, Outputs, Type};
use magnetite_core::MapOp::{self, Relu, Sigmoid, Tanh};
use magnetite_core::{Index, Maths, Result, Scalar, Value, bail, ensure};

pub fn operators() -> Vec<Operator> {
    vec![
        Operator::new("RNN", "Runs stacked recurrent layers over a batch of sequences, and gives the top layer's output at each step.")
            .input("data", "Of shape (steps, batch, inputs).")
            .input("parameters", "One vector. For each layer and direction it has the input's weights, the state's, and any projection's; then for each, the input's biases and the state's. An LSTM's gates are input, forget, cell and output; a GRU's are reset, update and new.")
            .input("state", "The first hidden states, of shape (layers * directions, batch, `projection_size` or `state_size`).")
            .placed("state_cell", Type::Array, "An LSTM's first cell states, of shape (layers * directions, batch, `state_size`).")
            .placed("sequence_length", Type::Array, "The number of real steps in each sequence. Later outputs are zero.")
            .required("state_size", Type::Int, "The number of units in a layer.")
            .required("num_layers", Type::Int, "The number of layers.")
            .flag("bidirectional", false, "Whether each layer also runs backwards, and joins the two outputs.")
            .required("mode", Type::Choice(&["gru", "lstm", "rnn_relu", "rnn_tanh"]), "The kind of unit.")
            .number("p", "0", "The chance of dropout between layers, in training.")
            .flag("state_outputs", false, "Whether to give the last hidden states too, and an LSTM's last cell states.")
            .optional("projection_size", Type::Int, "The width to which an LSTM projects its hidden state.")
            .optional("lstm_state_clip_min", Type::Number, "The lowest cell state.")
            .optional("lstm_state_clip_max", Type::Number, "The highest cell state.")
            .flag("lstm_state_clip_nan", false, "Whether clipping turns NaN into the lowest cell state.")
            .flag("use_sequence_length", false, "Whether `sequence_length` is given.")
            .example("[[[1]] [[2]]]; [1 10 0 0]; [[[0]]]; state_size=1; num_layers=1; mode=rnn_relu")
            .run_many(network),
    ]
}

/// Its directions lie along a first axis, so that one call steps them all.
struct Layer {
    /// For the input, the state, and any projection.
    weights: Vec<Value>,
    /// For the input and the state.
    biases: Vec<Value>,
}

fn network(call: &Call) -> Result<Outputs> {
    let [steps, batch, inputs] = lengths(call.input(0), "data", ["steps", "batch", "inputs"])?;
    let (hidden, layers, is_lstm) =
        (call.count("state_size")?, call.count("num_layers")?, call.choice("mode") == "lstm");
    let (directions, projection) =
        (1 + usize::from(call.flag("bidirectional")), call.optional_int("projection_size"));
    ensure!(is_lstm || projection.is_none(), "only an lstm has a projection_size");
    let emitted = if projection.is_some() { call.count("projection_size")? } else { hidden };
    ensure!(steps > 0, "the sequences of {} have no step", call.input(0).shape());

    // Where there is no cell state, the lengths may have come in its place.
    let mut optional = call.inputs(3).iter().chain(call.inputs(4));
    let mut firsts = vec![("state", call.input(2), emitted)];
    if is_lstm {
        let Some(cell) = optional.next() else { bail!("an lstm needs state_cell") };
        firsts.push(("state_cell", cell, hidden));
    }
    let lengths = sequence::lengths(
        optional.next(),
        ["sequence_length", "use_sequence_length"],
        call,
        [0, steps, batch],
    )?;
    ensure!(optional.next().is_none(), "only an lstm has a state_cell");
    let firsts = firsts.into_iter().map(|(name, state, width)| {
        check_shape(name, state, &[layers.saturating_mul(directions), batch, width])?;
        call.input(0).check_kind(state)?;
        split(&wide(state)?, 0, layers)
    });
    let firsts = firsts.collect::<Result<Vec<_>>>()?;

    let backwards = |x: &Value| match &lengths {
        Some(lengths) => reversed(x, lengths),
        None => select(x, &[Index::Range { start: None, stop: None, step: -1 }]),
    };
    let (mut x, mut lasts) = (wide(call.input(0))?, vec![Vec::new(); firsts.len()]);
    for (index, layer) in
        cut_up(call, [inputs, hidden, emitted, layers, directions])?.iter().enumerate()
    {
        if index > 0 {
            x = drop_some(call, &x, &[], call.context.training)?;
        }
        let oriented = |(direction, x): (usize, &Value)| {
            if direction == 1 { backwards(x) } else { Ok(x.clone()) }
        };
        let each_way =
            |all: &[Value]| all.iter().enumerate().map(oriented).collect::<Result<Vec<_>>>();
        let mut states: Vec<_> = firsts.iter().map(|all| all[index].clone()).collect();
        let ways = stack(&each_way(&vec![x; directions])?, 0)?;
        x = concat(
            &each_way(&unstack(&layer.run(call, &ways, &mut states, lengths.as_ref())?)?)?,
            2,
        )?;
        lasts.iter_mut().zip(states).for_each(|(all, state)| all.push(state));
    }
    let lasts = lasts.iter().filter(|_| call.flag("state_outputs")).map(|all| concat(all, 0));
    [Ok(x)].into_iter().chain(lasts).map(|y| y?.cast(call.input(0).dtype())).collect()
}

/// Cuts up the vector of parameters.
fn cut_up(
    call: &Call,
    [inputs, hidden, emitted, layers, directions]: [usize; 5],
) -> Result<Vec<Layer>> {
    let gates = hidden.saturating_mul(match call.choice("mode") {
        "lstm" => 4,
        "gru" => 3,
        _ => 1,
    });
    let shapes = |unit: usize| {
        let projection = call.optional_int("projection_size").map(|_| [emitted, hidden]);
        [[gates, if unit < directions { inputs } else { directions * emitted }], [gates, emitted]]
            .into_iter()
            .chain(projection)
    };
    let count = layers * directions;
    let all = (0..count).flat_map(shapes).chain(std::iter::repeat_n([1, gates], 2 * count));
    let size =
        all.fold(0usize, |size, [rows, columns]| size.saturating_add(rows.saturating_mul(columns)));
    check_shape("parameters", call.input(1), &[size])?;
    call.input(0).check_kind(call.input(1))?;

    let (parameters, mut end) = (wide(call.input(1))?, 0);
    let mut next = |shape: [usize; 2]| {
        end += shape[0] * shape[1];
        parameters.slice(0, end - shape[0] * shape[1]..end)?.reshape(shape)
    };
    let weights = (0..count)
        .map(|unit| shapes(unit).map(&mut next).collect())
        .collect::<Result<Vec<Vec<_>>>>()?;
    let biases = (0..count)
        .map(|_| Ok(vec![next([1, gates])?, next([1, gates])?]))
        .collect::<Result<Vec<_>>>()?;
    let joined = |units: &[Vec<Value>]| {
        let parts = |kind: usize| units.iter().map(|unit| unit[kind].clone()).collect::<Vec<_>>();
        (0..units[0].len()).map(|kind| stack(&parts(kind), 0)).collect::<Result<_>>()
    };
    (weights.chunks(directions).zip(biases.chunks(directions)))
        .map(|(weights, biases)| Ok(Layer { weights: joined(weights)?, biases: joined(biases)? }))
        .collect()
}

impl Layer {
    /// The output at each step. It leaves the last real step's states in `states`.
    fn run(
        &self,
        call: &Call,
        x: &Value,
        states: &mut Vec<Value>,
        lengths: Option<&Value>,
    ) -> Result<Value> {
        let [directions, steps, batch, inputs] = std::array::from_fn(|axis| x.shape()[axis]);
        // The inputs of all steps make one product.
        let driven =
            &x.reshape([directions, steps * batch, inputs])?.times_transposed(&self.weights[0])?;
        // Only a GRU has to keep the two biases apart.
        let bias = if call.choice("mode") == "gru" {
            self.biases[0].clone()
        } else {
            (&self.biases[0] + &self.biases[1]).value()?
        };
        let (driven, turned) = ((driven + bias).value()?, self.weights[1].transposed()?);
        // Flattening lays the transpose out in rows, which a small product reads fastest.
        let feedback = turned.reshape([turned.size()])?.reshape(turned.shape())?;
        let mut outputs = Vec::new();
        for (step, driven) in split(&driven, 1, steps)?.iter().enumerate() {
            let next = self.step(call, driven, &states[0].times(&feedback)?, states)?;
            let Some(lengths) = lengths else {
                outputs.push(next[0].clone());
                *states = next;
                continue;
            };
            let real = along_axis(
                &lengths.like(Scalar::Int(step as i64)).combine(MapOp::Lt, lengths).value()?,
                0,
                2,
            )?;
            outputs.push(choose(&real, &next[0], 0.0)?);
            *states = next
                .iter()
                .zip(&*states)
                .map(|(new, old)| choose(&real, new, old))
                .collect::<Result<_>>()?;
        }
        stack(&outputs, 1)
    }

    fn step(
        &self,
        call: &Call,
        driven: &Value,
        fed_back: &Value,
        states: &[Value],
    ) -> Result<Vec<Value>> {
        Ok(match call.choice("mode") {
            "lstm" => {
                let gates = (driven + fed_back).value()?;
                let (gates, width) = (&gates, gates.shape()[2] / 4);
                let gate = |index: usize| gates.slice(2, index * width..(index + 1) * width);
                let cell = gate(1)?.apply(Sigmoid) * &states[1]
                    + gate(0)?.apply(Sigmoid) * gate(2)?.apply(Tanh);
                let cell = clipped(call, cell.value()?)?;
                let hidden = (gate(3)?.apply(Sigmoid) * cell.apply(Tanh)).value()?;
                vec![
                    self.weights[2..]
                        .iter()
                        .try_fold(hidden, |hidden, weights| hidden.times_transposed(weights))?,
                    cell,
                ]
            }
            "gru" => {
                let (x, h) =
                    (split(driven, 2, 3)?, split(&(fed_back + &self.biases[1]).value()?, 2, 3)?);
                let new = (&x[2] + (&x[0] + &h[0]).apply(Sigmoid) * &h[2]).apply(Tanh).value()?;
                vec![(&new + (&x[1] + &h[1]).apply(Sigmoid) * (&states[0] - &new)).value()?]
            }
            mode => vec![
                (driven + fed_back).apply(if mode == "rnn_relu" { Relu } else { Tanh }).value()?,
            ],
        })
    }
}

fn clipped(call: &Call, cell: Value) -> Result<Value> {
    match ["lstm_state_clip_min", "lstm_state_clip_max"].map(|name| call.optional_scalar(name)) {
        [None, None] => Ok(cell),
        [Some(low), Some(high)] if low.to_f64() <= high.to_f64() => {
            let bounded = cell.combine(MapOp::Max, low).combine(MapOp::Min, high);
            if call.flag("lstm_state_clip_nan") {
                cell.combine(MapOp::Eq, &cell).select(bounded, low)
            } else {
                bounded
            }
            .value()
        }
        _ => bail!(
            "lstm_state_clip_min and lstm_state_clip_max must both be given, the first at most the second"
        ),
    }
}
