//! The HUD's temporary messages: points, announcements, warnings and the prompts of lessons.

use super::headline::Headline;
use super::wording::{prompt, weapon_name};
use super::{GAUGE_WIDTH, GhostGap, HudFrame, goal_behind};
use crate::content::{Feat, Lesson};
use crate::level::Words;
use crate::math::ramp;
use crate::run::Run;
use crate::sim::{DT, EnemyKind, Event, PickupKind, Progress};
use crate::text::tr;
use crate::ui::theme::{CYAN, GOLD_LIGHT, ORANGE, PANEL, RED, SLANT, WHITE, ease_out};
use crate::ui::{Canvas, Colour, Layer, Paint, Rect, TextStyle};
use glam::{Vec2, vec2};

// How long each kind of message is shown, in seconds.
const POINTS_LIFE: f32 = 0.9;
const ANNOUNCEMENT_LIFE: f32 = 1.8;
const CALLOUT_LIFE: f32 = 1.2;
const LINE_LIFE: f32 = 4.5;
const TITLE_LIFE: f32 = 2.6;
const GAP_LIFE: f32 = 3.0;
const HIT_FLASH_LIFE: f32 = 0.55;
/// The time that a message takes to fade in, in seconds.
const FADE_IN: f32 = 0.3;
/// Points or feats that come within this many seconds of each other are added into one message, so
/// that the text does not flicker in a swarm.
const MERGE_SECONDS: f32 = 0.3;

/// The HUD tells the player to turn back when a course's next ring is this many metres behind the
/// ship.
const TURN_BACK_DISTANCE: f32 = 120.0;
/// The width that the altitude slider and its label need on one side of the slider's track, in dp.
const SLIDER_CLEARANCE: f32 = 64.0;
const CALLOUT_PADDING: f32 = 9.5;
/// The height of a boss's name above the bottom of the safe area, in dp. This is above the keycaps.
const TITLE_RISE: f32 = 76.0;

/// A message that is on the screen.
struct Shown<T> {
    value: T,
    /// The seconds since the message appeared.
    age: f32,
}

impl<T> Shown<T> {
    fn new(value: T) -> Self {
        Self { value, age: 0.0 }
    }
}

enum Callout {
    /// A feat, and how many times it was done in quick succession.
    Feat {
        feat: Feat,
        count: u32,
    },
    Crash,
}

#[derive(Default)]
pub struct Messages {
    points: Option<Shown<u32>>,
    announcement: Option<Shown<(String, Colour)>>,
    /// The most recent feat or crash.
    callout: Option<Shown<Callout>>,
    /// The line of dialogue that the ship's computer says.
    line: Option<Shown<String>>,
    hit_flash: Option<Shown<()>>,
    lesson: Option<Shown<Lesson>>,
    /// The name of a boss whose fight has just begun.
    title: Option<Shown<String>>,
    /// The gap to the ghost. The gap is shown after any title ends, because both use the same
    /// position.
    gap: Option<Shown<GhostGap>>,
    bosses_met: Vec<EnemyKind>,
}

/// Ages a message by one tick, and removes it after `life` seconds.
fn age<T>(slot: &mut Option<Shown<T>>, life: f32) {
    if let Some(shown) = slot {
        shown.age += DT;
        if shown.age >= life {
            *slot = None;
        }
    }
}

/// The opacity of a message at this age. The message fades in, and fades out over the last
/// `fade_out` seconds of its life.
fn fade(age: f32, life: f32, fade_out: f32) -> f32 {
    ease_out(age / FADE_IN) * ramp(life, life - fade_out, age)
}

impl Messages {
    #[cfg(test)]
    pub fn say(&mut self, line: String) {
        self.line = Some(Shown { value: line, age: 1.0 });
    }

    /// Ages the messages by one tick, and adds messages for the tick's events.
    pub fn observe(&mut self, run: &Run) {
        age(&mut self.points, POINTS_LIFE);
        age(&mut self.announcement, ANNOUNCEMENT_LIFE);
        age(&mut self.callout, CALLOUT_LIFE);
        age(&mut self.line, LINE_LIFE);
        age(&mut self.title, TITLE_LIFE);
        if self.title.is_none() {
            age(&mut self.gap, GAP_LIFE);
        }
        age(&mut self.hit_flash, HIT_FLASH_LIFE);
        age(&mut self.lesson, f32::INFINITY);
        if self.lesson.as_ref().map(|shown| shown.value) != run.lesson() {
            self.lesson = run.lesson().map(Shown::new);
        }
        for event in run.sim().events() {
            match *event {
                Event::RingTaken { points, .. }
                | Event::EnemyDestroyed { points, .. }
                | Event::SolidDestroyed { points, .. } => self.add_points(points),
                Event::FeatDone { feat, points, .. } => {
                    let earlier = match self.callout {
                        Some(Shown { value: Callout::Feat { feat: last, count }, age })
                            if last == feat && age < MERGE_SECONDS =>
                        {
                            count
                        }
                        _ => 0,
                    };
                    self.callout = Some(Shown::new(Callout::Feat { feat, count: earlier + 1 }));
                    self.add_points(points);
                }
                Event::ShipCrashed { .. } => self.callout = Some(Shown::new(Callout::Crash)),
                Event::Triggered { index, .. } => {
                    let triggers = &run.sim().stage().triggers;
                    let trigger = &triggers[index];
                    if let Some(line) = &trigger.line {
                        let number = triggers[..=index]
                            .iter()
                            .filter(|trigger| trigger.line.is_some())
                            .count();
                        self.line =
                            Some(Shown::new(run.source().translate(Words::Line(number), line)));
                    } else if trigger.sets_checkpoint {
                        self.announce(tr!("hud-checkpoint"), CYAN);
                    }
                }
                Event::ObjectiveBegan => {
                    let fight = run.sim().boss().filter(|fight| fight.phase == 1);
                    self.title = fight
                        .map(|fight| Shown::new(run.source().translate(Words::Boss, fight.name)));
                }
                Event::ShipHit { .. } => self.hit_flash = Some(Shown::new(())),
                Event::WaveBegan { number } => {
                    self.announce(tr!("hud-wave", number = number), WHITE)
                }
                Event::EnemyNoticed { kind, .. }
                    if kind.spec().is_boss && !self.bosses_met.contains(&kind) =>
                {
                    self.bosses_met.push(kind);
                    self.announce(tr!(format!("boss-{}", kind.id())), WHITE);
                }
                Event::PickupTaken { kind, .. } => {
                    let power = run.sim().player().ship.power;
                    let name = match kind {
                        PickupKind::Weapon(weapon) => {
                            tr!("pickup-weapon", weapon = weapon_name(weapon), power = power)
                        }
                        _ => tr!(format!("pickup-{}", kind.id())),
                    };
                    self.announce(name, Colour::hex(kind.colour()).mix(WHITE, 0.35));
                }
                _ => {}
            }
        }
    }

    pub fn show_gap(&mut self, gap: GhostGap) {
        self.gap = Some(Shown::new(gap));
    }

    fn add_points(&mut self, points: u32) {
        if points == 0 {
            return;
        }
        let earlier = match self.points {
            Some(Shown { value: earlier, age }) if age < MERGE_SECONDS => earlier,
            _ => 0,
        };
        self.points = Some(Shown::new(earlier.saturating_add(points)));
    }

    fn announce(&mut self, announcement: String, colour: Colour) {
        self.announcement = Some(Shown::new((announcement, colour)));
    }

    /// Draws a red glow on both sides of the screen after the ship is hit.
    pub fn paint_hit_flash(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let Some(Shown { age, .. }) = self.hit_flash else { return };
        let size = hud.lens.size;
        let colour = RED.faded(0.55 * ramp(HIT_FLASH_LIFE, 0.0, age));
        for (edge, inner) in [(0.0, size.x * 0.2), (size.x, size.x * 0.8)] {
            let paint =
                Paint::gradient(vec2(edge, 0.0), colour, vec2(inner, 0.0), colour.faded(0.0));
            canvas.rect(Rect::new(edge.min(inner), 0.0, (edge - inner).abs(), size.y), paint);
        }
    }

    /// Chooses the headline. The order of priority is: a warning, an announcement, the computer's
    /// line, the prompt to turn back, and the lesson.
    pub fn headline(&self, hud: &HudFrame) -> Option<Headline> {
        let ship = &hud.sim.player().ship;
        let (words, style, presence) = if ship.near_edge || ship.heat > 0 {
            let colour = ORANGE.mix(WHITE, 0.4 + 0.4 * (hud.time * 8.0).sin());
            (
                if ship.heat > 0 { tr!("hud-too-hot") } else { tr!("hud-edge") },
                TextStyle::heading(14.0, colour),
                1.0,
            )
        } else if let Some(Shown { value: (announcement, colour), age }) = &self.announcement {
            (
                announcement.clone(),
                TextStyle::heading(16.0, *colour),
                fade(*age, ANNOUNCEMENT_LIFE, 0.3),
            )
        } else if let Some(Shown { value: line, age }) = &self.line {
            (line.clone(), TextStyle::new(15.0, WHITE), fade(*age, LINE_LIFE, 0.3))
        } else if let Some(metres) = self.turn_back_distance(hud) {
            let presence = ramp(TURN_BACK_DISTANCE, TURN_BACK_DISTANCE + 20.0, metres);
            (tr!("hud-goal-behind"), TextStyle::heading(16.0, GOLD_LIGHT), presence)
        } else {
            let Shown { value: lesson, age } = self.lesson.as_ref()?;
            (prompt(*lesson, hud), TextStyle::new(16.0, WHITE), ease_out(age / FADE_IN))
        };
        Some(Headline { words, style, presence })
    }

    /// The distance to a course's next ring, if that ring is far behind the ship. Returns `None`
    /// during the steering lesson, when the player cannot turn back yet.
    fn turn_back_distance(&self, hud: &HudFrame) -> Option<f32> {
        let is_course = matches!(hud.sim.progress(), Progress::Course { .. });
        let can_turn = !matches!(self.lesson, Some(Shown { value: Lesson::Steer, .. }));
        goal_behind(hud.sim).filter(|&metres| is_course && can_turn && metres > TURN_BACK_DISTANCE)
    }

    /// Draws a boss's name on a band under the ship.
    pub fn paint_title(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let Some(Shown { value: name, age }) = &self.title else { return };
        let opacity = fade(*age, TITLE_LIFE, 0.4);
        let style = TextStyle::heading(26.0, WHITE).centred();
        let max_width = hud.safe.width() * 0.42;
        let width = canvas.measure(name, style).min(max_width);
        let band = Rect::centred(Vec2::ZERO, vec2(width + 56.0, 40.0));
        let offset = under_the_ship(hud, width);
        canvas.layer(Layer { offset, opacity, ..Layer::default() }, |canvas| {
            canvas.slanted(band.shrunk(-6.0, 0.0), SLANT, 0.0, RED);
            canvas.slanted(band, SLANT, 0.0, PANEL);
            canvas.text_within(name, Vec2::ZERO, max_width, style);
        });
    }

    pub fn paint_gap(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let (Some(Shown { value: gap, age }), None) = (&self.gap, &self.title) else { return };
        let opacity = fade(*age, GAP_LIFE, 0.4);
        let offset = under_the_ship(hud, gap.width(canvas)) + Vec2::Y * 12.0;
        canvas.layer(Layer { offset, opacity, ..Layer::default() }, |canvas| gap.paint(canvas));
    }

    /// Draws the name of a feat, or the word for a crash, to the left of the ship.
    pub fn paint_callout(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let Some(Shown { value: callout, age }) = &self.callout else { return };
        let (words, colour) = match *callout {
            Callout::Feat { feat, count } => {
                let name = tr!(format!("feat-{}", feat.id()));
                let words =
                    if count > 1 { tr!("hud-feats", feat = name, count = count) } else { name };
                (words, CYAN)
            }
            Callout::Crash => (tr!("hud-crash"), RED),
        };
        let style = TextStyle::heading(18.0, colour.mix(WHITE, 0.3)).right();
        let width = canvas.measure(&words, style);
        let middle = hud.lens.size.x / 2.0;
        let slider = hud.input.controls.layout().slider.map(|slider| slider.top.x / hud.dp);
        let left = slider
            .filter(|&x| x < middle)
            .map_or(hud.safe.min.x + GAUGE_WIDTH, |x| x + SLIDER_CLEARANCE + CALLOUT_PADDING);
        let right = (middle - 64.0).max(left + width);
        let at = vec2(right, hud.lens.size.y * 0.7 - 12.0 * ease_out(age / CALLOUT_LIFE));
        let scale =
            if hud.input.settings.reduced_motion { 1.0 } else { 0.7 + 0.3 * ease_out(age * 8.0) };
        let opacity = ramp(CALLOUT_LIFE, CALLOUT_LIFE * 0.8, *age);
        canvas.layer(Layer { offset: at, scale, opacity }, |canvas| {
            canvas.slanted(
                Rect::new(-width - CALLOUT_PADDING, -12.0, width + 2.0 * CALLOUT_PADDING, 24.0),
                SLANT,
                0.0,
                PANEL.faded(0.85),
            );
            canvas.text(&words, Vec2::ZERO, style);
        });
    }

    pub fn paint_points(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let ship = hud.lens.project(hud.pose.position);
        if let (Some(Shown { value: points, age }), Some(ship)) = (&self.points, ship) {
            let at = ship + vec2(76.0, 4.0 - 22.0 * ease_out(age / POINTS_LIFE));
            let at = hud.safe.shrunk(70.0, 12.0).clamp(at);
            let points = format!("+{points}");
            let style = TextStyle::heading(15.0, GOLD_LIGHT);
            let opacity = ramp(POINTS_LIFE, POINTS_LIFE * 0.8, *age);
            canvas.layer(Layer { offset: at, opacity, ..Layer::default() }, |canvas| {
                let plate = Rect::new(-8.0, -10.0, canvas.measure(&points, style) + 17.0, 20.0);
                canvas.slanted(plate, SLANT, 0.0, PANEL.faded(0.75));
                canvas.text(&points, Vec2::ZERO, style);
            });
        }
    }
}

/// The centre of a band of this width that is drawn under the ship.
fn under_the_ship(hud: &HudFrame, width: f32) -> Vec2 {
    let mut centre = hud.safe.at(0.5, 1.0) - Vec2::Y * TITLE_RISE;
    // With a touch stick, the altitude slider is far from the screen's edge, so the band must avoid
    // it.
    if let Some(slider) = hud.input.controls.layout().slider {
        let gap = centre.x - slider.top.x / hud.dp;
        centre.x += gap.signum() * (SLIDER_CLEARANCE + width / 2.0 - gap.abs()).max(0.0);
    }
    centre
}
