//! The flights that start from the editor: laying rings, testing from a place, and proving the
//! level.

use super::{Editing, FlightTrack};
use crate::level::LevelError;
use crate::level::editing::palette::{PalettePart, Spot};
use crate::level::editing::{Laying, LevelEdit, MakersWin, Remark, ThingKind};
use crate::run::Run;
use crate::session::{FlightOptions, SEED, Session};
use crate::sim::{Command, Measure, Outcome, Simulation, Stage, axes};
use crate::storage::{Profile, Recording, Store};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::sync::Arc;

/// How far ahead of the ship a part is placed, in metres. The distance gives the player time to fly
/// through the part or around it.
const DROP_DISTANCE: f32 = 170.0;
/// The least horizontal distance between two parts that are placed in one flight, in metres.
const PART_CLEARANCE: f32 = 25.0;
/// The least horizontal distance from an obstacle to the start and to the rings behind the ship, in
/// metres.
const OBSTACLE_CLEARANCE: f32 = 90.0;
/// A test starts this many metres before the selected thing. A door's trigger lies within this
/// distance.
const RUN_UP: f32 = 260.0;
/// A thing within this many metres of a ring is approached along the course.
const COURSE_RANGE: f32 = 250.0;

pub struct EditorFlight {
    pub session: Session,
    pub purpose: FlightPurpose,
    /// The previous tick's command, used to detect new button presses.
    last_command: Command,
    /// The number of steps in the history when the flight began.
    steps: usize,
    /// The positions of the points that this flight has laid.
    pub laid: Vec<Vec3>,
    /// The positions of the parts that this flight has placed.
    pub dropped: Vec<Vec3>,
}

pub enum FlightPurpose {
    Laying(Laying),
    /// A test that starts at the selected place.
    Test,
    /// An attempt to win the whole level.
    Trial,
}

/// What happened in one tick of laying rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayingEvent {
    PointLaid,
    /// The curve can have no more points.
    Full,
    PartDropped,
    NoRoom,
    NextPartSelected,
}

impl Editing {
    pub fn is_laying(&self) -> bool {
        self.flight.as_ref().is_some_and(|it| matches!(it.purpose, FlightPurpose::Laying(_)))
    }

    pub fn is_testing(&self) -> bool {
        self.flight.as_ref().is_some_and(|it| matches!(it.purpose, FlightPurpose::Test))
    }

    /// Starts a flight that lays the selected curve again, or else continues the course.
    pub fn begin_laying(&mut self, options: FlightOptions, profile: &Profile) {
        let laying = Laying::begin(self.doc(), &self.selection, &self.preview.terrain);
        let mut sim = Simulation::new(self.preview.stage.clone(), SEED);
        sim.skip_to(laying.last, laying.yaw, 0, 0);
        self.begin_at(sim, FlightPurpose::Laying(laying), options, profile);
    }

    /// Starts a test flight shortly before the selected thing.
    pub fn begin_test(&mut self, options: FlightOptions, profile: &Profile) -> Result<(), Remark> {
        let stage = Arc::new(self.preview.stage_for_flight(&self.document)?);
        let mut sim = Simulation::new(stage.clone(), SEED);
        let thing = self.selection.things().first().filter(|it| it.kind != ThingKind::Start);
        if let Some(figure) = thing.and_then(|&thing| self.preview.figure(thing)) {
            let place = self.selected_place().unwrap_or(figure.at);
            let is_rings = figure.thing.kind == ThingKind::Rings;
            let (position, next_ring) =
                approach(&stage, place, if is_rings { 50.0 } else { RUN_UP });
            let of_ring = |ring| stage.objectives.iter().position(|it| it.rings.contains(&ring));
            let objective = self.doc().objective_of(figure.thing).or(next_ring.and_then(of_ring));
            let ahead = next_ring.map_or(place, |ring| stage.rings[ring]) - position;
            sim.skip_to(
                position,
                axes::yaw_of(ahead.xy()),
                objective.unwrap_or(0),
                next_ring.unwrap_or(0),
            );
        }
        self.begin_at(sim, FlightPurpose::Test, options, profile);
        Ok(())
    }

    /// Starts an attempt to win the whole level.
    pub fn begin_trial(&mut self, options: FlightOptions, profile: &Profile) -> Result<(), Remark> {
        let stage = Arc::new(self.preview.stage_for_flight(&self.document)?);
        let options = FlightOptions { keeps_records: false, is_trial: true, ..options };
        let run = options.new_run(self.document.source().clone(), stage, profile);
        self.begin(Session::new(run, None, options, profile), FlightPurpose::Trial);
        Ok(())
    }

    fn begin_at(
        &mut self,
        sim: Simulation,
        purpose: FlightPurpose,
        options: FlightOptions,
        profile: &Profile,
    ) {
        let options = FlightOptions { keeps_records: false, ..options };
        let run = options.equip(Run::resume(self.document.source().clone(), sim, None), profile);
        self.begin(Session::new(run, None, options, profile), purpose);
    }

    fn begin(&mut self, session: Session, purpose: FlightPurpose) {
        self.pilot_test = None;
        self.track = (!matches!(purpose, FlightPurpose::Laying(_))).then(FlightTrack::default);
        self.flight = Some(EditorFlight {
            session,
            purpose,
            last_command: Command::default(),
            steps: self.document.steps(),
            laid: Vec::new(),
            dropped: Vec::new(),
        });
    }

    /// The position where a part would be dropped. `blend` is the fraction of the last tick to
    /// interpolate the ship's pose by.
    pub fn drop_point(&self, blend: f32) -> Vec3 {
        let pose = self.run().pose(blend);
        let ahead = axes::heading(pose.angles.yaw).extend(0.0) * DROP_DISTANCE;
        Laying::allowed(pose.position + ahead, self.doc(), &self.preview.terrain)
    }

    /// Call after each tick of a flight. While the player lays rings, the Fire button places the
    /// selected part and the Dash button selects the next part.
    pub fn follow_flight(&mut self, command: Command, store: &Store) -> Option<LayingEvent> {
        let flight = self.flight.as_mut()?;
        let sim = flight.session.run.sim();
        if let Some(track) = &mut self.track {
            // A restart begins a new track.
            if sim.state().tick == 1 {
                *track = FlightTrack::default();
            }
            track.observe(sim);
            return None;
        }
        let ship = sim.player().ship;
        let last = std::mem::replace(&mut flight.last_command, command);
        let event = if command.dash && !last.dash {
            let quick = PalettePart::QUICK;
            let next = quick.iter().position(|&it| it == self.dropped_part).map_or(0, |it| it + 1);
            self.dropped_part = quick[next % quick.len()];
            return Some(LayingEvent::NextPartSelected);
        } else if command.fire && !last.fire {
            self.drop_part(ship.angles.yaw, store)
        } else if ship.u_turn.is_none() {
            self.lay_point(ship.position, store)?
        } else {
            return None;
        };
        self.flight.as_mut()?.session.run.move_to(self.preview.stage.clone());
        Some(event)
    }

    fn lay_point(&mut self, ship: Vec3, store: &Store) -> Option<LayingEvent> {
        let flight = self.flight.as_mut()?;
        let FlightPurpose::Laying(laying) = &mut flight.purpose else { return None };
        let terrain = &self.preview.terrain;
        let edit = laying.next_edit(ship, self.document.doc(), terrain)?;
        let Ok(added) = self.document.apply(&edit, terrain) else { return Some(LayingEvent::Full) };
        laying.advance(&edit, &added);
        flight.laid.push(laying.last);
        self.follow_document(store);
        Some(LayingEvent::PointLaid)
    }

    fn drop_part(&mut self, yaw: f32, store: &Store) -> LayingEvent {
        let at = self.drop_point(1.0);
        let is_near = |room: f32| move |other: &Vec3| other.xy().distance(at.xy()) < room;
        let Some(flight) = &self.flight else { return LayingEvent::NoRoom };
        let is_crowded = flight.dropped.iter().any(is_near(PART_CLEARANCE))
            || is_near(OBSTACLE_CLEARANCE)(&self.preview.stage.start.position)
            || (self.dropped_part.is_obstacle()
                && flight.laid.iter().any(is_near(OBSTACLE_CLEARANCE)));
        let had_fault = self.preview.fault().is_some();
        let approach = Some(self.run().pose(1.0).position);
        let edit = LevelEdit::Place(self.dropped_part, Spot { at, yaw, approach });
        if is_crowded || self.edit(&edit, store).is_err() {
            return LayingEvent::NoRoom;
        }
        // The part may have been placed inside another thing, such as an enemy in a wall.
        if !had_fault && self.preview.fault().is_some() {
            self.document.drop_step();
            self.follow_document(store);
            return LayingEvent::NoRoom;
        }
        self.flight.iter_mut().for_each(|flight| flight.dropped.push(at));
        LayingEvent::PartDropped
    }

    /// Ends the current flight, and returns that flight.
    pub fn end_flight(&mut self, store: &mut Store) -> Option<EditorFlight> {
        let flight = self.flight.take()?;
        match &flight.purpose {
            FlightPurpose::Laying(laying) => {
                self.document.join_steps_after(flight.steps);
                if self.selection.things().is_empty() {
                    self.camera.frame(&self.preview);
                }
                self.selection = Default::default();
                self.move_camera(|camera| camera.keep_in_view(laying.last));
            }
            FlightPurpose::Test => {}
            FlightPurpose::Trial => self.keep_win(&flight.session.run, store),
        }
        Some(flight)
    }

    /// Stores an unassisted win, which proves the level. A level with no medals gets medals from it.
    fn keep_win(&mut self, run: &Run, store: &mut Store) {
        let is_proof = run.outcome() == Outcome::Won && !run.sim().player().is_assisted();
        self.win = Recording::of(run).filter(|_| is_proof);
        if self.win.is_none() {
            return;
        }
        self.save(store);
        store.finish(run);
        if self.doc().medals.is_none() {
            // A level whose time is fixed cannot give medals by time.
            _ = [Measure::Time, Measure::Score]
                .into_iter()
                .any(|it| self.use_medals(it, store).is_ok());
        }
    }

    /// The player's latest win, if it proves the level.
    pub fn win(&self) -> Option<MakersWin> {
        let summary = &self.win.as_ref()?.summary;
        Some(MakersWin { score: summary.score, seconds: summary.seconds })
    }

    /// Sets the medals that the player's latest win suggests, and awards them to the player.
    pub fn use_medals(&mut self, measure: Measure, store: &mut Store) -> Result<(), LevelError> {
        let Some(win) = self.win() else { return Ok(()) };
        let steps = self.document.steps();
        self.document.change_doc(|doc| doc.medals = Some(win.medals(measure)))?;
        self.preview.update(&self.document);
        let source = self.document.source().clone();
        let stage = self.preview.stage_for_flight(&self.document);
        if stage.is_err() && self.document.steps() > steps {
            self.document.drop_step();
        }
        self.follow_document(store);
        let stage = stage.map_err(|fault| LevelError::in_file(&source.name, fault.text))?;
        if let Some(win) = &self.win {
            store.finish(&win.replayed_run(source, Arc::new(stage)));
        }
        Ok(())
    }
}

/// A position about `run_up` metres before `place`. Near the course, the position is on the course,
/// and the result also has the index of the next ring.
fn approach(stage: &Stage, place: Vec3, run_up: f32) -> (Vec3, Option<usize>) {
    let is_fixed = |&ring: &usize| stage.ring_rides[ring].is_none();
    let distance = |ring: usize| stage.rings[ring].xy().distance(place.xy());
    let course = (0..stage.first_side_ring()).filter(is_fixed);
    let nearest = course.min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    let Some(nearest) = nearest.filter(|&ring| distance(ring) < COURSE_RANGE) else {
        let outward = (stage.start.position - place).xy().normalize_or(Vec2::NEG_X);
        return (stage.terrain.lift(place + outward.extend(0.0) * RUN_UP, 25.0), None);
    };
    match (0..nearest).rev().take_while(is_fixed).find(|&ring| distance(ring) >= run_up) {
        Some(ring) => (stage.rings[ring], Some(ring + 1)),
        None => (stage.start.position, Some(0).filter(is_fixed)),
    }
}
