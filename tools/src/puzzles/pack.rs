//! The puzzle file, and choosing a varied set for it.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The position before the opponent's last move.
    pub fen: String,
    /// That move and then the solution with its replies, in ICCS with spaces between.
    pub moves: String,
    pub difficulty: Difficulty,
    /// A mate's pattern, or else the name of the tactic.
    pub theme: String,
}

#[derive(Deserialize)]
struct Pack {
    version: u32,
    puzzles: Vec<Puzzle>,
}

/// JSON with one puzzle a line.
pub fn write(puzzles: &[Puzzle]) -> Result<String> {
    let lines = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("{{\"version\":{VERSION},\"puzzles\":[\n{}\n]}}\n", lines.join(",\n")))
}

pub fn read(bytes: &[u8]) -> Result<Vec<Puzzle>> {
    let pack: Pack = serde_json::from_slice(bytes)?;
    ensure!(pack.version == VERSION, "it has format version {}, not {VERSION}", pack.version);
    Ok(pack.puzzles)
}

/// Up to `each` different puzzles of each difficulty. Themes take turns, so that the rare ones all get in.
pub fn choose(mut found: Vec<Puzzle>, each: usize, rng: &mut impl Rng) -> Vec<Puzzle> {
    let mut seen = HashSet::new();
    found.retain(|puzzle| seen.insert(puzzle.fen.clone()));
    found.shuffle(rng);
    let mut turns = BTreeMap::new();
    let mut queue: Vec<_> = found
        .into_iter()
        .map(|puzzle| {
            let turn = turns.entry((puzzle.difficulty, puzzle.theme.clone())).or_insert(0);
            *turn += 1;
            (puzzle.difficulty, *turn, puzzle)
        })
        .collect();
    queue.sort_by_key(|&(difficulty, turn, _)| (difficulty, turn));
    let first_of = |grade: &[(_, _, Puzzle)]| {
        let mut puzzles: Vec<_> = grade.iter().take(each).map(|(.., puzzle)| puzzle.clone()).collect();
        puzzles.shuffle(rng);
        puzzles
    };
    queue.chunk_by(|a, b| a.0 == b.0).flat_map(first_of).collect()
}

/// How many there are of each difficulty and theme.
pub fn census(puzzles: &[Puzzle]) -> String {
    let (mut difficulties, mut themes) = (BTreeMap::new(), BTreeMap::new());
    for puzzle in puzzles {
        *difficulties.entry(puzzle.difficulty).or_insert(0) += 1;
        *themes.entry(&puzzle.theme).or_insert(0) += 1;
    }
    format!("{difficulties:?} {themes:?}")
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    fn puzzle(fen: usize, difficulty: Difficulty, theme: &str) -> Puzzle {
        Puzzle { fen: fen.to_string(), moves: String::new(), difficulty, theme: theme.into() }
    }

    #[test]
    fn rare_themes_get_in_and_no_position_comes_twice() {
        let mut found: Vec<_> = (0..50).map(|fen| puzzle(fen, Difficulty::Easy, "capture")).collect();
        found.extend([puzzle(50, Difficulty::Easy, "pin"), puzzle(51, Difficulty::Hard, "fork")]);
        found.push(puzzle(51, Difficulty::Hard, "fork"));
        let chosen = choose(found, 3, &mut Xoshiro256PlusPlus::seed_from_u64(1));
        assert_eq!(census(&chosen), r#"{Easy: 3, Hard: 1} {"capture": 2, "fork": 1, "pin": 1}"#);
        assert_eq!(read(write(&chosen).unwrap().as_bytes()).unwrap(), chosen);
    }

    #[test]
    fn a_later_version_is_refused() {
        assert!(read(br#"{"version":2,"puzzles":[]}"#).unwrap_err().to_string().contains("version 2"));
    }
}
