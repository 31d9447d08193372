//! Tests sending and receiving levels.

use super::*;

impl TestApp {
    pub(super) fn receive(&mut self, text: &str) {
        self.send(SystemEvent::Received(Ok(text.into())));
        self.wait(0.5);
    }
}

#[test]
fn a_level_is_copied_and_pasted_and_can_be_removed() {
    let mut sender = TestApp::on(Device::Desktop);
    let mut app = TestApp::on(PHONE);
    sender.save_level("mine.toml", SPRINT);
    sender.tap(TitleAction::OpenLevels);
    sender.tap(LevelsAction::OpenCard(0));
    sender.tap(LevelCardAction::Share);
    sender.wait(0.1);
    sender.press("Escape");
    sender.wait(0.1);
    sender.tap(ShareAction::Copy);
    let code = sender.system.borrow().clipboard.clone();

    app.tap(TitleAction::OpenLevels);
    for (text, screen, words) in
        [(&code[..40], "levels", "part of it is missing"), (&code, "level", "l'été")]
    {
        app.system.borrow_mut().clipboard = text.into();
        app.tap(LevelsAction::Paste);
        app.wait(0.5);
        assert!(app.screen() == screen && app.text(words).is_some(), "{words}");
    }
    app.tap(LevelCardAction::Remove);
    app.wait_for("levels");
    assert!(app.text("by flying it").is_some());
    app.restore(0);
    app.tap(LevelsAction::PlayLevel(0));
    app.wait_for("flight");
}

#[test]
fn a_refused_copy_or_paste_opens_a_text_box_and_is_not_reported_as_copied() {
    let mut app = TestApp::on(PHONE);
    app.system.borrow_mut().refuses_clipboard = true;
    app.open_mode(Mode::Classic);
    app.tap(ModeAction::Share);
    app.wait(0.1);
    app.tap(ShareAction::Copy);
    app.wait(0.1);
    let link = app.system.borrow_mut().question.take().unwrap().text;
    assert!(link.starts_with("https://") && app.text("Copied").is_none());

    app.back(3);
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::Paste);
    app.wait(0.1);
    assert!(app.system.borrow().question.as_ref().unwrap().title.contains("Paste"));
    app.send(SystemEvent::Text(TextInput::Answer(link)));
    app.wait_for("level");
}

#[test]
fn a_level_too_large_for_a_link_goes_as_a_file() {
    let mut sender = TestApp::on(PHONE);
    let mut app = TestApp::on(PHONE);
    sender.save_level("long.toml", format!("{SPRINT}#{}", "x".repeat(1 << 20)));
    sender.tap(TitleAction::OpenLevels);
    sender.tap(LevelsAction::OpenCard(0));
    sender.tap(LevelCardAction::Share);
    sender.wait(0.2);
    sender.tap(ShareAction::SaveFile);
    let (name, bytes) = sender.system.borrow_mut().saved_file.take().unwrap();
    assert_eq!(name, "sprint-à-l-été-level.toml");

    app.system.borrow_mut().file_to_pick = bytes;
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::PickFile);
    app.wait_for("level");
    assert!(app.text("l'été").is_some());
}

#[test]
fn a_level_received_during_a_flight_suspends_that_flight() {
    let mut app = TestApp::on(PHONE);
    app.play(Mode::Classic);
    app.wait_for("flight");
    app.wait(1.0);
    app.receive(SPRINT);
    assert_eq!(app.screen(), "level");
    app.back(2);
    app.tap(TitleAction::Play);
    app.wait_for("countdown");
    assert!(app.level() == "classic" && app.state().tick >= 60);
}

#[test]
fn the_daily_is_shared_by_its_date() {
    let mut app = TestApp::on(PHONE);
    app.open_mode(Mode::Daily);
    app.press("Left");
    app.tap(ModeAction::Share);
    app.wait(0.1);
    app.tap(ShareAction::Copy);
    let level = find_level(&app.system.borrow().clipboard, TODAY).unwrap();
    assert_eq!(level::daily::date_of(&level.name), TODAY.yesterday().ok());
}

#[test]
fn a_link_that_is_copied_by_hand_does_not_become_the_players_name() {
    let mut app = TestApp::editing(PHONE, editing::TWO_PILLARS);
    app.system.borrow_mut().refuses_clipboard = true;
    app.tap(EditorAction::Share);
    app.wait(0.5);
    // The player cancels the question about the name, which sends no event.
    let name = app.system.borrow_mut().question.take().unwrap().text;
    app.tap(ShareAction::Copy);
    app.wait(0.1);
    let link = app.system.borrow_mut().question.take().unwrap().text;
    app.send(SystemEvent::Text(TextInput::Answer(link)));
    assert_eq!(app.game.context.settings().pilot_name, Some(name));
}
