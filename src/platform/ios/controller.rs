//! The view controller, which controls gestures at the screen's edges and the screen's orientation.

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObjectProtocol};
use objc2::{ClassType, MainThreadOnly, define_class, sel};
use objc2_ui_kit::{
    UIInterfaceOrientation, UIInterfaceOrientationMask, UIRectEdge, UIView, UIViewController,
};
use std::cell::Cell;

thread_local! {
    static LOCKED_TO: Cell<Option<UIInterfaceOrientation>> = const { Cell::new(None) };
}

define_class!(
    // SAFETY: UIViewController may be subclassed, and this class has no state and no destructor.
    #[unsafe(super(UIViewController))]
    #[name = "TiltwingViewController"]
    struct ViewController;

    impl ViewController {
        /// Defers the system's gestures at every edge, so that a touch there reaches the game at
        /// once and does not open Control Centre.
        #[unsafe(method(preferredScreenEdgesDeferringSystemGestures))]
        fn deferred_edges(&self) -> UIRectEdge {
            UIRectEdge::All
        }

        #[unsafe(method(supportedInterfaceOrientations))]
        fn orientations(&self) -> UIInterfaceOrientationMask {
            match LOCKED_TO.get() {
                Some(UIInterfaceOrientation::LandscapeLeft) => UIInterfaceOrientationMask::LandscapeLeft,
                Some(UIInterfaceOrientation::LandscapeRight) => UIInterfaceOrientationMask::LandscapeRight,
                _ => UIInterfaceOrientationMask::Landscape,
            }
        }

        /// Whether the orientation is locked. From iPadOS 26, an iPad in windowed mode uses this
        /// method instead of `supportedInterfaceOrientations`.
        #[unsafe(method(prefersInterfaceOrientationLocked))]
        fn is_locked(&self) -> bool {
            LOCKED_TO.get().is_some()
        }
    }
);

fn controller(view: &UIView) -> Option<Retained<UIViewController>> {
    view.window()?.rootViewController()
}

/// Changes the class of the engine's plain view controller to `ViewController`.
pub fn adopt(view: &UIView) {
    if let Some(controller) = controller(view).filter(|it| it.class() == UIViewController::class())
    {
        // SAFETY: the new class is a direct subclass of the current class, and adds no instance
        // variables.
        unsafe { AnyObject::set_class(&controller, ViewController::class()) };
        controller.setNeedsUpdateOfScreenEdgesDeferringSystemGestures();
    }
}

#[expect(deprecated, reason = "its replacement needs iOS 16")]
pub fn orientation(view: &UIView) -> Option<UIInterfaceOrientation> {
    Some(view.window()?.windowScene()?.interfaceOrientation())
}

pub fn lock_orientation(view: &UIView, locked: bool) {
    if LOCKED_TO.get().is_some() == locked {
        return;
    }
    LOCKED_TO.set(orientation(view).filter(|_| locked));
    let Some(controller) = controller(view) else { return };
    if controller.respondsToSelector(sel!(setNeedsUpdateOfSupportedInterfaceOrientations)) {
        controller.setNeedsUpdateOfSupportedInterfaceOrientations();
    } else {
        #[expect(deprecated, reason = "its replacement needs iOS 16")]
        UIViewController::attemptRotationToDeviceOrientation(view.mtm());
    }
    if controller.respondsToSelector(sel!(setNeedsUpdateOfPrefersInterfaceOrientationLocked)) {
        controller.setNeedsUpdateOfPrefersInterfaceOrientationLocked();
    }
}

pub fn present(view: &UIView, sheet: &UIViewController) {
    if let Some(controller) = controller(view) {
        controller.presentViewController_animated_completion(sheet, true, None);
    }
}
