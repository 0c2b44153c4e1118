//! The search through the engine facade: mates, the rules, limits and stopping.

use chuhe::{
    engine::{Clock, Engine, Limits, MAX_LEVEL, Options, Report, Score, Step},
    rules::{Game, Reason, RuleSet, Rules},
    search::Budget,
};

use crate::support::{engine, random_positions, shared_rows};

fn engine_at(fen: &str, moves: &str) -> Engine {
    let mut engine = engine();
    engine.set_position(Some(fen), &moves.split_whitespace().collect::<Vec<_>>()).unwrap();
    engine
}

fn best(report: &Report) -> String {
    report.best.unwrap().to_string()
}

/// Runs a search on a pretend clock that advances `tick` milliseconds at each pause.
fn timed(engine: &mut Engine, limits: Limits, tick: f64) -> Report {
    engine.go(limits, 1000.0);
    let done = |step| match engine.resume(1000.0 + f64::from(step) * tick) {
        Step::Done(report) => Some(report),
        _ => None,
    };
    (1..100_000).find_map(done).unwrap()
}

#[test]
#[cfg_attr(no_outside_data, ignore = "../shared is missing")]
fn outside_mates_are_found_within_their_distance() {
    let (rows, mut engine) = (shared_rows("cases/mates.tsv"), engine());
    let mut missed = Vec::new();
    for row in &rows {
        let distance: i32 = row["mate_in"].parse().unwrap();
        let solves =
            |report: &Report| matches!(report.score(), Some(Score::Mate(n)) if n > 0 && n <= distance);
        engine.set_position(Some(&row["fen"]), &[]).unwrap();
        engine.go(Limits::nodes(1_000_000), 0.0);
        loop {
            match engine.resume(0.0) {
                Step::Info(report) | Step::Done(report) if solves(&report) => break,
                Step::Done(report) => break missed.push((&row["id"], report.score())),
                _ => {}
            }
        }
    }
    assert!(missed.len() * 50 <= rows.len(), "{missed:?}");
}

#[test]
fn a_mate_comes_with_its_distance_and_whole_line() {
    let mut engine = engine_at("4k4/9/9/9/9/9/9/9/R7R/3K5 b", "");
    let report = engine.search(Limits::depth(12));
    let Some(Score::Mate(moves @ ..0)) = report.score() else { panic!("{report:?}") };
    let mut game = engine.game().clone();
    for &mv in &report.lines[0].pv {
        game.play(mv).unwrap();
    }
    assert_eq!(game.moves().len() as i32, -2 * moves);
    assert!(!game.position().has_legal_move());
}

#[test]
fn a_quiet_mate_is_seen_past_the_horizon() {
    let mut engine = engine_at("3k5/1r7/9/9/6n1R/9/9/9/r8/4K4 w", "");
    let greedy = engine.game().parse_move("i5g5").unwrap();
    let report = engine.search(Limits { only_moves: vec![greedy], ..Limits::depth(1) });
    assert_eq!(report.score(), Some(Score::Mate(-1)));
}

#[test]
fn stalemate_is_a_win() {
    let report = engine_at("3k5/9/R8/9/9/9/9/9/9/4K4 w", "").search(Limits::depth(4));
    assert_eq!(report.score(), Some(Score::Mate(1)));
    let over = engine_at("3k5/9/R8/9/9/9/9/9/9/4K4 w", "a7a8").search(Limits::depth(4));
    assert_eq!((over.best, over.lines.len()), (None, 0));
}

#[test]
fn no_level_loses_by_a_perpetual_it_could_avoid() {
    let cases = [
        ("4k4/9/R8/9/9/9/9/1r7/r8/3K5 w", "a7a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9", "a8a9"),
        ("4k4/9/1c7/9/9/9/R8/9/9/3K5 w", "a3b3 b7a7 b3a3 a7b7 a3b3 b7a7", "b3a3"),
    ];
    for (fen, moves, losing) in cases {
        for level in 1..=MAX_LEVEL {
            let report = engine_at(fen, moves).search(Limits { level: Some(level), ..Limits::nodes(20_000) });
            assert_ne!(best(&report), losing, "level {level}");
        }
    }
}

#[test]
#[cfg_attr(no_outside_data, ignore = "../shared is missing")]
fn the_search_completes_an_opponents_perpetual_and_never_its_own() {
    let mut engine = engine();
    for row in shared_rows("cases/repetition.tsv").iter().filter(|row| row["verdict"] != "draw") {
        let moves: Vec<_> = row["moves"].split(' ').collect();
        let (last, earlier) = moves.split_last().unwrap();
        engine.set_position(Some(&row["fen"]), earlier).unwrap();
        let only_moves = vec![engine.game().parse_move(last).unwrap()];
        let value = engine.search(Limits { only_moves, ..Limits::depth(2) }).score().unwrap().value();
        let mover_loses = row["verdict"].starts_with(&engine.game().position().side().name().to_lowercase());
        assert_eq!(value, if mover_loses { -9999 } else { 9999 }, "{}", row["id"]);
    }
}

#[test]
fn a_lost_side_wins_by_completing_the_repetition() {
    let mut engine = engine_at("4k4/9/1c7/9/9/9/R8/9/9/3K5 w", "a3b3 b7a7 b3a3 a7b7 a3b3 b7a7 b3a3");
    let report = engine.search(Limits::depth(6));
    assert_eq!(best(&report), "a7b7");
    let mut game = engine.game().clone();
    game.play(report.best.unwrap()).unwrap();
    assert_eq!(game.outcome().reason, Some(Reason::PerpetualChase));
}

#[test]
fn the_move_limit_draws_a_won_position() {
    let fen = "2bakab2/9/9/9/9/9/9/9/RR2N4/3K5 w - - 58 70";
    let mut engine = engine_at(fen, "");
    assert!(engine.search(Limits::depth(5)).score().unwrap().value() > 500);
    engine.set_options(Options { rules: Rules::new(RuleSet::Wxf, Some(60)), ..engine.options().clone() });
    assert_eq!(engine.search(Limits::depth(5)).score(), Some(Score::Cp(0)));
}

#[test]
fn every_line_is_legal_distinct_and_in_order() {
    let mut engine = engine();
    for position in random_positions(6, 120).step_by(9) {
        engine.set_game(Game::from_position(position.clone()));
        let report = engine.search(Limits { multipv: 3, ..Limits::depth(5) });
        assert_eq!(report.lines.len(), position.legal_moves().len().min(3));
        assert!(report.lines.is_sorted_by_key(|line| -line.score.value()), "{report:?}");
        for (index, line) in report.lines.iter().enumerate() {
            assert!(report.lines[..index].iter().all(|other| other.pv[0] != line.pv[0]));
            let mut game = engine.game().clone();
            line.pv.iter().try_for_each(|&mv| game.play_on(mv)).unwrap();
        }
    }
}

#[test]
fn an_interrupted_search_still_gives_a_line() {
    for nodes in (3000..30_000).step_by(500) {
        let report = engine().search(Limits::nodes(nodes));
        assert!(report.lines[0].pv.len() > 1, "{report:?}");
    }
}

#[test]
fn a_search_is_the_same_however_it_is_sliced() {
    let whole = engine().search(Limits::nodes(60_000));
    let sliced = timed(&mut engine(), Limits::nodes(60_000), 7.0);
    assert_eq!((whole.nodes, &whole.lines), (sliced.nodes, &sliced.lines));
    assert!((60_000..60_010).contains(&whole.nodes), "{}", whole.nodes);
}

#[test]
fn time_limits_hold() {
    // Some of these end just as an iteration does.
    for movetime in [5.0, 6.0, 7.0, 8.0, 50.0] {
        let report = timed(&mut engine(), Limits { movetime: Some(movetime), ..Limits::default() }, 1.0);
        assert_eq!(report.time_ms, movetime);
    }
    for (time, increment, moves_to_go) in [(3000.0, 0.0, None), (100.0, 2000.0, None), (200.0, 0.0, Some(1))]
    {
        let clock = Some(Clock { time, increment, moves_to_go });
        let report = timed(&mut engine(), Limits { clock, ..Limits::default() }, 1.0);
        assert!(report.best.is_some() && report.time_ms > 10.0 && report.time_ms < 0.7 * time, "{report:?}");
    }
}

#[test]
fn a_long_game_leaves_time_for_a_stall() {
    for increment in [0.0, 5.0] {
        let mut time = 500.0;
        for _ in 0..300 {
            let usual = 1.5 * Budget::from_clock(Clock { time, increment, moves_to_go: None }, 30).soft;
            time += increment - usual;
        }
        assert!(time > 120.0, "{time} ms are left with an increment of {increment}");
    }
}

#[test]
fn stop_gives_a_move_at_any_moment_and_only_once() {
    let mut engine = engine();
    for pauses in 0..40 {
        engine.go(Limits { infinite: true, ..Limits::default() }, 0.0);
        for _ in 0..pauses {
            assert!(matches!(engine.resume(1e9), Step::Pending | Step::Info(_)));
        }
        assert!(engine.stop().unwrap().best.is_some());
        assert_eq!((engine.stop(), engine.resume(0.0)), (None, Step::Idle));
    }
}

#[test]
fn a_refused_position_changes_nothing() {
    let mut engine = engine();
    engine.set_position(None, &["h2e2"]).unwrap();
    let error = engine.set_position(None, &["h2e2", "h9g7", "b0d1"]).unwrap_err();
    assert_eq!(error.code, "horse-leg");
    assert!(error.message.starts_with("move 3 "), "{error}");
    assert_eq!(engine.game().moves().len(), 1);
}

#[test]
fn the_engine_resigns_when_twice_hopeless_and_takes_a_draw_only_when_fair() {
    let offer = || Limits { draw_offered: true, ..Limits::depth(5) };
    let fen = "2bakab2/9/9/9/r8/9/9/9/R1N1C1R2/3K5 w";
    assert!(!engine_at(fen, "").search(offer()).accepts_draw);
    assert!(!engine().search(offer()).accepts_draw);

    let mut engine = engine_at("2bakab2/9/9/1r7/r8/9/9/9/RRN1C4/3K5 w", "a1a5 b6b5 b1b5");
    let first = engine.search(offer());
    assert!(first.accepts_draw && !first.resigns, "{first:?}");
    let mut game = engine.game().clone();
    first.lines[0].pv[..2].iter().try_for_each(|&mv| game.play(mv)).unwrap();
    engine.set_game(game);
    assert!(engine.search(offer()).resigns);
}

#[test]
fn past_the_move_limit_it_plays_as_if_there_were_none() {
    let fen = "2bakab2/9/9/9/9/9/9/9/RR2N4/3K5 w - - 104 70";
    let mut unlimited = engine_at(fen, "");
    unlimited
        .set_options(Options { rules: Rules::new(RuleSet::Wxf, Some(0)), ..unlimited.options().clone() });
    let report = engine_at(fen, "").search(Limits::depth(5));
    assert!(report.score().unwrap().value() > 300, "{report:?}");
    assert_eq!(report, unlimited.search(Limits::depth(5)));
}

#[test]
fn nothing_found_under_another_evaluation_or_move_limit_is_reused() {
    const NETWORK: &[u8] = include_bytes!("../../assets/network.bin");
    let changes: [fn(&mut Engine); 3] = [
        |engine| engine.load_network(NETWORK).unwrap(),
        |engine| {
            engine
                .set_options(Options { rules: Rules::new(RuleSet::Wxf, Some(4)), ..engine.options().clone() })
        },
        |engine| engine.set_options(Options { use_network: false, ..engine.options().clone() }),
    ];
    let mut used = engine();
    used.search(Limits::depth(7));
    for (count, change) in (1..).zip(changes) {
        let mut fresh = engine();
        changes[..count].iter().for_each(|change| change(&mut fresh));
        change(&mut used);
        assert_eq!(used.search(Limits::depth(7)), fresh.search(Limits::depth(7)), "change {count}");
    }
}

#[test]
fn a_network_that_arrives_unwanted_changes_no_search() {
    let second_search = |arrives: bool| {
        let mut engine = engine();
        engine.set_options(Options { use_network: false, ..engine.options().clone() });
        engine.search(Limits::depth(6));
        if arrives {
            engine.load_network(include_bytes!("../../assets/network.bin")).unwrap();
        }
        engine.search(Limits::depth(7))
    };
    assert_eq!(second_search(true), second_search(false));
}

#[test]
fn a_missing_horse_is_a_reason_to_take_a_draw_unless_it_was_a_handicap() {
    let accepts =
        |fen| engine_at(fen, "").search(Limits { draw_offered: true, ..Limits::depth(1) }).accepts_draw;
    assert!(!accepts("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w"));
    assert!(accepts("rnbakabnr/9/1c5c1/2p1p1p1p/p8/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w"));
}

/// A change that only renames or speeds up the search leaves these counts alone.
#[test]
fn the_bench_has_its_signature() {
    let mut engine = engine();
    engine.load_network(include_bytes!("../../assets/network.bin")).unwrap();
    assert_eq!(chuhe::engine::bench(&engine), 605_785);
}
