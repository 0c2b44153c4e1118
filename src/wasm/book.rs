//! The opening book: loading it into the worker's engine, and the page's learning file.

use wasm_bindgen::prelude::*;

use super::engine::with_engine;
use super::to_js;
use crate::board::{Color, Position};
use crate::book::{self, Learning, Lesson, Loader};
use crate::error::Result;
use crate::rules::{Game, GameResult};

const LESSONS_PER_STEP: usize = 100;

/// A book file on its way into the engine.
#[wasm_bindgen]
pub struct BookLoader(Loader);

#[wasm_bindgen]
impl BookLoader {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<BookLoader> {
        Loader::new(file).map(Self)
    }

    /// Works for a few milliseconds, and says whether the engine now has the book.
    pub fn step(&mut self) -> Result<bool> {
        let Some(index) = self.0.step()? else { return Ok(false) };
        with_engine(|engine| engine.book_mut().masters = index);
        Ok(true)
    }
}

/// A learning file on its way into the engine, where it replaces what was learned before.
#[wasm_bindgen]
pub struct LearningLoader {
    lessons: book::Lessons,
    done: usize,
    learning: Learning,
}

#[wasm_bindgen]
impl LearningLoader {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &str) -> Result<LearningLoader> {
        Ok(Self { lessons: book::Lessons::salvage(file)?.0, done: 0, learning: Learning::default() })
    }

    /// Works for a few milliseconds, and says whether the engine has learned the whole file.
    pub fn step(&mut self) -> bool {
        let lines = &self.lessons.lines()[self.done..];
        let batch = &lines[..lines.len().min(LESSONS_PER_STEP)];
        self.learning.learn_lines(batch);
        self.done += batch.len();
        if batch.is_empty() {
            with_engine(|engine| engine.book_mut().learning = std::mem::take(&mut self.learning));
        }
        batch.is_empty()
    }
}

/// The moves that the engine's book knows in a position, the most played first.
#[wasm_bindgen(
    unchecked_return_type = "{ move: string, games: number, wins: number, draws: number, losses: number, weight: number }[]"
)]
pub fn book_moves(fen: &str) -> Result<JsValue> {
    let position = Position::from_fen(fen)?;
    Ok(to_js(&with_engine(|engine| engine.book().moves(&position))))
}

/// The games of a learning file.
#[wasm_bindgen]
pub struct Lessons {
    games: book::Lessons,
    /// Whether the file had lines that could not be read.
    #[wasm_bindgen(readonly)]
    pub damaged: bool,
}

#[wasm_bindgen]
impl Lessons {
    /// Throws `learning-version` for a later release's file.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &str) -> Result<Lessons> {
        book::Lessons::salvage(file).map(|(games, damage)| Self { games, damaged: damage.is_some() })
    }

    /// Whether a file that begins with these bytes claims to be a learning file.
    pub fn recognises(start: &[u8]) -> bool {
        book::Lessons::recognises(start)
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.games.lines().len()
    }

    #[wasm_bindgen(getter)]
    pub fn file(&self) -> String {
        self.games.file()
    }

    /// Adds a game, its moves separated by spaces, and says whether there is anything to learn from it.
    /// `learner` is the side that the engine played, if any.
    pub fn add(&mut self, fen: &str, moves: &str, result: &str, learner: &str, name: &str) -> Result<bool> {
        let mut game = Game::new(Some(fen))?;
        for text in moves.split_whitespace() {
            game.play_on(game.parse_move(text)?)?;
        }
        let learner = Color::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(learner));
        let lesson = Lesson::new(
            game.start(),
            game.moves(),
            GameResult::parse(result).unwrap_or_default(),
            learner,
            name,
        );
        Ok(lesson.map(|lesson| self.games.add(&lesson)).is_some())
    }

    /// Takes in the games of `other` that are new, and counts them.
    pub fn merge(&mut self, other: &Lessons) -> usize {
        self.games.merge(&other.games)
    }
}
