//! Everything that changes in a flight, as plain data.

use super::score::MAX_MULTIPLIER;
use super::shots::Shots;
use super::{Enemy, Outcome, Score, Ship, Stage, TICKS_PER_SECOND};
use crate::content::MAX_POWER;
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::io::{self, Write};

/// Suspended runs store this by field name: a new field needs a serde default, and none may be renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub seed: u64,
    pub tick: u32,
    pub outcome: Outcome,
    /// The ticks flown before the outcome. The world moves on after it, for show.
    pub ticks_played: u32,
    pub ship: Ship,
    /// One for each of the stage's spawn points.
    pub enemies: Vec<Enemy>,
    pub shots: Shots,
    /// One for each of the stage's rings.
    pub rings_taken: Vec<bool>,
    pub last_ring: Option<usize>,
    /// For each of the stage's pickups, the tick from which it is there, if it ever will be.
    pub pickups_due: Vec<Option<u32>>,
    pub goal: Option<Goal>,
    /// The rings taken in quick succession.
    pub chain: u32,
    /// Ticks until the chain breaks.
    pub chain_ticks: u32,
    pub wave: u32,
    /// Ticks since the wave began.
    pub wave_ticks: u32,
    pub score: Score,
    pub hits_taken: u32,
    pub shots_fired: u32,
    pub targets_destroyed: u32,
}

/// Why a stored state cannot be flown on a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the state of its {0} does not fit its level")]
pub struct StateMismatch(&'static str);

impl State {
    pub(super) fn at_start(stage: &Stage, seed: u64, ship: Ship, enemies: Vec<Enemy>) -> Self {
        Self {
            seed,
            tick: 0,
            outcome: Outcome::Running,
            ticks_played: 0,
            ship,
            enemies,
            shots: Shots::default(),
            rings_taken: vec![false; stage.rings.len()],
            last_ring: None,
            pickups_due: vec![Some(0); stage.pickups.len()],
            goal: None,
            chain: 0,
            chain_ticks: 0,
            wave: 1,
            wave_ticks: 0,
            score: Score::default(),
            hits_taken: 0,
            shots_fired: 0,
            targets_destroyed: 0,
        }
    }

    pub fn seconds(&self) -> f32 {
        self.ticks_played as f32 / TICKS_PER_SECOND as f32
    }

    pub fn ring_count(&self) -> u32 {
        self.rings_taken.iter().filter(|taken| **taken).count() as u32
    }

    pub fn multiplier(&self) -> u32 {
        self.chain.clamp(1, MAX_MULTIPLIER)
    }

    pub(super) fn checksum(&self) -> u64 {
        let mut hash = Fnv1a(0xcbf2_9ce4_8422_2325);
        // Plain data into a writer that cannot fail: there is no error to report.
        let _ = rmp_serde::encode::write(&mut hash, self);
        hash.0
    }

    /// Refuses a state from outside that the rules could never have reached and would trip over.
    pub(super) fn check_against(&self, stage: &Stage) -> Result<(), StateMismatch> {
        const FAR: f32 = 1e6;
        let sane = |vector: Vec3| vector.abs().cmplt(Vec3::splat(FAR)).all();
        let ship = &self.ship;
        let ship_fits = stage.terrain.contains(ship.position.truncate())
            && [ship.position, ship.velocity, Vec3::from(ship.angles.to_array())]
                .into_iter()
                .all(sane)
            && sane(Vec3::new(ship.turn_rate, ship.throttle, 0.0))
            && ship.hull <= ship.spec().hull
            && (1..=MAX_POWER).contains(&ship.power);
        let enemy_fits = |enemy: &Enemy| {
            [enemy.position, enemy.velocity, enemy.heading.extend(enemy.parts.wheel_angle())]
                .into_iter()
                .all(sane)
        };
        let checks = [
            ("ship", ship_fits),
            (
                "enemies",
                self.enemies.len() == stage.spawns.len() && self.enemies.iter().all(enemy_fits),
            ),
            ("shots", self.shots.fit(sane)),
            (
                "rings",
                self.rings_taken.len() == stage.rings.len()
                    && self.last_ring < Some(stage.rings.len()),
            ),
            ("pickups", self.pickups_due.len() == stage.pickups.len()),
        ];
        checks
            .into_iter()
            .find(|(_, fits)| !fits)
            .map_or(Ok(()), |(part, _)| Err(StateMismatch(part)))
    }
}

struct Fnv1a(u64);

impl Write for Fnv1a {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What the HUD's arrow points at: an index into the stage's rings or spawn points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Ring(usize),
    Enemy(usize),
}

impl Goal {
    pub(super) fn position(self, state: &State, stage: &Stage) -> Option<Vec3> {
        match self {
            Self::Ring(index) => stage.rings.get(index).copied(),
            Self::Enemy(index) => state.enemies.get(index).map(|enemy| enemy.position),
        }
    }
}
