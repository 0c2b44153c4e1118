//! Seeded lists of distinct openings. A longer list begins with the shorter one.

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Result, ensure};
use chuhe::board::{Move, Position};
use chuhe::rules::Game;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::master_games;

/// Random lines tried for each opening wanted.
const ATTEMPTS: usize = 1000;

/// Up to `count` openings of `plies` plies: from the games in `file`, or else random quiet moves.
pub fn choose(file: Option<&Path>, plies: usize, count: usize, seed: u64) -> Result<Vec<Vec<Move>>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut seen = HashSet::new();
    let is_new = |line: &Vec<Move>| {
        line.len() == plies
            && quiet_end(line).is_some_and(|end| seen.insert(end.key().min(end.mirrored().key())))
    };
    let openings: Vec<_> = match file {
        Some(path) => {
            let mut games = master_games::read(path, plies)?;
            games.shuffle(&mut rng);
            games.into_iter().map(|game| game.moves).filter(is_new).take(count).collect()
        }
        None => {
            (0..count * ATTEMPTS).map(|_| random_line(plies, &mut rng)).filter(is_new).take(count).collect()
        }
    };
    ensure!(!openings.is_empty(), "found no opening of {plies} plies");
    Ok(openings)
}

fn random_line(plies: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<Move> {
    let mut position = Position::start();
    let play = |_| {
        let quiet: Vec<Move> =
            position.legal_moves().iter().copied().filter(|mv| mv.captured().is_none()).collect();
        let &mv = quiet.choose(rng)?;
        position.make(mv);
        Some(mv)
    };
    (0..plies).map_while(play).collect()
}

/// Where `line` ends, unless the game is over there or a piece hangs.
fn quiet_end(line: &[Move]) -> Option<Position> {
    const HANGING_PIECE: i32 = 200;
    let mut game = Game::new(None).ok()?;
    for &mv in line {
        game.play(mv).ok()?;
    }
    let end = game.position();
    let hangs = end.legal_moves().iter().any(|&mv| end.see(mv, HANGING_PIECE));
    (!hangs && !game.outcome().is_over()).then(|| end.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_match_keeps_the_openings_of_a_shorter_one() {
        let [short, long, reseeded] =
            [(3, 1), (8, 1), (3, 2)].map(|(count, seed)| choose(None, 6, count, seed).unwrap());
        assert_eq!((short.len(), long.len()), (3, 8));
        assert_eq!(short, long[..3]);
        assert_ne!(short, reseeded);
    }
}
