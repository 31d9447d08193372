//! Words that come and go: points, news, warnings and the lessons' prompts.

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

// In seconds.
const POINTS_LIFE: f32 = 0.9;
const NEWS_LIFE: f32 = 1.8;
const CALLOUT_LIFE: f32 = 1.2;
const LINE_LIFE: f32 = 4.5;
const TITLE_LIFE: f32 = 2.6;
const GAP_LIFE: f32 = 3.0;
const HIT_FLASH_LIFE: f32 = 0.55;
const FADE_IN: f32 = 0.3;
/// Points and feats that come this soon after others are added to them, so that a swarm's do not flicker.
const MERGE: f32 = 0.3;

/// A ship that is this many metres past a course's next ring has lost its way.
const LOST: f32 = 120.0;
/// What the altitude slider and its label take on one side of the slider's track.
const SLIDER_ROOM: f32 = 64.0;
const CALLOUT_PAD: f32 = 9.5;
/// A boss's name is this many dp over the bottom of the screen, clear of the keycaps.
const TITLE_RISE: f32 = 76.0;

/// Something on show, and the seconds that it has been.
struct Shown<T>(T, f32);

#[derive(Default)]
pub struct Messages {
    points: Option<Shown<u32>>,
    news: Option<Shown<(String, Colour)>>,
    /// The last feat or mishap, and how many of it came together.
    callout: Option<Shown<(Option<Feat>, u32)>>,
    /// What the ship's computer says.
    line: Option<Shown<String>>,
    hit_flash: Option<Shown<()>>,
    lesson: Option<Shown<Lesson>>,
    /// The name of a boss whose fight has just begun.
    title: Option<Shown<String>>,
    /// It waits for a title to go, as they have the same place.
    gap: Option<Shown<GhostGap>>,
    bosses_met: Vec<EnemyKind>,
}

fn age<T>(slot: &mut Option<Shown<T>>, life: f32) {
    slot.take_if(|Shown(_, age)| {
        *age += DT;
        *age >= life
    });
}

/// The opacity of something that fades in, and then out over the last `fade_out` seconds of its life.
fn fade(age: f32, life: f32, fade_out: f32) -> f32 {
    ease_out(age / FADE_IN) * ramp(life, life - fade_out, age)
}

impl Messages {
    #[cfg(test)]
    pub fn say(&mut self, line: String) {
        self.line = Some(Shown(line, 1.0));
    }

    pub fn observe(&mut self, run: &Run) {
        age(&mut self.points, POINTS_LIFE);
        age(&mut self.news, NEWS_LIFE);
        age(&mut self.callout, CALLOUT_LIFE);
        age(&mut self.line, LINE_LIFE);
        age(&mut self.title, TITLE_LIFE);
        if self.title.is_none() {
            age(&mut self.gap, GAP_LIFE);
        }
        age(&mut self.hit_flash, HIT_FLASH_LIFE);
        age(&mut self.lesson, f32::INFINITY);
        if self.lesson.as_ref().map(|shown| shown.0) != run.lesson() {
            self.lesson = run.lesson().map(|lesson| Shown(lesson, 0.0));
        }
        for event in run.sim().events() {
            match *event {
                Event::RingTaken { points, .. }
                | Event::EnemyDestroyed { points, .. }
                | Event::SolidDestroyed { points, .. } => self.add_points(points),
                Event::FeatDone { feat, points, .. } => {
                    let earlier = match self.callout {
                        Some(Shown((Some(last), count), age)) if last == feat && age < MERGE => {
                            count
                        }
                        _ => 0,
                    };
                    self.callout = Some(Shown((Some(feat), earlier + 1), 0.0));
                    self.add_points(points);
                }
                Event::ShipCrashed { .. } => self.callout = Some(Shown((None, 1), 0.0)),
                Event::Triggered { index, .. } => {
                    let triggers = &run.sim().stage().triggers;
                    let trigger = &triggers[index];
                    if let Some(line) = &trigger.line {
                        let number =
                            triggers[..=index].iter().filter(|it| it.line.is_some()).count();
                        self.line =
                            Some(Shown(run.source().translate(Words::Line(number), line), 0.0));
                    } else if trigger.sets_checkpoint {
                        self.announce(tr!("hud-checkpoint"), CYAN);
                    }
                }
                Event::ObjectiveBegan => {
                    let fight = run.sim().boss().filter(|fight| fight.phase == 1);
                    self.title = fight
                        .map(|fight| Shown(run.source().translate(Words::Boss, fight.name), 0.0));
                }
                Event::ShipHit { .. } => self.hit_flash = Some(Shown((), 0.0)),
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
        self.gap = Some(Shown(gap, 0.0));
    }

    fn add_points(&mut self, points: u32) {
        if points == 0 {
            return;
        }
        let earlier = match self.points {
            Some(Shown(earlier, age)) if age < MERGE => earlier,
            _ => 0,
        };
        self.points = Some(Shown(earlier.saturating_add(points), 0.0));
    }

    fn announce(&mut self, news: String, colour: Colour) {
        self.news = Some(Shown((news, colour), 0.0));
    }

    /// Red closing in from both sides, after a hit.
    pub fn paint_hit_flash(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let Some(Shown((), age)) = self.hit_flash else { return };
        let (size, colour) = (hud.lens.size, RED.faded(0.55 * ramp(HIT_FLASH_LIFE, 0.0, age)));
        for (edge, inner) in [(0.0, size.x * 0.2), (size.x, size.x * 0.8)] {
            let paint =
                Paint::gradient(vec2(edge, 0.0), colour, vec2(inner, 0.0), colour.faded(0.0));
            canvas.rect(Rect::new(edge.min(inner), 0.0, (edge - inner).abs(), size.y), paint);
        }
    }

    /// The most pressing of a warning, the news, the computer's line, the way back and the lesson.
    pub fn headline(&self, hud: &HudFrame) -> Option<Headline> {
        let ship = &hud.sim.player().ship;
        let (words, style, presence) = if ship.near_edge || ship.heat > 0 {
            let colour = ORANGE.mix(WHITE, 0.4 + 0.4 * (hud.time * 8.0).sin());
            (
                if ship.heat > 0 { tr!("hud-too-hot") } else { tr!("hud-edge") },
                TextStyle::heading(14.0, colour),
                1.0,
            )
        } else if let Some(Shown((news, colour), age)) = &self.news {
            (news.clone(), TextStyle::heading(16.0, *colour), fade(*age, NEWS_LIFE, 0.3))
        } else if let Some(Shown(line, age)) = &self.line {
            (line.clone(), TextStyle::new(15.0, WHITE), fade(*age, LINE_LIFE, 0.3))
        } else if let Some(metres) = self.metres_astray(hud) {
            let presence = ramp(LOST, LOST + 20.0, metres);
            (tr!("hud-goal-behind"), TextStyle::heading(16.0, GOLD_LIGHT), presence)
        } else {
            let Shown(lesson, age) = self.lesson.as_ref()?;
            (prompt(*lesson, hud), TextStyle::new(16.0, WHITE), ease_out(age / FADE_IN))
        };
        Some(Headline { words, style, presence })
    }

    /// How far past a course's next ring a lost ship is, unless its pilot has yet to learn to turn.
    fn metres_astray(&self, hud: &HudFrame) -> Option<f32> {
        let is_course = matches!(hud.sim.progress(), Progress::Course { .. });
        let can_turn = !matches!(self.lesson, Some(Shown(Lesson::Steer, _)));
        goal_behind(hud.sim).filter(|&metres| is_course && can_turn && metres > LOST)
    }

    /// A boss's name, on a band under the ship.
    pub fn paint_title(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let Some(Shown(name, age)) = &self.title else { return };
        let opacity = fade(*age, TITLE_LIFE, 0.4);
        let (style, room) = (TextStyle::heading(26.0, WHITE).centred(), hud.safe.width() * 0.42);
        let width = canvas.measure(name, style).min(room);
        let band = Rect::centred(Vec2::ZERO, vec2(width + 56.0, 40.0));
        let offset = under_the_ship(hud, width);
        canvas.layer(Layer { offset, opacity, ..Layer::default() }, |canvas| {
            canvas.slanted(band.shrunk(-6.0, 0.0), SLANT, 0.0, RED);
            canvas.slanted(band, SLANT, 0.0, PANEL);
            canvas.text_within(name, Vec2::ZERO, room, style);
        });
    }

    pub fn paint_gap(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let (Some(Shown(gap, age)), None) = (&self.gap, &self.title) else { return };
        let opacity = fade(*age, GAP_LIFE, 0.4);
        let offset = under_the_ship(hud, gap.width(canvas)) + Vec2::Y * 12.0;
        canvas.layer(Layer { offset, opacity, ..Layer::default() }, |canvas| gap.paint(canvas));
    }

    /// The word for a feat or a crash, to the left of where the ship flies.
    pub fn paint_callout(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let Some(Shown((feat, count), age)) = &self.callout else { return };
        let (words, colour) = match feat.map(|feat| tr!(format!("feat-{}", feat.id()))) {
            Some(name) if *count > 1 => (tr!("hud-feats", feat = name, count = *count), CYAN),
            Some(name) => (name, CYAN),
            None => (tr!("hud-crash"), RED),
        };
        let style = TextStyle::heading(18.0, colour.mix(WHITE, 0.3)).right();
        let width = canvas.measure(&words, style);
        let middle = hud.lens.size.x / 2.0;
        let slider = hud.input.controls.layout().slider.map(|slider| slider.top.x / hud.dp);
        let left = slider
            .filter(|&across| across < middle)
            .map_or(hud.safe.min.x + GAUGE_WIDTH, |across| across + SLIDER_ROOM + CALLOUT_PAD);
        let right = (middle - 64.0).max(left + width);
        let at = vec2(right, hud.lens.size.y * 0.7 - 12.0 * ease_out(age / CALLOUT_LIFE));
        let scale =
            if hud.input.settings.reduced_motion { 1.0 } else { 0.7 + 0.3 * ease_out(age * 8.0) };
        let opacity = ramp(CALLOUT_LIFE, CALLOUT_LIFE * 0.8, *age);
        canvas.layer(Layer { offset: at, scale, opacity }, |canvas| {
            canvas.slanted(
                Rect::new(-width - CALLOUT_PAD, -12.0, width + 2.0 * CALLOUT_PAD, 24.0),
                SLANT,
                0.0,
                PANEL.faded(0.85),
            );
            canvas.text(&words, Vec2::ZERO, style);
        });
    }

    pub fn paint_points(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let ship = hud.lens.project(hud.pose.position);
        if let (Some(Shown(points, age)), Some(ship)) = (&self.points, ship) {
            let at = ship + vec2(76.0, 4.0 - 22.0 * ease_out(age / POINTS_LIFE));
            let at = hud.safe.shrunk(70.0, 12.0).clamp(at);
            let (points, style) = (format!("+{points}"), TextStyle::heading(15.0, GOLD_LIGHT));
            let opacity = ramp(POINTS_LIFE, POINTS_LIFE * 0.8, *age);
            canvas.layer(Layer { offset: at, opacity, ..Layer::default() }, |canvas| {
                let plate = Rect::new(-8.0, -10.0, canvas.measure(&points, style) + 17.0, 20.0);
                canvas.slanted(plate, SLANT, 0.0, PANEL.faded(0.75));
                canvas.text(&points, Vec2::ZERO, style);
            });
        }
    }
}

/// The middle of a band of this width.
fn under_the_ship(hud: &HudFrame, width: f32) -> Vec2 {
    let mut centre = hud.safe.at(0.5, 1.0) - Vec2::Y * TITLE_RISE;
    // Beside a touch stick the altitude slider stands well in from the edge.
    if let Some(slider) = hud.input.controls.layout().slider {
        let gap = centre.x - slider.top.x / hud.dp;
        centre.x += gap.signum() * (SLIDER_ROOM + width / 2.0 - gap.abs()).max(0.0);
    }
    centre
}
