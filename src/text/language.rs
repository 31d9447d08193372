//! The game's languages. Every file in `assets/locales` is one language.

use crate::platform::locale;

pub(super) struct PackedLanguage {
    tag: &'static str,
    name: &'static str,
    /// The text of each message in `IDS`, separated by NUL characters. A missing message has an
    /// empty text.
    bodies: &'static str,
}

const IDS: &str = include_str!(concat!(env!("OUT_DIR"), "/ids.txt"));
pub(super) const PACKED: &[PackedLanguage] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A language, stored as its index in `PACKED`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(pub(super) usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PACKED.len()).map(Self)
    }

    /// Returns the language that messages are shown in. The default is English.
    pub fn current() -> Self {
        Self(locale::get())
    }

    /// Makes this the current language, for this thread and for the jobs that the thread starts.
    pub fn adopt(self) {
        locale::set(self.0);
    }

    /// Runs `work` in this language, and then restores the previous language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = Self::current();
        self.adopt();
        let result = work();
        before.adopt();
        result
    }

    /// Returns the language with this BCP 47 tag, or else a language with the same primary subtag.
    /// For example, `pt_PT.UTF-8` finds `pt-BR`.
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

    /// Returns the language's name, written in that language.
    pub fn name(self) -> &'static str {
        PACKED[self.0].name
    }

    /// Returns the language's messages as Fluent source text.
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
