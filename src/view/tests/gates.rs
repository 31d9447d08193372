//! Tests the size of a gate, and the detection of a missed gate.

use super::run_of;
use crate::level::Source;
use crate::run::Run;
use crate::sim::rewards::prizes::{GATE_REACH, RING_RADIUS};
use crate::sim::{Command, ticks};
use crate::view::actors::gates;

/// A straight course along the X axis, with one gate in its middle.
fn course(start_y: i32, solids: &str) -> Run {
    let text = format!(
        "format = 2\nstart = {{ position = [-300, {start_y}, 20] }}\nsolids = [{solids}]
        objective = {{ kind = 'rings', count = 2, in_order = true }}
        rings = [{{ trail = [[-200, 0, 20], [250, 0, 20]], count = 10 }}]"
    );
    run_of(Source::new("test", text))
}

#[test]
fn a_gate_is_about_as_wide_as_its_reach_and_shrinks_to_fit_a_tunnel() {
    let radius = |solids: &str| {
        let run = course(0, solids);
        gates::radius(run.sim(), run.sim().stage().gates[0])
    };
    assert!((0.8 * GATE_REACH..GATE_REACH).contains(&radius("")));
    let in_tunnel = radius("{ kind = 'tunnel', position = [50, 0, 0], size = [200, 60, 56] }");
    assert!((1.4 * RING_RADIUS..24.0).contains(&in_tunnel), "{in_tunnel}");
}

#[test]
fn a_gate_is_missed_only_after_the_ship_has_flown_past_it() {
    for (start_y, misses) in [(0, false), (60, true)] {
        let mut run = course(start_y, "");
        let gate = run.sim().stage().rings[run.sim().stage().gates[0]];
        let mut was_missed = false;
        for _ in 0..ticks(9.0) {
            run.step(Command { thrust: 0.6, altitude: Some(0.15), ..Command::default() });
            was_missed |= gates::is_missed(run.sim());
            assert!(!was_missed || run.sim().player().ship.position.x > gate.x);
        }
        assert_eq!(was_missed, misses);
    }
}
