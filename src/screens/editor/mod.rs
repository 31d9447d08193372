//! The level editor's screens. The level, the selection and the view are in `session::Editing`, so
//! they stay while these screens come and go.

pub mod form;
pub mod laying;
pub mod missions;
pub mod palette;
pub mod proof;
pub mod setup;
pub mod workbench;

use super::Context;
use crate::level::editing::{LevelEdit, Selection};
use crate::sound::MenuCue;

/// Applies an edit to the open level, and selects whatever the edit adds. Tells the player if the
/// edit is refused.
fn apply(edit: &LevelEdit, context: &mut Context) {
    let Some(editing) = context.activity.editing_mut() else { return };
    match editing.edit(edit, &context.store) {
        Ok(added) if added.is_empty() => context.feedback.play(MenuCue::Move),
        Ok(added) => {
            editing.selection = Selection::of(added);
            context.feedback.play(MenuCue::Confirm);
        }
        Err(error) => context.feedback.refuse(error.cause),
    }
}
