//! The HUD, which is drawn over a flight. All sizes and positions here are in dp.

mod controls;
mod gap;
mod gauge;
mod headline;
mod height_thumb;
mod making;
mod markers;
mod messages;
mod mirror;
mod objective;
mod radar;
mod status;
mod tags;
#[cfg(test)]
mod tests;
mod wording;

pub use controls::paint_movable_button;
pub use gap::GhostGap;
pub use making::Making;

use crate::input::{Controls, InputMethod};
use crate::run::{Ghost, Pose, Run};
use crate::settings::Settings;
use crate::sim::geometry::SolidRole;
use crate::sim::{DT, Goal, Outcome, Simulation};
use crate::text::KeyLabels;
use crate::ui::{Canvas, Colour, Frame, Layer, Rect, TextStyle, theme};
use crate::view::Lens;
use glam::Vec2;
use messages::Messages;

/// The gap between the edge of the safe area and the HUD's elements, in dp.
const MARGIN: f32 = 14.0;
/// The width of the altitude gauge and its label at the left of the screen, in dp.
const GAUGE_WIDTH: f32 = 100.0;
/// The HUD fades out over this many seconds after the outcome.
const FADE_OUT: f32 = 0.5;
/// The background colour of gauges and buttons, which keeps them readable against both snow and
/// sky.
const BACKING: Colour = theme::INK.faded(0.42);

#[derive(Clone, Copy)]
pub struct HudInput<'a> {
    pub run: &'a Run,
    /// How far this frame is from the previous tick (0) to the current tick (1).
    pub blend: f32,
    pub ghost: Option<Ghost>,
    pub controls: &'a Controls,
    pub settings: &'a Settings,
    pub key_labels: &'a KeyLabels,
    pub method: InputMethod,
}

/// The HUD's input for one frame, with the values that its parts need for layout.
struct HudFrame<'a> {
    input: HudInput<'a>,
    sim: &'a Simulation,
    /// The ship's pose, interpolated between ticks.
    pose: Pose,
    /// Projects positions in the scene to the screen, in dp.
    lens: Lens,
    /// The screen's safe area, in dp.
    safe: Rect,
    /// The number of pixels in one dp.
    dp: f32,
    /// The time of the flight, in seconds.
    time: f32,
}

impl<'a> HudFrame<'a> {
    fn new(frame: &Frame, input: HudInput<'a>) -> Self {
        let sim = input.run.sim();
        Self {
            input,
            sim,
            pose: input.run.pose(input.blend),
            lens: Lens::of(input.run, input.blend, input.settings, frame.size / frame.dp),
            safe: frame.safe.scaled(1.0 / frame.dp),
            dp: frame.dp,
            time: (sim.state().tick as f32 + input.blend) * DT,
        }
    }
}

#[derive(Default)]
pub struct Hud {
    messages: Messages,
}

impl Hud {
    /// Updates the HUD's messages. Call this after each tick.
    pub fn observe(&mut self, run: &Run) {
        self.messages.observe(run);
    }

    pub fn show_gap(&mut self, gap: GhostGap) {
        self.messages.show_gap(gap);
    }

    pub fn paint(&self, canvas: &mut Canvas, frame: &Frame, input: HudInput) {
        let state = input.run.sim().state();
        let opacity = match state.outcome {
            Outcome::Running => 1.0,
            _ => 1.0 - input.run.ticks_since_outcome() as f32 * DT / FADE_OUT,
        };
        if opacity <= 0.0 {
            return;
        }
        let hud = HudFrame::new(frame, input);
        let headline = self.messages.headline(&hud);
        canvas.layer(Layer { offset: Vec2::ZERO, scale: frame.dp, opacity }, |canvas| {
            self.messages.paint_hit_flash(canvas, &hud);
            // Draw no markers before the first tick, while the camera is still flying in.
            if state.tick > 0 {
                tags::paint_ghost(canvas, &hud);
                tags::paint(canvas, &hud);
                markers::paint(canvas, &hud, headline.is_some());
            }
            mirror::paint(canvas, &hud);
            radar::paint(canvas, &hud);
            gauge::paint(canvas, &hud);
            let left_limit = status::paint(canvas, &hud);
            controls::paint(canvas, &hud, None);
            self.messages.paint_points(canvas, &hud);
            self.messages.paint_callout(canvas, &hud);
            self.messages.paint_title(canvas, &hud);
            self.messages.paint_gap(canvas, &hud);
            if let Some(headline) = headline {
                headline.paint(canvas, &hud, left_limit);
            }
        });
    }
}

/// Draws a dark rounded background for small text, because a shadow is not enough over sand or
/// snow. Returns the rectangle for the text.
fn pill(canvas: &mut Canvas, centre: Vec2, width: f32, opacity: f32) -> Rect {
    let rect = Rect::centred(centre, Vec2::new(width + 14.0, 17.0));
    canvas.rounded(rect, 8.5, theme::INK.faded(0.55 * opacity));
    rect.shrunk(7.0, 0.0)
}

fn label(canvas: &mut Canvas, words: &str, centre: Vec2, style: TextStyle) {
    let width = canvas.measure(words, style);
    pill(canvas, centre, width, 1.0);
    canvas.text(words, centre, style.centred());
}

/// Draws an arrowhead at `tip` that points along the unit vector `direction`.
fn arrowhead(canvas: &mut Canvas, tip: Vec2, direction: Vec2, size: f32, colour: Colour) {
    let shape = [(0.0, 0.0), (-1.0, 0.55), (-0.72, 0.0), (-1.0, -0.55)];
    edged(canvas, &shape.map(|point| tip + direction.rotate(Vec2::from(point) * size)), colour);
}

fn diamond(centre: Vec2, radius: f32) -> [Vec2; 4] {
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|direction| centre + direction * radius)
}

/// Draws a polygon with a dark outline, so that it is visible on any background.
fn edged(canvas: &mut Canvas, points: &[Vec2], colour: Colour) {
    canvas.outline(points, 2.6, theme::INK.faded(0.6 * colour.0.w));
    canvas.polygon(points, colour);
}

/// The colour of the goal's marker. A target's marker is white, because red arrows are for threats.
fn goal_colour(sim: &Simulation) -> Colour {
    match sim.player().goal {
        Some(Goal::Ring(_)) => theme::GOLD,
        Some(Goal::Solid(index)) if sim.stage().solids.all()[index].role == SolidRole::Ward => {
            theme::CYAN
        }
        _ => theme::WHITE,
    }
}

/// Returns 1 if the goal is more than a ring's radius above the ship, −1 if it is that far below,
/// and 0 otherwise.
fn goal_side(sim: &Simulation) -> f32 {
    let rise = sim.goal().map_or(0.0, |goal| goal.z - sim.player().ship.position.z);
    if rise.abs() > crate::sim::rewards::prizes::RING_RADIUS { rise.signum() } else { 0.0 }
}

/// The horizontal distance to the goal in metres, if the goal is behind the ship.
fn goal_behind(sim: &Simulation) -> Option<f32> {
    let ship = &sim.player().ship;
    let offset = (sim.goal()? - ship.position).truncate();
    (offset.dot(ship.heading()) < -0.3 * offset.length()).then(|| offset.length())
}
