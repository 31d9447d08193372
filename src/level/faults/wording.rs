//! Builds the translated messages for faults in a level.

use std::fmt::Display;

/// Like `tr!`, but formats each variable with `to_string`, so that numbers look as they do in a
/// level's file and are not localised.
macro_rules! fault_tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::tr!($id $(, $name = { $(let $name = $value;)? $name.to_string() })*)
    };
}

pub(in crate::level) use fault_tr;

/// The placeholder key for the level's root table, which has no key in the file.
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
