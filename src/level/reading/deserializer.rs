//! A serde deserializer for parsed TOML. Unlike the `toml` crate's deserializer, it accepts keys
//! and names in any letter case, treats `40` and `40.0` as equal, and suggests corrections for
//! typos.

use crate::level::faults::check::wrong_length;
use crate::level::faults::choice::{advice, choose, excerpt};
use crate::level::faults::wording::{TOP, about_table, about_value, fault_tr, table_name};
use serde::de::value::{SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use std::fmt::Display;
use std::ops::Range;
use toml::Spanned;
use toml::de::DeValue;

/// An error that says where the TOML does not match the structure of a `LevelDoc`.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Mismatch {
    /// The error's byte offset in the text. While this is None, `cause` still lacks its subject,
    /// which is the key's name.
    pub offset: Option<usize>,
    pub cause: String,
}

impl Mismatch {
    /// Sets the error's offset and completes its sentence, unless a more deeply nested value has
    /// already done so.
    fn about(self, offset: usize, sentence: impl FnOnce(String) -> String) -> Self {
        match self.offset {
            None => Self { offset: Some(offset), cause: sentence(self.cause) },
            Some(_) => self,
        }
    }
}

impl de::Error for Mismatch {
    fn custom<T: Display>(predicate: T) -> Self {
        Self { offset: None, cause: predicate.to_string() }
    }

    fn missing_field(key: &'static str) -> Self {
        Self::custom(fault_tr!("fault-needs-key", key))
    }
}

/// A TOML value together with its key.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key: TOP, value }
    }

    pub fn get(self, key: &'static str) -> Option<Self> {
        let mut entries = self.value.get_ref().as_table()?.iter();
        let (_, value) = entries.find(|(name, _)| name.get_ref().eq_ignore_ascii_case(key))?;
        Some(Self { key, value })
    }

    pub fn item(self, index: usize) -> Option<Self> {
        Some(Self { value: self.value.get_ref().as_array()?.get(index)?, ..self })
    }

    pub fn span(self) -> Range<usize> {
        self.value.span()
    }

    pub fn offset(self) -> usize {
        self.span().start
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Mismatch> {
        T::deserialize(self)
    }

    fn place(self, mismatch: Mismatch) -> Mismatch {
        mismatch.about(self.offset(), |predicate| about_value(self.key, predicate))
    }

    fn fault(self, predicate: impl Display) -> Mismatch {
        self.place(de::Error::custom(predicate))
    }

    fn mistyped(self, wanted: String) -> Mismatch {
        let found = self.value.get_ref().type_str();
        self.fault(fault_tr!("fault-wrong-type", wanted, found))
    }

    /// Reads the value as a number, and checks that its magnitude is at most `largest`.
    fn number(self, largest: f64) -> Result<f64, Mismatch> {
        let number = match self.value.get_ref() {
            DeValue::Integer(whole) => i128::from_str_radix(whole.as_str(), whole.radix())
                .map_or(f64::INFINITY, |whole| whole as f64),
            DeValue::Float(decimal) => decimal.as_str().parse().unwrap_or(f64::NAN),
            _ => return Err(self.mistyped(fault_tr!("fault-type-number"))),
        };
        match number {
            _ if number.abs() <= largest => Ok(number),
            _ if number.is_finite() => {
                Err(self.fault(fault_tr!("fault-vast", number = format!("{number:?}"))))
            }
            _ => Err(self.fault(fault_tr!("fault-not-finite", number))),
        }
    }

    fn text(self) -> Result<&'a str, Mismatch> {
        self.value.get_ref().as_str().ok_or_else(|| self.mistyped(fault_tr!("fault-type-text")))
    }

    fn items(self) -> Result<impl ExactSizeIterator<Item = Self>, Mismatch> {
        let items = self.value.get_ref().as_array();
        let items = items.ok_or_else(|| self.mistyped(fault_tr!("fault-type-list")))?;
        Ok(items.iter().map(move |value| Self { value, ..self }))
    }

    /// The entries of this table. Each entry's key is replaced by the matching key in `known`.
    /// Fails on an unknown or repeated key.
    fn entries(self, known: &[&'static str]) -> Result<Vec<Self>, Mismatch> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.mistyped(fault_tr!("fault-type-table")))?;
        let mut entries: Vec<Self> = Vec::new();
        for (name, value) in table {
            let cause = match known.iter().find(|key| key.eq_ignore_ascii_case(name.get_ref())) {
                Some(&key) if entries.iter().all(|entry| entry.key != key) => {
                    entries.push(Self { key, value });
                    continue;
                }
                Some(key) => {
                    let table = table_name(self.key);
                    fault_tr!("fault-key-twice", key, table)
                }
                None => {
                    let word = excerpt(name.get_ref());
                    let advice = advice(&word, known.iter().copied());
                    let table = table_name(self.key);
                    fault_tr!("fault-unknown-key", word, table, advice)
                }
            };
            return Err(Mismatch { offset: Some(name.span().start), cause });
        }
        Ok(entries)
    }
}

type Visited<'de, V> = Result<<V as Visitor<'de>>::Value, Mismatch>;

impl<'de> de::Deserializer<'de> for Node<'_> {
    type Error = Mismatch;

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        let flag = self.value.get_ref().as_bool();
        visitor.visit_bool(flag.ok_or_else(|| self.mistyped(fault_tr!("fault-type-flag")))?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_f32(self.number(f32::MAX.into())? as f32)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        match self.number(i64::MAX as f64)? {
            number if number.fract() == 0.0 => visitor.visit_i64(number as i64),
            number => Err(self.fault(fault_tr!("fault-not-whole", number))),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        visitor.visit_some(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Visited<'de, V> {
        let name = choose(self.text()?, names.iter().copied(), |name| name);
        visitor.visit_enum(StrDeserializer::new(name.map_err(|mismatch| self.place(mismatch))?))
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Visited<'de, V> {
        if self.value.get_ref().is_table() {
            return Err(self.fault(fault_tr!("fault-single-brackets")));
        }
        visitor.visit_seq(SeqDeserializer::new(self.items()?))
    }

    /// Reads a `Vec2` or a `Vec3`, which serde treats as a tuple struct.
    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        length: usize,
        visitor: V,
    ) -> Visited<'de, V> {
        match self.items()? {
            items if items.len() == length => visitor.visit_seq(SeqDeserializer::new(items)),
            items => Err(self.fault(wrong_length(items.len(), length..=length))),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Visited<'de, V> {
        let entries = Entries(&self.entries(keys)?);
        visitor.visit_map(entries).map_err(|mismatch| {
            mismatch.about(self.offset(), |predicate| about_table(self.key, predicate))
        })
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Visited<'de, V> {
        Err(self.fault("has a type that levels do not use"))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 u8 u16 u32 u64 f64 char str bytes byte_buf unit unit_struct newtype_struct
        tuple map identifier ignored_any
    }
}

impl IntoDeserializer<'_, Mismatch> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The entries of a table that serde has not read yet.
struct Entries<'a>(&'a [Node<'a>]);

impl<'de> de::MapAccess<'de> for Entries<'_> {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mismatch> {
        self.0.first().map(|entry| seed.deserialize(StrDeserializer::new(entry.key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Mismatch> {
        let entry = *self.0.split_off_first().ok_or_else(|| de::Error::custom("has no value"))?;
        seed.deserialize(entry).map_err(|mismatch| entry.place(mismatch))
    }
}
