//! Where the native program keeps the user's data.

use std::env::var_os;
use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// `$CHUHE_HOME`, or else `chuhe` in the platform's folder for a user's data. It may not exist yet.
pub fn folder() -> Result<PathBuf> {
    let chosen = var_os("CHUHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("chuhe")));
    folder.ok_or_else(|| Error::new("no-home", "there is no folder for the user's data; set CHUHE_HOME"))
}

/// Writes beside `path` and renames, so that no other program sees half a file.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension(format!("{}.new", std::process::id()));
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.map_err(file_error("write", path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// For `map_err`: says what could not be done to which file, as in "cannot read x: not found".
pub fn file_error(action: &str, path: &Path) -> impl FnOnce(std::io::Error) -> Error {
    move |error| Error::new("file", format!("cannot {action} {}: {error}", path.display()))
}
