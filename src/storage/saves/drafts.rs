//! Saves the draft, which is the player's unfinished course. If the game is open twice, neither
//! copy overwrites a draft that it has not read.

use super::Saves;
use crate::level::draft::Draft;
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::file_io::naming;
use crate::storage::file_io::notice::Notice;

impl Stored for Draft {
    const FORMAT: Format = envelope::DRAFT;

    fn validated(self) -> Result<Self, StorageError> {
        match self.is_valid() {
            true => Ok(self),
            false => Err(StorageError::malformed("it holds more than a course can")),
        }
    }
}

impl Saves {
    /// Saves the draft `new`, which was made by editing `old`. If the file holds some other draft,
    /// that draft goes to the bin first. If `new` is `None`, removes `old` and leaves any other
    /// draft alone.
    pub fn replace_draft(&mut self, old: Option<&Draft>, new: Option<&Draft>) {
        let file = naming::draft_file();
        let stored: Option<Draft> = self.folder.load(&file);
        let is_unseen = stored.is_some() && stored.as_ref() != old && stored.as_ref() != new;
        match new {
            None if is_unseen => {}
            None => self.folder.remove::<Draft>(&file),
            Some(new) if !is_unseen => _ = self.folder.save(&file, new),
            Some(new) => {
                if self.move_draft_to_bin() {
                    self.folder.notify(Notice::OtherCopyInBin);
                    self.folder.save(&file, new);
                }
            }
        }
    }

    pub fn remove_draft(&mut self) {
        if self.folder.load::<Draft>(&naming::draft_file()).is_some() {
            self.move_draft_to_bin();
        }
    }
}
