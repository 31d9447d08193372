//! Checks that the rules do not change while their version stays the same.
//!
//! A recording names the version of its rules. If the same version gave another flight, an honest
//! recording would fail its verification.

use super::*;
use crate::sim::{Biome, EnemyMode, RULES_VERSION};
use serde::{Deserialize, Serialize};

/// The `RULES_VERSION` of the latest release. Raise this to `RULES_VERSION` at every release.
const RELEASED_RULES_VERSION: u32 = 2;

const REMAKE_COMMAND: &str = "cargo test --lib remake_rules_fixture -- --ignored";
const FLIGHT_TICKS: u32 = BUSY_TICKS * 2;

/// A level with thousands of enemies, of which the distant ones rest. The ship flies into the
/// crowd and through a wall of swarming enemies, so that enemies wake, chase and are shot.
const CROWD_LEVEL: &str = "
    format = 2
    half_size = 3000
    start.position = [-1700, 0, 90]
    rings = [{ position = [2800, 0, 90] }]
    enemies = [
        { position = [0, 0, 90], count = 2000, spread = 1400 },
        { kind = 'interceptor', position = [0, 0, 130], count = 600, spread = 1400 },
        { kind = 'swarmer', position = [-900, 0, 90], count = 400, spread = 60 },
        { kind = 'swarmer', position = [-1100, 0, 90], count = 200, formation = 'wall', leash = 14 },
        { kind = 'swarmer', position = [2000, 0, 90], count = 200, formation = 'wall', leash = 14 },
    ]";

/// The checksums of the final states of a few flights, under one version of the rules.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Fingerprint {
    rules: u32,
    checksums: Vec<String>,
}

impl Fingerprint {
    fn compute() -> Self {
        let mut runs = proving_ground_flights();
        runs.push(fly_to(FLIGHT_TICKS, start(fixture_level("level-2.toml"))));
        runs.push(crowd_flight());
        // A recording of an Expedition holds only its first sector, so the generator is part of the rules.
        runs.push(explore(weekly_expedition(), |sim| sim.sector_number() == 3));
        let checksums = runs.iter().map(|run| run.summary().checksum).collect();
        Self { rules: RULES_VERSION, checksums }
    }

    fn stored() -> Self {
        serde_json::from_slice(&fs::read(fixture("rules.json")).unwrap()).unwrap()
    }

    /// Whether these checksums may replace the stored checksums. The checksums may change only for
    /// a version of the rules that has not been released yet.
    fn may_replace(&self, stored: &Self, released_version: u32) -> bool {
        self.rules > released_version || self == stored
    }

    fn assert_may_replace(&self, stored: &Self) {
        assert!(
            self.may_replace(stored, RELEASED_RULES_VERSION),
            "the same commands now give other flights than in the released rules: raise \
             sim::RULES_VERSION above {RELEASED_RULES_VERSION}, then run\n{REMAKE_COMMAND}"
        );
    }
}

/// Flies the test level `proving_ground` in four landscapes, each time with another weapon and
/// objective.
fn proving_ground_flights() -> Vec<Run> {
    const RINGS: &str = "\"rings\"\ncount = 12\nin_order = true";
    let weapons = ["bolt", "spread", "homing", "lance"];
    let objectives = [RINGS, "\"hunt\"", "\"survive\"\nseconds = 25", "\"endless\""];
    let mut runs = Vec::new();
    for ((biome, weapon), objective) in Biome::ALL.into_iter().zip(weapons).zip(objectives) {
        let text = proving_ground().text.replace("canyon", biome.name());
        let text = text.replace("bolt", weapon).replace(RINGS, objective);
        runs.push(fly_to(FLIGHT_TICKS, start(Source { text, ..proving_ground() })));
    }
    runs
}

/// Flies into a crowd, and checks that the flight has resting, woken and destroyed enemies.
fn crowd_flight() -> Run {
    let run = fly_to(1, start(Source::new("crowd", CROWD_LEVEL)));
    let at_start = run.sim().state().enemies.clone();
    let run = fly_to(2, run);
    let after_one_tick = run.sim().state().enemies.clone();
    let run = fly_to(BUSY_TICKS, run);
    let at_end = &run.sim().state().enemies;

    let mut still_resting = 0;
    let mut woken = 0;
    for (index, enemy) in at_start.iter().enumerate() {
        let was_resting =
            enemy.mode == EnemyMode::Patrolling && after_one_tick[index].position == enemy.position;
        if was_resting && at_end[index].position == enemy.position {
            still_resting += 1;
        } else if was_resting {
            woken += 1;
        }
    }
    assert!(still_resting > 500 && woken > 500, "{still_resting} rest and {woken} have woken");
    assert!(run.sim().player().kills > 0);
    run
}

#[test]
fn the_same_commands_give_the_flights_of_the_stored_fingerprint() {
    let now = Fingerprint::compute();
    let stored = Fingerprint::stored();
    now.assert_may_replace(&stored);
    assert_eq!(
        now, stored,
        "the flights have changed. Rules {RULES_VERSION} are not released, so if the change is \
         intended, run\n{REMAKE_COMMAND}"
    );
}

#[test]
fn only_the_fingerprint_of_unreleased_rules_may_change() {
    let fingerprint =
        |rules, checksum: &str| Fingerprint { rules, checksums: vec![checksum.into()] };
    let stored = fingerprint(3, "a");
    assert!(fingerprint(3, "b").may_replace(&stored, 2));
    assert!(!fingerprint(3, "b").may_replace(&stored, 3));
    assert!(fingerprint(3, "a").may_replace(&stored, 3));
    assert!(fingerprint(4, "b").may_replace(&stored, 3));
}

#[test]
#[ignore = "rewrites tests/fixtures/rules.json"]
fn remake_rules_fixture() {
    let now = Fingerprint::compute();
    now.assert_may_replace(&Fingerprint::stored());
    fs::write(fixture("rules.json"), serde_json::to_string_pretty(&now).unwrap() + "\n").unwrap();
}
