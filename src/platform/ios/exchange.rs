//! The clipboard, the share sheet, the file picker and the text box.

use super::alerts::{add_button, new_alert};
use super::controller::present;
use super::post;
use crate::platform::{Question, SystemEvent, TextInput, files, received};
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSString, NSURL, ns_string};
use objc2_ui_kit::{
    UIActivityViewController, UIAlertActionStyle, UIDocumentPickerDelegate,
    UIDocumentPickerViewController, UIPasteboard, UIPopoverArrowDirection, UIView,
};
use std::cell::OnceCell;
use std::path::Path;
use std::{fs, io};

thread_local! {
    /// The file picker's delegate. It is stored here because a picker holds only a weak reference
    /// to it.
    static DELEGATE: OnceCell<Retained<PickerDelegate>> = const { OnceCell::new() };
}

define_class!(
    // SAFETY: NSObject may be subclassed, and this class has no state and no destructor.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "TiltwingPickerDelegate"]
    struct PickerDelegate;

    unsafe impl NSObjectProtocol for PickerDelegate {}

    unsafe impl UIDocumentPickerDelegate for PickerDelegate {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn picked(&self, _: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            for path in urls.iter().filter_map(|url| url.path()) {
                post(SystemEvent::Received(received::read(path.to_string().as_ref())));
            }
        }
    }
);

pub fn copy(text: &str) {
    // SAFETY: the pasteboard is used only from the main thread.
    unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(text))) };
}

pub fn paste() {
    // SAFETY: the pasteboard is used only from the main thread.
    let text = unsafe { UIPasteboard::generalPasteboard().string() };
    let text = text.map(|text| text.to_string()).unwrap_or_default();
    post(SystemEvent::Received(Ok(text.into_bytes())));
}

/// Writes a file into `folder`, after emptying the folder, and returns the file's URL. The share sheet
/// takes the file's name from that URL.
pub fn outgoing_file(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<Retained<NSURL>> {
    files::create_folder(folder)?;
    files::list(folder).try_for_each(fs::remove_file)?;
    let path = folder.join(name);
    files::write(&path, bytes)?;
    Ok(NSURL::fileURLWithPath(&NSString::from_str(&path.to_string_lossy())))
}

/// Opens the share sheet for a text, a file, or both. For a file, the sheet has Save to Files.
pub fn share(view: &UIView, text: &str, file: Option<&NSURL>) {
    let words = NSString::from_str(text);
    let words: Option<&AnyObject> = (!text.is_empty()).then_some(&words);
    let file = file.map(|file| -> &AnyObject { file });
    let items = NSArray::<AnyObject>::from_slice(&Vec::from_iter(words.into_iter().chain(file)));
    let sheet = UIActivityViewController::alloc(view.mtm());
    // SAFETY: the share sheet accepts both strings and URLs.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None)
    };
    // On an iPad the share sheet is a popover, which fails unless it is attached to a view.
    if let Some(popover) = sheet.popoverPresentationController() {
        popover.setSourceView(Some(view));
        popover.setSourceRect(view.bounds());
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    present(view, &sheet);
}

#[expect(deprecated, reason = "its replacement needs iOS 14")]
pub fn pick_file(view: &UIView) {
    // Import mode gives the game a copy of the file, which it can read with no further permission.
    let picker = UIDocumentPickerViewController::initWithDocumentTypes_inMode(
        UIDocumentPickerViewController::alloc(view.mtm()),
        &NSArray::from_slice(&[ns_string!("public.data")]),
        objc2_ui_kit::UIDocumentPickerMode::Import,
    );
    DELEGATE.with(|delegate| {
        // SAFETY: this is NSObject's own `init`.
        let delegate =
            delegate.get_or_init(|| unsafe { msg_send![PickerDelegate::alloc(view.mtm()), init] });
        picker.setDelegate(Some(ProtocolObject::from_ref(&**delegate)));
    });
    present(view, &picker);
}

pub fn ask(view: &UIView, Question { title, text, accept, cancel }: &Question) {
    let alert = new_alert(view, title, None);
    alert.addTextFieldWithConfigurationHandler(None);
    let Some(field) = alert.textFields().and_then(|fields| fields.firstObject()) else { return };
    field.setText(Some(&NSString::from_str(text)));
    add_button(&alert, cancel, UIAlertActionStyle::Cancel, || {});
    add_button(&alert, accept, UIAlertActionStyle::Default, move || {
        let text = field.text().map(|text| text.to_string()).unwrap_or_default();
        post(SystemEvent::Text(TextInput::Answer(text)));
    });
    present(view, &alert);
}
