//! The course that is being made. No copy of the game writes over a draft that it has not seen.

use super::Saves;
use crate::level::draft::Draft;
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::file_io::naming;
use crate::storage::file_io::notice::Notice;

impl Stored for Draft {
    const FORMAT: Format = envelope::DRAFT;

    fn checked(self) -> Result<Self, StorageError> {
        match self.is_sound() {
            true => Ok(self),
            false => Err(StorageError::malformed("it holds more than a course can")),
        }
    }
}

impl Saves {
    /// `old` is the draft that `new` was made from. Any other draft in the file goes to the bin.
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
                    self.folder.tell(Notice::OtherCopyInBin);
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
