//! Every screen, on every shape of display.

use super::*;
use crate::pilot::{Kind, Pilot};
use crate::settings::TextSize;
use crate::storage::Best;
use crate::text::{Language, tr};
use crate::ui::Frame;
use crate::ui::menu::{Menu, MenuInput, Page, TOUCH_SIZE, Widget};

/// Width and height in pixels, density, and the cut-out's width in dp.
const DISPLAYS: [(f32, f32, f32, f32); 6] = [
    (2048.0, 1536.0, 2.0, 0.0),
    (800.0, 600.0, 1.0, 0.0),
    (1280.0, 720.0, 1.0, 0.0),
    (1280.0, 720.0, 2.0, 32.0),
    (2400.0, 1080.0, 2.625, 48.0),
    (2520.0, 1080.0, 3.0, 40.0),
];
const SMALLEST_PHONE: (f32, f32, f32, f32) = (1184.0, 720.0, 2.0, 32.0);

fn overlap(a: Rect, b: Rect) -> bool {
    (a.max.min(b.max) - a.min.max(b.min)).min_element() > 0.5
}

/// Whether a line is the goal's label or points won, which go wherever their thing is in the picture.
fn follows_the_world(text: &str) -> bool {
    let metres = String::from_iter(text.chars().filter(char::is_ascii_digit));
    let labels = [tr!("hud-away", metres = metres), tr!("hud-goal-above"), tr!("hud-goal-below")];
    text.is_empty() || text.starts_with('+') || labels.iter().any(|label| label == text)
}

/// Checks the screen on show on every display.
fn check(app: &mut TestApp) {
    app.wait(1.5);
    check_now(app, Language::all());
}

/// In English on every display, and then in each language at the largest text on the smallest.
fn check_now(app: &mut TestApp, languages: impl Iterator<Item = Language>) {
    let english = DISPLAYS.map(|display| (display, Language::ENGLISH, TextSize::Normal));
    let largest = languages.map(|language| (SMALLEST_PHONE, language, TextSize::Largest));
    for ((width, height, density, cut_out), language, size) in english.into_iter().chain(largest) {
        let insets = Insets {
            left: cut_out * density,
            bottom: cut_out * density * 0.4,
            ..Insets::default()
        };
        app.system.borrow_mut().display = Display { density, insets, ..DISPLAY };
        app.game.context.force_language(Some(language));
        app.game.context.settings_mut().text_size = size;
        app.resize(vec2(width, height));
        app.frame(0.0);
        app.game.paint(&[]);
        assert_eq!(Language::current(), language, "there is a font for it");
        let place = format!("{} at {width}x{height}/{density} in {}", app.screen(), language.tag());
        let faults = faults(app, density);
        app.faults.0.extend(faults.into_iter().map(|fault| format!("{fault}: {place}")));
        if !app.game.stack.is_flying() {
            check_reach(app, &place);
        }
    }
    app.system.borrow_mut().display = DISPLAY;
    app.game.context.force_language(None);
    app.game.context.settings_mut().text_size = TextSize::Auto;
    app.game.fit();
}

fn faults(app: &TestApp, density: f32) -> Vec<String> {
    let safe = app.game.frame.safe.shrunk(-0.5, -0.5);
    let is_safe = |rect: Rect| safe.contains(rect.min) && safe.contains(rect.max);
    let mut faults = Vec::new();
    let mut require = |holds: bool, fault: std::fmt::Arguments| {
        faults.extend((!holds).then(|| fault.to_string()))
    };

    let (widgets, _) = app.game.stack.widgets();
    for (index, Widget { action, rect, .. }) in widgets.iter().enumerate() {
        require(
            rect.size().min_element() >= TOUCH_SIZE * density - 0.01,
            format_args!("{action} is small"),
        );
        require(is_safe(*rect), format_args!("{action} is not in the safe area"));
        for other in &widgets[..index] {
            let is_apart = other.action != *action && !overlap(other.rect, *rect);
            require(is_apart, format_args!("{action} meets {}", other.action));
        }
    }
    let lines = &app.game.canvas.lines;
    for (index, (text, rect)) in lines.iter().enumerate() {
        require(is_safe(*rect), format_args!("{text:?} is not in the safe area"));
        require(
            !text.ends_with('…') || text.contains("Llan"),
            format_args!("{text:?} is cut short"),
        );
        for (other, other_rect) in &lines[..index] {
            let may_meet = follows_the_world(text) || follows_the_world(other);
            require(
                may_meet || !overlap(*other_rect, *rect),
                format_args!("{text:?} meets {other:?}"),
            );
        }
        for widget in widgets.iter().filter(|widget| overlap(widget.rect, *rect)) {
            let room = widget.rect.shrunk(-density, -density);
            let is_inside = room.contains(rect.min) && room.contains(rect.max);
            require(
                is_inside || text.is_empty(),
                format_args!("{text:?} crosses the edge of {}", widget.action),
            );
        }
    }
    faults
}

/// Every widget that takes the focus can be reached with the arrows.
fn check_reach(app: &mut TestApp, place: &str) {
    let (widgets, first) = app.game.stack.widgets();
    let first = first.unwrap_or_else(|| panic!("nothing has the focus: {place}"));
    // The same widgets in a menu that works nothing, with their places in the list for actions.
    let mut menu = Menu::default();
    let frame = Frame { dp: 1.0, ..app.game.frame };
    let appearance = app.game.stack.appearance(&app.game.context);
    Page::paint(&mut app.game.canvas, &mut menu, &frame, appearance, |page| {
        for (action, &Widget { rect, focusable, ref steps, .. }) in widgets.iter().enumerate() {
            let steps = steps.each_ref().map(|step| step.as_ref().map(|_| action));
            page.add(Widget { action, rect, focusable, steps });
        }
    });
    let mut reached = Vec::from_iter(widgets.iter().position(|widget| widget.action == first));
    for index in 0.. {
        let Some(&from) = reached.get(index) else { break };
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            menu.input(MenuInput::Hover(widgets[from].rect.centre()));
            menu.input(MenuInput::Step(way));
            reached.extend(menu.focus().filter(|to| !reached.contains(to)));
        }
    }
    for (index, Widget { action, focusable, .. }) in widgets.iter().enumerate() {
        // Back has a key and a button of its own.
        let is_needed = *focusable && action != "Back";
        assert!(!is_needed || reached.contains(&index), "{action} is out of reach: {place}");
    }
}

#[test]
fn nothing_in_the_menus_is_small_overlapping_cut_off_or_out_of_reach() {
    for device in [PHONE, Device::Desktop] {
        let mut app = TestApp::on(device);
        app.holding = (device == PHONE).then(|| crate::input::Tip::default().reading());
        check(&mut app);
        app.tap(TitleAction::OpenSettings);
        for tab in Tab::ALL {
            app.tap(SettingsAction::SelectTab(tab));
            check(&mut app);
        }
        app.tap(SettingsAction::SelectTab(Tab::Display));
        app.tap(SettingsAction::OpenDiagnostics);
        check(&mut app);
        (0..2).for_each(|_| app.send(SystemEvent::Back));
        app.tap(TitleAction::OpenGuide);
        app.tap(GuideAction::OpenCredits);
        for page in 1..4 {
            check(&mut app);
            app.tap(CreditsAction::TurnToPage(page));
        }
        (0..2).for_each(|_| app.send(SystemEvent::Back));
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
fn nothing_in_the_hangar_the_guide_or_a_mode_is_small_overlapping_cut_off_or_out_of_reach() {
    use crate::content::{EnemyKind, Outfit};
    let mut app = TestApp::on(PHONE);
    let week = (0..7)
        .scan(level::daily::today(), |day, _| Some(std::mem::replace(day, day.yesterday().ok()?)));
    for day in week.map(level::daily::name_of) {
        let class = crate::storage::Class::next(&level::find(&day).unwrap(), &Default::default());
        let best =
            Best { score: 1_234_560, seconds: Some(60.0), medals: [true; 3], ..Best::default() };
        app.game.context.store.profile.enter(&day, class, best);
    }
    for mode in Mode::ALL {
        app.tap(TitleAction::OpenMode(mode));
        for _ in 0..if mode == Mode::Daily { 7 } else { 1 } {
            check(&mut app);
            app.press("Left");
        }
        app.send(SystemEvent::Back);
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
    let ways: [fn(&mut TestApp); 2] =
        [|app| app.press("Q"), |app| app.press_pad(PadButton::LeftTrigger)];
    for way in ways {
        way(&mut app);
        check(&mut app);
    }
    for topic in Topic::ALL {
        app.tap(GuideAction::SelectTopic(topic));
        check(&mut app);
    }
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
fn nothing_in_making_or_sharing_is_small_overlapping_cut_off_or_out_of_reach() {
    for device in [PHONE, Device::Desktop] {
        let mut app = TestApp::on(device);
        app.tap(TitleAction::OpenLevels);
        app.tap(LevelsAction::Make);
        check(&mut app);
        (0..2).for_each(|_| app.send(SystemEvent::Back));
        app.begin_a_course(&[]);
        for rings in [0, 5, 10] {
            app.lay_rings(rings);
            check_now(&mut app, Language::all());
        }
        app.drop_item();
        app.press("Escape");
        check(&mut app);
        app.tap(MakerAction::Back);
        check(&mut app);
        app.tap(LevelsAction::Make);
        app.wait_for("maker-pause");
        app.tap(MakerAction::Finish);
        check(&mut app);
        app.tap(TrialAction::Edit);
        app.tap(MakerAction::Resume);
        app.finish_the_course();
        check(&mut app);
        app.tap(LevelCardAction::Share);
        check(&mut app);
        app.tap(ShareAction::Copy);
        let code = app.system.borrow().clipboard.clone();
        app.receive(&code);
        assert!(app.screen() == "level" && app.text("Not verified").is_none(), "it is their own");
        let mut friend = TestApp::on(device);
        friend.receive(&code);
        assert!(friend.text("Not verified").is_some());
        check(&mut friend);
    }
}

#[test]
fn nothing_in_the_bin_or_about_backups_is_small_overlapping_cut_off_or_out_of_reach() {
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
    (0..9).for_each(|number| app.save_level(&format!("{number}.toml.removed"), SPRINT));
    app.wait(15.0);
    check(&mut app);
    app.tap(BinAction::TurnToPage(1));
    app.tap(BinAction::TurnToPage(2));
    check(&mut app);
    app.tap(BinAction::AskToEmpty);
    check(&mut app);
}

#[test]
fn nothing_about_a_restart_or_a_checkpoint_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().difficulty = crate::content::Difficulty::Cadet;
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit();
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
    app.see_result();
    assert!(app.text("sets no record").is_some() && app.text("Cadet · no-damage assist").is_some());
    check(&mut app);
    app.tap(ResultAction::Share);
    check(&mut app);
    app.send(SystemEvent::Back);
    app.wait(0.5);
    app.tap(ResultAction::Retry);
    app.send(SystemEvent::Back);
    check(&mut app);
    app.tap(PauseAction::Resume);
    app.see_result();
    check(&mut app);
    assert!(app.text("From a checkpoint").is_some());
}

#[test]
fn nothing_about_an_assisted_best_or_dare_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut app = TestApp::on(PHONE);
    app.game.context.settings_mut().difficulty = crate::content::Difficulty::Cadet;
    app.game.context.settings_mut().invulnerable = true;
    app.game.fit();
    app.play(Mode::Classic);
    app.fly_well();
    app.wait(0.5);
    app.tap(ResultAction::Share);
    check(&mut app);
    app.tap(ShareAction::Send);
    let dare = app.system.borrow().shared_text.clone();
    for _ in 0..3 {
        app.send(SystemEvent::Back);
        check(&mut app);
    }
    let mut friend = TestApp::on(PHONE);
    friend.receive(&dare);
    assert!(dare.contains("Cadet · no-damage assist") && friend.text("no-damage assist").is_some());
    check(&mut friend);
}

#[test]
fn nothing_on_the_map_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut app = TestApp::on(PHONE);
    for is_won in [false, true] {
        for mission in MISSIONS.into_iter().filter(|_| is_won) {
            let best =
                Best { score: 123_450, seconds: Some(60.0), medals: [true; 3], ..Best::default() };
            app.game.context.store.profile.add(mission, best);
        }
        app.tap(TitleAction::OpenMissions);
        app.tap(MapAction::SelectChapter(0));
        app.wait(1.0);
        app.tap(MapAction::SelectMission(0));
        for number in 0..MISSIONS.len() {
            check(&mut app);
            assert_eq!(app.focus(), Some(format!("PlayMission({number})")));
            app.press("Right");
        }
        app.send(SystemEvent::Back);
    }
}

#[test]
fn nothing_round_a_flight_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::Play);
    check(&mut app);
    app.send(SystemEvent::Back);
    check(&mut app);
    app.tap(PauseAction::Resume);
    app.fly_well();
    check(&mut app);
    app.tap(ResultAction::Watch);
    check(&mut app);
    app.tap(ReplayAction::Back);
    app.wait(0.5);
    app.tap(ResultAction::Restart);
    app.fly_well();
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
    app.fly_well_until(|_| false);
    app.wait_for("ending");
    app.wait(9.0);
    check(&mut app);
    app.tap(crate::screens::flight::ending::ShowResult);
    assert_eq!(app.screen(), "result");
}

#[test]
fn nothing_on_the_hud_is_overlapping_or_cut_off() {
    let ways: [fn(&mut TestApp); 4] = [
        |_| {},
        |app| app.press("Q"),
        |app| app.press_pad(PadButton::LeftTrigger),
        |app| {
            let controls = &mut app.game.context.settings_mut().controls;
            (controls.left_handed, controls.touch_stick, controls.altitude_slider) =
                (true, true, true);
        },
    ];
    let mut seen = std::collections::BTreeSet::new();
    // Five at each moment, so that every language meets each way of playing within seconds.
    let mut languages = std::iter::repeat_with(Language::all).flatten();
    // Between them: each lesson, each objective, a time limit, boosts, waves and a boss.
    for level in ["first-light", "reef-raiders", "icebreaker", "river-run", "last-stand", "endless"]
    {
        let options = Options { level: Some(level.into()), ..Options::default() };
        let mut app = TestApp::launch(PHONE, Rc::new(TempDir::new().unwrap()), options);
        app.wait_for("flight");
        let mut pilot = Pilot::new(Kind::Ace, 0);
        for way in ways.iter().cycle().take(90) {
            (0..ticks(0.75)).for_each(|_| app.frame_flown_by(&mut pilot));
            if app.screen() != "flight" {
                break;
            }
            let settings = app.game.context.settings().clone();
            way(&mut app);
            check_now(&mut app, languages.by_ref().take(5));
            app.game.paint(&[]);
            seen.extend(app.game.canvas.lines.iter().map(|(text, _)| text.clone()));
            *app.game.context.settings_mut() = settings;
            app.game.context.input.method = crate::input::InputMethod::Touch;
            app.game.fit();
        }
    }
    for words in ["to steer", "Space", "RT", "left", "survive", "Wave", "Place", "Icebreaker"] {
        assert!(seen.iter().any(|text| text.contains(words)), "{words} was never shown");
    }
}
