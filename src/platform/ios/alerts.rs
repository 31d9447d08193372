//! The system's alert boxes.

use super::controller::present;
use block2::RcBlock;
use objc2::MainThreadOnly;
use objc2::rc::Retained;
use objc2_foundation::NSString;
use objc2_ui_kit::{
    UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle, UIView,
};

pub fn new_alert(view: &UIView, title: &str, message: Option<&str>) -> Retained<UIAlertController> {
    UIAlertController::alertControllerWithTitle_message_preferredStyle(
        Some(&NSString::from_str(title)),
        message.map(NSString::from_str).as_deref(),
        UIAlertControllerStyle::Alert,
        view.mtm(),
    )
}

pub fn add_button(
    alert: &UIAlertController,
    label: &str,
    style: UIAlertActionStyle,
    on_press: impl Fn() + 'static,
) {
    alert.addAction(&UIAlertAction::actionWithTitle_style_handler(
        Some(&NSString::from_str(label)),
        style,
        Some(&RcBlock::new(move |_| on_press())),
        alert.mtm(),
    ));
}

/// Shows `text`, and ends the game when the player dismisses it.
pub fn show_and_exit(view: &UIView, text: &str) {
    let alert = new_alert(view, "Tiltwing", Some(text));
    add_button(&alert, "OK", UIAlertActionStyle::Default, || std::process::exit(1));
    present(view, &alert);
}
