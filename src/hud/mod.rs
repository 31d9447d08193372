//! The HUD, which is drawn over a flight. All sizes and positions here are in dp.

mod challenges;
mod controls;
mod cutscene;
mod gap;
mod gauge;
mod hands;
mod headline;
mod height_thumb;
mod introductions;
mod layout;
mod legend;
mod making;
mod markers;
mod messages;
mod mirror;
mod note;
mod objective;
mod part;
mod pictures;
mod radar;
mod relevance;
mod sectors;
mod sights;
mod status;
mod tags;
#[cfg(test)]
mod tests;
mod wording;

pub use controls::paint_movable_button;
pub use gap::GhostGap;
pub use legend::LegendEntry;
pub use making::Making;
pub use part::HudPart;
pub use pictures::PICTURE_SIZE;
pub use sectors::icon as sector_icon;
pub use wording::{ControlWords, challenge_words, weapon_name};

use crate::content::MOST_CHALLENGES;
use crate::input::{Controls, InputMethod};
use crate::math::ramp;
use crate::run::{Danger, Ghost, Pose, Run};
use crate::settings::Settings;
use crate::sim::geometry::SolidRole;
use crate::sim::{DT, Goal, Outcome, Simulation};
use crate::text::KeyLabels;
use crate::ui::{Canvas, Colour, Frame, Layer, Rect, TextStyle, theme};
use crate::view::Lens;
use challenges::ChallengeNews;
use glam::{Vec2, Vec3};
use introductions::Introductions;
use layout::Layout;
use messages::Messages;
use relevance::Relevance;
use std::collections::BTreeMap;

/// The gap between the edge of the safe area and the HUD's elements, in dp.
const MARGIN: f32 = 14.0;
/// The space on each side of the text in a pill (a small rounded label), in dp.
const PILL_PADDING: f32 = 7.0;
/// The space around the ship that labels and messages keep clear of, in dp.
const SHIP_SIZE: Vec2 = Vec2::new(116.0, 76.0);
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
    pub ghosts: &'a [Ghost],
    pub controls: &'a Controls,
    pub settings: &'a Settings,
    pub key_labels: &'a KeyLabels,
    pub method: InputMethod,
    /// The game's current notice (a short message to the player), which the HUD shows in its
    /// message panel.
    pub notice: Option<HudNotice<'a>>,
}

#[derive(Clone, Copy)]
pub struct HudNotice<'a> {
    pub text: &'a str,
    pub is_warning: bool,
    pub opacity: f32,
}

/// The HUD's input for one frame, with the values that its parts need for layout.
struct HudFrame<'a> {
    input: HudInput<'a>,
    sim: &'a Simulation,
    /// The ship's pose, interpolated between ticks.
    pose: Pose,
    /// The target that the aim assist has picked, and the point on it to hit.
    lock: Option<(Goal, Vec3)>,
    dangers: &'a [Danger],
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
            lock: sim.lock(),
            dangers: input.run.dangers(),
            lens: Lens::of(input.run, input.blend, input.settings, frame.size / frame.dp),
            safe: frame.safe.scaled(1.0 / frame.dp),
            dp: frame.dp,
            time: (sim.state().tick as f32 + input.blend) * DT,
        }
    }

    /// Returns 0 if a panel covers the player's goal or the aim assist's target, and 1 if the panel
    /// is well clear of both.
    fn clearance(&self, panel: Rect) -> f32 {
        let places = self.sim.goal().into_iter().chain(self.lock.map(|(_, at)| at));
        let points = places.filter_map(|at| self.lens.project(at));
        let distance = points.map(|it| panel.clamp(it).distance(it)).fold(f32::MAX, f32::min);
        ramp(10.0, 45.0, distance)
    }
}

#[derive(Default)]
pub struct Hud {
    messages: Messages,
    relevance: Relevance,
    challenges: ChallengeNews,
    introductions: Introductions,
}

impl Hud {
    /// `is_earned` says which of the level's challenges the player has met in earlier flights.
    pub fn new(is_earned: [bool; MOST_CHALLENGES]) -> Self {
        let mut hud = Self::default();
        hud.challenges.is_earned = is_earned;
        hud
    }

    /// Updates the HUD's messages, and chooses the parts to show. Call this after each tick.
    pub fn observe(&mut self, run: &Run) {
        self.messages.observe(run);
        self.relevance.observe(run);
        self.challenges.observe(run);
    }

    /// Labels the parts that are new to the player. Call this after `observe`. `history` holds the
    /// ticks for which each part has been labelled, and must be kept between flights.
    pub fn introduce_parts(&mut self, history: &mut BTreeMap<String, u32>) {
        self.introductions.tick(history);
    }

    pub fn show_gap(&mut self, gap: GhostGap) {
        self.messages.show_gap(gap);
    }

    pub fn paint(&self, canvas: &mut Canvas, frame: &Frame, input: HudInput) {
        if input.run.sim().cutscene().is_some() {
            let layer = Layer { scale: frame.dp, ..Layer::default() };
            let hud = &HudFrame::new(frame, input);
            return canvas.layer(layer, |canvas| cutscene::paint(canvas, hud, &self.messages));
        }
        let opacity = match input.run.outcome() {
            Outcome::Running => 1.0,
            _ => 1.0 - input.run.ticks_since_outcome() as f32 * DT / FADE_OUT,
        };
        if opacity > 0.0 {
            let layer = Layer { offset: Vec2::ZERO, scale: frame.dp, opacity };
            canvas.layer(layer, |canvas| self.paint_parts(canvas, &HudFrame::new(frame, input)));
        }
    }

    /// Draws every part of the HUD, and returns their places. A part that is drawn earlier gets its
    /// preferred place first, so the parts that stay on screen longest are drawn first.
    fn paint_parts(&self, canvas: &mut Canvas, hud: &HudFrame) -> Layout {
        let mut places = Layout::new(hud.safe);
        let layout = &mut places;
        // Draw no markers before the first tick, while the camera is still flying in.
        let has_markers = hud.sim.state().tick > 0;
        self.messages.paint_hit_flash(canvas, hud);
        sectors::paint_fade(canvas, hud);
        hands::claim_controls(layout, hud);
        if hud.sim.stage().rules.sightseeing {
            controls::paint(canvas, hud, None);
            gauge::paint_slider(canvas, hud, layout);
            return places;
        }
        mirror::claim(layout, hud);
        let mut enemy_tag = None;
        if has_markers {
            tags::paint_ghosts(canvas, hud, layout);
            enemy_tag = tags::paint(canvas, hud, layout);
            sights::paint(canvas, hud, layout);
        }
        mirror::paint(canvas, hud, self.messages.line().is_some());
        controls::paint(canvas, hud, None);
        gauge::paint_slider(canvas, hud, layout);
        status::paint(canvas, hud, layout);
        objective::paint(canvas, hud, layout);
        radar::paint(canvas, hud, layout, self.relevance.radar.opacity);
        gauge::paint(canvas, hud, layout, self.relevance.gauge.opacity);
        status::paint_speed_bonus(canvas, hud, layout, self.relevance.speed_bonus.opacity);
        status::paint_boosts(canvas, hud, layout);
        if let Some(headline) = self.messages.headline(hud) {
            headline.paint(canvas, hud, layout);
        }

        hands::claim_fingers(layout, hud);
        if let Some(ship) = hud.lens.project(hud.pose.position) {
            layout.claim(HudPart::Ship, Rect::centred(ship, SHIP_SIZE));
        }
        if has_markers {
            sectors::paint_signs(canvas, hud, layout);
            markers::paint(canvas, hud, layout);
        }
        self.messages.paint(canvas, hud, layout);
        self.challenges.paint(canvas, hud, layout);
        if let Some(tag) = enemy_tag {
            layout.claim(HudPart::EnemyTag, tag);
        }
        self.introductions.paint(canvas, hud, layout);
        places
    }
}

/// The size of a pill (a small rounded label) whose text has this width.
fn pill_size(width: f32) -> Vec2 {
    Vec2::new(width + 2.0 * PILL_PADDING, 17.0)
}

/// Draws a dark rounded background for small text, because a shadow is not enough over sand or
/// snow. Returns the rectangle for the text.
fn pill(canvas: &mut Canvas, centre: Vec2, width: f32, opacity: f32) -> Rect {
    let rect = Rect::centred(centre, pill_size(width));
    canvas.rounded(rect, 8.5, theme::INK.faded(0.55 * opacity));
    rect.shrunk(PILL_PADDING, 0.0)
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
        Some(Goal::WayOut(_) | Goal::Trick(_)) => theme::CYAN,
        Some(Goal::Solid(index)) if sim.stage().solids.all()[index].role == SolidRole::Ward => {
            theme::CYAN
        }
        _ => theme::WHITE,
    }
}

/// Draws the symbol for the player's goal on the radar or the altitude gauge. The symbol is a
/// hollow circle only if the goal is a ring.
fn goal_symbol(canvas: &mut Canvas, sim: &Simulation, centre: Vec2, radius: f32) {
    match sim.player().goal {
        Some(Goal::Ring(_)) => canvas.dial(centre, radius, BACKING, radius * 0.42, theme::GOLD),
        _ => edged(canvas, &diamond(centre, radius), goal_colour(sim)),
    }
}

/// The horizontal distance to the goal in metres, if the goal is behind the ship.
fn goal_behind(sim: &Simulation) -> Option<f32> {
    let ship = &sim.player().ship;
    let offset = (sim.goal()? - ship.position).truncate();
    (offset.dot(ship.heading()) < -0.3 * offset.length()).then(|| offset.length())
}
