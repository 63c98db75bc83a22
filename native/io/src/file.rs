use crate::{Contents, Format};
use magnetite_core::Result;
use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Write};
use std::path::Path;

/// The file's first bytes say what format it is in.
pub fn load(path: &Path) -> Result<Contents> {
    Contents::read(BufReader::new(File::open(path)?))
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
