//! The HUD's temporary messages: points, announcements, warnings and the prompts of lessons.

use super::headline::Headline;
use super::wording::{ControlWords, weapon_name};
use super::{GhostGap, HudFrame, HudPart, Layout, goal_behind, sectors};
use crate::content::{Feat, Lesson};
use crate::level::Words;
use crate::math::ramp;
use crate::run::{LINE_SECONDS, Run};
use crate::sim::{DT, EnemyKind, Event, Goal, PickupKind, Progress, Simulation};
use crate::text::tr;
use crate::ui::theme::{AHEAD, CYAN, GOLD, GOLD_LIGHT, ORANGE, PANEL, RED, SLANT, WHITE, ease_out};
use crate::ui::{Canvas, Colour, Layer, Paint, Rect, TextStyle};
use glam::{Vec2, vec2};

// How long each kind of message is shown, in seconds.
const POINTS_LIFE: f32 = 0.9;
const ANNOUNCEMENT_LIFE: f32 = 1.8;
const CALLOUT_LIFE: f32 = 1.2;
const TITLE_LIFE: f32 = 4.0;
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
/// The HUD tells the player to turn back when a boss is this many metres behind the ship.
const BOSS_LEFT_DISTANCE: f32 = 420.0;
/// A gate counts as missed when the ship is this many metres past it.
const MISSED_GATE_DISTANCE: f32 = 20.0;
/// A pop-up with points or the name of a feat (a skilful move) is not drawn if the nearest free
/// place is more than this many dp away.
const CALLOUT_REACH: f32 = 90.0;
const CALLOUT_PADDING: f32 = 9.5;
/// The height of a boss's name above the bottom of the safe area, in dp.
const TITLE_RISE: f32 = 40.0;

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
        age(&mut self.line, LINE_SECONDS);
        age(&mut self.title, TITLE_LIFE);
        if self.title.is_none() {
            age(&mut self.gap, GAP_LIFE);
        }
        age(&mut self.hit_flash, HIT_FLASH_LIFE);
        age(&mut self.lesson, f32::INFINITY);
        if self.lesson.as_ref().map(|shown| shown.value) != run.lesson() {
            self.lesson = run.lesson().map(Shown::new);
        }
        // The boss's name is shown when the fight begins, which may be in the flight's first tick.
        let is_new = run.sim().state().tick <= run.sim().state().objective_start_tick + 1;
        if let Some(fight) = run.sim().boss().filter(|fight| fight.phase == 1 && is_new) {
            self.title = Some(Shown::new(run.source().translate(Words::Boss, fight.name)));
        }
        let state = run.sim().state();
        if let Some(sector) = &run.sim().stage().sector
            && state.tick == state.clock_start_tick + 1
        {
            self.announce(sectors::name(sector.kind), Colour::hex(sector.kind.spec().colour));
        }
        for event in run.sim().events() {
            match *event {
                Event::UpgradeHelped(upgrade) => {
                    self.announce(tr!(format!("upgrade-{}", upgrade.id())), AHEAD)
                }
                Event::ObjectiveBegan if state.player.has_lost_race => {
                    self.announce(tr!("hud-race-lost"), ORANGE)
                }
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

    /// The name of the boss whose fight has just begun.
    pub fn boss_title(&self) -> Option<&str> {
        self.title.as_ref().map(|shown| shown.value.as_str())
    }

    /// The line of dialogue that is being said.
    pub fn line(&self) -> Option<&str> {
        self.line.as_ref().map(|shown| shown.value.as_str())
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

    /// Chooses the text for the headline (the message panel). The order of priority is: a warning,
    /// a missed gate, a leash that reels the ship in, a notice, an announcement, dialogue from the
    /// ship's computer, the prompts to turn back, the prompt that goes with a marker to the way
    /// out, and the tutorial's lesson.
    pub fn headline(&self, hud: &HudFrame) -> Option<Headline> {
        let ship = &hud.sim.player().ship;
        let headline = |words, style, accent, presence| Headline { words, style, accent, presence };
        let prompt = |lesson| ControlWords::of(hud).prompt(lesson);
        Some(if ship.near_edge || ship.heat > 0 {
            let colour = ORANGE.mix(WHITE, 0.4 + 0.4 * (hud.time * 8.0).sin());
            let words = if ship.heat > 0 { tr!("hud-too-hot") } else { tr!("hud-edge") };
            match ship.heat == 0 && goal_behind(hud.sim).is_some() {
                true => {
                    let words = format!("{words}\n{}", prompt(Lesson::Turn));
                    headline(words, TextStyle::new(16.0, colour), ORANGE, 1.0)
                }
                false => headline(words, TextStyle::heading(14.0, colour), ORANGE, 1.0),
            }
        } else if has_missed_gate(hud.sim) {
            let words = format!("{}\n{}", tr!("hud-gate-missed"), prompt(Lesson::Turn));
            headline(words, TextStyle::new(16.0, GOLD_LIGHT), GOLD, 1.0)
        } else if is_being_reeled_in(hud.sim) {
            let words = format!("{}\n{}", tr!("hud-hooked"), prompt(Lesson::Turn));
            headline(words, TextStyle::new(16.0, WHITE), RED, 1.0)
        } else if let Some(notice) = hud.input.notice {
            let accent = if notice.is_warning { GOLD } else { CYAN };
            headline(notice.text.into(), TextStyle::new(13.5, WHITE), accent, notice.opacity)
        } else if let Some(Shown { value: (words, colour), age }) = &self.announcement {
            let presence = fade(*age, ANNOUNCEMENT_LIFE, 0.3);
            headline(words.clone(), TextStyle::heading(16.0, *colour), CYAN, presence)
        } else if let Some(Shown { value: line, age }) = &self.line {
            headline(line.clone(), TextStyle::new(15.0, WHITE), CYAN, fade(*age, LINE_SECONDS, 0.3))
        } else if let Some(metres) = self.turn_back_distance(hud) {
            let presence = ramp(TURN_BACK_DISTANCE, TURN_BACK_DISTANCE + 20.0, metres);
            headline(tr!("hud-goal-behind"), TextStyle::heading(16.0, GOLD_LIGHT), GOLD, presence)
        } else if has_left_boss(hud.sim) {
            let words = format!("{}\n{}", tr!("hud-boss-behind"), prompt(Lesson::Turn));
            headline(words, TextStyle::new(16.0, GOLD_LIGHT), GOLD, 1.0)
        } else if matches!(hud.sim.player().goal, Some(Goal::WayOut(_))) {
            // The advice to fly straight fades while a danger mark tells the player to turn.
            let threat = hud.dangers.iter().map(|danger| danger.threat).fold(0.0, f32::max);
            headline(prompt(Lesson::Snap), TextStyle::new(16.0, WHITE), CYAN, 1.0 - threat)
        } else {
            let Shown { value: lesson, age } = self.lesson.as_ref()?;
            headline(prompt(*lesson), TextStyle::new(16.0, WHITE), CYAN, ease_out(age / FADE_IN))
        })
    }

    /// The distance to a course's next ring, if that ring is far behind the ship. Returns `None`
    /// during a lesson that teaches the player how to turn.
    fn turn_back_distance(&self, hud: &HudFrame) -> Option<f32> {
        let is_course = matches!(hud.sim.progress(), Progress::Course { .. });
        let can_turn =
            !matches!(self.lesson, Some(Shown { value: Lesson::Steer | Lesson::Turn, .. }));
        goal_behind(hud.sim).filter(|&metres| is_course && can_turn && metres > TURN_BACK_DISTANCE)
    }

    /// Draws the messages that appear around the ship.
    pub fn paint(&self, canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
        self.paint_title(canvas, hud, layout);
        self.paint_gap(canvas, hud, layout);
        self.paint_callout(canvas, hud, layout);
        self.paint_points(canvas, hud, layout);
    }

    /// Draws a boss's name on a band under the ship.
    fn paint_title(&self, canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
        let Some(Shown { value: name, age }) = &self.title else { return };
        let opacity = fade(*age, TITLE_LIFE, 0.4);
        let style = TextStyle::heading(26.0, WHITE).centred();
        let max_width = hud.safe.width() * 0.42;
        let width = canvas.measure(name, style).min(max_width);
        let band = Rect::centred(Vec2::ZERO, vec2(width + 56.0, 40.0));
        let Some(offset) = under_the_ship(hud, layout, band.size() + Vec2::X * 12.0) else {
            return;
        };
        canvas.layer(Layer { offset, opacity, ..Layer::default() }, |canvas| {
            canvas.slanted(band.shrunk(-6.0, 0.0), SLANT, 0.0, RED);
            canvas.slanted(band, SLANT, 0.0, PANEL);
            canvas.text_within(name, Vec2::ZERO, max_width, style);
        });
    }

    fn paint_gap(&self, canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
        let (Some(Shown { value: gap, age }), None) = (&self.gap, &self.title) else { return };
        let opacity = fade(*age, GAP_LIFE, 0.4);
        let size = vec2(gap.width(canvas) + 8.0, 28.0);
        let Some(offset) = under_the_ship(hud, layout, size) else { return };
        canvas.layer(Layer { offset, opacity, ..Layer::default() }, |canvas| gap.paint(canvas));
    }

    /// Draws the name of a feat, or the word for a crash, to the left of the ship.
    fn paint_callout(&self, canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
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
        let style = TextStyle::heading(16.0, colour.mix(WHITE, 0.3)).centred();
        let size = vec2(canvas.measure(&words, style) + 2.0 * CALLOUT_PADDING, 24.0);
        let rise = 12.0 * ease_out(age / CALLOUT_LIFE);
        let centre = hud.lens.size * vec2(0.5, 0.7) - vec2(64.0 + size.x / 2.0, rise);
        let wanted = Rect::centred(centre, size);
        let Some(rect) = layout.place_within(HudPart::Message, wanted, CALLOUT_REACH) else {
            return;
        };
        let scale =
            if hud.input.settings.reduced_motion { 1.0 } else { 0.7 + 0.3 * ease_out(age * 8.0) };
        let opacity = ramp(CALLOUT_LIFE, CALLOUT_LIFE * 0.8, *age);
        canvas.layer(Layer { offset: rect.centre(), scale, opacity }, |canvas| {
            canvas.slanted(Rect::centred(Vec2::ZERO, size), SLANT, 0.0, PANEL.faded(0.85));
            canvas.text(&words, Vec2::ZERO, style);
        });
    }

    fn paint_points(&self, canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
        let Some(Shown { value: points, age }) = &self.points else { return };
        let Some(ship) = hud.lens.project(hud.pose.position) else { return };
        let points = format!("+{points}");
        let style = TextStyle::heading(15.0, GOLD_LIGHT).centred();
        let size = vec2(canvas.measure(&points, style) + 17.0, 20.0);
        let centre = ship + vec2(68.0 + size.x / 2.0, 4.0 - 22.0 * ease_out(age / POINTS_LIFE));
        let wanted = Rect::centred(centre, size);
        let Some(rect) = layout.place_within(HudPart::Message, wanted, CALLOUT_REACH) else {
            return;
        };
        let opacity = ramp(POINTS_LIFE, POINTS_LIFE * 0.8, *age);
        canvas.layer(Layer { opacity, ..Layer::default() }, |canvas| {
            canvas.slanted(rect, SLANT, 0.0, PANEL.faded(0.75));
            canvas.text(&points, rect.centre(), style);
        });
    }
}

/// Reserves a rectangle of this size for a message below the ship, and returns the rectangle's
/// centre.
fn under_the_ship(hud: &HudFrame, layout: &mut Layout, size: Vec2) -> Option<Vec2> {
    let wanted = Rect::centred(hud.safe.at(0.5, 1.0) - Vec2::Y * TITLE_RISE, size);
    layout.place_within(HudPart::Message, wanted, f32::INFINITY).map(Rect::centre)
}

/// Whether the ship has flown past the gate that is its goal, and is not yet heading back.
fn has_missed_gate(sim: &Simulation) -> bool {
    let stage = sim.stage();
    let Some(Goal::Ring(gate)) = sim.player().goal else { return false };
    if !stage.is_gate(gate) || goal_behind(sim).is_none() {
        return false;
    }
    let before = gate.checked_sub(1).map_or(stage.start.position, |ring| stage.rings[ring]);
    let along = (stage.rings[gate] - before).truncate().normalize_or_zero();
    (sim.player().ship.position - stage.rings[gate]).truncate().dot(along) > MISSED_GATE_DISTANCE
}

/// Whether the ship is flying away from a boss that it must attack.
fn has_left_boss(sim: &Simulation) -> bool {
    sim.boss().is_some()
        && matches!(sim.player().goal, Some(Goal::Solid(_) | Goal::Enemy(_)))
        && goal_behind(sim).is_some_and(|metres| metres > BOSS_LEFT_DISTANCE)
}

/// Whether a leash is reeling the ship in, and the ship is not pulling against it yet.
fn is_being_reeled_in(sim: &Simulation) -> bool {
    sim.player().held.is_some_and(|held| {
        held.has_caught() && held.strain == 0 && sim.stage().solids.all()[held.holder].reels()
    })
}
