//! Counts the things in a flight that the simulation does not count. Challenges need these counts.

use crate::sim::{Event, LossMargin, Simulation};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// An enemy counts as rammed if it is destroyed within this many metres of a dashing ship.
const RAM_DISTANCE: f32 = 12.0;
/// The lowest throttle that counts as full thrust.
const FULL_THRUST: f32 = 0.9;

/// A suspended run stores this struct by field name, so no field may be renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FlightStats {
    /// The number of times that the ship has fired.
    pub volleys: u32,
    pub dashes: u32,
    pub pickups: u32,
    pub rams: u32,
    /// The largest number of enemies that were snapped in one tick. An enemy is snapped when it
    /// reaches the end of its leash at speed and is stunned.
    pub largest_snap: u32,
    /// The largest number of rings that were taken in quick succession.
    pub longest_chain: u32,
    /// The ticks flown at less than full thrust.
    pub slack_ticks: u32,
    /// The ship's latest place in a race, where 1 is first.
    pub place: Option<u32>,
    /// The latest health of the wards, which are the objects that the player must protect, as a
    /// fraction of their full health.
    pub wards: Option<f32>,
    pub splits: Vec<Split>,
    /// What the flight had done towards each standing goal when the player ended it, by the id of the
    /// goal's reward. If the flight comes back from the bin, that part is not counted again.
    pub counted: BTreeMap<String, u32>,
}

/// The time and the score at which a flight passed a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// The index of the checkpoint among the stage's triggers.
    pub trigger: usize,
    pub tick: u32,
    pub score: u32,
}

impl FlightStats {
    /// Updates the counts from the simulation's latest tick.
    pub fn watch(&mut self, sim: &Simulation) {
        let state = sim.state();
        let ship = &sim.player().ship;
        let add = |count: &mut u32| *count = count.saturating_add(1);
        let mut snapped = 0;
        for event in sim.events() {
            match *event {
                Event::ShipFired { .. } => add(&mut self.volleys),
                Event::Dashed => add(&mut self.dashes),
                Event::PickupTaken { .. } => add(&mut self.pickups),
                Event::EnemySnapped { .. } => snapped += 1,
                Event::EnemyDestroyed { at, .. }
                    if ship.dash.is_on() && at.distance(ship.position) < RAM_DISTANCE =>
                {
                    add(&mut self.rams)
                }
                Event::Triggered { index, .. } if sim.stage().triggers[index].sets_checkpoint => {
                    let score = state.player.score.total();
                    self.splits.push(Split { trigger: index, tick: state.tick, score });
                }
                _ => {}
            }
        }
        self.largest_snap = self.largest_snap.max(snapped);
        self.longest_chain = self.longest_chain.max(state.player.chain);
        if ship.throttle < FULL_THRUST && !sim.is_ship_paused() {
            add(&mut self.slack_ticks);
        }
        match sim.loss_margin() {
            Some(LossMargin::Place { place, .. }) => self.place = Some(place),
            Some(LossMargin::Wards(fraction)) => self.wards = Some(fraction),
            _ => {}
        }
    }
}
