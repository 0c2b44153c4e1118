//! Move generation. Captures, quiet moves and evasions come separately, and are pseudo-legal: they obey
//! the pieces' rules, and [`Position::is_legal`] says whether the general stays safe.

use super::{
    Bitboard, Color, Kind, Move, MoveList, Piece, Position, Square,
    attacks::Pins,
    bitboard::bits,
    lines::Ray,
    tables::{HORSE_MOVES, PAWN_SOURCES, horse_leg},
};

/// Which moves to generate, as a compile-time mask.
pub(super) const CAPTURES: u8 = 1;
pub(super) const QUIETS: u8 = 2;
pub(super) const ALL: u8 = CAPTURES | QUIETS;

/// Takes a piece's destinations a set at a time, so that a counter need not visit each.
pub(super) trait Sink {
    fn points(&mut self, position: &Position, from: Square, targets: Bitboard);
    fn places(&mut self, position: &Position, from: Square, ray: Ray, places: u32);

    /// Whether it may take a move of pawns or guards, from one of `origins` to one of `targets`. Mostly it takes none,
    /// and asking is quicker than a walk over the pieces.
    #[inline(always)]
    fn may_take(&self, _origins: Bitboard, targets: Bitboard) -> bool {
        !targets.is_empty()
    }
}

impl Sink for MoveList {
    #[inline(always)]
    fn points(&mut self, position: &Position, from: Square, targets: Bitboard) {
        for to in targets {
            self.push(position.move_between(from, to));
        }
    }

    #[inline(always)]
    fn places(&mut self, position: &Position, from: Square, ray: Ray, places: u32) {
        for place in bits(places) {
            self.push(position.move_between(from, ray.square(place)));
        }
    }
}

/// Passes on only the moves that might answer one checking piece.
struct Evasions<'a> {
    list: &'a mut MoveList,
    /// The checker, and the points that would block it.
    blocks: Bitboard,
    /// The general and a cannon's screen, which may go anywhere.
    runners: Bitboard,
}

impl Sink for Evasions<'_> {
    #[inline(always)]
    fn points(&mut self, position: &Position, from: Square, targets: Bitboard) {
        let targets = if self.runners.contains(from) { targets } else { targets & self.blocks };
        self.list.points(position, from, targets);
    }

    #[inline(always)]
    fn places(&mut self, position: &Position, from: Square, ray: Ray, places: u32) {
        let useful = if self.runners.contains(from) { !0 } else { ray.places_of(self.blocks) };
        self.list.places(position, from, ray, places & useful);
    }

    #[inline(always)]
    fn may_take(&self, origins: Bitboard, targets: Bitboard) -> bool {
        !(origins & self.runners | targets & self.blocks).is_empty()
    }
}

/// Passes on only the moves that give check, and tests only those that a glance cannot rule out.
struct Checks<'a> {
    list: &'a mut MoveList,
    king: Square,
    pins: Pins,
    pawn_posts: Bitboard,
}

impl Checks<'_> {
    /// Few sets get this far, so one copy serves every kind of piece.
    #[inline(never)]
    fn test(&mut self, position: &Position, from: Square, targets: Bitboard) {
        for mv in targets.map(|to| position.move_between(from, to)).filter(|&mv| position.gives_check(mv)) {
            self.list.push(mv);
        }
    }
}

impl Sink for Checks<'_> {
    #[inline(always)]
    fn points(&mut self, position: &Position, from: Square, targets: Bitboard) {
        let posts = match position.piece_at(from).map(Piece::kind) {
            _ if self.pins.shields.contains(from) => Bitboard::ALL,
            Some(Kind::Horse) => HORSE_MOVES[0][self.king.index()],
            Some(Kind::Pawn) => self.pawn_posts,
            _ => Bitboard::EMPTY,
        };
        let targets = targets & (posts | self.pins.screens);
        if !targets.is_empty() {
            self.test(position, from, targets);
        }
    }

    #[inline(always)]
    fn places(&mut self, position: &Position, from: Square, ray: Ray, places: u32) {
        let anywhere = self.pins.shields.contains(from) || ray.mask_of(self.king) != 0;
        let places = if anywhere { places } else { places & ray.abreast_of(self.king) };
        if places != 0 {
            self.test(position, from, ray.points_at(places));
        }
    }

    #[inline(always)]
    fn may_take(&self, origins: Bitboard, targets: Bitboard) -> bool {
        !(origins & self.pins.shields | targets & (self.pawn_posts | self.pins.screens)).is_empty()
    }
}

impl Position {
    /// Appends the captures of the side to move.
    pub fn captures(&self, list: &mut MoveList) {
        self.generate::<CAPTURES>(list);
    }

    /// Appends the moves that capture nothing.
    pub fn quiets(&self, list: &mut MoveList) {
        self.generate::<QUIETS>(list);
    }

    /// Appends the moves that capture nothing and give check.
    pub(crate) fn quiet_checks(&self, list: &mut MoveList) {
        let (king, pins) = (self.king(!self.side()), self.pins(!self.side()));
        let pawn_posts = PAWN_SOURCES[self.side().index()][king.index()];
        self.generate::<QUIETS>(&mut Checks { list, king, pins, pawn_posts });
    }

    /// Appends the moves that might answer a check; every legal move is among them.
    pub fn evasions(&self, list: &mut MoveList) {
        let (king, enemy) = (self.king(self.side()), !self.side());
        let mut sink = Evasions { list, blocks: Bitboard::EMPTY, runners: Bitboard::of(king) };
        if let Some(ray) = self.rays(king).into_iter().find(|ray| ray.attackers(enemy) != 0) {
            let checker = ray.attackers(enemy).trailing_zeros() as u8;
            sink.blocks = ray.points_at(ray.between(checker) | 1 << checker);
            sink.runners |= sink.blocks;
        } else if let Some(checker) = self.attackers(king, enemy).next() {
            sink.blocks = Bitboard::of(checker);
            if self.pieces(Piece::new(enemy, Kind::Horse)).contains(checker) {
                sink.blocks |= Bitboard::of(horse_leg(checker, king));
            }
        }
        self.generate::<ALL>(&mut sink);
    }

    /// Every legal move.
    pub fn legal_moves(&self) -> MoveList {
        let (mut list, in_check) = (MoveList::new(), self.in_check());
        self.candidates(&mut list, in_check);
        list.retain(|mv| self.is_safe(mv, in_check));
        list
    }

    /// Whether the side to move can move at all.
    pub fn has_legal_move(&self) -> bool {
        let mut list = MoveList::new();
        self.candidates(&mut list, self.in_check());
        list.iter().any(|&mv| self.is_legal(mv))
    }

    fn candidates(&self, list: &mut MoveList, in_check: bool) {
        if in_check {
            self.evasions(list);
        } else {
            self.captures(list);
            self.quiets(list);
        }
    }

    /// The side to move's pseudo-legal move between two points, if there is one.
    #[inline(always)]
    pub fn find_move(&self, from: Square, to: Square) -> Option<Move> {
        self.can_move(from, to).then(|| self.move_between(from, to))
    }

    fn can_move(&self, from: Square, to: Square) -> bool {
        let side = self.side();
        let Some(kind) = self.piece_at(from).filter(|piece| piece.color() == side).map(Piece::kind) else {
            return false;
        };
        if matches!(kind, Kind::Rook | Kind::Cannon) {
            let [rank, file] = self.rays(from);
            slides::<ALL>(rank, side, kind) & rank.mask_of(to)
                | slides::<ALL>(file, side, kind) & file.mask_of(to)
                != 0
        } else {
            (self.steps(side, kind, from) & !self.army(side)).contains(to)
        }
    }

    #[inline(always)]
    pub(super) fn generate<const WHICH: u8>(&self, sink: &mut impl Sink) {
        let targets = match WHICH {
            CAPTURES => self.army(!self.side()),
            QUIETS => !self.occupied(),
            _ => !self.army(self.side()),
        };
        self.generate_slides::<WHICH>(Kind::Rook, sink);
        self.generate_slides::<WHICH>(Kind::Cannon, sink);
        self.generate_steps(Kind::Horse, targets, sink);
        let side = self.side();
        let own = |kind| self.pieces(Piece::new(side, kind));
        let pawns = own(Kind::Pawn);
        if sink.may_take(pawns, targets & (pawns.forward(side) | pawns.left() | pawns.right())) {
            self.generate_steps(Kind::Pawn, targets, sink);
        }
        if sink.may_take(own(Kind::Elephant), targets & Bitboard::elephant_points(side)) {
            self.generate_steps(Kind::Elephant, targets, sink);
        }
        if sink.may_take(own(Kind::Advisor) | own(Kind::King), targets & Bitboard::palace(side)) {
            self.generate_steps(Kind::Advisor, targets, sink);
            self.generate_steps(Kind::King, targets, sink);
        }
    }

    #[inline(always)]
    fn generate_slides<const WHICH: u8>(&self, kind: Kind, sink: &mut impl Sink) {
        for from in self.squares(Piece::new(self.side(), kind)) {
            let [rank, file] = self.rays(from);
            sink.places(self, from, rank, slides::<WHICH>(rank, self.side(), kind));
            sink.places(self, from, file, slides::<WHICH>(file, self.side(), kind));
        }
    }

    #[inline(always)]
    fn generate_steps(&self, kind: Kind, targets: Bitboard, sink: &mut impl Sink) {
        for from in self.squares(Piece::new(self.side(), kind)) {
            sink.points(self, from, self.steps(self.side(), kind, from) & targets);
        }
    }
}

/// The places on one line that a rook or cannon can move to.
#[inline(always)]
fn slides<const WHICH: u8>(ray: Ray, color: Color, kind: Kind) -> u32 {
    let hits = if kind == Kind::Rook { ray.reach() } else { ray.jump() };
    let captures = if WHICH & CAPTURES != 0 { hits & ray.line.pieces(!color) } else { 0 };
    captures | if WHICH & QUIETS != 0 { ray.open() } else { 0 }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

    use super::*;

    #[test]
    fn quiet_checks_are_the_quiet_moves_that_check() {
        let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
        for _ in 0..200 {
            let mut position = Position::start();
            for _ in 0..200 {
                let (mut quick, mut slow) = (MoveList::new(), MoveList::new());
                position.quiet_checks(&mut quick);
                position.quiets(&mut slow);
                slow.retain(|mv| position.gives_check(mv));
                assert_eq!(quick[..], slow[..], "{}", position.to_fen());
                seen += slow.len();
                let Some(&mv) = position.legal_moves().choose(&mut rng) else { break };
                position.make(mv);
            }
        }
        assert!(seen > 10_000, "only {seen} checks");
    }
}
