//! Self-play games on disk. Each shard stands alone, so more machines just mean more files.
//!
//! A shard is `CHSP`, a version byte, its games, and a checksum. A game starts from the opening position
//! and is a result byte (Red's half points, or 3 if it is unfinished), a 16-bit count of plies, and four bytes for each ply: origin,
//! destination and a 16-bit score. Numbers are little-endian.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chuhe::board::{Move, Position, Square};
use chuhe::checksum::{seal, unseal};

use crate::files::write_whole;

const HEADER: &[u8] = b"CHSP\x01";
/// Stands for the score of a move that no search chose.
const UNSCORED: i16 = i16::MIN;
const UNFINISHED: u8 = 3;

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub mv: Move,
    /// The search's value before the move, for the mover; `None` for a move of the opening.
    pub score: Option<i16>,
}

impl Ply {
    /// Whether the move, played in `position`, neither captures nor answers a check.
    pub fn is_quiet(self, position: &Position) -> bool {
        !self.mv.is_capture() && !position.in_check()
    }
}

/// A game from the opening position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    /// 2 if Red won, 1 for a draw, 0 if Black won; `None` if the game is unfinished.
    pub red_half_points: Option<u8>,
    pub plies: Vec<Ply>,
}

impl PlayedGame {
    /// Whether no move has a score, as in a game between masters.
    pub fn is_unscored(&self) -> bool {
        self.plies.iter().all(|ply| ply.score.is_none())
    }

    /// Each ply's score as Red sees it.
    pub fn red_scores(&self) -> impl DoubleEndedIterator<Item = Option<f32>> + ExactSizeIterator {
        self.plies
            .iter()
            .enumerate()
            .map(|(number, ply)| Some(f32::from(ply.score?) * [1.0, -1.0][number % 2]))
    }

    /// Visits each ply with its number, from 0, and the position before it.
    pub fn replay(&self, mut visit: impl FnMut(usize, &Position, Ply)) {
        let mut position = Position::start();
        for (number, &ply) in self.plies.iter().enumerate() {
            visit(number, &position, ply);
            position.make(ply.mv);
        }
    }
}

/// Writes a shard; it appears whole or not at all.
pub fn write(path: &Path, games: &[PlayedGame]) -> Result<()> {
    let mut bytes = HEADER.to_vec();
    for game in games {
        bytes.push(game.red_half_points.unwrap_or(UNFINISHED));
        bytes.extend(u16::try_from(game.plies.len())?.to_le_bytes());
        for ply in &game.plies {
            bytes.extend([ply.mv.from().index() as u8, ply.mv.to().index() as u8]);
            bytes.extend(ply.score.unwrap_or(UNSCORED).to_le_bytes());
        }
    }
    write_whole(path, &seal(bytes))
}

/// Reads a shard, checking every move.
pub fn read(path: &Path) -> Result<Vec<PlayedGame>> {
    let games = fs::read(path).map_err(Into::into).and_then(|bytes| parse(&bytes));
    games.with_context(|| format!("cannot read the shard {}", path.display()))
}

/// The shards among `paths`, with each folder standing for the `.shard` files in it, in name order.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut shards = Vec::new();
    for path in paths {
        if !path.is_dir() {
            shards.push(path.clone());
            continue;
        }
        let mut inside: Vec<_> = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        inside.retain(|file| file.extension().is_some_and(|extension| extension == "shard"));
        inside.sort();
        shards.extend(inside);
    }
    Ok(shards)
}

fn parse(bytes: &[u8]) -> Result<Vec<PlayedGame>> {
    ensure!(bytes.starts_with(HEADER), "it is not a shard of format version 1");
    let mut rest = unseal(bytes).and_then(|whole| whole.get(HEADER.len()..)).context("it is damaged")?;
    let mut games = Vec::new();
    while let Some((&[result, low, high], after)) = rest.split_first_chunk() {
        let length = 4 * usize::from(u16::from_le_bytes([low, high]));
        let (plies, after) = after.split_at_checked(length).context("a game is cut short")?;
        let red_half_points = (result != UNFINISHED).then_some(result);
        games.push(PlayedGame { red_half_points, plies: parse_plies(plies.as_chunks().0)? });
        rest = after;
    }
    Ok(games)
}

fn parse_plies(plies: &[[u8; 4]]) -> Result<Vec<Ply>> {
    let mut position = Position::start();
    let square = |index: u8| Square::all().nth(index.into());
    let play = |&[from, to, low, high]: &[u8; 4]| {
        let mv = square(from).zip(square(to)).and_then(|(from, to)| position.find_move(from, to));
        let mv = mv.filter(|&mv| position.is_legal(mv)).context("a move is illegal")?;
        position.make(mv);
        Ok(Ply { mv, score: Some(i16::from_le_bytes([low, high])).filter(|&score| score != UNSCORED) })
    };
    plies.iter().map(play).collect()
}
