//! NumPy's `.npz`: a zip archive of `.npy` files.

use super::{Contents, PICKLES, npy};
use magnetite_core::{Error, Named, Result, Value, ensure, error};
use std::io::{Read, Seek, Write};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// An archive may expand to this many times its size, or to `ANY_ARCHIVE` bytes.
const MOST_GROWTH: u128 = 200;
const ANY_ARCHIVE: u128 = 1 << 30;
/// Deflate cannot do better.
const BEST_COMPRESSION: u64 = 1032;

fn damaged(cause: ZipError) -> Error {
    match cause {
        ZipError::Io(cause) => cause.into(),
        other => error!("{other}"),
    }
}

pub fn read(reader: impl Read + Seek, size: u64) -> Result<Contents> {
    let mut archive = ZipArchive::new(reader).map_err(damaged)?;
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(damaged)?;
        let (name, bytes) = (entry.name().map_err(damaged)?, entry.size());
        ensure!(!name.ends_with(".pkl"), "{PICKLES}");
        let packed = entry.compressed_size().min(size);
        ensure!(
            bytes / BEST_COMPRESSION <= packed,
            "{name} claims {bytes} bytes, which its {packed} cannot hold"
        );
        // The Finder adds these to what it zips.
        if !entry.is_dir() && !name.starts_with("__MACOSX/") {
            entries.push((index, name.into_owned(), bytes));
        }
    }
    let total: u128 = entries.iter().map(|&(.., bytes)| u128::from(bytes)).sum();
    ensure!(
        total <= ANY_ARCHIVE.max(MOST_GROWTH * u128::from(size)),
        "its {size} bytes would expand to {total}, as a zip bomb's do. The limit is {MOST_GROWTH} \
         times the file or 1 GiB; save it without compression."
    );
    let mut contents = Contents { arrays: Vec::new(), names: Vec::new() };
    for (index, name, bytes) in entries {
        let array =
            archive.by_index(index).map_err(damaged).and_then(|entry| read_entry(entry, bytes));
        contents.arrays.push(array.named(&name)?);
        contents.names.push(name.strip_suffix(".npy").unwrap_or(&name).into());
    }
    Ok(contents)
}

fn read_entry(mut entry: impl Read, bytes: u64) -> Result<Value> {
    let array = npy::read(&mut entry.by_ref().take(bytes))?;
    // Reaching the end is what compares the checksum.
    ensure!(entry.read(&mut [0])? == 0, "it goes on after its array");
    Ok(array)
}

pub fn write(writer: &mut (impl Write + Seek), contents: &Contents) -> Result<()> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(writer);
    for (name, array) in contents.entries() {
        let file = format!("{name}.npy");
        ensure!(
            u16::try_from(file.len()).is_ok(),
            "the name {name:.32}... is too long for a zip archive"
        );
        archive.start_file(file, options.large_file(true)).map_err(damaged)?;
        // Left open, the entry would fail again when the archive is dropped, and print that.
        npy::write(&mut archive, array).inspect_err(|_| _ = archive.abort_file()).named(name)?;
    }
    archive.finish().map(drop).map_err(damaged)
}
