//! One side of a match: an engine process, started again after a failure, or a built-in player.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use chuhe::rules::Game;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::cores::Cores;
use super::dialect::{self, Answer};
use super::process::{Process, Silence};
use super::spec::Spec;

const START_ATTEMPTS: usize = 4;

pub struct Player<'a> {
    pub spec: &'a Spec,
    cores: &'a Cores,
    /// How long a silence beyond the engine's limit counts as a hang.
    patience: Duration,
    process: Option<Process>,
    rng: Xoshiro256PlusPlus,
}

impl<'a> Player<'a> {
    pub fn new(spec: &'a Spec, cores: &'a Cores, patience: Duration) -> Self {
        Self { spec, cores, patience, process: None, rng: Xoshiro256PlusPlus::seed_from_u64(0) }
    }

    /// Readies the player for a game. An engine that never starts is an error, not a lost game.
    pub fn new_game(&mut self, seed: u64) -> Result<()> {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        if self.spec.built_in().is_some() {
            return Ok(());
        }
        let _loan = self.cores.borrow(1);
        for _ in 0..START_ATTEMPTS {
            let (mut process, fresh) = match self.process.take() {
                Some(process) => (process, false),
                None => (Process::start(self.spec)?, true),
            };
            if self.prepare(&mut process, fresh).is_ok() {
                self.process = Some(process);
                return Ok(());
            }
        }
        bail!("{} does not answer `{}` and `isready`", self.spec.name, dialect::greeting(self.spec).0)
    }

    /// Asks for a move, and times the answer.
    pub fn think(
        &mut self,
        game: &Game,
        clocks: [Option<(u64, u64)>; 2],
    ) -> Result<(Answer, Duration), Silence> {
        let Some(mut process) = self.process.take() else {
            let mv = self.spec.built_in().and_then(|player| player.choose(game.position(), &mut self.rng));
            let text = mv.map(|mv| dialect::move_text(self.spec, mv));
            return Ok((Answer { text, ..Answer::default() }, Duration::ZERO));
        };
        let _loan = self.cores.borrow(self.spec.threads());
        let mut answer =
            self.search(&mut process, &dialect::position_line(self.spec, game.moves()), game, clocks)?;
        if answer.0.text.is_none() {
            // By its own repetition or move-limit rule the game is over. Ours decides, so hide the history.
            let mut setup = game.position().setup();
            setup.quiet_plies = 0;
            answer = self.search(&mut process, &format!("position fen {}", setup.to_fen()), game, clocks)?;
        }
        self.process = Some(process);
        Ok(answer)
    }

    fn prepare(&self, process: &mut Process, fresh: bool) -> Result<(), Silence> {
        if fresh {
            let (greeting, reply) = dialect::greeting(self.spec);
            process.ask(greeting, reply, self.patience)?;
            dialect::option_lines(self.spec).iter().try_for_each(|line| process.send(line))?;
        }
        process.send(dialect::new_game_line(self.spec))?;
        process.ask("isready", "readyok", self.patience)
    }

    fn search(
        &self,
        process: &mut Process,
        position: &str,
        game: &Game,
        clocks: [Option<(u64, u64)>; 2],
    ) -> Result<(Answer, Duration), Silence> {
        let side = game.position().side();
        process.send(position)?;
        // This also skips the `nobestmove` that answers a `stop` which came just too late.
        process.ask("isready", "readyok", self.patience)?;
        let started = Instant::now();
        process.send(&dialect::go_line(self.spec, side, clocks))?;
        let allowed = self.spec.movetime.or(clocks[side.index()].map(|(time, _)| time));
        let due = started + Duration::from_millis(allowed.unwrap_or(0));
        let mut answer = Answer::default();
        let mut read_until = |process: &Process, deadline| {
            while !answer.absorb(&process.receive(deadline)?) {}
            Ok(())
        };
        match read_until(process, if self.spec.stop { due } else { due + self.patience }) {
            Err(Silence::Hang) if self.spec.stop => {
                process.send("stop")?;
                read_until(process, due + self.patience)?;
            }
            other => other?,
        }
        Ok((answer, started.elapsed()))
    }
}
