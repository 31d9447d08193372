//! Tests making a course by flying it.

use super::*;
use crate::content::Biome;
use crate::level::draft::{Draft, Item, RINGS};
use crate::storage::{Replay, read_level};

impl TestApp {
    /// Goes from the title screen to the flight in which the player places the rings of a new
    /// course. The `setup` actions are tapped before Start.
    pub(super) fn begin_draft(&mut self, setup: &[SetupAction]) {
        self.tap(TitleAction::OpenLevels);
        self.tap(LevelsAction::Make);
        for action in setup.iter().chain([&SetupAction::Start]) {
            self.tap(action);
        }
        self.wait_for("flight");
    }

    pub(super) fn lay_rings(&mut self, count: usize) {
        while self.draft().ring_count() < count {
            assert!(self.state().tick < ticks(300.0), "the draft has stopped gaining rings");
            self.frame(FRAME);
        }
    }

    /// Finishes the course that is being made, wins its test flight, and waits for the new level's
    /// page.
    pub(super) fn finish_course(&mut self) {
        self.press("Escape");
        self.tap(MakerAction::Finish);
        self.tap(TrialAction::Fly);
        self.fly_as_ace_until(|state| state.seconds() >= 600.0);
        self.wait_for("level");
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.game.context.activity.maker().unwrap().draft
    }

    fn hold(&mut self, key: &str, seconds: f32) {
        self.key(key, true);
        self.wait(seconds);
        self.key(key, false);
        self.frame(FRAME);
    }

    pub(super) fn drop_item(&mut self) {
        let at = self.game.context.input.controls.layout().fire.centre;
        self.touch(TouchPhase::Down, at);
        self.wait(0.3);
        self.touch(TouchPhase::Up, at);
        self.wait(0.1);
    }
}

#[test]
fn a_won_course_becomes_a_level_whose_gold_score_and_ghost_come_from_the_trial() {
    let mut app = TestApp::on(PHONE);
    app.begin_draft(&[SetupAction::Next(Aspect::Weather)]);
    app.lay_rings(2);
    app.drop_item();
    assert_eq!(app.draft().item_count(), 1, "a long press must drop only one item");
    app.hold("Right", 0.6);
    app.lay_rings(8);
    app.press("Escape");
    app.tap(MakerAction::Finish);
    app.tap(TrialAction::Rename);
    assert_eq!(app.system.borrow().question.as_ref().unwrap().text, "My Atoll run");
    app.send(SystemEvent::Text(TextInput::Answer(" \"Up\"\n= é ".into())));
    assert_eq!(app.draft().measure, crate::sim::Measure::Time);
    app.tap(TrialAction::SwitchMeasure);
    app.tap(TrialAction::Fly);
    app.fly_as_ace_until(|_| false);
    let score = app.state().player.score.total();
    app.wait_for("level");

    let files = app.game.context.store.level_folder().unwrap().list();
    let level = Arc::new(read_level(&files[0].path).unwrap());
    let (stage, warnings) = level.build_with_warnings().unwrap();
    assert_eq!((stage.title.as_str(), stage.rings.len(), warnings), ("\"Up\"= é", 8, vec![]));
    assert_eq!(
        (stage.climate.weather.id(), stage.medals.0[2]),
        ("storm", Some(crate::sim::Measurement::Score(score / 100 * 100)))
    );
    let ghost = app.game.context.look_up_ghosts(&level).wait().unwrap().ghost.unwrap();
    assert_eq!((ghost.summary.score, ghost.replay()), (score, Ok(Replay::Verified)));
    app.send(SystemEvent::Back);
    assert!(app.screen() == "levels" && app.text("Make a course").is_some());
}

#[test]
fn a_new_course_is_measured_by_time_and_its_makers_win_earns_gold() {
    let mut app = TestApp::on(PHONE);
    app.begin_draft(&[]);
    app.lay_rings(6);
    app.finish_course();
    let file = app.game.context.store.level_folder().unwrap().list().remove(0);
    let level = read_level(&file.path).unwrap();
    assert_eq!(level.measure(), crate::sim::Measure::Time);
    assert_eq!(app.game.context.store.profile.medals(&level.name, level.identity()), [true; 3]);
    assert!(app.text("Best 0:").is_some());
}

#[test]
fn every_item_can_be_dropped_and_flown_past_in_every_world() {
    for (index, items) in Item::ALL.chunks(3).enumerate() {
        let mut app = TestApp::on(PHONE);
        let mut setup = vec![SetupAction::Next(Aspect::World); index];
        setup.extend(vec![SetupAction::Next(Aspect::Relief); index]);
        app.begin_draft(&setup);
        assert_eq!(app.draft().biome, Biome::ALL[index]);
        app.key("Space", true);
        for (number, &item) in items.iter().enumerate() {
            app.lay_rings(3 * number + 1);
            app.game.context.activity.maker_mut().unwrap().item = item;
            app.drop_item();
        }
        assert_eq!(app.draft().item_count(), 3, "{items:?}");
        app.lay_rings(12);
        assert_eq!((app.state().player.hits_taken, app.state().player.shots_fired), (0, 0));
        app.key("Space", false);
        app.finish_course();
    }
}

#[test]
fn undo_removes_the_last_step_and_a_draft_survives_a_relaunch_and_the_bin() {
    let mut app = TestApp::on(PHONE);
    app.begin_draft(&[]);
    app.lay_rings(RINGS.start() - 1);
    let third = app.game.context.activity.session().unwrap().run.sim().stage().rings[2];
    app.drop_item();
    app.press("Escape");
    app.tap(MakerAction::Finish);
    assert!(app.text("at least 5 rings").is_some());
    for _ in 0..2 {
        app.tap(MakerAction::Undo);
    }
    assert_eq!((app.draft().ring_count(), app.draft().item_count()), (3, 0));
    assert!(app.state().player.ship.position.distance(third) < 3.0);
    app.tap(MakerAction::Resume);
    app.lay_rings(6);

    let draft = app.draft().clone();
    let mut app = app.relaunch();
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::Make);
    app.wait_for("maker-pause");
    assert_eq!(app.draft(), &draft);
    app.tap(MakerAction::Discard);
    assert_eq!(app.screen(), "maker-setup");

    let mut app = app.relaunch();
    assert!(app.game.context.store.draft().is_none());
    app.tap(TitleAction::OpenLevels);
    app.restore(0);
    assert_eq!(app.game.context.store.draft(), Some(&draft));
}

#[test]
fn on_a_desktop_the_name_is_typed_and_keys_do_nothing_else_meanwhile() {
    let mut app = TestApp::on(Device::Desktop);
    app.begin_draft(&[]);
    app.lay_rings(5);
    app.press("Escape");
    app.tap(MakerAction::Finish);
    app.tap(TrialAction::Rename);
    for (key, letter) in
        [("R", 'R'), ("Space", ' '), ("X", 'x'), ("Backspace", '\u{8}'), ("P", 'п')]
    {
        app.press(key);
        app.send(SystemEvent::Text(TextInput::Typed(letter)));
    }
    app.system.borrow_mut().clipboard = " 翼\n".into();
    app.key("Ctrl", true);
    app.press("V");
    app.key("Ctrl", false);
    app.wait(0.1);
    app.press("Enter");
    app.wait(0.1);
    assert_eq!((app.screen(), app.draft().name.as_str()), ("maker-trial", "R п 翼"));
}

#[test]
fn auto_fire_drops_nothing_and_an_assisted_win_sets_no_medals() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().controls.auto_fire = true;
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit_to_display();
    app.begin_draft(&[]);
    app.lay_rings(2);
    assert_eq!(app.draft().item_count(), 0);
    app.drop_item();
    assert_eq!(app.draft().item_count(), 1);
    app.lay_rings(6);
    app.finish_course();
    assert!(app.text("has no medals").is_some());
    let file = app.game.context.store.level_folder().unwrap().list().remove(0);
    assert_eq!(read_level(&file.path).unwrap().describe().unwrap().medals.0[1..], [None; 2]);
}
