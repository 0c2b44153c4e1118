//! `chuhe tablebase`, its files, and the native engine's use of them.

use std::fs;

use serde_json::{Value, json};

use crate::cli::User;
use crate::tablebase::HORSE_WINS;

const FILE: &str = "tables/KNvKA.v1.tb";

fn ask(user: &User, fen: &str) -> Value {
    serde_json::from_str(&user.output(&["tablebase", "--fen", fen, "--json"])).unwrap()
}

#[test]
fn the_command_gives_verdict_plies_and_move_for_either_colour() {
    let user = User::new();
    assert_eq!(ask(&user, "3k5/9/R8/9/9/9/9/9/9/4K4 w")["plies"], 1);
    assert_eq!(
        ask(&user, "3k5/2R6/9/9/9/9/9/9/9/4K4 b"),
        json!({ "verdict": "loss", "plies": 0, "move": null })
    );
    let (red, black) = (ask(&user, HORSE_WINS), ask(&user, "5k3/9/9/9/9/9/6n2/9/9/3AK4 b"));
    assert_eq!((&red["verdict"], &red["plies"], &black["plies"]), (&json!("win"), &json!(29), &json!(29)));
    let drawn = ask(&user, "4k4/9/3a5/4P4/9/9/9/9/9/4K4 b");
    assert!(drawn["verdict"] == "draw" && drawn["plies"].is_null() && drawn["move"].is_string());
    assert!(user.output(&["tablebase", "--fen", HORSE_WINS]).starts_with("win in 29 plies, best move "));
}

#[test]
fn the_command_says_why_it_does_not_know() {
    let user = User::new();
    let opening = ask(&user, "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");
    assert_eq!(opening, json!({ "verdict": "unknown", "plies": null, "move": null, "caveat": "no-table" }));
    let late = format!("{HORSE_WINS} - - 95 60");
    assert_eq!(
        (&ask(&user, &late)["verdict"], &ask(&user, &late)["caveat"]),
        (&json!("unknown"), &json!("move-limit"))
    );
    assert!(user.output(&["tablebase", "--fen", &late, "--move-limit", "0"]).starts_with("win in 29"));
    let run = user.run(&["tablebase", "--fen", "4k4/9/9/9/9/9/9/9/9/4K4 w"], "");
    assert!(!run.ok && run.out.is_empty() && run.err.contains("face"));
}

#[test]
fn files_are_reused_and_damaged_ones_are_made_again() {
    let (user, command) = (User::new(), ["tablebase", "--fen", HORSE_WINS]);
    let (first, path) = (user.output(&command), user.path(FILE));
    let (bytes, written) = (fs::read(&path).unwrap(), fs::metadata(&path).unwrap().modified().unwrap());
    assert_eq!(
        (user.output(&command), fs::metadata(&path).unwrap().modified().unwrap()),
        (first.clone(), written)
    );

    let mut flipped = bytes.clone();
    flipped[1000] ^= 1;
    for damaged in [flipped, bytes[..500].to_vec(), Vec::new()] {
        fs::write(&path, damaged).unwrap();
        let run = user.run(&command, "");
        assert!(
            run.out == first && run.err.contains("KNvKA") && run.err.contains("making it again"),
            "{}",
            run.err
        );
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_cache() {
    let user = User::new();
    fs::write(user.path("tables"), "").unwrap();
    let run = user.run(&["tablebase", "--fen", HORSE_WINS], "");
    assert!(run.ok && run.out.starts_with("win in 29") && run.err.contains("not kept"), "{}", run.err);
}

#[test]
fn the_engine_makes_its_tables_while_it_thinks_unless_told_not_to() {
    let user = User::new();
    let think = |option: &str, go: &str| {
        user.run(&[], format!("uci\n{option}\nposition fen {HORSE_WINS}\n{go}\n")).out
    };
    assert!(!think("setoption name UseTablebase value false", "go depth 6").contains("mate"));
    assert!(!user.path("tables").exists());
    assert!(think("", "go movetime 60000").contains("score mate 15"));
    assert!(user.path(FILE).exists() && think("", "go depth 1").contains("score mate 15"));
}
