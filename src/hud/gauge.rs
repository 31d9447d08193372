//! The altitude gauge, which shows the ground, the ship and the goal on one scale. When the
//! altitude slider is on, the gauge is also the slider.

use super::wording::metres;
use super::{BACKING, HudFrame, MARGIN, arrowhead, goal_colour, goal_side, label, radar};
use crate::input::Control;
use crate::math::ramp;
use crate::sim::flying::CLEARANCE;
use crate::ui::theme::{CYAN, WHITE};
use crate::ui::{Canvas, Rect, TextStyle};
use glam::{Vec2, vec2};

const HEIGHT: f32 = 112.0;
const WIDTH: f32 = 5.0;

pub fn paint(canvas: &mut Canvas, hud: &HudFrame) {
    let sim = hud.sim;
    let controls = hud.input.controls;
    let slider = controls.layout().slider;
    let (top, bottom) = match slider {
        Some(slider) => (slider.top / hud.dp, slider.bottom / hud.dp),
        None => {
            let top = hud.safe.min + vec2(MARGIN + 22.0, MARGIN + 2.0 * radar::RADIUS + 20.0);
            // The gauge must end above the thumb that rests in the lower corner.
            (top, top + Vec2::Y * HEIGHT.min(hud.safe.max.y - top.y - 150.0))
        }
    };
    let point_for = |height: f32| bottom.lerp(top, ramp(CLEARANCE, sim.stage().ceiling, height));
    let bar = |from: Vec2, to: Vec2, width: f32| Rect {
        min: from.min(to) - width / 2.0,
        max: from.max(to) + width / 2.0,
    };
    let ship = hud.pose.position;
    let ground = sim.stage().terrain.height(ship.truncate());

    // The pale outline keeps the gauge visible against a dark sky.
    canvas.rounded(bar(top, bottom, WIDTH + 4.0), WIDTH, WHITE.faded(0.2));
    canvas.rounded(bar(top, bottom, WIDTH + 2.0), WIDTH, BACKING);
    canvas.rounded(bar(point_for(ground), bottom, WIDTH), WIDTH / 2.0, WHITE.faded(0.55));
    if let Some(goal) = sim.goal() {
        let colour = goal_colour(sim);
        canvas.rounded(
            bar(point_for(goal.z), point_for(ship.z), WIDTH - 2.0),
            WIDTH / 2.0,
            colour.faded(0.8),
        );
        canvas.dial(point_for(goal.z), 7.0, BACKING, 2.6, colour);
    }
    if slider.is_some() {
        let feedback = controls.feedback();
        let knob = feedback
            .command
            .altitude
            .map_or(point_for(ship.z), |fraction| bottom.lerp(top, fraction));
        let face =
            if feedback.holds(Control::Slider) { CYAN.faded(0.55) } else { BACKING.faded(0.6) };
        canvas.dial(knob, 20.0, face, 1.6, WHITE.faded(0.8));
    }
    let is_level = sim.goal().is_some() && goal_side(sim) == 0.0;
    arrowhead(
        canvas,
        point_for(ship.z) - Vec2::X * 8.0,
        Vec2::X,
        13.0,
        if is_level { WHITE } else { CYAN },
    );
    let height = metres(ship.z);
    let style = TextStyle::new(10.0, WHITE).tabular();
    let offset = 19.0 + canvas.measure(&height, style) / 2.0;
    label(canvas, &height, point_for(ship.z) + Vec2::X * offset, style);
}
