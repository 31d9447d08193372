//! Choosing a language and a size of text.

use super::*;
use crate::text::{Language, tr};

impl Player {
    fn prefer(&mut self, languages: &[&str], text_scale: f32) {
        let languages = languages.iter().map(|&tag| tag.into()).collect();
        self.machine.borrow_mut().preferences = Preferences { languages, text_scale };
        self.send(SystemEvent::FocusGained);
        self.game.fit();
    }
}

#[test]
fn the_language_is_the_systems_until_another_is_chosen_and_that_is_kept() {
    let mut player = Player::on(PHONE);
    player.prefer(&["gd-GB", "de-AT", "fr"], 1.0);
    let title = tr!("mission-first-light");
    assert!(Language::current().tag() == "de" && player.text(&title).is_some());

    player.tap(TitleAction::Play);
    player.wait_for("flight");
    player.press("Escape");
    player.tap(PauseAction::OpenSettings);
    player.tap(SettingsAction::SelectTab(Tab::Language));
    assert!(Language::all().all(|language| player.text(language.name()).is_some()));
    player.tap_text("日本語");
    player.game.fit();
    player.send(SystemEvent::Back);
    assert!(player.text(&title).is_none() && player.text(&tr!("mission-first-light")).is_some());

    Language::ENGLISH.adopt();
    let mut player = player.relaunch();
    assert_eq!(Language::current().tag(), "ja");
    player.save_level("bad.toml", "format = 2\nceiling = -5");
    player.tap(TitleAction::OpenLevels);
    player.tap(LevelsAction::PlayLevel(0));
    player.wait(0.5);
    let (fault, _) = player.game.context.notices.showing().unwrap();
    assert!(fault.text.contains("`ceiling`") && !fault.text.contains("must"), "{fault:?}");
}

#[test]
fn with_no_font_for_a_language_the_game_says_so_and_stays_in_english() {
    let mut player = Player::on(PHONE);
    player.game.canvas = crate::ui::Canvas::without_system_fonts();
    player.prefer(&["ko-KR"], 1.0);
    player.wait(0.5);
    assert!(player.text("has no font").is_some() && player.text("Missions").is_some());
    player.prefer(&["ru"], 1.0);
    assert_eq!(Language::current().tag(), "ru");
}

#[test]
fn the_size_of_text_starts_from_the_systems_and_can_be_set() {
    let mut player = Player::on(PHONE);
    let growths = [0.85, 1.25, 3.0].map(|scale| {
        player.prefer(&[], scale);
        player.game.canvas.text_growth
    });
    assert_eq!(growths, [0.0, 0.25, 0.3]);
    player.tap(TitleAction::OpenSettings);
    player.tap(SettingsAction::SelectTab(Tab::Language));
    player.tap_text("Normal");
    player.game.fit();
    assert_eq!(player.game.canvas.text_growth, 0.0);
}
