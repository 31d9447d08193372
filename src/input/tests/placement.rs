//! Tests moving and resizing the touch buttons.

use super::*;
use crate::input::placement::ButtonPlacement;
use glam::{Vec2, vec2};
use proptest::prelude::*;

const INSETS: Insets = Insets { left: 64.0, top: 0.0, right: 0.0, bottom: 24.0 };
const DP: f32 = 2.0;
/// The smallest screen that the game lays out, a wide phone and a tablet, in pixels.
const SCREENS: [Vec2; 3] = [vec2(1184.0, 696.0), vec2(1680.0, 720.0), vec2(1424.0, 1044.0)];

fn layout(size: Vec2, settings: &ControlSettings) -> TouchLayout {
    TouchLayout::new(size, INSETS, DP, settings)
}

#[track_caller]
fn assert_usable(layout: &TouchLayout) {
    const ROUNDING: f32 = 0.01;
    let mut others = Vec::from_iter(layout.recentre.into_iter().chain([layout.pause]));
    for (button, circle) in layout.movables() {
        let Circle { centre, radius } = circle;
        assert!(radius >= 24.0 * DP, "{button:?} is too small");
        let far_corner = layout.size - vec2(INSETS.right, INSETS.bottom);
        assert!((centre - radius + ROUNDING).cmpge(vec2(INSETS.left, INSETS.top)).all());
        assert!((centre + radius - ROUNDING).cmple(far_corner).all());
        assert!(others.iter().all(|other| centre.distance(other.centre) >= radius + other.radius));
        for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let edge = centre + direction * radius;
            assert_eq!(layout.control_at(edge), layout.control_at(centre), "{button:?}");
        }
        others.push(circle);
    }
}

fn any_placement() -> impl Strategy<Value = ButtonPlacement> {
    let shift = || prop_oneof![9 => -300.0_f32..700.0, 1 => prop::num::f32::ANY];
    (shift(), shift(), 0_u32..300).prop_map(|(inward, up, percent)| ButtonPlacement {
        inward,
        up,
        percent,
    })
}

proptest! {
    #[test]
    fn any_stored_places_give_usable_buttons(
        placements in prop::array::uniform4(any_placement()),
        [left_handed, touch_stick, altitude_slider] in any::<[bool; 3]>(),
    ) {
        let mut settings =
            ControlSettings { left_handed, touch_stick, altitude_slider, ..Default::default() };
        for (button, placement) in Movable::ALL.into_iter().zip(placements) {
            settings.buttons.set(button, placement);
        }
        for size in SCREENS {
            assert_usable(&layout(size, &settings));
        }
    }
}

#[test]
fn a_button_that_is_dragged_onto_another_stops_beside_it() {
    let mut settings = ControlSettings::default();
    let before = layout(SCREENS[1], &settings);
    before.place(&mut settings.buttons, Movable::Fire, before.dash.centre, 150);
    let after = layout(SCREENS[1], &settings);
    assert_usable(&after);
    assert_eq!((after.dash, after.turn), (before.dash, before.turn));
    assert_eq!(after.fire.radius, 1.5 * before.fire.radius);
    assert!(after.fire.centre.distance(after.dash.centre) < 2.0 * after.fire.radius);
}
