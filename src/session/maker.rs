//! Making a course: its draft follows the flight, and a win turns it into a level.

use super::flight::{Flyer, Session};
use crate::level::draft::{Draft, Item, Refusal};
use crate::level::{LevelError, Source};
use crate::platform::Job;
use crate::run::Run;
use crate::sim::{Command, Stage};
use crate::storage::{Profile, Recording, Store};
use glam::Vec3;
use std::sync::Arc;

/// An item lands this many metres ahead, which leaves time to fly through it or round it.
const DROP_DISTANCE: f32 = 170.0;

pub struct Maker {
    pub draft: Draft,
    /// The draft as this maker last loaded or saved it.
    saved: Option<Draft>,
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
        let saved = Some(draft.clone()).filter(|draft| !draft.is_blank());
        Self { draft, saved, item: Item::default(), land, last_command: Command::default() }
    }

    pub fn save(&mut self, store: &mut Store) {
        let draft = Some(&self.draft).filter(|draft| !draft.is_blank());
        if draft != self.saved.as_ref() {
            let old = std::mem::replace(&mut self.saved, draft.cloned());
            store.replace_draft(old, self.saved.clone());
        }
    }

    /// Whether another open copy of the game has changed the stored draft.
    pub fn is_outdated(&self, store: &Store) -> bool {
        store.draft() != self.saved.as_ref()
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
        Draft::within(pose.position + ahead, run.sim().stage())
    }

    /// Follows a tick of the rehearsal. Fire drops the item, and Dash chooses the next.
    pub fn follow(&mut self, run: &mut Run, command: Command) -> Option<MakerEvent> {
        let last = std::mem::replace(&mut self.last_command, command);
        let (ship, stage) = (&run.sim().player().ship, run.sim().stage());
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

    /// Starts saving the course in My levels. This winning trial sets its medals, unless it had the
    /// no-damage assist.
    pub fn publish(
        &self,
        trial: &Run,
        store: &Store,
    ) -> Result<Job<Result<Source, LevelError>>, LevelError> {
        let score = (!trial.sim().player().was_invulnerable).then(|| trial.summary().score);
        Ok(store.add_level(self.draft.level(&self.land.terrain, score)?))
    }

    /// Once the level is saved, the trial becomes its best flight and the draft is not needed.
    pub fn finish(&mut self, level: &Arc<Source>, trial: &Run, store: &mut Store) {
        let medals = level.describe().map_or(trial.sim().stage().medals, |level| level.medals);
        let stage = Stage { medals, ..Stage::clone(trial.sim().stage()) };
        if let Some(flight) = Recording::of(trial) {
            store.finish(&flight.flown_again(level.clone(), Arc::new(stage)));
        }
        store.replace_draft(self.saved.take(), None);
    }
}

fn session(level: Arc<Source>, stage: Arc<Stage>, flyer: Flyer, profile: &Profile) -> Session {
    let flyer = Flyer { keeps_records: false, ..flyer };
    Session::new(flyer.new_run(level, stage, profile), None, flyer, profile)
}
