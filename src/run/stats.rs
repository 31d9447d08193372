//! What a flight has done that the rules keep no count of.

use crate::sim::{Event, LossMargin, Simulation};
use serde::{Deserialize, Serialize};

/// A drone that falls this near a dashing ship, in metres, was rammed.
const RAM_DISTANCE: f32 = 12.0;
/// Anything less is not full thrust.
const FULL_THRUST: f32 = 0.9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FlightStats {
    pub volleys: u32,
    pub dashes: u32,
    pub pickups: u32,
    pub rams: u32,
    pub largest_snap: u32,
    pub longest_chain: u32,
    /// The ticks flown at less than full thrust.
    pub slack_ticks: u32,
    /// In a race, as it last stood.
    pub place: Option<u32>,
    /// The share of the wards' health, as it last stood.
    pub wards: Option<f32>,
    pub splits: Vec<Split>,
}

/// How a flight stood at a checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    /// The checkpoint's place among the stage's triggers.
    pub trigger: usize,
    pub tick: u32,
    pub score: u32,
}

impl FlightStats {
    /// Takes note of the last tick.
    pub fn watch(&mut self, sim: &Simulation) {
        let (state, ship) = (sim.state(), &sim.player().ship);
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
                    let (tick, score) = (state.tick, state.player.score.total());
                    self.splits.push(Split { trigger: index, tick, score });
                }
                _ => {}
            }
        }
        self.largest_snap = self.largest_snap.max(snapped);
        self.longest_chain = self.longest_chain.max(state.player.chain);
        if ship.throttle < FULL_THRUST {
            add(&mut self.slack_ticks);
        }
        match sim.standing() {
            Some(LossMargin::Place { place, .. }) => self.place = Some(place),
            Some(LossMargin::Wards(share)) => self.wards = Some(share),
            _ => {}
        }
    }
}
