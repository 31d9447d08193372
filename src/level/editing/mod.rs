//! Editing a level. `docs/editor.md` is the player's manual.
//!
//! A `Document` holds a level's text and its history. A `LevelEdit` is plain data that changes the
//! parsed level, and `patch` writes only the changed values back into the text. A `LevelPreview` is
//! what the editor shows of a document: its terrain, its stage, its figures and its faults.

mod authorship;
mod curves;
mod document;
mod edit;
mod figure;
mod footing;
pub mod forms;
mod fragment;
mod laying;
mod links;
mod medals;
mod new_level;
pub mod palette;
mod patch;
mod preview;
mod start;
#[cfg(test)]
pub mod tests;
mod thing;
mod transform;
mod upkeep;

pub use document::Document;
pub use edit::LevelEdit;
pub use figure::{Figure, FigureLook, figures};
pub use laying::Laying;
pub use medals::MakersWin;
pub use new_level::{LevelSetting, Relief};
pub use preview::{LevelPreview, Remark};
pub use thing::{Selection, Thing, ThingKind};
pub use transform::Transform;
pub(super) use upkeep::usual_objective;
