//! Flies the Daily, Endless and Swarm modes, and the test level Proving Ground, with the simulated
//! players.

use super::*;
use crate::sim::{Assists, EnemyKind};
use glam::Vec3;
use jiff::ToSpan;
use jiff::civil::{Date, date};

const FIRST_DAY: Date = date(2027, 1, 1);

fn has_a_gold_in_ten_tries(stage: &Arc<Stage>, kind: Kind) -> bool {
    (0..10).any(|seed| survey::fly(stage, kind, seed).medals()[2])
}

fn assert_the_ace_earns_gold(days: impl Iterator<Item = i32>) {
    for day in days {
        let stage = stage(&format!("daily-{}", FIRST_DAY + day.days()));
        let sim = survey::fly(&stage, Kind::Ace, 0);
        assert_eq!(sim.state().outcome, Outcome::Won, "{}", stage.title);
        assert!(sim.medals()[2] || has_a_gold_in_ten_tries(&stage, Kind::Ace), "{}", stage.title);
        assert_rings_are_clear(&stage);
    }
}

#[test]
fn the_ace_wins_a_sample_of_dailies() {
    // Testing every 14th daily course covers every landscape and every special rule of the day.
    assert_the_ace_earns_gold((0..365).step_by(14));
}

#[test]
#[ignore = "takes a minute; a normal test run flies only a sample of the days"]
fn the_ace_wins_a_year_of_dailies() {
    assert_the_ace_earns_gold(0..365);
}

#[test]
fn the_ace_reaches_gold_in_every_mode() {
    for name in crate::content::campaign::MODES.iter().map(|mode| mode.name) {
        assert!(has_a_gold_in_ten_tries(&stage(name), Kind::Ace), "{name}");
    }
}

#[test]
fn both_pilots_find_their_way_through_the_proving_ground_and_the_follower_does_not() {
    use crate::content::Feat;
    let stage = stage("proving-ground");
    let [ace, novice, follower] = Kind::ALL.map(|kind| Survey::of(&stage, kind, 5));
    assert!(ace.wins() == 5 && novice.wins() >= 3 && follower.wins() <= 1);
    assert_eq!(ace.median(|flight| flight.crashes as f32), Some(0.0));

    let mut run = Run::new(level::find("proving-ground").unwrap().into(), stage, 0)
        .logged()
        .piloted(Some(Kind::Ace));
    let mut controls = Settings::default().new_controls();
    while run.outcome() == Outcome::Running {
        run.tick(&mut controls);
    }
    let (state, stage) = (run.sim().state(), run.sim().stage());
    assert!(run.log().unwrap().commands.iter().any(|command| command.dash));
    assert!(
        state.player.feats.count(Feat::Snap) >= 3
            && state.rings_taken[stage.first_side_ring()..].contains(&true)
    );
}

#[test]
fn each_pilot_but_the_follower_goes_round_a_wall_or_through_its_gap() {
    for solid in ["kind = 'box'", "kind = 'wall', gap = [44, 30], gap_at = [90, 50]"] {
        let text = format!(
            "format = 2\nobjective = {{ time_limit = 25 }}\nrings = [{{ position = [600, 0, 40] }}]
            solids = [{{ {solid}, position = [300, 0, 0], size = [20, 400, 150] }}]"
        );
        let stage = Arc::new(level::Source::new("wall", text).build().unwrap());
        let flights = Kind::ALL.map(|kind| survey::fly(&stage, kind, 0).summary());
        assert_eq!(
            flights.map(|flight| (flight.outcome, flight.crashes.min(1))),
            [(Outcome::Won, 0), (Outcome::Won, 0), (Outcome::Lost, 1)],
            "{solid}"
        );
    }
}

#[test]
fn dailies_repeat_no_world_and_hour_in_14_days_and_no_rule_on_consecutive_days() {
    let days = Vec::from_iter((0..14).map(|day| FIRST_DAY + day.days()));
    let look = |day: &Date| {
        let stage = stage(&level::daily::name_of(*day));
        (stage.biome, stage.climate.hour)
    };
    assert_eq!(std::collections::BTreeSet::from_iter(days.iter().map(look)).len(), days.len());
    assert!(
        days.windows(2)
            .all(|pair| level::daily::rule_of(pair[0]) != level::daily::rule_of(pair[1]))
    );
}

#[test]
fn in_endless_the_goal_is_mostly_ahead_of_the_novice() {
    let off_nose = Survey::of(&stage("endless"), Kind::Novice, 10).time_off_nose();
    assert!(off_nose <= 0.25, "{off_nose}");
}

#[test]
fn no_ship_outruns_endless() {
    let stage = stage("endless");
    let assists = Settings::default().assists();
    let steering_patterns: [fn(f32) -> f32; 4] =
        [|_| 0.0, |_| 0.15, |_| -0.4, |seconds| (seconds % 2.0 - 1.0).signum()];
    for (ship, steer) in crate::content::ShipKind::ALL
        .into_iter()
        .flat_map(|ship| steering_patterns.map(|pattern| (ship, pattern)))
    {
        let mut sim = Simulation::new(stage.clone(), 0).in_ship(ship);
        while sim.state().outcome == Outcome::Running {
            let seconds = sim.state().seconds();
            assert!(seconds < 200.0, "{ship:?} has taken {} hits", sim.player().hits_taken);
            sim.step(Command {
                steer: steer(seconds),
                thrust: 1.0,
                climb: true,
                assists,
                ..Command::default()
            });
        }
    }
}

#[test]
fn endless_finds_a_ship_that_hides_in_a_corner() {
    let mut endless = Stage::clone(&stage("endless"));
    endless.start.position = Vec3::new(endless.half_size(), endless.half_size(), 0.0) * 0.75;
    let mut sim = Simulation::new(Arc::new(endless), 0);
    for _ in 0..ticks(120.0) {
        sim.step(Command::default());
    }
    assert_eq!(sim.state().outcome, Outcome::Lost);
}

/// Counts the swarmers that overlap another swarmer. Uses a sweep along X, so that the count does
/// not depend on the game's neighbour grid.
fn overlapping(sim: &Simulation) -> usize {
    let touching = 2.0 * EnemyKind::Swarmer.spec().radius;
    let mut positions: Vec<Vec3> = sim.enemies().map(|(_, enemy, _)| enemy.position).collect();
    positions.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
    let mut overlaps = vec![false; positions.len()];
    for (first, at) in positions.iter().enumerate() {
        for second in
            (first + 1..positions.len()).take_while(|&next| positions[next].x < at.x + touching)
        {
            if at.distance_squared(positions[second]) < touching * touching {
                overlaps[first] = true;
                overlaps[second] = true;
            }
        }
    }
    overlaps.into_iter().filter(|overlaps| *overlaps).count()
}

#[test]
fn in_swarm_2000_are_alive_under_one_in_a_hundred_overlap_and_none_breaks_its_leash() {
    let mut sim = Simulation::new(stage("swarm"), 0);
    let mut ace = Pilot::new(Kind::Ace, 0);
    let mut controls = Settings::default().new_controls();
    let assists = Assists { invulnerable: true, ..Assists::default() };
    for tick in 0..ticks(40.0) {
        // The simulated player fights for 20 s. Then the ship stops while the swarm closes in,
        // which is the worst case for crowding.
        ace.act(&sim, &mut controls);
        let command = if tick < ticks(20.0) { controls.command() } else { Command::default() };
        sim.step(Command { assists, ..command });

        let alive = sim.enemies().count();
        assert!(alive >= 2_000 && overlapping(&sim) * 100 < alive, "tick {tick}");
        assert!(
            sim.enemies()
                .all(|(_, enemy, spawn)| enemy.position.distance(spawn.home) <= spawn.leash)
        );
    }
    let state = sim.state();
    assert!(
        state.outcome == Outcome::Running
            && state.targets_destroyed > 20
            && state.player.hits_taken > 0
    );
}
