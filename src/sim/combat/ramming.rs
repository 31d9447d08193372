//! The ship against enemies themselves, and against the beams between pairs.

use crate::sim::ai::Crowd;
use crate::sim::math::nearest_on_line;
use crate::sim::state::DamageSource;
use crate::sim::step::Step;
use glam::Vec3;

/// A collision's shock stuns every drone within this many metres, so that a pack cannot pin the ship.
const SHOCK_RADIUS: f32 = 50.0;
/// The speed, in m/s, that a collision adds to the ship.
const SHIP_KNOCK: f32 = 24.0;
/// A Dash reaches this many metres past the ship, and smashes drones up to this radius, shields and all.
const DASH_REACH: f32 = 3.0;
const LARGEST_SMASHED: f32 = 5.0;
/// A beam that touches the ship has one end within this many metres of it.
const BEAM_REACH: f32 = 40.0;

pub fn resolve(step: &mut Step, crowd: &Crowd) {
    let ship = step.state.player.ship;
    let (at, radius) = (ship.position, ship.spec().radius);
    for index in crowd.along(at, at, radius + DASH_REACH) {
        let (enemy, spec) = (step.state.enemies[index], step.stage.spawns[index].kind.spec());
        let gap = at.distance(enemy.position) - (radius + spec.radius);
        let is_smashed = ship.dash.is_on() && !spec.is_massive && spec.radius <= LARGEST_SMASHED;
        match enemy.mode.is_present() {
            true if is_smashed && gap < DASH_REACH => step.kill(index),
            true if gap < 0.0 => collide(step, crowd, index),
            _ => {}
        }
    }
    for index in crowd.along(at, at, BEAM_REACH) {
        let (enemies, spawn) = (&step.state.enemies, &step.stage.spawns[index]);
        let Some(partner) =
            spawn.partner(index).filter(|&other| enemies[index].has_beam_to(&enemies[other]))
        else {
            continue;
        };
        let nearest = nearest_on_line(enemies[index].position, enemies[partner].position, at);
        if nearest.distance(at) < radius && !ship.dash.is_on() {
            step.damage_ship(DamageSource::Enemy(spawn.kind), nearest);
        }
    }
}

fn collide(step: &mut Step, crowd: &Crowd, index: usize) {
    let (enemy, ship, kind) = (
        &mut step.state.enemies[index],
        &mut step.state.player.ship,
        step.stage.spawns[index].kind,
    );
    let (at, from) = (ship.position, enemy.position);
    let away = (at - from).normalize_or(Vec3::Z);
    // Only what outweighs the ship stops it: a drone must not pin it among the pack.
    let closing = -ship.velocity.dot(away);
    if kind.spec().is_massive && closing > 0.0 {
        ship.velocity += away * closing;
    }
    if enemy.mode.is_helpless() {
        return;
    }
    enemy.velocity = -away * kind.spec().top_speed;
    enemy.stun();
    if ship.shield == 0 {
        ship.velocity += away * SHIP_KNOCK;
        for other in crowd.along(at, at, SHOCK_RADIUS) {
            let (enemy, spec) =
                (&mut step.state.enemies[other], step.stage.spawns[other].kind.spec());
            if enemy.mode.is_hostile()
                && !spec.is_massive
                && enemy.position.distance(at) < SHOCK_RADIUS
            {
                enemy.stun();
            }
        }
    }
    step.damage_ship(DamageSource::Enemy(kind), from);
}
