//! The altitude gauge, which shows the ground, the ship and the goal on one scale. When the
//! altitude slider is on, the gauge is also the slider.

use super::wording::metres;
use super::{
    BACKING, HudFrame, HudPart, Layout, MARGIN, arrowhead, goal_colour, goal_symbol, hands, label,
    mirror, radar,
};
use crate::input::Control;
use crate::math::ramp;
use crate::sim::flying::CLEARANCE;
use crate::ui::theme::{CYAN, WHITE};
use crate::ui::{Canvas, Layer, Rect, TextStyle};
use glam::{Vec2, vec2};

const MAX_LENGTH: f32 = 112.0;
const MIN_LENGTH: f32 = 36.0;
const WIDTH: f32 = 5.0;
/// The width of the altitude gauge's pointer, which is on the side of the bar that faces the
/// screen's edge.
const POINTER_WIDTH: f32 = 22.0;
/// The width of the altitude gauge's label, which is on the side of the bar that faces the screen's
/// centre.
const LABEL_WIDTH: f32 = 62.0;
/// The space that the label needs above and below the altitude gauge's bar.
const END_MARGIN: f32 = 9.0;
const KNOB_RADIUS: f32 = 20.0;

/// Draws the altitude gauge as a touch slider, if the altitude slider setting is on. Unlike the
/// normal gauge, the slider never moves aside or fades out.
pub fn paint_slider(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
    let Some(slider) = hud.input.controls.layout().slider else { return };
    let top = slider.top / hud.dp;
    let bottom = slider.bottom / hud.dp;
    let inward = (hud.safe.centre().x - top.x).signum();
    layout.claim(HudPart::Gauge, bounds(top, bottom, inward, KNOB_RADIUS));
    draw(canvas, hud, top, bottom, inward);
}

/// Draws the altitude gauge on the side of the screen opposite the Fire button, above the player's
/// thumb.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout, opacity: f32) {
    if opacity <= 0.0 || hud.input.controls.layout().slider.is_some() {
        return;
    }
    let is_on_right =
        layout.find(HudPart::Fire).is_some_and(|it| it.centre().x < hud.safe.centre().x);
    let (inward, x, above) = match is_on_right {
        true => (-1.0, hud.safe.max.x - MARGIN - POINTER_WIDTH, mirror::usual_place(hud)),
        false => (1.0, hud.safe.min.x + MARGIN + POINTER_WIDTH, radar::usual_place(hud)),
    };
    let top = vec2(x, above.max.y + END_MARGIN + 2.0);
    let longest = bounds(top, top + Vec2::Y * MAX_LENGTH, inward, END_MARGIN);
    let below = layout.parts().iter().filter(|(_, rect)| rect.overlaps(longest));
    let limit = below.map(|(_, rect)| rect.min.y - 1.0).fold(longest.max.y, f32::min);
    let length = Vec2::Y * (limit - END_MARGIN - top.y).max(MIN_LENGTH);
    let wanted = bounds(top, top + length, inward, END_MARGIN);
    let top = top + layout.place(HudPart::Gauge, wanted).min - wanted.min;
    let layer = Layer { opacity, ..Layer::default() };
    canvas.layer(layer, |canvas| draw(canvas, hud, top, top + length, inward));
}

/// Returns the rectangle that the altitude gauge needs. `inward` is 1 if the label is to the right
/// of the gauge's bar, and −1 if the label is to the left.
fn bounds(top: Vec2, bottom: Vec2, inward: f32, end_margin: f32) -> Rect {
    let outer = top - vec2(inward * POINTER_WIDTH, end_margin);
    let inner = bottom + vec2(inward * LABEL_WIDTH, end_margin);
    Rect { min: outer.min(inner), max: outer.max(inner) }
}

fn bar(from: Vec2, to: Vec2, width: f32) -> Rect {
    Rect { min: from.min(to) - width / 2.0, max: from.max(to) + width / 2.0 }
}

/// Draws the altitude gauge's vertical bar, which is filled from `bottom` up to `ground`.
pub fn track(canvas: &mut Canvas, top: Vec2, bottom: Vec2, ground: Vec2) {
    // The pale outline keeps the gauge visible against a dark sky.
    canvas.rounded(bar(top, bottom, WIDTH + 4.0), WIDTH, WHITE.faded(0.2));
    canvas.rounded(bar(top, bottom, WIDTH + 2.0), WIDTH, BACKING);
    canvas.rounded(bar(ground, bottom, WIDTH), WIDTH / 2.0, WHITE.faded(0.55));
}

fn draw(canvas: &mut Canvas, hud: &HudFrame, top: Vec2, bottom: Vec2, inward: f32) {
    let sim = hud.sim;
    let controls = hud.input.controls;
    let point_for = |height: f32| bottom.lerp(top, ramp(CLEARANCE, sim.stage().ceiling, height));
    let ship = point_for(hud.pose.position.z);
    track(canvas, top, bottom, point_for(sim.stage().terrain.height(hud.pose.position.truncate())));
    if let Some(goal) = sim.goal().map(|goal| point_for(goal.z)) {
        canvas.rounded(bar(goal, ship, WIDTH - 2.0), WIDTH / 2.0, goal_colour(sim).faded(0.8));
        goal_symbol(canvas, sim, goal, 6.0);
    }
    if controls.layout().slider.is_some() {
        let feedback = controls.feedback();
        let knob = feedback.command.altitude.map_or(ship, |fraction| bottom.lerp(top, fraction));
        let face =
            if feedback.holds(Control::Slider) { CYAN.faded(0.55) } else { BACKING.faded(0.6) };
        canvas.dial(knob, KNOB_RADIUS, face, 1.6, WHITE.faded(0.8));
    }
    let inward = Vec2::X * inward;
    arrowhead(canvas, ship - inward * 8.0, inward, 13.0, CYAN);
    let height = metres(hud.pose.position.z);
    let style = TextStyle::new(10.0, WHITE).tabular();
    let width = canvas.measure(&height, style);
    let centre = ship + inward * (17.0 + width / 2.0);
    let rect = Rect::centred(centre, Vec2::new(width, 14.0));
    if !hands::finger_areas(hud).any(|area| area.overlaps(rect)) {
        label(canvas, &height, centre, style);
    }
}
