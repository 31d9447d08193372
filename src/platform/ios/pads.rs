//! Gamepads, from the GameController framework.

use super::notifications::on;
use super::post;
use crate::platform::{PadButton, PadEvent, SystemEvent};
use block2::RcBlock;
use glam::{Vec2, vec2};
use objc2::runtime::Bool;
use objc2_foundation::NSNotification;
use objc2_game_controller::{
    GCController, GCControllerDidConnectNotification, GCControllerDidDisconnectNotification,
};

pub fn observe() {
    // SAFETY: the constants never change, and listing the pads has no preconditions.
    unsafe {
        on(GCControllerDidConnectNotification, connected);
        on(GCControllerDidDisconnectNotification, |_| {
            post(SystemEvent::Pad(PadEvent::Stick(Vec2::ZERO)));
            post(SystemEvent::Pad(PadEvent::Disconnected));
        });
        GCController::controllers().iter().for_each(|controller| listen(&controller));
    }
}

fn connected(notification: &NSNotification) {
    if let Some(Ok(controller)) = notification.object().map(|it| it.downcast::<GCController>()) {
        listen(&controller);
        post(SystemEvent::Pad(PadEvent::Connected));
    }
}

fn listen(controller: &GCController) {
    // SAFETY: each setter copies its block, and the blocks may be called from any thread.
    unsafe {
        let Some(pad) = controller.extendedGamepad() else { return };
        let moved = RcBlock::new(|_, x, y| post(SystemEvent::Pad(PadEvent::Stick(vec2(x, y)))));
        pad.leftThumbstick().setValueChangedHandler(RcBlock::as_ptr(&moved));
        for (input, button) in [
            (pad.dpad().left(), PadButton::Left),
            (pad.dpad().right(), PadButton::Right),
            (pad.dpad().up(), PadButton::Up),
            (pad.dpad().down(), PadButton::Down),
            (pad.buttonA(), PadButton::South),
            (pad.buttonB(), PadButton::East),
            (pad.buttonX(), PadButton::West),
            (pad.buttonY(), PadButton::North),
            (pad.leftShoulder(), PadButton::LeftShoulder),
            (pad.rightShoulder(), PadButton::RightShoulder),
            (pad.leftTrigger(), PadButton::LeftTrigger),
            (pad.rightTrigger(), PadButton::RightTrigger),
            (pad.buttonMenu(), PadButton::Start),
        ] {
            let pressed = RcBlock::new(move |_, _, down: Bool| {
                post(SystemEvent::Pad(PadEvent::Button { button, down: down.as_bool() }));
            });
            input.setPressedChangedHandler(RcBlock::as_ptr(&pressed));
        }
    }
}
