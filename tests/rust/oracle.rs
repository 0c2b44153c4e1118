//! A slow move generator that scans a plain array and shares no table with the real one.

use chuhe::board::{Color, Kind, Piece, Setup, Square};

fn at(setup: &Setup, file: i32, rank: i32) -> Option<Piece> {
    setup.pieces[(9 * rank + file) as usize]
}

fn pieces_between(setup: &Setup, from: Square, to: Square) -> Option<usize> {
    let (x, y) = (i32::from(from.file()), i32::from(from.rank()));
    let (dx, dy) = (i32::from(to.file()) - x, i32::from(to.rank()) - y);
    let points = (1..dx.abs() + dy.abs()).filter_map(|n| at(setup, x + n * dx.signum(), y + n * dy.signum()));
    ((dx == 0) != (dy == 0)).then(|| points.count())
}

/// Whether the piece on `from` obeys its own rule in going to `to`, as a capture or not.
pub fn reaches(setup: &Setup, from: Square, to: Square, capturing: bool) -> bool {
    let Some(piece) = setup.pieces[from.index()] else { return false };
    let (x, y) = (i32::from(from.file()), i32::from(from.rank()));
    let (dx, dy) = (i32::from(to.file()) - x, i32::from(to.rank()) - y);
    let red = piece.color() == Color::Red;
    let own_rank = |square: Square| if red { square.rank() } else { 9 - square.rank() };
    let palace = (3..=5).contains(&to.file()) && own_rank(to) <= 2;
    let unblocked = at(setup, x + dx / 2, y + dy / 2).is_none();
    match piece.kind() {
        Kind::King => palace && dx.abs() + dy.abs() == 1,
        Kind::Advisor => palace && dx.abs() == 1 && dy.abs() == 1,
        Kind::Elephant => own_rank(to) <= 4 && dx.abs() == 2 && dy.abs() == 2 && unblocked,
        Kind::Horse => (dx * dy).abs() == 2 && unblocked,
        Kind::Rook => pieces_between(setup, from, to) == Some(0),
        Kind::Cannon => pieces_between(setup, from, to) == Some(usize::from(capturing)),
        Kind::Pawn => {
            (dx == 0 && dy == if red { 1 } else { -1 }) || (dy == 0 && dx.abs() == 1 && own_rank(from) >= 5)
        }
    }
}

pub fn attackers(setup: &Setup, target: Square, color: Color) -> Vec<Square> {
    let own = setup.placed().filter(|(_, piece)| piece.color() == color);
    own.map(|(square, _)| square).filter(|&from| reaches(setup, from, target, true)).collect()
}

fn king(setup: &Setup, color: Color) -> Square {
    setup.placed().find(|&(_, piece)| piece == Piece::new(color, Kind::King)).unwrap().0
}

pub fn exposed(setup: &Setup, color: Color) -> bool {
    let own = king(setup, color);
    !attackers(setup, own, !color).is_empty() || pieces_between(setup, own, king(setup, !color)) == Some(0)
}

pub fn after(setup: &Setup, from: Square, to: Square) -> Setup {
    let mut next = setup.clone();
    next.pieces[to.index()] = next.pieces[from.index()].take();
    next.side = !next.side;
    next
}

/// Every move that obeys its piece's rule, sorted.
pub fn pseudo_legal(setup: &Setup) -> Vec<(Square, Square)> {
    let own = |square: Square| setup.pieces[square.index()].is_some_and(|piece| piece.color() == setup.side);
    let pairs =
        Square::all().filter(|&from| own(from)).flat_map(|from| Square::all().map(move |to| (from, to)));
    pairs
        .filter(|&(from, to)| !own(to) && reaches(setup, from, to, setup.pieces[to.index()].is_some()))
        .collect()
}

/// Every legal move, sorted.
pub fn legal(setup: &Setup) -> Vec<(Square, Square)> {
    let mut moves = pseudo_legal(setup);
    moves.retain(|&(from, to)| !exposed(&after(setup, from, to), setup.side));
    moves
}

/// What the first capture gains if each side may stop, and otherwise recaptures with its cheapest piece.
pub fn exchange(setup: &Setup, from: Square, to: Square) -> i32 {
    let next = after(setup, from, to);
    let order =
        [Kind::Pawn, Kind::Advisor, Kind::Elephant, Kind::Cannon, Kind::Horse, Kind::Rook, Kind::King];
    let cost = |square: &Square| {
        let kind = next.pieces[square.index()].unwrap().kind();
        let off_rank = matches!(kind, Kind::Rook | Kind::Cannon) && square.rank() != to.rank();
        (order.iter().position(|&other| other == kind), off_rank)
    };
    let reply = attackers(&next, to, next.side).into_iter().min_by_key(cost);
    setup.pieces[to.index()].map_or(0, Piece::exchange_value)
        - reply.map_or(0, |from| exchange(&next, from, to).max(0))
}
