//! The app's single UIKit scene. An app that is built with the iOS 27 SDK must have a scene, and
//! the engine creates none.

use super::{engine_view, lifecycle, log};
use objc2::runtime::NSObjectProtocol;
use objc2::{ClassType, define_class};
use objc2_ui_kit::{
    UICoordinateSpace, UIResponder, UIScene, UISceneConnectionOptions, UISceneDelegate,
    UISceneSession, UIWindowScene, UIWindowSceneDelegate,
};

define_class!(
    // SAFETY: UIResponder may be subclassed, and this class has no state and no destructor.
    #[unsafe(super(UIResponder))]
    // `ios/Info.plist` gives this class name to UIKit, which creates the instance.
    #[name = "TiltwingSceneDelegate"]
    struct SceneDelegate;

    unsafe impl NSObjectProtocol for SceneDelegate {}

    unsafe impl UISceneDelegate for SceneDelegate {
        /// Puts the game's window into a new scene. May run more than once, because iOS may discard
        /// the scene of an app in the background and later connect a new scene.
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn will_connect(&self, scene: &UIScene, _: &UISceneSession, _: &UISceneConnectionOptions) {
            adopt_engine_window(scene);
        }

        #[unsafe(method(sceneDidBecomeActive:))]
        fn became_active(&self, _: &UIScene) {
            lifecycle::became_active();
        }

        #[unsafe(method(sceneWillResignActive:))]
        fn resigning(&self, _: &UIScene) {
            lifecycle::resigning();
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

/// Registers the class `SceneDelegate`. Must be called before the engine starts the app, because
/// UIKit then looks the class up by name.
pub fn register_delegate() {
    SceneDelegate::class();
}

/// Attaches the engine's window to the scene, because a window with no scene is not shown. The
/// engine creates its window at launch, before any scene exists, and never frees it.
#[expect(deprecated, reason = "the replacement for `coordinateSpace` needs iOS 26")]
fn adopt_engine_window(scene: &UIScene) {
    let Some((scene, window)) = scene.downcast_ref::<UIWindowScene>().zip(engine_view().window())
    else {
        return log::error("the game's window could not be put into its scene");
    };
    window.setWindowScene(Some(scene));
    // Resize the window, because the engine measured the screen before the scene had rotated it to
    // landscape.
    window.setFrame(scene.coordinateSpace().bounds());
    window.makeKeyAndVisible();
}
