//! Which file holds what. All of this may wait for the disk, so it runs on the store's worker.

use super::atomic::Backup;
use super::envelope::{self, Format, StorageError, Stored};
use super::folder::Folder;
use super::friend_ghost::FriendGhost;
use super::naming::{self, GHOST_FOLDER, SUSPENDED_FOLDER};
use super::profile::Profile;
use super::recording::Recording;
use super::suspended::{Snapshot, Suspended};
use super::transfer::Archive;
use crate::content::Difficulty;
use crate::level::draft::Draft;
use crate::level::{Source, daily};

pub const PROFILE_FILE: &str = "profile.save";
const DRAFT_FILE: &str = "draft.save";
/// Where an earlier release kept its one suspended run.
pub const SOLE_SUSPENDED_FILE: &str = "suspended.save";

pub struct Saves {
    folder: Folder,
    /// The profile as this copy of the game last read or wrote it.
    base: Profile,
    has_written: bool,
    /// Suspended runs that the disk did not take, the latest last. They last until the game ends.
    unsaved: Vec<Suspended>,
}

/// What is kept of one level.
#[derive(Default)]
pub struct SavedLevel {
    /// Its best flight.
    pub ghost: Option<Recording>,
    pub friend: Option<FriendGhost>,
    pub suspended: Option<Suspended>,
}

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
    pub fn open(mut folder: Folder) -> (Self, Profile) {
        let profile: Profile = folder.load(PROFILE_FILE).unwrap_or_default();
        let mut saves =
            Self { folder, base: profile.clone(), has_written: false, unsaved: Vec::new() };
        if saves.folder.load(SOLE_SUSPENDED_FILE).is_some_and(|run| saves.keep(run)) {
            saves.folder.remove::<Suspended>(SOLE_SUSPENDED_FILE);
        }
        (saves, profile)
    }

    /// Adds what this copy of the game has changed to what the file holds, as another may be open.
    pub fn save_profile(&mut self, profile: Profile) {
        if self.has_written && self.base == profile {
            return;
        }
        let merge = |on_disk: Option<Profile>| match on_disk {
            Some(other) => other.with_changes(&self.base, &profile),
            None => profile.clone(),
        };
        if self.folder.save(PROFILE_FILE, Backup::Keep, merge) {
            (self.base, self.has_written) = (profile, true);
        }
    }

    pub fn look_up(&mut self, level: &Source, difficulty: Difficulty) -> SavedLevel {
        SavedLevel {
            suspended: self.suspended(level),
            ghost: self.ghost(level, difficulty),
            friend: self.folder.load(&naming::friend_ghost_file(level)),
        }
    }

    /// The player's own best flight is nobody else's, even when it comes back in a code.
    pub fn set_friend(&mut self, level: &Source, ghost: Option<FriendGhost>) {
        let is_own = ghost.as_ref().is_some_and(|FriendGhost { flight, .. }| {
            self.ghost(level, flight.difficulty)
                .is_some_and(|own| own.lightened().as_ref() == Some(flight))
        });
        if !is_own {
            self.set(&naming::friend_ghost_file(level), ghost);
        }
    }

    pub fn draft(&mut self) -> Option<Draft> {
        self.folder.load(DRAFT_FILE)
    }

    pub fn set_draft(&mut self, draft: Option<Draft>) {
        self.set(DRAFT_FILE, draft);
    }

    fn set<T: Stored>(&mut self, file: &str, value: Option<T>) {
        match value {
            Some(value) => _ = self.folder.save(file, Backup::None, |_| value),
            None => self.folder.remove::<T>(file),
        }
    }

    /// Keeps a flight as its level's ghost, if it is the best. The ghost of another course is set aside.
    pub fn offer_ghost(&mut self, new: Recording) {
        if self.ghost(&new.level, new.difficulty).is_some_and(|old| !new.displaces(&old)) {
            return;
        }
        let file = naming::ghost_file(&new.level.name, new.difficulty);
        let other = self.folder.load::<Recording>(&file).filter(|old| {
            naming::have_same_key(&old.level, &new.level) && !old.level.has_course_of(&new.level)
        });
        let is_room = other.is_none_or(|old| {
            let earlier = naming::earlier_ghost_file(&old.level, new.difficulty);
            self.folder.save(&earlier, Backup::None, |_| old)
        });
        if is_room {
            self.folder.save(&file, Backup::None, |_| new);
        }
    }

    pub fn suspend(&mut self, snapshot: &Snapshot) {
        match snapshot.encode() {
            Ok(run) => _ = self.keep(run),
            Err(fault) => self.folder.complain_of_saving::<Suspended>(&fault),
        }
    }

    pub fn discard_suspended(&mut self, level: &Source) {
        let file = self.forget_unsaved(level);
        self.folder.remove::<Suspended>(&file);
    }

    pub fn set_suspended_aside(&mut self, level: &Source) {
        let file = self.forget_unsaved(level);
        self.folder.give_up_on(&file);
    }

    /// The level of the run that was suspended last.
    pub fn latest_suspended(&mut self) -> Option<Source> {
        let latest = self.unsaved.last().cloned().or_else(|| {
            let files = self.folder.newest_first(SUSPENDED_FOLDER, "save");
            // A copy that someone has made under another name could never be discarded.
            files.iter().find_map(|file| {
                let run: Suspended = self.folder.load(file)?;
                (naming::suspended_file(&run.level) == *file).then_some(run)
            })
        });
        Some(latest?.level)
    }

    /// The Dailies' ghosts are left out: they last only a week, and would displace newer ones.
    pub fn archive(&mut self, profile: Profile) -> Archive {
        let [ghosts, runs] = [(GHOST_FOLDER, "recording"), (SUSPENDED_FOLDER, "save")]
            .map(|(folder, extension)| self.folder.newest_first(folder, extension));
        let ghosts = ghosts.iter().rev().filter_map(|file| self.folder.load::<Recording>(file));
        let ghosts = ghosts.filter(|ghost| daily::date_of(&ghost.level.name).is_none()).collect();
        let runs = runs.iter().rev().filter_map(|file| self.folder.load(file)).collect();
        Archive { profile, ghosts, runs }
    }

    /// Keeps each better ghost, and each run in a level that has none here. Gives the profile.
    pub fn unpack(&mut self, Archive { profile, ghosts, runs }: Archive) -> Profile {
        ghosts.into_iter().for_each(|ghost| self.offer_ghost(ghost));
        for run in runs {
            if self.suspended(&run.level).is_none() {
                self.keep(run);
            }
        }
        profile
    }

    fn suspended(&mut self, level: &Source) -> Option<Suspended> {
        let file = naming::suspended_file(level);
        let unsaved = self.unsaved.iter().find(|run| naming::suspended_file(&run.level) == file);
        unsaved.cloned().or_else(|| self.folder.load(&file))
    }

    /// None is flown over ground that has changed.
    fn ghost(&mut self, level: &Source, difficulty: Difficulty) -> Option<Recording> {
        let fits = |it: &Recording| {
            naming::have_same_key(&it.level, level) && it.level.has_course_of(level)
        };
        let files = [
            naming::ghost_file(&level.name, difficulty),
            naming::earlier_ghost_file(level, difficulty),
        ];
        files.iter().find_map(|file| self.folder.load(file).filter(fits))
    }

    /// Says whether the run reached the disk.
    fn keep(&mut self, run: Suspended) -> bool {
        let file = self.forget_unsaved(&run.level);
        let is_saved = self.folder.save(&file, Backup::None, |_| run.clone());
        self.unsaved.extend((!is_saved).then_some(run));
        is_saved
    }

    /// Gives the file of the level's suspended run.
    fn forget_unsaved(&mut self, level: &Source) -> String {
        let file = naming::suspended_file(level);
        self.unsaved.retain(|run| naming::suspended_file(&run.level) != file);
        file
    }
}
