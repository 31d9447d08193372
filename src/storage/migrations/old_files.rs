//! Rewrites the run and ghost files of versions 1 and 2.
//!
//! Such a file holds its level's path and a copy of the heightmap, and may have an old file name.
//! An old file is removed only after the new file is on the disk, so a crash at any step is safe.

use crate::level::Source;
use crate::platform::files;
use crate::storage::file_io::envelope::{self, Stored};
use crate::storage::file_io::folder::Folder;
use crate::storage::file_io::naming::{self, SaveFile, SaveKind};
use crate::storage::flights::ghost_files;
use crate::storage::flights::heightmaps::Heightmaps;
use crate::storage::flights::recording::Recording;
use crate::storage::flights::suspended::Suspended;
use crate::storage::profile::ProfileFile;

/// The first release kept only one suspended run, in this file.
const SINGLE_RUN_FILE: &str = "suspended.save";

/// Rewrites every old run and ghost in the current format. The caller must hold the folder's lock.
pub fn rewrite_old_files(
    folder: &mut Folder,
    heightmaps: &mut Heightmaps,
    profile: &mut ProfileFile,
) {
    let mut rewriter = FileRewriter { folder, heightmaps, profile };
    for file in rewriter.outdated_files::<Recording>(SaveKind::Ghost) {
        rewriter.rewrite_ghost(&file);
    }
    rewriter.rewrite_run(&SaveFile::from_old_release(SINGLE_RUN_FILE));
    for file in rewriter.outdated_files::<Suspended>(SaveKind::Run) {
        rewriter.rewrite_run(&file);
    }
}

struct FileRewriter<'a> {
    folder: &'a mut Folder,
    heightmaps: &'a mut Heightmaps,
    profile: &'a mut ProfileFile,
}

impl FileRewriter<'_> {
    /// Lists the files of one kind that have an older format version. Reads only their headers.
    fn outdated_files<T: Stored>(&self, kind: SaveKind) -> Vec<SaveFile> {
        let mut outdated = self.folder.list(kind);
        outdated.retain(|file| {
            let Some(path) = self.folder.path(file) else { return false };
            T::FORMAT.is_outdated(&files::read_start(&path, envelope::HEADER_BYTES))
        });
        outdated
    }

    fn rewrite_ghost(&mut self, old_file: &SaveFile) {
        let Some(ghost) = self.heightmaps.load::<Recording>(self.folder, old_file) else { return };
        let are_records_saved = self.migrate_records(&ghost.level);
        let (new_file, other) =
            ghost_files::find(self.folder, self.heightmaps, &ghost.level, ghost.difficulty);
        if new_file == *old_file {
            if are_records_saved {
                self.heightmaps.save(self.folder, old_file, ghost);
            }
            return;
        }
        let is_beaten = other.is_some_and(|other| !ghost.should_replace(&other));
        let is_best_on_disk = is_beaten || self.heightmaps.save(self.folder, &new_file, ghost);
        if is_best_on_disk && are_records_saved {
            self.folder.remove::<Recording>(old_file);
        }
    }

    fn rewrite_run(&mut self, old_file: &SaveFile) {
        let Some(run) = self.heightmaps.load::<Suspended>(self.folder, old_file) else { return };
        let are_records_saved = self.migrate_records(&run.level);
        let mut new_file = naming::suspended_file(&run.level);
        if new_file == *old_file {
            if are_records_saved {
                self.heightmaps.save(self.folder, old_file, run);
            }
            return;
        }
        if self.folder.stamp(&new_file).is_some() {
            new_file = self.folder.next_file_in_bin(SaveKind::RemovedRun);
        }
        let is_saved = self.heightmaps.save(self.folder, &new_file, run);
        if is_saved && are_records_saved {
            self.folder.remove::<Suspended>(old_file);
        }
    }

    /// Copies a level's records from its old checksum to its current checksum, and returns true if
    /// the profile on the disk now has them.
    ///
    /// An old run or ghost file must be kept until then. The old checksum depends on the
    /// heightmap's file name, and the old file may hold the last copy of that name.
    fn migrate_records(&mut self, level: &Source) -> bool {
        if level.image.is_none() {
            return true;
        }
        self.profile.current.migrate_records(level);
        self.profile.save(self.folder)
    }
}
