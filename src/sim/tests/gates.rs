//! Tests the gates of a course.

use super::*;

/// A course of 40 rings along three sides of a square. The player needs only five of the rings.
const COURSE: &str = "start.position = [-100, 0, 40]\nobjective = { in_order = true, count = 5 }
    rings = [{ trail = [[0, 0, 40], [900, 0, 40], [900, 900, 40], [0, 900, 40]], count = 40 }";

/// Moves the ship to a point, and lets one tick pass.
fn visit(sim: &mut Simulation, point: Vec3) {
    alter(sim, |state| state.player.ship.position = point);
    sim.step(Command::default());
}

#[test]
fn a_course_is_not_won_by_taking_the_quota_and_flying_to_the_finish() {
    let mut sim = level(&format!("{COURSE}]"));
    let Stage { rings, gates, .. } = Stage::clone(sim.stage());
    assert_eq!(gates, [8, 16, 24, 32]);
    for ring in [0, 1, 2, 3, 4, 5, 39] {
        visit(&mut sim, rings[ring]);
    }
    assert_eq!((sim.state().outcome, sim.state().ring_count()), (Outcome::Running, 6));

    for gate in gates {
        assert!(matches!(sim.player().goal, Some(Goal::Ring(goal)) if goal <= gate));
        visit(&mut sim, rings[gate] + Vec3::Z * (prizes::GATE_REACH - 2.0));
    }
    visit(&mut sim, rings[39]);
    assert_eq!(sim.state().outcome, Outcome::Won);
}

#[test]
fn no_gate_stands_where_a_side_route_leaves_the_course() {
    let side_route = "{ trail = [[450, -80, 40], [700, -80, 40]], count = 5, worth = 3 }";
    let sim = level(&format!("{COURSE}, {side_route}]"));
    let stage = sim.stage();
    let is_beside_route = |at: Vec3| at.y < 100.0 && (400.0..750.0).contains(&at.x);
    assert!(stage.gates.len() >= 3);
    assert!(!stage.gates.iter().any(|&gate| is_beside_route(stage.rings[gate])));
}

#[test]
fn a_run_that_was_saved_past_a_gate_that_it_never_took_is_not_sent_back() {
    let mut sim = level(&format!("{COURSE}]"));
    alter(&mut sim, |state| state.rings_taken[20] = true);
    assert_eq!(sim.state().next_gate(sim.stage()), Some(24));
}

#[test]
fn a_ship_that_has_left_the_course_is_turned_towards_its_next_ring() {
    let faces_goal = |sim: &Simulation| {
        let ship = &sim.player().ship;
        (sim.goal().unwrap() - ship.position).truncate().normalize().dot(ship.heading()) > 0.98
    };
    for presses in [false, true] {
        let mut sim = level(&format!("half_size = 2000\nstart.yaw = -130\n{COURSE}]"));
        alter(&mut sim, |state| state.player.ship.position = vec3(-420.0, 0.0, 40.0));
        let mut farthest = 0.0_f32;
        for tick in 0..ticks(20.0) {
            sim.step(Command { turn: presses && tick == 5, ..cruise(&sim, 1.0) });
            farthest = farthest.max(sim.goal().unwrap().distance(sim.player().ship.position));
            if faces_goal(&sim) {
                break;
            }
        }
        let limits = if presses { 400.0..460.0 } else { 700.0..740.0 };
        assert!(faces_goal(&sim) && limits.contains(&farthest), "{presses}: {farthest}");
    }
}
