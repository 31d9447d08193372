//! Tests the warning and the effect of each hazard.

use super::*;
use crate::content::HazardKind;
use crate::sim::stage::hazard::WARNING_SECONDS;

fn first_time(events: &[(f32, Event)], is_wanted: impl Fn(&Event) -> bool) -> Option<f32> {
    events.iter().find(|(_, event)| is_wanted(event)).map(|(time, _)| *time)
}

fn is_hit(event: &Event) -> bool {
    matches!(event, Event::ShipHit { .. })
}

#[test]
fn a_geyser_a_beam_and_a_rock_each_warn_and_then_hurt_only_what_is_in_them() {
    for (kind, keys) in [
        (HazardKind::Geyser, "kind = 'geyser', position = [0, 0, 0]"),
        (HazardKind::Beam, "kind = 'beam', position = [0, -20, 40], to = [0, 20, 40], every = 5"),
        (HazardKind::Rocks, "kind = 'rocks', position = [0, 0, 0], radius = 1, every = 5"),
    ] {
        let hazard = format!("hazards = [{{ {keys} }}]\n");
        let mut sim = level(&hazard);
        let events = fly_straight(&mut sim, 0.0, 9.9);
        let warned =
            first_time(&events, |event| matches!(event, Event::HazardWarned { .. })).unwrap();
        assert!(first_time(&events, is_hit).unwrap() >= WARNING_SECONDS && warned < 5.1, "{keys}");
        assert_eq!(
            (count(&events, is_hit), sim.player().last_damage),
            (2, Some(DamageSource::Hazard(kind))),
            "{keys}"
        );
        assert_eq!(sim.player().crashes, 0);

        let mut beside = level(&format!("{hazard}start = {{ position = [20, 0, 40] }}"));
        assert_eq!(count(&fly_straight(&mut beside, 0.0, 10.0), is_hit), 0, "{keys}");
    }
}

#[test]
fn wind_carries_the_ship_and_a_thermal_lifts_it_unhurt() {
    let after = |keys: &str| {
        let mut sim = level(&format!("hazards = [{{ {keys} }}]"));
        hold(&mut sim, Command::default(), 1.0, |_| {});
        assert_eq!(sim.player().hits_taken, 0);
        sim.player().ship.position
    };
    assert!(
        (after("kind = 'wind', position = [0, -200, 40], to = [0, 200, 40], speed = 20").y - 20.0)
            .abs()
            < 1.0
    );
    assert!(after("kind = 'thermal', position = [0, 0, 0]").z > START.z + 30.0);
    assert!(after("kind = 'thermal', position = [200, 0, 0]").z < START.z);
}

#[test]
fn lava_burns_after_a_warning_unless_the_ship_climbs() {
    let lake = Stage {
        rules: LevelRules::default(),
        biome: Biome::Ember,
        ..stage_on(finish(Terrain::from_fn(1200.0, |_| -5.0)))
    };
    let pool = level("hazards = [{ kind = 'lava', position = [0, 0, 0] }]");
    for stage in [lake.clone(), Stage::clone(pool.stage())] {
        let mut sim = stage.clone().begin();
        let events = events_of(&mut sim, Command { dive: true, ..Command::default() }, 4.0);
        let warned = first_time(&events, |event| *event == Event::HeatWarning).unwrap();
        assert!((first_time(&events, is_hit).unwrap() - warned - 1.5).abs() < 0.05);

        let mut sim = stage.begin();
        hold(&mut sim, Command { dive: true, ..Command::default() }, warned + 0.5, |_| {});
        assert_eq!(
            count(&events_of(&mut sim, Command { climb: true, ..Command::default() }, 4.0), is_hit),
            0
        );
    }
    let mut old = Stage { rules: LevelRules::CLASSIC, ..lake }.begin();
    assert_eq!(
        count(&events_of(&mut old, Command { dive: true, ..Command::default() }, 10.0), is_hit),
        0
    );
}

#[test]
fn lava_with_a_speed_rises() {
    let mut sim =
        level("hazards = [{ kind = 'lava', position = [0, 0, 0], height = 60, speed = 10 }]");
    let events = fly_straight(&mut sim, 0.0, 8.0);
    assert!((5.0..5.5).contains(&first_time(&events, is_hit).unwrap()));
}
