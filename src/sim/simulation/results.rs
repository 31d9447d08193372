//! The medals and the summary of a flight.

use super::Simulation;
use crate::sim::stage::Medal;
use crate::sim::{Outcome, Summary, WinCondition};

impl Simulation {
    /// Whether the flight has earned bronze, silver and gold. A medal needs an unassisted flight
    /// that ends in a win, except that Endless mode needs no win. A flight from a checkpoint can
    /// earn only bronze.
    pub fn medals(&self) -> [bool; 3] {
        let required_outcome = if self.stage.final_objective().win == WinCondition::Endless {
            Outcome::Lost
        } else {
            Outcome::Won
        };
        let score = self.state.player.score.total();
        let earned = self.stage.medals.earned_by(score, self.state.seconds());
        std::array::from_fn(|rank| {
            earned[rank]
                && self.state.outcome == required_outcome
                && !self.state.player.is_assisted()
                && (rank == 0 || !self.state.used_checkpoint)
        })
    }

    /// The rings taken in the whole flight, including the earlier sectors of an Expedition.
    pub fn rings_taken(&self) -> u32 {
        self.state.ring_count().saturating_add(self.player().earlier_rings)
    }

    /// The number of rings in this level and in the earlier sectors of an Expedition.
    pub(super) fn rings_total(&self) -> u32 {
        self.player().earlier_rings_total.saturating_add(self.stage.rings.len() as u32)
    }

    pub fn summary(&self) -> Summary {
        let (state, player) = (self.state(), self.player());
        Summary {
            outcome: state.outcome,
            seconds: state.seconds(),
            score: player.score.total(),
            rings_taken: self.rings_taken(),
            rings_total: self.rings_total(),
            hits_taken: player.hits_taken,
            checksum: format!("{:016x}", state.checksum()),
            medal: Medal::best_of(self.medals()),
            crashes: player.crashes,
            feats: player.feats.by_feat(),
            assisted: player.was_invulnerable,
            sectors: self.sectors_finished(),
        }
    }
}
