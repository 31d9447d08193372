//! Tests crashes, scrapes, movers and shots among solids.

use super::*;
use crate::content::{Difficulty, ProjectileKind};
use crate::sim::geometry::Piece;
use crate::sim::state::shots::{Shot, ShotKind, Shots};
use proptest::prelude::*;

const WALL: &str = "solids = [{ kind = 'box', position = [300, 0, 0], size = [20, 2000, 150] }]\n";

fn is_crash(event: &Event) -> bool {
    matches!(event, Event::ShipCrashed { .. })
}

#[test]
fn a_crash_costs_one_hit_throws_the_ship_clear_and_shields_it() {
    let mut sim = level(WALL);
    let command = Command { assists: Assists::default(), ..cruise(&sim, 1.0) };
    while sim.player().hits_taken == 0 {
        sim.step(command);
        assert!(sim.state().tick < ticks(6.0));
    }
    let ship = sim.player().ship;
    assert!(ship.velocity.x < -15.0 && ship.shield > 0 && ship.hull == SHIP.hull - 1);
    let events = events_of(&mut sim, command, 1.9);
    assert_eq!(
        (count(&events, is_crash), sim.summary().crashes, sim.summary().hits_taken),
        (0, 1, 1)
    );
    assert_eq!(sim.player().last_damage, Some(DamageSource::Solid));
}

#[test]
fn a_glancing_blow_costs_speed_and_no_hit_and_a_slow_touch_costs_nothing() {
    let mut sim = level(&format!("{WALL}start = {{ position = [240, -900, 40], yaw = 76 }}"));
    let events = fly_straight(&mut sim, 1.0, 4.0);
    assert!(count(&events, |event| matches!(event, Event::ShipScraped { .. })) > 0);
    assert_eq!(sim.player().hits_taken, 0);

    let mut sim = level(&format!("{WALL}start = {{ position = [250, 0, 40] }}"));
    fly_straight(&mut sim, 0.25, 4.0);
    assert!(sim.player().hits_taken == 0 && sim.player().ship.position.x > 286.0);
}

#[test]
fn a_cliff_does_damage_unless_the_ground_is_harmless_or_the_difficulty_is_cadet() {
    let crashes = |ground_hurts: bool, difficulty| {
        let cliff = finish(Terrain::from_fn(1200.0, |at| if at.x > 300.0 { 200.0 } else { 0.0 }));
        let rules = LevelRules { harmless_ground: !ground_hurts, ..LevelRules::default() };
        let mut sim = Stage { rules, ..stage_on(cliff) }.begin().at(difficulty);
        fly_straight(&mut sim, 1.0, 5.0);
        sim.player().crashes
    };
    assert_eq!(Difficulty::ALL.map(|difficulty| crashes(true, difficulty)), [0, 1, 1]);
    assert_eq!(crashes(false, Difficulty::Ace), 0);
    assert_eq!(
        Difficulty::ALL.map(|difficulty| level("").at(difficulty).player().ship.hull),
        [8, 5, 3]
    );
}

#[test]
fn to_settle_on_water_or_on_a_roof_is_safe() {
    for (body, height) in [
        ("", 2.0),
        ("solids = [{ kind = 'box', position = [600, 0, 0], size = [1100, 200, 30] }]", 33.0),
    ] {
        let mut sim =
            level(&format!("sink_speed = 60\nstart = {{ position = [0, 0, 115] }}\n{body}"));
        hold(&mut sim, Command { thrust: 1.0, dive: true, ..Command::default() }, 8.0, |_| {});
        assert_eq!(sim.player().hits_taken, 0);
        assert!((sim.player().ship.position.z - height).abs() < 0.5);
    }
}

#[test]
fn a_dash_spends_a_charge_surges_for_a_second_and_does_not_pass_through_rock() {
    let mut sim =
        level("solids = [{ kind = 'box', position = [110, 0, 0], size = [1, 2000, 150] }]");
    assert_eq!(sim.player().ship.dash.charges(), 1);
    let command = Command { dash: true, ..cruise(&sim, 1.0) };
    let mut fastest = 0.0_f32;
    hold(&mut sim, command, 1.5, |sim| fastest = fastest.max(sim.player().ship.velocity.x));
    let ship = sim.player().ship;
    assert!((129.0..=130.0).contains(&fastest) && ship.position.x < 110.0);
    assert_eq!((ship.dash.charges(), ship.dash.is_on(), sim.player().crashes), (0, false, 1));

    sim.step(hover(&sim));
    sim.step(command);
    assert!(!sim.player().ship.dash.is_on());
}

#[test]
fn a_press_squeezes_the_ship_out_for_one_hit() {
    let mut sim = level("start = { position = [0, 0, 2] }
        solids = [{ kind = 'box', position = [0, 0, 40], size = [40, 40, 20], mover = { kind = 'slide', offset = [0, 0, -40], seconds = 1, repeats = false } }]");
    hold(&mut sim, Command::default(), 5.0, |sim| {
        assert!(sim.space().nearest_solid(sim.player().ship.position, SHIP.radius - 0.1).is_none());
    });
    assert_eq!(sim.player().hits_taken, 1);
}

#[test]
fn each_mover_is_where_its_time_puts_it() {
    let top_after = |mover: &str, seconds: f32| {
        let mut sim = level(&format!(
            "solids = [{{ kind = 'box', position = [500, 0, 0], size = [4, 4, 40], mover = {{ {mover} }} }}]"
        ));
        hold(&mut sim, Command::default(), seconds, |_| {});
        sim.space().placed[0].now.to_outer(Vec3::Z * 40.0) - Vec3::X * 500.0
    };
    for (mover, seconds, top) in [
        ("kind = 'turn', axis = 'x', seconds = 4", 1.0, vec3(0.0, -20.0, 20.0)),
        ("kind = 'swing', angle = 90, seconds = 8, pivot = [0, 0, 0]", 6.0, vec3(0.0, 40.0, 0.0)),
        ("kind = 'topple', axis = 'y', angle = 90, seconds = 2", 9.0, vec3(40.0, 0.0, 0.0)),
        ("kind = 'slide', offset = [0, 50, 0], seconds = 2, rest = 1", 2.5, vec3(0.0, 50.0, 40.0)),
        ("kind = 'slide', offset = [0, 50, 0], seconds = 2, rest = 1", 5.5, vec3(0.0, 0.0, 40.0)),
        (
            "kind = 'path', points = [[30, 0, 0], [30, 40, 0]], speed = 10",
            5.0,
            vec3(30.0, 20.0, 40.0),
        ),
    ] {
        assert!(
            top_after(mover, seconds).distance(top) < 0.05,
            "{mover}: {}",
            top_after(mover, seconds)
        );
    }
}

#[test]
fn a_wall_stops_shots_and_one_with_health_is_shot_down() {
    let fire_at = |health: &str| {
        let mut sim = level(&format!(
            "solids = [{{ kind = 'box', position = [100, 0, 0], size = [1, 60, 80] {health} }}]
            enemies = [{{ position = [200, 0, 40], leash = 0 }}]"
        ));
        let command = Command { fire: true, ..hover(&sim) };
        hold(&mut sim, command, 4.0, |_| {});
        (sim.space().placed[0].is_standing, sim.enemies().count())
    };
    assert_eq!([fire_at(""), fire_at(", health = 5")], [(true, 1), (false, 0)]);
}

#[test]
fn the_lance_does_not_pass_through_a_thin_ridge() {
    // Only the very top of the ridge is above the line of fire.
    for start in 0..12 {
        let ridge =
            finish(Terrain::from_fn(
                1200.0,
                |at| if (at.x - 120.0).abs() < 1.0 { 42.0 } else { 0.0 },
            ));
        let mut stage = stage_on(ridge).starting_at(START.with_x(start as f32 * 0.7)).with(
            EnemyKind::Chaser,
            vec3(300.0, 0.0, 40.0),
            0.0,
        );
        stage.start.weapon = WeaponKind::Lance;
        let mut sim = stage.begin();
        let command = Command { fire: true, ..hover(&sim) };
        hold(&mut sim, command, 2.0, |_| {});
        assert!(sim.player().shots_fired > 1 && sim.enemies().count() == 1);
    }
}

#[test]
fn no_amount_of_enemy_fire_takes_a_players_shot_from_the_pool() {
    let shot =
        |kind| Shot { kind, position: START, velocity: Vec3::X, range_left: 1.0, quarry: None };
    let mut shots = Shots::default();
    for _ in 0..20 {
        shots.add(shot(ShotKind::Player { weapon: WeaponKind::Bolt, power: 1 }));
    }
    for _ in 0..2 * Shots::CAPACITY {
        shots.add(shot(ShotKind::Enemy(ProjectileKind::Plasma)));
    }
    assert_eq!(shots.iter().filter(|shot| !shot.is_hostile()).count(), 20);
    assert!(shots.iter().count() <= Shots::CAPACITY);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_sweep_ends_where_small_steps_first_touch(ends in [30.0, 30.0, 4.0_f32].map(|far| prop::array::uniform3(-far..far)), radii in [0.0..12.0_f32, 1.0..12.0], is_round: bool) {
        let [from, to, tip] = ends.map(Vec3::from);
        let piece = if is_round { Piece::cone(-tip - Vec3::Z * 10.0, tip, radii) } else { Piece::bar(-tip - Vec3::Z * 10.0, tip, radii[0] + 1.0, radii[1]) };
        let gap = |fraction: f32| piece.distance(from.lerp(to, fraction)).0 - 2.0;
        prop_assume!(gap(0.0) > 0.1);
        let stepped = (0..=2000).map(|step| step as f32 / 2000.0).find(|&fraction| gap(fraction) < -0.02);
        match piece.sweep(from, to, 2.0) {
            Some((fraction, _)) => prop_assert!(gap(fraction).abs() < 0.02 && stepped.is_none_or(|stepped| fraction <= stepped)),
            None => prop_assert_eq!(stepped, None),
        }
    }
}
