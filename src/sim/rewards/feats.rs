//! Detects the feats (skilful moves) that need only flying: Bullseye, Near miss, Skim and Thread.
//! The combat code detects the other feats.

use crate::content::Feat;
use crate::sim::math::sweep;
use crate::sim::stage::RING_REACH;
use crate::sim::step::Step;
use crate::sim::ticks;
use glam::Vec3;

// Distances are in metres from the ship's centre, and speeds in m/s.
pub const BULLSEYE_RADIUS: f32 = 2.0;
pub const NEAR_MISS_DISTANCE: f32 = 11.0;
/// The ship has passed a solid once it is this many metres from that solid.
const PASSED_DISTANCE: f32 = 13.0;
/// The least speed, in m/s, at which the ship earns a reward for passing close to a solid or
/// through a tight gap.
const MIN_SPEED: f32 = 45.0;
/// Flying through a gap that is narrower than this many metres earns the Thread reward.
const TIGHT_GAP_WIDTH: f32 = 24.0;
/// Flying through a gap that is lower than this many metres earns the Thread reward.
const TIGHT_GAP_HEIGHT: f32 = 18.0;
const SKIM_HEIGHT: f32 = 5.0;
const SKIM_SPEED: f32 = 70.0;
const SKIM_TICKS: u32 = ticks(2.0);
/// After a Skim, the reward for flying low and fast, the player must take this many rings before
/// earning another.
pub const SKIM_RINGS: u8 = 8;

/// Awards the skilful flying moves of this tick. `from` is the ship's position one tick ago.
pub fn judge(step: &mut Step, from: Vec3) {
    let feats = &mut step.state.player.feats;
    feats.streak_ticks = feats.streak_ticks.saturating_sub(1);
    if feats.streak_ticks == 0 {
        feats.streak = 0;
    }
    bullseye(step, from);
    skim(step);
    pass_solids(step);
}

fn bullseye(step: &mut Step, from: Vec3) {
    let Some(ring) = step.state.player.feats.ring_ahead else { return };
    let centre = step.state.ring(ring, step.stage);
    let to = step.state.player.ship.position;
    let is_hit = sweep(from, to, centre, BULLSEYE_RADIUS).is_some();
    let is_leaving = to.distance(centre) > RING_REACH.max(from.distance(centre));
    if is_hit || is_leaving {
        step.state.player.feats.ring_ahead = None;
    }
    if is_hit {
        step.award(Feat::Bullseye, centre);
    }
}

fn skim(step: &mut Step) {
    let ship = &step.state.player.ship;
    let feats = &mut step.state.player.feats;
    let is_fast = feats.skim_rings == 0 && ship.velocity.truncate().length() > SKIM_SPEED;
    let is_skimming = is_fast
        && ship.scrape == 0
        && ship.position.z - step.space.floor(ship.position) < SKIM_HEIGHT;
    feats.skim_ticks = if is_skimming { feats.skim_ticks.saturating_add(1) } else { 0 };
    if feats.skim_ticks >= SKIM_TICKS {
        feats.skim_rings = SKIM_RINGS;
        step.award(Feat::Skim, step.state.player.ship.position);
    }
}

fn pass_solids(step: &mut Step) {
    let ship = step.state.player.ship;
    // Ignore a surface under the ship, because flying low earns the Skim reward and not the Near
    // miss reward.
    let nearest = step
        .space
        .nearest_solid(ship.position, PASSED_DISTANCE)
        .filter(|contact| contact.normal.z < 0.7);
    let is_clean = ship.scrape == 0 && ship.velocity.truncate().length() > MIN_SPEED;
    let is_past =
        |solid: &mut usize| !is_clean || nearest.is_none_or(|contact| contact.solid != *solid);
    if let Some(solid) = step.state.player.feats.passing.take_if(is_past).filter(|_| is_clean) {
        step.award_for_solid(Feat::NearMiss, solid, ship.position);
    }
    let Some(contact) =
        nearest.filter(|contact| is_clean && contact.distance > ship.spec().radius + 0.1)
    else {
        return;
    };
    if contact.distance < NEAR_MISS_DISTANCE {
        step.state.player.feats.passing = Some(contact.solid);
    }
    let is_tight = |direction: Vec3, limit: f32| {
        let free_fraction = |direction: Vec3| {
            step.space
                .sweep(ship.position, ship.position + direction * limit, 0.0)
                .map(|hit| hit.fraction)
        };
        free_fraction(direction)
            .zip(free_fraction(-direction))
            .is_some_and(|(one, other)| one + other < 1.0)
    };
    if is_tight(ship.heading().perp().extend(0.0), TIGHT_GAP_WIDTH)
        || is_tight(Vec3::Z, TIGHT_GAP_HEIGHT)
    {
        step.award_for_solid(Feat::Thread, contact.solid, ship.position);
    }
}
