//! Upgrades between waves, and what sets the ships apart.

use super::*;
use crate::content::Upgrade;

type Measure = fn(&State) -> u32;

const HOVER: Command = Command {
    steer: 0.0,
    thrust: 0.0,
    climb: false,
    fire: false,
    dash: false,
    altitude: Some(0.33),
    choice: None,
    assists: Assists { ring_pull: false, invulnerable: false },
};

fn endless(enemies: &str) -> World {
    level(&format!(
        "objective = {{ kind = 'endless', wave_seconds = 5, upgrade_every = 2 }}\nenemies = [{enemies}]"
    ))
}

fn fly_for(seconds: f32, command: Command, world: &mut World) {
    (0..ticks(seconds)).for_each(|_| world.step(command));
}

fn with(upgrade: Option<Upgrade>, world: World) -> World {
    let mut state = world.state().clone();
    state.ship.upgrades.offer[0] = upgrade;
    let mut world = World::restore(world.stage().clone(), state).unwrap();
    world.step(Command { choice: Some(0), ..HOVER });
    world
}

#[test]
fn three_different_upgrades_are_offered_after_every_second_wave_and_one_is_taken() {
    let mut world = endless("");
    while world.state().wave < 3 {
        assert!(!world.state().ship.upgrades.is_offered());
        world.step(Command { choice: Some(0), ..HOVER });
    }
    let [Some(first), Some(second), Some(third)] = world.state().ship.upgrades.offer else {
        panic!()
    };
    assert!(first != second && second != third && first != third);
    world.step(Command { choice: Some(3), ..HOVER });
    assert!(world.state().ship.upgrades.is_offered());
    [1, 0].into_iter().for_each(|place| world.step(Command { choice: Some(place), ..HOVER }));
    let upgrades = world.state().ship.upgrades;
    assert_eq!([first, second, third].map(|upgrade| upgrades.level(upgrade)), [0, 1, 0]);
}

#[test]
fn none_is_offered_past_its_limit_and_there_is_always_one() {
    let mut world = endless("");
    fly_for(300.0, Command { choice: Some(0), ..HOVER }, &mut world);
    while !world.state().ship.upgrades.is_offered() {
        world.step(HOVER);
    }
    assert!(world.state().ship.upgrades.is_within_limits());
    assert_eq!(world.state().ship.upgrades.offer, [Some(Upgrade::Overhaul), None, None]);
}

#[test]
fn each_upgrade_does_what_it_says() {
    const FIRE: Command = Command { fire: true, ..HOVER };
    let target =
        |x: i32| format!("{{ kind = 'gunship', position = [{x}, 0, 40], leash = 0, sight = 0 }}");
    let pack = "{ position = [80, 0, 40], count = 3 }".to_owned();
    let cases: [(Upgrade, String, Command, f32, Measure); 6] = [
        (Upgrade::Plating, String::new(), HOVER, 0.1, |state| state.ship.hull.into()),
        (Upgrade::RapidFire, String::new(), FIRE, 3.0, |state| state.shots_fired),
        (Upgrade::HeavyShot, target(60), FIRE, 0.7, |state| state.kills),
        (Upgrade::TailGun, target(-60), FIRE, 2.0, |state| state.kills),
        (Upgrade::Capacitor, String::new(), HOVER, 9.0, |state| state.ship.dash.charges().into()),
        (Upgrade::Shockwave, pack, HOVER, 4.0, |state| state.kills),
    ];
    for (upgrade, enemies, command, seconds, measure) in cases {
        let [without, with] = [None, Some(upgrade)].map(|upgrade| {
            let mut world = with(upgrade, endless(&enemies));
            fly_for(seconds, command, &mut world);
            measure(world.state())
        });
        assert!(with > without, "{upgrade:?}: {with} against {without}");
    }
    for (upgrade, hull) in [(None, 1), (Some(Upgrade::Mechanic), 2), (Some(Upgrade::Overhaul), 5)] {
        let whole = endless("");
        let mut state = whole.state().clone();
        state.ship.hull = 1;
        let mut world = with(upgrade, World::restore(whole.stage().clone(), state).unwrap());
        fly_for(6.0, HOVER, &mut world);
        assert_eq!(world.state().ship.hull, hull, "{upgrade:?}");
    }
}

#[test]
fn each_other_ship_beats_the_first_at_something_and_loses_at_something() {
    let [first, others @ ..] = ShipKind::ALL.map(|ship| {
        let mut world = level("").in_ship(ship);
        fly_for(6.0, Command { thrust: 1.0, fire: true, ..HOVER }, &mut world);
        let speed = world.state().ship.velocity.length();
        fly_for(1.0, Command { steer: -1.0, ..HOVER }, &mut world);
        let state = world.state();
        [speed, state.ship.angles.yaw, state.ship.hull.into(), state.shots_fired as f32]
    });
    for other in others {
        let has =
            |order| other.iter().zip(first).any(|(own, first)| own.total_cmp(&first) == order);
        assert!(has(std::cmp::Ordering::Greater) && has(std::cmp::Ordering::Less), "{other:?}");
    }
}

#[test]
fn a_level_may_say_which_ship_is_flown() {
    let ship = level("start = { ship = 'condor' }").in_ship(ShipKind::Wren).state().ship;
    assert_eq!((ship.kind, ship.hull), (ShipKind::Condor, 7));
}
