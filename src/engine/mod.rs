//! The one facade over the search: options, levels, a position, go and stop.
//!
//! The host drives it. After [`Engine::go`] it calls [`Engine::resume`] with the time until the answer
//! comes, and between calls it is free to read input.

mod bench;
mod endgame;
mod levels;
mod limits;
mod opening;
mod policy;
mod smp;
mod thinking;
mod wdl;

use std::rc::Rc;

pub use bench::{BENCH_POSITIONS, bench};
pub use levels::MAX_LEVEL;
pub use limits::{Limits, MAX_HASH_MB, MAX_THREADS, Options};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
pub use smp::{Batch, Command, Helper};
pub use thinking::Step;
pub use wdl::WdlModel;

use self::{endgame::Guide, levels::Level, policy::Policy, smp::Team, thinking::Thinking};
pub use crate::search::{Clock, Line, MAX_DEPTH, Report, Score};
use crate::{
    board::{Move, Position},
    book::Book,
    error::Result,
    eval::network::Network,
    rules::{Game, Rules},
    search::{Budget, Request, Searcher, Thread},
    tablebase::Tablebases,
};

/// A Xiangqi player.
pub struct Engine {
    options: Options,
    game: Game,
    network: Option<Rc<Network>>,
    book: Book,
    tablebases: Tablebases,
    guide: Guide,
    rng: Xoshiro256PlusPlus,
    policy: Policy,
    /// Built for the first search, and lent to each one while it runs.
    searcher: Option<Box<Searcher>>,
    /// Counts the networks that have been loaded.
    network_number: u32,
    /// What the searcher's stored values rest on: the rules, and the number of the network if one evaluated.
    /// `None` while nothing is stored.
    premises: Option<(Rules, Option<u32>)>,
    thinking: Option<Thinking>,
    team: Team,
}

impl Engine {
    /// An engine at the opening position. The same seed and calls give the same moves.
    pub fn new(seed: u64) -> Self {
        Self {
            options: Options::default(),
            game: Game::from_position(Position::start()),
            network: None,
            book: Book::default(),
            tablebases: Tablebases::default(),
            guide: Guide::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            policy: Policy::default(),
            searcher: None,
            network_number: 0,
            premises: None,
            thinking: None,
            team: Team::default(),
        }
    }

    /// A new engine that has this one's network, and nothing else of it.
    pub fn blank(&self) -> Self {
        Self { network: self.network.clone(), ..Self::new(0) }
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Sets the options for the searches to come.
    pub fn set_options(&mut self, options: Options) {
        self.game.set_rules(options.rules);
        self.options = options;
        self.team.limit(self.wanted_helpers());
    }

    /// Uses this network from the next search on. A file that is refused changes nothing.
    pub fn load_network(&mut self, bytes: &[u8]) -> Result<()> {
        self.use_network(Rc::new(Network::from_bytes(bytes)?), bytes);
        Ok(())
    }

    /// [`Self::load_network`] for a file that has been read already. Helpers are given the `file`.
    pub fn use_network(&mut self, network: Rc<Network>, file: &[u8]) {
        self.network = Some(network);
        self.network_number += 1;
        self.team.set_network(file);
        if self.options.use_network {
            self.forget();
        }
    }

    /// Searches with these parameters from now on. Any running search is dropped.
    #[cfg(feature = "trials")]
    pub fn set_params(&mut self, params: crate::search::Params) {
        self.stop();
        self.searcher.get_or_insert_default().params = params;
    }

    /// Drops any running search and forgets what earlier ones learned.
    pub fn new_game(&mut self) {
        self.stop();
        self.policy = Policy::default();
        self.forget();
    }

    /// Empties the tables now, unless they are empty or a search has them, so that the next search need not.
    fn forget(&mut self) {
        if let Some(searcher) = &mut self.searcher
            && self.premises.take().is_some()
        {
            searcher.forget();
            self.team.forget();
            self.team.prepare(self.helper_count(), self.hash_mb());
        }
    }

    /// Builds an empty hash table and calls up the helpers now, so that the next search does not spend its time
    /// on that. Does nothing during a search.
    pub fn warm_up(&mut self) {
        if self.thinking.is_none() {
            let hash_mb = self.hash_mb();
            self.searcher.get_or_insert_default().reset(hash_mb);
            self.premises = None;
            self.team.forget();
            self.team.prepare(self.wanted_helpers(), hash_mb);
        }
    }

    /// The megabytes that the hash table has, which are fewer than were asked for where memory is short.
    pub fn allocated_hash_mb(&self) -> Option<usize> {
        self.searcher.as_ref().map(|searcher| searcher.hash_mb())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Sets the game to think about, with its own rules. Any running search is dropped.
    pub fn set_game(&mut self, game: Game) {
        self.stop();
        self.game = game;
    }

    /// Sets a position and the moves since, which may go on past a verdict by repetition or move limit.
    /// On an error nothing changes.
    pub fn set_position(&mut self, fen: Option<&str>, moves: &[&str]) -> Result<()> {
        let mut game = Game::new(fen)?;
        game.set_rules(self.options.rules);
        for (index, text) in moves.iter().enumerate() {
            game.parse_move(text).and_then(|mv| game.play_on(mv)).map_err(|mut error| {
                error.message = format!("move {} of the list: {}", index + 1, error.message);
                error
            })?;
        }
        self.set_game(game);
        Ok(())
    }

    /// Begins a search, dropping any that is running. It finds a move whenever one is legal, even in a
    /// game that the rules have already decided.
    pub fn go(&mut self, limits: Limits, now_ms: f64) {
        self.stop();
        let mut request = self.request(&limits);
        self.guide = Guide::direct(&mut request, self.knows_endings(limits.level));
        let from_book = self.book_move(&limits, &request.moves);
        let searcher = self.take_searcher(&request);
        // A search by nodes, as at the lower levels, gives the same result on every device.
        let alone = request.nodes < u64::MAX || from_book.is_some() || self.guide.has_verdict();
        if !alone && self.wanted_helpers() > 0 && !request.moves.is_empty() {
            request.thread.count += self.wanted_helpers() as u32;
            self.team.prepare(self.wanted_helpers(), request.hash_mb);
            self.team.start(&request);
        }
        self.thinking = Some(Thinking::begin(searcher, request, from_book, limits.draw_offered, now_ms));
    }

    /// Searches for about a millisecond.
    pub fn resume(&mut self, now_ms: f64) -> Step {
        let Some(thinking) = &mut self.thinking else { return Step::Idle };
        let Some((searcher, mut report)) = thinking.poll(now_ms) else {
            self.team.broadcast(&thinking.take_entries());
            let mut news = thinking.news();
            if let Step::Info(report) = &mut news {
                report.nodes += self.team.nodes();
                self.guide.amend(report);
            }
            return news;
        };
        self.team.finish(&mut report);
        self.guide.amend(&mut report);
        self.policy.judge(&self.game, &mut report, thinking.draw_offered);
        (self.searcher, self.thinking) = (Some(searcher), None);
        Step::Done(report)
    }

    /// Ends the running search at once and gives its result.
    pub fn stop(&mut self) -> Option<Report> {
        let now_ms = self.thinking.as_ref()?.interrupt();
        self.finish(now_ms)
    }

    /// Searches to the end with time standing still, so `limits` needs a depth or a number of nodes.
    pub fn search(&mut self, limits: Limits) -> Report {
        self.go(limits, 0.0);
        self.finish(0.0).unwrap_or_default()
    }

    /// The searcher, with nothing stored that another evaluation or other rules produced.
    fn take_searcher(&mut self, request: &Request) -> Box<Searcher> {
        let premises = (request.game.rules(), request.network.is_some().then_some(self.network_number));
        let mut searcher = self.searcher.take().unwrap_or_default();
        if self.premises.replace(premises).is_some_and(|before| before != premises) {
            searcher.forget();
            self.team.forget();
        }
        searcher
    }

    fn finish(&mut self, now_ms: f64) -> Option<Report> {
        loop {
            match self.resume(now_ms) {
                Step::Done(report) => return Some(report),
                Step::Idle => return None,
                Step::Pending | Step::Info(_) => {}
            }
        }
    }

    fn request(&mut self, limits: &Limits) -> Request {
        let level = Level::numbered(limits.level.unwrap_or(self.options.level));
        let share = |clock| Budget::from_clock(clock, self.options.move_overhead);
        let mut budget = limits.clock.map_or(Budget::UNLIMITED, share);
        if let Some(ms) = limits.movetime.or(limits.is_open().then_some(level.movetime).flatten()) {
            budget = budget.capped(ms);
        }
        let skill = level.skill(self.rng.next_u64());
        let knows_endings = self.knows_endings(limits.level);
        Request {
            game: self.continued_game(),
            moves: self.choices(limits),
            lines: limits.multipv.max(1),
            depth: limits.depth.unwrap_or(MAX_DEPTH).min(level.depth),
            nodes: limits.nodes.unwrap_or(u64::MAX).min(level.nodes),
            budget: if limits.infinite { Budget::UNLIMITED } else { budget },
            thrifty: !limits.infinite && limits.depth.is_none(),
            skill,
            tablebases: if knows_endings { self.tablebases.clone() } else { Tablebases::default() },
            network: self.network.clone().filter(|_| self.options.use_network),
            hash_mb: self.hash_mb(),
            thread: Thread::ALONE,
        }
    }

    fn hash_mb(&self) -> usize {
        self.options.hash_mb.min(MAX_HASH_MB)
    }

    fn wanted_helpers(&self) -> usize {
        self.options.threads.clamp(1, MAX_THREADS) - 1
    }

    /// The game as the search sees it. Whoever asks for a move past the move limit plays by another one,
    /// and under ours every quiet move would draw, even one that gives away a rook.
    fn continued_game(&self) -> Game {
        let mut game = self.game.clone();
        if game.counter().has_reached(game.move_limit()) {
            game.set_move_limit(0);
        }
        game
    }

    /// The moves to choose among. Each restriction applies only if it leaves a move; the last keeps even
    /// the weakest level from losing by a perpetual that it could avoid.
    fn choices(&self, limits: &Limits) -> Vec<Move> {
        let risks = self.game.repetition_risks();
        let restrictions: [&dyn Fn(&Move) -> bool; 3] =
            [&|mv| limits.only_moves.contains(mv), &|mv| !limits.banned_moves.contains(mv), &|mv| {
                !risks.iter().any(|risk| risk.now && risk.mv == *mv)
            }];
        let mut moves = self.game.position().legal_moves().to_vec();
        for allows in restrictions {
            if moves.iter().any(allows) {
                moves.retain(allows);
            }
        }
        moves
    }
}
