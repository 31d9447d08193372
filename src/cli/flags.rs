//! Parsers for the values of command-line flags.

use super::script::MAX_SECONDS;
use crate::content::{Difficulty, ShipKind, Upgrade};
use crate::pilot;
use crate::text::Language;
use clap::builder::{PossibleValuesParser, TypedValueParser};

pub fn pilot_kind() -> impl TypedValueParser<Value = pilot::Kind> {
    one_of(pilot::Kind::ALL, pilot::Kind::name)
}

pub fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL, Difficulty::id)
}

pub fn ship() -> impl TypedValueParser<Value = ShipKind> {
    one_of(ShipKind::ALL, ShipKind::id)
}

pub fn upgrade() -> impl TypedValueParser<Value = Upgrade> {
    one_of(Upgrade::ALL, Upgrade::id)
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |given: String| all.into_iter().find(|&it| name(it).eq_ignore_ascii_case(&given));
    PossibleValuesParser::new(all.map(name)).map(move |given| named(given).unwrap_or(all[0]))
}

pub fn language(tag: &str) -> Result<Language, String> {
    let tags = Vec::from_iter(Language::all().map(Language::tag));
    Language::nearest(tag).ok_or_else(|| format!("use one of {}", tags.join(", ")))
}

pub fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (64..=8192).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| "give a width and a height from 64 to 8192, such as 1280x720".into())
}

pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("give a number of seconds from 0 to {MAX_SECONDS}"))
}
