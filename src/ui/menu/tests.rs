use super::state::MenuLayout;
use super::*;
use crate::platform::Touch;
use crate::platform::TouchPhase::{self, Cancel, Down, Move, Up};
use crate::ui::Rect;
use glam::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Button {
    Play,
    Back,
    Restart,
    TurnToPage(usize),
}

const PLAY: Vec2 = vec2(50.0, 25.0);
const BACK: Vec2 = vec2(250.0, 25.0);
const NOWHERE: Vec2 = vec2(600.0, 300.0);

/// Creates a menu with Play and Back in a row, and Restart under Back.
fn menu() -> Menu<Button> {
    let at = |action, x, y| Widget::new(action, Rect::new(x, y, 100.0, 50.0));
    let mut menu = Menu::default();
    menu.layout = MenuLayout {
        widgets: vec![
            at(Button::Play, 0.0, 0.0),
            at(Button::Back, 200.0, 0.0),
            at(Button::Restart, 200.0, 80.0),
        ],
        preferred: Some(Button::Play),
        pages: [None, Some(Button::TurnToPage(1))],
        ..MenuLayout::empty(800.0)
    };
    menu
}

fn actions(touches: &[(u64, TouchPhase, Vec2)]) -> Vec<Button> {
    let mut menu = menu();
    touches
        .iter()
        .filter_map(|&(id, phase, at)| menu.input(MenuInput::Touch(Touch { id, phase, at })))
        .collect()
}

#[test]
fn a_widget_acts_only_when_pressed_and_released_on_it() {
    assert_eq!(actions(&[(0, Down, PLAY), (0, Move, BACK), (0, Up, PLAY)]), [Button::Play]);
    assert_eq!(actions(&[(0, Down, PLAY), (0, Up, BACK)]), []);
    assert_eq!(actions(&[(0, Down, PLAY), (0, Cancel, PLAY)]), []);
    assert_eq!(actions(&[(0, Move, PLAY), (0, Up, PLAY)]), []);
}

#[test]
fn a_resting_thumb_does_not_block_the_other() {
    assert_eq!(actions(&[(0, Down, NOWHERE), (1, Down, PLAY), (1, Up, PLAY)]), [Button::Play]);
    assert_eq!(actions(&[(1, Down, PLAY), (0, Down, NOWHERE), (1, Up, PLAY)]), [Button::Play]);
}

#[test]
fn a_swipe_turns_the_page_and_a_short_drag_does_not() {
    let swipe = |by: f32| actions(&[(0, Down, NOWHERE), (0, Up, NOWHERE + Vec2::X * by)]);
    assert_eq!([-200.0, -20.0, 150.0].map(swipe), [vec![Button::TurnToPage(1)], vec![], vec![]]);
}

#[test]
fn the_focus_moves_to_the_nearest_widget_that_way() {
    let mut menu = menu();
    let directions = [Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::Y, Vec2::NEG_Y];
    let stops = directions.map(|direction| {
        menu.input(MenuInput::Step(direction)).or(menu.input(MenuInput::Confirm)).unwrap()
    });
    assert_eq!(stops, [Button::Play, Button::Back, Button::Restart, Button::Restart, Button::Back]);
    assert_eq!(menu.input(MenuInput::Step(Vec2::X)), Some(Button::TurnToPage(1)));
}
