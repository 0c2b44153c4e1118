//! The engine against itself, from varied openings.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chuhe::board::{Color, Move, Position};
use chuhe::engine::{Engine, Limits};
use chuhe::rules::Game;
use indicatif::ProgressBar;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::shard::{self, PlayedGame, Ply};
use super::spsa::Spsa;
use super::trial_log::log_line;
use super::trials::{self, Trials};
use crate::files::write_whole;
use crate::master_games::{self, MasterGame};
use crate::progress;

/// An opening that one side has already won teaches little.
const LOPSIDED: i32 = 450;
/// A game is over once the score has stayed beyond `WON`, or within `LEVEL`, for so many plies.
const WON: (i32, usize) = (1200, 4);
const LEVEL: (i32, usize) = (15, 14);
/// A level score ends no game before this ply.
const EARLIEST_DRAW: usize = 70;
/// Shorter than the usual limit, since shuffling gives the same position over and over.
const MOVE_LIMIT: u32 = 60;

/// Plays games and writes them as shards. Shards that exist are kept, so a second run carries on.
#[derive(clap::Parser)]
pub struct SelfPlay {
    /// The folder for the shards
    #[arg(long)]
    pub out: PathBuf,
    /// Give each machine or process its own; it is part of each file's name
    #[arg(long, default_value_t = 1)]
    pub seed: u32,
    #[arg(long, default_value_t = 100)]
    pub shards: u32,
    /// Games in each shard
    #[arg(long, default_value_t = 250)]
    pub games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 3000)]
    pub nodes: u64,
    /// Leaves a game unfinished after so many searched plies. That gives more middlegames for the time
    #[arg(long, value_parser = clap::value_parser!(u16).range(4..))]
    pub plies: Option<u16>,
    /// Master games whose beginnings serve as openings [default: random moves only]
    #[arg(long)]
    pub openings: Option<PathBuf>,
    /// The network to play with [default: the classical evaluation]. Several play each other, as a trial
    #[arg(long)]
    pub network: Vec<PathBuf>,
    /// Lines of `PARAM FIRST SECOND PERCENT`: in that share of the games one side has each value. Needs the
    /// `trials` feature
    #[arg(long)]
    pub trials: Option<PathBuf>,
    /// Tunes the trials' parameters: each pair of values moves this share of its width for each point gained
    #[arg(long, value_name = "RATE", requires = "trials")]
    pub spsa: Option<f64>,
}

impl SelfPlay {
    pub fn run(&self) -> Result<()> {
        ensure!(
            self.spsa.is_none_or(|rate| rate > 0.0 && rate <= 1.0),
            "--spsa must be above 0 and at most 1"
        );
        fs::create_dir_all(&self.out).with_context(|| format!("cannot create {}", self.out.display()))?;
        let masters =
            self.openings.as_deref().map_or(Ok(Vec::new()), |path| master_games::read(path, 120))?;
        let trials = Trials::read(self.trials.as_deref(), &self.network)?;
        let mut engines = trials.engines();
        let bar = progress::bar(u64::from(self.shards) * u64::from(self.games), "games");
        let (mut logs, mut kept, mut spsa) = (String::new(), 0, Spsa::new(self.spsa.unwrap_or_default()));
        for number in 0..self.shards {
            let path = self.out.join(format!("{}-{number:05}.shard", self.seed));
            if path.exists() {
                kept += 1;
            } else {
                let (games, log) = self.play_shard(number, &masters, (&trials, &spsa), &mut engines, &bar)?;
                if !trials.is_empty() {
                    write_whole(&path.with_extension("trials"), log.as_bytes())?;
                }
                shard::write(&path, &games)?;
            }
            bar.set_position(u64::from(number + 1) * u64::from(self.games));
            let log = fs::read_to_string(path.with_extension("trials")).unwrap_or_default();
            spsa.learn(&log)?;
            logs += &log;
        }
        bar.finish();
        if kept > 0 {
            eprintln!("{kept} shards were there already, and count as they were played");
        }
        if self.spsa.is_some() {
            trials
                .values(&spsa)
                .for_each(|(param, [first, second])| println!("{param} = {},", first.midpoint(second)));
        } else {
            print!("{}", trials::findings(&logs)?);
        }
        Ok(())
    }

    /// One shard's games, which follow from the seed and its number, and their log of trials.
    fn play_shard(
        &self,
        number: u32,
        masters: &[MasterGame],
        (trials, spsa): (&Trials, &Spsa),
        engines: &mut [Engine],
        bar: &ProgressBar,
    ) -> Result<(Vec<PlayedGame>, String)> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(u64::from(self.seed) << 32 | u64::from(number));
        engines.iter_mut().for_each(Engine::new_game);
        let (mut games, mut log) = (Vec::new(), String::new());
        while games.len() < self.games as usize {
            let dealt = trials.deal(engines, spsa, &mut rng)?;
            let Some(game) = self.play(engines, &opening(masters, &mut rng)) else { continue };
            if !trials.is_empty() {
                log += &log_line(&game, &dealt);
            }
            games.push(game);
            bar.inc(1);
        }
        Ok((games, log))
    }

    /// Plays on from an opening, unless that is over or lopsided.
    fn play(&self, engines: &mut [Engine], opening: &[Move]) -> Option<PlayedGame> {
        let mut game = Game::from_position(Position::start());
        opening.iter().try_for_each(|&mv| game.play(mv)).ok()?;
        game.set_move_limit(MOVE_LIMIT);
        game.ensure_ongoing().ok()?;
        let mut plies: Vec<_> = opening.iter().map(|&mv| Ply { mv, score: None }).collect();
        let mut red_scores = Vec::new();
        let result = loop {
            let engine = &mut engines[game.position().side().index() % engines.len()];
            engine.set_game(game.clone());
            let report = engine.search(Limits::nodes(self.nodes));
            let (mv, score) = (report.best?, report.score()?.value());
            if red_scores.is_empty() && score.abs() > LOPSIDED {
                return None;
            }
            red_scores.push(if game.position().side() == Color::Red { score } else { -score });
            plies.push(Ply { mv, score: Some(score as i16) });
            game.play_on(mv).ok()?;
            if game.outcome().is_over() {
                break Some(game.outcome().winner());
            }
            if let Some(winner) = adjudicate(&red_scores, plies.len()) {
                break Some(winner);
            }
            if self.plies.is_some_and(|most| red_scores.len() >= most.into()) {
                break None;
            }
        };
        Some(PlayedGame {
            red_half_points: result.map(|winner| winner.map_or(1, |color| 2 * u8::from(color == Color::Red))),
            plies,
        })
    }
}

/// The beginning of a master game, then a few random moves, which bring the imbalances that masters avoid.
fn opening(masters: &[MasterGame], rng: &mut Xoshiro256PlusPlus) -> Vec<Move> {
    let (mut moves, random) = match masters.choose(rng) {
        Some(game) => {
            let plies = rng.random_range(6..=120).min(rng.random_range(6..=100));
            (game.moves[..game.moves.len().min(plies)].to_vec(), rng.random_range(1..=3))
        }
        None => (Vec::new(), rng.random_range(8..=12)),
    };
    let mut position = Position::start();
    for &mv in &moves {
        position.make(mv);
    }
    for _ in 0..random {
        let Some(&mv) = position.legal_moves().choose(rng) else { break };
        position.make(mv);
        moves.push(mv);
    }
    moves
}

/// The winner, or `Some(None)` for a draw, once the scores leave no doubt.
fn adjudicate(red_scores: &[i32], plies: usize) -> Option<Option<Color>> {
    let lasting = |count, holds: &dyn Fn(i32) -> bool| {
        red_scores.iter().rev().take_while(|&&score| holds(score)).count() >= count
    };
    if lasting(WON.1, &|score| score > WON.0) {
        Some(Some(Color::Red))
    } else if lasting(WON.1, &|score| score < -WON.0) {
        Some(Some(Color::Black))
    } else {
        (plies >= EARLIEST_DRAW && lasting(LEVEL.1, &|score| score.abs() <= LEVEL.0)).then_some(None)
    }
}
