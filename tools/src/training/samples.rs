//! The quiet positions of a set of games, each with the value to learn.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use chuhe::board::{Color, Position};
use chuhe::rules::GameResult;

use super::shard::{self, PlayedGame, Ply};
use crate::master_games;

/// An advantage of this many centipawns gives odds of e to 1 on the score.
pub const CENTIPAWNS_PER_LOGIT: f32 = 200.0;
/// One game in so many is held out.
const HELD_OUT: usize = 40;
/// Scores beyond this are mates and verdicts of the repetition rules.
const LARGEST_SCORE: i16 = 6000;
/// The first plies of master games repeat endlessly and say little about the result.
const BOOK_PLIES: usize = 10;

/// The expected score of an advantage in centipawns.
pub fn expectation(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

/// Where the games come from.
#[derive(clap::Args)]
pub struct Sources {
    /// Self-play shards, or folders of them
    pub shards: Vec<PathBuf>,
    /// Master games, which teach by their results alone
    #[arg(long)]
    pub masters: Option<PathBuf>,
    /// The share of a target that is the game's result; the rest is the search's score
    #[arg(long, default_value_t = 0.25)]
    pub result_share: f32,
}

/// Samples to learn from, and those of whole other games to test on.
pub struct Split<T> {
    pub training: Vec<T>,
    pub validation: Vec<T>,
}

impl Sources {
    /// Encodes every quiet position with the side to move's expected score.
    pub fn load<T>(&self, mut encode: impl FnMut(&Position, f32) -> T) -> Result<Split<T>> {
        let mut split = Split { training: Vec::new(), validation: Vec::new() };
        let mut add = |games: Vec<PlayedGame>, needs_score| {
            for (index, game) in games.iter().enumerate() {
                let samples = if index % HELD_OUT == 0 { &mut split.validation } else { &mut split.training };
                self.walk(game, needs_score, |position, target| samples.push(encode(position, target)));
            }
        };
        for path in shard::find(&self.shards)? {
            add(shard::read(&path)?, true);
        }
        if let Some(path) = &self.masters {
            add(master_games::read(path, usize::MAX)?.into_iter().filter_map(finished).collect(), false);
        }
        ensure!(
            !split.training.is_empty() && !split.validation.is_empty(),
            "there are too few games to learn from"
        );
        Ok(split)
    }

    fn walk(&self, game: &PlayedGame, needs_score: bool, mut visit: impl FnMut(&Position, f32)) {
        let mut position = Position::start();
        for (number, &Ply { mv, score }) in game.plies.iter().enumerate() {
            let red_result = f32::from(game.red_half_points) / 2.0;
            let result = if position.side() == Color::Red { red_result } else { 1.0 - red_result };
            let target = match score {
                Some(score) => (score.abs() < LARGEST_SCORE).then(|| {
                    self.result_share * result + (1.0 - self.result_share) * expectation(score.into())
                }),
                None => (!needs_score && number >= BOOK_PLIES).then_some(result),
            };
            if let Some(target) = target.filter(|_| !mv.is_capture() && !position.in_check()) {
                visit(&position, target);
            }
            position.make(mv);
        }
    }
}

fn finished(game: master_games::MasterGame) -> Option<PlayedGame> {
    let red_half_points = match game.result {
        GameResult::RedWins => 2,
        GameResult::Draw => 1,
        GameResult::BlackWins => 0,
        GameResult::Ongoing => return None,
    };
    Some(PlayedGame {
        red_half_points,
        plies: game.moves.into_iter().map(|mv| Ply { mv, score: None }).collect(),
    })
}
