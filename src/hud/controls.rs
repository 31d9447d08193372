//! Draws the controls, which light up while they are held, and the small phone that shows the tilt.

use super::wording::{control_name, weapon_name};
use super::{BACKING, HudFrame, MARGIN, arrowhead, label, pill};
use crate::input::{Circle, Control, Feedback, InputMethod, Key};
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
/// The radius at which the Fire and Climb buttons are drawn. This is less than the touch area, to
/// keep the view clear.
const BUTTON_RADIUS: f32 = 34.0;
/// The gap between a held button and the halo around it. The gap is wide enough for the halo to
/// show around a thumb.
const HALO_GAP: f32 = 10.0;
/// The distance from a button's centre down to its caption, which keeps the caption outside the
/// halo.
const CAPTION_DROP: f32 = BUTTON_RADIUS + HALO_GAP + 13.0;
const CAPTION: TextStyle = TextStyle::caption(9.0, WHITE);

/// Draws the controls. While the player makes a course, `item` names the item that Fire places, and
/// Dash selects the next item.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame, item: Option<&str>) {
    let layout = hud.input.controls.layout();
    let feedback = hud.input.controls.feedback();
    let in_dp =
        |circle: Circle| Circle { centre: circle.centre / hud.dp, radius: circle.radius / hud.dp };
    let small = |circle: Circle| Circle { radius: 18.0, ..in_dp(circle) };
    button(canvas, small(layout.pause), Icon::Pause, feedback.holds(Control::Pause));
    if hud.input.method != InputMethod::Touch {
        let corner = vec2(hud.safe.min.x + MARGIN, hud.safe.max.y - MARGIN);
        phone(canvas, corner + vec2(38.0, -28.0), &feedback, 1.0);
        return keys(canvas, hud, &feedback, item);
    }

    if let Some(recentre) = layout.recentre.map(small) {
        button(canvas, recentre, Icon::Recentre, feedback.holds(Control::Recentre));
        phone(canvas, recentre.centre - Vec2::X * 52.0, &feedback, 0.62);
    }
    let fire = Circle { radius: BUTTON_RADIUS, ..in_dp(layout.fire) };
    let dash = in_dp(layout.dash);
    let caption = fire.centre + Vec2::Y * CAPTION_DROP;
    if let Some(item) = item {
        button(canvas, fire, Icon::Plus, feedback.holds(Control::Fire));
        label(canvas, item, caption, CAPTION);
        button(
            canvas,
            Circle { radius: dash.radius - 3.0, ..dash },
            Icon::Skip,
            feedback.holds(Control::Dash),
        );
        label(canvas, &tr!("hud-next-item"), dash.centre + Vec2::Y * (dash.radius + 10.0), CAPTION);
    } else {
        button(canvas, fire, Icon::Target, feedback.holds(Control::Fire));
        weapon(canvas, hud, caption);
        dash_button(canvas, dash, hud.sim.player().ship.dash);
    }
    if let Some(stick) = layout.stick.map(in_dp) {
        button_face(canvas, stick, feedback.holds(Control::Stick));
        canvas.disc(stick.centre + feedback.knob * stick.radius * 0.7, 20.0, WHITE.faded(0.75));
    }

    let climbing = feedback.fingers.iter().find(|finger| finger.control == Control::Climb);
    // A touch anywhere climbs. With no touch, the button is drawn opposite Fire as a suggestion.
    let resting = vec2(hud.safe.min.x + hud.safe.max.x - fire.centre.x, fire.centre.y);
    let shows_climb_hint = layout.stick.is_none() && layout.slider.is_none();
    if let Some(centre) =
        climbing.map(|finger| finger.at / hud.dp).or(shows_climb_hint.then_some(resting))
    {
        button_face(canvas, Circle { centre, ..fire }, climbing.is_some());
        for step in [-5.0, 7.0] {
            let tip = centre + Vec2::Y * (step - 6.0);
            canvas.polyline(
                &[tip + vec2(-12.0, 10.0), tip, tip + vec2(12.0, 10.0)],
                3.4,
                WHITE.faded(0.9),
            );
        }
        if climbing.is_none() {
            label(canvas, &tr!("hud-climb"), centre + Vec2::Y * CAPTION_DROP, CAPTION);
        }
    }
}

/// Draws the round background of a button, with a halo if `is_lit`.
fn button_face(canvas: &mut Canvas, circle: Circle, is_lit: bool) {
    let face = if is_lit { CYAN.mix(INK, 0.4).faded(0.6) } else { BACKING.faded(0.75) };
    let rim = WHITE.faded(if is_lit { 0.95 } else { 0.6 });
    canvas.dial(circle.centre, circle.radius, face, 1.2, rim);
    if is_lit {
        canvas.ring(circle.centre, circle.radius + HALO_GAP, 3.0, CYAN.faded(0.85));
    }
}

fn button(canvas: &mut Canvas, circle: Circle, icon: Icon, is_lit: bool) {
    button_face(canvas, circle, is_lit);
    canvas.icon(icon, circle.centre, circle.radius * 0.9, WHITE.faded(0.92));
}

/// Draws the Dash button. Its rim has one arc for each Dash charge.
fn dash_button(canvas: &mut Canvas, circle: Circle, dash: Dash) {
    /// The gap at each end of a charge's arc, in radians.
    const GAP: f32 = 0.16;
    let Circle { centre, radius } = circle;
    canvas.disc(
        centre,
        radius - 2.0,
        if dash.is_on() { CYAN.mix(INK, 0.4).faded(0.7) } else { BACKING.faded(0.75) },
    );
    let span = TAU / f32::from(Dash::MAX_CHARGES);
    for charge in 0..Dash::MAX_CHARGES {
        let from = span * f32::from(charge) - FRAC_PI_2 + GAP;
        let (filled, colour) = charge_of(dash, charge);
        canvas.arc(centre, radius - 3.0, (from, from + span - 2.0 * GAP), 1.2, WHITE.faded(0.5));
        if filled > 0.0 {
            canvas.arc(
                centre,
                radius - 3.0,
                (from, from + (span - 2.0 * GAP) * filled),
                4.0,
                colour,
            );
        }
    }
    canvas.icon(Icon::Dash, centre, 22.0, WHITE.faded(if dash.charges() > 0 { 0.95 } else { 0.4 }));
    label(canvas, &tr!("hud-dash"), centre + Vec2::Y * (radius + 10.0), CAPTION);
}

/// Returns how full a Dash charge is, from 0 to 1, and the colour to draw it in.
fn charge_of(dash: Dash, charge: u8) -> (f32, Colour) {
    let filled =
        (f32::from(dash.quarters) / f32::from(Dash::QUARTERS) - f32::from(charge)).clamp(0.0, 1.0);
    (filled, if filled == 1.0 { CYAN } else { WHITE.faded(0.6) })
}

/// Draws a caption with three small bars (pips) after it. `pip` returns how full each pip is, and
/// its colour.
fn with_pips(canvas: &mut Canvas, name: &str, centre: Vec2, pip: impl Fn(u8) -> (f32, Colour)) {
    let width = canvas.measure(name, CAPTION) + 24.0;
    let left = pill(canvas, centre, width, 1.0).at(0.0, 0.5);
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
    with_pips(canvas, &weapon_name(ship.weapon), centre, |level| {
        let filled = if level < ship.power { 1.0 } else { 0.0 };
        (filled, colour)
    });
}

/// Draws keycaps for Fire, Dash and Climb, for a player who uses a keyboard or a gamepad.
fn keys(canvas: &mut Canvas, hud: &HudFrame, feedback: &Feedback, item: Option<&str>) {
    let mut right = hud.safe.max.x - MARGIN - 8.0;
    for (key, control) in
        [(Key::Fire, Control::Fire), (Key::Dash, Control::Dash), (Key::Climb, Control::Climb)]
    {
        let name = &control_name(hud, key);
        let is_lit = feedback.holds(control);
        let style = TextStyle::caption(10.0, if is_lit { INK } else { WHITE }).centred();
        let width = (canvas.measure(name, style) + 20.0).max(64.0);
        let cap = Rect::new(right - width, hud.safe.max.y - MARGIN - 38.0, width, 22.0);
        canvas.rounded(cap, 6.0, if is_lit { CYAN } else { BACKING });
        canvas.text(name, cap.centre(), style);
        let below = cap.centre() + Vec2::Y * 22.0;
        match (key, item) {
            (Key::Fire, Some(item)) => label(canvas, item, below, CAPTION),
            (Key::Dash, Some(_)) => label(canvas, &tr!("hud-next-item"), below, CAPTION),
            (Key::Fire, None) => weapon(canvas, hud, below),
            (Key::Dash, None) => with_pips(canvas, &tr!("hud-dash"), below, |charge| {
                charge_of(hud.sim.player().ship.dash, charge)
            }),
            _ => label(canvas, &tr!("hud-climb"), below, CAPTION),
        }
        right -= width + 16.0;
    }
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
