//! What a table says about a position, and the byte that holds it.

/// What a table says for the side to move, with no move limit and no earlier moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Mates, or stalemates, in this many plies.
    Win(u8),
    /// Is mated in this many plies.
    Loss(u8),
    /// Neither side can force mate, and neither needs a perpetual check or chase to prevent it.
    Draw,
    /// The opponent escapes mate only by a perpetual check or chase, which loses. The number is a stage, not a
    /// distance: the winner gets there by keeping it as low as possible.
    WinByRule(u8),
    /// The other side of [`Value::WinByRule`].
    LossByRule(u8),
    /// No mate can be forced, but the repetition rules might decide the game for the side to move, or
    /// against it.
    Unsettled { may_win: bool, may_lose: bool },
}

impl Value {
    /// The value of a move that leads to a position of this value.
    pub fn for_mover(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Loss(plies) => Self::Win(plies + 1),
            Self::Draw => Self::Draw,
            Self::WinByRule(stage) => Self::LossByRule(stage + 1),
            Self::LossByRule(stage) => Self::WinByRule(stage + 1),
            Self::Unsettled { may_win, may_lose } => Self::Unsettled { may_win: may_lose, may_lose: may_win },
        }
    }

    /// The plies to mate, for either side.
    pub fn plies(self) -> Option<u8> {
        match self {
            Self::Win(plies) | Self::Loss(plies) => Some(plies),
            _ => None,
        }
    }

    /// Higher is better for the side to move.
    pub(super) fn merit(self) -> i32 {
        match self {
            Self::Win(plies) => 1000 - i32::from(plies),
            Self::WinByRule(stage) => 500 - i32::from(stage),
            Self::Draw => 0,
            Self::Unsettled { may_win, may_lose } => i32::from(may_win) - 2 * i32::from(may_lose),
            Self::LossByRule(stage) => i32::from(stage) - 500,
            Self::Loss(plies) => i32::from(plies) - 1000,
        }
    }
}

/// One entry of a table. A decided entry holds a depth, odd for a win: the plies to mate, or from the table's
/// first stage on, a stage. An open one holds two flags of doubt, and is a draw without them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(pub u8);

impl Cell {
    pub const DRAW: Self = Self(0);
    pub const MAY_LOSE: Self = Self(1);
    pub const MAY_WIN: Self = Self(2);
    /// Two pieces on one point, or the side not to move is in check.
    pub const ILLEGAL: Self = Self(255);
    pub const DEEPEST: u8 = 250;

    pub fn decided(depth: u8) -> Self {
        Self(4 + depth)
    }

    pub fn doubtful(may_win: bool, may_lose: bool) -> Self {
        Self(Self::MAY_WIN.0 * u8::from(may_win) + Self::MAY_LOSE.0 * u8::from(may_lose))
    }

    pub fn is_open(self) -> bool {
        self.0 < 4
    }

    pub fn depth(self) -> Option<u8> {
        self.0.checked_sub(4).filter(|&depth| depth <= Self::DEEPEST)
    }

    /// The depth, if the side to move wins.
    pub fn win(self) -> Option<u8> {
        self.depth().filter(|depth| depth % 2 == 1)
    }

    /// The depth, if the side to move loses.
    pub fn loss(self) -> Option<u8> {
        self.depth().filter(|depth| depth % 2 == 0)
    }

    /// Whether the entry is open and has the flag `doubt`.
    pub fn has(self, doubt: Self) -> bool {
        self.is_open() && self.0 & doubt.0 != 0
    }

    pub fn value(self, first_stage: u8) -> Option<Value> {
        Some(match self.depth() {
            Some(depth) => match (depth % 2 == 1, depth < first_stage) {
                (true, true) => Value::Win(depth),
                (false, true) => Value::Loss(depth),
                (true, false) => Value::WinByRule(depth),
                (false, false) => Value::LossByRule(depth),
            },
            None if self == Self::ILLEGAL => return None,
            None if self == Self::DRAW => Value::Draw,
            None => Value::Unsettled { may_win: self.has(Self::MAY_WIN), may_lose: self.has(Self::MAY_LOSE) },
        })
    }
}
