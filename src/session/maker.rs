//! Making a course: its draft follows the flight, and a win turns it into a level.

use super::flight::{Flyer, Session};
use crate::level::draft::{Draft, Item, Refusal};
use crate::level::{LevelError, Source};
use crate::run::Run;
use crate::sim::{Command, Stage};
use crate::storage::{LevelFolder, Profile, Recording, Store};
use glam::Vec3;
use std::sync::Arc;

/// An item lands this many metres ahead, which leaves time to fly through it or round it.
const DROP_DISTANCE: f32 = 170.0;

pub struct Maker {
    pub draft: Draft,
    /// What Fire drops.
    pub item: Item,
    /// Built from the draft's `land`.
    land: Arc<Stage>,
    last_command: Command,
}

/// What a tick of the maker's flight did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MakerEvent {
    Ring,
    Dropped,
    Refused(Refusal),
    NextItem,
}

impl Maker {
    pub fn new(draft: Draft, land: Arc<Stage>) -> Self {
        Self { draft, item: Item::default(), land, last_command: Command::default() }
    }

    /// A flight that goes on from the last ring.
    pub fn rehearsal(&self, flyer: Flyer, profile: &Profile) -> Result<Session, LevelError> {
        let stage = Arc::new(self.draft.rehearsal(&self.land.terrain)?);
        Ok(session(self.level()?, stage, flyer, profile))
    }

    /// The course as it stands, with no medals.
    pub fn level(&self) -> Result<Arc<Source>, LevelError> {
        self.draft.level(&self.land.terrain, None).map(Arc::new)
    }

    /// An attempt to win it. `stage` is built from `level`.
    pub fn trial(
        level: Arc<Source>,
        stage: Arc<Stage>,
        flyer: Flyer,
        profile: &Profile,
    ) -> Session {
        session(level, stage, Flyer { is_trial: true, ..flyer }, profile)
    }

    /// Where an item would land, `blend` of the way through the last tick.
    pub fn drop_point(run: &Run, blend: f32) -> Vec3 {
        let pose = run.pose(blend);
        let ahead = crate::sim::axes::heading(pose.angles.yaw).extend(0.0) * DROP_DISTANCE;
        Draft::within(pose.position + ahead, run.world().stage())
    }

    /// Follows a tick of the rehearsal. Fire drops the item, and Dash chooses the next.
    pub fn follow(&mut self, run: &mut Run, command: Command) -> Option<MakerEvent> {
        let last = std::mem::replace(&mut self.last_command, command);
        let (ship, stage) = (&run.world().state().ship, run.world().stage());
        let event = if command.dash && !last.dash {
            self.item = self.item.next();
            return Some(MakerEvent::NextItem);
        } else if command.fire && !last.fire {
            let at = Self::drop_point(run, 1.0);
            match self.draft.drop_item(self.item, at, ship.angles.yaw, &self.land.terrain) {
                Ok(()) => MakerEvent::Dropped,
                Err(refusal) => return Some(MakerEvent::Refused(refusal)),
            }
        } else {
            self.draft
                .lay_ring(ship.position, ship.angles.yaw, stage)
                .then_some(MakerEvent::Ring)?
        };
        // The level's own checks have the last word, as on an enemy whose home is in a wall.
        let Ok(stage) = self.draft.rehearsal(&self.land.terrain) else {
            self.draft.undo();
            return (event == MakerEvent::Dropped).then_some(MakerEvent::Refused(Refusal::NoRoom));
        };
        run.move_to(Arc::new(stage));
        Some(event)
    }

    /// Saves the course with medals set by this winning trial, which becomes its best flight.
    pub fn publish(
        &self,
        trial: &Run,
        folder: &LevelFolder,
        store: &mut Store,
    ) -> Result<Arc<Source>, LevelError> {
        let level = self.draft.level(&self.land.terrain, Some(trial.summary().score))?;
        let level = Arc::new(folder.add(&level)?);
        let stage =
            Stage { medals: level.describe()?.medals, ..Stage::clone(trial.world().stage()) };
        if let Some(flight) = Recording::of(trial) {
            store.finish(&flight.flown_again(level.clone(), Arc::new(stage)));
        }
        store.set_draft(None);
        Ok(level)
    }
}

fn session(level: Arc<Source>, stage: Arc<Stage>, flyer: Flyer, profile: &Profile) -> Session {
    let flyer = Flyer { keeps_records: false, ..flyer };
    Session::new(flyer.new_run(level, stage, profile), None, flyer, profile)
}
