//! Loads and saves the profile's file, which other open copies of the game may also change.

use super::Profile;
use crate::storage::file_io::folder::Folder;
use crate::storage::file_io::naming;

pub struct ProfileFile {
    /// The newest profile, including changes that are not on the disk yet.
    pub current: Profile,
    /// The profile as this copy of the game last read or wrote it.
    on_disk: Profile,
}

impl ProfileFile {
    pub fn load(folder: &mut Folder) -> Self {
        let on_disk: Profile = folder.load(&naming::profile_file()).unwrap_or_default();
        Self { current: on_disk.clone(), on_disk }
    }

    /// Merges `current` with the profile on the disk, and writes the result if it differs.
    /// Returns true if the file now holds the merged profile.
    pub fn save(&mut self, folder: &mut Folder) -> bool {
        let file = naming::profile_file();
        let needs_writing = match folder.load::<Profile>(&file) {
            Some(stored) => {
                self.current = stored.clone().with_changes(&self.on_disk, &self.current);
                self.on_disk = stored;
                // If the main file is missing, the profile was loaded from the backup file, and the
                // main file must be written again.
                folder.stamp(&file).is_none() || self.current != self.on_disk
            }
            None => self.current != Profile::default(),
        };
        if !needs_writing {
            return !folder.is_protected(&file);
        }
        let is_saved = folder.save_with_backup(&file, &self.current);
        if is_saved {
            self.on_disk = self.current.clone();
        }
        is_saved
    }
}
