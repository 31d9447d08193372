//! Tests that waiting earns no points, and that the no-damage assist earns no medal.

use super::*;

/// Holds Fire at an enemy that respawns. Returns the number of kills, and how many of those kills
/// earned points.
fn farm(objective: &str, more: &str) -> (usize, usize) {
    let mut sim = level(&format!(
        "objective = {{ {objective} }}\nrings = [{{ position = [0, 900, 40] }}]
        enemies = [{{ position = [200, 0, 40], leash = 0, respawn = 1 }}, {more}]"
    ));
    let command = Command { fire: true, ..hover(&sim) };
    let events = events_of(&mut sim, command, 30.0);
    let kills = |least: u32| {
        count(
            &events,
            |event| matches!(event, Event::EnemyDestroyed { points, .. } if *points >= least),
        )
    };
    (kills(0), kills(1))
}

#[test]
fn an_enemy_that_comes_back_pays_once_where_the_player_could_wait_for_it() {
    let far_target = "{ position = [-900, 0, 40], leash = 0, target = true }";
    for (objective, more) in
        [("kind = 'rings'", ""), ("kind = 'free'", ""), ("kind = 'hunt'", far_target)]
    {
        let (kills, paid) = farm(objective, more);
        assert!(kills > 5 && paid == 1, "{objective}: {paid} of {kills}");
    }
}

#[test]
fn a_hunts_target_pays_each_time_and_so_does_any_enemy_in_a_fight_for_survival() {
    for objective in
        ["kind = 'hunt', count = 7", "kind = 'survive', seconds = 20", "kind = 'endless'"]
    {
        let (kills, paid) = farm(objective, "");
        assert!(kills > 5 && paid == kills, "{objective}: {paid} of {kills}");
    }
}

#[test]
fn a_carriers_swarmers_pay_only_for_their_first_launch() {
    let mut sim = level("enemies = [{ kind = 'carrier', position = [200, 0, 40], leash = 0 }]");
    let brood = sim.stage().spawns.len() - 1;
    let command = Command { fire: true, ..hover(&sim) };
    let mut paid = 0;
    for _ in 0..ticks(150.0) {
        // Repair the carrier, to imitate a player who avoids hitting it.
        let carrier = Enemy::fresh(EnemyKind::Carrier, Vec3::ZERO, 0, 0);
        alter(&mut sim, |state| state.enemies[0].parts = carrier.parts);
        sim.step(command);
        let has_paid = |event: &&Event| matches!(event, Event::EnemyDestroyed { points: 1.., .. });
        paid += sim.events().iter().filter(has_paid).count();
    }
    assert!(sim.player().kills as usize > brood && (1..=brood).contains(&paid), "{paid}");
}

#[test]
fn a_flight_that_had_the_assist_for_one_tick_is_marked_and_earns_no_medal() {
    let summary = |is_assisted: bool| {
        let mut sim = level("objective = { kind = 'survive', seconds = 1 }");
        let assists = Assists { invulnerable: is_assisted, ..Assists::default() };
        sim.step(Command { assists, ..Command::default() });
        hold(&mut sim, Command::default(), 2.0, |_| {});
        (sim.summary().assisted, sim.summary().medal.is_some())
    };
    assert_eq!([summary(true), summary(false)], [(true, false), (false, true)]);
}

/// Flies along a line of `count` rings, and returns the multiplier after each ring and the points
/// for the first ring.
fn along_rings(count: u32, thrust: f32) -> (Vec<u32>, u32) {
    let mut sim = level(&format!(
        "half_size = 4000\nstart.position = [-3900, 6, 40]
        rings = [{{ trail = [[-3400, 0, 40], [{}, 0, 40]], count = {count} }}]",
        60 * count as i32 - 3460
    ));
    let mut multipliers = Vec::new();
    let mut first_points = None;
    let command = Command { thrust, assists: PULL, ..cruise(&sim, thrust) };
    while sim.state().outcome == Outcome::Running && sim.state().seconds() < 300.0 {
        sim.step(command);
        for event in sim.events() {
            if let Event::RingTaken { points, .. } = *event {
                first_points.get_or_insert(points);
                multipliers.push(sim.player().multiplier());
            }
        }
    }
    (multipliers, first_points.unwrap())
}

#[test]
fn a_ring_is_worth_three_times_as_much_at_top_speed_as_at_cruising_speed_or_less() {
    let points = [0.4, Command::CRUISE, 0.805, 1.0].map(|thrust| along_rings(2, thrust).1);
    assert_eq!(points, [100, 100, 200, 300]);
}

#[test]
fn the_multiplier_takes_most_of_a_short_or_a_long_level_to_build() {
    for count in [30, 60] {
        let (multipliers, _) = along_rings(count, 1.0);
        let rings_to_cap = multipliers.iter().position(|&it| it == state::Multiplier::CAP).unwrap();
        assert!(rings_to_cap as u32 * 4 >= count * 3, "{multipliers:?}");
    }
}

#[test]
fn waves_arrive_in_front_of_the_ship_and_the_marker_prefers_what_is_ahead() {
    let mut sim = level(
        "objective = { kind = 'endless', wave_seconds = 2 }
        enemies = [{ kind = 'mine', position = [-150, 0, 40], sight = 10 },
            { position = [-600, 0, 40], count = 4, leash = 2000, wave = 2 }]",
    );
    assert_eq!(sim.player().goal, Some(Goal::Enemy(0)));
    hold(&mut sim, Command::default(), 2.2, |_| {});
    let wave = Vec::from_iter(sim.enemies().skip(1).map(|(_, enemy, _)| enemy.position));
    assert!(wave.len() == 4 && wave.iter().all(|at| at.x > 200.0 && at.y.abs() < at.x / 2.0));
    assert_ne!(sim.player().goal, Some(Goal::Enemy(0)));
}
