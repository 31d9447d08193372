//! Tests the offers of upgrades between waves, and the differences between the ships.

use super::*;
use crate::content::{Family, Need, Upgrade};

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
fn no_upgrade_is_offered_past_its_limit_or_without_a_use() {
    let mut sim = endless("");
    fly_for(900.0, Command { choice: Some(0), ..HOVER }, &mut sim);
    let upgrades = sim.player().ship.upgrades;
    for upgrade in Upgrade::ALL {
        // This level has no enemy and no ring, and the ship is never damaged.
        let has_use = upgrade.spec().need == Need::Nothing;
        let level = upgrade.spec().most.filter(|_| has_use).unwrap_or(0);
        assert_eq!(upgrades.level(upgrade), level, "{upgrade:?}");
    }
    assert!(!upgrades.is_offered());
    alter(&mut sim, |state| state.player.ship.hull = 1);
    fly_for(11.0, HOVER, &mut sim);
    assert!(sim.player().ship.upgrades.offer.iter().flatten().all(|&it| it == Upgrade::Overhaul));
}

#[test]
fn the_first_upgrade_in_an_offer_continues_the_ships_build() {
    let mut sim = endless("");
    alter(&mut sim, |state| state.player.ship.upgrades.set_level(Upgrade::Wake, 1));
    for _ in 0..5 {
        while !sim.player().ship.upgrades.is_offered() {
            sim.step(HOVER);
        }
        assert_eq!(sim.player().ship.upgrades.offer[0].unwrap().spec().family, Family::Dash);
        sim.step(Command { choice: Some(0), ..HOVER });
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
