//! Making a course by flying it.

use super::*;
use crate::content::Biome;
use crate::level::draft::{Draft, Item, RINGS};
use crate::storage::Replay;

impl Player {
    /// From the title to the first flight over new land.
    pub(super) fn begin_a_course(&mut self, setup: &[SetupAction]) {
        self.tap(TitleAction::OpenLevels);
        self.tap(LevelsAction::Make);
        setup.iter().chain([&SetupAction::Start]).for_each(|action| self.tap(action));
        self.wait_for("flight");
    }

    pub(super) fn lay_rings(&mut self, count: usize) {
        while self.draft().ring_count() < count {
            assert!(self.state().tick < ticks(300.0), "the rings have stopped coming");
            self.frame(FRAME);
        }
    }

    /// From the making flight to the level's card.
    pub(super) fn finish_the_course(&mut self) {
        self.press("Escape");
        self.tap(MakerAction::Finish);
        self.tap(TrialAction::Fly);
        self.fly_well_until(|state| state.seconds() >= 600.0);
        self.wait_for("level");
    }

    pub(super) fn draft(&self) -> &Draft {
        &self.game.context.maker.as_ref().unwrap().draft
    }

    fn hold(&mut self, key: &str, seconds: f32) {
        self.key(key, true);
        self.wait(seconds);
        self.key(key, false);
        self.frame(FRAME);
    }

    pub(super) fn drop_item(&mut self) {
        let at = self.game.context.controls.layout().fire.centre;
        self.touch(TouchPhase::Down, at);
        self.wait(0.3);
        self.touch(TouchPhase::Up, at);
        self.wait(0.1);
    }
}

#[test]
fn a_won_course_is_an_ordinary_level_whose_gold_and_ghost_are_that_flight() {
    let mut player = Player::on(PHONE);
    player.begin_a_course(&[SetupAction::Next(Aspect::Weather)]);
    player.lay_rings(2);
    player.drop_item();
    assert_eq!(player.draft().item_count(), 1, "a press drops one, however long it is held");
    player.hold("Right", 0.6);
    player.lay_rings(8);
    player.press("Escape");
    player.tap(MakerAction::Finish);
    player.tap(TrialAction::Rename);
    assert_eq!(player.machine.borrow().question.as_ref().unwrap().text, "My Atoll run");
    player.send(SystemEvent::Text(TextInput::Answer(" \"Up\"\n= é ".into())));
    player.tap(TrialAction::Fly);
    player.fly_well_until(|_| false);
    let score = player.state().player.score.total();
    player.wait_for("level");

    let files = player.game.context.store.level_folder().unwrap().list();
    let level = Arc::new(level::read(&files[0].path).unwrap());
    let (stage, warnings) = level.build_with_warnings().unwrap();
    assert_eq!((stage.title.as_str(), stage.rings.len(), warnings), ("\"Up\"= é", 8, vec![]));
    assert_eq!((stage.climate.weather.id(), stage.medals.0[2]), ("storm", Some(score / 100 * 100)));
    let ghost = player.game.context.look_up(&level).wait().unwrap().ghost.unwrap();
    assert_eq!((ghost.summary.score, ghost.replay()), (score, Ok(Replay::Verified)));
    player.send(SystemEvent::Back);
    assert!(player.screen() == "levels" && player.text("Make a course").is_some());
}

#[test]
fn every_item_can_be_dropped_and_flown_past_in_every_world() {
    for (index, items) in Item::ALL.chunks(3).enumerate() {
        let mut player = Player::on(PHONE);
        let mut setup = vec![SetupAction::Next(Aspect::World); index];
        setup.extend(vec![SetupAction::Next(Aspect::Relief); index]);
        player.begin_a_course(&setup);
        assert_eq!(player.draft().biome, Biome::ALL[index]);
        player.key("Space", true);
        for (number, &item) in items.iter().enumerate() {
            player.lay_rings(3 * number + 1);
            player.game.context.maker.as_mut().unwrap().item = item;
            player.drop_item();
        }
        assert_eq!(player.draft().item_count(), 3, "{items:?}");
        player.lay_rings(12);
        assert_eq!((player.state().player.hits_taken, player.state().player.shots_fired), (0, 0));
        player.key("Space", false);
        player.finish_the_course();
    }
}

#[test]
fn undo_goes_back_and_a_draft_outlasts_the_game_and_the_bin() {
    let mut player = Player::on(PHONE);
    player.begin_a_course(&[]);
    player.lay_rings(RINGS.start() - 1);
    let third = player.game.context.session.as_ref().unwrap().run.sim().stage().rings[2];
    player.drop_item();
    player.press("Escape");
    player.tap(MakerAction::Finish);
    assert!(player.text("at least 5 rings").is_some());
    (0..2).for_each(|_| player.tap(MakerAction::Undo));
    assert_eq!((player.draft().ring_count(), player.draft().item_count()), (3, 0));
    assert!(player.state().player.ship.position.distance(third) < 3.0);
    player.tap(MakerAction::Resume);
    player.lay_rings(6);

    let draft = player.draft().clone();
    let mut player = player.relaunch();
    player.tap(TitleAction::OpenLevels);
    player.tap(LevelsAction::Make);
    player.wait_for("maker-pause");
    assert_eq!(player.draft(), &draft);
    player.tap(MakerAction::Discard);
    assert_eq!(player.screen(), "maker-setup");

    let mut player = player.relaunch();
    assert!(player.game.context.store.draft().is_none());
    player.tap(TitleAction::OpenLevels);
    player.restore(0);
    assert_eq!(player.game.context.store.draft(), Some(&draft));
}

#[test]
fn on_a_desktop_the_name_is_typed_and_keys_do_nothing_else_meanwhile() {
    let mut player = Player::on(Device::Desktop);
    player.begin_a_course(&[]);
    player.lay_rings(5);
    player.press("Escape");
    player.tap(MakerAction::Finish);
    player.tap(TrialAction::Rename);
    for (key, letter) in
        [("R", 'R'), ("Space", ' '), ("X", 'x'), ("Backspace", '\u{8}'), ("P", 'п')]
    {
        player.press(key);
        player.send(SystemEvent::Text(TextInput::Typed(letter)));
    }
    player.machine.borrow_mut().clipboard = " 翼\n".into();
    player.key("Ctrl", true);
    player.press("V");
    player.key("Ctrl", false);
    player.wait(0.1);
    player.press("Enter");
    player.wait(0.1);
    assert_eq!((player.screen(), player.draft().name.as_str()), ("maker-trial", "R п 翼"));
}

#[test]
fn auto_fire_drops_nothing_and_an_assisted_win_sets_no_medals() {
    let mut player = Player::on(PHONE);
    player.game.context.settings_mut().controls.auto_fire = true;
    player.game.context.settings_mut().invulnerable = true;
    player.game.fit();
    player.begin_a_course(&[]);
    player.lay_rings(2);
    assert_eq!(player.draft().item_count(), 0);
    player.drop_item();
    assert_eq!(player.draft().item_count(), 1);
    player.lay_rings(6);
    player.finish_the_course();
    assert!(player.text("has no medals").is_some());
    let file = player.game.context.store.level_folder().unwrap().list().remove(0);
    assert_eq!(level::read(&file.path).unwrap().describe().unwrap().medals.0[1..], [None; 2]);
}
