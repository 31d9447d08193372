//! What brings a player back: the hangar, challenges, the ghost, the Daily, upgrades and backups.

use super::*;
use crate::level::daily;
use crate::storage::Counter;

#[test]
fn a_win_meets_challenges_and_its_stars_open_a_paint_that_is_still_worn_next_time() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::Play);
    app.fly_well();
    assert!(
        app.text("Find 6 green rings").is_some()
            && app.text("Now in the hangar: the Lagoon").is_some()
    );
    app.tap(ResultAction::OpenHangar);
    app.tap(HangarAction::Select(Unlock::Ship(ShipKind::Wren)));
    assert_eq!(app.game.picture_settings().outfit.ship, ShipKind::Wren, "it is tried on");
    let paint = Unlock::beyond(0).next().unwrap();
    app.tap(HangarAction::SelectTab(1));
    app.tap(HangarAction::Select(paint));
    app.send(SystemEvent::Back);
    assert_eq!(app.screen(), "result");

    let app = app.relaunch();
    let profile = &app.game.context.store.profile;
    assert_eq!(profile.settings.outfit.parts()[..2], [Unlock::Ship(ShipKind::Tiltwing), paint]);
    assert_eq!((profile.stars(), profile.statistics.count(Counter::Wins)), (5, 1));
}

#[test]
fn the_ship_from_the_hangar_is_flown_and_its_best_flight_can_be_watched_to_the_same_end() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().outfit.ship = ShipKind::Swift;
    app.tap(TitleAction::Play);
    app.fly_well();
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
    app.wait_for("result");
    assert_eq!(app.game.context.store.profile, profile);
}

#[test]
fn a_slower_flight_is_told_its_gap_at_the_checkpoint_and_in_its_result() {
    let level = "format = 2\nrings = [{ position = [400, 0, 3] }]\nstart = { position = [0, 0, 3] }\n\
        triggers = [{ zone = [300, 0, 3], checkpoint = true }]";
    let mut app = TestApp::on(Device::Desktop);
    app.fly_own_level(level);
    app.key("Up", true);
    app.see_result();
    app.key("Up", false);
    app.tap(ResultAction::Restart);
    app.wait(5.6);
    assert!(app.screen() == "flight" && app.text("s behind").is_some());
    app.see_result();
    assert!(app.text("vs your best").is_some() && app.text("s behind").is_some());
}

#[test]
fn winning_yesterdays_daily_and_todays_makes_a_streak_of_two() {
    let mut app = TestApp::on(PHONE);
    // The assist makes the test independent of the day that it is run on.
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit();
    app.tap(TitleAction::OpenMode(Mode::Daily));
    for day in [daily::DAYS_ON_OFFER - 2, daily::DAYS_ON_OFFER - 1] {
        app.tap(ModeAction::SelectDay(day));
        app.tap(ModeAction::Fly);
        app.fly_well();
        app.tap(ResultAction::Back);
    }
    assert!(app.text("2-day streak").is_some());
}

#[test]
fn a_lost_ship_in_endless_is_told_what_its_medal_has_opened() {
    let mut app = TestApp::on(PHONE);
    let gold = crate::storage::Best { medals: [true; 3], ..Default::default() };
    app.game.context.store.profile.add("classic", gold);
    app.play(Mode::Endless);
    app.wait_for("flight");
    let mut state = app.state().clone();
    (state.player.score.enemies, state.player.ship.hull) = (6000, 1);
    app.game.context.activity.session_mut().unwrap().run.set_state(state);
    app.see_result();
    assert!(app.state().player.ship.hull == 0 && app.text("Now in the hangar").is_some());
}

#[test]
fn an_upgrade_waits_for_the_player_even_through_a_kill() {
    let mut app = TestApp::on(PHONE);
    app.reach_an_upgrade();
    let offered = app.state().clone();
    app.tap(ChooseUpgrade(1));
    app.wait(2.0);
    assert_eq!((app.screen(), app.state()), ("upgrade", &offered), "a flying thumb chose");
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
    old.see_result();
    (0..2).for_each(|_| old.send(SystemEvent::Back));
    let work = |app: &mut TestApp, action: SettingsAction, words| {
        app.tap(TitleAction::OpenSettings);
        app.tap(SettingsAction::SelectTab(Tab::Backup));
        app.tap(action);
        app.wait(0.5);
        assert!(app.text(words).is_some(), "{words}");
        app.send(SystemEvent::Back);
    };
    work(&mut TestApp::on(Device::Desktop), SettingsAction::Import, "has no file");
    work(&mut old, SettingsAction::Export, "was saved as");
    let file = &crate::storage::Archive::files_in(old.folder.path())[0];
    std::fs::copy(file, new.folder.path().join("Copy of Tiltwing-Progress (1).save")).unwrap();
    picking.system.borrow_mut().file_to_pick = std::fs::read(file).unwrap();
    for mut app in [new, picking] {
        work(&mut app, SettingsAction::Import, "Added from the backup");
        assert!(app.relaunch().game.context.store.profile.best("mine.toml").is_some());
    }
}
