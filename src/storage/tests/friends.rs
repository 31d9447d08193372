//! Tests the tables of friends, the size of a dare, and the ace's ghosts.

use super::*;
use crate::content::campaign::MISSIONS;
use crate::level::code;
use crate::pilot;
use crate::settings::Settings;
use crate::sim::{Measure, RULES_VERSION};
use glam::Vec3;
use proptest::prelude::*;

/// The address of a typical site.
const SITE: &str = "https://example.github.io/tiltwing/";

/// The ace's recording of a mission, and the ship's true position at every tick.
fn flown_by_ace(mission: &str) -> (Recording, Vec<Vec3>) {
    let mut run = start(level::find(mission).unwrap()).piloted(Some(pilot::Kind::Ace));
    let mut controls = Settings::default().new_controls();
    let mut path = vec![run.sim().player().ship.position];
    while run.outcome() == Outcome::Running {
        run.tick(&mut controls);
        path.push(run.sim().player().ship.position);
    }
    (Recording::of(&run).unwrap(), path)
}

#[test]
fn a_dare_is_short_and_its_ghost_stays_within_two_metres_of_the_flight() {
    for mission in MISSIONS {
        let (recording, path) = flown_by_ace(mission);
        let flight =
            LightGhost { pilot: pilot("Alexandra"), ..recording.to_light_ghost().unwrap() };
        let link = code::link(SITE, &code::write(&recording.level, &Dare::of(flight)).unwrap());
        let ghost = code::read(&link).unwrap().unwrap().dare.flights.remove(0);
        let error =
            |(tick, &at): (usize, &Vec3)| ghost.pose_at(tick as f32).unwrap().0.distance(at);
        let worst = path.iter().enumerate().map(error).fold(0.0, f32::max);
        println!("{mission}: {} s, {} letters, {worst} m", ghost.seconds(), link.len());
        assert!(worst <= 2.0, "{mission}: {worst} m");
        assert!(
            link.len() as f32 <= 800.0 * (ghost.seconds() / 90.0).max(1.0),
            "{mission}: {link}"
        );
    }
}

#[test]
fn every_mission_has_a_current_ghost_of_the_ace() {
    for mission in MISSIONS {
        let ghost = level::ace_ghost(&level::find(mission).unwrap());
        assert!(
            ghost.is_some_and(|it| it.rules == RULES_VERSION
                && it.path.is_some()
                && !it.is_assisted),
            "{mission}: run `cargo test --lib remake_ace_ghosts -- --ignored`"
        );
    }
}

#[test]
#[ignore = "it rewrites assets/ace-ghosts.txt"]
fn remake_ace_ghosts() {
    let line = |mission: &str| {
        let (recording, _) = flown_by_ace(mission);
        let dare = Dare::of(recording.to_light_ghost().expect(mission));
        let code = code::write(&recording.level, &dare).unwrap();
        println!("{mission}: {} s, {} letters", recording.summary.seconds, code.len());
        format!("{mission} {code}\n")
    };
    let lines = String::from_iter(MISSIONS.iter().map(|mission| line(mission)));
    fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/ace-ghosts.txt"), lines).unwrap();
}

#[test]
fn each_name_keeps_its_best_and_an_assist_or_earlier_rules_come_last() {
    let mut store = Store::open(None);
    let level = Arc::new(proving_ground());
    let flight =
        |name, score| LightGhost { pilot: pilot(name), rules: RULES_VERSION, ..friend(score) };
    let assisted = LightGhost { is_assisted: true, ..flight("Bo", 900) };
    for flight in [
        flight("Kit", 200),
        flight("KIT", 300),
        flight("Kit", 100),
        assisted,
        friend(9000),
        flight("Al", 250),
    ] {
        store.receive_dare(level.clone(), Dare::of(flight), false);
    }
    let table = saved(&mut store, &level).friends;
    let rows =
        Vec::from_iter(table.rows().iter().map(|it| (it.flight.pilot.as_str(), it.flight.score)));
    assert_eq!(rows, [("KIT", 300), ("Al", 250), ("", 9000), ("Bo", 900)]);
}

#[test]
fn an_old_time_still_compares_in_a_level_that_is_judged_by_time() {
    let old = friend(9000);
    let slower = LightGhost { rules: RULES_VERSION, ticks: old.ticks + 1, ..friend(100) };
    assert!(slower.merit(Measure::Score) > old.merit(Measure::Score));
    assert!(slower.merit(Measure::Time) < old.merit(Measure::Time));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_table_is_the_same_in_whatever_order_its_rows_arrive(
        results in prop::collection::vec((0..60_u8, 0..4_u32, any::<[bool; 3]>()), 0..150),
    ) {
        let path = friend(0).path;
        let rows = Vec::from_iter(results.into_iter().map(|(name, score, [is_assisted, has_path, is_upper])| {
            let pilot = pilot(&format!("{}{name}", if is_upper { 'P' } else { 'p' }));
            let path = path.clone().filter(|_| has_path);
            FriendGhost::from(LightGhost { pilot, score, is_assisted, path, rules: RULES_VERSION, ..LightGhost::default() })
        }));
        let [mut forward, mut backward] = [(); 2].map(|()| FriendTable::default());
        rows.iter().for_each(|row| forward.enter(row.clone()));
        rows.iter().rev().chain(&rows).for_each(|row| backward.enter(row.clone()));
        prop_assert_eq!(forward, backward);
    }
}
