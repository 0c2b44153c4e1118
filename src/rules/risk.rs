//! Warnings before a repetition loses.

use super::game::Game;
use super::outcome::Reason;
use crate::board::{Color, Move};

/// A legal move that leads toward a loss by repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepetitionRisk {
    pub mv: Move,
    /// The opponent's move that would end the game, unless `mv` closes the cycle itself.
    pub reply: Option<Move>,
    pub reason: Reason,
    /// The move loses, at once or on the reply. Otherwise one more lap would.
    pub now: bool,
}

impl Game {
    /// The moves with which the side to move loses by repetition, or completes a lap that would lose if it
    /// were played again.
    pub fn repetition_risks(&self) -> Vec<RepetitionRisk> {
        // No position comes again in under four plies.
        if self.moves().len() < 3 {
            return Vec::new();
        }
        let (mover, mut game) = (self.position().side(), self.clone());
        // A reply can end the game only in a position that has stood twice. Few games have one.
        let recent =
            &self.keys()[self.moves().len().saturating_sub(self.position().quiet_plies() as usize)..];
        let has_repeated = (1..recent.len()).any(|ply| recent[..ply].contains(&recent[ply]));
        let risk = |&mv: &Move| {
            game.push(mv);
            let lap = |times, game: &Game| {
                let reason = game.loss_by_repetition(mover, times)?;
                Some(RepetitionRisk { mv, reply: None, reason, now: times == 3 })
            };
            let risk = lap(3, &game)
                .or_else(|| {
                    let (reply, reason) = has_repeated.then(|| game.loss_on_reply(mover))??;
                    Some(RepetitionRisk { mv, reply: Some(reply), reason, now: true })
                })
                .or_else(|| lap(2, &game));
            game.undo();
            risk
        };
        self.position().legal_moves().iter().filter_map(risk).collect()
    }

    fn loss_by_repetition(&self, side: Color, times: usize) -> Option<Reason> {
        self.repetition(times).filter(|verdict| verdict.winner() == Some(!side))?.reason
    }

    fn loss_on_reply(&mut self, side: Color) -> Option<(Move, Reason)> {
        if self.outcome().is_over() {
            return None;
        }
        self.position().legal_moves().iter().find_map(|&reply| {
            self.push(reply);
            let reason = self.loss_by_repetition(side, 3);
            self.undo();
            Some((reply, reason?))
        })
    }
}
