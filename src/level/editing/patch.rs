//! Writes the differences between two versions of a level into the level's text. Comments, the
//! order of keys and the layout of all other values stay as they are.

use toml::{Table, Value};
use toml_edit::{Array, Decor, DocumentMut, InlineTable, Item, RawString, TomlError};

/// A new table lists these keys first, and its other keys in alphabetical order.
const FIRST_KEYS: [&str; 4] = ["kind", "name", "position", "zone"];
const INDENT: &str = "  ";

/// Returns `text` with the values of `new`. `old` must hold the values that `text` has now.
pub fn patched(text: &str, old: &Table, new: &Table) -> Result<String, TomlError> {
    if old == new {
        return Ok(text.into());
    }
    let mut document: DocumentMut = text.parse()?;
    let mut patcher = Patcher::default();
    patcher.table(document.as_item_mut(), old, new);
    Ok(format!("{document}{}", patcher.loose_comments))
}

#[derive(Default)]
struct Patcher {
    /// The comments above removed tables that had no later table to move to. They go to the end of
    /// the file.
    loose_comments: String,
}

impl Patcher {
    fn item(&mut self, item: &mut Item, old: &Value, new: &Value) {
        match (old, new) {
            _ if old == new => {}
            (Value::Table(old), Value::Table(new)) => self.table(item, old, new),
            (Value::Array(old), Value::Array(new)) => self.list(item, old, new),
            _ => {
                let mut value = written(new);
                if let Some(replaced) = item.as_value() {
                    *value.decor_mut() = replaced.decor().clone();
                }
                *item = Item::Value(value);
            }
        }
    }

    fn table(&mut self, item: &mut Item, old: &Table, new: &Table) {
        let Some(table) = item.as_table_like_mut() else { return };
        let length = table.len();
        let removed = old.keys().filter(|key| !new.contains_key(*key));
        for key in in_writing_order(new).chain(removed).filter(|&key| old.get(key) != new.get(key))
        {
            // A file may spell a key in any letter case.
            let spelt = table.iter().map(|(own, _)| own).find(|own| own.eq_ignore_ascii_case(key));
            let spelt = spelt.unwrap_or(key).to_owned();
            match (table.get_mut(&spelt), old.get(key), new.get(key)) {
                (Some(item), Some(old), Some(new)) => self.item(item, old, new),
                // The file gives a default value, such as `false` or `[]`, which `old` leaves out.
                (Some(item), None, Some(Value::Array(new))) => self.list(item, &[], new),
                (Some(item), None, Some(new)) => self.item(item, &Value::Boolean(false), new),
                (None, _, Some(new)) => _ = table.insert(key, Item::Value(written(new))),
                (Some(item), Some(Value::Array(old)), None) => {
                    self.list(item, old, &[]);
                    let has_comment = |list: &Array| text(Some(list.trailing())).contains('#');
                    if !item.as_array().is_some_and(has_comment) {
                        table.remove(&spelt);
                    }
                }
                (_, _, None) => _ = table.remove(&spelt),
            }
        }
        if table.len() != length
            && let Some(table) = item.as_inline_table_mut().filter(|table| is_on_one_line(table))
        {
            table.fmt();
        }
    }

    /// Keeps the entries that are in both lists, so that each comment stays with its entry.
    fn list(&mut self, item: &mut Item, mut old: &[Value], mut new: &[Value]) {
        let mut index = 0;
        loop {
            let comes_later = |entry: &Value, longer: &[Value], shorter: &[Value]| {
                let surplus = longer.len().saturating_sub(shorter.len());
                longer[0] != *entry && longer[1..=surplus].contains(entry)
            };
            match (old.first(), new.first()) {
                (None, None) => return,
                (Some(_), wanted) if wanted.is_none_or(|it| comes_later(it, old, new)) => {
                    self.remove(item, index);
                    old = &old[1..];
                    continue;
                }
                (present, Some(added)) if present.is_none_or(|it| comes_later(it, new, old)) => {
                    insert(item, index, added);
                }
                _ => {
                    if let Some(entry) = item.get_mut(index) {
                        self.item(entry, &old[0], &new[0]);
                    }
                    old = &old[1..];
                }
            }
            new = &new[1..];
            index += 1;
        }
    }

    /// Removes an entry of a list, and keeps the comments above the entry.
    fn remove(&mut self, item: &mut Item, index: usize) {
        if let Some(tables) = item.as_array_of_tables_mut() {
            let above = comment_lines(tables.remove(index).decor());
            match tables.get_mut(index) {
                Some(next) => prepend(next.decor_mut(), &above),
                None if above.is_empty() => {}
                None => self.loose_comments += &format!("{above}\n"),
            }
        } else if let Some(list) = item.as_array_mut() {
            move_last_suffix_to_end(list);
            let removed = list.remove(index);
            let above = comment_lines(removed.decor());
            match list.get_mut(index) {
                Some(next) if text(next.decor().prefix()).contains('\n') => {
                    prepend(next.decor_mut(), &above);
                }
                Some(next) => next.decor_mut().set_prefix(text(removed.decor().prefix())),
                None if above.is_empty() => {}
                None => list.set_trailing(format!("{above}{}", on_new_line(list.trailing()))),
            }
        }
    }
}

/// Inserts an entry in a list, with the same layout as its neighbour.
fn insert(item: &mut Item, index: usize, entry: &Value) {
    let mut value = written(entry);
    if let Some(tables) = item.as_array_of_tables_mut() {
        if let toml_edit::Value::InlineTable(table) = value {
            tables.insert(index, table.into_table());
        }
        return;
    }
    let Some(list) = item.as_array_mut() else { return };
    move_last_suffix_to_end(list);
    if list.is_empty() && entry.is_table() {
        list.set_trailing(on_new_line(list.trailing()));
        list.set_trailing_comma(true);
    }
    let neighbour = list.get(index).or(list.iter().last());
    let line_start = match neighbour.map(|it| text(it.decor().prefix()).rsplit_once('\n')) {
        Some(Some((_, indent))) => Some(format!("\n{indent}")),
        None if entry.is_table() => Some(format!("\n{INDENT}")),
        _ => None,
    };
    let mut prefix = line_start.clone().unwrap_or_else(|| if index == 0 { "" } else { " " }.into());
    let trailing = text(Some(list.trailing())).to_owned();
    match list.get_mut(index) {
        // A comment at the end of the list is about the last entry, so the comment stays there.
        None if line_start.is_some() => {
            if let Some((comments, indent)) = trailing.rsplit_once('\n') {
                prefix.insert_str(0, comments);
                list.set_trailing(format!("\n{indent}"));
            }
        }
        Some(next) if text(next.decor().prefix()).is_empty() => next.decor_mut().set_prefix(" "),
        _ => {}
    }
    *value.decor_mut() = Decor::new(prefix, "");
    list.insert_formatted(index, value);
}

/// In a list with no final comma, the text before the closing bracket belongs to the last entry.
fn move_last_suffix_to_end(list: &mut Array) {
    let has_comma = list.trailing_comma();
    if let Some(last) = list.iter_mut().last().filter(|_| !has_comma) {
        let suffix = text(last.decor().suffix()).to_owned();
        last.decor_mut().set_suffix("");
        list.set_trailing(format!("{suffix}{}", text(Some(list.trailing()))));
    }
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

fn on_new_line(raw: &RawString) -> String {
    let text = text(Some(raw));
    if text.contains('\n') { text.into() } else { format!("\n{text}") }
}

/// The text above an entry without its last line break, or nothing if that text has no comment.
fn comment_lines(decor: &Decor) -> String {
    let above = text(decor.prefix());
    above.rsplit_once('\n').filter(|_| above.contains('#')).unwrap_or_default().0.into()
}

fn prepend(decor: &mut Decor, comments: &str) {
    if !comments.is_empty() {
        let own = text(decor.prefix());
        let line_break = if own.starts_with('\n') { "" } else { "\n" };
        decor.set_prefix(format!("{comments}{line_break}{own}"));
    }
}

fn is_on_one_line(table: &InlineTable) -> bool {
    let mut bare = table.clone();
    bare.decor_mut().clear();
    !bare.to_string().contains('\n')
}

fn in_writing_order(table: &Table) -> impl Iterator<Item = &String> {
    let first = FIRST_KEYS.iter().filter_map(|key| Some(table.get_key_value(*key)?.0));
    first.chain(table.keys().filter(|key| !FIRST_KEYS.contains(&key.as_str())))
}

/// A value in the layout of a new value. Each table of a list gets a line of its own.
fn written(value: &Value) -> toml_edit::Value {
    match value {
        Value::String(text) => text.into(),
        &Value::Integer(whole) => whole.into(),
        &Value::Float(number) if number.fract() == 0.0 && number.abs() < 1e9 => {
            (number as i64).into()
        }
        // A level's numbers are 32-bit, so write only the digits that such a number needs.
        &Value::Float(number) => (number as f32).to_string().parse().unwrap_or(number).into(),
        &Value::Boolean(flag) => flag.into(),
        Value::Datetime(time) => time.to_string().into(),
        Value::Array(entries) => {
            let mut list = Array::from_iter(entries.iter().map(written));
            if entries.first().is_some_and(Value::is_table) {
                list.iter_mut().for_each(|it| it.decor_mut().set_prefix(format!("\n{INDENT}")));
                list.set_trailing_comma(true);
                list.set_trailing("\n");
            }
            list.into()
        }
        Value::Table(table) => {
            InlineTable::from_iter(in_writing_order(table).map(|key| (key, written(&table[key]))))
                .into()
        }
    }
}
