//! The words and numbers that the player reads. The words are all in `assets/locales`.

mod catalogue;
mod key_labels;
mod language;
mod numbers;
#[cfg(test)]
pub mod tests;

pub use catalogue::{message, optional_message};
pub use key_labels::KeyLabels;
pub use language::Language;
pub use numbers::{decimal, grouped, minutes, signed, tenths};

/// The message of this id, or of `id.attribute`, with its variables: `tr!("best", score = 12)`.
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::message(&$id, [$((stringify!($name), $value.into())),*])
    };
}

pub(crate) use tr;
