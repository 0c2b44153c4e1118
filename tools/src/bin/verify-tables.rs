//! Generates endgame tables and checks every entry against its successors under the real move generator.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use chuhe::tablebase::{Generator, Material, Table, Tablebases, Value, verify_entry};
use clap::Parser;

const GUARDS: [&str; 9] = ["", "A", "B", "AA", "AB", "BB", "AAB", "ABB", "AABB"];

/// Tables that no later one needs are dropped beyond this many bytes.
const MEMORY: u64 = 400 << 20;

/// Checks the named endings and all that their captures lead to, smallest first, with a line for each.
#[derive(Parser)]
struct Args {
    /// Names such as KRvKAABB; a `*` stands for any guards, as in 'KN*vK*'
    #[arg(required = true)]
    endings: Vec<String>,
    /// Leave out the tables with more entries per side than this
    #[arg(long, default_value_t = u64::MAX, hide_default_value = true)]
    up_to: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut endings = Vec::new();
    for pattern in &args.endings {
        let matches: Vec<_> = expand(pattern).iter().filter_map(|name| Material::parse(name).ok()).collect();
        endings.extend(if matches.is_empty() { vec![Material::parse(pattern)?] } else { matches });
    }
    endings.retain(|material| material.entries() <= args.up_to);
    endings.sort_by_key(|material| material.entries());
    println!("table\tpositions\tmates\tdraws\tby rule\tunsettled\tlongest\tseconds to make\tto check");
    let (mut tables, mut checked) = (Tablebases::default(), HashSet::new());
    for plan in endings.into_iter().map(Material::plan) {
        tables.make_room(&plan, MEMORY);
        for &material in &plan {
            if tables.get(material).is_none() {
                let start = Instant::now();
                let table = std::sync::Arc::new(Generator::new(material, &tables)?.finish());
                let making = start.elapsed();
                tables.insert(table.clone());
                if checked.insert(material.to_string()) {
                    let tally = check(&tables, &table)?.map(|count| count.to_string()).join("\t");
                    let seconds = [making, start.elapsed() - making].map(|time| time.as_secs_f32());
                    println!("{material}\t{tally}\t{:.2}\t{:.2}", seconds[0], seconds[1]);
                }
            }
        }
    }
    println!("{} tables agree with their successors", checked.len());
    Ok(())
}

fn expand(pattern: &str) -> Vec<String> {
    if !pattern.contains('*') {
        return vec![pattern.into()];
    }
    GUARDS.iter().flat_map(|guards| expand(&pattern.replacen('*', guards, 1))).collect()
}

/// Verifies `table`, and counts its positions as the heading lists them.
fn check(tables: &Tablebases, table: &Table) -> Result<[u64; 6]> {
    let mut tally = [0; 6];
    for entry in 0..2 * table.material().entries() as usize {
        let Some(value) = verify_entry(tables, table, entry)? else { continue };
        let column = match value {
            Value::Win(_) | Value::Loss(_) => 1,
            Value::Draw => 2,
            Value::WinByRule(_) | Value::LossByRule(_) => 3,
            Value::Unsettled { .. } => 4,
        };
        tally[0] += 1;
        tally[column] += 1;
        tally[5] = tally[5].max(value.plies().unwrap_or(0).into());
    }
    Ok(tally)
}
