//! Tests that no progress is lost to a double tap, a restart, a killed process or a second open
//! copy of the game.

use super::runs::ROAM;
use super::*;
use crate::input::Tip;
use crate::platform::HomeScreen;

impl TestApp {
    /// Restores an item from the bin. Starts and ends on the My levels screen.
    pub(super) fn restore(&mut self, item: usize) {
        self.tap(LevelsAction::OpenBin);
        self.wait(0.1);
        self.tap(BinAction::Restore(item));
        self.wait_for("levels");
        self.wait(0.1);
    }

    fn double_tap(&mut self, at: Vec2) {
        self.tap_at(at);
        self.wait(0.2);
        self.touch(TouchPhase::Down, at + 9.0);
        self.touch(TouchPhase::Up, at + 9.0);
        self.wait(0.2);
    }

    /// Launches a second copy of the game on the same data folder. This copy loses the focus.
    fn second_copy(&mut self) -> Self {
        self.send(SystemEvent::FocusLost);
        self.wait(0.1);
        Self::launch(PHONE, self.folder.clone(), Options::default())
    }

    fn come_back_from(&mut self, mut other: Self) {
        other.send(SystemEvent::Suspend);
        self.send(SystemEvent::FocusGained);
        self.wait(0.1);
    }
}

#[test]
fn a_double_tap_presses_nothing_on_the_next_screen() {
    let mut app = TestApp::on(PHONE);
    let levels = app.widget(TitleAction::OpenLevels).centre();
    app.double_tap(levels);
    assert!(app.screen() == "levels" && app.widget(LevelsAction::Make).contains(levels));

    app.tap(LevelsAction::Make);
    app.tap(SetupAction::Start);
    app.wait_for("flight");
    app.lay_rings(3);
    let pause = app.game.context.input.controls.layout().pause.centre;
    app.double_tap(pause);
    assert!(app.screen() == "editor" && app.widget(EditorAction::Trial).contains(pause));
    assert_eq!(app.ring_count(), 3);
}

#[test]
fn emptying_the_bin_asks_first() {
    let mut app = TestApp::on(PHONE);
    app.save_level("a.toml.removed", SPRINT);
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::OpenBin);
    app.wait(0.1);
    let empty = app.widget(BinAction::AskToEmpty).centre();
    app.double_tap(empty);
    assert!(app.folder.path().join("levels/a.toml.removed").exists());
    app.tap(BinAction::Empty);
    app.tap(LevelsAction::OpenBin);
    app.wait(0.1);
    assert!(app.text("The bin is empty").is_some());
}

#[test]
fn a_restart_can_be_undone_at_once_or_later_from_the_bin() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(ROAM);
    app.wait(11.0);
    app.send(SystemEvent::Back);
    let long = app.state().clone();
    for _ in 0..2 {
        app.tap(PauseAction::Restart);
        app.wait(3.0);
        app.send(SystemEvent::Back);
    }
    app.tap(PauseAction::UndoRestart);
    app.wait_for("pause");
    assert!(*app.state() == long && app.text("Undo").is_none());

    app.tap(PauseAction::Restart);
    let mut app = app.relaunch();
    app.tap(TitleAction::OpenLevels);
    app.restore(0);
    app.send(SystemEvent::Back);
    app.tap_text("Continue");
    app.wait_for("countdown");
    assert_eq!(*app.state(), long);
}

#[test]
fn a_restart_calibrates_the_neutral_pose() {
    let mut app = TestApp::on(PHONE);
    app.sensor_reading = Some(Tip::default().reading());
    app.fly_own_level(ROAM);
    app.send(SystemEvent::Back);
    let mut tilted = Tip::default().reading();
    tilted.accel = glam::Quat::from_rotation_z(0.4) * tilted.accel;
    app.sensor_reading = Some(tilted);
    app.wait(0.5);
    assert!(app.game.context.input.controls.command().steer.abs() > 0.2);
    app.tap(PauseAction::Restart);
    app.wait_for("flight");
    app.wait(0.2);
    assert_eq!(app.command().steer, 0.0);
}

#[test]
fn a_level_named_at_launch_offers_its_run() {
    let options = || Options { level: Some("endless".into()), ..Options::default() };
    let mut app = TestApp::launch(PHONE, Rc::new(TempDir::new().unwrap()), options());
    app.wait_for("flight");
    app.wait(1.0);
    app.send(SystemEvent::Suspend);
    let mut again = TestApp::launch(PHONE, app.folder.clone(), options());
    again.wait_for("pause");
    assert_eq!(again.state(), app.state());
}

#[test]
fn a_run_in_an_earlier_version_of_a_level_restarts_in_the_latest_version() {
    let mission = level::find(MISSIONS[0]).unwrap();
    let own = Source::new("mine.toml", ROAM);
    for (today, name) in [(mission, MISSIONS[0]), (own, "mine.toml")] {
        let mut app = TestApp::on(PHONE);
        app.save_level("mine.toml", ROAM);
        let earlier = Source::new(name, SPRINT);
        let stage = build_once(&earlier).unwrap();
        let mut run = crate::run::Run::new(Arc::new(earlier), stage, 0);
        run.step(Command::default());
        app.game.context.store.suspend(&run);

        let mut app = app.relaunch();
        app.tap_text("Continue");
        app.wait_for("countdown");
        app.send(SystemEvent::Back);
        let flown =
            |app: &TestApp| app.game.context.activity.session().unwrap().run.source().text.clone();
        assert_eq!(flown(&app), SPRINT);
        app.tap(PauseAction::Restart);
        app.wait_for("flight");
        assert_eq!(flown(&app), today.text);
    }
}

#[test]
fn a_setting_is_saved_with_no_need_to_leave_its_screen() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Assists));
    app.flip("no-damage");
    app.frame(FRAME);
    assert!(app.relaunch().game.context.settings().invulnerable);
}

#[test]
fn a_copy_of_the_game_shows_the_win_and_the_run_from_a_second_copy() {
    let mut first = TestApp::on(PHONE);
    first.fly_own_level(ROAM);
    first.wait(1.0);
    let mut second = first.second_copy();
    second.tap_text("Continue");
    second.wait(4.0);
    second.send(SystemEvent::Back);
    let farther = second.state().clone();
    first.come_back_from(second);
    assert!(first.screen() == "pause" && *first.state() == farther);

    first.back(2);
    let mut second = first.second_copy();
    second.tap(TitleAction::OpenMissions);
    second.tap(MapAction::PlayMission(0));
    second.fly_as_ace();
    first.come_back_from(second);
    assert!(first.screen() == "title" && first.text("of 75").or(first.text("/ 75")).is_some());
}

#[test]
fn a_copy_of_the_game_opens_the_newer_draft_from_a_second_copy() {
    let mut first = TestApp::on(PHONE);
    first.begin_draft(&[]);
    first.lay_rings(2);
    let mut second = first.second_copy();
    second.tap(TitleAction::OpenLevels);
    second.tap(LevelsAction::Edit(0));
    second.tap(EditorAction::LayByFlying);
    second.lay_rings(5);
    first.come_back_from(second);
    first.wait(1.0);
    assert_eq!((first.screen(), first.ring_count()), ("editor", 5));
    first.tap(EditorAction::Undo);
    first.wait(0.1);
    assert!(first.ring_count() == 2 && first.game.context.store.bin().wait().unwrap().is_empty());
}

#[test]
fn a_backup_goes_through_the_systems_dialogs_and_the_home_screen_app_offers_to_import_it() {
    let mut old = TestApp::on(PHONE);
    old.fly_own_level(SPRINT);
    old.wait_for_result();
    old.back(2);
    old.tap(TitleAction::OpenSettings);
    old.tap(SettingsAction::SelectTab(Tab::Backup));
    old.tap(SettingsAction::Export);
    old.wait(0.5);
    assert!(old.text("was saved").is_some());
    assert!(crate::storage::Archive::files_in(old.folder.path()).is_empty());

    let mut new = TestApp::on(PHONE);
    assert!(new.text("Import").is_none());
    new.system.borrow_mut().facts.home_screen = Some(HomeScreen::Inside);
    new.system.borrow_mut().file_to_pick = old.system.borrow_mut().saved_file.take().unwrap().1;
    new.send(SystemEvent::FocusGained);
    new.tap(TitleAction::Import);
    new.wait(0.5);
    assert!(new.text("records 1 · levels 1").is_some() && new.text("Import").is_none());
}

#[test]
fn restarting_a_flight_that_keeps_no_records_leaves_the_players_run() {
    let options = |pilot| Options { level: Some("endless".into()), pilot, ..Options::default() };
    let mut app = TestApp::launch(PHONE, Rc::new(TempDir::new().unwrap()), options(None));
    app.wait_for("flight");
    app.wait(1.0);
    app.send(SystemEvent::Suspend);

    let ace = options(Some(crate::pilot::Kind::Ace));
    let mut app = TestApp::launch(PHONE, app.folder.clone(), ace);
    app.wait_for("flight");
    while app.state().player.score.total() == 0 {
        assert!(app.state().tick < ticks(120.0), "the pilot has scored nothing");
        app.frame(FRAME);
    }
    app.send(SystemEvent::Back);
    app.tap(PauseAction::Restart);
    app.wait(0.5);
    assert!(app.text("was kept").is_none());
    assert!(app.relaunch().text("Continue").is_some());
}
