//! Changes one field, and adds or removes the keys that depend on that field.

use super::FormSubject;
use super::field::{Absent, Field, FieldInput, NumberRange, Scope};
use crate::level::doc::shortened;
use crate::level::faults::check::PathStep;
use toml::{Table, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum FieldChange {
    Toggle,
    /// Raises a number by this many of the field's steps.
    Step(i32),
    Number(f64),
    Choose(String),
    Text(String),
    /// Removes the key, unless the key is required.
    Clear,
}

impl FieldChange {
    /// The change for a number that the player typed, with a point or a comma. Returns `None` if the
    /// text is not a number.
    pub fn typed_number(text: &str) -> Option<Self> {
        match text.trim() {
            "" => Some(Self::Clear),
            text => {
                let number: f64 = text.replace(',', ".").replace('−', "-").parse().ok()?;
                number.is_finite().then_some(Self::Number(number))
            }
        }
    }
}

/// A player's text without control characters, cut to at most `length` characters.
pub fn typed_text(text: &str, length: usize) -> String {
    shortened(&text.replace(char::is_control, ""), length).trim_end().into()
}

pub(super) fn is_on(field: &Field, scope: Scope) -> bool {
    // Format 1 switches the rules on by default.
    let is_old_rule = field.key.starts_with("rules.") && scope.number("format") == Some(1.0);
    scope.get(field.key).and_then(Value::as_bool).unwrap_or(is_old_rule)
}

pub fn change_field(level: &mut Table, subject: FormSubject, key: &str, change: &FieldChange) {
    let before = subject.table(level).cloned().unwrap_or_default();
    let fields = subject.fields();
    let old = Scope { table: &before, level };
    let Some(field) = fields.iter().find(|field| field.key == key && (field.applies)(old)) else {
        return;
    };
    let mut table = before.clone();
    match new_value(field, old, change) {
        Some(value) => set(&mut table, fields, field, value, old),
        None if field.absent == Absent::Never => return,
        None => remove(&mut table, field.key),
    }
    // The fields are listed after the fields that they depend on, so one pass is enough.
    for field in fields {
        let present = table.clone();
        let now = Scope { table: &present, level };
        match ((field.applies)(old), (field.applies)(now)) {
            (true, false) => remove(&mut table, field.key),
            (_, true) if field.absent == Absent::Never && !now.has(field.key) => {
                if let Some(value) = first_value(field, now) {
                    set(&mut table, fields, field, value, now);
                }
            }
            _ => {}
        }
    }
    store(level, &subject.path(level), table);
}

fn new_value(field: &Field, scope: Scope, change: &FieldChange) -> Option<Value> {
    match (field.input, change) {
        (FieldInput::Flag, _) => {
            let is_on = !is_on(field, scope);
            (is_on || scope.number("format") == Some(1.0)).then_some(is_on.into())
        }
        (FieldInput::Number(range), &FieldChange::Step(steps)) => {
            let is_optional = matches!(field.absent, Absent::Off | Absent::Usual);
            let number = match scope.number(field.key) {
                None if field.absent == Absent::Off && steps < 0 => return None,
                None if is_optional => return first_value(field, scope),
                Some(number) if is_optional && steps < 0 && number <= range.least => return None,
                number => number.unwrap_or_else(|| range.start(scope)),
            };
            Some(within(range, number + f64::from(steps) * range.step))
        }
        (FieldInput::Number(range), &FieldChange::Number(number)) => Some(within(range, number)),
        (FieldInput::Choice(_), FieldChange::Choose(word)) => Some(word.as_str().into()),
        (FieldInput::Text(length), FieldChange::Text(text)) => {
            Some(typed_text(text, length)).filter(|text| !text.is_empty()).map(Value::from)
        }
        (_, FieldChange::Clear) => None,
        _ => scope.get(field.key).cloned(),
    }
}

fn within(range: NumberRange, number: f64) -> Value {
    let number = number.clamp(range.least, range.most);
    match range.is_whole {
        true => Value::Integer(number.round() as i64),
        false => Value::Float((number * 100.0).round() / 100.0),
    }
}

fn first_value(field: &Field, scope: Scope) -> Option<Value> {
    match field.input {
        FieldInput::Number(range) => Some(within(range, range.start(scope))),
        FieldInput::Choice(choices) => (choices.words)(scope).into_iter().next().map(Value::from),
        FieldInput::Hidden(value) => Some(value()),
        FieldInput::Flag | FieldInput::Text(_) => None,
    }
}

/// Splits a field's key into the path of a key, and an index into that key's list.
fn split_index(key: &str) -> (&str, Option<usize>) {
    match key.rsplit_once('.').map(|(list, index)| (list, index.parse())) {
        Some((list, Ok(index))) => (list, Some(index)),
        _ => (key, None),
    }
}

fn set(table: &mut Table, fields: &[Field], field: &Field, mut value: Value, scope: Scope) {
    let (key, index) = split_index(field.key);
    if let Some(index) = index {
        let parts = fields.iter().filter(|other| split_index(other.key).0 == key);
        let current = |part: &Field| scope.get(part.key).cloned().or(first_value(part, scope));
        let mut list = Vec::from_iter(parts.filter_map(current));
        list[index] = value;
        value = list.into();
    }
    match key.split_once('.') {
        None => _ = table.insert(key.into(), value),
        Some((outer, key)) => {
            if let Value::Table(inner) = table.entry(outer).or_insert_with(|| Table::new().into()) {
                inner.insert(key.into(), value);
            }
        }
    }
}

/// Removes a key, and its inner table if that table is then empty.
fn remove(table: &mut Table, key: &str) {
    let (key, _) = split_index(key);
    let Some((outer, key)) = key.split_once('.') else { return drop(table.remove(key)) };
    if let Some(Value::Table(inner)) = table.get_mut(outer) {
        inner.remove(key);
        if inner.is_empty() {
            table.remove(outer);
        }
    }
}

fn store(level: &mut Table, path: &[PathStep], table: Table) {
    match *path {
        [] => *level = table,
        [PathStep::Key(key)] if table.is_empty() => _ = level.remove(key),
        [PathStep::Key(key)] => _ = level.insert(key.into(), table.into()),
        [PathStep::Key(first), ref rest @ ..] => {
            let slot = level.get_mut(first).and_then(|value| {
                rest.iter().try_fold(value, |value, step| match *step {
                    PathStep::Key(key) => value.get_mut(key),
                    PathStep::Item(index) => value.get_mut(index),
                })
            });
            if let Some(slot) = slot {
                *slot = table.into();
            }
        }
        [PathStep::Item(_), ..] => {}
    }
}
