//! Relations between the pieces, as inputs: screens, pins, attacks, protection, safe moves and checks.
//!
//! They say nothing of where on the board they hold, so few games teach them. Each side has its own list, in which
//! a piece is "own" or "enemy", and left and right are alike.

use super::area::Area;
use super::forces::{CANNON, Forces, HORSE, PAWN, ROOK};
use crate::board::{Bitboard, Color, Kind, Piece, Position, tables::PAWN_SOURCES};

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

/// A general, rook or cannon that looks ahead, back or aside; the first piece that it sees; and the second.
pub const LINE: Group = Group { first: 0, sizes: [9, 15, 15] };
/// A horse, rook or cannon; whether it is protected, loose, hanging or attacked by a lesser piece; its safe moves.
pub const MOBILITY: Group = LINE.then([3, 4, 12]);
/// An attacked piece; the kinds that attack it; its protectors.
pub const ATTACK: Group = MOBILITY.then([6, 32, 3]);
/// The enemy kinds that can safely check, and the general's safe moves.
pub const SAFE_CHECK: Group = ATTACK.then([1, 16, 4]);
/// The enemy kinds that can check only by offering themselves, and the attacked points of the palace.
pub const SACRIFICE: Group = SAFE_CHECK.then([1, 16, 4]);
/// A piece whose leaving would expose the general, and whether the enemy can give its cannon a screen.
pub const SHIELD: Group = SACRIFICE.then([1, 15, 2]);
/// The advisors that are loose and protected, and the elephants.
pub const GUARDS: Group = SHIELD.then([1, 9, 9]);
/// The advisors and elephants, against the enemy's horses, rooks and cannons.
pub const FORCE: Group = GUARDS.then([1, 9, 27]);

pub const GROUPS: [Group; 8] = [LINE, MOBILITY, ATTACK, SAFE_CHECK, SACRIFICE, SHIELD, GUARDS, FORCE];
/// The number of inputs.
pub const INPUTS: usize = FORCE.end();
/// The most that one side has at once: lines, fighters, attacked pieces, and the general's.
pub const MOST: usize = 5 * 4 + 6 + 15 + 5;

/// Folds each side's inputs into a copy of `empty`, and returns Red's and Black's. An input may come several times.
#[inline(always)]
pub fn fold<T: Copy>(position: &Position, empty: T, add: impl Fn(&mut T, usize)) -> [T; 2] {
    let (mut totals, mut forces, mut moves) = ([empty; 2], [Forces::NONE; 2], [Moves::NONE; 2]);
    for color in Color::ALL {
        let mut total = empty;
        forces[color.index()].muster(position, color, &mut |[view, first, second]| {
            add(&mut total, LINE.input([view, digit(first, color), digit(second, color)]));
        });
        totals[color.index()] = total;
    }
    let side = |color: Color| Side {
        position,
        color,
        own: &forces[color.index()],
        enemy: &forces[(!color).index()],
    };
    for color in Color::ALL {
        let mut total = totals[color.index()];
        moves[color.index()] = side(color).mobility(&mut |input| add(&mut total, input));
        side(color).attacks(&mut |input| add(&mut total, input));
        totals[color.index()] = total;
    }
    for color in Color::ALL {
        let mut total = totals[color.index()];
        side(color).checks(&moves[(!color).index()], &mut |input| add(&mut total, input));
        side(color).guards(&mut |input| add(&mut total, input));
        totals[color.index()] = total;
    }
    totals
}

/// Where one side's pieces can go, by kind.
struct Moves {
    all: [Area; 4],
    /// Without being lost there.
    safe: [Area; 4],
}

impl Moves {
    const NONE: Self = Self { all: [Area::EMPTY; 4], safe: [Area::EMPTY; 4] };
}

struct Side<'a> {
    position: &'a Position,
    color: Color,
    own: &'a Forces,
    enemy: &'a Forces,
}

impl Side<'_> {
    #[inline(always)]
    fn mobility(&self, add: &mut impl FnMut(usize)) -> Moves {
        let (Self { own, enemy, .. }, by_lesser, mut moves) = (self, self.enemy.by_lesser(), Moves::NONE);
        // A piece no longer protects the point that it moves to, which a cannon never did.
        let (alone, unprotected) = (enemy.once.without(own.twice), enemy.once.without(own.once));
        let lost =
            [by_lesser[HORSE] | alone, by_lesser[ROOK] | alone, by_lesser[CANNON] | unprotected, alone];
        moves.all[PAWN] = own.attacks[PAWN].without(Area::of(self.position.army(self.color)));
        moves.safe[PAWN] = moves.all[PAWN].without(lost[PAWN]);
        for fighter in own.fighters() {
            let (kind, on) = (fighter.kind % 4, |area: Area| usize::from(area.contains(fighter.square)));
            let safe = fighter.moves.without(lost[kind]);
            moves.all[kind] |= fighter.moves;
            moves.safe[kind] |= safe;
            let danger = (1 - on(own.once) + on(unprotected)) | (3 * on(by_lesser[kind]));
            add(MOBILITY.input([kind, danger, safe.count().min(11)]));
        }
        moves
    }

    #[inline(always)]
    fn attacks(&self, add: &mut impl FnMut(usize)) {
        let &Self { position, color, own, enemy } = self;
        for square in (position.army(color) ^ Bitboard::of(position.king(color))) & enemy.once.points() {
            let on = |area: Area| usize::from(area.contains(square));
            let attackers = kinds(|kind| enemy.attacks[kind].contains(square)) | on(enemy.guarded) << 4;
            add(ATTACK.input([position.code_at(square) / 2 - 2, attackers, on(own.once) + on(own.twice)]));
        }
    }

    /// The checks that the general faces from the enemy's `threats`.
    #[inline(always)]
    fn checks(&self, threats: &Moves, add: &mut impl FnMut(usize)) {
        let (&Self { position, color, own, enemy }, general) = (self, self.position.king(self.color));
        // The points from which each kind would check.
        let posts = [
            Area::of(position.horse_posts(general)),
            own.general.reach,
            own.general.beyond,
            Area::of(PAWN_SOURCES[(!color).index()][general.index()]),
        ];
        let safe = kinds(|kind| posts[kind].meets(threats.safe[kind]));
        let any = kinds(|kind| posts[kind].meets(threats.all[kind]));
        let flights = Area::of(position.steps(color, Kind::King, general) & !position.army(color));
        add(SAFE_CHECK.input([0, safe, flights.without(enemy.once).count().min(3)]));
        add(SACRIFICE.input([
            0,
            any ^ safe,
            (Area::of(Bitboard::palace(color)) & enemy.once).count().min(3),
        ]));

        let pins = position.pins(color);
        let shield = pins.shields.fold(0, |most, square| most.max(digit(position.code_at(square), color)));
        let reachable = threats.all[HORSE] | threats.all[ROOK] | threats.all[CANNON] | threats.all[PAWN];
        add(SHIELD.input([0, shield, usize::from(Area::of(pins.screens).meets(reachable))]));
    }

    #[inline(always)]
    fn guards(&self, add: &mut impl FnMut(usize)) {
        let &Self { position, color, own, .. } = self;
        let count = |color, kind| position.count(Piece::new(color, kind)) as usize;
        let loose_and_protected = |kind| {
            3 * count(color, kind)
                - 2 * (Area::of(position.pieces(Piece::new(color, kind))) & own.once).count()
        };
        add(GUARDS.input([0, loose_and_protected(Kind::Advisor), loose_and_protected(Kind::Elephant)]));
        let force =
            9 * count(!color, Kind::Rook) + 3 * count(!color, Kind::Horse) + count(!color, Kind::Cannon);
        add(FORCE.input([0, 3 * count(color, Kind::Advisor) + count(color, Kind::Elephant), force]));
    }
}

/// A piece's code as `color` sees it: 0 for no piece, then each kind as own and as enemy.
#[inline(always)]
fn digit(code: usize, color: Color) -> usize {
    (code ^ color.index()).max(1) - 1
}

/// A bit for each of the four kinds of which something holds.
#[inline(always)]
fn kinds(holds: impl Fn(usize) -> bool) -> usize {
    let bit = |kind: usize| usize::from(holds(kind)) << kind;
    bit(HORSE) | bit(ROOK) | bit(CANNON) | bit(PAWN)
}
