//! Tests the second route of a fork.

use super::*;

/// A course of 30 rings that bends to the left, with a straight second route across the bend.
fn forked(count: u32) -> Simulation {
    level(&format!(
        "objective = {{ count = {count}, in_order = true }}
        half_size = 2200
        rings = [
            {{ trail = [[100, 0, 40], [400, 0, 40], [700, 300, 40], [1100, 300, 40], [1400, 0, 40], [1900, 0, 40]], count = 30 }},
            {{ trail = [[560, -20, 40], [1240, -20, 40]], count = 8, worth = 5, fork = true }},
        ]"
    ))
}

/// Flies straight past the first green ring, and then follows the marker. Returns the number of green
/// rings that were taken.
fn try_second_route(sim: &mut Simulation) -> usize {
    while sim.state().outcome == Outcome::Running && sim.state().seconds() < 90.0 {
        let ship = &sim.player().ship;
        let is_entering = (380.0..560.0).contains(&ship.position.x) && !sim.state().rings_taken[30];
        let aim = if is_entering { sim.stage().rings[30] } else { sim.goal().unwrap() };
        let steer =
            2.0 * axes::wrap(ship.angles.yaw - axes::yaw_of((aim - ship.position).truncate()));
        sim.step(Command { steer, ..cruise(sim, 0.6) });
    }
    assert_eq!(sim.state().outcome, Outcome::Won);
    sim.state().rings_taken[30..].iter().filter(|&&is_taken| is_taken).count()
}

#[test]
fn the_marker_follows_the_second_route_and_no_gate_is_skipped() {
    let mut sim = forked(12);
    let skips = sim.stage().forks[0].skips.clone();
    assert!(skips.len() > 12 && !sim.stage().gates.iter().any(|gate| skips.contains(gate)));
    assert_eq!(try_second_route(&mut sim), 8);
    assert!(sim.state().rings_taken[skips].iter().all(|&is_taken| !is_taken));
}

#[test]
fn the_marker_keeps_to_the_course_if_the_second_route_would_miss_too_many_rings() {
    assert!(try_second_route(&mut forked(25)) < 3);
}
