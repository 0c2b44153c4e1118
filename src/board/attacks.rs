//! Attacks, checks and pins.

use super::{
    Bitboard, Color, Kind, Move, Piece, Position, Square,
    bitboard::bits,
    lines::Ray,
    tables::{
        ADVISOR_STEPS, ARRIVING, BEARINGS, ELEPHANT_MOVES, HORSE_MOVES, KING_STEPS, LEAVING, PAWN_SOURCES,
        PAWN_STEPS, horse_leg,
    },
};

/// The points that matter to one general's safety while it is not in check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pins {
    /// Pieces of either colour whose leaving may expose the general to a rook, cannon, horse or general.
    pub shields: Bitboard,
    /// Empty points on which any piece would become an enemy cannon's screen.
    pub screens: Bitboard,
}

impl Position {
    /// A horse's destinations from `square`, whatever stands on them.
    #[inline]
    pub(crate) fn horse_moves(&self, square: Square) -> Bitboard {
        let [rank, file] = self.rays(square);
        HORSE_MOVES[rank.neighbours() | file.neighbours() << 1][square.index()]
    }

    /// An elephant's destinations from `square`, whatever stands on them.
    #[inline]
    pub(crate) fn elephant_moves(&self, square: Square) -> Bitboard {
        let eyes = |rank_above| Ray::rank(self.rank_line(rank_above), square).neighbours();
        ELEPHANT_MOVES[eyes(square.rank()) | eyes(square.rank() + 2) << 1][square.index()]
    }

    /// The destinations of a piece that is neither rook nor cannon, whatever stands on them.
    #[inline]
    pub(crate) fn steps(&self, color: Color, kind: Kind, square: Square) -> Bitboard {
        match kind {
            Kind::King => KING_STEPS[square.index()],
            Kind::Advisor => ADVISOR_STEPS[square.index()],
            Kind::Elephant => self.elephant_moves(square),
            Kind::Horse => self.horse_moves(square),
            Kind::Pawn => PAWN_STEPS[color.index()][square.index()],
            Kind::Rook | Kind::Cannon => Bitboard::EMPTY,
        }
    }

    /// The points on which the piece on `square` could capture an enemy, pins aside. It includes the
    /// pieces it protects, and for a cannon the empty points behind a screen.
    pub fn attacks_from(&self, square: Square) -> Bitboard {
        let Some(piece) = self.piece_at(square) else { return Bitboard::EMPTY };
        match piece.kind() {
            Kind::Rook => self.along_rays(square, Ray::reach),
            Kind::Cannon => self.along_rays(square, Ray::beyond),
            kind => self.steps(piece.color(), kind, square),
        }
    }

    /// The pieces of `color` that attack or protect `square`, pins and facing generals aside.
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        let own = |kind| self.pieces(Piece::new(color, kind));
        let horses = HORSE_MOVES[0][square.index()] & own(Kind::Horse);
        self.along_rays(square, |ray| ray.attackers(color))
            | horses.filter(|&horse| self.piece_at(horse_leg(horse, square)).is_none()).collect()
            | PAWN_SOURCES[color.index()][square.index()] & own(Kind::Pawn)
            | self.elephant_moves(square) & own(Kind::Elephant)
            | ADVISOR_STEPS[square.index()] & own(Kind::Advisor)
            | KING_STEPS[square.index()] & own(Kind::King)
    }

    #[inline]
    fn along_rays(&self, square: Square, places: impl Fn(Ray) -> u32) -> Bitboard {
        let [rank, file] = self.rays(square);
        rank.points_at(places(rank)) | file.points_at(places(file))
    }

    /// Whether the generals share a file with nothing between them.
    pub fn generals_face(&self) -> bool {
        let [_, file] = self.rays(self.king(Color::Red));
        file.reach() & file.mask_of(self.king(Color::Black)) != 0
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        let (king, enemy) = (self.king(self.side()), !self.side());
        let [rank, file] = self.rays(king);
        rank.attackers(enemy) | file.attackers(enemy) != 0 || self.stepper_attacks(king, enemy, Move::NONE)
    }

    /// Whether a generated move leaves the mover's general safe.
    #[inline]
    pub fn is_legal(&self, mv: Move) -> bool {
        let (mover, enemy) = (mv.piece().color(), !mv.piece().color());
        let king = if mv.piece() == Piece::new(mover, Kind::King) { mv.to() } else { self.king(mover) };
        let [rank, file] = self.rays(king);
        if rank.line.either_has_slider(file.line, enemy) || king.file() == self.king(enemy).file() {
            let (rank, file) = (rank.after(mv), file.after(mv));
            if rank.attackers(enemy) | file.attackers(enemy) | file.reach() & file.mask_of(self.king(enemy))
                != 0
            {
                return false;
            }
        }
        !self.stepper_attacks(king, enemy, mv)
    }

    /// Whether a generated move attacks the enemy general.
    #[inline(always)]
    pub fn gives_check(&self, mv: Move) -> bool {
        touches(self.king(!mv.piece().color()), mv) && self.checks_after(mv)
    }

    /// [`Self::is_legal`] for a caller that knows whether the mover is in check. If it is not, most moves
    /// pass at a glance.
    #[inline(always)]
    pub(crate) fn is_safe(&self, mv: Move, in_check: bool) -> bool {
        !(in_check || touches(self.king(mv.piece().color()), mv)) || self.is_legal(mv)
    }

    #[inline(never)]
    fn checks_after(&self, mv: Move) -> bool {
        let mover = mv.piece().color();
        let king = self.king(!mover);
        let [rank, file] = self.rays(king);
        let lines_matter = rank.line.either_has_slider(file.line, mover)
            | (rank.mask_of(mv.to()) | file.mask_of(mv.to()) != 0);
        (lines_matter && rank.after(mv).attackers(mover) | file.after(mv).attackers(mover) != 0)
            || self.stepper_attacks(king, mover, mv)
    }

    /// Whether a horse or pawn of `color` attacks `target` once `mv`, which may be no move, is played.
    #[inline(always)]
    fn stepper_attacks(&self, target: Square, color: Color, mv: Move) -> bool {
        let (horse, pawn) = (Piece::new(color, Kind::Horse), Piece::new(color, Kind::Pawn));
        let horse_posts = HORSE_MOVES[0][target.index()];
        let pawn_posts = PAWN_SOURCES[color.index()][target.index()];
        let near = horse_posts & self.pieces(horse) | pawn_posts & self.pieces(pawn);
        let arrives = (mv.piece() == horse) & horse_posts.contains(mv.to())
            | (mv.piece() == pawn) & pawn_posts.contains(mv.to());
        (!near.is_empty() | arrives) && self.near_piece_attacks(target, near, arrives, mv)
    }

    /// The slow half of [`Self::stepper_attacks`]: follows the move, then looks at the horses' legs.
    #[inline(never)]
    fn near_piece_attacks(&self, target: Square, mut near: Bitboard, arrives: bool, mv: Move) -> bool {
        let mut occupied = self.occupied();
        if mv != Move::NONE {
            let (from, to) = (Bitboard::of(mv.from()), Bitboard::of(mv.to()));
            near = near & !(from | to) | if arrives { to } else { Bitboard::EMPTY };
            occupied = occupied ^ from | to;
        }
        let horse_posts = HORSE_MOVES[0][target.index()];
        near.any(|piece| !horse_posts.contains(piece) || !occupied.contains(horse_leg(piece, target)))
    }

    /// The pins against `color`'s general.
    #[inline]
    pub fn pins(&self, color: Color) -> Pins {
        let (king, enemy) = (self.king(color), !color);
        let mut pins = Pins::default();
        let [rank, file] = self.rays(king);
        pins.add_line(rank, enemy, 0);
        pins.add_line(file, enemy, file.mask_of(self.king(enemy)));
        for horse in HORSE_MOVES[0][king.index()] & self.pieces(Piece::new(enemy, Kind::Horse)) {
            pins.shields |= Bitboard::of(horse_leg(horse, king));
        }
        pins
    }
}

impl Pins {
    #[inline(always)]
    fn add_line(&mut self, ray: Ray, enemy: Color, enemy_king: u32) {
        let (occupied, cannons) = (ray.line.occupied(), ray.line.cannons(enemy));
        let third = u32::from(ray.slide_through(occupied & !ray.reach()).jump);
        for pinner in bits(ray.jump() & (ray.line.rooks(enemy) | enemy_king) | third & cannons) {
            self.shields |= ray.points_at(ray.between(pinner) & occupied);
        }
        for cannon in bits(ray.reach() & cannons) {
            self.screens |= ray.points_at(ray.between(cannon));
        }
    }
}

/// Whether a move leaves or reaches a point that has a bearing on a general at `king`.
#[inline(always)]
fn touches(king: Square, mv: Move) -> bool {
    let bearing = |square: Square| BEARINGS[king.index()][square.index()];
    bearing(mv.from()) & LEAVING | bearing(mv.to()) & ARRIVING != 0
}
