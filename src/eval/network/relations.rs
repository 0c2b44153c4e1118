//! Relations between the pieces, as inputs: screens, pins, attacks, protection, safe moves and checks.
//!
//! They say nothing of where on the board they hold, so few games teach them. Each side has its own list, in which
//! a piece is "own" or "enemy", and left and right are alike.

use super::area::Area;
use super::forces::{CANNON, Forces, HORSE, PAWN, ROOK};
use super::sight::View;
use crate::board::{Bitboard, Color, Kind, Piece, Position};

/// A block of inputs, each named by three digits.
#[derive(Clone, Copy)]
pub struct Group {
    /// The number of its first input.
    pub first: usize,
    /// How many values each digit has.
    pub sizes: [usize; 3],
}

impl Group {
    const fn then(self, sizes: [usize; 3]) -> Self {
        Self { first: self.end(), sizes }
    }

    pub const fn end(self) -> usize {
        self.first + self.sizes[0] * self.sizes[1] * self.sizes[2]
    }

    #[inline(always)]
    pub const fn input(self, [a, b, c]: [usize; 3]) -> usize {
        debug_assert!(a < self.sizes[0] && b < self.sizes[1] && c < self.sizes[2]);
        self.first + (a * self.sizes[1] + b) * self.sizes[2] + c
    }

    /// The inverse of [`Self::input`].
    pub const fn digits(self, input: usize) -> [usize; 3] {
        let (number, [_, b, c]) = (input - self.first, self.sizes);
        [number / c / b, number / c % b, number % c]
    }
}

/// A general, rook or cannon that looks ahead, back or aside; the first piece that it sees; and the second. A general's
/// view has a fourth set of numbers, for when an enemy cannon stands third and so pins the two.
pub const LINE: Group = Group { first: 0, sizes: [12, 15, 15] };
/// A horse, rook or cannon; whether it is protected, loose, hanging or attacked by a lesser piece; its safe moves.
pub const MOBILITY: Group = LINE.then([3, 4, 12]);
/// An attacked piece; the kinds that attack it; its protectors.
pub const ATTACK: Group = MOBILITY.then([6, 32, 3]);
/// The enemy kinds that can safely check, and the general's safe moves.
pub const SAFE_CHECK: Group = ATTACK.then([1, 16, 4]);
/// The enemy kinds that can check only by offering themselves, and the attacked points of the palace.
pub const SACRIFICE: Group = SAFE_CHECK.then([1, 16, 4]);
/// The advisors that are loose and protected, and the elephants.
pub const GUARDS: Group = SACRIFICE.then([1, 9, 9]);
/// The advisors and elephants, against the enemy's horses, rooks and cannons.
pub const FORCE: Group = GUARDS.then([1, 9, 27]);

pub const GROUPS: [Group; 7] = [LINE, MOBILITY, ATTACK, SAFE_CHECK, SACRIFICE, GUARDS, FORCE];
/// The number of inputs.
pub const INPUTS: usize = FORCE.end();
/// The most that one side has at once: lines, fighters, attacked pieces, and the general's and the guards'.
const MOST: usize = 5 * 4 + 6 + 15 + 4;

/// One side's inputs. An input may come several times.
#[derive(Clone, Copy)]
pub struct Relations {
    inputs: [u16; MOST],
    count: u8,
}

/// Room to find the relations in. The search keeps one, since WebAssembly is slow to clear memory.
pub struct Survey {
    forces: [Forces; 2],
    relations: [Relations; 2],
}

impl Default for Survey {
    fn default() -> Self {
        Self { forces: [Forces::NONE; 2], relations: [Relations { inputs: [0; MOST], count: 0 }; 2] }
    }
}

impl Survey {
    /// Red's relations and Black's.
    #[inline(always)]
    pub fn take(&mut self, position: &Position) -> &[Relations; 2] {
        let Self { forces: [red, black], relations: [of_red, of_black] } = self;
        red.reset(position, Color::Red);
        black.reset(position, Color::Black);
        of_red.begin(position, Color::Red, red);
        of_black.begin(position, Color::Black, black);
        of_red.finish(position, Color::Red, red, black);
        of_black.finish(position, Color::Black, black, red);
        &self.relations
    }
}

impl Relations {
    /// Lists the lines, and completes `forces`. This and the next stay out of line, so that both sides share their code.
    #[inline(never)]
    fn begin(&mut self, position: &Position, color: Color, forces: &mut Forces) {
        self.count = 0;
        forces.muster(position, color, |kind, views| self.extend(views.map(|view| line(kind, color, view))));
    }

    /// Lists what depends on both sides' attacks.
    #[inline(never)]
    fn finish(&mut self, position: &Position, color: Color, own: &Forces, enemy: &Forces) {
        let side = Side { position, color, own, enemy };
        side.mobility(self);
        side.attacks(self);
        self.extend(side.checks());
        self.extend(side.guards());
    }

    #[inline(always)]
    pub fn inputs(&self) -> &[u16] {
        &self.inputs[..usize::from(self.count).min(MOST)]
    }

    #[inline(always)]
    fn extend<const N: usize>(&mut self, inputs: [usize; N]) {
        debug_assert!(usize::from(self.count) + N <= MOST);
        let free = &mut self.inputs[usize::from(self.count).min(MOST - N)..];
        free[..N].copy_from_slice(&inputs.map(|input| input as u16));
        self.count += N as u8;
    }
}

#[inline(always)]
fn line(viewer: Kind, color: Color, View { way, pair, third }: View) -> usize {
    let viewer = match viewer {
        Kind::Rook => 1,
        Kind::Cannon => 2,
        _ => 3 * usize::from(usize::from(third) == Piece::new(!color, Kind::Cannon).code()),
    };
    LINE.input([3 * viewer + way, 0, 0]) + pair
}

struct Side<'a> {
    position: &'a Position,
    color: Color,
    own: &'a Forces,
    enemy: &'a Forces,
}

impl Side<'_> {
    #[inline(always)]
    fn mobility(&self, relations: &mut Relations) {
        let Self { own, enemy, .. } = self;
        let (by_lesser, lost) = (enemy.by_lesser(), own.unsafe_points(enemy));
        let unprotected = enemy.once.without(own.once);
        for (fighter, moves) in own.fighters() {
            let (kind, on) =
                (usize::from(fighter.kind % 4), |area: Area| usize::from(area.contains(fighter.square)));
            let danger = (1 - on(own.once) + on(unprotected)) | (3 * on(by_lesser[kind]));
            let safe_moves = moves.without(lost[kind]).count();
            relations.extend([MOBILITY.input([kind, danger, safe_moves.min(11)])]);
        }
    }

    #[inline(always)]
    fn attacks(&self, relations: &mut Relations) {
        let &Self { position, color, own, enemy } = self;
        for square in (position.army(color) ^ Bitboard::of(position.king(color))) & enemy.once.points() {
            let on = |area: Area| usize::from(area.contains(square));
            let attackers = kinds(|kind| enemy.attacks[kind].contains(square)) | on(enemy.guarded) << 4;
            let victim = usize::from(position.code_at(square.index() as u8)) / 2 - 2;
            relations.extend([ATTACK.input([victim, attackers, on(own.once) + on(own.twice)])]);
        }
    }

    /// The checks that the general faces.
    #[inline(always)]
    fn checks(&self) -> [usize; 2] {
        let &Self { position, color, own, enemy } = self;
        let lost = enemy.unsafe_points(own);
        let checks = |kind: usize| own.posts[kind] & enemy.moves[kind];
        let safe = kinds(|kind| !checks(kind).without(lost[kind]).is_empty());
        let any = kinds(|kind| !checks(kind).is_empty());
        let steps = Area::of(position.steps(color, Kind::King, position.king(color)));
        let flights = steps.without(Area::of(position.army(color)) | enemy.once).count();
        let attacked = (Area::of(Bitboard::palace(color)) & enemy.once).count();
        [SAFE_CHECK.input([0, safe, flights.min(3)]), SACRIFICE.input([0, any ^ safe, attacked.min(3)])]
    }

    #[inline(always)]
    fn guards(&self) -> [usize; 2] {
        let &Self { position, color, own, .. } = self;
        let count = |color, kind| position.count(Piece::new(color, kind)) as usize;
        let loose_and_protected = |kind| {
            3 * count(color, kind)
                - 2 * (Area::of(position.pieces(Piece::new(color, kind))) & own.once).count()
        };
        let force =
            9 * count(!color, Kind::Rook) + 3 * count(!color, Kind::Horse) + count(!color, Kind::Cannon);
        [
            GUARDS.input([0, loose_and_protected(Kind::Advisor), loose_and_protected(Kind::Elephant)]),
            FORCE.input([0, 3 * count(color, Kind::Advisor) + count(color, Kind::Elephant), force]),
        ]
    }
}

/// A bit for each of the four kinds of which something holds.
#[inline(always)]
fn kinds(holds: impl Fn(usize) -> bool) -> usize {
    let bit = |kind: usize| usize::from(holds(kind)) << kind;
    bit(HORSE) | bit(ROOK) | bit(CANNON) | bit(PAWN)
}
