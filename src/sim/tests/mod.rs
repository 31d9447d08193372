//! Scenario tests and property tests of the rules. Each test builds its own small level.

mod axes_and_ground;
mod bosses;
mod crowds;
mod cutscenes;
mod dead_ends;
mod enemies;
mod feats;
mod flanking;
mod flying;
mod forks;
mod gates;
mod goals;
mod gunnery;
mod hazards;
mod height;
mod leash;
mod loss_conditions;
mod purity;
mod scoring;
mod solids;
mod tethers;
mod triggers;
mod upgrade_effects;
mod upgrades;
mod vehicles;

use super::flying::CLEARANCE;
use super::rewards::prizes;
use super::stage::{Arrival, Objective, SpawnPoint, Start};
use super::state::{enemy, shots};
use super::*;
use crate::content::ShipKind;
use crate::content::ships::ShipSpec;
use crate::slices::finish;
use glam::{Vec3, vec3};
use std::sync::Arc;

const PULL: Assists = Assists { ring_pull: true, invulnerable: false, slowed: false };
const SHIP: &ShipSpec = ShipKind::Tiltwing.spec();
const START: Vec3 = vec3(0.0, 0.0, 40.0);

/// An empty level on this ground, with the ship at `START`, facing +X.
fn stage_on(terrain: Terrain) -> Stage {
    Stage {
        title: String::new(),
        biome: Biome::Atoll,
        climate: Default::default(),
        scenery: Vec::new(),
        ceiling: terrain.highest() + 120.0,
        is_for_editing: false,
        rules: LevelRules::CLASSIC,
        terrain,
        solids: Default::default(),
        prop_cells: Default::default(),
        vehicles: Vec::new(),
        boss: None,
        ring_rides: Vec::new(),
        hazards: Vec::new(),
        triggers: Vec::new(),
        side_rings: Vec::new(),
        gates: Vec::new(),
        forks: Vec::new(),
        climb_speed: 30.0,
        sink_speed: 30.0,
        start: Start {
            ship: None,
            position: START,
            yaw: 0.0,
            weapon: WeaponKind::Bolt,
            power: 1,
            shield: 0.0,
        },
        rings: Vec::new(),
        spawns: Vec::new(),
        pickups: Vec::new(),
        objectives: only(WinCondition::Free),
        time_limit: None,
        wave_seconds: 25.0,
        medals: Medals([Some(Medals::ANY_WIN), None, None]),
        lessons: Vec::new(),
        upgrade_every: None,
        sector: None,
        challenges: Vec::new(),
    }
}

/// A list with a single objective, which has this win condition.
fn only(win: WinCondition) -> Vec<Objective> {
    vec![Objective { win, loss: None, rings: 0..0 }]
}

fn flat() -> Stage {
    stage_on(finish(Terrain::from_fn(1200.0, |_| 0.0)))
}

/// A stage whose ground is far steeper than any mission's ground.
fn crags(seed: u32) -> Stage {
    stage_on(finish(Terrain::hills(
        600.0,
        Biome::ALL[seed as usize % Biome::ALL.len()],
        seed,
        320.0,
    )))
}

impl Stage {
    fn with(mut self, kind: EnemyKind, home: Vec3, leash: f32) -> Self {
        let home = enemy::settle(kind, home, &self.terrain);
        let spawn = SpawnPoint {
            kind,
            home,
            leash,
            sight: kind.spec().sight,
            top_speed: kind.spec().top_speed,
            is_target: true,
            arrival: Arrival::Wave(1),
            respawn: None,
            pack: self.spawns.len(),
            anchor: None,
            rides: None,
            is_raider: false,
            tied_to: None,
            home_velocity: Vec3::ZERO,
        };
        let is_paired = spawn.partner(spawn.pack).is_some();
        spawn.add_to(&mut self.spawns);
        if is_paired {
            spawn.add_to(&mut self.spawns);
        }
        self
    }

    fn starting_at(self, position: Vec3) -> Self {
        Self { start: Start { position, ..self.start }, ..self }
    }

    /// Starts a flight. If the stage has a single objective, that objective gets all the rings.
    fn begin(mut self) -> Simulation {
        let rings = 0..self.first_side_ring();
        if let [only] = &mut self.objectives[..] {
            only.rings = rings;
        }
        Simulation::new(Arc::new(self), 1)
    }
}

/// Starts a flight on the level whose TOML text is `body`, after the line `format = 2`. The ground
/// is flat unless `body` sets a terrain.
fn level(body: &str) -> Simulation {
    let source = crate::level::Source::new("test", format!("format = 2\n{body}"));
    source.build().unwrap().begin()
}

/// The command to fly straight and level at this thrust.
fn cruise(sim: &Simulation, thrust: f32) -> Command {
    Command { thrust, ..hover(sim) }
}

/// Flies straight and level, and returns every event with its time in seconds.
fn fly_straight(sim: &mut Simulation, thrust: f32, seconds: f32) -> Vec<(f32, Event)> {
    events_of(sim, cruise(sim, thrust), seconds)
}

fn count(events: &[(f32, Event)], is_wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|(_, event)| is_wanted(event)).count()
}

fn feats(sim: &Simulation, feat: crate::content::Feat) -> u32 {
    sim.player().feats.count(feat)
}

/// The command to hold the ship's height with no thrust. Hits are counted but do no damage.
fn hover(sim: &Simulation) -> Command {
    let fraction = math::ramp(CLEARANCE, sim.stage().ceiling, sim.player().ship.position.z);
    let assists = Assists { invulnerable: true, ring_pull: false, slowed: false };
    Command { altitude: Some(fraction), assists, ..Command::default() }
}

/// Repeats a command for this many seconds, and calls `watch` after each tick.
fn hold(sim: &mut Simulation, command: Command, seconds: f32, mut watch: impl FnMut(&Simulation)) {
    for _ in 0..ticks(seconds) {
        sim.step(command);
        watch(sim);
    }
}

/// Repeats a command for this many seconds, and returns every event with its time in seconds.
fn events_of(sim: &mut Simulation, command: Command, seconds: f32) -> Vec<(f32, Event)> {
    let mut events = Vec::new();
    hold(sim, command, seconds, |sim| {
        events.extend(sim.events().iter().map(|event| (sim.state().tick as f32 * DT, *event)));
    });
    events
}

/// Changes the state, and then rebuilds the simulation from that state, as loading a saved flight
/// does.
fn alter(sim: &mut Simulation, change: impl FnOnce(&mut State)) {
    let mut state = sim.state().clone();
    change(&mut state);
    *sim = Simulation::restore(sim.stage().clone(), state).unwrap();
}

/// A random command, which changes twice a second.
fn random_command(seed: u64, sim: &Simulation) -> Command {
    let random = math::generator(seed, (sim.state().tick / ticks(0.5)).into());
    let cube = |fraction: f32| fraction * fraction * fraction;
    Command {
        steer: cube(random.gen_range(-1.0, 1.0)),
        thrust: random.gen_range(-0.5, 2.0),
        climb: random.gen_range(0, 3) == 0,
        fire: false,
        altitude: None,
        ..hover(sim)
    }
}

/// A proptest configuration that generates the same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}
