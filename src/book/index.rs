//! The compiled statistics, arranged for lookup by Zobrist key.

use std::collections::HashSet;

use super::key::Edge;
use super::tally::Tally;

/// Entries are split by the low bits of their key. A part is short enough to scan, so loading sorts nothing.
const BUCKETS: usize = 1024;

/// Sixteen bytes: the whole book takes about 4 MB.
struct Entry {
    position: u64,
    points: u16,
    counts: [u16; 3],
}

/// Every move of a book file, with the author's weights.
#[derive(Default)]
pub struct Index {
    buckets: Vec<Vec<Entry>>,
    weights: Vec<(Edge, u16)>,
}

impl Index {
    pub(super) fn with_capacity(moves: usize, weights: Vec<(Edge, u16)>) -> Self {
        let capacity = moves / BUCKETS + moves / BUCKETS / 4;
        Self { buckets: (0..BUCKETS).map(|_| Vec::with_capacity(capacity)).collect(), weights }
    }

    /// A move that games reached at different plies has an entry for each.
    pub(super) fn push(&mut self, Edge { position, points }: Edge, tally: Tally) {
        let counts = [tally.wins, tally.draws, tally.losses].map(|count| count as u16);
        self.buckets[position as usize % BUCKETS].push(Entry { position, points, counts });
    }

    /// The games in which the move was played, for the mover.
    pub(super) fn tally(&self, edge: Edge) -> Tally {
        let bucket = self.buckets.get(edge.position as usize % BUCKETS).map_or(&[][..], Vec::as_slice);
        bucket
            .iter()
            .filter(|entry| entry.position == edge.position && entry.points == edge.points)
            .map(|entry| entry.counts.map(u32::from))
            .fold(Tally::default(), |sum, [wins, draws, losses]| sum + Tally { wins, draws, losses })
    }

    /// The author's weight for the move, in percent.
    pub(super) fn weight(&self, edge: Edge) -> u32 {
        self.weights
            .iter()
            .find(|(weighted, _)| *weighted == edge)
            .map_or(100, |&(_, percent)| percent.into())
    }

    /// How many positions have a move. Mirror images count as one.
    pub fn positions(&self) -> usize {
        self.buckets.iter().flatten().map(|entry| entry.position).collect::<HashSet<_>>().len()
    }
}
