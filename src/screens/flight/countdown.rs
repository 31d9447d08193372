//! The three-beat countdown before a flight. Meanwhile the player gets ready and the game
//! calibrates the phone's neutral pose.

use super::challenges;
use super::flow::pause;
use crate::screens::{
    Context, Destination, FrameTime, Motion, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::session::{Card, Editing};
use crate::sim::ticks;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::Page;
use crate::ui::theme::{self, CYAN, INK, WHITE};
use crate::ui::{Layer, Paint, Rect, TextStyle};
use glam::vec2;
use std::convert::Infallible;
use std::f32::consts::{FRAC_PI_2, TAU};

const BEATS: u32 = 3;
const STARTING_BEAT: u32 = ticks(0.9);
const RESUMING_BEAT: u32 = ticks(0.4);
/// A test from the editor starts as soon as the phone is calibrated.
const TESTING_BEAT: u32 = ticks(0.2);
/// The ticks for each number of the countdown when a saved flight is continued. The countdown is
/// slow, because the player has just picked up the phone and needs time to hold it comfortably.
const CONTINUING_BEAT: u32 = ticks(1.0);
/// How many ticks before the countdown's end calibration stops. Players start to steer early, and
/// that tilt must not become the neutral pose.
const CALIBRATION_END_MARGIN: u32 = ticks(0.2);
const DIAL_RADIUS: f32 = 34.0;

pub struct CountdownScreen {
    /// Whether the level is starting, rather than being resumed. A start is slower, shows the
    /// level's name, and flies the camera in.
    is_start: bool,
    /// The time for which each number of the countdown is shown, in ticks.
    beat: u32,
    ticks_left: u32,
    /// The fraction of the next tick that had passed at the last frame.
    blend: f32,
}

impl CountdownScreen {
    pub fn new(is_start: bool, context: &Context) -> Self {
        let beat = match context.activity.session() {
            _ if is_start => STARTING_BEAT,
            _ if context.activity.editing().is_some_and(Editing::is_testing) => TESTING_BEAT,
            Some(session) if session.is_just_continued() => CONTINUING_BEAT,
            _ => RESUMING_BEAT,
        };
        Self { is_start, beat, ticks_left: BEATS * beat, blend: 0.0 }
    }

    fn beats_left(&self) -> f32 {
        (self.ticks_left as f32 - self.blend).max(f32::EPSILON) / self.beat as f32
    }

    /// Moves the camera along its opening fly-in, to match the countdown's progress.
    fn aim_camera(&self, context: &mut Context) {
        let is_direct = context.settings().reduced_motion || self.ticks_left == 0;
        let left = if is_direct { 0.0 } else { self.beats_left() / BEATS as f32 };
        if let Some(session) = context.activity.session_mut().filter(|_| self.is_start) {
            session.run.fly_in(1.0 - left);
        }
    }
}

impl Screen for CountdownScreen {
    fn name(&self) -> &'static str {
        "countdown"
    }

    fn role(&self) -> Role {
        Role::Flying
    }

    fn motion(&self) -> Motion {
        Motion::Interface
    }

    fn shows_hud(&self) -> bool {
        !self.is_start
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        if let Some(session) = context.activity.session_mut().filter(|_| self.is_start) {
            session.translate_card();
        }
        Transition::Stay
    }

    /// Translates the level's title and description again, because the system's language can change
    /// during the countdown.
    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        self.enter(context)
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if self.ticks_left.is_multiple_of(self.beat) {
            context.feedback.play(MenuCue::Count);
        }
        self.ticks_left -= 1;
        context.input.controls.command();
        if self.ticks_left >= CALIBRATION_END_MARGIN && !context.is_piloted() {
            context.input.controls.calibrate();
        }
        if self.ticks_left > 0 {
            return Transition::Stay;
        }
        // A missing tilt sensor is reported only at the end of the countdown, so that a slow sensor
        // has time to start.
        if !context.settings().controls.touch_stick
            && let Some(reason) = context.host.take_no_tilt_message()
        {
            context.report(reason);
        }
        self.aim_camera(context);
        context.feedback.play(MenuCue::Go);
        Transition::Open(Destination::Flight)
    }

    fn animate(&mut self, _time: FrameTime, blend: f32, context: &mut Context) {
        self.blend = blend;
        self.aim_camera(context);
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        if shortcut == Shortcut::Restart { Transition::Stay } else { pause(context) }
    }
}

impl Widgets for CountdownScreen {
    type Action = Infallible;

    fn paint(&self, page: &mut Page<Infallible>, context: &Context) {
        let session = context.activity.session().filter(|_| self.is_start);
        let calibrates =
            context.host.is_phone() && context.input.controls.layout().recentre.is_some();
        let hint = calibrates.then(|| tr!("countdown-hint"));
        let card = session.map(|session| &session.card);
        countdown(page, card, self.beats_left(), hint.as_deref());
        if let Some(session) = session {
            let leaving = Layer { opacity: self.beats_left() * 3.0, ..Layer::default() };
            let bottom = page.area.at(0.0, 1.0) - vec2(0.0, if calibrates { 40.0 } else { 6.0 });
            page.layer(leaving, |page| challenges::paint(page, session, bottom));
        }
    }

    fn act(&mut self, action: Infallible, _context: &mut Context) -> Transition {
        match action {}
    }
}

/// Paints the countdown dial. `beats_left` falls to zero. The title and description in `card` go
/// above the dial, and `hint` goes below it.
fn countdown(
    page: &mut Page<Infallible>,
    card: Option<&Card>,
    beats_left: f32,
    hint: Option<&str>,
) {
    let mut area = page.area;
    if let Some(card) = card {
        let band = Rect { max: vec2(page.screen.max.x, area.min.y + 170.0), ..page.screen };
        let leaving = Layer { opacity: beats_left * 3.0, ..Layer::default() };
        page.layer(leaving, |page| {
            page.canvas.rect(band, Paint::down(band, INK.faded(0.7), INK.faded(0.0)));
            page.arrive(0, |page| {
                let heading = TextStyle::heading(30.0, WHITE).centred().shadowed();
                let line = area.cut_top(54.0);
                page.canvas.text_in(&card.title, line, 0.6, heading);
                let brief = area.cut_top(42.0).shrunk((area.width() - 520.0).max(0.0) / 2.0, 0.0);
                page.canvas.paragraph(
                    &card.brief,
                    brief,
                    TextStyle::new(15.0, WHITE).centred().shadowed(),
                );
            });
        });
    }

    let centre = page.screen.at(0.5, 0.4);
    let beat = beats_left.ceil();
    let left = beats_left - beats_left.ceil() + 1.0;
    page.canvas.disc(centre, DIAL_RADIUS, INK.faded(0.45));
    page.canvas.arc(centre, DIAL_RADIUS, (-FRAC_PI_2, TAU * left - FRAC_PI_2), 3.5, CYAN);
    let landed = theme::ease_out((1.0 - left) * 4.0);
    let scale = if page.motion { 1.5 - 0.5 * landed } else { 1.0 };
    page.layer(Layer { offset: centre, scale, opacity: 0.3 + landed }, |page| {
        page.canvas.text(
            &beat.to_string(),
            vec2(1.0, 0.0),
            TextStyle::heading(42.0, WHITE).centred(),
        );
    });

    if let Some(hint) = hint {
        let style = TextStyle::new(15.0, WHITE).centred();
        let size = vec2(page.canvas.measure(hint, style) + 44.0, 34.0);
        let plate = Rect::centred(area.cut_bottom(size.y).centre(), size);
        page.canvas.slanted(plate, theme::SLANT, 0.0, theme::PANEL);
        page.canvas.text(hint, plate.centre(), style);
    }
}
