//! How long games that a book has not seen stay in it.

use anyhow::{Result, ensure};
use chuhe::board::{Move, Position};
use chuhe::book::{Book, Loader, PLIES};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::master_games::MasterGame;

pub fn report(mut games: Vec<MasterGame>, tail: usize, seed: u64) -> Result<String> {
    games.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let (held_out, known) = games.split_at(games.len() / 10);
    ensure!(!held_out.is_empty(), "there are too few games to hold any out");
    let book = Book { masters: Loader::load(&super::compile(known, tail)?.finish())?, ..Book::default() };
    let mut stays: Vec<usize> = held_out.iter().map(|game| plies_in_book(&book, &game.moves)).collect();
    stays.sort_unstable();

    let count = stays.len();
    let (mean, median) = (stays.iter().sum::<usize>() as f64 / count as f64, stays[count / 2]);
    let still_in = [10, 20, 30, PLIES].map(|plies| {
        let share = 100.0 * stays.iter().filter(|&&stay| stay >= plies).count() as f64 / count as f64;
        format!("{share:.1}% after {plies}")
    });
    Ok(format!(
        "{count} held-out games follow the book for {mean:.1} plies (median {median}): {}",
        still_in.join(", ")
    ))
}

/// The plies before the first move that the book does not know.
fn plies_in_book(book: &Book, moves: &[Move]) -> usize {
    let mut position = Position::start();
    let is_known = |&&mv: &&Move| {
        let known = book.find(&position, mv).is_some();
        position.make(mv);
        known
    };
    moves.iter().take(PLIES).take_while(is_known).count()
}
