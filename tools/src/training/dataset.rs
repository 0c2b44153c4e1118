//! What the trainer draws from games: positions with their worth, and choices of move.

use chuhe::board::Position;
use chuhe::eval::classical;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::choices::{Choice, has_winning_capture};
use super::model::Sample;
use super::samples::{BOOK_PLIES, expectation};
use super::shard::PlayedGame;

/// The random moves played from each position of a game, each giving a position to imitate on.
const DETOUR: usize = 3;

/// Beyond this score a search's choice says little, since most moves win or lose alike.
const DECIDED: i16 = 400;

/// Every choice among calm moves in the masters' games, and in the first `searched` games of self-play.
pub fn choices(games: &[PlayedGame], searched: usize) -> Vec<Choice> {
    let of_game = |(index, game): (usize, &PlayedGame)| {
        let (by_masters, mut choices) = (game.is_unscored(), Vec::new());
        if by_masters || index < searched {
            game.replay(|number, position, ply| {
                if number >= BOOK_PLIES && ply.score.map_or(by_masters, |score| score.abs() < DECIDED) {
                    choices.extend(Choice::new(position, ply.mv));
                }
            });
        }
        choices
    };
    games.par_iter().enumerate().flat_map_iter(of_game).collect()
}

/// Gives the quiet positions of a masters' game their static values as scores. A target looks ahead along
/// the game, so the masters' moves then do the work of a search.
pub fn score_statically(game: &mut PlayedGame, evaluate: impl Fn(&Position) -> i32) {
    let mut scores = Vec::new();
    game.replay(|number, position, ply| {
        let quiet = number >= BOOK_PLIES && ply.is_quiet(position);
        scores.push((quiet && !has_winning_capture(position)).then(|| evaluate(position) as i16));
    });
    game.plies.iter_mut().zip(scores).for_each(|(ply, score)| ply.score = score);
}

/// Fresh positions near those of the games, with the classical evaluation's opinion of them.
pub fn detours(games: &[PlayedGame], rng: &mut impl RngExt) -> Vec<Sample> {
    let mut samples = Vec::new();
    for game in games {
        game.replay(|_, position, _| {
            let mut wandered = position.clone();
            for _ in 0..DETOUR {
                let Some(&mv) = wandered.legal_moves().choose(rng) else { break };
                wandered.make(mv);
                if !wandered.in_check() {
                    samples.push(Sample::new(&wandered, expectation(classical(&wandered) as f32)));
                }
            }
        });
    }
    samples
}
