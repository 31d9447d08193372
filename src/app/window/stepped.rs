//! The game's own frames, with the clock in the caller's hands. The benchmark times them.

use super::{Window, configuration};
use crate::app::Options;
use crate::level::Source;
use crate::run::Run;
use crate::screens::{Destination, Entry, Transition};
use crate::session::Loader;
use crate::settings::Settings;
use crate::view::Stats;
use std::sync::Arc;

pub struct SteppedWindow(Window);

impl SteppedWindow {
    /// Opens a window that waits for no display, and does `work` in it.
    pub fn open(options: Options, settings: Settings, work: impl AsyncFnOnce(Self) + 'static) {
        let mut conf = configuration(&options);
        conf.miniquad_conf.platform.swap_interval = Some(0);
        macroquad::Window::from_config(conf, async move {
            let mut window = Window::new(&options, Loader::default(), None, None).await;
            window.game.context.store.profile.settings = settings;
            work(Self(window)).await;
        });
    }

    /// Begins a flight, and jumps `seconds` into it. One that `keeps_records` is saved as a player's is.
    pub fn start(&mut self, level: &Arc<Source>, seconds: f32, keeps_records: bool) {
        let Window { game, observers, .. } = &mut self.0;
        game.context.set_keeps_records(keeps_records);
        game.context.store.flush();
        let loading = Destination::Loading(level.clone(), Entry::Ask);
        game.stack.follow(Transition::Open(loading), &mut game.context);
        game.fit();
        game.jump_to(seconds, |run, motion| observers.observe(run, motion));
    }

    /// All of a frame but its picture. Input is read and dropped, so that nothing disturbs the flight.
    pub fn update(&mut self, seconds: f64) {
        self.0.game.context.host.platform.poll(&mut self.0.events);
        self.0.events.clear();
        self.0.update(seconds);
    }

    /// Draws and shows the picture, and gives what it cost.
    pub async fn show(&mut self) -> Stats {
        self.0.show();
        macroquad::window::next_frame().await;
        self.0.stats()
    }

    /// The flight, until its result covers it.
    pub fn run(&self) -> Option<&Run> {
        self.0.game.run_in_flight()
    }

    /// Whether a device is playing the sound. If not, none is being made.
    pub fn has_sound(&self) -> bool {
        self.0.game.context.host.readouts.audio.is_some()
    }
}
