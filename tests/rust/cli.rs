//! The native program, run as a user runs it.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// A user with a data folder of their own.
pub struct User(TempDir);

pub struct Run {
    pub ok: bool,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_chuhe"));
        command.args(arguments).env("CHUHE_HOME", self.0.path()).current_dir(self.0.path());
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Run { ok: output.status.success(), out, err }
    }

    /// The output of a command that must succeed.
    pub fn output(&self, arguments: &[&str]) -> String {
        let run = self.run(arguments, "");
        assert!(run.ok, "{arguments:?}: {}", run.err);
        run.out
    }
}

#[test]
fn perft_prints_the_count_last() {
    let user = User::new();
    assert_eq!(user.output(&["perft", "3"]), "79666\n");
    assert_eq!(user.output(&["perft", "0", "--divide"]), "1\n");
    let divided = user.output(&["perft", "2", "--divide"]);
    assert!(divided.lines().count() == 45 && divided.contains("h2e2: 45\n") && divided.ends_with("\n1920\n"));
}

#[test]
fn errors_go_to_standard_error_with_a_failing_exit() {
    for (arguments, cause) in [
        (&["perft", "1", "--fen", "4k4/9/9/9/9/9/9/9/9/4K4 w"][..], "fac"),
        (&["perft", "deep"], "deep"),
        (&["compare", "0"], "1..=32"),
        (&["frobnicate"], "frobnicate"),
    ] {
        let run = User::new().run(arguments, "");
        assert!(!run.ok && run.out.is_empty() && run.err.contains(cause), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn compare_lists_equal_values_beside_the_minimal_tree() {
    let table = User::new().output(&["compare", "2"]);
    let value = |row: &str| row.split_whitespace().nth_back(3).unwrap().to_owned();
    let exact: Vec<_> = table.lines().skip(1).take_while(|row| !row.contains("inexact")).map(value).collect();
    assert_eq!(exact, vec![exact[0].clone(); 10]);
    assert!(
        table.contains("recapture extension") && table.lines().last().unwrap().starts_with("Knuth-Moore")
    );
}

#[test]
fn a_piped_search_is_answered_whatever_bytes_come_before_it() {
    let user = User::new();
    let run = user.run(&[], b"ucci\r\n\xff\xfe\nposition startpos moves h2e2\ngo depth 6");
    assert!(run.ok && run.err.is_empty(), "{}", run.err);
    assert!(run.out.contains("ucciok\ninfo message unknown command") && run.out.contains("info depth 6 "));
    assert!(run.out.lines().last().unwrap().starts_with("bestmove "));
    assert_eq!(
        std::fs::read_dir(user.path("")).unwrap().count(),
        0,
        "nothing was learned, so nothing is written"
    );
}

#[test]
fn a_network_file_of_version_1_plays() {
    let user = User::new();
    std::fs::write(user.path("first.bin"), crate::network::FIRST_RELEASE).unwrap();
    let nodes = |setting: &str| {
        let out =
            user.run(&[], format!("uci\nsetoption name OwnBook value false\n{setting}\ngo depth 6")).out;
        assert!(!out.contains("info string"), "{out}");
        out.rsplit(" nodes ").next().unwrap().split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    let mut engine = crate::support::engine();
    engine.load_network(crate::network::FIRST_RELEASE).unwrap();
    let expected = engine.search(chuhe::engine::Limits::depth(6)).nodes;
    assert_eq!(nodes("setoption name EvalFile value first.bin"), expected);
    assert_ne!(nodes(""), expected);
}

#[test]
fn a_bad_network_file_is_refused_and_play_goes_on() {
    let user = User::new();
    std::fs::write(user.path("not a net.bin"), "CHUHE").unwrap();
    let input = "uci\nsetoption name EvalFile value missing.bin\nsetoption name EvalFile value not a net.bin\ngo depth 2";
    let out = user.run(&[], input).out;
    let remarks: Vec<_> = out.lines().filter(|line| line.starts_with("info string")).collect();
    assert!(remarks[0].contains("cannot read missing.bin") && remarks[1].contains("network"), "{remarks:?}");
    assert!(out.contains("option name EvalFile") && out.contains("bestmove "));
}
