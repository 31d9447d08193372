//! Puts a level's faults into the catalogue's words.

use std::fmt::Display;

/// As `tr!`, but each variable is quoted as Rust prints it: numbers stay as a level writes them.
macro_rules! fault_tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::tr!($id $(, $name = { $(let $name = $value;)? $name.to_string() })*)
    };
}

pub(in crate::level) use fault_tr;

/// The key of the level's top table, which has none.
pub const TOP: &str = "";

pub fn table_name(key: &str) -> String {
    if key == TOP { fault_tr!("fault-top-table") } else { key.into() }
}

pub fn about_table(key: &str, predicate: impl Display) -> String {
    fault_tr!("fault-in-table", table = table_name(key), predicate)
}

pub fn about_value(key: &str, predicate: impl Display) -> String {
    fault_tr!("fault-in-value", key, predicate)
}
