//! Tests choosing a language and a text size.

use super::*;
use crate::text::{Language, tr};

impl TestApp {
    fn prefer(&mut self, languages: &[&str], text_scale: f32) {
        let languages = languages.iter().map(|&tag| tag.into()).collect();
        self.system.borrow_mut().preferences = Preferences { languages, text_scale };
        self.send(SystemEvent::FocusGained);
        self.game.fit_to_display();
    }
}

#[test]
fn the_language_is_the_systems_until_another_is_chosen_and_that_is_kept() {
    let mut app = TestApp::on(PHONE);
    app.prefer(&["gd-GB", "de-AT", "fr"], 1.0);
    let title = tr!("mission-first-light");
    assert!(Language::current().tag() == "de" && app.text(&title).is_some());

    app.tap(TitleAction::Play);
    app.wait_for("flight");
    app.press("Escape");
    app.tap(PauseAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Language));
    assert!(Language::all().all(|language| app.text(language.name()).is_some()));
    app.tap_text("日本語");
    app.game.fit_to_display();
    app.send(SystemEvent::Back);
    assert!(app.text(&title).is_none() && app.text(&tr!("mission-first-light")).is_some());

    Language::ENGLISH.adopt();
    let mut app = app.relaunch();
    assert_eq!(Language::current().tag(), "ja");
    app.save_level("bad.toml", "format = 2\nceiling = -5");
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::PlayLevel(0));
    app.wait(0.5);
    let (fault, _) = app.game.context.feedback.visible_notice().unwrap();
    assert!(fault.text.contains("`ceiling`") && !fault.text.contains("must"), "{fault:?}");
}

#[test]
fn with_no_font_for_a_language_the_game_says_so_and_stays_in_english() {
    let mut app = TestApp::on(PHONE);
    app.game.canvas = crate::ui::Canvas::without_system_fonts();
    app.prefer(&["ko-KR"], 1.0);
    app.wait(0.5);
    assert!(app.text("has no font").is_some() && app.text("Missions").is_some());
    app.prefer(&["ru"], 1.0);
    assert_eq!(Language::current().tag(), "ru");
}

#[test]
fn the_size_of_text_starts_from_the_systems_and_can_be_set() {
    let mut app = TestApp::on(PHONE);
    let growths = [0.85, 1.25, 3.0].map(|scale| {
        app.prefer(&[], scale);
        app.game.canvas.text_growth
    });
    assert_eq!(growths, [0.0, 0.25, 0.3]);
    app.tap(TitleAction::OpenSettings);
    app.tap(SettingsAction::SelectTab(Tab::Language));
    app.tap_text("Normal");
    app.game.fit_to_display();
    assert_eq!(app.game.canvas.text_growth, 0.0);
}
