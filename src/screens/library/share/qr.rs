//! Encodes and draws a QR code. A module is one small square of the code.

use crate::ui::theme::{INK, WHITE};
use crate::ui::{Canvas, Rect};
use glam::Vec2;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The largest QR version to use. Version 33 is 149 modules wide, which gives each module two dp on
/// the smallest screen.
const LARGEST_VERSION: u8 = 33;
/// The width of the blank border that the QR standard requires, in modules.
const QUIET_ZONE: i32 = 4;

pub struct Qr {
    side: i32,
    /// The horizontal runs of dark modules, as rectangles measured in modules.
    runs: Vec<Rect>,
}

impl Qr {
    /// Encodes `prefix` followed by `capitals`. Returns `None` if the code would be too dense to
    /// scan. `capitals` uses QR's alphanumeric mode, which takes a third less space than bytes.
    pub fn of(prefix: &str, capitals: &str) -> Option<Self> {
        if !QrSegment::is_alphanumeric(capitals) {
            return None;
        }
        let segments =
            [QrSegment::make_bytes(prefix.as_bytes()), QrSegment::make_alphanumeric(capitals)];
        let code = QrCode::encode_segments_advanced(
            &segments,
            QrCodeEcc::Low,
            Version::MIN,
            Version::new(LARGEST_VERSION),
            None,
            true,
        )
        .ok()?;
        let mut runs = Vec::new();
        for y in 0..code.size() {
            let is_dark = Vec::from_iter((0..code.size()).map(|x| code.get_module(x, y)));
            let mut x = 0;
            for run in is_dark.chunk_by(|a, b| a == b) {
                if run[0] {
                    runs.push(Rect::new(x as f32, y as f32, run.len() as f32, 1.0));
                }
                x += run.len();
            }
        }
        Some(Self { side: code.size(), runs })
    }

    /// Draws the code so that it fills most of `square`. Each module is a whole number of pixels,
    /// because modules of uneven size do not scan.
    pub fn paint(&self, canvas: &mut Canvas, square: Rect) {
        let pixel = canvas.pixel();
        let modules = (self.side + 2 * QUIET_ZONE) as f32;
        let module = (square.height() / modules / pixel).floor().max(1.0) * pixel;
        let corner = square.centre() - Vec2::splat(module * self.side as f32 / 2.0);
        let corner = (corner / pixel).round() * pixel;
        canvas.rounded(square, 8.0, WHITE);
        for run in &self.runs {
            let [min, max] = [run.min, run.max].map(|at| corner + at * module);
            canvas.rect(Rect { min, max }, INK);
        }
    }
}
