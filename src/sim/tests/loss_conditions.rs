//! Tests that races, chases, escorts, defences, escapes and assaults can be won, and can be lost by
//! their loss conditions.

use super::*;
use crate::sim::stage::LossCondition;

const COURSE: &str = "rings = [{ trail = [[200, 0, 40], [900, 0, 40]], count = 8 }]\n";

/// Flies straight until the flight has an outcome, for at most a minute.
fn finish(body: &str, thrust: f32, fire: bool) -> Simulation {
    let mut sim = level(body);
    let command = Command { fire, ..cruise(&sim, thrust) };
    while sim.state().outcome == Outcome::Running && sim.state().seconds() < 60.0 {
        sim.step(command);
    }
    sim
}

fn end(sim: &Simulation) -> (Outcome, Option<LossCondition>) {
    (sim.state().outcome, sim.loss_condition_met())
}

#[test]
fn a_race_is_lost_by_a_place_too_low_and_pays_for_each_rival_beaten() {
    let race = |place: u32, speeds: [u32; 2]| {
        let rivals = speeds.map(|speed| {
            format!("{{ name = 'r', rival = '#ff0000', route = [[0, 30, 40], [900, 30, 40]], speed = {speed} }}")
        });
        let objective = format!("objective = {{ kind = 'race', place = {place} }}");
        finish(&format!("{COURSE}vehicles = [{}]\n{objective}", rivals.join(",")), 0.5, false)
    };
    assert_eq!(end(&race(1, [20, 100])), (Outcome::Lost, Some(LossCondition::Race { place: 1 })));
    let (first, second) = (race(2, [20, 20]), race(2, [20, 100]));
    assert_eq!([end(&first), end(&second)], [(Outcome::Won, None); 2]);
    assert_eq!(first.summary().score - second.summary().score, 10_000);
}

#[test]
fn a_chase_is_lost_when_the_vehicle_reaches_the_end_of_its_route() {
    let body = "vehicles = [{ name = 'van', route = [[200, 0, 40], [1100, 0, 40]], speed = 95, lead = 150 }]
        solids = [{ kind = 'box', rides = 'van', position = [0, 0, -10], size = [20, 20, 20], health = 9, target = true }]
        objective = { kind = 'chase', vehicle = 'van' }";
    assert_eq!(end(&finish(body, 0.5, false)), (Outcome::Lost, Some(LossCondition::Getaway(0))));
    assert_eq!(end(&finish(body, 0.5, true)), (Outcome::Won, None));
}

#[test]
fn raiders_bring_a_ward_down_unless_they_are_shot_first() {
    let ward = "kind = 'box', size = [30, 30, 30], health = 3, ward = true";
    let raider =
        "enemies = [{ kind = 'gunship', position = [300, 0, 40], leash = 0, raids = true }]";
    let defence = format!(
        "solids = [{{ {ward}, position = [300, 120, 0] }}]\n{raider}
        objective = {{ kind = 'defence', seconds = 30 }}"
    );
    let escort = format!(
        "solids = [{{ {ward}, position = [0, 0, 0], rides = 'van' }}]\n{raider}
        vehicles = [{{ name = 'van', route = [[250, 120, 0], [400, 120, 0]], speed = 5 }}]
        objective = {{ kind = 'escort', vehicle = 'van' }}"
    );
    for body in [defence, escort] {
        assert_eq!(
            end(&finish(&body, 0.0, false)),
            (Outcome::Lost, Some(LossCondition::Wards)),
            "{body}"
        );
        let won = finish(&body, 0.0, true);
        assert_eq!(end(&won), (Outcome::Won, None), "{body}");
        assert!((29.9..31.0).contains(&won.state().seconds()), "{body}");
    }
}

#[test]
fn a_pursuer_hurts_only_a_ship_that_it_has_passed() {
    let body = format!(
        "{COURSE}vehicles = [{{ name = 'wall', route = [[-150, 0, 0], [1100, 0, 0]], speed = 70 }}]
        objective = {{ kind = 'escape', vehicle = 'wall' }}"
    );
    let hits = |thrust| finish(&body, thrust, false).player().hits_taken;
    assert!(hits(1.0) == 0 && hits(0.1) > 2);
}

#[test]
fn an_assaults_clock_starts_with_it() {
    let body = "solids = [{ kind = 'box', position = [380, 0, 0], size = [9, 40, 80], health = 3, target = true }]
        objectives = [{ kind = 'survive', seconds = 2 }, { kind = 'assault', seconds = 4 }]";
    let lost = finish(body, 0.2, false);
    assert_eq!(end(&lost), (Outcome::Lost, Some(LossCondition::Deadline(4.0))));
    assert!((lost.state().seconds() - 6.0).abs() < 0.1);
    assert_eq!(end(&finish(body, 0.2, true)), (Outcome::Won, None));
}
