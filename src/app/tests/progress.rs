//! What brings a player back: the hangar, challenges, the ghost, the Daily, upgrades and backups.

use super::*;
use crate::level::daily;
use crate::storage::Counter;

#[test]
fn a_win_meets_challenges_and_its_stars_open_a_paint_that_is_still_worn_next_time() {
    let mut player = Player::on(PHONE);
    player.tap(TitleAction::Play);
    player.fly_well();
    assert!(
        player.text("Find 6 green rings").is_some()
            && player.text("Now in the hangar: the Lagoon").is_some()
    );
    player.tap(ResultAction::OpenHangar);
    player.tap(HangarAction::Select(Unlock::Ship(ShipKind::Wren)));
    assert_eq!(player.game.picture_settings().outfit.ship, ShipKind::Wren, "it is tried on");
    let paint = Unlock::beyond(0).next().unwrap();
    player.tap(HangarAction::SelectTab(1));
    player.tap(HangarAction::Select(paint));
    player.send(SystemEvent::Back);
    assert_eq!(player.screen(), "result");

    let player = player.relaunch();
    let profile = &player.game.context.store.profile;
    assert_eq!(profile.settings.outfit.parts()[..2], [Unlock::Ship(ShipKind::Tiltwing), paint]);
    assert_eq!((profile.stars(), profile.statistics.count(Counter::Wins)), (5, 1));
}

#[test]
fn the_ship_from_the_hangar_is_flown_and_its_best_flight_can_be_watched_to_the_same_end() {
    let mut player = Player::on(PHONE);
    player.game.context.settings_mut().outfit.ship = ShipKind::Swift;
    player.tap(TitleAction::Play);
    player.fly_well();
    let flown = player.game.run_in_view().unwrap().run.summary();
    assert_eq!(player.state().player.ship.kind, ShipKind::Swift);
    let profile = player.game.context.store.profile.clone();

    player.tap(ResultAction::Watch);
    player.wait(1.0);
    player.tap(ReplayAction::PauseOrPlay);
    let tick = |player: &Player| player.game.run_in_view().unwrap().run.sim().state().tick;
    let paused_at = tick(&player);
    player.wait(1.0);
    assert!(tick(&player) == paused_at && player.machine.borrow().screen_kept_on);
    player.tap(ReplayAction::Rewind);
    player.wait(flown.seconds + 1.0);
    assert_eq!(
        (player.screen(), player.game.run_in_view().unwrap().run.summary()),
        ("replay", flown)
    );
    player.wait_for("result");
    assert_eq!(player.game.context.store.profile, profile);
}

#[test]
fn a_slower_flight_is_told_its_gap_at_the_checkpoint_and_in_its_result() {
    let level = "format = 2\nrings = [{ position = [400, 0, 3] }]\nstart = { position = [0, 0, 3] }\n\
        triggers = [{ zone = [300, 0, 3], checkpoint = true }]";
    let mut player = Player::on(Device::Desktop);
    player.fly_own_level(level);
    player.key("Up", true);
    player.see_result();
    player.key("Up", false);
    player.tap(ResultAction::Restart);
    player.wait(5.6);
    assert!(player.screen() == "flight" && player.text("s behind").is_some());
    player.see_result();
    assert!(player.text("vs your best").is_some() && player.text("s behind").is_some());
}

#[test]
fn winning_yesterdays_daily_and_todays_makes_a_streak_of_two() {
    let mut player = Player::on(PHONE);
    // The assist makes the test independent of the day that it is run on.
    player.game.context.settings_mut().invulnerable = true;
    player.game.fit();
    player.tap(TitleAction::OpenMode(Mode::Daily));
    for day in [daily::DAYS_ON_OFFER - 2, daily::DAYS_ON_OFFER - 1] {
        player.tap(ModeAction::SelectDay(day));
        player.tap(ModeAction::Fly);
        player.fly_well();
        player.tap(ResultAction::Back);
    }
    assert!(player.text("2-day streak").is_some());
}

#[test]
fn a_lost_ship_in_endless_is_told_what_its_medal_has_opened() {
    let mut player = Player::on(PHONE);
    let gold = crate::storage::Best { medals: [true; 3], ..Default::default() };
    player.game.context.store.profile.add("classic", gold);
    player.play(Mode::Endless);
    player.wait_for("flight");
    let mut state = player.state().clone();
    (state.player.score.enemies, state.player.ship.hull) = (6000, 1);
    player.game.context.session.as_mut().unwrap().run.put_back(state);
    player.see_result();
    assert!(player.state().player.ship.hull == 0 && player.text("Now in the hangar").is_some());
}

#[test]
fn an_upgrade_waits_for_the_player_even_through_a_kill() {
    let mut player = Player::on(PHONE);
    player.reach_an_upgrade();
    let offered = player.state().clone();
    player.tap(ChooseUpgrade(1));
    player.wait(2.0);
    assert_eq!((player.screen(), player.state()), ("upgrade", &offered), "a flying thumb chose");
    player.send(SystemEvent::Suspend);

    let mut player = player.relaunch();
    player.tap_text("Continue");
    player.wait_for("upgrade");
    player.wait(1.0);
    player.tap(ChooseUpgrade(1));
    player.wait_for("flight");
    player.wait(0.1);
    assert_eq!(
        player.state().player.ship.upgrades.level(offered.player.ship.upgrades.offer[1].unwrap()),
        1
    );
    assert_eq!(player.screen(), "flight");
}

#[test]
fn progress_exported_on_a_desktop_is_imported_on_another_and_on_a_phone() {
    let [mut old, new, picking] = [Device::Desktop, Device::Desktop, PHONE].map(Player::on);
    old.fly_own_level(SPRINT);
    old.see_result();
    (0..2).for_each(|_| old.send(SystemEvent::Back));
    let work = |player: &mut Player, action: SettingsAction, words| {
        player.tap(TitleAction::OpenSettings);
        player.tap(SettingsAction::SelectTab(Tab::Backup));
        player.tap(action);
        player.wait(0.5);
        assert!(player.text(words).is_some(), "{words}");
        player.send(SystemEvent::Back);
    };
    work(&mut Player::on(Device::Desktop), SettingsAction::Import, "has no file");
    work(&mut old, SettingsAction::Export, "was saved as");
    let file = &crate::storage::Archive::files_in(old.folder.path())[0];
    std::fs::copy(file, new.folder.path().join("Copy of Tiltwing-Progress (1).save")).unwrap();
    picking.machine.borrow_mut().file_to_pick = std::fs::read(file).unwrap();
    for mut player in [new, picking] {
        work(&mut player, SettingsAction::Import, "Added from the backup");
        assert!(player.relaunch().game.context.store.profile.best("mine.toml").is_some());
    }
}
