//! The engine with endgame tables, and the tables against the search.

use chuhe::board::Position;
use chuhe::engine::{Engine, Limits, Options, Score, Step};
use chuhe::rules::Game;
use chuhe::tablebase::{Material, Value};

use crate::support::{engine, game, iccs};
use crate::tablebase::{HORSE_WINS, TABLES, samples};

const ENDINGS: [&str; 5] = ["KRvKAABB", "KNvKA", "KCAvKA", "KPPvKA", "KRvKN"];

fn supply(engine: &mut Engine) {
    for material in ENDINGS.iter().flat_map(|name| Material::parse(name).unwrap().plan()) {
        engine.add_table(TABLES.get(material).unwrap().clone());
    }
}

fn engine_at(game: Game) -> Engine {
    let mut engine = engine();
    supply(&mut engine);
    engine.set_game(game);
    engine
}

fn wins(name: &str, plies: std::ops::RangeInclusive<u8>) -> impl Iterator<Item = (Position, u8)> {
    samples(name, 5).filter_map(move |(position, value)| match value {
        Value::Win(distance) if plies.contains(&distance) => Some((position, distance)),
        _ => None,
    })
}

#[test]
fn the_engine_mates_in_exactly_the_stated_distance() {
    let mut engine = engine_at(game(HORSE_WINS, ""));
    for (n, (position, plies)) in ENDINGS.iter().flat_map(|name| wins(name, 1..=255).take(40)).enumerate() {
        let mut game = Game::from_position(if n % 2 == 0 { position } else { position.flipped() });
        for left in (1..=i32::from(plies)).rev() {
            engine.set_game(game.clone());
            let report = engine.search(Limits::nodes(1000));
            let mate = if left % 2 == 1 { (left + 1) / 2 } else { -left / 2 };
            assert_eq!(report.score(), Some(Score::Mate(mate)), "{}", game.fen());
            assert_eq!(report.lines[0].pv.len(), left as usize);
            game.play(report.best.unwrap()).unwrap();
        }
        assert!(!game.position().has_legal_move(), "{:?}", game.start());
        assert_eq!(game.outcome().winner(), Some(game.start().side()));
    }
}

#[test]
fn short_mates_agree_with_a_search_that_has_no_tables() {
    let mut engine = engine();
    for (position, plies) in ENDINGS.iter().flat_map(|name| wins(name, 1..=7).take(12)) {
        engine.set_game(Game::from_position(position.clone()));
        let score = engine.search(Limits::nodes(300_000)).score();
        assert_eq!(score, Some(Score::Mate(i32::from(plies + 1) / 2)), "{position:?}");
    }
}

#[test]
fn the_search_sees_a_long_mate_behind_a_capture() {
    // Taking the rook leaves horse against advisor.
    let mut engine = engine_at(game("3ak4/9/9/6N2/9/7r1/9/9/9/5K3 w", ""));
    let report = engine.search(Limits::depth(3));
    assert_eq!(report.best.unwrap().to_string(), "g6h4");
    assert!(matches!(report.score(), Some(Score::Mate(10..))), "{report:?}");
}

#[test]
fn a_draw_is_held_by_the_one_move_that_holds_it() {
    let mut engine = engine_at(game("3k1a3/9/3a4b/9/9/9/9/9/R8/4K4 b", ""));
    let drawn = samples("KRvKAABB", 6).filter(|(_, value)| *value == Value::Draw);
    let narrow = drawn.filter_map(|(position, _)| {
        let game = Game::from_position(position);
        let answer = TABLES.answer(&game, 0);
        (answer.choices.len() == 1 && answer.moves.len() > 3).then_some((game, answer.choices[0]))
    });
    for (game, only) in narrow.take(30) {
        engine.set_game(game);
        let report = engine.search(Limits { multipv: 3, ..Limits::depth(2) });
        assert_eq!((report.best, report.score()), (Some(only), Some(Score::Cp(0))));
        assert!(report.lines.len() == 3 && matches!(report.lines[1].score, Score::Mate(..0)));
    }
}

#[test]
fn options_levels_and_banned_moves_are_respected() {
    let mut engine = engine_at(game(HORSE_WINS, ""));
    let best = engine.search(Limits::depth(2)).best.unwrap();
    assert_ne!(engine.search(Limits { banned_moves: vec![best], ..Limits::depth(2) }).best, Some(best));
    let slow = iccs(engine.game().position(), "f0f1");
    assert_eq!(engine.search(Limits { only_moves: vec![slow], ..Limits::depth(2) }).best, Some(slow));

    assert!(matches!(
        engine.search(Limits { level: Some(1), ..Limits::depth(2) }).score(),
        Some(Score::Cp(_))
    ));
    engine.set_options(Options { use_tablebase: false, ..engine.options().clone() });
    assert!(matches!(engine.search(Limits::depth(2)).score(), Some(Score::Cp(_))));
}

#[test]
fn no_mate_is_announced_that_the_move_limit_would_cut_off() {
    let mut engine = engine_at(game(&format!("{HORSE_WINS} - - 92 1"), ""));
    assert!(matches!(engine.search(Limits::depth(6)).score(), Some(Score::Cp(_))));
}

#[test]
fn a_table_that_arrives_during_a_search_settles_it() {
    let mut engine = engine();
    engine.set_game(game(HORSE_WINS, ""));
    engine.go(Limits { infinite: true, ..Limits::default() }, 0.0);
    assert!(!matches!(engine.resume(0.0), Step::Done(_)));
    supply(&mut engine);
    let done =
        (0..5).find_map(|_| if let Step::Done(report) = engine.resume(0.0) { Some(report) } else { None });
    assert_eq!(done.unwrap().score(), Some(Score::Mate(15)));
}
