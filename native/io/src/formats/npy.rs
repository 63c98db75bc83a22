//! NumPy's `.npy`: a Python dictionary that describes one array, and then its elements.

use super::PICKLES;
use super::elements::{Stored, header, number};
use magnetite_core::DType::*;
use magnetite_core::{Result, Shape, Value, bail, ensure, error};
use std::io::{Read, Take, Write};

pub const MAGIC: &[u8] = b"\x93NUMPY";
const MOST_HEADER_BYTES: u64 = 1 << 20;

/// Each kind and width, as NumPy spells them.
const DTYPES: [(&str, Stored); 12] = [
    ("f4", Stored::As(F32)),
    ("f8", Stored::As(F64)),
    ("f2", Stored::As(F16)),
    ("u1", Stored::As(U8)),
    ("i1", Stored::As(I8)),
    ("i4", Stored::As(I32)),
    ("i8", Stored::As(I64)),
    ("b1", Stored::As(Bool)),
    ("i2", Stored::I16),
    ("u2", Stored::U16),
    ("u4", Stored::U32),
    ("u8", Stored::U64),
];

pub fn read(reader: &mut Take<impl Read>) -> Result<Value> {
    ensure!(
        number(reader, MAGIC.len())?.to_le_bytes().starts_with(MAGIC),
        "it is not an .npy array"
    );
    let length = match number(reader, 2)? {
        1 => number(reader, 2)?,
        2 | 3 => number(reader, 4)?,
        other => bail!("its .npy version is {}.{}; we read 1.0 to 3.0", other & 0xff, other >> 8),
    };
    let text =
        String::from_utf8_lossy(&header(reader, length, MOST_HEADER_BYTES)?).replace('"', "'");
    let (stored, big_endian) = dtype(field(&text, "descr")?)?;
    let mut shape = shape(field(&text, "shape")?)?;
    match field(&text, "fortran_order")? {
        order if order.starts_with("False") => stored.read(reader, shape, big_endian),
        order if order.starts_with("True") => {
            shape.reverse();
            let axes: Vec<_> = (0..shape.rank()).rev().collect();
            stored.read(reader, shape, big_endian)?.permute(&axes)
        }
        _ => bail!("its header's fortran_order is neither True nor False"),
    }
}

/// The header from a key's value on. The values that we accept do not nest, so this needs no
/// parser of Python, whose recursion a file could exhaust.
fn field<'a>(header: &'a str, key: &str) -> Result<&'a str> {
    let rest = header
        .split_once(&format!("'{key}'"))
        .and_then(|(_, rest)| rest.trim_start().strip_prefix(':'));
    Ok(rest.ok_or_else(|| error!("its header has no {key}"))?.trim_start())
}

fn dtype(value: &str) -> Result<(Stored, bool)> {
    let Some((name, _)) = value.strip_prefix('\'').and_then(|rest| rest.split_once('\'')) else {
        bail!("its dtype is structured. Save each field as an array.")
    };
    let code = name.trim_start_matches(['<', '>', '|', '=']);
    if let Some(&(_, stored)) = DTYPES.iter().find(|(known, _)| *known == code) {
        return Ok((stored, name.starts_with('>')));
    }
    let kind = match code.chars().next() {
        Some('O') => bail!("{PICKLES}"),
        Some('c') => "complex numbers",
        Some('f') => "long doubles",
        Some('M' | 'm') => "datetimes",
        Some('S' | 'U') => "text",
        _ => "unknown",
    };
    bail!("none of our dtypes holds its dtype {name:.32} ({kind})")
}

fn shape(value: &str) -> Result<Shape> {
    let tuple = value.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    // Python 2 wrote `3L`.
    let lengths = tuple.and_then(|(items, _)| {
        let items = items.split([',', ' ', 'L']).filter(|item| !item.is_empty());
        items.map(|item| item.parse().ok()).collect::<Option<Vec<i64>>>()
    });
    lengths.ok_or_else(|| error!("its header's shape is not a tuple of whole numbers"))?[..]
        .try_into()
}

pub fn write(writer: &mut impl Write, array: &Value) -> Result<()> {
    let is_own =
        |(_, stored): &&(_, Stored)| matches!(stored, Stored::As(own) if *own == array.dtype());
    let Some((code, _)) = DTYPES.iter().find(is_own) else {
        bail!("NumPy has no {}. Cast it to float32, or save .safetensors.", array.dtype())
    };
    let order = if array.dtype().width() == 1 { '|' } else { '<' };
    let lengths: String = array.shape().iter().map(|length| format!("{length}, ")).collect();
    let text =
        format!("{{'descr': '{order}{code}', 'fortran_order': False, 'shape': ({lengths})}}");
    // With the ten bytes before it and a newline, the header fills whole cache lines.
    let width = (text.len() + 11).next_multiple_of(64) - 11;
    writer.write_all(&[MAGIC, &[1, 0], &(width as u16 + 1).to_le_bytes()].concat())?;
    writeln!(writer, "{text:width$}")?;
    array.with_bytes(|bytes| Ok(writer.write_all(bytes)?))
}
