//! Tests how hard the game is. The flights take minutes, so `cargo xtask test` runs these tests as a
//! separate step.

mod campaign;
mod expedition;
