//! The user's learning file: the opening of each game learned from, one to a line.
//!
//! ```text
//! chuhe-learning 1
//! 9c1f0e55d2a7b340 black 1-0 h2e2 h9g7 h0g2 7be1c04a
//! ```
//!
//! A line holds the game's identity, the side that the engine played (or `-`), the result, the moves
//! and a checksum. Keeping games rather than totals lets two files merge without counting a game
//! twice, and confines damage to the line it falls on.

use std::collections::HashSet;

use super::PLIES;
use crate::board::{Color, Move, Position, Square};
use crate::checksum::checksum;
use crate::error::{Error, Result};
use crate::rules::{GameResult, legal_move};

const FORMAT: &str = "chuhe-learning";
const VERSION: &str = "1";
const LEARNERS: [(&str, Option<Color>); 3] =
    [("red", Some(Color::Red)), ("black", Some(Color::Black)), ("-", None)];

/// What one finished game teaches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    id: u64,
    /// The side that the engine played. Only its moves have their weights changed.
    pub(super) learner: Option<Color>,
    pub(super) result: GameResult,
    pub(super) moves: Vec<Move>,
}

impl Lesson {
    /// The lesson of a game, unless it has no result, no moves or a start of its own.
    ///
    /// Games count as the same one if their moves, result and `name` are the same.
    pub fn new(
        start: &Position,
        moves: &[Move],
        result: GameResult,
        learner: Option<Color>,
        name: &str,
    ) -> Option<Self> {
        let teaches =
            result != GameResult::Ongoing && !moves.is_empty() && start.key() == Position::start().key();
        teaches.then(|| Self {
            id: checksum([name, result.as_str(), &iccs(moves)].join(" ").as_bytes()),
            learner,
            result,
            moves: moves[..moves.len().min(PLIES)].to_vec(),
        })
    }

    /// Its line in the file, without a line end.
    pub fn line(&self) -> String {
        let learner = LEARNERS.iter().find(|(_, side)| *side == self.learner).map_or("-", |(word, _)| word);
        let body = format!("{:016x} {learner} {} {}", self.id, self.result.as_str(), iccs(&self.moves));
        format!("{body} {:08x}", checksum(body.as_bytes()) as u32)
    }

    /// Reads a line, unless it is damaged.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut words = intact(line)?.split(' ');
        let id = u64::from_str_radix(words.next()?, 16).ok()?;
        let learner = words.next().and_then(|word| LEARNERS.into_iter().find(|(name, _)| *name == word))?.1;
        let result = GameResult::parse(words.next()?).filter(|&result| result != GameResult::Ongoing)?;
        let mut position = Position::start();
        let play = |text: &str| {
            let (from, to) = text.split_at_checked(2)?;
            let mv = legal_move(&position, Square::parse(from)?, Square::parse(to)?).ok()?;
            position.make(mv);
            Some(mv)
        };
        Some(Self { id, learner, result, moves: words.take(PLIES).map(play).collect::<Option<_>>()? })
    }
}

/// The lines of one or more learning files, each game once.
#[derive(Clone, Debug, Default)]
pub struct Lessons {
    lines: Vec<String>,
    ids: HashSet<u64>,
    /// Lines that failed their checksum. They are not learned from; whoever saves must keep them.
    pub damaged: Vec<String>,
}

impl Lessons {
    /// Takes in the games of a file that are new, and counts them. An empty text is an empty file.
    pub fn merge(&mut self, file: &str) -> Result<usize> {
        let mut lines =
            file.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.is_empty());
        match lines.next().map(|header| header.split_once(' ')) {
            None | Some(Some((FORMAT, VERSION))) => Ok(lines.filter(|line| self.add_line(line)).count()),
            Some(Some((FORMAT, version))) if version.bytes().all(|byte| byte.is_ascii_digit()) => {
                let message =
                    format!("the learning file has format version {version}, and this chuhe reads {VERSION}");
                Err(Error::new("learning-version", message))
            }
            Some(_) => {
                Err(Error::new("learning-damaged", format!("a learning file must begin with `{FORMAT}`")))
            }
        }
    }

    /// Takes in a game, and says whether it was new.
    pub fn add(&mut self, lesson: &Lesson) -> bool {
        self.add_line(&lesson.line())
    }

    /// The intact lines, oldest first.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// The file that holds the intact lines.
    pub fn file(&self) -> String {
        self.lines.iter().fold(format!("{FORMAT} {VERSION}\n"), |file, line| file + line + "\n")
    }

    fn add_line(&mut self, line: &str) -> bool {
        let Some(id) = intact(line).and_then(|body| u64::from_str_radix(body.get(..16)?, 16).ok()) else {
            self.damaged.push(line.into());
            return false;
        };
        let is_new = self.ids.insert(id);
        if is_new {
            self.lines.push(line.into());
        }
        is_new
    }
}

/// The line without its checksum, if that is right.
fn intact(line: &str) -> Option<&str> {
    let (body, stored) = line.rsplit_once(' ')?;
    (u32::from_str_radix(stored, 16).ok()? == checksum(body.as_bytes()) as u32).then_some(body)
}

fn iccs(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
