//! The whole application as plain logic. `Game` advances the top screen, and decides what to draw
//! and which sounds to play.

use super::Options;
use super::auto_quality::AutoQuality;
use super::router::Router;
use super::stack::Stack;
use super::text_settings::TextSettings;
use crate::hud::{HudInput, HudNotice};
use crate::input::InputMethod;
use crate::level::code::Shared;
use crate::level::{self, Source};
use crate::platform::{Heat, Platform, SystemEvent, received};
use crate::run::{Clock, Ghost, Run};
use crate::screens::common::wording::with_short_path;
use crate::screens::common::{art, overlays};
use crate::screens::editor::laying;
use crate::screens::{Context, Destination, FrameTime, Host, Motion, ResumeMode};
use crate::session::{FlightOptions, Loader, Session};
use crate::settings::{Quality, Settings};
use crate::sim::{Outcome, TICKS_PER_SECOND, ticks};
use crate::sound::Theme;
use crate::storage::Transferred;
use crate::text::tr;
use crate::ui::menu::{Menu, MenuInput, Page};
use crate::ui::{Canvas, Frame, Layer};
use std::borrow::Cow;
use std::sync::Arc;

/// The longest time that can pass in a screen's first frame, in seconds.
const LONGEST_FIRST_FRAME: f64 = 0.05;
const FILE_CHECK_SECONDS: f32 = 0.5;
/// How long the flat 2D picture of the landscape takes to fade out when the 3D picture is ready, in
/// seconds.
const POSTCARD_FADE_SECONDS: f32 = 0.35;
/// The time after a screen opens by which every opening animation has finished, in seconds.
const ANIMATIONS_FINISHED_AGE: f32 = 10.0;

pub struct Game {
    pub context: Context,
    pub stack: Stack,
    pub router: Router,
    pub frame: Frame,
    pub auto_quality: AutoQuality,
    /// The 2D picture that `paint` last produced.
    pub canvas: Canvas,
    text: TextSettings,
    clock: Clock,
    /// The fraction of the next tick that has already passed, for interpolation.
    blend: f32,
    /// The opacity, from 0 to 1, of the flat 2D picture of the landscape that covers the 3D
    /// picture.
    postcard: f32,
    /// The time until files are next checked for changes, in seconds.
    file_check: f32,
    /// How hot the device is. During a flight this value only rises, which keeps the graphics
    /// quality from oscillating.
    heat: Heat,
    /// Whether the HUD shows touch controls for every input method. True for a simulated pilot,
    /// which flies by touch, and for `--phone`, where keys simulate tilting.
    always_shows_touch: bool,
}

/// The flight to draw in 3D, with the fraction for interpolating between ticks, and the ghosts of
/// earlier flights.
pub struct RunInView<'a> {
    pub run: &'a Run,
    pub blend: f32,
    pub ghosts: Vec<Ghost>,
}

impl Game {
    /// Starts the game at the title screen, or by loading `level` if one is given.
    pub fn new(
        platform: Box<dyn Platform>,
        options: &Options,
        loader: Loader,
        level: Option<Arc<Source>>,
    ) -> Self {
        let display = platform.display();
        let keeps_records = options.pilot.is_none() && options.screenshots.is_empty();
        let flight_options = FlightOptions {
            pilot: options.pilot,
            difficulty: options.difficulty,
            ship: options.ship,
            keeps_records,
            is_trial: false,
        };
        let host = Host::new(platform, options.data_dir.clone());
        let mut context = Context::new(host, loader, flight_options);
        let mut text = TextSettings::default();
        let mut canvas = Canvas::default();
        context.force_language(options.language);
        text.apply(&mut context, &mut canvas);
        let code = options.level.as_deref().and_then(level::code::read);
        if let Some(Ok(Shared { level, dare, .. })) = code.filter(|_| keeps_records) {
            context.store.receive_dare(Arc::new(level), dare, false);
        }
        if let Some(file) = &options.open {
            let bytes = received::read(file);
            context.receive(bytes.map_err(|error| format!("{}: {error}", file.display())));
        }
        if context.host.platform.facts().forgets_files {
            context.report_fault(tr!("save-no-storage"));
        } else if context.is_new_on_home_screen() {
            context.feedback.inform(tr!("backup-advice-home-screen"));
        }
        let destination = level.map(|level| match options.edits_level {
            true => Destination::Edit(level),
            false => Destination::Loading(level, ResumeMode::ReopenOrStart),
        });
        let mut game = Self {
            stack: Stack::new(destination, &mut context),
            context,
            router: Router::default(),
            auto_quality: AutoQuality::default(),
            frame: Frame::new(display.size, display.insets, display.density),
            canvas,
            text,
            clock: Clock::default(),
            blend: 0.0,
            postcard: 1.0,
            file_check: 0.0,
            heat: Heat::Normal,
            always_shows_touch: options.pilot.is_some() || options.phone,
        };
        game.fit_to_display();
        game
    }

    /// Adapts the layout, the controls and the text to the current display and settings, which can
    /// change in any frame.
    pub fn fit_to_display(&mut self) {
        let display = self.context.host.platform.display();
        let frame = Frame::new(display.size, display.insets, display.density);
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.stack.menu_input(MenuInput::Cancel, &mut self.context);
            self.stack.invalidate_layout();
            self.context.feedback.request_redraw();
        }
        self.context.apply_settings();
        if self.text.apply(&mut self.context, &mut self.canvas) {
            self.stack.refresh(&mut self.context);
        }
        self.context.input.controls.set_screen(frame.size, frame.insets(), frame.dp);
    }

    pub fn input(&mut self, event: SystemEvent) {
        if !matches!(event, SystemEvent::Motion(_)) {
            // An earlier event in this frame may have changed the screen, so its widgets must be
            // laid out before this event is routed.
            if !self.stack.is_laid_out() && !self.stack.is_flying() {
                self.paint(&[]);
            }
            self.context.feedback.request_redraw();
        }
        self.router.route(event, self.frame.dp, &mut self.stack, &mut self.context);
    }

    /// Advances the game by one frame. `observe` is called after each tick of a run. When `is_late`
    /// returns true, the frame's remaining ticks are dropped, so that play slows down but input
    /// stays responsive.
    pub fn update(
        &mut self,
        seconds: f64,
        is_late: impl Fn() -> bool,
        observe: impl FnMut(&Run, Motion),
    ) {
        let pace = self.context.activity.pace();
        self.update_at_pace(seconds, pace, is_late, observe);
    }

    /// Like `update`. `pace` is the seconds of game time that pass in one second of the frame.
    fn update_at_pace(
        &mut self,
        seconds: f64,
        pace: f32,
        is_late: impl Fn() -> bool,
        mut observe: impl FnMut(&Run, Motion),
    ) {
        // A screen's first frame is clamped, because it includes time from before the screen
        // opened, which can be hours.
        let seconds =
            if self.stack.age == 0.0 { seconds.min(LONGEST_FIRST_FRAME) } else { seconds };
        let frame = seconds as f32;
        self.stack.age += frame;
        self.stack.invalidate_layout();
        self.router.advance(frame);
        self.context.feedback.advance_redraw_timer(frame);
        let checks_files = self.poll_files(frame);
        if let Some((level, dare)) = self.context.poll_inbox() {
            self.stack.interrupt(Destination::Received(level, dare), &mut self.context);
        }
        self.update_heat();
        if !self.context.activity.has_flight() || self.stack.top().is_opaque() {
            self.auto_quality.rise_if_earned();
        }

        if self.stack.top().motion() == Motion::Showcase
            && let Some(showcase) = self.context.activity.showcase_mut()
        {
            showcase.prepare(&mut self.context.loader);
        }
        let time = FrameTime { frame, age: self.stack.age, checks_files };
        let transition = self.stack.top_mut().update(time, &mut self.context);
        self.stack.apply(transition, &mut self.context);
        self.router.send_held_to_controls(&mut self.context);
        let is_flight = self.stack.top().motion() == Motion::Flight;
        let speed =
            f64::from(pace * if is_flight { self.context.settings().game_speed } else { 1.0 });
        let ticks_due = if self.is_animating() { self.clock.advance(seconds * speed) } else { 0 };
        for _ in 0..ticks_due {
            self.tick(&mut observe);
            if is_late() {
                break;
            }
        }
        self.blend = self.clock.blend();
        self.animate(FrameTime { age: self.stack.age, ..time });
    }

    /// Skips loading and the countdown, plays for `seconds`, and finishes all opening animations.
    pub fn jump_to(&mut self, seconds: f32, mut observe: impl FnMut(&Run, Motion)) {
        // The loop runs twice, because the loader may first have to finish loading a different
        // level.
        for _ in 0..2 {
            self.context.loader.finish_job();
            self.update(0.0, || false, &mut observe);
        }
        while self.stack.is_flying() && self.stack.top().motion() != Motion::Flight {
            self.tick(&mut observe);
        }
        for _ in 0..ticks(seconds) {
            self.context.loader.finish_job();
            self.update_at_pace(1.0 / f64::from(TICKS_PER_SECOND), 1.0, || false, &mut observe);
        }
        self.stack.age = ANIMATIONS_FINISHED_AGE;
        self.postcard = 0.0;
        self.context.feedback.take_cues();
    }

    /// Paints the HUD, the top screen and the overlays on the canvas. `figures` are the rows of
    /// frame statistics to show, and may be empty.
    pub fn paint(&mut self, figures: &[(String, String)]) {
        let view = self.run_in_view().map(|view| (view.blend, view.ghosts));
        let Self { context, stack, frame, canvas, .. } = self;
        canvas.clear();
        let mut notice = context.feedback.visible_notice().filter(|_| context.picture.is_none());
        if let Some((session, &(blend, ref ghosts))) = context.activity.session().zip(view.as_ref())
            && stack.top().shows_hud()
        {
            let input = HudInput {
                run: &session.run,
                blend,
                ghosts,
                controls: &context.input.controls,
                settings: context.settings(),
                key_labels: context.input.key_labels(),
                method: if self.always_shows_touch {
                    InputMethod::Touch
                } else {
                    context.input.method
                },
                notice: notice.map(|(toast, opacity)| HudNotice {
                    text: &toast.text,
                    is_warning: toast.is_warning,
                    opacity,
                }),
            };
            match context.activity.editing().and_then(|editing| laying::hud(editing, blend)) {
                Some(making) => making.paint(canvas, frame, input),
                None => {
                    session.hud.paint(canvas, frame, input);
                    // While the flight is running, the HUD draws the notice (a short message to the
                    // player), so the notice must not be drawn again below.
                    notice = notice.filter(|_| session.run.outcome() != Outcome::Running);
                }
            }
        }
        let appearance = stack.appearance(context);
        let opacity = if view.is_some() { self.postcard } else { 1.0 };
        if opacity > 0.0 && !stack.top().is_opaque() {
            Page::<()>::paint(canvas, &mut Menu::default(), frame, appearance, |page| {
                page.layer(Layer { opacity, ..Layer::default() }, |page| {
                    art::landscape(page.canvas, page.screen, context.biome());
                });
            });
        }
        stack.paint(canvas, frame, context);
        Page::paint(canvas, &mut Menu::default(), frame, appearance, |page| {
            // Show the frame statistics only in a flight or a replay, because they would cover a
            // menu's controls.
            let has_room = stack.is_flying() || stack.top().motion() == Motion::Replay;
            if has_room && !figures.is_empty() {
                overlays::figures(page, figures);
            }
            if let Some((notice, fade)) = notice {
                overlays::notice(page, &notice.text, notice.is_warning, fade);
            }
        });
    }

    /// Returns whether anything on the screen moves without input.
    pub fn is_animating(&self) -> bool {
        self.stack.top().motion() != Motion::Still && self.context.input.has_focus
    }

    /// Returns whether the next frame would look the same as the last frame, so that drawing can be
    /// skipped.
    pub fn is_still(&self) -> bool {
        !self.is_animating() && !self.context.feedback.needs_redraw()
    }

    /// The run to draw in 3D. Returns `None` if there is no run, or if the top screen hides it
    /// completely.
    pub fn run_in_view(&self) -> Option<RunInView<'_>> {
        let screen = self.stack.top();
        if screen.is_opaque() {
            return None;
        }
        let activity = &self.context.activity;
        let blend = if screen.motion().simulates_a_run() { self.blend } else { 1.0 };
        let ghosts =
            activity.session().map(|session| session.ghosts(blend, self.context.settings()));
        Some(RunInView { run: activity.run()?, blend, ghosts: ghosts.unwrap_or_default() })
    }

    /// The settings to draw with. These are the player's settings, but with lower quality while the
    /// device is hot, and with the ship, paint and trail that the hangar screen is previewing.
    pub fn picture_settings(&self) -> Cow<'_, Settings> {
        let mut settings = Cow::Borrowed(self.context.settings());
        let quality = self.unheated_quality().at(self.heat);
        let outfit =
            self.context.activity.showcase().map_or(settings.outfit, |showcase| showcase.outfit());
        if (quality, outfit) != (settings.quality, settings.outfit) {
            let settings = settings.to_mut();
            settings.quality = quality;
            settings.outfit = outfit;
        }
        settings
    }

    fn unheated_quality(&self) -> Quality {
        match self.context.settings().quality {
            Quality::Auto => self.auto_quality.quality(),
            chosen => chosen,
        }
    }

    /// The music that should be playing now, or `None` for no music.
    pub fn music(&self) -> Option<Theme> {
        let biome =
            self.stack.top().music(&self.context).filter(|_| self.context.input.has_focus)?;
        let is_boss_fight = self
            .run_in_flight()
            .is_some_and(|run| run.is_boss_fight() && run.outcome() == Outcome::Running);
        Some(if is_boss_fight { Theme::Boss } else { Theme::World(biome) })
    }

    /// The player's run, but only during the countdown and the flight itself.
    pub fn run_in_flight(&self) -> Option<&Run> {
        self.context
            .activity
            .session()
            .filter(|_| self.stack.is_flying())
            .map(|session| &session.run)
    }

    /// The thrust for the engine sound. Returns `None` outside a flight, and when the ship is
    /// destroyed.
    pub fn engine(&self) -> Option<f32> {
        let is_whole = self.run_in_flight()?.sim().player().ship.hull > 0;
        is_whole.then(|| self.context.input.controls.feedback().command.thrust)
    }

    fn tick(&mut self, observe: &mut impl FnMut(&Run, Motion)) {
        let motion = self.stack.top().motion();
        let is_held = self.context.activity.session().is_some_and(Session::is_between_sectors);
        match (motion, self.context.activity.showcase_mut()) {
            (Motion::Flight, _) => self.context.tick_flight(),
            (Motion::Showcase, Some(showcase)) => showcase.tick(),
            _ => {}
        }
        let transition = self.stack.top_mut().tick(&mut self.context);
        if let Some(view) = self.run_in_view().filter(|_| motion.simulates_a_run() && !is_held) {
            observe(view.run, motion);
        }
        self.stack.apply(transition, &mut self.context);
    }

    fn update_heat(&mut self) {
        let now = self.context.host.platform.heat();
        let before = self.heat;
        self.heat = if self.stack.is_flying() { now.max(before) } else { now };
        let quality = self.unheated_quality();
        if self.heat > before && quality.at(self.heat) != quality.at(before) {
            self.context.feedback.inform(tr!("phone-is-hot"));
        }
    }

    /// Reloads an edited level, updates the saves, and shows any messages about saving. Returns
    /// whether the periodic check for changed files was due in this frame.
    fn poll_files(&mut self, seconds: f32) -> bool {
        self.file_check -= seconds;
        let is_due = self.file_check <= 0.0;
        if is_due {
            self.file_check = FILE_CHECK_SECONDS;
        }
        let context = &mut self.context;
        if let Some(session) = context.activity.session_mut() {
            match session.reload_if_edited(is_due, &mut context.loader, &mut context.store) {
                Ok(false) => {}
                Ok(true) => {
                    context.feedback.inform(tr!("levels-reloaded", name = &session.card.title));
                    context.prepare_flight();
                }
                Err(error) => context.feedback.warn(with_short_path(error)),
            }
        }
        if let Some(editing) = context.activity.editing_mut() {
            match editing.poll_file(is_due, &context.store) {
                Ok(false) => {}
                Ok(true) => {
                    context.feedback.inform(tr!("levels-reloaded", name = editing.doc().title()))
                }
                Err(error) => context.feedback.warn(with_short_path(error)),
            }
        }
        if is_due && !self.stack.is_flying() {
            context.store.sync_if_changed();
        }
        if context.store.update() {
            self.stack.refresh(context);
        }
        while let Some(transfer) = context.store.next_transfer() {
            match transfer {
                Ok(Transferred::Exported(file)) => context.send_file(&file),
                Ok(Transferred::Imported(added)) => context.report(added),
                Err(error) => context.report_fault(error),
            }
        }
        while let Some(notice) = context.store.next_notice() {
            match notice.is_fault() {
                true => context.report_fault(notice),
                false => context.report(notice),
            }
        }
        is_due
    }

    fn animate(&mut self, time: FrameTime) {
        let faded = self.postcard - time.frame / POSTCARD_FADE_SECONDS;
        self.postcard = if self.run_in_view().is_some() { faded.max(0.0) } else { 1.0 };
        let context = &mut self.context;
        context.feedback.animate_notice(time.frame, context.input.has_focus);
        self.stack.top_mut().animate(time, self.blend, context);
    }
}
