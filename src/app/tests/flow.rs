//! Tests the path from the title screen, through a flight, to the next flight.

use super::*;
use crate::pilot::{Kind, Pilot};
use crate::sim::Outcome;

impl TestApp {
    /// Lets the ace pilot fly the current flight through the player's controls, and waits for the
    /// result screen.
    pub(super) fn fly_as_ace(&mut self) {
        self.fly_as_ace_until(|state| state.seconds() >= 600.0);
        self.wait_for_result();
    }

    pub(super) fn fly_as_ace_until(&mut self, is_done: impl Fn(&State) -> bool) {
        self.wait_for("flight");
        let mut pilot = Pilot::new(Kind::Ace, 0);
        while self.state().outcome == Outcome::Running && !is_done(self.state()) {
            self.frame_flown_by(&mut pilot);
        }
    }

    pub(super) fn frame_flown_by(&mut self, pilot: &mut Pilot) {
        pilot.act(
            self.game.context.activity.session().unwrap().run.sim(),
            &mut self.game.context.input.controls,
        );
        self.frame(FRAME);
    }

    /// Starts Endless from the title screen, and flies until an upgrade is offered.
    pub(super) fn reach_an_upgrade(&mut self) {
        self.play(Mode::Endless);
        self.fly_as_ace_until(|state| state.player.ship.upgrades.is_offered());
        assert_eq!(self.screen(), "upgrade");
    }

    pub(super) fn wait_for_result(&mut self) {
        self.wait_for("result");
        self.wait(2.0);
    }
}

#[test]
fn one_tap_on_a_first_launch_starts_the_first_missions_countdown() {
    let mut app = TestApp::on(PHONE);
    assert!(app.game.run_in_view().is_some_and(|scene| scene.run.sim().state().tick > 0));
    app.tap_at(app.game.frame.size * vec2(0.5, 0.62));
    assert_eq!((app.screen(), app.level()), ("countdown", MISSIONS[0]));
    app.wait(1.0);
    assert_eq!(app.state().tick, 0);
    app.wait_for("flight");
    assert_eq!(app.system.borrow().log, ["screen title", "screen countdown", "screen flight"]);
}

#[test]
fn the_camera_flies_in_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut app = TestApp::on(PHONE);
        app.game.context.store.profile.settings.reduced_motion = reduced_motion;
        app.tap(TitleAction::Play);
        let eye = |app: &TestApp| app.game.run_in_view().unwrap().run.viewpoint(1.0).position;
        app.wait(0.1);
        let first = eye(&app);
        app.wait_for("flight");
        assert_eq!(first.distance(eye(&app)) < 1.0, reduced_motion);
    }
}

#[test]
fn winning_a_mission_earns_medals_and_unlocks_the_next_mission() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::Play);
    app.fly_as_ace();
    assert!(app.text("Mission complete").is_some() && app.text("New best").is_some());
    app.tap(ResultAction::OpenMission(1));
    assert_eq!(app.screen(), "missions");
    app.tap(MapAction::PlayMission(1));
    app.wait_for("countdown");
    assert_eq!(app.level(), MISSIONS[1]);

    let mut app = app.relaunch();
    assert!(app.game.context.store.profile.lessons.contains(&crate::content::Lesson::Steer));
    assert!(
        app.text("2 · ").is_some() && app.text(&format!(" / {}", 3 * MISSIONS.len())).is_some()
    );
}

#[test]
fn one_mission_may_be_skipped_and_no_more() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenMissions);
    app.tap(MapAction::SelectMission(2));
    app.tap(MapAction::PlayMission(2));
    assert_eq!(app.screen(), "missions");
    app.tap(MapAction::SelectMission(1));
    app.tap(MapAction::PlayMission(1));
    app.wait_for("countdown");
    assert_eq!(app.level(), MISSIONS[1]);

    app.wait_for("flight");
    app.wait(0.5);
    app.send(SystemEvent::Back);
    app.tap(PauseAction::Back);
    app.tap_text("Continue");
    app.wait_for("pause");
}

#[test]
fn each_mode_is_flown_from_its_card() {
    for (mode, name) in Mode::ALL.into_iter().zip(["daily-", "endless", "swarm", "classic"]) {
        let mut app = TestApp::on(PHONE);
        app.play(mode);
        app.wait_for("countdown");
        assert!(app.level().starts_with(name));
    }
}

#[test]
fn restart_on_a_desktop_takes_one_tap_has_no_countdown_and_shows_the_ghost() {
    let mut app = TestApp::on(Device::Desktop);
    app.fly_own_level(SPRINT);
    assert!(app.game.run_in_view().unwrap().ghosts.is_empty());
    app.wait_for_result();
    app.tap(ResultAction::Restart);
    assert_eq!((app.screen(), app.state().tick), ("flight", 0));
    app.wait(0.5);
    let scene = app.game.run_in_view().unwrap();
    assert!(scene.ghosts[0].pose.position.distance(scene.run.pose(scene.blend).position) < 0.5);

    app.send(SystemEvent::Back);
    app.tap(PauseAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Assists));
    app.flip("ghost");
    assert!(app.game.run_in_view().unwrap().ghosts.is_empty());
}

#[test]
fn a_restart_at_another_difficulty_hides_the_ghost() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(SPRINT);
    app.wait_for_result();
    app.game.context.store.profile.settings.difficulty = crate::content::Difficulty::Ace;
    app.tap(ResultAction::Restart);
    app.wait(0.5);
    assert!(app.game.run_in_view().unwrap().ghosts.is_empty());
}

#[test]
fn input_left_over_from_the_flight_cannot_dismiss_the_result() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(SPRINT);
    app.wait_for("result");
    app.tap(ResultAction::Restart);
    app.press("Space");
    assert_eq!(app.screen(), "result");
}

#[test]
fn a_pilots_flight_leaves_the_players_records_alone() {
    let folder = Rc::new(TempDir::new().unwrap());
    let path = folder.path().join("sprint.toml");
    std::fs::write(&path, SPRINT).unwrap();
    let level = Some(path.display().to_string());
    let mut app = TestApp::launch(
        PHONE,
        folder,
        Options { level, pilot: Some(Kind::Ace), ..Options::default() },
    );
    app.wait_for("flight");
    app.send(SystemEvent::Back);
    assert!(app.game.context.store.latest_suspended().is_none());
    app.tap(PauseAction::Resume);
    app.wait_for_result();
    assert_eq!(app.game.context.store.profile.best(app.level()), None);
}

#[test]
fn the_game_plays_the_same_at_30_60_and_144_frames_a_second() {
    let checksums = [30.0, 60.0, 144.0].map(|rate: f64| {
        let mut app = TestApp::on(Device::Desktop);
        app.play(Mode::Classic);
        app.wait_for("flight");
        for (key, down) in [
            ("Up", true),
            ("Space", true),
            ("Left", true),
            ("Space", false),
            ("F", true),
            ("Left", false),
        ] {
            app.key(key, down);
            for _ in 0..rate as u32 {
                app.frame(1.0 / rate);
            }
        }
        assert_eq!(app.state().tick, ticks(6.0));
        app.game.run_in_view().unwrap().run.summary().checksum
    });
    assert!(checksums.iter().all(|checksum| *checksum == checksums[0]), "{checksums:?}");
}

#[test]
fn a_players_level_is_listed_when_it_appears_with_its_fault_if_it_has_one() {
    let mut app = TestApp::on(Device::Desktop);
    app.tap(TitleAction::OpenLevels);
    assert!(app.text("by flying it").is_some());
    app.save_level("a.toml", SPRINT);
    app.save_level("b.toml", SPRINT.replace("half_size = 400", "half_size = "));
    app.wait(0.6);
    assert!(app.text("Sprint à l'été").is_some() && app.text("Line 3").is_some());
    let broken = app.select_level("b.toml");
    app.tap(LevelsAction::PlayLevel(broken));
    assert!(app.screen() == "levels" && app.text("b.toml: line 3").is_some());
}

#[test]
fn saving_a_level_reloads_it_and_a_mistake_keeps_the_old_one_flying() {
    let far = SPRINT.replace("[60, 0, 3]", "[-300, 0, 50]");
    let mut app = TestApp::on(Device::Desktop);
    app.fly_own_level(&far);
    app.wait(1.0);
    app.save_level("mine.toml", far.replace("-300", "-90000"));
    app.wait(0.6);
    assert!(app.text("mine.toml: line 9").is_some() && app.state().tick > ticks(1.5));

    app.send(SystemEvent::FocusLost);
    app.save_level("mine.toml", format!("{far}[[rings]]\nposition = [0, 99, 9]\n"));
    app.wait(0.6);
    assert_eq!((app.screen(), app.state().tick, app.state().rings_taken.len()), ("pause", 0, 2));
}

#[test]
fn levels_in_subfolders_are_flown_and_one_saved_as_text_says_so() {
    let mut app = TestApp::on(Device::Desktop);
    app.save_level("a.toml.txt", SPRINT);
    app.save_level("pack/b.toml", SPRINT);
    app.tap(TitleAction::OpenLevels);
    assert!(app.text("rename it to end in .toml").is_some());
    let misnamed = app.select_level("a.toml.txt");
    app.tap(LevelsAction::PlayLevel(misnamed));
    assert_eq!(app.screen(), "levels");
    let level = app.select_level("Sprint");
    app.tap(LevelsAction::PlayLevel(level));
    app.wait_for("flight");
    assert!(app.level().ends_with("b.toml"));
}

#[test]
fn saving_a_heightmap_reloads_its_level() {
    let png = |grey: u8| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        let picture = image::GrayImage::from_pixel(8 + u32::from(grey), 8, image::Luma([grey]));
        picture.write_to(&mut bytes, image::ImageOutputFormat::Png).unwrap();
        bytes.into_inner()
    };
    let ground = |app: &TestApp| {
        app.game.run_in_view().unwrap().run.sim().stage().terrain.height(Vec2::ZERO)
    };
    let mut app = TestApp::on(Device::Desktop);
    app.save_level("level-1-image.png", png(0));
    app.fly_own_level(include_str!("../../../tests/fixtures/level-1-image.toml"));
    let before = ground(&app);
    app.save_level("level-1-image.png", png(60));
    app.wait(0.6);
    assert!(ground(&app) > before + 5.0 && app.text("was reloaded").is_some());
}

#[test]
fn a_tap_skips_a_cutscene_unless_the_finger_was_still_flying() {
    let level = "format = 2\ntriggers = [{ time = 0, show = { at = [0, 0, 0], from = [50, 50, 50], seconds = 8 } }]";
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(level);
    let is_showing = |app: &TestApp| app.game.run_in_flight().unwrap().sim().cutscene().is_some();
    let anywhere = app.game.frame.size * vec2(0.3, 0.6);
    app.tap_at(anywhere);
    app.run_frames(1.0);
    assert!(is_showing(&app) && app.text("Tap to skip").is_some());
    app.tap_at(anywhere);
    app.run_frames(0.6);
    assert!(!is_showing(&app) && app.state().seconds() < 9.0);
}
