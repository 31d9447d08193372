//! Pictures, layout and wording that several screens share.

pub mod art;
pub mod briefing;
pub mod goals;
pub mod layout;
pub mod overlays;
pub mod plan;
pub mod table_row;

pub mod tile;
pub mod wording;
