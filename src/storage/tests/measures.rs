//! Tests records and ghosts in a level that is judged by time.

use super::*;
use crate::sim::RULES_VERSION;

fn timed() -> Source {
    Source::new(
        "timed.toml",
        "format = 2\nrings = [{ position = [500, 0, 40] }]\nmedals.gold_seconds = 9",
    )
}

#[test]
fn the_ghost_is_the_best_win_by_the_levels_measure_and_earlier_rules_never_block_it() {
    let flown = Recording::of(&fly_to(1, start(timed()))).unwrap();
    let win = |score, seconds, rules| {
        let mut win = flown.clone();
        win.summary.outcome = Outcome::Won;
        win.summary.score = score;
        win.summary.seconds = seconds;
        win.flight.rules = rules;
        win
    };
    let [fast, mut rich] = [win(100, 8.0, RULES_VERSION), win(900, 9.0, RULES_VERSION)];
    assert!(fast.should_replace(&rich) && !rich.should_replace(&fast));
    let old = win(9000, 1.0, 2);
    assert!(rich.should_replace(&old) && !old.should_replace(&rich));
    rich.level = Source::new("timed.toml", timed().text.replace("gold_seconds", "gold"));
    assert!(rich.should_replace(&fast));
}

#[test]
fn the_store_knows_which_built_in_levels_have_a_suspended_run() {
    let folder = tempfile::tempdir().unwrap();
    let run = fly_to(10, start(level::find("classic").unwrap()));
    open(folder.path()).suspend(&run);
    let mut store = open(folder.path());
    assert!(store.has_suspended("classic") && !store.has_suspended("swarm"));
    store.remove_run(run.source());
    assert!(!store.has_suspended("classic"));
}
