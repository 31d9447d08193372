//! Tests the leash tricks that bosses are built from.

use super::*;
use crate::content::Feat;

/// A hunt whose only target is an armoured solid with these keys.
fn armoured(keys: &str, rest: &str) -> Simulation {
    level(&format!(
        "objective.kind = 'hunt'
        solids = [{{ name = 'it', health = 1, target = true, armoured = true, {keys} }}]
        {rest}"
    ))
}

fn winch() -> Simulation {
    armoured(
        "kind = 'box', position = [250, 0, 30], size = [20, 20, 20], broken_by = 'pull', \
         leash = { length = 300, reel = 30 }",
        "",
    )
}

#[test]
fn a_serpent_is_shielded_until_its_own_strike_stuns_it() {
    let mut sim = level("enemies = [{ kind = 'serpent', position = [230, 0, 50] }]");
    let fire = Command { fire: true, ..hover(&sim) };
    let full = sim.state().enemies[0].health;
    while sim.state().enemies[0].mode != EnemyMode::Snapped {
        assert!(sim.state().enemies[0].health == full && sim.state().seconds() < 6.0);
        sim.step(fire);
    }
    hold(&mut sim, fire, 5.0, |_| {});
    assert!(sim.state().enemies[0].health < full - 15 && sim.player().hits_taken == 0);
}

#[test]
fn a_reel_warns_and_then_pulls_in_a_ship_that_does_not_resist() {
    let mut sim = winch();
    let events = fly_straight(&mut sim, 0.0, 12.0);
    let time = |is_wanted: fn(&Event) -> bool| events.iter().find(|it| is_wanted(&it.1)).unwrap().0;
    let aimed = time(|event| matches!(event, Event::LeashAimed { .. }));
    assert!(time(|event| matches!(event, Event::ShipCaught)) - aimed > 1.4);
    assert_eq!((sim.player().last_damage, sim.player().held), (Some(DamageSource::Reel), None));
    assert_eq!(sim.state().outcome, Outcome::Running);
}

#[test]
fn pulling_against_a_reel_tears_it_off_and_shots_do_nothing() {
    let mut sim = winch();
    let fire = Command { fire: true, ..hover(&sim) };
    hold(&mut sim, fire, 2.5, |_| {});
    assert_eq!(sim.state().solid_damage, [0]);
    assert!(sim.goal().unwrap().x < sim.player().ship.position.x);
    let pull = Command { turn: true, ..cruise(&sim, 0.6) };
    hold(&mut sim, pull, 2.5, |_| {});
    assert_eq!((sim.state().outcome, sim.player().hits_taken), (Outcome::Won, 0));
}

#[test]
fn a_leash_with_no_reel_keeps_even_a_dashing_ship_near() {
    let mut sim = level(
        "solids = [{ kind = 'box', position = [-50, 0, 30], size = [20, 20, 20], health = 9, leash.length = 300 }]",
    );
    fly_straight(&mut sim, 1.0, 6.0);
    let dash = Command { dash: true, ..cruise(&sim, 1.0) };
    hold(&mut sim, dash, 6.0, |sim| {
        assert!(
            (290.0..302.0).contains(&sim.player().ship.position.distance(vec3(-50.0, 0.0, 40.0)))
        );
    });
}

#[test]
fn the_ships_own_leash_breaks_a_post_that_the_marker_leads_it_round() {
    let mut sim = level(
        "objective.kind = 'hunt'
        solids = [
            { kind = 'box', position = [-50, 0, 30], size = [20, 20, 20], health = 9, leash.length = 400 },
            { kind = 'pillar', position = [200, 10, 0], size = [26, 26, 150], health = 1, target = true, armoured = true, broken_by = 'wrap' },
        ]",
    );
    while sim.state().outcome == Outcome::Running {
        let ship = &sim.player().ship;
        let bearing = axes::yaw_of((sim.goal().unwrap() - ship.position).truncate());
        sim.step(Command {
            steer: 2.0 * axes::wrap(ship.angles.yaw - bearing),
            ..cruise(&sim, 0.6)
        });
        assert!(sim.state().seconds() < 15.0);
    }
    assert_eq!((feats(&sim, Feat::Wrap), sim.player().hits_taken), (1, 0));
}

#[test]
fn a_snapped_pack_drags_its_vehicle_sideways_and_the_impact_breaks_its_anchor() {
    let mut sim = armoured(
        "kind = 'box', position = [0, 40, 0], size = [20, 20, 20], broken_by = 'drag', rides = 'barge'",
        "vehicles = [{ name = 'barge', route = [[200, -100, 0], [200, -900, 0]], speed = 0 }]
        enemies = [{ kind = 'warden', position = [-100, 60, 50], leash = 150, held_by = 'it', rides = 'barge' }]",
    );
    let before = sim.space().centre_of(0);
    while sim.state().outcome == Outcome::Running {
        sim.step(cruise(&sim, 0.8));
        assert!(sim.state().seconds() < 15.0);
    }
    assert!(sim.space().centre_of(0).x - before.x > 60.0);
}

#[test]
fn an_intake_swallows_the_flankers_that_the_ship_leads_past_it() {
    for (side, outcome) in [(0, Outcome::Won), (250, Outcome::Running)] {
        let mut sim = armoured(
            &format!(
                "kind = 'box', position = [500, {side}, 60], size = [50, 50, 50], broken_by = 'lure'"
            ),
            "enemies = [{ position = [350, 0, 50], leash = 300 }]",
        );
        fly_straight(&mut sim, 0.8, 9.0);
        assert_eq!(sim.state().outcome, outcome);
    }
}

#[test]
fn a_watching_solid_faces_the_ship_and_a_trigger_sheds_it() {
    let mut sim = level(
        "solids = [{ kind = 'eye', name = 'eye', position = [100, 200, 80], size = [40, 40, 40], mover.kind = 'watch' }]
        triggers = [{ time = 3, shed = ['eye'] }]",
    );
    fly_straight(&mut sim, 1.0, 2.5);
    let to_ship = (sim.player().ship.position - sim.space().centre_of(0)).normalize();
    assert!(sim.space().placed[0].now.rotation.x_axis.dot(to_ship) > 0.999);
    let events = fly_straight(&mut sim, 1.0, 1.0);
    assert_eq!(count(&events, |event| matches!(event, Event::SolidDestroyed { points: 0, .. })), 1);
}
