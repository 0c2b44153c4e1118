//! Finding the puzzles in one game.

use anyhow::Result;
use chuhe::board::{Move, Position, Setup};
use chuhe::coach::{NOTABLE, Tactic, after, exchange, gain, settled, winning_chances};
use chuhe::engine::{Engine, Limits, Line, Options, Score};
use chuhe::rules::Game;

use super::pack::{Difficulty, Puzzle};
use crate::training::shard::PlayedGame;

/// The solution must give at least these winning chances, and every other move at most those.
const WINNING: f64 = 0.85;
const NOT_WINNING: f64 = 0.65;
/// The most moves that a solver has to find.
const LONGEST: i32 = 5;
/// A cheap search turns most candidates away first.
const SIFTING_NODES: u64 = 12_000;
/// Self-play stops once a game is decided. It is played on for so many plies, at so many nodes, to reach a mate.
const PLAYING_ON: (usize, u64) = (16, 3_000);
/// With fewer pieces a mate is a matter of technique.
const FEWEST_PIECES: u32 = 14;

pub struct Miner {
    engine: Engine,
    nodes: u64,
}

impl Miner {
    pub fn new(seed: u64, nodes: u64, network: Option<&[u8]>) -> Result<Self> {
        let mut engine = Engine::new(seed);
        engine.set_options(Options { hash_mb: 2, ..Options::default() });
        network.map(|bytes| engine.load_network(bytes)).transpose()?;
        Ok(Self { engine, nodes })
    }

    /// At most two puzzles: one where the game turned, and one from its mate.
    pub fn mine(&mut self, game: &PlayedGame) -> Vec<Puzzle> {
        let moves: Vec<Move> = game.plies.iter().map(|ply| ply.mv).collect();
        let turned =
            turning_points(game).find_map(|ply| self.puzzle_after(&Position::start(), &moves[..ply]));
        let mated = (game.red_half_points != 1).then(|| self.mating_puzzle(moves)).flatten();
        turned.into_iter().chain(mated).collect()
    }

    /// Plays the game on, and takes the first position of its mate that is a puzzle.
    fn mating_puzzle(&mut self, mut moves: Vec<Move>) -> Option<Puzzle> {
        let mut position = after(&Position::start(), &moves);
        for _ in 0..PLAYING_ON.0 {
            let best = self.search(&position, Limits::nodes(PLAYING_ON.1)).into_iter().next()?;
            if position.piece_count() < FEWEST_PIECES {
                break;
            }
            if matches!(best.score, Score::Mate(1..=LONGEST))
                && let Some(puzzle) = self.puzzle_after(&Position::start(), &moves)
            {
                return Some(puzzle);
            }
            position.make(*best.pv.first()?);
            moves.push(best.pv[0]);
        }
        None
    }

    /// The puzzle that the last of `moves` sets, if it sets one.
    fn puzzle_after(&mut self, start: &Position, moves: &[Move]) -> Option<Puzzle> {
        let (&last, earlier) = moves.split_last()?;
        let before = Setup { quiet_plies: 0, move_number: 1, ..after(start, earlier).setup() };
        let position = after(&Position::from_setup(&before).ok()?, &[last]);
        let first = *self.only_win(&position, SIFTING_NODES)?.pv.first()?;
        let takes_back = last.is_capture() && first.to() == last.to();
        if takes_back || position.legal_moves().len() < 3 {
            return None;
        }
        let (solution, tactic) = self.solve(&position)?;
        let texts: Vec<_> = [last].iter().chain(&solution).map(Move::to_string).collect();
        let difficulty = self.difficulty(&position, &solution);
        Some(Puzzle { fen: before.to_fen(), moves: texts.join(" "), difficulty, theme: theme(tactic) })
    }

    /// A line in which each of the solver's moves is the only one, and which mates or wins a piece.
    fn solve(&mut self, position: &Position) -> Option<(Vec<Move>, Tactic)> {
        let mut line = self.only_win(position, self.nodes)?;
        let mates = matches!(line.score, Score::Mate(..=LONGEST));
        let mut solution = Vec::new();
        while solution.len() < 2 * LONGEST as usize {
            let whole = [solution.as_slice(), &line.pv].concat();
            solution.push(*line.pv.first()?);
            let ends = if mates {
                Tactic::mate(position, &solution)
            } else {
                wins_piece(position, &solution, &whole)
            };
            if let Some(tactic) = ends {
                return Some((solution, tactic));
            }
            solution.push(*line.pv.get(1)?);
            let next = after(position, &solution);
            // Any last move of a mate will do.
            line = match line.score {
                Score::Mate(2) => self.search(&next, Limits::depth(3)).into_iter().next()?,
                _ => self.only_win(&next, self.nodes)?,
            };
        }
        None
    }

    /// The best line, if it wins and the second best does not, or mates and the second best is far slower.
    fn only_win(&mut self, position: &Position, nodes: u64) -> Option<Line> {
        let mut lines = self.search(position, Limits { multipv: 2, ..Limits::nodes(nodes) }).into_iter();
        let (best, second) = (lines.next()?, lines.next().map_or(Score::Mate(0), |line| line.score));
        let is_clear = match (best.score, second) {
            (Score::Mate(quick @ 1..=LONGEST), Score::Mate(slow @ 1..)) => slow > quick + 1,
            (Score::Mate(1..=LONGEST), _) => true,
            _ => winning_chances(best.score) >= WINNING && winning_chances(second) <= NOT_WINNING,
        };
        is_clear.then_some(best)
    }

    /// Counts what makes a solution hard to see: its length, quiet moves, sacrifices, and how deep a
    /// search must go to choose its first move.
    fn difficulty(&mut self, position: &Position, solution: &[Move]) -> Difficulty {
        let surprise = |ply: usize| {
            let (from, mv) = (after(position, &solution[..ply]), solution[ply]);
            let is_quiet = !mv.is_capture() && !from.gives_check(mv);
            usize::from(is_quiet) + usize::from(exchange(&from, mv) <= -NOTABLE)
        };
        let surprises: usize = (0..solution.len()).step_by(2).map(surprise).sum();
        self.engine.new_game();
        let misses = |&depth: &u32| {
            let lines = self.search(position, Limits::depth(depth));
            lines.first().and_then(|line| line.pv.first()) != solution.first()
        };
        let hidden = [1, 3, 5].into_iter().filter(misses).count();
        match 2 * (solution.len() / 2) + surprises + hidden {
            ..=1 => Difficulty::Easy,
            2..=4 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    fn search(&mut self, position: &Position, limits: Limits) -> Vec<Line> {
        self.engine.set_game(Game::from_position(position.clone()));
        self.engine.search(limits).lines
    }
}

/// The plies at which the mover's score is winning, and was not a move earlier.
fn turning_points(game: &PlayedGame) -> impl Iterator<Item = usize> {
    let chances = |ply: usize| game.plies[ply].score.map(|score| winning_chances(Score::Cp(score.into())));
    let earlier = move |ply: usize| chances(ply - 2).unwrap_or(0.5);
    (2..game.plies.len()).filter(move |&ply| chances(ply) >= Some(0.8) && earlier(ply) <= 0.7)
}

/// The tactic, if `solution` ends by taking a piece that stays won through the `whole` line.
fn wins_piece(position: &Position, solution: &[Move], whole: &[Move]) -> Option<Tactic> {
    let is_ahead = |line: &[Move]| gain(line, position.side()) >= 2 * NOTABLE;
    let played_out = settled(position, solution);
    let is_won =
        solution.last()?.is_capture() && is_ahead(&played_out) && is_ahead(&settled(position, whole));
    is_won.then(|| Tactic::winning(position, &played_out)).flatten()
}

fn theme(tactic: Tactic) -> String {
    let pattern = if let Tactic::Mate { pattern, .. } = tactic { pattern } else { None };
    pattern.map_or(tactic.name(), |pattern| pattern.name()).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::master_games::iccs_move;

    fn puzzle(fen: &str, last: &str) -> Option<Puzzle> {
        let start = Position::from_fen(fen).unwrap();
        Miner::new(1, 30_000, None).unwrap().puzzle_after(&start, &[iccs_move(&start, last).unwrap()])
    }

    #[test]
    fn a_lone_mate_is_a_puzzle_with_its_pattern() {
        let found = puzzle("rnbakabnr/9/9/p1p1C1p1p/9/7C1/P1P1c1P1P/7c1/9/RNBAKABNR b", "e3d3").unwrap();
        assert_eq!((found.moves.as_str(), found.theme.as_str()), ("e3d3 h4e4", "double-cannons"));
        assert_eq!(found.difficulty, Difficulty::Easy);
    }

    #[test]
    fn a_position_with_two_solutions_or_none_is_not() {
        assert_eq!(puzzle("5k3/1R7/9/9/9/9/9/9/R8/3K5 b", "f9e9"), None);
        assert_eq!(puzzle(chuhe::board::START_FEN, "h2e2"), None);
    }
}
