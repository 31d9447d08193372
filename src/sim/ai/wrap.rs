//! The Wrap: an enemy's tether catches on a post, winds short, and slams the enemy into the post. A
//! solid that sucks enemies in moves them in the same way.

use super::flank;
use super::leash::tether_origin;
use crate::content::Feat;
use crate::sim::geometry::{Snag, Space, Tether, Weakness};
use crate::sim::stage::SpawnPoint;
use crate::sim::step::Step;
use crate::sim::{Enemy, EnemyMode, Event, ticks};
use glam::Vec3;

/// A tether starts to wind when a post bends it by this many radians.
const WINDING_BEND: f32 = 0.35;
/// A tether winds only while its enemy is within this many metres of the post.
const WINDING_RANGE: f32 = 110.0;
/// An enemy that something keeps from reaching the post is destroyed after this many ticks.
const WINDING_TICKS: u32 = ticks(1.8);
/// At this many metres from its post, a winding enemy moves round the post as fast as towards it. A
/// farther enemy moves more directly, so that it hits the post while the player can still see it.
const SWIRL_DISTANCE: f32 = 42.0;
/// An enemy's speed round a solid that sucks it in, as a fraction of its speed towards the solid.
const INTAKE_SWIRL: f32 = 0.3;
/// A winding enemy hits the post when the gap between the two is under this many metres.
const IMPACT_GAP: f32 = 3.0;
/// A solid sucks flanking enemies in while the ship is within this many metres of its surface.
const SUCTION_RANGE: f32 = 110.0;

/// Applies the results of an enemy's last move. `intake` is the result of `intake_near_ship`.
pub fn resolve(step: &mut Step, index: usize, intake: Option<usize>) {
    let enemy = &step.state.enemies[index];
    if enemy.station.is_some() {
        catch(step, index, intake);
    } else if enemy.mode == EnemyMode::Winding {
        slam(step, index);
    }
}

/// Updates the post that a flanking enemy's tether has caught on. Starts the winding if the post
/// bends the tether enough, or if the ship has led the enemy to a solid that sucks it in.
fn catch(step: &mut Step, index: usize, intake: Option<usize>) {
    let space = step.space;
    let enemy = &mut step.state.enemies[index];
    let at = enemy.position;
    let tether = Tether { origin: tether_origin(&step.spawns[index], step.spawns, space), end: at };
    enemy.snag = tether.snag(enemy.snag, enemy.velocity, space);
    let is_near = |snag: &Snag| snag.pivot(at.z, space).distance(at) < WINDING_RANGE;
    let sucked = intake.map(|solid| Snag::on(solid, at - space.centre_of(solid), enemy.velocity));
    let wrapped = enemy.snag.filter(|snag| snag.bend(tether, space) > WINDING_BEND);
    if let Some(snag) = wrapped.or(sucked).filter(is_near) {
        enemy.enter(EnemyMode::Winding, WINDING_TICKS);
        enemy.snag = Some(snag);
        step.events.push(Event::EnemyCaught { at });
    }
}

/// The index of a solid that sucks flanking enemies in, if the ship is near such a solid.
pub fn intake_near_ship(step: &Step) -> Option<usize> {
    let ship = step.state.player.ship.position;
    step.stage.solids.changing().iter().copied().find(|&index| {
        let solid = &step.stage.solids.all()[index];
        step.is_open_to(index, Weakness::Lure)
            && step.space.centre_of(index).distance(ship) < solid.half_width() + SUCTION_RANGE
    })
}

/// The velocity of a winding enemy: a spiral into the solid of its snag.
pub fn velocity(enemy: &Enemy, spawn: &SpawnPoint, space: Space) -> Vec3 {
    let Some(snag) = enemy.snag else { return Vec3::ZERO };
    let offset = snag.pivot(enemy.position.z, space) - enemy.position;
    let inward = offset.normalize_or_zero();
    let around = inward.cross(Vec3::Z) * snag.sign();
    let is_post = space.solids.all()[snag.solid()].is_post();
    let swirl = if is_post { SWIRL_DISTANCE / offset.length().max(1.0) } else { INTAKE_SWIRL };
    (inward + around * swirl).normalize_or_zero() * flank::sprint_speed(spawn)
}

/// Destroys a winding enemy that has reached its post.
fn slam(step: &mut Step, index: usize) {
    let enemy = step.state.enemies[index];
    let at = enemy.position;
    let Some(snag) = enemy.snag else { return step.kill(index) };
    let post = snag.solid();
    let solid = &step.stage.solids.all()[post];
    let reach = solid.half_width() + step.spawns[index].kind.spec().radius + IMPACT_GAP;
    if enemy.timer > 0 && snag.pivot(at.z, step.space).distance(at) > reach {
        return;
    }
    let (feat, weakness) = match solid.weakness {
        Some(Weakness::Lure) => (Feat::Lure, Weakness::Lure),
        _ => (Feat::Wrap, Weakness::Wrap),
    };
    step.award_leash_move(feat, index);
    if step.is_open_to(post, weakness) {
        step.smash_into(index, post);
    } else {
        step.kill(index);
    }
}
