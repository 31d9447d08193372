//! The whole application: it lets time pass for the top screen, and says what to show and sound.

use super::Options;
use super::auto_quality::AutoQuality;
use super::router::Router;
use super::stack::Stack;
use super::text_follower::TextFollower;
use crate::hud::HudInput;
use crate::input::InputMethod;
use crate::level::code::Shared;
use crate::level::{self, Source};
use crate::platform::{Heat, Platform, SystemEvent, received};
use crate::run::{Clock, Ghost, Run};
use crate::screens::common::wording::with_short_path;
use crate::screens::common::{art, overlays};
use crate::screens::{Context, Destination, Entry, Host, Motion, Time, maker};
use crate::session::{FlightOptions, Loader};
use crate::settings::{Quality, Settings};
use crate::sim::{Outcome, TICKS_PER_SECOND, ticks};
use crate::sound::Theme;
use crate::storage::{FriendGhost, Transferred};
use crate::text::tr;
use crate::ui::menu::{Menu, MenuInput, Page};
use crate::ui::{Canvas, Frame, Layer};
use std::borrow::Cow;
use std::sync::Arc;

/// In seconds.
const LONGEST_FIRST_FRAME: f64 = 0.05;
const FILE_CHECK_SECONDS: f32 = 0.5;
/// How long the 3D picture takes to show through its world's postcard, in seconds.
const POSTCARD_FADE_SECONDS: f32 = 0.35;
/// A screen of this age, in seconds, has long finished arriving.
const TRANSITIONS_END: f32 = 10.0;

pub struct Game {
    pub context: Context,
    pub stack: Stack,
    pub router: Router,
    pub frame: Frame,
    pub auto_quality: AutoQuality,
    /// What was last painted.
    pub canvas: Canvas,
    text: TextFollower,
    clock: Clock,
    /// The fraction of the next tick that has already passed, for interpolation.
    blend: f32,
    /// How far the postcard hides the 3D picture, from 0 to 1.
    postcard: f32,
    /// Seconds until files are next checked for changes.
    file_check: f32,
    /// The most that the device has reported in this spell aloft, so that the picture does not pump.
    heat: Heat,
    /// A pilot flies by touch, and with `--phone` the keys stand in for tilting.
    always_shows_touch: bool,
}

/// What there is to draw in 3D.
pub struct RunInView<'a> {
    pub run: &'a Run,
    pub blend: f32,
    pub ghost: Option<Ghost>,
}

impl Game {
    /// Starts at the title, or in `level`.
    pub fn new(
        platform: Box<dyn Platform>,
        options: &Options,
        loader: Loader,
        level: Option<Arc<Source>>,
    ) -> Self {
        let display = platform.display();
        let keeps_records = options.pilot.is_none() && options.screenshot.is_none();
        let flight_options = FlightOptions {
            pilot: options.pilot,
            difficulty: options.difficulty,
            ship: options.ship,
            keeps_records,
            is_trial: false,
        };
        let host = Host::new(platform, options.data_dir.clone());
        let mut context = Context::new(host, loader, flight_options);
        let mut text = TextFollower::default();
        let mut canvas = Canvas::default();
        context.force_language(options.language);
        text.follow(&mut context, &mut canvas);
        let code = options.level.as_deref().and_then(level::code::read);
        if let Some(Ok(Shared { level, ghost: Some(flight), .. })) = code.filter(|_| keeps_records)
        {
            context
                .store
                .receive_friend(Arc::new(level), FriendGhost { flight, is_verified: false });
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
        let destination = level.map(|level| Destination::Loading(level, Entry::Ask));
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
        game.fit();
        game
    }

    /// Follows the window's size and the device, either of which may change at any frame.
    pub fn fit(&mut self) {
        let display = self.context.host.platform.display();
        let frame = Frame::new(display.size, display.insets, display.density);
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.stack.menu_input(MenuInput::Cancel, &mut self.context);
            self.stack.invalidate_layout();
            self.context.feedback.request_redraw();
        }
        self.context.apply_settings();
        if self.text.follow(&mut self.context, &mut self.canvas) {
            self.stack.refresh(&mut self.context);
        }
        self.context.input.controls.set_screen(frame.size, frame.insets(), frame.dp);
    }

    pub fn input(&mut self, event: SystemEvent) {
        if !matches!(event, SystemEvent::Motion(_)) {
            // One frame may bring many events, and each must meet the screen that the last one left.
            if !self.stack.is_laid_out() && !self.stack.is_flying() {
                self.paint(&[]);
            }
            self.context.feedback.request_redraw();
        }
        self.router.route(event, self.frame.dp, &mut self.stack, &mut self.context);
    }

    /// Lets a frame's time pass. `observe` sees a run after each of its ticks, and whose it is. Once
    /// the frame `is_late` its other ticks are dropped, so play slows and input is still answered.
    pub fn update(
        &mut self,
        seconds: f64,
        is_late: impl Fn() -> bool,
        mut observe: impl FnMut(&Run, Motion),
    ) {
        // The time before a screen opened, which may have been hours, is none of its business.
        let seconds =
            if self.stack.age == 0.0 { seconds.min(LONGEST_FIRST_FRAME) } else { seconds };
        let frame = seconds as f32;
        self.stack.age += frame;
        self.stack.invalidate_layout();
        self.router.advance(frame);
        self.context.feedback.advance_redraw_timer(frame);
        let checks_files = self.follow_files(frame);
        if let Some(level) = self.context.poll_inbox() {
            self.stack
                .interrupt(Destination::LevelCard { level, is_new: false }, &mut self.context);
        }
        self.follow_heat();
        if !self.context.activity.has_flight() || self.stack.top().is_opaque() {
            self.auto_quality.rise_if_earned();
        }

        let time = Time { frame, age: self.stack.age, checks_files };
        let transition = self.stack.top_mut().update(time, &mut self.context);
        self.stack.follow(transition, &mut self.context);
        self.router.pass_on_held(&mut self.context);
        for _ in 0..if self.is_live() { self.clock.advance(seconds) } else { 0 } {
            self.tick(&mut observe);
            if is_late() {
                break;
            }
        }
        self.blend = self.clock.blend();
        self.animate(Time { age: self.stack.age, ..time });
    }

    /// Skips loading and the countdown, plays for `seconds`, and lets every transition end.
    pub fn jump_to(&mut self, seconds: f32, mut observe: impl FnMut(&Run, Motion)) {
        for _ in 0..2 {
            self.context.loader.finish_job();
            self.update(0.0, || false, &mut observe);
        }
        while self.stack.is_flying() && self.stack.top().motion() != Motion::Flight {
            self.tick(&mut observe);
        }
        for _ in 0..ticks(seconds) {
            self.update(1.0 / f64::from(TICKS_PER_SECOND), || false, &mut observe);
        }
        (self.stack.age, self.postcard) = (TRANSITIONS_END, 0.0);
        self.context.feedback.take_cues();
    }

    /// Fills the canvas. `figures` are measurements to show in a corner, if there are any.
    pub fn paint(&mut self, figures: &[(String, String)]) {
        let view = self.run_in_view().map(|view| (view.blend, view.ghost));
        let Self { context, stack, frame, canvas, .. } = self;
        canvas.clear();
        if let Some((session, (blend, ghost))) = context.activity.session().zip(view)
            && stack.top().shows_hud()
        {
            let input = HudInput {
                run: &session.run,
                blend,
                ghost,
                controls: &context.input.controls,
                settings: context.settings(),
                key_labels: context.input.key_labels(),
                method: if self.always_shows_touch {
                    InputMethod::Touch
                } else {
                    context.input.method
                },
            };
            match context.activity.maker().and_then(|maker| maker::hud(maker, blend)) {
                Some(making) => making.paint(canvas, frame, input),
                None => session.hud.paint(canvas, frame, input),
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
            if !figures.is_empty() {
                overlays::figures(page, figures);
            }
            if let Some((notice, presence)) = context.feedback.visible_notice() {
                overlays::notice(page, &notice.text, notice.is_warning, presence);
            }
        });
    }

    /// Whether things move by themselves.
    pub fn is_live(&self) -> bool {
        self.stack.top().motion() != Motion::Still && self.context.input.has_focus
    }

    /// Whether the picture would be the same as last time, so that there is no need to draw it.
    pub fn is_still(&self) -> bool {
        !self.is_live() && !self.context.feedback.needs_redraw()
    }

    /// The 3D picture, unless there is none or it is wholly hidden.
    pub fn run_in_view(&self) -> Option<RunInView<'_>> {
        let screen = self.stack.top();
        if screen.is_opaque() {
            return None;
        }
        let activity = &self.context.activity;
        let blend = if screen.motion().ticks_a_run() { self.blend } else { 1.0 };
        let ghost = match activity.session() {
            Some(session) if self.context.settings().ghost => session.ghost(blend),
            _ => None,
        };
        Some(RunInView { run: activity.run()?, blend, ghost })
    }

    /// The settings to draw with: the player's, at a lower quality while the device is hot, and with
    /// whatever is being tried on in the hangar.
    pub fn picture_settings(&self) -> Cow<'_, Settings> {
        let mut settings = Cow::Borrowed(self.context.settings());
        let quality = self.unheated_quality().at(self.heat);
        let outfit =
            self.context.activity.showcase().map_or(settings.outfit, |showcase| showcase.outfit());
        if (quality, outfit) != (settings.quality, settings.outfit) {
            let settings = settings.to_mut();
            (settings.quality, settings.outfit) = (quality, outfit);
        }
        settings
    }

    fn unheated_quality(&self) -> Quality {
        match self.context.settings().quality {
            Quality::Auto => self.auto_quality.quality(),
            chosen => chosen,
        }
    }

    /// The music that should play, if any should.
    pub fn music(&self) -> Option<Theme> {
        let biome =
            self.stack.top().music(&self.context).filter(|_| self.context.input.has_focus)?;
        let is_boss_fight = self
            .run_in_flight()
            .is_some_and(|run| run.is_boss_fight() && run.outcome() == Outcome::Running);
        Some(if is_boss_fight { Theme::Boss } else { Theme::World(biome) })
    }

    /// The player's own run, while it is being flown.
    pub fn run_in_flight(&self) -> Option<&Run> {
        self.context
            .activity
            .session()
            .filter(|_| self.stack.is_flying())
            .map(|session| &session.run)
    }

    /// The thrust that the engine should sound, if it is running.
    pub fn engine(&self) -> Option<f32> {
        let is_whole = self.run_in_flight()?.sim().player().ship.hull > 0;
        is_whole.then(|| self.context.input.controls.feedback().command.thrust)
    }

    fn tick(&mut self, observe: &mut impl FnMut(&Run, Motion)) {
        let motion = self.stack.top().motion();
        let transition = self.stack.top_mut().tick(&mut self.context);
        if let Some(view) = self.run_in_view().filter(|_| motion.ticks_a_run()) {
            observe(view.run, motion);
        }
        self.stack.follow(transition, &mut self.context);
    }

    fn follow_heat(&mut self) {
        let (now, before) = (self.context.host.platform.heat(), self.heat);
        self.heat = if self.stack.is_flying() { now.max(before) } else { now };
        let quality = self.unheated_quality();
        if self.heat > before && quality.at(self.heat) != quality.at(before) {
            self.context.feedback.inform(tr!("phone-is-hot"));
        }
    }

    /// Reloads an edited level and passes on the store's news. Says whether files were due a look.
    fn follow_files(&mut self, seconds: f32) -> bool {
        self.file_check -= seconds;
        let is_due = self.file_check <= 0.0;
        if is_due {
            self.file_check = FILE_CHECK_SECONDS;
        }
        let context = &mut self.context;
        if let Some(session) = context.activity.session_mut() {
            match session.follow_edits(is_due, &mut context.loader, &mut context.store) {
                Ok(false) => {}
                Ok(true) => {
                    context.feedback.inform(tr!("levels-reloaded", name = &session.card.title));
                    context.prepare_flight();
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

    fn animate(&mut self, time: Time) {
        let faded = self.postcard - time.frame / POSTCARD_FADE_SECONDS;
        self.postcard = if self.run_in_view().is_some() { faded.max(0.0) } else { 1.0 };
        let context = &mut self.context;
        context.feedback.animate_notice(time.frame, context.input.has_focus);
        self.stack.top_mut().animate(time, self.blend, context);
    }
}
