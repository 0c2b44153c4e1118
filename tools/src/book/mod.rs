//! Compiles the opening book from master games.

mod held_out;
mod select;
mod weights;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use chuhe::book::{Compiler, Loader, PLIES};

use crate::files::write_whole;
use crate::master_games::{self, MasterGame};

/// Compiles the opening book from master games.
#[derive(Debug, clap::Parser)]
#[command(name = "book")]
pub struct BookTool {
    /// The master games (.tsv.gz)
    games: PathBuf,
    /// The author's weights
    #[arg(long, value_name = "FILE", default_value = "assets/book-weights.txt")]
    weights: PathBuf,
    /// Where to write the book
    #[arg(long, value_name = "FILE", default_value = "assets/book.bin")]
    out: PathBuf,
    /// Plies of each game to keep after the last position that it shares with another
    #[arg(long, default_value_t = 6)]
    tail: usize,
    /// Write nothing: compile nine games in ten, and report how long the others stay in that book
    #[arg(long)]
    held_out: bool,
    /// Seed for the choice of held-out games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl BookTool {
    pub fn run(&self) -> Result<()> {
        // One ply more than the opening, so that its last positions have moves too.
        let games = master_games::read(&self.games, PLIES + 1)?;
        if self.held_out {
            println!("{}", held_out::report(games, self.tail, self.seed)?);
            return Ok(());
        }
        let mut compiler = compile(&games, self.tail)?;
        let path = self.weights.display();
        let text = fs::read_to_string(&self.weights).with_context(|| format!("cannot read {path}"))?;
        weights::apply(&text, &mut compiler).with_context(|| format!("in {path}"))?;
        let file = compiler.finish();
        let positions = Loader::load(&file)?.positions();
        write_whole(&self.out, &file)?;
        let repeated = select::repeated_positions(&games).len();
        println!(
            "{} games, {positions} positions ({repeated} seen twice), {} bytes",
            games.len(),
            file.len()
        );
        Ok(())
    }
}

/// A game without a known result counts as a draw.
fn compile(games: &[MasterGame], tail: usize) -> Result<Compiler> {
    let repeated = select::repeated_positions(games);
    let mut compiler = Compiler::default();
    for game in crate::progress::bar(games.len() as u64, "games").wrap_iter(games.iter()) {
        compiler.add(&select::line(&game.moves, &repeated, tail), game.result.winner())?;
    }
    Ok(compiler)
}
