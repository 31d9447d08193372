//! Tests pilots' names, the table of friends and the ghosts that fly with the player.

use super::*;
use crate::level::{Dare, LightGhost, code};
use crate::screens::library::standings::StandingsAction;

/// Wins Classic after first wasting `wasted` seconds, and returns the message that shares that win.
fn share_message(app: &mut TestApp, name: &str, wasted: f32) -> String {
    app.wait_for("flight");
    app.wait(wasted);
    app.fly_as_ace();
    app.wait(0.5);
    app.tap(ResultAction::Share);
    app.wait(0.1);
    assert!(app.system.borrow_mut().question.take().unwrap().text.starts_with("Pilot "));
    app.send(SystemEvent::Text(TextInput::Answer(name.into())));
    app.wait(0.1);
    app.tap(ShareAction::Send);
    app.system.borrow().shared_text.clone()
}

fn tags(app: &TestApp) -> Vec<String> {
    app.game.run_in_view().unwrap().ghosts.into_iter().filter_map(|ghost| ghost.tag).collect()
}

#[test]
fn a_dare_names_its_sender_and_a_reply_carries_the_table() {
    let mut kit = TestApp::on(PHONE);
    kit.play(Mode::Classic);
    let dare = share_message(&mut kit, " \u{202e}Kit\n", 20.0);
    assert!(dare.contains("Classic") && dare.contains("\nhttps://example.org/tiltwing/#TWQZ"));
    assert!(!kit.system.borrow().shared_picture.is_empty());

    let mut bo = TestApp::on(PHONE);
    bo.receive(&dare);
    assert!(bo.screen() == "level" && bo.text("Kit dares you").is_some());
    assert!(bo.game.context.store.level_folder().unwrap().list().is_empty());
    bo.tap(LevelCardAction::Fly);
    bo.wait_for("flight");
    assert_eq!(tags(&bo), ["Kit"]);
    let reply = share_message(&mut bo, "Bo", 0.0);
    bo.back(1);
    bo.wait(2.0);
    assert!(bo.text("1/2").is_some() && bo.text("You lead").is_some());
    layout::check(&mut bo);
    bo.tap(ResultAction::Share);
    bo.wait(0.1);
    assert!(bo.system.borrow().question.is_none(), "the name is asked for only once");

    let mut al = TestApp::on(PHONE);
    al.receive(&reply);
    kit.receive(&reply);
    for app in [&mut al, &mut kit] {
        layout::check(app);
        app.tap(LevelCardAction::OpenStandings);
        app.wait(0.5);
        assert!(app.text("Bo").unwrap().y < app.text("Kit").unwrap().y);
        layout::check(app);
    }
}

#[test]
fn four_ghosts_fly_and_the_ace_joins_them_after_silver() {
    let mut app = TestApp::on(PHONE);
    let level = crate::session::mission(0).unwrap();
    let open_table = |app: &mut TestApp| {
        while app.screen() != "title" {
            app.back(1);
        }
        app.tap(TitleAction::OpenMissions);
        app.tap(MapAction::SelectMission(0));
        app.tap(MapAction::OpenStandings(0));
        app.wait(0.5);
        layout::check(app);
    };
    let fly = |app: &mut TestApp| {
        app.back(1);
        app.tap(MapAction::PlayMission(0));
        app.wait(0.1);
        app.press("R");
        app.wait_for("flight");
        tags(app)
    };
    open_table(&mut app);
    assert!(app.text("Win silver").is_some() && fly(&mut app).is_empty());
    app.fly_as_ace();
    open_table(&mut app);
    assert_eq!(fly(&mut app), ["Simulated ace", "You"]);
    open_table(&mut app);
    app.tap(StandingsAction::ToggleAce);
    assert!(fly(&mut app).is_empty());

    let names = ["A", "B", "C", "D", "Llanfairpwllgwyngyll", "F", "G", "H"];
    for (number, name) in (0..).zip(names) {
        let ace = level::ace_ghost(&level).unwrap();
        let flight = LightGhost {
            pilot: String::from(name).into(),
            score: 9000 - number,
            is_assisted: number > 2,
            ..ace
        };
        app.receive(&code::write(&level, &Dare::of(flight)).unwrap());
    }
    layout::check(&mut app);
    open_table(&mut app);
    assert_eq!(fly(&mut app), ["H", "A", "B", "You"]);
}

#[test]
fn a_short_course_makes_a_short_link_that_names_its_maker() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().pilot_name = Some("Alexandra".into());
    app.begin_draft(&[]);
    for (rings, key) in [(3, "Left"), (6, "Right"), (9, "Right"), (12, "Left")] {
        app.lay_rings(rings);
        app.hold(key, 0.5);
        app.drop_item();
        app.hold("Shift", 0.1);
    }
    app.lay_rings(16);
    app.finish_course();
    assert_eq!((app.ring_count(), app.item_count()), (16, 4));
    app.tap(ProofAction::Share);
    app.wait(0.1);
    for most in [600, 400] {
        app.tap(ShareAction::Copy);
        let link = app.system.borrow().clipboard.clone();
        let shared = code::read(&link).unwrap().unwrap();
        println!("{} letters for\n{}", link.len(), shared.level.text);
        assert!(link.len() <= most, "{} letters", link.len());
        assert_eq!(shared.level.describe().unwrap().maker.unwrap(), "Alexandra");
        app.tap(ShareAction::ToggleGhost);
    }
}
