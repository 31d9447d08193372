//! Making a course. The player places rings and items by flying, which makes a draft. The player
//! must then win a test flight, called a trial, to turn the draft into a level.

use super::flight::Session;
use super::options::FlightOptions;
use crate::level::draft::{Draft, Item, Refusal, TrialWin};
use crate::level::{LevelError, Source};
use crate::platform::Job;
use crate::sim::{Command, Stage, Summary};
use crate::storage::{Profile, Recording, Store};
use glam::Vec3;
use std::sync::Arc;

/// How far ahead of the ship an item is placed, in metres. The distance gives the player time to
/// fly through the item or around it.
const DROP_DISTANCE: f32 = 170.0;

/// The state of making a course: the unfinished course, and the current flight over it.
pub struct Maker {
    pub draft: Draft,
    /// The kind of item that the Fire button drops.
    pub item: Item,
    /// The current flight: either the flight that places the rings and items, or the course's test
    /// flight.
    pub session: Session,
    options: FlightOptions,
    /// The unfinished course as this `Maker` last loaded or saved it. `None` if that course was
    /// empty.
    saved: Option<Draft>,
    /// The stage that is built from `Draft::land`, which has the terrain and nothing else.
    land: Arc<Stage>,
    /// The previous tick's command, used to detect new button presses.
    last_command: Command,
}

/// What happened in one tick of the flight that places a new course's rings and items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MakerEvent {
    RingAdded,
    ItemDropped,
    Refused(Refusal),
    NextItemSelected,
}

impl Maker {
    /// Starts making a course, with the ship at the draft's last ring.
    pub fn new(
        draft: Draft,
        land: Arc<Stage>,
        options: FlightOptions,
        profile: &Profile,
    ) -> Result<Self, LevelError> {
        let options = FlightOptions { keeps_records: false, ..options };
        Ok(Self {
            session: draft_flight(&draft, &land, options, profile)?,
            saved: (!draft.is_blank()).then(|| draft.clone()),
            draft,
            item: Item::default(),
            options,
            land,
            last_command: Command::default(),
        })
    }

    /// Saves the draft if it has changed. Saving a blank draft deletes the stored draft.
    pub fn save(&mut self, store: &mut Store) {
        let draft = (!self.draft.is_blank()).then_some(&self.draft);
        if draft != self.saved.as_ref() {
            let old = std::mem::replace(&mut self.saved, draft.cloned());
            store.replace_draft(old, self.saved.clone());
        }
    }

    /// Returns whether another open copy of the game has changed the stored draft.
    pub fn is_outdated(&self, store: &Store) -> bool {
        store.draft() != self.saved.as_ref()
    }

    /// Starts a new flight that continues the draft from its last ring.
    pub fn begin_draft_flight(&mut self, profile: &Profile) -> Result<(), LevelError> {
        self.session = draft_flight(&self.draft, &self.land, self.options, profile)?;
        Ok(())
    }

    /// The current draft as a level, with no medal targets.
    pub fn level(&self) -> Result<Arc<Source>, LevelError> {
        self.draft.level(&self.land.terrain, None).map(Arc::new)
    }

    /// Starts a trial, which is an attempt to win the course. `stage` must be built from `level`.
    pub fn begin_trial(&mut self, level: Arc<Source>, stage: Arc<Stage>, profile: &Profile) {
        let options = FlightOptions { is_trial: true, ..self.options };
        self.session = Session::new(options.new_run(level, stage, profile), None, options, profile);
    }

    /// The position where an item would be dropped. `blend` is the fraction of the last tick to
    /// interpolate the ship's pose by.
    pub fn drop_point(&self, blend: f32) -> Vec3 {
        let run = &self.session.run;
        let pose = run.pose(blend);
        let ahead = crate::sim::axes::heading(pose.angles.yaw).extend(0.0) * DROP_DISTANCE;
        Draft::allowed_position(pose.position + ahead, run.sim().stage())
    }

    /// Updates the course that is being made, after a tick of flight. The Fire button places the
    /// selected item, and the Dash button selects the next kind of item. Otherwise a ring is added
    /// if the next ring is due, but never during a U-turn.
    pub fn update_draft(&mut self, command: Command) -> Option<MakerEvent> {
        let last = std::mem::replace(&mut self.last_command, command);
        if command.dash && !last.dash {
            self.item = self.item.next();
            return Some(MakerEvent::NextItemSelected);
        }
        let sim = self.session.run.sim();
        let ship = &sim.player().ship;
        let event = if command.fire && !last.fire {
            let at = self.drop_point(1.0);
            match self.draft.drop_item(self.item, at, ship.angles.yaw, &self.land.terrain) {
                Ok(()) => MakerEvent::ItemDropped,
                Err(refusal) => return Some(MakerEvent::Refused(refusal)),
            }
        } else if ship.u_turn.is_none()
            && self.draft.lay_ring(ship.position, ship.angles.yaw, sim.stage())
        {
            MakerEvent::RingAdded
        } else {
            return None;
        };
        // Undo the change if the level no longer builds, for example because an enemy was placed in
        // a wall.
        let Ok(stage) = self.draft.editing_stage(&self.land.terrain) else {
            self.draft.undo();
            let was_item = event == MakerEvent::ItemDropped;
            return was_item.then_some(MakerEvent::Refused(Refusal::NoRoom));
        };
        self.session.run.move_to(Arc::new(stage));
        Some(event)
    }

    /// Starts saving the course in the list My levels, after its author has won a test flight. That
    /// flight's result sets the medal targets.
    pub fn publish(&self, store: &Store) -> Result<Job<Result<Source, LevelError>>, LevelError> {
        let trial = &self.session.run;
        let Summary { score, seconds, .. } = trial.summary();
        let win = TrialWin { score, seconds, is_assisted: trial.sim().player().is_assisted() };
        Ok(store.add_level(self.draft.level(&self.land.terrain, Some(win))?))
    }

    /// Stores the winning test flight as the best flight of the newly saved `level`, and deletes
    /// the saved unfinished course.
    pub fn finish(&mut self, level: &Arc<Source>, store: &mut Store) {
        let trial = &self.session.run;
        let medals = level.describe().map_or(trial.sim().stage().medals, |level| level.medals);
        let stage = Stage { medals, ..Stage::clone(trial.sim().stage()) };
        if let Some(flight) = Recording::of(trial) {
            store.finish(&flight.replayed_run(level.clone(), Arc::new(stage)));
        }
        store.replace_draft(self.saved.take(), None);
    }
}

/// Makes the flight in which the player adds rings and items to an unfinished course. The ship
/// starts at the last ring.
fn draft_flight(
    draft: &Draft,
    land: &Stage,
    options: FlightOptions,
    profile: &Profile,
) -> Result<Session, LevelError> {
    let stage = Arc::new(draft.editing_stage(&land.terrain)?);
    let level = Arc::new(draft.level(&land.terrain, None)?);
    Ok(Session::new(options.new_run(level, stage, profile), None, options, profile))
}
