//! The quiet positions of a set of games, each with the value to learn.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use chuhe::board::{Color, Position};
use chuhe::eval::{FULL_SCALE, scale};
use chuhe::rules::GameResult;
use rayon::prelude::*;

use super::shard::{self, PlayedGame, Ply};
use crate::master_games;

/// An advantage of this many centipawns gives odds of e to 1 on the score.
const CENTIPAWNS_PER_LOGIT: f32 = 200.0;
/// One game in so many is held out.
const HELD_OUT: usize = 40;
/// Scores beyond this are mates and verdicts of the repetition rules.
const LARGEST_SCORE: i16 = 6000;
/// The first plies of master games repeat endlessly and say little about the result.
pub const BOOK_PLIES: usize = 10;

/// The expected score of an advantage in centipawns.
pub fn expectation(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

/// Red's score in a game. In an unfinished one it is what the two sides' last searches expected.
pub fn red_result(game: &PlayedGame) -> f32 {
    match game.red_half_points {
        Some(half_points) => f32::from(half_points) / 2.0,
        None => expectation(game.red_scores().rev().flatten().take(2).sum::<f32>() / 2.0),
    }
}

/// The evaluation's discount for drawish material: if the side to move leads, and if it trails.
#[derive(Clone, Copy)]
pub struct Discounts([u8; 2]);

impl Discounts {
    pub fn of(position: &Position) -> Self {
        Self([position.side(), !position.side()].map(|leader| scale(position, leader) as u8))
    }

    /// The expected score of an undiscounted value, and its slope in that value.
    pub fn predict(self, centipawns: f32) -> (f32, f32) {
        let discount = f32::from(self.0[usize::from(centipawns <= 0.0)]) / FULL_SCALE as f32;
        let expected = expectation(centipawns * discount);
        (expected, expected * (1.0 - expected) * discount / CENTIPAWNS_PER_LOGIT)
    }
}

/// Where the games come from.
#[derive(clap::Args)]
pub struct Sources {
    /// Self-play shards, or folders of them
    pub shards: Vec<PathBuf>,
    /// Master games, which teach by their results, and the network also by their moves
    #[arg(long)]
    pub masters: Option<PathBuf>,
    /// Shards to test on, in place of one game in 40
    #[arg(long)]
    pub validation: Vec<PathBuf>,
    /// The share of a target that is the game's result; the rest comes from the searches' scores
    #[arg(long, default_value_t = 0.1)]
    pub result_share: f32,
    /// How much each ply's score counts beside the one before it; 0 uses only the position's own
    #[arg(long, default_value_t = 0.8)]
    pub lambda: f32,
}

/// What to learn from, and what comes from whole other games and is only tested on.
pub struct Split<T> {
    pub training: Vec<T>,
    pub validation: Vec<T>,
}

impl Sources {
    /// Reads every game.
    pub fn games(&self) -> Result<Split<PlayedGame>> {
        for (flag, share) in [("--result-share", self.result_share), ("--lambda", self.lambda)] {
            ensure!((0.0..=1.0).contains(&share), "{flag} must be from 0 to 1");
        }
        let read = |paths| -> Result<Vec<_>> {
            shard::find(paths)?.par_iter().map(|path| shard::read(path)).collect()
        };
        let mut files = read(&self.shards)?;
        if let Some(path) = &self.masters {
            files.push(master_games::read(path, usize::MAX)?.into_iter().filter_map(finished).collect());
        }
        let mut split = Split { training: Vec::new(), validation: read(&self.validation)?.concat() };
        for (index, game) in files.into_iter().flat_map(|games| games.into_iter().enumerate()) {
            let held = index % HELD_OUT == 0 && self.validation.is_empty();
            if held { &mut split.validation } else { &mut split.training }.push(game);
        }
        ensure!(!split.training.is_empty(), "there are too few games to learn from");
        ensure!(!split.validation.is_empty(), "--validation names no games");
        Ok(split)
    }

    /// Encodes every quiet position of `games` with the side to move's expected score.
    pub fn samples<T: Send>(
        &self,
        games: &Split<PlayedGame>,
        encode: impl Fn(&Position, f32) -> T + Sync,
    ) -> Split<T> {
        let of_game = |game| {
            let mut samples = Vec::new();
            self.walk(game, |position, target| samples.push(encode(position, target)));
            samples
        };
        let [training, validation] = [&games.training, &games.validation]
            .map(|games| games.par_iter().flat_map_iter(of_game).collect());
        Split { training, validation }
    }

    /// Visits one game's quiet positions, each with the side to move's expected score.
    pub fn walk(&self, game: &PlayedGame, mut visit: impl FnMut(&Position, f32)) {
        let by_masters = game.is_unscored();
        let red_targets = self.red_targets(game);
        game.replay(|number, position, ply| {
            let wanted =
                ply.score.map_or(by_masters && number >= BOOK_PLIES, |score| score.abs() < LARGEST_SCORE);
            if wanted && ply.is_quiet(position) {
                let target = red_targets[number];
                visit(position, if position.side() == Color::Red { target } else { 1.0 - target });
            }
        });
    }

    /// Red's expected score before each ply: a mean of the scores from there on, in which later ones count
    /// for less and the result stands for all after the end. The next moves show what a search missed, with far
    /// less noise than the result alone.
    fn red_targets(&self, game: &PlayedGame) -> Vec<f32> {
        let result = red_result(game);
        let (mut targets, mut outlook) = (vec![0.0; game.plies.len()], result);
        for (number, red_score) in game.red_scores().enumerate().rev() {
            if let Some(red_score) = red_score {
                outlook += (1.0 - self.lambda) * (expectation(red_score) - outlook);
            }
            targets[number] = outlook + self.result_share * (result - outlook);
        }
        targets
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
        red_half_points: Some(red_half_points),
        plies: game.moves.into_iter().map(|mv| Ply { mv, score: None }).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_looks_ahead_to_later_scores_and_the_result() {
        let mv = Position::start().legal_moves()[0];
        let plies = [Some(0), None, Some(0), Some(30_000)].map(|score| Ply { mv, score }).to_vec();
        let game = PlayedGame { red_half_points: Some(2), plies };
        let targets = |lambda, result_share| {
            Sources { shards: Vec::new(), masters: None, validation: Vec::new(), result_share, lambda }
                .red_targets(&game)
        };
        assert_eq!(targets(0.0, 0.0), [0.5, 0.5, 0.5, 0.0]);
        assert_eq!(targets(0.0, 0.5), [0.75, 0.75, 0.75, 0.5]);
        assert_eq!(targets(1.0, 0.0), [1.0; 4]);
        assert_eq!(targets(0.75, 0.0), [0.640625, 0.6875, 0.6875, 0.75]);
    }
}
