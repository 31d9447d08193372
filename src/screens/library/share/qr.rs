//! A QR code, as runs of dark modules.

use crate::ui::theme::{INK, WHITE};
use crate::ui::{Canvas, Rect};
use glam::Vec2;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// It has 149 modules a side, which is two dp each on the smallest screen.
const LARGEST_VERSION: u8 = 33;
/// In modules, as the standard asks.
const QUIET_ZONE: i32 = 4;

pub struct Qr {
    side: i32,
    /// In modules.
    runs: Vec<Rect>,
}

impl Qr {
    /// None if it would be too fine to scan. Capitals and digits take a third less room than `prefix`.
    pub fn of(prefix: &str, capitals: &str) -> Option<Self> {
        QrSegment::is_alphanumeric(capitals).then_some(())?;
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
            let row: Vec<_> = (0..code.size()).map(|x| (x, code.get_module(x, y))).collect();
            for run in row.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1) {
                runs.push(Rect::new(run[0].0 as f32, y as f32, run.len() as f32, 1.0));
            }
        }
        Some(Self { side: code.size(), runs })
    }

    /// Fills most of a square. Modules are whole pixels, since uneven ones do not scan.
    pub fn paint(&self, canvas: &mut Canvas, square: Rect) {
        let (pixel, modules) = (canvas.pixel(), (self.side + 2 * QUIET_ZONE) as f32);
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
