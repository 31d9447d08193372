//! The window on X11, and on Wayland through XWayland.
//!
//! The engine identifies a key by its letter, ignores dead keys and does not expose its X11
//! connection. This module therefore opens a second connection, finds the window, and listens for
//! key events itself.

mod compose;
mod keyboard;
mod swap_interval;

use super::native::NativeWindow;
use super::{Failure, WINDOW_CLASS};
use crate::platform::SystemEvent;
use x11rb::connection::Connection;
use x11rb::properties::WmClass;
use x11rb::protocol::randr::{ConnectionExt as _, GetCrtcInfoReply};
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{ConnectionExt as _, Window};
use x11rb::rust_connection::RustConnection;

struct X11Window {
    connection: RustConnection,
    root: Window,
    window: Window,
    composer: compose::Composer,
    swap_interval: u32,
}

pub fn attach() -> Result<impl NativeWindow, Failure> {
    let (connection, screen) = x11rb::connect(None)?;
    let root = connection.setup().roots[screen].root;
    let own_process = process_of(&connection, connection.setup().resource_id_base)?;
    let window = find_window(&connection, root, own_process).ok_or("the window was not found")?;
    keyboard::listen(&connection, window)?;
    Ok(X11Window { connection, root, window, composer: Default::default(), swap_interval: 1 })
}

/// Does nothing, because X11 has no message box. The text has already been written to standard
/// error.
pub fn alert(_text: &str) {}

/// Asks the X server for the id of the process that created a resource. Returns `None` for a remote
/// client.
fn process_of(connection: &RustConnection, resource: u32) -> Result<Option<u32>, Failure> {
    let spec = ClientIdSpec { client: resource, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let ids = connection.res_query_client_ids(&[spec])?.reply()?.ids;
    Ok(ids.first().and_then(|id| id.value.first().copied()))
}

/// Finds the game's window among `from` and its descendants, searching the newest windows first. A
/// window that closes during the search is skipped.
fn find_window(connection: &RustConnection, from: Window, process: Option<u32>) -> Option<Window> {
    let class = WmClass::get(connection, from).ok()?.reply().ok()?;
    if class.is_some_and(|it| it.class() == WINDOW_CLASS.as_bytes())
        && process_of(connection, from).ok()? == process
    {
        return Some(from);
    }
    let children = connection.query_tree(from).ok()?.reply().ok()?.children;
    children.into_iter().rev().find_map(|child| find_window(connection, child, process))
}

impl X11Window {
    fn monitor_rate(&self) -> Result<Option<f32>, Failure> {
        let Self { connection, root, window, .. } = self;
        let size = connection.get_geometry(*window)?.reply()?;
        let [x, y] = [size.width, size.height].map(|length| (length / 2) as i16);
        let centre = connection.translate_coordinates(*window, *root, x, y)?.reply()?;
        let shows_centre = |crtc: &GetCrtcInfoReply| {
            let spans = |start: i16, length: u16, at: i16| {
                (0..i32::from(length)).contains(&(i32::from(at) - i32::from(start)))
            };
            spans(crtc.x, crtc.width, centre.dst_x) && spans(crtc.y, crtc.height, centre.dst_y)
        };
        let screen = connection.randr_get_screen_resources_current(*root)?.reply()?;
        for &crtc in &screen.crtcs {
            let crtc = connection.randr_get_crtc_info(crtc, screen.config_timestamp)?.reply()?;
            let mode = screen.modes.iter().find(|mode| mode.id == crtc.mode);
            if let Some(mode) = mode.filter(|_| shows_centre(&crtc)) {
                let dots = f32::from(mode.htotal) * f32::from(mode.vtotal);
                return Ok(Some(mode.dot_clock as f32 / dots));
            }
        }
        Ok(None)
    }
}

impl NativeWindow for X11Window {
    fn system(&self) -> String {
        let setup = self.connection.setup();
        let vendor = String::from_utf8_lossy(&setup.vendor);
        format!("Linux, X11 by {vendor} {}", setup.release_number)
    }

    fn refresh_rate(&self) -> Option<f32> {
        self.monitor_rate().ok()?
    }

    fn pace(&mut self, refreshes: u32) {
        if std::mem::replace(&mut self.swap_interval, refreshes) != refreshes {
            swap_interval::set(refreshes);
        }
    }

    fn poll_keys(&mut self, events: &mut Vec<SystemEvent>) -> bool {
        keyboard::poll(&self.connection, &mut self.composer, events).is_ok()
    }

    fn character(&self, code: u16) -> Option<char> {
        keyboard::character(&self.connection, code)
    }
}
