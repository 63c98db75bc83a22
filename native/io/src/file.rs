use crate::params::{self, Contents};
use magnetite_core::{Named, Result};
use std::fs::{self, File};
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::Path;

pub fn load(path: &Path) -> Result<Contents> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        params::read(&mut BufReader::new(file).take(size))
    };
    read().named(path.display())
}

pub fn save(path: &Path, contents: &Contents) -> Result<()> {
    replace(path, |writer| params::write(writer, contents)).named(path.display())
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
