//! Writing files so that an interrupted tool leaves no half of one.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Writes beside `path`, then renames into place.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_added_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
