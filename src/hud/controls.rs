//! Draws the controls, which light up while they are held, and the small phone that shows the tilt.

use super::hands::{PHONE_OFFSET, SMALL_BUTTON_RADIUS};
use super::wording::{control_name, weapon_name};
use super::{BACKING, HudFrame, MARGIN, arrowhead, height_thumb, label, pill};
use crate::input::{Circle, Control, Feedback, InputMethod, Key, Movable};
use crate::sim::Dash;
use crate::text::tr;
use crate::ui::theme::{CYAN, INK, SLANT, WHITE};
use crate::ui::{Canvas, Colour, Icon, Rect, TextStyle};
use glam::{Mat3, Vec2, Vec3, vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Half the drawn phone's width and height.
const PHONE_HALF_SIZE: Vec2 = vec2(30.0, 15.0);
/// How far the drawn phone leans back at neutral, in degrees.
const PHONE_LEAN: f32 = 28.0;
/// The Fire and Climb buttons are drawn at this fraction of their touch radius, so that they hide
/// less of the scene.
const THUMB_BUTTON_SCALE: f32 = 0.81;
/// Dash and U-turn are drawn at this fraction of their touch radius.
const SMALL_BUTTON_SCALE: f32 = 0.9;
/// The gap between a held button and the halo around it. The gap is wide enough for the halo to
/// show around a thumb.
const HALO_GAP: f32 = 10.0;
/// The distance from the edge of the Fire or Climb button to its caption. The caption is outside
/// the glow that surrounds a pressed button.
const CAPTION_GAP: f32 = HALO_GAP + 13.0;
/// The distance from the edge of a small button to its caption.
const SMALL_CAPTION_GAP: f32 = 13.0;
/// The U-turn button's caption is hidden while a finger that controls height is in a box of this
/// size around the caption. The slide indicator that is drawn beside that finger could cover the
/// caption.
const TURN_CAPTION_CLEARANCE: Vec2 = vec2(360.0, 70.0);
/// The distance between the two rows of keycaps (pictures of keys).
const KEYCAP_ROW_HEIGHT: f32 = 48.0;
/// The columns of keycaps (pictures of keys) from right to left, each listed from bottom to top.
/// U-turn has the longest caption, so the place beside it is empty.
const KEYCAP_COLUMNS: [&[Key]; 3] =
    [&[Key::Fire, Key::Turn], &[Key::Dash], &[Key::Dive, Key::Climb]];
const KEYCAP_TEXT: TextStyle = TextStyle::caption(10.0, WHITE).centred();
const CAPTION: TextStyle = TextStyle::caption(9.0, WHITE);

/// Draws the controls. While the player makes a course, `item` names the item that Fire places, and
/// Dash selects the next item.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame, item: Option<&str>) {
    let layout = hud.input.controls.layout();
    let feedback = hud.input.controls.feedback();
    let in_dp =
        |circle: Circle| Circle { centre: circle.centre / hud.dp, radius: circle.radius / hud.dp };
    let small = |circle: Circle| Circle { radius: SMALL_BUTTON_RADIUS, ..in_dp(circle) };
    button(canvas, small(layout.pause), Icon::Pause, feedback.holds(Control::Pause));
    if hud.input.method != InputMethod::Touch {
        let corner = vec2(hud.safe.min.x + MARGIN, hud.safe.max.y - MARGIN);
        phone(canvas, corner + vec2(38.0, -28.0), &feedback, 1.0);
        return keys(canvas, hud, &feedback, item);
    }

    if let Some(recentre) = layout.recentre.map(small) {
        button(canvas, recentre, Icon::Recentre, feedback.holds(Control::Recentre));
        phone(canvas, recentre.centre + PHONE_OFFSET, &feedback, 0.62);
    }
    let fire = drawn(Movable::Fire, in_dp(layout.fire));
    let dash = drawn(Movable::Dash, in_dp(layout.dash));
    let turn = drawn(Movable::Turn, in_dp(layout.turn));
    let fire_sets_height = hud.input.controls.settings().fire_sets_height();
    let fire_caption_gap =
        if fire_sets_height { height_thumb::FIRE_TAG_GAP + 20.0 } else { CAPTION_GAP };
    let fire_caption = caption_place(hud, fire, fire_caption_gap);
    let dash_caption = caption_place(hud, dash, SMALL_CAPTION_GAP);
    if let Some(item) = item {
        button(canvas, fire, Icon::Plus, feedback.holds(Control::Fire));
        caption(canvas, hud, item, fire_caption);
        button(canvas, dash, Icon::Skip, feedback.holds(Control::Dash));
        caption(canvas, hud, &tr!("hud-next-item"), dash_caption);
    } else {
        button(canvas, fire, Icon::Target, feedback.holds(Control::Fire));
        weapon(canvas, hud, fire_caption);
        dash_button(canvas, dash, hud.sim.player().ship.dash, feedback.holds(Control::Dash));
        caption(canvas, hud, &tr!("hud-dash"), dash_caption);
    }
    if fire_sets_height {
        height_thumb::around_fire(canvas, hud, fire);
    }
    let is_turning = feedback.holds(Control::Turn) || hud.sim.player().ship.u_turn.is_some();
    button(canvas, turn, Icon::UTurn, is_turning);
    // The U-turn button's caption goes beside the button, because the Fire button is below and the
    // rear-view mirror is above.
    let name = Key::Turn.name();
    let inward = Vec2::X * (hud.safe.centre().x - turn.centre.x).signum();
    let distance = turn.radius + SMALL_CAPTION_GAP + canvas.measure(&name, CAPTION) / 2.0;
    let turn_caption = turn.centre + inward * distance;
    let near = Rect::centred(turn_caption, TURN_CAPTION_CLEARANCE);
    let mut climbing = feedback.fingers.iter().filter(|finger| finger.control == Control::Climb);
    if !climbing.any(|finger| near.contains(finger.at / hud.dp)) {
        caption(canvas, hud, &name, turn_caption);
    }
    if let Some(circle) = layout.stick.map(in_dp) {
        stick(canvas, circle, feedback.knob, feedback.holds(Control::Stick));
    }
    climb_button(canvas, hud, &feedback);
}

/// Draws an unpressed button, for the settings screen on which the player moves the buttons.
/// `touch_area` is in dp.
pub fn paint_movable_button(
    canvas: &mut Canvas,
    movable: Movable,
    touch_area: Circle,
    is_lit: bool,
) {
    let circle = drawn(movable, touch_area);
    match movable {
        Movable::Fire => button(canvas, circle, Icon::Target, is_lit),
        Movable::Dash => button(canvas, circle, Icon::Dash, is_lit),
        Movable::Turn => button(canvas, circle, Icon::UTurn, is_lit),
        Movable::Stick => stick(canvas, circle, Vec2::ZERO, is_lit),
    }
}

/// The circle that is drawn for a button with this touch area.
fn drawn(movable: Movable, touch_area: Circle) -> Circle {
    let scale = match movable {
        Movable::Fire => THUMB_BUTTON_SCALE,
        Movable::Dash | Movable::Turn => SMALL_BUTTON_SCALE,
        Movable::Stick => 1.0,
    };
    Circle { radius: touch_area.radius * scale, ..touch_area }
}

/// The centre of a button's caption: `gap` below the button, or above a button that the player has
/// moved to the bottom of the screen.
fn caption_place(hud: &HudFrame, button: Circle, gap: f32) -> Vec2 {
    let offset = Vec2::Y * (button.radius + gap);
    let fits_below = button.centre.y + offset.y + 9.0 <= hud.safe.max.y;
    if fits_below { button.centre + offset } else { button.centre - offset }
}

/// Moves the centre of a caption of this width sideways, until the caption is in the safe area.
fn kept_on_screen(hud: &HudFrame, centre: Vec2, width: f32) -> Vec2 {
    hud.safe.shrunk(width / 2.0 + 8.0, 0.0).clamp(centre)
}

fn caption(canvas: &mut Canvas, hud: &HudFrame, words: &str, centre: Vec2) {
    let centre = kept_on_screen(hud, centre, canvas.measure(words, CAPTION));
    label(canvas, words, centre, CAPTION);
}

fn stick(canvas: &mut Canvas, circle: Circle, knob: Vec2, is_lit: bool) {
    button_face(canvas, circle, is_lit);
    canvas.disc(
        circle.centre + knob * circle.radius * 0.7,
        circle.radius * 0.38,
        WHITE.faded(0.75),
    );
}

/// Draws the Climb button under the finger that is climbing. A touch on any empty part of the
/// screen climbs, so with no such finger the button only suggests where to touch.
fn climb_button(canvas: &mut Canvas, hud: &HudFrame, feedback: &Feedback) {
    let controls = hud.input.controls;
    let finger = feedback.fingers.iter().rev().find(|finger| finger.control == Control::Climb);
    let hint = controls.layout().climb_hint.map(|hint| hint.centre);
    let Some(centre) = finger.map(|finger| finger.at).or(hint) else { return };
    let radius = Movable::Fire.default_radius() * THUMB_BUTTON_SCALE;
    let circle = Circle { centre: centre / hud.dp, radius };
    button_face(canvas, circle, feedback.holds(Control::Climb));
    height_thumb::arrows(canvas, circle.centre, feedback.command.dive);
    match finger {
        Some(_) if controls.settings().is_one_touch() => {}
        Some(finger) => height_thumb::track(canvas, hud, circle, finger),
        None => caption(canvas, hud, &tr!("hud-climb"), caption_place(hud, circle, CAPTION_GAP)),
    }
}

/// Draws the round background of a button, with a halo if `is_lit`.
fn button_face(canvas: &mut Canvas, circle: Circle, is_lit: bool) {
    let face = if is_lit { CYAN.mix(INK, 0.4).faded(0.6) } else { BACKING.faded(0.75) };
    let rim = WHITE.faded(if is_lit { 0.95 } else { 0.6 });
    canvas.dial(circle.centre, circle.radius, face, 1.2, rim);
    if is_lit {
        halo(canvas, circle);
    }
}

fn halo(canvas: &mut Canvas, circle: Circle) {
    canvas.ring(circle.centre, circle.radius + HALO_GAP, 3.0, CYAN.faded(0.85));
}

fn button(canvas: &mut Canvas, circle: Circle, icon: Icon, is_lit: bool) {
    button_face(canvas, circle, is_lit);
    canvas.icon(icon, circle.centre, circle.radius * 0.9, WHITE.faded(0.92));
}

/// Draws the Dash button. Its rim has one arc for each Dash charge.
fn dash_button(canvas: &mut Canvas, circle: Circle, dash: Dash, is_held: bool) {
    /// The gap at each end of a charge's arc, in radians.
    const GAP: f32 = 0.16;
    let Circle { centre, radius } = circle;
    let face = if dash.is_on() { CYAN.mix(INK, 0.4).faded(0.7) } else { BACKING.faded(0.75) };
    canvas.disc(centre, radius + 1.0, face);
    if is_held {
        halo(canvas, circle);
    }
    let span = TAU / f32::from(Dash::MAX_CHARGES);
    for charge in 0..Dash::MAX_CHARGES {
        let from = span * f32::from(charge) - FRAC_PI_2 + GAP;
        let (filled, colour) = charge_of(dash, charge);
        canvas.arc(centre, radius, (from, from + span - 2.0 * GAP), 1.2, WHITE.faded(0.5));
        if filled > 0.0 {
            canvas.arc(centre, radius, (from, from + (span - 2.0 * GAP) * filled), 4.0, colour);
        }
    }
    let opacity = if dash.charges() > 0 { 0.95 } else { 0.4 };
    canvas.icon(Icon::Dash, centre, radius * 0.9, WHITE.faded(opacity));
}

/// Returns how full a Dash charge is, from 0 to 1, and the colour to draw it in.
fn charge_of(dash: Dash, charge: u8) -> (f32, Colour) {
    let filled =
        (f32::from(dash.quarters) / f32::from(Dash::QUARTERS) - f32::from(charge)).clamp(0.0, 1.0);
    (filled, if filled == 1.0 { CYAN } else { WHITE.faded(0.6) })
}

/// Draws a caption with three small bars (pips) after it. `pip` returns how full each pip is, and
/// its colour.
fn with_pips(
    canvas: &mut Canvas,
    hud: &HudFrame,
    name: &str,
    centre: Vec2,
    pip: impl Fn(u8) -> (f32, Colour),
) {
    let width = canvas.measure(name, CAPTION) + 24.0;
    let left = pill(canvas, kept_on_screen(hud, centre, width), width, 1.0).at(0.0, 0.5);
    let pips = left.x + canvas.text(name, left, CAPTION) + 5.0;
    for number in 0..3 {
        let (filled, colour) = pip(number);
        let mut rect = Rect::new(pips + f32::from(number) * 7.0, centre.y - 4.0, 5.0, 8.0);
        if filled < 1.0 {
            canvas.slanted(rect, SLANT, 0.0, WHITE.faded(0.3));
        }
        if filled > 0.0 {
            canvas.slanted(rect.cut_bottom(8.0 * filled), SLANT, 0.0, colour);
        }
    }
}

/// Draws the weapon's name, and a pip for each power level.
fn weapon(canvas: &mut Canvas, hud: &HudFrame, centre: Vec2) {
    let ship = &hud.sim.player().ship;
    let colour = Colour::hex(ship.weapon.at_power(ship.power).colour);
    with_pips(canvas, hud, &weapon_name(ship.weapon), centre, |level| {
        let filled = if level < ship.power { 1.0 } else { 0.0 };
        (filled, colour)
    });
}

/// Draws a keycap for each control, for a player who uses a keyboard or a gamepad.
fn keys(canvas: &mut Canvas, hud: &HudFrame, feedback: &Feedback, item: Option<&str>) {
    let mut right = hud.safe.max.x - MARGIN - 8.0;
    for column in KEYCAP_COLUMNS {
        right -= key_column(canvas, hud, feedback, item, column, right) + 16.0;
    }
}

/// Draws keycaps from the bottom of the screen upward, and returns their width.
fn key_column(
    canvas: &mut Canvas,
    hud: &HudFrame,
    feedback: &Feedback,
    item: Option<&str>,
    keys: &[Key],
    right: f32,
) -> f32 {
    let width_for = |&key: &Key| canvas.measure(&control_name(hud, key), KEYCAP_TEXT) + 20.0;
    let width = keys.iter().map(width_for).fold(64.0, f32::max);
    let mut top = hud.safe.max.y - MARGIN - 38.0;
    for &key in keys {
        let name = &control_name(hud, key);
        let is_lit = match key {
            Key::Fire => feedback.command.fire,
            Key::Dash => feedback.command.dash,
            Key::Turn => feedback.command.turn || hud.sim.player().ship.u_turn.is_some(),
            Key::Dive => feedback.command.dive,
            _ => feedback.command.climb,
        };
        let style = TextStyle { colour: if is_lit { INK } else { WHITE }, ..KEYCAP_TEXT };
        let cap = Rect::new(right - width, top, width, 22.0);
        canvas.rounded(cap, 6.0, if is_lit { CYAN } else { BACKING });
        canvas.text(name, cap.centre(), style);
        let below = cap.centre() + Vec2::Y * 22.0;
        match (key, item) {
            (Key::Fire, Some(item)) => label(canvas, item, below, CAPTION),
            (Key::Dash, Some(_)) => label(canvas, &tr!("hud-next-item"), below, CAPTION),
            (Key::Fire, None) => weapon(canvas, hud, below),
            (Key::Dash, None) => with_pips(canvas, hud, &tr!("hud-dash"), below, |charge| {
                charge_of(hud.sim.player().ship.dash, charge)
            }),
            _ => caption(canvas, hud, &key.name(), below),
        }
        top -= KEYCAP_ROW_HEIGHT;
    }
    width
}

/// Draws a phone in perspective, with the same tilt as the real or virtual phone.
fn phone(canvas: &mut Canvas, centre: Vec2, feedback: &Feedback, scale: f32) {
    let roll = feedback.tip.roll.clamp(-45.0, 45.0);
    let lean = PHONE_LEAN + feedback.tip.pitch.clamp(-40.0, 34.0);
    let turn = Mat3::from_rotation_z(roll.to_radians()) * Mat3::from_rotation_x(-lean.to_radians());
    let project = |point: Vec2| {
        let point: Vec3 = turn * point.extend(0.0);
        centre + point.truncate() * scale * 70.0 / (70.0 + point.z)
    };
    let outline = |half: Vec2, bevel: f32| {
        let (x, y) = (half.x - bevel, half.y - bevel);
        [
            (-x, -half.y),
            (x, -half.y),
            (half.x, -y),
            (half.x, y),
            (x, half.y),
            (-x, half.y),
            (-half.x, y),
            (-half.x, -y),
        ]
        .map(|point| project(point.into()))
    };
    let is_tipped = feedback.tip.roll.abs().max(feedback.tip.pitch.abs()) > 3.0;
    canvas.polygon(&outline(PHONE_HALF_SIZE, 3.0), BACKING);
    canvas.polygon(
        &outline(PHONE_HALF_SIZE - vec2(5.5, 3.0), 1.0),
        CYAN.faded(if is_tipped { 0.55 } else { 0.22 }),
    );
    canvas.outline(&outline(PHONE_HALF_SIZE, 3.0), 1.6, WHITE.faded(0.9));
    let (nose, tail) = (project(vec2(0.0, -7.0)), project(vec2(0.0, 7.0)));
    arrowhead(canvas, nose, (nose - tail).normalize_or(Vec2::NEG_Y), nose.distance(tail), WHITE);
}
