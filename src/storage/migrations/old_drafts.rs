//! Turns the drafts of earlier releases into levels in My levels. A draft's file is removed only
//! after its level is on the disk, so a crash at any step is safe.

use crate::level::OldDraft;
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::file_io::folder::Folder;
use crate::storage::file_io::naming::SaveKind;
use crate::storage::levels::bundle::LevelBundle;
use crate::storage::levels::folder::{LevelFolder, REMOVED_SUFFIX};

impl Stored for OldDraft {
    const FORMAT: Format = envelope::DRAFT;

    fn validated(self) -> Result<Self, StorageError> {
        match self.is_valid() {
            true => Ok(self),
            false => Err(StorageError::malformed("it holds more than a course can")),
        }
    }
}

/// The level file for a draft. A draft from the bin becomes a level in the bin.
pub fn bundle_of_draft(draft: &OldDraft, is_removed: bool) -> Option<LevelBundle> {
    let mut bundle = LevelBundle::of(&draft.level().ok()?).ok()?;
    if is_removed {
        bundle.name += REMOVED_SUFFIX;
    }
    Some(bundle)
}

/// The caller must hold the folder's lock.
pub fn convert_drafts(folder: &mut Folder, levels: &LevelFolder) {
    for kind in [SaveKind::Draft, SaveKind::RemovedDraft] {
        for file in folder.list(kind) {
            let draft = folder.load::<OldDraft>(&file);
            let is_removed = kind == SaveKind::RemovedDraft;
            let Some(bundle) = draft.and_then(|it| bundle_of_draft(&it, is_removed)) else {
                continue;
            };
            let placed = bundle.place(None, levels.path(), folder.disk());
            if folder.report(OldDraft::FORMAT.message, placed.map(drop).map_err(Into::into)) {
                folder.remove::<OldDraft>(&file);
            }
        }
    }
}
