//! Translated messages and number formats. The game's own text comes from `assets/locales`. Error
//! texts from a parser or from the system, and the text in a level file, are not translated.

mod catalogue;
mod foreign;
mod key_labels;
mod language;
mod numbers;
#[cfg(test)]
pub mod tests;

pub use catalogue::{message, optional_message};
pub use foreign::{isolated, plain_line};
pub use key_labels::KeyLabels;
pub use language::Language;
pub use numbers::{decimal, grouped, hundredths, minutes, signed};

/// Returns the message with this id, or `id.attribute`, with its variables filled in: `tr!("best",
/// score = 12)`.
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(&$id, [$((stringify!($name), $value.into())),*])
    };
}

pub(crate) use tr;
