//! Tests what a level's keys build. `tests/levels.rs` tests file encodings and error messages.

use super::doc::LevelDoc;
use super::*;
use crate::sim::stage::Arrival;
use crate::sim::{EnemyKind, LevelRules, Stage, WinCondition};
use crate::storage::{find_level, read_level};
use glam::{Vec3, vec3};

fn stage(text: &str) -> Stage {
    Source::new("test", format!("format = 1\n{text}")).build().unwrap()
}

#[test]
fn classic_is_as_designed() {
    #[rustfmt::skip]
    let rings = [
        [-1140, -900, 1], [-1140, 900, 40], [900, -1140, 30], [900, 1140, 80], [0, -160, 60],
        [0, 160, 40], [-650, -430, 20], [-430, 430, 60], [430, -430, 40], [430, 430, 8],
    ];
    #[rustfmt::skip]
    let chasers = [
        [0, 360, 24], [-360, 0, 48], [360, 0, 72], [0, -1140, 24], [0, 1140, 48], [-1140, 0, 72],
        [1140, 0, 24], [-650, -650, 48], [-650, 650, 72], [650, -650, 24], [650, 650, 24],
    ];
    let point = |numbers: [i16; 3]| Vec3::from(numbers.map(f32::from));
    let classic = find("Classic").unwrap().build().unwrap();
    assert_eq!(classic.rings, rings.map(point));
    let spawns = classic.spawns.iter().map(|spawn| (spawn.kind, spawn.home));
    assert!(spawns.eq(chasers.map(|home| (EnemyKind::Chaser, point(home)))));
    assert_eq!(
        (classic.half_size(), classic.terrain.highest(), classic.ceiling),
        (1200.0, 0.0, 120.0)
    );
    assert_eq!((classic.climb_speed, classic.sink_speed), (30.0, 30.0));
    assert_eq!((classic.start.position.x, classic.start.position.y), (0.0, 0.0));
    assert_eq!(classic.final_objective().win, WinCondition::Rings { count: 10, in_order: false });
}

#[test]
fn a_level_with_nothing_in_it_is_free_flight_under_a_ceiling_120_m_over_its_ground() {
    let level = stage("[terrain]\nkind = 'hills'\nheight = 150");
    assert_eq!(level.final_objective().win, WinCondition::Free);
    assert!((level.ceiling - 270.0).abs() < 0.01);
}

#[test]
fn a_trail_runs_evenly_through_its_points_and_a_circle_round_its_centre() {
    let trail =
        stage("[[rings]]\ntrail = [[0, 0, 20], [300, 200, 60], [600, 0, 20]]\ncount = 11").rings;
    assert_eq!([trail[0], trail[10]], [vec3(0.0, 0.0, 20.0), vec3(600.0, 0.0, 20.0)]);
    assert!(trail[5].abs_diff_eq(vec3(300.0, 200.0, 60.0), 0.1));
    assert!(trail.windows(2).all(|pair| (70.0..76.0).contains(&pair[0].distance(pair[1]))));

    let circle = stage(
        "[[rings]]\ncircle = [100, 0, 30]\nradius = 50\ncount = 4\nfrom = 90\nclockwise = true",
    )
    .rings;
    let corners = [[100.0, 50.0], [150.0, 0.0], [100.0, -50.0], [50.0, 0.0]];
    assert!(
        circle.iter().zip(corners).all(|(ring, [x, y])| ring.abs_diff_eq(vec3(x, y, 30.0), 1e-3))
    );
}

#[test]
fn buried_objects_are_lifted_and_above_ground_adds_the_ground_height() {
    let level = stage(
        "terrain = { kind = 'hills', height = 200, peaks = [{ centre = [0, 0], radius = 400 }] }\n\
         rings = [{ position = [0, 0, 5] }, { position = [100, 0, 25], above_ground = true }]\n\
         enemies = [{ position = [0, 50, 5] }]",
    );
    let over_ground = |at: Vec3| at.z - level.terrain.height(at.truncate());
    let start = crate::sim::Simulation::new(level.clone().into(), 0).player().ship.position;
    let heights = [level.rings[0], level.rings[1], level.spawns[0].home, start].map(over_ground);
    assert_eq!(heights.map(f32::round), [10.0, 25.0, 4.0, 2.0]);
}

#[test]
fn a_pack_spreads_rises_and_comes_in_waves() {
    let spawns = stage("[[enemies]]\nposition = [0, 0, 20]\ncount = 10\nspread = 100\nrise = 50\nwave = 2\nper_wave = 4").spawns;
    assert!(
        spawns
            .iter()
            .map(|spawn| spawn.arrival)
            .eq([2, 2, 2, 2, 3, 3, 3, 3, 4, 4].map(Arrival::Wave))
    );
    assert!((spawns[9].home.truncate().length() - 95.0).abs() < 1.0);
    assert_eq!([spawns[0].home.z, spawns[9].home.z], [20.0, 65.0]);
}

#[test]
fn a_hunt_targets_the_marked_enemies_or_else_all_that_no_carrier_launches() {
    let hunt = |mark: bool| {
        stage(&format!(
            "objective.kind = 'hunt'\n\
             enemies = [{{ position = [0, 0, 40], count = 3 }}, {{ kind = 'carrier', position = [300, 0, 60], target = {mark} }}]"
        ))
    };
    assert_eq!(
        [true, false].map(|mark| hunt(mark).final_objective().win),
        [1, 4].map(|count| WinCondition::Hunt { count })
    );
    assert_eq!(hunt(true).spawns.len(), 4 + 18);
}

#[test]
fn a_days_course_is_found_by_its_date_and_differs_from_the_next() {
    let rings = |name: &str| find(name).unwrap().build().unwrap().rings;
    assert_eq!(find("Daily-2026-12-5").unwrap().name, "daily-2026-12-05");
    assert_ne!(rings("daily-2026-12-25"), rings("daily-2026-12-29"));
    let today = jiff::civil::date(2027, 3, 4);
    assert_eq!(find_level("Daily", today).unwrap().name, "daily-2027-03-04");
    for date in ["2026-02-29", "2026-13-01", "2026-04-00", "1969-12-31", "2026-12", "today"] {
        assert!(find(format!("daily-{date}")).is_err(), "{date}");
    }
}

/// Players compare their scores on a date's course, so a new release must not change that course.
#[test]
fn the_daily_course_of_a_date_never_changes() {
    let expected = include_str!("../../tests/fixtures/daily-2026-12-25.toml");
    let generated = LevelDoc { brief: None, ..find("daily-2026-12-25").unwrap().doc().unwrap() };
    assert_eq!(generated, Source::new("fixture", expected).doc().unwrap());

    // Together, these seven days use every special rule and every landscape.
    let identity = |day| find(format!("daily-2027-01-{day}")).unwrap().identity();
    assert_eq!(
        [7, 8, 9, 10, 11, 12, 13].map(identity),
        [0x2b95_008e, 0x737c_e435, 0x7162_4baf, 0x2ce4_c21e, 0x9b7b_ba45, 0x554a_882a, 0xf00f_4796]
    );
}

#[test]
fn the_rules_table_overrides_the_default_rules_of_each_format() {
    let rules = |text: &str| Source::new("test", text).build().unwrap().rules;
    let all_off = LevelRules::default();
    assert_eq!(rules("format = 2"), all_off);
    assert_eq!(
        rules("format = 2\nrules.harmless_ground = true"),
        LevelRules { harmless_ground: true, ..all_off }
    );
    assert_eq!(
        rules("format = 2\nrules.plain_leashes = true"),
        LevelRules { plain_leashes: true, ..all_off }
    );
    assert_eq!(rules("format = 1"), LevelRules::CLASSIC);
    assert_eq!(
        rules("format = 1\nrules.harmless_ground = false"),
        LevelRules { harmless_ground: false, ..LevelRules::CLASSIC }
    );
}

#[test]
fn a_document_that_is_written_out_reads_back_the_same() {
    let doc = |source: &Source| source.doc_as_written().unwrap();
    let every_key =
        read_level(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/level-1.toml").as_ref());
    for source in samples().chain([every_key.unwrap()]) {
        let written = Source::of(source.name.clone(), &doc(&source)).unwrap();
        assert_eq!(doc(&written), doc(&source), "{}", written.text);
    }
}

#[test]
fn above_ground_is_ignored_in_a_start_with_no_position() {
    assert_eq!(stage("start.above_ground = 'yes'").start.position, Vec3::Z * 40.0);
}

#[test]
fn a_level_stored_before_transparency_counted_keeps_its_ground() {
    let mut png = std::io::Cursor::new(Vec::new());
    let clear_white = image::GrayAlphaImage::from_pixel(1, 1, image::LumaA([255, 0]));
    clear_white.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let text = "format = 1\nterrain = { kind = 'image', file = 'a.png', height = 90 }";
    let stored = serde_json::json!({ "name": "a.toml", "text": text, "image": png.into_inner() });
    let old: Source = serde_json::from_value(stored).unwrap();
    let new = rmp_serde::to_vec_named(&Source { uses_alpha: true, ..old.clone() }).unwrap();
    let highest = |source: Source| source.build().unwrap().terrain.highest().round();
    assert_eq!([old, rmp_serde::from_slice(&new).unwrap()].map(highest), [90.0, 0.0]);
}

#[test]
fn a_huge_list_is_rejected_without_using_much_memory() {
    let many = |entry: &str| entry.repeat((8 << 20) / entry.len() - 20);
    let lists = [
        (format!("[[rings]]\ntrail = [{}]", many("[0,0,9],")), "`trail` must have at most 128"),
        (format!("\nteach = [{}", many("1,")), "`teach` must have at most"),
        (format!("\nenemies = [{}]", many("{},")), "at most 50000 entries"),
        (format!("\nrings = {}", many("[")), "brackets are open"),
    ];
    for (list, cause) in lists {
        let source = Source::new("big", format!("format = 1\n{list}"));
        let memory = allocation_counter::measure(|| {
            let error = source.build().unwrap_err();
            assert!(error.line == Some(3) && error.cause.contains(cause), "{error}");
        });
        assert!(memory.bytes_max < 1 << 20, "{cause}: {memory:?}");
    }
    let longest = format!("[[rings]]\ncount = 2\ntrail = [{}]", "[0, 0, 9], # ,\n".repeat(128));
    assert_eq!(stage(&longest).rings.len(), 2);
}

#[test]
fn a_long_name_is_not_copied_for_each_enemy_that_has_it() {
    let bytes_allocated = |letters: usize| {
        let name = "a".repeat(letters);
        let group = format!("[[enemies]]\nposition = [0, 0, 40]\ncount = 2000\nname = '{name}'");
        let source = Source::new("test", format!("format = 2\n{group}"));
        allocation_counter::measure(|| assert!(source.build().is_ok())).bytes_total
    };
    assert!(bytes_allocated(50_000) < bytes_allocated(1) + (20 << 20));
}

#[test]
fn a_brief_a_message_and_a_boss_name_are_shown_without_control_or_direction_characters() {
    let written = "\u{202e}One\u{1b}two\nthree\u{2069}";
    let mut doc = find("leviathan").unwrap().doc().unwrap();
    doc.brief = Some(written.into());
    doc.boss.as_mut().unwrap().name = written.into();
    *doc.triggers.iter_mut().find_map(|it| it.say.as_mut()).unwrap() = written.into();
    let level = Source::of("received.toml".into(), &doc).unwrap();
    let stage = level.build().unwrap();
    assert_eq!(level.describe().unwrap().brief, "One two\nthree");
    assert!(stage.triggers.iter().any(|it| it.line.as_deref() == Some("One two\nthree")));
    assert_eq!(stage.boss.as_ref().unwrap().name, "One two three");
}
