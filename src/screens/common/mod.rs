//! Pictures, layout and wording that several screens share.

pub mod art;
pub mod briefing;
pub mod layout;
pub mod overlays;
pub mod wording;
