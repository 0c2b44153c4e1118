//! Everything that a review says, in each language.

use super::material::after;
use super::pattern::Pattern;
use super::reason::Reason;
use super::review::Verdict;
use super::tactic::Tactic;
use crate::board::{Color, Piece, Position};
use crate::error::{Error, Result};
use crate::notation::{Notation, write_move};

/// A language that reviews are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Simplified,
    Traditional,
    Vietnamese,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::Simplified, Self::Traditional, Self::Vietnamese];

    /// The language with this tag: `en`, `zh-Hans`, `zh-Hant` or `vi`.
    pub fn tagged(tag: &str) -> Result<Self> {
        const TAGS: [&str; 4] = ["en", "zh-Hans", "zh-Hant", "vi"];
        TAGS.iter()
            .position(|known| known.eq_ignore_ascii_case(tag))
            .map(|index| Self::ALL[index])
            .ok_or_else(|| {
                Error::new(
                    "unknown-language",
                    format!("there is no language \"{tag}\"; choose from {}", TAGS.join(", ")),
                )
            })
    }

    /// The notation that its readers expect.
    pub fn notation(self) -> Notation {
        [Notation::Wxf, Notation::Chinese, Notation::Traditional, Notation::Wxf][self as usize]
    }
}

/// One text in each of [`Language::ALL`]. `@` stands for a move, and `#` for each other value in turn.
type Phrase = [&'static str; 4];

const GRADES: [Phrase; 5] = [
    ["Best move", "最佳着法", "最佳著法", "Nước hay nhất"],
    ["Good move", "好棋", "好棋", "Nước tốt"],
    ["Inaccuracy", "缓着", "緩著", "Thiếu chính xác"],
    ["Mistake", "错着", "錯著", "Sai lầm"],
    ["Blunder", "败着", "敗著", "Sai lầm nặng"],
];
const SENTENCE: Phrase = ["#.", "#。", "#。", "#."];
const SPACE: Phrase = [" ", "", "", " "];
const BETTER: Phrase = ["Better was @.", "应走@。", "應走@。", "Nên đi @."];
const ACCURACY: Phrase = [
    "Accuracy: Red #%, Black #%.",
    "准确率：红方 #%，黑方 #%。",
    "準確率：紅方 #%，黑方 #%。",
    "Độ chính xác: Đỏ #%, Đen #%.",
];

const PIECES: [Phrase; 7] = [
    ["general", "帅", "帥", "Tướng"],
    ["advisor", "仕", "仕", "Sĩ"],
    ["elephant", "相", "相", "Tượng"],
    ["horse", "马", "馬", "Mã"],
    ["rook", "车", "車", "Xe"],
    ["cannon", "炮", "炮", "Pháo"],
    ["pawn", "兵", "兵", "Tốt"],
];
/// The characters that differ for Black's pieces.
const BLACK_PIECES: [(&str, &str); 5] =
    [("帅", "将"), ("帥", "將"), ("仕", "士"), ("相", "象"), ("兵", "卒")];

/// In the order of [`Pattern`].
const PATTERNS: [Phrase; 6] = [
    ["cannon behind horse, 马后炮", "马后炮", "馬後炮", "Mã hậu pháo"],
    ["double cannons, 重炮", "重炮", "重炮", "Pháo trùng"],
    ["smothered mate, 闷宫", "闷宫", "悶宮", "Muộn cung"],
    ["iron bolt, 铁门栓", "铁门栓", "鐵門栓", "Thiết môn thuyên"],
    ["trough horse, 卧槽马", "卧槽马", "臥槽馬", "Mã ngọa tào"],
    ["stalemate, 困毙", "困毙", "困斃", "hết nước đi"],
];
const ASIDE: Phrase = [" (#)", "（#）", "（#）", " (#)"];

const ALLOWS: Phrase = ["It allows @, which #.", "对方可走@，#。", "對方可走@，#。", "Đối phương có @, #."];
const MISSES: Phrase = ["It misses @, which #.", "错过了@，#。", "錯過了@，#。", "Bỏ lỡ @, #."];
const LEAVES: Phrase = [
    "It leaves the # hanging: @ takes it.",
    "#失去保护，对方@白吃。",
    "#失去保護，對方@白吃。",
    "# không được bảo vệ: đối phương đi @ ăn không.",
];

const MATES: Phrase = ["mates in ##", "# 步成杀#", "# 步成殺#", "thắng trong # nước#"];
const TAKES_FREE: Phrase = ["takes an undefended #", "白吃无根#", "白吃無根#", "ăn không #"];
const TAKES_BETTER: Phrase =
    ["wins the # with a lesser piece", "以小换大，吃掉#", "以小換大，吃掉#", "dùng quân nhỏ ăn #"];
const FORKS: Phrase = ["forks the # and the #", "捉双，同时攻击#和#", "捉雙，同時攻擊#和#", "bắt đôi # và #"];
const FORKS_PAIR: Phrase = ["forks two #s", "同时捉双#", "同時捉雙#", "bắt đôi hai #"];
const DISCOVERS: Phrase = ["uncovers a check and wins the #", "抽将得#", "抽將得#", "chiếu rút ăn #"];
const PINS: Phrase = [
    "wins the #, pinned to the #",
    "借牵制得#（它身后是#）",
    "借牽制得#（它身後是#）",
    "ăn được # đang bị ghim vào #",
];
const WINS_PIECE: Phrase = ["goes on to win the #", "随后得#", "隨後得#", "sau đó ăn được #"];
const WINS_MATERIAL: Phrase =
    ["goes on to win material", "随后取得子力优势", "隨後取得子力優勢", "sau đó lời quân"];

const BAD_TRADE: Phrase = [
    "It gives the # for the #: @ takes back.",
    "以#换#吃亏，对方可@吃回。",
    "以#換#吃虧，對方可@吃回。",
    "Đổi # lấy # là lỗ: đối phương đi @ ăn lại.",
];
const PERPETUAL_CHECK: Phrase =
    ["It loses by perpetual check.", "长将判负。", "長將判負。", "Bị xử thua vì chiếu dai."];
const PERPETUAL_CHASE: Phrase =
    ["It loses by perpetual chase.", "长捉判负。", "長捉判負。", "Bị xử thua vì đuổi dai."];

const LESS_MATERIAL: Phrase =
    ["It comes out with less material.", "子力上吃亏。", "子力上吃虧。", "Bị thiệt về quân."];
/// For each term: the opponent's is higher, and the mover's own is lower.
const TERMS: [[Phrase; 2]; 5] = [
    [LESS_MATERIAL, LESS_MATERIAL],
    [
        [
            "It lets the opponent's pieces reach better points.",
            "让对方子力占到好位。",
            "讓對方子力佔到好位。",
            "Để quân đối phương chiếm vị trí tốt hơn.",
        ],
        [
            "The pieces end up on worse points.",
            "己方子力位置变差。",
            "己方子力位置變差。",
            "Quân mình đứng ở vị trí kém hơn.",
        ],
    ],
    [
        [
            "It gives the opponent's pieces more room.",
            "让对方子力更加活跃。",
            "讓對方子力更加活躍。",
            "Để quân đối phương thoáng hơn.",
        ],
        [
            "The pieces end up with fewer moves.",
            "己方子力活动受限。",
            "己方子力活動受限。",
            "Quân mình bị bó hơn.",
        ],
    ],
    [
        [
            "It lets the opponent's pieces work together.",
            "让对方子力形成配合。",
            "讓對方子力形成配合。",
            "Để quân đối phương phối hợp tốt hơn.",
        ],
        [
            "The pieces work together less well.",
            "己方子力配合变差。",
            "己方子力配合變差。",
            "Quân mình phối hợp kém đi.",
        ],
    ],
    [
        [
            "It eases the pressure on the opponent's general.",
            "放松了对对方九宫的压力。",
            "放鬆了對對方九宮的壓力。",
            "Giảm sức ép lên Tướng đối phương.",
        ],
        [
            "It leaves the general less safe.",
            "己方九宫受到更大威胁。",
            "己方九宮受到更大威脅。",
            "Tướng mình kém an toàn hơn.",
        ],
    ],
];

/// How a review speaks: a language, and a notation for the moves in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording {
    pub language: Language,
    pub notation: Notation,
}

impl Wording {
    /// One sentence on why the move that `verdict` is about, made in `position`, was wrong.
    pub fn reason(self, position: &Position, verdict: &Verdict) -> Option<String> {
        let reason = verdict.reason?;
        let text = match reason {
            Reason::Allows { tactic: Tactic::Hanging { victim, defended: false }, .. } => {
                self.fill(LEAVES, &[self.piece(victim.piece)])
            }
            Reason::Allows { tactic, .. } => self.fill(ALLOWS, &[&self.tactic(tactic)]),
            Reason::Misses { tactic, .. } => self.fill(MISSES, &[&self.tactic(tactic)]),
            Reason::BadTrade { given, taken, .. } => self.with_pieces(BAD_TRADE, [given, taken]),
            Reason::Perpetual { check } => {
                self.fill(if check { PERPETUAL_CHECK } else { PERPETUAL_CHASE }, &[])
            }
            Reason::Term { term, own } => self.fill(TERMS[term as usize][usize::from(own)], &[]),
        };
        let Some(mv) = reason.key_move() else { return Some(text) };
        let is_reply = mv.piece().color() != position.side();
        let from = if is_reply { &after(position, &[verdict.played]) } else { position };
        Some(text.replace('@', &write_move(from, mv, self.notation)))
    }

    /// The grade, the reason and the better move.
    pub fn verdict(self, position: &Position, verdict: &Verdict) -> String {
        let grade = self.fill(SENTENCE, &[self.pick(GRADES[verdict.grade as usize])]);
        let named = verdict.reason.and_then(Reason::key_move);
        let better = verdict.better.first().filter(|&&mv| Some(mv) != named);
        let better =
            better.map(|&mv| self.pick(BETTER).replace('@', &write_move(position, mv, self.notation)));
        let sentences: Vec<_> =
            [Some(grade), self.reason(position, verdict), better].into_iter().flatten().collect();
        sentences.join(self.pick(SPACE))
    }

    /// Both sides' accuracy, in whole percent.
    pub fn accuracy(self, red: f64, black: f64) -> String {
        let [red, black] = [red, black].map(|percent| (percent.round() as u32).to_string());
        self.fill(ACCURACY, &[&red, &black])
    }

    fn tactic(self, tactic: Tactic) -> String {
        match tactic {
            Tactic::Mate { moves, pattern } => self.fill(MATES, &[&moves.to_string(), &self.aside(pattern)]),
            Tactic::Hanging { victim, defended } => {
                self.with_pieces(if defended { TAKES_BETTER } else { TAKES_FREE }, [victim.piece])
            }
            Tactic::Fork { targets: [a, b] } => {
                self.with_pieces(if a.piece == b.piece { FORKS_PAIR } else { FORKS }, [a.piece, b.piece])
            }
            Tactic::DiscoveredCheck { victim } => self.with_pieces(DISCOVERS, [victim.piece]),
            Tactic::Pin { pinned, behind } => self.with_pieces(PINS, [pinned.piece, behind.piece]),
            Tactic::Combination { victim: Some(victim) } => self.with_pieces(WINS_PIECE, [victim]),
            Tactic::Combination { victim: None } => self.fill(WINS_MATERIAL, &[]),
        }
    }

    fn aside(self, pattern: Option<Pattern>) -> String {
        pattern.map_or_else(String::new, |pattern| self.fill(ASIDE, &[self.pick(PATTERNS[pattern as usize])]))
    }

    fn piece(self, piece: Piece) -> &'static str {
        let name = self.pick(PIECES[piece.kind().index()]);
        let black = BLACK_PIECES.iter().find(|(red, _)| piece.color() == Color::Black && *red == name);
        black.map_or(name, |(_, black)| black)
    }

    fn with_pieces<const N: usize>(self, phrase: Phrase, pieces: [Piece; N]) -> String {
        self.fill(phrase, &pieces.map(|piece| self.piece(piece)))
    }

    fn pick(self, phrase: Phrase) -> &'static str {
        phrase[self.language as usize]
    }

    fn fill(self, phrase: Phrase, values: &[&str]) -> String {
        let before_each = [""].iter().chain(values);
        before_each.zip(self.pick(phrase).split('#')).flat_map(|(&value, text)| [value, text]).collect()
    }
}
