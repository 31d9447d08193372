//! Sending a level, and being sent one.

use super::*;

impl Player {
    pub(super) fn receive(&mut self, text: &str) {
        self.send(SystemEvent::Received(Ok(text.into())));
        self.wait(0.5);
    }
}

/// The message that shares a win of Classic, by a player who first wastes these seconds.
fn dare(wasted: f32) -> String {
    let mut sender = Player::on(PHONE);
    sender.play(Mode::Classic);
    sender.wait_for("flight");
    sender.wait(wasted);
    sender.fly_well();
    sender.wait(0.5);
    sender.tap(ResultAction::Share);
    sender.wait(0.1);
    sender.tap(ShareAction::Send);
    sender.machine.borrow().sent.clone()
}

#[test]
fn a_friends_ghost_is_flown_against_until_it_is_beaten() {
    let (message, mut player) = (dare(20.0), Player::on(PHONE));
    assert!(
        message.contains("Classic") && message.contains("\nhttps://example.org/tiltwing/#TWQZ")
    );
    player.receive(&message);
    assert!(player.screen() == "level" && player.text("Not verified").is_some());
    assert!(player.game.context.level_folder.as_ref().unwrap().list().is_empty());

    let mut player = player.relaunch();
    player.play(Mode::Classic);
    player.wait_for("flight");
    player.wait(1.0);
    assert!(player.game.run_in_view().unwrap().ghost.is_some());
    player.press("Escape R");
    player.fly_well();
    assert!(player.game.context.session.as_ref().unwrap().debrief().unwrap().beat_friend);
    let level = Mode::Classic.level().unwrap();
    assert_eq!(player.game.context.look_up(&level).wait().unwrap().friend, None);
}

#[test]
fn a_level_is_copied_and_pasted_and_can_be_removed() {
    let (mut sender, mut player) = (Player::on(Device::Desktop), Player::on(PHONE));
    sender.save_level("mine.toml", SPRINT);
    sender.tap(TitleAction::OpenLevels);
    sender.tap(LevelsAction::OpenCard(0));
    sender.tap(LevelCardAction::Share);
    sender.wait(0.1);
    sender.tap(ShareAction::Copy);
    let code = sender.machine.borrow().clipboard.clone();

    player.tap(TitleAction::OpenLevels);
    for (text, screen, words) in
        [(&code[..40], "levels", "part of it is missing"), (&code, "level", "l'été")]
    {
        player.machine.borrow_mut().clipboard = text.into();
        player.tap(LevelsAction::Paste);
        player.wait(0.5);
        assert!(player.screen() == screen && player.text(words).is_some(), "{words}");
    }
    (0..2).for_each(|_| player.tap(LevelCardAction::Remove));
    assert!(player.screen() == "levels" && player.text("by flying it").is_some());
}

#[test]
fn what_arrives_in_a_flight_leaves_that_to_be_continued() {
    let mut player = Player::on(PHONE);
    player.play(Mode::Classic);
    player.wait_for("flight");
    player.wait(1.0);
    player.receive(SPRINT);
    assert_eq!(player.screen(), "level");
    (0..2).for_each(|_| player.send(SystemEvent::Back));
    player.tap(TitleAction::Play);
    player.wait_for("countdown");
    assert!(player.level() == "classic" && player.state().tick >= 60);
}

#[test]
fn the_daily_is_shared_by_its_date() {
    let mut player = Player::on(PHONE);
    player.tap(TitleAction::OpenMode(Mode::Daily));
    player.press("Left");
    player.tap(ModeAction::Share);
    player.wait(0.1);
    player.tap(ShareAction::Copy);
    let level = level::find(&player.machine.borrow().clipboard).unwrap();
    assert_eq!(level::daily::date_of(&level.name), level::daily::today().yesterday().ok());
}
