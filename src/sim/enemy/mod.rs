//! Enemies. Each tick they arrive, feel their neighbours, make up their minds and move.

mod arrivals;
pub mod carrier;
mod crowd;
mod grid;
mod mind;
mod motion;
pub mod rover;
mod spec;

pub(super) use arrivals::at_start;
pub use crowd::Crowd;

use super::event::Events;
use super::{EnemyKind, Stage, State, axes, math, ticks};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub position: Vec3,
    pub velocity: Vec3,
    /// The level unit vector that it faces along.
    pub heading: Vec2,
    pub mood: Mood,
    /// Ticks left in this mood, or until its next attack.
    pub timer: u32,
    pub health: u8,
    /// The health of each of a carrier's weak points.
    pub weak_points: [u8; carrier::WEAK_POINTS],
    /// Ticks for which it still reels from a hit.
    pub flinch: u8,
    /// Which way it circles.
    pub clockwise: bool,
    /// How far a rover's wheels have turned, in radians from −π to π.
    pub wheel_angle: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    /// Destroyed, or not yet called.
    Away,
    /// It arrives once its timer has run out and there is room.
    Due,
    Patrolling,
    /// It has just noticed the ship, and shows so before it gives chase.
    Alerted,
    Chasing,
    WindingUp,
    /// It flies straight on, whatever the ship does.
    Lunging,
    Returning,
    Stunned,
}

impl Mood {
    pub fn is_present(self) -> bool {
        !matches!(self, Self::Away | Self::Due)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Alerted | Self::Chasing | Self::WindingUp | Self::Lunging)
    }
}

impl Enemy {
    const FLINCH_TICKS: u8 = ticks(0.12) as u8;
    /// Long enough for a player to turn round and take aim.
    const STUN_TICKS: u32 = ticks(3.0);

    fn fresh(kind: EnemyKind, position: Vec3, seed: u64, stream: u64) -> Self {
        let random = math::generator(seed, stream);
        let health = kind.spec().health;
        Self {
            position,
            velocity: Vec3::ZERO,
            heading: axes::heading(random.gen_range(-PI, PI)),
            mood: Mood::Patrolling,
            timer: 0,
            health,
            weak_points: [if kind == EnemyKind::Carrier { health } else { 0 };
                carrier::WEAK_POINTS],
            flinch: 0,
            clockwise: random.gen_range(0, 2) == 0,
            wheel_angle: 0.0,
        }
    }

    /// Where someone at `from` should aim.
    pub fn soft_spot(&self, kind: EnemyKind, from: Vec3) -> Vec3 {
        if kind != EnemyKind::Carrier {
            return self.position;
        }
        carrier::weak_points(self)
            .map(|(_, at)| at)
            .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
            .unwrap_or(self.position)
    }

    pub(super) fn enter(&mut self, mood: Mood, timer: u32) {
        (self.mood, self.timer) = (mood, timer);
    }

    pub(super) fn stun(&mut self) {
        self.enter(Mood::Stunned, Self::STUN_TICKS);
    }

    pub(super) fn flinch(&mut self) {
        self.flinch = Self::FLINCH_TICKS;
    }
}

pub(super) fn advance(state: &mut State, stage: &Stage, crowd: &mut Crowd, events: &mut Events) {
    crowd.gather(&state.enemies, &stage.spawns);
    arrivals::call_waves(state, stage, events);
    arrivals::admit(state, stage, crowd);
    crowd.separate();
    let ship = (state.outcome == super::Outcome::Running).then_some(state.ship);
    for (index, spawn) in stage.spawns.iter().enumerate() {
        let enemy = &mut state.enemies[index];
        enemy.timer = enemy.timer.saturating_sub(1);
        enemy.flinch = enemy.flinch.saturating_sub(1);
        if !enemy.mood.is_present() {
            continue;
        }
        let strike = mind::think(enemy, spawn, ship.as_ref(), events);
        let wish = mind::wish(enemy, spawn, &state.ship);
        let around = motion::Surroundings { terrain: &stage.terrain, crowd, index };
        match spawn.kind {
            EnemyKind::Rover => rover::drive(enemy, spawn, wish, around),
            _ => motion::fly(enemy, spawn, wish, &state.ship, around),
        }
        match strike {
            Some(mind::Strike::Shot(shot)) => state.shots.add(shot),
            Some(mind::Strike::Launch) => carrier::launch(index, &mut state.enemies, &stage.spawns),
            None => {}
        }
    }
}
