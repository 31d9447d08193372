//! Who hits whom: shots on enemies, shots on the ship, and collisions.

use super::ai::Crowd;
use super::enemy::Parts;
use super::event::Events;
use super::math::sweep;
use super::shots::{Shot, ShotKind};
use super::{Assists, DT, Event, Mood, Stage, State, ticks};
use crate::content::enemies::Body;
use crate::content::weapons::PowerLevel;
use glam::Vec3;

/// How long the ship is shielded after a hit.
pub const GRACE_TICKS: u32 = ticks(2.0);
/// A collision's shock stuns every drone within this many metres, so that a pack cannot pin the ship.
const SHOCK_RADIUS: f32 = 50.0;
/// The speed, in m/s, that a collision adds to the ship.
const SHIP_KNOCK: f32 = 24.0;
/// The player's shots are fat, in metres: near misses go the player's way.
const PLAYER_SHOT_RADIUS: f32 = 2.5;

struct Combat<'a> {
    state: &'a mut State,
    stage: &'a Stage,
    crowd: &'a Crowd,
    assists: Assists,
    events: &'a mut Events,
}

/// Where on an enemy a shot lands.
#[derive(Clone, Copy)]
enum HitZone {
    Body,
    Armour,
    /// Its index, and its centre.
    WeakPoint(usize, Vec3),
}

pub(super) fn resolve(
    state: &mut State,
    stage: &Stage,
    crowd: &Crowd,
    assists: Assists,
    events: &mut Events,
) {
    let mut combat = Combat { state, stage, crowd, assists, events };
    for index in 0..combat.state.shots.0.len() {
        combat.state.shots.0[index] = combat.fly(combat.state.shots.0[index]);
    }
    combat.state.shots.reclaim(stage);
    combat.collide();
}

impl Combat<'_> {
    fn fly(&mut self, mut shot: Shot) -> Shot {
        let from = shot.position;
        match shot.kind {
            ShotKind::Player { weapon, power } => {
                if let Some(response) = weapon.spec().homing {
                    self.home(&mut shot, response);
                }
                shot.advance();
                if weapon.spec().pierces {
                    self.pierce_enemies(&mut shot, from, weapon.at_power(power));
                } else {
                    self.strike_first_enemy(&mut shot, from, weapon.at_power(power));
                }
            }
            ShotKind::Enemy(projectile) => {
                shot.advance();
                self.strike_ship(&mut shot, from, projectile.spec().radius);
            }
        }
        let ground = self.stage.terrain.height(shot.position.truncate());
        if shot.range_left > 0.0 && shot.position.z < ground {
            self.events.push_minor(Event::ShotStopped { at: shot.position.with_z(ground) });
            shot.spend();
        }
        shot
    }

    fn home(&self, shot: &mut Shot, response: f32) {
        let quarry = shot
            .quarry
            .and_then(|index| self.state.enemies.get(index).zip(self.stage.spawns.get(index)));
        if let Some((enemy, spawn)) = quarry.filter(|(enemy, _)| enemy.mood.is_present()) {
            let speed = shot.velocity.length();
            let wanted = (enemy.soft_spot(spawn.kind, shot.position) - shot.position)
                .normalize_or_zero()
                * speed;
            shot.velocity = shot.velocity.lerp(wanted, response * DT).normalize_or(Vec3::Z) * speed;
        }
    }

    fn strike_first_enemy(&mut self, shot: &mut Shot, from: Vec3, weapon: &PowerLevel) {
        let first = self
            .crowd
            .along(from, shot.position, PLAYER_SHOT_RADIUS)
            .filter_map(|index| {
                self.contact(index, from, shot.position).map(|(share, part)| (share, index, part))
            })
            .min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((share, index, part)) = first {
            self.wound(index, part, weapon.damage, from.lerp(shot.position, share));
            shot.spend();
        }
    }

    fn pierce_enemies(&mut self, shot: &mut Shot, from: Vec3, weapon: &PowerLevel) {
        for index in self.crowd.along(from, shot.position, PLAYER_SHOT_RADIUS) {
            // A path that begins inside an enemy has struck it already, unless it begins at the muzzle.
            let is_fresh = shot.range_left + 1.5 * from.distance(shot.position) > weapon.range;
            let contact = self
                .contact(index, from, shot.position)
                .filter(|(share, _)| *share > 0.0 || is_fresh);
            if let Some((share, part)) = contact {
                self.wound(index, part, weapon.damage, from.lerp(shot.position, share));
                if !matches!(part, HitZone::Body) {
                    shot.spend();
                }
            }
        }
    }

    /// How far along a shot's path it first touches an enemy, and on which part.
    fn contact(&self, index: usize, from: Vec3, to: Vec3) -> Option<(f32, HitZone)> {
        let (enemy, kind) = (&self.state.enemies[index], self.stage.spawns[index].kind);
        let touch =
            |centre: Vec3, radius: f32| sweep(from, to, centre, radius + PLAYER_SHOT_RADIUS);
        if !enemy.mood.is_present() {
            return None;
        }
        let Body::Armoured(armour) = &kind.spec().body else {
            return touch(enemy.position, kind.spec().radius).map(|share| (share, HitZone::Body));
        };
        enemy
            .weak_points(kind)
            .filter_map(|(point, at)| {
                touch(at, armour.weak_point_radius)
                    .map(|share| (share, HitZone::WeakPoint(point, at)))
            })
            .chain(touch(enemy.position, armour.radius).map(|share| (share, HitZone::Armour)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn wound(&mut self, index: usize, part: HitZone, damage: u8, at: Vec3) {
        let (enemy, kind) = (&mut self.state.enemies[index], self.stage.spawns[index].kind);
        let is_destroyed = match (part, &mut enemy.parts) {
            (HitZone::Body, _) => {
                enemy.health = enemy.health.saturating_sub(damage);
                enemy.health == 0
            }
            (HitZone::WeakPoint(point, centre), Parts::WeakPoints(health)) => {
                health[point] = health[point].saturating_sub(damage);
                if health[point] == 0 {
                    self.events.push(Event::WeakPointDestroyed { at: centre });
                }
                health.iter().all(|health| *health == 0)
            }
            (HitZone::Armour | HitZone::WeakPoint(..), _) => {
                return self.events.push_minor(Event::ShotStopped { at });
            }
        };
        enemy.flinch();
        if is_destroyed {
            self.destroy(index);
        } else {
            self.events.push_minor(Event::EnemyHit { at, kind });
        }
    }

    fn destroy(&mut self, index: usize) {
        let (enemy, spawn) = (&mut self.state.enemies[index], &self.stage.spawns[index]);
        let points = spawn.kind.spec().points;
        self.events.push(Event::EnemyDestroyed {
            at: enemy.position,
            velocity: enemy.velocity,
            kind: spawn.kind,
            points,
        });
        match spawn.respawn {
            Some(seconds) => enemy.enter(Mood::Due, ticks(seconds)),
            None => enemy.enter(Mood::Away, 0),
        }
        self.state.score.enemies = self.state.score.enemies.saturating_add(points);
        self.state.targets_destroyed =
            self.state.targets_destroyed.saturating_add(spawn.is_target.into());
    }

    fn strike_ship(&mut self, shot: &mut Shot, from: Vec3, radius: f32) {
        // Swept in the ship's frame, since the ship is as fast as the shot.
        let ship = self.state.ship;
        if sweep(
            from + ship.velocity * DT,
            shot.position,
            ship.position,
            ship.spec().radius + radius,
        )
        .is_some()
        {
            self.harm_ship(from);
            shot.spend();
        }
    }

    fn collide(&mut self) {
        let (at, radius) = (self.state.ship.position, self.state.ship.spec().radius);
        for index in self.crowd.along(at, at, radius) {
            let (enemy, spec) =
                (&mut self.state.enemies[index], self.stage.spawns[index].kind.spec());
            let offset = at - enemy.position;
            if !enemy.mood.is_present() || offset.length() >= radius + spec.radius {
                continue;
            }
            let (away, from) = (offset.normalize_or(Vec3::Z), enemy.position);
            let ship = &mut self.state.ship;
            // Only what outweighs the ship stops it: a drone must not pin it among the pack.
            let closing = -ship.velocity.dot(away);
            if spec.is_massive && closing > 0.0 {
                ship.velocity += away * closing;
            }
            if enemy.mood != Mood::Stunned {
                enemy.velocity = -away * spec.top_speed;
                enemy.stun();
                if ship.shield == 0 {
                    ship.velocity += away * SHIP_KNOCK;
                    self.shock(at);
                }
                self.harm_ship(from);
            }
        }
    }

    fn shock(&mut self, at: Vec3) {
        for index in self.crowd.along(at, at, SHOCK_RADIUS) {
            let enemy = &mut self.state.enemies[index];
            if enemy.mood.is_hostile()
                && !self.stage.spawns[index].kind.spec().is_massive
                && enemy.position.distance(at) < SHOCK_RADIUS
            {
                enemy.stun();
            }
        }
    }

    fn harm_ship(&mut self, from: Vec3) {
        let ship = &mut self.state.ship;
        if ship.shield > 0 {
            return;
        }
        ship.shield = GRACE_TICKS;
        if !self.assists.invulnerable {
            ship.hull = ship.hull.saturating_sub(1);
        }
        self.state.hits_taken = self.state.hits_taken.saturating_add(1);
        self.events.push(Event::ShipHit { from });
    }
}
