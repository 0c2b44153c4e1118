//! Whole matches, between the random mover and shell scripts that misbehave in one way each.

use std::fs;

use clap::Parser;

use super::*;

fn run(arguments: &[&str]) -> Result<Summary> {
    Match::try_parse_from(["match"].iter().chain(arguments))?.run()
}

/// An engine that shakes hands, keeps the last position line in `$position` and answers `go` with `on_go`.
fn scripted(on_go: &str) -> String {
    format!(
        "cmd=sh -c 'while read line; do case $line in uci) echo uciok;; isready) echo readyok;; quit) exit;; \
         position*) position=$line;; go*) {on_go};; stop) echo bestmove a0a1;; esac; done'"
    )
}

fn against_random(on_go: &str, extra: &[&str]) -> Summary {
    let engine = scripted(on_go);
    let arguments =
        ["--pairs", "1", "--plies", "0", "--second", "cmd=random", "--first", &engine, "movetime=1"];
    run(&[&arguments, extra].concat()).unwrap()
}

#[test]
fn each_kind_of_forfeit_is_counted_apart() {
    for (on_go, extra, reason) in [
        ("exit 1", &[][..], "crash"),
        (":", &["--hang", "1000"], "hang"),
        ("echo bestmove a0a9", &["--margin", "30000"], "illegal-move"),
        ("echo nobestmove", &["--margin", "30000"], "illegal-move"),
        ("sleep 0.1; echo bestmove a0a1", &["--margin", "0"], "time"),
    ] {
        let summary = against_random(on_go, extra);
        assert_eq!(summary.losses(0, reason), 2, "{summary}");
        assert_eq!(summary.pentanomial().0, [1, 0, 0, 0, 0]);
        assert!(summary.to_string().contains("without forfeits and perpetuals"));
    }
}

#[test]
fn an_engine_without_movetime_is_stopped() {
    let summary = against_random(":", &["stop=true", "--margin", "30000"]);
    assert!(summary.games[&0].moves.starts_with("a0a1 "), "{summary}");
}

#[test]
fn an_engine_that_thinks_the_game_is_over_is_asked_again_without_history() {
    let on_go = "case $position in *fen*) echo bestmove a0a1;; *) echo nobestmove;; esac";
    assert!(against_random(on_go, &["--margin", "30000"]).games[&0].moves.starts_with("a0a1 "));
}

#[test]
fn agreed_scores_are_adjudicated_and_repetitions_judged() {
    let shuffle = scripted(
        "set -- $position; case $(( $# == 2 ? 0 : ($# - 3) % 4 )) in 0) m=a0a1 s=900;; 1) m=a9a8 s=-900;; \
         2) m=a1a0 s=900;; 3) m=a8a9 s=-900;; esac; echo info score cp $s; echo bestmove $m",
    );
    let arguments =
        ["--pairs", "1", "--plies", "0", "--each", "depth=1", "--first", &shuffle, "--second", &shuffle];
    assert_eq!(run(&arguments).unwrap().games[&0].reason, "repetition");

    let walk = scripted(
        "set -- $position; n=$(( $# == 2 ? 0 : $# - 3 )); set -- a3a4 a6a5 c3c4 c6c5 g3g4 g6g5 i3i4 i6i5; \
         shift $n; echo info score cp $(( 900 - n % 2 * 1800 )); echo bestmove $1",
    );
    let arguments =
        ["--pairs", "1", "--plies", "0", "--each", "depth=1", "--first", &walk, "--second", &walk];
    let summary = run(&[&arguments[..], &["--win-score", "900"]].concat()).unwrap();
    assert_eq!([0, 1].map(|player| summary.losses(player, "adjudication")), [1, 1]);
    assert_eq!(summary.games[&0].winner, Some(0));
    let scaled = run(&[&arguments[..], &["--win-score", "1800", "--each", "scale=2"]].concat()).unwrap();
    assert_eq!(scaled.games[&0].reason, "adjudication");
}

#[test]
fn an_engine_that_never_starts_is_an_error() {
    let error = run(&["--first", "cmd=true", "depth=1", "--second", "cmd=random"]).err().unwrap();
    assert!(error.to_string().contains("does not answer `uci`"), "{error}");
}

#[test]
fn an_interrupted_match_resumes_to_the_same_games() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("results.jsonl");
    let randoms = ["--first", "cmd=random", "--second", "cmd=random", "--results", path.to_str().unwrap()];
    let play = |extra: &[&str]| run(&[&randoms, extra].concat());

    play(&["--pairs", "2"]).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, &text[..text.len() - 20]).unwrap();
    let resumed = play(&["--pairs", "3", "--concurrency", "2"]).unwrap();

    assert_eq!(resumed.games, run(&[&randoms[..4], &["--pairs", "3"]].concat()).unwrap().games);
    assert_eq!(fs::read_to_string(&path).unwrap().lines().count(), 7);
    assert!(format!("{:#}", play(&["--seed", "2"]).err().unwrap()).contains("other settings"));
}

#[test]
fn a_sequential_test_ends_the_match_early() {
    let loser = scripted("echo bestmove a0a0");
    let summary =
        run(&["--first", "cmd=random", "--second", &loser, "depth=1", "--sprt", "0", "100"]).unwrap();
    assert_eq!(summary.sprt_verdict(), Some(true));
    assert!(summary.games.len() < 40);
}
