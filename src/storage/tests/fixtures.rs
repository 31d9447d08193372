//! Tests that the files of every release still open. A released fixture is never made again, and no
//! test here depends on the rules.

use super::*;
use crate::content::Difficulty;
use crate::input::{Key, Scheme};
use crate::settings::{FrameLimit, Quality};
use crate::sim::stage::{Arrival, Lesson};
use crate::sim::{Biome, EnemyKind, Medals, PickupKind, WeaponKind, WinCondition};
use glam::{Vec2, Vec3};

/// Opens a store on a new folder that holds a copy of the fixture, under the file name `name`.
fn store_with(fixture_name: &str, name: &str) -> (Store, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
    fs::copy(fixture(fixture_name), folder.path().join(name)).unwrap();
    let mut store = open(folder.path());
    assert_eq!(notices(&mut store), [""; 0]);
    (store, folder)
}

#[test]
fn every_version_of_every_format_has_a_fixture() {
    let formats = [
        (envelope::PROFILE, "profile-#.save"),
        (envelope::SUSPENDED, "suspended-#.save"),
        (envelope::RECORDING, "recording-#.recording"),
        (envelope::PROGRESS, "progress-#.save"),
        (envelope::FRIEND_GHOST, "friend-#.ghost"),
        (envelope::DRAFT, "draft-#.save"),
        (envelope::SHARED_LEVEL, "shared-#.tiltwing"),
    ];
    for (format, name) in formats {
        for version in 1..=format.version {
            let bytes = fs::read(fixture(&name.replace('#', &version.to_string()))).unwrap();
            assert!(format.body_of(&bytes).is_ok() && bytes[12..14] == version.to_le_bytes());
        }
    }
}

#[test]
fn draft_1_becomes_a_whole_level() {
    for (place, list) in [("draft.save", 0), ("bin/drafts/00000001.save", 1)] {
        let (store, folder) = store_with("draft-1.save", place);
        assert_eq!(titles(&store)[list], ["ber loop"]);
        assert!(!folder.path().join(place).exists());
        assert_eq!(titles(&open(folder.path())), titles(&store));
    }
    let (store, _folder) = store_with("draft-1.save", "draft.save");
    let level = read_level(&store.level_folder().unwrap().list()[0].path).unwrap();
    let stage = level.build().unwrap();
    let items =
        crate::level::editing::Document::open(level.clone()).unwrap().doc().things().count() - 2;
    assert_eq!((stage.rings.len(), items), (10, 2));
    assert_eq!(stage.objectives[0].win, WinCondition::Rings { count: 8, in_order: true });
    assert!(store.is_own_level(&level));
}

#[test]
fn share_code_1_and_friends_ghost_1_open_whole() {
    let shared = level::code::read(&fs::read_to_string(fixture("code-1.txt")).unwrap());
    let level::code::Shared { level, dare, .. } = shared.unwrap().unwrap();
    let stage = level.build().unwrap();
    let flight = dare.flights[0].clone();
    assert_eq!((stage.title.as_str(), stage.rings.len(), flight.score), ("翼の道", 7, 16_912));
    assert!(flight.pose_at(0.0).unwrap().0.distance(stage.start.position) < 1.0);
    let kept = FriendTable::from_bytes(&fs::read(fixture("friend-1.ghost")).unwrap());
    assert_eq!(kept.unwrap().rows(), [flight.into()]);
}

fn fixture_dare() -> Dare {
    let mut dare = Dare::of(LightGhost { pilot: pilot("翼"), is_assisted: true, ..friend(4321) });
    dare.flights.push(LightGhost {
        pilot: pilot("Kit"),
        is_assisted: true,
        path: None,
        ..friend(99)
    });
    dare
}

#[test]
fn share_code_2_friends_ghost_2_and_shared_level_1_keep_the_flights_and_the_heightmap() {
    let kept = FriendTable::from_bytes(&fs::read(fixture("friend-2.ghost")).unwrap()).unwrap();
    assert!(kept.rows().iter().map(|row| &row.flight).eq(&fixture_dare().flights));
    for name in ["code-2.txt", "shared-1.tiltwing"] {
        let Ok(Received::Level(sent)) = Received::read(&fs::read(fixture(name)).unwrap()) else {
            panic!("{name} is refused");
        };
        assert!(sent.level.has_identity_of(&fixture_level("level-1-image.toml")));
        assert_eq!(sent.dare, fixture_dare());
    }
}

/// Writes the fixtures of the current sharing formats, unless those files already exist.
#[test]
#[ignore = "it adds files to tests/fixtures"]
fn add_sharing_fixtures() {
    let level = fixture_level("level-1-image.toml");
    let dare = fixture_dare();
    let mut table = FriendTable::default();
    dare.flights.iter().for_each(|flight| table.enter(flight.clone().into()));
    let code = level::code::write(&level, &dare).unwrap();
    let file = SharedLevel::file(&level, &dare).unwrap();
    for (name, bytes) in [
        (format!("code-{}.txt", level::code::VERSION), code.into_bytes()),
        (format!("friend-{}.ghost", envelope::FRIEND_GHOST.version), table.to_bytes().unwrap()),
        (format!("shared-{}.tiltwing", envelope::SHARED_LEVEL.version), file.bytes),
    ] {
        if !fixture(&name).exists() {
            fs::write(fixture(&name), bytes).unwrap();
        }
    }
}

#[test]
fn every_profile_opens_whole() {
    for name in ["profile-1.save", "profile-2.save", "profile-3.save"] {
        assert_whole(&store_with(name, PROFILE_FILE).0.profile);
    }
}

#[test]
fn only_profile_1_names_its_keys_by_their_letters() {
    let climb = ["profile-1.save", "profile-2.save"].map(|name| {
        let mut profile = store_with(name, PROFILE_FILE).0.profile.clone();
        profile.migrate_keys(|position| (position == "Y").then(|| "Z".into()));
        profile.settings.keys.names(Key::Climb).concat()
    });
    assert_eq!(climb, ["Y", "Z"]);
}

fn assert_whole(profile: &Profile) {
    let best = |score, seconds, medals| Some(Best { score, seconds, medals, ..Best::default() });
    assert_eq!(profile.best("first-light"), best(5200, Some(61.5), [true, true, false]));
    assert_eq!(profile.best("reef-raiders"), best(3100, Some(90.25), [true, false, false]));
    assert_eq!(profile.best("endless"), best(12_000, None, [true; 3]));
    assert_eq!(profile.best("elsewhere/île.toml"), best(300, None, [false; 3]));
    assert_eq!((profile.next_mission(), profile.is_unlocked(4)), (3, false));

    // Each setting in the fixtures differs from its default, so a lost or renamed setting fails
    // here.
    let set = &profile.settings;
    let controls = profile.settings.controls;
    assert_eq!([set.music_volume, set.effects_volume, set.engine_volume], [0.25, 0.5, 0.125]);
    assert_eq!((set.quality, set.frame_limit), (Quality::High, FrameLimit::Thirty));
    assert_eq!(
        [set.full_screen, set.reduced_motion, set.invulnerable, set.show_figures],
        [true; 4]
    );
    assert_eq!(
        [set.haptics, set.camera_roll, set.camera_shake, set.ghost, set.ring_pull],
        [false; 5]
    );
    assert_eq!(
        Key::ALL.map(|key| set.keys.names(key).join("+")),
        ["J", "L", "I", "K", "Z", "X+Ctrl", "Shift", "C", "E"]
    );
    assert_eq!(controls.scheme, Scheme::Classic);
    assert_eq!([controls.steer.sensitivity, controls.thrust.sensitivity], [1.5, 0.75]);
    assert!(controls.steer.inverted && controls.thrust.inverted && controls.mouse_steering);
    assert!(
        controls.left_handed
            && controls.auto_fire
            && controls.altitude_slider
            && controls.touch_stick
    );
}

#[test]
fn suspended_run_1_is_continued_with_its_progress() {
    let run = resume(&mut store_with("suspended-1.save", SINGLE_RUN_FILE).0);
    let summary = run.summary();
    let state = run.sim().state();
    assert_eq!(**run.source(), proving_ground());
    assert_eq!((summary.score, summary.rings_taken, summary.hits_taken), (1400, 4, 1));
    assert_eq!((state.seed, state.tick, run.log().unwrap().commands.len()), (7, 400, 400));
    assert_eq!(
        (state.player.ship.hull, state.player.ship.weapon, state.player.ship.power),
        (4, WeaponKind::Spread, 2)
    );
    assert!(state.player.ship.position.distance(Vec3::new(-76.6, 24.9, 62.8)) < 0.1);
    fuzz::play(run);
}

#[test]
fn recording_1_keeps_its_level_commands_ghost_and_score() {
    let recording = Recording::read(&fixture("recording-1.recording")).unwrap();
    assert_eq!(recording.level, fixture_level("level-1-image.toml"));
    assert_eq!((recording.summary.outcome, recording.summary.score), (Outcome::Won, 3485));
    assert_eq!((recording.seed, recording.flight.commands().count()), (7, 86));
    let assists = Assists { ring_pull: true, invulnerable: false, slowed: false };
    let command = Command {
        steer: 0.0,
        thrust: 0.7,
        climb: true,
        fire: true,
        dive: false,
        one_touch: true,
        turn: false,
        dash: false,
        altitude: None,
        choice: None,
        assists,
    };
    assert_eq!(recording.flight.commands().nth(62), Some(command));
    let pose = recording.pose_at(40.0).unwrap();
    assert!(pose.position.distance(Vec3::new(-283.32, 0.0, 34.71)) < 0.01);
    assert!((pose.angles.pitch + 0.0132).abs() < 1e-4);
}

#[test]
fn level_1_builds_the_stage_that_it_describes() {
    let stage = proving_ground().build().unwrap();
    assert_eq!((&*stage.title, stage.biome), ("Proving Ground", Biome::Canyon));
    assert_eq!(
        [stage.half_size(), stage.ceiling, stage.climb_speed, stage.sink_speed],
        [700.0, 180.0, 32.0, 26.0]
    );
    assert_eq!((stage.start.position, stage.start.power), (Vec3::new(-450.0, 0.0, 70.0), 2));
    assert_eq!(stage.final_objective().win, WinCondition::Rings { count: 12, in_order: true });
    assert_eq!((stage.time_limit, stage.wave_seconds), (Some(120.0), 8.0));
    assert_eq!(
        stage.medals,
        Medals([100, 2000, 90_000].map(crate::sim::Measurement::Score).map(Some))
    );
    assert_eq!((stage.lessons.len(), stage.lessons[2]), (5, Lesson::Brake));
    assert_eq!((stage.rings.len(), stage.rings[0]), (13, Vec3::new(-350.0, 0.0, 70.0)));
    assert!(stage.rings[7].truncate().distance(Vec2::new(300.0, 0.0)) < 0.01);
    assert_eq!((stage.pickups.len(), stage.pickups[1].kind), (6, PickupKind::Magnet));

    let listed = stage.spawns.iter().filter(|spawn| matches!(spawn.arrival, Arrival::Wave(_)));
    let count = |kind| listed.clone().filter(|spawn| spawn.kind == kind).count();
    assert_eq!(
        EnemyKind::ALL[..6].iter().map(|&kind| count(kind)).collect::<Vec<_>>(),
        [2, 1, 1, 6, 1, 1]
    );
    assert_eq!((stage.spawns[0].leash, stage.spawns[0].respawn), (250.0, Some(5.0)));
}

#[test]
fn level_1_takes_its_ground_from_its_image() {
    let terrain = fixture_level("level-1-image.toml").build().unwrap().terrain;
    for (x, height) in [(-200.0, 12.5), (0.0, 35.0), (200.0, 57.5)] {
        assert!((terrain.height(Vec2::new(x, 50.0)) - height).abs() < 1.0, "at {x}");
    }
}

#[test]
fn level_2_builds_the_stage_that_it_describes() {
    let stage = fixture_level("level-2.toml").build().unwrap();
    let solids = stage.solids.all();
    let props = stage.prop_cells.len();
    assert!(!stage.rules.harmless_ground && props > 100);
    assert_eq!((solids.len() - props, stage.solids.changing().len()), (13, 9));
    assert_eq!(
        (solids[0].colour, solids[5].health, solids[7].base.origin.x),
        (Some(0xc83828), Some(4), -410.0)
    );
    assert_eq!((stage.hazards.len(), stage.hazards[1].stops), (6, Some(3)));
    assert_eq!(
        (stage.triggers.len(), stage.triggers[0].line.as_deref()),
        (7, Some("The door is opening."))
    );
    assert_eq!((stage.objectives[0].rings.clone(), &stage.side_rings[..]), (0..7, &[5][..]));
    assert_eq!(
        (stage.objectives[1].win, stage.final_objective().win),
        (WinCondition::Hunt { count: 2 }, WinCondition::Free)
    );
    assert_eq!(
        (stage.spawns.len(), stage.spawns[0].anchor, stage.spawns[2].arrival),
        (8, Some(12), Arrival::ReleasedBy(2))
    );
}

#[test]
fn suspended_runs_and_recordings_2_and_3_keep_their_difficulty_dash_and_checkpoint() {
    assert_run_is_whole("suspended-2.save", "recording-2.recording");
    assert_run_is_whole("suspended-3.save", "recording-3.recording");
}

fn assert_run_is_whole(suspended: &str, recording: &str) {
    let file = naming::suspended_file(&fixture_level("level-2.toml"));
    let run = resume(&mut store_with(suspended, file.path()).0);
    let state = run.sim().state();
    assert_eq!(
        (state.tick, state.player.ship.difficulty, state.player.ship.dash.is_on()),
        (460, Difficulty::Cadet, true)
    );
    assert!(run.checkpoint().is_some() && state.fired[..3].iter().all(Option::is_some));

    let recording = Recording::read(&fixture(recording)).unwrap();
    assert_eq!(
        (&recording.level, recording.summary.score),
        (&fixture_level("level-2.toml"), state.player.score.total())
    );
    assert_eq!(recording.flight.commands().position(|command| command.dash), Some(450));
    fuzz::play(run);
}

/// Writes the fixtures of the current run and recording formats. Fails if those files already
/// exist.
#[test]
#[ignore = "it adds files to tests/fixtures"]
fn add_run_fixtures() {
    let run = fly_to(460, start(fixture_level("level-2.toml")).at(Difficulty::Cadet));
    for (name, bytes) in [
        (format!("suspended-{}.save", envelope::SUSPENDED.version), suspended(&run).to_bytes()),
        (
            format!("recording-{}.recording", envelope::RECORDING.version),
            Recording::of(&run).unwrap().to_bytes(),
        ),
    ] {
        assert!(!fixture(&name).exists(), "an existing fixture must not be overwritten");
        fs::write(fixture(&name), bytes.unwrap()).unwrap();
    }
}

/// Writes the fixture of the current profile format, with the contents of profile 1. Fails if that
/// file already exists.
#[test]
#[ignore = "it adds a file to tests/fixtures"]
fn add_profile_fixture() {
    let mut profile = Profile::from_bytes(&fs::read(fixture("profile-1.save")).unwrap()).unwrap();
    profile.migrate_keys(|_| None);
    let path = fixture(&format!("profile-{}.save", envelope::PROFILE.version));
    assert!(!path.exists(), "an existing fixture must not be overwritten");
    fs::write(path, profile.to_bytes().unwrap()).unwrap();
}
