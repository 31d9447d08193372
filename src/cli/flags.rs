//! Reads the values of flags.

use super::script::MOST_SECONDS;
use crate::pilot;
use clap::builder::{PossibleValuesParser, TypedValueParser};

pub fn pilot_kind() -> impl TypedValueParser<Value = pilot::Kind> {
    let kind = |name: String| {
        if name.eq_ignore_ascii_case("ace") { pilot::Kind::Ace } else { pilot::Kind::Novice }
    };
    PossibleValuesParser::new(["ace", "novice"]).map(kind)
}

pub fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (64..=8192).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| "give a width and a height from 64 to 8192, such as 1280x720".into())
}

pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {MOST_SECONDS}"))
}
