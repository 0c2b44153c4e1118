//! Fits the model behind `UCI_ShowWDL` to self-play by maximum likelihood, and prints how well the shipped model
//! and the review's winning chances foretell the results. It also prints what the network gives for a crossed pawn.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use chuhe::board::{Bitboard, Color, Kind, Piece, Position};
use chuhe::coach::winning_chances;
use chuhe::engine::{Score, WdlModel};
use chuhe::eval::network::Network;
use chuhe_tools::files::read_network;
use chuhe_tools::training::shard;
use clap::Parser;

/// Past this lead every game is won, and there is nothing to fit.
const LARGEST_SCORE: i16 = 1500;
/// A pawn is valued only in positions within this of level.
const UNDECIDED: i16 = 300;

#[derive(Parser)]
struct Args {
    /// Self-play shards, or folders of them
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    /// The network that played them
    #[arg(long, default_value = "assets/network.bin")]
    network: PathBuf,
}

struct Sample {
    centipawns: f64,
    material: f64,
    /// 0 if the side to move went on to win, 1 to draw and 2 to lose.
    result: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (network, mut samples, mut pawns, mut games) =
        (read_network(&args.network)?, Vec::new(), Vec::new(), 0);
    for path in shard::find(&args.shards)? {
        for game in shard::read(&path)? {
            let Some(red_points) = game.red_half_points.map(usize::from) else { continue };
            games += 1;
            game.replay(|_, position, ply| {
                let Some(score) = ply.score.filter(|score| score.abs() < LARGEST_SCORE) else { return };
                if score.abs() < UNDECIDED && ply.is_quiet(position) {
                    pawns.extend(crossed_pawn(&network, position));
                }
                let result = if position.side() == Color::Red { 2 - red_points } else { red_points };
                samples.push(Sample {
                    centipawns: score.into(),
                    material: WdlModel::material(position),
                    result,
                });
            });
        }
    }
    ensure!(!samples.is_empty(), "the shards hold no scored position");
    let fitted = fit(&samples);
    println!("{games} games, {} positions", samples.len());
    println!("fitted {fitted:.0?}: cross-entropy {:.4}", cross_entropy(fitted, &samples));
    println!("shipped: cross-entropy {:.4}", cross_entropy(WdlModel::SELF_PLAY, &samples));
    print_calibration(&samples);
    pawns.sort_unstable();
    if let Some(median) = pawns.get(pawns.len() / 2) {
        println!("a crossed pawn is worth {median} centipawns, the median of {}", pawns.len());
    }
    Ok(())
}

/// What the side to move would lose with one of its crossed pawns, if it has any.
fn crossed_pawn(network: &Network, position: &Position) -> Option<i32> {
    let (side, mut setup) = (position.side(), position.setup());
    let square = (position.pieces(Piece::new(side, Kind::Pawn)) & Bitboard::half(!side)).next()?;
    setup.pieces[square.index()] = None;
    let value = |position: &Position| network.evaluate(&network.accumulate(position), position);
    Some(value(position) - value(&Position::from_setup(&setup).ok()?))
}

fn cross_entropy(model: WdlModel, samples: &[Sample]) -> f64 {
    let chance = |sample: &Sample| model.chances(sample.centipawns, sample.material)[sample.result];
    samples.iter().map(|sample| -chance(sample).ln()).sum::<f64>() / samples.len() as f64
}

/// A pattern search: scales one parameter at a time, by less and less.
fn fit(samples: &[Sample]) -> WdlModel {
    let mut best = (WdlModel::SELF_PLAY, cross_entropy(WdlModel::SELF_PLAY, samples));
    let mut step = 0.2_f64;
    while step > 0.002 {
        let before = best.1;
        for (index, factor) in (0..4).flat_map(|index| [(index, step.exp()), (index, (-step).exp())]) {
            let mut model = best.0;
            [&mut model.midpoint, &mut model.spread][index / 2][index % 2] *= factor;
            let loss = cross_entropy(model, samples);
            if loss < best.1 {
                best = (model, loss);
            }
        }
        if best.1 == before {
            step /= 2.0;
        }
    }
    best.0
}

fn print_calibration(samples: &[Sample]) {
    println!("lead         foretold W/D/L %   played W/D/L %   points by the review, and played %");
    for band in [0.0..50.0, 50.0..100.0, 100.0..200.0, 200.0..400.0, 400.0..800.0] {
        let inside: Vec<_> = samples.iter().filter(|sample| band.contains(&sample.centipawns)).collect();
        let mean = |of: &dyn Fn(&Sample, usize) -> f64| {
            [0, 1, 2].map(|result| {
                100.0 * inside.iter().map(|sample| of(sample, result)).sum::<f64>() / inside.len() as f64
            })
        };
        let foretold =
            mean(&|sample, result| WdlModel::SELF_PLAY.chances(sample.centipawns, sample.material)[result]);
        let played = mean(&|sample, result| f64::from(sample.result == result));
        let [review, ..] = mean(&|sample, _| winning_chances(Score::Cp(sample.centipawns as i32)));
        let points = played[0] + played[1] / 2.0;
        println!("{:<12} {foretold:3.0?}    {played:3.0?}  {review:3.0} {points:3.0}", format!("{band:?}"));
    }
}
