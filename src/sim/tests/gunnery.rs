//! Tests the weapons and the pool of shots.

use super::*;
use crate::content::MAX_POWER;
use EnemyKind::{Chaser, Gunship, Swarmer};
use WeaponKind::{Bolt, Homing, Lance, Spread};
use shots::{Shot, Shots};

/// A shooting range: a ship with this weapon, and enemies that cannot move, each at an offset from
/// the ship.
fn range(weapon: WeaponKind, power: u8, targets: &[(EnemyKind, Vec3)]) -> Simulation {
    let stage = Stage { start: Start { weapon, power, ..flat().start }, ..flat() };
    targets
        .iter()
        .fold(stage, |stage, (kind, offset)| stage.with(*kind, START + *offset, 0.0))
        .begin()
}

fn one_volley(mut sim: Simulation) -> Simulation {
    let parked = hover(&sim);
    sim.step(Command { fire: true, ..parked });
    hold(&mut sim, parked, 3.0, |_| {});
    sim
}

#[test]
fn the_first_weapon_is_a_straight_red_bolt_of_damage_1_every_fifth_of_a_second() {
    let mut sim = flat().begin();
    let firing = Command { fire: true, ..hover(&sim) };
    let events = events_of(&mut sim, firing, 2.0);
    assert_eq!(events.len(), 10);
    assert!(events.iter().all(|(_, event)| *event == Event::ShipFired { weapon: Bolt }));
    assert!(events.windows(2).all(|pair| (pair[1].0 - pair[0].0 - 0.2).abs() < 1e-4));
    assert!(
        sim.state().shots.iter().all(|shot| shot.velocity.normalize().abs_diff_eq(Vec3::X, 1e-6))
    );

    let [_, red, green, blue] = Bolt.at_power(1).colour.to_be_bytes();
    assert!(red == 255 && green < 80 && blue < 80);
    let sim = one_volley(range(Bolt, 1, &[(Gunship, Vec3::X * 150.0)]));
    assert_eq!(sim.state().enemies[0].health, Gunship.spec().health - 1);
}

#[test]
fn every_weapon_follows_its_row_and_each_power_level_is_stronger() {
    for kind in WeaponKind::ALL {
        let mut weaker = 0.0;
        for power in 1..=MAX_POWER {
            let row = kind.at_power(power);
            let mut sim = range(kind, power, &[]);
            let firing = Command { fire: true, ..hover(&sim) };
            hold(&mut sim, firing, ticks(row.interval) as f32 * DT * 4.0, |_| {});
            assert_eq!(sim.player().shots_fired, 4 * u32::from(row.volley));
            let is_as_listed = |shot: &Shot| (shot.velocity.length() - row.speed).abs() < 0.1;
            assert!(sim.state().shots.iter().all(is_as_listed));
            let damage_per_second = f32::from(row.damage * row.volley) / row.interval;
            assert!(damage_per_second > weaker, "{kind:?} {power}");
            weaker = damage_per_second;
        }
    }
}

#[test]
fn spread_hits_a_row_abreast_and_a_bolt_only_its_middle() {
    let row = [-12.0, 0.0, 12.0].map(|y| (Swarmer, vec3(150.0, y, 0.0)));
    assert_eq!(
        [Bolt, Spread].map(|kind| one_volley(range(kind, 1, &row)).enemies().count()),
        [2, 0]
    );
}

#[test]
fn homing_finds_an_enemy_well_off_the_nose() {
    let aside = [(Chaser, vec3(200.0, 100.0, 40.0))];
    assert_eq!(
        [Bolt, Homing].map(|kind| one_volley(range(kind, 1, &aside)).enemies().count()),
        [1, 0]
    );
}

#[test]
fn a_lance_pierces_a_line_of_enemies_and_damages_each_once() {
    let file = [60.0, 103.0, 141.0, 200.0].map(|x| (Gunship, Vec3::X * x));
    let healths = |kind: WeaponKind| -> Vec<u8> {
        one_volley(range(kind, 1, &file)).state().enemies.iter().map(|enemy| enemy.health).collect()
    };
    assert_eq!(healths(Lance), [2, 2, 2, 2]);
    assert_eq!(healths(Bolt), [4, 5, 5, 5]);
}

#[test]
fn the_aim_assist_corrects_height_but_not_bearing() {
    let survivors =
        |offset: Vec3| one_volley(range(Bolt, 1, &[(Swarmer, offset)])).enemies().count();
    assert_eq!([vec3(150.0, 0.0, 40.0), vec3(150.0, 0.0, -30.0)].map(survivors), [0, 0]);
    assert_eq!(survivors(vec3(150.0, 40.0, 0.0)), 1);
}

#[test]
fn the_fastest_shot_cannot_pass_through_the_smallest_enemy() {
    let rows = WeaponKind::ALL.map(|kind| kind.at_power(MAX_POWER).speed);
    assert!(rows.iter().all(|speed| *speed <= Lance.at_power(MAX_POWER).speed));
    assert!(EnemyKind::ALL.iter().all(|kind| kind.spec().radius >= Swarmer.spec().radius));
    // Place the target at every half metre, over the distance that the shot flies in two ticks.
    for step in 0..60 {
        let target = [(Swarmer, Vec3::X * (100.0 + step as f32 / 2.0))];
        assert_eq!(one_volley(range(Lance, MAX_POWER, &target)).enemies().count(), 0, "{step}");
    }
}

#[test]
fn a_shot_returns_to_the_pool_when_it_hits_runs_out_of_range_or_leaves_the_arena() {
    let seconds_live = |mut sim: Simulation| {
        let parked = hover(&sim);
        sim.step(Command { fire: true, ..parked });
        while sim.state().shots.iter().count() > 0 {
            sim.step(parked);
        }
        sim.state().seconds()
    };
    let bolt = Bolt.at_power(1);
    let cases = [
        (range(Bolt, 1, &[(Gunship, Vec3::X * 110.0)]), 100.0),
        (range(Bolt, 1, &[]), bolt.range),
        (flat().starting_at(vec3(1000.0, 0.0, 40.0)).begin(), 200.0),
    ];
    for (sim, metres) in cases {
        assert!((seconds_live(sim) - metres / bolt.speed).abs() < 0.04, "{metres}");
    }
}

#[test]
fn a_full_pool_reuses_its_oldest_shot() {
    let mut sim = flat().begin();
    sim.step(Command { fire: true, ..hover(&sim) });
    let shot = *sim.state().shots.iter().next().unwrap();
    let mut pool = Shots::default();
    for number in 0..=Shots::MAX_PLAYER_SHOTS {
        pool.add(Shot { range_left: number as f32, ..shot });
    }
    assert!(pool.iter().map(|shot| shot.range_left as usize).eq(1..=Shots::MAX_PLAYER_SHOTS));
}

#[test]
fn after_ten_minutes_of_firing_the_pool_has_not_grown() {
    let mut sim = range(Spread, MAX_POWER, &[]);
    let capacity = sim.state().shots.0.capacity();
    let command = Command { fire: true, ..hover(&sim) };
    hold(&mut sim, command, 600.0, |sim| assert_eq!(sim.state().shots.0.capacity(), capacity));
    assert_eq!((capacity, sim.player().shots_fired), (Shots::CAPACITY, 14_000));
}
