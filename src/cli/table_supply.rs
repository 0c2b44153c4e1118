//! Keeps the native engine supplied with the tables near its position, from a thread of its own.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::table_files;
use crate::board::Position;
use crate::engine::Engine;
use crate::tablebase::{Material, Tablebases, nearby};

/// Tables that are no longer near are dropped beyond this many bytes.
const MEMORY: u64 = 256 << 20;

/// Files this small are read at once, in a few milliseconds, so that even the shortest search has them.
const INSTANT_BYTES: u64 = 4 << 20;

#[derive(Default)]
struct Shared {
    /// Each after those it depends on.
    wanted: Vec<Material>,
    tables: Tablebases,
    working: bool,
}

impl Shared {
    fn missing(&self) -> impl Iterator<Item = Material> {
        self.wanted.iter().copied().filter(|&material| self.tables.get(material).is_none())
    }
}

#[derive(Clone, Default)]
pub struct TableSupply {
    shared: Arc<Mutex<Shared>>,
    /// The key of the position that the tables were chosen for.
    followed: Option<u64>,
}

impl TableSupply {
    /// Follows the engine's position, and hands over the tables that are ready. Never waits for one.
    pub fn serve(&mut self, engine: &mut Engine) {
        let position = Some(engine.game().position()).filter(|_| engine.knows_endings(None));
        if self.followed != position.map(Position::key) {
            self.followed = position.map(Position::key);
            let wanted = position.map(wanted_at).unwrap_or_default();
            engine.make_room_for_tables(&wanted, MEMORY);
            self.want(wanted);
        }
        let shared = self.lock();
        for table in shared.wanted.iter().filter_map(|&material| shared.tables.get(material)) {
            if engine.tablebases().get(table.material()).is_none() {
                engine.add_table(Arc::clone(table));
            }
        }
    }

    fn want(&self, wanted: Vec<Material>) {
        let mut shared = self.lock();
        shared.tables.make_room(&wanted, MEMORY);
        shared.wanted = wanted;
        let missing: Vec<_> = shared.missing().collect();
        if missing.iter().map(|material| material.bytes()).sum::<u64>() <= INSTANT_BYTES {
            missing
                .into_iter()
                .filter_map(table_files::read)
                .for_each(|table| shared.tables.insert(table.into()));
        }
        if !shared.working && shared.missing().next().is_some() {
            shared.working = true;
            let supply = self.clone();
            thread::spawn(move || supply.work());
        }
    }

    fn work(&self) {
        while let Some((material, tables)) = self.next_job() {
            let still_wanted = |_| self.lock().wanted.contains(&material);
            match table_files::obtain(material, &tables, still_wanted) {
                Ok(Some(table)) => self.lock().tables.insert(table.into()),
                Err(error) => {
                    eprintln!("chuhe: {error}");
                    self.lock().wanted.clear();
                }
                Ok(None) => {}
            }
        }
    }

    fn next_job(&self) -> Option<(Material, Tablebases)> {
        let mut shared = self.lock();
        let next = shared.missing().next();
        shared.working = next.is_some();
        Some((next?, shared.tables.clone()))
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A large table is used if `chuhe tablebase` has made it, but a game never starts minutes of work unasked.
fn wanted_at(position: &Position) -> Vec<Material> {
    let stored = Material::of(position).filter(|&material| table_files::exists(material));
    stored.map_or_else(|| nearby(position), Material::plan)
}
