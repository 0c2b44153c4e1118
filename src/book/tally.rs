//! Counts of won, drawn and lost games.

use std::ops::{Add, AddAssign, Sub};

use crate::board::Color;

/// Games by result, for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// One game, as `side` saw it.
    pub fn of_game(winner: Option<Color>, side: Color) -> Self {
        let count = |result| u32::from(winner == result);
        Self { wins: count(Some(side)), draws: count(None), losses: count(Some(!side)) }
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The same games, as the other side saw them.
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, ..self }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            wins: self.wins - other.wins,
            draws: self.draws - other.draws,
            losses: self.losses - other.losses,
        }
    }
}
