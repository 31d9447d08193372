//! Tests that on every screen nothing is too small, overlapping, cut off or unreachable by keys.

mod checks;
mod editor;
mod records;

use super::*;
use crate::pilot::{Kind, Pilot};
use crate::storage::Best;
use crate::text::Language;
pub(super) use checks::check;
use checks::{SETTLE_SECONDS, check_current_layout, check_now, for_each_layout};

#[test]
fn the_menus_are_laid_out_correctly() {
    for device in [PHONE, Device::Desktop] {
        let mut app = TestApp::on(device);
        app.sensor_reading = (device == PHONE).then(|| crate::input::Tip::default().reading());
        check(&mut app);
        app.tap(TitleAction::OpenSettings);
        for tab in Tab::ALL {
            app.tap(SettingsAction::SelectTab(tab));
            check(&mut app);
        }
        app.tap(SettingsAction::SelectTab(Tab::Controls));
        let own_page = match device {
            Device::Desktop => SettingsAction::OpenPage(SettingsPage::Keyboard),
            Device::Phone { .. } => SettingsAction::OpenButtonEditor,
        };
        let shared = [SettingsPage::Height, SettingsPage::Gamepad].map(SettingsAction::OpenPage);
        for action in shared.into_iter().chain([own_page]) {
            app.tap(action);
            check(&mut app);
            app.back(1);
        }
        app.tap(SettingsAction::SelectTab(Tab::Display));
        app.tap(SettingsAction::OpenDiagnostics);
        check(&mut app);
        app.back(2);
        app.tap(TitleAction::OpenGuide);
        app.tap(GuideAction::OpenCredits);
        for page in 1..4 {
            check(&mut app);
            app.tap(CreditsAction::TurnToPage(page));
        }
        app.back(2);
        app.tap(TitleAction::OpenLevels);
        check(&mut app);
        for number in 0..12 {
            let name = "Llanfairpwllgwyngyll ".repeat(number % 3 + 1);
            app.save_level(&format!("{number}.toml"), SPRINT.replace("Sprint", &name));
        }
        check(&mut app);
    }
}

#[test]
fn the_hangar_the_guide_and_the_modes_are_laid_out_correctly() {
    use crate::content::{EnemyKind, Outfit};
    let mut app = TestApp::on(PHONE);
    let week = (0..7).scan(TODAY, |day, _| Some(std::mem::replace(day, day.yesterday().ok()?)));
    for day in week.map(level::daily::name_of) {
        let class = crate::storage::Class::next(&level::find(&day).unwrap(), &Default::default());
        let best =
            Best { score: 1_234_560, seconds: Some(60.0), medals: [true; 3], ..Best::default() };
        app.game.context.store.profile.enter(&day, class, best);
    }
    for mode in Mode::ALL {
        app.open_mode(mode);
        let days = if mode == Mode::Daily { 7 } else { 1 };
        for _ in 0..days {
            check(&mut app);
            app.press("Left");
        }
        app.back(if mode == Mode::Daily { 1 } else { 2 });
    }
    app.tap(TitleAction::OpenHangar);
    for item in Unlock::beyond(0).chain(Outfit::default().parts()) {
        let tab = Outfit::default().with(item).parts().iter().position(|&part| part == item);
        app.tap(HangarAction::SelectTab(tab.unwrap()));
        app.tap(HangarAction::Select(item));
        check(&mut app);
    }
    app.send(SystemEvent::Back);

    app.tap(TitleAction::OpenGuide);
    let input_setups: [fn(&mut TestApp); 2] =
        [|app| app.press("Q"), |app| app.press_pad(PadButton::LeftTrigger)];
    for set_up in input_setups {
        set_up(&mut app);
        check(&mut app);
    }
    for topic in Topic::ALL {
        app.tap(GuideAction::SelectTopic(topic));
        check(&mut app);
    }
    app.tap(GuideAction::SelectTopic(Topic::Hud));
    app.tap(GuideAction::TurnHudPage(1));
    check(&mut app);
    app.tap(GuideAction::SelectTopic(Topic::Enemies));
    for kind in EnemyKind::ALL {
        let text =
            format!("format = 2\nenemies = [{{ kind = '{}', position = [60, 0, 40] }}]", kind.id());
        let mut sim = crate::sim::Simulation::new(Source::new("", text).build().unwrap().into(), 0);
        for _ in 0..60 {
            sim.step(Command::default());
            app.game.context.store.profile.statistics.watch(&sim);
        }
        app.tap(GuideAction::SelectEnemy(kind));
        check(&mut app);
        assert!(app.text("Not met").is_none(), "{kind:?}");
    }
}

#[test]
fn the_making_and_sharing_screens_are_laid_out_correctly() {
    for device in [PHONE, Device::Desktop] {
        let mut app = TestApp::on(device);
        app.tap(TitleAction::OpenLevels);
        app.tap(LevelsAction::Make);
        check(&mut app);
        app.game.context.store.profile.skip(0);
        app.tap(SetupAction::CopyMission);
        check(&mut app);
        app.back(2);
        app.begin_draft(&[]);
        for rings in [0, 5, 10] {
            app.lay_rings(rings);
            check_now(&mut app, Language::all());
        }
        app.drop_item();
        app.finish_course();
        check(&mut app);
        app.tap(ProofAction::Share);
        app.wait(0.1);
        if device == Device::Desktop {
            app.press("Enter");
        }
        check(&mut app);
        app.tap(ShareAction::Copy);
        let code = app.system.borrow().clipboard.clone();
        app.receive(&code);
        assert!(
            app.screen() == "level" && app.text("dares you").is_none(),
            "the player's own ghost must not be shown as a friend's"
        );
        let mut friend = TestApp::on(device);
        friend.receive(&code);
        assert!(friend.text("dares you").is_some());
        check(&mut friend);
        friend.back(1);
        check(&mut friend);
    }
}

#[test]
fn the_bin_and_backup_screens_are_laid_out_correctly() {
    use crate::platform::HomeScreen;
    let mut app = TestApp::on(PHONE);
    for home_screen in [HomeScreen::Outside, HomeScreen::Inside] {
        app.system.borrow_mut().facts.home_screen = Some(home_screen);
        app.tap(TitleAction::OpenSettings);
        app.tap(SettingsAction::SelectTab(Tab::Backup));
        check(&mut app);
        app.send(SystemEvent::Back);
        check(&mut app);
    }
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::OpenBin);
    check(&mut app);
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/progress-2.save");
    app.game.context.inbox.add_backup(backup.into());
    for number in 0..9 {
        app.save_level(&format!("{number}.toml.removed"), SPRINT);
    }
    app.wait(15.0);
    check(&mut app);
    app.tap(BinAction::TurnToPage(1));
    app.tap(BinAction::TurnToPage(2));
    check(&mut app);
    app.tap(BinAction::AskToEmpty);
    check(&mut app);
}

#[test]
fn the_restart_and_checkpoint_screens_are_laid_out_correctly() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().difficulty = crate::content::Difficulty::Cadet;
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit_to_display();
    let text = format!(
        "objective.time_limit = 14\ntriggers = [{{ time = 1, checkpoint = true }}]\n{}\n#{}",
        super::runs::ROAM.replace("format = 1", "format = 2"),
        "x".repeat(1 << 20)
    );
    app.fly_own_level(&text);
    app.wait(11.0);
    app.press("Escape R Escape");
    assert!(app.text("Undo restart").is_some());
    check(&mut app);
    app.tap(PauseAction::Resume);
    app.wait_for_result();
    assert!(app.text("sets no record").is_some() && app.text("Cadet · assisted").is_some());
    check(&mut app);
    app.tap(ResultAction::Share);
    check(&mut app);
    app.send(SystemEvent::Back);
    app.wait(0.5);
    app.tap(ResultAction::Retry);
    app.send(SystemEvent::Back);
    check(&mut app);
    app.tap(PauseAction::Resume);
    app.wait_for_result();
    check(&mut app);
    assert!(app.text("From a checkpoint").is_some());
}

#[test]
fn screens_that_show_an_assisted_score_are_laid_out_correctly() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().difficulty = crate::content::Difficulty::Cadet;
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit_to_display();
    app.play(Mode::Classic);
    app.fly_as_ace();
    app.wait(0.5);
    app.tap(ResultAction::Share);
    check(&mut app);
    app.tap(ShareAction::Send);
    let share_message = app.system.borrow().shared_text.clone();
    for _ in 0..3 {
        app.send(SystemEvent::Back);
        check(&mut app);
    }
    let mut friend = TestApp::on(PHONE);
    friend.receive(&share_message);
    assert!(share_message.contains("Cadet · assisted") && friend.text("· assisted").is_some());
    check(&mut friend);
}

#[test]
fn the_mission_map_is_laid_out_correctly() {
    let mut app = TestApp::on(PHONE);
    for is_won in [false, true] {
        for mission in MISSIONS.into_iter().filter(|_| is_won) {
            let best =
                Best { score: 123_450, seconds: Some(60.0), medals: [true; 3], ..Best::default() };
            app.game.context.store.profile.add(mission, best);
        }
        app.tap(TitleAction::OpenMissions);
        // Check all missions in one layout before moving to the next layout. Changing the language
        // is slow, because every mission is parsed again.
        for_each_layout(&mut app, Language::all(), |app| {
            app.tap(MapAction::SelectChapter(0));
            app.run_frames(1.0);
            app.tap(MapAction::SelectMission(0));
            for number in 0..MISSIONS.len() {
                app.run_frames(SETTLE_SECONDS);
                check_current_layout(app);
                assert_eq!(app.focus(), Some(format!("PlayMission({number})")));
                app.press("Right");
            }
        });
        app.send(SystemEvent::Back);
    }
}

#[test]
fn the_screens_of_a_flight_are_laid_out_correctly() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::Play);
    check(&mut app);
    app.send(SystemEvent::Back);
    check(&mut app);
    app.tap(PauseAction::Resume);
    app.fly_as_ace();
    check(&mut app);
    app.tap(ResultAction::Watch);
    check(&mut app);
    app.tap(ReplayAction::Back);
    app.wait(0.5);
    app.tap(ResultAction::Restart);
    app.fly_as_ace();
    check(&mut app);
    app.tap(ResultAction::Back);
    check(&mut app);
    app.tap(TitleAction::OpenMissions);
    app.tap(MapAction::SelectMission(0));
    check(&mut app);
    app.send(SystemEvent::Back);
    app.reach_an_upgrade();
    check(&mut app);
    app.send(SystemEvent::Back);
    check(&mut app);
}

#[test]
fn the_last_mission_leads_to_the_ending_and_then_to_its_result() {
    let level = MISSIONS.last().map(|name| name.to_string());
    let options = Options { level, ..Options::default() };
    let mut app = TestApp::launch(PHONE, Rc::new(TempDir::new().unwrap()), options);
    app.fly_as_ace_until(|_| false);
    app.wait_for("ending");
    app.wait(9.0);
    check(&mut app);
    app.tap(crate::screens::flight::ending::ShowResult);
    assert_eq!(app.screen(), "result");
}

#[test]
fn the_hud_is_laid_out_correctly() {
    let input_setups: [fn(&mut TestApp); 5] = [
        |_| {},
        |app| app.press("Q"),
        |app| app.press_pad(PadButton::LeftTrigger),
        |app| {
            let controls = &mut app.game.context.settings_mut().controls;
            controls.left_handed = true;
            controls.touch_stick = true;
            controls.altitude_slider = true;
        },
        |app| app.game.context.settings_mut().controls.touch_stick = true,
    ];
    let mut seen = std::collections::BTreeSet::new();
    // To save time, each check uses only the next five languages in a cycle. Within seconds of
    // flight, every language has still been checked with every input method.
    let mut languages = std::iter::repeat_with(Language::all).flatten();
    // Together these levels show every lesson, every objective, a time limit, boosts, waves and a
    // boss.
    for level in ["first-light", "reef-raiders", "icebreaker", "river-run", "last-stand", "endless"]
    {
        let options = Options { level: Some(level.into()), ..Options::default() };
        let mut app = TestApp::launch(PHONE, Rc::new(TempDir::new().unwrap()), options);
        app.wait_for("flight");
        let mut pilot = Pilot::new(Kind::Ace, 0);
        for set_up in input_setups.iter().cycle().take(90) {
            for _ in 0..ticks(0.75) {
                app.frame_flown_by(&mut pilot);
            }
            if app.screen() != "flight" {
                break;
            }
            let settings = app.game.context.settings().clone();
            set_up(&mut app);
            check_now(&mut app, languages.by_ref().take(5));
            app.game.paint(&[]);
            seen.extend(app.game.canvas.lines.iter().map(|(text, _)| text.clone()));
            *app.game.context.settings_mut() = settings;
            app.game.context.input.method = crate::input::InputMethod::Touch;
            app.game.fit_to_display();
        }
    }
    for words in ["to steer", "Space", "RT", "left", "survive", "Wave", "Place", "Icebreaker"] {
        assert!(seen.iter().any(|text| text.contains(words)), "{words} was never shown");
    }
}
