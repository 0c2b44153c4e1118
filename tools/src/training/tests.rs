//! The pipeline from self-play to weights, on a few tiny games.

use std::fs;
use std::path::Path;

use chuhe::eval::network::Network;
use chuhe::eval::weights::COUNT;
use clap::Parser;
use tempfile::TempDir;

use super::samples::{expectation, red_result};
use super::{
    dataset::choices,
    model::Model,
    parameters::{Parameters, Weights},
};
use super::{selfplay::SelfPlay, shard, trainer::Trainer, trials, tuner::Tuner};
use crate::files::read_network;

/// Parses a command line in which `@` stands for `folder`.
fn command<T: Parser>(folder: &Path, line: &str) -> T {
    T::parse_from(line.split(' ').map(|word| word.replace('@', folder.to_str().unwrap())))
}

fn self_play(folder: &Path, options: &str) {
    command::<SelfPlay>(folder, &format!("selfplay --out @ --games 6 --nodes 60 {options}")).run().unwrap();
}

/// The first copy is held out, so learning from the others must help on it.
fn copies_of_one_game() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    self_play(folder.path(), "--shards 1");
    let path = folder.path().join("1-00000.shard");
    let longest = shard::read(&path).unwrap().into_iter().max_by_key(|game| game.plies.len()).unwrap();
    shard::write(&path, &vec![longest; 3]).unwrap();
    folder
}

#[test]
fn resumed_self_play_writes_the_same_shards() {
    let [whole, resumed] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    self_play(whole.path(), "--shards 2");
    self_play(resumed.path(), "--shards 1");
    self_play(resumed.path(), "--shards 2");
    let games = |folder: &Path| -> Vec<_> {
        shard::find(&[folder.into()]).unwrap().iter().map(|path| shard::read(path).unwrap()).collect()
    };
    let shards = games(whole.path());
    assert_eq!(shards, games(resumed.path()));
    assert_eq!(shards.iter().map(Vec::len).collect::<Vec<_>>(), [6, 6]);
    assert_ne!(shards[0], shards[1]);
}

#[test]
fn a_game_that_is_cut_off_stays_unfinished_and_ends_with_its_last_scores() {
    let folder = tempfile::tempdir().unwrap();
    self_play(folder.path(), "--shards 1 --plies 4");
    for game in shard::read(&folder.path().join("1-00000.shard")).unwrap() {
        let scores: Vec<_> = game.red_scores().flatten().collect();
        assert_eq!((game.red_half_points, scores.len()), (None, 4));
        assert_eq!(red_result(&game), expectation((scores[2] + scores[3]) / 2.0));
    }
}

#[test]
fn a_validation_set_takes_the_place_of_held_out_games() {
    let folder = copies_of_one_game();
    let sizes = |line| {
        let games = command::<Tuner>(folder.path(), line).sources.games().unwrap();
        [games.training.len(), games.validation.len()]
    };
    assert_eq!([sizes("tune @"), sizes("tune @ --validation @")], [[2, 1], [3, 3]]);
    fs::create_dir(folder.path().join("empty")).unwrap();
    let refused = command::<Tuner>(folder.path(), "tune @ --validation @/empty").run().unwrap_err();
    assert!(refused.to_string().contains("names no games"), "{refused}");
}

#[test]
fn a_damaged_shard_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    self_play(folder.path(), "--shards 1");
    let path = folder.path().join("1-00000.shard");
    fs::write(&path, &fs::read(&path).unwrap()[..99]).unwrap();
    let message = format!("{:#}", shard::read(&path).unwrap_err());
    assert!(message.contains("1-00000.shard") && message.contains("damaged"), "{message}");
}

#[test]
fn the_tuner_lowers_the_loss_and_writes_every_weight() {
    let folder = copies_of_one_game();
    let [before, after] = command::<Tuner>(folder.path(), "tune @ --out @/weights.txt").run().unwrap();
    assert!(after < before, "{before} became {after}");
    let table = fs::read_to_string(folder.path().join("weights.txt")).unwrap();
    let cells = table.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    assert_eq!(cells.count(), COUNT);
}

#[test]
fn the_trainer_learns_resumes_and_writes_a_network_that_loads() {
    let folder = copies_of_one_game();
    let train = |epochs: u32| {
        let line = format!("train @ --out @/net.bin --imitation-epochs 1 --epochs {epochs}");
        command::<Trainer>(folder.path(), &line).run().unwrap()
    };
    let (imitating, trained) = (train(0), train(60));
    assert!(trained.loss < imitating.loss, "{} became {}", imitating.loss, trained.loss);
    assert_eq!(train(0).loss, trained.loss, "the checkpoint holds the trained weights");
    Network::from_bytes(&fs::read(folder.path().join("net.bin")).unwrap()).unwrap();
}

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/network.bin");

#[test]
fn the_trainer_starts_from_a_network_and_learns_a_masters_choices() {
    let folder = copies_of_one_game();
    let path = folder.path().join("1-00000.shard");
    let mut games = shard::read(&path).unwrap();
    games.iter_mut().flat_map(|game| &mut game.plies).for_each(|ply| ply.score = None);
    shard::write(&path, &games).unwrap();
    fs::copy(SHIPPED, folder.path().join("start.bin")).unwrap();
    let train = |epochs: u32| {
        let line = format!("train @ --start @/start.bin --out @/net.bin --epochs {epochs}");
        command::<Trainer>(folder.path(), &line).run().unwrap();
        read_network(&folder.path().join("net.bin")).unwrap()
    };
    let (untrained, trained) = (train(0), train(20));
    assert!(untrained == read_network(SHIPPED.as_ref()).unwrap());
    let choices = choices(&games, 0);
    let [before, after] = [untrained, trained]
        .map(|network| Model(Weights::of(&Parameters::of(&network))).cross_entropy(&choices, 30.0));
    assert!(after < before - 0.5, "{before} became {after}");
}

#[test]
fn a_network_of_version_1_gains_relations() {
    let folder = copies_of_one_game();
    let first = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/rust/stored-v1/network.bin");
    fs::copy(first, folder.path().join("start.bin")).unwrap();
    command::<Trainer>(
        folder.path(),
        "train @ --start @/start.bin --start @/start.bin --out @/net.bin --epochs 20",
    )
    .run()
    .unwrap();
    let trained = read_network(&folder.path().join("net.bin")).unwrap();
    assert!(trained.relations.unwrap().iter().flat_map(|row| row.0).any(|weight| weight != 0));
}

#[test]
fn a_trial_of_two_networks_finds_the_better() {
    let folder = tempfile::tempdir().unwrap();
    let blank = Weights::of(&Parameters::zero()).quantise().to_bytes();
    fs::write(folder.path().join("blank.bin"), blank).unwrap();
    fs::copy(SHIPPED, folder.path().join("good.bin")).unwrap();
    self_play(folder.path(), "--shards 1 --network @/blank.bin --network @/good.bin");
    let found = trials::findings(&fs::read_to_string(folder.path().join("1-00000.trials")).unwrap()).unwrap();
    assert!(found.starts_with("network: 2 against 1 is +") && found.ends_with("in 6 games\n"), "{found}");
}

#[test]
fn mistakes_in_trials_are_named() {
    let folder = tempfile::tempdir().unwrap();
    for (text, flag, cause) in [
        ("malus 1 2", "--trials", "expected PARAM"),
        ("malus 1 1 50", "--trials", "the same"),
        ("malus 1 2 101", "--trials", "above 100"),
        ("malus 1 2 50\nmalus 3 4 50", "--trials", "tried twice"),
        (
            "mallus 1 2 100",
            "--trials",
            if cfg!(feature = "trials") { "no parameter mallus" } else { "--features" },
        ),
        ("text", "--network", "given.txt: the network file was refused"),
    ] {
        fs::write(folder.path().join("given.txt"), text).unwrap();
        let run = command::<SelfPlay>(folder.path(), &format!("selfplay --out @ {flag} @/given.txt")).run();
        let message = format!("{:#}", run.unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
}
