//! The description of one field of a form.

use toml::{Table, Value};

/// One key of a level's file, and how a form edits it.
pub struct Field {
    /// The key's path within its table, such as `mover.seconds`. A last part that is a number is an
    /// index into a position or a size.
    pub key: &'static str,
    /// The id of the field's label, without the prefix `field-`.
    pub label: &'static str,
    pub input: FieldInput,
    pub absent: Absent,
    /// Whether the key may be used, given the table's other keys.
    pub applies: fn(Scope) -> bool,
}

#[derive(Clone, Copy)]
pub enum FieldInput {
    Flag,
    Number(NumberRange),
    Choice(Choices),
    /// A line of text with at most this many characters.
    Text(usize),
    /// A key that no form shows. The key is listed so that it is added or removed together with
    /// the keys that it depends on.
    Hidden(fn() -> Value),
}

#[derive(Clone, Copy)]
pub struct NumberRange {
    pub least: f64,
    pub most: f64,
    pub step: f64,
    pub is_whole: bool,
    /// The value from which an absent key starts.
    pub start: FirstValue,
}

#[derive(Clone, Copy)]
pub enum FirstValue {
    At(f64),
    /// A value that depends on the table, such as the default of a kind of enemy.
    From(fn(Scope) -> f64),
}

#[derive(Clone, Copy)]
pub struct Choices {
    /// The words that the key can have. The first word is the default.
    pub words: fn(Scope) -> Vec<String>,
    /// A word's label is the message whose id is this prefix and the word. With no prefix, the
    /// word itself is shown.
    pub prefix: &'static str,
}

/// What it means that a table lacks a field's key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Absent {
    /// The field has its first value.
    Default,
    /// The game chooses a value.
    Usual,
    /// The feature is switched off.
    Off,
    /// The key must be there whenever the field applies.
    Never,
}

/// The values that a field can depend on.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub table: &'a Table,
    pub level: &'a Table,
}

impl<'a> Scope<'a> {
    pub fn get(self, key: &str) -> Option<&'a Value> {
        let mut parts = key.split('.');
        let first = self.table.get(parts.next()?)?;
        parts.try_fold(first, |value, part| match part.parse::<usize>() {
            Ok(index) => value.get(index),
            Err(_) => value.get(part),
        })
    }

    pub fn has(self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn word(self, key: &str) -> &'a str {
        self.get(key).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn is(self, key: &str, words: &[&str]) -> bool {
        words.contains(&self.word(key))
    }

    pub fn number(self, key: &str) -> Option<f64> {
        let value = self.get(key)?;
        value.as_float().or(value.as_integer().map(|whole| whole as f64))
    }

    /// The tables of one of the level's lists.
    pub fn list(self, key: &str) -> &'a [Value] {
        self.level.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice)
    }
}

impl NumberRange {
    pub fn start(self, scope: Scope) -> f64 {
        match self.start {
            FirstValue::At(number) => number,
            FirstValue::From(find) => find(scope),
        }
    }
}

impl Field {
    const fn new(key: &'static str, label: &'static str, input: FieldInput) -> Self {
        Self { key, label, input, absent: Absent::Default, applies: |_| true }
    }

    pub const fn when(self, applies: fn(Scope) -> bool) -> Self {
        Self { applies, ..self }
    }

    pub const fn absent(self, absent: Absent) -> Self {
        Self { absent, ..self }
    }

    pub const fn starting_from(mut self, find: fn(Scope) -> f64) -> Self {
        if let FieldInput::Number(range) = &mut self.input {
            range.start = FirstValue::From(find);
        }
        self
    }
}

pub const fn flag(key: &'static str, label: &'static str) -> Field {
    Field::new(key, label, FieldInput::Flag)
}

/// `numbers` are the least value, the first value, the greatest value and the step.
pub const fn number(key: &'static str, label: &'static str, numbers: [f64; 4]) -> Field {
    let [least, start, most, step] = numbers;
    let range = NumberRange { least, most, step, is_whole: false, start: FirstValue::At(start) };
    Field::new(key, label, FieldInput::Number(range))
}

/// Like `number`, for a key that must be a whole number.
pub const fn whole(key: &'static str, label: &'static str, numbers: [f64; 4]) -> Field {
    let mut field = number(key, label, numbers);
    if let FieldInput::Number(range) = &mut field.input {
        range.is_whole = true;
    }
    field
}

pub const fn choice(
    key: &'static str,
    label: &'static str,
    prefix: &'static str,
    words: fn(Scope) -> Vec<String>,
) -> Field {
    Field::new(key, label, FieldInput::Choice(Choices { words, prefix }))
}

pub const fn text(key: &'static str, label: &'static str, length: usize) -> Field {
    Field::new(key, label, FieldInput::Text(length))
}

pub const fn hidden(key: &'static str, value: fn() -> Value) -> Field {
    Field::new(key, "", FieldInput::Hidden(value))
}

/// The ids of a content table, as the words of a choice.
macro_rules! ids {
    ($table:ty) => {
        |_| <$table>::ALL.iter().map(|row| row.id().to_owned()).collect()
    };
}

pub(super) use ids;

/// The row of a content table that a key of the scope names, or else the table's first row.
macro_rules! row_of {
    ($table:ty, $scope:expr, $key:expr) => {
        <$table>::ALL
            .into_iter()
            .find(|row| row.id() == $scope.word($key))
            .unwrap_or(<$table>::ALL[0])
    };
}

pub(super) use row_of;
