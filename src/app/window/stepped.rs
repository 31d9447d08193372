//! A window whose frames are advanced by the caller. The benchmark uses this window to time the
//! game's real frames.

use super::{Window, configuration};
use crate::app::Options;
use crate::app::game::RunInView;
use crate::level::Source;
use crate::platform::SystemEvent;
use crate::run::Run;
use crate::screens::{Destination, ResumeMode, Transition};
use crate::session::{Loader, Playback};
use crate::settings::Settings;
use crate::view::Stats;
use std::sync::Arc;

pub struct SteppedWindow(Window);

impl SteppedWindow {
    /// Opens a window with vertical sync turned off, and runs `work` with that window.
    pub fn open(options: Options, settings: Settings, work: impl AsyncFnOnce(Self) + 'static) {
        let mut conf = configuration(&options);
        conf.miniquad_conf.platform.swap_interval = Some(0);
        macroquad::Window::from_config(conf, async move {
            let mut window = Window::new(&options, Loader::default(), None, None).await;
            window.game.context.store.profile.settings = settings;
            work(Self(window)).await;
        });
    }

    /// Starts a flight and skips its first `seconds`. If `keeps_records` is true, the flight is
    /// saved as a player's flight would be.
    pub fn start(&mut self, level: &Arc<Source>, seconds: f32, keeps_records: bool) {
        let Window { game, observers, .. } = &mut self.0;
        game.context.set_keeps_records(keeps_records);
        game.context.store.flush();
        let loading = Destination::Loading(level.clone(), ResumeMode::ReopenOrStart);
        game.stack.apply(Transition::Open(loading), &mut game.context);
        game.fit_to_display();
        game.jump_to(seconds, |run, motion| observers.observe(run, motion));
    }

    /// Closes every screen, and opens one screen.
    pub fn open_screen(&mut self, destination: Destination) {
        let game = &mut self.0.game;
        game.fit_to_display();
        game.stack.apply(Transition::OpenFromTitle(destination), &mut game.context);
    }

    /// Stores a finished flight as its level's best, and opens its replay.
    pub fn watch(&mut self, run: &Run) {
        self.0.game.context.store.finish(run);
        self.open_screen(Destination::Replay(run.first_level()));
    }

    pub fn playback(&mut self) -> Option<&mut Playback> {
        self.0.game.context.activity.playback_mut()
    }

    /// Handles an event as if the player had caused it.
    pub fn send(&mut self, event: SystemEvent) {
        self.0.game.input(event);
    }

    /// The name of the top screen.
    pub fn screen(&self) -> &'static str {
        self.0.game.stack.top().name()
    }

    /// Runs one frame without drawing it. Input is read and discarded, so that nothing disturbs the
    /// flight.
    pub fn update(&mut self, seconds: f64) {
        self.0.game.context.host.platform.poll(&mut self.0.events);
        self.0.events.clear();
        self.0.update(seconds);
    }

    /// Whether the view is still building the first picture of a level.
    pub fn is_warming_up(&self) -> bool {
        self.0.is_warming_up
    }

    /// Draws and presents a frame, and returns its drawing statistics.
    pub async fn show(&mut self) -> Stats {
        self.0.show();
        macroquad::window::next_frame().await;
        self.0.stats()
    }

    /// Builds a frame's scene and HUD, but does not draw them.
    pub fn compose(&mut self) {
        let Window { game, observers, .. } = &mut self.0;
        if let Some(RunInView { run, blend, ghosts }) = game.run_in_view() {
            observers.view.compose(run, blend, &ghosts, &game.picture_settings(), game.frame.size);
        }
        game.paint(&[]);
    }

    /// The run that is being flown. Returns `None` once the result screen has opened.
    pub fn run(&self) -> Option<&Run> {
        self.0.game.run_in_flight()
    }

    /// Returns whether an audio device is playing. Without a device, no sound is synthesised.
    pub fn has_sound(&self) -> bool {
        self.0.game.context.host.readouts.audio.is_some()
    }
}
