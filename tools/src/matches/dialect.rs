//! The lines sent to an engine and read from it, in UCI or UCCI.

use chuhe::board::{Color, Move, Square};

use super::spec::Spec;

/// The score that stands for any mate.
const MATE_SCORE: i32 = 30_000;

/// What an engine said about one position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// The move as the engine wrote it; `None` if it declined to move.
    pub text: Option<String>,
    pub score: Option<i32>,
    pub depth: u64,
    pub nodes: u64,
}

impl Answer {
    /// Takes in one line of output, and says whether that line ended the search.
    pub fn absorb(&mut self, line: &str) -> bool {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["nobestmove", ..] | ["bestmove"] | ["bestmove", "(none)" | "0000", ..] => return true,
            ["bestmove", text, ..] => self.text = Some(text.into()),
            ["info", "string" | "message", ..] => {}
            ["info", ref fields @ ..] => self.absorb_info(fields),
            _ => {}
        }
        self.text.is_some()
    }

    fn absorb_info(&mut self, fields: &[&str]) {
        let number = |name| fields.windows(2).find(|pair| pair[0] == name)?[1].parse::<i64>().ok();
        self.nodes = number("nodes").map_or(self.nodes, i64::unsigned_abs);
        let mate = number("mate").map(|moves| if moves > 0 { MATE_SCORE } else { -MATE_SCORE });
        let score = mate.or(number("cp").or(number("score")).map(|score| score as i32));
        if score.is_some() && number("multipv").unwrap_or(1) == 1 {
            self.score = score;
            self.depth = number("depth").map_or(self.depth, i64::unsigned_abs);
        }
    }
}

/// The greeting and the reply that ends it.
pub fn greeting(spec: &Spec) -> (&'static str, &'static str) {
    if spec.ucci { ("ucci", "ucciok") } else { ("uci", "uciok") }
}

pub fn option_lines(spec: &Spec) -> Vec<String> {
    let line = |(name, value): &(String, String)| match spec.ucci {
        true => format!("setoption {name} {value}"),
        false => format!("setoption name {name} value {value}"),
    };
    let milliseconds = spec.ucci.then(|| ("usemillisec".into(), "true".into()));
    milliseconds.iter().chain(&spec.options).map(line).collect()
}

pub fn new_game_line(spec: &Spec) -> &'static str {
    if spec.ucci { "setoption newgame" } else { "ucinewgame" }
}

pub fn move_text(spec: &Spec, mv: Move) -> String {
    let square =
        |square: Square| format!("{}{}", (b'a' + square.file()) as char, square.rank() + spec.first_rank);
    square(mv.from()) + &square(mv.to())
}

pub fn position_line(spec: &Spec, moves: &[Move]) -> String {
    let texts: Vec<_> = moves.iter().map(|&mv| move_text(spec, mv)).collect();
    if texts.is_empty() {
        "position startpos".into()
    } else {
        format!("position startpos moves {}", texts.join(" "))
    }
}

/// The `go` line for `side`; `clocks` holds each colour's time and increment, if it has a clock.
pub fn go_line(spec: &Spec, side: Color, clocks: [Option<(u64, u64)>; 2]) -> String {
    if spec.stop {
        // Not UCCI's `go depth infinite`, which ElephantEye takes for depth 0.
        return "go infinite".into();
    }
    let clock = clocks[side.index()].map(|own| {
        let other = clocks[(!side).index()].unwrap_or(own);
        let (red, black) = if side == Color::Red { (own, other) } else { (other, own) };
        match spec.ucci {
            true => {
                format!("time {} increment {} opptime {} oppincrement {}", own.0, own.1, other.0, other.1)
            }
            false => format!("wtime {} btime {} winc {} binc {}", red.0, black.0, red.1, black.1),
        }
    });
    let limits = [
        clock,
        spec.depth.map(|depth| format!("depth {depth}")),
        spec.nodes.map(|nodes| format!("nodes {nodes}")),
        spec.movetime.map(|time| format!("movetime {time}")),
    ];
    format!("go {}", limits.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use chuhe::rules::Game;

    use super::*;

    fn spec(words: &str) -> Spec {
        Spec::parse(["cmd=x"].into_iter().chain(words.split(' '))).unwrap()
    }

    #[test]
    fn ranks_can_count_from_one() {
        let mut game = Game::new(None).unwrap();
        game.play_text("h2e2").unwrap();
        game.play_text("h9g7").unwrap();
        assert_eq!(
            position_line(&spec("depth=1 ranks=1-10"), game.moves()),
            "position startpos moves h3e3 h10g8"
        );
    }

    #[test]
    fn each_dialect_gets_its_own_clock_words() {
        let clocks = [Some((900, 10)), Some((500, 20))];
        assert_eq!(go_line(&spec("clock=1"), Color::Black, clocks), "go wtime 900 btime 500 winc 10 binc 20");
        assert_eq!(
            go_line(&spec("clock=1 protocol=ucci"), Color::Black, clocks),
            "go time 500 increment 20 opptime 900 oppincrement 10"
        );
    }

    #[test]
    fn the_last_score_of_the_first_line_is_kept() {
        let mut answer = Answer::default();
        for line in [
            "info depth 3 score 7 pv h2e2",
            "info depth 4 score mate -2",
            "info multipv 2 score cp 9 nodes 50",
        ] {
            assert!(!answer.absorb(line));
        }
        assert!(answer.absorb("bestmove h2e2 resign"));
        assert_eq!(
            answer,
            Answer { text: Some("h2e2".into()), score: Some(-MATE_SCORE), depth: 4, nodes: 50 }
        );
    }
}
