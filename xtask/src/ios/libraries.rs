//! The iOS system libraries that the game may import symbols from.

pub const IMPORTS: &str = "ios/imports.txt";

/// Returns the path from which iOS loads a library.
pub fn install_name(library: &str) -> String {
    let framework = |name| format!("/System/Library/Frameworks/{name}.framework/{name}");
    match library {
        "libSystem" | "libc" | "libm" => "/usr/lib/libSystem.B.dylib".into(),
        "libobjc" => "/usr/lib/libobjc.A.dylib".into(),
        "libiconv" => "/usr/lib/libiconv.2.dylib".into(),
        // AVFAudio is a separate framework only from iOS 14.5, and AVFoundation still re-exports its
        // symbols.
        "AVFAudio" => framework("AVFoundation"),
        name => framework(name),
    }
}
