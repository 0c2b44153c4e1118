//! The results file: a header, then one line of JSON for each finished game.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const VERSION: u32 = 1;

/// One finished game. Players are numbered 0 (the first engine) and 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    /// Games `2n` and `2n + 1` are a pair; the first engine has Red in the even one.
    pub number: usize,
    pub winner: Option<usize>,
    pub reason: String,
    pub efforts: [Effort; 2],
    pub moves: String,
    /// The last move as its engine wrote it, which shows an illegal one.
    pub last_answer: Option<String>,
}

/// What a player's searches add up to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effort {
    pub moves: u64,
    pub depth: u64,
    pub nodes: u64,
    pub micros: u64,
    pub longest_ms: u64,
}

impl Effort {
    pub fn add(&mut self, other: &Self) {
        self.moves += other.moves;
        self.depth += other.depth;
        self.nodes += other.nodes;
        self.micros += other.micros;
        self.longest_ms = self.longest_ms.max(other.longest_ms);
    }
}

pub struct ResultsFile(File);

impl ResultsFile {
    /// Opens or creates the file and reads its games, which must have been played under `settings`.
    pub fn open(path: &Path, settings: &impl Serialize) -> Result<(Self, Vec<GameRecord>)> {
        let header = json!({ "version": VERSION, "settings": settings });
        Self::resume(path, &header).with_context(|| format!("cannot use {}", path.display()))
    }

    pub fn append(&mut self, entry: &impl Serialize) -> Result<()> {
        Ok(self.0.write_all((serde_json::to_string(entry)? + "\n").as_bytes())?)
    }

    fn resume(path: &Path, header: &Value) -> Result<(Self, Vec<GameRecord>)> {
        let mut file = Self(OpenOptions::new().read(true).append(true).create(true).open(path)?);
        let mut text = String::new();
        file.0.read_to_string(&mut text)?;
        if text.is_empty() {
            file.append(header)?;
            return Ok((file, Vec::new()));
        }
        // An interrupted run may have left half a line; that game is played again.
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        let mut lines = whole.lines();
        let found: Value =
            serde_json::from_str(lines.next().unwrap_or("")).context("it is not a results file")?;
        ensure!(found == *header, "it holds a match with other settings: {found}");
        let games =
            lines.map(serde_json::from_str).collect::<Result<_, _>>().context("a game in it is damaged")?;
        file.0.set_len(whole.len() as u64)?;
        Ok((file, games))
    }
}
