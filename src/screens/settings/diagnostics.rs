//! The screen that lists facts about this device, for the player to copy into a bug report.

use crate::platform::{Heat, SensorKind, panics};
use crate::screens::{Context, FrameTime, Host, Motion, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::text::{decimal, tr};
use crate::ui::menu::{Emphasis, Page, Widget};
use crate::ui::theme::{CYAN, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

const WIDTH: f32 = 640.0;
const LABEL_WIDTH: f32 = 104.0;
const ROW_HEIGHT: f32 = 19.0;
/// The height of the last panic's message, in rows.
const PANIC_ROWS: f32 = 4.0;
/// The period over which the frame rate and the sensor's rate are measured, in seconds.
const COUNTING_SECONDS: f32 = 1.0;

#[derive(Default)]
pub struct DiagnosticsScreen {
    rows: Vec<(String, String)>,
    last_panic: Option<String>,
    /// `None` until the next frame starts a period.
    count: Option<RateCount>,
}

/// One period of measuring the frame rate and the sensor's rate.
struct RateCount {
    /// The screen's age when the period began, in seconds.
    began: f32,
    /// The total number of sensor readings when the period began.
    samples_before: u64,
    /// The number of frames in the period so far.
    frames: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiagnosticsAction {
    Copy,
    Back,
}

impl DiagnosticsScreen {
    /// Rebuilds the rows. `rates` holds frames a second and sensor readings a second, or is `None`
    /// before the first measurement.
    fn read(&mut self, rates: Option<[f32; 2]>, host: &Host) {
        let facts = host.platform.facts();
        let display = host.platform.display();
        let gpu = host.readouts.gpu.as_ref();
        let unknown = || tr!("diagnostics-unknown");
        let hertz = |rate: Option<f32>| {
            rate.map_or_else(unknown, |rate| tr!("hertz", number = rate.round()))
        };
        let colour = gpu.and_then(|gpu| gpu.colour_bits).map(|[r, g, b]| format!("{r}-{g}-{b}"));
        let depth = gpu.and_then(|gpu| gpu.depth_bits).map(|bits| bits.to_string());
        let sensor_rate = hertz(rates.map(|[_, samples]| samples));
        let sensor = match facts.sensor {
            Some(SensorKind::Gravity) => tr!("diagnostics-sensor.gravity", rate = sensor_rate),
            Some(SensorKind::Accelerometer) => {
                tr!("diagnostics-sensor.accelerometer", rate = sensor_rate)
            }
            None => tr!("diagnostics-none"),
        };
        let audio = host.readouts.audio.map(|audio| {
            let rate = hertz(Some(audio.sample_rate as f32));
            tr!(
                "diagnostics-audio.value",
                rate = rate,
                frames = audio.buffer_frames,
                underruns = audio.underruns
            )
        });
        let heat = match host.platform.heat() {
            Heat::Normal => tr!("diagnostics-heat.normal"),
            Heat::Hot => tr!("diagnostics-heat.hot"),
            Heat::VeryHot => tr!("diagnostics-heat.very-hot"),
        };
        let or_none = |value: Option<String>| value.unwrap_or_else(|| tr!("diagnostics-none"));
        self.rows = vec![
            (
                tr!("diagnostics-system"),
                tr!(
                    "diagnostics-system.value",
                    version = env!("CARGO_PKG_VERSION"),
                    system = facts.system
                ),
            ),
            (tr!("diagnostics-gpu"), gpu.map_or_else(unknown, |gpu| gpu.name.clone())),
            (tr!("diagnostics-driver"), gpu.map_or_else(unknown, |gpu| gpu.gl_version.clone())),
            (
                tr!("diagnostics-bits"),
                tr!(
                    "diagnostics-bits.value",
                    colour = colour.unwrap_or_else(unknown),
                    depth = depth.unwrap_or_else(unknown)
                ),
            ),
            (
                tr!("diagnostics-window"),
                tr!(
                    "diagnostics-window.value",
                    width = display.size.x,
                    height = display.size.y,
                    density = decimal(display.density, 2)
                ),
            ),
            (
                tr!("diagnostics-rate"),
                tr!(
                    "diagnostics-rate.value",
                    display = hertz(display.refresh_rate),
                    game = hertz(rates.map(|[frames, _]| frames))
                ),
            ),
            (tr!("diagnostics-sensor"), sensor),
            (tr!("diagnostics-audio"), or_none(audio)),
            (tr!("diagnostics-heat"), heat),
            (tr!("diagnostics-panic"), or_none(self.last_panic.clone())),
        ];
    }
}

impl Screen for DiagnosticsScreen {
    fn name(&self) -> &'static str {
        "diagnostics"
    }

    fn motion(&self) -> Motion {
        Motion::Interface
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        self.last_panic = context.host.data_dir().and_then(panics::last_in);
        self.count = None;
        self.read(None, &context.host);
        Transition::Stay
    }

    fn update(&mut self, time: FrameTime, context: &mut Context) -> Transition {
        if context.host.take_copied() {
            context.feedback.request_redraw();
            context.feedback.inform(tr!("diagnostics-copied"));
        }
        let samples = context.host.readouts.motion_samples;
        if let Some(count) = &mut self.count {
            count.frames += 1;
            let seconds = time.age - count.began;
            if seconds < COUNTING_SECONDS {
                return Transition::Stay;
            }
            let counts = [count.frames as f32, (samples - count.samples_before) as f32];
            self.read(Some(counts.map(|count| count / seconds)), &context.host);
        }
        self.count = Some(RateCount { began: time.age, samples_before: samples, frames: 0 });
        Transition::Stay
    }
}

impl Widgets for DiagnosticsScreen {
    type Action = DiagnosticsAction;

    fn paint(&self, page: &mut Page<DiagnosticsAction>, _context: &Context) {
        page.dim(0.88);
        let mut bar = page.header(DiagnosticsAction::Back);
        let copy = Widget::new(DiagnosticsAction::Copy, bar.cut_right(132.0).shrunk(4.0, 0.0));
        page.button(copy, Emphasis::Primary, Icon::Copy, &tr!("diagnostics-copy"));
        let heading = TextStyle::heading(24.0, WHITE);
        page.canvas.text_in(&tr!("diagnostics-heading"), bar, 0.5, heading);

        let height = (self.rows.len() as f32 - 1.0 + PANIC_ROWS) * ROW_HEIGHT + 16.0;
        let panel = Rect::centred(page.area.centre(), vec2(WIDTH, height).min(page.area.size()));
        page.arrive(1, |page| {
            page.panel(panel);
            let mut body = panel.shrunk(14.0, 8.0);
            for (number, (label, value)) in (1..).zip(&self.rows) {
                let mut row =
                    if number < self.rows.len() { body.cut_top(ROW_HEIGHT) } else { body };
                let at = row.cut_left(LABEL_WIDTH).min + vec2(0.0, ROW_HEIGHT / 2.0);
                page.canvas.text_within(
                    label,
                    at,
                    LABEL_WIDTH - 6.0,
                    TextStyle::caption(10.0, CYAN),
                );
                page.canvas.paragraph(value, row.shrunk(0.0, 1.0), TextStyle::new(12.0, WHITE));
            }
        });
    }

    fn act(&mut self, action: DiagnosticsAction, context: &mut Context) -> Transition {
        if action == DiagnosticsAction::Back {
            return Transition::Back;
        }
        let lines = self.rows.iter().map(|(label, value)| format!("{label}: {value}\n"));
        context.host.copy(&lines.collect::<String>());
        context.feedback.play(MenuCue::Confirm);
        Transition::Stay
    }
}
