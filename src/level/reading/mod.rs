//! Turns the bytes of a level file into text, and the text into a `LevelDoc`.

mod deserializer;
pub mod hints;
mod lists;
pub mod syntax;
pub mod text;
