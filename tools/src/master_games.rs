//! Reads a collection of master games: gzipped rows of result, source, year and ICCS moves.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, bail};
use chuhe::board::{Move, Position, Square};
use chuhe::rules::{GameResult, legal_move};
use flate2::read::MultiGzDecoder;

/// One game from the start position.
#[derive(Clone, Debug)]
pub struct MasterGame {
    pub result: GameResult,
    pub moves: Vec<Move>,
}

/// Reads every game of the file, each cut to its first `max_plies` plies.
pub fn read(path: &Path, max_plies: usize) -> Result<Vec<MasterGame>> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    parse(BufReader::new(MultiGzDecoder::new(file)), max_plies)
        .with_context(|| format!("cannot read the games in {}", path.display()))
}

fn parse(rows: impl BufRead, max_plies: usize) -> Result<Vec<MasterGame>> {
    let start = Position::start();
    (1..)
        .zip(rows.lines())
        .skip(1)
        .map(|(number, row)| {
            parse_row(&row?, start.clone(), max_plies).with_context(|| format!("line {number}"))
        })
        .collect()
}

fn parse_row(row: &str, mut position: Position, max_plies: usize) -> Result<MasterGame> {
    let [result, _source, _year, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
        bail!("expected four columns: result, source, year and moves");
    };
    let result = GameResult::parse(result).with_context(|| format!("{result:?} is not a result"))?;
    let play = |text| {
        let mv = iccs_move(&position, text)?;
        position.make(mv);
        Ok(mv)
    };
    let moves = moves.split_whitespace().take(max_plies).map(play).collect::<Result<_>>()?;
    Ok(MasterGame { result, moves })
}

/// The legal move that `text` names in plain ICCS; no other notation is accepted.
pub fn iccs_move(position: &Position, text: &str) -> Result<Move> {
    let squares = text.split_at_checked(2).and_then(|(from, to)| Square::parse(from).zip(Square::parse(to)));
    let (from, to) = squares.with_context(|| format!("{text:?} is not an ICCS move"))?;
    legal_move(position, from, to).with_context(|| format!("{text} is illegal"))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = "result\tsource\tyear\tmoves\n";

    #[test]
    fn games_are_cut_to_the_plies_asked_for() {
        let games = parse(format!("{HEADER}0-1\tx\t\th2e2 h9g7 h0g2\n").as_bytes(), 2).unwrap();
        assert_eq!(games[0].result, GameResult::BlackWins);
        assert_eq!(games[0].moves.iter().map(Move::to_string).collect::<Vec<_>>(), ["h2e2", "h9g7"]);
    }

    #[test]
    fn an_illegal_move_is_reported_with_its_line() {
        let error = parse(format!("{HEADER}1-0\tx\t\th2e2\n1-0\tx\t\tb0d1\n").as_bytes(), 9).unwrap_err();
        assert!(format!("{error:#}").starts_with("line 3: b0d1 is illegal"), "{error:#}");
    }
}
