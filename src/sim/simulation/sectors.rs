//! Passing from one sector of an Expedition into the next.

use super::Simulation;
use crate::content::expedition::SectorKind;
use crate::sim::objectives::goal;
use crate::sim::step::GRACE_TICKS;
use crate::sim::{Outcome, Player, Ship, Stage};
use glam::Vec3;
use std::sync::Arc;

impl Simulation {
    /// The kind of sector that the ship has left this sector for. The caller must then build that
    /// sector, and continue with `in_next_sector`.
    pub fn exit_taken(&self) -> Option<SectorKind> {
        let Self { stage, state, .. } = self;
        let is_done = self.has_finished_objectives() && state.outcome == Outcome::Running;
        let exits = &stage.sector.as_ref().filter(|_| is_done)?.exits;
        let gate = stage.final_objective().rings.clone().find(|&ring| state.rings_taken[ring]);
        gate.and_then(|ring| stage.exit_at(ring)).or(exits.first().copied())
    }

    /// The gates that the player must choose between now, each with its position.
    pub fn exits(&self) -> impl Iterator<Item = (SectorKind, Vec3)> {
        let rings = self.stage.objective(self.state.objective_index).rings.clone();
        let rings = if self.stage.sector.is_some() { rings } else { 0..0 };
        rings.filter_map(|ring| Some((self.stage.exit_at(ring)?, self.stage.rings[ring])))
    }

    /// Whether nothing is left to do in this level or sector.
    pub fn is_level_over(&self) -> bool {
        self.state.outcome != Outcome::Running || self.has_finished_objectives()
    }

    /// In an Expedition, the number of sectors that the player has finished.
    pub fn sectors_finished(&self) -> Option<u8> {
        let before = self.stage.sector.as_ref()?.before.len();
        Some(before as u8 + u8::from(self.has_finished_objectives()))
    }

    /// The number of the current sector, from 1. Any other level is its own first sector.
    pub fn sector_number(&self) -> usize {
        self.stage.sector.as_ref().map_or(0, |sector| sector.before.len()) + 1
    }

    /// Continues the flight at the start of `stage`. The ship keeps its hull, weapon, upgrades and
    /// speed, and the player keeps the score.
    pub fn in_next_sector(&self, stage: Arc<Stage>) -> Self {
        let mut next = Self::new(stage, self.state.seed);
        let (old, arrival) = (self.player(), next.player().ship);
        let mut player = Player {
            ship: Ship {
                position: arrival.position,
                angles: arrival.angles,
                velocity: arrival.heading().extend(0.0) * old.ship.velocity.length(),
                turn_rate: 0.0,
                shield: GRACE_TICKS,
                heat: 0,
                has_left_trail: false,
                u_turn: None,
                ..old.ship
            },
            goal: None,
            last_ring: None,
            held: None,
            earlier_rings: self.rings_taken(),
            earlier_rings_total: self.rings_total(),
            has_lost_race: false,
            ..old.clone()
        };
        player.feats.ring_ahead = None;
        player.feats.passing = None;
        player.ship.dash.ticks_left = 0;
        player.ship.repair(next.stage.sector.as_ref().map_or(0, |sector| sector.repair));
        let upgrades = &mut player.ship.upgrades;
        upgrades.effects.wake = None;
        upgrades.is_earned = !old.has_lost_race
            && self.stage.sector.as_ref().is_some_and(|it| it.kind.spec().earns_upgrade);

        let (state, tick) = (&mut next.state, self.state.tick);
        state.player = player;
        state.tick = tick;
        state.ticks_played = tick;
        state.objective_start_tick = tick;
        state.clock_start_tick = tick;
        state.player.goal = goal::choose(state, &next.stage);
        next.update_placements();
        next
    }

    fn has_finished_objectives(&self) -> bool {
        self.state.objective_index >= self.stage.objectives.len()
    }
}
