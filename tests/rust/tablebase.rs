//! Endgame tables: against the real move generator, the referee, known theory and damage.

use std::sync::{Arc, LazyLock};

use chuhe::board::{Color, Position};
use chuhe::rules::{Game, Reason};
use chuhe::tablebase::{
    BACKGROUND_BYTES, Caveat, Finding, Generator, Material, Table, Tablebases, Value, Verdict, nearby,
    verify_entry,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::{game, position, rng};

/// Horse against a lone advisor: Red mates in 29 plies.
pub const HORSE_WINS: &str = "3ak4/9/9/6N2/9/9/9/9/9/5K3 w";

/// Between them these have every attacker, pairs, the attacker's own guards, and attackers on both sides.
const CHECKED: [&str; 7] = ["KNvKAB", "KRvKAB", "KCAvKA", "KCBvK", "KPPvKA", "KNvKP", "KRvKN"];

pub static TABLES: LazyLock<Tablebases> = LazyLock::new(|| {
    let mut tables = Tablebases::default();
    CHECKED.iter().chain(&["KRvKAABB"]).for_each(|name| generate(&mut tables, material(name)));
    tables
});

fn generate(tables: &mut Tablebases, ending: Material) {
    for material in ending.plan() {
        if tables.get(material).is_none() {
            tables.insert(Arc::new(Generator::new(material, tables).unwrap().finish()));
        }
    }
}

fn material(name: &str) -> Material {
    Material::parse(name).unwrap()
}

pub fn table(name: &str) -> &'static Table {
    TABLES.get(material(name)).unwrap()
}

/// Random positions of a table with their values, without end.
pub fn samples(name: &str, seed: u64) -> impl Iterator<Item = (Position, Value)> {
    let (table, mut rng) = (table(name), rng(seed));
    let entries = 2 * table.material().entries() as usize;
    std::iter::repeat_with(move || table.entry(rng.random_range(0..entries))).flatten()
}

fn finding(game: &Game) -> Finding {
    TABLES.answer(game, 100_000).position
}

/// The share of the positions with Red to move that Red wins.
fn share_won(name: &str) -> f64 {
    let red = samples(name, 1).filter(|(position, _)| position.side() == Color::Red).take(2000);
    red.filter(|(_, value)| matches!(value, Value::Win(_))).count() as f64 / 2000.0
}

#[test]
fn every_entry_agrees_with_its_successors() {
    let mut names: Vec<_> =
        CHECKED.iter().flat_map(|name| material(name).plan()).map(|m| m.to_string()).collect();
    names.sort();
    names.dedup();
    for name in names {
        let entries = 2 * material(&name).entries() as usize;
        let checked = (0..entries).filter_map(|entry| verify_entry(&TABLES, table(&name), entry).unwrap());
        assert!(checked.count() > entries / 2, "{name}");
    }
}

#[test]
fn the_check_notices_a_wrong_entry() {
    let horse = table("KNvKA");
    let entry = (0..).find(|&entry| matches!(horse.entry(entry), Some((_, Value::Win(9))))).unwrap();
    let mut bytes = horse.bytes()[..horse.bytes().len() - 8].to_vec();
    bytes[entry] += 2;
    let forged = Table::from_bytes(horse.material(), chuhe::checksum::seal(bytes)).unwrap();
    assert_eq!(verify_entry(&TABLES, &forged, entry).unwrap_err().code, "wrong-table");
}

#[test]
fn mirrored_and_colour_swapped_positions_have_the_same_value() {
    for name in CHECKED {
        for (position, value) in samples(name, 2).take(2000) {
            for image in [position.mirrored(), position.flipped(), position.mirrored().flipped(), position] {
                assert_eq!(TABLES.probe(&image), Some(value), "{image:?}");
            }
        }
    }
}

#[test]
fn known_theory_holds() {
    for won in ["KNvKA", "KRvKAAB", "KRvKABB", "KCAvKA", "KRvKN"] {
        assert!(share_won(won) > 0.95, "{won}");
    }
    for drawn in ["KNvKAB", "KPvKA", "KCBvK"] {
        assert!(share_won(drawn) < 0.15, "{drawn}");
    }
    // Wherever the rook stands outside Black's camp, and whoever moves.
    let mut setup = position("2b1ka3/4a4/4b4/9/9/9/9/9/9/R2K5 w").setup();
    for (point, side) in
        (0..63).filter(|&point| point != 3).flat_map(|point| Color::ALL.map(|side| (point, side)))
    {
        let rook = setup.pieces.iter_mut().find(|piece| piece.is_some_and(|piece| piece.letter() == 'R'));
        (setup.pieces[point], setup.side) = (rook.unwrap().take(), side);
        let position = Position::from_setup(&setup).unwrap();
        assert_eq!(TABLES.probe(&position), Some(Value::Draw), "{position:?}");
    }
}

#[test]
fn stalemate_is_a_loss_and_bare_guards_draw() {
    let stalemate = finding(&game("3k5/2R6/9/9/9/9/9/9/9/4K4 b", ""));
    assert_eq!((stalemate.verdict, stalemate.plies, stalemate.mv), (Verdict::Loss, Some(0), None));
    assert_eq!(finding(&game("3ak4/9/9/9/9/9/9/9/9/3K5 w", "")).verdict, Verdict::Draw);
}

#[test]
fn uncovered_material_is_unknown() {
    let opening = finding(&Game::new(None).unwrap());
    assert_eq!((opening.verdict, opening.caveat), (Verdict::Unknown, Some(Caveat::NoTable)));
    assert!(Material::parse("KNPvKAABB").is_ok());
    for (name, code) in [("KRAABBvKAABB", "no-table"), ("KvK", "no-table"), ("KRvX", "bad-material")] {
        assert_eq!(Material::parse(name).unwrap_err().code, code);
    }
    let lacking = Generator::new(material("KNvKA"), &Tablebases::default());
    assert_eq!(lacking.err().unwrap().code, "no-table");
}

/// The winner follows the table, the loser plays any move that keeps the table's mate away, and the referee
/// ends the game.
#[test]
fn wins_by_rule_are_wins_under_the_referee() {
    let (mut rng, mut perpetuals) = (rng(3), 0);
    let by_rule =
        |(_, value): &(Position, Value)| matches!(value, Value::WinByRule(_) | Value::LossByRule(_));
    for (position, value) in samples("KRvKN", 3).filter(by_rule).take(150) {
        let winner = if matches!(value, Value::WinByRule(_)) { position.side() } else { !position.side() };
        let mut game = Game::from_position(position);
        game.set_move_limit(0);
        while !game.outcome().is_over() {
            let moves = TABLES.answer(&Game::from_position(game.position().clone()), 0).moves;
            let stubborn: Vec<_> = moves.iter().filter(|f| f.plies.or(f.table_plies).is_none()).collect();
            let chosen = stubborn.choose(&mut rng).filter(|_| game.position().side() != winner);
            game.play(chosen.map_or(moves[0], |f| **f).mv.unwrap()).unwrap();
        }
        assert_eq!(game.outcome().winner(), Some(winner), "{:?} {:?}", game.start(), game.moves());
        let reason = game.outcome().reason;
        perpetuals += usize::from(matches!(reason, Some(Reason::PerpetualCheck | Reason::PerpetualChase)));
    }
    assert!(perpetuals > 10, "only {perpetuals} games ended by the rule");
}

#[test]
fn a_mate_counts_only_if_it_beats_the_move_limit() {
    let at = |fen: &str, quiet_plies: u32| finding(&game(&format!("{fen} - - {quiet_plies} 1"), ""));
    // With a bare king there is nothing to capture, and a mate on the last ply still wins.
    let pawn = "4k4/9/9/9/P8/9/9/9/9/3K5 w";
    assert_eq!((at(pawn, 85).verdict, at(pawn, 85).plies), (Verdict::Win, Some(15)));
    let late = at(pawn, 86);
    assert_eq!((late.verdict, late.plies), (Verdict::Unknown, None));
    assert_eq!((late.caveat, late.table_plies), (Some(Caveat::MoveLimit), Some(15)));
    assert_eq!(at(pawn, 99).verdict, Verdict::Draw);
    // Taking the advisor starts the count again.
    assert_eq!((at(HORSE_WINS, 75).verdict, at(HORSE_WINS, 75).plies), (Verdict::Win, Some(29)));
    assert_eq!(at(HORSE_WINS, 95).verdict, Verdict::Unknown);
}

/// Games full of repetitions and close to the move limit: whenever a win is claimed, it must come.
#[test]
fn a_claimed_win_survives_any_history() {
    let (mut rng, mut claims, mut refusals) = (rng(4), 0, 0);
    for (position, _) in samples("KNvKA", 4).take(900) {
        let mut game = Game::from_position(position);
        game.set_move_limit(rng.random_range(20..60));
        for _ in 0..rng.random_range(4..16) {
            let best = TABLES.answer(&game, 0).moves.first().and_then(|finding| finding.mv);
            let last = game.moves().iter().nth_back(1);
            let back = last.and_then(|mv| game.position().find_move(mv.to(), mv.from()));
            let Some(mv) = back.filter(|&mv| game.position().is_legal(mv)).or(best) else { break };
            if game.play(mv).is_err() {
                break;
            }
        }
        let (claim, side, begun) = (finding(&game), game.position().side(), game.moves().len());
        refusals += usize::from(claim.verdict == Verdict::Unknown);
        let (Verdict::Win, Some(plies)) = (claim.verdict, claim.plies) else { continue };
        claims += 1;
        while !game.outcome().is_over() {
            let moves = TABLES.answer(&game, 100_000).moves;
            let reach = if game.position().side() == side { 1 } else { 2.min(moves.len()) };
            game.play(moves[..reach].choose(&mut rng).unwrap().mv.unwrap()).unwrap();
        }
        assert_eq!(game.outcome().winner(), Some(side), "{:?} {:?}", game.start(), game.moves());
        assert!(game.moves().len() - begun <= plies.into());
    }
    assert!(claims > 20 && refusals > 20, "{claims} claims, {refusals} refusals");
}

#[test]
fn damaged_bytes_are_refused() {
    let (horse, bytes) = (material("KNvK"), table("KNvK").bytes());
    let code =
        |material, bytes: &[u8]| Table::from_bytes(material, bytes.to_vec()).err().map(|error| error.code);
    assert_eq!(code(horse, bytes), None);
    assert_eq!(code(material("KRvK"), bytes), Some("damaged-table"));
    let version = bytes.len() - 12..bytes.len() - 8;
    for index in (0..bytes.len()).step_by(97).chain(bytes.len() - 32..bytes.len()) {
        let mut changed = bytes.to_vec();
        changed[index] ^= 4;
        let expected = if version.contains(&index) { "table-version" } else { "damaged-table" };
        assert_eq!(
            (code(horse, &changed), code(horse, &bytes[..index])),
            (Some(expected), Some("damaged-table"))
        );
    }
}

#[test]
fn generation_comes_in_slices_with_rising_progress() {
    let mut generator = Generator::new(material("KRvKAB"), &TABLES).unwrap();
    let mut shares = vec![generator.progress()];
    while generator.step() {
        shares.push(generator.progress());
    }
    assert!(shares.len() > 50 && shares.is_sorted() && generator.progress() == 1.0);
    assert!(generator.finish().bytes() == table("KRvKAB").bytes());
}

#[test]
fn nearby_tables_fit_the_budget() {
    let last = |fen| nearby(&position(fen)).last().map(Material::to_string);
    assert_eq!(last(HORSE_WINS).unwrap(), "KNvKA");
    assert_eq!(last("2bakab2/9/9/9/9/9/9/9/4C4/3AKA3 b").unwrap(), "KCAAvKAABB");
    assert!(nearby(&Position::start()).is_empty());

    // Horse and pawn are too much, but either may fall.
    let plan = nearby(&position("2bakab2/9/9/2P6/6N2/9/9/9/9/3K5 w"));
    let has = |name| plan.contains(&material(name));
    assert!(has("KNvKAABB") && has("KPvKAABB") && !has("KNPvKAABB"));
    assert!(plan.iter().map(|material| material.bytes()).sum::<u64>() <= BACKGROUND_BYTES);

    let (mut tables, wanted) = (TABLES.clone(), material("KNvKA").plan());
    tables.make_room(&wanted, 0);
    assert!(tables.get(wanted[1]).is_some() && tables.get(material("KRvK")).is_none());
    assert_eq!(tables.most_pieces(), 4);
}

/// Checks the positions of the app's endgame practice whose tables have at most so many entries.
fn check_drills(most_entries: u64) -> usize {
    let (mut tables, mut checked) = (TABLES.clone(), 0);
    for drill in include_str!("../../www/app/endgames/drills.ts").split("\n    goal: \"").skip(1) {
        let goal = if drill.starts_with("win") { Verdict::Win } else { Verdict::Draw };
        for fen in drill.split('"').filter(|text| text.matches('/').count() == 9) {
            let (game, ending) = (game(fen, ""), Material::of(&position(fen)).unwrap());
            assert!(nearby(game.position()).contains(&ending), "{fen} is too large for a browser");
            if ending.entries() <= most_entries {
                generate(&mut tables, ending);
                let found = tables.answer(&game, 0).position;
                assert_eq!((found.verdict, found.caveat), (goal, None), "{fen}");
                assert_eq!(game.position().side() == Color::Red, goal == Verdict::Win, "{fen}");
                checked += 1;
            }
        }
    }
    checked
}

#[test]
fn practice_positions_have_the_result_they_ask_for() {
    assert!(check_drills(600_000) >= 30);
}

#[test]
#[ignore = "makes a minute's worth of tables"]
fn even_the_largest_practice_positions_have_the_result_they_ask_for() {
    assert!(check_drills(u64::MAX) >= 45);
}
