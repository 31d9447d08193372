//! A recording can be verified only under the rules that it names, so they must not change unnamed.

use super::*;
use crate::sim::{Biome, RULES_VERSION};
use serde::{Deserialize, Serialize};

const REMAKE: &str = "cargo test --lib remake_rules_fixture -- --ignored";

/// How a few flights end under one version of the rules.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Fingerprint {
    rules: u32,
    checksums: Vec<String>,
}

impl Fingerprint {
    /// Flies the proving ground in each world, each time with another weapon and objective, and then a solid world.
    fn taken_now() -> Self {
        let weapons = ["bolt", "spread", "homing", "lance"];
        let objectives = [
            "\"rings\"\ncount = 12\nin_order = true",
            "\"hunt\"",
            "\"survive\"\nseconds = 25",
            "\"endless\"",
        ];
        let fly = |((biome, weapon), objective): ((Biome, &str), &str)| {
            let text = (proving_ground().text.replace("canyon", biome.name()))
                .replace("bolt", weapon)
                .replace("\"rings\"\ncount = 12\nin_order = true", objective);
            fly_to(BUSY_TICKS * 2, start(Source { text, ..proving_ground() })).summary().checksum
        };
        let flights = Biome::ALL.into_iter().zip(weapons).zip(objectives);
        let solid = fly_to(BUSY_TICKS * 2, start(fixture_level("level-2.toml"))).summary().checksum;
        Self { rules: RULES_VERSION, checksums: flights.map(fly).chain([solid]).collect() }
    }

    fn stored() -> Self {
        serde_json::from_slice(&fs::read(fixture("rules.json")).unwrap()).unwrap()
    }

    fn assert_may_follow(&self, stored: &Self) {
        assert!(
            self.rules > stored.rules || self == stored,
            "the same commands now give other flights: raise sim::RULES_VERSION above {}, then run\n{REMAKE}",
            stored.rules
        );
    }
}

#[test]
fn the_rules_do_not_change_unless_their_version_does() {
    let (now, stored) = (Fingerprint::taken_now(), Fingerprint::stored());
    now.assert_may_follow(&stored);
    assert_eq!(now.rules, stored.rules, "the rules have a new version, so run\n{REMAKE}");
}

#[test]
#[ignore = "rewrites tests/fixtures/rules.json"]
fn remake_rules_fixture() {
    let now = Fingerprint::taken_now();
    now.assert_may_follow(&Fingerprint::stored());
    fs::write(fixture("rules.json"), serde_json::to_string_pretty(&now).unwrap() + "\n").unwrap();
}
