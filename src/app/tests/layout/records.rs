//! Tests the layout of best results that have a note, such as "earlier rules", and of the result
//! screen after a checkpoint.

use super::*;
use crate::content::Difficulty;
use crate::storage::Class;

#[test]
fn bests_from_other_settings_and_from_earlier_rules_stay_visible() {
    let mut app = TestApp::on(PHONE);
    let profile = &mut app.game.context.store.profile;
    let best = |score| Best { score, seconds: Some(60.0), ..Best::default() };
    for name in ["swarm", "classic", MISSIONS[0]] {
        profile.add(name, best(234_560));
    }
    for name in ["endless", MISSIONS[0]] {
        let usual = Class::next(&level::find(name).unwrap(), &profile.settings);
        let class = Class { difficulty: Difficulty::Cadet, is_assisted: true, ..usual };
        profile.enter(name, class, best(123_450));
    }
    app.tap(TitleAction::OpenMissions);
    app.tap(MapAction::SelectMission(0));
    check(&mut app);
    let shows = |app: &mut TestApp, words: &str| {
        app.text(words).is_some() || app.text(&words.to_uppercase()).is_some()
    };
    assert!(
        shows(&mut app, "123,450 · Cadet · assisted") && shows(&mut app, "234,560 · earlier rules")
    );
    app.send(SystemEvent::Back);
    app.tap(TitleAction::OpenModes);
    check(&mut app);
    assert!(shows(&mut app, "assisted") && shows(&mut app, "earlier rules"));
}

#[test]
fn skip_is_offered_after_a_checkpoint_and_play_then_offers_the_next_mission() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::Play);
    app.fly_as_ace_until(|state| state.tick > 0);
    let mut pilot = crate::pilot::Pilot::new(crate::pilot::Kind::Ace, 0);
    while app.game.context.activity.session().unwrap().run.checkpoint().is_none() {
        assert_eq!(app.screen(), "flight");
        app.frame_flown_by(&mut pilot);
    }
    app.game.context.activity.session_mut().unwrap().run.forfeit();
    app.wait_for_result();
    check(&mut app);
    app.tap(ResultAction::SkipTo(1));
    assert_eq!(app.screen(), "missions");
    app.tap(MapAction::SelectMission(0));
    assert!(app.text("Continue").is_some());
    app.send(SystemEvent::Back);
    assert!(app.screen() == "title" && app.text("2 · ").is_some());
}
