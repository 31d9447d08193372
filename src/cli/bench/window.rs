//! The benchmark's window, which draws a flight and its HUD as the game does.

use crate::cli::error::CliError;
use crate::hud::{Hud, HudInput};
use crate::input::{Controls, InputMethod, Insets};
use crate::level;
use crate::platform;
use crate::run::Run;
use crate::settings::{Quality, Settings};
use crate::text::KeyLabels;
use crate::ui::{Canvas, Frame, Painter};
use crate::view::gpu::GpuError;
use crate::view::{Stats, View};
use glam::Vec2;
use macroquad::window::next_frame;
use std::sync::Arc;

pub fn settings(quality: Quality) -> Settings {
    Settings { quality, invulnerable: true, ..Settings::default() }
}

pub fn start(level: &str) -> Result<Run, CliError> {
    let source = level::find(level)?;
    let stage = source.build()?;
    Ok(Run::new(Arc::new(source), Arc::new(stage), 0))
}

/// Everything that the game draws a flight with.
pub struct BenchWindow {
    view: View,
    hud: Hud,
    painter: Painter,
    canvas: Canvas,
    settings: Settings,
    pub controls: Controls,
}

/// Opens a window with no frame limit and does `work` in it. A failure there ends the process.
pub fn in_window(
    size: (u32, u32),
    quality: Quality,
    work: impl AsyncFnOnce(&mut BenchWindow) -> Result<(), CliError> + 'static,
) {
    let mut conf = macroquad::conf::Conf::default();
    let window = &mut conf.miniquad_conf;
    (window.window_width, window.window_height) = (size.0 as i32, size.1 as i32);
    window.window_title = "Tiltwing benchmark".into();
    window.platform.swap_interval = Some(0);
    platform::configure(window);
    macroquad::Window::from_config(conf, async move {
        let platform = platform::connect();
        if let Err(error) = async { work(&mut BenchWindow::new(quality)?).await }.await {
            platform.log(&format!("tiltwing: {error}"));
            std::process::exit(1);
        }
    });
}

impl BenchWindow {
    fn new(quality: Quality) -> Result<Self, CliError> {
        let refused = |cause: GpuError| CliError::other(format!("the graphics driver: {cause}"));
        Ok(Self {
            view: View::new().map_err(refused)?,
            painter: Painter::new().map_err(refused)?,
            hud: Hud::default(),
            canvas: Canvas::default(),
            controls: settings(quality).new_controls(),
            settings: settings(quality),
        })
    }

    pub fn clear_hud(&mut self) {
        self.hud = Hud::default();
    }

    pub fn observe(&mut self, run: &Run) {
        self.view.observe(run);
        self.hud.observe(run);
    }

    /// Draws and shows a frame, and gives what it cost.
    pub async fn draw(&mut self, run: &Run) -> Stats {
        let size = Vec2::from(macroquad::miniquad::window::screen_size());
        let frame = Frame::new(size, Insets::default(), 1.0);
        let Self { view, hud, painter, canvas, settings, controls } = self;
        controls.set_screen(size, Insets::default(), frame.dp);
        view.draw(run, 1.0, None, settings, size);
        canvas.clear();
        hud.paint(
            canvas,
            &frame,
            HudInput {
                ghost: None,
                run,
                blend: 1.0,
                controls,
                settings,
                key_labels: &KeyLabels::default(),
                method: InputMethod::Touch,
            },
        );
        painter.draw(canvas, size);
        next_frame().await;
        view.stats().plus(canvas.cost())
    }
}
