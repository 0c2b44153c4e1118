//! Static exchange evaluation: the outcome of trading on one point.

use super::{
    Bitboard, Color, Kind, Move, Piece, Position, Square,
    lines::Ray,
    tables::{ADVISOR_STEPS, ELEPHANT_MOVES, HORSE_MOVES, KING_STEPS, PAWN_SOURCES, elephant_eye, horse_leg},
};

impl Piece {
    /// A rough worth in centipawns, for exchanges and move ordering; 0 for no piece.
    #[inline]
    pub fn exchange_value(self) -> i32 {
        const VALUES: [i16; 8] = [0, 10_000, 150, 150, 400, 900, 400, 80];
        VALUES[self.code() >> 1].into()
    }
}

impl Position {
    /// Whether `mv` gains at least `threshold` centipawns if both sides then recapture on its destination,
    /// cheapest piece first, for as long as that pays. Pins are ignored.
    #[inline(always)]
    pub fn see(&self, mv: Move, threshold: i32) -> bool {
        let surplus = mv.victim().exchange_value() - threshold;
        let at_risk = mv.piece().exchange_value();
        surplus >= 0 && (surplus >= at_risk || self.survives_trade(mv, at_risk - surplus))
    }

    /// Whether the piece on `square` attacks a rook, horse or cannon, and would gain a guard's worth by taking it.
    #[inline(never)]
    pub fn threatens_from(&self, square: Square) -> bool {
        let Some(attacker) = self.piece_at(square) else { return false };
        let enemy = |kind| self.pieces(Piece::new(!attacker.color(), kind));
        let mut victims =
            self.attacks_from(square) & (enemy(Kind::Rook) | enemy(Kind::Horse) | enemy(Kind::Cannon));
        let least_gain = Piece::new(Color::Red, Kind::Advisor).exchange_value();
        victims.any(|victim| self.see(self.move_between(square, victim), least_gain))
    }

    /// `debt` is how far the side that moved last falls short if its piece is now taken for nothing.
    #[inline(never)]
    fn survives_trade(&self, mv: Move, mut debt: i32) -> bool {
        let mut trade = Trade { target: mv.to(), occupied: self.occupied(), rays: self.rays(mv.to()) };
        trade.remove(mv.piece(), mv.from());
        let mut side = mv.piece().color();
        let mut mover_wins = true;
        while let Some((kind, from)) = trade.cheapest_attacker(self, !side) {
            side = !side;
            mover_wins = !mover_wins;
            let piece = Piece::new(side, kind);
            debt = piece.exchange_value() - debt;
            if debt < i32::from(mover_wins) {
                break;
            }
            trade.remove(piece, from);
        }
        mover_wins
    }
}

/// The board around one point as pieces leave it. Attackers are found afresh at each step, because a
/// piece that leaves can both create and destroy a cannon's attack.
struct Trade {
    target: Square,
    occupied: Bitboard,
    rays: [Ray; 2],
}

impl Trade {
    #[inline]
    fn remove(&mut self, piece: Piece, square: Square) {
        self.occupied ^= Bitboard::of(square);
        self.rays = [self.rays[0].without(piece, square), self.rays[1].without(piece, square)];
    }

    #[inline]
    fn cheapest_attacker(&self, position: &Position, color: Color) -> Option<(Kind, Square)> {
        let (target, index) = (self.target, self.target.index());
        let among = |kind, posts: Bitboard| posts & position.pieces(Piece::new(color, kind)) & self.occupied;
        let clear = |square| !self.occupied.contains(square);
        if let Some(from) = among(Kind::Pawn, PAWN_SOURCES[color.index()][index]).next() {
            return Some((Kind::Pawn, from));
        }
        if let Some(from) = among(Kind::Advisor, ADVISOR_STEPS[index]).next() {
            return Some((Kind::Advisor, from));
        }
        let mut elephants = among(Kind::Elephant, ELEPHANT_MOVES[0][index]);
        if let Some(from) = elephants.find(|&from| clear(elephant_eye(from, target))) {
            return Some((Kind::Elephant, from));
        }
        if let Some(from) = self.slider(|ray| ray.jump() & ray.line.cannons(color)) {
            return Some((Kind::Cannon, from));
        }
        if let Some(from) =
            among(Kind::Horse, HORSE_MOVES[0][index]).find(|&from| clear(horse_leg(from, target)))
        {
            return Some((Kind::Horse, from));
        }
        if let Some(from) = self.slider(|ray| ray.reach() & ray.line.rooks(color)) {
            return Some((Kind::Rook, from));
        }
        among(Kind::King, KING_STEPS[index]).next().map(|from| (Kind::King, from))
    }

    #[inline(always)]
    fn slider(&self, places: impl Fn(Ray) -> u32) -> Option<Square> {
        let first = |ray: Ray| (places(ray) != 0).then(|| ray.square(places(ray).trailing_zeros() as u8));
        first(self.rays[0]).or_else(|| first(self.rays[1]))
    }
}
