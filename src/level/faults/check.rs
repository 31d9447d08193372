//! Checks a document's values, and records the path of keys that leads to a bad value.

use super::wording::{TOP, about_table, about_value, fault_tr};
use crate::level::limits;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

/// A whole number in a level. The type is wide and signed, so that a message can quote a number
/// that is out of range.
pub type Whole = i64;

/// One step of a path in a document: from a table to one of its keys, or from a list to one of its
/// items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathStep {
    Key(&'static str),
    Item(usize),
}

/// An error in a document: the message, and the path from the document's root to the bad value.
#[derive(Debug)]
pub struct DocFault {
    pub path: Vec<PathStep>,
    pub cause: String,
}

/// A location in a document, stored as a linked list of parents on the stack. Nothing is allocated
/// until a fault is reported.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    name: &'static str,
    from: Option<(&'a Place<'a>, PathStep)>,
}

impl Place<'_> {
    pub const ROOT: Place<'static> = Place { name: TOP, from: None };

    pub const fn key(&self, name: &'static str) -> Place<'_> {
        Place { name, from: Some((self, PathStep::Key(name))) }
    }

    pub fn item(&self, index: usize) -> Place<'_> {
        Place { name: self.name, from: Some((self, PathStep::Item(index))) }
    }

    /// Creates a fault about the value at this place. The message is the key's name followed by
    /// `predicate`, such as "cannot be negative".
    pub fn fault(&self, predicate: impl Display) -> DocFault {
        DocFault { path: self.path(), cause: about_value(self.name, predicate) }
    }

    /// Creates a fault about the table at this place. The message is the table's name followed by
    /// `predicate`.
    pub fn table_fault(&self, predicate: impl Display) -> DocFault {
        DocFault { path: self.path(), cause: about_table(self.name, predicate) }
    }

    fn path(&self) -> Vec<PathStep> {
        self.from.map_or_else(Vec::new, |(parent, step)| [parent.path(), vec![step]].concat())
    }

    /// Returns the value of a required key, or a fault if this table lacks the key.
    pub fn require<T>(&self, key: &str, value: Option<T>) -> Result<T, DocFault> {
        value.ok_or_else(|| self.table_fault(fault_tr!("fault-needs-key", key)))
    }

    /// Fails if this table has a key that would have no effect. `given` pairs each key with true if
    /// the key is present but useless. `belongs` goes into the error message, and names what the
    /// key must be used with.
    pub fn refuse(&self, given: &[(&'static str, bool)], belongs: &str) -> Result<(), DocFault> {
        match given.iter().find(|(_, is_given)| *is_given) {
            Some((key, _)) => Err(self.key(key).fault(fault_tr!("fault-misplaced", belongs))),
            None => Ok(()),
        }
    }

    /// Fails if `key` is given in a table whose `kind` is not one of `kinds`.
    pub fn refuse_unless<K: Debug + PartialEq>(
        &self,
        key: &'static str,
        is_given: bool,
        kind: K,
        kinds: &[K],
    ) -> Result<(), DocFault> {
        if !is_given || kinds.contains(&kind) {
            return Ok(());
        }
        let names: Vec<_> =
            kinds.iter().map(|kind| format!("\"{kind:?}\"").to_lowercase()).collect();
        self.refuse(&[(key, true)], &format!("kind = {}", names.join(" | ")))
    }

    pub fn number(&self, value: f32, range: RangeInclusive<f32>) -> Result<f32, DocFault> {
        self.within(value, range)
    }

    pub fn optional(
        &self,
        value: Option<f32>,
        range: RangeInclusive<f32>,
    ) -> Result<Option<f32>, DocFault> {
        value.map(|value| self.number(value, range)).transpose()
    }

    pub fn number_or(
        &self,
        value: Option<f32>,
        default: f32,
        range: RangeInclusive<f32>,
    ) -> Result<f32, DocFault> {
        value.map_or(Ok(default), |value| self.number(value, range))
    }

    pub fn whole(&self, value: Whole, range: RangeInclusive<u32>) -> Result<u32, DocFault> {
        self.within(value, Whole::from(*range.start())..=Whole::from(*range.end()))
            .map(|whole| whole as u32)
    }

    pub fn whole_or(
        &self,
        value: Option<Whole>,
        default: u32,
        range: RangeInclusive<u32>,
    ) -> Result<u32, DocFault> {
        value.map_or(Ok(default), |value| self.whole(value, range))
    }

    fn within<T>(&self, value: T, range: RangeInclusive<T>) -> Result<T, DocFault>
    where
        T: Copy + Debug + Default + Display + PartialOrd,
    {
        let low = *range.start();
        let high = *range.end();
        let zero = T::default();
        match value {
            _ if range.contains(&value) => Ok(value),
            _ if value < zero && low >= zero => Err(self.fault(fault_tr!("fault-negative", value))),
            _ => Err(self.fault(fault_tr!(
                "fault-out-of-range",
                low,
                high,
                value = format!("{value:?}")
            ))),
        }
    }

    /// Checks that every coordinate of a point is within `limits::LENGTH` of zero.
    pub fn point<P: AsRef<[f32; N]>, const N: usize>(&self, point: P) -> Result<P, DocFault> {
        let farthest = *limits::LENGTH.end();
        for (axis, &coordinate) in point.as_ref().iter().enumerate() {
            self.item(axis).number(coordinate, -farthest..=farthest)?;
        }
        Ok(point)
    }

    /// Parses a colour of six hexadecimal digits, with or without a leading `#`.
    pub fn colour(&self, text: &str) -> Result<u32, DocFault> {
        let digits = text.trim().trim_start_matches('#');
        let is_valid = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let colour = u32::from_str_radix(digits, 16).ok().filter(|_| is_valid);
        colour.ok_or_else(|| self.fault(fault_tr!("fault-colour")))
    }

    /// Checks the length of a list, and then calls `make` for each item and collects the results.
    pub fn each<T, U>(
        &self,
        items: &[T],
        length: RangeInclusive<usize>,
        mut make: impl FnMut(Place, &T) -> Result<U, DocFault>,
    ) -> Result<Vec<U>, DocFault> {
        if !length.contains(&items.len()) {
            return Err(self.fault(wrong_length(items.len(), length)));
        }
        items.iter().enumerate().map(|(index, item)| make(self.item(index), item)).collect()
    }
}

/// The message for a list of the wrong length, without the list's name at its start.
pub fn wrong_length(length: usize, wanted: RangeInclusive<usize>) -> String {
    match wanted.into_inner() {
        (least, most) if least == most => fault_tr!("fault-wrong-length", most, length),
        (least, _) if length < least => fault_tr!("fault-too-short", least, length),
        (_, most) => fault_tr!("fault-too-long", most, length),
    }
}
