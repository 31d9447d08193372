//! Tests that a level ends as lost when it can no longer be won, and continues while it can be won.

use super::*;

/// Hovers for ten seconds. If the level ended because it could no longer be won, returns the
/// reason.
fn dead_end(body: &str, fire: bool) -> Option<DeadEnd> {
    let mut sim = level(body);
    let command = Command { fire, ..hover(&sim) };
    hold(&mut sim, command, 10.0, |_| {});
    let state = sim.state();
    assert_eq!(state.outcome == Outcome::Lost, state.dead_end.is_some(), "{body}");
    state.dead_end
}

#[test]
fn cutting_the_anchor_of_targets_that_must_respawn_loses_the_hunt() {
    let hunt = |count: u32| {
        format!("objective = {{ kind = 'hunt', count = {count} }}
            solids = [{{ name = 'post', kind = 'box', position = [200, 0, 0], size = [9, 9, 60], health = 1 }}]
            enemies = [{{ position = [0, 700, 40], count = 2, leash = 50, held_by = 'post', respawn = 60 }}]")
    };
    assert_eq!(dead_end(&hunt(3), true), Some(DeadEnd::AnchorCut));
    assert_eq!([dead_end(&hunt(3), false), dead_end(&hunt(2), true)], [None; 2]);
}

#[test]
fn what_a_later_objective_needs_is_lost_with_a_wrecked_vehicle() {
    let chase = |second: &str, solid: &str, more: &str| {
        format!("objectives = [{{ kind = 'chase', vehicle = 'van' }}, {{ {second} }}]
            vehicles = [{{ name = 'van', route = [[200, 0, 40], [1100, 0, 40]], speed = 5 }}]
            solids = [{{ kind = 'box', rides = 'van', position = [0, 0, -9], size = [18, 18, 18], health = 1, target = true }}, {solid}]
            {more}")
    };
    let aboard = "rides = 'van', position = [0, 200, 0], objective = 2";
    let core =
        format!("{{ kind = 'core', {aboard}, size = [9, 9, 9], health = 99, target = true }}");
    let ward =
        "{ kind = 'box', position = [0, 500, 0], size = [9, 9, 9], health = 9, ward = true }";
    for (body, cause) in [
        (chase("kind = 'hunt'", &core, ""), DeadEnd::Wrecked),
        (chase("kind = 'hunt'", "", &format!("enemies = [{{ {aboard} }}]")), DeadEnd::Wrecked),
        (chase("kind = 'rings'", "", &format!("rings = [{{ {aboard} }}]")), DeadEnd::Wrecked),
        (chase("kind = 'escort', vehicle = 'van'", ward, ""), DeadEnd::Stranded),
    ] {
        assert_eq!([dead_end(&body, false), dead_end(&body, true)], [None, Some(cause)], "{body}");
    }
}

#[test]
fn shooting_the_only_guard_of_an_armoured_target_loses_the_hunt() {
    let hunt = |respawn: &str| {
        format!("objective = {{ kind = 'hunt' }}
            solids = [{{ name = 'winch', kind = 'anchor', position = [0, 700, 0], size = [18, 18, 32], health = 1, target = true, armoured = true }}]
            enemies = [{{ position = [200, 0, 40], leash = 300, held_by = 'winch' {respawn} }}]")
    };
    assert_eq!(dead_end(&hunt(""), true), Some(DeadEnd::NoGuards));
    assert_eq!([dead_end(&hunt(""), false), dead_end(&hunt(", respawn = 30"), true)], [None; 2]);
}

#[test]
fn a_target_that_can_never_be_fought_ends_the_hunt() {
    let released = |first: &str| {
        format!("objective = {{ kind = 'hunt' }}
            enemies = [{{ name = 'a', position = [0, 700, 40] }}, {{ name = 'b', position = [0, -700, 40] }}]
            triggers = [{{ {first}, start = ['a'] }}, {{ destroyed = 'a', start = ['b'] }}]")
    };
    assert_eq!(dead_end(&released("destroyed = 'b'"), false), Some(DeadEnd::NoTargets));
    assert_eq!(dead_end(&released("time = 500"), false), None);

    let core_at = |height: u32| {
        format!("objective = {{ kind = 'hunt' }}
            terrain = {{ kind = 'hills', height = 200, peaks = [{{ centre = [600, 0], radius = 400 }}] }}
            solids = [{{ kind = 'core', position = [600, 0, {height}], size = [9, 9, 9], health = 1, target = true }}]")
    };
    assert_eq!(
        [0, 260].map(|height| dead_end(&core_at(height), false)),
        [Some(DeadEnd::NoTargets), None]
    );
}

#[test]
fn free_flight_before_another_objective_needs_a_trigger_that_ends_it() {
    let free = "objectives = [{ kind = 'free' }, { kind = 'survive', seconds = 1 }]\n";
    let with_exit = |condition: &str| {
        dead_end(&format!("{free}triggers = [{{ {condition}, next_objective = true }}]"), false)
    };
    assert_eq!([dead_end(free, false), with_exit("objective = 2")], [Some(DeadEnd::NoExit); 2]);
    assert_eq!([with_exit("zone = [900, 0, 40]"), dead_end("", false)], [None; 2]);
}
