//! Measures what the camera shows while the ace pilot flies a level.

use crate::level::Source;
use crate::pilot::{Kind, survey};
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::{Outcome, Simulation, Stage, ticks};
use crate::view::Lens;
use glam::Vec2;
use std::sync::Arc;

/// The size of the narrowest screen that the game is laid out for, in pixels.
const SCREEN: Vec2 = Vec2::new(1024.0, 768.0);
/// A tether is tested for visibility at this many points.
const TETHER_POINTS: u32 = 8;
/// A flight is watched for at least this many ticks after its outcome.
const FINISH_TICKS: u32 = ticks(5.0);
/// A camera that is within this multiple of the ship's radius counts as inside the ship's model.
const SHIP_REACH: f32 = 1.7;

/// Counts the ticks in which a condition was tested (`ticks`), and those in which it was true
/// (`hits`).
#[derive(Clone, Copy, Debug, Default)]
pub struct TickTally {
    pub hits: u32,
    pub ticks: u32,
}

impl TickTally {
    fn count(&mut self, is_hit: bool) {
        self.ticks += 1;
        self.hits += u32::from(is_hit);
    }

    /// `None` if no tick was counted.
    pub fn fraction(self) -> Option<f32> {
        (self.ticks > 0).then(|| self.hits as f32 / self.ticks as f32)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Visibility {
    /// During a boss fight, whether the centre of the boss's body is on the screen.
    pub boss: TickTally,
    /// While the ship has a pursuer, whether a pursuer or its tether is on the screen.
    pub chase: TickTally,
    /// During a cutscene, whether no land hides the point that the camera looks at.
    pub cutscene: TickTally,
    /// Whether the camera is outside the ship and every solid.
    pub camera: TickTally,
}

impl Visibility {
    pub fn of(source: &Arc<Source>, stage: &Arc<Stage>, seeds: u64) -> Self {
        let settings = Settings::default();
        let mut visibility = Self::default();
        for seed in 0..seeds {
            let mut run = Run::new(source.clone(), stage.clone(), seed).piloted(Some(Kind::Ace));
            let mut controls = settings.new_controls();
            while !is_over(&run) {
                run.tick(&mut controls);
                visibility.count(&run, &Lens::of(&run, 1.0, &settings, SCREEN));
            }
        }
        visibility
    }

    fn count(&mut self, run: &Run, lens: &Lens) {
        let sim = run.sim();
        let ship = &sim.player().ship;
        let is_in_ship = lens.eye.distance(ship.position) < SHIP_REACH * ship.spec().radius;
        self.camera.count(!is_in_ship && !sim.space().touches_solid(lens.eye, 0.0));
        if sim.cutscene().is_some() {
            let land = sim.space().land_only();
            let subject = land.terrain.lift(run.viewpoint(1.0).target, 1.0);
            return self.cutscene.count(lens.sees(subject, 0.0) && land.sees(lens.eye, subject));
        }
        if let Some(boss) = sim.boss() {
            self.boss.count(lens.sees(boss.position, 0.0));
        }
        if run.outcome() == Outcome::Running && survey::pursuers(sim).next().is_some() {
            self.chase.count(survey::pursuers(sim).any(|enemy| is_in_view(enemy, sim, lens)));
        }
    }
}

fn is_over(run: &Run) -> bool {
    let has_finished = run.ticks_since_outcome() > FINISH_TICKS && !run.sim().has_more_to_show();
    has_finished || run.sim().state().tick > ticks(600.0)
}

fn is_in_view(enemy: usize, sim: &Simulation, lens: &Lens) -> bool {
    let tether = sim.tether(enemy);
    let points = if sim.spawns()[enemy].kind.spec().can_snap() { TETHER_POINTS } else { 1 };
    let point = |number: u32| tether.end.lerp(tether.origin, number as f32 / TETHER_POINTS as f32);
    (0..points).map(point).any(|at| lens.sees(at, 0.0) && sim.space().sees(lens.eye, at))
}
