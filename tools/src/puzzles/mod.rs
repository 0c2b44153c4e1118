//! Puzzles: mining them from games, packing them, and auditing a pack.

mod analyst;
mod audit;
mod finding;
mod miner;
mod pack;
mod rating;
mod solver;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chuhe::checksum::checksum;
use chuhe::puzzles::{self, Puzzle};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use self::analyst::Analyst;
use self::finding::Finding;
use self::miner::Miner;
use crate::files::{read, write_whole};
use crate::training::shard::{self, PlayedGame, Ply};
use crate::{master_games, progress};

const PACK: &str = "assets/puzzles.bin";
/// The games whose findings are kept in one file.
const BATCH: usize = 250;
/// An audit searches so many times the miner's nodes.
const DEEPER: u64 = 10;

/// Makes and checks the pack of puzzles.
#[derive(clap::Parser)]
#[command(name = "puzzles")]
pub struct Puzzles {
    #[command(subcommand)]
    step: Step,
    /// The nodes of the miner's last search of each move of a solution
    #[arg(long, global = true, default_value_t = 50_000)]
    nodes: u64,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[arg(long, global = true, value_name = "FILE", default_value = "assets/network.bin")]
    network: PathBuf,
}

#[derive(clap::Subcommand)]
enum Step {
    /// Searches games for puzzles. What was mined is kept, so a second run carries on
    Mine {
        /// Master games (.tsv.gz), shards of self-play, or folders of shards
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// The folder for the findings
        #[arg(long)]
        work: PathBuf,
    },
    /// Chooses among the findings, rates them and writes the pack
    Pack {
        /// The folder of findings
        work: PathBuf,
        /// An earlier pack, or a file of findings, whose puzzles all stay
        #[arg(long, value_name = "FILE")]
        keep: Option<PathBuf>,
        #[arg(long, default_value_t = 4500)]
        count: u16,
        #[arg(long, value_name = "FILE", default_value = PACK)]
        out: PathBuf,
    },
    /// Searches a sample with ten times the nodes, and fails if 1% have a second solution or a refutation
    Audit {
        #[arg(default_value = PACK)]
        pack: PathBuf,
        #[arg(long, default_value_t = 500)]
        sample: usize,
        /// The centipawns by which a solution that wins material must be clear
        #[arg(long, default_value_t = 0)]
        margin: u16,
        /// Rewrites the pack without those, and does not fail
        #[arg(long)]
        drop: bool,
    },
}

impl Puzzles {
    pub fn run(&self) -> Result<()> {
        let network = read(&self.network)?;
        let analyst = &mut Analyst::new(&network)?;
        match &self.step {
            Step::Mine { games, work } => self.mine(analyst, games, work, checksum(&network)),
            Step::Pack { work, keep, count, out } => self.pack(analyst, work, keep.as_deref(), *count, out),
            Step::Audit { pack, sample, margin, drop } => self.audit(analyst, pack, *sample, *margin, *drop),
        }
    }

    fn mine(&self, analyst: &mut Analyst, sources: &[PathBuf], work: &Path, network: u64) -> Result<()> {
        fs::create_dir_all(work).with_context(|| format!("cannot create {}", work.display()))?;
        let (bar, mut found) = (progress::bar(0, "games"), 0);
        for path in shard::find(sources)? {
            let (games, source) = (read_games(&path)?, checksum(&read(&path)?));
            bar.inc_length(games.len() as u64);
            for (batch, number) in games.chunks(BATCH).zip(0..) {
                // The file is named by everything that its findings depend on.
                let inputs = [source, number, network, self.nodes, self.seed];
                let key = checksum(inputs.map(u64::to_le_bytes).as_flattened());
                let kept = work.join(format!("{key:016x}.json"));
                if !kept.exists() {
                    let mut miner = Miner::new(analyst, self.nodes, key);
                    finding::save(&kept, batch.iter().flat_map(|game| miner.mine(game)).collect())?;
                }
                found += finding::load(&kept)?.len();
                bar.inc(batch.len() as u64);
                bar.set_message(format!("{found} found"));
            }
        }
        bar.finish_and_clear();
        println!("{found} puzzles in {} games", bar.position());
        Ok(())
    }

    fn pack(
        &self,
        analyst: &mut Analyst,
        work: &Path,
        keep: Option<&Path>,
        count: u16,
        out: &Path,
    ) -> Result<()> {
        let listed = fs::read_dir(work).with_context(|| format!("cannot read {}", work.display()))?;
        let mut files = listed.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        files.retain(|file| is_findings(file));
        files.sort();
        let found = files.iter().map(|file| read_puzzles(file)).collect::<Result<Vec<_>>>()?.concat();
        let kept = keep.map_or(Ok(Vec::new()), read_puzzles)?;
        println!("{} found, and {} kept", found.len(), kept.len());
        let mut chosen = pack::choose(kept, found, count.into(), &mut self.rng());
        chosen.iter_mut().for_each(|puzzle| puzzle.rating = rating::rate(analyst, puzzle));
        let bytes = puzzles::write(&chosen);
        println!("{}\n{} bytes", pack::census(&chosen), bytes.len());
        write_whole(out, &bytes)
    }

    fn audit(
        &self,
        analyst: &mut Analyst,
        pack: &Path,
        sample: usize,
        margin: u16,
        drop: bool,
    ) -> Result<()> {
        let mut all =
            puzzles::read(&read(pack)?).with_context(|| format!("cannot use {}", pack.display()))?;
        let (sample, nodes) = (sample.min(all.len()), DEEPER * self.nodes);
        let (bar, mut flawed) = (progress::bar(sample as u64, "puzzles"), Vec::new());
        let mut order: Vec<_> = all.iter().collect();
        order.shuffle(&mut self.rng());
        for puzzle in bar.wrap_iter(order[..sample].iter()) {
            if let Some(defect) = audit::defect(analyst, puzzle, nodes, margin.into()) {
                bar.suspend(|| println!("{defect:?}: {} {}", puzzle.key(), finding::text(&puzzle.moves)));
                flawed.push(puzzle.key());
            }
        }
        bar.finish_and_clear();
        println!(
            "{} of {sample} have a second solution or a refutation at {nodes} nodes a move",
            flawed.len()
        );
        if drop {
            all.retain(|puzzle| !flawed.contains(&puzzle.key()));
            return write_whole(pack, &puzzles::write(&all));
        }
        ensure!(100 * flawed.len() < sample, "that is not under 1%");
        Ok(())
    }

    fn rng(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed)
    }
}

fn is_findings(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

/// A pack, or a file of findings, with the themes that the coach now gives.
fn read_puzzles(path: &Path) -> Result<Vec<Puzzle>> {
    let cause = || format!("cannot use {}", path.display());
    let findings = if is_findings(path) {
        finding::load(path)?
    } else {
        let packed = puzzles::read(&read(path)?).with_context(cause)?;
        packed.iter().map(|puzzle| Finding::new(&puzzle.before, &puzzle.moves)).collect()
    };
    findings.iter().map(Finding::puzzle).collect::<Result<_>>().with_context(cause)
}

/// A shard, or master games, which have no scores.
fn read_games(path: &Path) -> Result<Vec<PlayedGame>> {
    if path.extension().is_none_or(|extension| extension != "gz") {
        return shard::read(path);
    }
    let unscored = |game: master_games::MasterGame| PlayedGame {
        red_half_points: None,
        plies: game.moves.into_iter().map(|mv| Ply { mv, score: None }).collect(),
    };
    Ok(master_games::read(path, usize::MAX)?.into_iter().map(unscored).collect())
}
