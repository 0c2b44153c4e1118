//! Matches between two UCI or UCCI engines, in pairs of games with the colours swapped.

mod built_in;
mod cores;
mod dialect;
mod openings;
mod player;
mod process;
mod referee;
mod results;
mod spec;
mod stats;
mod summary;
#[cfg(all(test, unix))]
mod tests;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use chuhe::board::Move;
use indicatif::ProgressBar;

use cores::Cores;
use player::Player;
use referee::Conditions;
use results::{GameRecord, ResultsFile};
use spec::Spec;
pub use summary::Summary;

const SETTINGS_HELP: &str = "\
Engine settings (times in milliseconds):
  cmd=COMMAND        the command line, or a built-in player: `random` or `beginner`
  name=NAME  dir=DIRECTORY  protocol=uci|ucci  ranks=0-9|1-10  option.NAME=VALUE
  depth=N  nodes=N  movetime=MS  clock=MS+MS
  odds=FACTOR        multiplies this engine's time
  scale=N            multiplies its scores for adjudication
  stop=true          ends each movetime search with `stop`";

/// Plays a match between two UCI or UCCI engines.
#[derive(Debug, clap::Parser)]
#[command(name = "match", after_help = SETTINGS_HELP)]
pub struct Match {
    /// Settings of the first engine, whose score is reported
    #[arg(long, value_name = "KEY=VALUE", num_args = 1.., required = true)]
    first: Vec<String>,
    /// Settings of the second engine
    #[arg(long, value_name = "KEY=VALUE", num_args = 1.., required = true)]
    second: Vec<String>,
    /// Settings of both engines, unless they have their own
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    each: Vec<String>,
    /// Pairs of games to play
    #[arg(long, default_value = "100")]
    pairs: NonZeroUsize,
    /// Master games (.tsv.gz) to take openings from, instead of random moves
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Length of each opening
    #[arg(long, default_value_t = 10)]
    plies: usize,
    /// Seed of the openings and of the built-in players
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once the difference is shown to be nearer one of these than the other
    #[arg(long, value_names = ["ELO0", "ELO1"], num_args = 2, allow_negative_numbers = true)]
    sprt: Vec<f64>,
    /// Games played at the same time. An engine with option.Threads waits until it has that many cores
    #[arg(long, default_value = "1")]
    concurrency: NonZeroUsize,
    /// File that records each game; running again with it resumes or extends the match
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
    #[command(flatten)]
    conditions: Conditions,
}

/// What the threads of a running match share.
struct Ledger {
    /// Numbers of the games still to play, the next one last.
    waiting: Vec<usize>,
    summary: Summary,
    file: Option<ResultsFile>,
    progress: ProgressBar,
}

impl Match {
    /// Plays the games that the results file lacks.
    pub fn run(&self) -> Result<Summary> {
        let spec = |own: &[String]| Spec::parse(self.each.iter().chain(own).map(String::as_str));
        let specs = [spec(&self.first)?, spec(&self.second)?];
        let openings = openings::choose(self.openings.as_deref(), self.plies, self.pairs.get(), self.seed)?;
        if openings.len() < self.pairs.get() {
            eprintln!("only {} distinct openings: they will be played more than once", openings.len());
        }
        let ledger = Mutex::new(self.open_ledger(&specs)?);
        let cores = Cores::new(thread::available_parallelism()?.max(self.concurrency).get());
        thread::scope(|scope| {
            let work = || {
                self.play_games(&specs, &openings, &cores, &ledger)
                    .inspect_err(|_| ledger.lock().unwrap().waiting.clear())
            };
            let threads: Vec<_> = (0..self.concurrency.get()).map(|_| scope.spawn(work)).collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("a game panicked"))
        })?;
        let ledger = ledger.into_inner().unwrap();
        ledger.progress.finish_and_clear();
        Ok(ledger.summary)
    }

    fn open_ledger(&self, specs: &[Spec; 2]) -> Result<Ledger> {
        let sprt = self.sprt.first_chunk().map(|&[elo0, elo1]| (elo0, elo1));
        ensure!(sprt.is_none_or(|(elo0, elo1)| elo0 < elo1), "--sprt needs the lower Elo first");
        let settings = (specs, &self.openings, self.plies, self.seed, &self.conditions);
        let (file, played) =
            self.results.as_ref().map(|path| ResultsFile::open(path, &settings)).transpose()?.unzip();
        let games = played.into_iter().flatten().map(|game| (game.number, game)).collect();
        let summary = Summary { names: specs.clone().map(|spec| spec.name), games, sprt };
        let total = 2 * self.pairs.get();
        let waiting: Vec<_> = (0..total).rev().filter(|number| !summary.games.contains_key(number)).collect();
        let progress =
            crate::progress::bar(total as u64, "games").with_position((total - waiting.len()) as u64);
        Ok(Ledger { waiting, summary, file, progress })
    }

    fn play_games(
        &self,
        specs: &[Spec; 2],
        openings: &[Vec<Move>],
        cores: &Cores,
        ledger: &Mutex<Ledger>,
    ) -> Result<()> {
        let mut players = specs
            .each_ref()
            .map(|spec| Player::new(spec, cores, Duration::from_millis(self.conditions.hang)));
        let next_game = || ledger.lock().unwrap().next_game();
        while let Some(number) = next_game() {
            for (seat, player) in players.iter_mut().enumerate() {
                player.new_game(self.seed.rotate_left(32) ^ (2 * number + seat) as u64)?;
            }
            let opening = &openings[number / 2 % openings.len()];
            let game = referee::play(number, &mut players, opening, &self.conditions)?;
            ledger.lock().unwrap().record(game)?;
        }
        Ok(())
    }
}

impl Ledger {
    fn next_game(&mut self) -> Option<usize> {
        self.waiting.pop().filter(|_| self.summary.sprt_verdict().is_none())
    }

    fn record(&mut self, game: GameRecord) -> Result<()> {
        const GAMES_PER_LOG_LINE: usize = 20;
        if let Some(file) = &mut self.file {
            file.append(&game)?;
        }
        self.summary.games.insert(game.number, game);
        self.progress.inc(1);
        self.progress.set_message(self.summary.headline());
        if self.progress.is_hidden() && self.summary.games.len().is_multiple_of(GAMES_PER_LOG_LINE) {
            eprintln!("{}", self.summary.headline());
        }
        Ok(())
    }
}
