mod elements;
mod npy;
mod npz;
pub mod params;
mod safetensors;

use magnetite_core::{Result, Value, bail};
use std::io::{Read, Seek, SeekFrom, Write};

pub struct Contents {
    pub arrays: Vec<Value>,
    /// One for each array, or none.
    pub names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Params,
    Npy,
    Npz,
    Safetensors,
}

impl Format {
    /// By its extension.
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name {
            "params" => Self::Params,
            "npy" => Self::Npy,
            "npz" => Self::Npz,
            "safetensors" => Self::Safetensors,
            _ => bail!("the format must be params, npy, npz or safetensors, not {name}"),
        })
    }

    /// By a file's first bytes.
    fn of(start: &[u8]) -> Result<Self> {
        let mistake = match start {
            _ if start.starts_with(npy::MAGIC) => return Ok(Self::Npy),
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => return Ok(Self::Npz),
            // A header's length, which may look like any of the marks below.
            [_, _, _, _, _, _, _, 0, b'{', ..] => return Ok(Self::Safetensors),
            _ if start.starts_with(&params::FILE_MAGIC.to_le_bytes()) => return Ok(Self::Params),
            [] => "it is empty",
            [0x80, 2..=5, ..] => PICKLES,
            [0x1f, 0x8b, ..] => "it is compressed with gzip. Decompress it first.",
            _ if start.starts_with(b"version https://") => {
                "it is a Git LFS pointer, not the data. Run `git lfs pull`."
            }
            _ => "it is not a .params, .npy, .npz or .safetensors file",
        };
        bail!("{mistake}")
    }
}

const PICKLES: &str =
    "it holds a Python pickle, which is code and is never loaded. Save plain arrays instead.";

impl Contents {
    pub(crate) fn read(mut reader: impl Read + Seek) -> Result<Self> {
        let mut start = Vec::new();
        reader.by_ref().take(16).read_to_end(&mut start)?;
        let size = reader.seek(SeekFrom::End(0))?;
        reader.rewind()?;
        match Format::of(&start)? {
            Format::Params => params::read(&mut reader.take(size)),
            Format::Npy => {
                Ok(Self { arrays: vec![npy::read(&mut reader.take(size))?], names: Vec::new() })
            }
            Format::Npz => npz::read(reader, size),
            Format::Safetensors => safetensors::read(&mut reader.take(size)),
        }
    }

    pub(crate) fn write(&self, writer: &mut (impl Write + Seek), format: Format) -> Result<()> {
        match (format, &self.arrays[..]) {
            (Format::Params, _) => params::write(writer, self),
            (Format::Npy, [array]) => npy::write(writer, array),
            (Format::Npy, all) => {
                bail!("an .npy file holds one array, not {}. Use .npz.", all.len())
            }
            (Format::Npz, _) => npz::write(writer, self),
            (Format::Safetensors, _) => safetensors::write(writer, self),
        }
    }

    /// For the formats that need names, unnamed arrays go by their positions.
    fn entries(&self) -> impl Iterator<Item = (String, &Value)> {
        let name = |index: usize| self.names.get(index).cloned().unwrap_or(index.to_string());
        self.arrays.iter().enumerate().map(move |(index, array)| (name(index), array))
    }
}

#[cfg(test)]
mod tests;
