//! The ships that the player can fly, one to a file, each with its model.

mod spec;
mod tiltwing;

pub use spec::ShipSpec;

use super::table::table;

table! {
    pub enum ShipKind: ShipSpec {
        Tiltwing = "tiltwing" => tiltwing::SPEC,
    }
}

impl Default for ShipKind {
    fn default() -> Self {
        Self::ALL[0]
    }
}
