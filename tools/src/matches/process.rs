//! A child process that is spoken to in lines, with deadlines.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::spec::Spec;

const QUIT_PATIENCE: Duration = Duration::from_millis(500);

/// Why a process gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Hang,
    Crash,
}

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Process {
    pub fn start(spec: &Spec) -> Result<Self> {
        let mut command = Command::new(&spec.command[0]);
        command.args(&spec.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        if let Some(directory) = &spec.directory {
            command.current_dir(directory);
        }
        let mut child = command.spawn().with_context(|| format!("cannot start {}", spec.command[0]))?;
        let input = child.stdin.take().expect("standard input is piped");
        let lines = BufReader::new(child.stdout.take().expect("standard output is piped")).split(b'\n');
        let (sender, output) = channel();
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into()))
        });
        Ok(Self { child, input, output })
    }

    pub fn send(&mut self, line: &str) -> Result<(), Silence> {
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| Silence::Crash)
    }

    pub fn receive(&self, deadline: Instant) -> Result<String, Silence> {
        let patience = deadline.checked_duration_since(Instant::now()).ok_or(Silence::Hang)?;
        self.output.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::Hang,
            RecvTimeoutError::Disconnected => Silence::Crash,
        })
    }

    /// Sends `request` and skips whatever comes before `reply`.
    pub fn ask(&mut self, request: &str, reply: &str, patience: Duration) -> Result<(), Silence> {
        self.send(request)?;
        let deadline = Instant::now() + patience;
        while self.receive(deadline)?.trim() != reply {}
        Ok(())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each step fails harmlessly if the process has gone already.
        let _ = self.ask("quit", "bye", QUIT_PATIENCE);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
