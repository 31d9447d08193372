//! Collisions of the ship with enemies, and with the beam between a pair of enemies.

use crate::sim::ai::Crowd;
use crate::sim::math::nearest_on_line;
use crate::sim::state::DamageSource;
use crate::sim::step::Step;
use glam::Vec3;

/// When the ship collides with an enemy, every hostile enemy within this many metres is stunned, so
/// that a group cannot trap the ship. Massive enemies are not stunned.
const SHOCK_RADIUS: f32 = 50.0;
/// The speed, in m/s, that a collision adds to the ship.
const SHIP_KNOCK: f32 = 24.0;
/// A dashing ship destroys small enemies within this many metres of it, even if they have shields.
const DASH_REACH: f32 = 3.0;
/// To find the beams between paired enemies that touch the ship, it is enough to check the enemies
/// within this many metres of the ship.
const BEAM_REACH: f32 = 40.0;

pub fn resolve(step: &mut Step, crowd: &Crowd) {
    let ship = step.state.player.ship;
    let at = ship.position;
    let radius = ship.spec().radius;
    for index in crowd.along(at, at, radius + DASH_REACH) {
        let enemy = step.state.enemies[index];
        let spec = step.stage.spawns[index].kind.spec();
        let gap = at.distance(enemy.position) - (radius + spec.radius);
        let is_smashed = ship.dash.is_on() && spec.is_smashed_by_dash();
        match enemy.mode.is_present() {
            true if is_smashed && gap < DASH_REACH => step.kill(index),
            true if gap < 0.0 => collide(step, crowd, index),
            _ => {}
        }
    }
    for index in crowd.along(at, at, BEAM_REACH) {
        let enemies = &step.state.enemies;
        let spawn = &step.stage.spawns[index];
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
    let enemy = &mut step.state.enemies[index];
    let ship = &mut step.state.player.ship;
    let kind = step.stage.spawns[index].kind;
    let at = ship.position;
    let from = enemy.position;
    let away = (at - from).normalize_or(Vec3::Z);
    // Only a massive enemy stops the ship. Otherwise a small enemy could hold the ship in the
    // middle of a group of enemies.
    let closing = -ship.velocity.dot(away);
    if kind.spec().is_massive && !kind.spec().has_neck() && closing > 0.0 {
        ship.velocity += away * closing;
    }
    if !enemy.hurts() {
        return;
    }
    // A head on a neck finishes its strike, because the end of the strike stuns the head and gives
    // the player a chance to shoot it.
    if !kind.spec().has_neck() {
        enemy.velocity = -away * kind.spec().top_speed;
        enemy.stun();
    }
    if ship.shield == 0 {
        ship.velocity += away * SHIP_KNOCK;
        for other in crowd.along(at, at, SHOCK_RADIUS) {
            let enemy = &mut step.state.enemies[other];
            let spec = step.stage.spawns[other].kind.spec();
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
