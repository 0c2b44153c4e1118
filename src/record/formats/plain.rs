//! Plain text as people type it: header lines such as `红方：许银川`, a bare FEN, and moves.

use super::{Format, pgn};
use crate::notation::{Notation, fold_width};
use crate::record::tags::{is_tag_name, usual_name};
use crate::record::text::chars::{is_space, line_start, split_line, strip_folded};
use crate::record::text::layout::{self, Style};
use crate::record::text::survey::Survey;
use crate::record::tree::Record;
use crate::rules::GameResult;

/// A label is at most this many characters, with the spaces that align it.
const LABEL_CHARS: usize = 24;

/// A header line `label: value`.
pub(in crate::record) struct Labelled<'a> {
    /// The tag it gives, if it is one.
    pub(in crate::record) name: Option<String>,
    pub(in crate::record) value: &'a str,
    pub(in crate::record) rest: &'a str,
}

/// The header that `text` starts with. A label before moves, such as 着法, does not make one.
pub(in crate::record) fn strip_label(text: &str) -> Option<Labelled<'_>> {
    let (at, colon) =
        line_start(text).char_indices().take(LABEL_CHARS).find(|&(_, c)| fold_width(c) == ':')?;
    let label: String = text[..at].chars().filter(|&c| !is_space(c)).collect();
    let after = &text[at + colon.len_utf8()..];
    let line = line_start(after);
    let name = match usual_name(&label) {
        Some(name) => Some(name.into()),
        None if Survey::of(text).mentions_moves() || find_fen(line).is_some() => return None,
        None if is_tag_name(&text[..at]) && (line.is_empty() || line.starts_with(' ')) => Some(label),
        None if !label.is_ascii() && label.chars().count() <= 4 => None,
        None => return None,
    };
    // Some programs put a second label on the line, after a gap.
    let second = line.find('：').filter(|_| colon != ':').and_then(|colon| line[..colon].rfind("  "));
    let (value, rest) = second.map_or_else(|| split_line(after), |at| after.split_at(at));
    Some(Labelled { name, value, rest })
}

/// The FEN in the first line of `text`, with its side and counters, and the text after it.
/// One that is slightly malformed is found too, so that its fault can be named.
pub(in crate::record) fn find_fen(text: &str) -> Option<(&str, &str)> {
    let in_board = |c| matches!(fold_width(c), '/' | '0'..='9' | 'a'..='z' | 'A'..='Z');
    let board = Some(line_start(text))
        .filter(|line| line.contains('/') || line.contains('／'))?
        .split(|c| !in_board(c))
        .find(|word| is_board(word))?;
    let start = board.as_ptr().addr() - text.as_ptr().addr();
    let mut rest = &text[start + board.len()..];
    rest = rest.strip_prefix("[]").unwrap_or(rest);
    for _ in 0..5 {
        let next = rest.trim_start_matches(|c| c != '\n' && is_space(c));
        let (field, after) =
            next.split_at(next.find(|c| is_space(c) || ",;，；\"".contains(c)).unwrap_or(next.len()));
        let is_letter =
            field.chars().count() == 1 && field.chars().all(|c| fold_width(c).is_ascii_alphabetic());
        if field.is_empty() || !(is_letter || field.chars().all(|c| matches!(fold_width(c), '0'..='9' | '-')))
        {
            break;
        }
        rest = after;
    }
    Some((&text[start..text.len() - rest.len()], rest))
}

fn is_board(word: &str) -> bool {
    let count = |wanted: &dyn Fn(char) -> bool| {
        word.chars().filter(|&c| wanted(fold_width(c).to_ascii_lowercase())).count()
    };
    let (slashes, letters) = (count(&|c| c == '/'), count(&|c| c.is_ascii_alphabetic()));
    let strangers = letters - count(&|c| "kabenhrcp".contains(c));
    let first_rank = word.chars().map(fold_width).take_while(|&c| c != '/');
    let first_rank_is_whole = first_rank.map(|c| c.to_digit(10).unwrap_or(1)).sum::<u32>() == 9;
    let is_cut_short = slashes > 0 && letters > 0 && strangers == 0 && first_rank_is_whole;
    is_cut_short || (word.len() > 10 && slashes >= 5 && strangers <= 2)
}

/// Skips the words of an engine's `position startpos moves` that `text` starts with.
pub(in crate::record) fn strip_command(text: &str) -> Option<&str> {
    let words = ["position startpos", "startpos", "moves"];
    words
        .iter()
        .find_map(|word| strip_folded(text, word))
        .filter(|rest| rest.is_empty() || rest.starts_with(is_space))
}

pub(in crate::record) fn write(record: &Record, notation: Notation) -> String {
    let mut out = String::new();
    // A line that might read back as something else turns the whole header into PGN tags.
    let labels = record.tags.iter().all(|(name, value)| {
        let line = format!("{name}: {value}");
        Format::of_text(&line) == Format::Text && strip_label(&line).is_some_and(|read| read.name.is_some())
    });
    for (name, value) in record.tags.iter() {
        out += &if labels { format!("{name}: {value}\n") } else { pgn::write_tag(name, value) };
    }
    if !record.starts_as_usual() || record.size() == 0 {
        out += &format!("FEN: {}\n", record.start().to_fen());
    }
    if !out.is_empty() {
        out.push('\n');
    }
    layout::write(record, notation, Style::Plain, &mut out);
    if record.result != GameResult::Ongoing {
        out = out + record.result.as_str() + "\n";
    }
    out
}
