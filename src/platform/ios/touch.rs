//! Touches, from a clear view of our own laid over the engine's.
//!
//! The engine's view reports each change for every finger on the screen, and never a cancel.

use super::post;
use crate::platform::{Event, Touch, TouchPhase};
use glam::dvec2;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{ClassType, MainThreadOnly, define_class, msg_send};
use objc2_foundation::NSSet;
use objc2_ui_kit::{UIEvent, UIRectEdge, UITouch, UIView, UIViewAutoresizing, UIViewController};

define_class!(
    // SAFETY: UIView may be subclassed, and this class has no state and no destructor.
    #[unsafe(super(UIView))]
    #[name = "TiltwingTouchView"]
    struct TouchView;

    impl TouchView {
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
    }
);

impl TouchView {
    /// `touches` holds only the fingers that changed.
    fn report(&self, touches: &NSSet<UITouch>, phase: TouchPhase) {
        let scale = self.superview().map_or(1.0, |drawn| drawn.contentScaleFactor());
        for touch in touches {
            let point = touch.locationInView(Some(self));
            // UIKit keeps one object for each finger, for as long as it is down.
            let id = Retained::as_ptr(&touch) as u64;
            let at = (dvec2(point.x, point.y) * scale).as_vec2();
            post(Event::Touch(Touch { id, phase, at }));
        }
    }
}

define_class!(
    // SAFETY: UIViewController may be subclassed, and this class has no state and no destructor.
    #[unsafe(super(UIViewController))]
    #[name = "TiltwingViewController"]
    struct GameController;

    impl GameController {
        /// A thumb at the edge should reach the game at once, and not open Control Centre.
        #[unsafe(method(preferredScreenEdgesDeferringSystemGestures))]
        fn deferred_edges(&self) -> UIRectEdge {
            UIRectEdge::All
        }
    }
);

/// Takes over the touches of the engine's view.
pub fn capture(view: &UIView) {
    // SAFETY: this is UIView's designated initialiser.
    let overlay: Retained<TouchView> =
        unsafe { msg_send![TouchView::alloc(view.mtm()), initWithFrame: view.bounds()] };
    overlay.setMultipleTouchEnabled(true);
    overlay.setAutoresizingMask(
        UIViewAutoresizing::FlexibleWidth | UIViewAutoresizing::FlexibleHeight,
    );
    view.addSubview(&overlay);

    let controller = view.window().and_then(|window| window.rootViewController());
    if let Some(controller) = controller.filter(|it| it.class() == UIViewController::class()) {
        // SAFETY: the new class is a direct subclass of the present one, and adds no variables.
        unsafe { AnyObject::set_class(&controller, GameController::class()) };
        controller.setNeedsUpdateOfScreenEdgesDeferringSystemGestures();
    }
}
