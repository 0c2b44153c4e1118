//! How much of each game goes into the book.

use std::collections::HashSet;

use chuhe::board::{Move, Position};
use chuhe::book::{Edge, PLIES, edges, position_key};

use crate::master_games::MasterGame;

/// The keys of the positions seen more than once in the opening.
pub fn repeated_positions(games: &[MasterGame]) -> HashSet<u64> {
    let mut seen = HashSet::new();
    let positions = games.iter().flat_map(|game| opening_positions(&game.moves));
    positions.filter(|&position| !seen.insert(position)).collect()
}

fn opening_positions(moves: &[Move]) -> impl Iterator<Item = u64> {
    let mut end = Position::start();
    for &mv in moves {
        end.make(mv);
    }
    edges(moves).map(|edge| edge.position).chain([position_key(&end)]).take(PLIES + 1)
}

/// The game as far as its move in the last repeated position, and `tail` plies more.
pub fn line(moves: &[Move], repeated: &HashSet<u64>, tail: usize) -> Vec<Move> {
    let edges: Vec<Edge> = edges(moves).collect();
    let shared = edges.iter().rposition(|edge| repeated.contains(&edge.position)).map_or(0, |ply| ply + 1);
    let length = shared.max(PLIES.min(shared + tail)).min(moves.len());
    without_second_laps(&moves[..length])
}

/// Drops each cycle that has been played before, so that shuffling does not count a game many times.
fn without_second_laps(moves: &[Move]) -> Vec<Move> {
    const LAP: usize = 4;
    let mut kept: Vec<Move> = Vec::new();
    for &mv in moves {
        kept.push(mv);
        if kept.last_chunk::<{ 2 * LAP }>().is_some_and(|laps| laps[..LAP] == laps[LAP..]) {
            kept.truncate(kept.len() - LAP);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use chuhe::rules::{Game, GameResult};

    use super::*;

    fn game(text: &str) -> MasterGame {
        let mut game = Game::new(None).unwrap();
        text.split(' ').for_each(|text| game.play_on(game.parse_move(text).unwrap()).unwrap());
        MasterGame { result: GameResult::Draw, moves: game.moves().to_vec() }
    }

    #[test]
    fn a_game_is_kept_through_its_last_transposition() {
        let games = [game("h2e2 h9g7 c3c4 i9h9 h0g2 b9c7 i0h0"), game("g3g4 b9c7 b2e2 a9b9 a3a4")];
        let repeated = repeated_positions(&games);
        assert_eq!([0, 1, 9].map(|tail| line(&games[0].moves, &repeated, tail).len()), [5, 6, 7]);
    }

    #[test]
    fn a_shuffle_is_kept_once() {
        let lap = "a0a1 a9a8 a1a0 a8a9";
        let shuffled = game(&format!("h2e2 h9g7 {lap} {lap} {lap} h0g2"));
        assert_eq!(without_second_laps(&shuffled.moves), game(&format!("h2e2 h9g7 {lap} h0g2")).moves);
    }
}
