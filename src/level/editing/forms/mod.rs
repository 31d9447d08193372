//! The editor's forms, as data. A form is a list of fields, and a field is a key of the level's
//! file. The choices of a field are the rows of a content table.

mod changing;
mod field;
mod of_level;
mod of_things;

pub(super) use changing::change_field;
pub use changing::{FieldChange, typed_text};

use super::thing::Thing;
use crate::level::doc::LevelDoc;
use crate::level::faults::check::PathStep::{self, Item, Key};
use crate::text::{optional_message, tr};
use field::{Absent, Field, FieldInput, Scope};
use toml::{Table, Value};

/// The table of a level that a form edits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormSubject {
    About,
    Land,
    Objective(usize),
    Medals,
    Challenge(usize),
    Thing(Thing),
}

/// One field, as a form shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct FormRow {
    pub key: &'static str,
    pub label: String,
    /// The value in the player's language.
    pub shown: String,
    pub control: FormControl,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FormControl {
    Switch(bool),
    /// A number with buttons that step it. The text is the number as the player would type it.
    Stepper(String),
    /// Each choice has the change that selects it, and its label.
    Picker(Vec<(FieldChange, String)>),
    /// The text as it is now.
    Line(String),
}

impl FormSubject {
    fn fields(self) -> &'static [Field] {
        match self {
            Self::About => of_level::ABOUT,
            Self::Land => of_level::LAND,
            Self::Objective(_) => of_level::OBJECTIVE,
            Self::Medals => of_level::MEDALS,
            Self::Challenge(_) => of_level::CHALLENGE,
            Self::Thing(thing) => of_things::fields(thing.kind),
        }
    }

    fn path(self, level: &Table) -> Vec<PathStep> {
        match self {
            Self::About | Self::Land => Vec::new(),
            Self::Objective(_) if level.contains_key("objective") => vec![Key("objective")],
            Self::Objective(index) => vec![Key("objectives"), Item(index)],
            Self::Medals => vec![Key("medals")],
            Self::Challenge(index) => vec![Key("challenges"), Item(index)],
            Self::Thing(thing) => thing.path(),
        }
    }

    /// The subject's table, or `None` if the level does not have that table.
    fn table(self, level: &Table) -> Option<&Table> {
        let path = self.path(level);
        let Some((Key(first), rest)) = path.split_first() else { return Some(level) };
        let inner = rest.iter().try_fold(level.get(*first)?, |value, step| match *step {
            Key(key) => value.get(key),
            Item(index) => value.get(index),
        });
        inner?.as_table()
    }

    pub fn exists_in(self, doc: &LevelDoc) -> bool {
        match self {
            Self::About | Self::Land | Self::Medals => true,
            Self::Objective(index) => index < doc.objective_count(),
            Self::Challenge(index) => index < doc.challenges.len(),
            Self::Thing(thing) => doc.has(thing),
        }
    }

    /// The fields that apply to the subject now.
    pub(super) fn rows(self, level: &Table) -> Vec<FormRow> {
        let empty = Table::new();
        let scope = Scope { table: self.table(level).unwrap_or(&empty), level };
        let fields = self.fields().iter().filter(|field| (field.applies)(scope));
        fields.filter_map(|field| row(field, scope)).collect()
    }

    /// The id of every message that the subject's form can show.
    #[cfg(test)]
    pub fn messages(self) -> Vec<String> {
        let empty = Table::new();
        let mut ids = Vec::new();
        for field in self.fields().iter().filter(|field| !field.label.is_empty()) {
            ids.push(format!("field-{}", field.label));
            if let FieldInput::Choice(choices) = field.input
                && !choices.prefix.is_empty()
            {
                let words = (choices.words)(Scope { table: &empty, level: &empty });
                ids.extend(words.iter().map(|word| word_message(choices.prefix, word)));
            }
        }
        ids
    }
}

fn row(field: &Field, scope: Scope) -> Option<FormRow> {
    let value = scope.get(field.key);
    let absent = match field.absent {
        Absent::Usual => Some(tr!("editor-usual")),
        Absent::Off => Some(tr!("editor-off")),
        Absent::Default | Absent::Never => None,
    };
    let (shown, control) = match field.input {
        FieldInput::Hidden(_) => return None,
        FieldInput::Flag => (String::new(), FormControl::Switch(changing::is_on(field, scope))),
        FieldInput::Number(range) => {
            let number = scope.number(field.key).unwrap_or_else(|| range.start(scope));
            let typed =
                if range.is_whole { number.to_string() } else { (number as f32).to_string() };
            (typed.replace('.', &tr!("number-decimal")), FormControl::Stepper(typed))
        }
        FieldInput::Text(_) => {
            let text = scope.word(field.key);
            (text.into(), FormControl::Line(text.into()))
        }
        FieldInput::Choice(choices) => {
            let words = (choices.words)(scope);
            let label = |word: &str| word_label(choices.prefix, word);
            let word = value.and_then(Value::as_str).or(words.first().map(String::as_str));
            let clear = absent.clone().map(|label| (FieldChange::Clear, label));
            let options = words.iter().map(|word| (FieldChange::Choose(word.clone()), label(word)));
            (
                label(word.unwrap_or_default()),
                FormControl::Picker(clear.into_iter().chain(options).collect()),
            )
        }
    };
    Some(FormRow {
        key: field.key,
        label: tr!(format!("field-{}", field.label)),
        shown: absent.filter(|_| value.is_none()).unwrap_or(shown),
        control,
    })
}

fn word_message(prefix: &str, word: &str) -> String {
    // A pickup can be a weapon, and a weapon already has a name.
    let is_weapon = crate::content::WeaponKind::ALL.iter().any(|weapon| weapon.id() == word);
    format!("{}{word}", if is_weapon { "weapon-" } else { prefix })
}

fn word_label(prefix: &str, word: &str) -> String {
    let translated =
        (!prefix.is_empty()).then(|| optional_message(&word_message(prefix, word), []));
    translated.flatten().unwrap_or_else(|| word.into())
}
