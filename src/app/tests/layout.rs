//! Every screen, on every shape of display.

use super::*;
use crate::ui::Rect;
use crate::ui::menu::TOUCH_SIZE;
use crate::ui::screens::Tab;

/// Width and height in pixels, density, and the cut-out's width in dp.
const DISPLAYS: [(f32, f32, f32, f32); 6] = [
    (2048.0, 1536.0, 2.0, 0.0),
    (800.0, 600.0, 1.0, 0.0),
    (1280.0, 720.0, 1.0, 0.0),
    (1280.0, 720.0, 2.0, 32.0),
    (2400.0, 1080.0, 2.625, 48.0),
    (2520.0, 1080.0, 3.0, 40.0),
];

fn overlap(a: Rect, b: Rect) -> bool {
    (a.max.min(b.max) - a.min.max(b.min)).min_element() > 0.5
}

/// Checks the screen on show on every display.
fn check(player: &mut Player) {
    player.wait(1.5);
    for (width, height, density, cut_out) in DISPLAYS {
        let insets = Insets {
            left: cut_out * density,
            bottom: cut_out * density * 0.4,
            ..Insets::default()
        };
        player.machine.borrow_mut().display = Display { density, insets, ..DISPLAY };
        player.resize(vec2(width, height));
        player.game.paint(&[]);
        let place = format!("{:?} at {width}x{height}/{density}", player.game.screen());
        let safe = player.game.frame.safe.shrunk(-0.5, -0.5);
        let is_safe = |rect: Rect| safe.contains(rect.min) && safe.contains(rect.max);

        let widgets = player.game.menu.widgets();
        for (index, widget) in widgets.iter().enumerate() {
            let (action, rect) = (widget.action, widget.rect);
            assert!(
                rect.size().min_element() >= TOUCH_SIZE * density - 0.01,
                "{action:?} is small: {place}"
            );
            assert!(is_safe(rect), "{action:?} is not in the safe area: {place}");
            for other in &widgets[..index] {
                assert!(
                    other.action != action && !overlap(other.rect, rect),
                    "{action:?} meets {:?}: {place}",
                    other.action
                );
            }
        }
        let lines = &player.game.canvas.as_ref().unwrap().lines;
        for (index, (text, rect)) in lines.iter().enumerate() {
            assert!(is_safe(*rect), "{text:?} is not in the safe area: {place}");
            assert!(
                !text.ends_with('…') || text.contains("Llan"),
                "{text:?} is cut short: {place}"
            );
            for (other, other_rect) in &lines[..index] {
                assert!(!overlap(*other_rect, *rect), "{text:?} meets {other:?}: {place}");
            }
        }
        if !player.game.screen().is_aloft() {
            check_reach(player, &place);
        }
    }
}

/// Every widget that takes the focus can be reached with the arrows.
fn check_reach(player: &mut Player, place: &str) {
    let menu = &mut player.game.menu;
    let widgets = menu.widgets().to_vec();
    let first = menu.focus().unwrap_or_else(|| panic!("nothing has the focus: {place}"));
    let centre_of =
        |action| widgets.iter().find(|widget| widget.action == action).unwrap().rect.centre();
    let mut reached = vec![first];
    for index in 0.. {
        let Some(&from) = reached.get(index) else { break };
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            menu.hover(centre_of(from));
            menu.navigate(way);
            reached.extend(menu.focus().filter(|to| !reached.contains(to)));
        }
    }
    menu.hover(centre_of(first));
    // Back has a key and a button of its own.
    for widget in widgets.iter().filter(|widget| widget.focusable && widget.action != Action::Back)
    {
        assert!(reached.contains(&widget.action), "{:?} is out of reach: {place}", widget.action);
    }
}

#[test]
fn nothing_in_the_menus_is_small_overlapping_cut_off_or_out_of_reach() {
    for device in [PHONE, Device::Desktop] {
        let mut player = Player::on(device);
        player.holding = (device == PHONE).then(|| crate::input::Tip::default().reading());
        check(&mut player);
        player.tap(Action::OpenSettings);
        for tab in Tab::ALL {
            player.tap(Action::SelectTab(tab));
            check(&mut player);
        }
        player.send(Event::Back);
        player.tap(Action::OpenCredits);
        for page in 1..4 {
            check(&mut player);
            player.tap(Action::TurnToPage(page));
        }
        player.send(Event::Back);
        player.tap(Action::OpenLevels);
        check(&mut player);
        for number in 0..12 {
            let name = "Llanfairpwllgwyngyll ".repeat(number % 3 + 1);
            player.save_level(&format!("{number}.toml"), &SPRINT.replace("Sprint", &name));
        }
        check(&mut player);
    }
}

#[test]
fn nothing_on_the_map_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut player = Player::on(PHONE);
    player.tap(Action::OpenMissions);
    for is_won in [false, true] {
        for number in 0..level::CAMPAIGN.len() {
            if is_won {
                let mission = &mut player.game.catalogue.missions[number];
                (mission.access, mission.card.best) =
                    (crate::ui::screens::Access::Won, Some(123_450));
            }
            player.game.act(Action::SelectMission(number));
            check(&mut player);
        }
    }
}

#[test]
fn nothing_round_a_flight_is_small_overlapping_cut_off_or_out_of_reach() {
    let mut player = Player::on(PHONE);
    player.tap(Action::Play);
    check(&mut player);
    player.send(Event::Back);
    check(&mut player);
    player.tap(Action::Resume);
    player.machine.borrow_mut().display.insets = Insets::default();
    player.resize(vec2(1280.0, 720.0));
    player.fly_well();
    check(&mut player);
    player.tap(Action::Back);
    check(&mut player);
}
