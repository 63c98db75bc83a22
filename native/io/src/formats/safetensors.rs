//! `.safetensors`: a JSON header, and then each array's elements with no gap.

use super::Contents;
use super::elements::{Stored, header, number};
use magnetite_core::DType::*;
use magnetite_core::{Named, Result, ensure, error};
use safetensors::tensor::{Dtype, Metadata, TensorInfo};
use std::cmp::Reverse;
use std::io::{Read, Take, Write};

/// The format's own limit.
const MOST_HEADER_BYTES: u64 = 100_000_000;

const DTYPES: [(Dtype, Stored); 16] = [
    (Dtype::F32, Stored::As(F32)),
    (Dtype::F64, Stored::As(F64)),
    (Dtype::F16, Stored::As(F16)),
    (Dtype::BF16, Stored::As(BF16)),
    (Dtype::U8, Stored::As(U8)),
    (Dtype::I8, Stored::As(I8)),
    (Dtype::I32, Stored::As(I32)),
    (Dtype::I64, Stored::As(I64)),
    (Dtype::BOOL, Stored::As(Bool)),
    (Dtype::I16, Stored::I16),
    (Dtype::U16, Stored::U16),
    (Dtype::U32, Stored::U32),
    (Dtype::U64, Stored::U64),
    (Dtype::F8_E5M2, Stored::F8_E5M2),
    (Dtype::F8_E4M3, Stored::F8_E4M3),
    (Dtype::F8_E8M0, Stored::F8_E8M0),
];

pub fn read(reader: &mut Take<impl Read>) -> Result<Contents> {
    let length = number(reader, 8)?;
    let index: Metadata = serde_json::from_slice(&header(reader, length, MOST_HEADER_BYTES)?)
        .map_err(|cause| error!("its safetensors header is wrong: {cause}"))?;
    let (claimed, left) = (index.data_len(), reader.limit());
    ensure!(claimed as u64 == left, "its arrays claim {claimed} bytes, but {left} remain");
    let names = index.offset_keys();
    let arrays = names.iter().map(|name| {
        let TensorInfo { dtype, shape, .. } = index.info(name).expect("it is one of its names");
        let stored = DTYPES.iter().find(|(known, _)| known == dtype);
        let stored = stored.ok_or_else(|| error!("{name}: we do not read its dtype {dtype}"))?.1;
        stored.read(reader, shape[..].into(), false).named(name)
    });
    Ok(Contents { arrays: arrays.collect::<Result<_>>()?, names })
}

pub fn write(writer: &mut impl Write, contents: &Contents) -> Result<()> {
    let mut entries: Vec<_> = contents.entries().collect();
    ensure!(
        entries.iter().all(|(name, _)| name != "__metadata__"),
        "safetensors reserves the name __metadata__"
    );
    // Named arrays go widest first, which aligns them for readers that map the file.
    if !contents.names.is_empty() {
        entries.sort_by_key(|(_, array)| Reverse(array.dtype().width()));
    }
    let mut end = 0;
    let infos = entries.iter().map(|(name, array)| {
        let is_own =
            |(_, stored): &&(_, Stored)| matches!(stored, Stored::As(own) if *own == array.dtype());
        let (dtype, start) = (DTYPES.iter().find(is_own).expect("it has all of ours").0, end);
        end += array.spec().bytes();
        (
            name.clone(),
            TensorInfo { dtype, shape: array.shape().to_vec(), data_offsets: (start, end) },
        )
    });
    let index = Metadata::new(None, infos.collect()).map_err(|cause| error!("{cause}"))?;
    let mut text = serde_json::to_vec(&index).map_err(|cause| error!("{cause}"))?;
    text.resize(text.len().next_multiple_of(8), b' ');
    ensure!(
        text.len() as u64 <= MOST_HEADER_BYTES,
        "the header would be over {MOST_HEADER_BYTES} bytes"
    );
    writer.write_all(&(text.len() as u64).to_le_bytes())?;
    writer.write_all(&text)?;
    entries.iter().try_for_each(|(_, array)| array.with_bytes(|bytes| Ok(writer.write_all(bytes)?)))
}
