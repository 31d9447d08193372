//! Suspended runs, one for each level. No copy of the game writes over a run that it has not seen.

use super::{SavedLevel, Saves};
use crate::content::Difficulty;
use crate::level::Source;
use crate::storage::file_io::envelope::Stored;
use crate::storage::file_io::naming::{self, SaveFile, SaveKind};
use crate::storage::file_io::notice::Notice;
use crate::storage::flights::suspended::{Snapshot, Suspended};

impl Saves {
    /// As `look_up`, with the level's run, which this copy may then replace or discard.
    pub fn look_up_to_fly(&mut self, level: &Source, difficulty: Difficulty) -> SavedLevel {
        let file = naming::suspended_file(level);
        let suspended: Option<Suspended> = self.load(&file);
        // A run that could not be read has not been seen.
        self.own_run = Some((file.clone(), suspended.as_ref().and(self.folder.stamp(&file))));
        let original = suspended.as_ref().zip(self.levels.as_ref());
        let original = original.and_then(|(run, levels)| levels.original_of(&run.level));
        SavedLevel { suspended, original, ..self.look_up(level, difficulty) }
    }

    pub fn suspend(&mut self, snapshot: &Snapshot) {
        let run = match snapshot.encode() {
            Ok(run) => run,
            Err(fault) => {
                self.folder.report(Suspended::FORMAT.message, Err(fault));
                return;
            }
        };
        let file = naming::suspended_file(&run.level);
        if !self.is_own_run(&file) && self.folder.load::<Suspended>(&file).is_some() {
            if !self.move_run_to_bin(&file) {
                return;
            }
            self.folder.tell(Notice::OtherCopyInBin);
        }
        self.save(&file, run);
        self.claim_run(file);
    }

    /// Removes this copy's run in the level. One that another copy has saved stays.
    pub fn discard_run(&mut self, level: &Source) {
        let file = naming::suspended_file(level);
        if self.is_own_run(&file) {
            self.folder.remove::<Suspended>(&file);
            self.claim_run(file);
        }
    }

    pub fn remove_run(&mut self, level: &Source) {
        let file = naming::suspended_file(level);
        if self.folder.load::<Suspended>(&file).is_some() && self.move_run_to_bin(&file) {
            self.claim_run(file);
        }
    }

    pub fn set_run_aside(&mut self, level: &Source) {
        self.folder.give_up_on(&naming::suspended_file(level));
    }

    /// The level of the run that was suspended last.
    pub(super) fn latest_run(&mut self) -> Option<Source> {
        self.folder.list(SaveKind::Run).iter().rev().find_map(|file| {
            let run: Suspended = self.load(file)?;
            // A copy that someone has made under another name could never be discarded.
            (naming::suspended_file(&run.level) == *file).then_some(run.level)
        })
    }

    /// Whether the file is as this copy last read or wrote it.
    pub(super) fn is_own_run(&self, file: &SaveFile) -> bool {
        self.own_run == Some((file.clone(), self.folder.stamp(file)))
    }

    fn claim_run(&mut self, file: SaveFile) {
        let stamp = self.folder.stamp(&file);
        self.own_run = Some((file, stamp));
    }
}
