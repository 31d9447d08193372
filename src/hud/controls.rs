//! The controls, each of which lights up while it is worked, and the phone that shows the tilt.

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
const PHONE: Vec2 = vec2(30.0, 15.0);
/// How far the drawn phone leans back at neutral, in degrees.
const PHONE_LEAN: f32 = 28.0;
/// The thumbs' pads are drawn smaller than they are, to leave the view clear.
const PAD_RADIUS: f32 = 34.0;
/// The ring round a pad that is held: wide enough to show round the thumb that covers it.
const HALO_GAP: f32 = 10.0;
/// A pad's caption hangs this far under its middle, clear of that ring.
const CAPTION_DROP: f32 = PAD_RADIUS + HALO_GAP + 13.0;
const CAPTION: TextStyle = TextStyle::caption(9.0, WHITE);

/// With the name of an `item`, Fire drops that and Dash chooses another.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame, item: Option<&str>) {
    let (layout, feedback) = (hud.input.controls.layout(), hud.input.controls.feedback());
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
    let fire = Circle { radius: PAD_RADIUS, ..in_dp(layout.fire) };
    let (dash, caption) = (in_dp(layout.dash), fire.centre + Vec2::Y * CAPTION_DROP);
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
        pad(canvas, stick, feedback.holds(Control::Stick));
        canvas.disc(stick.centre + feedback.knob * stick.radius * 0.7, 20.0, WHITE.faded(0.75));
    }

    let climbing = feedback.fingers.iter().find(|finger| finger.control == Control::Climb);
    // Anywhere will do for climbing. At rest the pad only suggests a place, opposite Fire.
    let resting = vec2(hud.safe.min.x + hud.safe.max.x - fire.centre.x, fire.centre.y);
    let has_room = layout.stick.is_none() && layout.slider.is_none();
    if let Some(centre) = climbing.map(|finger| finger.at / hud.dp).or(has_room.then_some(resting))
    {
        pad(canvas, Circle { centre, ..fire }, climbing.is_some());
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

fn pad(canvas: &mut Canvas, circle: Circle, is_lit: bool) {
    let face = if is_lit { CYAN.mix(INK, 0.4).faded(0.6) } else { BACKING.faded(0.75) };
    let rim = WHITE.faded(if is_lit { 0.95 } else { 0.6 });
    canvas.dial(circle.centre, circle.radius, face, 1.2, rim);
    if is_lit {
        canvas.ring(circle.centre, circle.radius + HALO_GAP, 3.0, CYAN.faded(0.85));
    }
}

fn button(canvas: &mut Canvas, circle: Circle, icon: Icon, is_lit: bool) {
    pad(canvas, circle, is_lit);
    canvas.icon(icon, circle.centre, circle.radius * 0.9, WHITE.faded(0.92));
}

/// Its rim is a gauge of three charges.
fn dash_button(canvas: &mut Canvas, circle: Circle, dash: Dash) {
    const GAP: f32 = 0.16;
    let Circle { centre, radius } = circle;
    canvas.disc(
        centre,
        radius - 2.0,
        if dash.is_on() { CYAN.mix(INK, 0.4).faded(0.7) } else { BACKING.faded(0.75) },
    );
    let span = TAU / f32::from(Dash::MOST_CHARGES);
    for charge in 0..Dash::MOST_CHARGES {
        let (from, (filled, colour)) =
            (span * f32::from(charge) - FRAC_PI_2 + GAP, charge_of(dash, charge));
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

/// How full one of the charges is, and its colour.
fn charge_of(dash: Dash, charge: u8) -> (f32, Colour) {
    let filled =
        (f32::from(dash.quarters) / f32::from(Dash::QUARTERS) - f32::from(charge)).clamp(0.0, 1.0);
    (filled, if filled == 1.0 { CYAN } else { WHITE.faded(0.6) })
}

/// A caption with three pips after it. `pip` gives how full each is, and its colour.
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

/// The weapon's name, and a pip for each power level.
fn weapon(canvas: &mut Canvas, hud: &HudFrame, centre: Vec2) {
    let ship = &hud.sim.player().ship;
    let colour = Colour::hex(ship.weapon.at_power(ship.power).colour);
    with_pips(canvas, &weapon_name(ship.weapon), centre, |level| {
        (f32::from(level < ship.power), colour)
    });
}

/// Keycaps for what a phone's thumbs would do.
fn keys(canvas: &mut Canvas, hud: &HudFrame, feedback: &Feedback, item: Option<&str>) {
    let mut right = hud.safe.max.x - MARGIN - 8.0;
    for (key, control) in
        [(Key::Fire, Control::Fire), (Key::Dash, Control::Dash), (Key::Climb, Control::Climb)]
    {
        let (name, is_lit) = (&control_name(hud, key), feedback.holds(control));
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

/// A phone in perspective, tipped as the real or the virtual one is.
fn phone(canvas: &mut Canvas, centre: Vec2, feedback: &Feedback, scale: f32) {
    let (roll, lean) =
        (feedback.tip.roll.clamp(-45.0, 45.0), PHONE_LEAN + feedback.tip.pitch.clamp(-40.0, 34.0));
    let turn = Mat3::from_rotation_z(roll.to_radians()) * Mat3::from_rotation_x(-lean.to_radians());
    let seen = |point: Vec2| {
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
        .map(|point| seen(point.into()))
    };
    let is_tipped = feedback.tip.roll.abs().max(feedback.tip.pitch.abs()) > 3.0;
    canvas.polygon(&outline(PHONE, 3.0), BACKING);
    canvas.polygon(
        &outline(PHONE - vec2(5.5, 3.0), 1.0),
        CYAN.faded(if is_tipped { 0.55 } else { 0.22 }),
    );
    canvas.outline(&outline(PHONE, 3.0), 1.6, WHITE.faded(0.9));
    let (nose, tail) = (seen(vec2(0.0, -7.0)), seen(vec2(0.0, 7.0)));
    arrowhead(canvas, nose, (nose - tail).normalize_or(Vec2::NEG_Y), nose.distance(tail), WHITE);
}
