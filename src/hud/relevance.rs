//! Decides which parts of the HUD are useful at the moment. The other parts fade out.

use super::radar;
use crate::run::Run;
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{DT, Goal, Progress};

/// A part of the HUD stays visible for this many seconds after it was last useful, so that the part
/// does not flicker.
const LINGER_SECONDS: f32 = 2.5;
const FADE_SECONDS: f32 = 0.3;
/// The altitude gauge appears when a climb or a dive has lasted for this many seconds.
const LONG_HOLD_SECONDS: f32 = 0.6;
/// The ship is pulled towards the next ring's height automatically. The HUD advises a climb or a
/// dive only if reaching the ring needs more than this fraction of the full vertical speed.
const RESTFUL_CLIMB_FRACTION: f32 = 0.65;
/// A target needs no change of height if the slope to it is less than this, because the guns aim up
/// and down.
const TARGET_SLOPE: f32 = 0.15;
/// The altitude gauge appears for a goal at another height only when the goal is within this many
/// metres.
const GAUGE_RANGE: f32 = 400.0;

#[derive(Default)]
pub struct Presence {
    /// From 0 (hidden) to 1.
    pub opacity: f32,
    /// The seconds until the part starts to fade out.
    seconds_left: f32,
}

impl Presence {
    fn tick(&mut self, matters: bool) {
        self.seconds_left = if matters { LINGER_SECONDS } else { self.seconds_left - DT };
        let change = (DT / FADE_SECONDS).copysign(self.seconds_left);
        self.opacity = (self.opacity + change).clamp(0.0, 1.0);
    }
}

#[derive(Default)]
pub struct Relevance {
    pub radar: Presence,
    pub gauge: Presence,
    pub speed_bonus: Presence,
    /// How long the player has been climbing or diving, in seconds.
    held_seconds: f32,
}

impl Relevance {
    pub fn observe(&mut self, run: &Run) {
        let sim = run.sim();
        let ship = &sim.player().ship;
        let has_enemy_near = sim.enemies().any(|(_, enemy, _)| {
            (enemy.position - ship.position).truncate().length() < radar::RANGE * 0.9
        });
        let is_searching = matches!(sim.progress(), Progress::RingsLeft(_));
        // At an Expedition's fork, the radar could hide a gate.
        if sim.exits().next().is_some() {
            self.radar = Presence::default();
        } else {
            self.radar.tick(has_enemy_near || is_searching || ship.near_edge);
        }

        let is_goal_near = sim.goal().is_some_and(|at| at.distance(ship.position) < GAUGE_RANGE);
        let must_change_height = is_goal_near && height_advice(run) != 0.0;
        let command = run.last_command();
        let is_held = command.vertical() != 0.0;
        self.held_seconds = if is_held { self.held_seconds + DT } else { 0.0 };
        let is_changing_height = self.held_seconds > LONG_HOLD_SECONDS || command.one_touch;
        self.gauge.tick(must_change_height || is_changing_height || ship.heat > 0);

        self.speed_bonus.tick(sim.player().speed_bonus_percent() > 0);
    }
}

/// Returns 1 if the player must climb to reach the goal, −1 if the player must dive, and 0 if
/// neither is needed.
pub fn height_advice(run: &Run) -> f32 {
    let sim = run.sim();
    let ship = &sim.player().ship;
    let Some(goal) = sim.goal() else { return 0.0 };
    let offset = goal - ship.position;
    let distance = offset.truncate().length();
    let command = run.last_command();
    let is_pulled = command.assists.ring_pull
        && !command.one_touch
        && command.altitude.is_none()
        && !ship.has_left_trail;
    let tolerance = match sim.player().goal {
        Some(Goal::Ring(_)) if is_pulled => {
            let stage = sim.stage();
            let rate = if offset.z > 0.0 { stage.climb_speed } else { stage.sink_speed };
            let seconds = distance / ship.velocity.truncate().length().max(1.0);
            rate * RESTFUL_CLIMB_FRACTION * seconds
        }
        Some(Goal::Ring(_)) => 0.0,
        _ => distance * TARGET_SLOPE,
    };
    if offset.z.abs() > RING_RADIUS + tolerance { offset.z.signum() } else { 0.0 }
}
