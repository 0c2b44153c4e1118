//! Puzzles from self-play: positions with one clear solution, graded by difficulty.

mod miner;
mod pack;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chuhe::checksum::checksum;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use self::miner::Miner;
use self::pack::Puzzle;
use crate::files::write_whole;
use crate::progress;
use crate::training::shard;

/// Searches self-play games for puzzles and writes a pack. Shards that were mined are kept, so a second run
/// carries on.
#[derive(clap::Parser)]
pub struct Mining {
    /// Shards, or folders of them
    #[arg(required = true)]
    pub shards: Vec<PathBuf>,
    /// The folder for each shard's findings
    #[arg(long)]
    pub work: PathBuf,
    #[arg(long, default_value = "assets/puzzles.json")]
    pub out: PathBuf,
    /// The most puzzles of each difficulty
    #[arg(long, default_value_t = 120)]
    pub each: usize,
    /// Nodes for confirming each move of a solution
    #[arg(long, default_value_t = 60_000)]
    pub nodes: u64,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// The network to search with [default: the classical evaluation]
    #[arg(long)]
    pub network: Option<PathBuf>,
}

impl Mining {
    pub fn run(&self) -> Result<()> {
        fs::create_dir_all(&self.work).with_context(|| format!("cannot create {}", self.work.display()))?;
        let network = self.network.as_deref().map(read).transpose()?;
        let shards = shard::find(&self.shards)?;
        let bar = progress::bar(shards.len() as u64, "shards");
        let mut found = Vec::new();
        for path in bar.wrap_iter(shards.iter()) {
            found.extend(self.findings(path, network.as_deref())?);
            bar.set_message(format!("{} found", found.len()));
        }
        bar.finish();
        let count = found.len();
        let chosen = pack::choose(found, self.each, &mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
        write_whole(&self.out, pack::write(&chosen)?.as_bytes())?;
        println!("{} of {count} puzzles: {}", chosen.len(), pack::census(&chosen));
        Ok(())
    }

    /// One shard's puzzles. Their file is named by everything that they depend on.
    fn findings(&self, path: &Path, network: Option<&[u8]>) -> Result<Vec<Puzzle>> {
        let inputs = [checksum(&read(path)?), network.map_or(0, checksum), self.nodes, self.seed];
        let key = checksum(inputs.map(u64::to_le_bytes).as_flattened());
        let kept = self.work.join(format!("{key:016x}.json"));
        if !kept.exists() {
            let mut miner = Miner::new(key, self.nodes, network)?;
            let found: Vec<_> = shard::read(path)?.iter().flat_map(|game| miner.mine(game)).collect();
            write_whole(&kept, pack::write(&found)?.as_bytes())?;
        }
        pack::read(&read(&kept)?).with_context(|| format!("cannot use {}", kept.display()))
    }
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
