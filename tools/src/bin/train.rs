//! Trains the network.

use chuhe_tools::training::trainer::{Trained, Trainer};
use clap::Parser;

fn main() -> anyhow::Result<()> {
    let Trained { loss, classical_loss, quantisation_error } = Trainer::parse().run()?;
    println!("validation loss {loss:.6} (classical evaluation: {classical_loss:.6})");
    println!("quantised inference differs by {quantisation_error:.2} centipawns on average");
    Ok(())
}
