//! Tests making a course by flying it, and proving it.

use super::*;
use crate::content::Biome;
use crate::level::editing::palette::PalettePart;
use crate::sim::{Measure, Measurement};
use crate::storage::{Replay, read_level};

impl TestApp {
    /// Goes from the title screen to the flight in which the player lays the rings of a new course.
    /// The `setup` actions are tapped before Start.
    pub(super) fn begin_draft(&mut self, setup: &[SetupAction]) {
        self.tap(TitleAction::OpenLevels);
        self.tap(LevelsAction::Make);
        for action in setup.iter().chain([&SetupAction::Start]) {
            self.tap(action);
        }
        self.wait_for("flight");
    }

    pub(super) fn lay_rings(&mut self, count: usize) {
        while self.ring_count() < count {
            assert!(self.state().tick < ticks(300.0), "the course has stopped gaining rings");
            self.frame(FRAME);
        }
    }

    /// Wins the level that is being laid or edited, and returns to the editor's screens.
    pub(super) fn win_trial(&mut self) {
        if self.screen() == "flight" {
            self.send(SystemEvent::Back);
        }
        self.tap(EditorAction::Trial);
        self.fly_as_ace_until(|state| state.seconds() >= 600.0);
        while self.screen() == "flight" {
            self.frame(FRAME);
        }
        self.wait(0.5);
    }

    #[track_caller]
    pub(super) fn finish_course(&mut self) {
        self.win_trial();
        let end = self.editor().track.as_ref().map(|track| (track.end, track.seconds));
        let level = &self.editor().document().source().text;
        assert_eq!(self.screen(), "editor-proof", "{end:?} in\n{level}");
    }

    pub(super) fn ring_count(&self) -> usize {
        self.editor().preview().stage.rings.len()
    }

    /// The number of things other than rings and the start.
    pub(super) fn item_count(&self) -> usize {
        let doc = self.editor().doc();
        doc.things().count() - doc.rings.len() - 1
    }

    /// The newest level in My levels, as its file has it.
    pub(super) fn newest_level(&mut self) -> Arc<Source> {
        self.wait(0.1);
        let files = self.game.context.store.level_folder().unwrap().newest_first();
        Arc::new(read_level(&files[0].path).unwrap())
    }

    pub(super) fn hold(&mut self, key: &str, seconds: f32) {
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
fn a_win_proves_a_course_and_gives_it_a_ghost_and_medals_by_time_or_by_score() {
    let mut app = TestApp::on(PHONE);
    app.begin_draft(&[SetupAction::Next(Aspect::Weather)]);
    app.lay_rings(2);
    app.drop_item();
    assert_eq!(app.item_count(), 1, "a long press must drop only one item");
    app.hold("Right", 0.6);
    app.lay_rings(8);
    app.finish_course();
    let score = app.editor().win().unwrap().score;
    let level = app.newest_level();
    let (stage, warnings) = level.build_with_warnings().unwrap();
    assert_eq!((stage.title.as_str(), stage.rings.len(), warnings), ("My Atoll run", 8, vec![]));
    assert_eq!((stage.climate.weather.id(), level.measure()), ("storm", Measure::Time));
    assert_eq!(app.game.context.store.profile.medals(&level.name, level.identity()), [true; 3]);
    assert!(app.game.context.store.is_proved(&level));

    app.tap(ProofAction::UseMedals(Measure::Score));
    let level = app.newest_level();
    assert_eq!(level.describe().unwrap().medals.0[2], Some(Measurement::Score(score / 100 * 100)));
    let ghost = app.game.context.look_up_ghosts(&level).wait().unwrap().ghost.unwrap();
    assert_eq!((ghost.summary.score, ghost.replay()), (score, Ok(Replay::Verified)));

    app.back(1);
    app.finish_course();
    assert_eq!(app.newest_level().measure(), Measure::Score, "a later win must keep the medals");
}

#[test]
fn every_quick_part_can_be_dropped_and_flown_past_in_every_world() {
    for (index, parts) in PalettePart::QUICK.chunks(3).enumerate() {
        let mut app = TestApp::on(PHONE);
        let mut setup = vec![SetupAction::Next(Aspect::World); index];
        setup.extend(vec![SetupAction::Next(Aspect::Relief); index]);
        app.begin_draft(&setup);
        assert_eq!(app.editor().doc().biome(), Biome::ALL[index]);
        app.key("Space", true);
        for (number, &part) in parts.iter().enumerate() {
            app.lay_rings(3 * number + 1);
            app.editor_mut().dropped_part = part;
            app.drop_item();
        }
        assert_eq!(app.item_count(), 3, "{parts:?}");
        app.lay_rings(12);
        assert_eq!((app.state().player.hits_taken, app.state().player.shots_fired), (0, 0));
        app.key("Space", false);
        app.finish_course();
    }
}

#[test]
fn a_course_is_saved_as_it_is_flown_and_one_undo_removes_one_flight() {
    let mut app = TestApp::on(PHONE);
    app.begin_draft(&[]);
    assert!(app.game.context.store.level_folder().unwrap().list().is_empty());
    app.lay_rings(4);
    let mut app = app.relaunch();
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::Edit(0));
    assert_eq!(app.ring_count(), 4);
    let last = app.editor().preview().stage.rings[3];
    app.tap(EditorAction::LayByFlying);
    assert!(app.state().player.ship.position.distance(last) < 3.0);
    app.lay_rings(7);
    app.back(1);
    for (action, rings) in [(EditorAction::Undo, 4), (EditorAction::Redo, 7)] {
        app.tap(action);
        assert_eq!(app.newest_level().build().unwrap().rings.len(), rings);
    }
}

#[test]
fn auto_fire_drops_nothing_and_an_assisted_win_proves_nothing() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().controls.auto_fire = true;
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit_to_display();
    app.begin_draft(&[]);
    app.lay_rings(2);
    assert_eq!(app.item_count(), 0);
    app.drop_item();
    assert_eq!(app.item_count(), 1);
    app.lay_rings(6);
    app.win_trial();
    assert!(app.screen() == "editor" && app.text("won with an assist").is_some());
    let level = app.newest_level();
    assert_eq!(level.describe().unwrap().medals.0[1..], [None; 2]);
    assert!(!app.game.context.store.is_proved(&level));
}
