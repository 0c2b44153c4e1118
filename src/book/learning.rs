//! What the user's games add to the book: more statistics, and changes to the weights.

use std::collections::HashMap;

use super::key::{Edge, edges};
use super::lesson::Lesson;
use super::tally::Tally;
use crate::board::Color;

/// Percentages of a move's weight after each balance of steps, from -16 to +4: a step is about 12%.
const FACTORS: [u32; 21] =
    [16, 18, 21, 23, 26, 29, 32, 36, 40, 45, 51, 57, 64, 71, 80, 89, 100, 112, 125, 140, 157];
const NEUTRAL: i32 = 16;
/// A loss counts double, since the engine beats most of its opponents whatever it opens with.
const STEPS_FOR_LOSS: i32 = -2;
const STEPS_FOR_WIN: i32 = 1;

/// The sum of any number of [`Lesson`]s, in any order.
#[derive(Clone, Debug, Default)]
pub struct Learning {
    moves: HashMap<Edge, Learned>,
}

/// What has been learned about one move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Learned {
    pub tally: Tally,
    steps: i32,
}

impl Learning {
    /// Counts a game.
    pub fn learn(&mut self, lesson: &Lesson) {
        let edges: Vec<Edge> = edges(&lesson.moves).collect();
        let first_times = edges.iter().enumerate().filter(|&(ply, edge)| !edges[..ply].contains(edge));
        for (ply, &edge) in first_times {
            let side = Color::ALL[ply % 2];
            let tally = Tally::of_game(lesson.result.winner(), side);
            let learned = self.moves.entry(edge).or_default();
            learned.tally += tally;
            if lesson.learner == Some(side) {
                learned.steps += STEPS_FOR_WIN * tally.wins as i32 + STEPS_FOR_LOSS * tally.losses as i32;
            }
        }
    }

    /// Counts the games on these lines of a learning file.
    pub fn learn_lines(&mut self, lines: &[String]) {
        lines.iter().filter_map(|line| Lesson::from_line(line)).for_each(|lesson| self.learn(&lesson));
    }

    pub(super) fn about(&self, edge: Edge) -> Learned {
        self.moves.get(&edge).copied().unwrap_or_default()
    }
}

impl Learned {
    /// The percentage of its author's weight that the move keeps.
    pub fn factor(self) -> u32 {
        FACTORS[(NEUTRAL + self.steps).clamp(0, FACTORS.len() as i32 - 1) as usize]
    }
}
