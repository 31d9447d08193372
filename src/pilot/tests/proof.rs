//! Tests the flight that proves that a level can be won.

use super::*;
use crate::pilot::proof::{Proof, StallCause, prove};
use crate::sim::DeadEnd;
use crate::sim::stage::LossCondition;
use jiff::ToSpan;

fn built(level: &str) -> Arc<Stage> {
    Arc::new(level::Source::new("test", format!("format = 2\n{level}")).build().unwrap())
}

fn failure(level: &str) -> Option<(usize, StallCause)> {
    match prove(&built(level), || false) {
        Proof::Passed => None,
        Proof::Failed(stall, cause) => Some((stall.objective, cause)),
        Proof::Unfinished(stall) => panic!("{stall:?}"),
    }
}

#[test]
fn a_failed_proof_names_the_objective_and_the_cause() {
    let first = "{ kind = 'survive', seconds = 1 }";
    let tower =
        "kind = 'box', position = [300, 0, 0], size = [20, 20, 60], health = 250, target = true";
    let block = "{ kind = 'box', position = [300, 0, 0], size = [200, 200, 300] }";
    for (second, things, cause) in [
        (
            "{ kind = 'hunt', time_limit = 5 }",
            format!("solids = [{{ {tower} }}]"),
            StallCause::OutOfTime,
        ),
        (
            "{ kind = 'assault', seconds = 5 }",
            format!("solids = [{{ {tower} }}]"),
            StallCause::Lost(LossCondition::Deadline(5.0)),
        ),
        ("{ kind = 'hunt' }", format!("solids = [{{ {tower} }}, {block}]"), StallCause::NoProgress),
        (
            "{ kind = 'hunt' }",
            format!("solids = [{{ {tower}, armoured = true }}]"),
            StallCause::DeadEnd(DeadEnd::NoGuards),
        ),
    ] {
        assert_eq!(
            failure(&format!("objectives = [{first}, {second}]\n{things}")),
            Some((1, cause))
        );
    }
}

#[test]
fn the_ace_flies_to_a_zone_and_waits_for_a_timer() {
    let ring = "objectives = [{ kind = 'free' }, { kind = 'rings' }]\nrings = [{ position = [0, 300, 40] }]";
    let turret = "objective = { kind = 'hunt' }
        enemies = [{ kind = 'turret', name = 'gun', position = [300, 0, 10] }]";
    for condition in ["zone = [-200, -200, 60]", "time = 200"] {
        assert_eq!(
            failure(&format!("{ring}\ntriggers = [{{ {condition}, next_objective = true }}]")),
            None
        );
        assert_eq!(
            failure(&format!("{turret}\ntriggers = [{{ {condition}, start = ['gun'] }}]")),
            None
        );
    }
}

#[test]
fn a_long_or_heavy_level_is_left_unfinished_and_a_caller_can_stop_the_flight() {
    let seconds_flown = |level: &str, should_stop: bool| match prove(&built(level), || should_stop)
    {
        Proof::Unfinished(stall) => stall.seconds,
        proof => panic!("{proof:?}"),
    };
    let long = "objective = { kind = 'survive', seconds = 5000 }";
    let heavy = format!(
        "{long}\nhalf_size = 9000
        enemies = [{{ position = [6000, 6000, 40], count = 50000, spread = 2500 }}]"
    );
    assert_eq!([seconds_flown(long, false), seconds_flown(long, true)], [600.0, 0.0]);
    assert!((1.0..30.0).contains(&seconds_flown(&heavy, false)));
}

#[test]
fn a_sample_of_dailies_is_proved() {
    for day in (0..365).step_by(26) {
        let name = level::daily::name_of(jiff::civil::date(2027, 1, 3) + day.days());
        let source = level::find(&name).unwrap();
        let (stage, warnings) = source.build_with_warnings().unwrap();
        assert_eq!([warnings, source.challenge_warnings(&stage).unwrap()], [[], []], "{name}");
        assert_eq!(prove(&Arc::new(stage), || false), Proof::Passed, "{name}");
    }
}
