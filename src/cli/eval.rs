//! `chuhe eval`.

use super::FenArg;
use crate::board::Color;
use crate::error::Result;
use crate::eval::{FULL_SCALE, Term, classical, scale, terms};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fen: FenArg,
}

pub fn run(args: Args) -> Result<()> {
    let position = args.fen.position()?;
    let terms = terms(&position);
    let row = |name: &str, [red, black]: [i32; 2]| outln!("{name:<14}{red:>7}{black:>7}{:>12}", red - black);
    outln!("{:<14}{:>7}{:>7}{:>12}", "term", "red", "black", "difference");
    for term in Term::ALL {
        row(term.name(), Color::ALL.map(|color| terms.get(term, color)));
    }
    let [red, black] = Color::ALL.map(|color| Term::ALL.iter().map(|&term| terms.get(term, color)).sum());
    row("total", [red, black]);
    let share = scale(&position, if red > black { Color::Red } else { Color::Black });
    if share < FULL_SCALE {
        outln!("drawish material: {share}/{FULL_SCALE} of the difference counts");
    }
    outln!("classical value for {}, to move: {}", position.side().name(), classical(&position));
    Ok(())
}
