//! The numbers that tune the search. They are constants, except in a build with the `trials` feature, where
//! self-play may turn them to find out what they are worth.
//!
//! Margins are centipawns, and reductions are parts of a [`PLY`].

/// Reductions are counted in these parts of a ply.
pub const PLY: i32 = 1024;

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        /// The search's margins, depths and weights.
        #[derive(Clone, Copy)]
        pub struct Params {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Params {
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// The parameter of this name, if there is one.
            #[cfg(feature = "trials")]
            pub fn named(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

params! {
    /// The first half-width of an aspiration window, and the depth from which there is one.
    aspiration = 16,
    aspiration_depth = 4,

    /// Beyond this the game is decided, and a static value says little of how soon mate comes. The losing side then
    /// answers every move, and the winning side tries every check.
    decided = 600,

    /// Lazy evaluation: an estimate will do if it is this far below alpha per ply, or this far above beta per ply.
    lazy_below = 16,
    lazy_above = 55,
    /// The same past the horizon.
    lazy_qsearch_below = 65,
    lazy_qsearch_above = 95,
    /// In sixteenths, how much of what the relations were worth one ply and two plies ago is added to an estimate.
    carry_parent = 4,
    carry_grandparent = 6,

    /// Reverse futility: a static value this far above beta, and more by the ply and its square, is trusted.
    rfp_base = 14,
    rfp_margin = 39,
    rfp_curve = 4,
    rfp_depth = 8,
    /// It must be this much higher if the last move threatens to win a piece.
    rfp_threat = 140,
    /// Razoring: a static value this far below alpha, times 1, 3, 6 or 10 by the ply, leaves the node to quiescence.
    razor_margin = 180,
    razor_depth = 4,
    /// Null move: the least depth and surplus over beta, the plies saved, and the surplus that saves one more.
    nmp_depth = 3,
    nmp_margin = 85,
    nmp_reduction = 5,
    nmp_surplus = 135,
    /// From this depth a node with no move from the table loses a ply.
    iir_depth = 4,
    /// A move that was reduced by this many plies gets one back if it gained in static value.
    hindsight = 3,

    /// Futility: a quiet move gains at most this much, plus so much per ply and for each 4,096 of history.
    futility_base = 5,
    futility_margin = 90,
    futility_history = 14,
    futility_depth = 8,
    /// Late move pruning: the moves that are tried, plus so many quarters per ply squared.
    lmp_base = 10,
    lmp_curve = 15,
    /// Exchange pruning: what a quiet move may lose per ply squared, and a capture per ply.
    see_quiet_margin = 50,
    see_capture_margin = 190,
    /// History pruning: a quiet move is skipped with a history below minus this much per ply.
    history_pruning = 7000,

    /// Singular extension: the least depth, and the lead in sixteenths per ply that makes a move singular.
    singular_depth = 5,
    singular_margin = 18,
    /// A singular move that is this much further ahead is extended twice.
    double_margin = 19,
    /// The plies added for a check that loses nothing.
    check_extension = 1,

    /// Late move reductions: the least depth, the base, and the growth with depth and lateness.
    lmr_depth = 2,
    lmr_base = 1301,
    lmr_growth = 28,
    /// Less reduction for each 1,024 of history.
    lmr_history = 92,
    /// More at a node that should cut off, whose value has worsened, whose best move captures, or whose
    /// children keep cutting off.
    lmr_cut = 1500,
    lmr_worsening = 794,
    lmr_tactical = 1060,
    lmr_cutoffs = 600,
    /// Less on a principal variation, and for a check, an evasion, a capture or the killer.
    lmr_pv = 1162,
    lmr_check = 822,
    lmr_evasion = 800,
    lmr_capture = 1462,
    lmr_killer = 900,
    /// Less for each centipawn by which the correction history distrusts the static value.
    lmr_correction = 22,

    /// What a cutoff adds to a move's history per ply, and in sixteenths what the moves before it lose.
    bonus_per_ply = 660,
    malus = 24,
    /// In sixteenths of that bonus, what a quiet move earns when no reply to it raises alpha: where one was
    /// expected to cut off, and elsewhere.
    prior_bonus_cut = 9,
    prior_bonus = 4,
    /// What it earns besides if the replies' static value proves far too high.
    prior_bonus_surprise = 10,
    /// What each centipawn of static gain adds.
    eval_history = 9,
    /// What a quiet check counts for in ordering, as history.
    check_order = 16000,
    /// Whether continuation and capture histories are kept.
    continuation_history = 1,
    capture_history = 1,
    /// How quickly the correction history learns.
    correction = 4,
    /// In sixteenths, how much of what it learns is applied.
    correction_weight = 7,

    /// Past the horizon: a capture gains at most its victim and this much.
    delta_margin = 130,
    /// After this many moves only checks and recaptures are tried.
    qsearch_moves = 2,
    /// Quiet checks are tried at the horizon if the static value is within this of alpha.
    qsearch_checks = 250,
}
