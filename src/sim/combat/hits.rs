//! Moves the shots, and resolves their hits on enemies, the ship, solids and the ground.

use crate::content::enemies::Body;
use crate::content::weapons::PowerLevel;
use crate::content::{Feat, Upgrade};
use crate::sim::ai::Crowd;
use crate::sim::geometry::SolidRole;
use crate::sim::math::sweep;
use crate::sim::rewards::feats::NEAR_MISS_DISTANCE;
use crate::sim::state::DamageSource;
use crate::sim::state::enemy::Parts;
use crate::sim::state::shots::{Shot, ShotKind};
use crate::sim::step::Step;
use crate::sim::{DT, Event};
use glam::Vec3;

/// The collision radius of the player's shots, in metres. The radius is large so that close misses
/// count as hits.
const PLAYER_SHOT_RADIUS: f32 = 2.5;

struct Combat<'a, 'b> {
    step: &'a mut Step<'b>,
    crowd: &'a Crowd,
}

/// The part of an enemy that a shot hits.
#[derive(Clone, Copy)]
enum HitZone {
    Body,
    Armour,
    Shield,
    /// A weak point, with its index and its centre.
    WeakPoint(usize, Vec3),
}

pub fn resolve(step: &mut Step, crowd: &Crowd) {
    for index in 0..step.state.shots.0.len() {
        let shot = step.state.shots.0[index];
        step.state.shots.0[index] = Combat { step, crowd }.fly(shot);
    }
    step.state.shots.reclaim(step.stage);
}

impl Combat<'_, '_> {
    fn fly(&mut self, mut shot: Shot) -> Shot {
        let from = shot.position;
        if let ShotKind::Player { weapon, .. } = shot.kind
            && let Some(response) = weapon.spec().homing
        {
            self.steer_homing_shot(&mut shot, response);
        }
        shot.advance();
        let obstacle = self.step.space.sweep(from, shot.position, 0.0);
        if let Some(hit) = obstacle {
            shot.position = from.lerp(shot.position, hit.fraction);
        }
        let mut damage = None;
        match shot.kind {
            ShotKind::Player { weapon, power } => {
                let level = *weapon.at_power(power);
                let ship = &self.step.state.player.ship;
                let extra = ship.upgrades.level(Upgrade::HeavyShot);
                let level = &PowerLevel { damage: level.damage + extra, ..level };
                damage = Some(level.damage);
                if weapon.spec().pierces {
                    self.pierce_enemies(&mut shot, from, level);
                } else {
                    self.strike_first_enemy(&mut shot, from, level);
                }
            }
            ShotKind::Enemy(projectile) => {
                self.strike_ship(&mut shot, from, projectile.spec().radius)
            }
        }
        if let Some(hit) = obstacle.filter(|_| shot.range_left > 0.0) {
            self.strike_solid(hit.solid, damage, shot.position);
            shot.spend();
        }
        shot
    }

    /// Applies a shot's hit on a solid, or on the ground if `solid` is `None`. `damage` is `None`
    /// for an enemy's shot.
    fn strike_solid(&mut self, solid: Option<usize>, damage: Option<u8>, at: Vec3) {
        let step = &mut *self.step;
        match (solid.map(|index| (index, &step.stage.solids.all()[index])), damage) {
            (Some((index, solid)), Some(damage))
                if solid.is_exposed(step.state.objective_index) =>
            {
                step.damage_solid(index, damage, at)
            }
            (Some((index, solid)), None) if solid.role == SolidRole::Ward => {
                step.damage_solid(index, 1, at)
            }
            (Some((_, solid)), Some(_)) if matches!(solid.role, SolidRole::Target(_)) => {
                step.events.push_minor(Event::ShotDeflected { at })
            }
            _ => step.events.push_minor(Event::ShotStopped { at }),
        }
    }

    fn steer_homing_shot(&self, shot: &mut Shot, response: f32) {
        let quarry = shot.quarry.and_then(|index| {
            self.step.state.enemies.get(index).zip(self.step.stage.spawns.get(index))
        });
        if let Some((enemy, spawn)) = quarry.filter(|(enemy, _)| enemy.mode.is_present()) {
            let speed = shot.velocity.length();
            let wanted = (enemy.aim_point(spawn.kind, shot.position) - shot.position)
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
                self.contact(index, from, shot.position)
                    .map(|(fraction, part)| (fraction, index, part))
            })
            .min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((fraction, index, part)) = first {
            self.damage_enemy(index, part, weapon.damage, from.lerp(shot.position, fraction));
            shot.spend();
        }
    }

    fn pierce_enemies(&mut self, shot: &mut Shot, from: Vec3, weapon: &PowerLevel) {
        for index in self.crowd.along(from, shot.position, PLAYER_SHOT_RADIUS) {
            // A piercing shot that starts this tick inside an enemy has already hit that enemy, so
            // it must not hit again. A shot that was just fired is the exception.
            let is_fresh = shot.range_left + 1.5 * from.distance(shot.position) > weapon.range;
            let contact = self
                .contact(index, from, shot.position)
                .filter(|(fraction, _)| *fraction > 0.0 || is_fresh);
            if let Some((fraction, part)) = contact {
                self.damage_enemy(index, part, weapon.damage, from.lerp(shot.position, fraction));
                if !matches!(part, HitZone::Body) {
                    shot.spend();
                }
            }
        }
    }

    /// The fraction of a shot's path at which it first touches an enemy, and the part that it
    /// touches.
    fn contact(&self, index: usize, from: Vec3, to: Vec3) -> Option<(f32, HitZone)> {
        let enemy = &self.step.state.enemies[index];
        let kind = self.step.stage.spawns[index].kind;
        let touch =
            |centre: Vec3, radius: f32| sweep(from, to, centre, radius + PLAYER_SHOT_RADIUS);
        if !enemy.mode.is_present() {
            return None;
        }
        let Body::Armoured(armour) = &kind.spec().body else {
            let upgrades = &self.step.state.player.ship.upgrades;
            let is_broken = upgrades.has(Upgrade::Breaker) && !kind.spec().is_massive;
            let zone =
                if enemy.is_shielded(kind) && !is_broken { HitZone::Shield } else { HitZone::Body };
            return touch(enemy.position, kind.spec().radius).map(|fraction| (fraction, zone));
        };
        enemy
            .weak_points(kind)
            .filter_map(|(point, at)| {
                touch(at, armour.weak_point_radius)
                    .map(|fraction| (fraction, HitZone::WeakPoint(point, at)))
            })
            .chain(touch(enemy.position, armour.radius).map(|fraction| (fraction, HitZone::Armour)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn damage_enemy(&mut self, index: usize, part: HitZone, damage: u8, at: Vec3) {
        let enemy = &mut self.step.state.enemies[index];
        let kind = self.step.stage.spawns[index].kind;
        let is_destroyed = match (part, &mut enemy.parts) {
            (HitZone::Body, _) => {
                enemy.health = enemy.health.saturating_sub(damage);
                enemy.health == 0
            }
            (HitZone::WeakPoint(point, centre), Parts::WeakPoints(health)) => {
                health[point] = health[point].saturating_sub(damage);
                if health[point] == 0 {
                    self.step.events.push(Event::WeakPointDestroyed { at: centre });
                }
                health.iter().all(|health| *health == 0)
            }
            (HitZone::Shield, _) => {
                return self.step.events.push_minor(Event::ShotDeflected { at });
            }
            (HitZone::Armour | HitZone::WeakPoint(..), _) => {
                return self.step.events.push_minor(Event::ShotStopped { at });
            }
        };
        enemy.flinch();
        if is_destroyed {
            self.step.kill(index);
        } else {
            self.step.events.push_minor(Event::EnemyHit { at, kind });
        }
    }

    fn strike_ship(&mut self, shot: &mut Shot, from: Vec3, radius: f32) {
        // Sweep the shot relative to the ship, because the ship moves about as fast as the shot.
        let ship = self.step.state.player.ship;
        let before = from + ship.velocity * DT;
        let after = shot.position;
        if sweep(before, after, ship.position, ship.spec().radius + radius).is_some() {
            match ship.dash.is_on() {
                true => self.step.events.push(Event::ShotDeflected { at: from }),
                false => self.step.damage_ship(DamageSource::Shot, from),
            }
            return shot.spend();
        }
        let is_closing = |at: Vec3| (after - before).dot(ship.position - at) > 0.0;
        let has_just_passed = is_closing(before) && !is_closing(after);
        let was_near = after.distance(ship.position) < NEAR_MISS_DISTANCE && ship.shield == 0;
        if let Some(shooter) = shot.quarry.filter(|_| has_just_passed && was_near) {
            self.step.award_for_enemy(Feat::NearMiss, shooter, after);
        }
    }
}
