//! Tests the upgrades between waves, and the differences between the ships.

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
    dive: false,
    one_touch: true,
    turn: false,
    choice: None,
    assists: Assists { ring_pull: false, invulnerable: false, slowed: false },
};

fn endless(enemies: &str) -> Simulation {
    level(&format!(
        "objective = {{ kind = 'endless', wave_seconds = 5, upgrade_every = 2 }}\nenemies = [{enemies}]"
    ))
}

fn fly_for(seconds: f32, command: Command, sim: &mut Simulation) {
    for _ in 0..ticks(seconds) {
        sim.step(command);
    }
}

fn with(upgrade: Option<Upgrade>, sim: Simulation) -> Simulation {
    let mut state = sim.state().clone();
    state.player.ship.upgrades.offer[0] = upgrade;
    let mut sim = Simulation::restore(sim.stage().clone(), state).unwrap();
    sim.step(Command { choice: Some(0), ..HOVER });
    sim
}

#[test]
fn three_different_upgrades_are_offered_after_every_second_wave_and_one_is_taken() {
    let mut sim = endless("");
    while sim.state().wave < 3 {
        assert!(!sim.player().ship.upgrades.is_offered());
        sim.step(Command { choice: Some(0), ..HOVER });
    }
    let [Some(first), Some(second), Some(third)] = sim.player().ship.upgrades.offer else {
        panic!()
    };
    assert!(first != second && second != third && first != third);
    sim.step(Command { choice: Some(3), ..HOVER });
    assert!(sim.player().ship.upgrades.is_offered());
    for index in [1, 0] {
        sim.step(Command { choice: Some(index), ..HOVER });
    }
    let upgrades = sim.player().ship.upgrades;
    assert_eq!([first, second, third].map(|upgrade| upgrades.level(upgrade)), [0, 1, 0]);
}

#[test]
fn no_upgrade_is_offered_past_its_limit_and_an_offer_is_never_empty() {
    let mut sim = endless("");
    fly_for(300.0, Command { choice: Some(0), ..HOVER }, &mut sim);
    while !sim.player().ship.upgrades.is_offered() {
        sim.step(HOVER);
    }
    assert!(sim.player().ship.upgrades.is_within_limits());
    assert_eq!(sim.player().ship.upgrades.offer, [Some(Upgrade::Overhaul), None, None]);
}

#[test]
fn each_upgrade_does_what_it_says() {
    const FIRE: Command = Command { fire: true, ..HOVER };
    let target =
        |x: i32| format!("{{ kind = 'gunship', position = [{x}, 0, 40], leash = 0, sight = 0 }}");
    let pack = "{ position = [80, 0, 40], count = 3 }".to_owned();
    let cases: [(Upgrade, String, Command, f32, Measure); 6] = [
        (Upgrade::Plating, String::new(), HOVER, 0.1, |state| state.player.ship.hull.into()),
        (Upgrade::RapidFire, String::new(), FIRE, 3.0, |state| state.player.shots_fired),
        (Upgrade::HeavyShot, target(60), FIRE, 0.7, |state| state.player.kills),
        (Upgrade::TailGun, target(-60), FIRE, 2.0, |state| state.player.kills),
        (Upgrade::Capacitor, String::new(), HOVER, 9.0, |state| {
            state.player.ship.dash.charges().into()
        }),
        (Upgrade::Shockwave, pack, HOVER, 4.0, |state| state.player.kills),
    ];
    for (upgrade, enemies, command, seconds, measure) in cases {
        let [without, with] = [None, Some(upgrade)].map(|upgrade| {
            let mut sim = with(upgrade, endless(&enemies));
            fly_for(seconds, command, &mut sim);
            measure(sim.state())
        });
        assert!(with > without, "{upgrade:?}: {with} against {without}");
    }
    for (upgrade, hull) in [(None, 1), (Some(Upgrade::Mechanic), 2), (Some(Upgrade::Overhaul), 5)] {
        let whole = endless("");
        let mut state = whole.state().clone();
        state.player.ship.hull = 1;
        let mut sim = with(upgrade, Simulation::restore(whole.stage().clone(), state).unwrap());
        fly_for(6.0, HOVER, &mut sim);
        assert_eq!(sim.player().ship.hull, hull, "{upgrade:?}");
    }
}

#[test]
fn each_other_ship_beats_the_first_at_something_and_loses_at_something() {
    let [first, others @ ..] = ShipKind::ALL.map(|ship| {
        let mut sim = level("").in_ship(ship);
        fly_for(6.0, Command { thrust: 1.0, fire: true, ..HOVER }, &mut sim);
        let speed = sim.player().ship.velocity.length();
        fly_for(1.0, Command { steer: -1.0, ..HOVER }, &mut sim);
        let state = sim.state();
        [
            speed,
            state.player.ship.angles.yaw,
            state.player.ship.hull.into(),
            state.player.shots_fired as f32,
        ]
    });
    for other in others {
        let has =
            |order| other.iter().zip(first).any(|(own, first)| own.total_cmp(&first) == order);
        assert!(has(std::cmp::Ordering::Greater) && has(std::cmp::Ordering::Less), "{other:?}");
    }
}

#[test]
fn a_level_may_say_which_ship_is_flown() {
    let ship = level("start = { ship = 'condor' }").in_ship(ShipKind::Wren).player().ship;
    assert_eq!((ship.kind, ship.hull), (ShipKind::Condor, 7));
}
