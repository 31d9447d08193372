//! A small synthesiser. It runs in real time on the audio thread, so the game has no audio files.

mod dsp;
mod voice;

pub use crate::content::audio::{Band, Patch, Wave};
pub use dsp::{BLOCK, Filter, Noise, Phase, approach};
pub use voice::{Note, Voices};
