//! Decides whether a flight has met its level's challenges.

use super::stats::FlightStats;
use crate::content::{Challenge, MOST_CHALLENGES};
use crate::sim::{Outcome, Simulation, ticks};

/// The "Flat out" challenge asks for full thrust throughout a flight. It allows this many ticks at
/// less thrust, for the start of the flight and for small mistakes.
const SLACK_TICKS: u32 = ticks(3.0);

/// Returns whether the flight has met each of the level's challenges. A challenge counts only in a
/// win that used no checkpoint and no assist (invulnerability or a lower game speed).
pub fn met(sim: &Simulation, stats: &FlightStats) -> [bool; MOST_CHALLENGES] {
    let state = sim.state();
    let is_eligible =
        state.outcome == Outcome::Won && !state.used_checkpoint && !state.player.is_assisted();
    let challenges = &sim.stage().challenges;
    std::array::from_fn(|index| {
        is_eligible && challenges.get(index).is_some_and(|&challenge| is_met(challenge, sim, stats))
    })
}

/// The status of a challenge (an optional goal that earns a star) during a flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// The flight has done what the challenge asks, and now only needs to win.
    Met,
    /// This flight can no longer meet the challenge.
    Lost,
}

/// Returns the status of each of the level's challenges, in a flight that is still running.
pub fn standings(sim: &Simulation, stats: &FlightStats) -> [Standing; MOST_CHALLENGES] {
    let state = sim.state();
    let is_eligible = !state.used_checkpoint && !state.player.is_assisted();
    std::array::from_fn(|index| {
        let Some(&challenge) = sim.stage().challenges.get(index) else { return Standing::Open };
        let holds = is_met(challenge, sim, stats);
        match challenge {
            _ if !is_eligible => Standing::Lost,
            Challenge::First => Standing::Open,
            Challenge::Wards(_) if holds || stats.wards.is_none() => Standing::Open,
            Challenge::Wards(_) => Standing::Lost,
            // A challenge with a count, such as kills, is met once the count is reached. Any other
            // challenge, such as not firing, stays open until the player breaks its condition.
            _ => match (tally(challenge, sim, stats).is_some(), holds) {
                (true, true) => Standing::Met,
                (false, false) => Standing::Lost,
                _ => Standing::Open,
            },
        }
    })
}

/// Returns the count so far and the required count, for a challenge that counts something. Returns
/// `None` for any other challenge.
pub fn tally(challenge: Challenge, sim: &Simulation, stats: &FlightStats) -> Option<(u32, u32)> {
    let state = sim.state();
    Some(match challenge {
        Challenge::SideRings(wanted) => {
            let side = &state.rings_taken[sim.stage().first_side_ring()..];
            (side.iter().filter(|&&taken| taken).count() as u32, wanted)
        }
        Challenge::Chain(wanted) => (stats.longest_chain, wanted),
        Challenge::Feat(feat, wanted) => (state.player.feats.count(feat), wanted),
        Challenge::Pack(wanted) => (stats.largest_snap, wanted),
        Challenge::Kills(wanted) => (state.player.kills, wanted),
        Challenge::Rams(wanted) => (stats.rams, wanted),
        Challenge::Wards(wanted) => ((stats.wards.unwrap_or(0.0) * 100.0).round() as u32, wanted),
        _ => return None,
    })
}

fn is_met(challenge: Challenge, sim: &Simulation, stats: &FlightStats) -> bool {
    let state = sim.state();
    match challenge {
        Challenge::Time(seconds) => state.seconds() < seconds as f32,
        Challenge::NoHits => state.player.hits_taken == 0,
        Challenge::NoShots => stats.volleys == 0,
        Challenge::NoDash => stats.dashes == 0,
        Challenge::NoPickups => stats.pickups == 0,
        Challenge::FlatOut => stats.slack_ticks <= SLACK_TICKS,
        Challenge::First => stats.place == Some(1),
        Challenge::Ship(ship) => state.player.ship.kind == ship,
        _ => tally(challenge, sim, stats).is_some_and(|(count, wanted)| count >= wanted),
    }
}
