//! Measures how well a pilot flies a level, over many seeds.

use super::{Kind, Pilot, Variant, route};
use crate::content::{Difficulty, ShipKind};
use crate::settings::Settings;
use crate::sim::DT;
use crate::sim::state::Multiplier;
use crate::sim::{Command, Event, Outcome, Simulation, Stage, Summary, ticks};
use std::sync::Arc;

/// A flight is abandoned after this many ticks. The `fly` command has the same default limit.
const MAX_TICKS: u32 = ticks(600.0);

/// A flight with constant input is abandoned when it makes no progress for this many ticks.
const STALL_TICKS: u32 = ticks(40.0);

/// The cosine of 45°. A goal that is more than 45° from the ship's heading counts as "off the
/// nose".
const OFF_NOSE_COSINE: f32 = std::f32::consts::FRAC_1_SQRT_2;

/// An enemy that chases the ship counts as a pursuer within this many metres.
const PURSUIT_RANGE: f32 = 200.0;

/// The indices of the enemies that chase the ship and are near it.
pub fn pursuers(sim: &Simulation) -> impl Iterator<Item = usize> {
    let ship = sim.player().ship.position;
    sim.enemies().filter_map(move |(index, enemy, spawn)| {
        let is_near = enemy.position.distance(ship) < PURSUIT_RANGE;
        (enemy.mode.is_hostile() && !spawn.is_raider && is_near).then_some(index)
    })
}

/// The pilot, difficulty and ship for a survey's flights.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub kind: Kind,
    pub variant: Variant,
    pub difficulty: Difficulty,
    pub ship: ShipKind,
    pub is_walking: bool,
}

impl From<Kind> for Trial {
    fn from(kind: Kind) -> Self {
        Self {
            kind,
            variant: Variant::Usual,
            difficulty: Difficulty::default(),
            ship: ShipKind::default(),
            is_walking: false,
        }
    }
}

/// Flies a stage to its end, at default settings.
#[cfg(test)]
pub fn fly(stage: &Arc<Stage>, trial: impl Into<Trial>, seed: u64) -> Simulation {
    fly_watched(stage, trial.into(), seed, |_, _| {})
}

/// Flies a stage to its end, and calls `watch` after each tick, with that tick's command.
fn fly_watched(
    stage: &Arc<Stage>,
    Trial { kind, variant, difficulty, ship, is_walking }: Trial,
    seed: u64,
    watch: impl FnMut(&Simulation, Command),
) -> Simulation {
    let sim = Simulation::new(stage.clone(), seed).at(difficulty).in_ship(ship);
    let pilot = Pilot::of_variant(kind, variant, seed);
    fly_to_end(sim, if is_walking { pilot.walking() } else { pilot }, watch)
}

/// Whether the best simulated player, with no assist, wins from the state of `sim` in one of three
/// tries.
#[cfg(test)]
pub fn is_won_from(sim: &Simulation) -> bool {
    (0..3).any(|pilot_seed| {
        let copy = Simulation::restore(sim.stage().clone(), sim.state().clone()).unwrap();
        let ended = fly_to_end(copy, Pilot::new(Kind::Ace, pilot_seed), |_, _| {});
        ended.state().outcome == Outcome::Won
    })
}

fn fly_to_end(
    mut sim: Simulation,
    mut pilot: Pilot,
    mut watch: impl FnMut(&Simulation, Command),
) -> Simulation {
    let mut controls = Settings::default().new_controls();
    while !sim.is_level_over() && sim.state().tick < MAX_TICKS {
        pilot.act(&sim, &mut controls);
        let command = controls.command();
        sim.step(command);
        watch(&sim, command);
    }
    sim
}

#[derive(Clone, Debug, Default)]
pub struct Survey {
    flights: Vec<Summary>,
    /// The numbers of flights that earned bronze, silver and gold.
    pub medals: [usize; 3],
    /// The ticks of all the flights together.
    ticks: u32,
    ticks_at_cap: u32,
    ticks_off_nose: u32,
    ticks_chased: u32,
    /// The points for leash moves in all the flights together.
    pub leash_points: u64,
    height_starts: u32,
    last_vertical: f32,
}

impl Survey {
    /// Flies the stage once with each seed from 0 to `seeds` − 1.
    pub fn of(stage: &Arc<Stage>, trial: impl Into<Trial>, seeds: u64) -> Self {
        let trial = trial.into();
        let mut survey = Self::default();
        for seed in 0..seeds {
            let sim = fly_watched(stage, trial, seed, |sim, command| survey.count(sim, command));
            survey.flights.push(sim.summary());
            for (count, earned) in survey.medals.iter_mut().zip(sim.medals()) {
                *count += usize::from(earned);
            }
        }
        survey
    }

    fn count(&mut self, sim: &Simulation, command: Command) {
        let player = sim.player();
        self.ticks += 1;
        if player.multiplier() == Multiplier::CAP {
            self.ticks_at_cap += 1;
        }
        if sim.goal().is_some_and(|goal| route::facing(&player.ship, goal) < OFF_NOSE_COSINE) {
            self.ticks_off_nose += 1;
        }
        if pursuers(sim).next().is_some() {
            self.ticks_chased += 1;
        }
        for event in sim.events() {
            if let Event::FeatDone { feat, points, .. } = *event
                && feat.is_leash_move()
            {
                self.leash_points += u64::from(points);
            }
        }
        if command.vertical() != 0.0 && command.vertical() != self.last_vertical {
            self.height_starts += 1;
        }
        self.last_vertical = command.vertical();
    }

    pub fn flights(&self) -> usize {
        self.flights.len()
    }

    pub fn wins(&self) -> usize {
        self.won().count()
    }

    /// The fraction of the time for which the score multiplier was at its maximum.
    pub fn time_at_cap(&self) -> f32 {
        self.ticks_at_cap as f32 / self.ticks.max(1) as f32
    }

    /// The fraction of the time for which the goal was more than 45° from the ship's heading.
    pub fn time_off_nose(&self) -> f32 {
        self.ticks_off_nose as f32 / self.ticks.max(1) as f32
    }

    /// The fraction of the time for which the ship had a pursuer.
    pub fn time_chased(&self) -> f32 {
        self.ticks_chased as f32 / self.ticks.max(1) as f32
    }

    /// The number of leash moves in each flight, in rising order.
    pub fn leash_moves(&self) -> Vec<u32> {
        let moves = |flight: &Summary| {
            flight
                .feats
                .iter()
                .filter(|(feat, _)| feat.is_leash_move())
                .map(|(_, count)| count)
                .sum()
        };
        let mut counts = Vec::from_iter(self.flights.iter().map(moves));
        counts.sort_unstable();
        counts
    }

    /// The scores of all the flights together.
    pub fn total_score(&self) -> u64 {
        self.flights.iter().map(|flight| u64::from(flight.score)).sum()
    }

    /// How many climbs and dives the pilot started per second.
    pub fn height_starts_per_second(&self) -> f32 {
        self.height_starts as f32 / (self.ticks.max(1) as f32 * DT)
    }

    pub fn median_seconds(&self) -> Option<f32> {
        self.median(|flight| flight.seconds)
    }

    pub fn median_score(&self) -> Option<f32> {
        self.median(|flight| flight.score as f32)
    }

    /// The median of `measure` over the flights that were won, or `None` if no flight was won.
    pub fn median(&self, measure: impl Fn(&Summary) -> f32) -> Option<f32> {
        let mut values: Vec<f32> = self.won().map(measure).collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied()
    }

    fn won(&self) -> impl Iterator<Item = &Summary> {
        self.flights.iter().filter(|flight| flight.outcome == Outcome::Won)
    }
}

/// Flies the level once for each combination of keys, and holds those keys from start to finish.
/// Returns the number of combinations that win, and the total number of combinations.
pub fn held_key_wins(stage: &Arc<Stage>) -> (usize, usize) {
    let directions = [-1.0, 0.0, 1.0]
        .into_iter()
        .flat_map(|steer| [-1.0, Command::CRUISE, 1.0].map(|thrust| (steer, thrust)));
    let commands = directions.flat_map(|(steer, thrust)| {
        [(false, false), (false, true), (true, false), (true, true)].map(|(climb, fire)| Command {
            steer,
            thrust,
            climb,
            fire,
            assists: Settings::default().assists(),
            ..Command::default()
        })
    });
    (commands.clone().filter(|&command| is_won_by(stage, command)).count(), commands.count())
}

fn is_won_by(stage: &Arc<Stage>, command: Command) -> bool {
    let mut sim = Simulation::new(stage.clone(), 0);
    let mut before = None;
    while !sim.is_level_over() && sim.state().tick < MAX_TICKS {
        if sim.state().tick.is_multiple_of(STALL_TICKS) {
            let progress = Some(sim.progress());
            if progress == before {
                return false;
            }
            before = progress;
        }
        sim.step(command);
    }
    sim.state().outcome == Outcome::Won
}
