//! The main loop. This module is the only part of the application that uses the engine, the GPU and
//! the audio output.

mod figures;
mod observers;
mod picture;
#[cfg(desktop)]
pub mod stepped;

use super::game::{Game, RunInView};
use super::{AppError, Options};
use crate::gpu::{GpuError, OffscreenFrame, gpu_facts};
use crate::level::Source;
use crate::platform::{self, Platform, SystemEvent, panics};
use crate::run::Trace;
use crate::session::Loader;
use crate::sound::Sound;
use crate::text::tr;
use crate::ui::Painter;
use crate::view::{Stats, View};
use figures::Figures;
use macroquad::prelude as engine;
use observers::Observers;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

const DEFAULT_SIZE: (u32, u32) = (1280, 720);
/// During a flight, the cursor is hidden after the mouse has been idle for this many seconds.
const HIDE_CURSOR_SECONDS: f32 = 1.5;
/// The time budget for a frame's ticks. When the budget is used up, the frame starts no more ticks.
const TICK_BUDGET: Duration = Duration::from_millis(30);
/// The time that a frame may spend on building the meshes of a new level.
const WARM_UP_BUDGET: Duration = Duration::from_millis(20);

pub fn open(options: Options, loader: Loader, level: Option<Arc<Source>>, trace: Option<Trace>) {
    macroquad::Window::from_config(configuration(&options), async move {
        let mut window = Window::new(&options, loader, level, trace).await;
        if let Some(folder) = window.game.context.host.data_dir() {
            panics::record_in(folder);
        }
        if !options.screenshots.is_empty() {
            let mut now = 0.0;
            for (path, seconds) in &options.screenshots {
                window.screenshot(path, seconds - now, options.hides_hud);
                now = *seconds;
                engine::next_frame().await;
            }
            return;
        }
        // The loop never ends by itself, because on a phone the process keeps running after the
        // player leaves the game.
        loop {
            window.frame();
            engine::next_frame().await;
        }
    });
}

fn configuration(options: &Options) -> macroquad::conf::Conf {
    let mut conf = macroquad::conf::Conf::default();
    let (width, height) = options.size.unwrap_or(DEFAULT_SIZE);
    let window = &mut conf.miniquad_conf;
    window.window_title = "Tiltwing".into();
    window.window_width = width as i32;
    window.window_height = height as i32;
    window.high_dpi = true;
    platform::configure(window);
    conf
}

/// Tells the player why graphics could not start, and waits for the system to end the game.
async fn show_graphics_error(mut platform: Box<dyn Platform>, error: &GpuError) -> ! {
    platform.alert(&tr!("graphics-failed", cause = error.to_string()));
    loop {
        platform.doze(&mut Vec::new());
        engine::next_frame().await;
    }
}

struct Window {
    game: Game,
    observers: Observers,
    painter: Painter,
    events: Vec<SystemEvent>,
    /// The time at which the last frame began, as `clock::now` measures it.
    last_frame: Duration,
    figures: Figures,
    /// A cached copy of the picture, which is shown again while nothing changes.
    still: Option<OffscreenFrame>,
    /// Whether the view is still building the first picture of a level. Time stands still
    /// meanwhile.
    is_warming_up: bool,
    has_drawn: bool,
    is_silenced: bool,
    is_full_screen: bool,
    shows_cursor: bool,
}

impl Window {
    async fn new(
        options: &Options,
        loader: Loader,
        level: Option<Arc<Source>>,
        trace: Option<Trace>,
    ) -> Self {
        let mut platform = platform::connect();
        if options.phone {
            platform.pose_as_phone();
        }
        let (view, painter) = match View::new().and_then(|view| Ok((view, Painter::new()?))) {
            Ok(graphics) => graphics,
            Err(error) => show_graphics_error(platform, &error).await,
        };
        let mut game = Game::new(platform, options, loader, level);
        game.context.host.readouts.gpu = Some(gpu_facts());
        let sound = options.screenshots.is_empty().then(Sound::new);
        Self {
            game,
            observers: Observers { view, sound, trace, trace_error: None },
            painter,
            events: Vec::new(),
            last_frame: platform::clock::now(),
            figures: Figures::default(),
            still: None,
            is_warming_up: false,
            has_drawn: false,
            is_silenced: false,
            is_full_screen: false,
            shows_cursor: true,
        }
    }

    fn frame(&mut self) {
        let was_live = self.game.is_animating() && !self.is_warming_up;
        let seconds = self.begin_frame();
        let waits = self.is_warming_up && self.game.stack.is_flying();
        self.update(if waits { 0.0 } else { seconds });
        if was_live && self.game.is_animating() && self.game.run_in_view().is_some() {
            self.record_frame_time(seconds);
        }
        self.show();
    }

    fn update(&mut self, seconds: f64) {
        self.game.fit_to_display();
        for event in self.events.drain(..) {
            self.game.input(event);
        }
        let deadline = platform::clock::now() + TICK_BUDGET;
        self.game.update(
            seconds,
            || platform::clock::now() > deadline,
            |run, motion| self.observers.observe(run, motion),
        );
        self.observers.write_trace(Trace::flush);
        if let Some(error) = self.observers.trace_error.take() {
            self.game.context.feedback.alert(tr!("trace-failed", cause = error.to_string()));
        }
        self.play_sound();
        self.apply_window_settings();
    }

    fn record_frame_time(&mut self, seconds: f64) {
        let step_cost = self.game.context.activity.session().map(|session| session.step_cost);
        self.figures.add(Duration::from_secs_f64(seconds), step_cost.unwrap_or_default());
        let budget = self.frame_budget();
        self.observers.view.note_frame_time(seconds as f32, budget);
        let budget = budget.max(self.observers.view.halved_rate_seconds().unwrap_or(0.0));
        self.game.auto_quality.record_frame(
            seconds as f32,
            budget,
            self.observers.view.is_shrunk(),
        );
    }

    fn show(&mut self) {
        if !self.game.context.host.platform.can_draw() {
            return;
        }

        let kept = self.still.take();
        let size = self.game.frame.size;
        let deadline = platform::clock::now() + WARM_UP_BUDGET;
        self.is_warming_up = self.game.run_in_view().is_some_and(|RunInView { run, .. }| {
            // The very first frame has no picture or music to interrupt.
            let is_late = || self.has_drawn && platform::clock::now() > deadline;
            !self.observers.view.warm_up(run, &self.game.picture_settings(), size, &is_late)
        });
        self.has_drawn = true;
        if self.is_warming_up {
            return self.draw_interface();
        }
        if self.game.context.picture.is_some() {
            let png = picture::png(size, || self.draw());
            self.game.context.deliver_picture(png);
        }
        if self.game.is_still() {
            self.still = kept.or_else(|| Some(OffscreenFrame::new(size, || self.draw())));
        }
        if !self.still.as_ref().is_some_and(|still| self.observers.view.show(still, size)) {
            self.draw();
        }
    }

    /// Waits until the next frame is due, and collects its events. Returns the time since the
    /// previous frame began, in seconds.
    fn begin_frame(&mut self) -> f64 {
        let limit = self.game.context.settings().frame_limit.per_second();
        let platform = self.game.context.host.platform.as_mut();
        let began = if self.still.is_some() {
            platform.doze(&mut self.events);
            platform::clock::now()
        } else {
            let began = platform.wait_for_frame(limit);
            platform.poll(&mut self.events);
            began
        };
        let elapsed = began.saturating_sub(self.last_frame);
        self.last_frame = began;
        elapsed.as_secs_f64()
    }

    /// The longest time that a frame can take without being late, in seconds.
    fn frame_budget(&self) -> f32 {
        let limit = self.game.context.settings().frame_limit.per_second();
        match self.game.context.host.platform.display().refresh_rate {
            Some(rate) => platform::refreshes_per_frame(rate, limit) as f32 / rate,
            None => 1.0 / limit.unwrap_or(60) as f32,
        }
    }

    fn draw_scene(&mut self) {
        let size = self.game.frame.size;
        if let Some(RunInView { run, blend, ghosts }) = self.game.run_in_view() {
            self.observers.view.draw(run, blend, &ghosts, &self.game.picture_settings(), size);
        }
    }

    fn draw(&mut self) {
        self.draw_scene();
        self.draw_interface();
    }

    fn draw_interface(&mut self) {
        // The statistics are read before painting, so they include the cost of the previous frame's
        // canvas.
        let stats = self.game.context.settings().show_figures.then(|| self.stats());
        let figures = stats.map_or(Vec::new(), |stats| self.figures.rows(stats));
        self.game.paint(&figures);
        self.painter.draw(&mut self.game.canvas, self.game.frame.size);
    }

    fn stats(&self) -> Stats {
        self.observers.view.stats().plus(self.game.canvas.cost())
    }

    fn play_sound(&mut self) {
        let (game, Some(sound)) = (&mut self.game, &mut self.observers.sound) else { return };
        let is_suspended = game.router.is_suspended;
        match (std::mem::replace(&mut self.is_silenced, is_suspended), is_suspended) {
            (false, true) => sound.suspend(),
            (true, false) => sound.resume(),
            _ => {}
        }
        let settings = game.context.settings();
        sound.set_volumes(settings.music_volume, settings.effects_volume, settings.engine_volume);
        let volumes = [settings.music_volume, settings.effects_volume, settings.engine_volume];
        game.context.host.platform.set_audible(volumes != [0.0; 3]);
        sound.set_share(game.context.host.platform.audio_share());
        sound.set_music(game.music());
        sound.set_engine(game.engine());
        let sim = game.run_in_flight().map(|run| run.sim());
        sound.set_multiplier(sim.map_or(1, |sim| sim.player().multiplier()));
        sound.set_climate(sim.map(|sim| sim.climate().prevailing()).unwrap_or_default());
        for cue in game.context.feedback.take_cues() {
            sound.play(cue);
        }
        sound.update();
        game.context.host.readouts.audio = sound.stream();
    }

    fn apply_window_settings(&mut self) {
        if self.game.context.host.platform.device() != platform::Device::Desktop {
            return;
        }
        let settings = &self.game.context.store.profile.settings;
        if self.is_full_screen != settings.full_screen {
            self.is_full_screen = settings.full_screen;
            self.game.context.host.platform.set_full_screen(settings.full_screen);
        }
        let is_mouse_unused =
            self.game.stack.is_flying() && self.game.router.mouse_idle > HIDE_CURSOR_SECONDS;
        let shown = settings.controls.mouse_steering || !is_mouse_unused;
        if self.shows_cursor != shown {
            self.shows_cursor = shown;
            self.game.context.host.platform.show_cursor(shown);
        }
    }

    /// Plays for `seconds` more, and saves a frame.
    fn screenshot(&mut self, path: &Path, seconds: f32, hides_hud: bool) {
        self.game.jump_to(seconds, |run, motion| self.observers.observe(run, motion));
        self.observers.write_trace(Trace::flush);
        let png = picture::png(self.game.frame.size, || match hides_hud {
            true => {
                self.observers.view.hide_mirror();
                self.draw_scene()
            }
            false => self.draw(),
        });
        let saved = png.and_then(|png| platform::files::write(path, &png));
        let saved = saved.map_err(|error| AppError::Unwritable(path.into(), error));
        let trace_error = self.observers.trace_error.take().map(AppError::Trace);
        if let Some(error) = saved.err().or(trace_error) {
            std::process::exit(error.report().into());
        }
    }
}
