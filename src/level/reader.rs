//! Reads TOML values with their lines, in any letter case, and names what is wrong with them.

use super::{Error, Source, limits, text};
use std::fmt::Display;
use std::ops::RangeInclusive;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A value in a level, with what an error must say of its place.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    source: &'a Source,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

#[derive(Clone, Copy)]
pub struct Table<'a> {
    source: &'a Source,
    name: &'a str,
    offset: usize,
    entries: &'a DeTable<'a>,
}

/// Parses the source and, if its format is one that this version knows, hands `read` its top table.
pub fn parse<T>(source: &Source, read: impl FnOnce(Table) -> Result<T, Error>) -> Result<T, Error> {
    if source.text.len() as u64 > 2 * limits::FILE_BYTES {
        return Err(Error::in_file(&source.name, "it is larger than any level's file can be"));
    }
    let document = DeTable::parse(&source.text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let cause = super::text::lookalike_near(&source.text, offset).unwrap_or(error.message());
        error_at(source, offset, format!("this is not valid TOML: {cause}"))
    })?;
    let root = Table { source, name: "the level", offset: 0, entries: document.get_ref() };
    let format = root.require("format")?;
    let version = format.whole(1..=u32::MAX)?;
    if version > limits::FORMAT {
        let known = limits::FORMAT;
        return Err(format.fault(format!(
            "is {version}, but this Tiltwing reads up to format {known}: it needs a newer version"
        )));
    }
    read(root)
}

fn error_at(source: &Source, offset: usize, cause: impl Display) -> Error {
    Error::in_file(&source.name, cause).at_line(text::line_at(source.text.as_bytes(), offset))
}

/// Suggests the nearest of the known words, or else lists them all.
fn advice<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    let word = word.to_lowercase();
    let nearest = known.clone().map(|name| (strsim::osa_distance(&word, name), name)).min();
    match nearest {
        Some((0..=2, name)) => format!("did you mean `{name}`?"),
        _ => format!(
            "use one of {}",
            known.map(|name| format!("`{name}`")).collect::<Vec<String>>().join(", ")
        ),
    }
}

/// As much of a word from the file as is fit to quote in one line.
fn excerpt(word: &str) -> String {
    word.chars().take(40).flat_map(char::escape_debug).collect()
}

impl<'a> Table<'a> {
    /// Refuses a key that is not among `known`, or that stands twice in different letter case.
    pub fn with_keys(self, known: &[&str]) -> Result<Self, Error> {
        let mut seen = 0_u64;
        for key in self.entries.keys() {
            let cause = match known.iter().position(|name| name.eq_ignore_ascii_case(key.get_ref()))
            {
                Some(index) if seen & 1 << index == 0 => {
                    seen |= 1 << index;
                    continue;
                }
                Some(index) => format!("`{}` is given twice in {}", known[index], self.name),
                None => {
                    let word = excerpt(key.get_ref());
                    format!(
                        "unknown key `{word}` in {}: {}",
                        self.name,
                        advice(&word, known.iter().copied())
                    )
                }
            };
            return Err(error_at(self.source, key.span().start, cause));
        }
        Ok(self)
    }

    pub fn get(&self, key: &'a str) -> Option<Value<'a>> {
        let entry = self.entries.iter().find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key));
        entry.map(|(_, value)| Value { source: self.source, key, value })
    }

    pub fn require(&self, key: &'a str) -> Result<Value<'a>, Error> {
        self.get(key).ok_or_else(|| self.fault(format!("needs a `{key}`")))
    }

    pub fn optional<T>(
        &self,
        key: &'a str,
        read: impl FnOnce(Value<'a>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.get(key).map(read).transpose()
    }

    pub fn number_or(
        &self,
        key: &'a str,
        default: f32,
        range: RangeInclusive<f32>,
    ) -> Result<f32, Error> {
        self.get(key).map_or(Ok(default), |value| value.number(range))
    }

    pub fn whole_or(
        &self,
        key: &'a str,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Result<u32, Error> {
        self.get(key).map_or(Ok(default), |value| value.whole(range))
    }

    pub fn flag_or(&self, key: &'a str, default: bool) -> Result<bool, Error> {
        self.get(key).map_or(Ok(default), Value::flag)
    }

    pub fn table(&self, key: &'a str, known: &[&str]) -> Result<Option<Self>, Error> {
        self.optional(key, |value| value.table(known))
    }

    /// Each `[[key]]` table, of which there may be none and at most `most`.
    pub fn tables(&self, key: &'a str, most: usize, known: &[&str]) -> Result<Vec<Self>, Error> {
        match self.get(key) {
            None => Ok(Vec::new()),
            Some(value) if value.value.get_ref().is_table() => {
                Err(value.fault("is a list of tables: head each with double brackets"))
            }
            Some(value) => value.list(0..=most)?.map(|item| item.table(known)).collect(),
        }
    }

    /// Refuses keys that would have no effect, since their author expects one.
    pub fn refuse(&self, keys: &[&'a str], unless: bool, belongs: &str) -> Result<(), Error> {
        match keys.iter().find_map(|key| self.get(key)) {
            Some(value) if !unless => Err(value.fault(format!("belongs only with {belongs}"))),
            _ => Ok(()),
        }
    }

    pub fn fault(&self, predicate: impl Display) -> Error {
        error_at(self.source, self.offset, format!("{} {predicate}", self.name))
    }
}

impl<'a> Value<'a> {
    pub fn number(self, range: RangeInclusive<f32>) -> Result<f32, Error> {
        self.within(f64::from(*range.start())..=f64::from(*range.end())).map(|number| number as f32)
    }

    pub fn whole(self, range: RangeInclusive<u32>) -> Result<u32, Error> {
        let number = self.within(f64::from(*range.start())..=f64::from(*range.end()))?;
        if number.fract() == 0.0 {
            Ok(number as u32)
        } else {
            Err(self.fault(format!("must be a whole number, not {number}")))
        }
    }

    fn within(self, range: RangeInclusive<f64>) -> Result<f64, Error> {
        let number = match self.value.get_ref() {
            DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
                .map_or(f64::INFINITY, |n| n as f64),
            DeValue::Float(decimal) => decimal.as_str().parse().unwrap_or(f64::NAN),
            _ => return Err(self.mistyped("a number")),
        };
        let (low, high) = (range.start(), range.end());
        match number {
            _ if range.contains(&number) => Ok(number),
            _ if !number.is_finite() => {
                Err(self.fault(format!("must be a finite number, not {number}")))
            }
            _ if number < 0.0 && *low >= 0.0 => {
                Err(self.fault(format!("cannot be negative, and is {number}")))
            }
            _ => Err(self.fault(format!("must be from {low} to {high}, not {number:?}"))),
        }
    }

    pub fn flag(self) -> Result<bool, Error> {
        self.value.get_ref().as_bool().ok_or_else(|| self.mistyped("true or false"))
    }

    pub fn text(self) -> Result<&'a str, Error> {
        self.value.get_ref().as_str().ok_or_else(|| self.mistyped("text in quotes"))
    }

    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, Error> {
        let word = self.text()?.trim();
        let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
        chosen.map(|(_, choice)| *choice).ok_or_else(|| {
            let word = excerpt(word);
            self.fault(format!(
                "cannot be `{word}`: {}",
                advice(&word, choices.iter().map(|(name, _)| *name))
            ))
        })
    }

    pub fn list(self, length: RangeInclusive<usize>) -> Result<impl Iterator<Item = Self>, Error> {
        let items = self.value.get_ref().as_array().ok_or_else(|| self.mistyped("a list"))?;
        let wanted = match (*length.start(), *length.end()) {
            _ if length.contains(&items.len()) => {
                return Ok(items.iter().map(move |value| Self { value, ..self }));
            }
            (least, most) if least == most => format!("{most}"),
            (least, _) if items.len() < least => format!("at least {least}"),
            (_, most) => format!("at most {most}"),
        };
        Err(self.fault(format!("must have {wanted} entries, not {}", items.len())))
    }

    pub fn numbers<const N: usize>(self) -> Result<[f32; N], Error> {
        let mut numbers = [0.0; N];
        for (number, item) in numbers.iter_mut().zip(self.list(N..=N)?) {
            *number = item.number(-*limits::LENGTH.end()..=*limits::LENGTH.end())?;
        }
        Ok(numbers)
    }

    fn table(self, known: &[&str]) -> Result<Table<'a>, Error> {
        let entries = self.value.get_ref().as_table().ok_or_else(|| self.mistyped("a table"))?;
        Table { source: self.source, name: self.key, offset: self.value.span().start, entries }
            .with_keys(known)
    }

    pub fn fault(self, predicate: impl Display) -> Error {
        error_at(self.source, self.value.span().start, format!("`{}` {predicate}", self.key))
    }

    fn mistyped(self, wanted: &str) -> Error {
        self.fault(format!("must be {wanted}, but its type is {}", self.value.get_ref().type_str()))
    }
}
