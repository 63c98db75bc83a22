//! MXNet's `.params`: a header, the arrays, and then their names, if they have any.

use super::Contents;
use super::elements::Stored;
use bincode::config::legacy;
use bincode::error::DecodeError;
use bincode::{Decode, Encode};
use magnetite_core::sparse::{self, Storage};
use magnetite_core::{
    DType, Device, MAX_RANK, Named, Result, Shape, Spec, Value, bail, ensure, error,
};
use std::io::{Read, Take, Write};

pub(super) const FILE_MAGIC: u64 = 0x112;
/// Has no storage type. Before it, an array began with its rank.
const V1: u32 = 0xF993_FAC8;
const V2: u32 = 0xF993_FAC9;
/// As `V2`, but rank 0 is a scalar, not an absent array.
const V3: u32 = 0xF993_FACA;
const CPU: i32 = 1;
const GPU: i32 = 2;
/// The most memory that the names may claim.
const NAME_BYTES: usize = 64 << 20;
/// The most rows for which a matrix with no indptr in the file is given one.
const MOST_EMPTY_ROWS: usize = 1 << 24;

fn put(writer: &mut impl Write, fields: impl Encode) -> Result<()> {
    bincode::encode_into_std_write(fields, writer, legacy()).map(drop).map_err(
        |cause| match cause {
            bincode::error::EncodeError::Io { inner, .. } => inner.into(),
            other => error!("{other}"),
        },
    )
}

fn get<T: Decode<()>>(reader: &mut impl Read) -> Result<T> {
    bincode::decode_from_std_read(reader, legacy().with_limit::<NAME_BYTES>()).map_err(|cause| {
        match cause {
            DecodeError::Io { inner, .. } if inner.kind() == std::io::ErrorKind::UnexpectedEof => {
                error!("the data ends too soon")
            }
            DecodeError::Io { inner, .. } => inner.into(),
            DecodeError::LimitExceeded => error!("the names claim more than {NAME_BYTES} bytes"),
            _ => error!("a name is not UTF-8"),
        }
    })
}

pub(super) fn write(writer: &mut impl Write, contents: &Contents) -> Result<()> {
    put(writer, (FILE_MAGIC, 0u64, contents.arrays.len() as u64))?;
    contents.arrays.iter().try_for_each(|array| write_array(writer, array))?;
    put(writer, &contents.names)
}

fn put_shape(writer: &mut impl Write, shape: &Shape) -> Result<()> {
    let lengths: &[usize] = if shape.rank() == 0 { &[1] } else { shape };
    put(writer, lengths.len() as i32)?;
    lengths.iter().try_for_each(|&length| put(writer, length as i64))
}

/// A sparse array adds the shape of what it stores, and its arrays of indices.
pub fn write_array(writer: &mut impl Write, array: &Value) -> Result<()> {
    let array = array.concrete()?;
    put(writer, (V2, array.storage() as i32))?;
    let (data, indices) = match array.as_sparse() {
        Some(parts) => {
            put_shape(writer, parts.data.shape())?;
            (&parts.data, parts.indptr.iter().chain([&parts.indices]).collect())
        }
        None => (array, Vec::new()),
    };
    put_shape(writer, array.shape())?;
    let (kind, id) = match array.device() {
        Device::Cpu(id) => (CPU, id),
        Device::Gpu(id) => (GPU, id),
    };
    put(writer, (kind, i32::from(id), array.dtype() as i32))?;
    for part in &indices {
        put(writer, part.dtype() as i32)?;
        put_shape(writer, part.shape())?;
    }
    [data]
        .into_iter()
        .chain(indices)
        .try_for_each(|part| part.with_bytes(|bytes| Ok(writer.write_all(bytes)?)))
}

pub(super) fn read(reader: &mut Take<impl Read>) -> Result<Contents> {
    let (_magic, _reserved, count): (u64, u64, u64) = get(reader)?;
    let arrays =
        (0..count).map(|index| read_array(reader).named(format_args!("array {index} of {count}")));
    let (arrays, names): (Vec<_>, Vec<String>) = (arrays.collect::<Result<_>>()?, get(reader)?);
    ensure!(
        names.is_empty() || names.len() == arrays.len(),
        "it has {} arrays but {} names",
        arrays.len(),
        names.len()
    );
    Ok(Contents { arrays, names })
}

/// An array that was saved from a GPU is read into main memory.
pub fn read_array(reader: &mut Take<impl Read>) -> Result<Value> {
    let version: u32 = get(reader)?;
    let code = if matches!(version, V2 | V3) { get(reader)? } else { Storage::Dense as i32 };
    let Some(storage) = Storage::ALL.into_iter().find(|&storage| storage as i32 == code) else {
        bail!("its storage has the unknown code {code}")
    };
    let stored = (storage != Storage::Dense).then(|| get_shape(reader)).transpose()?;
    let versioned = matches!(version, V1 | V2 | V3);
    let rank = if versioned { get::<i32>(reader)? } else { version as i32 };
    if rank == if version == V3 { -1 } else { 0 } {
        // MXNet's array that was never given a shape.
        return Ok(Value::constant(Spec::new([0], DType::F32, Device::HOST), 0));
    }
    let shape =
        get_lengths(
            rank,
            || if versioned { get(reader) } else { get::<u32>(reader).map(i64::from) },
        )?;
    let ((kind, id), dtype): ((i32, i32), _) = (get(reader)?, get_dtype(reader)?);
    let device = if kind == CPU && (0..1 << 15).contains(&id) {
        Device::Cpu(id as u16)
    } else {
        Device::HOST
    };
    let Some(stored) = stored else { return get_elements(reader, dtype, shape)?.to_device(device) };

    // The storage's code is also its number of index arrays.
    let described = (0..code)
        .map(|_| Ok((get_dtype(reader)?, get_shape(reader)?)))
        .collect::<Result<Vec<_>>>()?;
    let data = get_elements(reader, dtype, stored)?.to_device(device)?;
    let indices = described
        .into_iter()
        .map(|(dtype, shape)| get_elements(reader, dtype, shape)?.cast(DType::I64));
    match &indices.collect::<Result<Vec<_>>>()?[..] {
        // With nothing stored, MXNet may leave the other parts unset.
        _ if data.size() == 0 && shape.first() <= Some(&MOST_EMPTY_ROWS) => {
            Value::constant(data.spec().with_shape(shape), 0).to_storage(storage)
        }
        [indptr, indices] => sparse::csr_matrix(&data, indices, indptr, shape),
        indices => sparse::row_sparse(&data, &indices[0], shape),
    }
}

fn get_dtype(reader: &mut impl Read) -> Result<DType> {
    let code = get(reader)?;
    DType::from_code(code).ok_or_else(|| error!("its dtype has the unknown code {code}"))
}

fn get_shape(reader: &mut impl Read) -> Result<Shape> {
    get_lengths(get(reader)?, || get(reader))
}

fn get_lengths(rank: i32, mut next: impl FnMut() -> Result<i64>) -> Result<Shape> {
    ensure!(
        (0..=MAX_RANK as i32).contains(&rank),
        "it claims {rank} axes; the limit is {MAX_RANK}"
    );
    Shape::try_from(&(0..rank).map(|_| next()).collect::<Result<Vec<_>>>()?[..])
}

fn get_elements(reader: &mut Take<impl Read>, dtype: DType, shape: Shape) -> Result<Value> {
    Stored::As(dtype).read(reader, shape, false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_older_versions_are_read() {
        let (mut v1, mut unversioned) = (Vec::new(), Vec::new());
        put(&mut v1, (V1, 1i32, 2i64, GPU, 7i32, DType::I32 as i32, [5i32, 6])).unwrap();
        put(&mut unversioned, (1u32, 2u32, CPU, 0i32, DType::I32 as i32, [5i32, 6])).unwrap();
        for bytes in [v1, unversioned] {
            let array = read_array(&mut bytes.take(bytes.len() as u64)).unwrap();
            assert_eq!(
                (array.device(), array.to_scalars().unwrap()),
                (Device::HOST, vec![5.into(), 6.into()])
            );
        }
    }
}
