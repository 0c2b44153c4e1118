//! The author's weights: lines of `MOVE... = PERCENT`, which weigh the last move.

use anyhow::{Context, Result};
use chuhe::book::Compiler;
use chuhe::rules::Game;

pub fn apply(text: &str, compiler: &mut Compiler) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.split('#').next().unwrap_or_default().trim();
        if !line.is_empty() {
            apply_line(line, compiler).with_context(|| format!("line {number}"))?;
        }
    }
    Ok(())
}

fn apply_line(line: &str, compiler: &mut Compiler) -> Result<()> {
    let (moves, percent) = line.rsplit_once(" = ").context("expected `MOVE... = PERCENT`")?;
    let percent = percent.trim().parse().context("a weight is a whole number from 0 to 65535")?;
    let mut game = Game::new(None)?;
    for text in moves.split_whitespace() {
        game.play_text(text)?;
    }
    Ok(compiler.weigh(game.moves(), percent)?)
}

#[cfg(test)]
mod tests {
    use chuhe::board::Position;
    use chuhe::book::{Book, Loader};

    use super::*;

    fn compiler() -> Compiler {
        let mut compiler = Compiler::default();
        compiler.add(&[Game::new(None).unwrap().parse_move("h2e2").unwrap()], None).unwrap();
        compiler
    }

    #[test]
    fn a_weight_may_name_the_mirror_image_in_any_notation() {
        let mut compiler = compiler();
        apply("# a comment\n\n炮八平五 = 250  # another\n", &mut compiler).unwrap();
        let book = Book { masters: Loader::load(&compiler.finish()).unwrap(), ..Book::default() };
        assert_eq!(book.moves(&Position::start())[0].weight, 250);
    }

    #[test]
    fn a_bad_line_is_named() {
        for (line, cause) in
            [("h2e2 9", "expected"), ("h2e2 = -1", "whole number"), ("a0a1 = 5", "not in the book")]
        {
            let message = format!("{:#}", apply(&format!("\n{line}"), &mut compiler()).unwrap_err());
            assert!(message.starts_with("line 2") && message.contains(cause), "{message}");
        }
    }
}
