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
fn check(player: &mut Player) {
    player.wait(1.5);
    check_now(player, Language::all());
}

/// In English on every display, and then in each language at the largest text on the smallest.
fn check_now(player: &mut Player, languages: impl Iterator<Item = Language>) {
    let english = DISPLAYS.map(|display| (display, Language::ENGLISH, TextSize::Normal));
    let largest = languages.map(|language| (SMALLEST_PHONE, language, TextSize::Largest));
    for ((width, height, density, cut_out), language, size) in english.into_iter().chain(largest) {
        let insets = Insets {
            left: cut_out * density,
            bottom: cut_out * density * 0.4,
            ..Insets::default()
        };
        player.machine.borrow_mut().display = Display { density, insets, ..DISPLAY };
        player.game.context.forced_language = Some(language);
        player.game.context.settings_mut().text_size = size;
        player.resize(vec2(width, height));
        player.frame(0.0);
        player.game.paint(&[]);
        assert_eq!(Language::current(), language, "there is a font for it");
        let place =
            format!("{} at {width}x{height}/{density} in {}", player.screen(), language.tag());
        let faults = faults(player, density);
        player.faults.0.extend(faults.into_iter().map(|fault| format!("{fault}: {place}")));
        if !player.game.stack.is_aloft() {
            check_reach(player, &place);
        }
    }
    player.machine.borrow_mut().display = DISPLAY;
    player.game.context.forced_language = None;
    player.game.context.settings_mut().text_size = TextSize::Auto;
    player.game.fit();
}

fn faults(player: &Player, density: f32) -> Vec<String> {
    let safe = player.game.frame.safe.shrunk(-0.5, -0.5);
    let is_safe = |rect: Rect| safe.contains(rect.min) && safe.contains(rect.max);
    let mut faults = Vec::new();
    let mut require = |holds: bool, fault: std::fmt::Arguments| {
        faults.extend((!holds).then(|| fault.to_string()))
    };

    let (widgets, _) = player.game.stack.widgets();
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
    let lines = &player.game.canvas.lines;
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
fn check_reach(player: &mut Player, place: &str) {
    let (widgets, first) = player.game.stack.widgets();
    let first = first.unwrap_or_else(|| panic!("nothing has the focus: {place}"));
    // The same widgets in a menu that works nothing, with their places in the list for actions.
    let mut menu = Menu::default();
    let frame = Frame { dp: 1.0, ..player.game.frame };
    let appearance = player.game.stack.appearance(&player.game.context);
    Page::paint(&mut player.game.canvas, &mut menu, &frame, appearance, |page| {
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
        let mut player = Player::on(device);
        player.holding = (device == PHONE).then(|| crate::input::Tip::default().reading());
        check(&mut player);
        player.tap(TitleAction::OpenSettings);
        for tab in Tab::ALL {
            player.tap(SettingsAction::SelectTab(tab));
            check(&mut player);
        }
        player.tap(SettingsAction::SelectTab(Tab::Display));
        player.tap(SettingsAction::OpenDiagnostics);
        check(&mut player);
        (0..2).for_each(|_| player.send(SystemEvent::Back));
        player.tap(TitleAction::OpenGuide);
        player.tap(GuideAction::OpenCredits);
        for page in 1..4 {
            check(&mut player);
            player.tap(CreditsAction::TurnToPage(page));
        }
        (0..2).for_each(|_| player.send(SystemEvent::Back));
        player.tap(TitleAction::OpenLevels);
        check(&mut player);
        for number in 0..12 {
            let name = "Llanfairpwllgwyngyll ".repeat(number % 3 + 1);
            player.save_level(&format!("{number}.toml"), SPRINT.replace("Sprint", &name));
        }
        check(&mut player);
    }
}

#[test]
fn nothing_in_the_hangar_the_guide_or_a_mode_is_small_overlapping_cut_off_or_out_of_reach() {
    use crate::content::{EnemyKind, Outfit};
    let mut player = Player::on(PHONE);
    let week = (0..7)
        .scan(level::daily::today(), |day, _| Some(std::mem::replace(day, day.yesterday().ok()?)));
    for day in week.map(level::daily::name_of) {
        let class = crate::storage::Class::next(&level::find(&day).unwrap(), &Default::default());
        let best =
            Best { score: 1_234_560, seconds: Some(60.0), medals: [true; 3], ..Best::default() };
        player.game.context.store.profile.enter(&day, class, best);
    }
    for mode in Mode::ALL {
        player.tap(TitleAction::OpenMode(mode));
        for _ in 0..if mode == Mode::Daily { 7 } else { 1 } {
            check(&mut player);
            player.press("Left");
        }
        player.send(SystemEvent::Back);
    }
    player.tap(TitleAction::OpenHangar);
    for item in Unlock::beyond(0).chain(Outfit::default().parts()) {
        let tab = Outfit::default().with(item).parts().iter().position(|&part| part == item);
        player.tap(HangarAction::SelectTab(tab.unwrap()));
        player.tap(HangarAction::Select(item));
        check(&mut player);
    }
    player.send(SystemEvent::Back);

    player.tap(TitleAction::OpenGuide);
    let ways: [fn(&mut Player); 2] =
        [|player| player.press("Q"), |player| player.press_pad(PadButton::LeftTrigger)];
    for way in ways {
        way(&mut player);
        check(&mut player);
    }
    for topic in Topic::ALL {
        player.tap(GuideAction::SelectTopic(topic));
        check(&mut player);
    }
    player.tap(GuideAction::SelectTopic(Topic::Enemies));
    for kind in EnemyKind::ALL {
        let text =
            format!("format = 2\nenemies = [{{ kind = '{}', position = [60, 0, 40] }}]", kind.id());
        let mut sim = crate::sim::Simulation::new(Source::new("", text).build().unwrap().into(), 0);
        for _ in 0..60 {
            sim.step(Command::default());
            player.game.context.store.profile.statistics.watch(&sim);
        }
        player.tap(GuideAction::SelectEnemy(kind));
        check(&mut player);
        assert!(player.text("Not met").is_none(), "{kind:?}");
    }
}

#[test]
fn nothing_in_making_or_sharing_is_small_overlapping_cut_off_or_out_of_reach() {
    for device in [PHONE, Device::Desktop] {
        let mut player = Player::on(device);
        player.tap(TitleAction::OpenLevels);
        player.tap(LevelsAction::Make);
        check(&mut player);
        (0..2).for_each(|_| player.send(SystemEvent::Back));
        player.begin_a_course(&[]);
        for rings in [0, 5, 10] {
            player.lay_rings(rings);
            check_now(&mut player, Language::all());
        }
        player.drop_item();
        player.press("Escape");
        check(&mut player);
        player.tap(MakerAction::Back);
        check(&mut player);
        player.tap(LevelsAction::Make);
        player.wait_for("maker-pause");
        player.tap(MakerAction::Finish);
        check(&mut player);
        player.tap(TrialAction::Edit);
        player.tap(MakerAction::Resume);
        player.finish_the_course();
        check(&mut player);
        player.tap(LevelCardAction::Share);
        check(&mut player);
        player.tap(ShareAction::Copy);
        let code = player.machine.borrow().clipboard.clone();
        player.receive(&code);
        assert!(
            player.screen() == "level" && player.text("Not verified").is_none(),
            "it is their own"
        );
        let mut friend = Player::on(device);
        friend.receive(&code);
        assert!(friend.text("Not verified").is_some());
        check(&mut friend);
    }
}

#[test]
fn nothing_in_the_bin_or_about_backups_is_small_overlapping_cut_off_or_out_of_reach() {
    use crate::platform::HomeScreen;
    let mut player = Player::on(PHONE);
    for home_screen in [HomeScreen::Outside, HomeScreen::Inside] {
        player.machine.borrow_mut().facts.home_screen = Some(home_screen);
        player.tap(TitleAction::OpenSettings);
        player.tap(SettingsAction::SelectTab(Tab::Backup));
        check(&mut player);
        player.send(SystemEvent::Back);
        check(&mut player);
    }
    player.tap(TitleAction::OpenLevels);
    player.tap(LevelsAction::OpenBin);
    check(&mut player);
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/progress-2.save");
    player.game.context.receive_backup(backup.into());
    (0..9).for_each(|number| player.save_level(&format!("{number}.toml.removed"), SPRINT));
    player.wait(15.0);
    check(&mut player);
    player.tap(BinAction::TurnToPage(1));
    player.tap(BinAction::TurnToPage(2));
    check(&mut player);
    player.tap(BinAction::AskToEmpty);
    check(&mut player);
}

#[test]
fn nothing_about_a_restart_or_a_checkpoint_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut player = Player::on(PHONE);
    player.game.context.settings_mut().difficulty = crate::content::Difficulty::Cadet;
    player.game.context.settings_mut().invulnerable = true;
    player.game.fit();
    let text = format!(
        "objective.time_limit = 14\ntriggers = [{{ time = 1, checkpoint = true }}]\n{}\n#{}",
        super::runs::ROAM.replace("format = 1", "format = 2"),
        "x".repeat(1 << 20)
    );
    player.fly_own_level(&text);
    player.wait(11.0);
    player.press("Escape R Escape");
    assert!(player.text("Undo restart").is_some());
    check(&mut player);
    player.tap(PauseAction::Resume);
    player.see_result();
    assert!(
        player.text("sets no record").is_some()
            && player.text("Cadet · no-damage assist").is_some()
    );
    check(&mut player);
    player.tap(ResultAction::Share);
    check(&mut player);
    player.send(SystemEvent::Back);
    player.wait(0.5);
    player.tap(ResultAction::Retry);
    player.send(SystemEvent::Back);
    check(&mut player);
    player.tap(PauseAction::Resume);
    player.see_result();
    check(&mut player);
    assert!(player.text("From a checkpoint").is_some());
}

#[test]
fn nothing_about_an_assisted_best_or_dare_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut player = Player::on(PHONE);
    player.game.context.settings_mut().difficulty = crate::content::Difficulty::Cadet;
    player.game.context.settings_mut().invulnerable = true;
    player.game.fit();
    player.play(Mode::Classic);
    player.fly_well();
    player.wait(0.5);
    player.tap(ResultAction::Share);
    check(&mut player);
    player.tap(ShareAction::Send);
    let dare = player.machine.borrow().sent.clone();
    for _ in 0..3 {
        player.send(SystemEvent::Back);
        check(&mut player);
    }
    let mut friend = Player::on(PHONE);
    friend.receive(&dare);
    assert!(dare.contains("Cadet · no-damage assist") && friend.text("no-damage assist").is_some());
    check(&mut friend);
}

#[test]
fn nothing_on_the_map_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut player = Player::on(PHONE);
    for is_won in [false, true] {
        for mission in MISSIONS.into_iter().filter(|_| is_won) {
            let best =
                Best { score: 123_450, seconds: Some(60.0), medals: [true; 3], ..Best::default() };
            player.game.context.store.profile.add(mission, best);
        }
        player.tap(TitleAction::OpenMissions);
        player.tap(MapAction::SelectChapter(0));
        player.wait(1.0);
        player.tap(MapAction::SelectMission(0));
        for number in 0..MISSIONS.len() {
            check(&mut player);
            assert_eq!(player.focus(), Some(format!("PlayMission({number})")));
            player.press("Right");
        }
        player.send(SystemEvent::Back);
    }
}

#[test]
fn nothing_round_a_flight_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut player = Player::on(PHONE);
    player.tap(TitleAction::Play);
    check(&mut player);
    player.send(SystemEvent::Back);
    check(&mut player);
    player.tap(PauseAction::Resume);
    player.fly_well();
    check(&mut player);
    player.tap(ResultAction::Watch);
    check(&mut player);
    player.tap(ReplayAction::Back);
    player.wait(0.5);
    player.tap(ResultAction::Restart);
    player.fly_well();
    check(&mut player);
    player.tap(ResultAction::Back);
    check(&mut player);
    player.tap(TitleAction::OpenMissions);
    player.tap(MapAction::SelectMission(0));
    check(&mut player);
    player.send(SystemEvent::Back);
    player.reach_an_upgrade();
    check(&mut player);
    player.send(SystemEvent::Back);
    check(&mut player);
}

#[test]
fn the_last_mission_leads_to_the_ending_and_then_to_its_result() {
    let level = MISSIONS.last().map(|name| name.to_string());
    let options = Options { level, ..Options::default() };
    let mut player = Player::launch(PHONE, Rc::new(TempDir::new().unwrap()), options);
    player.fly_well_until(|_| false);
    player.wait_for("ending");
    player.wait(9.0);
    check(&mut player);
    player.tap(crate::screens::flight::ending::ShowResult);
    assert_eq!(player.screen(), "result");
}

#[test]
fn nothing_on_the_hud_is_overlapping_or_cut_off() {
    let ways: [fn(&mut Player); 4] = [
        |_| {},
        |player| player.press("Q"),
        |player| player.press_pad(PadButton::LeftTrigger),
        |player| {
            let controls = &mut player.game.context.settings_mut().controls;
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
        let mut player = Player::launch(PHONE, Rc::new(TempDir::new().unwrap()), options);
        player.wait_for("flight");
        let mut pilot = Pilot::new(Kind::Ace, 0);
        for way in ways.iter().cycle().take(90) {
            (0..ticks(0.75)).for_each(|_| player.frame_flown_by(&mut pilot));
            if player.screen() != "flight" {
                break;
            }
            let settings = player.game.context.settings().clone();
            way(&mut player);
            check_now(&mut player, languages.by_ref().take(5));
            player.game.paint(&[]);
            seen.extend(player.game.canvas.lines.iter().map(|(text, _)| text.clone()));
            *player.game.context.settings_mut() = settings;
            player.game.context.input_method = crate::input::InputMethod::Touch;
            player.game.fit();
        }
    }
    for words in ["to steer", "Space", "RT", "left", "survive", "Wave", "Place", "Icebreaker"] {
        assert!(seen.iter().any(|text| text.contains(words)), "{words} was never shown");
    }
}
