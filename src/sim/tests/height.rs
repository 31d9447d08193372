//! Tests the glide, the dive, the pull to a ring's height and the U-turn.

use super::*;

const RESTING: Command = Command {
    steer: 0.0,
    thrust: Command::CRUISE,
    climb: false,
    dive: false,
    one_touch: false,
    turn: false,
    fire: false,
    dash: false,
    altitude: None,
    choice: None,
    assists: PULL,
};

/// A level with a trail of rings 40 m up, along +X from the start.
fn on_trail(more: &str) -> Simulation {
    level(&format!(
        "half_size = 2000\nceiling = 300\nstart.position = [0, 0, 40]
        objective = {{ in_order = true, count = 1 }}
        rings = [{{ trail = [[100, 0, 40], [1500, 0, 40]], count = 21 }}, {more}]"
    ))
}

#[test]
fn a_resting_thumb_glides_and_a_dive_or_the_one_touch_rule_sinks_at_the_full_rate() {
    let sink_after_two_seconds = |command: Command| {
        let mut sim = level("ceiling = 300\nstart.position = [0, 0, 250]");
        hold(&mut sim, command, 2.0, |_| {});
        -sim.player().ship.velocity.z
    };
    assert!((1.0..=5.0).contains(&sink_after_two_seconds(RESTING)));
    assert!(sink_after_two_seconds(Command { dive: true, ..RESTING }) > 23.0);
    assert!(sink_after_two_seconds(Command { one_touch: true, ..RESTING }) > 23.0);
}

#[test]
fn the_pull_alone_follows_a_trail_that_rises_and_falls() {
    let mut sim = level(
        "start.position = [0, 0, 40]\nobjective.in_order = true
        rings = [{ trail = [[100, 0, 40], [400, 0, 100], [700, 0, 45], [1000, 0, 90]], count = 14 }]",
    );
    hold(&mut sim, RESTING, 22.0, |_| {});
    assert_eq!(sim.state().outcome, Outcome::Won);
}

#[test]
fn the_pull_lets_a_player_leave_the_trail_and_takes_over_when_the_player_heads_back() {
    let mut sim = on_trail("");
    hold(&mut sim, Command { climb: true, ..RESTING }, 2.0, |_| {});
    assert!(sim.player().ship.velocity.z > 29.0, "the pull must not slow a climb");
    hold(&mut sim, RESTING, 4.0, |sim| assert!(sim.player().ship.velocity.z > -5.0));

    hold(&mut sim, Command { dive: true, ..RESTING }, 0.1, |_| {});
    hold(&mut sim, RESTING, 1.0, |_| {});
    assert!(sim.player().ship.velocity.z < -10.0);
}

#[test]
fn a_line_of_side_rings_holds_a_ship_that_has_climbed_to_it() {
    let mut sim = on_trail("{ trail = [[300, 0, 85], [800, 0, 85]], count = 8, worth = 3 }");
    hold(&mut sim, Command { climb: true, ..RESTING }, 1.6, |_| {});
    hold(&mut sim, RESTING, 14.0, |_| {});
    assert_eq!(sim.state().rings_taken[sim.stage().first_side_ring()..], [true; 8]);
}

#[test]
fn a_glide_never_sinks_into_the_heat_of_lava() {
    let mut sim = level(
        "world = 'ember'\nhalf_size = 2000\nstart.position = [0, 0, 20]
        terrain = { kind = 'hills', height = 10, valleys = [{ points = [[-500, 0], [1500, 0]], width = 400, floor = -8 }] }",
    );
    hold(&mut sim, RESTING, 15.0, |sim| assert_eq!(sim.player().ship.heat, 0));
    let at = sim.player().ship.position;
    assert!(at.z < 9.0 && sim.stage().terrain.ground(at.truncate()).is_liquid);
}

#[test]
fn a_u_turn_reverses_the_ship_in_a_second_with_no_jump_and_a_held_button_turns_once() {
    for steer in [-0.01, 0.01] {
        let mut sim = level("start.position = [0, 0, 40]");
        hold(&mut sim, RESTING, 4.0, |_| {});
        let before = sim.player().ship;
        let turning = Command { turn: true, steer, ..RESTING };
        let mut last = before.angles.matrix();
        hold(&mut sim, turning, 1.0, |sim| {
            let now = sim.player().ship.angles.matrix();
            assert!(now.x_axis.dot(last.x_axis).min(now.z_axis.dot(last.z_axis)) > 0.97);
            last = now;
        });
        let after = sim.player().ship;
        assert!((after.velocity + before.velocity).truncate().length() < 1.0);
        assert!(after.heading().dot(before.heading()) < -0.999);
        assert!((after.position - before.position).truncate().length() < 3.0);
        assert!(after.position.z > before.position.z + 8.0);
        hold(&mut sim, turning, 2.0, |sim| assert!(sim.player().ship.u_turn.is_none()));
    }
}
