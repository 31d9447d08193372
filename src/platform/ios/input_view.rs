//! Receives touches and key presses through a transparent view that covers the engine's view.
//!
//! The engine's view is not used, because it reports every finger whenever one finger changes, and
//! never reports a cancelled touch.

use super::{keyboard, post};
use crate::platform::{SystemEvent, Touch, TouchPhase};
use glam::dvec2;
use objc2::rc::Retained;
use objc2::{MainThreadOnly, define_class, msg_send};
use objc2_foundation::NSSet;
use objc2_ui_kit::{UIEvent, UIPress, UIPressesEvent, UITouch, UIView, UIViewAutoresizing};

define_class!(
    // SAFETY: UIView may be subclassed, and this class has no state and no destructor.
    #[unsafe(super(UIView))]
    #[name = "TiltwingInputView"]
    struct InputView;

    impl InputView {
        #[unsafe(method(touchesBegan:withEvent:))]
        fn began(&self, touches: &NSSet<UITouch>, _: Option<&UIEvent>) {
            self.report(touches, TouchPhase::Down);
        }

        #[unsafe(method(touchesMoved:withEvent:))]
        fn moved(&self, touches: &NSSet<UITouch>, _: Option<&UIEvent>) {
            self.report(touches, TouchPhase::Move);
        }

        #[unsafe(method(touchesEnded:withEvent:))]
        fn ended(&self, touches: &NSSet<UITouch>, _: Option<&UIEvent>) {
            self.report(touches, TouchPhase::Up);
        }

        #[unsafe(method(touchesCancelled:withEvent:))]
        fn cancelled(&self, touches: &NSSet<UITouch>, _: Option<&UIEvent>) {
            self.report(touches, TouchPhase::Cancel);
        }

        /// Lets this view become the first responder, which is the view that receives key presses.
        #[unsafe(method(canBecomeFirstResponder))]
        fn can_become_first_responder(&self) -> bool {
            true
        }

        #[unsafe(method(pressesBegan:withEvent:))]
        fn keys_began(&self, presses: &NSSet<UIPress>, _: Option<&UIPressesEvent>) {
            keyboard::report(self.mtm(), presses, true);
        }

        #[unsafe(method(pressesEnded:withEvent:))]
        fn keys_ended(&self, presses: &NSSet<UIPress>, _: Option<&UIPressesEvent>) {
            keyboard::report(self.mtm(), presses, false);
        }

        #[unsafe(method(pressesCancelled:withEvent:))]
        fn keys_cancelled(&self, presses: &NSSet<UIPress>, _: Option<&UIPressesEvent>) {
            keyboard::report(self.mtm(), presses, false);
        }
    }
);

impl InputView {
    /// Posts an event for each touch. `touches` holds only the fingers that changed.
    fn report(&self, touches: &NSSet<UITouch>, phase: TouchPhase) {
        let scale = self.superview().map_or(1.0, |drawn| drawn.contentScaleFactor());
        for touch in touches {
            let point = touch.locationInView(Some(self));
            // UIKit keeps the same object for a finger while it is down, so the object's address
            // serves as an id.
            let id = Retained::as_ptr(&touch) as u64;
            let at = (dvec2(point.x, point.y) * scale).as_vec2();
            post(SystemEvent::Touch(Touch { id, phase, at }));
        }
    }
}

/// Covers the engine's view with an `InputView`, which then receives all touches and key presses.
pub fn capture(view: &UIView) {
    // SAFETY: this is UIView's designated initialiser.
    let overlay: Retained<InputView> =
        unsafe { msg_send![InputView::alloc(view.mtm()), initWithFrame: view.bounds()] };
    overlay.setMultipleTouchEnabled(true);
    overlay.setAutoresizingMask(
        UIViewAutoresizing::FlexibleWidth | UIViewAutoresizing::FlexibleHeight,
    );
    view.addSubview(&overlay);
    overlay.becomeFirstResponder();
}
