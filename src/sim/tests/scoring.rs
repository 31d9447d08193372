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
