//! Tests the player's long-term progress: the hangar, challenges, the ghost, the Daily, upgrades
//! and backups.

use super::*;
use crate::level::daily;
use crate::storage::Counter;

#[test]
fn a_win_meets_challenges_and_unlocks_a_paint_that_stays_selected_after_a_relaunch() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::Play);
    app.fly_as_ace();
    assert!(
        app.text("Find 6 green rings").is_some()
            && app.text("Now in the hangar: the Lagoon").is_some()
    );
    app.tap(ResultAction::OpenHangar);
    app.tap(HangarAction::Select(Unlock::Ship(ShipKind::Wren)));
    assert_eq!(
        app.game.picture_settings().outfit.ship,
        ShipKind::Wren,
        "a locked ship must be previewed"
    );
    let paint = Unlock::beyond(0).next().unwrap();
    app.tap(HangarAction::SelectTab(1));
    app.tap(HangarAction::Select(paint));
    app.send(SystemEvent::Back);
    assert_eq!(app.screen(), "result");

    let app = app.relaunch();
    let profile = &app.game.context.store.profile;
    assert_eq!(profile.settings.outfit.parts()[..2], [Unlock::Ship(ShipKind::Tiltwing), paint]);
    assert_eq!((profile.stars(), profile.statistics.count(Counter::Wins)), (4, 1));
}

#[test]
fn the_ship_from_the_hangar_is_flown_and_its_best_flight_can_be_watched_to_the_same_end() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().outfit.ship = ShipKind::Swift;
    app.tap(TitleAction::Play);
    app.fly_as_ace();
    let flown = app.game.run_in_view().unwrap().run.summary();
    assert_eq!(app.state().player.ship.kind, ShipKind::Swift);
    let profile = app.game.context.store.profile.clone();

    app.tap(ResultAction::Watch);
    app.wait(1.0);
    app.tap(ReplayAction::PauseOrPlay);
    let tick = |app: &TestApp| app.game.run_in_view().unwrap().run.sim().state().tick;
    let paused_at = tick(&app);
    app.wait(1.0);
    assert!(tick(&app) == paused_at && app.system.borrow().screen_kept_on);
    app.tap(ReplayAction::Rewind);
    app.wait(flown.seconds + 1.0);
    assert_eq!((app.screen(), app.game.run_in_view().unwrap().run.summary()), ("replay", flown));
    app.back(1);
    assert_eq!(app.screen(), "result");
    assert_eq!(app.game.context.store.profile, profile);
}

#[test]
fn a_replay_and_the_hangar_restore_the_activity_that_they_covered() {
    let mut app = TestApp::on(PHONE);
    app.fly_own_level(SPRINT);
    app.wait_for_result();
    let level_in_view = |app: &TestApp| Some(app.game.run_in_view()?.run.source().text.clone());
    let flown = level_in_view(&app);
    app.tap(ResultAction::OpenHangar);
    app.wait(0.1);
    assert_eq!(level_in_view(&app), Some(crate::session::mission(0).unwrap().text.clone()));
    app.send(SystemEvent::Back);
    app.wait(0.5);
    assert_eq!((app.screen(), level_in_view(&app)), ("result", flown.clone()));
    app.send(SystemEvent::Back);
    assert_eq!((app.screen(), level_in_view(&app)), ("levels", None));

    app.send(SystemEvent::Back);
    app.wait(0.5);
    let tick_in_view = |app: &TestApp| app.game.run_in_view().unwrap().run.sim().state().tick;
    let backdrop_tick = tick_in_view(&app);
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::OpenCard(0));
    app.tap(LevelCardAction::Watch);
    app.wait(1.0);
    assert_eq!((app.screen(), level_in_view(&app)), ("replay", flown));
    app.back(3);
    assert_eq!((app.screen(), tick_in_view(&app)), ("title", backdrop_tick));
}

#[test]
fn a_slower_flight_shows_its_gap_at_the_checkpoint_and_in_its_result_by_the_levels_measure() {
    let level = "format = 2\nrings = [{ position = [400, 0, 3] }]\nstart = { position = [0, 0, 3] }\n\
        triggers = [{ zone = [300, 0, 3], checkpoint = true }]";
    for (medals, is_timed) in [("", false), ("medals.gold_seconds = 5", true)] {
        let mut app = TestApp::on(Device::Desktop);
        app.fly_own_level(&format!("{level}\n{medals}"));
        app.key("Up", true);
        app.wait_for_result();
        app.key("Up", false);
        app.tap(ResultAction::Restart);
        app.wait(5.6);
        assert_eq!(app.screen(), "flight");
        assert_eq!(app.text(" s behind").is_some(), is_timed);
        assert_eq!(app.text(" points ").is_some(), !is_timed);
        app.wait_for_result();
        assert!(app.text("vs your best").is_some() && app.text("star").is_none());
        assert_eq!(app.text(" s vs your best").is_some(), is_timed);
    }
}

#[test]
fn winning_yesterdays_daily_and_todays_makes_a_streak_of_two() {
    let mut app = TestApp::on(PHONE);
    // With the no-damage assist, the pilot can win the course of any date.
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit_to_display();
    app.open_mode(Mode::Daily);
    for day in [daily::DAYS_IN_MENU - 2, daily::DAYS_IN_MENU - 1] {
        app.tap(ModeAction::SelectDay(day));
        app.tap(ModeAction::Fly);
        app.fly_as_ace();
        app.tap(ResultAction::Back);
    }
    assert!(app.text("2-day streak").is_some());
}

#[test]
fn the_daily_screen_moves_to_the_new_day_at_midnight() {
    let mut app = TestApp::on(PHONE);
    app.open_mode(Mode::Daily);
    let tomorrow = TODAY.tomorrow().unwrap();
    app.system.borrow_mut().today = tomorrow;
    app.frame(FRAME);
    app.tap(ModeAction::Fly);
    app.wait_for("countdown");
    assert_eq!(app.level(), daily::name_of(tomorrow));
}

#[test]
fn the_result_of_a_loss_in_endless_shows_what_its_medal_unlocked() {
    let mut app = TestApp::on(PHONE);
    let gold = crate::storage::Best { medals: [true; 3], ..Default::default() };
    app.game.context.store.profile.add("classic", gold);
    app.play(Mode::Endless);
    app.wait_for("flight");
    let mut state = app.state().clone();
    state.player.score.enemies = 6000;
    state.player.ship.hull = 1;
    app.game.context.activity.session_mut().unwrap().run.set_state(state);
    app.wait_for_result();
    assert!(app.state().player.ship.hull == 0 && app.text("Now in the hangar").is_some());
}

#[test]
fn an_upgrade_is_still_offered_after_the_process_is_killed() {
    let mut app = TestApp::on(PHONE);
    app.reach_an_upgrade();
    let offered = app.state().clone();
    app.tap(ChooseUpgrade(1));
    app.wait(2.0);
    assert_eq!((app.screen(), app.state()), ("upgrade", &offered), "an early tap must be ignored");
    app.send(SystemEvent::Suspend);

    let mut app = app.relaunch();
    app.tap_text("Continue");
    app.wait_for("upgrade");
    app.wait(1.0);
    app.tap(ChooseUpgrade(1));
    app.wait_for("flight");
    app.wait(0.1);
    assert_eq!(
        app.state().player.ship.upgrades.level(offered.player.ship.upgrades.offer[1].unwrap()),
        1
    );
    assert_eq!(app.screen(), "flight");
}

#[test]
fn progress_exported_on_a_desktop_is_imported_on_another_and_on_a_phone() {
    let [mut old, new, picking] = [Device::Desktop, Device::Desktop, PHONE].map(TestApp::on);
    old.fly_own_level(SPRINT);
    old.wait_for_result();
    old.back(2);
    let run_backup_action = |app: &mut TestApp, action: SettingsAction, words| {
        app.tap(TitleAction::OpenSettings);
        app.tap(SettingsAction::SelectTab(Tab::Backup));
        app.tap(action);
        app.wait(0.5);
        assert!(app.text(words).is_some(), "{words}");
        app.send(SystemEvent::Back);
    };
    run_backup_action(&mut TestApp::on(Device::Desktop), SettingsAction::Import, "has no file");
    run_backup_action(&mut old, SettingsAction::Export, "was saved as");
    let file = &crate::storage::Archive::files_in(old.folder.path())[0];
    std::fs::copy(file, new.folder.path().join("Copy of Tiltwing-Progress (1).save")).unwrap();
    picking.system.borrow_mut().file_to_pick = std::fs::read(file).unwrap();
    for mut app in [new, picking] {
        run_backup_action(&mut app, SettingsAction::Import, "Added from the backup");
        assert!(app.relaunch().game.context.store.profile.best("mine.toml").is_some());
    }
}
