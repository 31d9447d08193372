//! Tests My levels, and how a level's proof travels.

use super::editing::TWO_PILLARS;
use super::*;

impl TestApp {
    /// Copies the share code from the open Share screen.
    fn copied_code(&mut self) -> String {
        self.wait(0.5);
        self.tap(ShareAction::Copy);
        self.system.borrow().clipboard.clone()
    }

    fn level_count(&self) -> usize {
        self.game.context.store.level_folder().unwrap().list().len()
    }
}

#[test]
fn a_level_is_shared_as_proved_only_until_it_changes() {
    let mut maker = TestApp::editing(PHONE, TWO_PILLARS);
    maker.finish_course();
    maker.tap(ProofAction::Share);
    let proved = maker.copied_code();
    maker.back(2);
    maker.press("Tab Up Escape");
    maker.tap(EditorAction::Share);
    let changed = maker.copied_code();
    for (code, is_proved) in [(&proved, true), (&changed, false)] {
        let mut friend = TestApp::on(PHONE);
        friend.receive(code);
        assert_eq!(friend.text("· Proved").is_some(), is_proved);
        assert_eq!(friend.text("Not proved").is_some(), !is_proved);
    }
    maker.back(1);
    maker.tap(EditorAction::Undo);
    maker.receive(&proved);
    assert_eq!(
        (maker.screen(), maker.level_count()),
        ("level", 1),
        "the maker's own level is not added"
    );
}

#[test]
fn editing_a_received_level_makes_a_copy_that_credits_it() {
    let mut app = TestApp::on(PHONE);
    let text = format!("name = 'Dare'\nmaker = 'Kit'\n{TWO_PILLARS}");
    app.receive(&text);
    assert!(app.text("Maker: Kit").is_some());
    app.tap(LevelCardAction::Edit);
    app.press("Tab Up");
    let copy = app.newest_level().describe().unwrap();
    assert_eq!((copy.maker, copy.based_on.as_deref()), (None, Some("Dare (Kit)")));
    app.back(2);
    assert_eq!((app.screen(), app.level_count()), ("level", 2));
    assert!(app.text("Maker: Kit").is_some());
}

#[test]
fn a_level_is_renamed_duplicated_saved_as_a_file_and_removed_in_the_list() {
    let mut app = TestApp::on(PHONE);
    app.save_level("secret-name.toml", TWO_PILLARS);
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::Rename(0));
    app.send(SystemEvent::Text(TextInput::Answer("Quay".into())));
    let text = app.newest_level().text.clone();
    assert!(
        text.starts_with("# By hand.")
            && app.text("Quay").is_some()
            && app.text("secret").is_none()
    );
    app.tap(LevelsAction::SaveFile(0));
    let saved = app.system.borrow().saved_file.clone().unwrap();
    assert_eq!(saved, ("quay-level.toml".into(), text.into_bytes()));

    app.tap(LevelsAction::Duplicate(0));
    app.wait(0.1);
    assert!(app.text("Quay (copy)").is_some());
    let remove = app.widget(LevelsAction::Remove(0)).centre();
    for _ in 0..2 {
        app.tap_at(remove);
        app.wait(0.6);
    }
    assert_eq!(app.newest_level().describe().unwrap().title, "Quay");
    app.restore(0);
    assert_eq!(app.level_count(), 2);
}
