//! Subscribes to Foundation's notifications.

use block2::RcBlock;
use objc2_foundation::{NSNotification, NSNotificationCenter, NSNotificationName};
use std::ptr::NonNull;

/// Calls `react` for every notification with this name, on the thread that posts it, for the life
/// of the process.
pub fn on(name: &NSNotificationName, react: fn(&NSNotification)) {
    // SAFETY: the notification centre keeps a notification alive while it is delivered.
    let block =
        RcBlock::new(move |posted: NonNull<NSNotification>| react(unsafe { posted.as_ref() }));
    // SAFETY: a plain function may be called from any thread. The notification centre keeps the
    // observer alive.
    unsafe {
        NSNotificationCenter::defaultCenter().addObserverForName_object_queue_usingBlock(
            Some(name),
            None,
            None,
            &block,
        );
    }
}
