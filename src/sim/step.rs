//! The data that every rule works on during one tick, and the actions that several rules use.

use super::event::Events;
use super::geometry::{SolidRole, Space, Weakness};
use super::stage::SpawnPoint;
use super::state::DamageSource;
use super::{Assists, Enemy, EnemyMode, Event, Stage, State, WinCondition, ticks};
use crate::content::{Feat, Upgrade};
use glam::Vec3;

/// The ticks for which the ship is shielded after a hit.
pub const GRACE_TICKS: u32 = ticks(2.0);
/// A Streak is this many kills, each within `STREAK_TICKS` of the previous kill.
pub const STREAK_KILLS: u32 = 3;
const STREAK_TICKS: u32 = ticks(2.5);
/// The points for destroying a solid, for each point of its health.
const SOLID_POINTS: u32 = 25;

pub struct Step<'a> {
    pub state: &'a mut State,
    pub stage: &'a Stage,
    pub space: Space<'a>,
    /// The level's spawn points, updated for the enemies whose homes move with a vehicle.
    pub spawns: &'a [SpawnPoint],
    pub assists: Assists,
    /// How many rings, kills and feats (skilful moves) raise the score multiplier by 1.
    pub multiplier_step: u32,
    pub events: &'a mut Events,
}

impl Step<'_> {
    /// Takes one point from the ship's hull, unless the ship is shielded.
    pub fn damage_ship(&mut self, source: DamageSource, from: Vec3) {
        let is_crash = matches!(source, DamageSource::Ground | DamageSource::Solid);
        let player = &mut self.state.player;
        let ship = &mut player.ship;
        let is_phased = ship.dash.is_on() && ship.upgrades.has(Upgrade::Phase) && !is_crash;
        if ship.shield > 0 || is_phased || self.stage.rules.sightseeing {
            return;
        }
        ship.shield = GRACE_TICKS;
        if let Some(upgrade) = ship.absorb_hit(is_crash) {
            return self.events.push(Event::UpgradeHelped(upgrade));
        }
        if !self.assists.invulnerable {
            player.ship.hull = player.ship.hull.saturating_sub(1);
        }
        player.hits_taken = player.hits_taken.saturating_add(1);
        if is_crash {
            player.crashes = player.crashes.saturating_add(1);
        }
        player.last_damage = Some(source);
        player.multiplier.take_hit();
        self.events.push(Event::ShipHit { from });
    }

    pub fn award(&mut self, feat: Feat, at: Vec3) {
        let player = &mut self.state.player;
        let base = feat.spec().points * player.ship.spec().feat_percent / 100;
        let points = player.points_for_flying(base);
        player.score.feats = player.score.feats.saturating_add(points);
        player.multiplier.build(self.multiplier_step);

        let count = &mut player.feats.counts[feat as usize];
        *count = count.saturating_add(1);
        player.ship.dash.refill(feat.spec().charge * player.ship.spec().charge_gain);
        self.events.push(Event::FeatDone { feat, at, points });
    }

    /// Gives the reward for a feat (a skilful move), unless this enemy has already given that
    /// reward.
    pub fn award_for_enemy(&mut self, feat: Feat, enemy: usize, at: Vec3) {
        if self.state.paid.mark_enemy_paid(enemy, feat) {
            self.award(feat, at);
        }
    }

    /// Gives the reward for a leash move that beat this enemy. A whole flock gives each reward only
    /// once, so the reward is recorded on the flock's first enemy.
    pub fn award_leash_move(&mut self, feat: Feat, enemy: usize) {
        let spawn = &self.spawns[enemy];
        let payer = if spawn.kind.spec().flocks { spawn.pack } else { enemy };
        self.award_for_enemy(feat, payer, self.state.enemies[enemy].position);
    }

    /// Whether the leash move `weakness` damages the armoured solid with this index now.
    pub fn is_open_to(&self, index: usize, weakness: Weakness) -> bool {
        let solid = &self.stage.solids.all()[index];
        solid.weakness == Some(weakness)
            && solid.takes_damage_in(self.state.objective_index)
            && !self.state.is_destroyed(index, self.stage)
    }

    /// Gives the reward for a feat (a skilful move), unless this solid has already given that
    /// reward.
    pub fn award_for_solid(&mut self, feat: Feat, solid: usize, at: Vec3) {
        if self.state.paid.mark_solid_paid(solid, feat) {
            self.award(feat, at);
        }
    }

    /// Destroys an enemy, and gives the player the points for it.
    pub fn kill(&mut self, index: usize) {
        self.destroy(index, self.pays_for_kill(index));
    }

    /// Destroys an enemy that was pulled into an armoured solid,
    /// and damages that solid. The enemy earns points even if it has respawned, because the damage
    /// limits how often this can happen.
    pub fn smash_into(&mut self, index: usize, solid: usize) {
        let at = self.state.enemies[index].position;
        self.destroy(index, true);
        self.damage_solid(solid, 1, at);
    }

    fn destroy(&mut self, index: usize, pays: bool) {
        let enemy = self.state.enemies[index];
        let kind = self.stage.spawns[index].kind;
        let doubling = if enemy.mode == EnemyMode::Snapped { 2 } else { 1 };
        // Destroying the solid that a flock of enemies is tied to makes hundreds of enemies fall.
        // The falling enemies get no multiplier, or their points would dominate the score.
        let is_falling_flock = enemy.mode == EnemyMode::Falling && kind.spec().flocks;
        let points = if !pays {
            0
        } else if is_falling_flock {
            kind.spec().points
        } else {
            self.multiplied(kind.spec().points * doubling)
        };
        self.events.push(Event::EnemyDestroyed {
            at: enemy.position,
            velocity: enemy.velocity,
            kind,
            points,
        });
        self.state.player.score.enemies = self.state.player.score.enemies.saturating_add(points);
        if pays && !kind.spec().flocks {
            self.state.player.multiplier.build(self.multiplier_step);
        }
        self.remove(index);

        let feats = &mut self.state.player.feats;
        if enemy.mode != EnemyMode::Falling && self.state.paid.mark_enemy_paid(index, Feat::Streak)
        {
            feats.streak = feats.streak % STREAK_KILLS + 1;
            feats.streak_ticks = STREAK_TICKS;
            if feats.streak == STREAK_KILLS {
                self.award(Feat::Streak, enemy.position);
            }
        }
    }

    /// Whether destroying this enemy earns points. A respawned enemy earns points again only where
    /// the player cannot farm it: as a target of the objective, in a survival objective, and when
    /// it falls because the solid that held its leash was destroyed.
    fn pays_for_kill(&self, index: usize) -> bool {
        let pays_again = match self.stage.objective(self.state.objective_index).win {
            WinCondition::Hunt { .. } => self.stage.spawns[index].is_target,
            WinCondition::Survive { .. } | WinCondition::Endless => true,
            WinCondition::Free | WinCondition::Rings { .. } | WinCondition::Escort { .. } => false,
        };
        let anchor = self.stage.spawns[index].anchor;
        let is_last_fall = self.state.enemies[index].mode == EnemyMode::Falling
            && anchor.is_some_and(|anchor| self.state.is_destroyed(anchor, self.stage));
        pays_again || is_last_fall || !self.state.paid.has_died(index)
    }

    /// Takes a destroyed enemy out of the arena. The enemy counts as a kill, but earns no points.
    pub fn remove(&mut self, index: usize) {
        self.state.remove_enemy(index, &self.stage.spawns[index]);
    }

    pub fn damage_solid(&mut self, index: usize, damage: u8, at: Vec3) {
        let solid = &self.stage.solids.all()[index];
        let taken = &mut self.state.solid_damage[index];
        let Some(health) = solid.health.filter(|&health| *taken < health) else { return };
        *taken = taken.saturating_add(damage);
        if *taken < health {
            return self.events.push_minor(Event::SolidHit { at, solid: index });
        }
        let at = self.space.centre_of(index);
        let points = match solid.role {
            SolidRole::Ward => 0,
            _ => self.multiplied(SOLID_POINTS * u32::from(health)),
        };
        self.events.push(Event::SolidDestroyed { at, solid: index, points });
        let state = &mut *self.state;
        state.player.score.enemies = state.player.score.enemies.saturating_add(points);
        if solid.role == SolidRole::Target(state.objective_index) {
            state.targets_destroyed = state.targets_destroyed.saturating_add(1);
        }

        let mut has_cut = false;
        for (enemy, spawn) in state.enemies.iter_mut().zip(&self.stage.spawns) {
            if spawn.anchor == Some(index) && enemy.mode.is_present() {
                enemy.enter(EnemyMode::Falling, Enemy::FALL_TICKS);
                has_cut = true;
            }
        }
        if has_cut {
            self.award(Feat::Cut, at);
        }
    }

    /// Destroys a solid that moves or can be damaged. The solid earns no points.
    pub fn shed(&mut self, solid: usize) {
        if !self.state.is_destroyed(solid, self.stage) {
            self.state.solid_damage[solid] = u8::MAX;
            let at = self.space.centre_of(solid);
            self.events.push(Event::SolidDestroyed { at, solid, points: 0 });
        }
    }

    /// The points for a kill, after the multiplier.
    fn multiplied(&self, points: u32) -> u32 {
        points * self.state.player.multiplier()
    }
}
