//! Endgame tables as files in the user's folder. They are only a cache: trouble with one is reported, and the
//! table is made again.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use super::home::{self, file_error};
use crate::error::Result;
use crate::tablebase::{FORMAT_VERSION, Generator, Material, Table, Tablebases};

/// With the format in its name, another release's file is neither read nor overwritten.
fn path(material: Material) -> Result<PathBuf> {
    Ok(home::folder()?.join("tables").join(format!("{material}.v{FORMAT_VERSION}.tb")))
}

/// Whether `material` has a file, sound or not.
pub fn exists(material: Material) -> bool {
    path(material).is_ok_and(|path| path.is_file())
}

/// The table in the file of `material`. A damaged file is reported and removed.
pub fn read(material: Material) -> Option<Table> {
    let path = path(material).ok()?;
    let table = match fs::read(&path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return None,
        bytes => {
            bytes.map_err(file_error("read", &path)).and_then(|bytes| Table::from_bytes(material, bytes))
        }
    };
    let complain = |error: &_| {
        eprintln!("chuhe: {}: {error}; making it again", path.display());
        let _ = fs::remove_file(&path);
    };
    table.inspect_err(complain).ok()
}

/// Reads the table of `material`, or makes and stores it. `go_on` hears the progress, and can give the work up.
pub fn obtain(
    material: Material,
    tables: &Tablebases,
    mut go_on: impl FnMut(f32) -> bool,
) -> Result<Option<Table>> {
    if let Some(table) = read(material) {
        return Ok(Some(table));
    }
    let mut generator = Generator::new(material, tables)?;
    while generator.step() {
        if !go_on(generator.progress()) {
            return Ok(None);
        }
    }
    let table = generator.finish();
    if let Err(error) = write(&table) {
        eprintln!("chuhe: the table {material} is not kept: {error}");
    }
    Ok(Some(table))
}

fn write(table: &Table) -> Result<()> {
    let path = path(table.material())?;
    let folder = path.parent().expect("a table has a folder");
    fs::create_dir_all(folder).map_err(file_error("create", folder))?;
    home::write_whole(&path, table.bytes())
}
