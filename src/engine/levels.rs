//! The ten levels. All but the last are bounded by nodes, so they play alike on every device.

use crate::search::{MAX_DEPTH, Skill};

/// Full strength.
pub const MAX_LEVEL: u8 = 10;

/// How long the top level thinks when it is given no limit.
const TOP_MOVETIME_MS: f64 = 2000.0;

/// Nodes, depth, blindness and noise of levels 1 to 9.
const WEAKER: [(u64, u32, u32, i32); MAX_LEVEL as usize - 1] = [
    (100, 1, 88, 410),
    (150, 1, 43, 218),
    (300, 2, 61, 170),
    (700, 3, 41, 112),
    (1300, 5, 29, 80),
    (2800, 7, 13, 46),
    (5300, MAX_DEPTH, 7, 32),
    (15_000, MAX_DEPTH, 2, 16),
    (75_000, MAX_DEPTH, 0, 0),
];

/// What one level may spend, and how it errs.
pub struct Level {
    pub nodes: u64,
    pub depth: u32,
    pub movetime: Option<f64>,
    blindness: u32,
    noise: i32,
}

impl Level {
    /// The level with this number, or the nearest one.
    pub fn numbered(number: u8) -> Self {
        match WEAKER.get(usize::from(number.saturating_sub(1))) {
            Some(&(nodes, depth, blindness, noise)) => {
                Self { nodes, depth, movetime: None, blindness, noise }
            }
            None => Self {
                nodes: u64::MAX,
                depth: MAX_DEPTH,
                movetime: Some(TOP_MOVETIME_MS),
                blindness: 0,
                noise: 0,
            },
        }
    }

    /// This level's weaknesses for one move. The salt also keeps a weak search's results apart in the table.
    pub fn skill(&self, salt: u64) -> Skill {
        let (blindness, noise) = (self.blindness, self.noise);
        if blindness == 0 && noise == 0 { Skill::default() } else { Skill { blindness, noise, salt } }
    }
}
