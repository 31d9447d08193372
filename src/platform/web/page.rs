//! The messages between the game and `web/page`. Messages are JSON, and file contents are raw
//! bytes.

use crate::platform::interface::Rumble;
use crate::platform::{ClipboardEvent, HomeScreen, Question, SensorKind, TextImage, TiltObstacle};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Sends a request to the page. Returns the length of the reply in bytes, or −1 if there is no
    /// reply.
    fn serve(request: *const u8, request_length: usize, bytes: *const u8, length: usize) -> isize;
    fn copy_reply(to: *mut u8);
}

#[derive(Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum PageRequest<'a> {
    Launch,
    Events,
    /// Fetches the bytes of the oldest `PageEvent::Received` whose bytes have not been fetched yet.
    Received,
    FrameLimit(Option<u32>),
    Sound(bool),
    ScreenOn(bool),
    LockOrientation(bool),
    FullScreen(bool),
    Cursor(bool),
    /// Vibrates the phone for this many milliseconds.
    Vibrate(u32),
    /// Vibrates the gamepad that was pressed last.
    Rumble(Rumble),
    /// Sets the language of the page's own text. `None` means the browser's language.
    Language(Option<&'a str>),
    Copy(&'a str),
    Paste,
    /// Shares this text, with the PNG picture whose bytes are sent with the request.
    Share(&'a str),
    /// Tells the page that the game has no screen to go back to, so the current press of the
    /// browser's Back button should leave the site.
    Leave,
    PickFile,
    Ask(&'a Question),
    /// Saves the bytes that are sent with the request, as a file with this name.
    SaveFile(&'a str),
    Log(&'a str),
    Alert(&'a str),
    Trace,
    MeasureText(&'a str, &'a str),
    DrawText(&'a str, &'a str, TextImage),
    /// Asks whether this tab holds the lock on the files.
    Turn,
    Read(&'a str),
    ReadStart(&'a str, u64),
    Stamp(&'a str),
    List(&'a str),
    Write(&'a str),
    Remove(&'a str),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageEvent {
    Status(PageStatus),
    /// Gravity in g along the phone's own axes, and the picture's rotation in degrees.
    Gravity([f32; 3], f32),
    /// A finger's id, its phase ("start", "move", "end" or "cancel"), and its position in pixels.
    Touch(f64, String, [f32; 2]),
    MouseMoved([f32; 2]),
    MouseButton([f32; 2], bool),
    Wheel(bool),
    /// A key's `KeyboardEvent.code`, and whether the key is down.
    Key(String, bool),
    /// A button's index in the browser's standard gamepad mapping, and whether the button is down.
    PadButton(usize, bool),
    /// A pad's index, and the position of its stick, or `None` if the pad has been disconnected.
    PadStick(usize, Option<[f32; 2]>),
    PadConnected(bool),
    Answer(String),
    /// The player has given the game a file or text. Holds the browser's error message if reading
    /// failed.
    Received(Option<String>),
    Clipboard(ClipboardEvent),
    ShareRefused,
    Back,
    Focus(bool),
    Shown(bool),
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PageStatus {
    pub density: f32,
    /// The margins of the safe area in pixels: left, top, right and bottom.
    pub insets: [f32; 4],
    /// Whether the main pointing device is a touch screen.
    pub is_touched: bool,
    pub sensor: Option<SensorKind>,
    pub tilt_obstacle: Option<TiltObstacle>,
    pub can_share: bool,
    pub can_store: bool,
    pub home_screen: Option<HomeScreen>,
    pub browser: String,
    pub address: String,
    pub languages: Vec<String>,
    pub text_scale: f32,
    /// Pairs of a key's code and the character printed on the key. Empty if the browser does not
    /// report them.
    pub key_labels: Vec<(String, String)>,
}

pub fn request(request: &PageRequest) -> Option<Vec<u8>> {
    send(request, &[])
}

pub fn query<T: DeserializeOwned>(query: &PageRequest) -> Option<T> {
    serde_json::from_slice(&request(query)?).ok()
}

/// Sends a request together with raw bytes, and returns the page's reply if there is one.
pub fn send(request: &PageRequest, bytes: &[u8]) -> Option<Vec<u8>> {
    let request = serde_json::to_vec(request).ok()?;
    // SAFETY: the page reads only within the two slices, and writes only as many bytes as `serve`
    // returned.
    unsafe {
        let length = serve(request.as_ptr(), request.len(), bytes.as_ptr(), bytes.len());
        let mut reply = vec![0; usize::try_from(length).ok()?];
        copy_reply(reply.as_mut_ptr());
        Some(reply)
    }
}
