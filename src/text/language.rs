//! The languages, of which there is one for each file in `assets/locales`.

use crate::platform::locale;

pub(super) struct PackedLanguage {
    tag: &'static str,
    name: &'static str,
    /// A message's text for each of `IDS`, with NULs between. It is empty for one that is missing.
    bodies: &'static str,
}

const IDS: &str = include_str!(concat!(env!("OUT_DIR"), "/ids.txt"));
pub(super) const PACKED: &[PackedLanguage] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Its place in the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PACKED.len()).map(Self)
    }

    /// The one that messages are in. It is English until another is adopted.
    pub fn current() -> Self {
        Self(locale::get())
    }

    /// For this thread, and the jobs that it starts.
    pub fn adopt(self) {
        locale::set(self.0);
    }

    /// Does some work in this language, whatever the player's is.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = Self::current();
        self.adopt();
        let result = work();
        before.adopt();
        result
    }

    /// The one with this BCP 47 tag, or else with its language: `pt_PT.UTF-8` finds `pt-BR`.
    pub fn nearest(tag: &str) -> Option<Self> {
        let tag = tag.replace('_', "-");
        let first =
            |tag: &str| tag.split(['-', '.', '@']).next().unwrap_or_default().to_ascii_lowercase();
        let exact = Self::all().find(|language| language.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(|language| first(language.tag()) == first(&tag)))
    }

    pub fn tag(self) -> &'static str {
        PACKED[self.0].tag
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        PACKED[self.0].name
    }

    /// Its messages, in Fluent's syntax.
    pub(super) fn source(self) -> String {
        let messages = IDS.lines().zip(PACKED[self.0].bodies.split('\0'));
        messages
            .filter(|(_, body)| !body.is_empty())
            .flat_map(|(id, body)| [id, "=", body, "\n"])
            .collect()
    }

    pub fn capitals(self, letter: char) -> std::char::ToUppercase {
        match (letter, self.tag()) {
            ('i', "tr") => 'İ'.to_uppercase(),
            _ => letter.to_uppercase(),
        }
    }
}
