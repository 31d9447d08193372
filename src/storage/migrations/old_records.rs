//! Finds the records that profiles of versions 1 and 2 keep under a level's old checksum (its
//! former identity).
//!
//! In those profiles, the checksum of a level with a heightmap depended on the image's file name.

use crate::level::Source;
use crate::storage::profile::Profile;

impl Profile {
    /// Copies a level's scores, medals and challenges from the checksum that older releases gave
    /// the level to its current checksum. Does nothing for a level without a heightmap.
    pub fn migrate_records(&mut self, level: &Source) {
        if let Some(former) = level.former_identity() {
            self.copy_records(&level.name, former, level.identity());
        }
    }
}
