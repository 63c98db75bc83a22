use crate::{Contents, Format};
use magnetite_core::Result;
use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The fewest bytes that are worth a thread's while.
#[cfg(unix)]
const PART: usize = 128 << 10;

/// The file's first bytes say what format it is in.
pub fn load(path: &Path) -> Result<Contents> {
    Contents::read(BufReader::new(SharedReads(File::open(path)?)))
}

/// Shares a long read among threads. Its time goes to clearing and filling fresh pages.
struct SharedReads(File);

impl Read for SharedReads {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        if buffer.len() >= 4 * PART {
            use magnetite_core::backends::try_for_chunks;
            use std::os::unix::fs::FileExt;

            let position = self.0.stream_position()?;
            let length = self.0.metadata()?.len().saturating_sub(position).min(buffer.len() as u64);
            let part = (length as usize / 16).clamp(PART, 64 * PART);
            try_for_chunks(&mut buffer[..length as usize], part, |start, part| {
                Ok(self.0.read_exact_at(part, position + start as u64)?)
            })
            .map_err(io::Error::other)?;
            self.0.seek(SeekFrom::Start(position + length))?;
            return Ok(length as usize);
        }
        self.0.read(buffer)
    }
}

impl Seek for SharedReads {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

pub fn save(path: &Path, format: Format, contents: &Contents) -> Result<()> {
    replace(path, |writer| contents.write(writer, format))
}

/// Writes beside the file and then renames, so that a failure leaves the old file whole.
fn replace(path: &Path, write: impl FnOnce(&mut BufWriter<&File>) -> Result<()>) -> Result<()> {
    // A link keeps pointing where it did.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // Created as any file is, not privately as temporary files are.
    let create = |draft: &Path| File::create_new(draft);
    let draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    let mut writer = BufWriter::new(draft.as_file());
    write(&mut writer)?;
    writer.flush()?;
    drop(writer);
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
