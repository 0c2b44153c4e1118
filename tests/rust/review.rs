//! Reviewing whole games, and `chuhe review`. Only plain blunders are asserted, so any sound evaluation passes.

use chuhe::board::{Color, START_FEN};
use chuhe::cli::locale::Locale;
use chuhe::coach::{Grade, NODES_PER_PLY, Phase, Reason, Review, Wording, winning_chances};
use chuhe::engine::{Line, Score};
use chuhe::notation::Notation;
use chuhe::record::{Mark, Record, RecordFile};
use chuhe::rules::Game;
use serde_json::Value;

use crate::cli::User;
use crate::support::{engine, game, random_game};

/// Black's third move allows mate by doubled cannons.
const QUICK_MATE: &str = "b2e2 b7e7 e2e6 e7e3 h2h4 e3d3 h4e4";

/// A review whose searches are cut short: enough for the plain cases here.
fn reviewed(game: Game) -> Review {
    let (mut review, mut engine) = (Review::new(game), engine());
    while let Some(task) = review.next_task() {
        engine.set_game(review.game_at(task.ply));
        let limits = chuhe::engine::Limits::nodes(task.nodes / 10);
        review.learn(task, engine.search(limits).lines.remove(0));
    }
    review
}

#[test]
fn chances_follow_the_score() {
    let scores =
        [Score::Mate(0), Score::Cp(-900), Score::Cp(0), Score::Cp(100), Score::Cp(900), Score::Mate(9)];
    let chances = scores.map(winning_chances);
    assert!(chances.is_sorted() && [chances[0], chances[2], chances[5]] == [0.0, 0.5, 1.0], "{chances:?}");
    assert!((chances[1] + chances[4] - 1.0).abs() < 1e-9);
}

#[test]
fn chances_are_the_points_that_self_play_wins() {
    for (lead, won) in [(75, 0.54), (145, 0.63), (290, 0.83), (550, 0.97)] {
        let chances = winning_chances(Score::Cp(lead));
        assert!((chances - won).abs() < 0.025, "{lead} centipawns give {chances}");
    }
}

#[test]
fn the_move_that_allows_mate_is_the_blunder() {
    let review = reviewed(game(START_FEN, QUICK_MATE));
    let verdict = review.verdict(5).unwrap();
    assert_eq!((verdict.grade, verdict.reason.unwrap().kind()), (Grade::Blunder, "allows-mate".into()));
    assert_ne!(verdict.better[0], verdict.played);
    assert_eq!((review.grade(6), review.chances(7), review.grade(7)), (Some(Grade::Best), Some(1.0), None));
    assert!(review.accuracy(Color::Red) > review.accuracy(Color::Black));
}

#[test]
fn a_missed_mate_is_a_fault_however_large_the_lead_but_any_mate_is_best() {
    let fen = "4k4/1R7/9/9/9/9/9/9/8R/3K5 w";
    for winning in ["i1i9", "i1f1", "b8f8"] {
        assert_eq!(reviewed(game(fen, winning)).grade(0), Some(Grade::Best), "{winning}");
    }
    let mut review = Review::new(game(fen, "i1i2"));
    while let Some(task) = review.next_task() {
        let mate = Line { score: Score::Mate(1), pv: game(fen, "i1i9").moves().to_vec() };
        review
            .learn(task, if task.ply == 0 { mate } else { Line { score: Score::Cp(-3000), pv: Vec::new() } });
    }
    let verdict = review.verdict(0).unwrap();
    assert_eq!((verdict.grade, verdict.reason.unwrap().kind()), (Grade::Inaccuracy, "misses-mate".into()));
}

#[test]
fn a_loss_by_perpetual_check_is_named() {
    let review = reviewed(game("4k4/9/R8/9/9/9/9/9/9/3K5 w", "a7a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9 a8a9"));
    let named = (0..9)
        .filter_map(|ply| review.verdict(ply)?.reason)
        .any(|reason| reason == Reason::Perpetual { ending: chuhe::rules::Reason::PerpetualCheck });
    assert!(named && review.chances(9) == Some(0.0));
}

#[test]
fn the_wildest_game_stays_in_budget_and_shows_results_at_once() {
    let mut game = game(START_FEN, "");
    random_game(1, 90).into_iter().for_each(|mv| game.play_on(mv).unwrap());
    let (mut review, mut progress) = (Review::new(game), 0.0);
    assert_eq!(review.moves().len(), 90);
    while let Some(task) = review.next_task() {
        // Each side always finds itself winning, so every move is a blunder.
        review.learn(task, Line { score: Score::Cp(900), pv: Vec::new() });
        assert!(review.progress() >= progress);
        assert!(review.nodes() < 500_000 || review.grade(89).is_some());
        progress = review.progress();
    }
    assert!(progress == 1.0 && review.nodes() <= 91 * NODES_PER_PLY && review.nodes() < 20_000_000);
}

fn record(text: &str) -> Record {
    RecordFile::open(text, chuhe::record::native_decoder).unwrap().game(0).unwrap()
}

#[test]
fn annotating_keeps_the_authors_work_and_can_be_repeated() {
    let mut written = record("1. b2e2 ! b7e7 (1... h9g7) 2. e2e6 e7e3 3. h2h4 e3d3 {Oops} 4. h4e4");
    let review = reviewed(game(START_FEN, QUICK_MATE));
    let english = Wording { texts: &Locale::named("en").unwrap(), notation: Notation::Iccs };
    review.annotate(&mut written, english).unwrap();
    let pgn = written.to_pgn(Notation::Iccs);

    let mut reopened = record(&pgn);
    let line = reopened.main_line();
    let blunder = reopened.node(line[5]);
    assert!(blunder.comment.starts_with("Oops\nchuhe: Blunder. It allows h4e4, which mates in 1"), "{pgn}");
    assert_eq!((reopened.node(line[0]).mark, blunder.mark), (Some(Mark::Good), Some(Mark::Blunder)));
    let better = reopened.node(reopened.node(line[4]).children[1]).mv;
    assert_eq!(better, review.verdict(5).unwrap().better.first().copied());
    assert!(pgn.contains("Accuracy: Red") && pgn.to_lowercase().replace('-', "").contains("h9g7"));

    review.annotate(&mut reopened, english).unwrap();
    assert_eq!(reopened.to_pgn(Notation::Iccs), pgn);
    assert_eq!(review.annotate(&mut record("h2e2"), english).unwrap_err().code, "wrong-record");
}

const BLUNDER: &str =
    "position fen rnbakabnr/9/9/p1p1C1p1p/9/7C1/P1P1c1P1P/7c1/9/RNBAKABNR b moves e3d3 h4e4";

#[test]
fn the_command_prints_a_row_for_each_ply() {
    let run = User::new().run(&["review", "-", "--json", "--lang", "zh-Hans"], BLUNDER);
    let rows: Vec<Value> = serde_json::from_str(&run.out).unwrap();
    let column = |name| rows.iter().map(|row| row[name].as_str()).collect::<Vec<_>>();
    assert_eq!(column("move"), [Some("e3d3"), Some("h4e4")]);
    assert_eq!(column("grade"), [Some("blunder"), Some("best")]);
    assert_eq!(column("reason"), [Some("对方可走炮二平五，1 步成杀（重炮）。"), None]);
    assert_eq!(column("pattern"), [Some("double-cannons"), None]);
    assert_eq!(
        [&rows[0]["refutation"], &rows[1]["refutation"]],
        [&serde_json::json!(["h4e4"]), &Value::Null]
    );
    assert!(run.ok && rows[0]["better"].is_string() && rows[1]["better"].is_null());
}

#[test]
fn the_command_reviews_up_to_a_bad_move_and_then_fails() {
    let user = User::new();
    let cut = user.run(&["review", "-"], "h2e2 h9g7 b0d1");
    assert!(
        !cut.ok && cut.err.contains("b0d1") && cut.out.contains("1... H8+7") && cut.out.contains("Accuracy")
    );
    let bare = user.run(&["review", "-", "--pgn"], START_FEN);
    assert!(!bare.ok && bare.out.is_empty() && bare.err.contains("no moves"), "{}", bare.err);
}

#[test]
fn a_breakdown_has_one_sides_phases_and_faults() {
    let review = reviewed(game(START_FEN, QUICK_MATE));
    let black = review.breakdown(Color::Black);
    let [opening] = &black.phases[..] else { panic!("{black:?}") };
    assert_eq!((opening.phase, opening.moves, Some(opening.accuracy)), (Phase::Opening, 3, black.accuracy));
    let last = black.faults.last().unwrap();
    assert_eq!((last.ply, last.motif, last.kind.as_deref()), (5, Some("mate"), Some("allows-mate")));
    assert!(black.faults.iter().all(|fault| fault.ply % 2 == 1));

    let ending = reviewed(game("4k4/9/R8/9/9/9/9/9/9/3K5 w", "a7a8"));
    assert_eq!(ending.breakdown(Color::Red).phases[0].phase, Phase::Ending);
    assert!(ending.breakdown(Color::Black).phases.is_empty());
}
