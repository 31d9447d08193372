//! The settings rows that show and change the bindings of keys and of gamepad buttons.

use super::action::SettingsAction;
use super::rows::{ROW_GAP, labelled};
use crate::input::{Key, KeyBindings, PadBindings, pad_button_label};
use crate::text::{KeyLabels, tr};
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, INK, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

/// The width of the area at the right of a row that shows the bound keys, in dp.
const CAPS_WIDTH: f32 = 140.0;
const STEERING: [Key; 4] = [Key::Left, Key::Right, Key::Up, Key::Down];

/// Paints the key bindings. `rebinding` is the control that is waiting for its new key.
pub fn keys(
    page: &mut Page<SettingsAction>,
    rows: &mut impl Iterator<Item = Rect>,
    rebinding: Option<Key>,
    bindings: &KeyBindings,
    key_labels: &KeyLabels,
) {
    let label = |name: &str| key_labels.of(name);
    let mut cells = rows.take(5).flat_map(|row| row.columns::<2>(ROW_GAP));
    for (key, rect) in STEERING.into_iter().chain(PadBindings::CONTROLS).zip(&mut cells) {
        let caps = Vec::from_iter(bindings.names(key).iter().take(2).map(|name| label(name)));
        let prompt = (rebinding == Some(key)).then(|| tr!("keys-waiting"));
        binding(page, rect, key, &caps, prompt);
    }
    let letters = ["W", "A", "S", "D"].map(label).concat();
    let hint = tr!("keys-reset-hint", letters = letters, fire = label("F"));
    reset(page, cells.next().unwrap_or_default(), &tr!("keys-reset"), &hint);
}

/// Paints the gamepad bindings. `rebinding` is the control that is waiting for its new button.
pub fn pad(
    page: &mut Page<SettingsAction>,
    rows: &mut impl Iterator<Item = Rect>,
    rebinding: Option<Key>,
    bindings: &PadBindings,
) {
    let mut cells = rows.take(3).flat_map(|row| row.columns::<2>(ROW_GAP));
    for (key, rect) in PadBindings::CONTROLS.into_iter().zip(&mut cells) {
        let caps =
            Vec::from_iter(bindings.buttons(key).iter().take(3).copied().map(pad_button_label));
        let prompt = (rebinding == Some(key)).then(|| tr!("pad-waiting"));
        binding(page, rect, key, &caps, prompt);
    }
    reset(page, cells.next().unwrap_or_default(), &tr!("buttons-reset"), "");
}

/// Paints one control with its keycaps, or with `prompt` while the control waits for a press.
fn binding(
    page: &mut Page<SettingsAction>,
    rect: Rect,
    key: Key,
    caps: &[String],
    prompt: Option<String>,
) {
    labelled(page, Widget::new(SettingsAction::Rebind(key), rect), (&key.name(), ""), CAPS_WIDTH);
    let mut right = rect.at(1.0, 0.5) - vec2(12.0, 0.0);
    if let Some(prompt) = prompt {
        page.canvas.text_within(
            &prompt,
            right,
            CAPS_WIDTH - 8.0,
            TextStyle::new(14.0, GOLD).right(),
        );
        return;
    }
    for name in caps.iter().rev() {
        let style = TextStyle::new(12.5, WHITE).centred();
        let width = (page.canvas.measure(name, style) + 16.0).clamp(28.0, 68.0);
        let cap = Rect::centred(right - vec2(width / 2.0, 0.0), vec2(width, 28.0));
        page.canvas.rounded(cap, 5.0, INK.faded(0.7));
        page.canvas.rounded_outline(cap, 5.0, 1.0, HAIRLINE);
        page.canvas.text_within(name, cap.centre(), width - 6.0, style);
        right.x -= width + 5.0;
    }
}

fn reset(page: &mut Page<SettingsAction>, rect: Rect, label: &str, hint: &str) {
    labelled(page, Widget::new(SettingsAction::ResetBindings, rect), (label, hint), 50.0);
    page.canvas.icon(Icon::Restart, rect.at(1.0, 0.5) - vec2(38.0, 0.0), 20.0, CYAN);
}
